// An object that optimized code has dropped dies at the next GC.Collect, though a register held it across a call.
using System;
using System.Runtime.CompilerServices;

class Holder
{
    public object Held;
    public WeakReference Watch;

    public Holder()
    {
        Held = new Mortal();
        Watch = new WeakReference(Held);
    }

    [MethodImpl(MethodImplOptions.NoInlining)] public void Drop() => Held = null;
}

class Mortal
{
    public static int Finalized;

    [MethodImpl(MethodImplOptions.NoInlining)] public Mortal() { }
    ~Mortal() => Finalized++;
}

static class Program
{
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    static int Main()
    {
        var holder = new Holder();
        holder.Drop();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"{holder.Watch.IsAlive} {Mortal.Finalized}");
        return 100;
    }
}
