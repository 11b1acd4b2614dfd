// The parts of `RuntimeHelpers` that take a handle: running static constructors, and compiling ahead of a call.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeHelpers))]
internal static unsafe class PreparationOverlay
{
    public static void ReflectionInvocation_RunClassConstructor(QCallTypeHandle type)
    {
        if (!NativeType.IsOpen(Mirror.Handle(type))) NativeType.RunClassConstructor(Mirror.Handle(type));
    }

    public static void ReflectionInvocation_RunModuleConstructor(QCallModule module) =>
        NativeType.RunClassConstructor(ModuleHandleOverlay.GlobalsOf(module._module));

    /// -1 for a type that has no size.
    public static int ReflectionInvocation_SizeOf(QCallTypeHandle measured)
    {
        nint type = Mirror.Handle(measured);
        bool hasNone = NativeType.IsOpen(type) || Reflected.CodeOf(type) == CorElementType.ELEMENT_TYPE_VOID;
        return hasNone ? -1 : NativeType.SizeOf(type);
    }

    public static void ReflectionInvocation_CompileMethod(RuntimeMethodHandleInternal method) =>
        NativeType.PrepareMethod(method.m_handle);

    public static void ReflectionInvocation_PrepareDelegate(ObjectHandleOnStack bound)
    {
        nint method = DelegateBindingOverlay.MethodOf((Delegate)bound.Value);
        if (!Reflected.Has(method, MethodAttributes.Abstract)) NativeType.PrepareMethod(method);
    }

    /// The type arguments are those of the class, and then those of the method.
    public static void ReflectionInvocation_PrepareMethod(
        RuntimeMethodHandleInternal handle, nint* instantiation, int count)
    {
        nint method = handle.m_handle, owner = NativeType.MethodOwner(method);
        if (Reflected.Has(method, MethodAttributes.Abstract))
            throw new ArgumentException("Abstract methods cannot be prepared.");
        if (count != 0)
        {
            nint[] arguments = Reflected.Handles(instantiation, count);
            int ofClass = NativeReflection.TypeArguments(owner).Length;
            if (count != ofClass + NativeType.GenericArity(method)) throw BadInstantiation();
            if (ofClass != 0)
                owner = GenericsOverlay.Instantiate(NativeType.GenericDefinition(owner), arguments[..ofClass]);
            method = GenericMethodOverlay.Instantiate(method, owner, arguments[ofClass..]);
        }
        if (Reflected.IsOpenMethod(method)) throw BadInstantiation();
        NativeType.PrepareMethod(method);
    }

    private static Exception BadInstantiation() =>
        new ArgumentException(Reflected.Message("Argument_InvalidGenericInstantiation"));
}
