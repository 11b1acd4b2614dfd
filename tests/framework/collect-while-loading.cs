// A call has its constant arguments ready while its callee's first translation loads an assembly, whose handler collects.
using System;
using System.Runtime.CompilerServices;

static class Prog
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Show(int whole, double fraction) => new System.Numerics.BigInteger(whole) + " " + fraction;

    static int Main()
    {
        int loads = 0;
        AppDomain.CurrentDomain.AssemblyLoad += (_, _) => { loads++; GC.Collect(); };
        Console.WriteLine(Show(42, 0.5));
        Console.WriteLine(loads > 0);
        return 100;
    }
}
