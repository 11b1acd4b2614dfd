// Background threads for queued work.

namespace System.Threading;

public delegate void WaitCallback(object state);

public static class ThreadPool
{
    private static readonly Queue<Action> s_work = new();
    private static readonly CountGate s_wakeUps = new(0, int.MaxValue);
    private static int s_idle;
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

    internal static void Queue(Action work)
    {
        s_work.Enqueue(work);
        CallWorker();
    }

    // A worker is always on its way while there is work, so one that blocks holds up nothing.
    private static void CallWorker()
    {
        if (s_isWorkerComing) return;
        s_isWorkerComing = true;
        if (s_idle == 0)
        {
            new Thread(Work) { IsBackground = true, IsThreadPoolThread = true }.Start();
            return;
        }
        s_idle--;
        s_wakeUps.Release(1);
    }

    private static void Work()
    {
        while (true)
        {
            s_isWorkerComing = false;
            while (s_work.TryDequeue(out Action work))
            {
                if (s_work.Count > 0) CallWorker();
                work();
            }
            s_idle++;
            s_wakeUps.Wait(Timeout.Infinite);
        }
    }
}
