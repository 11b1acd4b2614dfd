// A turn ends only where a block of code starts, so an operation without a branch is atomic as it is, wherever it is
// inlined. The fence makes it read what other threads have written.

using System.Threading;

namespace System.Runtime;

[Replaces(typeof(Interlocked))]
internal static class InterlockedOverlay
{
    public static void MemoryBarrier() => Fence();
    public static void Interlocked_MemoryBarrierProcessWide() => Fence();

    [MethodImpl(AggressiveInlining)]
    public static byte Exchange(ref byte location, byte value)
    {
        Fence();
        byte old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static ushort Exchange(ref ushort location, ushort value)
    {
        Fence();
        ushort old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static int Exchange(ref int location, int value)
    {
        Fence();
        int old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static long Exchange(ref long location, long value)
    {
        Fence();
        long old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static object ExchangeObject(ref object location, object value)
    {
        Fence();
        object old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static int ExchangeAdd(ref int location, int value)
    {
        Fence();
        int old = location;
        location = old + value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static long ExchangeAdd(ref long location, long value)
    {
        Fence();
        long old = location;
        location = old + value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static byte CompareExchange(ref byte location, byte value, byte comparand)
    {
        Fence();
        byte old = location;
        location = (byte)(old ^ (old ^ value) & -(old == comparand ? 1 : 0));
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static ushort CompareExchange(ref ushort location, ushort value, ushort comparand)
    {
        Fence();
        ushort old = location;
        location = (ushort)(old ^ (old ^ value) & -(old == comparand ? 1 : 0));
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static int CompareExchange(ref int location, int value, int comparand)
    {
        Fence();
        int old = location;
        location = old ^ (old ^ value) & -(old == comparand ? 1 : 0);
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static long CompareExchange(ref long location, long value, long comparand)
    {
        Fence();
        long old = location;
        location = old ^ (old ^ value) & -(old == comparand ? 1 : 0);
        return old;
    }

    /// A reference cannot be chosen by a mask.
    [MethodImpl(Indivisible)]
    public static object CompareExchangeObject(ref object location, object value, object comparand)
    {
        object old = location;
        if (old == comparand) location = value;
        return old;
    }
}

[Replaces(typeof(Volatile))]
internal static class VolatileOverlay
{
    public static void ReadBarrier() => Fence();
    public static void WriteBarrier() => Fence();
}
