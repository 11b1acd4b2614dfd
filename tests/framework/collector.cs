// Finalizers, handles, and what `GC` can be asked.

using System;
using System.Collections.Generic;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;
using System.Runtime.InteropServices;
using System.Threading;

static class Program
{
    static readonly List<string> s_finalized = new();
    static object s_kept;

    class Ordinary
    {
        ~Ordinary() => s_finalized.Add("ordinary " + Thread.CurrentThread.IsBackground);
    }

    class Critical : CriticalFinalizerObject
    {
        ~Critical() => s_finalized.Add("critical");
    }

    class Phoenix
    {
        ~Phoenix() => s_kept = this;
    }

    static void Show(string label, object value) => Console.WriteLine(label + ": " + value);

    static void Fails(string label, Action action)
    {
        try
        {
            action();
            Show(label, "no exception");
        }
        catch (Exception e)
        {
            Show(label, e.GetType().Name + ": " + e.Message);
        }
    }

    /// What it makes is then on no stack.
    static void Elsewhere(Action action)
    {
        var thread = new Thread(() => action());
        thread.Start();
        thread.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    static void Finalizers()
    {
        Elsewhere(() =>
        {
            object[] objects = [new Critical(), new Ordinary(), new Critical(), new Ordinary()];
            GC.SuppressFinalize(objects[3]);
            GC.KeepAlive(objects);
        });
        Show("finalized", string.Join(", ", s_finalized));

        WeakReference early = null, late = null;
        Elsewhere(() =>
        {
            var phoenix = new Phoenix();
            (early, late) = (new(phoenix), new(phoenix, trackResurrection: true));
        });
        Show("revived", (early.IsAlive, late.IsAlive));
        Elsewhere(() => GC.ReRegisterForFinalize(Interlocked.Exchange(ref s_kept, null)));
        Show("again", s_kept != null);
        Elsewhere(() => s_kept = null);
        Show("gone", late.IsAlive);
    }

    static void Handles()
    {
        GCHandle strong = default, weak = default, pinned = default;
        DependentHandle held = default, dropped = default;
        var table = new ConditionalWeakTable<object, object>();
        Elsewhere(() =>
        {
            strong = GCHandle.Alloc(new string('s', 3));
            weak = GCHandle.Alloc(new object(), GCHandleType.Weak);
            pinned = GCHandle.Alloc(new byte[] { 42 }, GCHandleType.Pinned);
            held = new(strong.Target, new string('d', 2));
            dropped = new(new object(), new object());
            table.Add(strong.Target, new string('t', 2));
            for (int i = 0; i < 1000; i++) table.Add(new object(), table);
        });
        Show("handles", (GCHandle.FromIntPtr((nint)strong).Target, weak.Target == null, Marshal.ReadByte(pinned.AddrOfPinnedObject())));
        Show("dependent", (held.TargetAndDependent, dropped.Target == null, dropped.Dependent == null));
        Show("table", string.Join(" ", table));
        Elsewhere(() => (held.Dependent, strong.Target) = (new string('e', 2), strong.Target));
        Show("changed", held.Dependent);
        held.Target = null;
        Show("cleared", held.Dependent == null);
        strong.Free();
        Fails("freed", () => _ = strong.Target);
    }

    static void Figures()
    {
        int collections = GC.CollectionCount(2);
        s_kept = GC.AllocateArray<long>(1 << 17, pinned: true);
        GC.Collect();
        GCMemoryInfo info = GC.GetGCMemoryInfo();
        Show("info", (GC.CollectionCount(2) - collections, info.Generation, info.Index == GC.CollectionCount(0),
            info.HeapSizeBytes > 1 << 20, info.TotalAvailableMemoryBytes > info.HeapSizeBytes, info.MemoryLoadBytes > 0));
        Show("totals", (GC.GetTotalMemory(true) > 1 << 20, GC.GetTotalPauseDuration() > TimeSpan.Zero, GC.GetGeneration(s_kept)));

        long own = GC.GetAllocatedBytesForCurrentThread(), all = GC.GetTotalAllocatedBytes(precise: true);
        Elsewhere(() => s_kept = GC.AllocateUninitializedArray<byte>(1 << 20));
        Show("allocated", (GC.GetAllocatedBytesForCurrentThread() - own < 1 << 20, GC.GetTotalAllocatedBytes(true) - all > 1 << 20));
        Show("settings", (GCSettings.IsServerGC, GC.GetConfigurationVariables()["ServerGC"], GC.MaxGeneration));
    }

    static void Regions()
    {
        Fails("no region", GC.EndNoGCRegion);
        GCSettings.LatencyMode = GCLatencyMode.Batch;
        bool hasStarted = GC.TryStartNoGCRegion(8 << 20);
        int collections = GC.CollectionCount(0);
        for (int i = 0; i < 5000; i++) s_kept = new byte[1000];
        Show("region", (hasStarted, GCSettings.LatencyMode, GC.CollectionCount(0) - collections));
        GC.EndNoGCRegion();
        GC.TryStartNoGCRegion(1 << 20);
        GC.Collect();
        Fails("broken region", GC.EndNoGCRegion);
        Show("latency", GCSettings.LatencyMode);
    }

    static void Main()
    {
        Finalizers();
        Handles();
        Figures();
        Regions();
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Show("exit", Environment.ExitCode);
        new Thread(() => Environment.Exit(100)).Start();
        Thread.Sleep(Timeout.Infinite);
    }
}
