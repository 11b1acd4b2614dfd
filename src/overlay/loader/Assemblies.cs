// The managed objects of assemblies. Each has one module, and both go by that module's number.

using System.Reflection;

namespace System.Runtime;

internal static unsafe class Assemblies
{
    private static RuntimeModule[] s_modules;

    public static RuntimeAssembly AssemblyOf(nint module) => ModuleOf(module)?.m_runtimeAssembly;

    /// Null for 0.
    public static RuntimeModule ModuleOf(nint module)
    {
        RuntimeModule[] all = s_modules;
        return all != null && (nuint)module < (nuint)all.Length && all[module] is { } known ? known : Make(module);
    }

    [MethodImpl(Indivisible)]
    private static RuntimeModule Make(nint number)
    {
        if (number == 0) return null;
        RuntimeModule[] all = s_modules ?? new RuntimeModule[16];
        if (number >= all.Length)
        {
            var larger = new RuntimeModule[2 * number];
            for (int i = 0; i < all.Length; i++) larger[i] = all[i];
            all = larger;
        }
        s_modules = all;
        if (all[number] is { } known) return known;

        // Their constructors only throw.
        var module = AsClass<RuntimeModule>(NativeHeap.NewObject(HandleOf<RuntimeModule>()));
        module.m_runtimeAssembly = AsClass<RuntimeAssembly>(NativeHeap.NewObject(HandleOf<RuntimeAssembly>()));
        module.m_pData = module.m_runtimeAssembly.m_assembly = number;
        return all[number] = module;
    }
}
