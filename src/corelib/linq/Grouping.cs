// Groups and joins. Keys keep the order of their first appearance, and may be null.

namespace System.Linq;

public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement> { TKey Key { get; } }

public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

internal sealed class Grouping<TKey, TElement>(TKey key) : List<TElement>(1), IGrouping<TKey, TElement>
{
    public TKey Key => key;
}

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    private HashTable<TKey, KeyValuePair<TKey, Grouping<TKey, TElement>>> _groups;

    internal Lookup(IEqualityComparer<TKey> comparer) => _groups = new(comparer);
    internal void Add(TKey key, TElement element) => (_groups.FindOrAdd(key, out _)._value ??= new(key)).Add(element);

    public int Count => _groups.Count;
    public bool Contains(TKey key) => AddressOf(ref _groups.Find(key)) != 0;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerable<TElement> this[TKey key]
    {
        get
        {
            ref var pair = ref _groups.Find(key);
            return AddressOf(ref pair) != 0 ? pair._value : Array.Empty<TElement>();
        }
    }

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int position = 0; _groups.Advance(_groups.Version, ref position, out var pair);) yield return pair._value;
    }
}

public static partial class Enumerable
{
    public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.ToLookup(keySelector, item => item, null);
    public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer) => source.ToLookup(keySelector, item => item, comparer);
    public static ILookup<K, V> ToLookup<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector) => source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<K, V> ToLookup<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer)
    {
        var lookup = Checked(new Lookup<K, V>(comparer), keySelector, elementSelector);
        foreach (T item in Each(source)) lookup.Add(keySelector(item), elementSelector(item));
        return lookup;
    }

    /// Calls `make` anew for each enumeration.
    private static IEnumerable<T> Deferred<T>(Func<IEnumerable<T>> make)
    {
        return new Walked<T>(Iterate());
        IEnumerable<T> Iterate()
        {
            foreach (T item in make()) yield return item;
        }
    }

    public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.GroupBy(keySelector, (IEqualityComparer<K>)null);

    public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        source.GroupBy(keySelector, item => item, comparer);

    public static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector) =>
        source.GroupBy(keySelector, elementSelector, (IEqualityComparer<K>)null);

    public static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer) =>
        Checked(Deferred(() => source.ToLookup(keySelector, elementSelector, comparer)), source, keySelector);

    public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<K, IEnumerable<T>, R> resultSelector) =>
        source.GroupBy(keySelector, item => item, resultSelector, null);

    public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<K, IEnumerable<T>, R> resultSelector, IEqualityComparer<K> comparer) =>
        source.GroupBy(keySelector, item => item, resultSelector, comparer);

    public static IEnumerable<R> GroupBy<T, K, V, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, Func<K, IEnumerable<V>, R> resultSelector) =>
        source.GroupBy(keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<R> GroupBy<T, K, V, R>(
        this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, Func<K, IEnumerable<V>, R> resultSelector, IEqualityComparer<K> comparer) =>
        Checked(source.GroupBy(keySelector, elementSelector, comparer).Select(group => resultSelector(group.Key, group)), elementSelector, resultSelector);

    public static IEnumerable<KeyValuePair<K, int>> CountBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> keyComparer) =>
        source.AggregateBy(keySelector, 0, (count, _) => checked(count + 1), keyComparer);

    public static IEnumerable<KeyValuePair<K, A>> AggregateBy<T, K, A>(this IEnumerable<T> source, Func<T, K> keySelector, A seed, Func<A, T, A> func, IEqualityComparer<K> keyComparer) =>
        source.AggregateBy(keySelector, (K _) => seed, func, keyComparer);

    public static IEnumerable<KeyValuePair<K, A>> AggregateBy<T, K, A>(
        this IEnumerable<T> source, Func<T, K> keySelector, Func<K, A> seedSelector, Func<A, T, A> func, IEqualityComparer<K> keyComparer)
    {
        return Checked(Checked(Deferred(Totals), source, keySelector), seedSelector, func);
        Dictionary<K, A> Totals()
        {
            var totals = new Dictionary<K, A>(keyComparer);
            foreach (T item in Each(source))
            {
                K key = keySelector(item);
                ref A total = ref totals.FindOrAdd(key, out bool existed);
                total = func(existed ? total : seedSelector(key), item);
            }
            return totals;
        }
    }

    public static IEnumerable<R> GroupJoin<T, U, K, R>(
        this IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, IEnumerable<U>, R> resultSelector) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<R> GroupJoin<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner,
        Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, IEnumerable<U>, R> resultSelector, IEqualityComparer<K> comparer)
    {
        return Checked(Checked(Iterate(), outer, inner), outerKeySelector, innerKeySelector);
        IEnumerable<R> Iterate()
        {
            ILookup<K, U> matches = null;
            foreach (T item in Each(outer))
            {
                matches ??= inner.ToLookup(innerKeySelector, comparer);
                yield return resultSelector(item, outerKeySelector(item) is { } key ? matches[key] : Empty<U>());
            }
        }
    }

    public static IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, U, R> resultSelector) =>
        outer.Join(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<R> Join<T, U, K, R>(
        this IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, U, R> resultSelector, IEqualityComparer<K> comparer) =>
        Flatten(outer.GroupJoin(inner, outerKeySelector, innerKeySelector, (item, matches) => matches.Select(match => resultSelector(item, match)), comparer));

    public static IEnumerable<R> LeftJoin<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, U, R> resultSelector) =>
        Flatten(outer.GroupJoin(inner, outerKeySelector, innerKeySelector, (item, matches) => matches.DefaultIfEmpty().Select(match => resultSelector(item, match))));

    public static IEnumerable<R> RightJoin<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, U, R> resultSelector) =>
        inner.LeftJoin(outer, innerKeySelector, outerKeySelector, (item, match) => resultSelector(match, item));
}
