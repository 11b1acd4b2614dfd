// Packing, alignment and declared sizes, in structs and in classes that derive from one another.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;

[StructLayout(LayoutKind.Sequential, Pack = 8)] struct Packed { public byte A; public Int128 B; }
[StructLayout(LayoutKind.Explicit)] struct Overlaid { [FieldOffset(1)] public Vector128<int> A; }
[StructLayout(LayoutKind.Auto)] struct OfStructs { public Guid A, B; }
[StructLayout(LayoutKind.Auto), InlineArray(2)] struct Repeated { int element; }
[StructLayout(LayoutKind.Sequential, Size = 33)] struct Odd { public long A; }
struct WithReference { public object A; public Int128 B; }
struct After<T> { public byte First; public T Value; }

[StructLayout(LayoutKind.Sequential, Size = 20)] class Sized { public byte A; }
[StructLayout(LayoutKind.Sequential)] class Follows : Sized { public Int128 B; }
[StructLayout(LayoutKind.Explicit)] class Placed : Sized { [FieldOffset(2)] public byte B; }

static class Program
{
    static long Offset<A, B>(ref A from, ref B to) => Unsafe.ByteOffset(ref Unsafe.As<A, byte>(ref from), ref Unsafe.As<B, byte>(ref to));

    static void Show<T>(After<T> after = default) =>
        Console.WriteLine($"{typeof(T).Name}: size {Unsafe.SizeOf<T>()}, aligned to {Offset(ref after.First, ref after.Value)}");

    static int Main()
    {
        Show<Packed>();
        Show<Overlaid>();
        Show<OfStructs>();
        Show<Repeated>();
        Show<Odd>();
        Show<Vector256<byte>>();
        Show<UInt128?>();
        Show<(byte, byte, byte)>();
        Show<(Int128, byte)>();
        Show<DateTimeOffset>();
        Console.WriteLine(Unsafe.SizeOf<WithReference>());
        var (follows, placed) = (new Follows(), new Placed());
        Console.WriteLine($"{Offset(ref follows.A, ref follows.B)} {Offset(ref placed.A, ref placed.B)}");
        return 100;
    }
}
