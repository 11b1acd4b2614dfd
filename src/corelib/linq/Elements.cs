// The operators that pick one item, or ask a question of all.

namespace System.Linq;

public static partial class Enumerable
{
    /// A null `predicate` admits every item.
    private static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        if (predicate == null && source is Sequence<T> sequence) return sequence.TryAt(0, out found);
        foreach (T item in Each(source))
        {
            if (predicate != null && !predicate(item)) continue;
            found = item;
            return true;
        }
        found = default;
        return false;
    }

    internal static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        if (predicate == null && source is Sequence<T> sequence) return sequence.TryLast(out found);
        if (source is IList<T> list)
        {
            for (int i = list.Count - 1; i >= 0; i--)
            {
                found = list[i];
                if (predicate == null || predicate(found)) return true;
            }
            found = default;
            return false;
        }
        return WalkToLast(source, predicate, out found);
    }

    internal static bool WalkToLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        (found, bool hasOne) = (default, false);
        foreach (T item in Each(source))
            if (predicate == null || predicate(item)) (found, hasOne) = (item, true);
        return hasOne;
    }

    private static bool TrySingle<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        (found, bool hasOne) = (default, false);
        foreach (T item in Each(source))
        {
            if (predicate != null && !predicate(item)) continue;
            if (hasOne) throw Errors.Invalid($"Sequence contains more than one {(predicate == null ? "" : "matching ")}element");
            (found, hasOne) = (item, true);
        }
        return hasOne;
    }

    internal static bool WalkTo<T>(IEnumerable<T> source, int index, out T found)
    {
        foreach (T item in source)
        {
            found = item;
            if (index-- == 0) return true;
        }
        found = default;
        return false;
    }

    internal static bool TryElementAt<T>(IEnumerable<T> source, int index, out T found)
    {
        found = default;
        if (Errors.NotNull(source) is not IList<T> list)
            return index >= 0 && (source is Sequence<T> sequence ? sequence.TryAt(index, out found) : WalkTo(source, index, out found));
        if ((uint)index >= (uint)list.Count) return false;
        found = list[index];
        return true;
    }

    private static bool TryElementAt<T>(IEnumerable<T> source, Index index, out T found)
    {
        if (!index.IsFromEnd) return TryElementAt(source, index.Value, out found);
        if (source.TryGetNonEnumeratedCount(out int count)) return TryElementAt(source, count - index.Value, out found);
        List<T> last = source.TakeLast(index.Value).ToList();
        return TryElementAt(last, last.Count - index.Value, out found);
    }

    public static T ElementAt<T>(this IEnumerable<T> source, int index) => TryElementAt(source, index, out T found) ? found : throw Errors.Index();
    public static T ElementAt<T>(this IEnumerable<T> source, Index index) => TryElementAt(source, index, out T found) ? found : throw Errors.Index();
    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) => TryElementAt(source, index, out T found) ? found : default;
    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, Index index) => TryElementAt(source, index, out T found) ? found : default;

    public static bool Any<T>(this IEnumerable<T> source) => source.TryGetNonEnumeratedCount(out int count) ? count > 0 : TryFirst(source, null, out _);
    public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate) => TryFirst(source, Errors.NotNull(predicate), out _);

    public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate)
    {
        Errors.NotNull(predicate);
        foreach (T item in Each(source))
            if (!predicate(item)) return false;
        return true;
    }

    public static bool Contains<T>(this IEnumerable<T> source, T value) =>
        source is ICollection<T> collection ? collection.Contains(value)
        : source is Sequence<T> { Unordered: { } items } ? items.Contains(value) : Items.IndexOf(Errors.NotNull(source), value) >= 0;

    public static bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer) => source.Any(item => AreEqual(item, value, comparer));
    private static bool AreEqual<T>(T x, T y, IEqualityComparer<T> comparer) => comparer == null ? Defaults.Equal(x, y) : comparer.Equals(x, y);
    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.SequenceEqual(second, null);

    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        using IEnumerator<T> others = Errors.NotNull(second).GetEnumerator();
        foreach (T item in Each(Errors.NotNull(first)))
            if (!others.MoveNext() || !AreEqual(item, others.Current, comparer)) return false;
        return !others.MoveNext();
    }
}
