// Array's static methods for searching, sorting and filling.

namespace System;

public abstract partial class Array
{
    private static class EmptyOf<T>
    {
        public static readonly T[] Value = new T[0];
    }

    public static T[] Empty<T>() => EmptyOf<T>.Value;
    public static Collections.ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new(Errors.NotNull(array));

    /// Unlike `AsSpan`, takes an array of a derived element type: for reading, and for moving its own elements.
    internal static Span<T> Whole<T>(T[] array) => new(ref MemoryMarshal.GetArrayDataReference(Errors.NotNull(array)), array.Length);

    private static Span<T> Part<T>(T[] array, int index, int length)
    {
        Errors.CheckRange(index, length, Errors.NotNull(array).Length);
        return Whole(array).Slice(index, length);
    }

    private static Span<T> From<T>(T[] array, int startIndex, int count) => Errors.Searchable(Whole(array), startIndex, count);

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (array != null && array.Length == newSize) return;
        var resized = new T[Errors.NotNegative(newSize)];
        if (array != null) Whole(array)[..Math.Min(array.Length, newSize)].CopyTo(Whole(resized));
        array = resized;
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, Errors.NotNull(array).Length);

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        Span<T> part = From(array, startIndex, count);
        // The first store checks the value against the array's real element type.
        if (count > 0) array[startIndex] = value;
        part.Fill(value);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        var converted = new TOutput[Errors.NotNull(array).Length];
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        foreach (T item in Errors.NotNull(array)) action(item);
    }

    internal static int Offset(int found, int start) => found < 0 ? -1 : found + start;

    public static int IndexOf<T>(T[] array, T value) => Searching.IndexOf(Whole(array), value);
    public static int IndexOf<T>(T[] array, T value, int startIndex) => IndexOf(array, value, startIndex, Errors.NotNull(array).Length - startIndex);
    public static int IndexOf<T>(T[] array, T value, int startIndex, int count) => Offset(Searching.IndexOf(From(array, startIndex, count), value), startIndex);
    public static int LastIndexOf<T>(T[] array, T value) => Searching.LastIndexOf(Whole(array), value);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex) => LastIndexOf(array, value, startIndex, startIndex + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
        Errors.NotNull(array).Length == 0 ? -1 : Offset(Searching.LastIndexOf(Errors.Searchable(Whole(array), Errors.NotNegative(startIndex) - count + 1, count), value), startIndex - count + 1);

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static bool TrueForAll<T>(T[] array, Predicate<T> match) => FindIndex(array, match == null ? null : item => !match(item)) < 0;
    public static T Find<T>(T[] array, Predicate<T> match) => FindIndex(array, match) is var at and >= 0 ? array[at] : default;
    public static T FindLast<T>(T[] array, Predicate<T> match) => FindLastIndex(array, match) is var at and >= 0 ? array[at] : default;
    public static T[] FindAll<T>(T[] array, Predicate<T> match) => new List<T>(Errors.NotNull(array)).FindAll(match).ToArray();
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) => FindIndex(array, startIndex, Errors.NotNull(array).Length - startIndex, match);
    public static int FindLastIndex<T>(T[] array, Predicate<T> match) => FindLastIndex(array, Errors.NotNull(array).Length - 1, match);
    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) => FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Span<T> part = From(array, startIndex, count);
        Errors.NotNull(match);
        for (int i = 0; i < part.Length; i++)
            if (match(part[i])) return startIndex + i;
        return -1;
    }

    /// The `count` items that end at `startIndex`, which is -1 only if there are none at all.
    internal static Span<T> Backward<T>(Span<T> all, int startIndex, int count, Predicate<T> match) =>
        match == null ? throw Errors.Null(nameof(match)) : startIndex < 0 && !all.IsEmpty ? throw Errors.Index(nameof(startIndex)) : Errors.Searchable(all, startIndex - count + 1, count);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Span<T> part = Backward(Whole(array), startIndex, count, match);
        for (int i = part.Length - 1; i >= 0; i--)
            if (match(part[i])) return startIndex - count + 1 + i;
        return -1;
    }

    public static void Reverse<T>(T[] array) => Whole(array).Reverse();
    public static void Reverse<T>(T[] array, int index, int length) => Part(array, index, length).Reverse();

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, (IComparer<T>)null);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) => Searching.BinarySearch(Whole(array), value, comparer);
    public static int BinarySearch<T>(T[] array, int index, int length, T value) => BinarySearch(array, index, length, value, (IComparer<T>)null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer) =>
        Searching.BinarySearch(Part(array, index, length), value, comparer) is var at && at >= 0 ? at + index : at - index;

    public static void Sort<T>(T[] array) => Sorting.Sort(Whole(array), (IComparer<T>)null);
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sorting.Sort(Whole(array), comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => Sorting.Sort(Whole(array), comparison);
    public static void Sort<T>(T[] array, int index, int length) => Sorting.Sort(Part(array, index, length), (IComparer<T>)null);
    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) => Sorting.Sort(Part(array, index, length), comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort(keys, items, (IComparer<TKey>)null);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) => Sort(keys, items, 0, Errors.NotNull(keys).Length, comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) => Sort(keys, items, index, length, (IComparer<TKey>)null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer)
    {
        if (items == null) Sort(keys, index, length, comparer);
        else Sorting.Sort(Part(keys, index, length), Part(items, index, length), comparer);
    }

    // The untyped forms work on boxed copies.

    private static object[] Boxed(Array array, int index, int length)
    {
        if (Errors.NotNull(array).Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
        Errors.CheckRange(index - array.GetLowerBound(0), length, array.Length);
        var boxed = new object[length];
        Copy(array, index, boxed, 0, length);
        return boxed;
    }

    private static object[] Searched(Array array, int startIndex, int count) =>
        Errors.IsRange(startIndex - First(array), count, array.Length) ? Boxed(array, startIndex, count) : throw Errors.IndexPastEnd(nameof(startIndex));

    private static int First(Array array) => Errors.NotNull(array).GetLowerBound(0);
    private static IComparer<object> Typed(IComparer comparer) => comparer == null ? null : Comparer<object>.Create(comparer.Compare);

    public static int IndexOf(Array array, object value) => IndexOf(array, value, First(array));
    public static int IndexOf(Array array, object value, int startIndex) => IndexOf(array, value, startIndex, First(array) + array.Length - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        IndexOf<object>(Searched(array, startIndex, count), value) is var at and >= 0 ? at + startIndex : First(array) - 1;

    public static int LastIndexOf(Array array, object value) => LastIndexOf<object>(Boxed(array, First(array), array.Length), value) + First(array);
    public static int LastIndexOf(Array array, object value, int startIndex) => Errors.NotNull(array).Length == 0 ? First(array) - 1
        : startIndex < First(array) ? throw Errors.Index(nameof(startIndex)) : LastIndexOf<object>(Searched(array, First(array), startIndex + 1 - First(array)), value) + First(array);

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);
    public static int BinarySearch(Array array, object value, IComparer comparer) => BinarySearch(array, First(array), array.Length, value, comparer);
    public static int BinarySearch(Array array, int index, int length, object value) => BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer) =>
        Searching.BinarySearch(Boxed(array, index, length), value, Typed(comparer)) is var at && at >= 0 ? at + index : at - index;

    public static void Reverse(Array array) => Reverse(array, First(array), array.Length);

    public static void Reverse(Array array, int index, int length)
    {
        object[] boxed = Boxed(array, index, length);
        Reverse<object>(boxed);
        Copy(boxed, 0, array, index, length);
    }

    public static void Sort(Array array) => Sort(array, null, null);
    public static void Sort(Array array, IComparer comparer) => Sort(array, null, comparer);
    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);
    public static void Sort(Array array, int index, int length, IComparer comparer) => Sort(array, null, index, length, comparer);
    public static void Sort(Array keys, Array items) => Sort(keys, items, null);
    public static void Sort(Array keys, Array items, IComparer comparer) => Sort(keys, items, First(keys), keys.Length, comparer);
    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        object[] boxedKeys = Boxed(keys, index, length), boxedItems = items == null ? null : Boxed(items, index, length);
        Sort<object, object>(boxedKeys, boxedItems, Typed(comparer));
        Copy(boxedKeys, 0, keys, index, length);
        if (items != null) Copy(boxedItems, 0, items, index, length);
    }
}
