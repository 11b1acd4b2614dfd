// The calls between the runtime and the overlay for native code.
// A `block` holds a call's result and then its arguments, each in whole words, with small integers widened.

namespace System.Runtime;

internal static unsafe class NativeCall
{
    /// Describes a C function. Its result and then each parameter has a size, a count of the scalars within, and for
    /// each of those an offset, a size, and 1 if it is a float. A value over 16 bytes needs no scalars.
    [MethodImpl(InternalCall)] public static extern nint NewShape(ref int description, int length);
    [MethodImpl(InternalCall)] public static extern void Call(nint shape, nint function, byte* block);
    /// A C function that calls `Helpers.RunCallback` with `context`. It is never freed.
    [MethodImpl(InternalCall)] public static extern nint NewCallback(nint shape, nint context);
    /// A function that calls the method with any receiver and the arguments in a block, and leaves the result there.
    [MethodImpl(InternalCall)] public static extern delegate*<object, byte*, void> BlockCaller(nint method);
    /// The code of a delegate of this type that stands for a native function. 0 if the type has no `Invoke`.
    [MethodImpl(InternalCall)] public static extern nint DelegateCode(nint delegateType);
    /// The function that a P/Invoke names.
    [MethodImpl(InternalCall)] public static extern nint Bind(nint method);

    /// `dlopen`, `dlerror`, `dlsym` and `dlclose`.
    [MethodImpl(InternalCall)] public static extern nint Open(string path);
    [MethodImpl(InternalCall)] public static extern string OpenError();
    [MethodImpl(InternalCall)] public static extern nint Symbol(nint library, string name);
    [MethodImpl(InternalCall)] public static extern void Close(nint library);

    /// Leaves. The thread's `Marshal.GetLastPInvokeError`.
    [MethodImpl(InternalCall)] public static extern int LastError();
    [MethodImpl(InternalCall)] public static extern void SetLastError(int error);
}

internal static unsafe partial class Helpers
{
    // Translated code calls these two where nothing needs marshalling.
    [MethodImpl(InternalCall)] public static extern void CallImport(nint method, byte* block);
    [MethodImpl(InternalCall)] public static extern void CallPointer(nint pointerType, nint function, byte* block);
    /// Only lends its signature to the functions of `NativeCall.BlockCaller`.
    [MethodImpl(InternalCall)] public static extern void CallFromBlock(object receiver, byte* block);
    /// The function that native code calls an `[UnmanagedCallersOnly]` method by.
    [MethodImpl(InternalCall)] public static extern nint CallbackOf(nint method);
}

[Replaces(typeof(Marshal))]
internal static class LastErrorOverlay
{
    public static int GetLastPInvokeError() => NativeCall.LastError();
    public static void SetLastPInvokeError(int error) => NativeCall.SetLastError(error);
}
