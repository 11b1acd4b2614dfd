// The internal calls for text, numbers, the console and the operating system.

namespace System.Runtime;

/// All are leaves. Lengths are in elements.
internal static class NativeText
{
    [MethodImpl(InternalCall)] public static extern bool BytesEqual(ref byte left, ref byte right, nuint bytes);
    [MethodImpl(InternalCall)] public static extern int IndexOfByte(ref byte first, int length, int value);
    [MethodImpl(InternalCall)] public static extern int IndexOfChar(ref char first, int length, int value);
    [MethodImpl(InternalCall)] public static extern int IndexOfInt32(ref int first, int length, int value);
    /// The UnicodeCategory of a code point.
    [MethodImpl(InternalCall)] public static extern int Category(int codePoint);
    [MethodImpl(InternalCall)] public static extern int ToUpper(int codePoint);
    [MethodImpl(InternalCall)] public static extern int ToLower(int codePoint);
    /// These two give the length of the whole result, and store it only if it fits.
    [MethodImpl(InternalCall)] public static extern int EncodeUtf8(ref char text, int length, ref byte destination, int capacity);
    [MethodImpl(InternalCall)] public static extern int DecodeUtf8(ref byte bytes, int length, ref char destination, int capacity);
}

/// All are leaves. A `kind` is a `NumberKind`.
internal static class NativeNumber
{
    /// Gives the length of the whole text, and stores it only if it fits; -1 for a bad format.
    [MethodImpl(InternalCall)] public static extern int Format(int kind, ref byte value, ref char format, int formatLength, ref char destination, int capacity);
    /// Gives a `ParseStatus`.
    [MethodImpl(InternalCall)] public static extern int Parse(int kind, ref char text, int length, int styles, ref byte result);
    /// Sorts integers into ascending order.
    [MethodImpl(InternalCall)] public static extern void Sort(int kind, ref byte first, int length);
    /// Replaces `left` by `left op right`, where `op` is one of `+ * / %`. Gives false on overflow. Never divides by zero.
    [MethodImpl(InternalCall)] public static extern bool DecimalOperate(int op, ref decimal left, ref decimal right);
    [MethodImpl(InternalCall)] public static extern int DecimalCompare(ref decimal left, ref decimal right);
    /// `mode` is a MidpointRounding.
    [MethodImpl(InternalCall)] public static extern void DecimalRound(ref decimal value, int decimals, int mode);
    /// Keeps so many significant `digits`. Gives false on overflow.
    [MethodImpl(InternalCall)] public static extern bool DecimalFromDouble(double value, int digits, ref decimal result);
    /// Replaces the two by their quotient and remainder. Never divides by zero.
    [MethodImpl(InternalCall)] public static extern void DivideUInt128(ref UInt128 left, ref UInt128 right);
}

internal static class NativeConsole
{
    /// Leaf. `stream` is 1 or 2.
    [MethodImpl(InternalCall)] public static extern void Write(int stream, ref char text, int length, bool newLine);
    /// Leaf.
    [MethodImpl(InternalCall)] public static extern void WriteBytes(int stream, ref byte bytes, int length);
    /// Leaf. Reads some of standard input; 0 at its end.
    [MethodImpl(InternalCall)] public static extern int ReadBytes(ref byte destination, int capacity);
    /// Leaf.
    [MethodImpl(InternalCall)] public static extern bool IsTerminal(int stream);
}

/// All are leaves. Those with a `destination` give the length of the whole text, or -1 if there is none, and store it only if it fits.
internal static class NativeSystem
{
    /// The monotonic clock.
    [MethodImpl(InternalCall)] public static extern long Nanoseconds();
    /// Since 1970, in units of 100 ns.
    [MethodImpl(InternalCall)] public static extern long UnixTicks();
    [MethodImpl(InternalCall)] public static extern long Entropy();
    [MethodImpl(InternalCall)] public static extern int ProcessId();
    [MethodImpl(InternalCall)] public static extern int ProcessorCount();
    /// The program's path, and then its arguments.
    [MethodImpl(InternalCall)] public static extern int Argument(int index, ref char destination, int capacity);
    /// As `NAME=value`.
    [MethodImpl(InternalCall)] public static extern int Variable(int index, ref char destination, int capacity);
    /// C's `realloc` and `free`.
    [MethodImpl(InternalCall)] public static extern nint Reallocate(nint block, nuint bytes);
    [MethodImpl(InternalCall)] public static extern void Free(nint block);
}
