namespace System.Runtime;

/// Adds to an emitted module. An `int` that is no number or flag is a token of `module`, unless noted.
internal static unsafe class NativeEmit
{
    /// `numbers` holds the hash algorithm, the flags and the four parts of the version.
    [MethodImpl(InternalCall)]
    public static extern nint NewAssembly(string name, string culture, ReadOnlySpan<byte> key, int* numbers);

    [MethodImpl(InternalCall)]
    public static extern int DefineType(nint module, string fullName, int flags, int parent, int enclosing);
    [MethodImpl(InternalCall)] public static extern void SetParent(nint module, int type, int parent);
    [MethodImpl(InternalCall)] public static extern void AddInterface(nint module, int type, int implemented);
    /// A negative number leaves what was set before.
    [MethodImpl(InternalCall)] public static extern void SetLayout(nint module, int type, int packing, int size);
    [MethodImpl(InternalCall)] public static extern void AddOverride(nint module, int type, int body, int overridden);
    /// Loads the type, and gives its handle.
    [MethodImpl(InternalCall)] public static extern nint FinishType(nint module, int type);
    [MethodImpl(InternalCall)]
    public static extern int DefineGenericParameter(nint module, int owner, string name, int flags, int position);
    [MethodImpl(InternalCall)] public static extern void AddConstraint(nint module, int parameter, int constraint);

    /// A nil `type` is `<Module>`, here and for a method.
    [MethodImpl(InternalCall)]
    public static extern int DefineField(nint module, int type, string name, int flags, ReadOnlySpan<byte> signature);
    [MethodImpl(InternalCall)] public static extern void SetOffset(nint module, int field, int offset);
    [MethodImpl(InternalCall)] public static extern void SetData(nint module, int field, ReadOnlySpan<byte> data);
    [MethodImpl(InternalCall)]
    public static extern int DefineMethod(nint module, int type, string name, int flags, ReadOnlySpan<byte> signature);
    [MethodImpl(InternalCall)] public static extern void ChangeImplFlags(nint module, int method, int clear, int set);
    /// `body` is as a file has it.
    [MethodImpl(InternalCall)] public static extern void SetBody(nint module, int method, ReadOnlySpan<byte> body);
    /// A function without a name has that of the method.
    [MethodImpl(InternalCall)]
    public static extern void SetImport(nint module, int method, string library, string function, int flags);
    [MethodImpl(InternalCall)]
    public static extern int DefineParameter(nint module, int method, int sequence, int flags, string name);
    [MethodImpl(InternalCall)]
    public static extern int DefineProperty(nint module, int type, string name, int flags, ReadOnlySpan<byte> blob);
    [MethodImpl(InternalCall)]
    public static extern int DefineEvent(nint module, int type, string name, int flags, int eventType);
    [MethodImpl(InternalCall)] public static extern void AddAccessor(nint module, int owner, int semantics, int method);

    [MethodImpl(InternalCall)] public static extern void ChangeFlags(nint module, int owner, int clear, int set);
    [MethodImpl(InternalCall)]
    public static extern void SetConstant(nint module, int owner, int elementType, ReadOnlySpan<byte> value);
    [MethodImpl(InternalCall)] public static extern void SetMarshal(nint module, int owner, ReadOnlySpan<byte> blob);
    [MethodImpl(InternalCall)]
    public static extern void AddAttribute(nint module, int owner, int constructor, ReadOnlySpan<byte> blob);
    /// The full name of the constructor's class, which is not loaded. Null for a generic one.
    [MethodImpl(InternalCall)] public static extern string AttributeClass(nint module, int constructor);

    [MethodImpl(InternalCall)] public static extern int ReferToType(nint module, nint from, int enclosing, string name);
    /// `member` is a method or a field of `from`.
    [MethodImpl(InternalCall)] public static extern int ReferToMember(nint module, int parent, nint from, int member);
    [MethodImpl(InternalCall)] public static extern int ReferToMethod(nint module, int parent, nint method);
    [MethodImpl(InternalCall)]
    public static extern int MemberRef(nint module, int parent, string name, ReadOnlySpan<byte> signature);
    [MethodImpl(InternalCall)] public static extern int MethodSpec(nint module, int method, ReadOnlySpan<byte> types);
    [MethodImpl(InternalCall)] public static extern int TypeSpec(nint module, ReadOnlySpan<byte> signature);
    [MethodImpl(InternalCall)] public static extern int Signature(nint module, ReadOnlySpan<byte> signature);
    [MethodImpl(InternalCall)] public static extern int String(nint module, ReadOnlySpan<char> text);

    /// The hidden module for dynamic methods that seem to stand in `host`.
    [MethodImpl(InternalCall)] public static extern nint HomeOfDynamicMethods(nint host);
    /// The inverse; any other module itself.
    [MethodImpl(InternalCall)] public static extern nint HostOf(nint module);
    /// The runtime asks `Helpers.GiveDynamicBody` for its body, before its first call.
    [MethodImpl(InternalCall)]
    public static extern nint AddDynamicMethod(nint home, string name, ReadOnlySpan<byte> signature);
    /// For each token of a dynamic method, `table` has one of its home, in the place that the token's row gives.
    [MethodImpl(InternalCall)]
    public static extern int AddDynamicSignature(nint home, ReadOnlySpan<byte> signature, ReadOnlySpan<int> table);
    [MethodImpl(InternalCall)]
    public static extern void SetDynamicBody(nint method, ReadOnlySpan<byte> body, ReadOnlySpan<int> table);
    [MethodImpl(InternalCall)] public static extern bool IsDynamic(nint method);
    [MethodImpl(InternalCall)] public static extern int ImportType(nint home, nint type);
    [MethodImpl(InternalCall)] public static extern int ImportMethod(nint home, nint method);
    [MethodImpl(InternalCall)] public static extern int ImportField(nint home, nint field);
}
