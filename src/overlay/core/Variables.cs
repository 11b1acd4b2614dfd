// The environment. As on CoreCLR, a program changes a copy of its own, and native code does not see that.

namespace System.Runtime;

[Replaces(typeof(Interop.Kernel32))]
internal static unsafe class VariablesOverlay
{
    private const int NotFound = 203;

    /// Each as `NAME=value`, with a zero before it and after it. It is replaced whole, so a reader needs no lock.
    private static string s_all;

    private static string All => s_all ??= "\0" + NativeSystem.Variables();

    public static uint GetEnvironmentVariableW(ushort* name, char* buffer, uint size)
    {
        string all = All;
        if (Find(all, (char*)name, out int start, out int end) is not (>= 0 and var value))
        {
            Marshal.SetLastSystemError(NotFound);
            return 0;
        }
        int length = end - value;
        if (length >= size) return (uint)length + 1;
        all.AsSpan(value, length + 1).CopyTo(new(buffer, (int)size));
        return (uint)length;
    }

    [MethodImpl(Indivisible)]
    public static int SetEnvironmentVariableW(ushort* name, ushort* value)
    {
        string all = All, entry = value == null ? "" : $"{new string((char*)name)}={new string((char*)value)}\0";
        if (Find(all, (char*)name, out int start, out int end) >= 0) s_all = string.Concat(all.AsSpan(0, start), entry, all.AsSpan(end + 1));
        else s_all = all + entry;
        return 1;
    }

    public static char* GetEnvironmentStringsW() => (char*)Marshal.StringToHGlobalUni(All[1..]);

    public static BOOL FreeEnvironmentStringsW(char* block)
    {
        Marshal.FreeHGlobal((nint)block);
        return BOOL.TRUE;
    }

    /// Where the value starts, or -1. The entry runs from `start` to the zero at `end`.
    private static int Find(string all, char* name, out int start, out int end)
    {
        string key = "\0" + new string(name) + "=";
        int found = NativeText.IndexOfText(ref all._firstChar, all.Length, ref key._firstChar, key.Length);
        (start, end) = (found + 1, found + key.Length);
        if (found < 0) return -1;
        while (all[end] != 0) end++;
        return found + key.Length;
    }
}

internal static class NativeText
{
    [MethodImpl(InternalCall)] public static extern int IndexOfText(ref char text, int length, ref char wanted, int wantedLength);
}
