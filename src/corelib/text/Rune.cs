// Text a code point at a time, and a line at a time.

namespace System.Text;

public readonly record struct Rune : IComparable, IComparable<Rune>
{
    public Rune(char ch) : this((int)ch) { }
    public Rune(int value) => Value = IsValid(value) ? value : throw Errors.OutOfRange(nameof(value));

    public static Rune ReplacementChar => new(0xFFFD);
    public int Value { get; }
    public bool IsAscii => Value < 0x80;
    public bool IsBmp => Value < 0x10000;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;
    public int CompareTo(Rune other) => Value - other.Value;
    int IComparable.CompareTo(object obj) => obj == null ? 1 : obj is Rune other ? CompareTo(other) : throw Errors.MustBeOfType("Rune");
    public override string ToString() => char.ConvertFromUtf32(Value);

    public static bool IsValid(int value) => value is (>= 0 and < 0xD800) or (>= 0xE000 and <= 0x10FFFF);
    public static UnicodeCategory GetUnicodeCategory(Rune value) => CharUnicodeInfo.GetUnicodeCategory(value.Value);
    public static bool IsLetter(Rune value) => GetUnicodeCategory(value) <= UnicodeCategory.OtherLetter;
    public static bool IsDigit(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.DecimalDigitNumber;
    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);
    public static Rune ToUpperInvariant(Rune value) => new(NativeText.ToUpper(value.Value));
    public static Rune ToLowerInvariant(Rune value) => new(NativeText.ToLower(value.Value));
}

public struct StringRuneEnumerator(string text) : IEnumerable<Rune>, IEnumerator<Rune>
{
    private int _next;

    public Rune Current { get; private set; }
    object IEnumerator.Current => Current;
    public StringRuneEnumerator GetEnumerator() => this;
    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => this;
    void IEnumerator.Reset() => _next = 0;
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (_next == text.Length) return false;
        Current = char.IsSurrogate(text[_next]) && !char.IsSurrogatePair(text, _next) ? Rune.ReplacementChar : new(char.ConvertToUtf32(text, _next));
        _next += Current.Utf16SequenceLength;
        return true;
    }
}

public ref struct SpanLineEnumerator(ReadOnlySpan<char> text) : IDisposable
{
    private ReadOnlySpan<char> _rest = text;
    private bool _ended;

    public ReadOnlySpan<char> Current { get; private set; }
    public SpanLineEnumerator GetEnumerator() => this;
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (_ended) return false;
        int end = _rest.IndexOfAny("\r\n\f\u0085\u2028\u2029");
        _ended = end < 0;
        Current = _ended ? _rest : _rest[..end];
        if (!_ended) _rest = _rest[(end + (_rest[end..].StartsWith("\r\n") ? 2 : 1))..];
        return true;
    }
}
