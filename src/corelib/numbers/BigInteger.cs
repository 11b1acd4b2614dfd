// Integers of any size. One that fits a `long` is computed here, and the rest by the natives.

namespace System.Numerics;

public readonly partial struct BigInteger : ISignedNumber<BigInteger>
{
    /// The value if it fits; else its sign, as 1 or -1.
    private readonly long _small;
    /// The magnitude of a value that does not fit, from the lowest digit up.
    private readonly uint[] _digits;

    private BigInteger(uint[] digits, long small) => (_digits, _small) = (digits, small);
    public BigInteger(int value) => _small = value;
    public BigInteger(uint value) => _small = value;
    public BigInteger(long value) => _small = value;
    public BigInteger(ulong value) => this = value;
    public BigInteger(double value) => this = (BigInteger)value;
    public BigInteger(decimal value) => this = (BigInteger)value;

    public static BigInteger Zero => 0;
    public static BigInteger One => 1;
    public static BigInteger MinusOne => -1;
    public int Sign => Math.Sign(_small);
    public bool IsZero => _small == 0;
    public bool IsOne => _small == 1 && _digits == null;
    public bool IsEven => ((_digits?[0] ?? _small) & 1) == 0;
    public bool IsPowerOfTwo => Sign > 0 && (this & this - 1).IsZero;

    public long GetBitLength() => _small < 0 ? (~this).GetBitLength()
        : _digits == null ? 64 - LeadingZeros(_small) : 32L * _digits.Length - BitOperations.LeadingZeroCount(_digits[^1]);

    public bool Equals(BigInteger other) => CompareTo(other) == 0;
    public bool Equals(long other) => CompareTo(other) == 0;
    public override int GetHashCode() => _digits == null ? _small.GetHashCode() : Searching.HashBytes(ref As<uint, byte>(ref _digits[0]), 4 * (nuint)_digits.Length);
    public static int Compare(BigInteger left, BigInteger right) => left.CompareTo(right);
    public int CompareTo(long other) => _digits == null ? _small.CompareTo(other) : Sign;

    public int CompareTo(BigInteger other)
    {
        if (other._digits == null) return CompareTo(other._small);
        if (_digits == null || _small != other._small) return -other.Sign;
        if (_digits.Length != other._digits.Length) return Sign * _digits.Length.CompareTo(other._digits.Length);
        int top = _digits.Length - 1;
        while (top > 0 && _digits[top] == other._digits[top]) top--;
        return Sign * _digits[top].CompareTo(other._digits[top]);
    }

    private static BigInteger Operate(char op, BigInteger left, BigInteger right)
    {
        if (op is '/' or '%' && right.IsZero) throw new DivideByZeroException();
        uint[] digits = NativeBigInteger.Operate(op, left._small, left._digits, right._small, right._digits, out long small);
        return new(digits, small);
    }

    /// Whether neither has more than 62 bits, so that a sum or quotient cannot overflow.
    private static bool AreSmall(BigInteger left, BigInteger right) =>
        left._digits == null && right._digits == null && (left._small + (1L << 62) | right._small + (1L << 62)) >= 0;

    public static BigInteger operator +(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small + right._small : Operate('+', left, right);
    public static BigInteger operator -(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small - right._small : Operate('-', left, right);
    public static BigInteger operator /(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small / right._small : Operate('/', left, right);
    public static BigInteger operator %(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small % right._small : Operate('%', left, right);
    public static BigInteger operator &(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small & right._small : Operate('&', left, right);
    public static BigInteger operator |(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small | right._small : Operate('|', left, right);
    public static BigInteger operator ^(BigInteger left, BigInteger right) => AreSmall(left, right) ? left._small ^ right._small : Operate('^', left, right);
    public static BigInteger operator <<(BigInteger value, int shift) => Operate(shift < 0 ? '>' : '<', value, Math.Abs((long)shift));
    public static BigInteger operator >>(BigInteger value, int shift) => Operate(shift < 0 ? '<' : '>', value, Math.Abs((long)shift));
    public static BigInteger operator +(BigInteger value) => value;
    public static BigInteger operator -(BigInteger value) => 0 - value;
    public static BigInteger operator ~(BigInteger value) => -1 - value;
    public static BigInteger operator ++(BigInteger value) => value + 1;
    public static BigInteger operator --(BigInteger value) => value - 1;

    public static BigInteger operator *(BigInteger left, BigInteger right) =>
        AreSmall(left, right) && MulHigh(left._small, right._small) == left._small * right._small >> 63 ? left._small * right._small : Operate('*', left, right);

    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;
    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;
    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;
    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => dividend / divisor;
    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor) => dividend % divisor;
    public static BigInteger Negate(BigInteger value) => -value;
    private static BigInteger NegateChecked(BigInteger value) => -value;
    public static BigInteger Abs(BigInteger value) => value._small < 0 ? -value : value;
    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;
    public static BigInteger Min(BigInteger left, BigInteger right) => left > right ? right : left;
    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right) => Operate('g', left, right);
    public static BigInteger Pow(BigInteger value, int exponent) => Power(value, Errors.NotNegative(exponent), null);
    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus) => Power(value, exponent >= 0 ? exponent : throw Errors.Negative(nameof(exponent)), modulus);
    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) => (DivRem(left, right, out BigInteger remainder), remainder);
    public static double Log(BigInteger value) => Log(value, Math.E);
    public static double Log10(BigInteger value) => Log(value, 10);
    public static bool IsNegative(BigInteger value) => value._small < 0;
    public static bool IsPositive(BigInteger value) => value._small >= 0;
    public static bool IsEvenInteger(BigInteger value) => value.IsEven;
    public static bool IsOddInteger(BigInteger value) => !value.IsEven;
    static bool INumberBase<BigInteger>.IsInteger(BigInteger value) => true;
    static int INumber<BigInteger>.Sign(BigInteger value) => value.Sign;

    public static double Log(BigInteger value, double baseValue)
    {
        if (value.Sign < 0 || baseValue == 1 || (baseValue is 0 or double.PositiveInfinity && !value.IsOne)) return double.NaN;
        if (value <= int.MaxValue) return Math.Log((int)value, baseValue);
        int dropped = (int)value.GetBitLength() - 64;
        return Math.Log((ulong)(value >> dropped), baseValue) + dropped / Math.Log(baseValue, 2);
    }

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        BigInteger quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    private static BigInteger Power(BigInteger value, BigInteger exponent, BigInteger? modulus)
    {
        BigInteger result = One % modulus ?? One;
        for (long bit = exponent.GetBitLength() - 1; bit >= 0; bit--)
        {
            result *= result;
            if ((exponent._digits == null ? exponent._small >> (int)bit : exponent._digits[bit / 32] >> (int)bit) % 2 == 1) result *= value;
            result = result % modulus ?? result;
        }
        return result;
    }

    public static implicit operator BigInteger(sbyte value) => new((long)value);
    public static implicit operator BigInteger(byte value) => new((long)value);
    public static implicit operator BigInteger(short value) => new((long)value);
    public static implicit operator BigInteger(ushort value) => new((long)value);
    public static implicit operator BigInteger(char value) => new((long)value);
    public static implicit operator BigInteger(int value) => new(value);
    public static implicit operator BigInteger(uint value) => new(value);
    public static implicit operator BigInteger(long value) => new(value);
    public static implicit operator BigInteger(ulong value) => value <= long.MaxValue ? new((long)value) : new([(uint)value, (uint)(value >> 32)], 1);
    public static implicit operator BigInteger(Int128 value) => ((BigInteger)(long)value._upper << 64) + value._lower;
    public static implicit operator BigInteger(UInt128 value) => ((BigInteger)value._upper << 64) + value._lower;
    public static explicit operator BigInteger(decimal value) => (Int128)value;
    public static explicit operator BigInteger(float value) => (BigInteger)(double)value;
    public static explicit operator byte(BigInteger value) => Convert.ToByte(value.Saturated);
    public static explicit operator int(BigInteger value) => Convert.ToInt32(value.Saturated);
    public static explicit operator uint(BigInteger value) => Convert.ToUInt32(value.Saturated);
    public static explicit operator long(BigInteger value) => value._digits == null ? value._small : throw Errors.TooLargeFor("Int64");
    public static explicit operator ulong(BigInteger value) => value.Sign >= 0 && value.GetBitLength() <= 64 ? value.LowBits : throw Errors.TooLargeFor("UInt64");
    public static explicit operator Int128(BigInteger value) => value.Narrowed(OnOverflow.Throw);
    public static explicit operator decimal(BigInteger value) => (decimal)(Int128)value;
    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator BigInteger(double value)
    {
        if (!double.IsFinite(value)) throw new OverflowException(double.IsNaN(value) ? "The value is not a number." : "BigInteger cannot represent infinity.");
        int shift = Math.Max(Math.ILogB(value), 60) - 60;
        return (BigInteger)(long)Math.ScaleB(value, -shift) << shift;
    }

    /// Cuts off the bits that do not fit, where a conversion from `long` rounds.
    public static explicit operator double(BigInteger value)
    {
        int shift = (int)Math.Max(Abs(value).GetBitLength() - 53, 0);
        return value.Sign * Math.ScaleB((Abs(value) >> shift)._small, shift);
    }

    private long Saturated => _digits == null ? _small : _small * long.MaxValue;
    private ulong LowBits => _digits == null ? (ulong)_small : ((ulong)_digits[1] << 32 | _digits[0]) * (ulong)_small;

    internal Int128 Narrowed(OnOverflow policy) =>
        policy == OnOverflow.Wrap || GetBitLength() < 128 ? new((this >> 64).LowBits, LowBits)
            : policy == OnOverflow.Throw ? throw Errors.Overflow() : _small < 0 ? Int128.MinValue : Int128.MaxValue;

    private static BigInteger From(BigInteger value, OnOverflow policy) => value;
    private static BigInteger From(long value, OnOverflow policy) => value;
    private static BigInteger From(ulong value, OnOverflow policy) => value;
    private static BigInteger From(Int128 value, OnOverflow policy) => value;
    private static BigInteger From(UInt128 value, OnOverflow policy) => value;
    private static BigInteger From(double value, OnOverflow policy) => (BigInteger)value;
    private static BigInteger From(decimal value, OnOverflow policy) => (BigInteger)value;

    public override string ToString() => _digits == null ? _small.ToString() : NativeBigInteger.Format(_small, _digits);

    public string ToString(string format)
    {
        if (string.IsNullOrEmpty(format)) return ToString();
        bool isStandard = int.TryParse("0" + format[1..], NumberStyles.None, null, out int precision);
        return (isStandard ? char.ToUpper(format[0]) : '0') switch
        {
            'G' or 'R' or 'D' => (_small < 0 ? "-" : "") + Abs(this).ToString().PadLeft(precision, '0'),
            'X' => Bits(format[0], 4, precision),
            'B' => Bits(format[0], 1, precision),
            _ => NativeBigInteger.FormatAs(_small < 0, Abs(this).ToString(), format) ?? throw Errors.BadFormat(),
        };
    }

    /// Two's complement, with enough digits that the first shows the sign.
    private string Bits(char letter, int bitsEach, int precision)
    {
        var text = new StringBuilder();
        int width = Math.Max((int)GetBitLength() / bitsEach + 1, precision), perWord = 64 / bitsEach;
        for (int word = width / perWord; word >= 0; word--) text.Append((this >> 64 * word).LowBits.ToString($"{letter}{perWord}"));
        return text.ToString(text.Length - width, width);
    }

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        ToString(format.ToString()).TryCopyTo(destination, out charsWritten);

    public static BigInteger Parse(ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider) =>
        TryParse(value, style, provider, out BigInteger result) ? result : throw new FormatException("The value could not be parsed.");

    public static bool TryParse(ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        result = default;
        if ((style & (NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier)) != 0)
            return TryParseBits(value.Trim(), (style & NumberStyles.AllowHexSpecifier) != 0 ? 16 : 2, ref result);
        if (NativeBigInteger.Plain(value.ToString(), (int)style) is not { } plain) return false;
        result = new(NativeBigInteger.Parse(plain, out long small), small);
        return true;
    }

    /// Two's complement.
    private static bool TryParseBits(ReadOnlySpan<char> digits, int radix, ref BigInteger result)
    {
        if (digits.IsEmpty || digits.ContainsAnyExcept(radix == 2 ? "01" : "0123456789abcdefABCDEF")) return false;
        result = digits[0] >= '0' + radix / 2 ? -1 : 0;
        foreach (char digit in digits) result = result * radix + Convert.ToInt32(digit.ToString(), radix);
        return true;
    }
}
