// Reads the tables of a module by token and column. The columns are numbered as in ECMA-335 II.22.

using System.Reflection;

namespace System.Runtime;

internal enum Table
{
    Module, TypeRef, TypeDef, Field = 4, MethodDef = 6, Param = 8, MemberRef = 10, Constant, CustomAttribute,
    FieldMarshal, ClassLayout = 15, FieldLayout, StandAloneSig, Event = 20, Property = 23, MethodSemantics,
    ModuleRef = 26, TypeSpec, ImplMap, Assembly = 32, ExportedType = 39, NestedClass = 41, GenericParam,
    MethodSpec, UserString = 0x70,
}

internal static unsafe class Metadata
{
    public static Table TableOf(int token) => (Table)(token >>> 24);
    public static int RowOf(int token) => token & 0xffffff;
    public static int Token(Table table, int row) => (int)table << 24 | row;

    /// A number, or the token that an index names.
    public static int Number(nint module, int token, int column)
    {
        int length;
        return (int)NativeMetadata.Cell(module, token, column, &length);
    }

    /// A name that ends in a NUL.
    public static byte* Utf8(nint module, int token, int column)
    {
        int length;
        return (byte*)NativeMetadata.Cell(module, token, column, &length);
    }

    public static string Text(nint module, int token, int column)
    {
        ConstArray name = Blob(module, token, column);
        return Encoding.UTF8.GetString((byte*)name.m_constArray, name.m_length);
    }

    public static ConstArray Blob(nint module, int token, int column)
    {
        int length;
        nint first = NativeMetadata.Cell(module, token, column, &length);
        return new ConstArray { m_constArray = first, m_length = length };
    }

    /// The bits of a constant.
    public static long LittleEndian(ConstArray blob)
    {
        long value = 0;
        for (int index = blob.m_length - 1; index >= 0; index--) value = value << 8 | ((byte*)blob.m_constArray)[index];
        return value;
    }

    /// For a table with at most one row for each owner; 0 without one.
    public static int RowFor(nint module, Table table, int owner) =>
        NativeMetadata.List(module, table, owner) is [int row, ..] ? row : 0;

    public static ConstArray SignatureOf(nint module, int token) => Blob(module, token, TableOf(token) switch
    {
        Table.StandAloneSig or Table.TypeSpec => 0,
        Table.Field or Table.MemberRef or Table.Property => 2,
        Table.MethodDef => 4,
        _ => throw new BadImageFormatException(),
    });
}
