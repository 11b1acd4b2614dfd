// The collector, as programs see it. It has two generations, which are numbered 0 and 2.

namespace System
{
    public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

    public static class GC
    {
        public static int MaxGeneration => 2;

        public static void Collect() => Collect(MaxGeneration);
        public static void Collect(int generation) => NativeHeap.Collect(Errors.NotNegative(generation));
        public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);
        public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);
        public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) => Collect(generation);

        public static int CollectionCount(int generation) => NativeHeap.CollectionCount(Errors.NotNegative(generation));
        public static int GetGeneration(object obj) => NativeHeap.GenerationOf(Errors.NotNull(obj));
        public static int GetGeneration(WeakReference wo) => GetGeneration(wo.Target);
        public static void KeepAlive(object obj) => Intrinsic.KeepAlive(obj);
        public static void SuppressFinalize(object obj) => NativeHeap.SuppressFinalize(Errors.NotNull(obj));
        public static void ReRegisterForFinalize(object obj) => NativeHeap.ReRegisterForFinalize(Errors.NotNull(obj));
        public static void WaitForPendingFinalizers() => NativeHeap.WaitForFinalizers();
        public static long GetTotalAllocatedBytes(bool precise = false) => NativeHeap.BytesAllocated();
        public static long GetAllocatedBytesForCurrentThread() => NativeHeap.BytesAllocatedByThread();
        public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];
        public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];

        // Collections follow the managed heap alone.
        public static void AddMemoryPressure(long bytesAllocated) => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
        public static void RemoveMemoryPressure(long bytesAllocated) => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);

        public static long GetTotalMemory(bool forceFullCollection)
        {
            if (forceFullCollection)
            {
                Collect();
                WaitForPendingFinalizers();
                Collect();
            }
            return NativeHeap.BytesInUse();
        }
    }
}

namespace System.Runtime
{
    public enum GCLatencyMode { Batch, Interactive, LowLatency, SustainedLowLatency, NoGCRegion }
    public enum GCLargeObjectHeapCompactionMode { Default = 1, CompactOnce }

    /// The modes are hints, which this collector has no use for.
    public static class GCSettings
    {
        public static bool IsServerGC => false;
        public static GCLatencyMode LatencyMode { get; set; } = GCLatencyMode.Interactive;
        public static GCLargeObjectHeapCompactionMode LargeObjectHeapCompactionMode { get; set; } = GCLargeObjectHeapCompactionMode.Default;
    }
}

namespace System.Runtime.ConstrainedExecution
{
    public abstract class CriticalFinalizerObject
    {
        ~CriticalFinalizerObject() { }
    }
}
