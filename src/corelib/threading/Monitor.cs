// Locks on objects. An object has no room for one, so those in use stand in a table, by address.

namespace System.Threading;

public static class Monitor
{
    private sealed class Entry : LockGate
    {
        public object Instance;
        public Entry Next;
        /// One for each `Enter` that is under way or has had no `Exit`.
        public int Uses;
        public List<EventGate> AwaitingPulse;
    }

    private static Entry[] s_buckets;
    private static Entry s_spare;
    private static int s_count;

    private static ref Entry BucketOf(object instance) =>
        ref s_buckets[(int)((ulong)AddressOf(ref DataOf(instance)) * 0x9e3779b97f4a7c15 >> 40) & (s_buckets.Length - 1)];

    private static Entry Find(object obj)
    {
        Errors.NotNull(obj);
        Entry entry = s_count == 0 ? null : BucketOf(obj);
        while (entry != null && entry.Instance != obj) entry = entry.Next;
        return entry;
    }

    private static Entry Owned(object obj) => Find(obj) is { IsMine: true } entry ? entry : throw new SynchronizationLockException();

    private static Entry Add(object instance)
    {
        if (s_buckets == null || s_count == s_buckets.Length) Grow();
        Entry entry = s_spare ?? new Entry();
        s_spare = null;
        entry.Instance = instance;
        Link(entry);
        s_count++;
        return entry;
    }

    private static void Link(Entry entry)
    {
        ref Entry bucket = ref BucketOf(entry.Instance);
        entry.Next = bucket;
        bucket = entry;
    }

    private static void Grow()
    {
        Entry[] old = s_buckets;
        s_buckets = new Entry[old == null ? 16 : 2 * old.Length];
        for (int i = 0; i < old?.Length; i++)
        {
            while (old[i] is { } entry)
            {
                old[i] = entry.Next;
                Link(entry);
            }
        }
    }

    private static void Release(Entry entry)
    {
        if (--entry.Uses > 0) return;
        ref Entry link = ref BucketOf(entry.Instance);
        while (link != entry) link = ref link.Next;
        link = entry.Next;
        entry.Instance = entry.Next = null;
        s_spare = entry;
        s_count--;
    }

    [MethodImpl(Indivisible)]
    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        Timeout.Check(millisecondsTimeout);
        // A thread may spin on a flag that it reads under a lock.
        Helpers.Poll();
        Entry entry = Find(obj) ?? Add(obj);
        entry.Uses++;
        return entry.IsHeld ? EnterHeld(entry, millisecondsTimeout) : entry.Enter(millisecondsTimeout);
    }

    [Diagnostics.StackTraceHidden]
    private static bool EnterHeld(Entry entry, int milliseconds)
    {
        bool taken = false;
        try
        {
            return taken = entry.Enter(milliseconds);
        }
        finally
        {
            if (!taken) Release(entry);
        }
    }

    private static bool Untaken(bool lockTaken) => lockTaken ? throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken)) : true;

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => lockTaken = Untaken(lockTaken) && TryEnter(obj, millisecondsTimeout);
    public static void Enter(object obj) => TryEnter(obj, Timeout.Infinite);
    public static void Enter(object obj, ref bool lockTaken) => lockTaken = Untaken(lockTaken) && TryEnter(obj, Timeout.Infinite);
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.Of(timeout));
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => TryEnter(obj, Timeout.Of(timeout), ref lockTaken);
    [MethodImpl(Indivisible)] public static bool IsEntered(object obj) => Find(obj) is { IsMine: true };

    [MethodImpl(Indivisible)]
    public static void Exit(object obj)
    {
        Entry entry = Find(obj) ?? throw new SynchronizationLockException();
        entry.Exit();
        Release(entry);
    }

    [MethodImpl(Indivisible)]
    public static bool Wait(object obj, int millisecondsTimeout)
    {
        Timeout.Check(millisecondsTimeout);
        Entry entry = Owned(obj);
        var pulse = new EventGate("waits for a pulse");
        (entry.AwaitingPulse ??= new()).Add(pulse);
        try
        {
            return entry.ExitAndWait(pulse, millisecondsTimeout) || pulse.IsSet;
        }
        finally
        {
            if (!pulse.IsSet) entry.AwaitingPulse.Remove(pulse);
        }
    }

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Timeout.Of(timeout));
    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);

    [MethodImpl(Indivisible)]
    public static void Pulse(object obj)
    {
        if (Owned(obj).AwaitingPulse is not { Count: > 0 } waiting) return;
        waiting[0].Set();
        waiting.RemoveAt(0);
    }

    [MethodImpl(Indivisible)]
    public static void PulseAll(object obj)
    {
        if (Owned(obj).AwaitingPulse is not { } waiting) return;
        foreach (EventGate pulse in waiting) pulse.Set();
        waiting.Clear();
    }
}

public sealed class Lock
{
    private readonly LockGate _gate = new();

    public bool IsHeldByCurrentThread => _gate.IsMine;
    public void Enter() => TryEnter(Timeout.Infinite);
    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(TimeSpan timeout) => TryEnter(Timeout.Of(timeout));
    [MethodImpl(Indivisible)] public void Exit() => _gate.Exit();

    public bool TryEnter(int millisecondsTimeout)
    {
        Helpers.Poll();
        return _gate.Enter(Timeout.Check(millisecondsTimeout));
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            _held?.Exit();
            _held = null;
        }
    }
}
