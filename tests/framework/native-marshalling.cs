// Native calls whose values are converted, in both directions.
#pragma warning disable CS0618 // Some of the forms are obsolete.
using System;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

static unsafe class Program
{
    record struct Named(string Name, bool Flag);
    record struct Scaled(bool Flag, float Factor, double Value);
    [StructLayout(LayoutKind.Sequential)] class Pair { public int A, B; }
    [StructLayout(LayoutKind.Sequential)] class Switches { public bool A, B; }
    [StructLayout(LayoutKind.Auto)] struct Automatic { public int A; }
    struct HoldsDelegate { public Compare Function; }

    [StructLayout(LayoutKind.Sequential)]
    class SystemName
    {
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 65)] public string System;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 5 * 65)] public byte[] Rest;
    }

    class Memory() : SafeHandleZeroOrMinusOneIsInvalid(true)
    {
        protected override bool ReleaseHandle() { Console.WriteLine("released"); NativeMemory.Free((void*)handle); return true; }
    }

    class CriticalMemory() : CriticalHandleZeroOrMinusOneIsInvalid
    {
        protected override bool ReleaseHandle() { NativeMemory.Free((void*)handle); return true; }
    }

    class Shouting(string cookie) : ICustomMarshaler
    {
        public static ICustomMarshaler GetInstance(string cookie) => new Shouting(cookie);
        public nint MarshalManagedToNative(object text) => Marshal.StringToCoTaskMemUTF8(text + cookie);
        public object MarshalNativeToManaged(nint text) => Marshal.PtrToStringUTF8(text).ToUpperInvariant();
        public void CleanUpNativeData(nint text) { Console.WriteLine("cleaned"); Marshal.FreeCoTaskMem(text); }
        public void CleanUpManagedData(object text) { }
        public int GetNativeDataSize() => -1;
    }

    delegate int Compare(ref int a, ref int b);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl, SetLastError = true)] delegate int Close(int descriptor);
    // These two are called through a pointer, so that both sides of a call convert.
    delegate string Rich(string a, ref string b, out Named c, Scaled d, char e, [MarshalAs(UnmanagedType.LPWStr)] string f, StringBuilder g, [In, Out] Switches h);
    delegate void Arrays([In, Out, MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] string[] a, int count, [MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 3)] out bool[] b, out short length, ref Pair c);

    [DllImport("libc")] static extern nint strlen(string text);
    [DllImport("libc", EntryPoint = "strlen", CharSet = CharSet.Unicode)] static extern nint WideLength(string text);
    [DllImport("libc")] static extern string strdup([MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("libc")] static extern nint strcat(StringBuilder to, string from);
    [DllImport("libc")] static extern bool isdigit(char letter);
    [DllImport("libc")] static extern char toupper(char letter);
    [DllImport("libc", EntryPoint = "abs")] [return: MarshalAs(UnmanagedType.U1)] static extern bool LowByteIsSet(int value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Number(bool value);
    [DllImport("libc")] static extern int asprintf(out string text, string format, int number, string other);
    [DllImport("libm.so.6")] static extern double frexp(double value, out int exponent);
    [DllImport("libc")] static extern int uname([Out] SystemName name);
    [DllImport("libc")] static extern void qsort(int[] items, nint count, nint size, Compare compare);
    [DllImport("libc")] static extern nint memcpy(Pair to, int[,] from, nint size);
    [DllImport("libc")] static extern nint memcpy(Switches to, bool[] from, nint size);
    [DllImport("libc")] static extern nint memcpy([Out] bool[] to, in Scaled from, nint size);
    [DllImport("libc")] static extern nint memcpy(byte[] to, [MarshalAs(UnmanagedType.LPStruct)] Guid from, nint size);
    [DllImport("libc", EntryPoint = "memcpy")] static extern nint CopyAny([Out, MarshalAs(UnmanagedType.AsAny)] object to, [MarshalAs(UnmanagedType.AsAny)] object from, nint size);
    [DllImport("libc")] static extern nint strlen([In, Out] ArrayWithOffset text);
    [DllImport("libc")] static extern int strcmp([MarshalAs(UnmanagedType.AnsiBStr)] string a, [MarshalAs(UnmanagedType.TBStr)] string b);
    [DllImport("libc")] static extern long labs([MarshalAs(UnmanagedType.Currency)] decimal amount);
    [DllImport("libc")] static extern Memory calloc(nint count, nint size);
    [DllImport("libc")] static extern CriticalMemory malloc(nint size);
    [DllImport("libc")] static extern int posix_memalign(out Memory memory, nint alignment, nint size);
    [DllImport("libc")] static extern nint strcpy(SafeHandle to, string from);
    [DllImport("libc")] static extern nint strcpy(CriticalHandle to, string from);
    [DllImport("libc")] static extern nint strlen(HandleRef text);
    [DllImport("libc", SetLastError = true)] static extern int chdir(string path);
    [DllImport("libc", EntryPoint = "atoi", PreserveSig = false)] static extern void CheckResult(string code);
    [DllImport("libc", EntryPoint = "clock_getres", PreserveSig = false)] static extern (long, long) Refused(int clock);
    [DllImport("libc", EntryPoint = "sscanf", PreserveSig = false)] static extern int Scan(string text, string format);

    [DllImport("libc", EntryPoint = "strdup")]
    [return: MarshalAs(UnmanagedType.CustomMarshaler, MarshalTypeRef = typeof(Shouting))]
    static extern string Shout([MarshalAs(UnmanagedType.CustomMarshaler, MarshalTypeRef = typeof(Shouting), MarshalCookie = "!")] string text);

    [DllImport("libc", EntryPoint = "abs")] static extern int Refused(Automatic value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Refused(int[][] value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Refused(int unused, int? value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Refused(Int128 value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Refused(object value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Refused([MarshalAs(UnmanagedType.I2)] double value);
    [DllImport("libc", EntryPoint = "abs")] static extern int[] Refused();
    [DllImport("libc", EntryPoint = "abs")] static extern SafeHandle Refused(long value);

    static void Fails(Action call)
    {
        try { call(); Console.WriteLine("passed"); }
        catch (Exception error) { Console.WriteLine($"{error.GetType().Name}: {error.Message.Split(':', '.', '\n')[0]}"); }
    }

    static void Values()
    {
        var builder = new StringBuilder("né", 16);
        strcat(builder, "e");
        Console.WriteLine($"{strlen("héllo")} {WideLength("ab")} {strdup("né")} {builder} {isdigit('7')} {toupper('a')} {LowByteIsSet(256)} {Number(true)}");
        Console.WriteLine($"{asprintf(out string text, "%d %s", 4, null)} {text} {frexp(12, out int exponent)} {exponent} {Shout("hey")}");
        var (name, pair, switches, truths, bytes) = (new SystemName(), new Pair(), new Switches(), new bool[2], new byte[16]);
        uname(name);
        memcpy(pair, new[,] { { 5, 6 } }, 8);
        memcpy(switches, [true, true], 8);
        memcpy(truths, new Scaled(true, 0, 0), 8);
        memcpy(bytes, new Guid("00000007-0000-0000-0000-000000000000"), 16);
        Console.WriteLine($"{name.System} {name.Rest.Length} {pair.B} {switches.A} {truths[0]} {truths[1]} {bytes[0]}");
        var letters = new char[2];
        CopyAny(letters, "ok", 2);
        CopyAny(switches, new[] { false, true }, 8);
        Console.WriteLine($"{new string(letters)} {switches.A} {switches.B}");
        Console.WriteLine($"{strlen(new ArrayWithOffset(new byte[] { 1, 1, 1, 0 }, 1))} {strcmp("a", "ab")} {labs(-1.5m)}");
        Console.WriteLine($"{chdir("/no/such/folder")} {Marshal.GetLastPInvokeError()} {Scan("42", "%d")}");
        foreach (uint code in new uint[] { 0, 0x80070057, 0x80131509, 0x80004001 }) Fails(() => CheckResult($"{(int)code}"));
        Console.WriteLine(Marshal.GetExceptionForHR(unchecked((int)0x80004005)) is COMException { HResult: unchecked((int)0x80004005) });
    }

    static void Handles()
    {
        Memory memory = calloc(8, 1);
        using CriticalMemory critical = malloc(8);
        Console.WriteLine($"{strlen(new HandleRef(memory, strcpy(memory, "abc")))} {strlen(new HandleRef(critical, strcpy(critical, "ab")))}");
        memory.Dispose();
        Fails(() => strcpy(memory, ""));
        Fails(() => strcpy((SafeHandle)null, ""));
        Console.WriteLine($"{posix_memalign(out memory, 64, 8)} {memory.IsInvalid} {memory.DangerousGetHandle() % 64}");
        memory.Dispose();
    }

    /// A delegate that reaches `target` only through a pointer.
    static T ThroughPointer<T>(T target) where T : Delegate
    {
        nint function = Marshal.GetFunctionPointerForDelegate(target);
        GCHandle.Alloc(target);
        return Marshal.GetDelegateForFunctionPointer<T>(Trampoline(function));
    }

    [DllImport("libc")] static extern byte* mmap(nint address, nint size, int protection, int flags, int file, nint offset);

    /// `mov r11, function; jmp r11`. The runtime would see through its own pointer.
    static nint Trampoline(nint function)
    {
        const int ReadWriteExecute = 7, PrivateAnonymous = 0x22;
        byte* code = mmap(0, 4096, ReadWriteExecute, PrivateAnonymous, -1, 0);
        byte[] bytes = [0x49, 0xbb, .. BitConverter.GetBytes((long)function), 0x41, 0xff, 0xe3];
        bytes.CopyTo(new Span<byte>(code, bytes.Length));
        return (nint)code;
    }

    static void Delegates()
    {
        for (int sign = -1; sign < 2; sign += 2)
        {
            int[] items = [3, 9, 1, 7];
            qsort(items, items.Length, sizeof(int), (ref a, ref b) => { GC.Collect(); return sign * (a - b); });
            Console.WriteLine(string.Join(",", items));
        }
        nint address = NativeLibrary.GetExport(NativeLibrary.Load("libc.so.6"), "close");
        var close = Marshal.GetDelegateForFunctionPointer<Close>(address);
        Console.WriteLine($"{close(-1)} {Marshal.GetLastPInvokeError()} {Marshal.GetFunctionPointerForDelegate(close) == address} {close.Method.Name} {close.Target}");
        Console.WriteLine(((delegate* unmanaged<string, nint>)NativeLibrary.GetExport(NativeLibrary.Load("libc.so.6"), "strlen"))("four"));

        var holder = new HoldsDelegate { Function = (ref a, ref b) => 0 };
        nint stored;
        Marshal.StructureToPtr(holder, (nint)(&stored), false);
        Console.WriteLine(Marshal.PtrToStructure<HoldsDelegate>((nint)(&stored)).Function == holder.Function);
        Fails(() => Marshal.GetFunctionPointerForDelegate<Func<int>>(() => 0));

        Rich rich = ThroughPointer<Rich>((a, ref b, out c, d, e, f, g, h) =>
        {
            (b, c, h.B) = (b + a, new("named", true), h.A);
            g.Length = 2;
            return $"{d} {e} {f}";
        });
        var (text, builder, switches) = ("b", new StringBuilder("long"), new Switches { A = true });
        Console.WriteLine($"{rich("a", ref text, out Named named, new(true, 1.5f, 2.5), 'e', "wïde", builder, switches)} {text} {named} {builder} {switches.B}");

        Arrays arrays = ThroughPointer<Arrays>((a, count, out b, out length, ref c) =>
        {
            Array.Reverse(a);
            (b, length, c) = ([true, false, true], 3, new Pair { A = c.A + count });
        });
        var (words, pair) = (new[] { "x", null, "z" }, new Pair { A = 1 });
        arrays(words, 3, out bool[] truths, out _, ref pair);
        Console.WriteLine($"{string.Join(",", words)} {string.Join(",", truths)} {pair.A}");
    }

    static int Main()
    {
        Values();
        Handles();
        Delegates();
        Action[] refused =
        [
            () => Refused(new Automatic()), () => Refused(new int[0][]), () => Refused(0, null), () => Refused((Int128)1), () => Refused(new object()),
            () => Refused(1.0), () => Refused(), () => Refused(1L), () => Refused(1),
        ];
        Array.ForEach(refused, Fails);
        return 100;
    }
}
