// The 16-bit floating-point type. Its arithmetic is that of `float`, rounded.

namespace System;

public readonly struct Half : IComparable, IComparable<Half>, IEquatable<Half>, IFormattable
{
    private const int SignBit = 0x8000, InfinityBits = 0x7C00, FractionBits = 10, LeastExponent = -14;
    private readonly ushort _bits;

    private Half(int bits) => _bits = (ushort)bits;
    public static Half Zero => default;
    public static Half One => (Half)1.0;
    public static Half Epsilon => new(1);
    public static Half MaxValue => new(InfinityBits - 1);
    public static Half MinValue => -MaxValue;
    public static Half PositiveInfinity => new(InfinityBits);
    public static Half NegativeInfinity => -PositiveInfinity;
    public static Half NaN => new(0xFE00);
    public static bool IsNaN(Half value) => (value._bits & ~SignBit) > InfinityBits;
    public static bool IsInfinity(Half value) => (value._bits & ~SignBit) == InfinityBits;
    public static bool IsFinite(Half value) => (value._bits & ~SignBit) < InfinityBits;
    public static bool IsNegative(Half value) => value._bits >= SignBit;
    public static Half Abs(Half value) => new(value._bits & ~SignBit);
    public static Half Parse(string s) => (Half)double.Parse(s);

    /// A significand that rounds up to the next power of two carries into the exponent by itself.
    public static explicit operator Half(double value)
    {
        int sign = double.IsNegative(value) ? SignBit : 0, exponent = Math.Clamp(Math.ILogB(value), LeastExponent, 16);
        double bits = (exponent - LeastExponent << FractionBits) + Math.Round(Math.ScaleB(Math.Abs(value), FractionBits - exponent));
        return new(sign | (double.IsNaN(value) ? 0x7E00 : (int)Math.Min(bits, InfinityBits)));
    }

    public static explicit operator double(Half value)
    {
        int magnitude = value._bits & ~SignBit, steps = Math.Max((magnitude >> FractionBits) - 1, 0);
        double size = IsNaN(value) ? double.NaN : IsInfinity(value) ? double.PositiveInfinity
            : Math.ScaleB(magnitude - (steps << FractionBits), steps + LeastExponent - FractionBits);
        return Math.CopySign(size, IsNegative(value) ? -1 : 1);
    }

    public static explicit operator Half(float value) => (Half)(double)value;
    public static explicit operator Half(int value) => (Half)(double)value;
    public static explicit operator Half(long value) => (Half)(double)value;
    public static explicit operator float(Half value) => (float)(double)value;
    public static explicit operator int(Half value) => (int)(double)value;
    public static explicit operator long(Half value) => (long)(double)value;

    public static Half operator -(Half value) => new(value._bits ^ SignBit);
    public static Half operator +(Half left, Half right) => (Half)((float)left + (float)right);
    public static Half operator -(Half left, Half right) => (Half)((float)left - (float)right);
    public static Half operator *(Half left, Half right) => (Half)((float)left * (float)right);
    public static Half operator /(Half left, Half right) => (Half)((float)left / (float)right);
    public static bool operator ==(Half left, Half right) => (float)left == (float)right;
    public static bool operator !=(Half left, Half right) => (float)left != (float)right;
    public static bool operator <(Half left, Half right) => (float)left < (float)right;
    public static bool operator <=(Half left, Half right) => (float)left <= (float)right;
    public static bool operator >(Half left, Half right) => (float)left > (float)right;
    public static bool operator >=(Half left, Half right) => (float)left >= (float)right;

    public int CompareTo(Half other) => ((float)this).CompareTo((float)other);
    public int CompareTo(object obj) => obj == null ? 1 : obj is Half other ? CompareTo(other) : throw Errors.MustBeOfType("Half");
    public bool Equals(Half other) => CompareTo(other) == 0;
    public override bool Equals(object obj) => obj is Half other && Equals(other);
    public override int GetHashCode() => IsNaN(this) || (_bits & ~SignBit) == 0 ? _bits & InfinityBits : _bits;
    public string ToString(string format) => string.IsNullOrEmpty(format) ? ToString() : ((double)this).ToString(format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public override string ToString()
    {
        for (int digits = 1; ; digits++)
            if (double.Parse(ToString("G" + digits)) is var shortened && Equals((Half)shortened)) return shortened.ToString();
    }
}
