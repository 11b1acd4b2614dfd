// The members of `Marshal` that take a struct or a class with a layout.

using System.Reflection;

namespace System.Runtime.InteropServices;

public enum UnmanagedType
{
    Bool = 2, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, Currency = 15, BStr = 19, LPStr, LPWStr, LPTStr, ByValTStr, IUnknown = 25, IDispatch,
    Struct, Interface, SafeArray, ByValArray, SysInt, SysUInt, VBByRefStr = 34, AnsiBStr, TBStr, VariantBool, FunctionPtr, AsAny = 40,
    LPArray = 42, LPStruct, CustomMarshaler, Error, IInspectable, HString, LPUTF8Str,
}

public static unsafe partial class Marshal
{
    private static Structure FormOf(Type type) =>
        Structure.Of(type) ?? throw new ArgumentException($"Type '{type}' has no unmanaged form: its layout is automatic, or a field cannot be marshaled.");

    private static Type NotGeneric(Type type, string name) => type.IsGenericType ? throw new ArgumentException("A generic type cannot be marshaled.", name) : type;

    public static int SizeOf<T>() => SizeOf(typeof(T));
    public static int SizeOf<T>(T structure) => SizeOf((object)structure);
    public static int SizeOf(object structure) => FormOf(Errors.NotNull(structure).GetType()).Size;
    public static int SizeOf(Type t) => Errors.NotNull(t).IsPointer || t.IsFunctionPointer ? sizeof(nint) : FormOf(NotGeneric(t, nameof(t))).Size;
    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static nint OffsetOf(Type t, string fieldName) =>
        Errors.NotNull(t).GetField(fieldName, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic) is { } field
            ? FormOf(field.DeclaringType).OffsetOf(field.FieldHandle.Value) : throw new ArgumentException($"Field passed in is not a marshaled member of the type '{t}'.", nameof(fieldName));

    public static T PtrToStructure<T>(nint ptr) => (T)PtrToStructure(ptr, typeof(T));
    public static void PtrToStructure<T>(nint ptr, T structure) => PtrToStructure(ptr, (object)structure);

    public static object PtrToStructure(nint ptr, Type structureType)
    {
        Errors.NotNull(structureType);
        if (ptr == 0) return null;
        object structure = Activator.CreateInstance(NotGeneric(structureType, nameof(structureType)), nonPublic: true);
        FormOf(structureType).Read(ref DataOf(structure), (byte*)ptr);
        return structure;
    }

    public static void PtrToStructure(nint ptr, object structure)
    {
        if (Errors.NotNull(structure) is ValueType) throw new ArgumentException("A struct cannot be filled in place.", nameof(structure));
        FormOf(structure.GetType()).Read(ref DataOf(structure), Present(ptr));
    }

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) => StructureToPtr((object)structure, ptr, fDeleteOld);

    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld)
    {
        Structure form = FormOf(NotGeneric(Errors.NotNull(structure).GetType(), nameof(structure)));
        if (fDeleteOld) form.Destroy(Present(ptr));
        form.Write(ref DataOf(structure), Present(ptr));
    }

    public static void DestroyStructure<T>(nint ptr) => DestroyStructure(ptr, typeof(T));
    public static void DestroyStructure(nint ptr, Type structuretype) => FormOf(NotGeneric(Errors.NotNull(structuretype), nameof(structuretype))).Destroy(Present(ptr));

    private static byte* Present(nint ptr) => ptr != 0 ? (byte*)ptr : throw Errors.Null(nameof(ptr));
}

internal abstract unsafe partial class NativeForm
{
    private protected static partial nint HandleOf(Type type) => type._handle;
    private static partial NativeForm ForCalls(Type type, UnmanagedType asked) => type.IsSubclassOf(typeof(Delegate)) ? new Unconverted(type) : null;

    /// A pointer to what only calls into native code would have a use for.
    private sealed class Unconverted(Type type) : NativeForm(8, 8)
    {
        private Exception Refusal() => new NotSupportedException($"A field of the type '{type}' can be marshaled only when it is null.");
        public override void Write(ref byte managed, byte* native) => *(nint*)native = As<byte, object>(ref managed) == null ? 0 : throw Refusal();
        public override void Read(ref byte managed, byte* native) => As<byte, object>(ref managed) = *(nint*)native == 0 ? null : throw Refusal();
    }
}
