// Events, semaphores and mutexes. None has a name, as no other process could see it.

namespace System.Threading;

public enum EventResetMode { AutoReset, ManualReset }

public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public const int WaitTimeout = 258;

    private Gate _gate;

    private protected WaitHandle(Gate gate) => _gate = gate;
    private protected Gate Gate => _gate ?? throw new ObjectDisposedException(GetType().FullName);

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(int millisecondsTimeout) => Gate.Wait(Timeout.Check(millisecondsTimeout));
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);
    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Timeout.Of(timeout));
    public virtual void Close() => Dispose();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool explicitDisposing) => _gate = null;

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);
    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) => WaitAll(waitHandles, Timeout.Of(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout) => Wait(waitHandles, true, millisecondsTimeout) != WaitTimeout;
    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);
    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) => WaitAny(waitHandles, Timeout.Of(timeout));
    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout) => Wait(waitHandles, false, millisecondsTimeout);

    private static int Wait(WaitHandle[] waitHandles, bool needsAll, int milliseconds)
    {
        if (Errors.NotNull(waitHandles).Length == 0) throw new ArgumentException("Waithandle array may not be empty.", nameof(waitHandles));
        var gates = new Gate[waitHandles.Length];
        for (int i = 0; i < gates.Length; i++) gates[i] = Errors.NotNull(waitHandles[i]).Gate;
        Scheduling.Poll();
        return Gate.Wait(gates, needsAll, milliseconds) is var passed and not Gate.TimedOut ? passed : WaitTimeout;
    }
}

public class EventWaitHandle : WaitHandle
{
    public EventWaitHandle(bool initialState, EventResetMode mode) :
        this(new EventGate("waits for an event", initialState, mode == EventResetMode.AutoReset)) { }

    internal EventWaitHandle(EventGate gate) : base(gate) { }

    public bool Set()
    {
        ((EventGate)Gate).Set();
        return true;
    }

    public bool Reset()
    {
        ((EventGate)Gate).Reset();
        return true;
    }
}

public sealed class AutoResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.AutoReset);
public sealed class ManualResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.ManualReset);

public sealed class Semaphore(int initialCount, int maximumCount) : WaitHandle(new CountGate(initialCount, maximumCount))
{
    public int Release() => Release(1);
    public int Release(int releaseCount) => ((CountGate)Gate).Release(releaseCount);
}

public sealed class Mutex : WaitHandle
{
    public Mutex() : this(false) { }

    public Mutex(bool initiallyOwned) : base(new LockGate())
    {
        if (initiallyOwned) WaitOne();
    }

    [MethodImpl(Indivisible)]
    public void ReleaseMutex()
    {
        if (Gate is LockGate { IsMine: true } gate) gate.Exit();
        else throw new ApplicationException("Object synchronization method was called from an unsynchronized block of code.");
    }
}

public class ManualResetEventSlim(bool initialState) : IDisposable
{
    private EventGate _gate = new("waits for an event", initialState);

    public ManualResetEventSlim() : this(false) { }
    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState) { }

    public bool IsSet => Volatile.Read(in _gate).IsSet;
    public WaitHandle WaitHandle => new EventWaitHandle(_gate);
    public void Set() => _gate.Set();
    public void Reset() => _gate.Reset();
    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(int millisecondsTimeout) => _gate.Wait(millisecondsTimeout);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public void Dispose() { }
}

public class SemaphoreSlim(int initialCount, int maxCount) : IDisposable
{
    private CountGate _gate = new(initialCount, maxCount);

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public int CurrentCount => Volatile.Read(in _gate).Count;
    public int Release() => Release(1);
    public int Release(int releaseCount) => _gate.Release(releaseCount);
    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(int millisecondsTimeout) => _gate.Wait(millisecondsTimeout);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public void Dispose() { }
}

public class CountdownEvent(int initialCount) : IDisposable
{
    private readonly EventGate _gate = new("waits for a countdown", initialCount == 0);
    private int _count = Errors.NotNegative(initialCount);

    public int InitialCount => initialCount;
    public int CurrentCount => Volatile.Read(in _count);
    public bool IsSet => CurrentCount == 0;
    public WaitHandle WaitHandle => new EventWaitHandle(_gate);
    public bool Signal() => Signal(1);
    public void AddCount() => AddCount(1);
    public void Reset() => Reset(initialCount);
    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(int millisecondsTimeout) => _gate.Wait(millisecondsTimeout);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public void Dispose() { }

    [MethodImpl(Indivisible)]
    public bool Signal(int signalCount)
    {
        if (signalCount < 1) throw Errors.OutOfRange(nameof(signalCount));
        if (signalCount > _count) throw Errors.Invalid("Invalid attempt made to decrement the event's count below zero.");
        if ((_count -= signalCount) == 0) _gate.Set();
        return _count == 0;
    }

    [MethodImpl(Indivisible)]
    public void AddCount(int signalCount)
    {
        if (signalCount < 1) throw Errors.OutOfRange(nameof(signalCount));
        _count = _count == 0 ? throw Errors.Invalid("The event is already signaled and cannot be incremented.") : checked(_count + signalCount);
    }

    [MethodImpl(Indivisible)]
    public void Reset(int count)
    {
        _count = initialCount = Errors.NotNegative(count);
        if (count == 0) _gate.Set();
        else _gate.Reset();
    }
}

public class Barrier(int participantCount, Action<Barrier> postPhaseAction) : IDisposable
{
    private const string Reason = "waits at a barrier";

    private EventGate _phase = new(Reason);
    private int _arrived;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public int ParticipantCount { get; } = Errors.NotNegative(participantCount);
    public int ParticipantsRemaining => ParticipantCount - Volatile.Read(in _arrived);
    public long CurrentPhaseNumber { get; private set; }
    public void Dispose() { }

    public void SignalAndWait()
    {
        EventGate phase = Volatile.Read(in _phase);
        if (++_arrived == ParticipantCount)
        {
            postPhaseAction?.Invoke(this);
            _phase = new EventGate(Reason);
            _arrived = 0;
            CurrentPhaseNumber++;
            phase.Set();
        }
        phase.Wait(Timeout.Infinite);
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
