// Calls whose signature is known only at run time. CoreLib has checked the receiver and converted the arguments.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeMethodHandle))]
internal static unsafe class InvocationOverlay
{
    public static void RuntimeMethodHandle_InvokeMethod(
        ObjectHandleOnStack target, void** arguments, ObjectHandleOnStack described, BOOL isConstructor,
        ObjectHandleOnStack result)
    {
        var signature = (Signature)described.Value;
        nint method = signature._pMethod.m_handle;
        object receiver = target.Value;
        if (isConstructor != 0)
        {
            result.Value = Invocation.Construct(method, arguments);
            return;
        }
        if (signature._declaringType.IsNullableOfT && !Reflected.Has(method, MethodAttributes.Static))
            receiver = RuntimeMethodHandle.ReboxToNullable(receiver, signature._declaringType);
        result.Value = Invocation.Call(method, receiver, arguments, Mirror.Handle(signature._returnTypeORfieldType));
    }
}

/// Each of the `arguments` is the address of the value, or is the byref itself.
internal static unsafe class Invocation
{
    public static object Call(nint method, object receiver, void** arguments, nint resultType)
    {
        CorElementType code = Reflected.CodeOf(resultType);
        if (code == CorElementType.ELEMENT_TYPE_VOID || Reflected.IsReference(resultType))
        {
            object result = null;
            NativeReflection.Call(method, receiver, arguments, ref As<object, byte>(ref result));
            return result;
        }
        if (!Reflected.IsDescriptor(resultType))
        {
            object box = NativeHeap.NewObject(resultType);
            NativeReflection.Call(method, receiver, arguments, ref DataOf(box));
            return RuntimeMethodHandle.ReboxFromNullable(box);
        }
        byte* address = null;
        NativeReflection.Call(method, receiver, arguments, ref *(byte*)&address);
        if (code != CorElementType.ELEMENT_TYPE_BYREF) return Values.Load(resultType, ref *(byte*)&address);
        if (address == null) throw new NullReferenceException(SR.NullReference_InvokeNullRefReturned);
        return Values.Load(NativeType.Element(resultType), ref *address);
    }

    public static object Construct(nint constructor, void** arguments)
    {
        nint type = NativeType.MethodOwner(constructor);
        if (Reflected.IsArray(type)) return ConstructArray(constructor, arguments);
        if (type == HandleOf<string>()) return Call(StringFactoryFor(constructor), null, arguments, type);
        object made = NativeHeap.NewObject(type);
        byte nothing = 0;
        NativeReflection.Call(constructor, made, arguments, ref nothing);
        return RuntimeMethodHandle.ReboxFromNullable(made);
    }

    private static Array ConstructArray(nint constructor, void** arguments)
    {
        int count = NativeReflection.SignatureOf(constructor).Length - 1;
        int* numbers = stackalloc int[count];
        for (int index = 0; index < count; index++) numbers[index] = *(int*)arguments[index];
        return Helpers.NewMultiArray(NativeType.MethodOwner(constructor), numbers, count);
    }

    /// A string allocates itself, in the static `Ctor` that has the constructor's parameters.
    private static nint StringFactoryFor(nint constructor)
    {
        ReadOnlySpan<nint> wanted = NativeReflection.SignatureOf(constructor).AsSpan(1);
        foreach (nint method in Reflected.MethodsOf(HandleOf<string>()))
        {
            if (NativeType.MethodName(method) != "Ctor") continue;
            if (wanted.SequenceEqual(NativeReflection.SignatureOf(method).AsSpan(1))) return method;
        }
        throw new MissingMethodException(nameof(String), "Ctor");
    }
}

/// CoreLib emits a stub for a method at its second call. Making one costs as much here as hundreds of calls without it,
/// so these wait longer. The counts lie in the bits of the strategy that CoreLib leaves unused.
[Replaces(typeof(MethodInvokerCommon))]
internal static class InvokerStrategyOverlay
{
    private const int CallsBeforeEmitting = 500, CountMask = 0x7ff;

    private static bool IsDueForObjects(ref MethodBase.InvokerStrategy strategy) =>
        Count(ref strategy, shift: 8, CallsBeforeEmitting);

    /// Until a stub for objects exists, its calls come this way too. This one is later, so that only that one is made.
    private static bool IsDueForByRefs(ref MethodBase.InvokerStrategy strategy) =>
        Count(ref strategy, shift: 20, CallsBeforeEmitting + 1);

    private static bool Count(ref MethodBase.InvokerStrategy strategy, int shift, int limit)
    {
        if (((int)strategy >> shift & CountMask) >= limit || LocalAppContextSwitches.ForceEmitInvoke) return true;
        strategy += 1 << shift;
        return false;
    }

    public static void DetermineStrategy_ObjSpanArgs(
        ref MethodBase.InvokerStrategy strategy, ref InvokerEmitUtil.InvokeFunc_ObjSpanArgs stub, MethodBase method,
        bool hasByRefs, bool isCompatible)
    {
        if (!hasByRefs && !IsDueForObjects(ref strategy)) return;
        if (!hasByRefs && RuntimeFeature.IsDynamicCodeSupported)
            stub = InvokerEmitUtil.CreateInvokeDelegate_ObjSpanArgs(method, isCompatible);
        strategy |= MethodBase.InvokerStrategy.StrategyDetermined_ObjSpanArgs;
    }

    public static void DetermineStrategy_Obj4Args(
        ref MethodBase.InvokerStrategy strategy, ref InvokerEmitUtil.InvokeFunc_Obj4Args stub, MethodBase method,
        bool hasByRefs, bool isCompatible)
    {
        if (!hasByRefs && !IsDueForObjects(ref strategy)) return;
        if (!hasByRefs && RuntimeFeature.IsDynamicCodeSupported)
            stub = InvokerEmitUtil.CreateInvokeDelegate_Obj4Args(method, isCompatible);
        strategy |= MethodBase.InvokerStrategy.StrategyDetermined_Obj4Args;
    }

    public static void DetermineStrategy_RefArgs(
        ref MethodBase.InvokerStrategy strategy, ref InvokerEmitUtil.InvokeFunc_RefArgs stub, MethodBase method,
        bool isCompatible)
    {
        if (!IsDueForByRefs(ref strategy)) return;
        if (RuntimeFeature.IsDynamicCodeSupported)
            stub = InvokerEmitUtil.CreateInvokeDelegate_RefArgs(method, isCompatible);
        strategy |= MethodBase.InvokerStrategy.StrategyDetermined_RefArgs;
    }
}
