// The default equality, hash and order of a type. Each test of `T` is a constant, so an instantiation keeps one arm.

namespace System;

internal static class Defaults
{
    [MethodImpl(AggressiveInlining)]
    public static bool Equal<T>(T left, T right)
    {
        if (IsEnum<T>()) return Enum.BitsOf(left) == Enum.BitsOf(right);
        if (Same<T, string>()) return AsClass<string>(left) == AsClass<string>(right);
        if (!IsValueType<T>() || IsNullable<T>())
            if (left == null || right == null) return left == null && right == null;
        if (Implements<T, IEquatable<T>>()) return CallEquals(ref left, right);
        return left.Equals(right);
    }

    [MethodImpl(AggressiveInlining)]
    public static int Hash<T>(T value)
    {
        if (IsEnum<T>()) return Enum.BitsOf(value).GetHashCode();
        return value == null ? 0 : value.GetHashCode();
    }

    [MethodImpl(AggressiveInlining)]
    public static int Compare<T>(T left, T right)
    {
        if (!IsValueType<T>() || IsNullable<T>())
            if (left == null || right == null) return (right == null ? 1 : 0) - (left == null ? 1 : 0);
        if (Implements<T, IComparable<T>>()) return CallCompareTo(ref left, right);
        return CompareBoxes(left, right);
    }

    private static int CompareBoxes(object left, object right)
    {
        if (left == right) return 0;
        if (left is IComparable first) return first.CompareTo(right);
        if (right is IComparable second) return -second.CompareTo(left);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    /// Whether values are equal just when their bytes are.
    [MethodImpl(AggressiveInlining)]
    public static bool IsBitwise<T>() =>
        Same<T, char>() || Same<T, byte>() || Same<T, int>() || Same<T, long>() || Same<T, uint>() || Same<T, ulong>()
            || Same<T, short>() || Same<T, ushort>() || Same<T, sbyte>() || Same<T, bool>() || IsEnum<T>();
}
