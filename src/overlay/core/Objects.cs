// What all objects, values, strings and delegates ask of the runtime.

using System.Reflection;
using Strategy = System.ValueType.ValueTypeHashCodeStrategy;

namespace System.Runtime;

[Replaces(typeof(object))]
internal static class ObjectOverlay
{
    /// In this form, the optimizer knows the result wherever it knows the class.
    public static Type GetType(object self) => NativeType.TypeObject(HandleOfObject(self));

    /// One call, where the IL allocates and then copies.
    public static object MemberwiseClone(object self) => NativeHeap.Clone(self);
}

[Replaces(typeof(RuntimeHelpers))]
internal static unsafe class RuntimeHelpersOverlay
{
    [MethodImpl(AggressiveInlining)]
    public static MethodTable* GetMethodTable(object obj) => Mirror.Table(HandleOfObject(obj));

    public static bool IsReferenceOrContainsReferences<T>() where T : allows ref struct => HasReferences<T>();
    public static bool IsBitwiseEquatable<T>() => IsBits<T>();

    /// Their IL boxes.
    [MethodImpl(AggressiveInlining)]
    public static bool EnumEquals<T>(T x, T y) => SizeOf<T>() switch
    {
        1 => As<T, byte>(ref x) == As<T, byte>(ref y),
        2 => As<T, ushort>(ref x) == As<T, ushort>(ref y),
        4 => As<T, uint>(ref x) == As<T, uint>(ref y),
        _ => As<T, ulong>(ref x) == As<T, ulong>(ref y),
    };

    /// An object has its hash code from the first time that anyone asks.
    public static int TryGetHashCode(object o) => NativeHeap.IdentityHash(o);
    public static int ObjectNative_GetHashCodeSlow(ObjectHandleOnStack o) => NativeHeap.IdentityHash(o.Value);

    public static bool ContentEquals(object o1, object o2) =>
        SpanHelpers.SequenceEqual(ref DataOf(o1), ref DataOf(o2), GetMethodTable(o1)->GetNumInstanceFieldBytes());

    public static bool TryEnsureSufficientExecutionStack() => NativeException.HasStackRoom();

    /// Types are never unloaded, so it is never freed.
    public static nint RuntimeTypeHandle_AllocateTypeAssociatedMemory(QCallTypeHandle type, uint size) =>
        (nint)NativeMemory.AllocZeroed(size);
}

[Replaces(typeof(string))]
internal static unsafe class StringOverlay
{
    private const int MaxLength = 0x3FFFFFDF;

    // The optimizer knows that a length never changes, and how to remove a bounds check.
    public static int get_Length(string self) => LengthOf(self);
    public static char get_Chars(string self, int index) => CharAt(self, index);

    public static string FastAllocateString(MethodTable* pMT, nint length) =>
        (nuint)length <= MaxLength ? NativeHeap.NewString((int)length) : throw new OutOfMemoryException();

    public static void String_Intern(StringHandleOnStack src) => src.Value = NativeHeap.Intern(src.Value, add: true);
    public static void String_IsInterned(StringHandleOnStack src) => src.Value = NativeHeap.Intern(src.Value, add: false);
}

[Replaces(typeof(Delegate))]
internal static unsafe class DelegateOverlay
{
    public static void* GetMulticastInvoke(MethodTable* pMT) => (void*)NativeType.MulticastCode(Mirror.Handle(pMT));
    public static void* GetInvokeMethod(MethodTable* pMT) => (void*)NativeObject.InvokeMethod(Mirror.Handle(pMT));
}

[Replaces(typeof(ValueType))]
internal static unsafe class ValueTypeOverlay
{
    private const uint IsChecked = 2, ComparesAsBits = 4;

    public static int MethodTable_CanCompareBitsOrUseFastGetHashCode(MethodTable* pMT)
    {
        nint type = Mirror.Handle(pMT);
        if (NativeType.HasAttribute(type, "System.Runtime.CompilerServices.InlineArrayAttribute"))
            throw new NotSupportedException("Calling built-in Equals() or GetHashCode() on type marked as InlineArray is invalid.");
        bool isPlain = NativeObject.ComparesAsBits(type);
        pMT->AuxiliaryData->Flags |= IsChecked | (isPlain ? ComparesAsBits : 0);
        return isPlain ? 1 : 0;
    }

    /// Only the first field that is not null counts.
    public static Strategy ValueType_GetHashCodeStrategy(MethodTable* pMT, ObjectHandleOnStack objHandle, uint* fieldOffset, uint* fieldSize, MethodTable** fieldMT)
    {
        nint type = Mirror.Handle(pMT);
        for (int index = 0; NativeType.FieldAt(type, index) is not 0 and var field; index++)
        {
            if ((NativeType.FieldAttributes(field) & (int)FieldAttributes.Static) != 0) continue;
            nint fieldType = NativeType.FieldType(field);
            uint offset = *fieldOffset + (uint)NativeType.FieldOffset(field);
            var code = (CorElementType)NativeType.ElementCode(fieldType);
            bool isReference = code != CorElementType.ELEMENT_TYPE_VALUETYPE && NativeType.HasReferences(fieldType);
            if (isReference && As<byte, object>(ref AddBytes(ref DataOf(objHandle.Value), (nint)offset)) == null) continue;
            *fieldOffset = offset;
            *fieldSize = (uint)NativeType.SizeOf(fieldType);
            *fieldMT = Mirror.Table(fieldType);
            return code switch
            {
                _ when isReference => Strategy.ReferenceField,
                CorElementType.ELEMENT_TYPE_R8 => Strategy.DoubleField,
                CorElementType.ELEMENT_TYPE_R4 => Strategy.SingleField,
                not CorElementType.ELEMENT_TYPE_VALUETYPE => Strategy.FastGetHashCode,
                _ when NativeObject.ComparesAsBits(fieldType) => Strategy.FastGetHashCode,
                _ when NativeObject.OverridesEquality(fieldType) => Strategy.ValueTypeOverride,
                _ => ValueType_GetHashCodeStrategy(*fieldMT, objHandle, fieldOffset, fieldSize, fieldMT),
            };
        }
        return Strategy.None;
    }
}

internal static class NativeObject
{
    [MethodImpl(InternalCall)] public static extern nint InvokeMethod(nint delegateType);
    /// Whether the struct has its own `Equals` or `GetHashCode`.
    [MethodImpl(InternalCall)] public static extern bool OverridesEquality(nint type);
    /// Whether it has no such method, references, floats or padding, in any of its fields.
    [MethodImpl(InternalCall)] public static extern bool ComparesAsBits(nint type);
}
