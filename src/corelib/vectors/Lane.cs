// What the vectors do to each pair of lanes. An operation is a type, so that it is inlined into the loop.

namespace System.Numerics;

internal interface ILaneOperation
{
    static abstract T Apply<T>(T left, T right) where T : INumber<T>;
}

internal static class Lane
{
    public struct Add : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => left + right; }
    public struct Subtract : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => left - right; }
    public struct Multiply : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => left * right; }
    public struct Divide : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => left / right; }
    public struct Min : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => T.Min(left, right); }
    public struct Max : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => T.Max(left, right); }
    public struct Abs : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => T.IsNegative(left) ? -left : left; }
    public struct Equal : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => FromBits<T>(left == right ? ulong.MaxValue : 0); }
    public struct Less : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => FromBits<T>(left < right ? ulong.MaxValue : 0); }
    public struct And : ILaneOperation { public static T Apply<T>(T left, T right) where T : INumber<T> => FromBits<T>(Enum.BitsOf(left) & Enum.BitsOf(right)); }

    private static T FromBits<T>(ulong bits) => As<ulong, T>(ref bits);
}
