// The chained hash table behind Dictionary and HashSet.
//
// Items lie in one array in the order of their insertion, and the place that was freed last is reused first. Programs
// come to depend on that order, which is .NET's. The number of buckets is prime, so consecutive integers never collide.

namespace System.Collections.Generic;

/// A `TItem` starts with its `TKey`.
internal struct HashTable<TKey, TItem>(IEqualityComparer<TKey> comparer)
{
    private struct Entry
    {
        public uint Hash;
        /// A link is an index plus one, or 0 at the end. In a free entry: the complement of a link to the next free one.
        public int Next;
        public TItem Item;
    }

    private readonly IEqualityComparer<TKey> _comparer = comparer is DefaultEqualityComparer<TKey> ? null : comparer;
    private int[] _buckets;
    private Entry[] _entries;
    /// 2^64 over the number of buckets, rounded up: two multiplications then give a remainder.
    private ulong _inverse;
    private int _used;
    private int _firstFree;
    public int Count;
    /// Removal leaves it alone, as it disturbs no enumerator.
    public int Version;

    public readonly IEqualityComparer<TKey> Comparer => _comparer ?? EqualityComparer<TKey>.Default;
    public readonly int Capacity => _entries?.Length ?? 0;

    [MethodImpl(AggressiveInlining)]
    private readonly ref int Bucket(uint hash)
    {
        int[] buckets = _buckets;
        return ref AddBytes(ref MemoryMarshal.GetArrayDataReference(buckets), 4 * (nint)MulHighUn(_inverse * hash, (uint)buckets.Length));
    }

    [MethodImpl(AggressiveInlining)]
    private readonly uint HashOf(TKey key) => (uint)(_comparer == null ? Defaults.Hash(key) : key == null ? 0 : _comparer.GetHashCode(key));

    [MethodImpl(AggressiveInlining)]
    private readonly bool Holds(ref Entry entry, uint hash, TKey key) =>
        entry.Hash == hash && (_comparer == null ? Defaults.Equal(As<TItem, TKey>(ref entry.Item), key) : _comparer.Equals(As<TItem, TKey>(ref entry.Item), key));

    /// A null reference if there is none.
    public readonly ref TItem Find(TKey key)
    {
        if (_buckets == null) return ref AsRef<TItem>(0);
        uint hash = HashOf(key);
        Entry[] entries = _entries;
        for (int index = Bucket(hash) - 1; (uint)index < (uint)entries.Length; index = entries[index].Next - 1)
            if (Holds(ref entries[index], hash, key)) return ref entries[index].Item;
        return ref AsRef<TItem>(0);
    }

    /// Of an item that is added, all but the key is zero.
    public ref TItem FindOrAdd(TKey key, out bool existed)
    {
        uint hash = HashOf(key);
        if (_buckets == null) Resize(3);
        Entry[] entries = _entries;
        ref int bucket = ref Bucket(hash);
        for (int index = bucket - 1; (uint)index < (uint)entries.Length; index = entries[index].Next - 1)
        {
            if (!Holds(ref entries[index], hash, key)) continue;
            existed = true;
            return ref entries[index].Item;
        }

        int link = _firstFree;
        if (link != 0) _firstFree = ~entries[link - 1].Next;
        else
        {
            if (_used == entries.Length)
            {
                Resize(Items.Grown(_used, 0));
                entries = _entries;
                bucket = ref Bucket(hash);
            }
            link = ++_used;
        }
        ref Entry entry = ref entries[link - 1];
        entry.Hash = hash;
        entry.Next = bucket;
        As<TItem, TKey>(ref entry.Item) = key;
        bucket = link;
        Count++;
        Version++;
        existed = false;
        return ref entry.Item;
    }

    public bool Remove(TKey key, out TItem removed)
    {
        removed = default;
        if (_buckets == null) return false;
        uint hash = HashOf(key);
        Entry[] entries = _entries;
        for (ref int link = ref Bucket(hash); link > 0; link = ref entries[link - 1].Next)
        {
            int found = link;
            ref Entry entry = ref entries[found - 1];
            if (!Holds(ref entry, hash, key)) continue;
            removed = entry.Item;
            link = entry.Next;
            entry.Item = default;
            entry.Next = ~_firstFree;
            _firstFree = found;
            Count--;
            return true;
        }
        return false;
    }

    public void Clear()
    {
        if (_used == 0) return;
        Array.Whole(_buckets).Clear();
        Array.Whole(_entries)[.._used].Clear();
        _used = _firstFree = Count = 0;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Errors.OutOfRange(nameof(capacity));
        if (capacity > Capacity) Resize(capacity);
        return Capacity;
    }

    /// Closes the gaps, unless the table would be no smaller.
    public void Trim(int capacity)
    {
        if (Primes.AtLeast(capacity) >= Capacity) return;
        int used = 0;
        for (int i = 0; i < _used; i++)
            if (_entries[i].Next >= 0) _entries[used++] = _entries[i];
        (_used, _firstFree) = (used, 0);
        Resize(capacity);
    }

    /// With the same gaps, unless it is mostly empty.
    public readonly HashTable<TKey, TItem> Copy()
    {
        if (Count == 0) return new(_comparer);
        HashTable<TKey, TItem> copy = this;
        copy.Resize(Capacity);
        if (Primes.AtLeast(Items.Grown(Count + 1, 0)) < Capacity) copy.Trim(Count);
        return copy;
    }

    [MethodImpl(NoInlining)]
    private void Resize(int capacity)
    {
        int size = Primes.AtLeast(capacity);
        Entry[] old = _entries, entries = new Entry[size];
        _buckets = new int[size];
        _entries = entries;
        _inverse = ulong.MaxValue / (uint)size + 1;
        for (int i = 0; i < _used; i++)
        {
            ref Entry entry = ref entries[i];
            entry = old[i];
            if (entry.Next < 0) continue;
            ref int bucket = ref Bucket(entry.Hash);
            entry.Next = bucket;
            bucket = i + 1;
        }
        Version++;
    }

    /// Moves an enumerator on, to the first item at `position` or after it.
    [MethodImpl(AggressiveInlining)]
    public readonly bool Advance(int version, ref int position, out TItem item)
    {
        if (version != Version) throw Errors.Modified();
        while (position < _used)
        {
            ref Entry entry = ref _entries[position++];
            if (entry.Next < 0) continue;
            item = entry.Item;
            return true;
        }
        item = default;
        return false;
    }
}
