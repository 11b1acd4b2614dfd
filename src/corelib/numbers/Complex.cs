// Complex numbers.

namespace System.Numerics;

public readonly struct Complex(double real, double imaginary) : IEquatable<Complex>, IFormattable
{
    public static readonly Complex Zero, One = new(1, 0), ImaginaryOne = new(0, 1);

    public double Real => real;
    public double Imaginary => imaginary;
    public double Magnitude => double.Hypot(real, imaginary);
    public double Phase => Math.Atan2(imaginary, real);

    public bool Equals(Complex value) => real.Equals(value.Real) && imaginary.Equals(value.Imaginary);
    public override bool Equals(object obj) => obj is Complex other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(real, imaginary);
    public override string ToString() => ToString(null);
    public string ToString(string format) => "<" + real.ToString(format) + "; " + imaginary.ToString(format) + ">";
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static implicit operator Complex(int value) => new(value, 0);
    public static implicit operator Complex(long value) => new(value, 0);
    public static implicit operator Complex(float value) => new(value, 0);
    public static implicit operator Complex(double value) => new(value, 0);
    public static bool operator ==(Complex left, Complex right) => left.Real == right.Real && left.Imaginary == right.Imaginary;
    public static bool operator !=(Complex left, Complex right) => !(left == right);
    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);
    public static Complex operator +(Complex left, Complex right) => new(left.Real + right.Real, left.Imaginary + right.Imaginary);
    public static Complex operator +(Complex left, double right) => new(left.Real + right, left.Imaginary);
    public static Complex operator +(double left, Complex right) => right + left;
    public static Complex operator -(Complex left, Complex right) => new(left.Real - right.Real, left.Imaginary - right.Imaginary);
    public static Complex operator -(Complex left, double right) => new(left.Real - right, left.Imaginary);
    public static Complex operator -(double left, Complex right) => new(left - right.Real, -right.Imaginary);
    public static Complex operator *(Complex left, double right) => left.Scaled(left.Real * right, left.Imaginary * right);
    public static Complex operator *(double left, Complex right) => right * left;
    public static Complex operator /(Complex left, double right) => right == 0 ? new(double.NaN, double.NaN) : left.Scaled(left.Real / right, left.Imaginary / right);

    public static Complex operator /(double left, Complex right)
    {
        bool isSteep = Math.Abs(right.Real) <= Math.Abs(right.Imaginary);
        (double large, double small) = isSteep ? (right.Imaginary, right.Real) : (right.Real, right.Imaginary);
        double ratio = small / large, divisor = large + small * ratio;
        return isSteep ? new(left * ratio / divisor, -left / divisor) : new(left / divisor, -left * ratio / divisor);
    }

    /// A part that is not finite spoils the other, as it would in a product with a complex number.
    private Complex Scaled(double newReal, double newImaginary) => new(double.IsFinite(Imaginary) ? newReal : double.NaN, double.IsFinite(Real) ? newImaginary : double.NaN);

    public static Complex operator *(Complex left, Complex right) =>
        new(left.Real * right.Real - left.Imaginary * right.Imaginary, left.Imaginary * right.Real + left.Real * right.Imaginary);

    /// Smith's method: dividing through by the larger part of the divisor keeps the products from overflowing.
    public static Complex operator /(Complex left, Complex right)
    {
        if (Math.Abs(right.Real) <= Math.Abs(right.Imaginary))
            (left, right) = (new(left.Imaginary, -left.Real), new(right.Imaginary, -right.Real));
        double ratio = right.Imaginary / right.Real, divisor = right.Real + right.Imaginary * ratio;
        return new((left.Real + left.Imaginary * ratio) / divisor, (left.Imaginary - left.Real * ratio) / divisor);
    }

    public static Complex Add(Complex left, Complex right) => left + right;
    public static Complex Subtract(Complex left, Complex right) => left - right;
    public static Complex Multiply(Complex left, Complex right) => left * right;
    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;
    public static Complex Negate(Complex value) => -value;
    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);
    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;
    public static double Abs(Complex value) => value.Magnitude;
    public static Complex FromPolarCoordinates(double magnitude, double phase) => new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));
    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);
    public static Complex Log(Complex value) => new(Math.Log(value.Magnitude), value.Phase);
    public static Complex Sin(Complex value) => new(Math.Sin(value.Real) * Math.Cosh(value.Imaginary), Math.Cos(value.Real) * Math.Sinh(value.Imaginary));
    public static Complex Cos(Complex value) => new(Math.Cos(value.Real) * Math.Cosh(value.Imaginary), -Math.Sin(value.Real) * Math.Sinh(value.Imaginary));
    public static Complex Pow(Complex value, double power) => Pow(value, (Complex)power);

    public static Complex Pow(Complex value, Complex power) => power == Zero ? One : value == Zero ? Zero : FromPolarCoordinates(
        Math.Pow(value.Magnitude, power.Real) * Math.Exp(-power.Imaginary * value.Phase), power.Real * value.Phase + power.Imaginary * Math.Log(value.Magnitude));

    public static Complex Sqrt(Complex value)
    {
        if (value == Zero) return Zero;
        double larger = Math.Sqrt((value.Magnitude + Math.Abs(value.Real)) / 2), smaller = Math.Abs(value.Imaginary) / (2 * larger), sign = value.Imaginary < 0 ? -1 : 1;
        return value.Real >= 0 ? new(larger, sign * smaller) : new(smaller, sign * larger);
    }
}
