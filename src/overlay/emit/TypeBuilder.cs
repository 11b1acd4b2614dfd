using System.Reflection;
using System.Reflection.Emit;

namespace System.Runtime;

/// A builder cannot set the flags that are reserved: those say which other rows there are, or what the name means.
[Replaces(typeof(RuntimeTypeBuilder))]
internal static unsafe class TypeBuilderOverlay
{
    private const int GlobalType = 0x0200_0001;

    private static string Text(ushort* units) => new((char*)units);

    public static int TypeBuilder_DefineType(
        QCallModule module, ushort* fullName, int parent, TypeAttributes flags, int enclosing, int* interfaces)
    {
        flags &= ~TypeAttributes.ReservedMask;
        int type = NativeEmit.DefineType(module._module, Text(fullName), (int)flags, parent, enclosing);
        while (interfaces != null && *interfaces != 0) NativeEmit.AddInterface(module._module, type, *interfaces++);
        return type;
    }

    public static void TypeBuilder_SetParentType(QCallModule module, int type, int parent) =>
        NativeEmit.SetParent(module._module, type, parent);

    public static void TypeBuilder_AddInterfaceImpl(QCallModule module, int type, int implemented) =>
        NativeEmit.AddInterface(module._module, type, implemented);

    public static void TypeBuilder_SetClassLayout(QCallModule module, int type, PackingSize packing, int size) =>
        NativeEmit.SetLayout(module._module, type, (int)packing, size);

    public static void TypeBuilder_DefineMethodImpl(QCallModule module, int type, int body, int overridden) =>
        NativeEmit.AddOverride(module._module, type, body, overridden);

    public static void TypeBuilder_TermCreateClass(QCallModule module, int type, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(NativeEmit.FinishType(module._module, Math.Max(type, GlobalType)));

    public static int TypeBuilder_DefineGenericParam(
        QCallModule module, ushort* name, int owner, GenericParameterAttributes flags, int position, int* constraints)
    {
        int parameter = NativeEmit.DefineGenericParameter(module._module, owner, Text(name), (int)flags, position);
        while (constraints != null && *constraints != 0)
            NativeEmit.AddConstraint(module._module, parameter, *constraints++);
        return parameter;
    }

    public static int TypeBuilder_DefineField(
        QCallModule module, int type, ushort* name, byte* signature, int length, FieldAttributes flags)
    {
        string text = Text(name);
        flags &= ~FieldAttributes.ReservedMask;
        if (text == "value__") flags |= FieldAttributes.SpecialName | FieldAttributes.RTSpecialName;
        return NativeEmit.DefineField(module._module, type, text, (int)flags, new(signature, length));
    }

    public static void TypeBuilder_SetFieldLayoutOffset(QCallModule module, int field, int offset) =>
        NativeEmit.SetOffset(module._module, field, offset);

    public static int TypeBuilder_DefineMethod(
        QCallModule module, int type, ushort* name, byte* signature, int length, MethodAttributes flags)
    {
        string text = Text(name);
        flags &= ~MethodAttributes.ReservedMask;
        if (text is ".ctor" or ".cctor") flags |= MethodAttributes.SpecialName | MethodAttributes.RTSpecialName;
        return NativeEmit.DefineMethod(module._module, type, text, (int)flags, new(signature, length));
    }

    public static void TypeBuilder_SetMethodImpl(QCallModule module, int method, MethodImplAttributes flags) =>
        NativeEmit.ChangeImplFlags(module._module, method, ~0, (int)flags);

    public static void TypeBuilder_SetPInvokeData(
        QCallModule module, ushort* library, ushort* function, int method, int flags)
    {
        NativeEmit.SetImport(module._module, method, Text(library), Text(function), flags);
        NativeEmit.ChangeImplFlags(module._module, method, ~0, (int)MethodImplAttributes.IL);
    }

    public static int TypeBuilder_SetParamInfo(
        QCallModule module, int method, int sequence, ParameterAttributes flags, ushort* name)
    {
        flags &= ~ParameterAttributes.ReservedMask;
        return NativeEmit.DefineParameter(module._module, method, sequence, (int)flags, Text(name));
    }

    /// No token ever changes, so `fixups` is not needed.
    public static void TypeBuilder_SetMethodIL(
        QCallModule module, int method, int initLocals, byte* code, int codeLength, byte* localTypes, int typesLength,
        int maxStack, ExceptionHandler* handlers, int handlerCount, int* fixups, int fixupCount)
    {
        int locals = typesLength == 0 ? 0 : NativeEmit.Signature(module._module, new(localTypes, typesLength));
        var clauses = new Resolver.CORINFO_EH_CLAUSE[handlerCount];
        for (int number = 0; number < handlerCount; number++) clauses[number] = Clause(handlers[number]);
        byte[] section = BodyBytes.Section(clauses);
        byte[] body = BodyBytes.Of(new(code, codeLength), maxStack, locals, initLocals != 0, section);
        NativeEmit.SetBody(module._module, method, body);
    }

    private static Resolver.CORINFO_EH_CLAUSE Clause(ExceptionHandler handler) => new()
    {
        Flags = (int)handler.m_kind,
        TryOffset = handler.m_tryStartOffset,
        TryLength = handler.m_tryEndOffset - handler.m_tryStartOffset,
        HandlerOffset = handler.m_handlerStartOffset,
        HandlerLength = handler.m_handlerEndOffset - handler.m_handlerStartOffset,
        ClassTokenOrFilterOffset =
            handler.m_kind == ExceptionHandlingClauseOptions.Filter ? handler.m_filterOffset : handler.m_exceptionClass,
    };

    public static int TypeBuilder_DefineProperty(
        QCallModule module, int type, ushort* name, PropertyAttributes flags, byte* signature, int length)
    {
        flags &= ~PropertyAttributes.ReservedMask;
        return NativeEmit.DefineProperty(module._module, type, Text(name), (int)flags, new(signature, length));
    }

    public static int TypeBuilder_DefineEvent(
        QCallModule module, int type, ushort* name, EventAttributes flags, int eventType)
    {
        flags &= ~EventAttributes.ReservedMask;
        return NativeEmit.DefineEvent(module._module, type, Text(name), (int)flags, eventType);
    }

    public static void TypeBuilder_DefineMethodSemantics(
        QCallModule module, int owner, MethodSemanticsAttributes semantics, int method) =>
        NativeEmit.AddAccessor(module._module, owner, (int)semantics, method);

    public static void TypeBuilder_SetConstantValue(QCallModule module, int owner, int elementType, void* value)
    {
        ReadOnlySpan<byte> bytes = (CorElementType)elementType switch
        {
            CorElementType.ELEMENT_TYPE_CLASS => [0, 0, 0, 0],
            CorElementType.ELEMENT_TYPE_STRING => MemoryMarshal.AsBytes(Text((ushort*)value).AsSpan()),
            var type => new ReadOnlySpan<byte>(value, SizeOf(type)),
        };
        NativeEmit.SetConstant(module._module, owner, elementType, bytes);
    }

    private static int SizeOf(CorElementType type) => type switch
    {
        CorElementType.ELEMENT_TYPE_BOOLEAN or CorElementType.ELEMENT_TYPE_I1 or CorElementType.ELEMENT_TYPE_U1 => 1,
        CorElementType.ELEMENT_TYPE_CHAR or CorElementType.ELEMENT_TYPE_I2 or CorElementType.ELEMENT_TYPE_U2 => 2,
        CorElementType.ELEMENT_TYPE_I4 or CorElementType.ELEMENT_TYPE_U4 or CorElementType.ELEMENT_TYPE_R4 => 4,
        _ => 8,
    };

    public static void TypeBuilder_DefineCustomAttribute(
        QCallModule module, int owner, int constructor, byte* blob, int length)
    {
        if (!new PseudoAttribute(module._module, owner, constructor, new(blob, length)).Apply())
            NativeEmit.AddAttribute(module._module, owner, constructor, new(blob, length));
    }

    public static int TypeBuilder_DefineMethodSpec(QCallModule module, int method, byte* types, int length) =>
        NativeEmit.MethodSpec(module._module, method, new(types, length));

    public static int TypeBuilder_GetTokenFromSig(QCallModule module, byte* signature, int length) =>
        NativeEmit.Signature(module._module, new(signature, length));
}
