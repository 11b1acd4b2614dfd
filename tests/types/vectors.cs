// The vectors of System.Numerics. Nothing printed depends on the width of Vector<T>.
using System;
using System.Linq;
using System.Numerics;

static class Program
{
    static void Say(params object[] values) => Console.WriteLine(string.Join(" ", values));

    static int Main()
    {
        Vector3 a = new(1, 2, 2), b = Vector3.UnitZ * 4;
        Say(a + b, a - b, a * b, a / 2, -a, Vector3.Cross(a, b), Vector3.Dot(a, b), a.Length(), Vector3.Normalize(b), Vector3.Reflect(a, Vector3.UnitY));
        Say(new Vector2(3, 4).Length(), Vector2.One / new Vector2(2, 4) == new Vector2(0.5f, 0.25f), Vector2.Clamp(new(-1, 9), Vector2.Zero, Vector2.One));
        Say(new Vector4(a, 4).Length(), new Vector4(a, 4)[3], Vector4.Lerp(Vector4.Zero, new(8), 0.25f).ToString("F1"), new Vector4(float.NaN).Equals(new(float.NaN)));

        int[] numbers = Enumerable.Range(-20, 64).ToArray();
        Vector<int> total = Vector<int>.Zero;
        for (int i = 0; i < numbers.Length; i += Vector<int>.Count)
        {
            var part = new Vector<int>(numbers, i);
            total += Vector.ConditionalSelect(Vector.LessThan(part, Vector<int>.Zero), -part, part * 2) ^ Vector<int>.One;
            Vector.Max(part, new(7)).CopyTo(numbers, i);
        }
        Say(Vector.Sum(total), numbers.Sum(), (new Vector<double>(1.5) * 3)[1], new Vector<byte>(200) + new Vector<byte>(57) == Vector<byte>.One);
        return 100;
    }
}
