using Clause = System.Resolver.CORINFO_EH_CLAUSE;

namespace System.Runtime;

/// A method's body as a file has it (ECMA-335 II.25.4), always in the fat form.
internal static class BodyBytes
{
    private const int HeaderSize = 12, FatHeader = 0x3003, MoreSections = 0x8, InitLocals = 0x10, FatClauses = 0x41;

    public static byte[] Of(ReadOnlySpan<byte> code, int maxStack, int locals, bool init, ReadOnlySpan<byte> section)
    {
        int flags = FatHeader | (section.IsEmpty ? 0 : MoreSections) | (init ? InitLocals : 0);
        int sectionStart = (HeaderSize + code.Length + 3) & ~3;
        var body = new byte[sectionStart + section.Length];
        MemoryMarshal.AsBytes<int>([maxStack << 16 | flags, code.Length, locals]).CopyTo(body);
        code.CopyTo(body.AsSpan(HeaderSize));
        section.CopyTo(body.AsSpan(sectionStart));
        return body;
    }

    /// A `Clause` has the layout of a fat one.
    public static byte[] Section(Clause[] clauses)
    {
        if (clauses.Length == 0) return [];
        var bytes = MemoryMarshal.AsBytes<Clause>(clauses);
        var section = new byte[sizeof(int) + bytes.Length];
        MemoryMarshal.Write(section, section.Length << 8 | FatClauses);
        bytes.CopyTo(section.AsSpan(sizeof(int)));
        return section;
    }
}
