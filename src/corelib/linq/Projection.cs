// The operators that make, filter, transform and combine sequences, an item at a time.

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;
    public static IEnumerable<R> Empty<R>() => Array.Empty<R>();

    public static IEnumerable<int> Range(int start, int count) =>
        count < 0 || (long)start + count - 1 > int.MaxValue ? throw Errors.OutOfRange(nameof(count)) : new Integers(start, count);

    /// A list, so that it is counted and indexed without a walk.
    internal sealed class Integers(int start, int count) : IComputedList<int>
    {
        public int Start => start;
        public int Count => count;
        public int this[int index] => (uint)index < (uint)count ? start + index : throw Errors.OutOfRange(nameof(index));
        public bool Contains(int item) => (uint)(item - start) < (uint)count;

        public IEnumerator<int> GetEnumerator()
        {
            for (int next = start, end = start + count; next != end; next++) yield return next;
        }
    }

    public static IEnumerable<R> Repeat<R>(R element, int count) => count < 0 ? throw Errors.OutOfRange(nameof(count)) : new Repetition<R>(element, count);

    private sealed class Repetition<T>(T element, int count) : IComputedList<T>
    {
        public int Count => count;
        public T this[int index] => (uint)index < (uint)count ? element : throw Errors.OutOfRange(nameof(index));
        public bool Contains(T item) => count > 0 && Defaults.Equal(element, item);

        public IEnumerator<T> GetEnumerator()
        {
            for (int left = count; left > 0; left--) yield return element;
        }
    }

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate) => Checked(new Filtered<T>(source, predicate), source, predicate);
    public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector) => Checked(new Selection<T, R>(source, selector), source, selector);

    public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector)
    {
        return Checked(Iterate(source, selector), source, selector);
        static IEnumerable<R> Iterate(IEnumerable<T> source, Func<T, int, R> selector)
        {
            int index = -1;
            foreach (T item in Each(source)) yield return selector(item, checked(++index));
        }
    }

    public static IEnumerable<(int Index, T Item)> Index<T>(this IEnumerable<T> source) => source.Select((item, index) => (index, item));

    /// Runs an operator whose predicate takes no index, for one that does.
    private static IEnumerable<T> WithIndex<T>(IEnumerable<T> source, Func<T, int, bool> predicate, Func<IEnumerable<T>, Func<T, bool>, IEnumerable<T>> apply)
    {
        return Checked(Iterate(), source, predicate);
        IEnumerable<T> Iterate()
        {
            int index = -1;
            foreach (T item in apply(source, item => predicate(item, checked(++index)))) yield return item;
        }
    }

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) => WithIndex(source, predicate, Where);

    public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector) => new Walked<R>(Flatten(source.Select(selector)));
    public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<R>> selector) => Flatten(source.Select(selector));

    public static IEnumerable<R> SelectMany<T, U, R>(this IEnumerable<T> source, Func<T, IEnumerable<U>> collectionSelector, Func<T, U, R> resultSelector) =>
        Checked(source.SelectMany(item => collectionSelector(item).Select(part => resultSelector(item, part))), collectionSelector, resultSelector);

    public static IEnumerable<R> SelectMany<T, U, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<U>> collectionSelector, Func<T, U, R> resultSelector) =>
        Checked(source.SelectMany((item, index) => collectionSelector(item, index).Select(part => resultSelector(item, part))), collectionSelector, resultSelector);

    private static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> parts)
    {
        foreach (IEnumerable<T> part in parts)
            foreach (T item in new Cursor<T>(part)) yield return item;
    }

    public static IEnumerable<R> Cast<R>(this IEnumerable source)
    {
        return source as IEnumerable<R> ?? Checked(new Walked<R>(Iterate(source)), source);
        static IEnumerable<R> Iterate(IEnumerable source)
        {
            foreach (object item in source) yield return (R)item;
        }
    }

    public static IEnumerable<R> OfType<R>(this IEnumerable source)
    {
        return Checked(new Walked<R>(Iterate(source)), source);
        static IEnumerable<R> Iterate(IEnumerable source)
        {
            foreach (object item in source)
                if (item is R typed) yield return typed;
        }
    }

    public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second) => Checked(new Concatenation<T>(first, second, false), first, second);
    public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T element) => new Concatenation<T>(Errors.NotNull(source), new[] { element }, true);
    public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element) => new Concatenation<T>(new[] { element }, Errors.NotNull(source), true);
    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source) => source.DefaultIfEmpty(default);
    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue) => new OrDefault<T>(Errors.NotNull(source), defaultValue);

    public static IEnumerable<(T, U)> Zip<T, U>(this IEnumerable<T> first, IEnumerable<U> second) => first.Zip(second, (a, b) => (a, b));

    public static IEnumerable<(T, U, V)> Zip<T, U, V>(this IEnumerable<T> first, IEnumerable<U> second, IEnumerable<V> third) =>
        first.Zip(second).Zip(Errors.NotNull(third), (pair, c) => (pair.Item1, pair.Item2, c));

    public static IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> first, IEnumerable<U> second, Func<T, U, R> resultSelector)
    {
        return Checked(Iterate(first, second, Errors.NotNull(resultSelector)), first, second);
        static IEnumerable<R> Iterate(IEnumerable<T> first, IEnumerable<U> second, Func<T, U, R> combine)
        {
            using IEnumerator<T> left = first.GetEnumerator();
            using IEnumerator<U> right = second.GetEnumerator();
            while (left.MoveNext() && right.MoveNext()) yield return combine(left.Current, right.Current);
        }
    }

    public static IEnumerable<T> Reverse<T>(this T[] source) => Reverse((IEnumerable<T>)source);
    public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source) => new Reversed<T>(Errors.NotNull(source));
}
