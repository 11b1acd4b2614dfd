// Last in, first out.

namespace System.Collections.Generic;

public class Stack<T> : ICollectionAdapter<T>
{
    private T[] _items;
    private int _size;
    private int _version;

    public Stack() => _items = Array.Empty<T>();
    public Stack(int capacity) => _items = new T[Errors.NotNegative(capacity)];

    public Stack(IEnumerable<T> collection) : this((collection as ICollection<T>)?.Count ?? 0)
    {
        foreach (T item in Errors.NotNull(collection)) Push(item);
    }

    public int Count => _size;
    public int Capacity => _items.Length;
    private Span<T> Span => Array.Whole(_items)[.._size];

    [MethodImpl(AggressiveInlining)]
    public void Push(T item)
    {
        if (_size == _items.Length) EnsureCapacity(_size + 1);
        ElementAt(ref MemoryMarshal.GetArrayDataReference(_items), _size++, _items.Length) = item;
        _version++;
    }

    [MethodImpl(AggressiveInlining)]
    public T Pop()
    {
        T top = Peek();
        _size--;
        _version++;
        if (HasReferences<T>()) _items[_size] = default;
        return top;
    }

    public T Peek() => (uint)(_size - 1) < (uint)_items.Length ? _items[_size - 1] : throw Items.Empty("Stack");

    public bool TryPeek(out T result)
    {
        result = _size > 0 ? Peek() : default;
        return _size > 0;
    }

    public bool TryPop(out T result)
    {
        bool hasTop = _size > 0;
        result = hasTop ? Pop() : default;
        return hasTop;
    }

    public void Clear()
    {
        if (HasReferences<T>()) Span.Clear();
        _size = 0;
        _version++;
    }

    [MethodImpl(NoInlining)]
    public int EnsureCapacity(int capacity)
    {
        if (Errors.NotNegative(capacity) > _items.Length) Array.Resize(ref _items, Items.Grown(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess() => Array.Resize(ref _items, _size);
    public bool Contains(T item) => Searching.LastIndexOf<T>(Span, item) >= 0;
    public void CopyTo(T[] array, int arrayIndex) => Items.CopyTo(this, array, Items.Within(array, arrayIndex));

    public T[] ToArray()
    {
        T[] array = Span.ToArray();
        Array.Reverse(array);
        return array;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(Stack<T> stack) : IEnumerator<T>
    {
        private readonly int _version = stack._version;
        private int _left = stack._size;
        private T _current;

        public T Current => _current;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = new(stack);
        public void Dispose() { }

        public bool MoveNext()
        {
            if (_version != stack._version) throw Errors.Modified();
            if (_left == 0) return false;
            _current = stack._items[--_left];
            return true;
        }
    }
}
