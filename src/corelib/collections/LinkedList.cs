// The doubly linked list.

namespace System.Collections.Generic;

public sealed class LinkedListNode<T>(T value)
{
    private T _value = value;

    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T> Next { get; internal set; }
    public LinkedListNode<T> Previous { get; internal set; }
    public T Value { get => _value; set => _value = value; }
    public ref T ValueRef => ref _value;
}

public class LinkedList<T> : ICollection<T>, ICollectionAdapter<T>
{
    private int _version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        foreach (T item in Errors.NotNull(collection)) AddLast(item);
    }

    public int Count { get; private set; }
    public LinkedListNode<T> First { get; private set; }
    public LinkedListNode<T> Last { get; private set; }
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T value) => AddLast(value);

    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), First);
    public LinkedListNode<T> AddLast(T value) => Link(Last, new(value), null);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Own(node), new(value), node.Next);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Own(node).Previous, new(value), node);
    public void AddFirst(LinkedListNode<T> node) => Link(null, Unattached(node), First);
    public void AddLast(LinkedListNode<T> node) => Link(Last, Unattached(node), null);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), Unattached(newNode), node.Next);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node).Previous, Unattached(newNode), node);

    private LinkedListNode<T> Own(LinkedListNode<T> node) =>
        Errors.NotNull(node).List == this ? node : throw Errors.Invalid("The LinkedList node does not belong to current LinkedList.");

    private static LinkedListNode<T> Unattached(LinkedListNode<T> node) =>
        Errors.NotNull(node).List == null ? node : throw Errors.Invalid("The LinkedList node already belongs to a LinkedList.");

    private LinkedListNode<T> Link(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after)
    {
        Join(before, node);
        Join(node, after);
        node.List = this;
        Count++;
        _version++;
        return node;
    }

    private void Join(LinkedListNode<T> before, LinkedListNode<T> after)
    {
        if (before == null) First = after;
        else before.Next = after;
        if (after == null) Last = before;
        else after.Previous = before;
    }

    public void Remove(LinkedListNode<T> node)
    {
        Join(Own(node).Previous, node.Next);
        node.Previous = node.Next = null;
        node.List = null;
        Count--;
        _version++;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Remove(node);
        return node != null;
    }

    public void RemoveFirst() => Remove(First ?? throw Items.Empty("The LinkedList is"));
    public void RemoveLast() => Remove(Last ?? throw Items.Empty("The LinkedList is"));

    public void Clear()
    {
        while (First != null) Remove(First);
    }

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Previous;
        return node;
    }

    public bool Contains(T value) => Find(value) != null;
    public void CopyTo(T[] array, int index) => Items.CopyTo(this, array, Items.Within(array, index));
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator(LinkedList<T> list) : IEnumerator<T>
    {
        private readonly int _version = list._version;
        private LinkedListNode<T> _next = list.First;
        private T _current;

        public T Current => _current;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = new(list);
        public void Dispose() { }

        public bool MoveNext()
        {
            if (_version != list._version) throw Errors.Modified();
            if (_next == null) return false;
            _current = _next.Value;
            _next = _next.Next;
            return true;
        }
    }
}
