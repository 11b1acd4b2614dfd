// The hashed dictionary. Its `Keys` and `Values` are in DictionaryViews.cs.in.

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue> : IDictionaryAdapter<TKey, TValue>
{
    private HashTable<TKey, KeyValuePair<TKey, TValue>> _table;

    public Dictionary() { }
    public Dictionary(int capacity) => _table.EnsureCapacity(capacity);
    public Dictionary(IEqualityComparer<TKey> comparer) => _table = new(comparer);
    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => _table.EnsureCapacity(capacity);
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)Errors.NotNull(dictionary), comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this((collection as ICollection<KeyValuePair<TKey, TValue>>)?.Count ?? 0, comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in Errors.NotNull(collection)) Add(pair._key, pair._value);
    }

    public int Count => _table.Count;
    public int Capacity => _table.Capacity;
    public IEqualityComparer<TKey> Comparer => _table.Comparer;

    [MethodImpl(AggressiveInlining)]
    internal ref KeyValuePair<TKey, TValue> Find(TKey key) => ref _table.Find(Errors.NotNull(key));

    [MethodImpl(AggressiveInlining)]
    internal ref TValue FindOrAdd(TKey key, out bool existed) => ref _table.FindOrAdd(Errors.NotNull(key), out existed)._value;

    public TValue this[TKey key]
    {
        get
        {
            ref KeyValuePair<TKey, TValue> pair = ref Find(key);
            return AddressOf(ref pair) != 0 ? pair._value : throw Errors.KeyNotFound(key);
        }
        set => FindOrAdd(key, out _) = value;
    }

    [MethodImpl(AggressiveInlining)]
    public bool TryGetValue(TKey key, out TValue value)
    {
        ref KeyValuePair<TKey, TValue> pair = ref Find(key);
        if (AddressOf(ref pair) == 0)
        {
            value = default;
            return false;
        }
        value = pair._value;
        return true;
    }

    public bool ContainsKey(TKey key) => AddressOf(ref Find(key)) != 0;
    public bool ContainsValue(TValue value) => Items.IndexOf(Values, value) >= 0;

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw Errors.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        ref TValue place = ref FindOrAdd(key, out bool existed);
        if (!existed) place = value;
        return !existed;
    }

    public bool Remove(TKey key) => _table.Remove(Errors.NotNull(key), out _);

    public bool Remove(TKey key, out TValue value)
    {
        bool found = _table.Remove(Errors.NotNull(key), out KeyValuePair<TKey, TValue> pair);
        value = pair._value;
        return found;
    }

    public void Clear() => _table.Clear();
    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);
    public void TrimExcess() => TrimExcess(Count);
    public void TrimExcess(int capacity) => _table.Trim(capacity >= Count ? capacity : throw Errors.OutOfRange(nameof(capacity)));

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(Dictionary<TKey, TValue> dictionary) : IEntryEnumerator<TKey, TValue>
    {
        private readonly int _version = dictionary._table.Version;
        private int _position;
        private KeyValuePair<TKey, TValue> _current;

        public KeyValuePair<TKey, TValue> Current => _current;
        object IEnumerator.Current => _current;
        [MethodImpl(AggressiveInlining)] public bool MoveNext() => dictionary._table.Advance(_version, ref _position, out _current);
        internal void Restart() => this = new(dictionary);
        void IEnumerator.Reset() => Restart();
        public void Dispose() { }
    }
}
