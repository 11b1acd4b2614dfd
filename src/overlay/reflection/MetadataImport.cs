// The rows that CoreLib reads for itself. A `scope` is a module's handle. Each method gives an HRESULT, and that is
// always success: a bad token throws the BadImageFormatException that CoreLib would make of a failure.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(MetadataImport))]
internal static unsafe class MetadataImportOverlay
{
    private const int Success = 0;

    private static int Give<T>(T value, out T result)
    {
        result = value;
        return Success;
    }

    public static nint GetMetadataImport(RuntimeModule module) => module.m_pData;

    public static bool IsValidToken(nint scope, int token) => Metadata.TableOf(token) == Table.UserString
        ? Metadata.RowOf(token) != 0 && NativeMetadata.UserString(scope, token) != null
        : (uint)(Metadata.RowOf(token) - 1) < NativeMetadata.RowCount(scope, Metadata.TableOf(token));

    public static void MetadataImport_Enum(
        nint scope, int kind, int parent, int* length, int* few, ObjectHandleOnStack many)
    {
        int[] found = Metadata.TableOf(kind) switch
        {
            Table.MethodDef => Associates(scope, parent),
            Table.ExportedType => AllRows(scope, Table.ExportedType),
            var table => NativeMetadata.List(scope, table, parent),
        };
        if (found.Length > *length) many.Value = found;
        else for (int index = 0; index < found.Length; index++) few[index] = found[index];
        *length = found.Length;
    }

    private static int[] AllRows(nint scope, Table table)
    {
        int[] tokens = new int[NativeMetadata.RowCount(scope, table)];
        for (int index = 0; index < tokens.Length; index++) tokens[index] = Metadata.Token(table, index + 1);
        return tokens;
    }

    /// Each method of a property or an event, and then its role.
    private static int[] Associates(nint scope, int owner)
    {
        int[] rows = NativeMetadata.List(scope, Table.MethodSemantics, owner), pairs = new int[2 * rows.Length];
        for (int index = 0; index < rows.Length; index++)
        {
            pairs[2 * index] = Metadata.Number(scope, rows[index], column: 1);
            pairs[2 * index + 1] = Metadata.Number(scope, rows[index], column: 0);
        }
        return pairs;
    }

    public static int GetName(nint scope, int token, out byte* name)
    {
        name = Metadata.Utf8(scope, token, Metadata.TableOf(token) switch
        {
            Table.Module or Table.TypeDef or Table.Field or Table.Property or Table.Event => 1,
            Table.Param => 2,
            Table.MethodDef => 3,
            _ => throw new BadImageFormatException(),
        });
        return Success;
    }

    public static int GetNamespace(nint scope, int type, out byte* name)
    {
        name = Metadata.Utf8(scope, type, column: 2);
        return Success;
    }

    public static int GetParentToken(nint scope, int token, out int parent) => Give(Metadata.TableOf(token) switch
    {
        Table.TypeDef => Metadata.RowFor(scope, Table.NestedClass, token) is var nesting and not 0
            ? Metadata.Number(scope, nesting, column: 1)
            : Metadata.Token(Table.TypeDef, 0),
        Table.MemberRef or Table.MethodSpec or Table.CustomAttribute => Metadata.Number(scope, token, column: 0),
        Table.GenericParam => Metadata.Number(scope, token, column: 2),
        _ => NativeMetadata.Owner(scope, token),
    }, out parent);

    public static int GetScopeProps(nint scope, out Guid mvid)
    {
        ConstArray bytes = Metadata.Blob(scope, Metadata.Token(Table.Module, 1), column: 2);
        return Give(bytes.m_length == 0 ? default : *(Guid*)bytes.m_constArray, out mvid);
    }

    public static int GetFieldDefProps(nint scope, int field, out int flags) =>
        Give(Metadata.Number(scope, field, column: 0), out flags);

    public static int GetGenericParamProps(nint scope, int parameter, out int flags) =>
        Give(Metadata.Number(scope, parameter, column: 1), out flags);

    public static int GetParamDefProps(nint scope, int parameter, out int sequence, out int flags)
    {
        flags = Metadata.Number(scope, parameter, column: 0);
        return Give(Metadata.Number(scope, parameter, column: 1), out sequence);
    }

    public static int GetEventProps(nint scope, int token, out void* name, out int flags)
    {
        name = Metadata.Utf8(scope, token, column: 1);
        return Give(Metadata.Number(scope, token, column: 0), out flags);
    }

    public static int GetPropertyProps(nint scope, int token, out void* name, out int flags, out ConstArray signature)
    {
        signature = Metadata.SignatureOf(scope, token);
        return GetEventProps(scope, token, out name, out flags);
    }

    public static int GetSigOfMethodDef(nint scope, int token, ref ConstArray signature) =>
        Give(Metadata.SignatureOf(scope, token), out signature);

    public static int GetSigOfFieldDef(nint scope, int token, ref ConstArray signature) =>
        Give(Metadata.SignatureOf(scope, token), out signature);

    public static int GetSignatureFromToken(nint scope, int token, ref ConstArray signature) =>
        Give(Metadata.SignatureOf(scope, token), out signature);

    public static int GetMemberRefProps(nint scope, int token, out ConstArray signature) =>
        Give(Metadata.SignatureOf(scope, token), out signature);

    public static int GetCustomAttributeProps(nint scope, int token, out int constructor, out ConstArray arguments)
    {
        constructor = Metadata.Number(scope, token, column: 1);
        return Give(Metadata.Blob(scope, token, column: 2), out arguments);
    }

    public static int GetClassLayout(nint scope, int type, out int packing, out int size)
    {
        int row = Metadata.RowFor(scope, Table.ClassLayout, type);
        packing = row == 0 ? 0 : Metadata.Number(scope, row, column: 0);
        return Give(row == 0 ? 0 : Metadata.Number(scope, row, column: 1), out size);
    }

    public static int GetFieldOffset(nint scope, int type, int field, out int offset, out bool isFound)
    {
        int row = Metadata.RowFor(scope, Table.FieldLayout, field);
        isFound = row != 0;
        return Give(isFound ? Metadata.Number(scope, row, column: 0) : 0, out offset);
    }

    public static int GetFieldMarshal(nint scope, int owner, ref ConstArray descriptor)
    {
        int row = Metadata.RowFor(scope, Table.FieldMarshal, owner);
        return Give(row == 0 ? default : Metadata.Blob(scope, row, column: 1), out descriptor);
    }

    public static int GetPInvokeMap(nint scope, int method, out int flags, out byte* entryPoint, out byte* library)
    {
        int row = Metadata.RowFor(scope, Table.ImplMap, method);
        entryPoint = Metadata.Utf8(scope, row, column: 2);
        library = Metadata.Utf8(scope, Metadata.Number(scope, row, column: 3), column: 0);
        return Give(Metadata.Number(scope, row, column: 0), out flags);
    }

    public static int GetUserString(nint scope, int token, out char* text, out int length)
    {
        string frozen = NativeMetadata.UserString(scope, token) ?? throw new BadImageFormatException();
        text = (char*)AddressOf(ref frozen.GetRawStringData());
        return Give(frozen.Length, out length);
    }

    /// The type is `void` if there is no constant.
    public static int GetDefaultValue(
        nint scope, int owner, out long value, out char* text, out int length, out int type)
    {
        int row = Metadata.RowFor(scope, Table.Constant, owner);
        ConstArray bytes = row == 0 ? default : Metadata.Blob(scope, row, column: 2);
        type = row == 0 ? (int)CorElementType.ELEMENT_TYPE_VOID : (byte)Metadata.Number(scope, row, column: 0);
        bool isText = type == (int)CorElementType.ELEMENT_TYPE_STRING;
        text = isText ? (char*)bytes.m_constArray : null;
        value = isText ? 0 : Metadata.LittleEndian(bytes);
        return Give(isText ? bytes.m_length / sizeof(char) : bytes.m_length, out length);
    }
}

[Replaces(typeof(MdUtf8String))]
internal static unsafe class Utf8NameOverlay
{
    public static int MdUtf8String_EqualsCaseInsensitive(void* left, void* right, int length)
    {
        string first = Encoding.UTF8.GetString((byte*)left, length);
        string second = Encoding.UTF8.GetString((byte*)right, length);
        return string.Equals(first, second, StringComparison.OrdinalIgnoreCase) ? 1 : 0;
    }
}
