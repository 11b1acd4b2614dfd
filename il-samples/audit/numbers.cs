// Each class tries to break what one pass assumes of numbers or of calls, and is named after that pass.
using System;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

static class Ranges
{
    // The counter wraps, and a remainder may be negative.
    [MethodImpl(NoInlining)]
    public static int Try(int[] a, int step, int n)
    {
        int sum = 0;
        for (int i = 0; i < a.Length; i++) sum += a[i];
        for (int i = 1; i < a.Length; i += step) sum += a[i];
        return sum + a[n % a.Length];
    }
}

static class Divide
{
    [MethodImpl(NoInlining)]
    public static long Try(long x) => x / 7 ^ x % 641 ^ (long)((ulong)x / 7) ^ (int)x / 1024 ^ (uint)x % 7 ^ (int)x / int.MaxValue;
}

static class RemainderTests
{
    [MethodImpl(NoInlining)]
    public static int Try(int x) => (x % 4 == 0 ? 1 : 0) + (x % 4 == 3 ? 2 : 0) + (x % 4 > 0 ? 4 : 0) + (x % -4 != 0 ? 8 : 0);
}

static class IfConvert
{
    // Only the first arm may run whatever its test says.
    [MethodImpl(NoInlining)]
    public static int Try(int x, int y)
    {
        if (x < y) x = y / 4;
        if (y > 0) x /= y;
        if (x < 1000) x = checked(x + 2_000_000_000);
        return x;
    }
}

static class Vectorize
{
    // The arrays may be one, and of two NaNs the first is the sum.
    [MethodImpl(NoInlining)]
    public static void Try(int[] to, byte[] from, double[] sums, double term)
    {
        for (int i = 0; i < 40; i++) to[i] = from[i] + 1;
        for (int i = 0; i < sums.Length; i++) sums[i] = sums[i] + term;
    }
}

static class Unroll
{
    // The limit is as near to wrapping as it can be, and any trip may fail.
    [MethodImpl(NoInlining)]
    public static int Try(int first, int limit)
    {
        int sum = 0;
        for (int i = first; i < limit; i++) sum = checked(sum + (i & 0x1ff_ffff));
        return sum;
    }
}

struct Tally { public long A, B, C, D, E; }

static class Inline
{
    static int Unset(int i) { Tally tally = default; tally.A += i; return (int)tally.A; }
    static long Change(Tally copy, ref Tally original) { original.E++; copy.A++; return copy.E + copy.A; }

    // A callee's variables start anew on each trip, and its struct is a copy.
    [MethodImpl(NoInlining)]
    public static int Try(int n)
    {
        Tally tally = default;
        long sum = 0;
        for (int i = 0; i < n + 9; i++) sum += Unset(i) + Change(tally, ref tally);
        return (int)(sum + tally.A);
    }
}

class Usual { public virtual int Get() => 1; public int Plain() => 2; }
class Rare : Usual { public override int Get() => 3; }

static class GuardCalls
{
    // After the profile come a subclass, null, and a delegate with two targets.
    [MethodImpl(NoInlining)]
    public static int Try(Usual thing, Func<int> function) => thing.Get() * 10 + function();
}

static class Program
{
    static long hash;

    static void Note(Func<long> run)
    {
        try { hash = hash * 31 + run(); }
        catch (Exception e) { hash = hash * 37 + e.GetType().Name.Length; }
    }

    static int Main()
    {
        long[] edges = { 0, -1, 3, -4, int.MinValue, int.MaxValue, long.MinValue, long.MaxValue, uint.MaxValue };
        for (int round = 0; round < 360; round++)
        {
            long edge = edges[round % 9];
            int n = round % 7, other = (int)edges[round / 9 % 9];
            Note(() => Ranges.Try(new[] { 1, 2, 3, 4 }, n == 0 ? int.MaxValue : n, (int)edge));
            Note(() => Divide.Try(edge) + RemainderTests.Try((int)edge));
            Note(() => IfConvert.Try((int)edge, other));
            Note(() => Unroll.Try(int.MaxValue - 58 - n * 2, int.MaxValue) + Inline.Try(n));

            int[] ints = new int[40];
            double[] sums = new double[40];
            Array.Fill(sums, BitConverter.Int64BitsToDouble(0x7ff8_0000_0000_0001));
            Vectorize.Try(ints, n == 0 ? Unsafe.As<byte[]>(ints) : new byte[40], sums, double.NaN);
            Note(() => ints[4] + ints[8] * 3 + BitConverter.DoubleToInt64Bits(sums[1]));

            Usual thing = round < 300 ? new Usual() : n == 0 ? null : new Rare();
            Func<int> function = new Usual().Plain;
            Note(() => GuardCalls.Try(thing, round < 330 ? function : function + new Rare().Get));
            if (round % 120 == 119) Console.WriteLine(hash);
        }
        return 100;
    }
}
