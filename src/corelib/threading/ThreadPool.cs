// Background threads for queued work.

namespace System.Threading;

public delegate void WaitCallback(object state);

public static class ThreadPool
{
    /// So many items run at once without further ado.
    private const int Unthrottled = 8;
    /// Beyond that, one more starts when none has ended in so many rounds of turns for each that is running.
    private const int RoundsOfPatience = 8;

    private static readonly Queue<Action> s_work = new();
    private static readonly CountGate s_wakeUps = new(0, int.MaxValue);
    private static int s_idle, s_busy;
    private static long s_taken;
    /// Whether a worker has been woken or started, and has yet to look at the queue.
    private static bool s_isWorkerComing;

    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);
    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) => QueueUserWorkItem(callBack, state);

    public static bool QueueUserWorkItem(WaitCallback callBack, object state)
    {
        Errors.NotNull(callBack);
        Queue(() => callBack(state));
        return true;
    }

    [MethodImpl(Indivisible)]
    internal static void Queue(Action work)
    {
        CallWorker();
        s_work.Enqueue(work);
    }

    // A worker is always on its way while there is work, so one that blocks or never ends holds up nothing.
    private static void CallWorker()
    {
        if (s_isWorkerComing) return;
        if (s_idle > 0)
        {
            s_idle--;
            s_wakeUps.Release(1);
            s_isWorkerComing = true;
        }
        else s_isWorkerComing = TryStartWorker();
    }

    private static bool TryStartWorker()
    {
        try
        {
            new Thread(Work) { IsBackground = true, IsThreadPoolThread = true }.Start();
            return true;
        }
        catch (OutOfMemoryException) when (s_busy > 0)
        {
            return false;
        }
    }

    private static void Work()
    {
        while (true)
        {
            Arrive();
            while (Take() is { } work) work();
            s_wakeUps.Wait(Timeout.Infinite);
        }
    }

    /// Holds back while many workers are getting on, or each long item would come to have a thread of its own.
    [MethodImpl(Indivisible)]
    private static void Arrive()
    {
        for (int rounds = 0; s_busy >= Unthrottled && s_work.Count > 0 && rounds < RoundsOfPatience * s_busy;)
        {
            long taken = s_taken;
            if (!NativeThread.Yield()) break;
            rounds = s_taken == taken ? rounds + 1 : 0;
        }
        s_isWorkerComing = false;
        s_busy++;
    }

    /// Null if there is no work, and the worker now counts as idle.
    [MethodImpl(Indivisible)]
    private static Action Take()
    {
        if (!s_work.TryDequeue(out Action work))
        {
            (s_busy, s_idle) = (s_busy - 1, s_idle + 1);
            return null;
        }
        s_taken++;
        if (s_work.Count > 0) CallWorker();
        return work;
    }
}
