// The flags of the metadata (ECMA-335 II.23.1), and those that select members.

namespace System.Reflection;

[Flags]
public enum BindingFlags
{
    Default, IgnoreCase = 1, DeclaredOnly = 2, Instance = 4, Static = 8, Public = 0x10, NonPublic = 0x20, FlattenHierarchy = 0x40,
    CreateInstance = 0x200, DoNotWrapExceptions = 0x2000000,
}

[Flags]
public enum MemberTypes { Constructor = 1, Event = 2, Field = 4, Method = 8, Property = 16, TypeInfo = 32, Custom = 64, NestedType = 128, All = 191 }

[Flags]
public enum TypeAttributes
{
    NotPublic, Public, NestedPublic, NestedPrivate, NestedFamily, NestedAssembly, NestedFamANDAssem, VisibilityMask,
    SequentialLayout = 8, ExplicitLayout = 0x10, LayoutMask = 0x18, Interface = 0x20, Abstract = 0x80, Sealed = 0x100,
    SpecialName = 0x400, Serializable = 0x2000, BeforeFieldInit = 0x100000,
}

[Flags]
public enum MethodAttributes
{
    PrivateScope, Private, FamANDAssem, Assembly, Family, FamORAssem, Public, MemberAccessMask,
    Static = 0x10, Final = 0x20, Virtual = 0x40, HideBySig = 0x80, NewSlot = 0x100, Abstract = 0x400, SpecialName = 0x800,
    RTSpecialName = 0x1000, PinvokeImpl = 0x2000,
}

[Flags]
public enum FieldAttributes
{
    PrivateScope, Private, FamANDAssem, Assembly, Family, FamORAssem, Public, FieldAccessMask,
    Static = 0x10, InitOnly = 0x20, Literal = 0x40, HasFieldRVA = 0x100, SpecialName = 0x200, RTSpecialName = 0x400, HasDefault = 0x8000,
}
