// What the host does for a program. Nearly all of it waits until the program asks, which most never do.

using System.Diagnostics.Tracing;

namespace System.Runtime;

internal static partial class Helpers
{
    public static void Start(string[] arguments)
    {
        NativeLoader.UseResolver();
        if (NativeLoader.HasProperty("System.Diagnostics.Tracing.EventSource.IsSupported")) Startup.StartEventSources();
        if (NativeLoader.HasProperty("STARTUP_HOOKS")) Startup.RunHooks();
    }
}

/// Methods of their own, so that what they name is loaded only if they run.
internal static class Startup
{
    [MethodImpl(NoInlining)] public static void StartEventSources() => EventSource.InitializeDefaultEventSources();
    [MethodImpl(NoInlining)] public static void RunHooks() => StartupHookProvider.ProcessStartupHooks("");
}

[Replaces(typeof(AppContext))]
internal static class AppContextOverlay
{
    /// Replaced so that start-up fills no dictionary: it holds only what the program has set.
    public static object GetData(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        return AppContext.s_dataStore != null && WasSet(name, out object data) ? data : NativeLoader.Property(name);
    }

    [MethodImpl(NoInlining)]
    private static bool WasSet(string name, out object data)
    {
        lock (AppContext.s_dataStore) return AppContext.s_dataStore.TryGetValue(name, out data);
    }
}

[Replaces(typeof(Environment))]
internal static class CommandLine
{
    /// CoreLib comes here when the host has stored no command line, and finds none.
    public static string[] GetCommandLineArgsNative()
    {
        int count = 0;
        while (NativeSystem.Argument(count) != null) count++;
        var words = new string[count];
        for (int i = 0; i < count; i++) words[i] = NativeSystem.Argument(i);
        return words;
    }
}

/// `AssemblyDependencyResolver` would call the host's native library, which works only under `dotnet`.
[Replaces(typeof(Interop.HostPolicy))]
internal static class HostPolicyOverlay
{
    private const int AssemblyFiles = 0, NativeFolders = 1, ResourceFolders = 2, Refusal = 3;
    private const int InvalidArguments = unchecked((int)0x80008092);

    [ThreadStatic] private static nint t_errorWriter;

    public static nint corehost_set_error_writer(nint writer)
    {
        (writer, t_errorWriter) = (t_errorWriter, writer);
        return writer;
    }

    public static unsafe int corehost_resolve_component_dependencies(
        string path, Interop.HostPolicy.corehost_resolve_component_dependencies_result_fn take)
    {
        if (NativeLoader.ComponentAssets(path, Refusal) is { } reason)
        {
            nint text = Marshal.StringToCoTaskMemUTF8(reason);
            if (t_errorWriter != 0) ((delegate* unmanaged<nint, void>)t_errorWriter)(text);
            Marshal.FreeCoTaskMem(text);
            return InvalidArguments;
        }
        nint List(int part) => Marshal.StringToCoTaskMemUTF8(NativeLoader.ComponentAssets(path, part));
        nint assemblies = List(AssemblyFiles), natives = List(NativeFolders), resources = List(ResourceFolders);
        take(assemblies, natives, resources);
        foreach (nint list in (nint[])[assemblies, natives, resources]) Marshal.FreeCoTaskMem(list);
        return 0;
    }
}
