// Where the library can lose its turn to another thread: in `Poll`, where it blocks or yields, in the program's own
// code that it calls, and at the head of any loop that is not part of an indivisible method.

namespace System.Runtime;

internal static class Scheduling
{
    /// For a method that works on what threads share. No turn ends in its loops or in those of the methods that it
    /// calls, which must all be the library's. As it is never inlined, it also sees what other threads have written
    /// since its caller last made a call.
    public const MethodImplOptions Indivisible = NoInlining | (MethodImplOptions)0x800;

    private const int PollsPerTurn = 1000;

    // These two are the runtime's own variables, which it knows by name.
    /// Whether threads compete, so that polls must be counted.
    public static bool IsCounting;
    /// Where the running thread's thread-static fields start.
    public static nint ThreadStatics;

    private static int s_polls;

    /// Comes before what a thread may spin on, so that it lets the others run.
    public static void Poll()
    {
        if (!IsCounting || ++s_polls < PollsPerTurn) return;
        s_polls = 0;
        s_polls = NativeThread.YieldAfterPolls();
    }
}
