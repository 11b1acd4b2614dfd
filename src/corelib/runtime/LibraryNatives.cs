// The internal calls for text, numbers and the console.

namespace System.Runtime;

/// All are leaves. Lengths are in elements.
internal static class NativeText
{
    [MethodImpl(InternalCall)] public static extern bool BytesEqual(ref byte left, ref byte right, nuint bytes);
    [MethodImpl(InternalCall)] public static extern int Hash(ref byte first, nuint bytes);
    /// Among elements of 1, 2, 4 or 8 bytes.
    [MethodImpl(InternalCall)] public static extern int IndexOf(ref byte first, int length, int elementSize, ulong value);
    [MethodImpl(InternalCall)] public static extern int IndexOfText(ref char text, int length, ref char wanted, int wantedLength);
    /// The difference of the first units that differ, or else of the lengths.
    [MethodImpl(InternalCall)] public static extern int Compare(ref char left, int leftLength, ref char right, int rightLength, bool ignoreCase);
    [MethodImpl(InternalCall)] public static extern void ChangeCase(ref char text, int length, bool upper);
    /// The UnicodeCategory of a code point.
    [MethodImpl(InternalCall)] public static extern int Category(int codePoint);
    [MethodImpl(InternalCall)] public static extern int ToUpper(int codePoint);
    [MethodImpl(InternalCall)] public static extern int ToLower(int codePoint);
    /// These two give the length of the whole result, and store it only if it fits.
    [MethodImpl(InternalCall)] public static extern int EncodeUtf8(ref char text, int length, ref byte destination, int capacity);
    [MethodImpl(InternalCall)] public static extern int DecodeUtf8(ref byte bytes, int length, ref char destination, int capacity);
}

internal static class NativeArray
{
    /// Leaf. Copies between vectors of one type. Gives false for any other arguments, bad ones included.
    [MethodImpl(InternalCall)] public static extern bool TryCopy(Array from, int fromIndex, Array to, int toIndex, int length);
    /// Leaf. Sorts the primitives with this `ElementCode` into ascending order.
    [MethodImpl(InternalCall)] public static extern void Sort(int code, ref byte first, int length);
}

/// All are leaves. A `kind` is a `NumberKind`.
internal static class NativeNumber
{
    /// Gives the length of the whole text, and stores it only if it fits; -1 for a bad format.
    [MethodImpl(InternalCall)] public static extern int Format(int kind, ref byte value, ref char format, int formatLength, ref char destination, int capacity);
    [MethodImpl(InternalCall)] public static extern int CountDigits(ulong value);
    /// Writes them just before `end`.
    [MethodImpl(InternalCall)] public static extern void WriteDigits(ulong value, ref char end);
    /// Gives a `ParseStatus`.
    [MethodImpl(InternalCall)] public static extern int Parse(int kind, ref char text, int length, int styles, ref byte result);
    /// Replaces `left` by `left op right`, where `op` is one of `+ * / %`. Gives false on overflow. Never divides by zero.
    [MethodImpl(InternalCall)] public static extern bool DecimalOperate(int op, ref decimal left, ref decimal right);
    [MethodImpl(InternalCall)] public static extern int DecimalCompare(ref decimal left, ref decimal right);
    /// `mode` is a MidpointRounding.
    [MethodImpl(InternalCall)] public static extern void DecimalRound(ref decimal value, int decimals, int mode);
    /// Keeps so many significant `digits`. Gives false on overflow.
    [MethodImpl(InternalCall)] public static extern bool DecimalFromDouble(double value, int digits, ref decimal result);
    /// Replaces `left` by the quotient. Never divides by zero.
    [MethodImpl(InternalCall)] public static extern void DivideUInt128(ref UInt128 left, ref UInt128 right);
    [MethodImpl(InternalCall)] public static extern double UInt128ToDouble(ulong lower, ulong upper);
}

/// A number travels as the two fields of a `BigInteger`. One that is returned has its first field in `result`.
internal static class NativeBigInteger
{
    /// `op` is one of `+ - * / % & | ^`, `<` and `>` for the shifts, or `g` for the greatest common divisor. Never divides by zero.
    [MethodImpl(InternalCall)] public static extern uint[] Operate(int op, long left, uint[] leftDigits, long right, uint[] rightDigits, out long result);
    /// Null unless `text` is a whole number in these NumberStyles; else its sign and its decimal digits.
    [MethodImpl(InternalCall)] public static extern string Plain(string text, int styles);
    /// Null for a bad format.
    [MethodImpl(InternalCall)] public static extern string FormatAs(bool negative, string magnitude, string format);
    /// From what `Plain` gives.
    [MethodImpl(InternalCall)] public static extern uint[] Parse(string text, out long result);
    [MethodImpl(InternalCall)] public static extern string Format(long value, uint[] digits);
}

internal static class NativeConsole
{
    /// Leaf. `stream` is 1 or 2.
    [MethodImpl(InternalCall)] public static extern void Write(int stream, string text, bool newLine);
    /// Leaf.
    [MethodImpl(InternalCall)] public static extern void WriteBytes(int stream, ref byte bytes, int length);
    /// Reads some of standard input; 0 at its end.
    [MethodImpl(InternalCall)] public static extern int ReadBytes(ref byte destination, int capacity);
    /// Leaf.
    [MethodImpl(InternalCall)] public static extern bool IsTerminal(int stream);
}
