// Using xunit's types, and the test's members, by name.

namespace Osrjit.Runner;

internal static class Reflect
{
    public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    private const BindingFlags OwnStatic = (Any & ~BindingFlags.Instance) | BindingFlags.DeclaredOnly;

    /// False on osrjit's own library, which tells less of attributes and parameters. It runs only plain tests.
    public static readonly bool IsWhole = typeof(Type).GetMethod("GetCustomAttributesData") != null;

    /// Whether its class, or a class above that, has this name.
    public static bool IsA(this object value, string name)
    {
        for (Type type = value.GetType(); type != null; type = type.BaseType)
            if (type.Name == name) return true;
        return false;
    }

    public static Type Interface(this object value, string name) => Array.Find(value.GetType().GetInterfaces(), type => type.Name == name);

    /// Null if it has no such property.
    public static object Property(this object value, string name) => value.GetType().GetProperty(name)?.GetValue(value);

    public static object Call(this MethodInfo method, object target, params object[] arguments) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);

    /// The value of a static field, property or method, of the type or of one above it.
    public static object Static(this Type owner, string name, object[] arguments)
    {
        for (Type type = owner; type != null; type = type.BaseType)
        {
            if (type.GetField(name, OwnStatic) is { } field) return field.GetValue(null);
            if (type.GetProperty(name, OwnStatic) is { } property) return property.GetMethod.Call(null);
            MethodInfo[] methods = Array.FindAll(type.GetMethods(OwnStatic), method => method.Name == name);
            if (methods.Length == 0) continue;
            MethodInfo chosen = Array.Find(methods, method => Arguments.Suit(method, arguments)) ?? methods[0];
            return Arguments.Call(chosen, null, arguments);
        }
        throw new Failure(owner.Name + " has no static member " + name);
    }

    /// The result of a task, once it is done. Any other value is its own result.
    public static object Awaited(object value)
    {
        if (value is ValueType && value.GetType().Name is "ValueTask" or "ValueTask`1") value = value.GetType().GetMethod("AsTask").Call(value);
        if (value is not Task task) return value;
        task.GetAwaiter().GetResult();
        return task.Property("Result");
    }
}
