// `Name`, `ToString()`, `FullName` and `AssemblyQualifiedName`, which differ by their flags.

using static System.Reflection.CorElementType;
using static System.TypeNameFormatFlags;

namespace System.Runtime;

internal static class TypeNames
{
    public static string Spell(nint type, TypeNameFormatFlags format) =>
        new StringBuilder().Add(type, format).ToString();

    public static string SpellArguments(nint[] arguments, TypeNameFormatFlags format) =>
        new StringBuilder().AddArguments(arguments, format).ToString();

    private static StringBuilder Add(this StringBuilder text, nint type, TypeNameFormatFlags format)
    {
        nint element = NativeType.Element(type);
        if (element != 0) text.Add(element, format & ~FormatAssembly);
        _ = Reflected.CodeOf(type) switch
        {
            ELEMENT_TYPE_PTR => text.Append('*'),
            ELEMENT_TYPE_BYREF => text.Append('&'),
            ELEMENT_TYPE_ARRAY when NativeType.Rank(type) == 1 => text.Append("[*]"),
            ELEMENT_TYPE_ARRAY or ELEMENT_TYPE_SZARRAY =>
                text.Append('[').Append(',', NativeType.Rank(type) - 1).Append(']'),
            ELEMENT_TYPE_VAR or ELEMENT_TYPE_MVAR => text.AddName(type, column: 3),
            ELEMENT_TYPE_FNPTR => (format & FormatNamespace) == 0 ? text : text.AddFunction(type, format),
            _ => text.AddDefined(type, format),
        };
        if ((format & FormatAssembly) == 0) return text;
        return text.Append(", ").Append(Assemblies.AssemblyOf(NativeReflection.ModuleOf(type)).FullName);
    }

    private static StringBuilder AddDefined(this StringBuilder text, nint type, TypeNameFormatFlags format)
    {
        if ((format & (FormatNamespace | FormatAssembly)) == 0) return text.AddName(type, column: 1);
        text.AddPath(type);
        nint definition = NativeType.GenericDefinition(type);
        bool listsArguments = definition != 0 && (definition != type || (format & FormatFullInst) == 0);
        return listsArguments ? text.AddArguments(NativeReflection.TypeArguments(type), format) : text;
    }

    private static StringBuilder AddPath(this StringBuilder text, nint type)
    {
        if (NativeType.EnclosingType(type) is var outer and not 0) text.AddPath(outer).Append('+');
        int start = text.Length;
        if (text.AddName(type, column: 2).Length > start) text.Append('.');
        return text.AddName(type, column: 1);
    }

    /// Escapes what has a meaning in the name of a type.
    private static StringBuilder AddName(this StringBuilder text, nint type, int column)
    {
        foreach (char next in Metadata.Text(NativeReflection.ModuleOf(type), NativeType.TypeToken(type), column))
        {
            if (next is ',' or '[' or ']' or '&' or '*' or '+' or '\\') text.Append('\\');
            text.Append(next);
        }
        return text;
    }

    private static StringBuilder AddArguments(this StringBuilder text, nint[] arguments, TypeNameFormatFlags format)
    {
        for (int index = 0; index < arguments.Length; index++)
        {
            text.Append(index == 0 ? '[' : ',');
            if ((format & FormatFullInst) != 0 && !Reflected.IsParameter(arguments[index]))
                text.Append('[').Add(arguments[index], format | FormatNamespace | FormatAssembly).Append(']');
            else
                text.Add(arguments[index], format & ~FormatAssembly);
        }
        return text.Append(']');
    }

    private static StringBuilder AddFunction(this StringBuilder text, nint type, TypeNameFormatFlags format)
    {
        nint[] types = NativeReflection.FunctionTypes(type);
        text.Add(types[0], format).Append('(');
        for (int index = 1; index < types.Length; index++) text.Append(index > 1 ? ", " : "").Add(types[index], format);
        return text.Append(')');
    }
}
