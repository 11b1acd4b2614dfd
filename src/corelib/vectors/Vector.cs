// Vectors of 32 bytes, computed a lane at a time.

namespace System.Numerics;

public struct Vector<T> : IEquatable<Vector<T>>, IFormattable where T : INumber<T>
{
    private ulong _word0, _word1, _word2, _word3;

    public Vector(T value) => Lanes.Fill(value);
    public Vector(T[] values) : this(values, 0) { }
    public Vector(T[] values, int index) : this(values.AsSpan(index)) { }
    public Vector(Span<T> values) : this((ReadOnlySpan<T>)values) { }
    public Vector(ReadOnlySpan<T> values) => values[..Count].CopyTo(Lanes);

    public static int Count => SizeOf<Vector<T>>() / SizeOf<T>();
    public static Vector<T> Zero => default;
    public static Vector<T> One => new(T.One);
    public static Vector<T> AllBitsSet => ~Zero;

    [Diagnostics.CodeAnalysis.UnscopedRef] internal Span<T> Lanes => MemoryMarshal.CreateSpan(ref As<ulong, T>(ref _word0), Count);
    public T this[int index] => (uint)index < (uint)Count ? Lanes[index] : throw Errors.OutOfRange(nameof(index));
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int startIndex) => CopyTo(destination.AsSpan(startIndex));
    public void CopyTo(Span<T> destination) => Lanes.CopyTo(destination);

    internal static Vector<T> Zip(Vector<T> a, Vector<T> b, Func<T, T, T> operation)
    {
        for (int i = 0; i < Count; i++) a.Lanes[i] = operation(a.Lanes[i], b.Lanes[i]);
        return a;
    }

    /// All bits set in the lanes where `test` holds.
    internal static Vector<T> Mask(Vector<T> a, Vector<T> b, Func<T, T, bool> test)
    {
        T yes = AllBitsSet[0];
        for (int i = 0; i < Count; i++) a.Lanes[i] = test(a.Lanes[i], b.Lanes[i]) ? yes : default;
        return a;
    }

    private static Vector<T> Of(ulong word0, ulong word1, ulong word2, ulong word3) => new() { _word0 = word0, _word1 = word1, _word2 = word2, _word3 = word3 };

    public static Vector<T> operator +(Vector<T> a, Vector<T> b) => Zip(a, b, (x, y) => x + y);
    public static Vector<T> operator -(Vector<T> a, Vector<T> b) => Zip(a, b, (x, y) => x - y);
    public static Vector<T> operator *(Vector<T> a, Vector<T> b) => Zip(a, b, (x, y) => x * y);
    public static Vector<T> operator /(Vector<T> a, Vector<T> b) => Zip(a, b, (x, y) => x / y);
    public static Vector<T> operator *(Vector<T> a, T factor) => a * new Vector<T>(factor);
    public static Vector<T> operator *(T factor, Vector<T> a) => a * factor;
    public static Vector<T> operator -(Vector<T> a) => Zip(a, a, (x, _) => -x);
    public static Vector<T> operator &(Vector<T> a, Vector<T> b) => Of(a._word0 & b._word0, a._word1 & b._word1, a._word2 & b._word2, a._word3 & b._word3);
    public static Vector<T> operator |(Vector<T> a, Vector<T> b) => ~(~a & ~b);
    public static Vector<T> operator ^(Vector<T> a, Vector<T> b) => (a | b) & ~(a & b);
    public static Vector<T> operator ~(Vector<T> a) => Of(~a._word0, ~a._word1, ~a._word2, ~a._word3);
    public static bool operator ==(Vector<T> a, Vector<T> b) => !(a != b);
    public static bool operator !=(Vector<T> a, Vector<T> b) => Mask(a, b, (x, y) => x != y).HasAnyBit;

    internal readonly bool HasAnyBit => (_word0 | _word1 | _word2 | _word3) != 0;
    public bool Equals(Vector<T> other) => !Mask(this, other, (x, y) => !Defaults.Equal(x, y)).HasAnyBit;
    public override bool Equals(object obj) => obj is Vector<T> other && Equals(other);
    public override int GetHashCode() => Defaults.Hash(Vector.Sum(this));
    public override string ToString() => ToString("G", null);
    public string ToString(string format, IFormatProvider formatProvider) => Vector.Format<T>(Lanes, format);
}

public static class Vector
{
    public static bool IsHardwareAccelerated => false;

    internal static string Format<T>(ReadOnlySpan<T> lanes, string format) =>
        "<" + string.Join(", ", Array.ConvertAll(lanes.ToArray(), lane => ((IFormattable)lane).ToString(format, null))) + ">";

    public static Vector<T> Add<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => a + b;
    public static Vector<T> Subtract<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => a - b;
    public static Vector<T> Multiply<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => a * b;
    public static Vector<T> Divide<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => a / b;
    public static Vector<T> Abs<T>(Vector<T> a) where T : INumber<T> => Vector<T>.Zip(a, a, (x, _) => T.IsNegative(x) ? -x : x);
    public static Vector<T> Min<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Vector<T>.Zip(a, b, (x, y) => T.Min(x, y));
    public static Vector<T> Max<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Vector<T>.Zip(a, b, (x, y) => T.Max(x, y));
    public static Vector<T> Equals<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Vector<T>.Mask(a, b, (x, y) => x == y);
    public static Vector<T> LessThan<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Vector<T>.Mask(a, b, (x, y) => x < y);
    public static Vector<T> GreaterThan<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => LessThan(b, a);
    public static Vector<int> Equals(Vector<int> a, Vector<int> b) => Equals<int>(a, b);
    public static Vector<int> LessThan(Vector<int> a, Vector<int> b) => LessThan<int>(a, b);
    public static Vector<int> GreaterThan(Vector<int> a, Vector<int> b) => GreaterThan<int>(a, b);
    public static bool EqualsAll<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => a == b;
    public static bool EqualsAny<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Equals<T>(a, b).HasAnyBit;
    public static Vector<T> ConditionalSelect<T>(Vector<T> condition, Vector<T> a, Vector<T> b) where T : INumber<T> => (condition & a) | (~condition & b);
    public static T Dot<T>(Vector<T> a, Vector<T> b) where T : INumber<T> => Sum(a * b);
    public static T Sum<T>(Vector<T> a) where T : INumber<T> => Sum(a.Lanes);

    /// In pairs, which is how .NET rounds.
    private static T Sum<T>(Span<T> lanes) where T : INumber<T> => lanes.Length == 1 ? lanes[0] : Sum(lanes[..(lanes.Length / 2)]) + Sum(lanes[(lanes.Length / 2)..]);
}
