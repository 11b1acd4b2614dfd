// Small questions about handles, and conversions between them and what CoreLib holds.

using System.Reflection;
using static System.Reflection.CorElementType;

namespace System.Runtime;

internal static unsafe class Reflected
{
    /// For `NativeType.ArrayOf`.
    public const int VectorRank = 0, ByRefRank = -1, PointerRank = -2;

    /// An enum has that of its integer.
    public static CorElementType CodeOf(nint type) => (CorElementType)NativeType.ElementCode(type);

    public static bool IsParameter(nint type) => CodeOf(type) is ELEMENT_TYPE_VAR or ELEMENT_TYPE_MVAR;
    public static bool IsArray(nint type) => NativeType.Rank(type) != 0;
    public static bool IsInterface(nint type) => Has(type, TypeAttributes.Interface);
    public static bool Has(nint type, TypeAttributes flag) => (NativeType.TypeAttributes(type) & (int)flag) != 0;
    public static bool Has(nint method, MethodAttributes flag) =>
        (NativeType.MethodAttributes(method) & (int)flag) != 0;
    public static bool Has(nint field, FieldAttributes flag) => (NativeType.FieldAttributes(field) & (int)flag) != 0;

    public static bool IsReference(nint type) => CodeOf(type) is ELEMENT_TYPE_CLASS
        or ELEMENT_TYPE_STRING or ELEMENT_TYPE_OBJECT or ELEMENT_TYPE_SZARRAY or ELEMENT_TYPE_ARRAY;

    /// Whether CoreCLR has no `MethodTable` for it.
    public static bool IsDescriptor(nint type) => (Mirror.Raw(type) & 2) != 0;

    public static bool IsNullable(nint type) => !IsDescriptor(type) && Mirror.Table(type)->IsNullable;

    public static MethodAttributes AccessOf(nint method) =>
        (MethodAttributes)NativeType.MethodAttributes(method) & MethodAttributes.MemberAccessMask;

    public static bool IsVirtualInstance(nint method) =>
        Has(method, MethodAttributes.Virtual) && !Has(method, MethodAttributes.Static);

    /// Those that the type declares.
    public static IEnumerable<nint> MethodsOf(nint type)
    {
        for (nint next = NativeReflection.FirstMethod(type); next != 0; next = NativeReflection.NextMethod(next))
            yield return next;
    }

    /// The first of that name that the type declares.
    public static nint MethodNamed(nint type, string name)
    {
        foreach (nint method in MethodsOf(type))
            if (NativeType.MethodName(method) == name) return method;
        throw new MissingMethodException(Mirror.Type(type).FullName, name);
    }

    public static nint ModuleOfMethod(nint method) => NativeReflection.ModuleOf(NativeType.MethodOwner(method));

    /// Whether it lacks type arguments, of its own or of its class.
    public static bool IsOpenMethod(nint method)
    {
        foreach (nint argument in NativeReflection.MethodArguments(method))
            if (NativeType.IsOpen(argument)) return true;
        return NativeType.IsOpen(NativeType.MethodOwner(method));
    }

    public static IRuntimeMethodInfo InfoOf(nint method) => new RuntimeMethodInfoStub(new(method), null);

    /// A `RuntimeType[]` if `isInternal`, and otherwise a `Type[]`, which the program may be given.
    public static Type[] Types(ReadOnlySpan<nint> handles, bool isInternal = false)
    {
        Type[] types = isInternal ? new RuntimeType[handles.Length] : new Type[handles.Length];
        for (int index = 0; index < types.Length; index++) types[index] = Mirror.Type(handles[index]);
        return types;
    }

    /// CoreLib expects null for no types.
    public static Type[] TypesOrNull(nint[] handles, bool isInternal = false) =>
        handles.Length == 0 ? null : Types(handles, isInternal);

    /// From CoreCLR's values.
    public static nint[] Handles(nint* raw, int count)
    {
        nint[] handles = new nint[count];
        for (int index = 0; index < count; index++) handles[index] = Mirror.HandleAt(raw[index]);
        return handles;
    }

    /// A message that CoreLib holds only for the runtime's sake, and so has no property for.
    public static string Message(string resource) => SR.GetResourceString(resource);
}
