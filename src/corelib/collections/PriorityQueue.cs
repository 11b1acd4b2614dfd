// A min-heap. A node has four children, as in .NET, so that equal priorities leave in the same order as there.

namespace System.Collections.Generic;

public class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;
    private readonly List<(TElement Element, TPriority Priority)> _heap;
    private readonly Order<TPriority> _order;

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }
    public PriorityQueue(IEnumerable<(TElement, TPriority)> items) : this(items, null) { }
    public PriorityQueue(IEnumerable<(TElement, TPriority)> items, IComparer<TPriority> comparer) : this(0, comparer) => EnqueueRange(items);

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        _heap = new(Errors.NotNegative(initialCapacity));
        _order = new(comparer);
    }

    public int Count => _heap._size;
    public int Capacity => _heap.Capacity;
    public IComparer<TPriority> Comparer => _order.Comparer;
    public UnorderedItemsCollection UnorderedItems => new(this);
    public void Clear() => _heap.Clear();
    public int EnsureCapacity(int capacity) => _heap.EnsureCapacity(capacity);
    public void TrimExcess() => _heap.TrimExcess();

    public void Enqueue(TElement element, TPriority priority)
    {
        _heap.Add(default);
        Raise(Count - 1, element, priority);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority) =>
        EnqueueRange(Linq.Enumerable.Select(Errors.NotNull(elements), element => (element, priority)));

    public void EnqueueRange(IEnumerable<(TElement, TPriority)> items)
    {
        Errors.NotNull(items);
        if (Count > 0)
        {
            foreach ((TElement element, TPriority priority) in items) Enqueue(element, priority);
            return;
        }
        _heap.AddRange(items);
        for (int parent = (Count - 2) >> 2; parent >= 0; parent--) Sink(parent, _heap[parent].Element, _heap[parent].Priority);
    }

    public TElement Peek() => Count > 0 ? _heap._items[0].Element : throw Items.Empty("Queue");

    public TElement Dequeue()
    {
        TElement first = Peek();
        (TElement element, TPriority priority) = TakeLast();
        if (Count > 0) Sink(0, element, priority);
        return first;
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        (element, priority) = Count > 0 ? _heap._items[0] : default;
        return Count > 0;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        bool hasFirst = TryPeek(out element, out priority);
        if (hasFirst) Dequeue();
        return hasFirst;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement first = Peek();
        _heap._version++;
        Sink(0, element, priority);
        return first;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        Count > 0 && _order.Compare(priority, _heap[0].Priority) > 0 ? DequeueEnqueue(element, priority) : element;

    public bool Remove(TElement element, out TElement removedElement, out TPriority priority, IEqualityComparer<TElement> equalityComparer)
    {
        int index = _heap.FindIndex(node => (equalityComparer ?? EqualityComparer<TElement>.Default).Equals(element, node.Element));
        (removedElement, priority) = index >= 0 ? _heap[index] : default;
        if (index < 0) return false;
        (TElement last, TPriority lastPriority) = TakeLast();
        if (index == Count) return true;
        if (_order.Compare(lastPriority, priority) < 0) Raise(index, last, lastPriority);
        else Sink(index, last, lastPriority);
        return true;
    }

    private (TElement, TPriority) TakeLast()
    {
        (TElement, TPriority) last = _heap[Count - 1];
        _heap.RemoveAt(Count - 1);
        return last;
    }

    private void Raise(int hole, TElement element, TPriority priority)
    {
        var heap = _heap._items;
        while (hole > 0)
        {
            int parent = (int)((uint)(hole - 1) / Arity);
            if (_order.Compare(priority, heap[parent].Priority) >= 0) break;
            heap[hole] = heap[parent];
            hole = parent;
        }
        heap[hole] = (element, priority);
    }

    private void Sink(int hole, TElement element, TPriority priority)
    {
        var heap = _heap._items;
        int count = Count;
        for (int least; (least = Arity * hole + 1) < count; hole = least)
        {
            TPriority lowest = heap[least].Priority;
            for (int child = least + 1, end = Math.Min(least + Arity, count); child < end; child++)
            {
                TPriority candidate = heap[child].Priority;
                if (_order.Compare(candidate, lowest) < 0) (least, lowest) = (child, candidate);
            }
            if (_order.Compare(priority, lowest) <= 0) break;
            heap[hole] = heap[least];
        }
        heap[hole] = (element, priority);
    }

    public sealed class UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) : ICollectionAdapter<(TElement, TPriority)>
    {
        public int Count => queue.Count;
        public Enumerator GetEnumerator() => new(queue);
        IEnumerator<(TElement, TPriority)> IEnumerable<(TElement, TPriority)>.GetEnumerator() => GetEnumerator();

        public struct Enumerator(PriorityQueue<TElement, TPriority> queue) : IEnumerator<(TElement, TPriority)>
        {
            private List<(TElement, TPriority)>.Enumerator _nodes = queue._heap.GetEnumerator();

            public (TElement, TPriority) Current => _nodes.Current;
            object IEnumerator.Current => Current;
            public bool MoveNext() => _nodes.MoveNext();
            void IEnumerator.Reset() => this = new(queue);
            public void Dispose() { }
        }
    }
}
