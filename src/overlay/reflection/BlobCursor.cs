// Steps through a signature, a marshalling descriptor or a custom attribute (ECMA-335 II.23).

using System.Reflection;

namespace System.Runtime;

internal unsafe struct BlobCursor(byte* first, int length, bool isAttribute = false)
{
    private const byte Sentinel = 0x41, Pinned = 0x45, HasTypeParameters = 0x10;

    private readonly byte* _end = first + length;
    public byte* Position = first;

    public BlobCursor(ConstArray blob) : this((byte*)blob.m_constArray, blob.m_length) { }

    public readonly bool HasMore => Position < _end;
    public readonly CorElementType Next => HasMore ? (CorElementType)(*Position) : throw Malformed();
    public readonly bool IsAtModifier =>
        Next is CorElementType.ELEMENT_TYPE_CMOD_REQD or CorElementType.ELEMENT_TYPE_CMOD_OPT;

    public readonly Exception Malformed() =>
        isAttribute ? new CustomAttributeFormatException() : new BadImageFormatException();

    public byte* Take(long count)
    {
        if (count < 0 || count > _end - Position) throw Malformed();
        Position += count;
        return Position - count;
    }

    public byte Byte() => *Take(1);
    public ushort UInt16() => *(ushort*)Take(2);
    public int Int32() => *(int*)Take(4);

    public int Compressed()
    {
        int high = Byte();
        if (high < 0x80) return high;
        if (high < 0xc0) return (high & 0x3f) << 8 | Byte();
        return (high & 0x1f) << 24 | Byte() << 16 | Byte() << 8 | Byte();
    }

    /// Zero at the end.
    public int OptionalCompressed() => HasMore ? Compressed() : 0;

    /// Bytes that follow their count.
    public byte* Counted(out int count) => Take(count = Compressed());

    /// A string of a custom attribute, which may be null.
    public string Text()
    {
        if ((byte)Next != 0xff) return Encoding.UTF8.GetString(Counted(out int count), count);
        Position++;
        return null;
    }

    public int TypeToken()
    {
        int coded = Compressed();
        Table table = (coded & 3) switch { 0 => Table.TypeDef, 1 => Table.TypeRef, _ => Table.TypeSpec };
        return Metadata.Token(table, coded >> 2);
    }

    /// Passes what precedes the result of a method, and gives the number of its parameters.
    public int MethodHeader()
    {
        if ((Byte() & HasTypeParameters) != 0) Compressed();
        return Compressed();
    }

    /// Passes the modifiers and marks that precede a type, and tells whether it is pinned.
    public bool SkipPrefixes()
    {
        bool isPinned = false;
        while (IsAtModifier || (byte)Next is Sentinel or Pinned)
        {
            isPinned |= (byte)Next == Pinned;
            if (Byte() is not (Sentinel or Pinned)) TypeToken();
        }
        return isPinned;
    }

    public void SkipTypes(int count)
    {
        for (; count > 0; count--)
        {
            SkipPrefixes();
            switch ((CorElementType)Byte())
            {
                case CorElementType.ELEMENT_TYPE_CLASS or CorElementType.ELEMENT_TYPE_VALUETYPE:
                case CorElementType.ELEMENT_TYPE_VAR or CorElementType.ELEMENT_TYPE_MVAR:
                    Compressed();
                    break;
                case CorElementType.ELEMENT_TYPE_PTR or CorElementType.ELEMENT_TYPE_BYREF:
                case CorElementType.ELEMENT_TYPE_SZARRAY:
                    count++;
                    break;
                case CorElementType.ELEMENT_TYPE_GENERICINST:
                    SkipTypes(1);
                    count += Compressed();
                    break;
                case CorElementType.ELEMENT_TYPE_FNPTR:
                    count += MethodHeader() + 1;
                    break;
                case CorElementType.ELEMENT_TYPE_ARRAY:
                    SkipTypes(1);
                    SkipArrayShape();
                    break;
            }
        }
    }

    private void SkipArrayShape()
    {
        Compressed();
        for (int sizes = Compressed(); sizes > 0; sizes--) Compressed();
        for (int lowerBounds = Compressed(); lowerBounds > 0; lowerBounds--) Compressed();
    }
}
