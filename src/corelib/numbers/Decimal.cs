// `decimal`: a sign, a 96-bit integer and a power of ten to divide it by. The natives do the arithmetic.

namespace System;

[StructLayout(LayoutKind.Sequential)]
public readonly partial struct Decimal : IFloatingPoint<decimal>
{
    public const decimal Zero = 0m, One = 1m, MinusOne = -1m, MaxValue = 79228162514264337593543950335m, MinValue = -79228162514264337593543950335m;

    /// The sign in bit 31, and the scale in bits 16 to 23.
    private readonly int _flags;
    private readonly uint _high;
    private readonly ulong _low;

    internal Decimal(ulong low, uint high, int flags)
    {
        _flags = flags;
        _high = high;
        _low = low;
    }

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) : this(value, 0, 0) { }
    public Decimal(long value) : this((ulong)(value < 0 ? -value : value), 0, value < 0 ? int.MinValue : 0) { }
    public Decimal(ulong value) : this(value, 0, 0) { }
    public Decimal(float value) => this = FromDouble(value, 7);
    public Decimal(double value) => this = FromDouble(value, 15);
    public Decimal(int[] bits) => this = Errors.NotNull(bits) is [var low, var middle, var high, var flags] && (flags & int.MaxValue) is var scale && scale % 0x10000 == 0 && scale >> 16 <= 28
        ? new(low, middle, high, flags < 0, (byte)(scale >> 16)) : throw new ArgumentException("Decimal constructor requires an array or span of four valid decimal bytes.");

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale) : this((ulong)mid << 32 | (uint)lo, (uint)hi, scale << 16 | (isNegative ? int.MinValue : 0))
    {
        if (scale > 28) throw ArgumentOutOfRangeException.MustBe(nameof(scale), scale, "be less than or equal to '28'");
    }

    private static decimal FromDouble(double value, int digits)
    {
        decimal result = default;
        return NativeNumber.DecimalFromDouble(value, digits, ref result) ? result : throw Errors.TooLargeFor("Decimal");
    }

    public byte Scale => (byte)(_flags >> 16);
    internal UInt128 Mantissa => new(_high, _low);
    public static int[] GetBits(decimal d) => [(int)d._low, (int)(d._low >> 32), (int)d._high, d._flags];

    public override string ToString() => Numbers.Format(Kind, this, null);
    public bool Equals(decimal value) => Compare(this, value) == 0;
    public int CompareTo(decimal value) => Compare(this, value);
    public static bool Equals(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static int Compare(decimal d1, decimal d2) => NativeNumber.DecimalCompare(ref d1, ref d2);

    /// Of its shortest form, which equal numbers share.
    public override int GetHashCode()
    {
        (UInt128 digits, int flags) = (new(_high, _low), _flags);
        if (digits == 0) return 0;
        for (; (byte)(flags >> 16) > 0 && digits % 10 == 0; flags -= 1 << 16) digits /= 10;
        return flags ^ (int)(digits >> 64) ^ (int)(digits >> 32) ^ (int)digits;
    }

    private static decimal Operate(char op, decimal left, decimal right)
    {
        if (op is '/' or '%' && Sign(right) == 0) throw new DivideByZeroException();
        return NativeNumber.DecimalOperate(op, ref left, ref right) ? left : throw Errors.TooLargeFor("Decimal");
    }

    public static decimal Add(decimal d1, decimal d2) => Operate('+', d1, d2);
    public static decimal Subtract(decimal d1, decimal d2) => Operate('+', d1, Negate(d2));
    public static decimal Multiply(decimal d1, decimal d2) => Operate('*', d1, d2);
    public static decimal Divide(decimal d1, decimal d2) => Operate('/', d1, d2);
    public static decimal Remainder(decimal d1, decimal d2) => Operate('%', d1, d2);
    public static decimal Negate(decimal d) => new(d._low, d._high, d._flags ^ int.MinValue);
    private static decimal NegateChecked(decimal d) => Negate(d);
    public static decimal Abs(decimal value) => new(value._low, value._high, value._flags & int.MaxValue);
    public static decimal CopySign(decimal value, decimal sign) => sign._flags < 0 ? -Abs(value) : Abs(value);
    public static decimal Max(decimal x, decimal y) => x >= y ? x : y;
    public static decimal Min(decimal x, decimal y) => x < y ? x : y;
    public static int Sign(decimal d) => (d._low | d._high) == 0 ? 0 : d._flags < 0 ? -1 : 1;
    public static bool IsNegative(decimal value) => value._flags < 0;
    public static bool IsPositive(decimal value) => value._flags >= 0;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => value % 2 == 0;
    public static bool IsOddInteger(decimal value) => Abs(value % 2) == 1;

    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > 28) throw new ArgumentOutOfRangeException(nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity) throw Errors.BadRounding(mode);
        NativeNumber.DecimalRound(ref d, decimals, (int)mode);
        return d;
    }

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => Negate(d);
    public static decimal operator ++(decimal d) => Add(d, 1);
    public static decimal operator --(decimal d) => Subtract(d, 1);
    public static decimal operator +(decimal d1, decimal d2) => Add(d1, d2);
    public static decimal operator -(decimal d1, decimal d2) => Subtract(d1, d2);
    public static decimal operator *(decimal d1, decimal d2) => Multiply(d1, d2);
    public static decimal operator /(decimal d1, decimal d2) => Divide(d1, d2);
    public static decimal operator %(decimal d1, decimal d2) => Remainder(d1, d2);
    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static implicit operator decimal(sbyte value) => new((long)value);
    public static implicit operator decimal(byte value) => new((long)value);
    public static implicit operator decimal(short value) => new((long)value);
    public static implicit operator decimal(ushort value) => new((long)value);
    public static implicit operator decimal(char value) => new((long)value);
    public static implicit operator decimal(int value) => new(value);
    public static implicit operator decimal(uint value) => new(value);
    public static implicit operator decimal(long value) => new(value);
    public static implicit operator decimal(ulong value) => new(value);
    public static explicit operator decimal(float value) => new(value);
    public static explicit operator decimal(double value) => new(value);
    public static explicit operator sbyte(decimal value) => ToSByte(value);
    public static explicit operator byte(decimal value) => ToByte(value);
    public static explicit operator short(decimal value) => ToInt16(value);
    public static explicit operator ushort(decimal value) => ToUInt16(value);
    public static explicit operator char(decimal value) => (char)ToUInt16(value);
    public static explicit operator int(decimal value) => ToInt32(value);
    public static explicit operator uint(decimal value) => ToUInt32(value);
    public static explicit operator long(decimal value) => ToInt64(value);
    public static explicit operator ulong(decimal value) => ToUInt64(value);
    public static explicit operator float(decimal value) => ToSingle(value);
    public static explicit operator double(decimal value) => ToDouble(value);

    public static sbyte ToSByte(decimal value) => Convert.ToSByte(Truncate(value));
    public static byte ToByte(decimal value) => Convert.ToByte(Truncate(value));
    public static short ToInt16(decimal value) => Convert.ToInt16(Truncate(value));
    public static ushort ToUInt16(decimal value) => Convert.ToUInt16(Truncate(value));
    public static int ToInt32(decimal d) => Convert.ToInt32(Truncate(d));
    public static uint ToUInt32(decimal d) => Convert.ToUInt32(Truncate(d));
    public static long ToInt64(decimal d) => Convert.ToInt64(Truncate(d));
    public static ulong ToUInt64(decimal d) => Convert.ToUInt64(Truncate(d));
    public static float ToSingle(decimal d) => (float)ToDouble(d);
    public static double ToDouble(decimal d) => Math.CopySign((d._low + d._high * 18446744073709551616.0) / PowerOfTen(d.Scale), d._flags);
    // The nearest double, which `Pow` misses for 23. Up to 22 the powers are exact.
    private static double PowerOfTen(int power) => power <= 22 ? Math.Pow(10, power) : 1e22 * Math.Pow(10, power - 22);

    private static decimal Limit(bool low, OnOverflow policy) => policy == OnOverflow.Throw ? throw Errors.TooLargeFor("Decimal") : low ? MinValue : MaxValue;
    private static decimal From(long value, OnOverflow policy) => value;
    private static decimal From(ulong value, OnOverflow policy) => value;
    private static decimal From(decimal value, OnOverflow policy) => value;
    private static decimal From(UInt128 value, OnOverflow policy) => value._upper >> 32 == 0 ? (decimal)value : Limit(false, policy);
    private static decimal From(Int128 value, OnOverflow policy) => value < 0 ? -From((UInt128)(-value), policy) : From((UInt128)value, policy);

    private static decimal From(double value, OnOverflow policy) =>
        Math.Abs(value) < (double)MaxValue ? (decimal)value : double.IsNaN(value) && policy != OnOverflow.Throw ? 0 : Limit(value < 0, policy);
}
