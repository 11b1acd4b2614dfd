// The intrinsics that only the overlay uses. `il` expands each call in place.

namespace System.Runtime;

internal static unsafe partial class Intrinsic
{
    public static extern ref T AsRef<T>(void* address) where T : allows ref struct;
    public static extern void LeaveUnset<T>(out T place) where T : allows ref struct;

    // By so many elements. A native count is taken as it is, signed or not.
    public static extern ref T Advance<T>(ref T source, int count) where T : allows ref struct;
    public static extern ref T Advance<T>(ref T source, nint count) where T : allows ref struct;
    public static extern ref T Advance<T>(ref T source, nuint count) where T : allows ref struct;
    public static extern void* Advance<T>(void* source, int count) where T : allows ref struct;
    public static extern ref T Retreat<T>(ref T source, int count) where T : allows ref struct;
    public static extern ref T Retreat<T>(ref T source, nint count) where T : allows ref struct;
    public static extern ref T Retreat<T>(ref T source, nuint count) where T : allows ref struct;
    public static extern void* Retreat<T>(void* source, int count) where T : allows ref struct;

    public static extern ref T AddBytes<T>(ref T source, nuint bytes) where T : allows ref struct;
    public static extern ref T SubtractBytes<T>(ref T source, nint bytes) where T : allows ref struct;
    public static extern ref T SubtractBytes<T>(ref T source, nuint bytes) where T : allows ref struct;
    /// In bytes.
    public static extern nint Distance<T>(ref T from, ref T to) where T : allows ref struct;
    public static extern bool IsSame<T>(ref T left, ref T right) where T : allows ref struct;
    public static extern bool IsBelow<T>(ref T left, ref T right) where T : allows ref struct;
    public static extern bool IsAbove<T>(ref T left, ref T right) where T : allows ref struct;

    // At any alignment.
    public static extern T Load<T>(void* source) where T : allows ref struct;
    public static extern T Load<T>(ref byte source) where T : allows ref struct;
    public static extern void Store<T>(void* destination, T value) where T : allows ref struct;
    public static extern void Store<T>(ref byte destination, T value) where T : allows ref struct;

    /// A constant: whether T is an integer, a `bool`, a `char` or an enum, so that equal values have equal bits.
    public static extern bool IsBits<T>();
}
