// What a field is, and its value. Once the class is initialized, CoreLib reads and writes most fields by itself.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeFieldHandle))]
internal static unsafe class FieldHandleOverlay
{
    public static void* GetUtf8NameInternal(RuntimeFieldHandleInternal field)
    {
        nint module = NativeReflection.ModuleOf(NativeType.FieldOwner(field.m_handle));
        return Metadata.Utf8(module, GetToken(field.m_handle), column: 1);
    }

    public static int GetToken(nint field) => NativeType.FieldToken(field);

    public static FieldAttributes GetAttributes(RuntimeFieldHandleInternal field) =>
        (FieldAttributes)NativeType.FieldAttributes(field.m_handle);

    // No two instantiations share a field, so its handle tells its exact class.
    public static MethodTable* GetApproxDeclaringMethodTable(RuntimeFieldHandleInternal field) =>
        Mirror.Table(NativeType.FieldOwner(field.m_handle));

    public static bool AcquiresContextFromThis(RuntimeFieldHandleInternal field) => false;

    public static RuntimeFieldHandleInternal GetStaticFieldForGenericType(
        RuntimeFieldHandleInternal field, MethodTable* owner) =>
        field;

    /// Only what can be unloaded has one.
    public static LoaderAllocator GetLoaderAllocatorInternal(RuntimeFieldHandleInternal field) => null;

    /// CoreLib would look for a static struct in a box, where CoreCLR keeps it.
    public static bool IsFastPathSupported(RtFieldInfo info)
    {
        nint field = info.m_fieldHandle;
        if (!IsStatic(field) || Reflected.Has(field, FieldAttributes.HasFieldRVA)) return true;
        bool isStruct = Reflected.CodeOf(NativeType.FieldType(field)) == CorElementType.ELEMENT_TYPE_VALUETYPE;
        return !isStruct && !NativeReflection.IsThreadStatic(field);
    }

    public static int GetInstanceFieldOffset(RtFieldInfo field) => NativeType.FieldOffset(field.m_fieldHandle);
    public static nint GetStaticFieldAddress(RtFieldInfo field) => NativeType.FieldData(field.m_fieldHandle);

    public static int RuntimeFieldHandle_GetRVAFieldInfo(RuntimeFieldHandleInternal field, void** address, uint* size)
    {
        if (field.m_handle == 0 || !Reflected.Has(field.m_handle, FieldAttributes.HasFieldRVA)) return 0;
        *address = (void*)NativeType.FieldData(field.m_handle);
        *size = (uint)NativeType.FieldDataSize(field.m_handle);
        return 1;
    }

    public static void RuntimeFieldHandle_GetFieldDataReference(
        nint field, ObjectHandleOnStack target, ByteRefOnStack result) =>
        *(nint*)result._pByteRef = AddressOf(ref PlaceOf(field, ref DataOf(target.Value)));

    public static void RuntimeFieldHandle_GetValue(
        nint field, ObjectHandleOnStack instance, QCallTypeHandle type, QCallTypeHandle owner, int* isInitialized,
        ObjectHandleOnStack result)
    {
        if (*isInitialized == 0) *isInitialized = InitializeOwner(field) ? 1 : 0;
        result.Value = Read(field, Mirror.Handle(type), ref DataOf(instance.Value));
    }

    public static void RuntimeFieldHandle_SetValue(
        nint field, ObjectHandleOnStack instance, ObjectHandleOnStack value, QCallTypeHandle type,
        QCallTypeHandle owner,
        int* isInitialized)
    {
        if (*isInitialized == 0) *isInitialized = InitializeOwner(field) ? 1 : 0;
        Write(field, Mirror.Handle(type), ref DataOf(instance.Value), value.Value);
    }

    public static void RuntimeFieldHandle_GetValueDirect(
        nint field, void* target, QCallTypeHandle type, QCallTypeHandle owner, ObjectHandleOnStack result)
    {
        InitializeOwner(field);
        result.Value = Read(field, Mirror.Handle(type), ref DataBehind(field, target));
    }

    public static void RuntimeFieldHandle_SetValueDirect(
        nint field, void* target, ObjectHandleOnStack given, QCallTypeHandle type, QCallTypeHandle owner)
    {
        object value = given.Value;
        RuntimeType wanted = Mirror.Type(Mirror.Handle(type));
        bool isCopiedBack = false;
        if (!wanted.IsInstanceOfType(value) && wanted.TryChangeType(ref value, ref isCopiedBack) != 0)
            throw new ArgumentException(Reflected.Message("Arg_ObjObj"));
        InitializeOwner(field);
        Write(field, Mirror.Handle(type), ref DataBehind(field, target), value);
    }

    private static bool IsStatic(nint field) => Reflected.Has(field, FieldAttributes.Static);

    /// `data` is where the fields of the instance start, and plays no part for a static field.
    private static ref byte PlaceOf(nint field, ref byte data) => ref IsStatic(field)
        ? ref *(byte*)NativeType.FieldData(field)
        : ref AddBytes(ref data, NativeType.FieldOffset(field));

    /// Where the fields start of what a `TypedReference` refers to.
    private static ref byte DataBehind(nint field, void* typedReference)
    {
        nint value = ((nint*)typedReference)[0], type = Mirror.HandleAt(((nint*)typedReference)[1]);
        if (IsStatic(field)) return ref *(byte*)value;
        if (!NativeType.IsAssignable(type, NativeType.FieldOwner(field)))
            throw new ArgumentException(Reflected.Message("Arg_ObjObj"));
        if (!Reflected.IsReference(type)) return ref *(byte*)value;
        return ref DataOf(AsRef<object>(value) ?? throw new NullReferenceException());
    }

    private static object Read(nint field, nint type, ref byte data)
    {
        RequireBoxable(type);
        return Values.Load(type, ref PlaceOf(field, ref data));
    }

    private static void Write(nint field, nint type, ref byte data, object value)
    {
        RequireBoxable(type);
        nint owner = NativeType.FieldOwner(field);
        if (Reflected.IsNullable(owner)) throw new NotSupportedException();
        // Compiled code may hold its value as a constant.
        if (IsStatic(field) && Reflected.Has(field, FieldAttributes.InitOnly) && NativeReflection.IsInitialized(owner))
        {
            throw new FieldAccessException(
                SR.Format(SR.RFLCT_CannotSetInitonlyStaticField, NativeType.FieldName(field), Mirror.Type(owner)));
        }
        Values.Store(type, ref PlaceOf(field, ref data), value);
    }

    private static void RequireBoxable(nint type)
    {
        if (Mirror.Type(type) is { IsByRefLike: true } or { IsByRef: true })
            throw new NotSupportedException(SR.NotSupported_ByRefLike);
    }

    /// Tells whether the static constructor has finished. It has not if this thread is in it.
    private static bool InitializeOwner(nint field)
    {
        nint owner = NativeType.FieldOwner(field);
        try
        {
            NativeType.RunClassConstructor(owner);
        }
        catch (Exception error)
        {
            throw new TargetInvocationException(error);
        }
        return NativeReflection.IsInitialized(owner);
    }
}
