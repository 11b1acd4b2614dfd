// Searching and comparing spans by the default equality. Where that is equality of bytes, the natives do it.

namespace System;

internal static class Searching
{
    public static int HashBytes(ref byte first, nuint bytes) => NativeText.Hash(ref first, bytes);

    public static int IndexOf<T>(ReadOnlySpan<T> span, T value)
    {
        if (Defaults.IsBitwise<T>()) return NativeText.IndexOf(ref As<T, byte>(ref span._first), span.Length, SizeOf<T>(), Enum.BitsOf(value));
        for (int i = 0; i < span.Length; i++)
            if (Defaults.Equal(span[i], value)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> span, T value)
    {
        int i = span.Length - 1;
        while (i >= 0 && !Defaults.Equal(span[i], value)) i--;
        return i;
    }

    /// The first item that is among `values`, or with `among` unset the first that is not.
    public static int IndexOfAny<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool among)
    {
        for (int i = 0; i < span.Length; i++)
            if (LastIndexOf(values, span[i]) >= 0 == among) return i;
        return -1;
    }

    public static int LastIndexOfAny<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool among)
    {
        int i = span.Length - 1;
        while (i >= 0 && LastIndexOf(values, span[i]) >= 0 != among) i--;
        return i;
    }

    public static int IndexOfSequence<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> wanted)
    {
        if (Same<T, char>()) return NativeText.IndexOfText(ref As<T, char>(ref span._first), span.Length, ref As<T, char>(ref wanted._first), wanted.Length);
        for (int i = 0; i <= span.Length - wanted.Length; i++)
            if (Equal(span.Slice(i, wanted.Length), wanted)) return i;
        return -1;
    }

    public static int LastIndexOfSequence<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> wanted)
    {
        for (int i = span.Length - wanted.Length; i >= 0; i--)
            if (Equal(span.Slice(i, wanted.Length), wanted)) return i;
        return -1;
    }

    public static bool Equal<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right)
    {
        if (left.Length != right.Length) return false;
        if (Defaults.IsBitwise<T>())
            return NativeText.BytesEqual(ref As<T, byte>(ref left._first), ref As<T, byte>(ref right._first), (nuint)left.Length * (nuint)SizeOf<T>());
        return CommonPrefix(left, right) == left.Length;
    }

    public static int CommonPrefix<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right)
    {
        int length = Math.Min(left.Length, right.Length), same = 0;
        while (same < length && Defaults.Equal(left.At(same), right.At(same))) same++;
        return same;
    }

    public static int BinarySearch<T>(ReadOnlySpan<T> span, T value, IComparer<T> comparer)
    {
        try { return comparer == null ? BinarySearch(span, value, new DefaultOrder<T>()) : BinarySearch<T, IComparer<T>>(span, value, comparer); }
        catch (Exception inner) { throw Errors.FailedToCompare(inner); }
    }

    public static int BinarySearch<T, TOrder>(ReadOnlySpan<T> span, T value, TOrder order) where TOrder : IComparer<T>
    {
        int low = 0, high = span.Length - 1;
        while (low <= high)
        {
            int middle = low + high >>> 1, side = order.Compare(span.At(middle), value);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }
}

internal struct DefaultOrder<T> : IComparer<T>
{
    public int Compare(T x, T y) => Defaults.Compare(x, y);
}

internal readonly struct DelegateOrder<T>(Comparison<T> comparison) : IComparer<T>
{
    public int Compare(T x, T y) => comparison(x, y);
}

/// Compares an item with what a search looks for, and ignores its second argument.
internal struct ProbeOrder<T, TProbe>(TProbe probe) : IComparer<T> where TProbe : IComparable<T>
{
    public int Compare(T x, T y) => -Math.Sign(probe.CompareTo(x));
}
