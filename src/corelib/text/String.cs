// `string`: making one, reading it and comparing it. Every comparison is ordinal, as in .NET's invariant mode.

namespace System;

public sealed unsafe partial class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>, ICloneable, ISpanParsable<string>
{
    public static readonly string Empty = "";

    // `il` replaces each constructor by the `Ctor` with the same parameters.
    [MethodImpl(InternalCall)] public extern String(char c, int count);
    [MethodImpl(InternalCall)] public extern String(char[] value);
    [MethodImpl(InternalCall)] public extern String(char[] value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(ReadOnlySpan<char> value);
    [MethodImpl(InternalCall)] public extern String(char* value);
    [MethodImpl(InternalCall)] public extern String(char* value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(sbyte* value);
    [MethodImpl(InternalCall)] public extern String(sbyte* value, int startIndex, int length);

    internal static string Ctor(char[] value) => Ctor(new ReadOnlySpan<char>(value));
    internal static string Ctor(char[] value, int startIndex, int length) => Ctor(Errors.NotNull(value).AsSpan(startIndex, length));
    internal static string Ctor(ReadOnlySpan<char> value) => Create(ref value._first, value.Length);
    internal static string Ctor(char* value) => Ctor(MemoryMarshal.CreateReadOnlySpanFromNullTerminated(value));
    internal static string Ctor(char* value, int startIndex, int length) => Create(ref value[Errors.NotNegative(startIndex)], Errors.NotNegative(length));
    internal static string Ctor(sbyte* value) => Encoding.UTF8.GetString(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)value));
    internal static string Ctor(sbyte* value, int startIndex, int length) => Encoding.UTF8.GetString((byte*)value + startIndex, length);

    internal static string Ctor(char c, int count)
    {
        string text = Allocate(Errors.NotNegative(count));
        text.Units.Fill(c);
        return text;
    }

    internal static string Allocate(int length) => length == 0 ? "" : NativeHeap.NewString(length);

    internal static string Create(ref char first, int length)
    {
        if (length == 0) return "";
        string text = NativeHeap.NewString(length);
        NativeHeap.Move(ref As<char, byte>(ref text.First), ref As<char, byte>(ref first), 2 * (nuint)length);
        return text;
    }

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action) where TState : allows ref struct
    {
        string text = Allocate(Errors.NotNegative(length));
        if (length > 0) action(text.Units, state);
        return text;
    }

    public static string Create(IFormatProvider provider, ref DefaultInterpolatedStringHandler handler) => handler.ToStringAndClear();
    public static string Create(IFormatProvider provider, Span<char> initialBuffer, ref DefaultInterpolatedStringHandler handler) => handler.ToStringAndClear();

    public int Length => LengthOf(this);
    [IndexerName("Chars")] public char this[int index] => CharAt(this, index);
    internal ref char First => ref As<byte, char>(ref AddBytes(ref DataOf(this), 4));
    /// For filling a new string.
    internal Span<char> Units => new(ref First, LengthOf(this));
    public ref readonly char GetPinnableReference() => ref First;
    public static implicit operator ReadOnlySpan<char>(string value) => value.AsSpan();

    public static bool IsNullOrEmpty(string value) => value is null || value.Length == 0;
    public static bool IsNullOrWhiteSpace(string value) => value.AsSpan().IsWhiteSpace();
    public static string Intern(string str) => NativeHeap.Intern(Errors.NotNull(str), true);
    public static string IsInterned(string str) => NativeHeap.Intern(Errors.NotNull(str), false);
    public static string Copy(string str) => Ctor(Errors.NotNull(str).AsSpan());
    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    static string IParsable<string>.Parse(string s, IFormatProvider provider) => Errors.NotNull(s);
    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) => (result = s) is not null;
    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => s.ToString();
    static bool ISpanParsable<string>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out string result) => (result = s.ToString()) is not null;

    public char[] ToCharArray() => Units.ToArray();
    public char[] ToCharArray(int startIndex, int length) => Substring(startIndex, length).ToCharArray();
    public void CopyTo(Span<char> destination) => Units.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => Units.TryCopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        Span<char> room = Errors.Part(destination, destinationIndex, count);
        Units.Slice(sourceIndex, count).CopyTo(room);
    }

    internal bool TryCopyTo(Span<char> destination, out int written)
    {
        written = Length <= destination.Length ? Length : 0;
        return TryCopyTo(destination);
    }

    public StringRuneEnumerator EnumerateRunes() => new(this);
    public CharEnumerator GetEnumerator() => new(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public override int GetHashCode() => NativeText.Hash(ref As<char, byte>(ref First), 2 * (nuint)Length);
    public int GetHashCode(StringComparison comparisonType) => (comparisonType.IgnoresCase() ? ToUpper() : this).GetHashCode();
    public static int GetHashCode(ReadOnlySpan<char> value) => NativeText.Hash(ref As<char, byte>(ref value._first), 2 * (nuint)value.Length);
    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) => value.ToString().GetHashCode(comparisonType);

    [MethodImpl(AggressiveInlining)]
    public static bool Equals(string a, string b) =>
        (object)a == b || (a is not null && b is not null && LengthOf(a) == LengthOf(b)
            && NativeText.BytesEqual(ref AddBytes(ref DataOf(a), 4), ref AddBytes(ref DataOf(b), 4), 2 * (nuint)LengthOf(a)));

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public static bool Equals(string a, string b, StringComparison comparisonType) => Compare(a, b, comparisonType) == 0;
    public bool Equals(string value) => Equals(this, value);
    public bool Equals(string value, StringComparison comparisonType) => Compare(this, value, comparisonType) == 0;
    public override bool Equals(object obj) => Equals(this, obj as string);

    public int CompareTo(string strB) => Compare(this, strB);
    public int CompareTo(object value) => value is string or null ? Compare(this, (string)value) : throw Errors.MustBeOfType("String");
    public static int Compare(string strA, string strB) =>
        strA is null || strB is null ? NullFirst(strA, strB) : NativeText.Compare(ref strA.First, strA.Length, ref strB.First, strB.Length, false);

    public static int Compare(string strA, string strB, bool ignoreCase) => Compare(strA, strB, ignoreCase ? StringComparison.OrdinalIgnoreCase : default);
    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) => Compare(strA, strB, ignoreCase);
    public static int Compare(string strA, int indexA, string strB, int indexB, int length) => Compare(strA, indexA, strB, indexB, length, false);
    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) => Compare(strA, indexA, strB, indexB, length, StringComparison.Ordinal);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Compare(AtMost(strA, indexA, length), AtMost(strB, indexB, length), ignoreCase);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        strA is null || strB is null ? NullFirst(strA, strB) : AtMost(strA, indexA, length).AsSpan().CompareTo(AtMost(strB, indexB, length), comparisonType);

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        strA is null || strB is null || comparisonType == StringComparison.Ordinal ? CompareOrdinal(strA, strB) : strA.AsSpan().CompareTo(strB, comparisonType);

    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        Compare(strA, strB, (options & (CompareOptions.IgnoreCase | CompareOptions.OrdinalIgnoreCase)) != 0);

    /// As on .NET, the first character of an empty string counts as zero.
    public static int CompareOrdinal(string strA, string strB) => strA is not null && strB is not null && strA.First != strB.First ? strA.First - strB.First : Compare(strA, strB);

    private static int NullFirst(string strA, string strB) => (strB is null ? 1 : 0) - (strA is null ? 1 : 0);

    private static string AtMost(string text, int start, int length) =>
        text?.Substring(start, Math.Min(length, text.Length - start)) ?? (start == 0 && length == 0 ? null : throw Errors.OutOfRange(nameof(length)));
}

public sealed class CharEnumerator : IEnumerator<char>
{
    private readonly string _text;
    private int _index = -1;

    internal CharEnumerator(string text) => _text = text;
    public char Current => (uint)_index < (uint)_text.Length ? _text[_index] : throw Errors.NotEnumerating(_index);
    object IEnumerator.Current => Current;
    public bool MoveNext() => _index < _text.Length && ++_index < _text.Length;
    public void Reset() => _index = -1;
    public void Dispose() { }
}
