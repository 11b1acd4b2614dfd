// What `il` and the runtime call by name; src/corelib/runtime/Helpers.cs says what each is for. No name is overloaded.

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static Array NewMultiArray(nint arrayType, int* arguments, int count) => ArrayOverlay.Construct(arrayType, arguments, count);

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
