// The members of `Math` that no template gives.

namespace System;

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

public static partial class Math
{
    public static float Abs(float value) => Intrinsic.Abs(value);
    public static float Max(float val1, float val2) => MathF.Max(val1, val2);
    public static float Min(float val1, float val2) => MathF.Min(val1, val2);
    public static int Sign(float value) => MathF.Sign(value);
    internal static float Hypot(float x, float y) => float.IsInfinity(x) || float.IsInfinity(y) ? float.PositiveInfinity : (float)Sqrt((double)x * x + (double)y * y);

    /// Rounds as .NET's does, which is not always as C's: it adds back what the sum and the larger square lost.
    internal static double Hypot(double x, double y)
    {
        if (double.IsInfinity(x) || double.IsInfinity(y)) return double.PositiveInfinity;
        (double large, double small) = (Max(Abs(x), Abs(y)), Min(Abs(x), Abs(y)));
        if (!(small > 0)) return large;
        int scale = ILogB(large);
        (large, small) = (ScaleB(large, -scale), ScaleB(small, -scale));
        double sum = large * large + small * small, lost = large * large - sum + small * small + LostBySquaring(large);
        return ScaleB(Sqrt(sum + (small < 1 ? lost : lost + LostBySquaring(small))), scale);

        static double LostBySquaring(double value) => FusedMultiplyAdd(value, value, -(value * value));
    }

    public static float Clamp(float value, float min, float max) => float.Within(value, min, max);
    public static double Clamp(double value, double min, double max) => double.Within(value, min, max);

    public static decimal Abs(decimal value) => decimal.Abs(value);
    public static decimal Max(decimal val1, decimal val2) => decimal.Max(val1, val2);
    public static decimal Min(decimal val1, decimal val2) => decimal.Min(val1, val2);
    public static int Sign(decimal value) => decimal.Sign(value);
    public static decimal Clamp(decimal value, decimal min, decimal max) => decimal.Clamp(value, min, max);
    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => new((ulong)MulHigh(a, b), (ulong)(a * b));
    public static UInt128 BigMul(ulong a, ulong b) => new(MulHighUn(a, b), a * b);

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        return MulHigh(a, b);
    }

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return MulHighUn(a, b);
    }

    public static int DivRem(int a, int b, out int result)
    {
        int quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }

    public static long DivRem(long a, long b, out long result)
    {
        long quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }
}
