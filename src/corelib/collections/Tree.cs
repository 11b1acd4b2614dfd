// The weight-balanced search tree behind SortedDictionary and SortedSet.
//
// A node knows the size of its subtree, so a range is counted in logarithmic time, and it links to the next in order,
// so an enumerator needs no stack.

namespace System.Collections.Generic;

/// A `TItem` starts with its `TKey`.
internal sealed class Tree<TKey, TItem>(IComparer<TKey> comparer)
{
    public sealed class Node
    {
        public Node Left, Right, Next;
        public int Size = 1;
        public TItem Item;
        public ref TKey Key => ref As<TItem, TKey>(ref Item);
    }

    /// Walks `count` nodes from `first`.
    public struct Cursor(Tree<TKey, TItem> tree, Node first, int count)
    {
        private readonly int _version = tree._version;
        public TItem Current;

        public bool MoveNext()
        {
            if (_version != tree._version) throw Errors.Modified();
            if (count == 0) return false;
            Current = first.Item;
            first = first.Next;
            count--;
            return true;
        }
    }

    // With these two ratios of weights, one rotation restores the balance after any insertion or removal.
    private const int MaxImbalance = 3, DoubleRotationRatio = 2;

    public readonly Order<TKey> Order = new(comparer);
    private Node _root;
    private int _version;

    public int Count => SizeOf(_root);
    private static int SizeOf(Node node) => node?.Size ?? 0;

    public Node Find(TKey key)
    {
        Node node = _root;
        while (node != null && Order.Compare(key, node.Key) is var order and not 0) node = order < 0 ? node.Left : node.Right;
        return node;
    }

    /// How many keys are below `key`, or with `inclusive` not above it.
    public int Rank(TKey key, bool inclusive)
    {
        int rank = 0;
        for (Node node = _root; node != null;)
        {
            int order = Order.Compare(key, node.Key);
            bool counts = order > 0 || (inclusive && order == 0);
            if (counts) rank += SizeOf(node.Left) + 1;
            node = counts ? node.Right : node.Left;
        }
        return rank;
    }

    /// Null for a rank outside the tree.
    public Node AtRank(int rank)
    {
        Node node = _root;
        while (node != null && SizeOf(node.Left) is var below && below != rank)
        {
            node = rank < below ? node.Left : node.Right;
            if (rank > below) rank -= below + 1;
        }
        return node;
    }

    public Node FindOrAdd(TKey key, out bool existed)
    {
        int version = _version;
        Node node = FindOrAdd(ref _root, key, null, null);
        existed = version == _version;
        return node;
    }

    /// The subtree at `link` lies between the nodes `before` and `after`.
    private Node FindOrAdd(ref Node link, TKey key, Node before, Node after)
    {
        Node node = link;
        if (node == null)
        {
            link = node = new Node { Next = after, Key = key };
            before?.Next = node;
            _version++;
            return node;
        }
        int order = Order.Compare(key, node.Key), version = _version;
        if (order == 0) return node;
        Node found = order < 0 ? FindOrAdd(ref node.Left, key, before, node) : FindOrAdd(ref node.Right, key, node, after);
        if (version != _version) Balance(ref link);
        return found;
    }

    public bool Remove(TKey key) => Remove(ref _root, key, null);

    private bool Remove(ref Node link, TKey key, Node before)
    {
        Node node = link;
        if (node == null) return false;
        int order = Order.Compare(key, node.Key);
        if (order == 0) Unlink(ref link, before);
        else if (!(order < 0 ? Remove(ref node.Left, key, before) : Remove(ref node.Right, key, node))) return false;
        if (link != null) Balance(ref link);
        return true;
    }

    private void Unlink(ref Node link, Node before)
    {
        Node node = link;
        _version++;
        if (node.Right != null)
        {
            node.Item = node.Next.Item;
            node.Next = node.Next.Next;
            DropFirst(ref node.Right);
            return;
        }
        for (Node below = node.Left; below != null; below = below.Right) before = below;
        before?.Next = node.Next;
        link = node.Left;
    }

    private static void DropFirst(ref Node link)
    {
        if (link.Left == null) link = link.Right;
        else
        {
            DropFirst(ref link.Left);
            Balance(ref link);
        }
    }

    public void Clear()
    {
        _root = null;
        _version++;
    }

    private static void Balance(ref Node link)
    {
        Node node = link;
        int left = SizeOf(node.Left) + 1, right = SizeOf(node.Right) + 1;
        node.Size = left + right - 1;
        if (right > MaxImbalance * left)
        {
            if (SizeOf(node.Right.Left) + 1 >= DoubleRotationRatio * (SizeOf(node.Right.Right) + 1)) RaiseLeft(ref node.Right);
            RaiseRight(ref link);
        }
        else if (left > MaxImbalance * right)
        {
            if (SizeOf(node.Left.Right) + 1 >= DoubleRotationRatio * (SizeOf(node.Left.Left) + 1)) RaiseRight(ref node.Left);
            RaiseLeft(ref link);
        }
    }

    private static void RaiseLeft(ref Node link)
    {
        Node lowered = link, raised = lowered.Left;
        lowered.Left = raised.Right;
        raised.Right = lowered;
        link = Recount(raised, lowered);
    }

    private static void RaiseRight(ref Node link)
    {
        Node lowered = link, raised = lowered.Right;
        lowered.Right = raised.Left;
        raised.Left = lowered;
        link = Recount(raised, lowered);
    }

    private static Node Recount(Node raised, Node lowered)
    {
        raised.Size = lowered.Size;
        lowered.Size = SizeOf(lowered.Left) + SizeOf(lowered.Right) + 1;
        return raised;
    }
}
