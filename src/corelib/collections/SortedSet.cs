// The ordered set. The operations on two sets are in SetAlgebra.cs.in.

namespace System.Collections.Generic;

public partial class SortedSet<T> : ICollectionAdapter<T>
{
    private readonly Tree<T, T> _tree;
    /// A view shares its tree, and sees the items from `_lower` to `_upper`.
    private readonly bool _isView;
    private readonly T _lower, _upper;

    public SortedSet() => _tree = new(null);
    public SortedSet(IComparer<T> comparer) => _tree = new(comparer);
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }
    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) => UnionWith(Errors.NotNull(collection));
    private SortedSet(Tree<T, T> tree, T lower, T upper) => (_tree, _isView, _lower, _upper) = (tree, true, lower, upper);

    private int Start => _isView ? _tree.Rank(_lower, false) : 0;
    private int End => _isView ? _tree.Rank(_upper, true) : _tree.Count;
    private bool Sees(T item) => !_isView || (_tree.Order.Compare(_lower, item) <= 0 && _tree.Order.Compare(item, _upper) <= 0);

    public int Count => End - Start;
    public IComparer<T> Comparer => _tree.Order.Comparer;
    public T Min => Count > 0 ? _tree.AtRank(Start).Item : default;
    public T Max => Count > 0 ? _tree.AtRank(End - 1).Item : default;
    public virtual bool Contains(T item) => Sees(item) && _tree.Find(item) != null;
    public bool Remove(T item) => Sees(item) && _tree.Remove(item);

    public bool Add(T item)
    {
        _tree.FindOrAdd(Sees(item) ? item : throw Errors.OutOfRange(nameof(item)), out bool existed);
        return !existed;
    }

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        var node = Sees(equalValue) ? _tree.Find(equalValue) : null;
        actualValue = node != null ? node.Item : default;
        return node != null;
    }

    public virtual void Clear()
    {
        if (_isView) RemoveWhere(_ => true);
        else _tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (_tree.Order.Compare(lowerValue, upperValue) > 0) throw new ArgumentException("Must be less than or equal to upperValue.", nameof(lowerValue));
        if (!Sees(lowerValue) || !Sees(upperValue)) throw Errors.OutOfRange(Sees(lowerValue) ? nameof(upperValue) : nameof(lowerValue));
        return new(_tree, lowerValue, upperValue);
    }

    public IEnumerable<T> Reverse()
    {
        for (int rank = End - 1, start = Start; rank >= start; rank--) yield return (_tree.AtRank(rank) ?? throw Errors.Modified()).Item;
    }

    public Enumerator GetEnumerator() => new(this);

    public struct Enumerator(SortedSet<T> set) : IEnumerator<T>
    {
        private Tree<T, T>.Cursor _cursor = new(set._tree, set._tree.AtRank(set.Start), set.Count);

        public T Current => _cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => _cursor.MoveNext();
        void IEnumerator.Reset() => this = new(set);
        public void Dispose() { }
    }
}
