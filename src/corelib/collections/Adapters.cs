// The members that every collection of a kind implements in the same way, as default methods of internal interfaces.

namespace System.Collections.Generic;

internal interface ICollectionAdapter<T> : IReadOnlyCollection<T>, ICollection
{
    object ICollection.SyncRoot => this;
    bool ICollection.IsSynchronized => false;
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    void ICollection.CopyTo(Array array, int index)
    {
        Items.CheckRoom(array, index, ((ICollection)this).Count);
        foreach (T item in this) array.SetValue(item, index++);
    }
}

internal interface IListAdapter<T> : ICollectionAdapter<T>, IList<T>, IReadOnlyList<T>, IList
{
    private IList<T> Typed => this;

    bool IList.IsReadOnly => Typed.IsReadOnly;
    bool IList.IsFixedSize => Typed.IsReadOnly;
    object IList.this[int index] { get => Typed[index]; set => Typed[index] = Items.Cast<T>(value, "value"); }
    bool IList.Contains(object value) => Items.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => Items.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Typed.Insert(index, Items.Cast<T>(value, "value"));
    void IList.Clear() => Typed.Clear();
    void IList.RemoveAt(int index) => Typed.RemoveAt(index);

    int IList.Add(object value)
    {
        Typed.Add(Items.Cast<T>(value, "value"));
        return Typed.Count - 1;
    }

    void IList.Remove(object value)
    {
        if (Items.Fits<T>(value)) Typed.Remove((T)value);
    }
}

/// A collection that cannot be changed through this object.
internal interface IViewAdapter<T> : ICollectionAdapter<T>, ICollection<T>
{
    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw Errors.ReadOnly();
    void ICollection<T>.Clear() => throw Errors.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();
    bool ICollection<T>.Contains(T item) => Items.IndexOf(this, item) >= 0;
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Items.CopyTo(this, array, arrayIndex);
}

internal interface IListViewAdapter<T> : IViewAdapter<T>, IListAdapter<T>
{
    T IList<T>.this[int index] { get => ((IReadOnlyList<T>)this)[index]; set => throw Errors.ReadOnly(); }
    int IList<T>.IndexOf(T item) => Items.IndexOf(this, item);
    void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();
}

internal interface IDictionaryAdapter<TKey, TValue>
    : ICollectionAdapter<KeyValuePair<TKey, TValue>>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    private IDictionary<TKey, TValue> Typed => this;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Typed.Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Typed.Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Typed.Add(item.Key, item.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => Typed.Contains(item) && Typed.Remove(item.Key);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) => Items.CopyTo(this, array, arrayIndex);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Typed.TryGetValue(item.Key, out TValue value) && Defaults.Equal(value, item.Value);

    ICollection IDictionary.Keys => (ICollection)Typed.Keys;
    ICollection IDictionary.Values => (ICollection)Typed.Values;
    bool IDictionary.IsReadOnly => Typed.IsReadOnly;
    bool IDictionary.IsFixedSize => Typed.IsReadOnly;
    bool IDictionary.Contains(object key) => Errors.NotNull(key) is TKey typed && Typed.ContainsKey(typed);
    void IDictionary.Add(object key, object value) => Typed.Add(Items.Cast<TKey>(key, "key"), Items.Cast<TValue>(value, "value"));
    void IDictionary.Clear() => Typed.Clear();
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());
    void ICollection.CopyTo(Array array, int index) => Items.CopyPairs(this, array, index);

    object IDictionary.this[object key]
    {
        get => Errors.NotNull(key) is TKey typed && Typed.TryGetValue(typed, out TValue value) ? value : null;
        set => Typed[Items.Cast<TKey>(key, "key")] = Items.Cast<TValue>(value, "value");
    }

    void IDictionary.Remove(object key)
    {
        if (Errors.NotNull(key) is TKey typed) Typed.Remove(typed);
    }
}

internal interface IEntryEnumerator<TKey, TValue> : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
{
    private KeyValuePair<TKey, TValue> Pair => ((IEnumerator<KeyValuePair<TKey, TValue>>)this).Current;

    object IDictionaryEnumerator.Key => Pair.Key;
    object IDictionaryEnumerator.Value => Pair.Value;
    DictionaryEntry IDictionaryEnumerator.Entry => new(Pair.Key, Pair.Value);
}

/// Its untyped `Current` is a `DictionaryEntry`.
internal sealed class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs) : IEntryEnumerator<TKey, TValue>
{
    public KeyValuePair<TKey, TValue> Current => pairs.Current;
    object IEnumerator.Current => ((IDictionaryEnumerator)this).Entry;
    public void Dispose() { }
    public bool MoveNext() => pairs.MoveNext();
    public void Reset() => pairs.Reset();
}

internal static class Items
{
    public static bool Fits<T>(object value) => value is T || (value == null && default(T) == null);

    public static T Cast<T>(object value, string name) => Fits<T>(value) ? (T)value : throw new ArgumentException(
        $"The value \"{Errors.NotNull(value, name)}\" is not of type \"{typeof(T)}\" and cannot be used in this generic collection.", name);

    public static void CheckRoom(Array array, int index, int count)
    {
        if (Errors.NotNull(array).Length - Errors.NotNegative(index) < count)
            throw new ArgumentException("Destination array is not long enough to copy all the items in the collection. Check array index and length.");
    }

    public static int Within(Array array, int index) => (uint)index <= (uint)Errors.NotNull(array).Length ? index : throw Errors.IndexPastEnd(nameof(index));

    public static void CopyTo<T>(IReadOnlyCollection<T> items, T[] array, int index)
    {
        CheckRoom(array, index, items.Count);
        foreach (T item in items) array[index++] = item;
    }

    public static void CopyPairs<TKey, TValue>(IReadOnlyCollection<KeyValuePair<TKey, TValue>> pairs, Array array, int index)
    {
        CheckRoom(array, index, pairs.Count);
        foreach (var pair in pairs) array.SetValue(array is DictionaryEntry[] ? new DictionaryEntry(pair.Key, pair.Value) : pair, index++);
    }

    public static int IndexOf<T>(IEnumerable<T> items, T wanted)
    {
        int index = 0;
        foreach (T item in items)
        {
            if (Defaults.Equal(item, wanted)) return index;
            index++;
        }
        return -1;
    }

    /// The next capacity of a growing array: double, from four.
    public static int Grown(int capacity, int needed) => Math.Max(capacity == 0 ? 4 : (int)Math.Min(2L * capacity, Array.MaxLength), needed);

    [MethodImpl(NoInlining)] public static Exception Empty(string what) => new InvalidOperationException(what + " empty.");
}
