// Numbers to text and back, through the natives. Every culture is the invariant one.

namespace System;

/// A primitive has its `ElementCode`.
internal enum NumberKind
{
    SByte = 4, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, IntPtr = 0x18, UIntPtr, Decimal = 0x20, Int128, UInt128,
}

internal enum ParseStatus { Parsed, Malformed, Overflow }
internal enum OnOverflow { Throw, Saturate, Wrap }

internal static class Numbers
{
    [InlineArray(48)]
    private struct Scratch { private char _first; }

    public static string Digits(ulong magnitude, bool negative)
    {
        string text = NativeHeap.NewString(NativeNumber.CountDigits(magnitude) + (negative ? 1 : 0));
        text.First = '-';
        NativeNumber.WriteDigits(magnitude, ref AddBytes(ref text.First, 2 * text.Length));
        return text;
    }

    public static string Format<T>(NumberKind kind, T value, string format) => Format(kind, ref As<T, byte>(ref value), format);

    private static string Format(NumberKind kind, ref byte value, ReadOnlySpan<char> format)
    {
        Scratch scratch = default;
        int length = Write(kind, ref value, format, ref scratch[0], 48);
        if (length <= 48) return string.Create(ref scratch[0], length);
        string text = NativeHeap.NewString(length);
        Write(kind, ref value, format, ref text.First, length);
        return text;
    }

    public static bool TryFormat<T>(NumberKind kind, T value, ReadOnlySpan<char> format, Span<char> destination, out int written)
    {
        int length = Write(kind, ref As<T, byte>(ref value), format, ref destination._first, destination.Length);
        written = length <= destination.Length ? length : 0;
        return length <= destination.Length;
    }

    private static int Write(NumberKind kind, ref byte value, ReadOnlySpan<char> format, ref char destination, int capacity) =>
        NativeNumber.Format((int)kind, ref value, ref format._first, format.Length, ref destination, capacity) is var length and >= 0
            ? length : throw Errors.BadFormat();

    public static string FormatVector<T>(ReadOnlySpan<T> lanes, string format)
    {
        var text = new StringBuilder("<");
        for (int i = 0; i < lanes.Length; i++) text.Append(i == 0 ? "" : ", ").AppendValue(lanes[i], format, null);
        return text.Append('>').ToString();
    }

    public static ParseStatus TryParse<T>(NumberKind kind, ReadOnlySpan<char> text, NumberStyles style, ref T result) =>
        (style & (NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier)) != 0 && kind is NumberKind.Single or NumberKind.Double or NumberKind.Decimal
            ? throw new ArgumentException("The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data types.", nameof(style))
            : (ParseStatus)NativeNumber.Parse((int)kind, ref text._first, text.Length, (int)style, ref As<T, byte>(ref result));

    public static T Parse<T>(NumberKind kind, ReadOnlySpan<char> text, NumberStyles style)
    {
        T result = default;
        return TryParse(kind, text, style, ref result) switch
        {
            ParseStatus.Parsed => result,
            ParseStatus.Malformed => throw new FormatException("The input string '" + text.ToString() + "' was not in a correct format."),
            _ => throw Errors.TooLargeFor(typeof(T).Name),
        };
    }
}
