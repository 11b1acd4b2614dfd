// Counted loops of every kind that is vectorized, unrolled or versioned, at lengths around the vector widths.
using System;
using System.Runtime.CompilerServices;

static class VectorLoops
{
    const MethodImplOptions Alone = MethodImplOptions.NoInlining;

    static ulong hash = 14695981039346656037;

    static void Mix(long value) => hash = (hash ^ (ulong)value) * 1099511628211;
    static void Mix(double value) => Mix(BitConverter.DoubleToInt64Bits(value));

    [MethodImpl(Alone)]
    static void Fill(byte[] a, byte value) { for (int i = 0; i < a.Length; i++) a[i] = value; }
    [MethodImpl(Alone)]
    static void Ramp(byte[] a, byte[] b) { for (int i = 0; i < a.Length; i++) a[i] = (byte)((a[i] + i) ^ b[i]); }
    [MethodImpl(Alone)]
    static void Scale(short[] a, byte[] b, int k) { for (int i = 0; i < a.Length; i++) a[i] = (short)(a[i] * k + (b[i] << 3) - i); }
    [MethodImpl(Alone)]
    static void Average(byte[] a, byte[] b) { for (int i = 0; i < a.Length; i++) a[i] = (byte)((a[i] + b[i]) >> 1); }
    [MethodImpl(Alone)]
    static void Add(int[] a, int[] b, int k) { for (int i = 0; i < a.Length; i++) a[i] += k * b[i] - (b[i] >> 3) + ~i; }
    [MethodImpl(Alone)]
    static void Divide(int[] a) { for (int i = 0; i < a.Length; i++) a[i] = a[i] % 1009 + a[i] / 7 + a[i] / 8; }
    [MethodImpl(Alone)]
    static void Clamp(int[] a, int most) { for (int i = 0; i < a.Length; i++) a[i] = (uint)a[i] >= (uint)most ? most : a[i]; }
    [MethodImpl(Alone)]
    static void Widen(long[] a, int[] b) { for (int i = 0; i < a.Length; i++) a[i] += b[i] + ((long)(uint)b[i] << 5); }
    [MethodImpl(Alone)]
    static void Norm(double[] a, int[] b) { for (int i = 0; i < a.Length; i++) a[i] = -Math.Sqrt(Math.Abs(a[i] + b[i])) / 3; }
    [MethodImpl(Alone)]
    static void Blend(float[] a, int[] b, float k) { for (int i = 0; i < a.Length; i++) a[i] = a[i] * k + b[i]; }
    [MethodImpl(Alone)]
    static void Shift(int[] a, int by, int count) { for (int i = 0; i < count; i++) a[i + by] = a[i] + 1; }
    [MethodImpl(Alone)]
    static void Pull(int[] a, int by, int count) { for (int i = 0; i < count; i++) a[i] = a[i + by] * 3; }
    [MethodImpl(Alone)]
    static void Copy(Span<int> to, Span<int> from) { for (int i = 0; i < to.Length; i++) to[i] = from[i] ^ 5; }
    [MethodImpl(Alone)]
    static void Pack(int[] a, int w) { for (int i = a.Length - 1; i >= w; i--) a[i] = Math.Max(a[i], a[i - w] + i); }
    [MethodImpl(Alone)]
    static void Mirror(int[] a, int[] b, int k, int n) { for (int i = 0; i < n; i++) a[n - 1 - i] += b[i * k + 1]; }
    [MethodImpl(Alone)]
    static void Stride(byte[] a, int step, int last) { for (int i = step; i <= last; i += step) a[i]++; }
    [MethodImpl(Alone)]
    static void Backward(int[] a, int from) { for (int i = from; i > 0; i--) a[i] -= a[i - 1]; }

    [MethodImpl(Alone)]
    static int Sum(int[] a) { int sum = 7; foreach (int x in a) sum += x; return sum; }
    [MethodImpl(Alone)]
    static long LongSum(int[] a) { long sum = -1; foreach (int x in a) sum -= x; return sum; }
    [MethodImpl(Alone)]
    static int ByteSum(byte[] a) { int sum = 0; foreach (byte x in a) sum += x; return sum; }
    [MethodImpl(Alone)]
    static int Parity(int[] a) { int bits = 3; foreach (int x in a) bits ^= x; return bits; }
    [MethodImpl(Alone)]
    static int Least(int[] a) { int least = int.MaxValue; foreach (int x in a) least = Math.Min(least, x); return least; }
    [MethodImpl(Alone)]
    static long Greatest(long[] a) { long most = long.MinValue; foreach (long x in a) if (x > most) most = x; return most; }
    [MethodImpl(Alone)]
    static int Count(int[] a, int below) { int count = 0; foreach (int x in a) if (x <= below) count++; return count; }
    [MethodImpl(Alone)]
    static int Prefix(int[] a) { int sum = 0; for (int i = 0; i < a.Length; i++) a[i] = sum += a[i]; return sum; }
    [MethodImpl(Alone)]
    static int Lagging(int[] a) { int sum = 0, before = 0; foreach (int x in a) { before = sum; sum += x; } return before; }
    [MethodImpl(Alone)]
    static double Harmonic(double[] a) { double sum = 0; for (int i = 0; i < a.Length; i++) sum += a[i] / (i * i + 1); return sum; }

    static void Attempt(Action action)
    {
        try { action(); } catch (IndexOutOfRangeException) { Mix(-1); }
    }

    static void Run(int length, Random random)
    {
        byte[] bytes = new byte[length], others = new byte[length];
        int[] ints = new int[length], more = new int[length];
        var (shorts, longs, floats, doubles) = (new short[length], new long[length], new float[length], new double[length]);
        for (int i = 0; i < length; i++)
            (others[i], ints[i], more[i]) = ((byte)random.Next(), random.Next() * 3, random.Next() * 5);

        Fill(bytes, 201); Ramp(bytes, others); Average(bytes, others); Scale(shorts, bytes, 77); Scale(shorts, others, -9);
        Add(ints, more, 31); Add(more, more, 3); Widen(longs, ints); Norm(doubles, more); Blend(floats, ints, 0.3f);
        Mix(Sum(ints)); Mix(LongSum(ints)); Mix(ByteSum(bytes)); Mix(Parity(more)); Mix(Least(ints)); Mix(Greatest(longs));
        Mix(Count(ints, 12345)); Mix(Prefix(more)); Mix(Lagging(ints)); Mix(Harmonic(doubles));
        Divide(more); Clamp(ints, 1 << 30);
        foreach (int by in new[] { 0, 1, 7, 8, 9 })
        {
            // One past the end must fail only after every store before it.
            Attempt(() => Shift(more, by, length - by + (by & 1)));
            Attempt(() => Pull(ints, by, length - by + (by & 1)));
            Attempt(() => Stride(bytes, by + 1, length - 1 + (by & 1)));
            Attempt(() => Backward(more, length - by));
            Attempt(() => Mirror(ints, more, by - 1, length / 7));
            Pack(more, by);
            if (by <= length) Copy(ints.AsSpan(by), ints);
        }
        for (int i = 0; i < length; i++)
        {
            Mix(bytes[i] + shorts[i] + longs[i]); Mix(ints[i]); Mix(more[i]); Mix(floats[i]); Mix(doubles[i]);
        }
    }

    static int Main()
    {
        var random = new Random(1);
        foreach (int length in new[] { 0, 1, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 65, 100, 1000 })
        {
            Run(length, random);
            Console.WriteLine($"{length}: {hash:x16}");
        }
        return 100;
    }
}
