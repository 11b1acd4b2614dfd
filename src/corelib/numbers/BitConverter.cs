// The bits of floating-point numbers. The members for each primitive type are in Bytes.cs.in.

namespace System;

public static partial class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Bitcast(value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)Bitcast(value);
    public static double Int64BitsToDouble(long value) => Bitcast(value);
    public static double UInt64BitsToDouble(ulong value) => Bitcast((long)value);
    public static int SingleToInt32Bits(float value) => Bitcast(value);
    public static uint SingleToUInt32Bits(float value) => (uint)Bitcast(value);
    public static float Int32BitsToSingle(int value) => Bitcast(value);
    public static float UInt32BitsToSingle(uint value) => Bitcast((int)value);
    public static ushort HalfToUInt16Bits(Half value) => As<Half, ushort>(ref value);
    public static Half UInt16BitsToHalf(ushort value) => As<ushort, Half>(ref value);

    public static string ToString(byte[] value) => ToString(value, 0);
    public static string ToString(byte[] value, int startIndex) => ToString(value, startIndex, Errors.NotNull(value).Length - startIndex);

    public static string ToString(byte[] value, int startIndex, int length) =>
        string.Join('-', Array.ConvertAll(Errors.Part(value, startIndex, (uint)startIndex < (uint)Errors.NotNull(value).Length && length > value.Length - startIndex ? throw Errors.PastTheEnd() : length).ToArray(), item => item.ToString("X2")));

    private static ref byte Place(byte[] value, int startIndex, int size)
    {
        if ((uint)startIndex >= (uint)Errors.NotNull(value).Length) throw Errors.Index(nameof(startIndex));
        if (startIndex > value.Length - size)
            throw new ArgumentException("The array starting from the specified index is not long enough to read a value of the specified type.", nameof(value));
        return ref value[startIndex];
    }
}
