// Making objects of a type that is known only at run time. CoreLib caches the functions that it is given here.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeTypeHandle))]
internal static unsafe class ActivationOverlay
{
    public static object InternalAllocNoChecks_FastPath(MethodTable* table) =>
        NativeHeap.NewObject(Mirror.Handle(table));

    public static void RuntimeTypeHandle_InternalAllocNoChecks(MethodTable* table, ObjectHandleOnStack result) =>
        result.Value = NativeHeap.NewObject(Mirror.Handle(table));

    public static void RuntimeTypeHandle_InternalAlloc(MethodTable* table, ObjectHandleOnStack result)
    {
        Activation.InitializeAsIfConstructing(Mirror.Handle(table));
        result.Value = NativeHeap.NewObject(Mirror.Handle(table));
    }

    public static void RuntimeTypeHandle_CreateInstanceForAnotherGenericParameter(
        QCallTypeHandle generic, nint* arguments, int count, ObjectHandleOnStack result)
    {
        nint type = NativeReflection.Instantiate(Mirror.Handle(generic), Reflected.Handles(arguments, count));
        result.Value = Invocation.Construct(NativeType.DefaultConstructor(type), null);
    }

    public static void RuntimeTypeHandle_GetActivationInfo(
        ObjectHandleOnStack typeObject, delegate*<void*, object>* allocator, void** allocatorArgument,
        delegate*<object, void>* constructObject, delegate*<ref byte, void>* constructValue, BOOL* isPublic)
    {
        var runtimeType = (RuntimeType)typeObject.Value;
        nint type = Mirror.Handle(runtimeType);
        Activation.RequireAllocatable(type, isConstructed: true);
        *isPublic = BOOL.TRUE;
        // A `Nullable<T>` without a value boxes to null, which is what CoreLib makes without an allocator.
        if (Reflected.IsNullable(type)) return;
        *allocator = &Activation.Allocate;
        *allocatorArgument = (void*)type;
        nint constructor = NativeType.DefaultConstructor(type);
        if (constructor == 0)
        {
            if (!runtimeType.IsActualValueType)
                throw new MissingMethodException(Reflected.Message("Arg_NoDefCTorWithoutTypeName"));
            Activation.InitializeAsIfConstructing(type);
            return;
        }
        *isPublic = (Reflected.AccessOf(constructor) == MethodAttributes.Public).ToBOOL();
        if (!runtimeType.IsByRefLike)
            *constructObject = (delegate*<object, void>)NativeType.FunctionOf(constructor, boxed: true);
        if (runtimeType.IsActualValueType)
            *constructValue = (delegate*<ref byte, void>)NativeType.FunctionOf(constructor);
    }
}

[Replaces(typeof(RuntimeType.BoxCache))]
internal static unsafe class BoxCacheOverlay
{
    public static void ReflectionInvocation_GetBoxInfo(
        QCallTypeHandle boxed, delegate*<void*, object>* allocator, void** allocatorArgument, int* valueOffset,
        uint* size)
    {
        nint declared = Mirror.Handle(boxed), type = Activation.AllocatedFor(declared);
        if (Reflected.IsNullable(declared)) *valueOffset = NativeType.FieldOffset(NativeType.FieldAt(declared, 1));
        *allocator = &Activation.Allocate;
        *allocatorArgument = (void*)type;
        *size = (uint)NativeType.SizeOf(type);
    }
}

[Replaces(typeof(RuntimeType.CreateUninitializedCache))]
internal static unsafe class UninitializedCacheOverlay
{
    public static void ReflectionSerialization_GetCreateUninitializedObjectInfo(
        QCallTypeHandle wanted, delegate*<void*, object>* allocator, void** allocatorArgument)
    {
        nint type = Activation.AllocatedFor(Mirror.Handle(wanted));
        Activation.InitializeAsIfConstructing(type);
        *allocator = &Activation.Allocate;
        *allocatorArgument = (void*)type;
    }
}

internal static unsafe class Activation
{
    public static object Allocate(void* type) => NativeHeap.NewObject((nint)type);

    /// The type of the object that stands for a `type` whose constructor does not run.
    public static nint AllocatedFor(nint type)
    {
        RequireAllocatable(type, isConstructed: false);
        if (Mirror.Table(type)->IsByRefLike) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        return Reflected.IsNullable(type) ? NativeType.TypeArgumentAt(type, 0) : type;
    }

    public static void RequireAllocatable(nint type, bool isConstructed)
    {
        if (Reflected.CodeOf(type) == CorElementType.ELEMENT_TYPE_VOID
            || NativeType.Parent(type) == HandleOf<MulticastDelegate>())
            throw new ArgumentException(SR.NotSupported_Type);
        if (Reflected.IsDescriptor(type) || Mirror.Table(type)->HasComponentSize)
        {
            bool isString = type == HandleOf<string>();
            string reason = Reflected.Message(isString ? "Argument_NoUninitializedStrings" : "NotSupported_Type");
            throw isConstructed ? new MissingMethodException(reason) : new ArgumentException(reason);
        }
        if (Reflected.Has(type, TypeAttributes.Abstract))
        {
            string reason = Reflected.Message(Reflected.IsInterface(type) ? "Acc_CreateInterface" : "Acc_CreateAbst");
            throw isConstructed ? new MissingMethodException(reason) : new MemberAccessException(reason);
        }
        if (NativeType.IsOpen(type)) throw new MemberAccessException(Reflected.Message("Acc_CreateGeneric"));
    }

    /// Runs the static constructors that the instance constructors would have.
    public static void InitializeAsIfConstructing(nint type)
    {
        for (; type != 0; type = NativeType.Parent(type))
            if (!Reflected.Has(type, TypeAttributes.BeforeFieldInit)) NativeType.RunClassConstructor(type);
    }
}
