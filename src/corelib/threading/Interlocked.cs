// Only one thread runs at a time, so every operation is atomic as it is. `il` has the program poll before each, and
// the fence keeps the optimizer from merging two or moving one out of a loop.

namespace System.Threading;

public static class Interlocked
{
    public static void MemoryBarrier() => Fence();
    public static void MemoryBarrierProcessWide() => Fence();

    /// The place, once other threads have had their chance.
    [MethodImpl(AggressiveInlining)]
    internal static ref T Polled<T>(ref T location)
    {
        Scheduling.Poll();
        return ref location;
    }

    /// The place, with all that other threads have written there.
    [MethodImpl(AggressiveInlining)]
    internal static ref T Fenced<T>(ref T location)
    {
        Fence();
        return ref location;
    }

    [MethodImpl(AggressiveInlining)]
    private static T Swap<T>(ref T location, T value)
    {
        T old = location;
        location = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    public static T Exchange<T>(ref T location1, T value) => Swap(ref Fenced(ref location1), value);

    /// Compares references, or else bits.
    [MethodImpl(AggressiveInlining)]
    public static T CompareExchange<T>(ref T location1, T value, T comparand)
    {
        T old = Fenced(ref location1);
        if (HaveSameBits(old, comparand)) location1 = value;
        return old;
    }

    [MethodImpl(AggressiveInlining)]
    private static bool HaveSameBits<T>(T left, T right)
    {
        if (!IsValueType<T>()) return (object)left == (object)right;
        if (SizeOf<T>() == 4) return As<T, int>(ref left) == As<T, int>(ref right);
        if (SizeOf<T>() == 8) return As<T, long>(ref left) == As<T, long>(ref right);
        if (SizeOf<T>() == 2) return As<T, short>(ref left) == As<T, short>(ref right);
        if (SizeOf<T>() == 1) return As<T, byte>(ref left) == As<T, byte>(ref right);
        throw new NotSupportedException("The specified type must be a reference type, a primitive type, or an enum type.");
    }

    public static sbyte Exchange(ref sbyte location1, sbyte value) => Exchange<sbyte>(ref location1, value);
    public static byte Exchange(ref byte location1, byte value) => Exchange<byte>(ref location1, value);
    public static short Exchange(ref short location1, short value) => Exchange<short>(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Exchange<ushort>(ref location1, value);
    public static int Exchange(ref int location1, int value) => Exchange<int>(ref location1, value);
    public static uint Exchange(ref uint location1, uint value) => Exchange<uint>(ref location1, value);
    public static long Exchange(ref long location1, long value) => Exchange<long>(ref location1, value);
    public static ulong Exchange(ref ulong location1, ulong value) => Exchange<ulong>(ref location1, value);
    public static nint Exchange(ref nint location1, nint value) => Exchange<nint>(ref location1, value);
    public static nuint Exchange(ref nuint location1, nuint value) => Exchange<nuint>(ref location1, value);
    public static float Exchange(ref float location1, float value) => Exchange<float>(ref location1, value);
    public static double Exchange(ref double location1, double value) => Exchange<double>(ref location1, value);
    public static object Exchange(ref object location1, object value) => Exchange<object>(ref location1, value);

    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) => CompareExchange<sbyte>(ref location1, value, comparand);
    public static byte CompareExchange(ref byte location1, byte value, byte comparand) => CompareExchange<byte>(ref location1, value, comparand);
    public static short CompareExchange(ref short location1, short value, short comparand) => CompareExchange<short>(ref location1, value, comparand);
    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) => CompareExchange<ushort>(ref location1, value, comparand);
    public static int CompareExchange(ref int location1, int value, int comparand) => CompareExchange<int>(ref location1, value, comparand);
    public static uint CompareExchange(ref uint location1, uint value, uint comparand) => CompareExchange<uint>(ref location1, value, comparand);
    public static long CompareExchange(ref long location1, long value, long comparand) => CompareExchange<long>(ref location1, value, comparand);
    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) => CompareExchange<ulong>(ref location1, value, comparand);
    public static nint CompareExchange(ref nint location1, nint value, nint comparand) => CompareExchange<nint>(ref location1, value, comparand);
    public static nuint CompareExchange(ref nuint location1, nuint value, nuint comparand) => CompareExchange<nuint>(ref location1, value, comparand);
    public static float CompareExchange(ref float location1, float value, float comparand) => CompareExchange<float>(ref location1, value, comparand);
    public static double CompareExchange(ref double location1, double value, double comparand) => CompareExchange<double>(ref location1, value, comparand);
    public static object CompareExchange(ref object location1, object value, object comparand) => CompareExchange<object>(ref location1, value, comparand);

    public static int Add(ref int location1, int value) => Fenced(ref location1) += value;
    public static int Increment(ref int location) => ++Fenced(ref location);
    public static int Decrement(ref int location) => --Fenced(ref location);
    public static int And(ref int location1, int value) => Swap(ref location1, Fenced(ref location1) & value);
    public static int Or(ref int location1, int value) => Swap(ref location1, Fenced(ref location1) | value);

    public static uint Add(ref uint location1, uint value) => Fenced(ref location1) += value;
    public static uint Increment(ref uint location) => ++Fenced(ref location);
    public static uint Decrement(ref uint location) => --Fenced(ref location);
    public static uint And(ref uint location1, uint value) => Swap(ref location1, Fenced(ref location1) & value);
    public static uint Or(ref uint location1, uint value) => Swap(ref location1, Fenced(ref location1) | value);

    public static long Add(ref long location1, long value) => Fenced(ref location1) += value;
    public static long Increment(ref long location) => ++Fenced(ref location);
    public static long Decrement(ref long location) => --Fenced(ref location);
    public static long And(ref long location1, long value) => Swap(ref location1, Fenced(ref location1) & value);
    public static long Or(ref long location1, long value) => Swap(ref location1, Fenced(ref location1) | value);

    public static ulong Add(ref ulong location1, ulong value) => Fenced(ref location1) += value;
    public static ulong Increment(ref ulong location) => ++Fenced(ref location);
    public static ulong Decrement(ref ulong location) => --Fenced(ref location);
    public static ulong And(ref ulong location1, ulong value) => Swap(ref location1, Fenced(ref location1) & value);
    public static ulong Or(ref ulong location1, ulong value) => Swap(ref location1, Fenced(ref location1) | value);

    public static long Read(ref readonly long location) => Volatile.Read(in location);
    public static ulong Read(ref readonly ulong location) => Volatile.Read(in location);
}

public static class Volatile
{
    public static void ReadBarrier() => Fence();
    public static void WriteBarrier() => Fence();

    [MethodImpl(AggressiveInlining)]
    private static T Load<T>(ref readonly T location)
    {
        Fence();
        return location;
    }

    public static T Read<T>(ref readonly T location) where T : class => Load(in location);
    public static bool Read(ref readonly bool location) => Load(in location);
    public static sbyte Read(ref readonly sbyte location) => Load(in location);
    public static byte Read(ref readonly byte location) => Load(in location);
    public static short Read(ref readonly short location) => Load(in location);
    public static ushort Read(ref readonly ushort location) => Load(in location);
    public static int Read(ref readonly int location) => Load(in location);
    public static uint Read(ref readonly uint location) => Load(in location);
    public static long Read(ref readonly long location) => Load(in location);
    public static ulong Read(ref readonly ulong location) => Load(in location);
    public static nint Read(ref readonly nint location) => Load(in location);
    public static nuint Read(ref readonly nuint location) => Load(in location);
    public static float Read(ref readonly float location) => Load(in location);
    public static double Read(ref readonly double location) => Load(in location);

    public static void Write<T>(ref T location, T value) where T : class => Interlocked.Fenced(ref location) = value;
    public static void Write(ref bool location, bool value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref sbyte location, sbyte value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref byte location, byte value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref short location, short value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref ushort location, ushort value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref int location, int value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref uint location, uint value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref long location, long value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref ulong location, ulong value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref nint location, nint value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref nuint location, nuint value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref float location, float value) => Interlocked.Fenced(ref location) = value;
    public static void Write(ref double location, double value) => Interlocked.Fenced(ref location) = value;
}
