// The hashed set. The operations on two sets are in SetAlgebra.cs.in.

namespace System.Collections.Generic;

public partial class HashSet<T>
{
    private HashTable<T, T> _table;

    public HashSet() { }
    public HashSet(int capacity) => _table.EnsureCapacity(capacity);
    public HashSet(IEqualityComparer<T> comparer) => _table = new(comparer);
    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer) => _table.EnsureCapacity(capacity);
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        if (Errors.NotNull(collection) is HashSet<T> set && set.Comparer.Equals(Comparer))
        {
            _table = set._table.Copy();
            return;
        }
        _table.EnsureCapacity((collection as ICollection<T>)?.Count ?? 0);
        UnionWith(collection);
        if (Count > 0 && Capacity / Count > 3) TrimExcess();
    }

    public int Count => _table.Count;
    public int Capacity => _table.Capacity;
    public IEqualityComparer<T> Comparer => _table.Comparer;
    public bool Contains(T item) => AddressOf(ref _table.Find(item)) != 0;
    public bool Remove(T item) => _table.Remove(item, out _);
    public void Clear() => _table.Clear();
    public void TrimExcess() => _table.Trim(Count);

    /// No item moves, and unlike a `Dictionary`'s, an enumerator goes on.
    public int EnsureCapacity(int capacity)
    {
        int version = _table.Version;
        _table.EnsureCapacity(capacity);
        _table.Version = version;
        return Capacity;
    }

    public bool Add(T item)
    {
        _table.FindOrAdd(item, out bool existed);
        return !existed;
    }

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        ref T found = ref _table.Find(equalValue);
        actualValue = AddressOf(ref found) != 0 ? found : default;
        return AddressOf(ref found) != 0;
    }

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => EqualityComparer<HashSet<T>>.Create(
        (x, y) => x == y || (x != null && y != null && x.SetEquals(y)),
        set => set == null ? 0 : Linq.Enumerable.Aggregate(set, 0, (hash, item) => hash ^ Defaults.Hash(item)));

    public Enumerator GetEnumerator() => new(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator(HashSet<T> set) : IEnumerator<T>
    {
        private readonly int _version = set._table.Version;
        private int _position;
        private T _current;

        public T Current => _current;
        object IEnumerator.Current => _current;
        [MethodImpl(AggressiveInlining)] public bool MoveNext() => set._table.Advance(_version, ref _position, out _current);
        void IEnumerator.Reset() => this = new(set);
        public void Dispose() { }
    }
}
