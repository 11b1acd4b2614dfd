// Where the library can lose its turn to another thread: in `Helpers.Poll`, where it blocks or yields, in the program's
// own code that it calls, and at the head of any loop that is not part of an indivisible method.

namespace System.Threading;

internal static class Scheduling
{
    /// For a method that works on what threads share. No turn ends in its loops or in those of the methods that it
    /// calls, which must all be the library's. As it is never inlined, it also sees what other threads have written
    /// since its caller last made a call.
    public const MethodImplOptions Indivisible = NoInlining | (MethodImplOptions)0x800;

    /// Whether threads compete, so that polls must be counted. The runtime sets it.
    public static bool IsCounting;
}
