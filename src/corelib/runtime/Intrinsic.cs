// The methods that have no body, because `il` expands each call in place.

namespace System.Runtime;

internal static unsafe partial class Intrinsic
{
    // These five give their operand unchanged.
    public static extern ref TTo As<TFrom, TTo>(scoped ref readonly TFrom source) where TFrom : allows ref struct where TTo : allows ref struct;
    public static extern ref T As<T>(out T unset) where T : allows ref struct;
    public static extern T AsClass<T>(object source);
    public static extern nint AddressOf<T>(ref readonly T source) where T : allows ref struct;
    public static extern ref T AsRef<T>(nint address) where T : allows ref struct;

    public static extern ref T AddBytes<T>(ref T source, nint bytes) where T : allows ref struct;
    public static extern int SizeOf<T>() where T : allows ref struct;
    /// Raises IndexOutOfRangeException unless `index`, unsigned, is below `length`.
    public static extern ref T ElementAt<T>(ref T first, int index, int length);
    /// Checks for null and for bounds, as `ldelem` does.
    public static extern char CharAt(string text, int index);
    /// The length of a string or of any array. Fails on null.
    public static extern int LengthOf(object arrayOrString);
    /// The word at a constant `offset` among the lengths and bounds of an array of some rank. Fails on null.
    public static extern int ShapeAt(Array array, int offset);
    /// The word at a constant `offset` in the object's type handle: 0 for the base size, 4 for the element size. Fails on null.
    public static extern int SizeInHandle(object instance, int offset);
    /// The byte at offset 8. Makes no null check.
    public static extern ref byte DataOf(object instance);

    // Constants. A branch on one is folded, so the dead arm is never instantiated.
    /// Whether T is a reference type, or a struct with a reference inside.
    public static extern bool HasReferences<T>() where T : allows ref struct;
    public static extern bool IsValueType<T>() where T : allows ref struct;
    public static extern bool IsEnum<T>();
    public static extern bool IsNullable<T>();
    public static extern bool Same<T, U>() where T : allows ref struct where U : allows ref struct;
    /// Whether T is assignable to TInterface.
    public static extern bool Implements<T, TInterface>();

    /// `constrained. T callvirt IEquatable<T>::Equals`.
    public static extern bool CallEquals<T>(ref T left, T right);
    /// `constrained. T callvirt IComparable<T>::CompareTo`.
    public static extern int CallCompareTo<T>(ref T left, T right);
    /// `newobj T::.ctor()`; the default value of a struct without one; else it throws MissingMethodException.
    public static extern T New<T>() where T : allows ref struct;
    /// The address of T's type handle.
    public static extern nint HandleOf<T>() where T : allows ref struct;
    /// The address of the object's type handle. Fails on null.
    public static extern nint HandleOfObject(object instance);
    public static extern void KeepAlive(object instance);
    /// No access to memory moves past it. It has no code, and no other thread runs there.
    public static extern void Fence();

    // Each is the `Unary` or `Binary` of its name, with the kinds of its signature.
    public static extern int PopCount(int value);
    public static extern long PopCount(long value);
    public static extern int LeadingZeros(int value);
    public static extern long LeadingZeros(long value);
    public static extern int TrailingZeros(int value);
    public static extern long TrailingZeros(long value);
    public static extern int ByteSwap(int value);
    public static extern long ByteSwap(long value);
    public static extern int Abs(int value);
    public static extern long Abs(long value);
    public static extern float Abs(float value);
    public static extern double Abs(double value);
    public static extern float Sqrt(float value);
    public static extern double Sqrt(double value);
    public static extern float Floor(float value);
    public static extern double Floor(double value);
    public static extern float Ceiling(float value);
    public static extern double Ceiling(double value);
    public static extern float Truncate(float value);
    public static extern double Truncate(double value);
    public static extern float Round(float value);
    public static extern double Round(double value);
    public static extern int Bitcast(float value);
    public static extern float Bitcast(int value);
    public static extern long Bitcast(double value);
    public static extern double Bitcast(long value);
    public static extern int RotateLeft(int value, int count);
    public static extern long RotateLeft(long value, int count);
    public static extern long MulHigh(long left, long right);
    public static extern ulong MulHighUn(ulong left, ulong right);
}
