// Casts and calls that the object itself decides. `il` comes here only in a program that names the interface.

namespace System.Runtime.InteropServices
{
    public interface IDynamicInterfaceCastable
    {
        bool IsInterfaceImplemented(RuntimeTypeHandle interfaceType, bool throwIfNotImplemented);
        RuntimeTypeHandle GetInterfaceImplementation(RuntimeTypeHandle interfaceType);
    }

    public sealed class DynamicInterfaceCastableImplementationAttribute : Attribute;
}

namespace System.Runtime
{
    /// In this class alone, a cast asks only the object's class.
    internal static class DynamicCasts
    {
        /// By class and method. As on .NET, the first object to be asked answers for all of its class.
        private static Dictionary<(nint, nint), nint> s_functions;

        /// `isinst`.
        public static object Test<T>(object value) => value is T || Claims(value, HandleOf<T>(), false) ? value : null;

        /// `castclass`.
        public static object Cast<T>(object value) =>
            value is null or T || Claims(value, HandleOf<T>(), true) ? value : throw Helpers.NewInvalidCast(HandleOfObject(value), HandleOf<T>());

        /// Whether `stelem` may store it with no further check.
        public static bool FitsElement(Array array, object value) => IsAsked(value) && IsInstance(value, array.ElementType);

        /// For reflection, in any program.
        public static bool IsInstance(object value, nint type) =>
            NativeType.IsAssignable(HandleOfObject(value), type) || (IsAsked(value) && NativeType.TypeObject(type).IsInterface && Claims(value, type, false));

        private static bool IsAsked(object value) => value is IDynamicInterfaceCastable and not ValueType;

        private static bool Claims(object value, nint wanted, bool mayThrow) =>
            IsAsked(value) && ((IDynamicInterfaceCastable)value).IsInterfaceImplemented(RuntimeTypeHandle.FromIntPtr(wanted), mayThrow);

        /// The code for a method of an interface that the receiver's class lacks.
        public static nint FunctionFor(object receiver, nint method)
        {
            if (Known(HandleOfObject(receiver), method) is var known and not 0) return known;
            Type wanted = NativeType.TypeObject(NativeType.MethodOwner(method));
            Type given = Type.GetTypeFromHandle(((IDynamicInterfaceCastable)receiver).GetInterfaceImplementation(wanted.TypeHandle))
                ?? throw Helpers.NewInvalidCast(HandleOfObject(receiver), wanted._handle);
            string mistake = !given.IsInterface ? "is not an interface"
                : !NativeType.HasAttribute(given._handle, typeof(DynamicInterfaceCastableImplementationAttribute).FullName) ? "lacks [DynamicInterfaceCastableImplementation]"
                : !wanted.IsAssignableFrom(given) ? "does not derive from it" : null;
            if (mistake != null) throw Errors.Invalid($"'{receiver.GetType()}' implements '{wanted}' by '{given}', which {mistake}.");
            nint function = NativeType.FunctionOf(NativeType.Override(method, given._handle));
            return Remember(HandleOfObject(receiver), method, function);
        }

        [MethodImpl(Indivisible)] private static nint Known(nint type, nint method) => (s_functions ??= new()).GetValueOrDefault((type, method));
        [MethodImpl(Indivisible)] private static nint Remember(nint type, nint method, nint function) => s_functions[(type, method)] = function;
    }
}
