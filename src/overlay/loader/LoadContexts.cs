// Load contexts. The runtime knows each by a number, and keeps the names that are loaded in it.

using System.Reflection;
using System.Runtime.Loader;

namespace System.Runtime;

[Replaces(typeof(AssemblyLoadContext))]
internal static unsafe class LoadContexts
{
    internal const int Default = 0;

    /// The handle is weak for a collectible one.
    private struct Known
    {
        public nint Handle;
        public bool IsCollectible;
    }

    private static Known[] s_contexts;

    /// Null if it was collectible, and is gone.
    internal static AssemblyLoadContext Numbered(int context) =>
        context == Default
            ? AssemblyLoadContext.Default
            : (AssemblyLoadContext)GCHandle.FromIntPtr(s_contexts[context].Handle).Target;

    internal static AssemblyLoadContext Of(nint module) => Numbered(NativeLoader.ContextOf(module));

    internal static int NumberOf(AssemblyLoadContext context) => (int)context._nativeAssemblyLoadContext;

    internal static bool IsCollectible(nint module) =>
        NativeLoader.ContextOf(module) is not Default and var context && s_contexts[context].IsCollectible;

    /// Lists an assembly that the program emits. Null stands for the default context.
    internal static void AddDynamic(nint module, AssemblyLoadContext context) =>
        NativeLoader.Load(module, context == null ? Default : NumberOf(context));

    internal static int AssemblyCount()
    {
        int count = 0;
        while (NativeLoader.LoadedAt(count) != 0) count++;
        return count;
    }

    [MethodImpl(Indivisible)]
    public static nint AssemblyNative_InitializeAssemblyLoadContext(nint handle, int isDefault, int isCollectible)
    {
        if (isDefault != 0) return Default;
        object context = GCHandle.FromIntPtr(handle).Target;
        bool isPlain = context.GetType() == typeof(AssemblyLoadContext) || context is IndividualAssemblyLoadContext;
        int number = NativeLoader.NewContext(overridesLoad: !isPlain);
        if (number >= (s_contexts?.Length ?? 0)) Array.Resize(ref s_contexts, 2 * number);
        s_contexts[number] = new Known { Handle = handle, IsCollectible = isCollectible != 0 };
        return number;
    }

    /// The assemblies stay, but do not keep the context alive: programs wait for it to die.
    public static void AssemblyNative_PrepareForAssemblyLoadContextRelease(nint context, nint strongHandle) =>
        GCHandle.FromIntPtr(strongHandle).Free();

    public static nint AssemblyNative_GetLoadContextForAssembly(QCallAssembly assembly) =>
        NativeLoader.ContextOf(assembly._assembly) is not Default and var context ? s_contexts[context].Handle : 0;

    public static void AssemblyNative_GetLoadedAssemblies(ObjectHandleOnStack result)
    {
        var all = new Assembly[AssemblyCount()];
        for (int i = 0; i < all.Length; i++) all[i] = Assemblies.AssemblyOf(NativeLoader.LoadedAt(i));
        result.Value = all;
    }

    public static void AssemblyNative_LoadFromPath(
        nint context, ushort* ilPath, ushort* nativePath, ObjectHandleOnStack result)
    {
        string path = new((char*)(ilPath != null ? ilPath : nativePath));
        nint module = NativeLoader.OpenFile(path);
        if (module <= 0) throw LoadFailures.OfFile(path, errno: (int)-module);
        result.Value = Assemblies.AssemblyOf(Admit(module, (int)context, path));
    }

    public static void AssemblyNative_LoadFromStream(
        nint context, nint image, int imageLength, nint symbols, int symbolsLength, ObjectHandleOnStack result)
    {
        nint module = NativeLoader.OpenBytes(ref *(byte*)image, imageLength);
        if (module == 0) throw new BadImageFormatException(SR.BadImageFormat_BadILFormat);
        result.Value = Assemblies.AssemblyOf(Admit(module, (int)context, null));
    }

    /// Loads an image into a context, or gives the one that stands for its name there.
    private static nint Admit(nint module, int context, string path)
    {
        var identity = new AssemblyIdentity(module);
        string name = identity.Name, culture = identity.Culture;
        if (AssemblyBinder.IsCoreLibrary(name)) throw LoadFailures.NotFound(path ?? identity.DisplayName);

        // The files of the framework and of the program cannot be displaced.
        if (context == Default && culture.Length == 0 && NativeLoader.FindFile(name) is not 0 and var installed)
        {
            if (new AssemblyIdentity(installed).Version < identity.Version)
                throw LoadFailures.Mismatch(identity.DisplayName);
            module = installed;
        }
        else if (NativeLoader.FindLoaded(context, name, culture) is not 0 and var loaded)
        {
            return NativeLoader.HaveSameImage(loaded, module)
                ? loaded : throw LoadFailures.NameTaken(identity.DisplayName);
        }
        NativeLoader.Load(module, context);
        return module;
    }

    /// With tracing off, CoreLib calls none of the `Trace` externs.
    public static bool IsTracingEnabled() => false;

    // These two only advise the runtime what to compile early.
    public static void MultiCoreJIT_InternalSetProfileRoot(ushort* folder) { }
    public static void MultiCoreJIT_InternalStartProfile(ushort* profile, nint context) { }
}

[Replaces(typeof(AppDomain))]
internal static class AssemblyLoadEvent
{
    /// Replaced so that a program which does not listen pays nothing for each assembly.
    public static void add_AssemblyLoad(AppDomain self, AssemblyLoadEventHandler handler)
    {
        AssemblyLoadContext.AssemblyLoad += handler;
        NativeLoader.AnnounceLoads();
    }
}

internal static partial class Helpers
{
    public static void AnnounceAssembly(nint module)
    {
        // As on .NET, a handler cannot make the load fail.
        try { AssemblyLoadContext.OnAssemblyLoad(Assemblies.AssemblyOf(module)); }
        catch (Exception) { }
    }
}
