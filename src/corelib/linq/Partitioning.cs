// The operators that take a part of a sequence.

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count) => Slice(source, 0, count);
    public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) => Slice(source, Math.Max(count, 0), int.MaxValue);

    internal static IEnumerable<T> Slice<T>(IEnumerable<T> source, int start, int end) =>
        Errors.NotNull(source) is var all && end <= start && end != int.MaxValue ? Empty<T>()
        : all is Sequence<T> sequence ? sequence.Slice(start, end) : Part<T>.Of(all, start, end);

    public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) => source.Take(^Math.Max(count, 0)..);

    public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count)
    {
        return Checked(Iterate(source, count), source);
        static IEnumerable<T> Iterate(IEnumerable<T> source, int count)
        {
            if (source.TryGetNonEnumeratedCount(out int length))
            {
                foreach (T item in Slice(source, 0, length - Math.Max(count, 0))) yield return item;
                yield break;
            }
            var held = new Queue<T>();
            foreach (T item in Each(source))
            {
                held.Enqueue(item);
                if (held.Count > count) yield return held.Dequeue();
            }
        }
    }

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, Range range)
    {
        (Index start, Index end) = (range.Start, range.End);
        if (start.IsFromEnd) return Checked(FromEnd(), source);
        return end.IsFromEnd ? source.Skip(start.Value).SkipLast(end.Value) : Slice(source, start.Value, end.Value);

        IEnumerable<T> FromEnd()
        {
            if (source.TryGetNonEnumeratedCount(out int length))
            {
                foreach (T item in Slice(source, Math.Max(start.GetOffset(length), 0), end.GetOffset(length))) yield return item;
                yield break;
            }
            var last = new Queue<T>();
            int dropped = 0;
            foreach (T item in Each(source))
            {
                last.Enqueue(item);
                if (last.Count > start.Value) (_, dropped) = (last.Dequeue(), dropped + 1);
            }
            foreach (T item in last.Take(end.GetOffset(dropped + last.Count) - dropped)) yield return item;
        }
    }

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) => WithIndex(source, predicate, TakeWhile);
    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) => WithIndex(source, predicate, SkipWhile);

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate)
    {
        return Checked(Iterate(source, predicate), source, predicate);
        static IEnumerable<T> Iterate(IEnumerable<T> source, Func<T, bool> predicate)
        {
            foreach (T item in Each(source))
            {
                if (!predicate(item)) break;
                yield return item;
            }
        }
    }

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate)
    {
        return Checked(Iterate(source, predicate), source, predicate);
        static IEnumerable<T> Iterate(IEnumerable<T> source, Func<T, bool> predicate)
        {
            bool isSkipping = true;
            foreach (T item in Each(source))
            {
                isSkipping = isSkipping && predicate(item);
                if (!isSkipping) yield return item;
            }
        }
    }

    public static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size)
    {
        return Iterate(Errors.NotNull(source), size < 1 ? throw Errors.OutOfRange(nameof(size)) : size);
        static IEnumerable<T[]> Iterate(IEnumerable<T> source, int size)
        {
            var chunk = new List<T>();
            foreach (T item in Each(source))
            {
                chunk.Add(item);
                if (chunk.Count < size) continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0) yield return chunk.ToArray();
        }
    }
}
