// What compiled C# calls for array initializers, ranges and identity, and the inline arrays behind `params` spans.

namespace System.Runtime.CompilerServices;

public static unsafe class RuntimeHelpers
{
    public static int OffsetToStringData => 12;
    public static int GetHashCode(object o) => NativeHeap.IdentityHash(o);
    public static object GetObjectValue(object obj) => obj is ValueType && !obj.GetType().IsPrimitive ? NativeHeap.Clone(obj) : obj;
    public static bool IsReferenceOrContainsReferences<T>() where T : allows ref struct => HasReferences<T>();
    public static int SizeOf(RuntimeTypeHandle type) => NativeType.SizeOf(type._value);
    public static object Box(ref byte target, RuntimeTypeHandle type) => Boxing.Load(type._value, ref target);
    public static void RunClassConstructor(RuntimeTypeHandle type) => NativeType.RunClassConstructor(type._value);
    public static bool TryEnsureSufficientExecutionStack() => NativeException.HasStackRoom();
    public static void PrepareDelegate(Delegate d) => PrepareMethod(d.Method.MethodHandle);

    /// Two boxes of one type are equal if their bytes are.
    public static new bool Equals(object o1, object o2) => o1 == o2 || (o1 is ValueType && o2 != null && HandleOfObject(o1) == HandleOfObject(o2)
        && NativeText.BytesEqual(ref DataOf(o1), ref DataOf(o2), (nuint)NativeType.SizeOf(HandleOfObject(o1))));

    public static object GetUninitializedObject(Type type)
    {
        if (Errors.NotNull(type).HasElementType || type.IsFunctionPointer || type == typeof(string) || type == typeof(void))
            throw new ArgumentException($"There is no uninitialized instance of '{type}'.", nameof(type));
        if (type.IsAbstract || type.ContainsGenericParameters) throw new MemberAccessException($"Cannot create an instance of '{type}', which is abstract or open.");
        if (type.IsByRefLike) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        return Helpers.NewInitialized(Nullable.GetUnderlyingType(type) ?? type);
    }

    public static void EnsureSufficientExecutionStack()
    {
        if (!NativeException.HasStackRoom()) throw new InsufficientExecutionStackException();
    }

    public static void PrepareMethod(RuntimeMethodHandle method) =>
        NativeType.PrepareMethod(method._value != 0 ? method._value : throw new ArgumentException("The handle is invalid.", nameof(method)));

    /// `instantiation` holds the arguments of the declaring type, which `method` already has, and then the method's own.
    public static void PrepareMethod(RuntimeMethodHandle method, RuntimeTypeHandle[] instantiation)
    {
        if (instantiation != null && NativeType.GenericArity(method._value) is var arity and > 0)
            fixed (RuntimeTypeHandle* arguments = instantiation.AsSpan(instantiation.Length - arity))
                method._value = NativeType.InstantiateMethod(method._value, (nint*)arguments, arity);
        PrepareMethod(method);
    }

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle)
    {
        nint element = Errors.NotNull(array).ElementType;
        long bytes = (long)array.Length * NativeType.SizeOf(element);
        if (NativeType.HasReferences(element) || bytes > NativeType.FieldDataSize(fldHandle._value))
            throw new ArgumentException("The field is invalid for initializing array or span.");
        NativeHeap.Move(ref array.Data, ref AsRef<byte>(NativeType.FieldData(fldHandle._value)), (nuint)bytes);
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle) =>
        new(ref AsRef<T>(NativeType.FieldData(fldHandle._value)), NativeType.FieldDataSize(fldHandle._value) / Intrinsic.SizeOf<T>());

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        (int offset, int length) = range.GetOffsetAndLength(Errors.NotNull(array).Length);
        // The part has the type of the whole, which need not be `T[]`.
        nint type = HandleOfObject(array);
        T[] part = type == HandleOf<T[]>() ? new T[length] : AsClass<T[]>(NativeHeap.NewArray(type, length));
        ref T first = ref AddBytes(ref MemoryMarshal.GetArrayDataReference(array), (nint)offset * Intrinsic.SizeOf<T>());
        Buffer.Move(ref MemoryMarshal.GetArrayDataReference(part), ref first, length);
        return part;
    }
}

public interface ITuple
{
    int Length { get; }
    object this[int index] { get; }
}

[InlineArray(2)] public struct InlineArray2<T> { private T _element; }
[InlineArray(3)] public struct InlineArray3<T> { private T _element; }
[InlineArray(4)] public struct InlineArray4<T> { private T _element; }
[InlineArray(5)] public struct InlineArray5<T> { private T _element; }
[InlineArray(6)] public struct InlineArray6<T> { private T _element; }
[InlineArray(7)] public struct InlineArray7<T> { private T _element; }
[InlineArray(8)] public struct InlineArray8<T> { private T _element; }
[InlineArray(9)] public struct InlineArray9<T> { private T _element; }
[InlineArray(10)] public struct InlineArray10<T> { private T _element; }
[InlineArray(11)] public struct InlineArray11<T> { private T _element; }
[InlineArray(12)] public struct InlineArray12<T> { private T _element; }
[InlineArray(13)] public struct InlineArray13<T> { private T _element; }
[InlineArray(14)] public struct InlineArray14<T> { private T _element; }
[InlineArray(15)] public struct InlineArray15<T> { private T _element; }
[InlineArray(16)] public struct InlineArray16<T> { private T _element; }
