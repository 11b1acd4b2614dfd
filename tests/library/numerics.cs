// `BigInteger`, `Complex`, `Half` and the vectors.

using System.Numerics;
using System.Runtime.Intrinsics;

BigInteger huge = BigInteger.Parse("-1234567890123456789012345678901234567890");
BigInteger[] integers = [0, -7, 1L << 62, long.MaxValue, long.MinValue, ulong.MaxValue, huge];
foreach (BigInteger a in integers)
{
    Console.WriteLine($"{a:N0} {a:X} {a:D4} {a.GetBitLength()} {a.IsEven} {-a} {a << 65} {a >> 3} {(double)a} {Outcome(() => (long)a)} {ulong.CreateTruncating(a)}");
    foreach (BigInteger b in integers)
        Console.WriteLine($"  {a + b} {a - b} {a * b} {Outcome(() => BigInteger.DivRem(a, b))} {a & b} {a ^ b} {a.CompareTo(b)} {BigInteger.GreatestCommonDivisor(a, b)}");
}
Show((BigInteger.Pow(-3, 101), BigInteger.ModPow(7, -huge, 1_000_000_007), (BigInteger)1e30, BigInteger.Log10(BigInteger.Pow(10, 500)).ToString("F6"), BigInteger.Parse("F00", NumberStyles.HexNumber), huge < 5UL));
Try(() => BigInteger.Parse("12a"));
foreach (BigInteger a in new[] { 0, -5, 12345, huge })
    Show(Array.ConvertAll(["E2", "F1", "C", "P0", "N", "#,##0.00", "0.0e0;(0)", "B", "b8", "x", "D8", "G5"], a.ToString));
foreach (string text in new[] { "1e30", "-1,000", "(12)", "1.000", "1.5", "0e5", " 7 " })
    Show((text, BigInteger.TryParse(text, NumberStyles.Any, null, out BigInteger read), read, BigInteger.TryParse(text, NumberStyles.None, null, out _)));
Show((BigInteger.Parse("1011", NumberStyles.BinaryNumber), BigInteger.Parse("011", NumberStyles.BinaryNumber)));

Complex z = new(3, -4), w = new(0.5, 2);
Show(new[] { z + w, z * w, z / w, w / z, 2 * z - 1, Complex.Sqrt(z), Complex.Sqrt(-4), Complex.Conjugate(z), z.Magnitude });
Show($"{Complex.Exp(w):F9} {Complex.Pow(z, w):F9} {Complex.Log(z):F9} {Complex.Sin(w):F9}");

Show(Array.ConvertAll(new[] { 0, -0.0, 0.1, 1.0 / 3, 2049, 2051, 65504, 65520, 6e-8, 2e-8, 6.1e-5, double.NaN }, x => $"{(Half)x} {BitConverter.HalfToUInt16Bits((Half)x):x} {(float)(Half)x}"));
Show((Half)1.5 * (Half)3 - Half.One);

Vector3 u = new(1, 2, 2), v = new(-4, 0.5f, 3);
Show(new object[] { u + v, u * v / 2, Vector3.Cross(u, v), Vector3.Dot(u, v), Vector3.Normalize(u), Vector3.Min(u, v), u == v, v[1], new Vector4(u, 4).Length(), -new Vector2(1, 2) * 3 });

int[] lanes = [3, -1, 4, -1, 5, -9, 2, 6, 3, -1, 4, -1, 5, -9, 2, 6];
Vector<int> mixed = new(lanes), two = new(2);
Show((Vector.Dot(mixed, two) == 2 * Vector.Sum(mixed), Vector.Abs(mixed)[1], Vector.ConditionalSelect(Vector.GreaterThan(mixed, two), mixed, -two)[3], (mixed ^ two)[0], mixed == two));
Show((Vector128.Create(1f, 2, 3, 4) * 0.5f, Vector256.Max(Vector256.Create(lanes), Vector256<int>.One), Vector128.Create(1L, -1).As<long, int>()));
