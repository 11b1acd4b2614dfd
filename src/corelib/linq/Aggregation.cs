// The operators that turn a whole sequence into one value or collection.

namespace System.Linq;

public static partial class Enumerable
{
    public static int Count<T>(this IEnumerable<T> source) =>
        source is Sequence<T> sequence ? sequence.Count() : source.TryGetNonEnumeratedCount(out int count) ? count : checked((int)source.LongCount());
    public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate) => checked((int)source.LongCount(predicate));

    public static long LongCount<T>(this IEnumerable<T> source)
    {
        long count = 0;
        foreach (T _ in Each(source)) count++;
        return count;
    }

    public static long LongCount<T>(this IEnumerable<T> source, Func<T, bool> predicate)
    {
        Errors.NotNull(predicate);
        long count = 0;
        foreach (T item in Each(source))
            if (predicate(item)) count++;
        return count;
    }

    public static bool TryGetNonEnumeratedCount<T>(this IEnumerable<T> source, out int count)
    {
        int known = Errors.NotNull(source) is ICollection<T> typed ? typed.Count : source is Sequence<T> sequence ? sequence.KnownCount : source is ICollection untyped ? untyped.Count : -1;
        count = Math.Max(known, 0);
        return known >= 0;
    }

    public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func)
    {
        Errors.NotNull(func);
        (T result, bool hasOne) = (default, false);
        foreach (T item in Each(source)) (result, hasOne) = (hasOne ? func(result, item) : item, true);
        return hasOne ? result : throw NoElements();
    }

    public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func)
    {
        Errors.NotNull(func);
        foreach (T item in Each(source)) seed = func(seed, item);
        return seed;
    }

    public static R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func, Func<A, R> resultSelector) =>
        Errors.NotNull(resultSelector)(source.Aggregate(seed, func));

    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct => source.Where(item => item.HasValue).Select(item => item.Value);

    public static T Min<T>(this IEnumerable<T> source) => source.Min((IComparer<T>)null);
    public static T Max<T>(this IEnumerable<T> source) => source.Max((IComparer<T>)null);
    public static T Min<T>(this IEnumerable<T> source, IComparer<T> comparer) => Extreme(source, null, new Order<T>(comparer), false);
    public static T Max<T>(this IEnumerable<T> source, IComparer<T> comparer) => Extreme(source, null, new Order<T>(comparer), true);
    public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector) => source.Select(selector).Min();
    public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector) => source.Select(selector).Max();
    public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.MinBy(keySelector, null);
    public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.MaxBy(keySelector, null);
    public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) => Extreme(source, Errors.NotNull(keySelector), new(comparer), false);
    public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) => Extreme(source, Errors.NotNull(keySelector), new(comparer), true);

    /// The first of the items with the least or greatest key; null keys do not count. Without `keyOf`, an item is its own key.
    private static T Extreme<T, K>(IEnumerable<T> source, Func<T, K> keyOf, Order<K> order, bool greatest)
    {
        (T best, K bestKey, bool hasOne) = (default, default, false);
        foreach (T next in Each(source))
        {
            T item = next;
            K key = keyOf == null ? As<T, K>(ref item) : keyOf(item);
            if (!hasOne || (key != null && (bestKey == null || (greatest ? order.Compare(key, bestKey) > 0 : order.Compare(key, bestKey) < 0))))
                (best, bestKey, hasOne) = (item, key, true);
        }
        return hasOne || best == null ? best : throw NoElements();
    }

    public static List<T> ToList<T>(this IEnumerable<T> source) => source is Sequence<T> sequence ? sequence.ToList() : new(Errors.NotNull(source));

    public static T[] ToArray<T>(this IEnumerable<T> source)
    {
        List<T> list = source.ToList();
        return list.Count == list.Capacity ? list._items : list.ToArray();
    }

    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source) => source.ToHashSet(null);
    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) => new(Errors.NotNull(source), comparer);

    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<KeyValuePair<K, V>> source) => source.ToDictionary(null);
    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<KeyValuePair<K, V>> source, IEqualityComparer<K> comparer) => new(Errors.NotNull(source), comparer);
    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<(K, V)> source) => source.ToDictionary(null);

    public static Dictionary<K, V> ToDictionary<K, V>(this IEnumerable<(K, V)> source, IEqualityComparer<K> comparer) =>
        source.ToDictionary(pair => pair.Item1, pair => pair.Item2, comparer);

    public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.ToDictionary(keySelector, item => item, null);

    public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        source.ToDictionary(keySelector, item => item, comparer);

    public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector) =>
        source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer)
    {
        var dictionary = Checked(new Dictionary<K, V>(source.TryGetNonEnumeratedCount(out int count) ? count : 0, comparer), keySelector, elementSelector);
        foreach (T item in Each(source)) dictionary.Add(keySelector(item), elementSelector(item));
        return dictionary;
    }
}
