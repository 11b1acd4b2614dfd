// The locks behind `Monitor`. An object has no room for one, so those in use stand in a table, by address.

using System.Collections.Generic;

namespace System.Threading;

/// No object is null.
[Diagnostics.StackTraceHidden]
internal static class ObjectLocks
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
    /// Most locks are held briefly, once, and alone. Such a one enters the table only if it is looked up meanwhile.
    private static object s_lone;
    private static Sleeper s_loneOwner;

    private static ref Entry BucketOf(object instance) =>
        ref s_buckets[(int)((ulong)AddressOf(ref DataOf(instance)) * 0x9e3779b97f4a7c15 >> 40)
            & (s_buckets.Length - 1)];

    private static Entry Find(object obj)
    {
        if (obj == s_lone) return AddLone();
        Entry entry = s_count == 0 ? null : BucketOf(obj);
        while (entry != null && entry.Instance != obj) entry = entry.Next;
        return entry;
    }

    private static Entry Owned(object obj) =>
        Find(obj) is { IsMine: true } entry ? entry : throw new SynchronizationLockException();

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

    private static Entry AddLone()
    {
        Entry entry = Add(s_lone);
        entry.GiveTo(s_loneOwner);
        entry.Uses = 1;
        s_lone = null;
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
    public static bool TryEnter(object obj, int milliseconds)
    {
        if (s_lone != null || s_count != 0 && Find(obj) != null) return EnterInTable(obj, milliseconds);
        s_loneOwner = Sleeper.Current;
        s_lone = obj;
        return true;
    }

    [MethodImpl(NoInlining)]
    private static bool EnterInTable(object obj, int milliseconds)
    {
        Entry entry = Find(obj) ?? Add(obj);
        entry.Uses++;
        return entry.IsHeld ? EnterHeld(entry, milliseconds) : entry.Enter(milliseconds);
    }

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

    [MethodImpl(Indivisible)] public static bool IsEntered(object obj) => Find(obj) is { IsMine: true };

    [MethodImpl(Indivisible)]
    public static void Exit(object obj)
    {
        if (obj == s_lone && s_loneOwner == Sleeper.Current) s_lone = null;
        else ExitInTable(obj);
    }

    [MethodImpl(NoInlining)]
    private static void ExitInTable(object obj)
    {
        Entry entry = Find(obj) ?? throw new SynchronizationLockException();
        entry.Exit();
        Release(entry);
    }

    [MethodImpl(Indivisible)]
    public static bool Wait(object obj, int milliseconds)
    {
        Entry entry = Owned(obj);
        var pulse = new EventGate("waits for a pulse");
        (entry.AwaitingPulse ??= new()).Add(pulse);
        try
        {
            return entry.ExitAndWait(pulse, milliseconds) || pulse.IsSet;
        }
        finally
        {
            if (!pulse.IsSet) entry.AwaitingPulse.Remove(pulse);
        }
    }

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
