// Finalizers, resurrection, weak references, handles and the counters of the GC class.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Mortal
{
    public static int Finalized;
    public static Mortal Revived;
    public bool Revives;
    public int[] Contents = { 42 };

    ~Mortal()
    {
        Finalized += Contents[0] / 42;
        if (Revives) Revived = this;
        Revives = false;
    }
}

static class Prog
{
    static WeakReference weak, tracking;
    static GCHandle handle;
    static object key;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Step(string label, Action action)
    {
        Mortal.Finalized = 0;
        action();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine(label + ": " + Mortal.Finalized);
    }

    static void Main()
    {
        Step("dropped", () => { for (int i = 0; i < 1000; i++) new Mortal(); });
        Step("suppressed", () => GC.SuppressFinalize(new Mortal()));
        Step("registered again", () => { var m = new Mortal(); GC.SuppressFinalize(m); GC.ReRegisterForFinalize(m); });
        Step("revived", () => { var m = new Mortal { Revives = true }; (weak, tracking) = (new(m), new(m, true)); });
        Console.WriteLine(weak.IsAlive + " " + tracking.IsAlive);
        Step("finalized only once", () => Mortal.Revived = null);
        Console.WriteLine(tracking.IsAlive);

        Step("held by a handle", () => handle = GCHandle.Alloc(new Mortal()));
        Step("handle freed", () => handle.Free());
        var table = new ConditionalWeakTable<object, object[]>();
        Step("held by a key", () => table.Add(key = new object(), new[] { key, new Mortal() }));
        Step("key dropped", () => key = null);
        GC.KeepAlive(table);

        var kept = new byte[] { 1, 2, 3 };
        var (stays, hash, before) = (new WeakReference<byte[]>(kept), kept.GetHashCode(), GC.CollectionCount(2));
        var pinned = GCHandle.Alloc(kept, GCHandleType.Pinned);
        GC.Collect();
        GC.Collect();
        unsafe { Console.WriteLine(((byte*)pinned.AddrOfPinnedObject())[2]); }
        Console.WriteLine((stays.TryGetTarget(out var target) && target == kept) + " " + (hash == kept.GetHashCode()));
        Console.WriteLine(GC.GetGeneration(kept) > 0 && GC.CollectionCount(2) >= before + 2);
        long allocated = GC.GetAllocatedBytesForCurrentThread();
        key = new byte[100000];
        Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - allocated >= 100000);
    }
}
