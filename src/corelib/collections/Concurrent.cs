// The collections that threads share. Threads take turns, so none needs a lock. Each operation that a thread might
// spin on polls first, so that the others get to run.

namespace System.Collections.Concurrent;

public class ConcurrentQueue<T>(IEnumerable<T> collection) : ICollectionAdapter<T>
{
    private readonly Queue<T> _items = new(collection);

    public ConcurrentQueue() : this(Array.Empty<T>()) { }

    public int Count => Turns.After(_items).Count;
    public bool IsEmpty => Count == 0;
    public void Enqueue(T item) => _items.Enqueue(item);
    public bool TryDequeue(out T result) => Turns.After(_items).TryDequeue(out result);
    public bool TryPeek(out T result) => Turns.After(_items).TryPeek(out result);
    public void Clear() => _items.Clear();
    public T[] ToArray() => _items.ToArray();
    public IEnumerator<T> GetEnumerator() => Turns.Snapshot(_items).GetEnumerator();
}

public class ConcurrentStack<T>(IEnumerable<T> collection) : ICollectionAdapter<T>
{
    private readonly Stack<T> _items = new(collection);

    public ConcurrentStack() : this(Array.Empty<T>()) { }

    public int Count => Turns.After(_items).Count;
    public bool IsEmpty => Count == 0;
    public void Push(T item) => _items.Push(item);
    public bool TryPop(out T result) => Turns.After(_items).TryPop(out result);
    public bool TryPeek(out T result) => Turns.After(_items).TryPeek(out result);
    public void Clear() => _items.Clear();
    public T[] ToArray() => _items.ToArray();
    public IEnumerator<T> GetEnumerator() => Turns.Snapshot(_items).GetEnumerator();
}

public class ConcurrentBag<T>(IEnumerable<T> collection) : ICollectionAdapter<T>
{
    private readonly ConcurrentStack<T> _items = new(collection);

    public ConcurrentBag() : this(Array.Empty<T>()) { }

    public int Count => _items.Count;
    public bool IsEmpty => Count == 0;
    public void Add(T item) => _items.Push(item);
    public bool TryTake(out T result) => _items.TryPop(out result);
    public bool TryPeek(out T result) => _items.TryPeek(out result);
    public void Clear() => _items.Clear();
    public T[] ToArray() => _items.ToArray();
    public IEnumerator<T> GetEnumerator() => _items.GetEnumerator();
}

/// Enumerates in the order of insertion, where .NET's order follows the hash codes.
public class ConcurrentDictionary<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
    : IDictionaryAdapter<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> _pairs = new(collection, comparer);

    public ConcurrentDictionary() : this((IEqualityComparer<TKey>)null) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this() => _pairs.EnsureCapacity(capacity);
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(Array.Empty<KeyValuePair<TKey, TValue>>(), comparer) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public int Count => Turns.After(_pairs).Count;
    public bool IsEmpty => Count == 0;
    public ICollection<TKey> Keys => Turns.Snapshot(_pairs.Keys);
    public ICollection<TValue> Values => Turns.Snapshot(_pairs.Values);
    public TValue this[TKey key] { get => Turns.After(_pairs)[key]; set => _pairs[key] = value; }
    public bool ContainsKey(TKey key) => Turns.After(_pairs).ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Turns.After(_pairs).TryGetValue(key, out value);
    public bool TryAdd(TKey key, TValue value) => Turns.After(_pairs).TryAdd(key, value);
    public bool TryRemove(TKey key, out TValue value) => Turns.After(_pairs).Remove(key, out value);
    public void Clear() => _pairs.Clear();
    public KeyValuePair<TKey, TValue>[] ToArray() => Linq.Enumerable.ToArray(_pairs);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Turns.Snapshot(_pairs).GetEnumerator();
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => _pairs.Add(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => _pairs.Remove(key);

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        if (!TryGetValue(key, out TValue present) || !Defaults.Equal(present, comparisonValue)) return false;
        _pairs[key] = newValue;
        return true;
    }

    public TValue GetOrAdd(TKey key, TValue value) => _pairs.TryAdd(key, value) ? value : _pairs[key];
    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) => TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) => AddOrUpdate(key, _ => addValue, updateValueFactory);

    /// Another thread may get its turn inside a factory.
    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        while (true)
        {
            bool exists = TryGetValue(key, out TValue present);
            TValue value = exists ? updateValueFactory(key, present) : addValueFactory(key);
            if (exists ? TryUpdate(key, value, present) : TryAdd(key, value)) return value;
        }
    }
}

internal static class Turns
{
    /// Gives `items` once the other threads have had their chance.
    public static T After<T>(T items)
    {
        Helpers.Poll();
        return items;
    }

    public static IList<T> Snapshot<T>(IEnumerable<T> items) => new List<T>(items).AsReadOnly();
}
