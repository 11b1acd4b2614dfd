// The native form of structs and classes.

using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Type[] types =
[
    typeof(bool), typeof(char), typeof(long), typeof(decimal), typeof(Guid), typeof(int*), typeof(Flags), typeof(Wide), typeof(Packed), typeof(Texts),
    typeof(Arrays), typeof(Union), typeof(Nested), typeof(Base), typeof(Derived), typeof(Buffers), typeof(Truths), typeof(Empty), typeof(Sized),
    typeof(Dated), typeof(Pointers), typeof(Int128), typeof(HoldsGeneric), typeof(Auto), typeof(HoldsAuto), typeof(HoldsArray), typeof(HoldsObject), typeof(Mismatched), typeof(string),
    typeof(DayOfWeek), typeof(DateTime), typeof(int?), typeof(int[]),
];
foreach (Type type in types)
    Console.WriteLine($"{type.Name}: {Kind(() => Marshal.SizeOf(type))} " + string.Join(" ", Array.ConvertAll(
        type.Assembly == typeof(Flags).Assembly ? type.GetFields() : [], field => Kind(() => Marshal.OffsetOf(type, field.Name)))));
Show(Kind(() => Marshal.SizeOf((object)new KeyValuePair<bool, int>())));
Show(Kind(() => Marshal.SizeOf(new KeyValuePair<bool, int>())));

RoundTrip(new Flags { A = true, B = 'x', C = true, D = 7 }, copy => (copy.A, copy.B, copy.C, copy.D));
RoundTrip(new Wide { A = 'é', B = "too long", C = 1 }, copy => (copy.A, copy.B));
RoundTrip(new Texts { A = "né", B = "wide", C = "cut here", D = "b\0str" }, copy => (copy.A, copy.B, copy.C, copy.D.Length), showBytes: false);
RoundTrip(new Arrays { A = [1, 2, 3, 4], B = [true, false], C = [new() { A = true }, new() { D = 9 }] }, copy => (Text(copy.A), Text(copy.B), copy.C[1].D, Text(copy.D)));
RoundTrip(new Arrays { A = [1] }, copy => copy.A);
RoundTrip(new Nested { A = 1, B = new() { B = 'b' }, C = new() { A = true } }, copy => (copy.B.B, copy.C.A));
RoundTrip(new Derived { A = true, B = 2, C = 'c' }, copy => (copy.A, copy.B, copy.C));
RoundTrip(new Dated { A = new(2020, 1, 2, 6, 0, 0), B = new(1890, 1, 2, 6, 0, 0), C = -1.5m }, copy => (copy.A, copy.B, copy.C));
RoundTrip(new Auto(), copy => copy);
RoundTrip(true, copy => copy);
var truths = new Truths();
truths[2] = true;
RoundTrip(truths, copy => copy[2]);

static string Kind(Func<object> compute) => Outcome(compute).Split(':')[0];

static unsafe void RoundTrip<T>(T value, Func<T, object> describe, bool showBytes = true) => Console.WriteLine(typeof(T).Name + ": " + Kind(() =>
{
    var native = (nint)NativeMemory.AllocZeroed(256);
    Marshal.StructureToPtr(value, native, false);
    string bytes = showBytes ? Convert.ToHexString(new ReadOnlySpan<byte>((void*)native, Marshal.SizeOf<T>())) : "";
    string text = Text(describe(Marshal.PtrToStructure<T>(native)));
    Marshal.DestroyStructure<T>(native);
    return $"{bytes} {text}".Replace(':', '.');
}));

struct Flags { public bool A; public char B; [MarshalAs(UnmanagedType.U1)] public bool C; public short D; }
[StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)] struct Wide { public char A; [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string B; public byte C; }
[StructLayout(LayoutKind.Sequential, Pack = 1)] struct Packed { public byte A; public bool B; public string C; public DayOfWeek D; }
struct Texts { public string A; [MarshalAs(UnmanagedType.LPWStr)] public string B; [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 5)] public string C; [MarshalAs(UnmanagedType.BStr)] public string D; }

struct Arrays
{
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public short[] A;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2, ArraySubType = UnmanagedType.U1)] public bool[] B;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public Flags[] C;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public bool[] D;
}

[StructLayout(LayoutKind.Explicit)] struct Union { [FieldOffset(0)] public byte A; [FieldOffset(1)] public bool B; [FieldOffset(0)] public char C; }
struct Nested { public byte A; public Flags B; public Base C; }
[StructLayout(LayoutKind.Sequential)] class Base { public bool A; public byte B; }
[StructLayout(LayoutKind.Sequential)] class Derived : Base { public char C; }
unsafe struct Buffers { public byte A; public fixed int B[3]; public fixed char C[3]; public fixed bool D[3]; }
[InlineArray(3)] struct Truths { bool _first; }
struct Empty;
[StructLayout(LayoutKind.Sequential, Size = 10)] struct Sized { public bool A; }
struct Dated { public DateTime A, B; public decimal C; }
unsafe struct Pointers { public byte A; public Action B; public int* C; public delegate*<void> D; public Int128 F; }
struct HoldsGeneric { public byte A; public KeyValuePair<int, byte> B; public int? C; }
[StructLayout(LayoutKind.Auto)] struct Auto { public int A; }
struct HoldsAuto { public Auto A; }
struct HoldsArray { public int[] A; }
struct HoldsObject { public object A; }
struct Mismatched { [MarshalAs(UnmanagedType.I2)] public int A; }
