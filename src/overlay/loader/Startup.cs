// What the host does before the program runs.

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static void Start(string[] arguments)
    {
        AppContext.s_dataStore = new();
        AppContext.s_dataStore["System.Globalization.Invariant"] = "true";
        AppContext.s_dataStore["System.Diagnostics.Tracing.EventSource.IsSupported"] = "false";
        Environment.s_commandLineArgs = [NativeSystem.Argument(0), .. arguments];
    }
}
