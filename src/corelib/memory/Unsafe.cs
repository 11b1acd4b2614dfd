// References and pointers without checks.

namespace System.Runtime.CompilerServices;

public static unsafe class Unsafe
{
    public static T As<T>(object o) where T : class => AsClass<T>(o);
    public static ref TTo As<TFrom, TTo>(ref TFrom source) where TFrom : allows ref struct where TTo : allows ref struct => ref Intrinsic.As<TFrom, TTo>(ref source);
    public static void* AsPointer<T>(ref readonly T value) where T : allows ref struct => (void*)AddressOf(in value);
    public static ref T AsRef<T>(void* source) where T : allows ref struct => ref Intrinsic.AsRef<T>((nint)source);
    public static ref T AsRef<T>(scoped ref readonly T source) where T : allows ref struct => ref Intrinsic.As<T, T>(in source);
    public static ref T NullRef<T>() where T : allows ref struct => ref Intrinsic.AsRef<T>(0);
    public static bool IsNullRef<T>(ref readonly T source) where T : allows ref struct => AsPointer(in source) == null;
    public static int SizeOf<T>() where T : allows ref struct => Intrinsic.SizeOf<T>();
    public static void SkipInit<T>(out T value) where T : allows ref struct => Intrinsic.As(out value);
    public static ref T Unbox<T>(object box) where T : struct
    {
        // The cast throws, unless one of an enum and its integer passes for the other.
        if (box is not T) KeepAlive((T)box);
        return ref As<byte, T>(ref DataOf(box));
    }

    public static TTo BitCast<TFrom, TTo>(TFrom source) where TFrom : allows ref struct where TTo : allows ref struct =>
        SizeOf<TFrom>() == SizeOf<TTo>() && IsValueType<TFrom>() && IsValueType<TTo>() ? As<TFrom, TTo>(ref source) : throw new NotSupportedException();

    public static ref T Add<T>(ref T source, int elementOffset) where T : allows ref struct => ref AddBytes(ref source, (nint)elementOffset * Intrinsic.SizeOf<T>());
    public static ref T Add<T>(ref T source, nint elementOffset) where T : allows ref struct => ref AddBytes(ref source, elementOffset * Intrinsic.SizeOf<T>());
    public static ref T Add<T>(ref T source, nuint elementOffset) where T : allows ref struct => ref Add(ref source, (nint)elementOffset);
    public static void* Add<T>(void* source, int elementOffset) where T : allows ref struct => (byte*)source + (nint)elementOffset * SizeOf<T>();
    public static ref T Subtract<T>(ref T source, int elementOffset) where T : allows ref struct => ref Add(ref source, -(nint)elementOffset);
    public static ref T Subtract<T>(ref T source, nint elementOffset) where T : allows ref struct => ref Add(ref source, -elementOffset);
    public static ref T Subtract<T>(ref T source, nuint elementOffset) where T : allows ref struct => ref Add(ref source, -(nint)elementOffset);
    public static void* Subtract<T>(void* source, int elementOffset) where T : allows ref struct => (byte*)source - (nint)elementOffset * SizeOf<T>();
    public static ref T AddByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct => ref AddBytes(ref source, byteOffset);
    public static ref T AddByteOffset<T>(ref T source, nuint byteOffset) where T : allows ref struct => ref AddBytes(ref source, (nint)byteOffset);
    public static ref T SubtractByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct => ref AddBytes(ref source, -byteOffset);
    public static ref T SubtractByteOffset<T>(ref T source, nuint byteOffset) where T : allows ref struct => ref AddBytes(ref source, -(nint)byteOffset);

    public static nint ByteOffset<T>(ref readonly T origin, ref readonly T target) where T : allows ref struct => (nint)AsPointer(in target) - (nint)AsPointer(in origin);
    public static bool AreSame<T>(ref readonly T left, ref readonly T right) where T : allows ref struct => AsPointer(in left) == AsPointer(in right);
    public static bool IsAddressLessThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct => AsPointer(in left) < AsPointer(in right);
    public static bool IsAddressGreaterThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct => AsPointer(in left) > AsPointer(in right);
    public static bool IsAddressLessThanOrEqualTo<T>(ref readonly T left, ref readonly T right) where T : allows ref struct => AsPointer(in left) <= AsPointer(in right);
    public static bool IsAddressGreaterThanOrEqualTo<T>(ref readonly T left, ref readonly T right) where T : allows ref struct => AsPointer(in left) >= AsPointer(in right);

    public static T Read<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(ref readonly byte source) => As<byte, T>(ref AsRef(in source));
    public static void Write<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) => As<byte, T>(ref destination) = value;
    public static void Copy<T>(void* destination, ref readonly T source) => AsRef<T>(destination) = source;
    public static void Copy<T>(ref T destination, void* source) => destination = AsRef<T>(source);

    public static void CopyBlock(void* destination, void* source, uint byteCount) => Helpers.CopyBlock(ref *(byte*)destination, ref *(byte*)source, byteCount);
    public static void CopyBlock(ref byte destination, ref readonly byte source, uint byteCount) => Helpers.CopyBlock(ref destination, ref AsRef(in source), byteCount);
    public static void CopyBlockUnaligned(void* destination, void* source, uint byteCount) => CopyBlock(destination, source, byteCount);
    public static void CopyBlockUnaligned(ref byte destination, ref readonly byte source, uint byteCount) => CopyBlock(ref destination, in source, byteCount);
    public static void InitBlock(void* startAddress, byte value, uint byteCount) => Helpers.InitBlock(ref *(byte*)startAddress, value, byteCount);
    public static void InitBlock(ref byte startAddress, byte value, uint byteCount) => Helpers.InitBlock(ref startAddress, value, byteCount);
    public static void InitBlockUnaligned(void* startAddress, byte value, uint byteCount) => InitBlock(startAddress, value, byteCount);
    public static void InitBlockUnaligned(ref byte startAddress, byte value, uint byteCount) => InitBlock(ref startAddress, value, byteCount);
}
