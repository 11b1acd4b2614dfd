using System.Reflection;

namespace System.Runtime;

/// The arguments of an attribute that takes only small integers, enums of int, texts and types (ECMA-335 II.23.3).
internal ref struct AttributeArguments
{
    private ReadOnlySpan<byte> _rest;
    private readonly Dictionary<string, object> _named = [];

    /// Its constructor's only argument, if it has one.
    public object First { get; }

    public AttributeArguments(MethodBase constructor, ReadOnlySpan<byte> blob)
    {
        _rest = blob;
        if (Take<short>() != 1) throw new CustomAttributeFormatException();
        if (constructor.GetParameters() is [{ ParameterType: var type }])
            First = type == typeof(string) ? Text() : type == typeof(short) ? (int)Take<short>() : Take<int>();
        for (int count = _rest.IsEmpty ? 0 : Take<ushort>(); count > 0; count--) ReadNamed();
    }

    public readonly int? Number(string name) => _named.GetValueOrDefault(name) as int?;

    public readonly bool? Flag(string name) => Number(name) is int number ? number != 0 : null;

    public readonly string Text(string name) => _named.GetValueOrDefault(name) as string;

    private void ReadNamed()
    {
        Take<byte>(); // Whether it is a field or a property.
        var type = (CustomAttributeEncoding)Take<byte>();
        if (type == CustomAttributeEncoding.Enum) Text();
        _named[Text() ?? ""] = type switch
        {
            CustomAttributeEncoding.Boolean => (int)Take<byte>(),
            CustomAttributeEncoding.Int16 => (int)Take<short>(),
            CustomAttributeEncoding.Int32 or CustomAttributeEncoding.Enum => Take<int>(),
            CustomAttributeEncoding.String or CustomAttributeEncoding.Type => (object)Text(),
            _ => throw new CustomAttributeFormatException(),
        };
    }

    private string Text()
    {
        int first = Take<byte>();
        if (first == 0xff) return null;
        int length = first < 0x80 ? first : first & 0x3f;
        for (int more = first < 0x80 ? 0 : first < 0xc0 ? 1 : 3; more > 0; more--) length = length << 8 | Take<byte>();
        return Encoding.UTF8.GetString(Take(length));
    }

    private unsafe T Take<T>() where T : unmanaged => MemoryMarshal.Read<T>(Take(sizeof(T)));

    private ReadOnlySpan<byte> Take(int count)
    {
        if (count > _rest.Length) throw new CustomAttributeFormatException();
        var taken = _rest[..count];
        _rest = _rest[count..];
        return taken;
    }
}
