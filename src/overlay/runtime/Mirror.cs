// Between our type handles and CoreCLR's, which point to the mirror just before ours: see src/abi/handles/mirror.rs.

namespace System.Runtime;

internal static unsafe class Mirror
{
    private const int Size = 96, TypeDescTag = 2;

    public static nint HandleAt(nint raw) => raw == 0 ? 0 : (raw & ~TypeDescTag) + Size;
    public static nint Handle(MethodTable* table) => (nint)table + Size;
    public static nint Handle(TypeHandle type) => HandleAt((nint)type.m_asTAddr);
    public static nint Handle(QCallTypeHandle type) => HandleAt(type._handle);
    public static nint Handle(RuntimeType type) => (type.m_handle & ~TypeDescTag) + Size;

    public static nint Raw(nint type) => type == 0 ? 0 : ((nint*)type)[-1];
    public static MethodTable* Table(nint type) => (MethodTable*)(type - Size);
    public static RuntimeType Type(nint type) => AsClass<RuntimeType>(NativeType.TypeObject(type));
}

[Replaces(typeof(MethodTable))]
internal static unsafe class MethodTableOverlay
{
    public static uint GetNumInstanceFieldBytes(ref MethodTable self) =>
        self.IsValueType ? (uint)NativeType.SizeOf(HandleOf(ref self)) : self.BaseSize - 16;

    public static Reflection.CorElementType GetPrimitiveCorElementType(ref MethodTable self) =>
        (Reflection.CorElementType)NativeType.ElementCode(HandleOf(ref self));

    public static MethodTable* InstantiationArg0(ref MethodTable self) =>
        Mirror.Table(NativeType.TypeArgumentAt(HandleOf(ref self), 0));

    public static MethodTable* GetMethodTableMatchingParentClass(ref MethodTable self, MethodTable* parent)
    {
        nint wanted = DefinitionOf(Mirror.Handle(parent)), type = HandleOf(ref self);
        while (type != 0 && DefinitionOf(type) != wanted) type = NativeType.Parent(type);
        return (MethodTable*)Mirror.Raw(type);
    }

    /// No type is ever unloaded.
    public static nint GetLoaderAllocatorHandle(ref MethodTable self) => 0;

    private static nint HandleOf(ref MethodTable table) => Mirror.Handle((MethodTable*)AddressOf(ref table));
    private static nint DefinitionOf(nint type) => NativeType.GenericDefinition(type) is not 0 and var open ? open : type;
}
