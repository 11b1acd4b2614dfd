// Run with a hard limit of 32 MiB: garbage never reaches it, and what is kept does.
using System;
using System.Runtime.CompilerServices;

class Finalizable { public byte[] Contents = new byte[1000]; ~Finalizable() { } }

static class Prog
{
    static object kept;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Keep(int size)
    {
        while (true) kept = new object[] { kept, new byte[size] };
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fill(int size)
    {
        try
        {
            Keep(size);
        }
        catch (OutOfMemoryException)
        {
            kept = null;
            Console.WriteLine("out of memory with arrays of " + size);
        }
    }

    static void Main()
    {
        for (int i = 0; i < 200000; i++) kept = new byte[i % 1000 == 0 ? 500000 : 200];
        for (int i = 0; i < 50000; i++) new Finalizable();
        Console.WriteLine("garbage is collected");
        Fill(100);
        Fill(100000);
        kept = new byte[1000000];
        Console.WriteLine("and the heap recovers");
    }
}
