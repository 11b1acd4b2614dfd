// A small method for each pass of the optimizer. `tests/passes.rs` keeps the IR that the pass makes of it.
using System;
using System.Runtime.CompilerServices;

abstract class Shape { public abstract int Sides(); }
class Square : Shape { public override int Sides() => 4; }
class Triangle : Shape { public override int Sides() => 3; }
class Cell { public int Value, Other; }
struct Pair { public int A, B; }

static class Cases
{
    const MethodImplOptions Alone = MethodImplOptions.NoInlining;
    static int state, ticks;

    static int Twice(int x) => x + x;
    static bool IsDigit(int c) { if (c < '0') return false; if (c > '9') return false; return true; }
    static int Gcd(int a, int b) => b == 0 ? a : Gcd(b, a % b);
    static void Sometimes(int i) { if (i % 4 == 0) Tick(); }
    [MethodImpl(Alone)] static void Tick() => ticks++;

    [MethodImpl(Alone)] static int Repeats(Cell c, int x) { c.Value = x * 8; c.Other = 1; return c.Value + x * 8 + c.Other; }
    [MethodImpl(Alone)] static int Unused(Cell c, int x) { int y = 0; for (int i = 0; i < x; i++) y += i; return c.Value; }
    [MethodImpl(Alone)] static int Calls(int x) => Twice(x) + 1;
    [MethodImpl(Alone)] static int Dispatches(Shape s) => s.Sides();
    [MethodImpl(Alone)] static int Allocates(int x) { var c = new Cell { Value = x }; return c.Value + c.Other; }
    [MethodImpl(Alone)] static int Struct(int x) { Pair p = default; if (x > 0) p.A = x; else p.B = 2; return p.A - p.B; }
    [MethodImpl(Alone)] static int Decides(int c) => IsDigit(c) ? c - '0' : state;
    [MethodImpl(Alone)] static int Sum(int[] a) { int sum = 0; for (int i = 0; i < a.Length; i++) sum += a[i]; return sum; }
    [MethodImpl(Alone)] static int Invariant(int n, int k) { int h = 1; for (int i = 0; i < n; i++) h = h * 31 + k * k; return h; }
    [MethodImpl(Alone)] static void Clear(int[] a, int n) { for (int i = 0; i < n; i += 2) a[i] = 0; }
    [MethodImpl(Alone)] static void Overwrites() { state ^= state << 13; state ^= state >> 17; }
    [MethodImpl(Alone)] static int Divides(int x) => x / 7 + (int)((uint)x % 10);
    [MethodImpl(Alone)] static int Picks(int a, int b) { if (a < b) a = b + 1; return a * 3; }
    [MethodImpl(Alone)] static int Thrice(int h) { for (int i = 0; i < 3; i++) h = h * h + i; return h; }
    [MethodImpl(Alone)] static bool IsEven(int x) => x % 2 == 0;
    [MethodImpl(Alone)] static int Halves(int x) { if (x > 9) do x >>= 1; while (x > 3); return x; }
    [MethodImpl(Alone)] static bool Casts(object o) => o is Shape;

    [MethodImpl(Alone)]
    static int Switches(int x)
    {
        switch (x)
        {
            case 0: return state;
            case 1: return ticks;
            case 2: return 7;
            case 3: return 9;
            default: return -1;
        }
    }

    // Each call ticks 25 times.
    [MethodImpl(Alone)]
    static void Counted(int[] a)
    {
        for (int i = 0; i < 100; i++)
        {
            a[i] = i;
            Sometimes(i);
        }
    }

    // Entered by OSR in the middle of its nest.
    [MethodImpl(Alone)]
    static int Nest(int[][] rows)
    {
        int hash = 0;
        foreach (int[] row in rows)
            for (int i = 0; i < row.Length; i++)
                hash = hash * 31 + row[i];
        return hash;
    }

    static int Main()
    {
        int[] a = new int[100];
        long total = Nest(new[] { new int[20000], a });
        for (int i = 0; i < 200; i++)
        {
            Counted(a);
            Clear(a, 100);
            Overwrites();
            total += Repeats(new Cell(), i) + Unused(new Cell(), i) + Calls(i) + Allocates(i) + Struct(i) + Decides(i);
            total += Dispatches(i % 10 == 0 ? new Triangle() : new Square()) + Switches(i % 10 == 0 ? i % 4 : 2);
            total += Sum(a) + Invariant(100, i) + Divides(i) + Picks(i, 100) + (Casts(a) ? 1 : 0) + Gcd(i, 36);
            total += Thrice(i) + Halves(i) + (IsEven(100 - i) ? 1 : 0);
        }
        Console.WriteLine(total);
        Console.WriteLine("ticks for each call: " + ticks / 200);
        return 100;
    }
}
