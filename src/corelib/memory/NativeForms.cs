// How a value is laid out for native code, and converted to and from that form. The overlay shares this file.

namespace System.Runtime.InteropServices;

internal abstract unsafe partial class NativeForm(int size, int alignment)
{
    /// What a compiler may write where no type of the elements is given.
    private const int NoElementType = 0x50;

    public int Size { get; protected set; } = size;
    public int Alignment { get; protected set; } = alignment;
    /// Whether the native bytes are the managed ones.
    public virtual bool IsBlittable => false;
    public virtual bool IsFloat => false;
    /// The forms within it, each with its offset. None for a number or a pointer.
    public virtual (int Offset, NativeForm Form)[] Parts => [];

    public abstract void Write(ref byte managed, byte* native);
    public abstract void Read(ref byte managed, byte* native);
    /// Frees what `Write` allocated.
    public virtual void Destroy(byte* native) { }

    private protected static partial nint HandleOf(Type type);
    /// A form that only calls of native code have a use for, such as that of a delegate. Else null.
    private static partial NativeForm ForCalls(Type type, UnmanagedType asked);

    /// `spec` is what `[MarshalAs]` says: the unmanaged type, a count, and the type of the elements. Null if there is no form.
    public static NativeForm Of(Type type, ReadOnlySpan<int> spec, bool isUnicode)
    {
        UnmanagedType asked = spec.IsEmpty ? 0 : (UnmanagedType)spec[0];
        int count = spec.Length > 1 ? spec[1] : 0;
        if (ForCalls(type, asked) is { } special) return special;
        if (type == typeof(string))
            return asked switch
            {
                0 => new TextPointer(isUnicode, 0),
                UnmanagedType.LPStr or UnmanagedType.LPUTF8Str => new TextPointer(false, 0),
                UnmanagedType.LPWStr or UnmanagedType.LPTStr => new TextPointer(true, 0),
                UnmanagedType.BStr => new TextPointer(true, sizeof(long)),
                UnmanagedType.ByValTStr when count > 0 => new InlineText(isUnicode, count),
                _ => null,
            };
        if (type.IsSZArray && asked == UnmanagedType.ByValArray)
            return count > 0 && Of(type.GetElementType(), spec.Length > 2 && spec[2] != NoElementType ? spec[2..] : [], isUnicode) is { } element
                ? new InlineElements(type, element, count) : null;
        if (type == typeof(DateTime)) return new OleDate();
        if (type == typeof(bool)) return WidthOf(asked) == 1 ? new Truth(1) : asked == 0 || asked == UnmanagedType.Bool ? new Truth(4) : null;
        if (type == typeof(char)) return (asked == 0 ? isUnicode ? 2 : 1 : WidthOf(asked)) switch { 1 => new NarrowChar(), 2 => new Bytes(2, false), _ => null };
        int size = NativeType.SizeOf(HandleOf(type));
        if (type.IsPrimitive || type.IsEnum || type.IsPointer || type.IsFunctionPointer)
            return asked == 0 || WidthOf(asked) == size ? new Bytes(size, type == typeof(float) || type == typeof(double)) : null;
        if ((asked != 0 && asked != UnmanagedType.Struct) || Structure.Of(type) is not { } structure) return null;
        return type.IsValueType ? structure : new InlineObject(type, structure);
    }

    protected static (int, NativeForm)[] Repeated(NativeForm element, int count)
    {
        var parts = new (int, NativeForm)[count];
        for (int i = 0; i < count; i++) parts[i] = (i * element.Size, element);
        return parts;
    }

    private static int WidthOf(UnmanagedType number) => number switch
    {
        UnmanagedType.I1 or UnmanagedType.U1 => 1,
        UnmanagedType.I2 or UnmanagedType.U2 => 2,
        UnmanagedType.I4 or UnmanagedType.U4 or UnmanagedType.R4 or UnmanagedType.Error => 4,
        UnmanagedType.I8 or UnmanagedType.U8 or UnmanagedType.R8 or UnmanagedType.SysInt or UnmanagedType.SysUInt or UnmanagedType.FunctionPtr => 8,
        _ => 0,
    };

    private class Bytes(int size, bool isFloat) : NativeForm(size, size)
    {
        public override bool IsFloat => isFloat;
        public override bool IsBlittable => true;
        public override void Write(ref byte managed, byte* native) => NativeHeap.Move(ref *native, ref managed, (nuint)Size);
        public override void Read(ref byte managed, byte* native) => NativeHeap.Move(ref managed, ref *native, (nuint)Size);
    }

    private sealed class Truth(int size) : NativeForm(size, size)
    {
        public override void Read(ref byte managed, byte* native) => As<byte, bool>(ref managed) = (Size == 1 ? *native : *(int*)native) != 0;

        public override void Write(ref byte managed, byte* native)
        {
            NativeMemory.Clear(native, (nuint)Size);
            *native = (byte)(managed == 0 ? 0 : 1);
        }
    }

    private sealed class NarrowChar() : NativeForm(1, 1)
    {
        public override void Write(ref byte managed, byte* native) => *native = Encoding.UTF8.GetBytes(As<byte, char>(ref managed).ToString())[0];
        public override void Read(ref byte managed, byte* native) => As<byte, char>(ref managed) = *native < 0x80 ? (char)*native : '\uFFFD';
    }

    /// Days since the end of 1899. Before that, the time of day too counts away from zero.
    private sealed class OleDate() : NativeForm(8, 8)
    {
        private const long MillisecondsPerDay = 86_400_000, Origin = 693_593 * TimeSpan.TicksPerDay;

        public override bool IsFloat => true;

        public override void Write(ref byte managed, byte* native)
        {
            long ticks = As<byte, DateTime>(ref managed).Ticks;
            long since = (ticks < TimeSpan.TicksPerDay ? ticks : ticks - Origin) / TimeSpan.TicksPerMillisecond;
            if (since < 0 && since % MillisecondsPerDay != 0) since -= 2 * (MillisecondsPerDay + since % MillisecondsPerDay);
            *(double*)native = (double)since / MillisecondsPerDay;
        }

        public override void Read(ref byte managed, byte* native)
        {
            long since = (long)Math.Round(*(double*)native * MillisecondsPerDay);
            if (since < 0) since -= 2 * (since % MillisecondsPerDay);
            As<byte, DateTime>(ref managed) = new(Origin + since * TimeSpan.TicksPerMillisecond);
        }
    }

    /// A `BSTR` has a header, which ends with its length in bytes.
    private sealed class TextPointer(bool isUnicode, int header) : NativeForm(8, 8)
    {
        public override void Write(ref byte managed, byte* native)
        {
            *(byte**)native = null;
            if (As<byte, string>(ref managed) is not { } text) return;
            byte[] bytes = (isUnicode ? Encoding.Unicode : Encoding.UTF8).GetBytes(text);
            byte* first = *(byte**)native = (byte*)NativeMemory.AllocZeroed((nuint)(header + bytes.Length + 2)) + header;
            if (header > 0) ((int*)first)[-1] = bytes.Length;
            bytes.CopyTo(new Span<byte>(first, bytes.Length));
        }

        public override void Read(ref byte managed, byte* native)
        {
            nint first = *(nint*)native;
            As<byte, string>(ref managed) = header > 0 && isUnicode && first != 0 ? new string(new ReadOnlySpan<char>((char*)first, ((int*)first)[-1] / 2))
                : isUnicode ? Marshal.PtrToStringUni(first) : Marshal.PtrToStringUTF8(first);
        }

        public override void Destroy(byte* native)
        {
            if (*(byte**)native != null) NativeMemory.Free(*(byte**)native - header);
        }
    }

    /// The text is cut to leave room for a zero.
    private sealed class InlineText(bool isUnicode, int count) : NativeForm(isUnicode ? 2 * count : count, isUnicode ? 2 : 1)
    {
        public override (int, NativeForm)[] Parts => Repeated(new Bytes(Alignment, false), count);

        public override void Write(ref byte managed, byte* native)
        {
            byte[] bytes = (isUnicode ? Encoding.Unicode : Encoding.UTF8).GetBytes(As<byte, string>(ref managed) ?? "");
            NativeMemory.Clear(native, (nuint)Size);
            bytes.AsSpan(0, Math.Min(bytes.Length, Size - Alignment)).CopyTo(new(native, Size));
        }

        public override void Read(ref byte managed, byte* native)
        {
            string all = (isUnicode ? Encoding.Unicode : Encoding.UTF8).GetString(new ReadOnlySpan<byte>(native, Size));
            As<byte, string>(ref managed) = all.Split('\0')[0];
        }
    }

    private sealed class InlineElements(Type type, NativeForm element, int count) : NativeForm(checked(element.Size * count), element.Alignment)
    {
        private readonly int _stride = NativeType.SizeOf(HandleOf(type.GetElementType()));

        public override (int, NativeForm)[] Parts => Repeated(element, count);

        private ref byte ElementOf(Array array, int index) => ref AddBytes(ref MemoryMarshal.GetArrayDataReference(array), (nint)index * _stride);

        public override void Write(ref byte managed, byte* native)
        {
            NativeMemory.Clear(native, (nuint)Size);
            if (As<byte, Array>(ref managed) is not { } array) return;
            if (array.Length < count) throw new ArgumentException($"The layout holds {count} elements, and the array has only {array.Length}.");
            for (int i = 0; i < count; i++) element.Write(ref ElementOf(array, i), native + i * element.Size);
        }

        public override void Read(ref byte managed, byte* native)
        {
            Array array = As<byte, Array>(ref managed) = NativeHeap.NewArray(HandleOf(type), count);
            for (int i = 0; i < count; i++) element.Read(ref ElementOf(array, i), native + i * element.Size);
        }

        public override void Destroy(byte* native)
        {
            for (int i = 0; i < count; i++) element.Destroy(native + i * element.Size);
        }
    }

    private sealed class InlineObject(Type type, Structure fields) : NativeForm(fields.Size, fields.Alignment)
    {
        public override (int, NativeForm)[] Parts => [(0, fields)];

        public override void Write(ref byte managed, byte* native)
        {
            if (As<byte, object>(ref managed) is { } instance) fields.Write(ref DataOf(instance), native);
            else NativeMemory.Clear(native, (nuint)Size);
        }

        public override void Read(ref byte managed, byte* native) => fields.Read(ref DataOf(As<byte, object>(ref managed) = Activator.CreateInstance(type, nonPublic: true)), native);
        public override void Destroy(byte* native) => fields.Destroy(native);
    }
}
