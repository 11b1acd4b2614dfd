// The methods of `Unsafe` whose IL only throws. One that just hands its arguments to an intrinsic is expanded in place.

namespace System.Runtime;

[Replaces(typeof(Unsafe))]
internal static unsafe class UnsafeOverlay
{
    public static void* AsPointer<T>(ref T value) where T : allows ref struct => (void*)AddressOf(ref value);
    public static T As<T>(object o) => AsClass<T>(o);
    public static ref TTo As<TFrom, TTo>(ref TFrom source) where TFrom : allows ref struct where TTo : allows ref struct => ref Intrinsic.As<TFrom, TTo>(ref source);
    public static ref T AsRef<T>(ref T source) where T : allows ref struct => ref Intrinsic.As<T, T>(ref source);
    public static ref T AsRef<T>(void* source) where T : allows ref struct => ref Intrinsic.AsRef<T>(source);
    public static int SizeOf<T>() where T : allows ref struct => Intrinsic.SizeOf<T>();
    public static void SkipInit<T>(out T value) where T : allows ref struct => LeaveUnset(out value);
    public static ref T Unbox<T>(object box) where T : struct => ref Intrinsic.As<byte, T>(ref CastHelpers.Unbox(Mirror.Table(HandleOf<T>()), box));

    public static ref T Add<T>(ref T source, int count) where T : allows ref struct => ref Advance(ref source, count);
    public static ref T Add<T>(ref T source, nint count) where T : allows ref struct => ref Advance(ref source, count);
    public static ref T Add<T>(ref T source, nuint count) where T : allows ref struct => ref Advance(ref source, count);
    public static void* Add<T>(void* source, int count) where T : allows ref struct => Advance<T>(source, count);
    public static ref T Subtract<T>(ref T source, int count) where T : allows ref struct => ref Retreat(ref source, count);
    public static ref T Subtract<T>(ref T source, nint count) where T : allows ref struct => ref Retreat(ref source, count);
    public static ref T Subtract<T>(ref T source, nuint count) where T : allows ref struct => ref Retreat(ref source, count);
    public static void* Subtract<T>(void* source, int count) where T : allows ref struct => Retreat<T>(source, count);
    public static ref T AddByteOffset<T>(ref T source, nint bytes) where T : allows ref struct => ref AddBytes(ref source, bytes);
    public static ref T AddByteOffset<T>(ref T source, nuint bytes) where T : allows ref struct => ref AddBytes(ref source, bytes);
    public static ref T SubtractByteOffset<T>(ref T source, nint bytes) where T : allows ref struct => ref SubtractBytes(ref source, bytes);
    public static ref T SubtractByteOffset<T>(ref T source, nuint bytes) where T : allows ref struct => ref SubtractBytes(ref source, bytes);

    public static nint ByteOffset<T>(ref T origin, ref T target) where T : allows ref struct => Distance(ref origin, ref target);
    public static bool AreSame<T>(ref T left, ref T right) where T : allows ref struct => IsSame(ref left, ref right);
    public static bool IsAddressLessThan<T>(ref T left, ref T right) where T : allows ref struct => IsBelow(ref left, ref right);
    public static bool IsAddressGreaterThan<T>(ref T left, ref T right) where T : allows ref struct => IsAbove(ref left, ref right);

    public static T ReadUnaligned<T>(void* source) where T : allows ref struct => Load<T>(source);
    public static T ReadUnaligned<T>(ref byte source) where T : allows ref struct => Load<T>(ref source);
    public static void WriteUnaligned<T>(void* destination, T value) where T : allows ref struct => Store(destination, value);
    public static void WriteUnaligned<T>(ref byte destination, T value) where T : allows ref struct => Store(ref destination, value);
    public static void Copy<T>(void* destination, ref T source) where T : allows ref struct => Store(destination, source);
    public static void Copy<T>(ref T destination, void* source) where T : allows ref struct => destination = Load<T>(source);

    public static void CopyBlock(void* to, void* from, uint bytes) => Helpers.CopyBlock(ref *(byte*)to, ref *(byte*)from, bytes);
    public static void CopyBlock(ref byte to, ref byte from, uint bytes) => Helpers.CopyBlock(ref to, ref from, bytes);
    public static void CopyBlockUnaligned(void* to, void* from, uint bytes) => Helpers.CopyBlock(ref *(byte*)to, ref *(byte*)from, bytes);
    public static void CopyBlockUnaligned(ref byte to, ref byte from, uint bytes) => Helpers.CopyBlock(ref to, ref from, bytes);
    public static void InitBlock(void* to, byte value, uint bytes) => Helpers.InitBlock(ref *(byte*)to, value, bytes);
    public static void InitBlock(ref byte to, byte value, uint bytes) => Helpers.InitBlock(ref to, value, bytes);
    public static void InitBlockUnaligned(void* to, byte value, uint bytes) => Helpers.InitBlock(ref *(byte*)to, value, bytes);
    public static void InitBlockUnaligned(ref byte to, byte value, uint bytes) => Helpers.InitBlock(ref to, value, bytes);
}
