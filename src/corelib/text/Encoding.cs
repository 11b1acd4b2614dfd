// Text as bytes: UTF-8, UTF-16, Latin-1 and ASCII. What cannot be encoded or decoded is replaced.

namespace System.Text;

public abstract unsafe class Encoding
{
    public static Encoding UTF8 { get; } = new UTF8Encoding();
    public static Encoding Unicode { get; } = new UnicodeEncoding();
    public static Encoding ASCII { get; } = new ASCIIEncoding();
    public static Encoding Latin1 { get; } = new ASCIIEncoding('\xFF');
    public static Encoding Default => UTF8;

    // These two give the length of the whole result, and store it only if it fits.
    private protected abstract int Encode(ReadOnlySpan<char> chars, Span<byte> bytes);
    private protected abstract int Decode(ReadOnlySpan<byte> bytes, Span<char> chars);

    public int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default);
    public int GetByteCount(string s) => Encode(Errors.NotNull(s), default);
    public int GetByteCount(char[] chars) => Encode(Errors.NotNull(chars), default);
    public int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default);
    public int GetCharCount(byte[] bytes) => Decode(Errors.NotNull(bytes), default);
    public int GetMaxByteCount(int charCount) => Errors.Narrow((this is UTF8Encoding ? 3 : this is UnicodeEncoding ? 2 : 1) * (Errors.NotNegative(charCount) + 1L), nameof(charCount));
    public int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) => Fitted(Encode(chars, bytes), bytes.Length, nameof(bytes));
    public int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) => GetBytes(Errors.NotNull(s).AsSpan(charIndex, charCount), Errors.NotNull(bytes).AsSpan(byteIndex));
    public int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) => GetBytes(Errors.Part(chars, charIndex, charCount), Errors.NotNull(bytes).AsSpan(byteIndex));
    public int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) => GetChars(Errors.Part(bytes, byteIndex, byteCount), Errors.NotNull(chars).AsSpan(charIndex));
    public int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) => Fitted(Decode(bytes, chars), chars.Length, nameof(chars));
    public char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public byte[] GetBytes(char[] chars) => GetBytes(string.Ctor(Errors.NotNull(chars)));
    public string GetString(byte[] bytes) => GetString(new ReadOnlySpan<byte>(Errors.NotNull(bytes)));
    public string GetString(byte[] bytes, int index, int count) => GetString(new ReadOnlySpan<byte>(Errors.NotNull(bytes), index, count));
    public string GetString(byte* bytes, int byteCount) => GetString(new ReadOnlySpan<byte>(bytes, byteCount));

    public bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        int length = Encode(chars, bytes);
        bytesWritten = length <= bytes.Length ? length : 0;
        return length <= bytes.Length;
    }

    public byte[] GetBytes(string s)
    {
        var bytes = new byte[GetByteCount(s)];
        Encode(s, bytes);
        return bytes;
    }

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(GetCharCount(bytes));
        Decode(bytes, text.Units);
        return text;
    }

    private static int Fitted(int length, int capacity, string name) => length <= capacity ? length : throw new ArgumentException("The output buffer is too small.", name);
}

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) { }
    private protected override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes) => NativeText.EncodeUtf8(ref chars._first, chars.Length, ref bytes._first, bytes.Length);
    private protected override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) => NativeText.DecodeUtf8(ref bytes._first, bytes.Length, ref chars._first, chars.Length);
}

public class UnicodeEncoding : Encoding
{
    private protected override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        if (MemoryMarshal.AsBytes(chars).TryCopyTo(bytes)) ReplaceLoneSurrogates(MemoryMarshal.Cast<byte, char>(bytes)[..chars.Length]);
        return 2 * chars.Length;
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int whole = bytes.Length / 2, length = bytes.Length - whole;
        if (length > chars.Length) return length;
        MemoryMarshal.Cast<byte, char>(bytes).CopyTo(chars);
        ReplaceLoneSurrogates(chars[..whole]);
        chars[whole..length].Fill('\uFFFD');
        return length;
    }

    private static void ReplaceLoneSurrogates(Span<char> units)
    {
        for (int i = 0; i < units.Length; i++)
        {
            if (i + 1 < units.Length && char.IsSurrogatePair(units[i], units[i + 1])) i++;
            else if (char.IsSurrogate(units[i])) units[i] = '\uFFFD';
        }
    }
}

public class ASCIIEncoding : Encoding
{
    private readonly char _last;

    public ASCIIEncoding() : this('\x7F') { }
    internal ASCIIEncoding(char last) => _last = last;

    private protected override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length && chars.Length <= bytes.Length; i++) bytes[i] = (byte)(chars[i] <= _last ? chars[i] : '?');
        return chars.Length;
    }

    private protected override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        for (int i = 0; i < bytes.Length && bytes.Length <= chars.Length; i++) chars[i] = bytes[i] <= _last ? (char)bytes[i] : '?';
        return bytes.Length;
    }
}
