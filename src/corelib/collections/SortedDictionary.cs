// The ordered dictionary. Its `Keys` and `Values` are in DictionaryViews.cs.in.

namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue>(IComparer<TKey> comparer) : IDictionaryAdapter<TKey, TValue>
{
    private readonly Tree<TKey, KeyValuePair<TKey, TValue>> _tree = new(comparer);

    public SortedDictionary() : this((IComparer<TKey>)null) { }
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in Errors.NotNull(dictionary)) Add(pair._key, pair._value);
    }

    public int Count => _tree.Count;
    public IComparer<TKey> Comparer => _tree.Order.Comparer;

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set => _tree.FindOrAdd(Errors.NotNull(key), out _).Item._value = value;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _tree.Find(Errors.NotNull(key));
        value = node != null ? node.Item._value : default;
        return node != null;
    }

    public void Add(TKey key, TValue value)
    {
        var node = _tree.FindOrAdd(Errors.NotNull(key), out bool existed);
        node.Item._value = existed ? throw Errors.DuplicateKey(KeyValuePair.Create(key, value)) : value;
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);
    public bool ContainsValue(TValue value) => Items.IndexOf(Values, value) >= 0;
    public bool Remove(TKey key) => _tree.Remove(Errors.NotNull(key));
    public void Clear() => _tree.Clear();
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Items.CopyTo(this, array, index);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(SortedDictionary<TKey, TValue> dictionary) : IEntryEnumerator<TKey, TValue>
    {
        private Tree<TKey, KeyValuePair<TKey, TValue>>.Cursor _cursor = new(dictionary._tree, dictionary._tree.AtRank(0), dictionary.Count);

        public KeyValuePair<TKey, TValue> Current => _cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => _cursor.MoveNext();
        internal void Restart() => this = new(dictionary);
        void IEnumerator.Reset() => Restart();
        public void Dispose() { }
    }
}
