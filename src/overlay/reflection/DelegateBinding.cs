// `Delegate.CreateDelegate`, and the way back from a delegate to its method.

using System.Reflection;
using static System.DelegateBindingFlags;

namespace System.Runtime;

[Replaces(typeof(Delegate))]
internal static unsafe class DelegateBindingOverlay
{
    public static int Delegate_BindToMethodInfo(
        ObjectHandleOnStack self, ObjectHandleOnStack target, RuntimeMethodHandleInternal method, QCallTypeHandle owner,
        DelegateBindingFlags flags)
    {
        if (Reflected.IsOpenMethod(method.m_handle)) throw new ArgumentException(SR.Arg_DlgtTargMeth);
        return TryBind((Delegate)self.Value, target.Value, method.m_handle, flags) ? 1 : 0;
    }

    /// Of a class's overloads that fit, .NET takes the last.
    public static int Delegate_BindToMethodName(
        ObjectHandleOnStack self, ObjectHandleOnStack target, QCallTypeHandle owner, byte* utf8Name,
        DelegateBindingFlags flags)
    {
        string name = Marshal.PtrToStringUTF8((nint)utf8Name);
        bool ignoresCase = (flags & CaselessMatching) != 0;
        var comparison = ignoresCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        bool isBound = false;
        for (nint type = Mirror.Handle(owner); type != 0 && !isBound; type = NativeType.Parent(type))
        {
            foreach (nint method in Reflected.MethodsOf(type))
            {
                if (NativeType.GenericArity(method) == 0 && name.Equals(NativeType.MethodName(method), comparison))
                    isBound |= TryBind((Delegate)self.Value, target.Value, method, flags);
            }
        }
        return isBound ? 1 : 0;
    }

    public static void Delegate_FindMethodHandle(ObjectHandleOnStack self, ObjectHandleOnStack result) =>
        result.Value = Reflected.InfoOf(MethodOf((Delegate)self.Value));

    public static int Delegate_InternalEqualMethodHandles(ObjectHandleOnStack left, ObjectHandleOnStack right) =>
        MethodOf((Delegate)left.Value) == MethodOf((Delegate)right.Value) ? 1 : 0;

    /// One that calls several methods, or native code, has only its own `Invoke` to show.
    internal static nint MethodOf(Delegate bound)
    {
        nint function = bound._methodPtrAux != 0 ? bound._methodPtrAux : bound._methodPtr;
        nint method = ((MulticastDelegate)bound)._invocationCount == 0 ? NativeType.MethodOfFunction(function) : 0;
        return method != 0 ? method : Reflected.MethodNamed(HandleOfObject(bound), "Invoke");
    }

    private static bool TryBind(Delegate self, object target, nint method, DelegateBindingFlags flags)
    {
        nint type = HandleOfObject(self);
        if (!Fits(Reflected.MethodNamed(type, "Invoke"), target, method, flags, out bool isOpen)) return false;
        bool isVirtual = Reflected.IsVirtualInstance(method);
        if (isOpen)
        {
            bool isDispatched = isVirtual && Reflected.IsReference(NativeType.MethodOwner(method));
            if (isDispatched && NativeType.GenericArity(method) != 0) throw new NotSupportedException();
            self._target = self;
            self._methodPtr = NativeReflection.OpenStub(type);
            self._methodPtrAux = NativeType.OpenCode(NativeType.FunctionOf(method));
            return true;
        }
        if (isVirtual && target != null) method = NativeType.Override(method, HandleOfObject(target));
        self._target = target;
        self._methodPtr = NativeType.FunctionOf(method, boxed: true);
        self._methodPtrAux = 0;
        return true;
    }

    /// An open delegate passes all of the method's arguments. A closed one holds the first, which may be `this`.
    private static bool Fits(nint invoke, object target, nint method, DelegateBindingFlags flags, out bool isOpen)
    {
        nint[] given = NativeReflection.SignatureOf(invoke), taken = NativeReflection.SignatureOf(method);
        bool isStatic = Reflected.Has(method, MethodAttributes.Static), isRelaxed = (flags & RelaxedSignature) != 0;
        int held = taken.Length + (isStatic ? 0 : 1) - given.Length;
        isOpen = held == 0;
        if (held is not (0 or 1) || (flags & (isStatic ? InstanceMethodOnly : StaticMethodOnly)) != 0) return false;
        if ((flags & (isOpen ? ClosedDelegateOnly : OpenDelegateOnly)) != 0) return false;
        if (isOpen ? target != null : target == null && (flags & NeverCloseOverNull) != 0) return false;

        nint owner = NativeType.MethodOwner(method);
        if (!isOpen)
        {
            nint first = isStatic ? taken[1] : owner;
            if (isStatic && !Reflected.IsReference(first)) return false;
            if (target != null && !NativeType.IsAssignable(HandleOfObject(target), first)) return false;
        }
        else if (!isStatic)
        {
            nint self = Reflected.IsReference(owner) ? owner : NativeType.ArrayOf(owner, Reflected.ByRefRank);
            if (!Passes(given[1], self, isRelaxed: true)) return false;
        }
        for (int fromEnd = 1; fromEnd < Math.Min(given.Length, taken.Length); fromEnd++)
            if (!Passes(given[^fromEnd], taken[^fromEnd], isRelaxed)) return false;
        return Passes(taken[0], given[0], isRelaxed);
    }

    /// Whether a value of one type may be handed on as the other, with no conversion.
    private static bool Passes(nint from, nint to, bool isRelaxed)
    {
        if (from == to) return true;
        if (Reflected.IsReference(from))
            return isRelaxed && Reflected.IsReference(to) && NativeType.IsAssignable(from, to);
        return Reflected.CodeOf(from) == Reflected.CodeOf(to) && (Mirror.Type(from).IsEnum || Mirror.Type(to).IsEnum);
    }
}
