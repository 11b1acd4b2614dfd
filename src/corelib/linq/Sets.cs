// The operators that drop duplicates.

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source) => source.Distinct(null);
    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) => new Walked<T>(source.DistinctBy(item => item, comparer));
    public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.DistinctBy(keySelector, null);

    public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        Errors.NotNull(source).ExceptBy(Empty<K>(), keySelector, comparer);

    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Union(second, null);
    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) => first.Concat(second).Distinct(comparer);
    public static IEnumerable<T> UnionBy<T, K>(this IEnumerable<T> first, IEnumerable<T> second, Func<T, K> keySelector) => first.UnionBy(second, keySelector, null);

    public static IEnumerable<T> UnionBy<T, K>(this IEnumerable<T> first, IEnumerable<T> second, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        first.Concat(second).DistinctBy(keySelector, comparer);

    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Except(second, null);
    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) => first.ExceptBy(second, item => item, comparer);
    public static IEnumerable<T> ExceptBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> keySelector) => first.ExceptBy(second, keySelector, null);

    public static IEnumerable<T> ExceptBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        Checked(Sift(first, second, Errors.NotNull(keySelector), comparer, false), first, second);

    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Intersect(second, null);
    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) => first.IntersectBy(second, item => item, comparer);
    public static IEnumerable<T> IntersectBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> keySelector) => first.IntersectBy(second, keySelector, null);

    public static IEnumerable<T> IntersectBy<T, K>(this IEnumerable<T> first, IEnumerable<K> second, Func<T, K> keySelector, IEqualityComparer<K> comparer) =>
        Checked(Sift(first, second, Errors.NotNull(keySelector), comparer, true), first, second);

    /// The first item for each key that is among `keys`, or for each that is not.
    private static IEnumerable<T> Sift<T, K>(IEnumerable<T> source, IEnumerable<K> keys, Func<T, K> keyOf, IEqualityComparer<K> comparer, bool among)
    {
        var set = new HashSet<K>(keys, comparer);
        foreach (T item in Each(source))
            if (among ? set.Remove(keyOf(item)) : set.Add(keyOf(item))) yield return item;
    }
}
