// Wrappers that protect a collection, or let a subclass watch its changes.

namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T>(IList<T> list) : IListViewAdapter<T>
{
    public static ReadOnlyCollection<T> Empty => field ??= new(Array.Empty<T>());

    protected IList<T> Items { get; } = Errors.NotNull(list);
    public int Count => Items.Count;
    public T this[int index] => Items[index];
    public bool Contains(T value) => Items.Contains(value);
    public int IndexOf(T value) => Items.IndexOf(value);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
}

public class Collection<T>(IList<T> list) : IListAdapter<T>
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items { get; } = Errors.NotNull(list);
    public int Count => Items.Count;
    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;
    public T this[int index] { get => Items[index]; set => SetItem(Below(Count, index), value); }
    public void Add(T item) => Insert(Count, item);
    public void Insert(int index, T item) => InsertItem(Below(Count + 1, index), item);
    public void RemoveAt(int index) => RemoveItem(Below(Count, index));
    public void Clear() => ClearItems();
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    private int Below(int limit, int index) => Items.IsReadOnly ? throw Errors.ReadOnly() : (uint)index < (uint)limit ? index : throw Errors.Index();
    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;
}

public class ReadOnlyDictionary<TKey, TValue>(IDictionary<TKey, TValue> dictionary) : IDictionaryAdapter<TKey, TValue>
{
    protected IDictionary<TKey, TValue> Dictionary { get; } = Errors.NotNull(dictionary);
    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => new(Dictionary.Keys);
    public ValueCollection Values => new(Dictionary.Values);
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    TValue IDictionary<TKey, TValue>.this[TKey key] { get => this[key]; set => throw Errors.ReadOnly(); }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Errors.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Errors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Errors.ReadOnly();

    public sealed class KeyCollection(ICollection<TKey> keys) : IViewAdapter<TKey>
    {
        public int Count => keys.Count;
        public bool Contains(TKey item) => keys.Contains(item);
        public IEnumerator<TKey> GetEnumerator() => keys.GetEnumerator();
    }

    public sealed class ValueCollection(ICollection<TValue> values) : IViewAdapter<TValue>
    {
        public int Count => values.Count;
        public IEnumerator<TValue> GetEnumerator() => values.GetEnumerator();
    }
}
