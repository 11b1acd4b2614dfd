// What a type is, and the types made of it. Each type has one frozen object, so equality is identity.

using System.Reflection;

namespace System;

internal sealed class RuntimeType : TypeInfo;

public abstract unsafe partial class Type : MemberInfo
{
    public static readonly Type[] EmptyTypes = Array.Empty<Type>();

    private static Type Of(nint handle) => NativeType.TypeObject(handle);
    public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => Of(handle._value);
    public static RuntimeTypeHandle GetTypeHandle(object o) => Errors.NotNull(o).GetType().TypeHandle;
    public static Type GetType(string typeName) => GetType(typeName, false);

    public static Type GetType(string typeName, bool throwOnError) =>
        new TypeNameParser(Errors.NotNull(typeName), NativeType.FindType).Parse() ?? (throwOnError ? throw TypeNameParser.NotFound(typeName) : null);

    public static bool operator ==(Type left, Type right) => (object)left == right;
    public static bool operator !=(Type left, Type right) => (object)left != right;
    public bool Equals(Type o) => this == o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => (int)_handle;
    public new Type GetType() => typeof(RuntimeType);

    public override string Name => NativeType.TypeName(_handle, 0);
    public string Namespace => NativeType.TypeName(_handle, 1);
    public string FullName => NativeType.TypeName(_handle, 2);
    public override string ToString() => NativeType.TypeName(_handle, 3);
    public string AssemblyQualifiedName => FullName is { } name ? name + ", " + Assembly.FullName : null;
    public Assembly Assembly => Assembly.Of(_handle);

    internal override Type Home => this;
    internal override MemberInfo Overridden => BaseType;
    public override int MetadataToken => NativeType.TypeToken(_handle);
    public override MemberTypes MemberType => IsNested ? MemberTypes.NestedType : MemberTypes.TypeInfo;
    public override Type DeclaringType => Of(NativeType.EnclosingType(_handle));
    public RuntimeTypeHandle TypeHandle => RuntimeTypeHandle.FromIntPtr(_handle);
    public Type UnderlyingSystemType => this;
    public Type BaseType => Of(NativeType.Parent(_handle));

    public TypeAttributes Attributes =>
        IsArray ? TypeAttributes.Public | TypeAttributes.Sealed | TypeAttributes.Serializable : (TypeAttributes)NativeType.TypeAttributes(_handle);

    private ElementCode Code => Boxing.CodeOf(_handle);
    private TypeAttributes Visibility => Attributes & TypeAttributes.VisibilityMask;

    public bool IsValueType => !Boxing.IsReference(_handle) && !Boxing.IsPointer(_handle) && !IsGenericParameter;
    public bool IsClass => !IsValueType && !IsInterface;
    public bool IsInterface => (Attributes & TypeAttributes.Interface) != 0;
    public bool IsAbstract => (Attributes & TypeAttributes.Abstract) != 0;
    public bool IsSealed => (Attributes & TypeAttributes.Sealed) != 0;
    public bool IsEnum => NativeType.Parent(_handle) == HandleOf<Enum>();
    public bool IsPrimitive => Code is (>= ElementCode.Boolean and <= ElementCode.Double) or ElementCode.IntPtr or ElementCode.UIntPtr && !IsEnum;
    public bool IsArray => NativeType.Rank(_handle) > 0;
    public bool IsSZArray => Code == ElementCode.Vector;
    public bool IsVariableBoundArray => Code == ElementCode.Array;
    public bool IsPointer => Code == ElementCode.Pointer;
    public bool IsFunctionPointer => Code == ElementCode.FunctionPointer;
    public bool IsByRef => Code == ElementCode.ByRef;
    public bool IsByRefLike => Code == ElementCode.TypedReference || NativeType.HasAttribute(_handle, "System.Runtime.CompilerServices.IsByRefLikeAttribute");
    public bool HasElementType => NativeType.Element(_handle) != 0;
    public bool IsNested => DeclaringType != null;
    public bool IsPublic => Visibility == TypeAttributes.Public;
    public bool IsNotPublic => Visibility == TypeAttributes.NotPublic;
    public bool IsNestedPublic => Visibility == TypeAttributes.NestedPublic;
    public bool IsNestedPrivate => Visibility == TypeAttributes.NestedPrivate;
    public bool IsAutoLayout => (Attributes & TypeAttributes.LayoutMask) == 0;
    public bool IsLayoutSequential => (Attributes & TypeAttributes.SequentialLayout) != 0;
    public bool IsExplicitLayout => (Attributes & TypeAttributes.ExplicitLayout) != 0;

    public bool IsGenericParameter => Code is ElementCode.Variable or ElementCode.MethodVariable;
    public int GenericParameterPosition => IsGenericParameter ? NativeType.ParameterPosition(_handle) : throw Errors.Invalid("Method may only be called on a Type for which Type.IsGenericParameter is true.");
    public bool IsGenericType => NativeType.GenericDefinition(_handle) != 0;
    public bool IsGenericTypeDefinition => NativeType.GenericDefinition(_handle) == _handle;
    public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public bool ContainsGenericParameters => NativeType.IsOpen(_handle);
    public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : EmptyTypes;
    public Type[] GetGenericArguments() => Gather(index => NativeType.TypeArgumentAt(_handle, index));
    public Type GetGenericTypeDefinition() => Of(NativeType.GenericDefinition(_handle)) ?? throw Errors.Invalid("This operation is only valid on generic types.");

    /// The types that one of the `...At` calls gives.
    internal static Type[] Gather(Func<int, nint> handleAt)
    {
        var types = new List<Type>();
        while (Of(handleAt(types.Count)) is { } type) types.Add(type);
        return types.ToArray();
    }

    internal static nint[] HandlesOf(Type[] typeArguments) => Array.ConvertAll(Errors.NotNull(typeArguments), type => Errors.NotNull(type)._handle);

    public Type MakeGenericType(params Type[] typeArguments)
    {
        if (!IsGenericTypeDefinition)
            throw Errors.Invalid($"{this} is not a GenericTypeDefinition. MakeGenericType may only be called on a type for which Type.IsGenericTypeDefinition is true.");
        fixed (nint* handles = HandlesOf(typeArguments)) return Of(NativeType.InstantiateType(_handle, handles, typeArguments.Length));
    }

    public Type GetElementType() => Of(NativeType.Element(_handle));
    public int GetArrayRank() => IsArray ? NativeType.Rank(_handle) : throw new ArgumentException("Must be an array type.");
    public Type MakeArrayType() => Of(NativeType.ArrayOf(_handle, 0));
    public Type MakeArrayType(int rank) => Of(NativeType.ArrayOf(_handle, rank > 0 ? rank : throw Errors.IndexOutOfRange()));
    public Type MakeByRefType() => Of(NativeType.ArrayOf(_handle, -1));
    public Type MakePointerType() => Of(NativeType.ArrayOf(_handle, -2));

    public bool IsAssignableFrom(Type c) => c != null && NativeType.IsAssignable(c._handle, _handle);
    public bool IsAssignableTo(Type targetType) => targetType != null && targetType.IsAssignableFrom(this);
    public bool IsInstanceOfType(object o) => o != null && DynamicCasts.IsInstance(o, _handle);
    public bool IsEquivalentTo(Type other) => this == other;

    public bool IsSubclassOf(Type c)
    {
        Type ancestor = BaseType;
        while (ancestor != null && ancestor != Errors.NotNull(c)) ancestor = ancestor.BaseType;
        return ancestor != null || (c == typeof(object) && this != c);
    }

    public Type GetInterface(string name) => Array.Find(GetInterfaces(), type => type.Name == name || type.Namespace + "." + type.Name == name);

    /// Leaves out the interfaces by which this library shares code.
    public Type[] GetInterfaces() =>
        Array.FindAll(Gather(index => NativeType.InterfaceAt(_handle, index)), type => type.IsPublic || type.Assembly != typeof(object).Assembly);

    public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public string[] GetEnumNames() => Enum.GetNames(this);
    public Array GetEnumValues() => Enum.GetValues(this);
    public string GetEnumName(object value) => Enum.GetName(this, value);
    public bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public static TypeCode GetTypeCode(Type type) => type?.Code switch
    {
        null => TypeCode.Empty,
        >= ElementCode.Boolean and <= ElementCode.Double => (TypeCode)(type.Code + 1),
        ElementCode.String => TypeCode.String,
        _ => type == typeof(decimal) ? TypeCode.Decimal : type == typeof(DateTime) ? TypeCode.DateTime : type == typeof(DBNull) ? TypeCode.DBNull : TypeCode.Object,
    };

    internal static Type FromTypeCode(TypeCode code) => code switch
    {
        TypeCode.Boolean => typeof(bool),
        TypeCode.Char => typeof(char),
        TypeCode.SByte => typeof(sbyte),
        TypeCode.Byte => typeof(byte),
        TypeCode.Int16 => typeof(short),
        TypeCode.UInt16 => typeof(ushort),
        TypeCode.Int32 => typeof(int),
        TypeCode.UInt32 => typeof(uint),
        TypeCode.Int64 => typeof(long),
        TypeCode.UInt64 => typeof(ulong),
        TypeCode.Single => typeof(float),
        TypeCode.Double => typeof(double),
        TypeCode.Decimal => typeof(decimal),
        TypeCode.DateTime => typeof(DateTime),
        TypeCode.String => typeof(string),
        _ => typeof(object),
    };
}
