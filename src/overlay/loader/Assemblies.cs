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

    /// The module of the method that a mark asks for; 0 if there is no mark.
    public static nint Caller(StackCrawlMarkHandle mark) =>
        mark._ptr == null ? 0 : NativeLoader.Caller(*(int*)mark._ptr);

    [MethodImpl(Indivisible)]
    private static RuntimeModule Make(nint number)
    {
        if (number == 0) return null;
        number = NativeEmit.HostOf(number);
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

[Replaces(typeof(Assembly))]
internal static class AssemblyOverlay
{
    public static void AssemblyNative_GetExecutingAssembly(StackCrawlMarkHandle mark, ObjectHandleOnStack result) =>
        result.Value = Assemblies.AssemblyOf(Assemblies.Caller(mark));

    public static void AssemblyNative_GetEntryAssembly(ObjectHandleOnStack result) =>
        result.Value = Assemblies.AssemblyOf(NativeLoader.Program());

    public static uint AssemblyNative_GetAssemblyCount() => (uint)LoadContexts.AssemblyCount();
}

[Replaces(typeof(RuntimeModule))]
internal static class RuntimeModuleOverlay
{
    public static void RuntimeModule_GetScopeName(QCallModule module, StringHandleOnStack result) =>
        result.Value = NativeLoader.ScopeName(module._module);

    public static void RuntimeModule_GetFullyQualifiedName(QCallModule module, StringHandleOnStack result) =>
        result.Value = NativeLoader.Location(module._module)
            ?? (NativeLoader.IsDynamic(module._module) ? "<In Memory Module>" : "<Unknown>");

    public static void RuntimeModule_GetTypes(QCallModule module, ObjectHandleOnStack result) =>
        result.Value = AssemblyTypes.DefinedIn(module._module);
}

[Replaces(typeof(Reflection.Metadata.AssemblyExtensions))]
internal static unsafe class AssemblyExtensionsOverlay
{
    public static int AssemblyNative_InternalTryGetRawMetadata(QCallAssembly assembly, byte** blob, int* length)
    {
        *blob = NativeLoader.RawMetadata(assembly._assembly, out *length);
        return *length > 0 ? 1 : 0;
    }
}

/// As on .NET with no debugger, no assembly can be edited.
[Replaces(typeof(Reflection.Metadata.MetadataUpdater))]
internal static unsafe class MetadataUpdaterOverlay
{
    public static int AssemblyNative_IsApplyUpdateSupported() => 0;

    public static void AssemblyNative_ApplyUpdate(
        QCallAssembly assembly, byte* metadata, int metadataLength, byte* il, int ilLength, byte* pdb, int pdbLength) =>
        throw new InvalidOperationException("The assembly can not be edited or changed.");
}
