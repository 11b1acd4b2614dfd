// Searching in strings and in spans of characters.

namespace System;

public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }

public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool StartsWith(char value) => Length > 0 && First == value;
    public bool StartsWith(string value) => this.AsSpan().StartsWith(Errors.NotNull(value).AsSpan());
    public bool StartsWith(string value, StringComparison comparisonType) => this.AsSpan().StartsWith(Errors.NotNull(value), comparisonType);
    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => this.AsSpan().EndsWith(Errors.NotNull(value).AsSpan());
    public bool EndsWith(string value, StringComparison comparisonType) => this.AsSpan().EndsWith(Errors.NotNull(value), comparisonType);

    /// The `count` characters from `startIndex` on.
    private ReadOnlySpan<char> Forward(int startIndex, int count) => Errors.Searchable(Units, startIndex, count);

    /// The `count` characters that end with the one at `startIndex`.
    private ReadOnlySpan<char> Backward(int startIndex, int count) =>
        Length == 0 ? default : (uint)startIndex >= (uint)Length ? throw Errors.Index(nameof(startIndex)) : Forward(startIndex + 1 - count, count);

    public int IndexOf(char value) => NativeText.IndexOf(ref As<char, byte>(ref First), Length, 2, value);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(char value, int startIndex, int count) => Array.Offset(Forward(startIndex, count).IndexOf(value), startIndex);
    public int IndexOf(char value, StringComparison comparisonType) => IndexOf(value.ToString(), comparisonType);
    public int IndexOf(string value) => NativeText.IndexOfText(ref First, Length, ref Errors.NotNull(value).First, value.Length);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Length - startIndex, default);
    public int IndexOf(string value, int startIndex, int count) => IndexOf(value, startIndex, count, default);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, Length, comparisonType);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) => IndexOf(value, startIndex, Length - startIndex, comparisonType);
    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, Length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);
    public int IndexOfAny(char[] anyOf, int startIndex, int count) => anyOf == null ? throw Errors.Null(nameof(anyOf)) : Array.Offset(Forward(startIndex, count).IndexOfAny(anyOf), startIndex);

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        value == null ? throw Errors.Null(nameof(value)) : Array.Offset(Forward(startIndex, count).IndexOf(value, comparisonType), startIndex);

    public int LastIndexOf(char value) => this.AsSpan().LastIndexOf(value);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(char value, int startIndex, int count) => Array.Offset(Backward(startIndex, count).LastIndexOf(value), startIndex + 1 - count);
    public int LastIndexOf(string value) => LastIndexOf(value, Length - 1, Length, default);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1, default);
    public int LastIndexOf(string value, int startIndex, int count) => LastIndexOf(value, startIndex, count, default);
    public int LastIndexOf(string value, StringComparison comparisonType) => LastIndexOf(value, Length - 1, Length, comparisonType);
    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) => LastIndexOf(value, startIndex, startIndex + 1, comparisonType);
    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => anyOf == null ? throw Errors.Null(nameof(anyOf)) : Backward(startIndex, startIndex + 1).LastIndexOfAny(anyOf);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        Errors.NotNull(value);
        // A search for a string may start just past the last character.
        if (startIndex == Length) (startIndex, count) = (startIndex - 1, count > 0 ? count - 1 : count);
        if (Length == 0) return startIndex == -1 ? (value.Length == 0 ? 0 : -1) : throw Errors.Index(nameof(startIndex));
        return Array.Offset(Backward(startIndex, count).LastIndexOf(value, comparisonType), startIndex + 1 - count);
    }
}

public static partial class MemoryExtensions
{
    internal static bool IgnoresCase(this StringComparison comparisonType) =>
        (uint)comparisonType <= (uint)StringComparison.OrdinalIgnoreCase ? ((int)comparisonType & 1) != 0 : throw Errors.BadComparison();

    public static int CompareTo(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        NativeText.Compare(ref span._first, span.Length, ref other._first, other.Length, comparisonType.IgnoresCase());

    public static bool Equals(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        span.Length == other.Length && span.CompareTo(other, comparisonType) == 0;

    public static bool StartsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        value.Length <= span.Length && span[..value.Length].CompareTo(value, comparisonType) == 0;

    public static bool EndsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        value.Length <= span.Length && span[^value.Length..].CompareTo(value, comparisonType) == 0;

    public static bool Contains(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) => span.IndexOf(value, comparisonType) >= 0;

    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType)
    {
        if (!comparisonType.IgnoresCase()) return span.IndexOf(value);
        for (int i = 0; i <= span.Length - value.Length; i++)
            if (span[i..].StartsWith(value, comparisonType)) return i;
        return -1;
    }

    public static int LastIndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType)
    {
        for (int i = span.Length - value.Length; i >= 0; i--)
            if (span[i..].StartsWith(value, comparisonType)) return i;
        return -1;
    }

    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);
    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) => span.TrimStart(trimChar).TrimEnd(trimChar);
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars) => span.TrimStart(trimChars).TrimEnd(trimChars);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) => span.TrimStart(new ReadOnlySpan<char>(in trimChar));
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) => span.TrimEnd(new ReadOnlySpan<char>(in trimChar));

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars) =>
        trimChars.IsEmpty ? span.TrimStart() : span.IndexOfAnyExcept(trimChars) is var start and >= 0 ? span[start..] : default;

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars) =>
        trimChars.IsEmpty ? span.TrimEnd() : span[..(Searching.LastIndexOfAny(span, trimChars, false) + 1)];

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) => ChangeCase(source, destination, true);
    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) => ChangeCase(source, destination, false);

    private static int ChangeCase(ReadOnlySpan<char> source, Span<char> destination, bool upper)
    {
        if (!source.TryCopyTo(destination)) return -1;
        NativeText.ChangeCase(ref destination._first, source.Length, upper);
        return source.Length;
    }
}

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    public static StringComparer Ordinal { get; } = new ByUnits();
    public static StringComparer OrdinalIgnoreCase { get; } = new ByUpperCase();
    public static StringComparer InvariantCulture => Ordinal;
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer CurrentCulture => Ordinal;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer Create(CultureInfo culture, bool ignoreCase) => ignoreCase ? OrdinalIgnoreCase : Ordinal;
    public static StringComparer FromComparison(StringComparison comparisonType) => Create(null, comparisonType.IgnoresCase());

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);
    public int Compare(object x, object y) => x is string a && y is string b ? Compare(a, b) : Defaults.Compare(x, y);
    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);
    public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : Errors.NotNull(obj).GetHashCode();

    private sealed class ByUnits : StringComparer
    {
        public override int Compare(string x, string y) => string.CompareOrdinal(x, y);
        public override bool Equals(string x, string y) => x == y;
        public override int GetHashCode(string obj) => Errors.NotNull(obj).GetHashCode();
    }

    private sealed class ByUpperCase : StringComparer
    {
        public override int Compare(string x, string y) => string.Compare(x, y, true);
        public override bool Equals(string x, string y) => string.Compare(x, y, true) == 0;
        public override int GetHashCode(string obj) => Errors.NotNull(obj).ToUpper().GetHashCode();
    }
}
