// The internal calls that .NET's reflection needs beyond `NativeType`. Modules, types, methods and fields are handles,
// and 0 is none. A generic definition is `List<T>` over its own T, which no other class shares.

namespace System.Runtime;

/// Each throws BadImageFormatException for a token or a row that is not sound.
internal static unsafe class NativeMetadata
{
    /// A number, the token that an index names, or the address of a name, a blob or a GUID, and then its `length`.
    /// A NUL follows a name. The bytes never move.
    [MethodImpl(InternalCall)] public static extern nint Cell(nint module, int token, int column, int* length);
    /// The rows of `table` that belong to `owner`. Those of `TypeDef` are its nested types.
    [MethodImpl(InternalCall)] public static extern int[] List(nint module, Table table, int owner);
    /// The type that lists a field, a method, a property or an event; the method that lists a parameter.
    [MethodImpl(InternalCall)] public static extern int Owner(nint module, int member);
    [MethodImpl(InternalCall)] public static extern int RowCount(nint module, Table table);
    /// Frozen; null if the token names none.
    [MethodImpl(InternalCall)] public static extern string UserString(nint module, int token);
    /// The size of the code, the depth of its stack, the token of its locals, and whether they are zeroed; then the six
    /// words of each clause (ECMA-335 II.25.4.6). Null without IL.
    [MethodImpl(InternalCall)] public static extern int[] Body(nint module, int method, byte** code);
    /// The major version of the tables is in the upper half.
    [MethodImpl(InternalCall)] public static extern int SchemaVersion(nint module);
    /// An `ImageFileMachine`.
    [MethodImpl(InternalCall)] public static extern int Machine(nint module);
    /// The `PortableExecutableKinds`.
    [MethodImpl(InternalCall)] public static extern int ExecutableKinds(nint module);
}

/// `ofClass` and `ofMethod` are the arguments for the generic parameters of each. Null is an empty list.
internal static unsafe class NativeReflection
{
    /// Where the type, or its innermost element, is defined.
    [MethodImpl(InternalCall)] public static extern nint ModuleOf(nint type);
    [MethodImpl(InternalCall)] public static extern nint[] Interfaces(nint type);
    [MethodImpl(InternalCall)] public static extern nint[] TypeArguments(nint type);
    /// The result, then the parameters, of a function pointer.
    [MethodImpl(InternalCall)] public static extern nint[] FunctionTypes(nint type);
    [MethodImpl(InternalCall)] public static extern bool IsUnmanagedFunction(nint type);
    /// The types that a generic parameter is constrained to.
    [MethodImpl(InternalCall)] public static extern nint[] Bounds(nint parameter);
    [MethodImpl(InternalCall)]
    public static extern bool Admits(nint parameter, nint argument, nint[] ofClass, nint[] ofMethod);
    /// `generic` may be any instantiation. The constraints of the framework's types are not checked.
    [MethodImpl(InternalCall)] public static extern nint Instantiate(nint generic, nint[] arguments);
    /// Whether code of `user` may use a member of `owner` that has this access.
    [MethodImpl(InternalCall)] public static extern bool MayUse(nint user, nint owner, ushort access);
    /// Whether its static constructor has finished, or there is none.
    [MethodImpl(InternalCall)] public static extern bool IsInitialized(nint type);
    /// The function of a delegate type's stub that drops the delegate and calls `_methodPtrAux`.
    [MethodImpl(InternalCall)] public static extern nint OpenStub(nint delegateType);

    /// The methods that a type declares, or that the runtime gives an array.
    [MethodImpl(InternalCall)] public static extern nint FirstMethod(nint type);
    [MethodImpl(InternalCall)] public static extern nint NextMethod(nint method);
    /// Null for a method that has no row.
    [MethodImpl(InternalCall)] public static extern byte* Utf8Name(nint method);
    /// -1 unless it is a virtual method of a class or a struct.
    [MethodImpl(InternalCall)] public static extern int Slot(nint method);
    [MethodImpl(InternalCall)] public static extern int SlotCount(nint type);
    [MethodImpl(InternalCall)] public static extern nint MethodInSlot(nint type, int slot);
    /// 0 if there is none, or none is the most specific.
    [MethodImpl(InternalCall)] public static extern nint Implementation(nint type, nint interfaceMethod);
    /// The same method of another instantiation of its class, with these type arguments. Nothing is checked.
    [MethodImpl(InternalCall)] public static extern nint MethodOn(nint method, nint owner, nint[] arguments);
    /// Its generic parameters, if it has no arguments for them.
    [MethodImpl(InternalCall)] public static extern nint[] MethodArguments(nint method);
    [MethodImpl(InternalCall)] public static extern bool HasMethodArguments(nint method);
    [MethodImpl(InternalCall)] public static extern bool IsUnmanagedCallersOnly(nint method);
    /// The result, then the parameters.
    [MethodImpl(InternalCall)] public static extern nint[] SignatureOf(nint method);
    /// Virtually, and on a box for a struct. Each argument is the address of the value, or is the byref itself.
    [MethodImpl(InternalCall)]
    public static extern void Call(nint method, object receiver, void** arguments, ref byte result);

    [MethodImpl(InternalCall)] public static extern bool IsThreadStatic(nint field);

    [MethodImpl(InternalCall)]
    public static extern nint ResolveType(nint module, int token, nint[] ofClass, nint[] ofMethod);
    [MethodImpl(InternalCall)]
    public static extern nint ResolveMethod(nint module, int token, nint[] ofClass, nint[] ofMethod);
    [MethodImpl(InternalCall)]
    public static extern nint ResolveField(nint module, int token, nint[] ofClass, nint[] ofMethod);
    /// The types that a signature of any kind lists. It must be a blob of the module.
    [MethodImpl(InternalCall)]
    public static extern nint[] DecodeSignature(nint module, void* blob, int length, nint[] ofClass, nint[] ofMethod);
    [MethodImpl(InternalCall)]
    public static extern bool SameSignature(nint module, void* blob, int length, nint other, void* its, int itsLength);
}
