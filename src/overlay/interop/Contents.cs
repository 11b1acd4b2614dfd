// Arrays, classes with a layout and text buffers: the objects whose contents native code gets a pointer to.

using System.Reflection;

namespace System.Runtime;

/// `isReplaced` says that the callee may give another object. If not, `Flow.Out` updates the caller's.
internal sealed unsafe class ObjectPointer(Contents contents, Flow flow, bool isReplaced)
    : Conversion(NativeForm.Word, flow)
{
    /// Nothing moves, and the managed block keeps the object alive.
    private bool IsPinned => contents.IsInPlace && !isReplaced;

    private void ToNewMemory(ref Transfer value, bool fills)
    {
        value.Pointer = null;
        if (value.Object == null) return;
        value.Count = contents.CountOf(value.Object);
        value.Pointer = (byte*)NativeMemory.AllocZeroed((nuint)value.Count, (nuint)contents.UnitSize);
        if (fills) contents.Write(value.Object, value.Pointer, value.Count);
    }

    private void ToNewObject(ref Transfer value, bool fills)
    {
        value.Object = null;
        if (value.Pointer == null) return;
        value.Count = contents.CountAt(ref value);
        value.Object = contents.New(value.Count);
        if (fills) contents.Read(ref value.Object, value.Pointer, value.Count);
    }

    public override void BeforeCall(ref Transfer value)
    {
        if (IsPinned) value.Pointer = value.Object == null ? null : (byte*)AddressOf(ref contents.DataOf(value.Object));
        else if (IsIn || !isReplaced) ToNewMemory(ref value, IsIn);
    }

    public override void AfterCall(ref Transfer value)
    {
        if (!IsOut || IsPinned) return;
        if (isReplaced) ToNewObject(ref value, true);
        else if (value.Object != null) contents.Read(ref value.Object, value.Pointer, value.Count);
    }

    public override void Release(ref Transfer value)
    {
        if (IsPinned || value.Pointer == null) return;
        contents.Destroy(value.Pointer, value.Count);
        NativeMemory.Free(value.Pointer);
    }

    public override void BeforeCallback(ref Transfer value)
    {
        if (IsIn || !isReplaced) ToNewObject(ref value, IsIn);
    }

    public override void AfterCallback(ref Transfer value)
    {
        if (IsOut && isReplaced)
        {
            if (IsIn) Release(ref value);
            ToNewMemory(ref value, true);
        }
        else if (IsOut && value.Object != null) contents.Write(value.Object, value.Pointer, value.Count);
    }
}

/// What stands for an object in native memory: a count of units.
internal abstract unsafe class Contents(int unitSize, bool isInPlace)
{
    public int UnitSize => unitSize;
    /// Whether the object's own data will do.
    public bool IsInPlace => isInPlace;

    public virtual ref byte DataOf(object instance) => ref Intrinsic.DataOf(instance);
    public abstract int CountOf(object instance);
    /// Of what native code has given.
    public abstract int CountAt(ref Transfer value);
    public abstract object New(int count);
    public abstract void Write(object instance, byte* native, int count);
    public abstract void Read(ref object instance, byte* native, int count);
    /// Frees what `Write` allocated.
    public virtual void Destroy(byte* native, int count) { }
}

internal sealed unsafe class Fields(Type type, Structure form) : Contents(form.Size, form.IsInPlace)
{
    public override int CountOf(object instance) => 1;
    public override int CountAt(ref Transfer value) => 1;
    public override object New(int count) => RuntimeHelpers.GetUninitializedObject(type);
    public override void Write(object instance, byte* native, int count) => form.Write(ref DataOf(instance), native);
    public override void Read(ref object instance, byte* native, int count) => form.Read(ref DataOf(instance), native);
    public override void Destroy(byte* native, int count) => form.Destroy(native);
}

/// An array from native code has `extra` elements more than the parameter `counter` says, if there is one.
internal sealed unsafe class Elements(Type type, NativeForm element, int extra, ParameterInfo counter)
    : Contents(element.Size, element.IsBlittable)
{
    private readonly int _stride = NativeType.SizeOf(Mirror.Handle((RuntimeType)type.GetElementType()));

    public override ref byte DataOf(object instance) => ref MemoryMarshal.GetArrayDataReference((Array)instance);
    public override int CountOf(object instance) => ((Array)instance).Length;
    public override object New(int count) => Array.CreateInstance(type.GetElementType(), count);

    public override int CountAt(ref Transfer value)
    {
        if (counter == null) return extra;
        (Type number, nint place) = (counter.ParameterType, (nint)value.All[counter.Position].Native);
        if (number.IsByRef) (number, place) = (number.GetElementType(), *(nint*)place);
        return checked(extra + Type.GetTypeCode(number) switch
        {
            TypeCode.SByte => *(sbyte*)place,
            TypeCode.Byte => *(byte*)place,
            TypeCode.Int16 => *(short*)place,
            TypeCode.UInt16 => *(ushort*)place,
            TypeCode.Int32 or TypeCode.UInt32 => *(int*)place,
            TypeCode.Int64 or TypeCode.UInt64 => (int)*(long*)place,
            _ when number == typeof(nint) || number == typeof(nuint) => (int)*(long*)place,
            _ => throw new MarshalDirectiveException("Array size control parameter type not supported."),
        });
    }

    public override void Write(object instance, byte* native, int count)
    {
        ref byte first = ref DataOf(instance);
        for (nint i = 0; i < count; i++) element.Write(ref AddBytes(ref first, i * _stride), native + i * UnitSize);
    }

    public override void Read(ref object instance, byte* native, int count)
    {
        ref byte first = ref DataOf(instance);
        for (nint i = 0; i < count; i++) element.Read(ref AddBytes(ref first, i * _stride), native + i * UnitSize);
    }

    public override void Destroy(byte* native, int count)
    {
        for (nint i = 0; i < count; i++) element.Destroy(native + i * UnitSize);
    }
}

/// Text that ends with a zero, which counts as a unit.
internal abstract unsafe class TerminatedText(bool isWide, bool isInPlace) : Contents(isWide ? 2 : 1, isInPlace)
{
    public override int CountAt(ref Transfer value) =>
        1 + (isWide ? string.wcslen((char*)value.Pointer) : string.strlen(value.Pointer));

    protected string TextAt(byte* native, int count)
    {
        int end = isWide ? new Span<char>(native, count).IndexOf('\0') : new Span<byte>(native, count).IndexOf((byte)0);
        if (end < 0) end = count - 1;
        return isWide ? new string((char*)native, 0, end) : Encoding.UTF8.GetString(native, end);
    }

    /// Cuts off what finds no room.
    public override void Write(object instance, byte* native, int count)
    {
        string text = instance.ToString();
        ReadOnlySpan<byte> bytes = isWide ? MemoryMarshal.AsBytes(text.AsSpan()) : Encoding.UTF8.GetBytes(text);
        bytes = bytes[..Math.Min(bytes.Length, (count - 1) * UnitSize)];
        bytes.CopyTo(new(native, bytes.Length));
        NativeMemory.Clear(native + bytes.Length, (nuint)UnitSize);
    }
}

/// A UTF-16 string by value, whose own characters native code sees.
internal sealed unsafe class PinnedText() : TerminatedText(isWide: true, isInPlace: true)
{
    public override ref byte DataOf(object instance) => ref As<char, byte>(ref ((string)instance)._firstChar);
    public override int CountOf(object instance) => ((string)instance).Length + 1;
    public override object New(int count) => "";
    public override void Read(ref object instance, byte* native, int count) => instance = TextAt(native, count);
}

internal sealed unsafe class BuilderText(bool isWide) : TerminatedText(isWide, isInPlace: false)
{
    /// The callee may fill the capacity, and one more for a zero that it leaves out.
    public override int CountOf(object instance)
    {
        int capacity = ((StringBuilder)instance).Capacity;
        return 2 + (UnitSize == sizeof(char) ? capacity : Encoding.UTF8.GetMaxByteCount(capacity));
    }

    public override object New(int count) => new StringBuilder(count - 1);

    public override void Read(ref object instance, byte* native, int count) =>
        ((StringBuilder)instance).Clear().Append(TextAt(native, count));
}
