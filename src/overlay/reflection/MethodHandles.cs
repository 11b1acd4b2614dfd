// What a method is, and its other instantiations.

using System.Reflection;
using System.Security;

namespace System.Runtime;

[Replaces(typeof(RuntimeMethodHandle))]
internal static unsafe class MethodHandleOverlay
{
    public static MethodTable* GetMethodTable(RuntimeMethodHandleInternal method) =>
        Mirror.Table(NativeType.MethodOwner(method.m_handle));

    public static int GetSlot(RuntimeMethodHandleInternal method) => SlotsOverlay.SlotOf(method.m_handle);

    public static int GetMethodDef(RuntimeMethodHandleInternal method) =>
        Metadata.Token(Table.MethodDef, Metadata.RowOf(NativeType.MethodToken(method.m_handle)));

    public static void* GetUtf8NameInternal(RuntimeMethodHandleInternal method)
    {
        byte* name = NativeReflection.Utf8Name(method.m_handle);
        if (name != null) return name;
        ReadOnlySpan<byte> constant = NativeType.MethodName(method.m_handle) switch
        {
            "Get" => "Get\0"u8,
            "Set" => "Set\0"u8,
            "Address" => "Address\0"u8,
            _ => ".ctor\0"u8,
        };
        return Unsafe.AsPointer(ref MemoryMarshal.GetReference(constant));
    }

    public static MethodAttributes GetAttributes(RuntimeMethodHandleInternal method)
    {
        var declared = (MethodAttributes)NativeType.MethodAttributes(method.m_handle);
        // Only an array's methods have no row.
        if (declared != 0 || NativeType.MethodToken(method.m_handle) != 0) return declared;
        bool isConstructor = NativeType.MethodName(method.m_handle) == ".ctor";
        return MethodAttributes.Public | (isConstructor ? MethodAttributes.RTSpecialName : 0);
    }

    public static MethodImplAttributes GetImplAttributes(IRuntimeMethodInfo info)
    {
        nint method = info.Value.m_handle;
        int token = NativeType.MethodToken(method);
        if (token == 0) return 0;
        return (MethodImplAttributes)Metadata.Number(Reflected.ModuleOfMethod(method), token, column: 1);
    }

    public static bool IsConstructor(RuntimeMethodHandleInternal method) =>
        (GetAttributes(method) & MethodAttributes.RTSpecialName) != 0
        && NativeType.MethodName(method.m_handle) is ".ctor" or ".cctor";

    /// Only what can be unloaded has one.
    public static LoaderAllocator GetLoaderAllocatorInternal(RuntimeMethodHandleInternal method) => null;

    public static BOOL RuntimeMethodHandle_GetIsCollectible(RuntimeMethodHandleInternal method)
    {
        foreach (nint argument in NativeReflection.MethodArguments(method.m_handle))
            if (RuntimeTypeHandleOverlay.IsCollectible(argument)) return BOOL.TRUE;
        return RuntimeTypeHandleOverlay.IsCollectible(NativeType.MethodOwner(method.m_handle)).ToBOOL();
    }

    /// As on CoreCLR, a struct's virtual method takes the box.
    public static nint RuntimeMethodHandle_GetFunctionPointer(RuntimeMethodHandleInternal method)
    {
        if (Reflected.IsOpenMethod(method.m_handle))
        {
            throw new InvalidOperationException("Could not execute the method because either the method itself "
                + "or the containing type is not fully instantiated.");
        }
        if (NativeReflection.IsUnmanagedCallersOnly(method.m_handle)) return Helpers.CallbackOf(method.m_handle);
        return NativeType.FunctionOf(method.m_handle, boxed: Reflected.Has(method.m_handle, MethodAttributes.Virtual));
    }

    public static BOOL RuntimeMethodHandle_IsCAVisibleFromDecoratedType(
        QCallTypeHandle attribute, RuntimeMethodHandleInternal chosen, QCallTypeHandle decorated, QCallModule module)
    {
        nint type = Mirror.Handle(attribute);
        nint constructor = chosen.m_handle != 0 ? chosen.m_handle : NativeType.DefaultConstructor(type);
        if (constructor == 0 && !Mirror.Table(type)->IsValueType) throw new MissingMethodException(".ctor");
        nint user = decorated._handle != 0 ? Mirror.Handle(decorated) : ModuleHandleOverlay.GlobalsOf(module._module);
        MethodAttributes access = constructor == 0 ? MethodAttributes.Public : Reflected.AccessOf(constructor);
        return NativeReflection.MayUse(user, type, (ushort)access).ToBOOL();
    }
}

[Replaces(typeof(RuntimeMethodHandle))]
internal static unsafe class GenericMethodOverlay
{
    public static int GetGenericParameterCount(RuntimeMethodHandleInternal method) =>
        NativeType.GenericArity(method.m_handle);
    public static bool HasMethodInstantiation(RuntimeMethodHandleInternal method) =>
        NativeType.GenericArity(method.m_handle) != 0;

    public static bool IsGenericMethodDefinition(RuntimeMethodHandleInternal method) =>
        HasMethodInstantiation(method) && !NativeReflection.HasMethodArguments(method.m_handle);

    public static void RuntimeMethodHandle_GetMethodInstantiation(
        RuntimeMethodHandleInternal method, ObjectHandleOnStack result, BOOL isInternal) =>
        result.Value = Reflected.TypesOrNull(NativeReflection.MethodArguments(method.m_handle), isInternal != 0);

    public static void RuntimeMethodHandle_ConstructInstantiation(
        RuntimeMethodHandleInternal method, TypeNameFormatFlags format, StringHandleOnStack result) =>
        result.Value = TypeNames.SpellArguments(NativeReflection.MethodArguments(method.m_handle), format);

    /// A handle is exact as it is: no code is shared.
    public static RuntimeMethodHandleInternal GetStubIfNeededInternal(
        RuntimeMethodHandleInternal method, RuntimeType owner) =>
        method;

    public static RuntimeMethodHandleInternal RuntimeMethodHandle_GetStubIfNeededSlow(
        RuntimeMethodHandleInternal method, QCallTypeHandle owner, ObjectHandleOnStack instantiation)
    {
        if (instantiation.Value is not RuntimeType[] types) return method;
        nint[] arguments = new nint[types.Length];
        for (int index = 0; index < types.Length; index++) arguments[index] = Mirror.Handle(types[index]);
        return new(Instantiate(method.m_handle, Mirror.Handle(owner), arguments));
    }

    internal static nint Instantiate(nint method, nint owner, nint[] arguments)
    {
        nint[] parameters = NativeReflection.MethodArguments(NativeReflection.MethodOn(method, owner, null));
        nint[] ofClass = NativeReflection.TypeArguments(owner);
        for (int index = 0; index < parameters.Length; index++)
        {
            if (NativeReflection.Admits(parameters[index], arguments[index], ofClass, arguments)) continue;
            throw new VerificationException(
                $"Method {Mirror.Type(owner)}.{NativeType.MethodName(method)}: "
                + $"type argument '{Mirror.Type(arguments[index])}' "
                + $"violates the constraint of type parameter '{Mirror.Type(parameters[index])}'.");
        }
        return NativeReflection.MethodOn(method, owner, arguments);
    }

    public static RuntimeMethodHandleInternal GetMethodFromCanonical(
        RuntimeMethodHandleInternal method, RuntimeType owner) =>
        new(NativeReflection.MethodOn(method.m_handle, Mirror.Handle(owner), null));

    public static void RuntimeMethodHandle_StripMethodInstantiation(
        RuntimeMethodHandleInternal method, ObjectHandleOnStack result)
    {
        nint stripped = NativeReflection.MethodOn(method.m_handle, NativeType.MethodOwner(method.m_handle), null);
        if (stripped != method.m_handle) result.Value = Reflected.InfoOf(stripped);
    }

    public static bool IsTypicalMethodDefinition(IRuntimeMethodInfo method) =>
        Typical(method.Value.m_handle) == method.Value.m_handle;

    public static void RuntimeMethodHandle_GetTypicalMethodDefinition(
        RuntimeMethodHandleInternal method, ObjectHandleOnStack result) =>
        result.Value = Reflected.InfoOf(Typical(method.m_handle));

    /// Without type arguments, of its own or of its class.
    internal static nint Typical(nint method)
    {
        nint owner = NativeType.MethodOwner(method), definition = NativeType.GenericDefinition(owner);
        return NativeReflection.MethodOn(method, definition != 0 ? definition : owner, null);
    }
}

[Replaces(typeof(MethodBase))]
internal static class MethodBaseOverlay
{
    public static RuntimeMethodHandleInternal MethodBase_GetCurrentMethod(StackCrawlMarkHandle mark)
    {
        // Below this frame lies that of the public `GetCurrentMethod`.
        nint caller = NativeException.MethodAtDepth(2);
        return new(caller == 0 ? 0 : GenericMethodOverlay.Typical(caller));
    }
}
