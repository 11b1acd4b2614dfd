// The queues and stacks that threads share. Each operation is indivisible. One that a thread might spin on polls first,
// so that the others get to run soon.

using static System.Threading.Interlocked;

namespace System.Collections.Concurrent;

public class ConcurrentQueue<T>(IEnumerable<T> collection) : ICollectionAdapter<T>
{
    private Queue<T> _items = new(collection);

    public ConcurrentQueue() : this(Array.Empty<T>()) { }

    public int Count => Polled(ref _items).Count;
    public bool IsEmpty => Count == 0;
    [MethodImpl(Indivisible)] public void Enqueue(T item) => _items.Enqueue(item);
    [MethodImpl(Indivisible)] public bool TryDequeue(out T result) => Polled(ref _items).TryDequeue(out result);
    [MethodImpl(Indivisible)] public bool TryPeek(out T result) => Polled(ref _items).TryPeek(out result);
    [MethodImpl(Indivisible)] public void Clear() => _items.Clear();
    [MethodImpl(Indivisible)] public T[] ToArray() => _items.ToArray();
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
}

public class ConcurrentStack<T>(IEnumerable<T> collection) : ICollectionAdapter<T>
{
    private Stack<T> _items = new(collection);

    public ConcurrentStack() : this(Array.Empty<T>()) { }

    public int Count => Polled(ref _items).Count;
    public bool IsEmpty => Count == 0;
    [MethodImpl(Indivisible)] public void Push(T item) => _items.Push(item);
    [MethodImpl(Indivisible)] public bool TryPop(out T result) => Polled(ref _items).TryPop(out result);
    [MethodImpl(Indivisible)] public bool TryPeek(out T result) => Polled(ref _items).TryPeek(out result);
    [MethodImpl(Indivisible)] public void Clear() => _items.Clear();
    [MethodImpl(Indivisible)] public T[] ToArray() => _items.ToArray();
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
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
