// Each line of output is a checksum of one family of the back end's instruction sequences, at edge values.
using System;
using System.Buffers.Binary;
using System.Numerics;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

class Cell
{
    public sbyte I8;
    public byte U8;
    public short I16;
    public ushort U16;
    public int I32;
    public long I64;
    public Cell Next;
}

[InlineArray(31)] struct Bytes31 { byte first; }
[InlineArray(33)] struct References33 { object first; }
[InlineArray(40000)] struct Longs40000 { long first; }

static class Operations
{
    static readonly long[] Integers =
    {
        0, 1, -1, 2, 31, 32, 63, 127, 128, 255, -129, 0x8000, int.MaxValue, int.MinValue, uint.MaxValue,
        0x1_0000_0001, 0x0020_0000_0000_0001, long.MaxValue, long.MinValue, long.MinValue + 0x401,
    };

    static readonly double[] Floats =
    {
        0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 2147483647.5, 2147483648, -2147483649, 4294967295.5, 4294967296,
        9223372036854775808.0, -9223372036854775808.0, 1e19, 18446744073709551616.0, double.NaN,
        double.PositiveInfinity, double.NegativeInfinity,
    };

    static long sum;

    [MethodImpl(NoInlining)] static void Add(long value) => sum = (sum ^ sum >>> 29) * 1000003 + value;
    static void Add(bool value) => Add(value ? 1L : 0L);
    static void Add(double value) => Add(double.IsNaN(value) ? -1 : BitConverter.DoubleToInt64Bits(value));

    static void Print(string family)
    {
        Console.WriteLine(family + " " + sum);
        sum = 0;
    }

    [MethodImpl(NoInlining)]
    static void Bits(long a, long b, int x, int y)
    {
        Add(BitOperations.PopCount((ulong)a) * 100 + BitOperations.PopCount((uint)x));
        Add(BitOperations.LeadingZeroCount((ulong)a) * 100 + BitOperations.LeadingZeroCount((uint)x));
        Add(BitOperations.TrailingZeroCount(a) * 100 + BitOperations.TrailingZeroCount(x));
        Add(BinaryPrimitives.ReverseEndianness(a) + BinaryPrimitives.ReverseEndianness(x));
        Add((long)BitOperations.RotateLeft((ulong)a, y) + BitOperations.RotateLeft((uint)x, x));
        Add((long)BitOperations.RotateLeft((ulong)a, 13) + BitOperations.RotateLeft((uint)x, 7));
        Add((a & ~b) + (x & ~y));
        Add((a & a - 1) + (x & -x));
        Add((a & 1L << y) != 0);
        Add((1 << y & x) == 0);
        Add((a & -128) < 0);
        Add((x & 0x40) > 0);
        Add((a << y) + (x >> x) + (a >>> x));
        Add(a * 31 + x * 17 + b * 9 + y * 4096);
        Add(a + (b << 3) + 100 + (x + y * 4 - 7));
        Add((a & 0xffffffff) + (b & 0xffff) + (x & 0xff));
        Add(Math.BigMul(a, b, out _) + (long)Math.BigMul((ulong)a, (ulong)b, out _));
    }

    [MethodImpl(NoInlining)]
    static void InMemory(Cell cell, long a, int x)
    {
        cell.I8 += (sbyte)x;
        cell.U8 ^= 0x81;
        cell.I16 -= 300;
        cell.U16 |= (ushort)(x & 0x101);
        cell.I32 = x + cell.I32;
        cell.I64 -= a;
    }

    [MethodImpl(NoInlining)]
    static int ComparedInMemory(Cell cell, long a) =>
        (cell.I8 < -3 ? 1 : 0) + (cell.U8 > 200 ? 2 : 0) + (cell.I16 >= 100 ? 4 : 0) + (cell.U16 < 127 ? 8 : 0) +
        ((uint)cell.I32 > 1000 ? 16 : 0) + (cell.I64 < a ? 32 : 0);

    [MethodImpl(NoInlining)]
    static void Conversions(double d, float f, long a)
    {
        Add((long)(int)d + (int)f);
        Add((long)(uint)d + (uint)f);
        Add((long)d + (long)f);
        Add((long)((ulong)d + (ulong)f));
        Add((double)(ulong)a);
        Add((double)(uint)a + (float)(int)a);
        Add(Math.Floor(d));
        Add(Math.Ceiling(d));
        Add(Math.Round(d));
        Add((double)MathF.Truncate(f));
        Add(-Math.Sqrt(Math.Abs(d)) + -MathF.Abs(f));
    }

    [MethodImpl(NoInlining)]
    static int FloatTests(double a, double b) =>
        (a == b ? 1 : 0) + (a != b ? 2 : 0) + (a < b ? 4 : 0) + (a <= b ? 8 : 0) + (!(a > b) ? 16 : 0) +
        (!(a >= b) ? 32 : 0) + ((float)a == 1.5f ? 64 : 3);

    [MethodImpl(NoInlining)]
    static long Weigh(long a, long b, long c, long d, long e, long f, long g, int h, double x, double y, double z) =>
        a + 2 * b + 3 * c + 5 * d + 7 * e + 11 * f + 13 * g + 17 * h + (long)(19 * x + 23 * y + 29 * z);

    // The rare call gets its arguments in cycles of registers, and all of them are needed after it.
    [MethodImpl(NoInlining)]
    static long RareCall(long a, long b, long c, long d, long e, long f, double x, double y, double z)
    {
        try
        {
            if (a == 127)
                throw new ArgumentException(Weigh(b, a, d, e, c, f, a, (int)b, y, z, x).ToString());
        }
        catch (ArgumentException error)
        {
            f = long.Parse(error.Message);
        }
        return a - b + c * d + e * f + (long)(x - y * z);
    }

    [MethodImpl(NoInlining)] static int Narrow(long a) => (int)a;

    // The upper half of a result or of a narrowed value must not reach an address.
    [MethodImpl(NoInlining)]
    static long Indexed(long a) => Integers[Narrow(a)] + Integers[(int)(a + 1)];

    // Each access stands for a null check, and none may overtake a store or another check.
    [MethodImpl(NoInlining)]
    static int Ordered(Cell first, Cell second, int divisor)
    {
        int early = first.I32;
        int quotient = 100 / divisor;
        sum++;
        return second.Next.I32 + early + quotient;
    }

    [MethodImpl(NoInlining)]
    static void Copies(Bytes31[] bytes, References33[] references)
    {
        (bytes[1], bytes[0]) = (bytes[0], default);
        (references[1], references[0]) = (references[0], default);
    }

    [MethodImpl(NoInlining)]
    static long LargeFrame(int index)
    {
        Longs40000 values = default;
        values[index] = index;
        return values[39999] + values[index];
    }

    // Each loop is one that the vectorizer takes.
    [MethodImpl(NoInlining)]
    static void Lanes(long[] longs, int[] ints, double[] doubles, int key)
    {
        for (int i = 0; i < longs.Length; i++)
            longs[i] = (longs[i] >>> 3 ^ longs[i] << 5) - key;
        for (int i = 0; i < ints.Length; i++)
            ints[i] = (ints[i] >>> 3 | ints[i] >> 7) * key + (ints[i] << 2 & i) + ints[i] / 7;
        for (int i = 0; i < doubles.Length; i++)
            doubles[i] = Math.Sqrt(Math.Abs(doubles[i] - i)) / key;
    }

    static int Main()
    {
        foreach (long a in Integers)
            foreach (long b in Integers)
                Bits(a, b, (int)a, (int)b);
        Print("bits");

        var cell = new Cell();
        foreach (long a in Integers)
        {
            InMemory(cell, a, (int)a);
            Add(cell.I8 + cell.U8 + cell.I16 + cell.U16 + cell.I32 + cell.I64 + ComparedInMemory(cell, a));
        }
        Print("memory");

        for (int i = 0; i < Integers.Length; i++)
            Conversions(Floats[i % Floats.Length], (float)Floats[i % Floats.Length], Integers[i]);
        foreach (double a in Floats)
            foreach (double b in Floats)
                Add(FloatTests(a, b));
        Print("floats");

        foreach (long a in Integers)
            Add(RareCall(a, 2, 3, 4, 5, 6, 7.5, 8.5, 9.5));
        Add(Indexed(0x7_0000_0003));
        Add(LargeFrame(39999) + LargeFrame(0));
        Print("calls");

        for (int mask = 0; mask < 16; mask++)
        {
            cell.Next = (mask & 1) != 0 ? cell : null;
            try { Add(Ordered((mask & 2) != 0 ? cell : null, (mask & 4) != 0 ? cell : null, mask & 8)); }
            catch (NullReferenceException) { Add(1); }
            catch (DivideByZeroException) { Add(2); }
        }
        Print("checks");

        var (bytes, references) = (new Bytes31[3], new References33[2]);
        GC.Collect();
        for (int i = 0; i < 31; i++)
            (bytes[0][i], references[0][i + 2]) = ((byte)(i + 1), i);
        Copies(bytes, references);
        GC.Collect(0);
        for (int i = 0; i < 31; i++)
            Add(bytes[0][i] + 3 * bytes[1][i] + bytes[2][i] + (int)references[1][i + 2] + (references[0][i] == null ? 0 : 9));
        Print("copies");

        var (longs, ints, doubles) = ((long[])Integers.Clone(), new int[Integers.Length], (double[])Floats.Clone());
        for (int i = 0; i < ints.Length; i++)
            ints[i] = (int)Integers[i];
        Lanes(longs, ints, doubles, 12345);
        for (int i = 0; i < doubles.Length; i++)
        {
            Add(longs[i] + ints[i]);
            Add(doubles[i]);
        }
        Print("vectors");
        return 100;
    }
}
