// Each timer is an alarm of the scheduler. .NET's queue goes by one clock: by the real one the order of timers would
// vary, and by the virtual one a timer could fire early.

using System.Collections.Generic;
using System.Threading;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    // What `il` has the framework's waits call in place of `Environment.TickCount` and `TickCount64`.
    public static int VirtualTickCount() => (int)NativeThread.VirtualMilliseconds();
    public static long VirtualTickCount64() => NativeThread.VirtualMilliseconds();
}

/// All timers are in the first queue, whose lock the callers hold. A timer's `_startTicks` is the number of its alarm.
[Replaces(typeof(TimerQueue))]
internal static class TimerQueueOverlay
{
    private const uint Never = uint.MaxValue;

    private static readonly Dictionary<long, TimerQueueTimer> s_pending = new();
    private static long s_alarms;

    public static bool UpdateTimer(TimerQueue self, TimerQueueTimer timer, uint dueTime, uint period)
    {
        if (s_alarms == 0) new Thread(() => Keep(self)) { IsBackground = true, Name = ".NET Timer" }.UnsafeStart();
        DeleteTimer(self, timer);
        (timer._dueTime, timer._period) = (dueTime, period == 0 ? Never : period);
        s_pending.Add(timer._startTicks = ++s_alarms, timer);
        self.ActiveCount++;
        NativeThread.StartTimer(timer._startTicks, dueTime);
        return true;
    }

    public static void DeleteTimer(TimerQueue self, TimerQueueTimer timer)
    {
        if (timer._dueTime == Never) return;
        NativeThread.CancelTimer(timer._startTicks);
        s_pending.Remove(timer._startTicks);
        self.ActiveCount--;
        timer._dueTime = timer._period = Never;
    }

    private static void Keep(TimerQueue queue)
    {
        while (true) Fire(queue, NativeThread.NextExpiredTimer());
    }

    /// A frame that lasts would keep the last timer alive.
    [MethodImpl(NoInlining)]
    private static void Fire(TimerQueue queue, long alarm)
    {
        using var held = queue.SharedLock.EnterScope();
        if (!s_pending.TryGetValue(alarm, out TimerQueueTimer timer)) return;
        timer._everQueued = true;
        if (timer._period == Never) DeleteTimer(queue, timer);
        else UpdateTimer(queue, timer, timer._period, timer._period);
        ThreadPool.UnsafeQueueHighPriorityWorkItemInternal(timer);
    }
}
