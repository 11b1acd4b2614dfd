// What every blocking call stands on. Its callers poll first or are indivisible, so nothing here needs a lock.

namespace System.Threading;

/// A condition that threads queue for.
[Diagnostics.StackTraceHidden]
internal abstract class Gate
{
    public const int TimedOut = -1;

    private List<Waiter> _queue;

    /// Completes "Thread 1 ..." in a deadlock report.
    protected abstract string Reason { get; }
    protected abstract bool IsOpenFor(Thread thread);
    /// Takes what the thread waited for.
    protected virtual void Pass(Thread thread) { }

    [Diagnostics.StackTraceHidden]
    private sealed class Waiter(Thread thread, Gate[] gates, bool needsAll)
    {
        public Thread Thread => thread;
        /// Only wants to be woken, and will try again itself.
        public bool Retries;
        public bool IsWoken;
        public int Passed = TimedOut;

        public bool TryPass()
        {
            for (int i = 0; i < gates.Length; i++)
            {
                if (gates[i].IsOpenFor(thread) == needsAll) continue;
                if (needsAll) return false;
                gates[Passed = i].Pass(thread);
                return true;
            }
            if (!needsAll) return false;
            foreach (Gate gate in gates) gate.Pass(thread);
            Passed = 0;
            return true;
        }

        public void Block(int milliseconds, string reason)
        {
            IsWoken = false;
            foreach (Gate gate in gates) (gate._queue ??= new()).Add(this);
            try
            {
                thread.Park(milliseconds, reason);
            }
            finally
            {
                if (!IsWoken) Leave();
                // The wake-up may have been the only one, and this thread may not use it.
                else if (Retries && thread.IsInterrupted) gates[0].Admit();
            }
        }

        public void Leave()
        {
            foreach (Gate gate in gates) gate._queue.Remove(this);
        }
    }

    public bool Wait(int milliseconds)
    {
        Thread thread = Thread.CurrentThread;
        Helpers.Poll();
        if (!IsOpenFor(thread)) return Wait(new[] { this }, false, milliseconds) != TimedOut;
        Pass(thread);
        return true;
    }

    /// Gives the index of the gate that was passed. With `retries`, a running thread may get ahead of this one, once.
    [MethodImpl(Indivisible)]
    public static int Wait(Gate[] gates, bool needsAll, int milliseconds, bool retries = false)
    {
        Timeout.Check(milliseconds);
        var waiter = new Waiter(Thread.CurrentThread, gates, needsAll) { Retries = retries };
        while (!waiter.TryPass())
        {
            if (milliseconds == 0)
            {
                Helpers.Poll();
                break;
            }
            waiter.Block(milliseconds, gates.Length == 1 ? gates[0].Reason : "waits for several handles");
            if (waiter.Passed != TimedOut) break;
            waiter.Thread.ThrowIfInterrupted();
            if (!waiter.IsWoken) break;
            waiter.Retries = false;
        }
        return waiter.Passed;
    }

    /// Follows any change that may open the gate.
    protected void Admit()
    {
        if (_queue is { Count: > 0 }) AdmitQueued();
    }

    [MethodImpl(Indivisible)]
    private void AdmitQueued()
    {
        for (int i = 0; i < _queue.Count && IsOpenFor(_queue[i].Thread);)
        {
            Waiter waiter = _queue[i];
            if (!waiter.Retries && !waiter.TryPass())
            {
                i++;
                continue;
            }
            waiter.Leave();
            waiter.IsWoken = true;
            NativeThread.Unpark(waiter.Thread.NativeId);
            if (waiter.Retries) return;
        }
    }
}

internal sealed class EventGate(string reason, bool isSet = false, bool resetsItself = false) : Gate
{
    public bool IsSet => isSet;
    protected override string Reason => reason;
    protected override bool IsOpenFor(Thread thread) => isSet;
    protected override void Pass(Thread thread) => isSet = !resetsItself;
    [MethodImpl(Indivisible)] public void Reset() => isSet = false;

    [MethodImpl(Indivisible)]
    public void Set()
    {
        isSet = true;
        Admit();
    }
}

internal sealed class CountGate : Gate
{
    private readonly int _maximum;

    public CountGate(int initialCount, int maximumCount)
    {
        if (maximumCount < 1) throw Errors.OutOfRange(nameof(maximumCount));
        if (initialCount < 0 || initialCount > maximumCount) throw Errors.OutOfRange(nameof(initialCount));
        Count = initialCount;
        _maximum = maximumCount;
    }

    public int Count { get; private set; }
    protected override string Reason => "waits for a semaphore";
    protected override bool IsOpenFor(Thread thread) => Count > 0;
    protected override void Pass(Thread thread) => Count--;

    /// Gives the count before.
    [MethodImpl(Indivisible)]
    public int Release(int releaseCount)
    {
        int before = Count;
        if (releaseCount < 1) throw Errors.OutOfRange(nameof(releaseCount));
        if (releaseCount > _maximum - before) throw new SemaphoreFullException();
        Count += releaseCount;
        Admit();
        return before;
    }
}

/// A lock that its owner may take again.
[Diagnostics.StackTraceHidden]
internal class LockGate : Gate
{
    private Thread _owner;
    private int _depth;

    public bool IsHeld => _owner != null;
    public bool IsMine => _owner == Thread.CurrentThread;
    protected override string Reason => "waits for a lock that thread " + _owner.NativeId + " holds";
    protected sealed override bool IsOpenFor(Thread thread) => _owner == null || _owner == thread;

    protected sealed override void Pass(Thread thread)
    {
        _owner = thread;
        _depth++;
    }

    /// Switches threads only if another one holds it.
    public bool Enter(int milliseconds)
    {
        Thread thread = Thread.CurrentThread;
        // If every release handed the lock over, two threads that met here once would switch at each one.
        if (!IsOpenFor(thread)) return Wait(new Gate[] { this }, false, milliseconds, milliseconds == Timeout.Infinite) != TimedOut;
        Pass(thread);
        return true;
    }

    public void Exit()
    {
        if (!IsMine) throw new SynchronizationLockException();
        if (--_depth > 0) return;
        _owner = null;
        Admit();
    }

    /// Releases it, however often it was taken, for as long as it takes to pass `signal`.
    public bool ExitAndWait(Gate signal, int milliseconds)
    {
        int depth = _depth;
        _depth = 1;
        Exit();
        try
        {
            return signal.Wait(milliseconds);
        }
        finally
        {
            Enter(Timeout.Infinite);
            _depth = depth;
        }
    }
}

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = new(-10_000L);

    internal static int Check(int millisecondsTimeout) =>
        millisecondsTimeout >= Infinite ? millisecondsTimeout : throw Errors.OutOfRange(nameof(millisecondsTimeout));

    internal static int Of(TimeSpan timeout) =>
        timeout.Ticks / 10_000 is var milliseconds and >= Infinite and <= int.MaxValue ? (int)milliseconds : throw Errors.OutOfRange(nameof(timeout));
}
