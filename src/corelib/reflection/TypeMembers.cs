// Finding a type's members, by name, visibility and signature.

using System.Reflection;

namespace System;

public abstract partial class Type
{
    private const BindingFlags Visible = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    /// The members that `flags` admit, the most derived first, without those that are overridden. A null `name` admits all.
    private T[] Select<T>(Func<Type, int, MemberInfo> declaredAt, string name, BindingFlags flags) where T : MemberInfo
    {
        var found = new List<T>();
        var slots = new HashSet<int>();
        var comparison = (flags & BindingFlags.IgnoreCase) != 0 ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        for (Type type = this; type != null; type = (flags & BindingFlags.DeclaredOnly) != 0 ? null : type.BaseType)
        {
            for (int i = 0; declaredAt(type, i) is { } member; i++)
            {
                if (member is not T wanted || (name != null && !name.Equals(member.Name, comparison))) continue;
                MethodAttributes access = member.Access & MethodAttributes.MemberAccessMask;
                bool isStatic = (member.Access & MethodAttributes.Static) != 0;
                BindingFlags needed = (access == MethodAttributes.Public ? BindingFlags.Public : BindingFlags.NonPublic)
                    | (!isStatic ? BindingFlags.Instance : type == this ? BindingFlags.Static : BindingFlags.Static | BindingFlags.FlattenHierarchy);
                if ((flags & needed) != needed || (type != this && access == MethodAttributes.Private)) continue;
                if (member.Slot < 0 || slots.Add(member.Slot)) found.Add(wanted);
            }
        }
        return found.ToArray();
    }

    private static MemberInfo MethodAt(Type type, int index) => MethodBase.Of(NativeType.MethodAt(type._handle, index));
    private static MemberInfo FieldAt(Type type, int index) => FieldInfo.Of(NativeType.FieldAt(type._handle, index));
    private static MemberInfo PropertyAt(Type type, int index) => NativeType.PropertyAt(type._handle, index) is var token and not 0 ? new PropertyInfo(type, token) : null;

    public MethodInfo[] GetMethods() => GetMethods(Visible);
    public MethodInfo[] GetMethods(BindingFlags bindingAttr) => Select<MethodInfo>(MethodAt, null, bindingAttr);
    public MethodInfo GetMethod(string name) => GetMethod(name, Visible);
    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, Visible, types);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) => GetMethod(name, bindingAttr, types);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) => Binder.Best(Select<MethodInfo>(MethodAt, Errors.NotNull(name), bindingAttr), types);

    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types) => Binder.Best(
        Array.FindAll(Select<MethodInfo>(MethodAt, Errors.NotNull(name), Visible), method => NativeType.GenericArity(method._handle) == genericParameterCount), types);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr)
    {
        MethodInfo[] methods = Select<MethodInfo>(MethodAt, Errors.NotNull(name), bindingAttr);
        foreach (MethodInfo other in methods)
            if (other != methods[0] && !other.ParameterTypes.AsSpan().SequenceEqual(methods[0].ParameterTypes)) throw Binder.Ambiguous(methods[0]);
        return First(methods);
    }

    private static T First<T>(T[] members) => members.Length > 0 ? members[0] : default;

    public ConstructorInfo[] GetConstructors() => GetConstructors(BindingFlags.Public | BindingFlags.Instance);
    public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) => Select<ConstructorInfo>(MethodAt, null, bindingAttr | BindingFlags.DeclaredOnly);
    public ConstructorInfo GetConstructor(Type[] types) => Binder.Best(GetConstructors(), types);
    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types) => Binder.Best(GetConstructors(bindingAttr), types);
    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) => GetConstructor(bindingAttr, types);
    public ConstructorInfo TypeInitializer => First(GetConstructors(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static));

    public FieldInfo[] GetFields() => GetFields(Visible);
    public FieldInfo[] GetFields(BindingFlags bindingAttr) => Select<FieldInfo>(FieldAt, null, bindingAttr);
    public FieldInfo GetField(string name) => GetField(name, Visible);
    public FieldInfo GetField(string name, BindingFlags bindingAttr) => First(Select<FieldInfo>(FieldAt, Errors.NotNull(name), bindingAttr));

    public PropertyInfo[] GetProperties() => GetProperties(Visible);
    public PropertyInfo[] GetProperties(BindingFlags bindingAttr) => Select<PropertyInfo>(PropertyAt, null, bindingAttr);
    public PropertyInfo GetProperty(string name) => GetProperty(name, Visible);
    public PropertyInfo GetProperty(string name, BindingFlags bindingAttr) => First(Select<PropertyInfo>(PropertyAt, Errors.NotNull(name), bindingAttr));

    public InterfaceMapping GetInterfaceMap(Type interfaceType)
    {
        if (!Errors.NotNull(interfaceType).IsInterface || !interfaceType.IsAssignableFrom(this)) throw new ArgumentException("Interface not found.");
        MethodInfo[] declared = Array.FindAll(interfaceType.GetMethods(Visible | BindingFlags.NonPublic), method => method.IsVirtual);
        MethodInfo[] targets = Array.ConvertAll(declared, method => (MethodInfo)MethodBase.Of(NativeType.Override(method._handle, _handle)));
        return new() { InterfaceType = interfaceType, InterfaceMethods = declared, TargetType = this, TargetMethods = targets };
    }

    public Type[] GetNestedTypes() => GetNestedTypes(Visible);
    public Type GetNestedType(string name) => GetNestedType(name, Visible);
    public Type GetNestedType(string name, BindingFlags bindingAttr) => Array.Find(GetNestedTypes(bindingAttr), type => type.Name == name);

    public Type[] GetNestedTypes(BindingFlags bindingAttr) => Array.FindAll(Assembly.GetTypes(), type =>
        type.DeclaringType?.MetadataToken == MetadataToken && (bindingAttr & (type.IsNestedPublic ? BindingFlags.Public : BindingFlags.NonPublic)) != 0);

    public MemberInfo[] GetMembers() => GetMembers(Visible);
    public MemberInfo[] GetMember(string name) => GetMember(name, Visible);
    public MemberInfo[] GetMember(string name, BindingFlags bindingAttr) => Array.FindAll(GetMembers(bindingAttr), member => member.Name == name);

    public MemberInfo[] GetMembers(BindingFlags bindingAttr)
    {
        var members = new List<MemberInfo>(GetMethods(bindingAttr));
        members.AddRange(GetConstructors(bindingAttr));
        members.AddRange(GetProperties(bindingAttr));
        members.AddRange(GetFields(bindingAttr));
        members.AddRange(GetNestedTypes(bindingAttr));
        return members.ToArray();
    }
}
