// Methods and constructors, and calling them with boxed arguments.

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    internal readonly nint _handle;

    internal MethodBase(nint handle) => _handle = handle;

    internal static MethodBase Of(nint handle) =>
        handle == 0 ? null : NativeType.MethodName(handle) is ".ctor" or ".cctor" ? new ConstructorInfo(handle) : new RuntimeMethodInfo(handle);

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle) => Of(handle._value) ?? throw new ArgumentException("The handle is invalid.");
    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle, RuntimeTypeHandle declaringType) => GetMethodFromHandle(handle);
    [MethodImpl(NoInlining)] public static MethodBase GetCurrentMethod() => Of(NativeException.MethodAtDepth(1));

    public override string Name => NativeType.MethodName(_handle);
    public override Type DeclaringType => NativeType.TypeObject(NativeType.MethodOwner(_handle));
    public override int MetadataToken => NativeType.MethodToken(_handle);
    internal override MethodAttributes Access => Attributes;
    internal override int Slot => NativeType.MethodSlot(_handle);
    internal Type[] ParameterTypes => field ??= Type.Gather(index => NativeType.ParameterTypeAt(_handle, index));
    internal Type ResultType => NativeType.TypeObject(NativeType.ParameterTypeAt(_handle, -1));

    public RuntimeMethodHandle MethodHandle => new() { _value = _handle };
    public MethodAttributes Attributes => (MethodAttributes)NativeType.MethodAttributes(_handle);
    private MethodAttributes Visibility => Attributes & MethodAttributes.MemberAccessMask;
    public bool IsPublic => Visibility == MethodAttributes.Public;
    public bool IsPrivate => Visibility == MethodAttributes.Private;
    public bool IsFamily => Visibility == MethodAttributes.Family;
    public bool IsAssembly => Visibility == MethodAttributes.Assembly;
    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;
    public bool IsVirtual => (Attributes & MethodAttributes.Virtual) != 0;
    public bool IsAbstract => (Attributes & MethodAttributes.Abstract) != 0;
    public bool IsFinal => (Attributes & MethodAttributes.Final) != 0;
    public bool IsSpecialName => (Attributes & MethodAttributes.SpecialName) != 0;
    public bool IsConstructor => this is ConstructorInfo && !IsStatic;
    public bool IsGenericMethod => NativeType.GenericArity(_handle) > 0;
    public bool IsGenericMethodDefinition => IsGenericMethod && GetGenericArguments()[0].IsGenericParameter;
    public bool IsConstructedGenericMethod => IsGenericMethod && !IsGenericMethodDefinition;
    public bool ContainsGenericParameters => IsGenericMethodDefinition || DeclaringType.ContainsGenericParameters;
    public Type[] GetGenericArguments() => Type.Gather(index => NativeType.MethodArgumentAt(_handle, index));

    public ParameterInfo[] GetParameters()
    {
        var parameters = new ParameterInfo[ParameterTypes.Length];
        for (int i = 0; i < parameters.Length; i++) parameters[i] = new(this, i);
        return parameters;
    }

    public object Invoke(object obj, object[] parameters) => Invoke(obj, BindingFlags.Default, null, parameters, null);

    public object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (ContainsGenericParameters) throw Errors.Invalid("Late bound operations cannot be performed on types or methods for which ContainsGenericParameters is true.");
        if (ResultType.IsByRefLike || DeclaringType is { IsByRefLike: true }) throw new NotSupportedException();
        if (!IsStatic && !DeclaringType.IsInstanceOfType(obj))
            throw new TargetException(obj == null ? "Non-static method requires a target." : $"Object type {DeclaringType} does not match target type {obj.GetType()}.");
        Type[] types = ParameterTypes;
        if ((parameters?.Length ?? 0) != types.Length) throw new TargetParameterCountException("Parameter count mismatch.");

        var cells = new Array[types.Length];
        for (int i = 0; i < cells.Length; i++)
        {
            Type type = types[i].IsByRef ? types[i].GetElementType() : types[i];
            if (type.IsByRefLike) throw parameters[i] == null ? new NotSupportedException("Cannot create boxed ByRef-like values.") : Mismatch(type, parameters[i]);
            cells[i] = Array.CreateInstance(type, 1);
            Store(type, ref cells[i].Data, parameters[i]);
        }
        Type returned = ResultType;
        Array result = returned == typeof(void) ? null : Array.CreateInstance(returned.IsByRef ? typeof(nint) : returned, 1);
        nint target = IsStatic ? _handle : NativeType.Override(_handle, HandleOfObject(obj));
        try { NativeType.Call(target, obj, cells, result); }
        catch (Exception error) when ((invokeAttr & BindingFlags.DoNotWrapExceptions) == 0) { throw new TargetInvocationException(error); }

        object value = returned.IsByRef ? Boxing.Load(returned.GetElementType()._handle, ref AsRef<byte>(((nint[])result)[0])) : result?.GetValue(0);
        for (int i = 0; i < cells.Length; i++)
            if (types[i].IsByRef) parameters[i] = cells[i].GetValue(0);
        return value;
    }

    internal static void Store(Type type, ref byte place, object value)
    {
        if (!Boxing.TryStore(type._handle, ref place, value)) throw Mismatch(type, value);
    }

    private static Exception Mismatch(Type type, object value) => new ArgumentException($"Object of type '{value.GetType()}' cannot be converted to type '{type}'.");

    public override string ToString()
    {
        string arguments = IsGenericMethod ? "[" + string.Join(",", Array.ConvertAll(GetGenericArguments(), type => type.Name)) + "]" : "";
        return $"{Spell(ResultType)} {Name}{arguments}({string.Join(", ", Array.ConvertAll(ParameterTypes, Spell))})";
    }

    public override bool Equals(object obj) => obj is MethodBase other && other._handle == _handle;
    public override int GetHashCode() => (int)_handle;
    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);
    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);
}

internal sealed class RuntimeMethodInfo(nint handle) : MethodInfo(handle);

public abstract unsafe class MethodInfo : MethodBase
{
    internal MethodInfo(nint handle) : base(handle) { }

    public override MemberTypes MemberType => MemberTypes.Method;
    public Type ReturnType => ResultType;

    internal override MemberInfo Overridden => Slot < 0 || DeclaringType.BaseType is not { } parent ? null
        : Array.Find(parent.GetMethods(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance), method => method.Slot == Slot);

    public MethodInfo GetBaseDefinition() => ((MethodInfo)Overridden)?.GetBaseDefinition() ?? this;

    public MethodInfo GetGenericMethodDefinition() => IsGenericMethod
        ? new RuntimeMethodInfo(NativeType.InstantiateMethod(_handle, null, 0)) : throw Errors.Invalid("Operation is not valid due to the current state of the object.");

    public MethodInfo MakeGenericMethod(params Type[] typeArguments)
    {
        if (!IsGenericMethodDefinition)
            throw Errors.Invalid($"{this} is not a GenericMethodDefinition. MakeGenericMethod may only be called on a method for which MethodBase.IsGenericMethodDefinition is true.");
        fixed (nint* handles = Type.HandlesOf(typeArguments)) return new RuntimeMethodInfo(NativeType.InstantiateMethod(_handle, handles, typeArguments.Length));
    }

    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));
    public T CreateDelegate<T>(object target) where T : Delegate => (T)CreateDelegate(typeof(T), target);
    public Delegate CreateDelegate(Type delegateType) => CreateDelegate(delegateType, null);

    public Delegate CreateDelegate(Type delegateType, object target)
    {
        if (Errors.NotNull(delegateType).BaseType != typeof(MulticastDelegate)) throw new ArgumentException("Type must derive from Delegate.", nameof(delegateType));
        if (!Suits(delegateType.GetMethod("Invoke"), target))
            throw new ArgumentException("Cannot bind to the target method because its signature is not compatible with that of the delegate type.");
        nint function = NativeType.FunctionOf(target == null || IsStatic ? _handle : NativeType.Override(_handle, HandleOfObject(target)));
        // The constructor refuses an instance method that is closed over null, which reflection allows.
        bool isClosedOverNull = target == null && !IsStatic && delegateType.GetMethod("Invoke").ParameterTypes.Length == ParameterTypes.Length;
        var made = (Delegate)delegateType.GetConstructors()[0].Invoke(new object[] { isClosedOverNull ? this : target, function });
        if (isClosedOverNull) made._receiver = null;
        return made;
    }

    private bool Suits(MethodInfo invoke, object target)
    {
        static Type Plain(Type type) => type.IsEnum ? type.GetEnumUnderlyingType() : type;
        static bool Passes(Type from, Type to) => Plain(from) == Plain(to) || (!from.IsValueType && to.IsAssignableFrom(from));
        var wanted = new List<Type>(ParameterTypes);
        var given = new List<Type>(invoke.ParameterTypes);
        bool isClosed = given.Count < wanted.Count + (IsStatic ? 0 : 1);
        if (!IsStatic) wanted.Insert(0, DeclaringType.IsValueType && !isClosed ? DeclaringType.MakeByRefType() : DeclaringType);
        if (isClosed) given.Insert(0, target?.GetType() ?? wanted[0]);
        if (given.Count != wanted.Count || (target != null && !isClosed)) return false;
        for (int i = 0; i < given.Count; i++)
            if (!(isClosed && i == 0 ? wanted[0].IsAssignableFrom(given[0]) : Passes(given[i], wanted[i]))) return false;
        return Passes(ReturnType, invoke.ReturnType);
    }

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);
    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);
}

public class ConstructorInfo : MethodBase
{
    internal ConstructorInfo(nint handle) : base(handle) { }

    public override MemberTypes MemberType => MemberTypes.Constructor;

    public object Invoke(object[] parameters)
    {
        if (DeclaringType == typeof(string)) throw new NotSupportedException("Reflection cannot call a constructor of System.String.");
        object instance = Activator.Allocate(DeclaringType);
        Invoke(instance, parameters);
        return Boxing.NullableOf(DeclaringType._handle) != 0 ? Boxing.Load(DeclaringType._handle, ref DataOf(instance)) : instance;
    }

    public static bool operator ==(ConstructorInfo left, ConstructorInfo right) => Equals(left, right);
    public static bool operator !=(ConstructorInfo left, ConstructorInfo right) => !Equals(left, right);
}

public class ParameterInfo(MethodBase method, int position)
{
    public MemberInfo Member => method;
    public int Position => position;
    public string Name => NativeType.ParameterNameAt(method._handle, position);
    public Type ParameterType => method.ParameterTypes[position];
    public override string ToString() => MemberInfo.Spell(ParameterType) + " " + Name;
}
