// The conversions that Convertible.cs.in does not give: to types that are no integers, by type code, and in other bases.

namespace System;

public static partial class Convert
{
    private const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    internal static Exception Invalid(string from, string to) => new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(long value) => value != 0;
    public static bool ToBoolean(ulong value) => value != 0;
    public static bool ToBoolean(float value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(decimal value) => value != 0;
    public static float ToSingle(bool value) => value ? 1 : 0;
    public static float ToSingle(long value) => value;
    public static float ToSingle(ulong value) => value;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(decimal value) => (float)value;
    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(long value) => value;
    public static double ToDouble(ulong value) => value;
    public static double ToDouble(float value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static decimal ToDecimal(bool value) => value ? 1 : 0;
    public static decimal ToDecimal(long value) => value;
    public static decimal ToDecimal(ulong value) => value;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static DateTime ToDateTime(string value) => value == null ? default : DateTime.Parse(value);
    public static DateTime ToDateTime(object value) => value is DateTime time ? time : ((IConvertible)value)?.ToDateTime(null) ?? default;
    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;
    public static string ToString(DateTime value) => value.ToString();
    public static string ToString(object value) => value == null ? "" : value.ToString();
    public static string ToString(object value, IFormatProvider provider) => ToString(value);

    public static bool IsDBNull(object value) => value is DBNull;
    public static TypeCode GetTypeCode(object value) => value == null ? TypeCode.Empty : (value as IConvertible)?.GetTypeCode() ?? TypeCode.Object;
    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);
    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);
    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider) => ChangeType(value, Type.FromTypeCode(typeCode), provider);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        if (value == null) return Errors.NotNull(conversionType).IsValueType ? throw new InvalidCastException("Null object cannot be converted to a value type.") : null;
        if (value.GetType() == conversionType) return value;
        if (value is not IConvertible convertible) throw new InvalidCastException("Object must implement IConvertible.");
        return Type.GetTypeCode(conversionType) == TypeCode.Object ? convertible.ToType(conversionType, provider) : ToKnownType(convertible, conversionType, provider);
    }

    internal static object ToKnownType(IConvertible value, Type type, IFormatProvider provider) => (type.IsEnum ? TypeCode.Object : Type.GetTypeCode(type)) switch
    {
        TypeCode.Boolean => value.ToBoolean(provider),
        TypeCode.Char => value.ToChar(provider),
        TypeCode.SByte => value.ToSByte(provider),
        TypeCode.Byte => value.ToByte(provider),
        TypeCode.Int16 => value.ToInt16(provider),
        TypeCode.UInt16 => value.ToUInt16(provider),
        TypeCode.Int32 => value.ToInt32(provider),
        TypeCode.UInt32 => value.ToUInt32(provider),
        TypeCode.Int64 => value.ToInt64(provider),
        TypeCode.UInt64 => value.ToUInt64(provider),
        TypeCode.Single => value.ToSingle(provider),
        TypeCode.Double => value.ToDouble(provider),
        TypeCode.Decimal => value.ToDecimal(provider),
        TypeCode.DateTime => value.ToDateTime(provider),
        TypeCode.String => value.ToString(provider),
        _ => type.IsInstanceOfType(value) ? value : throw Invalid(value.GetType().FullName, type.FullName),
    };

    public static string ToString(byte value, int toBase) => ToString((long)value, toBase);
    public static string ToString(short value, int toBase) => ToString(toBase == 10 ? value : (long)(ushort)value, toBase);
    public static string ToString(int value, int toBase) => ToString(toBase == 10 ? value : (long)(uint)value, toBase);

    public static string ToString(long value, int toBase) => CheckedBase(toBase) switch
    {
        2 => value.ToString("b"),
        8 => (value >>> 3 == 0 ? "" : ToString(value >>> 3, 8)) + (value & 7).ToString(),
        10 => value.ToString(),
        _ => value.ToString("x"),
    };

    private static int CheckedBase(int radix) => radix is 2 or 8 or 10 or 16 ? radix : throw new ArgumentException("Invalid Base.");
    private static int DigitValue(char c) => char.IsAsciiDigit(c) ? c - '0' : char.IsAsciiLetter(c) ? (c | 0x20) - 'a' + 10 : int.MaxValue;

    /// In a base other than ten, the digits give the bits, so they may set the sign.
    private static long FromBase(string value, int radix, int bits, bool signed, string typeName)
    {
        CheckedBase(radix);
        if (value == null) return 0;
        if (value == "") throw Errors.Index();
        bool negative = value.StartsWith('-');
        if (negative && radix != 10) throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        if (negative && !signed) throw new OverflowException("The string was being parsed as an unsigned number and could not have a negative sign.");
        ReadOnlySpan<char> digits = value.AsSpan(negative || value.StartsWith('+') ? 1 : 0);
        if (radix == 16 && digits.StartsWith("0x", StringComparison.OrdinalIgnoreCase)) digits = digits[2..];
        if (digits.IsEmpty || DigitValue(digits[0]) >= radix) throw new FormatException("Could not find any recognizable digits.");
        Int128 Limit(int bits) => signed && radix == 10 ? (Int128.One << bits - 1) - (negative ? 0 : 1) : (Int128.One << bits) - 1;
        // A small type is read as a 32-bit one, so a stray character is seen before its overflow.
        Int128 total = 0, limit = Limit(Math.Max(bits, 32));
        foreach (char digit in digits)
        {
            if (DigitValue(digit) >= radix) throw new FormatException("Additional non-parsable characters are at the end of the string.");
            total = total * radix + DigitValue(digit);
            if (total > limit) throw Errors.TooLargeFor((signed && radix == 10 ? "" : "U") + (bits == 64 ? "Int64" : "Int32"));
        }
        if (total > Limit(bits)) throw Errors.TooLargeFor(typeName);
        return (long)(negative ? -total : total);
    }

    public static string ToHexString(byte[] inArray) => ToHexString(Errors.NotNull(inArray).AsSpan());
    public static string ToHexString(byte[] inArray, int offset, int length) => ToHexString(Errors.NotNull(inArray).AsSpan(offset, length));
    public static string ToHexStringLower(byte[] inArray) => ToHexString(inArray).ToLower();
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ToHexString(bytes).ToLower();

    public static string ToHexString(ReadOnlySpan<byte> bytes)
    {
        var text = new StringBuilder(2 * bytes.Length);
        foreach (byte value in bytes) text.Append("0123456789ABCDEF"[value >> 4]).Append("0123456789ABCDEF"[value & 15]);
        return text.ToString();
    }

    public static byte[] FromHexString(string s)
    {
        if (Errors.NotNull(s).Length % 2 != 0) throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[s.Length / 2];
        for (int i = 0; i < s.Length; i++)
        {
            if (!char.IsAsciiHexDigit(s[i])) throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
            bytes[i / 2] = (byte)(bytes[i / 2] << 4 | DigitValue(s[i]));
        }
        return bytes;
    }

    public static string ToBase64String(byte[] inArray) => ToBase64String(Errors.NotNull(inArray).AsSpan());
    public static string ToBase64String(byte[] inArray, int offset, int length) => ToBase64String(Errors.NotNull(inArray).AsSpan(offset, length));

    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options = default)
    {
        var text = new StringBuilder(bytes.Length / 3 * 4 + 4);
        for (int at = 0; at < bytes.Length; at += 3)
        {
            if (options == Base64FormattingOptions.InsertLineBreaks && at > 0 && at % 57 == 0) text.Append("\r\n");
            int count = Math.Min(3, bytes.Length - at), group = 0;
            for (int i = 0; i < count; i++) group |= bytes[at + i] << 16 - 8 * i;
            for (int i = 0; i < 4; i++) text.Append(i <= count ? Base64Digits[group >> 18 - 6 * i & 63] : '=');
        }
        return text.ToString();
    }

    public static byte[] FromBase64String(string s)
    {
        string padded = string.Concat(Errors.NotNull(s).Split(' ', '\t', '\r', '\n')), digits = padded.TrimEnd('=');
        var bytes = new byte[digits.Length * 3L / 4];
        bool valid = padded.Length % 4 == 0 && padded.Length - digits.Length <= 2;
        for (int i = 0, group = 0, count = 0; i < digits.Length && valid; i++)
        {
            int digit = Base64Digits.IndexOf(digits[i]);
            valid = digit >= 0;
            group = group << 6 | digit;
            if (i % 4 != 0) bytes[count++] = (byte)(group >> 6 - 2 * (i % 4));
        }
        return valid ? bytes : throw new FormatException("The input is not a valid Base-64 string as it contains a non-base 64 character, "
            + "more than two padding characters, or an illegal character among the padding characters.");
    }
}

public enum Base64FormattingOptions { None, InsertLineBreaks }
