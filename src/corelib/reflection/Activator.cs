// Makes instances of types that are known only at run time.

using System.Reflection;

namespace System;

public static unsafe class Activator
{
    public static T CreateInstance<T>() where T : allows ref struct
    {
        try { return New<T>(); }
        catch (Exception error) when (NativeType.DefaultConstructor(HandleOf<T>()) != 0 && !typeof(T).IsAbstract) { throw new TargetInvocationException(error); }
    }

    public static object CreateInstance(Type type) => CreateInstance(type, false);

    public static object CreateInstance(Type type, bool nonPublic)
    {
        if (Boxing.NullableOf(Errors.NotNull(type)._handle) != 0) return null;
        nint constructor = NativeType.DefaultConstructor(type._handle);
        bool isUsable = constructor == 0 ? type.IsValueType : nonPublic || new ConstructorInfo(constructor).IsPublic;
        if (!isUsable && !type.IsAbstract) throw Refusal(type, "No parameterless constructor defined");
        object instance = Allocate(type);
        if (constructor == 0) return instance;
        var construct = (delegate*<object, void>)NativeType.FunctionOf(constructor, true);
        try { construct(instance); }
        catch (Exception error) { throw new TargetInvocationException(error); }
        return instance;
    }

    public static object CreateInstance(Type type, params object[] args) => CreateInstance(type, BindingFlags.Public | BindingFlags.Instance, null, args, null);

    public static object CreateInstance(Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture)
    {
        if (args == null || args.Length == 0) return CreateInstance(type, (bindingAttr & BindingFlags.NonPublic) != 0);
        ConstructorInfo constructor = Errors.NotNull(type).GetConstructor(bindingAttr, Array.ConvertAll(args, argument => argument?.GetType()));
        return (constructor ?? throw new MissingMethodException($"Constructor on type '{type}' not found.")).Invoke(args);
    }

    /// Runs no instance constructor, but the static one that such a constructor would.
    internal static object Allocate(Type type)
    {
        if (type.IsAbstract) throw Refusal(type, type.IsInterface ? "Cannot create an instance of an interface" : "Cannot create an abstract class");
        if (type.ContainsGenericParameters) throw new ArgumentException($"Cannot create an instance of {type} because Type.ContainsGenericParameters is true.");
        if (type.IsValueType && (type.IsByRefLike || type == typeof(void))) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        try { return Helpers.NewInitialized(type); }
        catch (TypeInitializationException error) { throw new TargetInvocationException(error); }
    }

    private static Exception Refusal(Type type, string reason) => new MissingMethodException($"Cannot dynamically create an instance of type '{type}'. Reason: {reason}.");
}
