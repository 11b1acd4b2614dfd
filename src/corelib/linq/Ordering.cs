// Stable sorting by one key after another.

namespace System.Linq;

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

internal abstract class Ordered<T>(IEnumerable<T> source) : Sequence<T>, IOrderedEnumerable<T>
{
    /// Sorts `positions` in `items` by this key and those before it. Gives the ranges of it that are tied, if asked.
    /// Only the first `wanted` positions mean anything afterwards.
    public abstract List<Range> Sort(T[] items, int[] positions, int wanted, bool findTies);

    /// The items that come first by this key and those before it, in their order in the source.
    public abstract List<T> Leaders();

    protected IEnumerable<T> Source => source;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<K>(Func<T, K> keySelector, IComparer<K> comparer, bool descending) =>
        new Ordered<T, K>(source, this, Errors.NotNull(keySelector), new(comparer), descending);

    public override int KnownCount => source is Sequence<T> inner ? inner.KnownCount : source.TryGetNonEnumeratedCount(out int count) ? count : -1;
    public override IEnumerable<T> Unordered => source;
    public override IEnumerator<T> GetEnumerator() => Leading(int.MaxValue).GetEnumerator();
    public override IEnumerable<T> Slice(int start, int end) => new Part<T>(Leading(end), start, end);
    public override bool TryAt(int index, out T found) => Enumerable.WalkTo(index == 0 ? Leaders() : Leading(Math.Max(index, index + 1)), index, out found);

    private IEnumerable<T> Leading(int count)
    {
        T[] items = source.ToArray();
        var positions = new int[items.Length];
        for (int i = 0; i < positions.Length; i++) positions[i] = i;
        Sort(items, positions, count, false);
        for (int i = 0; i < Math.Min(count, items.Length); i++) yield return items[positions[i]];
    }
}

internal sealed class Ordered<T, K>(IEnumerable<T> source, Ordered<T> earlier, Func<T, K> keyOf, Order<K> order, bool descending) : Ordered<T>(source)
{
    private const int ShortRun = 8;

    public override List<Range> Sort(T[] items, int[] positions, int wanted, bool findTies)
    {
        List<Range> unsettled = earlier?.Sort(items, positions, wanted, true), ties = new();
        var keys = new K[items.Length];
        for (int i = 0; i < keys.Length; i++) keys[i] = keyOf(items[i]);
        unsettled ??= new() { 0..(wanted < keys.Length / 8 ? KeepCandidates(keys, positions, wanted) : keys.Length) };
        var keyed = new (K Key, int Position)[keys.Length];
        for (int i = 0; i < keys.Length; i++) keyed[i] = (keys[positions[i]], positions[i]);
        var scratch = new (K, int)[keys.Length / 2];
        foreach (Range range in unsettled)
        {
            (int start, int end) = (range.Start.Value, range.End.GetOffset(keys.Length));
            try { MergeSort(keyed.AsSpan(range), scratch); }
            catch (Exception error) { throw Errors.FailedToCompare(error); }
            for (int next = start + 1; findTies && next <= end; next++)
            {
                if (next < end && order.Compare(keyed[next - 1].Key, keyed[next].Key) == 0) continue;
                if (next - start > 1) ties.Add(start..next);
                start = next;
            }
        }
        for (int i = 0; i < keys.Length; i++) positions[i] = keyed[i].Position;
        return ties;
    }

    /// Puts first the positions of all keys that may be among the first `wanted`, and counts them.
    private int KeepCandidates(K[] keys, int[] positions, int wanted)
    {
        var best = new PriorityQueue<K, K>(Comparer<K>.Create((x, y) => descending ? order.Compare(x, y) : order.Compare(y, x)));
        foreach (K key in keys)
        {
            if (best.Count < wanted) best.Enqueue(key, key);
            else if (Precedes(key, best.Peek())) best.DequeueEnqueue(key, key);
        }
        int kept = 0;
        for (int i = 0; i < keys.Length; i++)
            if (!Precedes(best.Peek(), keys[i])) positions[kept++] = i;
        return kept;
    }

    public override List<T> Leaders()
    {
        var leaders = new List<T>();
        K best = default;
        foreach (T item in new Cursor<T>(earlier?.Leaders() ?? Source))
        {
            K key = keyOf(item);
            if (leaders.Count > 0 && Precedes(best, key)) continue;
            if (leaders.Count > 0 && Precedes(key, best)) leaders.Clear();
            best = key;
            leaders.Add(item);
        }
        return leaders;
    }

    [MethodImpl(AggressiveInlining)]
    private bool Precedes(K x, K y) => descending ? order.Compare(x, y) > 0 : order.Compare(x, y) < 0;

    private void MergeSort(Span<(K Key, int Position)> run, Span<(K Key, int Position)> scratch)
    {
        if (run.Length <= ShortRun)
        {
            for (int i = 1; i < run.Length; i++)
            {
                var moved = run[i];
                int hole = i;
                for (; hole > 0 && Precedes(moved.Key, run[hole - 1].Key); hole--) run[hole] = run[hole - 1];
                run[hole] = moved;
            }
            return;
        }
        int middle = run.Length / 2;
        MergeSort(run[..middle], scratch);
        MergeSort(run[middle..], scratch);
        if (!Precedes(run[middle].Key, run[middle - 1].Key)) return;
        run[..middle].CopyTo(scratch);
        for (int left = 0, right = middle, to = 0; left < middle; to++)
            run[to] = right < run.Length && Precedes(run[right].Key, scratch[left].Key) ? run[right++] : scratch[left++];
    }
}

public static partial class Enumerable
{
    private static IOrderedEnumerable<T> Sorted<T, K>(IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer, bool descending) =>
        Checked(new Ordered<T, K>(source, null, keySelector, new(comparer), descending), source, keySelector);

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.Order(null);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.OrderBy(item => item, comparer);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => source.OrderDescending(null);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.OrderByDescending(item => item, comparer);
    public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.OrderBy(keySelector, null);
    public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) => Sorted(source, keySelector, comparer, false);
    public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) => source.OrderByDescending(keySelector, null);
    public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) => Sorted(source, keySelector, comparer, true);
    public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector) => source.ThenBy(keySelector, null);
    public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector) => source.ThenByDescending(keySelector, null);

    public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) =>
        Errors.NotNull(source).CreateOrderedEnumerable(keySelector, comparer, false);

    public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer) =>
        Errors.NotNull(source).CreateOrderedEnumerable(keySelector, comparer, true);
}
