// What every blocking call stands on. Its callers poll first or are indivisible, so nothing here needs a lock.

using System.Collections.Generic;

namespace System.Threading;

/// A condition that threads queue for.
[Diagnostics.StackTraceHidden]
internal abstract class Gate
{
    public const int TimedOut = -1;

    private List<Waiter> _queue;

    /// Completes "Thread 1 ..." in a deadlock report.
    protected abstract string Reason { get; }
    protected abstract bool IsOpenFor(Sleeper thread);
    /// Takes what the thread waited for.
    protected virtual void Pass(Sleeper thread) { }

    [Diagnostics.StackTraceHidden]
    private sealed class Waiter(Sleeper thread, Gate[] gates, bool needsAll)
    {
        public Sleeper Thread => thread;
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
        Sleeper thread = Sleeper.Current;
        Scheduling.Poll();
        if (!IsOpenFor(thread)) return Wait(new[] { this }, false, milliseconds) != TimedOut;
        Pass(thread);
        return true;
    }

    /// Gives the index of the gate that was passed. With `retries`, a running thread may get ahead of this one, once.
    [MethodImpl(Indivisible)]
    public static int Wait(Gate[] gates, bool needsAll, int milliseconds, bool retries = false)
    {
        if (milliseconds < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsTimeout");
        var waiter = new Waiter(Sleeper.Current, gates, needsAll) { Retries = retries };
        while (!waiter.TryPass())
        {
            if (milliseconds == 0)
            {
                Scheduling.Poll();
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
            NativeThread.Unpark(waiter.Thread.Id);
            if (waiter.Retries) return;
        }
    }
}

internal sealed class EventGate(string reason, bool isSet = false, bool resetsItself = false) : Gate
{
    public bool IsSet => isSet;
    protected override string Reason => reason;
    protected override bool IsOpenFor(Sleeper thread) => isSet;
    protected override void Pass(Sleeper thread) => isSet = !resetsItself;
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
        if (maximumCount < 1) throw new ArgumentOutOfRangeException(nameof(maximumCount));
        if (initialCount < 0 || initialCount > maximumCount)
            throw new ArgumentOutOfRangeException(nameof(initialCount));
        Count = initialCount;
        _maximum = maximumCount;
    }

    public int Count { get; private set; }
    public int Room => _maximum - Count;
    public string Purpose { get; set; } = "waits for a semaphore";
    protected override string Reason => Purpose;
    protected override bool IsOpenFor(Sleeper thread) => Count > 0;
    protected override void Pass(Sleeper thread) => Count--;

    /// Gives the count before.
    [MethodImpl(Indivisible)]
    public int Release(int releaseCount)
    {
        int before = Count;
        if (releaseCount < 1) throw new ArgumentOutOfRangeException(nameof(releaseCount));
        if (releaseCount > Room) throw new SemaphoreFullException();
        Count += releaseCount;
        Admit();
        return before;
    }
}

/// A lock that its owner may take again.
[Diagnostics.StackTraceHidden]
internal class LockGate : Gate
{
    private Sleeper _owner;
    private int _depth;

    public bool IsHeld => _owner != null;
    public bool IsMine => _owner == Sleeper.Current;
    protected override string Reason => "waits for a lock that thread " + _owner.Id + " holds";
    protected sealed override bool IsOpenFor(Sleeper thread) => _owner == null || _owner == thread;

    protected sealed override void Pass(Sleeper thread)
    {
        _owner = thread;
        _depth++;
    }

    /// Switches threads only if another one holds it.
    public bool Enter(int milliseconds)
    {
        Sleeper thread = Sleeper.Current;
        // If every release handed the lock over, two threads that met here once would switch at each one.
        if (!IsOpenFor(thread))
            return Wait(new Gate[] { this }, false, milliseconds, milliseconds == Timeout.Infinite) != TimedOut;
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

    /// It must be free.
    public void GiveTo(Sleeper thread) => Pass(thread);

    /// Releases it, however often it was taken.
    public void ExitAll()
    {
        _depth = 1;
        Exit();
    }

    /// Releases it for as long as it takes to pass `signal`.
    public bool ExitAndWait(Gate signal, int milliseconds)
    {
        int depth = _depth;
        ExitAll();
        try
        {
            return signal.Wait(milliseconds);
        }
        finally
        {
            using (Sleeper.Current.DeferInterrupts()) Enter(Timeout.Infinite);
            _depth = depth;
        }
    }
}
