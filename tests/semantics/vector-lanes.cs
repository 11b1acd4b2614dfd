// The vector operations that both core libraries have, on edge values. The results are the same without instructions.

using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

static class Program
{
    static readonly double[] Edges =
        [0, -0.0, 1, -1, 127, -128, 255, 32767, 0.1, 2147483647, -2147483648, 1e19, -1e19, double.NaN, 3e38, -2.5, 7];

    static ulong digest;

    struct Holder
    {
        public byte Before;
        public Vector<int> Vector;
    }

    static int Main()
    {
        Test<sbyte>();
        Test<byte>();
        Test<short>();
        Test<ushort>();
        Test<int>();
        Test<uint>();
        Test<long>();
        Test<ulong>();
        Test<float>();
        Test<double>();
        Geometry();
        Console.WriteLine(Unsafe.SizeOf<Holder>() - Vector<byte>.Count);
        int bytes = Vector<byte>.Count;
        Console.Error.WriteLine($"{bytes} {Vector.IsHardwareAccelerated} {Vector256.IsHardwareAccelerated}");
        Fails(() => Vector128<int>.One.GetElement(4));
        Fails(() => Vector256<byte>.One[-1]);
        Fails(() => new Vector<int>(new int[3]));
        Fails(() => Vector128<int>.One / Vector128<int>.Zero);
        Fails(() => Vector128.LoadUnsafe(ref Unsafe.NullRef<int>()));
        return 100;
    }

    static void Fails<T>(Func<T> action)
    {
        try { Console.WriteLine(action()); }
        catch (Exception exception) { Console.WriteLine(exception.GetType().Name); }
    }

    static void Test<T>() where T : unmanaged, INumber<T>
    {
        var numbers = new T[96];
        for (int i = 0; i < numbers.Length; i++) numbers[i] = T.CreateSaturating(Edges[i * i / 3 % Edges.Length]);
        for (int at = 0; at < 32; at++)
        {
            Short(Vector128.LoadUnsafe(ref numbers[at]), Vector128.Create(numbers, 2 * at), numbers[at + 5]);
            Long(Vector256.LoadUnsafe(ref numbers[0], (nuint)at), Vector256.Create(numbers, 2 * at));
            var product = new Vector<T>(numbers, at) * new Vector<T>(numbers[at]) - Vector<T>.One;
            var lanes = new T[32];
            Vector.Max(product, Vector<T>.Zero).CopyTo(lanes);
            Mix(lanes[1]);
        }
        Report(typeof(T).Name);
    }

    static void Short<T>(Vector128<T> a, Vector128<T> b, T number) where T : unmanaged, INumber<T>
    {
        Vector128<T>[] results =
        [
            a + b, a - b, a * b, a * number, -a, a & b, a | b, a ^ b, ~a, Vector128.Abs(a), Vector128.Min(a, b),
            Vector128.Max(a, b), Vector128.Equals<T>(a, b), Vector128.LessThan(a, b), Vector128.LessThanOrEqual(a, b),
            Vector128.ConditionalSelect(Vector128.GreaterThan(a, b), a, Vector128.Create(number)),
        ];
        foreach (Vector128<T> result in results)
            for (int i = 0; i < Vector128<T>.Count; i++) Mix(result[i]);
        Mix(Vector128.Sum(a));
        Mix(Vector128.Dot(a, b));
        Mix(a.GetElement(1));
        Mix((a == b ? 1 : 0) + (Vector128.EqualsAny(a, b) ? 2 : 0));
    }

    static void Long<T>(Vector256<T> a, Vector256<T> b) where T : unmanaged, INumber<T>
    {
        Vector256<T>[] results =
            [a + b, a * b, -a, Vector256.Min(a, b), Vector256.Max(a, b), Vector256.GreaterThanOrEqual(a, b)];
        foreach (Vector256<T> result in results)
            for (int i = 0; i < Vector256<T>.Count; i++) Mix(result[i]);
        Mix(Vector256.Sum(a));
        Mix(a[3]);
        Mix(a != b ? 1 : 0);
    }

    static void Geometry()
    {
        for (int at = 0; at < Edges.Length; at++)
        {
            float Edge(int ahead) => (float)Edges[(at + ahead) % Edges.Length];
            var (flat, solid) = (new Vector2(Edge(0), Edge(1)), new Vector3(Edge(3), Edge(5), Edge(8)));
            var moved = Vector3.Clamp(new Vector3(flat / 3, Edge(2)) * solid, -Vector3.Abs(solid), Vector3.One);
            var whole = new Vector4(Vector3.Cross(moved, solid), flat.Length()) + new Vector4(flat, 1, Edge(4));
            for (int i = 0; i < 4; i++) Mix(whole[i]);
            Mix(Vector3.Normalize(moved).Z);
            Mix(Vector4.Dot(whole, Vector4.One));
            Mix((moved == solid ? 1 : 0) + (flat != -(-flat) ? 2 : 0));
        }
        Report("geometry");
    }

    static void Mix<T>(T number) where T : unmanaged, INumber<T>
    {
        ulong bits = 0;
        if (!T.IsNaN(number)) Unsafe.As<ulong, T>(ref bits) = number;
        else bits = 1;
        digest = (digest ^ digest >> 29 ^ bits) * 0x9e3779b97f4a7c15;
    }

    static void Report(string name)
    {
        Console.WriteLine($"{name} {digest:x16}");
        digest = 0;
    }
}
