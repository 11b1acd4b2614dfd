// Methods whose block weights and loops `tests/optimizer.rs` looks at.
using System;
using System.Runtime.CompilerServices;

static class Cases
{
    const MethodImplOptions Alone = MethodImplOptions.NoInlining;
    static int ticks;

    static void Sometimes(int i) { if (i % 4 == 0) Tick(); }
    [MethodImpl(Alone)] static void Tick() => ticks++;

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
        Console.WriteLine(Nest(new[] { new int[20000], a }));
        for (int i = 0; i < 200; i++) Counted(a);
        Console.WriteLine("ticks for each call: " + ticks / 200);
        return 100;
    }
}
