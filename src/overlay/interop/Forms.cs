// The native forms that only a library with calls of native code has.

using System.Reflection;

namespace System.Runtime.InteropServices;

internal abstract unsafe partial class NativeForm
{
    /// Of any pointer.
    public static NativeForm Word { get; } = new Bytes(sizeof(nint), false);

    private protected static partial nint HandleOf(Type type) => Mirror.Handle((RuntimeType)type);

#pragma warning disable CS0618 // Obsolete forms still work.
    private static partial NativeForm ForCalls(Type type, UnmanagedType asked) => asked switch
    {
        UnmanagedType.AnsiBStr or UnmanagedType.TBStr when type == typeof(string) =>
            new TextPointer(asked == UnmanagedType.TBStr, sizeof(long)),
        UnmanagedType.Currency when type == typeof(decimal) => new Money(),
        _ when type.IsAssignableTo(typeof(Delegate)) => new Function(type),
        _ when type.IsAssignableTo(typeof(SafeHandle)) => new HandleField(),
        _ when type.IsAssignableTo(typeof(CriticalHandle)) => new HandleField(),
        _ => null,
    };

    /// The managed bytes of a type without references, whatever they mean. Null if its layout is automatic.
    public static NativeForm OfBytes(Type type)
    {
        int size = NativeType.SizeOf(HandleOf(type));
        if (!type.IsValueType || type.IsPrimitive || type.IsEnum)
            return new Bytes(size, type == typeof(float) || type == typeof(double));
        List<(int Offset, NativeForm Form)> parts = [];
        const BindingFlags AnyInstance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        foreach (FieldInfo field in type.GetFields(AnyInstance))
            parts.Add((NativeType.FieldOffset(field.FieldHandle.Value), OfBytes(field.FieldType)));
        return type.IsAutoLayout || parts.Exists(part => part.Form == null) ? null : new Verbatim(size, [.. parts]);
    }

    private sealed class Verbatim(int size, (int Offset, NativeForm Form)[] fields) : Bytes(size, false)
    {
        /// A fixed buffer declares only its first element.
        public override (int, NativeForm)[] Parts =>
            fields is [(0, var only)] && Size % only.Size == 0 ? Repeated(only, Size / only.Size) : fields;
    }

    /// A count of ten-thousandths.
    private sealed class Money() : NativeForm(8, 8)
    {
        public override void Write(ref byte managed, byte* native) =>
            *(long*)native = decimal.ToOACurrency(As<byte, decimal>(ref managed));

        public override void Read(ref byte managed, byte* native) =>
            As<byte, decimal>(ref managed) = decimal.FromOACurrency(*(long*)native);
    }

    private sealed class Function(Type type) : NativeForm(8, 8)
    {
        public override void Write(ref byte managed, byte* native) =>
            *(nint*)native = As<byte, Delegate>(ref managed) is { } target ? Callbacks.FunctionFor(target) : 0;

        public override void Read(ref byte managed, byte* native) =>
            As<byte, Delegate>(ref managed) = *(nint*)native == 0 ? null : Callbacks.DelegateFor(*(nint*)native, type);
    }

    /// Native code may use the handle in a field, but not put another there.
    private sealed class HandleField() : NativeForm(8, 8)
    {
        public override void Write(ref byte managed, byte* native)
        {
            object owner = OfHandle.NotNull(As<byte, object>(ref managed));
            ObjectDisposedException.ThrowIf(owner is SafeHandle { IsClosed: true }, owner);
            *(nint*)native = OfHandle.HandleIn(owner);
        }

        public override void Read(ref byte managed, byte* native)
        {
            if (As<byte, object>(ref managed) is not { } owner || OfHandle.HandleIn(owner) != *(nint*)native)
                throw new NotSupportedException("SafeHandle fields cannot be created from an unmanaged handle.");
        }
    }
}
