// What `il` and the runtime call by name, and is the same under both libraries.

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    /// `cpblk`.
    public static void CopyBlock(ref byte to, ref byte from, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to) || IsNearNull(ref from)) throw new NullReferenceException();
        NativeHeap.MoveReferences(ref to, ref from, bytes);
    }

    /// `initblk`.
    public static void InitBlock(ref byte to, int value, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to)) throw new NullReferenceException();
        NativeHeap.Fill(ref to, value, bytes);
    }

    internal static bool IsNearNull(ref byte place) => (nuint)Intrinsic.AddressOf(ref place) < 0x10000;

    /// An element, `size` bytes long, of a `T[*]` or of a vector that passes for one.
    public static ref byte RankOneElement(Array array, int index, int size)
    {
        index -= array.GetLowerBound(0);
        if ((uint)index >= (uint)array.Length) throw new IndexOutOfRangeException();
        return ref Intrinsic.AddBytes(ref InteropServices.MemoryMarshal.GetArrayDataReference(array), (nint)index * size);
    }

    /// `box Nullable<T>`.
    public static object BoxNullable<T>(T? value) where T : struct => value.HasValue ? (object)value.GetValueOrDefault() : null;

    /// `unbox.any Nullable<T>`. Here an enum does not pass for its integer.
    public static T? UnboxNullable<T>(object box) where T : struct =>
        box == null ? default(T?) : box is T ? new T?((T)box) : throw NewInvalidCast(HandleOfObject(box), HandleOf<T?>());

    /// `refanyval`.
    public static ref byte TypedReferenceValue(ref byte value, nint actualType, nint wantedType)
    {
        if (actualType != wantedType) throw new InvalidCastException();
        return ref value;
    }

    /// The exception for a `Fault`, by its position in that enum.
    public static Exception NewFault(int fault) => fault switch
    {
        0 => new NullReferenceException(),
        1 => new IndexOutOfRangeException(),
        2 => new DivideByZeroException(),
        3 => new OverflowException(),
        4 => new OverflowException("Overflow or underflow in the arithmetic operation."),
        5 => new ArrayTypeMismatchException(),
        _ => new OutOfMemoryException(),
    };

    /// The wrapper of the object that was thrown last, so that all its handlers see the same one.
    private static RuntimeWrappedException s_wrapper;

    public static Exception Wrap(object thrown) =>
        thrown as Exception ?? (s_wrapper?.WrappedException == thrown ? s_wrapper : s_wrapper = new(thrown));

    public static Exception WrapForThrow(object thrown, bool isRethrow)
    {
        if (!isRethrow || thrown is Exception) s_wrapper = thrown as RuntimeWrappedException;
        return Wrap(thrown);
    }

    public static object Unwrap(Exception thrown) =>
        thrown is RuntimeWrappedException { WrappedException: { } bare and not Exception } ? bare : thrown;

    /// What follows `Unhandled exception. `. IL may throw any object.
    public static string Describe(object thrown) => Wrap(thrown).ToString();
}
