// Arithmetic that is one instruction, or whose IL calls itself. The other externs of `Math` are natives by their own names.

using System.Numerics;

namespace System.Runtime;

[Replaces(typeof(Math))]
internal static unsafe class MathOverlay
{
    public static double Abs(double value) => Intrinsic.Abs(value);
    public static float Abs(float value) => Intrinsic.Abs(value);
    public static double Sqrt(double d) => Intrinsic.Sqrt(d);
    public static double Floor(double d) => Intrinsic.Floor(d);
    public static double Ceiling(double a) => Intrinsic.Ceiling(a);
    public static double Truncate(double d) => Intrinsic.Truncate(d);
    public static double Round(double a) => Intrinsic.Round(a);
    public static double ReciprocalEstimate(double d) => 1 / d;
    public static double ReciprocalSqrtEstimate(double d) => 1 / Intrinsic.Sqrt(d);

    public static void SinCos(double x, double* sin, double* cos) => (*sin, *cos) = (Math.Sin(x), Math.Cos(x));

    public static double ModF(double x, double* whole)
    {
        *whole = Intrinsic.Truncate(x);
        return Math.CopySign(double.IsInfinity(x) ? 0 : x - *whole, x);
    }

    /// Without BMI2, its IL multiplies by halves.
    [MethodImpl(AggressiveInlining)]
    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return MulHighUn(a, b);
    }
}

[Replaces(typeof(MathF))]
internal static unsafe class MathFOverlay
{
    public static float Sqrt(float x) => Intrinsic.Sqrt(x);
    public static float Floor(float x) => Intrinsic.Floor(x);
    public static float Ceiling(float x) => Intrinsic.Ceiling(x);
    public static float Truncate(float x) => Intrinsic.Truncate(x);
    public static float Round(float x) => Intrinsic.Round(x);
    public static float ReciprocalEstimate(float x) => 1 / x;
    public static float ReciprocalSqrtEstimate(float x) => 1 / Intrinsic.Sqrt(x);

    public static void SinCos(float x, float* sin, float* cos) => (*sin, *cos) = (MathF.Sin(x), MathF.Cos(x));

    public static float ModF(float x, float* whole)
    {
        *whole = Intrinsic.Truncate(x);
        return MathF.CopySign(float.IsInfinity(x) ? 0 : x - *whole, x);
    }
}

[Replaces(typeof(double))]
internal static class DoubleOverlay
{
    public static double MultiplyAddEstimate(double left, double right, double addend) => left * right + addend;
    public static T ConvertToIntegerNative<T>(double value) where T : IBinaryInteger<T> => T.CreateSaturating(value);
}

[Replaces(typeof(float))]
internal static class SingleOverlay
{
    public static float MultiplyAddEstimate(float left, float right, float addend) => left * right + addend;
    public static T ConvertToIntegerNative<T>(float value) where T : IBinaryInteger<T> => T.CreateSaturating(value);
}

/// Without the processor's instructions, their IL uses tables.
[Replaces(typeof(BitOperations))]
internal static class BitOperationsOverlay
{
    public static int PopCount(uint value) => Intrinsic.PopCount((int)value);
    public static int PopCount(ulong value) => (int)Intrinsic.PopCount((long)value);
    public static int LeadingZeroCount(uint value) => LeadingZeros((int)value);
    public static int LeadingZeroCount(ulong value) => (int)LeadingZeros((long)value);
    public static int TrailingZeroCount(uint value) => TrailingZeros((int)value);
    public static int TrailingZeroCount(ulong value) => (int)TrailingZeros((long)value);
    public static int Log2(uint value) => 31 ^ LeadingZeros((int)value | 1);
    public static int Log2(ulong value) => 63 ^ (int)LeadingZeros((long)value | 1);
    public static uint RotateLeft(uint value, int offset) => (uint)Intrinsic.RotateLeft((int)value, offset);
    public static ulong RotateLeft(ulong value, int offset) => (ulong)Intrinsic.RotateLeft((long)value, offset);
}

[Replaces(typeof(Intrinsics.X86.X86Base))]
internal static unsafe class X86BaseOverlay
{
    public static void X86BaseCpuId(int* registers, int leaf, int subleaf) =>
        NativeProcessor.Identify(new Span<int>(registers, 4), leaf, subleaf);
}

internal static class NativeProcessor
{
    [MethodImpl(InternalCall)] public static extern void Identify(Span<int> registers, int leaf, int subleaf);
}
