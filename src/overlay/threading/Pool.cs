// .NET's own thread pool, without the parts that act on real time or on chance.

using System.Threading;

namespace System.Runtime;

[Replaces(typeof(PortableThreadPool))]
internal static class PoolOverlay
{
    private const short LeastThreads = 8;
    private const uint AdjustmentMilliseconds = 30;

    private static int s_lastAdjusted;

    /// The pool would run one item for each processor, but programs count on a few items waiting for each other.
    /// An idle worker stays for ever: while a time-out is pending, all work has to be counted.
    public static void cctor()
    {
        PortableThreadPool.ForcedMinWorkerThreads = Setting("MinThreads", "ThreadPool_ForceMinWorkerThreads");
        PortableThreadPool.ForcedMaxWorkerThreads = Setting("MaxThreads", "ThreadPool_ForceMaxWorkerThreads");
        PortableThreadPool.ThreadPoolThreadTimeoutMs = Timeout.Infinite;
        var pool = PortableThreadPool.ThreadPoolInstance = new();
        if (PortableThreadPool.HasForcedMinThreads) return;
        pool._minThreads = Math.Min(Math.Max(pool._minThreads, LeastThreads), pool._maxThreads);
        pool._separated.counts.NumThreadsGoal = pool._minThreads;
    }

    private static short Setting(string property, string variable) =>
        AppContextConfigHelper.GetInt16ComPlusOrDotNetConfig(
            "System.Threading.ThreadPool." + property, variable, 0, false);

    public static bool ShouldAdjustMaxWorkersActive(PortableThreadPool self, int now) =>
        (uint)(now - s_lastAdjusted) >= AdjustmentMilliseconds;

    /// Hill climbing measures throughput, which more threads never raise here. But the workers that it stops give up
    /// their own queues, and without that, items which queue their successors would keep timers and all else waiting.
    public static void AdjustMaxWorkersActive(PortableThreadPool self)
    {
        s_lastAdjusted = Helpers.VirtualTickCount();
        var shared = ThreadPool.s_workQueue;
        if (shared.highPriorityWorkItems.IsEmpty && shared.workItems.IsEmpty) return;
        ThreadPoolWorkQueueThreadLocals.threadLocals?.TransferLocalWork();
    }
}

[Replaces(typeof(PortableThreadPool.GateThread))]
internal static class GateThreadOverlay
{
    private const uint StarvationMilliseconds = 500;

    /// Its time-out is always pending while the pool works. If real time rang it, no such run would repeat.
    public static void CreateGateThread()
    {
        static void Run()
        {
            NativeThread.BecomeHousekeeper();
            PortableThreadPool.GateThread.GateThreadStart();
        }

        new Thread(Run) { IsThreadPoolThread = true, IsBackground = true, Name = ".NET TP Gate" }.UnsafeStart();
    }

    /// .NET's depends on how busy the processor is.
    public static bool SufficientDelaySinceLastDequeue(PortableThreadPool pool) =>
        (uint)(Helpers.VirtualTickCount() - pool._separated.lastDequeueTime) > StarvationMilliseconds;
}

[Replaces(typeof(ThreadPoolWorkQueue))]
internal static class WorkQueueOverlay
{
    /// A worker draws lots for the queue that it steals from. They must be the same in every run.
    [MethodImpl(NoInlining)]
    public static ThreadPoolWorkQueueThreadLocals CreateThreadLocals(ThreadPoolWorkQueue self)
    {
        var locals = new ThreadPoolWorkQueueThreadLocals(self);
        var lots = locals.random;
        lots._s0 = lots._s1 = lots._s2 = lots._s3 = Seeds.Fixed * (ulong)NativeThread.CurrentId();
        return ThreadPoolWorkQueueThreadLocals.threadLocals = locals;
    }
}

[Replaces(typeof(LowLevelLifoSemaphore))]
internal static class WorkerSemaphoreOverlay
{
    /// Where idle workers wait.
    public static int WaitHandle_WaitOnePrioritized(nint handle, int milliseconds)
    {
        var semaphore = (CountGate)Waits.GateOf(handle);
        semaphore.Purpose = Waits.Idle;
        using (Sleeper.Current.DeferInterrupts()) return semaphore.Wait(milliseconds) ? 0 : WaitHandle.WaitTimeout;
    }
}
