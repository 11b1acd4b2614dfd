// The collector's settings, and the regions in which it does not run.

namespace System.Runtime;

/// The modes are hints, which this collector has no use for.
[Replaces(typeof(GCSettings))]
internal static class GCSettingsOverlay
{
    private static GCLatencyMode? s_latency;
    /// The number of the full collection that is to compact large objects.
    private static int s_compaction;

    public static bool get_IsServerGC() => false;

    public static GCLatencyMode GetGCLatencyMode() =>
        NoGCRegion.IsIntact ? GCLatencyMode.NoGCRegion : s_latency ?? GCLatencyMode.Interactive;

    public static GCSettings.SetLatencyModeStatus SetGCLatencyMode(GCLatencyMode mode)
    {
        if (NoGCRegion.IsIntact) return GCSettings.SetLatencyModeStatus.NoGCInProgress;
        s_latency = mode;
        return GCSettings.SetLatencyModeStatus.Succeeded;
    }

    public static GCLargeObjectHeapCompactionMode GetLOHCompactionMode() =>
        s_compaction > FullCollections ? GCLargeObjectHeapCompactionMode.CompactOnce
        : GCLargeObjectHeapCompactionMode.Default;

    public static void SetLOHCompactionMode(GCLargeObjectHeapCompactionMode mode) =>
        s_compaction = mode == GCLargeObjectHeapCompactionMode.CompactOnce ? FullCollections + 1 : 0;

    private static int FullCollections => NativeHeap.CollectionCount(GCOverlay.Oldest);
}

/// A region is a nursery that is large enough. Any collection ends it.
[Replaces(typeof(GC))]
internal static class NoGCRegion
{
    private static bool s_isOpen;
    private static int s_collectionsAtStart;
    private static long s_usualNursery;

    internal static bool IsIntact => s_isOpen && NativeHeap.CollectionCount(0) == s_collectionsAtStart;

    [MethodImpl(Indivisible)]
    public static int GCInterface_StartNoGCRegion(
        long size, int isLargeSizeKnown, long largeSize, int forbidsFullCollection)
    {
        if (IsIntact) return (int)GC.StartNoGCRegionStatus.AlreadyInProgress;
        if (size > NativeCollector.Limit()) return (int)GC.StartNoGCRegionStatus.AmountTooLarge;
        NativeHeap.Collect(forbidsFullCollection != 0 ? 0 : GCOverlay.Oldest);
        if (size > NativeCollector.Limit() - NativeHeap.BytesInUse())
            return (int)GC.StartNoGCRegionStatus.NotEnoughMemory;
        (s_isOpen, s_collectionsAtStart) = (true, NativeHeap.CollectionCount(0));
        // As on .NET, small and large objects may each take the size. The usual nursery covers the cells in between.
        s_usualNursery = NativeCollector.Nursery();
        NativeCollector.SetNursery(s_usualNursery + 2 * size);
        return (int)GC.StartNoGCRegionStatus.Succeeded;
    }

    [MethodImpl(Indivisible)]
    public static int GCInterface_EndNoGCRegion()
    {
        if (!IsIntact) return (int)GC.EndNoGCRegionStatus.NotInProgress;
        NativeCollector.SetNursery(s_usualNursery);
        s_isOpen = false;
        return (int)GC.EndNoGCRegionStatus.Succeeded;
    }
}

[Replaces(typeof(GC))]
internal static unsafe class GCConfiguration
{
    private const ulong Unset = ulong.MaxValue;

    /// There is one heap, so the limits of .NET's three add up.
    public static int GCInterface_RefreshMemoryLimit(GC.GCHeapHardLimitInfo given)
    {
        static long Sum(params ReadOnlySpan<ulong> settings)
        {
            long sum = 0;
            foreach (ulong setting in settings) sum += setting == Unset ? 0 : (long)setting;
            return sum;
        }

        long percent = Sum(given.HeapHardLimitPercent, given.HeapHardLimitSOHPercent,
            given.HeapHardLimitLOHPercent, given.HeapHardLimitPOHPercent);
        long bytes = Sum(given.HeapHardLimit, given.HeapHardLimitSOH, given.HeapHardLimitLOH, given.HeapHardLimitPOH);
        if (percent >= 100) return (int)GC.RefreshMemoryStatus.HardLimitInvalid;
        if (bytes == 0) bytes = NativeCollector.MachineMemory() / 100 * percent;
        if (bytes == 0) return (int)GC.RefreshMemoryStatus.Succeeded;
        if (bytes < NativeHeap.BytesInUse()) return (int)GC.RefreshMemoryStatus.HardLimitTooLow;
        NativeCollector.SetLimit(bytes);
        return (int)GC.RefreshMemoryStatus.Succeeded;
    }

    public static void GCInterface_EnumerateConfigurationValues(
        void* context, delegate* unmanaged<void*, void*, void*, GC.GCConfigurationType, long, void> add)
    {
        var settings = AsRef<GC.GCConfigurationContext>((nint)context).Configurations;
        settings["ServerGC"] = settings["ConcurrentGC"] = settings["RetainVM"] = false;
        settings["HeapCount"] = 1L;
        settings["GCHeapHardLimit"] = GCFigures.IsLimited ? NativeCollector.Limit() : 0;
    }
}
