// Vectors stay whole across calls, allocations, handlers, polls and OSR, and the instructions that can fail do.
// The expected output is that of x86-64-v3, so record it with AVX-512 switched off.

using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;
using System.Threading;

#pragma warning disable CA1857, SYSLIB5004

static unsafe class Program
{
    const int Trips = 30_000;
    static readonly Vector256<int> Steps = Vector256.Create(1, 2, 3, 4, 5, 6, 7, 8);
    static object kept;

    struct Particle
    {
        public byte Tag;
        public Vector3 Position;
        public Vector2 Spin;
        public Vector256<int> Counts;
    }

    static int Main()
    {
        Console.WriteLine(AcrossCalls(1));
        Console.WriteLine(AcrossCalls(1000));
        Console.WriteLine(AcrossAllocations());
        Console.WriteLine(AcrossHandlers());
        Console.WriteLine(UnderPressure());
        AcrossPolls();
        ByParts();
        UnknownImmediates();
        Faults();
        return 100;
    }

    /// Uses the vector registers itself.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static Vector256<int> Scramble(Vector256<int> value, int by) => Avx2.Xor(value, Vector256.Create(by));

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string AcrossCalls(int period)
    {
        var (wide, narrow, other, scalar) = (Steps, Steps.GetUpper(), Steps, 0.5);
        for (int i = 0; i < Trips; i++)
        {
            (wide, narrow, scalar) = (Avx2.Add(wide, Steps), Sse2.Add(narrow, wide.GetUpper()), scalar + i);
            if (i % period == 0) other = Scramble(other, i);
        }
        return $"{wide} {narrow} {other} {scalar}";
    }

    static Vector256<int> AcrossAllocations()
    {
        var sum = Steps;
        for (int i = 0; i < 10 * Trips; i++)
        {
            sum = Avx2.Add(sum, Steps);
            kept = new Tuple<long, long>(i, i);
        }
        return sum;
    }

    static Vector256<int> AcrossHandlers()
    {
        var (sum, values) = (Steps, new int[4096]);
        for (int i = 0; i < Trips; i++)
        {
            try
            {
                sum = Avx2.Add(sum, Steps);
                values[i % 4099]++;
                sum = Avx2.Permute4x64(sum.AsInt64(), 0b10_01_00_11).AsInt32();
            }
            catch (IndexOutOfRangeException) { sum = Avx2.ShiftRightLogical(sum, 1); }
        }
        return sum;
    }

    /// More values than registers.
    static Vector256<int> UnderPressure()
    {
        Vector256<int> a = Steps, b = a, c = a, d = a, e = a, f = a, g = a, h = a, i = a, j = a;
        Vector256<int> k = a, l = a, m = a, n = a, o = a, p = a, q = a, r = a;
        for (int trip = 0; trip < Trips; trip++)
        {
            (a, b, c, d, e, f, g, h, i) = (b + r, c ^ a, d + b, e - c, f + d, g ^ e, h + f, i - g, j + h);
            (j, k, l, m, n, o, p, q, r) = (k ^ i, l + j, m - k, n + l, o ^ m, p + n, q - o, r + p, a + Steps);
        }
        return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q + r;
    }

    static void AcrossPolls()
    {
        var (sums, threads) = (new Vector256<int>[3], new Thread[3]);
        for (int index = 0; index < threads.Length; index++)
        {
            int own = index;
            threads[index] = new Thread(() =>
            {
                var (sum, step) = (Vector256.Create(own), Avx2.Add(Steps, Vector256.Create(own)));
                for (int i = 0; i < 20 * Trips; i++) sum = Avx2.Add(sum, step);
                sums[own] = sum;
            });
        }
        foreach (var thread in threads) thread.Start();
        foreach (var thread in threads) thread.Join();
        Console.WriteLine(string.Join(" ", sums));
    }

    static void ByParts()
    {
        var particles = new Particle[3];
        Particle local = default;
        for (int i = 0; i < Trips; i++)
        {
            local.Tag++;
            local.Position += new Vector3(1, 2, i & 3);
            local.Position.Y -= local.Position.Z > 100 ? 1 : 0;
            local.Spin = new Vector2(local.Spin.Y + 1, local.Spin.X);
            local.Counts = Avx2.Add(local.Counts, Steps);
            Unsafe.Add(ref Unsafe.As<Vector256<int>, short>(ref local.Counts), 11) ^= (short)i;
            Unsafe.Add(ref Unsafe.As<Vector256<int>, long>(ref local.Counts), 1) += local.Counts.AsSByte()[17];
            particles[i % 3] = local;
            particles[1].Position = Vector3.Zero;
        }
        foreach (var it in particles) Console.WriteLine($"{it.Tag} {it.Position} {it.Spin} {it.Counts}");
    }

    static void UnknownImmediates()
    {
        var (sum, total) = (Steps, 0);
        for (int i = 0; i < Trips; i++)
        {
            sum = Avx2.Add(Avx2.Shuffle(sum, (byte)i), Avx2.ShiftLeftLogical(Steps, (byte)(i & 63)));
            total += Sse41.Extract(sum.GetUpper(), (byte)i);
        }
        Console.WriteLine($"{sum} {total}");
    }

    static void Faults()
    {
        var (ones, none) = (Vector128<int>.AllBitsSet, Vector128<int>.Zero);
        Try("load", () => Avx.LoadVector256(Unknown<int>()));
        Try("widening load", () => Sse41.ConvertToVector128Int64(Unknown<byte>()));
        Try("broadcast", () => Avx.BroadcastScalarToVector256(Unknown<float>()));
        Try("store", () => { Sse2.Store(Unknown<int>(), ones); return 0; });
        Try("masked load", () => Avx2.MaskLoad(Unknown<int>(), ones));
        Try("masked load of nothing", () => Avx2.MaskLoad(Unknown<int>(), none));
        Try("masked store", () => { Avx2.MaskStore(Unknown<int>(), ones, ones); return 0; });
        Try("gather", () => Avx2.GatherVector128(Unknown<int>(), none, 4));
        Try("gather of nothing", () => Avx2.GatherMaskVector128(ones, Unknown<int>(), none, none, 4));
        Try("scale", () => Avx2.GatherVector128(Unknown<int>(), none, (byte)Unknown(3)));
        Try("prefetch", () => { Sse.Prefetch0(Unknown<int>()); return 0; });
        Try("predicate", () => Avx.Compare(ones.AsSingle(), ones.AsSingle(), (FloatComparisonMode)Unknown(32)));
        Try("division by zero", () => X86Base.X64.DivRem(1, 0, Unknown(0)));
        Try("quotient", () => X86Base.X64.DivRem(1, 2, (ulong)Unknown(2)));
        Try("least quotient", () => X86Base.X64.DivRem(0, -1, Unknown(2)));
        Try("signed quotient", () => X86Base.X64.DivRem(0, 1, Unknown(2)));
        Try("unsupported", () => Avx512F.Abs(default(Vector512<int>)));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static T* Unknown<T>() where T : unmanaged => null;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Unknown(long value) => value;

    static void Try<T>(string what, Func<T> run)
    {
        try { Console.WriteLine($"{what}: {run()}"); }
        catch (Exception error) { Console.WriteLine($"{what}: {error.GetType().Name}"); }
    }
}
