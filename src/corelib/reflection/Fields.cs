// Fields and properties.

namespace System.Reflection;

public class FieldInfo : MemberInfo
{
    private readonly nint _handle;

    private FieldInfo(nint handle) => _handle = handle;
    internal static FieldInfo Of(nint handle) => handle == 0 ? null : new(handle);
    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle) => Of(handle._value) ?? throw new ArgumentException("The handle is invalid.");
    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle, RuntimeTypeHandle declaringType) => GetFieldFromHandle(handle);

    public override string Name => NativeType.FieldName(_handle);
    public override Type DeclaringType => NativeType.TypeObject(NativeType.FieldOwner(_handle));
    public override MemberTypes MemberType => MemberTypes.Field;
    public override int MetadataToken => NativeType.FieldToken(_handle);
    internal override MethodAttributes Access => (MethodAttributes)Attributes;

    public Type FieldType => NativeType.TypeObject(NativeType.FieldType(_handle));
    public RuntimeFieldHandle FieldHandle => new() { _value = _handle };
    public FieldAttributes Attributes => (FieldAttributes)NativeType.FieldAttributes(_handle);
    public bool IsPublic => (Attributes & FieldAttributes.FieldAccessMask) == FieldAttributes.Public;
    public bool IsPrivate => (Attributes & FieldAttributes.FieldAccessMask) == FieldAttributes.Private;
    public bool IsStatic => (Attributes & FieldAttributes.Static) != 0;
    public bool IsInitOnly => (Attributes & FieldAttributes.InitOnly) != 0;
    public bool IsLiteral => (Attributes & FieldAttributes.Literal) != 0;
    public bool IsSpecialName => (Attributes & FieldAttributes.SpecialName) != 0;

    private ref byte PlaceIn(object obj)
    {
        if (IsStatic)
        {
            ref byte place = ref AsRef<byte>(NativeType.FieldData(_handle));
            if (!IsLiteral) NativeType.RunClassConstructor(DeclaringType._handle);
            return ref place;
        }
        if (obj == null) throw new TargetException("Non-static field requires a target.");
        if (!DeclaringType.IsInstanceOfType(obj))
            throw new ArgumentException($"Field '{Name}' defined on type '{DeclaringType}' is not a field on the target object which is of type '{obj.GetType()}'.");
        return ref AddBytes(ref DataOf(obj), NativeType.FieldOffset(_handle));
    }

    public object GetValue(object obj)
    {
        if (!IsLiteral || FieldType.IsValueType) return Boxing.Load(FieldType._handle, ref PlaceIn(obj));
        // A null reference is stored as four zero bytes.
        var text = new string(MemoryMarshal.CreateReadOnlySpan(ref As<byte, char>(ref PlaceIn(null)), NativeType.FieldDataSize(_handle) / 2));
        return text == "\0\0" ? null : text;
    }

    public object GetRawConstantValue() => !IsLiteral ? throw Errors.Invalid("Operation is not valid due to the current state of the object.")
        : FieldType.IsEnum ? Boxing.Load(FieldType.GetEnumUnderlyingType()._handle, ref PlaceIn(null)) : GetValue(null);

    public void SetValue(object obj, object value)
    {
        if (IsLiteral) throw new FieldAccessException("Cannot set a constant field.");
        if (IsStatic && IsInitOnly) throw new FieldAccessException($"Cannot set initonly static field '{Name}' after type '{DeclaringType}' is initialized.");
        MethodBase.Store(FieldType, ref PlaceIn(obj), value);
    }

    public override string ToString() => Spell(FieldType) + " " + Name;
    public static bool operator ==(FieldInfo left, FieldInfo right) => Equals(left, right);
    public static bool operator !=(FieldInfo left, FieldInfo right) => !Equals(left, right);
}

public class PropertyInfo(Type owner, int token) : MemberInfo
{
    private const int Setter = 1, Getter = 2;

    public override string Name => NativeType.PropertyName(owner._handle, token);
    public override Type DeclaringType => owner;
    public override MemberTypes MemberType => MemberTypes.Property;
    public override int MetadataToken => token;
    internal override MethodAttributes Access => (GetGetMethod() ?? SetMethod ?? GetMethod)?.Attributes ?? 0;
    internal override int Slot => (GetMethod ?? SetMethod).Slot;

    public MethodInfo GetMethod => (MethodInfo)MethodBase.Of(NativeType.PropertyAccessor(owner._handle, token, Getter));
    public MethodInfo SetMethod => (MethodInfo)MethodBase.Of(NativeType.PropertyAccessor(owner._handle, token, Setter));
    public MethodInfo GetGetMethod() => GetGetMethod(false);
    public MethodInfo GetSetMethod() => GetSetMethod(false);
    public MethodInfo GetGetMethod(bool nonPublic) => nonPublic || GetMethod is { IsPublic: true } ? GetMethod : null;
    public MethodInfo GetSetMethod(bool nonPublic) => nonPublic || SetMethod is { IsPublic: true } ? SetMethod : null;
    public bool CanRead => GetMethod != null;
    public bool CanWrite => SetMethod != null;
    public Type PropertyType => GetMethod?.ReturnType ?? SetMethod.ParameterTypes[^1];
    public ParameterInfo[] GetIndexParameters() => GetMethod?.GetParameters() ?? SetMethod.GetParameters()[..^1];

    public object GetValue(object obj) => GetValue(obj, null);
    public object GetValue(object obj, object[] index) => (GetMethod ?? throw new ArgumentException("Property Get method was not found.")).Invoke(obj, index);
    public void SetValue(object obj, object value) => SetValue(obj, value, null);

    public void SetValue(object obj, object value, object[] index)
    {
        Array.Resize(ref index, (index?.Length ?? 0) + 1);
        index[^1] = value;
        (SetMethod ?? throw new ArgumentException("Property set method not found.")).Invoke(obj, index);
    }

    public override string ToString() => Spell(PropertyType) + " " + Name;
    public static bool operator ==(PropertyInfo left, PropertyInfo right) => Equals(left, right);
    public static bool operator !=(PropertyInfo left, PropertyInfo right) => !Equals(left, right);
}
