// The interfaces of generic math.

namespace System.Numerics;

public interface IAdditionOperators<TSelf, TOther, TResult> where TSelf : IAdditionOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator +(TSelf left, TOther right);
    static virtual TResult operator checked +(TSelf left, TOther right) => left + right;
}

public interface ISubtractionOperators<TSelf, TOther, TResult> where TSelf : ISubtractionOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator -(TSelf left, TOther right);
    static virtual TResult operator checked -(TSelf left, TOther right) => left - right;
}

public interface IMultiplyOperators<TSelf, TOther, TResult> where TSelf : IMultiplyOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator *(TSelf left, TOther right);
    static virtual TResult operator checked *(TSelf left, TOther right) => left * right;
}

public interface IDivisionOperators<TSelf, TOther, TResult> where TSelf : IDivisionOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator /(TSelf left, TOther right);
    static virtual TResult operator checked /(TSelf left, TOther right) => left / right;
}

public interface IModulusOperators<TSelf, TOther, TResult> where TSelf : IModulusOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator %(TSelf left, TOther right);
}

public interface IIncrementOperators<TSelf> where TSelf : IIncrementOperators<TSelf>
{
    static abstract TSelf operator ++(TSelf value);
    static virtual TSelf operator checked ++(TSelf value) => ++value;
}

public interface IDecrementOperators<TSelf> where TSelf : IDecrementOperators<TSelf>
{
    static abstract TSelf operator --(TSelf value);
    static virtual TSelf operator checked --(TSelf value) => --value;
}

public interface IUnaryNegationOperators<TSelf, TResult> where TSelf : IUnaryNegationOperators<TSelf, TResult>
{
    static abstract TResult operator -(TSelf value);
    static virtual TResult operator checked -(TSelf value) => -value;
}

public interface IUnaryPlusOperators<TSelf, TResult> where TSelf : IUnaryPlusOperators<TSelf, TResult>
{
    static abstract TResult operator +(TSelf value);
}

public interface IEqualityOperators<TSelf, TOther, TResult> where TSelf : IEqualityOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator ==(TSelf left, TOther right);
    static abstract TResult operator !=(TSelf left, TOther right);
}

public interface IComparisonOperators<TSelf, TOther, TResult> : IEqualityOperators<TSelf, TOther, TResult>
    where TSelf : IComparisonOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator <(TSelf left, TOther right);
    static abstract TResult operator <=(TSelf left, TOther right);
    static abstract TResult operator >(TSelf left, TOther right);
    static abstract TResult operator >=(TSelf left, TOther right);
}

public interface IBitwiseOperators<TSelf, TOther, TResult> where TSelf : IBitwiseOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator &(TSelf left, TOther right);
    static abstract TResult operator |(TSelf left, TOther right);
    static abstract TResult operator ^(TSelf left, TOther right);
    static abstract TResult operator ~(TSelf value);
}

public interface IShiftOperators<TSelf, TOther, TResult> where TSelf : IShiftOperators<TSelf, TOther, TResult>
{
    static abstract TResult operator <<(TSelf value, TOther shiftAmount);
    static abstract TResult operator >>(TSelf value, TOther shiftAmount);
    static abstract TResult operator >>>(TSelf value, TOther shiftAmount);
}

public interface IAdditiveIdentity<TSelf, TResult> { static abstract TResult AdditiveIdentity { get; } }
public interface IMultiplicativeIdentity<TSelf, TResult> { static abstract TResult MultiplicativeIdentity { get; } }

public interface IMinMaxValue<TSelf>
{
    static abstract TSelf MinValue { get; }
    static abstract TSelf MaxValue { get; }
}

public interface INumberBase<TSelf>
    : IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>, IMultiplyOperators<TSelf, TSelf, TSelf>,
      IDivisionOperators<TSelf, TSelf, TSelf>, IIncrementOperators<TSelf>, IDecrementOperators<TSelf>, IUnaryNegationOperators<TSelf, TSelf>,
      IUnaryPlusOperators<TSelf, TSelf>, IEqualityOperators<TSelf, TSelf, bool>, IAdditiveIdentity<TSelf, TSelf>,
      IMultiplicativeIdentity<TSelf, TSelf>, IEquatable<TSelf>, ISpanFormattable, ISpanParsable<TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf Zero { get; }
    static abstract TSelf One { get; }
    static abstract int Radix { get; }
    static abstract TSelf Abs(TSelf value);
    static abstract bool IsZero(TSelf value);
    static abstract bool IsNegative(TSelf value);
    static abstract bool IsPositive(TSelf value);
    static abstract bool IsInteger(TSelf value);
    static abstract bool IsEvenInteger(TSelf value);
    static abstract bool IsOddInteger(TSelf value);
    static virtual bool IsNaN(TSelf value) => false;
    static virtual bool IsFinite(TSelf value) => true;
    static virtual bool IsInfinity(TSelf value) => false;
    static virtual bool IsPositiveInfinity(TSelf value) => false;
    static virtual bool IsNegativeInfinity(TSelf value) => false;
    static virtual bool IsNormal(TSelf value) => !TSelf.IsZero(value);
    static virtual bool IsSubnormal(TSelf value) => false;
    static abstract TSelf CreateChecked<TOther>(TOther value);
    static abstract TSelf CreateSaturating<TOther>(TOther value);
    static abstract TSelf CreateTruncating<TOther>(TOther value);
    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);
    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);
}

public interface INumber<TSelf>
    : INumberBase<TSelf>, IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>, IModulusOperators<TSelf, TSelf, TSelf>
    where TSelf : INumber<TSelf>
{
    static abstract TSelf Max(TSelf x, TSelf y);
    static abstract TSelf Min(TSelf x, TSelf y);
    static abstract TSelf Clamp(TSelf value, TSelf min, TSelf max);
    static abstract int Sign(TSelf value);
    static virtual TSelf MaxNumber(TSelf x, TSelf y) => TSelf.IsNaN(x) ? y : TSelf.IsNaN(y) ? x : TSelf.Max(x, y);
    static virtual TSelf MinNumber(TSelf x, TSelf y) => TSelf.IsNaN(x) ? y : TSelf.IsNaN(y) ? x : TSelf.Min(x, y);
    static virtual TSelf CopySign(TSelf value, TSelf sign) => TSelf.IsNegative(value) == TSelf.IsNegative(sign) ? value : checked(-value);
}

public interface ISignedNumber<TSelf> : INumberBase<TSelf> where TSelf : ISignedNumber<TSelf>
{
    static virtual TSelf NegativeOne => -TSelf.One;
}

public interface IUnsignedNumber<TSelf> : INumberBase<TSelf> where TSelf : IUnsignedNumber<TSelf>;

public interface IBinaryNumber<TSelf> : INumber<TSelf>, IBitwiseOperators<TSelf, TSelf, TSelf> where TSelf : IBinaryNumber<TSelf>
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;
    static abstract bool IsPow2(TSelf value);
    static abstract TSelf Log2(TSelf value);
}

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf> where TSelf : IBinaryInteger<TSelf>
{
    static abstract (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right);
    static abstract TSelf LeadingZeroCount(TSelf value);
    static abstract TSelf TrailingZeroCount(TSelf value);
    static abstract TSelf PopCount(TSelf value);
    static abstract TSelf RotateLeft(TSelf value, int rotateAmount);
    static abstract TSelf RotateRight(TSelf value, int rotateAmount);
    int GetByteCount();
}

public interface IFloatingPointConstants<TSelf> : INumberBase<TSelf> where TSelf : IFloatingPointConstants<TSelf>
{
    static virtual TSelf E => TSelf.CreateChecked(Math.E);
    static virtual TSelf Pi => TSelf.CreateChecked(Math.PI);
    static virtual TSelf Tau => TSelf.CreateChecked(Math.Tau);
}

public interface IFloatingPoint<TSelf> : IFloatingPointConstants<TSelf>, INumber<TSelf>, ISignedNumber<TSelf> where TSelf : IFloatingPoint<TSelf>
{
    static abstract TSelf Floor(TSelf x);
    static abstract TSelf Ceiling(TSelf x);
    static abstract TSelf Truncate(TSelf x);
    static abstract TSelf Round(TSelf x);
    static abstract TSelf Round(TSelf x, int digits);
    static abstract TSelf Round(TSelf x, MidpointRounding mode);
    static abstract TSelf Round(TSelf x, int digits, MidpointRounding mode);
}

public interface IRootFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IRootFunctions<TSelf>
{
    static abstract TSelf Sqrt(TSelf x);
    static abstract TSelf Cbrt(TSelf x);
    static abstract TSelf Hypot(TSelf x, TSelf y);
}

public interface IPowerFunctions<TSelf> : INumberBase<TSelf> where TSelf : IPowerFunctions<TSelf>
{
    static abstract TSelf Pow(TSelf x, TSelf y);
}

public interface IExponentialFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IExponentialFunctions<TSelf>
{
    static abstract TSelf Exp(TSelf x);
    static abstract TSelf Exp2(TSelf x);
    static abstract TSelf Exp10(TSelf x);
}

public interface ILogarithmicFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : ILogarithmicFunctions<TSelf>
{
    static abstract TSelf Log(TSelf x);
    static abstract TSelf Log(TSelf x, TSelf newBase);
    static abstract TSelf Log2(TSelf x);
    static abstract TSelf Log10(TSelf x);
}

public interface ITrigonometricFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : ITrigonometricFunctions<TSelf>
{
    static abstract TSelf Sin(TSelf x);
    static abstract TSelf Cos(TSelf x);
    static abstract TSelf Tan(TSelf x);
    static abstract TSelf Asin(TSelf x);
    static abstract TSelf Acos(TSelf x);
    static abstract TSelf Atan(TSelf x);
}

public interface IHyperbolicFunctions<TSelf> : IFloatingPointConstants<TSelf> where TSelf : IHyperbolicFunctions<TSelf>
{
    static abstract TSelf Sinh(TSelf x);
    static abstract TSelf Cosh(TSelf x);
    static abstract TSelf Tanh(TSelf x);
}

public interface IFloatingPointIeee754<TSelf>
    : IFloatingPoint<TSelf>, IRootFunctions<TSelf>, IPowerFunctions<TSelf>, IExponentialFunctions<TSelf>, ILogarithmicFunctions<TSelf>,
      ITrigonometricFunctions<TSelf>, IHyperbolicFunctions<TSelf>
    where TSelf : IFloatingPointIeee754<TSelf>
{
    static abstract TSelf Epsilon { get; }
    static virtual TSelf NaN => TSelf.CreateChecked(double.NaN);
    static virtual TSelf PositiveInfinity => TSelf.CreateChecked(double.PositiveInfinity);
    static virtual TSelf NegativeInfinity => TSelf.CreateChecked(double.NegativeInfinity);
    static virtual TSelf NegativeZero => -TSelf.Zero;
    static abstract TSelf Atan2(TSelf y, TSelf x);
    static abstract TSelf FusedMultiplyAdd(TSelf left, TSelf right, TSelf addend);
}

public interface IBinaryFloatingPointIeee754<TSelf> : IBinaryNumber<TSelf>, IFloatingPointIeee754<TSelf> where TSelf : IBinaryFloatingPointIeee754<TSelf>;
