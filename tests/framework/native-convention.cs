// Native calls that need no marshalling: C's calling convention in both directions, errno, and finding libraries.
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Threading;

static unsafe class Program
{
    record struct Ints(int A, int B);
    record struct Longs(long A, long B);
    record struct Floats(float A, float B);
    record struct Doubles(double A, double B);
    record struct Mixed(float A, sbyte B, double C);
    record struct Large(long A, double B, int C);
    [StructLayout(LayoutKind.Sequential, Pack = 1)] record struct Packed(byte A, int B);
    struct Buffer { public fixed float Items[2]; }

    [DllImport("libc")] static extern Ints div(int dividend, int divisor);
    [DllImport("libc")] static extern Longs ldiv(long dividend, long divisor);
    [DllImport("libm.so.6")] static extern Doubles conj(Doubles value);
    [DllImport("libm.so.6")] static extern Floats conjf(Floats value);
    [DllImport("libm.so.6")] static extern float cimagf(Buffer value);
    [DllImport("libc", EntryPoint = "abs")] static extern int Magnitude(sbyte value);
    [DllImport("libc", EntryPoint = "abs")] static extern byte LowByte(int value);
    [DllImport("libc")] static extern int close(int descriptor);
    [DllImport("libc")] static extern void qsort(int* items, nint count, nint size, delegate* unmanaged<int*, int*, int> compare);
    [DllImport("libc")] static extern int snprintf(byte* to, nint size, byte* format, int a, int b, int c, int d, long e, int f);
    [DllImport("libc")] static extern void no_such_function();
    [DllImport("no-such-library")] static extern void Absent();
    [DllImport("by-resolver", EntryPoint = "abs")] static extern int ByResolver(int value);
    [DllImport("by-event", EntryPoint = "abs")] static extern int ByEvent(int value);

    [UnmanagedCallersOnly]
    static int Ascending(int* a, int* b)
    {
        GC.Collect();
        try { throw new InvalidOperationException(); } catch (InvalidOperationException) { return *a - *b; }
    }

    [UnmanagedCallersOnly]
    static Large Crowded(Longs a, Longs b, Longs c, short d, Mixed e, Packed f, Large g, Doubles h, Doubles i, Doubles j, Doubles k, float l)
    {
        Console.WriteLine($"{a} {b} {c} {d} {e} {f} {g} {h} {i} {j} {k} {l}");
        return new(c.B, k.B, d);
    }

    [UnmanagedCallersOnly] static Mixed Twice(Mixed value) => new(2 * value.A, (sbyte)(2 * value.B), 2 * value.C);

    static void Fails(Action call)
    {
        try { call(); }
        catch (Exception error) { Console.WriteLine($"{error.GetType().Name}: {error.Message.Split(". ")[0]}"); }
    }

    static void Convention()
    {
        var buffer = new Buffer();
        buffer.Items[1] = 2.5f;
        Console.WriteLine($"{div(17, 5)} {ldiv(-17, 5)} {conj(new(1, 2))} {conjf(new(3, 4))} {cimagf(buffer)} {Magnitude(-5)} {LowByte(0x1ff)}");
        byte* text = stackalloc byte[64];
        fixed (byte* format = "%d %d %d %d %ld %d\0"u8) snprintf(text, 64, format, 1, 2, 3, 4, 1L << 40, -6);
        Console.WriteLine(new string((sbyte*)text));

        delegate* unmanaged<Longs, Longs, Longs, short, Mixed, Packed, Large, Doubles, Doubles, Doubles, Doubles, float, Large> crowded = &Crowded;
        Console.WriteLine(crowded(new(1, 2), new(3, 4), new(5, 6), -7, new(8, -9, 10), new(11, 12), new(13, 14, 15), new(16, 17), new(18, 19), new(20, 21), new(22, 23), 24));
        delegate* unmanaged<Mixed, Mixed> twice = &Twice;
        double sum = 0;
        for (int i = 0; i < 30_000; i++) sum += twice(new(i, -3, 0.5)).A + ldiv(i, 7).B;
        Console.WriteLine(sum);

        int[] items = [3, 9, 1, 7];
        fixed (int* first = items) qsort(first, items.Length, sizeof(int), &Ascending);
        Console.WriteLine(string.Join(",", items));
    }

    static void Errno()
    {
        Marshal.SetLastSystemError(0);
        close(-1);
        Console.WriteLine(Marshal.GetLastSystemError());
        int stage = 0;
        var other = new Thread(() =>
        {
            while (Volatile.Read(ref stage) == 0) { }
            Marshal.SetLastSystemError(77);
            Marshal.SetLastPInvokeError(78);
            Volatile.Write(ref stage, 2);
        });
        other.Start();
        Marshal.SetLastSystemError(4);
        Marshal.SetLastPInvokeError(5);
        Volatile.Write(ref stage, 1);
        while (Volatile.Read(ref stage) == 1) { }
        Console.WriteLine((Marshal.GetLastSystemError(), Marshal.GetLastPInvokeError()));
    }

    static void Libraries()
    {
        Fails(no_such_function);
        Fails(Absent);
        Fails(() => NativeLibrary.Load("/no/such/library.so"));
        Assembly own = typeof(Program).Assembly;
        nint libc = NativeLibrary.Load("libc", own, null);
        Fails(() => NativeLibrary.GetExport(libc, "no_such_function"));
        Console.WriteLine($"{NativeLibrary.TryLoad("no-such-library", own, null, out _)} {NativeLibrary.TryLoad("System.Native", own, null, out _)}");
        Console.WriteLine(((delegate* unmanaged<int, int>)NativeLibrary.GetExport(libc, "abs"))(-1));
        Console.WriteLine(NativeLibrary.TryGetExport(NativeLibrary.GetMainProgramHandle(), "malloc", out _));

        NativeLibrary.SetDllImportResolver(own, (name, _, _) => name == "by-resolver" ? libc : 0);
        AssemblyLoadContext.Default.ResolvingUnmanagedDll += (_, name) => name == "by-event" ? libc : 0;
        Console.WriteLine($"{ByResolver(-2)} {ByEvent(-3)}");
        Fails(() => Marshal.Prelink(((Action)Absent).Method));
    }

    static int Main()
    {
        Convention();
        Errno();
        Libraries();
        return 100;
    }
}
