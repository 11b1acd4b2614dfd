// Moves values between memory and objects, when their type is known only at run time.

using System.Reflection;

namespace System.Runtime;

internal static unsafe class Values
{
    public static object Load(nint type, ref byte place)
    {
        if (Reflected.IsReference(type)) return As<byte, object>(ref place);
        if (Reflected.IsDescriptor(type))
        {
            nint address = As<byte, nint>(ref place);
            bool isToData = Reflected.CodeOf(type) == CorElementType.ELEMENT_TYPE_PTR;
            return isToData ? Pointer.Box((void*)address, Mirror.Type(type)) : address;
        }
        object box = NativeHeap.NewObject(type);
        NativeHeap.MoveReferences(ref DataOf(box), ref place, (nuint)NativeType.SizeOf(type));
        return RuntimeMethodHandle.ReboxFromNullable(box);
    }

    /// The value has passed `RuntimeType.CheckValue`.
    public static void Store(nint type, ref byte place, object value)
    {
        var size = (nuint)NativeType.SizeOf(type);
        if (Reflected.IsReference(type)) As<byte, object>(ref place) = value;
        else if (value == null) NativeHeap.Fill(ref place, 0, size);
        else if (value is Pointer pointer) As<byte, nint>(ref place) = (nint)Pointer.Unbox(pointer);
        else if (Reflected.IsNullable(type)) CastHelpers.Unbox_Nullable(ref place, Mirror.Table(type), value);
        else NativeHeap.MoveReferences(ref place, ref DataOf(value), size);
    }
}
