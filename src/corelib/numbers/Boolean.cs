// `bool`.

namespace System;

public readonly partial struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, ISpanParsable<bool>
{
    private readonly bool m_value;
    public static readonly string TrueString = "True", FalseString = "False";

    public bool Equals(bool obj) => this == obj;
    public override bool Equals(object obj) => obj is bool other && this == other;
    public override int GetHashCode() => this ? 1 : 0;
    public int CompareTo(bool value) => this == value ? 0 : this ? 1 : -1;
    public int CompareTo(object obj) => obj == null ? 1 : obj is bool other ? CompareTo(other) : throw Errors.MustBeOfType("Boolean");
    public override string ToString() => this ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();
    public bool TryFormat(Span<char> destination, out int charsWritten) => ToString().TryCopyTo(destination, out charsWritten);

    public static bool Parse(string value) => Parse(Errors.NotNull(value).AsSpan());
    public static bool TryParse(string value, out bool result) => TryParse(value.AsSpan(), out result);
    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) => TryParse(s, out result);
    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) => TryParse(s, out result);

    public static bool Parse(ReadOnlySpan<char> value) =>
        TryParse(value, out bool result) ? result : throw new FormatException("String '" + value.ToString() + "' was not recognized as a valid Boolean.");

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        value = value.Trim();
        result = value.Equals("True", StringComparison.OrdinalIgnoreCase);
        return result || value.Equals("False", StringComparison.OrdinalIgnoreCase);
    }
}
