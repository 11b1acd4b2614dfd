// `Math`, bits, 128-bit integers, `decimal`, generic math and `Random`.

using System.Buffers.Binary;
using System.Numerics;

double[] edges = [double.NaN, double.NegativeInfinity, -2.5, -0.5, -0.0, 0, 0.49999999999999994, 1, 1.5, 2.675, 1e300];
foreach (double x in edges)
{
    Console.WriteLine(Text(new object[]
    {
        x, Math.Abs(x), Math.Floor(x), Math.Ceiling(x), Math.Round(x), Math.Round(x, MidpointRounding.AwayFromZero), Math.Round(x, 2), Math.Truncate(x), Math.Max(x, 0),
        Math.Min(x, edges[4]), Math.Min(0, x), Math.CopySign(3, x), Math.BitIncrement(x), Math.ILogB(x), Math.Sqrt(x), Math.Pow(x, 0), Math.Pow(-1, x), Math.Log(8, x), x.CompareTo(0),
        x.Equals(x), x.GetHashCode(), ((float)x).GetHashCode(), double.IsNormal(x), double.IsInteger(x), MathF.Round((float)x, 1), Math.IEEERemainder(x, 2),
    }));
}
Show(Array.ConvertAll(new Func<double, double>[] { Math.Sin, Math.Cos, Math.Tan, Math.Asin, Math.Acos, Math.Atan, Math.Sinh, Math.Asinh, Math.Exp, Math.Log, Math.Log2, Math.Log10, Math.Cbrt }, f => f(0.7).ToString("G14")));
Show((MathF.Sin(1), MathF.Pow(2, 0.5f), Math.Atan2(1, -1), Math.ScaleB(3, 4), Math.FusedMultiplyAdd(0.1, 10, -1), double.Hypot(3, 4)));
Try(() => Math.Abs(int.MinValue));
Try(() => Math.Sign(double.NaN));
Try(() => Math.Clamp(1, 5, 2));
Try(() => Math.Round(1.0, 16));
Show((Math.DivRem(-7, 2), Math.DivRem(7L, -2, out long rest), rest, Math.BigMul(ulong.MaxValue, 3, out ulong low), low, Math.BigMul(-5L, long.MaxValue)));
Show(new[] { ((sbyte)-3).GetHashCode(), ((short)-3).GetHashCode(), (-3L).GetHashCode(), ulong.MaxValue.GetHashCode(), 'a'.GetHashCode(), true.GetHashCode(), ((nint)(-3)).GetHashCode() });
Show((((byte)9).CompareTo(200), 'a'.CompareTo('z'), 5.CompareTo(900), 5.Equals((object)5L), 5.CompareTo(null)));
Try(() => 5.CompareTo("5"));

Show((BitOperations.PopCount(0xF0F0u), BitOperations.LeadingZeroCount(0UL), BitOperations.TrailingZeroCount(0), BitOperations.Log2(1000), BitOperations.RotateRight(1u, 33)));
Show(Array.ConvertAll(new uint[] { 0, 1, 5, 64, 0x80000001 }, BitOperations.RoundUpToPowerOf2));
Show((BitConverter.ToString(BitConverter.GetBytes(1.5)), BitConverter.ToInt16(new byte[] { 9, 1, 255 }, 1), BitConverter.SingleToInt32Bits(-1), BinaryPrimitives.ReverseEndianness((short)0x1280)));
Try(() => BitConverter.ToInt32(new byte[4], 1));
Show(BinaryPrimitives.ReadUInt32BigEndian([1, 2, 3, 4]).ToString("x"));

Bits<sbyte>(); Bits<ushort>(); Bits<int>(); Bits<uint>(); Bits<ulong>(); Bits<nint>(); Bits<Int128>(); Bits<UInt128>();
Arithmetic<byte>(); Arithmetic<int>(); Arithmetic<ulong>(); Arithmetic<Int128>(); Arithmetic<float>(); Arithmetic<double>(); Arithmetic<decimal>();

Show((Next('a'), Next(1.5), Next(BigInteger.MinusOne)));

Int128 big = Int128.Parse("-123456789012345678901234567890");
Show(new[] { big / 1_000_000_007, big % 1_000_000_007, big * 1000, big >> 70, big >>> 3, big << 17, -big, (Int128)1e30, (Int128)(-7.9m) });
Show(((double)big, (decimal)(big / 10), (long)big, UInt128.MaxValue / 3, big < 0));
Try(() => checked(big * big));
Try(() => checked(UInt128.Zero - 1));
Try(() => Int128.MinValue / -1);

decimal[] amounts = [0m, 0.00m, 1m, -1.10m, 3m, 2.345m, 100m, 0.0000000000000000000000000001m, 7922816251426433759354395033.5m];
foreach (decimal a in amounts)
    foreach (Func<decimal, decimal> operate in new Func<decimal, decimal>[] { b => a + b, b => a - b, b => a * b, b => a / b, b => a % b })
        Console.WriteLine(a + " " + Text(Array.ConvertAll(amounts, b => Outcome(() => operate(b)).Split("Exception")[0])));
Show(Array.ConvertAll(Enum.GetValues<MidpointRounding>(), mode => Math.Round(-2.345m, 2, mode)));
Show(new[] { Math.Floor(-0.5m), Math.Round(1.5m, 3), (decimal)0.1, (decimal)1.1f, (decimal)1e20, (decimal)(1.0 / 3), new decimal(1, 2, 3, true, 4) });
Show(((int)-2.9m, (double)0.1m, (float)1e10m, 1.0m == 1.00m, 1.0m.GetHashCode() == 1.00m.GetHashCode(), Text(decimal.GetBits(-1.5m))));
Try(() => (byte)amounts[3]);

foreach (int seed in new[] { 0, 42, -7, int.MinValue })
{
    var random = new Random(seed);
    var bytes = new byte[4];
    random.NextBytes(bytes);
    int[] order = [1, 2, 3, 4, 5, 6];
    random.Shuffle(order);
    Console.WriteLine(Text(new object[]
    {
        bytes, order, random.Next(), random.Next(100), random.Next(-5, 5), random.Next(int.MinValue, int.MaxValue), random.NextDouble(), random.NextSingle(),
        random.NextInt64(), random.NextInt64(-10, 1L << 40), random.GetItems(order, 3),
    }));
}
Try(() => new Random(1).Next(-1));
Try(() => new Random(1).Next(2, 1));
Show(Random.Shared.Next(3, 4));

static T Next<T>(T value) where T : INumber<T> => ++value;

static void Bits<T>() where T : IBinaryInteger<T>, IMinMaxValue<T>
{
    T x = T.CreateTruncating(-100);
    Console.WriteLine(Text(new object[] { x, T.PopCount(x), T.LeadingZeroCount(T.One), T.TrailingZeroCount(T.Zero), T.RotateLeft(x, 3), x >> 2, x >>> 2, x << 1, ~x, T.Log2(T.MaxValue), T.IsPow2(T.MinValue) }));
}

static void Arithmetic<T>() where T : INumber<T>, IMinMaxValue<T>
{
    T seven = T.Parse("7", null), two = T.One + T.One;
    Func<object>[] results =
    [
        () => seven / two, () => seven % two, () => -seven, () => checked(T.MaxValue + T.One), () => T.Clamp(seven, T.Zero, two), () => T.IsOddInteger(seven),
        () => T.CreateSaturating(-1e30), () => T.CreateChecked(300), () => T.CreateSaturating(long.MinValue), () => T.CreateChecked(2.9m), () => int.CreateSaturating(T.MaxValue),
    ];
    Console.WriteLine(Text(Array.ConvertAll(results, result => Outcome(result).Split("Exception")[0])));
}

static (T, T, T, T) BitsOf<T>(T a, T b) where T : System.Numerics.IBinaryNumber<T> => (a & b, a | b, a ^ -a, ~a);
static T FromSpan<T>(string text) where T : ISpanParsable<T> => T.Parse(text.AsSpan(), null);
Show((BitsOf(1.5, 1.25), BitsOf(3f, 2f), FromSpan<bool>("true"), FromSpan<string>("text")));
Show((((IUtf8SpanFormattable)'é').TryFormat(new byte[2], out int utf8Length, "", null), utf8Length));
