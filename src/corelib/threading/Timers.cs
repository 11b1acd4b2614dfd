// Delays that need no thread each. The scheduler keeps their times, and one thread completes them all.

using System.Threading.Tasks;

namespace System.Threading;

internal static class Timers
{
    private static readonly Dictionary<long, Task> s_pending = new();
    private static long s_started;

    [MethodImpl(Indivisible)]
    public static Task CompleteAfter(int milliseconds, Task task)
    {
        if (s_started == 0) new Thread(Keep) { IsBackground = true }.Start();
        s_pending[++s_started] = task;
        NativeThread.StartTimer(s_started, (uint)milliseconds);
        return task;
    }

    private static void Keep()
    {
        while (true) Complete(NativeThread.NextExpiredTimer());
    }

    [MethodImpl(Indivisible)]
    private static void Complete(long timer)
    {
        s_pending.Remove(timer, out Task task);
        task.TryComplete(null);
    }
}
