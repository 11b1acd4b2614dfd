// Native calls from an assembly that turns marshalling off.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: DisableRuntimeMarshalling]

static unsafe class Program
{
    record struct Small(bool Flag, char Letter);
    delegate char Upper(Small value);

    [DllImport("libc", EntryPoint = "abs")] static extern int Bits(Small value);
    [DllImport("libc", EntryPoint = "abs")] static extern char Same(char letter);
    [DllImport("libc", EntryPoint = "abs")] static extern bool LowByteIsSet(int value);
    [DllImport("libc")] static extern nint strlen(string text);
    [DllImport("libc")] static extern nint strlen(ref byte text);
    [DllImport("libc", SetLastError = true)] static extern int close(int descriptor);
    [DllImport("libc", PreserveSig = false)] static extern void abs(int value);

    static void Fails(Action call)
    {
        try { call(); } catch (MarshalDirectiveException error) { Console.WriteLine(error.Message); }
    }

    static int Main()
    {
        Console.WriteLine($"{Bits(new(true, 'Ā')) >> 16} {(int)Same('Ā')} {LowByteIsSet(256)}");
        Upper upper = value => value.Flag ? (char)(value.Letter - 1) : value.Letter;
        Console.WriteLine((int)((delegate* unmanaged<Small, char>)Marshal.GetFunctionPointerForDelegate(upper))(new(true, 'ā')));
        GC.KeepAlive(upper);
        Fails(() => strlen(""));
        Fails(() => strlen(ref (new byte[1])[0]));
        Fails(() => close(-1));
        Fails(() => abs(0));
        return 100;
    }
}
