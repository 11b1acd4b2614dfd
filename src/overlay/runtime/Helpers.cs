// What `il` and the runtime call by name; src/corelib/runtime/Helpers.cs says what each is for. No name is overloaded.

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    private const int NullPage = 0x10000;

    public static void CopyBlock(ref byte to, ref byte from, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to) || IsNearNull(ref from)) throw new NullReferenceException();
        NativeHeap.MoveReferences(ref to, ref from, bytes);
    }

    public static void InitBlock(ref byte to, int value, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to)) throw new NullReferenceException();
        NativeHeap.Fill(ref to, value, bytes);
    }

    internal static bool IsNearNull(ref byte place) => (nuint)AddressOf(ref place) < NullPage;

    public static Array NewMultiArray(nint arrayType, int* arguments, int count) => ArrayOverlay.Construct(arrayType, arguments, count);

    public static ref byte RankOneElement(Array array, int index, int size)
    {
        index -= array.GetLowerBound(0);
        if ((uint)index >= (uint)array.Length) throw new IndexOutOfRangeException();
        return ref AddBytes(ref MemoryMarshal.GetArrayDataReference(array), (nint)index * size);
    }

    public static object BoxNullable<T>(T? value) where T : struct => value.HasValue ? (object)value.GetValueOrDefault() : null;

    public static T? UnboxNullable<T>(object box) where T : struct =>
        box == null ? default(T?) : box is T ? new T?((T)box) : throw NewInvalidCast(HandleOfObject(box), HandleOf<T?>());

    public static ref byte TypedReferenceValue(ref byte value, nint actualType, nint wantedType)
    {
        if (actualType != wantedType) throw new InvalidCastException();
        return ref value;
    }

    public static RuntimeTypeHandle TypeToken(nint raw) => new(Mirror.Type(Mirror.HandleAt(raw)));

    /// `ldtoken` of a method.
    public static RuntimeMethodHandle MethodToken(nint method) => new(new RuntimeMethodInfoStub(new(method), null));

    /// `ldtoken` of a field.
    public static RuntimeFieldHandle FieldToken(nint field) => new(new RuntimeFieldInfoStub(new(field), null));

    public static void InitDelegate(Delegate self, object target, nint function, nint openCode, int parameters)
    {
        if (function == 0) throw new ArgumentNullException("method");
        nint code = NativeType.ClosedCode(function, parameters);
        if (code == 0)
        {
            (self._target, self._methodPtr, self._methodPtrAux) = (self, openCode, NativeType.OpenCode(function));
            return;
        }
        var attributes = target == null ? NativeType.MethodAttributes(NativeType.MethodOfFunction(function)) : -1;
        if ((attributes & (int)Reflection.MethodAttributes.Static) == 0) MulticastDelegate.ThrowNullThisInDelegateToInstance();
        (self._target, self._methodPtr) = (target, code);
    }
}
