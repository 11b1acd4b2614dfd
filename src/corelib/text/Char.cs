// `char` as a UTF-16 unit; the templates in numbers/ make it an integer too. ASCII is answered here, and the rest by the natives.

namespace System;

public readonly partial struct Char : IMinMaxValue<char>, IUtf8SpanFormattable
{
    static char IMinMaxValue<char>.MinValue => MinValue;
    static char IMinMaxValue<char>.MaxValue => MaxValue;
    public override int GetHashCode() => this | this << 16;
    public override string ToString() => ToString(this);
    private string ToString(string format) => ToString(this);

    public static string ToString(char c)
    {
        string text = NativeHeap.NewString(1);
        text.First = c;
        return text;
    }

    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        charsWritten = destination.IsEmpty ? 0 : 1;
        if (!destination.IsEmpty) destination[0] = this;
        return !destination.IsEmpty;
    }

    bool IUtf8SpanFormattable.TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Encoding.UTF8.TryGetBytes(new Rune(this).ToString(), utf8Destination, out bytesWritten);

    private static char Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

    private static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result)
    {
        result = s.Length == 1 ? s[0] : default;
        return s.Length == 1;
    }

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) => (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);
    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) | IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) | (uint)((c | 0x20) - 'a') < 6;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) | (uint)(c - 'a') < 6;
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) | (uint)(c - 'A') < 6;

    public static UnicodeCategory GetUnicodeCategory(char c) => (UnicodeCategory)NativeText.Category(c);
    public static bool IsDigit(char c) => c < 0x80 ? IsAsciiDigit(c) : GetUnicodeCategory(c) == UnicodeCategory.DecimalDigitNumber;
    public static bool IsLetter(char c) => c < 0x80 ? IsAsciiLetter(c) : GetUnicodeCategory(c) <= UnicodeCategory.OtherLetter;
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsUpper(char c) => c < 0x80 ? IsAsciiLetterUpper(c) : GetUnicodeCategory(c) == UnicodeCategory.UppercaseLetter;
    public static bool IsLower(char c) => c < 0x80 ? IsAsciiLetterLower(c) : GetUnicodeCategory(c) == UnicodeCategory.LowercaseLetter;
    public static bool IsWhiteSpace(char c) => c < 0x80 ? c == ' ' || (uint)(c - '\t') < 5 : c == 0x85 || IsSeparator(c);
    public static bool IsControl(char c) => c < 0x20 || (uint)(c - 0x7F) <= 0x20;
    public static bool IsNumber(char c) => GetUnicodeCategory(c) is >= UnicodeCategory.DecimalDigitNumber and <= UnicodeCategory.OtherNumber;
    public static bool IsSeparator(char c) => GetUnicodeCategory(c) is >= UnicodeCategory.SpaceSeparator and <= UnicodeCategory.ParagraphSeparator;
    public static bool IsPunctuation(char c) => GetUnicodeCategory(c) is >= UnicodeCategory.ConnectorPunctuation and <= UnicodeCategory.OtherPunctuation;
    public static bool IsSymbol(char c) => GetUnicodeCategory(c) is >= UnicodeCategory.MathSymbol and <= UnicodeCategory.OtherSymbol;
    public static bool IsSurrogate(char c) => (c & 0xF800) == 0xD800;
    public static bool IsHighSurrogate(char c) => (c & 0xFC00) == 0xD800;
    public static bool IsLowSurrogate(char c) => (c & 0xFC00) == 0xDC00;
    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) => IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    private static char At(string s, int index) => (uint)index < (uint)Errors.NotNull(s).Length ? s[index] : throw Errors.OutOfRange(nameof(index));
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => GetUnicodeCategory(At(s, index));
    public static bool IsDigit(string s, int index) => IsDigit(At(s, index));
    public static bool IsLetter(string s, int index) => IsLetter(At(s, index));
    public static bool IsLetterOrDigit(string s, int index) => IsLetterOrDigit(At(s, index));
    public static bool IsUpper(string s, int index) => IsUpper(At(s, index));
    public static bool IsLower(string s, int index) => IsLower(At(s, index));
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));
    public static bool IsNumber(string s, int index) => IsNumber(At(s, index));
    public static bool IsPunctuation(string s, int index) => IsPunctuation(At(s, index));
    public static bool IsControl(string s, int index) => IsControl(At(s, index));
    public static bool IsSymbol(string s, int index) => IsSymbol(At(s, index));
    public static bool IsSeparator(string s, int index) => IsSeparator(At(s, index));
    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));
    public static double GetNumericValue(string s, int index) => GetNumericValue(At(s, index));
    public static bool IsSurrogatePair(string s, int index) => IsHighSurrogate(At(s, index)) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    public static char ToUpper(char c) => c < 0x80 ? (IsAsciiLetterLower(c) ? (char)(c - 0x20) : c) : (char)NativeText.ToUpper(c);
    public static char ToLower(char c) => c < 0x80 ? (IsAsciiLetterUpper(c) ? (char)(c + 0x20) : c) : (char)NativeText.ToLower(c);
    public static char ToUpper(char c, CultureInfo culture) => ToUpper(c);
    public static char ToLower(char c, CultureInfo culture) => ToLower(c);
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);

    /// Knows the decimal digits of every script, each of which is a run of ten.
    public static double GetNumericValue(char c)
    {
        int run = 0;
        while (IsDigit((char)(c - run))) run++;
        return (run - 1) % 10;
    }

    public static int ConvertToUtf32(string s, int index) => IsSurrogate(At(s, index)) ? ConvertToUtf32(s[index], At(s, index + 1)) : s[index];

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate) =>
        IsSurrogatePair(highSurrogate, lowSurrogate) ? 0x10000 + (highSurrogate - 0xD800 << 10) + (lowSurrogate - 0xDC00) : throw Errors.OutOfRange(nameof(highSurrogate));

    public static string ConvertFromUtf32(int utf32) => utf32 switch
    {
        < 0 or (>= 0xD800 and < 0xE000) or > 0x10FFFF => throw Errors.OutOfRange(nameof(utf32)),
        < 0x10000 => ToString((char)utf32),
        _ => ToString((char)(0xD800 + (utf32 - 0x10000 >> 10))) + ToString((char)(0xDC00 + (utf32 & 0x3FF))),
    };
}
