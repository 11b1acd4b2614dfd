// What types, methods, fields and properties have in common.

namespace System.Reflection;

public interface ICustomAttributeProvider
{
    object[] GetCustomAttributes(bool inherit);
    object[] GetCustomAttributes(Type attributeType, bool inherit);
    bool IsDefined(Type attributeType, bool inherit);
}

/// Has no fields, as `Type._handle` must come first.
public abstract class MemberInfo : ICustomAttributeProvider
{
    public abstract string Name { get; }
    public abstract Type DeclaringType { get; }
    public abstract MemberTypes MemberType { get; }
    public abstract int MetadataToken { get; }
    public Type ReflectedType => DeclaringType;

    /// A type of the assembly in which `MetadataToken` has its meaning.
    internal virtual Type Home => DeclaringType;
    /// The visibility and `Static`, which have the same bits for fields and methods.
    internal virtual MethodAttributes Access => MethodAttributes.Public;
    /// The place in the virtual table, or -1.
    internal virtual int Slot => -1;
    /// The member whose attributes this one inherits.
    internal virtual MemberInfo Overridden => null;

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => AttributeReader.Read(this, Errors.NotNull(attributeType), inherit);
    public bool IsDefined(Type attributeType, bool inherit) => GetCustomAttributes(attributeType, inherit).Length > 0;

    public override bool Equals(object obj) => obj is MemberInfo other && other.MetadataToken == MetadataToken && other.Home == Home;
    public override int GetHashCode() => MetadataToken ^ Home.GetHashCode();
    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);

    /// As signatures spell a type.
    internal static string Spell(Type type)
    {
        if (type.IsByRef) return Spell(type.GetElementType()) + " ByRef";
        Type root = type;
        while (root.HasElementType) root = root.GetElementType();
        return root.IsPrimitive || root.IsNested || root == typeof(void) ? type.Name : type.ToString();
    }
}

public abstract class TypeInfo : Type
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    public Type AsType() => this;
    public IEnumerable<MethodInfo> DeclaredMethods => GetMethods(Declared);
    public IEnumerable<FieldInfo> DeclaredFields => GetFields(Declared);
    public IEnumerable<ConstructorInfo> DeclaredConstructors => GetConstructors(Declared);
    public MethodInfo GetDeclaredMethod(string name) => GetMethod(name, Declared);
    public FieldInfo GetDeclaredField(string name) => GetField(name, Declared);
    public bool IsAssignableFrom(TypeInfo typeInfo) => base.IsAssignableFrom(typeInfo);
}

public struct InterfaceMapping
{
    public Type InterfaceType, TargetType;
    public MethodInfo[] InterfaceMethods, TargetMethods;
}

public static class IntrospectionExtensions
{
    public static TypeInfo GetTypeInfo(this Type type) => (TypeInfo)Errors.NotNull(type);
}
