// First in, first out, in a ring.

namespace System.Collections.Generic;

public class Queue<T> : ICollectionAdapter<T>
{
    private T[] _ring;
    private int _head;
    private int _size;
    private int _version;

    public Queue() => _ring = Array.Empty<T>();
    public Queue(int capacity) => _ring = new T[Errors.NotNegative(capacity)];

    public Queue(IEnumerable<T> collection) : this((collection as ICollection<T>)?.Count ?? 0)
    {
        foreach (T item in Errors.NotNull(collection)) Enqueue(item);
    }

    public int Count => _size;
    public int Capacity => _ring.Length;

    [MethodImpl(AggressiveInlining)]
    private ref T At(int position)
    {
        int index = _head + position, length = _ring.Length;
        return ref ElementAt(ref MemoryMarshal.GetArrayDataReference(_ring), (uint)index < (uint)length ? index : index - length, length);
    }

    public void Enqueue(T item)
    {
        if (_size == _ring.Length) EnsureCapacity(_size + 1);
        At(_size++) = item;
        _version++;
    }

    public T Dequeue()
    {
        T first = Peek();
        if (HasReferences<T>()) _ring[_head] = default;
        _head = _head + 1 == _ring.Length ? 0 : _head + 1;
        _size--;
        _version++;
        return first;
    }

    public T Peek() => _size > 0 ? _ring[_head] : throw Items.Empty("Queue");

    public bool TryPeek(out T result)
    {
        result = _size > 0 ? Peek() : default;
        return _size > 0;
    }

    public bool TryDequeue(out T result)
    {
        bool hasFirst = _size > 0;
        result = hasFirst ? Dequeue() : default;
        return hasFirst;
    }

    public void Clear()
    {
        if (HasReferences<T>())
            for (int i = 0; i < _size; i++) At(i) = default;
        _head = _size = 0;
        _version++;
    }

    /// The items, from the start of a new array.
    private T[] Unwrapped(int capacity)
    {
        var array = new T[capacity];
        int beforeWrap = Math.Min(_size, _ring.Length - _head);
        Array.Whole(_ring).Slice(_head, beforeWrap).CopyTo(Array.Whole(array));
        Array.Whole(_ring)[..(_size - beforeWrap)].CopyTo(Array.Whole(array)[beforeWrap..]);
        return array;
    }

    private void Resize(int capacity)
    {
        _ring = Unwrapped(capacity);
        _head = 0;
    }

    [MethodImpl(NoInlining)]
    public int EnsureCapacity(int capacity)
    {
        if (Errors.NotNegative(capacity) > _ring.Length) Resize(Items.Grown(_ring.Length, Math.Max(capacity, _ring.Length + 4)));
        return _ring.Length;
    }

    public void TrimExcess() => Resize(_size);
    public T[] ToArray() => Unwrapped(_size);
    public bool Contains(T item) => Items.IndexOf(this, item) >= 0;
    public void CopyTo(T[] array, int arrayIndex) => Items.CopyTo(this, array, Items.Within(array, arrayIndex));

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(Queue<T> queue) : IEnumerator<T>
    {
        private readonly int _version = queue._version;
        private int _next;
        private T _current;

        public T Current => _current;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = new(queue);
        public void Dispose() { }

        public bool MoveNext()
        {
            if (_version != queue._version) throw Errors.Modified();
            if (_next == queue._size) return false;
            _current = queue.At(_next++);
            return true;
        }
    }
}
