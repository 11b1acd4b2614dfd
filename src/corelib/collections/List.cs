// The growable array.

using System.Collections.ObjectModel;

namespace System.Collections.Generic;

public class List<T> : IListAdapter<T>
{
    /// Exactly a `T[]`, and no shorter than `_size`.
    internal T[] _items;
    internal int _size;
    internal int _version;

    public List() => _items = Array.Empty<T>();
    public List(int capacity) => _items = capacity > 0 ? new T[capacity] : capacity == 0 ? Array.Empty<T>() : throw Errors.Negative(nameof(capacity));

    public List(IEnumerable<T> collection) : this(collection is ICollection<T> sized ? sized.Count : 0) => AddRange(collection);

    public int Count => _size;
    bool ICollection<T>.IsReadOnly => false;
    internal Span<T> Span => new(ref MemoryMarshal.GetArrayDataReference(_items), _size);

    /// Makes neither a bounds check nor a check of the array's type.
    [MethodImpl(AggressiveInlining)]
    private static ref T At(T[] items, int index) => ref AddBytes(ref MemoryMarshal.GetArrayDataReference(items), (nint)(uint)index * SizeOf<T>());

    public int Capacity
    {
        get => _items.Length;
        set => Array.Resize(ref _items, value >= _size ? value : throw new ArgumentOutOfRangeException(nameof(value), "capacity was less than the current size."));
    }

    public T this[int index]
    {
        [MethodImpl(AggressiveInlining)]
        get => (uint)index < (uint)_size ? At(_items, index) : throw Errors.Index();
        [MethodImpl(AggressiveInlining)]
        set
        {
            if ((uint)index >= (uint)_size) throw Errors.Index();
            At(_items, index) = value;
            _version++;
        }
    }

    [MethodImpl(AggressiveInlining)]
    public void Add(T item)
    {
        int size = _size;
        T[] items = _items;
        if (size == items.Length) items = Grow(size + 1);
        At(items, size) = item;
        _size = size + 1;
        _version++;
    }

    [MethodImpl(NoInlining)]
    private T[] Grow(int needed)
    {
        var grown = new T[Items.Grown(_items.Length, needed)];
        Span.CopyTo(Array.Whole(grown));
        return _items = grown;
    }

    public int EnsureCapacity(int capacity) => (Errors.NotNegative(capacity) > _items.Length ? Grow(capacity) : _items).Length;

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9)) Capacity = _size;
    }

    internal void SetCount(int count)
    {
        EnsureCapacity(count);
        if (HasReferences<T>() && count < _size) Span[count..].Clear();
        _size = count;
        _version++;
    }

    /// Moves the items from `index` up, and gives the gap.
    internal Span<T> Open(int index, int count)
    {
        if ((uint)index > (uint)_size) throw Errors.IndexPastEnd(nameof(index));
        int moved = _size - index;
        SetCount(checked(_size + count));
        Span.Slice(index, moved).CopyTo(Span[(index + count)..]);
        return Span.Slice(index, count);
    }

    private Span<T> Part(int index, int count)
    {
        Errors.CheckRange(index, count, _size);
        return Span.Slice(index, count);
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)_size) throw new ArgumentOutOfRangeException(nameof(index), "Index must be within the bounds of the List.");
        Open(index, 1)[0] = item;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        if (Errors.NotNull(collection) is ICollection<T> sized && collection != this)
        {
            int count = sized.Count;
            if (count == 0) return;
            EnsureCapacity(checked(_size + count));
            sized.CopyTo(_items, _size);
            SetCount(_size + count);
        }
        else foreach (T item in collection == this ? ToArray() : collection) Add(item);
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        Span<T> added = new List<T>(collection).Span;
        added.CopyTo(Open(index, added.Length));
    }

    public void Clear() => SetCount(0);

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)_size) throw Errors.Index();
        int last = _size - 1;
        if (index < last) MoveDown(index + 1, index);
        if (HasReferences<T>()) At(_items, last) = default;
        _size = last;
        _version++;
    }

    [MethodImpl(NoInlining)]
    private void MoveDown(int from, int to) => Span[from..].CopyTo(Span[to..]);

    public void RemoveRange(int index, int count)
    {
        if (Part(index, count).IsEmpty) return;
        MoveDown(index + count, index);
        SetCount(_size - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = FindIndex(match);
        if (kept < 0) return 0;
        for (int i = kept + 1; i < _size; i++)
            if (!match(_items[i])) _items[kept++] = _items[i];
        int removed = _size - kept;
        SetCount(kept);
        return removed;
    }

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Searching.IndexOf<T>(Span, item);
    public int IndexOf(T item, int index) => IndexOf(item, index, Math.Max(_size - index, 0));
    public int IndexOf(T item, int index, int count) => Array.Offset(Searching.IndexOf<T>(Searched(index, count), item), index);
    public int LastIndexOf(T item) => Searching.LastIndexOf<T>(Span, item);
    public int LastIndexOf(T item, int index) => LastIndexOf(item, index, index + 1);

    public int LastIndexOf(T item, int index, int count) =>
        _size == 0 ? -1 : Array.Offset(Searching.LastIndexOf<T>(Searched(Errors.NotNegative(index) - count + 1, count), item), index - count + 1);

    private Span<T> Searched(int index, int count) => Errors.IsRange(index, count, _size) ? Span.Slice(index, count) : throw Errors.IndexPastEnd(nameof(index));

    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, _size, item, comparer);
    public int BinarySearch(int index, int count, T item, IComparer<T> comparer) => Array.BinarySearch(_items, index, Part(index, count).Length, item, comparer);

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => !Exists(match == null ? null : item => !match(item));
    public T Find(Predicate<T> match) => FindIndex(match) is var at and >= 0 ? _items[at] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is var at and >= 0 ? _items[at] : default;
    public int FindIndex(Predicate<T> match) => FindIndex(0, _size, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, _size - startIndex, match);
    public int FindIndex(int startIndex, int count, Predicate<T> match) => Array.FindIndex(_items, startIndex, Searched(startIndex, count).Length, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(_size - 1, _size, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
        Array.Backward(Span, startIndex, count, match).IsEmpty ? -1 : Array.FindLastIndex(_items, startIndex, count, match);

    public List<T> FindAll(Predicate<T> match)
    {
        Errors.NotNull(match);
        var found = new List<T>();
        for (int i = 0; i < _size; i++)
            if (match(_items[i])) found.Add(_items[i]);
        return found;
    }

    public void ForEach(Action<T> action)
    {
        Errors.NotNull(action);
        foreach (T item in this) action(item);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Errors.NotNull(converter);
        var converted = new List<TOutput>(_size);
        for (int i = 0; i < _size; i++) converted.Add(converter(_items[i]));
        return converted;
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);

    public List<T> GetRange(int index, int count)
    {
        Span<T> part = Part(index, count);
        var range = new List<T>(count);
        part.CopyTo(range.Open(0, count));
        return range;
    }

    public T[] ToArray() => Span.ToArray();
    public ReadOnlyCollection<T> AsReadOnly() => new(this);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(_items, 0, array, arrayIndex, _size);
    public void CopyTo(int index, T[] array, int arrayIndex, int count) => Array.Copy(_items, index, array, arrayIndex, Part(index, count).Length);

    public void Reverse() => Reverse(0, _size);
    public void Reverse(int index, int count) => Reordered(index, count).Reverse();
    public void Sort() => Sort(0, _size, null);
    public void Sort(IComparer<T> comparer) => Sort(0, _size, comparer);
    public void Sort(Comparison<T> comparison) => Sorting.Sort(Reordered(0, _size), Errors.NotNull(comparison));
    public void Sort(int index, int count, IComparer<T> comparer) => Sorting.Sort(Reordered(index, count), comparer);

    private Span<T> Reordered(int index, int count)
    {
        _version++;
        return Part(index, count);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(List<T> list) : IEnumerator<T>
    {
        private readonly int _version = list._version;
        private int _next;
        private T _current;

        public T Current => _current;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = new(list);
        public void Dispose() { }

        [MethodImpl(AggressiveInlining)]
        public bool MoveNext()
        {
            if (_version != list._version) throw Errors.Modified();
            if (_next >= list._size)
            {
                _current = default;
                return false;
            }
            _current = At(list._items, _next++);
            return true;
        }
    }
}
