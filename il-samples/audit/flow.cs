// Each class tries to break what one pass on the flow graph assumes, and is named after that pass.
using System;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

class Cell { public int Value; }

static class DeadCode
{
    // No result is used, yet each of these fails for some argument.
    [MethodImpl(NoInlining)]
    public static int Try(Cell cell, int[] a, int n)
    {
        int unused = 0;
        for (int i = 0; i < 3; i++) unused += cell.Value + a[n & 3] + int.MinValue / (n - 2) + checked(n * n);
        return n;
    }
}

static class TidyFlow
{
    // The arms are empty, and differ only in what they pass on.
    [MethodImpl(NoInlining)]
    public static int Try(int a, int b)
    {
        for (int i = 0; i < 5; i++)
            if (a < b) (a, b) = (b, a);
            else if (a == b) { }
            else (a, b) = (b + i, a);
        return a * 100 + b;
    }
}

static class ThreadJumps
{
    static bool IsBelow(double x) { if (x < 0) return true; return false; }

    // A NaN is neither, and the block between the tests has an effect.
    [MethodImpl(NoInlining)]
    public static int Try(double x, Cell cell)
    {
        bool isBelow = IsBelow(x);
        cell.Value++;
        if (isBelow) return cell.Value;
        return x >= 0 ? 2 : 3;
    }
}

static class PeelSwitches
{
    // The usual case is also jumped to from another one, and the index may be negative.
    [MethodImpl(NoInlining)]
    public static int Try(int x)
    {
        int sum = 0;
        switch (x) { case 0: sum = 5; goto case 2; case 1: return 7; case 2: return sum + 1; case 3: return 9; }
        return -1;
    }
}

static class InvertLoops
{
    // The test has an effect, and may fail before the first trip.
    [MethodImpl(NoInlining)]
    public static int Try(int[] a, Cell cell)
    {
        int i = 0;
        while (true) { if (cell.Value++ >= a[i]) break; i++; }
        return i * 100 + cell.Value;
    }
}

static class Preheaders
{
    // The first cycle has two entries. Two branches enter the second, with different values.
    [MethodImpl(NoInlining)]
    public static int Try(int x, int k)
    {
        if (x > 2) goto middle;
        top: x += k * k;
        middle: x ^= 5;
        if (x < 50) goto top;
        if ((x & 1) == 0) x += 1000;
        do x -= k * 3; while (x > 7);
        return x;
    }
}

static class FlattenLoops
{
    // The counter wraps on its third trip, and the second loop may be left early.
    [MethodImpl(NoInlining)]
    public static int Try(int x)
    {
        for (int i = int.MaxValue - 2; i > 0; i++) x = x * 3 + i;
        for (int i = 0; i < 4; i++) { if ((x >> i & 3) == 0) break; x += i; }
        return x;
    }
}

static class TailRecursion
{
    // The arguments change places.
    public static int Try(int n, object a, object b) => n == 0 ? (a == null ? 1 : 2) : Try(n - 1, b, a);

    // The callee reads its caller's frame.
    public static int Outer(int n, ref int outer)
    {
        int own = n;
        return n == 0 ? outer : Outer(n - 1, ref own);
    }
}

static class Program
{
    static long hash;

    static void Note(Func<int> run)
    {
        try { hash = hash * 31 + run(); }
        catch (Exception e) { hash = hash * 37 + e.GetType().Name.Length; }
    }

    static int Main()
    {
        double[] doubles = { -1, 0, double.NaN };
        for (int round = 0; round < 300; round++)
        {
            int n = round % 7;
            Note(() => DeadCode.Try(n == 6 ? null : new Cell(), new int[3], n == 5 ? 1 << 20 : n));
            Note(() => TidyFlow.Try(n, 3));
            Note(() => ThreadJumps.Try(doubles[n % 3], new Cell()));
            Note(() => PeelSwitches.Try(round % 10 == 0 ? n - 2 : 2));
            Note(() => InvertLoops.Try(n == 0 ? null : new[] { n, 4, n }, new Cell()));
            Note(() => Preheaders.Try(n, n + 3));
            Note(() => FlattenLoops.Try(round));
            Note(() => TailRecursion.Try(round, null, doubles) + TailRecursion.Outer(n, ref n));
            if (round % 100 == 99) Console.WriteLine(hash);
        }
        return 100;
    }
}
