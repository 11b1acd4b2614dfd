// What a program can have the collector do. It has two generations, which are numbered 0 and 2.

using System.Threading;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    [Diagnostics.StackTraceHidden]
    public static void RunFinalizers() => GC.RunFinalizers();
}

[Replaces(typeof(GC))]
internal static unsafe class GCOverlay
{
    internal const int Oldest = 2;
    private const int IfWorthwhile = 4;
    private const long LeastPressure = 4 << 20;

    /// The memory outside the heap that objects hold, and what the last full collection left of it.
    private static long s_pressure, s_survivingPressure;

    /// .NET's relies on not being inlined.
    public static void KeepAlive(object obj) => Intrinsic.KeepAlive(obj);

    public static void GCInterface_AllocateNewArray(
        nint type, int length, GC.GC_ALLOC_FLAGS flags, ObjectHandleOnStack array) =>
        array.Value = NativeHeap.NewArray(Mirror.HandleAt(type), length);

    public static void GCInterface_Collect(int generation, int mode, byte isLowOnMemory)
    {
        if ((mode & IfWorthwhile) != 0 && GCFigures.YoungBytes < NativeCollector.Nursery() / 2) return;
        NativeHeap.Collect(generation < 0 ? Oldest : generation);
    }

    public static int GetMaxGeneration() => Oldest;
    public static int GetGenerationInternal(object obj) => NativeHeap.GenerationOf(obj);

    /// No collection is of a special kind, such as one in the background.
    public static int _CollectionCount(int generation, int onlySpecial) =>
        generation > Oldest || onlySpecial != 0 ? 0 : NativeHeap.CollectionCount(generation);

    public static void SuppressFinalizeInternal(object obj) => NativeHeap.SuppressFinalize(obj);
    public static void GCInterface_ReRegisterForFinalize(ObjectHandleOnStack obj) =>
        NativeHeap.ReRegisterForFinalize(obj.Value);
    public static void GCInterface_WaitForPendingFinalizers() => NativeHeap.WaitForFinalizers();

    public static void* GCInterface_GetNextFinalizableObject(ObjectHandleOnStack target) =>
        (target.Value = NativeHeap.NextToFinalize()) is { } instance ? NativeHeap.FinalizerOf(instance) : null;

    /// Collects when the pressure has grown by as much as there is of it and of the heap.
    public static void GCInterface_AddMemoryPressure(ulong bytes)
    {
        s_pressure = long.CreateSaturating((ulong)s_pressure + bytes);
        long growth = s_pressure - s_survivingPressure;
        if (growth < Math.Max(LeastPressure, Math.Max(s_survivingPressure, NativeHeap.BytesInUse()))) return;
        s_survivingPressure = s_pressure;
        GC.Collect();
    }

    public static void GCInterface_RemoveMemoryPressure(ulong bytes)
    {
        s_pressure = Math.Max(0, s_pressure - (long)bytes);
        s_survivingPressure = Math.Min(s_survivingPressure, s_pressure);
    }
}

/// The collector cannot tell that a full collection is near, so both notices follow it.
[Replaces(typeof(GC))]
internal static class FullCollectionNotices
{
    private sealed class Subscription
    {
        public readonly EventGate Approach = Notice(), Completion = Notice();

        private static EventGate Notice() => new("waits for a full collection", resetsItself: true);

        /// Says whether it is still wanted.
        public bool Notify()
        {
            Approach.Set();
            Completion.Set();
            return this == s_current;
        }
    }

    private static Subscription s_current;

    public static bool _RegisterForFullGCNotification(int oldPercentage, int largePercentage)
    {
        if (s_current == null) Gen2GcCallback.Register((s_current = new()).Notify);
        return true;
    }

    public static bool _CancelFullGCNotification()
    {
        Interlocked.Exchange(ref s_current, null)?.Notify();
        return true;
    }

    public static int GCInterface_WaitForFullGCApproach(int milliseconds) =>
        (int)Wait(s_current?.Approach, milliseconds);
    public static int GCInterface_WaitForFullGCComplete(int milliseconds) =>
        (int)Wait(s_current?.Completion, milliseconds);

    [MethodImpl(Indivisible)]
    private static GCNotificationStatus Wait(EventGate notice, int milliseconds) =>
        notice == null ? GCNotificationStatus.NotApplicable
        : !notice.Wait(milliseconds) ? GCNotificationStatus.Timeout
        : s_current == null ? GCNotificationStatus.Canceled
        : GCNotificationStatus.Succeeded;
}
