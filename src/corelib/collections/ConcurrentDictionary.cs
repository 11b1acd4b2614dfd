// A dictionary that threads share. The keys' and values' own methods may block, throw or use the dictionary, so they
// run outside its indivisible steps and under no lock. A step then checks that what they saw still holds.

namespace System.Collections.Concurrent;

/// Enumerates in the order in which hash codes first came, where .NET's order follows their values.
public class ConcurrentDictionary<TKey, TValue> : IDictionaryAdapter<TKey, TValue>
{
    /// A node that is taken out keeps its `Next`, for the threads that are looking at it.
    private sealed class Node(TKey key, TValue value, Node next)
    {
        public readonly TKey Key = key;
        public TValue Value = value;
        public Node Next = next;
        public int Version;
        public bool IsRemoved;
    }

    /// What a search saw.
    private struct Place
    {
        public int Hash;
        public Node First;
        /// Null if the key is missing.
        public Node Found;
        public int Version;
        public TValue Value;
    }

    /// The nodes with each hash code, newest first.
    private readonly Dictionary<int, Node> _chains = new();
    private readonly IEqualityComparer<TKey> _comparer;
    private int _count;

    public ConcurrentDictionary() { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) => _chains.EnsureCapacity(capacity);
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) => _comparer = comparer;
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        foreach (var (key, value) in Errors.NotNull(collection)) Add(key, value);
    }

    public int Count => Threading.Volatile.Read(in _count);
    public bool IsEmpty => Count == 0;
    public ICollection<TKey> Keys => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Key));
    public ICollection<TValue> Values => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Value));
    public bool ContainsKey(TKey key) => Find(key).Found != null;
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)ToArray()).GetEnumerator();
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => Add(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
        set
        {
            while (!TryStore(Find(key), key, value)) { }
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        Place place = Find(key);
        value = place.Value;
        return place.Found != null;
    }

    public bool TryAdd(TKey key, TValue value)
    {
        while (Find(key) is { Found: null } place)
            if (TryStore(place, key, value)) return true;
        return false;
    }

    private void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("The key already existed in the dictionary.");
    }

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        while (Find(key) is { Found: not null } place && Defaults.Equal(place.Value, comparisonValue))
            if (TryStore(place, key, newValue)) return true;
        return false;
    }

    public bool TryRemove(TKey key, out TValue value)
    {
        while (true)
        {
            Place place = Find(key);
            value = place.Value;
            if (place.Found == null || TryUnlink(place)) return place.Found != null;
        }
    }

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item)
    {
        while (Find(item.Key) is { Found: not null } place && Defaults.Equal(place.Value, item.Value))
            if (TryUnlink(place)) return true;
        return false;
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        while (true)
        {
            Place place = Find(key);
            if (place.Found != null) return place.Value;
            if (TryStore(place, key, value)) return value;
        }
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        Errors.NotNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) => AddOrUpdate(key, _ => addValue, updateValueFactory);

    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        while (true)
        {
            bool exists = TryGetValue(key, out TValue present);
            TValue value = exists ? updateValueFactory(key, present) : addValueFactory(key);
            if (exists ? TryUpdate(key, value, present) : TryAdd(key, value)) return value;
        }
    }

    private Place Find(TKey key)
    {
        if (key == null) throw new ArgumentNullException(nameof(key));
        int hash = _comparer == null ? Defaults.Hash(key) : _comparer.GetHashCode(key);
        while (true)
        {
            Node first = FirstWith(hash), node = first;
            while (node != null && !(_comparer == null ? Defaults.Equal(node.Key, key) : _comparer.Equals(node.Key, key))) node = node.Next;
            if (node == null) return new() { Hash = hash, First = first };
            // A key that was removed meanwhile may be back, ahead of `first`.
            if (!node.IsRemoved) return new() { Hash = hash, Found = node, Version = node.Version, Value = node.Value };
        }
    }

    [MethodImpl(Indivisible)]
    private Node FirstWith(int hash)
    {
        Scheduling.Poll();
        return _chains.TryGetValue(hash, out Node first) ? first : null;
    }

    /// Replaces the value that was found, or adds the key that was not. False if another change came first.
    [MethodImpl(Indivisible)]
    private bool TryStore(in Place place, TKey key, TValue value)
    {
        if (place.Found is { } node)
        {
            if (node.IsRemoved || node.Version != place.Version) return false;
            node.Value = value;
            node.Version++;
            return true;
        }
        if ((_chains.TryGetValue(place.Hash, out Node first) ? first : null) != place.First) return false;
        _chains[place.Hash] = new Node(key, value, first);
        _count++;
        return true;
    }

    [MethodImpl(Indivisible)]
    private bool TryUnlink(in Place place)
    {
        Node node = place.Found;
        if (node.IsRemoved || node.Version != place.Version) return false;
        ref Node link = ref _chains.FindOrAdd(place.Hash, out _);
        if (link == node && node.Next == null) _chains.Remove(place.Hash);
        else
        {
            while (link != node) link = ref link.Next;
            link = node.Next;
        }
        _count--;
        return node.IsRemoved = true;
    }

    [MethodImpl(Indivisible)]
    public void Clear()
    {
        foreach (Node first in _chains.Values)
            for (Node node = first; node != null; node = node.Next) node.IsRemoved = true;
        _chains.Clear();
        _count = 0;
    }

    [MethodImpl(Indivisible)]
    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        Scheduling.Poll();
        var (pairs, filled) = (new KeyValuePair<TKey, TValue>[_count], 0);
        foreach (Node first in _chains.Values)
            for (Node node = first; node != null; node = node.Next) pairs[filled++] = new(node.Key, node.Value);
        return pairs;
    }
}
