// The threads' part of `Environment`, and the end of the process.

using System.Threading;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    [Diagnostics.StackTraceHidden]
    public static void AfterMain()
    {
        ThreadRecord.EndMain();
        ProcessOverlay.End();
    }
}

[Replaces(typeof(Environment))]
internal static class ProcessOverlay
{
    /// The thread that raises `ProcessExit`.
    private static int s_ender;

    public static int get_CurrentManagedThreadId() => Thread.CurrentThread._managedThreadId;

    /// With one processor, the library does not spin.
    public static int Environment_GetProcessorCount() => NativeSystem.ProcessorCount();

    public static int get_ExitCode() => NativeException.GetExitCode();
    public static void set_ExitCode(int value) => NativeException.SetExitCode(value);

    public static void Environment_Exit(int exitCode)
    {
        NativeException.SetExitCode(exitCode);
        End();
    }

    /// Never returns. A handler may change the exit code, or call `Exit` itself.
    [Diagnostics.StackTraceHidden]
    internal static void End()
    {
        int ender = Interlocked.CompareExchange(ref s_ender, NativeThread.CurrentId(), 0);
        if (ender == 0) AppContext.OnProcessExit();
        while (ender != 0 && ender != NativeThread.CurrentId())
            NativeThread.Park(Timeout.Infinite, "waits for the process to end");
        NativeException.Exit(NativeException.GetExitCode());
    }
}
