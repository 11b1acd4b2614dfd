// The externs of `Marshal`.

using System.Reflection;
using System.StubHelpers;

namespace System.Runtime;

[Replaces(typeof(Marshal))]
internal static unsafe class MarshalOverlay
{
    private static ArgumentException NoForm(Type type) => new(
        $"Type '{type}' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.");

    public static int MarshalNative_SizeOfHelper(QCallTypeHandle handle, int throws)
    {
        Type type = Mirror.Type(Mirror.Handle(handle));
        if (type.IsPointer || type.IsFunctionPointer) return sizeof(nint);
        if (Structure.Of(type) is { } form) return form.Size;
        return throws == 0 ? NativeType.SizeOf(Mirror.Handle(handle)) : throw NoForm(type);
    }

    public static nint MarshalNative_OffsetOf(nint field)
    {
        Type owner = Mirror.Type(NativeType.FieldOwner(field));
        return (Structure.Of(owner) ?? throw NoForm(owner)).OffsetOf(field);
    }

    /// Gives no stub for what may be copied as it is.
    public static int MarshalNative_TryGetStructMarshalStub(
        nint handle, delegate*<ref byte, byte*, int, ref CleanupWorkListElement, void>* stub, nuint* size)
    {
        Type type = Mirror.Type(Mirror.HandleAt(handle));
        if (Structure.Of(type) is not { } form) return type.IsAutoLayout ? 0 : throw NoForm(type);
        *size = (nuint)form.Size;
        *(nint*)stub = form.IsInPlace ? 0 : StructureStubs.Of(type);
        return 1;
    }

    public static void MarshalNative_Prelink(RuntimeMethodHandleInternal method)
    {
        if (((MethodAttributes)NativeType.MethodAttributes(method.Value)).HasFlag(MethodAttributes.PinvokeImpl))
            NativeSignature.OfImport(method.Value).Bind(method.Value);
    }

    public static nint MarshalNative_GetFunctionPointerForDelegateInternal(ObjectHandleOnStack target) =>
        Callbacks.FunctionFor((Delegate)target.Value);

    public static void MarshalNative_GetDelegateForFunctionPointerInternal(
        nint function, QCallTypeHandle type, ObjectHandleOnStack result) =>
        result.Value = Callbacks.DelegateFor(function, Mirror.Type(Mirror.Handle(type)));

    public static void MarshalNative_GetExceptionForHR(int code, nint errorInfo, ObjectHandleOnStack result) =>
        result.Value = ResultCodes.ExceptionFor(code);
}

/// CoreLib converts a structure through a function that is told no type, so each type has its own.
internal static unsafe class StructureStubs
{
    private const int ToNative = 0, ToManaged = 1;

    private static readonly Dictionary<Type, nint> s_known = [];

    public static nint Of(Type type)
    {
        lock (s_known)
        {
            if (s_known.TryGetValue(type, out nint known)) return known;
            MethodInfo stub = typeof(StructureStubs).GetMethod(nameof(Convert)).MakeGenericMethod(type);
            return s_known[type] = stub.MethodHandle.GetFunctionPointer();
        }
    }

    public static void Convert<T>(ref byte managed, byte* native, int operation, ref CleanupWorkListElement cleanup)
    {
        Structure form = Structure.Of(typeof(T));
        if (operation == ToNative) form.Write(ref managed, native);
        else if (operation == ToManaged) form.Read(ref managed, native);
        else form.Destroy(native);
    }
}
