// The results of operators that can give a part of themselves without producing the rest.
//
// Programs see which items a selector or a predicate is called for, so the same items are passed over as on .NET.

namespace System.Linq;

internal abstract class Sequence<T> : IEnumerable<T>
{
    public abstract IEnumerator<T> GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// -1 unless it is known without a walk.
    public virtual int KnownCount => -1;
    /// Whether `Skip` passes through a `Select` of it.
    public virtual bool SkipsBeforeSelecting => true;
    /// A sequence with the same items, in any order, that takes less work; or null.
    public virtual IEnumerable<T> Unordered => null;

    public virtual List<T> ToList() => new(this);
    public virtual int Count() => Unordered?.Count() ?? checked((int)this.LongCount());
    /// The items from `start` up to `end`, which is `int.MaxValue` for no limit.
    public virtual IEnumerable<T> Slice(int start, int end) => Part<T>.Of(this, start, end);
    public virtual bool TryAt(int index, out T found) => Enumerable.WalkTo(this, index, out found);
    public virtual bool TryLast(out T found) => Enumerable.WalkToLast(this, null, out found);
}

/// A result that is a list, but not an untyped one.
internal interface IComputedList<T> : IList<T>, IReadOnlyList<T>
{
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    T IList<T>.this[int index] { get => ((IReadOnlyList<T>)this)[index]; set => throw new NotSupportedException(); }
    bool ICollection<T>.IsReadOnly => true;
    int IList<T>.IndexOf(T item) => Items.IndexOf(this, item);
    bool ICollection<T>.Contains(T item) => IndexOf(item) >= 0;
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Items.CopyTo(this, array, arrayIndex);
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
}

/// Has no shortcut of its own, but lets `Skip` pass through a `Select` of it.
internal sealed class Walked<T>(IEnumerable<T> items) : Sequence<T>
{
    public override IEnumerator<T> GetEnumerator() => items.GetEnumerator();
}

internal class Part<T>(IEnumerable<T> source, int start, int end) : Sequence<T>
{
    public static Part<T> Of(IEnumerable<T> source, int start, int end) => source is IList<T> list ? new ListPart<T>(list, start, end) : new Part<T>(source, start, end);

    protected IEnumerable<T> Source => source;
    protected int Start => start;
    protected int End => end;
    private int Length => end == int.MaxValue ? end : end - start;

    public override IEnumerator<T> GetEnumerator() => Walk(source, start, end);

    private static IEnumerator<T> Walk(IEnumerable<T> source, int start, int end)
    {
        long position = 0;
        foreach (T item in source)
        {
            if (position++ >= start) yield return item;
            if (position == end && end != int.MaxValue) break;
        }
    }

    public override IEnumerable<T> Slice(int from, int to)
    {
        if ((long)start + from >= int.MaxValue) return base.Slice(from, to);
        return from >= Length ? Enumerable.Empty<T>() : Of(source, start + from, (int)Math.Min((long)start + to, end));
    }

    public override bool TryAt(int index, out T found)
    {
        found = default;
        return index < Length && (start + index >= 0 ? Enumerable.TryElementAt(source, start + index, out found) : base.TryAt(index, out found));
    }
}

/// A list itself, as on .NET.
internal sealed class ListPart<T>(IList<T> list, int start, int end) : Part<T>(list, start, end), IComputedList<T>
{
    private IList<T> List => AsClass<IList<T>>(Source);

    public override int KnownCount => Math.Max(Math.Min(List.Count, End) - Start, 0);
    public override int Count() => KnownCount;
    public override bool TryLast(out T found) => KnownCount is var count and > 0 ? TryAt(count - 1, out found) : base.TryLast(out found);

    public override IEnumerator<T> GetEnumerator()
    {
        for (int i = Start; i < End && i < List.Count; i++) yield return List[i];
    }

    int ICollection<T>.Count => KnownCount;
    int IReadOnlyCollection<T>.Count => KnownCount;
    public T this[int index] => (uint)index < (uint)KnownCount ? List[Start + index] : throw Errors.OutOfRange(nameof(index));
}

internal sealed class Filtered<T>(IEnumerable<T> source, Func<T, bool> predicate) : Sequence<T>
{
    public override bool SkipsBeforeSelecting => false;
    public override IEnumerator<T> GetEnumerator() => Walk(source, predicate);

    private static IEnumerator<T> Walk(IEnumerable<T> source, Func<T, bool> predicate)
    {
        foreach (T item in new Cursor<T>(source))
            if (predicate(item)) yield return item;
    }

    public override bool TryLast(out T found) => source is T[] or List<T> ? Enumerable.TryLast(source, predicate, out found) : base.TryLast(out found);
}

internal sealed class Selection<T, R>(IEnumerable<T> source, Func<T, R> selector) : Sequence<R>
{
    // A collection that is no list is only walked.
    public override int KnownCount => source is IList<T> list ? list.Count : source is Sequence<T> inner ? inner.KnownCount : -1;
    public override bool SkipsBeforeSelecting => source is IList<T> or Sequence<T> { SkipsBeforeSelecting: true };

    public override IEnumerator<R> GetEnumerator()
    {
        foreach (T item in new Cursor<T>(source)) yield return selector(item);
    }

    public override List<R> ToList()
    {
        var results = new List<R>(source.TryGetNonEnumeratedCount(out int count) ? count : 0);
        Func<T, R> select = selector;
        if (Same<T, int>() && source is Enumerable.Integers { Start: var start })
            for (int i = 0; i < count; i++) results.Add(select(Unsafe.BitCast<int, T>(start + i)));
        else
            foreach (T item in new Cursor<T>(source)) results.Add(select(item));
        return results;
    }

    public override IEnumerable<R> Slice(int start, int end) =>
        SkipsBeforeSelecting ? new Selection<T, R>(Enumerable.Slice(source, start, end), selector) : base.Slice(start, end);

    public override bool TryAt(int index, out R found) => Select(Enumerable.TryElementAt(source, index, out T item), item, out found);
    public override bool TryLast(out R found) => Select(Enumerable.TryLast(source, null, out T item), item, out found);

    private bool Select(bool exists, T item, out R result)
    {
        result = exists ? selector(item) : default;
        return exists;
    }
}

internal sealed class Reversed<T>(IEnumerable<T> source) : Sequence<T>
{
    public override int KnownCount => source.TryGetNonEnumeratedCount(out int count) ? count : -1;
    public override IEnumerable<T> Unordered => source;

    public override IEnumerator<T> GetEnumerator()
    {
        T[] items = source.ToArray();
        for (int i = items.Length - 1; i >= 0; i--) yield return items[i];
    }

    public override bool TryAt(int index, out T found) => index == 0 ? Enumerable.TryLast(source, null, out found) : base.TryAt(index, out found);
    public override bool TryLast(out T found) => Enumerable.TryElementAt(source, 0, out found);
}

/// A chain of these, as a loop of `Append` or `Concat` makes, is walked without recursion.
/// One that only `addsAnItem` passes over no part for having a known count.
internal sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second, bool addsAnItem) : Sequence<T>
{
    private readonly IEnumerable<T> _first = first, _second = second;

    private IEnumerable<IEnumerable<T>> Parts(bool backwards = false)
    {
        var pending = new Stack<IEnumerable<T>>();
        pending.Push(this);
        while (pending.TryPop(out IEnumerable<T> part))
        {
            for (; part is Concatenation<T> pair; part = backwards ? pair._second : pair._first) pending.Push(backwards ? pair._first : pair._second);
            yield return part;
        }
    }

    public override IEnumerator<T> GetEnumerator()
    {
        foreach (IEnumerable<T> part in Parts())
            foreach (T item in new Cursor<T>(part)) yield return item;
    }

    public override int Count() => Parts().Sum(part => !addsAnItem && part.TryGetNonEnumeratedCount(out int count) ? count : part.Count());

    public override int KnownCount
    {
        get
        {
            int total = 0;
            foreach (IEnumerable<T> part in Parts())
                if (part.TryGetNonEnumeratedCount(out int count)) total = checked(total + count);
                else return -1;
            return total;
        }
    }

    public override bool TryAt(int index, out T found)
    {
        foreach (IEnumerable<T> part in Parts())
        {
            if ((!addsAnItem || index == 0) && part.TryGetNonEnumeratedCount(out int count))
            {
                if (index < count) return Enumerable.TryElementAt(part, index, out found);
                index -= count;
                continue;
            }
            foreach (T item in part)
            {
                found = item;
                if (index-- == 0) return true;
            }
        }
        found = default;
        return false;
    }

    public override bool TryLast(out T found)
    {
        found = default;
        foreach (IEnumerable<T> part in Parts(backwards: true))
            if (Enumerable.TryLast(part, null, out found)) return true;
        return false;
    }
}

internal sealed class OrDefault<T>(IEnumerable<T> source, T fallback) : Sequence<T>
{
    public override int KnownCount => source.TryGetNonEnumeratedCount(out int count) ? Math.Max(count, 1) : -1;

    public override IEnumerator<T> GetEnumerator()
    {
        bool isEmpty = true;
        foreach (T item in new Cursor<T>(source))
        {
            isEmpty = false;
            yield return item;
        }
        if (isEmpty) yield return fallback;
    }

    public override bool TryAt(int index, out T found) => Enumerable.TryElementAt(source, index, out found) || (index == 0 && FallBack(out found));
    public override bool TryLast(out T found) => Enumerable.TryLast(source, null, out found) || FallBack(out found);

    private bool FallBack(out T found)
    {
        found = fallback;
        return true;
    }
}
