// Making spans, and the extension methods that change them.

namespace System;

public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new Span<T>(array).Slice(start, length);
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) => new Span<T>(array)[startIndex..];
    public static Span<T> AsSpan<T>(this T[] array, Range range) => new Span<T>(array)[range];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) => segment.AsSpan().Slice(start, length);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;
    public static ReadOnlySpan<char> AsSpan(this string text) => text is null ? default : new(ref text.First, text.Length);
    public static ReadOnlySpan<char> AsSpan(this string text, int start) => text.AsSpan(start, text.AsSpan().Length - start);
    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex) => text.AsSpan()[startIndex..];
    public static ReadOnlySpan<char> AsSpan(this string text, Range range) => text.AsSpan()[range];

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length) =>
        Errors.IsRange(start, length, text.AsSpan().Length) ? text.AsSpan().Slice(start, length) : throw Errors.OutOfRange(nameof(start));

    public static Memory<T> AsMemory<T>(this T[] array, Range range) => new Memory<T>(array)[range];
    public static Memory<T> AsMemory<T>(this T[] array) => new(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);
    public static ReadOnlyMemory<char> AsMemory(this string text) => new(text, 0, text.AsSpan().Length);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) => text.AsMemory().Slice(start, length);

    public static void CopyTo<T>(this T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);
    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) => !span.IsEmpty && Defaults.Equal(span[0], value);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) => !span.IsEmpty && Defaults.Equal(span[^1], value);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) => span.IndexOfAny(values.Values);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) => span.IndexOfAnyExcept(values.Values);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) => span.LastIndexOfAny(values.Values);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) => span.IndexOfAny(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) => span.IndexOfAnyExcept(values) >= 0;
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => span.IndexOf(value, comparer) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer)
    {
        if (comparer == null) return Searching.IndexOf(span, value);
        for (int i = 0; i < span.Length; i++)
            if (comparer.Equals(span[i], value)) return i;
        return -1;
    }

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span.Length - 1; low < high; low++, high--) (span.At(low), span.At(high)) = (span.At(high), span.At(low));
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue)
    {
        foreach (ref T item in span)
            if (Defaults.Equal(item, oldValue)) item = newValue;
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);
    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) => Sorting.Sort(keys, items, null);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) => Sorting.Sort(keys, items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer) where TComparer : IComparer<TKey> =>
        Sorting.Sort(keys, items, comparer);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T>
    {
        if (IsValueType<TComparer>()) Sorting.SortBy(span, comparer);
        else Sorting.Sort(span, comparer);
    }

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) => new(source, new[] { separator }, false);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator) => new(source, separator, false);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separators) => new(source, separators, true);

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range>
    {
        private readonly ReadOnlySpan<T> _source, _separator;
        private readonly bool _any;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator, bool any)
        {
            _source = source;
            _separator = separator;
            _any = any;
        }

        public Range Current { get; private set; }
        public ReadOnlySpan<T> Source => _source;
        public SpanSplitEnumerator<T> GetEnumerator() => this;
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => _next = 0;
        void IDisposable.Dispose() { }

        public bool MoveNext()
        {
            if (_next > _source.Length) return false;
            int found = _separator.IsEmpty ? -1 : _any ? _source[_next..].IndexOfAny(_separator) : _source[_next..].IndexOf(_separator);
            int end = found < 0 ? _source.Length : _next + found;
            Current = _next..end;
            _next = end + (_any || found < 0 ? 1 : _separator.Length);
            return true;
        }
    }
}
