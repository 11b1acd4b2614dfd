// The dictionary that is two lists, in the order of the keys.

namespace System.Collections.Generic;

public class SortedList<TKey, TValue>(int capacity, IComparer<TKey> comparer) : IDictionaryAdapter<TKey, TValue>
{
    private readonly List<TKey> _keys = new(capacity);
    private readonly List<TValue> _values = new(capacity);

    public SortedList() : this(0, null) { }
    public SortedList(int capacity) : this(capacity, null) { }
    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }
    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(Errors.NotNull(dictionary).Count, comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in dictionary) Add(pair._key, pair._value);
    }

    public int Count => _keys.Count;
    public int Capacity { get => _keys.Capacity; set => _keys.Capacity = _values.Capacity = value; }
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public IList<TKey> Keys => field ??= _keys.AsReadOnly();
    public IList<TValue> Values => field ??= _values.AsReadOnly();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    /// The key's index, or the complement of the one that it would get.
    private int Search(TKey key) => _keys.BinarySearch(Errors.NotNull(key), comparer);

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            int index = Search(key);
            if (index >= 0) _values[index] = value;
            else Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value) => Insert(
        Search(key) is var index and < 0 ? ~index : throw new ArgumentException(Errors.DuplicateKey(key).Message, nameof(key)), key, value);

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? _values[index] : default;
        return index >= 0;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(index);
        _values.RemoveAt(index);
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => _values.Contains(value);
    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);
    public int IndexOfValue(TValue value) => _values.IndexOf(value);
    public TKey GetKeyAtIndex(int index) => _keys[index];
    public TValue GetValueAtIndex(int index) => _values[index];
    public void SetValueAtIndex(int index, TValue value) => _values[index] = value;
    public void TrimExcess() => Capacity = Count;

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        int index = 0;
        foreach (TValue value in _values) yield return new(_keys[index++], value);
    }
}
