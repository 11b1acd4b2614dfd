// Moves values between memory and boxes, when their type is known only at run time.

namespace System.Runtime;

/// ECMA-335's ELEMENT_TYPE, as `NativeType.ElementCode` gives it.
internal enum ElementCode
{
    Void = 1, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, String, Pointer, ByRef,
    ValueType, Class, Variable, Array, TypedReference = 0x16, IntPtr = 0x18, UIntPtr, FunctionPointer = 0x1B, Object, Vector, MethodVariable,
}

internal static class Boxing
{
    public static ElementCode CodeOf(nint type) => (ElementCode)NativeType.ElementCode(type);

    public static bool IsReference(nint type) =>
        CodeOf(type) is ElementCode.String or ElementCode.Class or ElementCode.Array or ElementCode.Object or ElementCode.Vector;

    public static bool IsPointer(nint type) => CodeOf(type) is ElementCode.Pointer or ElementCode.FunctionPointer or ElementCode.ByRef;

    public static bool IsInlineArray(nint type) => NativeType.HasAttribute(type, "System.Runtime.CompilerServices.InlineArrayAttribute");

    /// The T of a `Nullable<T>`; else 0.
    public static nint NullableOf(nint type) =>
        CodeOf(type) == ElementCode.ValueType && NativeType.GenericDefinition(type) is var definition and not 0
            && definition != type && definition == NativeType.GenericDefinition(HandleOf<int?>())
            ? NativeType.TypeArgumentAt(type, 0) : 0;

    private static ref byte ValueOfNullable(nint type, ref byte place) => ref AddBytes(ref place, NativeType.FieldOffset(NativeType.FieldAt(type, 1)));

    public static object Load(nint type, ref byte place)
    {
        if (IsReference(type)) return As<byte, object>(ref place);
        if (IsPointer(type)) return As<byte, nint>(ref place);
        if (NullableOf(type) is var underlying and not 0) return place == 0 ? null : Load(underlying, ref ValueOfNullable(type, ref place));
        object box = NativeHeap.NewObject(type);
        NativeHeap.MoveReferences(ref DataOf(box), ref place, (nuint)NativeType.SizeOf(type));
        return box;
    }

    /// Null stores the default value, and a primitive may widen. Gives false if `value` does not fit the type.
    public static bool TryStore(nint type, ref byte place, object value)
    {
        var size = (nuint)NativeType.SizeOf(type);
        if (value == null)
        {
            NativeHeap.Fill(ref place, 0, size);
            return true;
        }
        nint actual = HandleOfObject(value);
        if (IsReference(type))
        {
            if (!DynamicCasts.IsInstance(value, type)) return false;
            As<byte, object>(ref place) = value;
            return true;
        }
        if (NullableOf(type) is var underlying and not 0)
        {
            if (actual != underlying) return false;
            place = 1;
            return TryStore(underlying, ref ValueOfNullable(type, ref place), value);
        }
        if (actual != type && !(IsPointer(type) && value is nint))
        {
            ElementCode from = CodeOf(actual), to = CodeOf(type);
            if (!Widens(from, to)) return false;
            if (from != to) value = Convert.ChangeType(value is char c ? (ushort)c : value, (TypeCode)(to + 1), null);
        }
        NativeHeap.MoveReferences(ref place, ref DataOf(value), size);
        return true;
    }

    /// Whether every value of one primitive type is a value of the other, as reflection and arrays see it.
    public static bool Widens(ElementCode from, ElementCode to)
    {
        if (from == to) return from is (>= ElementCode.Boolean and <= ElementCode.Double) or ElementCode.IntPtr or ElementCode.UIntPtr;
        if (from is < ElementCode.Char or > ElementCode.Single || to is < ElementCode.Char or > ElementCode.Double) return false;
        if (to == ElementCode.Char) return from is ElementCode.Byte or ElementCode.UInt16;
        if (from == ElementCode.Char) return to >= ElementCode.UInt16;
        if (to >= ElementCode.Single) return true;
        bool fromSigned = (int)from % 2 == 0, toSigned = (int)to % 2 == 0;
        return to > from && (toSigned || !fromSigned);
    }
}
