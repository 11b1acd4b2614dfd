// A little of everything that a knob can change. everything.il is this file, compiled and disassembled.
using System;
using System.Numerics;
using System.Runtime.CompilerServices;

interface IShape { int Sides(); }
class Shape : IShape { public virtual int Sides() => 0; }
class Triangle : Shape { public override int Sides() => 3; }
class Square : Shape { public override int Sides() => 4; }

static class Prog
{
    const MethodImplOptions Apart = MethodImplOptions.NoInlining;
    static object kept;

    static int Twice(int n) => 2 * n;
    [MethodImpl(Apart)] static int Branchy(int n) => n % 8 == 0 ? Twice(n) / (n | 1) : Last(n);
    [MethodImpl(Apart)] static int Last(int n) => Bits((uint)n);
    [MethodImpl(Apart)] static int Indirect(Shape shape, IShape other, Func<int> get) => shape.Sides() + other.Sides() + get();
    [MethodImpl(Apart)] static double Floats(double x) => Math.Floor(x * 1.5);

    [MethodImpl(Apart)]
    static int Bits(uint n) =>
        BitOperations.PopCount(n) + BitOperations.LeadingZeroCount(n) + BitOperations.TrailingZeroCount(n) + (77 << (int)n);

    [MethodImpl(Apart)]
    static int Sum(int[] numbers)
    {
        int sum = 0;
        for (int i = 0; i < numbers.Length; i++) sum += numbers[i];
        return sum;
    }

    [MethodImpl(Apart)]
    static int Checked(int n)
    {
        if (n == 299) throw new InvalidOperationException();
        return n;
    }

    static void Main()
    {
        Shape[] shapes = { new Triangle(), new Square(), new Triangle(), new Shape(), new Triangle(), new Square() };
        Func<int> get = shapes[0].Sides;
        int sum = 0;
        for (int i = 0; i < 300; i++)
        {
            Shape shape = shapes[i % shapes.Length];
            sum += Branchy(i) + Indirect(shape, shape, get) + (int)Floats(i) + Sum(new int[70]);
            kept = new byte[1000];
            try { sum += Checked(i); } catch (InvalidOperationException) { }
        }
        Console.WriteLine(sum);
        Console.WriteLine(GC.CollectionCount(0));
    }
}
