// Sizes and offsets of sequential, explicit and packed structs, inline arrays and ref structs.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Empty;
struct Padded { public byte A; public long B; public short C; }
struct Holder<T> { public byte Tag; public T Value; }
[StructLayout(LayoutKind.Sequential, Pack = 1)] struct Packed { public byte A; public long B; public short C; }
[StructLayout(LayoutKind.Sequential, Pack = 2)] struct HalfPacked { public byte A; public Padded B; }
[StructLayout(LayoutKind.Sequential, Size = 21)] struct Sized { public int A; }
[StructLayout(LayoutKind.Auto)] struct Auto { public byte A; public long B; public short C; }
[InlineArray(3)] struct Three<T> { T _element; }
unsafe struct Buffer { public byte Length; public fixed int Items[5]; }
struct Named { public byte A; public string Name; public byte B; }
ref struct Pointing { public byte A; public ref int Target; }

[StructLayout(LayoutKind.Explicit)]
struct Union
{
    [FieldOffset(0)] public float Real;
    [FieldOffset(0)] public uint Bits;
    [FieldOffset(3)] public byte High;
    [FieldOffset(8)] public string Text;
}

[StructLayout(LayoutKind.Explicit)]
class Overlay
{
    [FieldOffset(0)] public long Whole;
    [FieldOffset(4)] public int Upper;
}

[StructLayout(LayoutKind.Explicit)]
struct Forged
{
    [FieldOffset(0)] public object Reference;
    [FieldOffset(0)] public long Address;
}

static unsafe class Program
{
    static void Say(params object[] values) => Console.WriteLine(string.Join(" ", values));
    static int Size<T>() where T : allows ref struct => Unsafe.SizeOf<T>();
    [MethodImpl(MethodImplOptions.NoInlining)] static long Forge() => new Forged { Reference = "" }.Address;

    static int Main()
    {
        Say(Size<Empty>(), Size<Padded>(), Size<Packed>(), Size<HalfPacked>(), Size<Sized>(), Size<Auto>(), Size<Buffer>(), Size<Named>(), Size<Pointing>(), Size<Union>());
        Say(Size<Holder<Empty>>(), Size<Holder<char>>(), Size<Holder<Packed>>(), Size<Holder<Padded>>(), Size<Holder<string>>(), Size<Holder<int?>>());
        Say(Size<Three<byte>>(), Size<Three<Padded>>(), Size<Three<string>>(), Size<Three<Three<short>>>(), Size<(byte, long, byte)>(), Size<Holder<decimal>>());
        Padded padded;
        HalfPacked half;
        Say((byte*)&padded.B - (byte*)&padded, (byte*)&padded.C - (byte*)&padded, (byte*)&half.B - (byte*)&half);

        var union = new Union { Real = -1.5f, Text = "kept" };
        var names = new Three<Named>[2];
        for (int i = 0; i < 3; i++) names[1][i].Name = "name" + i;
        GC.Collect();
        Say(union.Bits, union.High, union.Text, new Overlay { Whole = 7L << 32 }.Upper, names[1][0].Name, names[1][2].Name);
        Say(new Packed { B = 5 }.Equals(new Packed { B = 5 }), new Packed { C = 1 }.Equals(new Packed()), new Holder<float> { Value = -0f }.Equals(new Holder<float>()));
        try { Say(Forge()); }
        catch (TypeLoadException) { Say("an overlapped reference is refused"); }
        return 100;
    }
}
