// The internal calls for clocks, the process and memory outside the heap.

namespace System.Runtime;

/// All are leaves, but those that give a string.
internal static class NativeSystem
{
    /// The monotonic clock.
    [MethodImpl(InternalCall)] public static extern long Nanoseconds();
    /// Since 1970, in units of 100 ns.
    [MethodImpl(InternalCall)] public static extern long UnixTicks();
    /// The seconds by which local time is ahead of UTC.
    [MethodImpl(InternalCall)] public static extern int LocalOffset(long unixSeconds);
    [MethodImpl(InternalCall)] public static extern long Entropy();
    [MethodImpl(InternalCall)] public static extern int ProcessId();
    [MethodImpl(InternalCall)] public static extern int ProcessorCount();
    /// The program's path, then its arguments, and then null.
    [MethodImpl(InternalCall)] public static extern string Argument(int index);
    /// Each as `NAME=value`, with a zero after it.
    [MethodImpl(InternalCall)] public static extern string Variables();
    /// C's `aligned_alloc`, `realloc` and `free`.
    [MethodImpl(InternalCall)] public static extern nint AllocateAligned(nuint bytes, nuint alignment);
    [MethodImpl(InternalCall)] public static extern nint Reallocate(nint block, nuint bytes);
    [MethodImpl(InternalCall)] public static extern void Free(nint block);
}
