// A 128-bit identifier.

using System.Buffers.Binary;

namespace System;

[StructLayout(LayoutKind.Sequential)]
public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, IFormattable
{
    public static readonly Guid Empty;
    private readonly uint _a;
    private readonly ushort _b, _c;
    /// The last eight bytes, in the order of the text.
    private readonly uint _d, _e;

    private Guid(UInt128 digits) =>
        (_a, _b, _c, _d, _e) = ((uint)(digits >> 96), (ushort)(digits >> 80), (ushort)(digits >> 64), Swapped((uint)(digits >> 32)), Swapped((uint)digits));

    public Guid(string g) => this = Parse(g);
    public Guid(byte[] b) : this(new ReadOnlySpan<byte>(Errors.NotNull(b))) { }

    public Guid(ReadOnlySpan<byte> b) =>
        this = b.Length == 16 ? MemoryMarshal.Read<Guid>(b) : throw new ArgumentException("Byte array for Guid must be exactly 16 bytes long.", nameof(b));

    public Guid(int a, short b, short c, byte[] d) =>
        (_a, _b, _c, _d, _e) = ((uint)a, (ushort)b, (ushort)c, Errors.NotNull(d).Length == 8 ? BitConverter.ToUInt32(d, 0) : throw new ArgumentException("Byte array for Guid must be exactly 8 bytes long.", nameof(d)), BitConverter.ToUInt32(d, 4));

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k) : this(a, b, c, new[] { d, e, f, g, h, i, j, k }) { }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, d, e, f, g, h, i, j, k) { }

    private static uint Swapped(uint word) => BinaryPrimitives.ReverseEndianness(word);
    private UInt128 Digits => new((ulong)_a << 32 | (ulong)_b << 16 | _c, (ulong)Swapped(_d) << 32 | Swapped(_e));

    /// Random, but for the bits that say so.
    public static Guid NewGuid() => new(new UInt128((ulong)NativeSystem.Entropy() & ~0xF000UL | 0x4000, (ulong)NativeSystem.Entropy() >> 2 | 1UL << 63));

    public byte[] ToByteArray() => MemoryMarshal.AsBytes(new ReadOnlySpan<Guid>(in this)).ToArray();
    public bool Equals(Guid g) => Digits == g.Digits;
    public override bool Equals(object o) => o is Guid other && Equals(other);
    public override int GetHashCode() => (int)(_a ^ (uint)(_c << 16 | _b) ^ _d ^ _e);
    public int CompareTo(Guid value) => Digits.CompareTo(value.Digits);
    public int CompareTo(object value) => value == null ? 1 : value is Guid other ? CompareTo(other) : throw Errors.MustBeOfType("GUID");
    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

    public override string ToString() => Digits.ToString("x32").Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format?.ToUpper() switch
    {
        null or "" or "D" => ToString(),
        "N" => Digits.ToString("x32"),
        "B" => "{" + ToString() + "}",
        "P" => "(" + ToString() + ")",
        _ => throw Errors.BadFormat(),
    };

    public static Guid Parse(string input) => TryParse(Errors.NotNull(input), out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");

    public static bool TryParse(string input, out Guid result)
    {
        string digits = input?.Trim().Trim('{', '}', '(', ')').Replace("-", "");
        bool parsed = UInt128.TryParse(digits?.Length == 32 ? digits : null, NumberStyles.AllowHexSpecifier, null, out UInt128 value);
        result = new(value);
        return parsed;
    }
}
