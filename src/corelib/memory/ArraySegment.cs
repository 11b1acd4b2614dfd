// A part of an array, as a list; and the pool of arrays.

namespace System
{
    public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
    {
        public ArraySegment(T[] array) : this(array, 0, Errors.NotNull(array).Length) { }

        public ArraySegment(T[] array, int offset, int count)
        {
            Errors.CheckRange(offset, count, Errors.NotNull(array).Length);
            (Array, Offset, Count) = (array, offset, count);
        }

        public static ArraySegment<T> Empty => new(System.Array.Empty<T>());
        public T[] Array { get; }
        public int Offset { get; }
        public int Count { get; }
        private ReadOnlySpan<T> Items => this;
        private int Place(int index) => (uint)index < (uint)Count ? Offset + index : throw Errors.Index();

        public T this[int index] { get => Array[Place(index)]; set => Array[Place(index)] = value; }
        public ArraySegment<T> Slice(int index) => Slice(index, Count - index);
        public ArraySegment<T> Slice(int index, int count) => Errors.IsRange(index, count, Count) ? new(Array, Offset + index, count) : throw Errors.IndexPastEnd(nameof(index));
        public T[] ToArray() => Items.ToArray();
        public void CopyTo(T[] destination) => CopyTo(destination, 0);
        public void CopyTo(T[] destination, int destinationIndex) => System.Array.Copy(Array, Offset, destination, destinationIndex, Count);
        public bool Equals(ArraySegment<T> obj) => Array == obj.Array && Offset == obj.Offset && Count == obj.Count;
        public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Array, Offset, Count);
        public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);
        public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);
        public static implicit operator ArraySegment<T>(T[] array) => array == null ? default : new(array);

        public Enumerator GetEnumerator() => new(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => true;
        bool ICollection<T>.Contains(T item) => Items.Contains(item);
        int IList<T>.IndexOf(T item) => Items.IndexOf(item);
        void ICollection<T>.Add(T item) => throw new NotSupportedException();
        void ICollection<T>.Clear() => throw new NotSupportedException();
        bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
        void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
        void IList<T>.RemoveAt(int index) => throw new NotSupportedException();

        public struct Enumerator : IEnumerator<T>
        {
            private readonly ArraySegment<T> _segment;
            private int _index = -1;

            internal Enumerator(ArraySegment<T> segment) => _segment = segment;
            public T Current => (uint)_index < (uint)_segment.Count ? _segment[_index] : throw Errors.NotEnumerating(_index);
            object IEnumerator.Current => Current;
            public bool MoveNext() => _index < _segment.Count && ++_index < _segment.Count;
            void IEnumerator.Reset() => _index = -1;
            public void Dispose() { }
        }
    }
}

namespace System.Buffers
{
    public delegate void SpanAction<T, in TArg>(Span<T> span, TArg arg) where TArg : allows ref struct;

    public static class SearchValues
    {
        public static SearchValues<byte> Create(ReadOnlySpan<byte> values) => new(values.ToArray());
        public static SearchValues<char> Create(ReadOnlySpan<char> values) => new(values.ToArray());
    }

    public class SearchValues<T>(T[] values)
    {
        internal ReadOnlySpan<T> Values => values;
        public bool Contains(T value) => Values.Contains(value);
    }

    public abstract class ArrayPool<T>
    {
        public static ArrayPool<T> Shared { get; } = Create();
        public static ArrayPool<T> Create() => new OnePerSize();
        public abstract T[] Rent(int minimumLength);
        public abstract void Return(T[] array, bool clearArray = false);

        /// Keeps the last array that came back, for each power of two.
        private sealed class OnePerSize : ArrayPool<T>
        {
            private readonly T[][] _spare = new T[31][];

            [MethodImpl(Indivisible)]
            public override T[] Rent(int minimumLength)
            {
                if (Errors.NotNegative(minimumLength) is 0 or > 1 << 30) return new T[minimumLength];
                int size = BitOperations.Log2((uint)minimumLength - 1 | 15) + 1;
                T[] spare = _spare[size];
                _spare[size] = null;
                return spare ?? new T[1 << size];
            }

            [MethodImpl(Indivisible)]
            public override void Return(T[] array, bool clearArray)
            {
                if (clearArray) Array.Clear(array);
                if (int.IsPow2(Errors.NotNull(array).Length)) _spare[int.Log2(array.Length)] = array;
            }
        }
    }
}
