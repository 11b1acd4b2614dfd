// Objects whose own type says how they are marshalled, as for `UnmanagedType.AsAny`. CoreLib converts all but arrays.

using System.StubHelpers;

namespace System.Runtime;

internal sealed unsafe class AsAny(Flow flow, bool isUnicode) : Conversion(NativeForm.Word, flow)
{
    /// The options of `AsAnyMarshaler`.
    private const int In = 0x1000_0000, Out = 0x2000_0000, Ansi = 0x00ff_0000;

    public override int SpareSize => sizeof(MngdNativeArrayMarshaler.MarshalerState);

    private static ref AsAnyMarshaler MarshalerOf(ref Transfer value) => ref Unsafe.Unbox<AsAnyMarshaler>(value.Kept);

    public override void BeforeCall(ref Transfer value)
    {
        value.Kept = new AsAnyMarshaler((nint)value.Spare);
        int options = (IsIn ? In : 0) | (IsOut ? Out : 0) | (isUnicode ? 0 : Ansi);
        value.Pointer = (byte*)MarshalerOf(ref value).ConvertToNative(value.Object, options);
    }

    public override void AfterCall(ref Transfer value) =>
        MarshalerOf(ref value).ConvertToManaged(value.Object, (nint)value.Pointer);

    public override void Release(ref Transfer value)
    {
        if (value.Kept != null) MarshalerOf(ref value).ClearNative((nint)value.Pointer);
    }

    public override void BeforeCallback(ref Transfer value) =>
        throw new MarshalDirectiveException("AsAny cannot be used on parameters passed from unmanaged to managed.");
}

/// `AsAnyMarshaler` gives these only arrays of primitives. `native` is the address of a pointer to the elements.
[Replaces(typeof(MngdNativeArrayMarshaler))]
internal static unsafe class AsAnyArrayOverlay
{
    /// What it calls a `char` of one byte.
    private const int AnsiChar = 253;

    private static Elements ElementsOf(nint state, object array)
    {
        bool isUnicode = ((MngdNativeArrayMarshaler.MarshalerState*)state)->m_vt != AnsiChar;
        return new(array.GetType(), NativeForm.Of(array.GetType().GetElementType(), [], isUnicode), 0, null);
    }

    public static void MngdNativeArrayMarshaler_ConvertSpaceToNative(nint state, ObjectHandleOnStack array, nint native)
    {
        int size = checked(((Array)array.Value).Length * ElementsOf(state, array.Value).UnitSize);
        *(void**)native = NativeMemory.AllocZeroed((nuint)size);
    }

    public static void MngdNativeArrayMarshaler_ConvertContentsToNative(
        nint state, ObjectHandleOnStack array, nint native) =>
        ElementsOf(state, array.Value).Write(array.Value, *(byte**)native, ((Array)array.Value).Length);

    public static void MngdNativeArrayMarshaler_ConvertContentsToManaged(
        nint state, ObjectHandleOnStack array, nint native)
    {
        object elements = array.Value;
        ElementsOf(state, elements).Read(ref elements, *(byte**)native, ((Array)elements).Length);
    }
}
