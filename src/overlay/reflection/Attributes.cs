// The arguments of custom attributes (ECMA-335 II.23.3).

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(CustomAttribute))]
internal static unsafe class CustomAttributeOverlay
{
    private const int Prolog = 1, NamedField = 0x53, NamedProperty = 0x54;

    public static void CustomAttribute_CreateCustomAttributeInstance(
        QCallModule module, ObjectHandleOnStack type, ObjectHandleOnStack constructorInfo, nint* position, nint end,
        int* namedCount, ObjectHandleOnStack result)
    {
        nint constructor = ((IRuntimeMethodInfo)constructorInfo.Value).Value.m_handle;
        nint[] types = NativeReflection.SignatureOf(constructor);
        var reader = new AttributeReader(module._module, *position, end);
        if (reader.Blob.UInt16() != Prolog) throw reader.Blob.Malformed();
        object[] values = new object[types.Length - 1];
        void** arguments = stackalloc void*[values.Length];
        for (int index = 0; index < values.Length; index++)
        {
            values[index] = reader.Value(types[index + 1]);
            arguments[index] = Reflected.IsReference(types[index + 1])
                ? Unsafe.AsPointer(ref values[index])
                : Unsafe.AsPointer(ref DataOf(values[index]));
        }
        *namedCount = reader.Blob.HasMore ? reader.Blob.UInt16() : 0;
        if (*namedCount == 0 && reader.Blob.HasMore) throw reader.Blob.Malformed();
        *position = (nint)reader.Blob.Position;
        result.Value = Invocation.Construct(constructor, arguments);
        GC.KeepAlive(values);
    }

    public static void CustomAttribute_CreatePropertyOrFieldData(
        QCallModule module, nint* position, nint end, StringHandleOnStack name, int* isProperty,
        ObjectHandleOnStack type,
        ObjectHandleOnStack value)
    {
        var reader = new AttributeReader(module._module, *position, end);
        byte kind = reader.Blob.Byte();
        *isProperty = kind switch { NamedField => 0, NamedProperty => 1, _ => throw reader.Blob.Malformed() };
        nint declared = reader.Type();
        type.Value = Mirror.Type(declared);
        name.Value = reader.Blob.Text() ?? throw reader.Blob.Malformed();
        value.Value = reader.Value(declared);
        *position = (nint)reader.Blob.Position;
    }

    public static int CustomAttribute_ParseAttributeUsageAttribute(
        nint data, int length, int* targets, int* allowsMultiple, int* isInherited)
    {
        var blob = new BlobCursor((byte*)data, length, isAttribute: true);
        if (blob.UInt16() != Prolog) return 0;
        (*targets, *allowsMultiple, *isInherited) = (blob.Int32(), 0, 1);
        for (int count = blob.HasMore ? blob.UInt16() : 0; count > 0; count--)
        {
            if (blob.Byte() != NamedProperty || blob.Byte() != (byte)CustomAttributeEncoding.Boolean) return 0;
            string name = blob.Text();
            int* setting = name switch { "AllowMultiple" => allowsMultiple, "Inherited" => isInherited, _ => null };
            if (setting == null) return 0;
            *setting = blob.Byte();
        }
        return 1;
    }
}

internal unsafe struct AttributeReader(nint module, nint position, nint end)
{
    public BlobCursor Blob = new((byte*)position, (int)(end - position), isAttribute: true);

    /// The type that precedes a named argument, or a value that is declared as `object`.
    public nint Type() => (CustomAttributeEncoding)Blob.Byte() switch
    {
        CustomAttributeEncoding.Array => NativeType.ArrayOf(Type(), Reflected.VectorRank),
        CustomAttributeEncoding.Enum => Mirror.Handle(NamedType() ?? throw Blob.Malformed()),
        CustomAttributeEncoding.Type => HandleOf<Type>(),
        CustomAttributeEncoding.Object => HandleOf<object>(),
        >= CustomAttributeEncoding.Boolean and <= CustomAttributeEncoding.String and var code =>
            Mirror.Handle((RuntimeType)CustomAttributeTypedArgument.CustomAttributeEncodingToType(code)),
        _ => throw Blob.Malformed(),
    };

    public object Value(nint type)
    {
        switch (Reflected.CodeOf(type))
        {
            case >= CorElementType.ELEMENT_TYPE_BOOLEAN and <= CorElementType.ELEMENT_TYPE_R8:
                return Values.Load(type, ref *Blob.Take(NativeType.SizeOf(type)));
            case CorElementType.ELEMENT_TYPE_STRING:
                return Blob.Text();
            case CorElementType.ELEMENT_TYPE_OBJECT:
                RuntimeHelpers.EnsureSufficientExecutionStack();
                return Value(Type());
            case CorElementType.ELEMENT_TYPE_SZARRAY:
                return Elements(type, Blob.Int32());
            default:
                return type == HandleOf<Type>() ? NamedType() : throw Blob.Malformed();
        }
    }

    private Array Elements(nint arrayType, int count)
    {
        if (count == -1) return null;
        // Each element takes a byte at least, so a count that lies allocates nothing.
        Blob.Position = Blob.Take(count);
        Array array = NativeHeap.NewArray(arrayType, count);
        for (int index = 0; index < count; index++) array.SetValue(Value(NativeType.Element(arrayType)), index);
        return array;
    }

    private RuntimeType NamedType() => Blob.Text() switch
    {
        null => null,
        "" => throw Blob.Malformed(),
        string name => TypeNameResolver.GetTypeReferencedByCustomAttribute(name, Assemblies.ModuleOf(module)),
    };
}
