// How one parameter or result crosses to native code and back.

using System.Reflection;

namespace System.Runtime;

/// `In` is from the caller to the callee, whichever of them is native.
[Flags]
internal enum Flow { In = 1, Out = 2 }

/// One value in one call.
internal unsafe struct Transfer
{
    public byte* Managed, Native;
    /// Zeroed room for what a pointer leads to, in a call of native code.
    public byte* Spare;
    /// What the conversion keeps between its steps.
    public object Kept;
    public int Count;
    /// Those of the call's parameters, in order.
    public Transfer[] All;

    public readonly ref object Object => ref As<byte, object>(ref *Managed);
    public readonly ref byte* Pointer => ref *(byte**)Native;
}

/// `form` is that of the value in the native block, which starts as zeros.
internal abstract unsafe class Conversion(NativeForm form, Flow flow)
{
    public NativeForm Form => form;
    public virtual int SpareSize => 0;
    protected bool IsIn => (flow & Flow.In) != 0;
    protected bool IsOut => (flow & Flow.Out) != 0;

    public abstract void BeforeCall(ref Transfer value);
    public virtual void AfterCall(ref Transfer value) { }
    /// Comes last, even if an exception has cut the other two short.
    public virtual void Release(ref Transfer value) { }

    public abstract void BeforeCallback(ref Transfer value);
    public virtual void AfterCallback(ref Transfer value) { }
}

/// A blittable value. It is copied in whole words, so that a small integer stays widened.
internal sealed unsafe class Copied(NativeForm form, Flow flow) : Conversion(form, flow)
{
    private void Copy(bool isWanted, byte* to, byte* from)
    {
        for (int at = 0; isWanted && at < Form.Size; at += sizeof(long)) *(long*)(to + at) = *(long*)(from + at);
    }

    public override void BeforeCall(ref Transfer value) => Copy(IsIn, value.Native, value.Managed);
    public override void AfterCall(ref Transfer value) => Copy(IsOut, value.Managed, value.Native);
    public override void BeforeCallback(ref Transfer value) => Copy(IsIn, value.Managed, value.Native);
    public override void AfterCallback(ref Transfer value) => Copy(IsOut, value.Native, value.Managed);
}

/// A value that its form converts. The caller frees what is there in the end, whoever allocated it.
internal sealed unsafe class Converted(NativeForm form, Flow flow) : Conversion(form, flow)
{
    public override void BeforeCall(ref Transfer value)
    {
        if (IsIn) Form.Write(ref *value.Managed, value.Native);
    }

    public override void AfterCall(ref Transfer value)
    {
        if (IsOut) Form.Read(ref *value.Managed, value.Native);
    }

    public override void Release(ref Transfer value) => Form.Destroy(value.Native);

    public override void BeforeCallback(ref Transfer value)
    {
        if (IsIn) Form.Read(ref *value.Managed, value.Native);
    }

    public override void AfterCallback(ref Transfer value)
    {
        if (IsIn && IsOut) Form.Destroy(value.Native);
        if (IsOut) Form.Write(ref *value.Managed, value.Native);
    }
}

/// A pointer to a value that `inner` converts. Managed code has a byref to a `referent`, or without one, the value.
internal sealed unsafe class ByReference(Conversion inner, Type referent) : Conversion(NativeForm.Word, 0)
{
    public override int SpareSize => inner.Form.Size;

    /// The steps that follow see the value itself.
    public override void BeforeCall(ref Transfer value)
    {
        value.Native = value.Pointer = value.Spare;
        if (referent != null) value.Managed = *(byte**)value.Managed;
        value.Spare = null;
        inner.BeforeCall(ref value);
    }

    public override void AfterCall(ref Transfer value) => inner.AfterCall(ref value);

    public override void Release(ref Transfer value)
    {
        if (value.Spare == null) inner.Release(ref value);
    }

    public override void BeforeCallback(ref Transfer value)
    {
        value.Native = value.Pointer;
        if (value.Native == null) return;
        // The pointer in the block keeps the cell alive.
        if (referent != null)
            value.Managed = *(byte**)value.Managed =
                (byte*)AddressOf(ref MemoryMarshal.GetArrayDataReference(Array.CreateInstance(referent, 1)));
        inner.BeforeCallback(ref value);
    }

    public override void AfterCallback(ref Transfer value)
    {
        if (value.Native != null) inner.AfterCallback(ref value);
    }
}

/// A `SafeHandle` or a `CriticalHandle`. The object for one that comes out is made first, so that nothing can leak it.
internal sealed unsafe class OfHandle(Type type, Flow flow) : Conversion(NativeForm.Word, flow)
{
    private sealed record Held(object Given, nint Before, object Made);

    public static object NotNull(object owner) =>
        owner ?? throw new ArgumentNullException("pHandle", "SafeHandle cannot be null.");

    public static ref nint HandleIn(object owner) =>
        ref owner is SafeHandle safe ? ref safe.handle : ref ((CriticalHandle)owner).handle;

    public override void BeforeCall(ref Transfer value)
    {
        object made = IsOut ? Activator.CreateInstance(type, nonPublic: true) : null;
        object given = IsIn ? NotNull(value.Object) : null;
        bool isHeld = false;
        (given as SafeHandle)?.DangerousAddRef(ref isHeld);
        value.Pointer = (byte*)HandleIn(given ?? made);
        value.Kept = new Held(given, (nint)value.Pointer, made);
    }

    public override void AfterCall(ref Transfer value)
    {
        var held = (Held)value.Kept;
        if (!IsOut || (IsIn && (nint)value.Pointer == held.Before)) return;
        HandleIn(held.Made) = (nint)value.Pointer;
        value.Object = held.Made;
    }

    public override void Release(ref Transfer value) => ((value.Kept as Held)?.Given as SafeHandle)?.DangerousRelease();

    public override void BeforeCallback(ref Transfer value) =>
        throw new MarshalDirectiveException($"A {type.Name} cannot be marshaled from unmanaged to managed.");
}

/// A `HandleRef` or an `ArrayWithOffset`. The managed block keeps the object in it alive.
internal sealed unsafe class OfWrapper(Type type) : Conversion(NativeForm.Word, Flow.In)
{
    public static string OnlyIn(Type type) => $"{type.Name}s cannot be marshaled ByRef or from unmanaged to managed.";

    public override void BeforeCall(ref Transfer value)
    {
        if (type == typeof(HandleRef)) value.Pointer = (byte*)As<byte, HandleRef>(ref *value.Managed).Handle;
        else if (As<byte, ArrayWithOffset>(ref *value.Managed) is var part && part.GetArray() is Array array)
            value.Pointer = (byte*)AddressOf(ref MemoryMarshal.GetArrayDataReference(array)) + part.GetOffset();
    }

    public override void BeforeCallback(ref Transfer value) => throw new MarshalDirectiveException(OnlyIn(type));
}

/// A value that an `ICustomMarshaler` converts. `isReplaced` says that the callee may give another.
internal sealed unsafe class Custom(ParameterInfo parameter, Flow flow, bool isReplaced)
    : Conversion(NativeForm.Word, flow)
{
    private static readonly Dictionary<(Type, string), ICustomMarshaler> s_instances = [];

    private readonly ICustomMarshaler _marshaler = InstanceFor(parameter);

    private static ICustomMarshaler InstanceFor(ParameterInfo parameter)
    {
        MarshalAsAttribute declared = parameter.GetCustomAttribute<MarshalAsAttribute>();
        Type type = declared.MarshalTypeRef ?? Type.GetType(declared.MarshalType, throwOnError: true);
        string cookie = declared.MarshalCookie ?? "";
        const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        MethodInfo factory = type.GetMethod("GetInstance", AnyStatic, [typeof(string)]);
        if (factory?.ReturnType != typeof(ICustomMarshaler))
            throw new ApplicationException($"Custom marshaler '{type}' does not implement a static GetInstance " +
                "method that takes a single string parameter and returns an ICustomMarshaler.");
        lock (s_instances)
            return s_instances.GetValueOrDefault((type, cookie)) ?? (s_instances[(type, cookie)] =
                factory.CreateDelegate<Func<string, ICustomMarshaler>>()(cookie) ?? throw new ApplicationException(
                    $"A call to GetInstance() for custom marshaler '{type}' returned null, which is not allowed."));
    }

    private void ToNative(ref Transfer value) =>
        value.Pointer = value.Object == null ? null : (byte*)_marshaler.MarshalManagedToNative(value.Object);

    private object ToManaged(ref Transfer value) =>
        value.Pointer == null ? null : _marshaler.MarshalNativeToManaged((nint)value.Pointer);

    public override void BeforeCall(ref Transfer value)
    {
        if (IsIn || !isReplaced) ToNative(ref value);
    }

    public override void AfterCall(ref Transfer value)
    {
        if (IsIn && IsOut && isReplaced && value.Object != null) _marshaler.CleanUpManagedData(value.Object);
        if (IsOut) value.Object = ToManaged(ref value);
    }

    public override void Release(ref Transfer value)
    {
        if (value.Pointer != null) _marshaler.CleanUpNativeData((nint)value.Pointer);
    }

    public override void BeforeCallback(ref Transfer value)
    {
        if (IsIn) value.Object = ToManaged(ref value);
    }

    public override void AfterCallback(ref Transfer value)
    {
        if (IsOut && IsIn && isReplaced) Release(ref value);
        if (IsOut) ToNative(ref value);
        if (value.Object != null) _marshaler.CleanUpManagedData(value.Object);
    }
}
