// Spinning cannot help where threads take turns, so these yield at once.

namespace System.Threading;

public struct SpinWait
{
    public int Count { get; private set; }
    public bool NextSpinWillYield => true;
    public void Reset() => Count = 0;
    public void SpinOnce(int sleep1Threshold) => SpinOnce();

    public void SpinOnce()
    {
        Count = Count == int.MaxValue ? Count : Count + 1;
        NativeThread.Yield();
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) => SpinUntil(condition, Timeout.Of(timeout));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        Timeout.Check(millisecondsTimeout);
        for (long waited = 0; !Errors.NotNull(condition)(); waited++)
        {
            if (waited == millisecondsTimeout) return false;
            Thread.Sleep(millisecondsTimeout == Timeout.Infinite ? 0 : 1);
        }
        return true;
    }
}

public struct SpinLock(bool enableThreadOwnerTracking)
{
    private Thread _owner;

    public bool IsHeld => Volatile.Read(in _owner) != null;
    public bool IsHeldByCurrentThread => _owner == Thread.CurrentThread;
    public void Exit() => Volatile.Write(ref _owner, null);
    public void Exit(bool useMemoryBarrier) => Exit();
    public void TryEnter(ref bool lockTaken) => lockTaken = Interlocked.CompareExchange(ref _owner, Thread.CurrentThread, null) == null;

    public void Enter(ref bool lockTaken)
    {
        for (TryEnter(ref lockTaken); !lockTaken; TryEnter(ref lockTaken)) NativeThread.Yield();
    }
}
