// The collections of `object` from before generics, each over its generic counterpart.

namespace System.Collections;

public class ArrayList(int capacity) : IList, ICloneable
{
    private readonly List<object> _items = new(capacity);

    public ArrayList() : this(0) { }
    public ArrayList(ICollection c) : this(0) => AddRange(c);

    public virtual int Count => _items.Count;
    public virtual int Capacity { get => _items.Capacity; set => _items.Capacity = value; }
    public virtual object this[int index] { get => _items[index]; set => _items[index] = value; }
    public virtual bool IsReadOnly => false;
    public virtual bool IsFixedSize => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual int Add(object value)
    {
        _items.Add(value);
        return _items.Count - 1;
    }

    public virtual void AddRange(ICollection c) => InsertRange(Count, c);
    public virtual void Insert(int index, object value) => _items.Insert(index, value);
    public virtual void InsertRange(int index, ICollection c) => _items.InsertRange(index, Linq.Enumerable.Cast<object>(Errors.NotNull(c)));
    public virtual void Remove(object obj) => _items.Remove(obj);
    public virtual void RemoveAt(int index) => _items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => _items.RemoveRange(index, count);
    public virtual void Clear() => _items.Clear();
    public virtual void TrimToSize() => Capacity = Count;
    public virtual bool Contains(object item) => _items.Contains(item);
    public virtual int IndexOf(object value) => _items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => _items.IndexOf(value, startIndex);
    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => Array.BinarySearch(_items._items, 0, Count, value, comparer);
    public virtual void Reverse() => _items.Reverse();
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => _items.Sort((comparer ?? Comparer.Default).Compare);
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => Array.Copy(_items._items, 0, array, arrayIndex, Count);
    public virtual object Clone() => new ArrayList(this);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }
}

public class Queue(int capacity) : ICollection
{
    private readonly Queue<object> _items = new(capacity);

    public Queue() : this(0) { }

    public Queue(ICollection col) : this(0)
    {
        foreach (object item in Errors.NotNull(col)) Enqueue(item);
    }

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual void Enqueue(object obj) => _items.Enqueue(obj);
    public virtual object Dequeue() => _items.Dequeue();
    public virtual object Peek() => _items.Peek();
    public virtual void Clear() => _items.Clear();
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual void CopyTo(Array array, int index) => ((ICollection)_items).CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
}

public class Stack(int initialCapacity) : ICollection
{
    private readonly Stack<object> _items = new(initialCapacity);

    public Stack() : this(0) { }

    public Stack(ICollection col) : this(0)
    {
        foreach (object item in Errors.NotNull(col)) Push(item);
    }

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual void Push(object obj) => _items.Push(obj);
    public virtual object Pop() => _items.Pop();
    public virtual object Peek() => _items.Peek();
    public virtual void Clear() => _items.Clear();
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual void CopyTo(Array array, int index) => ((ICollection)_items).CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
}
