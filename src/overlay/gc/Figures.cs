// What the collector tells of the heap and of its work.

namespace System.Runtime;

internal static class NativeCollector
{
    /// What a collection did, as `heap::Report` has it. Sizes are in bytes.
    public struct Report
    {
        public long Number, YoungBefore, OldBefore, OldAfter, Committed, FinalizersDue, Nanoseconds;
    }

    /// All zeros if there has been no such collection.
    [MethodImpl(InternalCall)] public static extern void GetLastReport(bool isFull, out Report report);
    [MethodImpl(InternalCall)] public static extern long NanosecondsCollecting();
    [MethodImpl(InternalCall)] public static extern long NanosecondsSinceStart();
    [MethodImpl(InternalCall)] public static extern long OldBytes();
    /// The bytes that may be allocated from one collection to the next, which works it out anew.
    [MethodImpl(InternalCall)] public static extern long Nursery();
    [MethodImpl(InternalCall)] public static extern void SetNursery(long bytes);
    /// The bytes that the heap may take.
    [MethodImpl(InternalCall)] public static extern long Limit();
    [MethodImpl(InternalCall)] public static extern void SetLimit(long bytes);
    [MethodImpl(InternalCall)] public static extern long MachineMemory();
    /// Zero if the kernel does not tell.
    [MethodImpl(InternalCall)] public static extern long MachineMemoryAvailable();
}

[Replaces(typeof(GC))]
internal static class GCFigures
{
    private const int HighLoadPercent = 90;

    internal static long YoungBytes => NativeHeap.BytesInUse() - NativeCollector.OldBytes();
    /// Whether the heap may take much less than the machine has.
    internal static bool IsLimited => NativeCollector.Limit() < NativeCollector.MachineMemory() / 100 * 99;

    public static long GCInterface_GetTotalMemory() => NativeHeap.BytesInUse();
    public static long GCInterface_GetTotalAllocatedBytesPrecise() => NativeHeap.BytesAllocated();
    public static long GetTotalAllocatedBytesApproximate() => NativeHeap.BytesAllocated();
    public static long GetAllocatedBytesForCurrentThread() => NativeHeap.BytesAllocatedByThread();
    public static long _GetTotalPauseDuration() =>
        NativeCollector.NanosecondsCollecting() / TimeSpan.NanosecondsPerTick;
    public static long GCInterface_GetGenerationBudget(int generation) =>
        generation == 0 ? NativeCollector.Nursery() : 0;
    public static int GetLastGCPercentTimeInGC() => HundredthsOfPercentPaused / 100;
    /// The heap is one segment.
    public static ulong GetSegmentSize() => (ulong)NativeCollector.Limit();

    public static ulong GetGenerationSize(int generation) =>
        (ulong)(generation == 0 ? YoungBytes : generation == GCOverlay.Oldest ? NativeCollector.OldBytes() : 0);

    private static int HundredthsOfPercentPaused =>
        (int)(10_000.0 * NativeCollector.NanosecondsCollecting() / NativeCollector.NanosecondsSinceStart());

    public static void GetMemoryInfo(GCMemoryInfoData data, int kind)
    {
        long limit = NativeCollector.Limit();
        data._totalAvailableMemoryBytes = IsLimited ? limit : NativeCollector.MachineMemory();
        data._highMemoryLoadThresholdBytes = data._totalAvailableMemoryBytes / 100 * HighLoadPercent;

        NativeCollector.GetLastReport(false, out var young);
        NativeCollector.GetLastReport(true, out var full);
        bool isFull = (GCKind)kind == GCKind.Any ? full.Number > young.Number : (GCKind)kind == GCKind.FullBlocking;
        var last = isFull ? full : young;
        if (last.Number == 0 || (GCKind)kind == GCKind.Background) return;

        long available = IsLimited ? 0 : NativeCollector.MachineMemoryAvailable();
        data._memoryLoadBytes = available == 0 ? last.Committed : data._totalAvailableMemoryBytes - available;
        (data._index, data._generation) = (last.Number, isFull ? GCOverlay.Oldest : 0);
        data._heapSizeBytes = data._totalCommittedBytes = Math.Max(last.Committed, last.OldAfter);
        data._fragmentedBytes = data._heapSizeBytes - last.OldAfter;
        data._promotedBytes = isFull ? last.OldAfter : last.OldAfter - last.OldBefore;
        data._finalizationPendingCount = last.FinalizersDue;
        data._pauseDuration0 = new(last.Nanoseconds / TimeSpan.NanosecondsPerTick);
        data._pauseTimePercentage = HundredthsOfPercentPaused;
        data._generationInfo0 = Generation(last.YoungBefore, 0, 0);
        data._generationInfo2 = Generation(last.OldBefore, data._heapSizeBytes, data._fragmentedBytes);
    }

    /// Its fields have no names that C# can write.
    private static GCGenerationInfo Generation(long before, long after, long fragmentedAfter)
    {
        (long, long, long, long) fields = (before, 0, after, fragmentedAfter);
        return As<(long, long, long, long), GCGenerationInfo>(ref fields);
    }
}
