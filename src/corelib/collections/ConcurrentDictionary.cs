// A dictionary that threads share. The keys' and values' own methods may block, throw or use the dictionary, so they
// run outside its indivisible steps and under no lock. A step then checks that what they saw still holds.
//
// It enumerates bucket by bucket, and programs print that order. So it has as many buckets as .NET's would: they fall
// into stripes, one for each lock there, and double when a stripe holds more than its share of the keys.

namespace System.Collections.Concurrent;

public class ConcurrentDictionary<TKey, TValue> : IDictionaryAdapter<TKey, TValue>
{
    private const int UsualCapacity = 31, MostStripes = 1024;

    /// A node that is taken out, or copied to more buckets, keeps its `Next`, for the threads that are looking at it.
    private sealed class Node(TKey key, TValue value, int hash, Node next)
    {
        public readonly int Hash = hash;
        public readonly TKey Key = key;
        public TValue Value = value;
        public Node Next = next;
        public int Version;
        public bool IsRemoved;
    }

    private sealed class Table(int size, int stripes)
    {
        /// Each has its newest node first.
        private readonly Node[] _buckets = new Node[size];
        private readonly int[] _counts = new int[stripes];
        public int Count;
        public int Share = Math.Max(size / stripes, 1);

        public int Size => _buckets.Length;
        public int Stripes => _counts.Length;
        public ref Node First(int hash) => ref _buckets[(uint)hash % (uint)Size];
        public ref int CountOfStripe(int hash) => ref _counts[(uint)hash % (uint)Size % (uint)Stripes];

        public void Add(TKey key, TValue value, int hash)
        {
            First(hash) = new Node(key, value, hash, First(hash));
            CountOfStripe(hash)++;
            Count++;
        }

        public IEnumerable<Node> Nodes()
        {
            for (int bucket = 0; bucket < Size; bucket++)
                for (Node node = _buckets[bucket]; node != null; node = node.Next) yield return node;
        }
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

    private readonly IEqualityComparer<TKey> _comparer;
    private readonly int _firstSize;
    private readonly bool _addsStripes;
    private Table _table;

    public ConcurrentDictionary() : this(comparer: null) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null, addsStripes: false) { }
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(-1, UsualCapacity, comparer, addsStripes: true) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    private ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer, bool addsStripes)
    {
        int stripes = concurrencyLevel == -1 ? Environment.ProcessorCount : concurrencyLevel > 0 ? concurrencyLevel : throw Errors.OutOfRange(nameof(concurrencyLevel));
        (_comparer, _addsStripes, _firstSize) = (comparer, addsStripes, Primes.AtLeast(Math.Max(Errors.NotNegative(capacity), stripes)));
        _table = new(_firstSize, stripes);
    }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(-1, Math.Max(UsualCapacity, KnownCount(collection)), comparer, addsStripes: false)
    {
        foreach (var (key, value) in Errors.NotNull(collection)) Add(key, value);
    }

    public int Count => Threading.Volatile.Read(in _table.Count);
    public bool IsEmpty => Count == 0;
    public ICollection<TKey> Keys => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Key));
    public ICollection<TValue> Values => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Value));
    public bool ContainsKey(TKey key) => Find(key).Found != null;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => Add(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Items.CopyTo(ToArray(), array, index);
    void ICollection.CopyTo(Array array, int index) => Items.CopyPairs(ToArray(), array, index);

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

    private static int KnownCount(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        (pairs as ICollection<KeyValuePair<TKey, TValue>>)?.Count ?? (pairs as IReadOnlyCollection<KeyValuePair<TKey, TValue>>)?.Count ?? 0;

    private Place Find(TKey key)
    {
        if (key == null) throw new ArgumentNullException(nameof(key));
        int hash = _comparer == null ? Defaults.Hash(key) : _comparer.GetHashCode(key);
        while (true)
        {
            Node first = FirstBeside(hash), node = first;
            while (node != null && !(node.Hash == hash && (_comparer == null ? Defaults.Equal(node.Key, key) : _comparer.Equals(node.Key, key)))) node = node.Next;
            if (node == null) return new() { Hash = hash, First = first };
            // A key that was removed meanwhile may be back, ahead of `first`.
            if (!node.IsRemoved) return new() { Hash = hash, Found = node, Version = node.Version, Value = node.Value };
        }
    }

    [MethodImpl(Indivisible)]
    private Node FirstBeside(int hash)
    {
        Scheduling.Poll();
        return _table.First(hash);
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
        if (_table.First(place.Hash) != place.First) return false;
        _table.Add(key, value, place.Hash);
        if (_table.CountOfStripe(place.Hash) > _table.Share) Grow();
        return true;
    }

    [MethodImpl(Indivisible)]
    private bool TryUnlink(in Place place)
    {
        Node node = place.Found;
        if (node.IsRemoved || node.Version != place.Version) return false;
        ref Node link = ref _table.First(node.Hash);
        while (link != node) link = ref link.Next;
        link = node.Next;
        _table.CountOfStripe(node.Hash)--;
        _table.Count--;
        return node.IsRemoved = true;
    }

    private void Grow()
    {
        Table old = _table;
        // More buckets would not spread keys whose hash codes are this alike.
        if (old.Count < old.Size / 4)
        {
            old.Share = Items.Grown(old.Share, 0);
            return;
        }
        var grown = new Table(Primes.AtLeast(Items.Grown(old.Size, 0)), _addsStripes && old.Stripes < MostStripes ? 2 * old.Stripes : old.Stripes);
        foreach (Node node in old.Nodes()) grown.Add(node.Key, node.Value, node.Hash);
        MoveTo(grown);
    }

    private void MoveTo(Table table)
    {
        foreach (Node node in _table.Nodes()) node.IsRemoved = true;
        _table = table;
    }

    [MethodImpl(Indivisible)]
    public void Clear()
    {
        if (_table.Count > 0) MoveTo(new(_firstSize, _table.Stripes));
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => new Enumerator(this);

    /// It sees what changes ahead of it, until the table is replaced.
    private sealed class Enumerator(ConcurrentDictionary<TKey, TValue> dictionary) : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private IEnumerator<Node> _nodes;

        public KeyValuePair<TKey, TValue> Current { get; private set; }
        object IEnumerator.Current => Current;
        public void Reset() => _nodes = null;
        public void Dispose() { }

        public bool MoveNext()
        {
            Scheduling.Poll();
            if (!(_nodes ??= dictionary._table.Nodes().GetEnumerator()).MoveNext()) return false;
            Current = new(_nodes.Current.Key, _nodes.Current.Value);
            return true;
        }
    }

    [MethodImpl(Indivisible)]
    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        Scheduling.Poll();
        var (pairs, filled) = (new KeyValuePair<TKey, TValue>[_table.Count], 0);
        foreach (Node node in _table.Nodes()) pairs[filled++] = new(node.Key, node.Value);
        return pairs;
    }
}
