// Casts by type handle, and those that the object itself decides.

using System.Collections.Generic;

namespace System.Runtime;

[Replaces(typeof(CastCache))]
internal static class CastCacheOverlay
{
    /// The runtime keeps the answers itself, so this never misses.
    public static CastResult TryGet(int[] table, nuint source, nuint target) =>
        CastHelpersOverlay.CanCast(Mirror.HandleAt((nint)source), Mirror.HandleAt((nint)target));
}

[Replaces(typeof(CastHelpers))]
internal static unsafe class CastHelpersOverlay
{
    /// Its IL reads the dictionary of a generic type.
    public static bool IsNullableForType(MethodTable* typeMT, MethodTable* boxedMT) =>
        typeMT->IsNullable && typeMT->InstantiationArg0() == boxedMT;

    public static int IsInstanceOf_NoCacheLookup(void* toTypeHnd, int throwCastException, ObjectHandleOnStack obj)
    {
        nint type = Mirror.HandleAt((nint)toTypeHnd);
        bool isInstance = DynamicCasts.IsInstance(obj.Value, type, mayThrow: throwCastException != 0);
        return isInstance ? 1 : throwCastException == 0 ? 0 : throw Helpers.NewInvalidCast(HandleOfObject(obj.Value), type);
    }

    public static void ThrowInvalidCastException(void* fromTypeHnd, void* toTypeHnd) =>
        throw Helpers.NewInvalidCast(Mirror.HandleAt((nint)fromTypeHnd), Mirror.HandleAt((nint)toTypeHnd));

    public static void WriteBarrier(ref object dst, object obj) => dst = obj;

    /// Where a box and a bare type would answer differently, or the object has a say, the caller must ask further.
    internal static CastResult CanCast(nint from, nint to) =>
        NativeType.IsAssignable(from, to) ? CastResult.CanCast
        : Mirror.Table(to)->IsNullable || Mirror.Table(to)->IsInterface ? CastResult.MaybeCast
        : CastResult.CannotCast;
}

[Replaces(typeof(TypeHandle))]
internal static unsafe class TypeHandleOverlay
{
    public static BOOL TypeHandle_CanCastTo_NoCacheLookup(void* fromTypeHnd, void* toTypeHnd) =>
        NativeType.IsAssignable(Mirror.HandleAt((nint)fromTypeHnd), Mirror.HandleAt((nint)toTypeHnd)).ToBOOL();

    /// An enum and `string` are a value type and a class here, as in a `MethodTable`.
    public static int TypeHandle_GetCorElementType(void* typeHnd)
    {
        const int String = 0x0e, ValueType = 0x11, Class = 0x12, Object = 0x1c;
        var type = new TypeHandle(typeHnd);
        int code = NativeType.ElementCode(Mirror.Handle(type));
        if (type.IsTypeDesc) return code;
        MethodTable* table = type.AsMethodTable();
        return code is String or Object ? Class : table->IsPrimitive && !table->IsTruePrimitive ? ValueType : code;
    }
}

/// `il` comes here only in a program that names `IDynamicInterfaceCastable`. In this class alone, a cast asks only the
/// object's class.
internal static unsafe class DynamicCasts
{
    /// By class and method. As on CoreCLR, the first object to be asked answers for all of its class.
    private static Dictionary<(nint, nint), nint> s_functions;

    public static object Test<T>(object value) => value is T || Claims(value, HandleOf<T>(), false) ? value : null;

    public static object Cast<T>(object value) =>
        value is null or T || Claims(value, HandleOf<T>(), true) ? value : throw Helpers.NewInvalidCast(HandleOfObject(value), HandleOf<T>());

    public static bool FitsElement(Array array, object value) =>
        IsAsked(value) && IsInstance(value, NativeType.Element(HandleOfObject(array)), false);

    /// A box passes for its `Nullable<T>`.
    public static bool IsInstance(object value, nint type, bool mayThrow) =>
        NativeType.IsAssignable(HandleOfObject(value), type)
        || CastHelpers.IsNullableForType(Mirror.Table(type), RuntimeHelpers.GetMethodTable(value))
        || Mirror.Table(type)->IsInterface && Claims(value, type, mayThrow);

    private static bool IsAsked(object value) => value is IDynamicInterfaceCastable and not ValueType;

    private static bool Claims(object value, nint wanted, bool mayThrow) =>
        IsAsked(value) && ((IDynamicInterfaceCastable)value).IsInterfaceImplemented(new(Mirror.Type(wanted)), mayThrow);

    public static nint FunctionFor(object receiver, nint method)
    {
        if (Known(HandleOfObject(receiver), method) is not 0 and var known) return known;
        RuntimeType wanted = Mirror.Type(NativeType.MethodOwner(method));
        RuntimeType given = DynamicInterfaceCastableHelpers.GetInterfaceImplementation((IDynamicInterfaceCastable)receiver, wanted);
        nint function = NativeType.FunctionOf(NativeType.Override(method, Mirror.Handle(given)));
        return Remember(HandleOfObject(receiver), method, function);
    }

    [MethodImpl(Indivisible)] private static nint Known(nint type, nint method) => (s_functions ??= new()).GetValueOrDefault((type, method));
    [MethodImpl(Indivisible)] private static nint Remember(nint type, nint method, nint function) => s_functions[(type, method)] = function;
}
