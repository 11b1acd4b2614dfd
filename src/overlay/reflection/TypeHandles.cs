// What a type is, what it declares, and where it is defined.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeTypeHandle))]
internal static unsafe class RuntimeTypeHandleOverlay
{
    public static void RuntimeTypeHandle_GetRuntimeTypeFromHandleSlow(nint handle, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(Mirror.HandleAt(handle));

    public static RuntimeAssembly GetAssemblyIfExists(RuntimeType type) =>
        type is null ? null : Assemblies.AssemblyOf(NativeReflection.ModuleOf(Mirror.Handle(type)));

    public static RuntimeModule GetModuleIfExists(RuntimeType type) =>
        type is null ? null : Assemblies.ModuleOf(NativeReflection.ModuleOf(Mirror.Handle(type)));

    public static void RuntimeTypeHandle_GetAssemblySlow(ObjectHandleOnStack type, ObjectHandleOnStack result) =>
        result.Value = GetAssemblyIfExists((RuntimeType)type.Value) ?? throw NoHandle();

    public static void RuntimeTypeHandle_GetModuleSlow(ObjectHandleOnStack type, ObjectHandleOnStack result) =>
        result.Value = GetModuleIfExists((RuntimeType)type.Value) ?? throw NoHandle();

    private static Exception NoHandle() => new ArgumentNullException(null, SR.Arg_InvalidHandle);

    public static TypeAttributes GetAttributes(RuntimeType type)
    {
        nint handle = Mirror.Handle(type);
        if (Reflected.IsDescriptor(handle)) return TypeAttributes.Public;
        const TypeAttributes Serializable = (TypeAttributes)0x2000;
        if (Reflected.IsArray(handle)) return TypeAttributes.Public | TypeAttributes.Sealed | Serializable;
        return (TypeAttributes)NativeType.TypeAttributes(handle);
    }

    public static int GetToken(RuntimeType type) =>
        NativeType.TypeToken(Mirror.Handle(type)) is var token and not 0 ? token : Metadata.Token(Table.TypeDef, 0);

    public static void* GetUtf8NameInternal(MethodTable* table)
    {
        nint type = Mirror.Handle(table);
        return Metadata.Utf8(NativeReflection.ModuleOf(type), NativeType.TypeToken(type), column: 1);
    }

    public static void RuntimeTypeHandle_ConstructName(
        QCallTypeHandle type, TypeNameFormatFlags format, StringHandleOnStack result) =>
        result.Value = TypeNames.Spell(Mirror.Handle(type), format);

    public static nint GetElementTypeHandle(nint handle) => RawOrZero(NativeType.Element(Mirror.HandleAt(handle)));

    public static nint RuntimeTypeHandle_GetDeclaringTypeHandle(nint handle) =>
        RawOrZero(NativeType.EnclosingType(Mirror.HandleAt(handle)));

    private static nint RawOrZero(nint type) => type == 0 ? 0 : Mirror.Raw(type);

    public static int GetArrayRank(RuntimeType type) => NativeType.Rank(Mirror.Handle(type));

    /// No two instantiations share code here, so each is its own canonical form.
    public static bool CompareCanonicalHandles(RuntimeType left, RuntimeType right) => (object)left == right;

    public static bool IsUnmanagedFunctionPointer(RuntimeType type) =>
        NativeReflection.IsUnmanagedFunction(Mirror.Handle(type));

    public static void RuntimeTypeHandle_GetArgumentTypesFromFunctionPointer(
        QCallTypeHandle type, ObjectHandleOnStack result) =>
        result.Value = Reflected.Types(NativeReflection.FunctionTypes(Mirror.Handle(type)));

    public static void RuntimeTypeHandle_GetInterfaces(MethodTable* table, ObjectHandleOnStack result)
    {
        if (NativeReflection.Interfaces(Mirror.Handle(table)) is [_, ..] all)
            result.Value = Reflected.Types(all, isInternal: true);
    }

    /// The instance fields come first, and the thread-static ones last. A literal is no field to the runtime.
    public static BOOL RuntimeTypeHandle_GetFields(MethodTable* table, nint* fields, int* count)
    {
        int room = *count, found = 0;
        for (int group = 0; group < 3; group++)
        {
            for (int index = 0; NativeType.FieldAt(Mirror.Handle(table), index) is var field and not 0; index++)
            {
                if (GroupOf(field) == group && ++found <= room) fields[found - 1] = field;
            }
        }
        *count = found;
        return (found <= room).ToBOOL();
    }

    private static int GroupOf(nint field) =>
        !Reflected.Has(field, FieldAttributes.Static) ? 0
        : Reflected.Has(field, FieldAttributes.Literal) ? -1
        : NativeReflection.IsThreadStatic(field) ? 2 : 1;

    public static RuntimeMethodHandleInternal GetFirstIntroducedMethod(RuntimeType type) =>
        new(NativeReflection.FirstMethod(Mirror.Handle(type)));

    public static void GetNextIntroducedMethod(ref RuntimeMethodHandleInternal method) =>
        method = new(NativeReflection.NextMethod(method.m_handle));

    public static int RuntimeTypeHandle_IsVisible(QCallTypeHandle type) => IsVisible(Mirror.Handle(type)) ? 1 : 0;

    private static bool IsVisible(nint type)
    {
        if (Reflected.IsParameter(type)) return true;
        if (NativeType.Element(type) is var element and not 0) return IsVisible(element);
        foreach (nint part in PartsOf(type))
            if (!IsVisible(part)) return false;
        if (Reflected.IsDescriptor(type)) return true;
        for (; type != 0; type = NativeType.EnclosingType(type))
        {
            var visibility = (TypeAttributes)NativeType.TypeAttributes(type) & TypeAttributes.VisibilityMask;
            if (visibility is not (TypeAttributes.Public or TypeAttributes.NestedPublic)) return false;
        }
        return true;
    }

    private static nint[] PartsOf(nint type) =>
        Reflected.IsDescriptor(type) ? NativeReflection.FunctionTypes(type) : NativeReflection.TypeArguments(type);

    public static BOOL RuntimeTypeHandle_IsCollectible(QCallTypeHandle type) =>
        IsCollectible(Mirror.Handle(type)).ToBOOL();

    internal static bool IsCollectible(nint type)
    {
        if (NativeType.Element(type) is var element and not 0) return IsCollectible(element);
        foreach (nint part in PartsOf(type))
            if (IsCollectible(part)) return true;
        return Assemblies.AssemblyOf(NativeReflection.ModuleOf(type)).IsCollectible;
    }

    /// No type is ever freed, so nothing need keep one alive.
    public static void RuntimeTypeHandle_RegisterCollectibleTypeDependency(QCallTypeHandle type, QCallAssembly user) { }

    /// It holds the type's cache of members. CoreLib asks for a weak one, and would fill the cache again after each
    /// collection.
    public static nint QCall_GetGCHandleForTypeHandle(QCallTypeHandle type, GCHandleType kind) =>
        GCHandle.InternalAlloc(null, GCHandleType.Normal);

    public static nint QCall_FreeGCHandleForTypeHandle(QCallTypeHandle type, nint handle)
    {
        GCHandle.InternalFree(handle);
        return 0;
    }
}
