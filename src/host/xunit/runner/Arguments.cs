// Fits the values of a row to the parameters of a method.

namespace Osrjit.Runner;

internal static class Arguments
{
    public static bool Suit(MethodInfo method, object[] values)
    {
        ParameterInfo[] parameters = method.GetParameters();
        if (parameters.Length != values.Length) return false;
        for (int i = 0; i < values.Length; i++)
            if (values[i] != null && !parameters[i].ParameterType.IsInstanceOfType(values[i])) return false;
        return true;
    }

    public static object Call(MethodInfo method, object target, object[] values)
    {
        if (method.IsGenericMethodDefinition)
            method = method.MakeGenericMethod(Array.ConvertAll(method.GetGenericArguments(), variable => Infer(variable, method, values)));
        return method.Call(target, Suit(method, values) && !TakesMany(method) ? values : Fit(method, values));
    }

    private static bool TakesMany(MethodInfo method)
    {
        ParameterInfo[] parameters = method.GetParameters();
        return Reflect.IsWhole && parameters.Length > 0 && IsParams(parameters[parameters.Length - 1]);
    }

    private static bool IsParams(ParameterInfo parameter) => parameter.IsDefined(typeof(ParamArrayAttribute));

    private static object[] Fit(MethodInfo method, object[] values)
    {
        ParameterInfo[] parameters = method.GetParameters();
        bool takesMany = TakesMany(method);
        var fitted = new object[parameters.Length];
        if (values.Length > fitted.Length && !takesMany) throw WrongCount(fitted.Length, values.Length);
        for (int i = 0; i < fitted.Length; i++)
        {
            Type type = parameters[i].ParameterType;
            bool isWholeArray = values.Length == fitted.Length && (values[i] == null || type.IsInstanceOfType(values[i]));
            if (takesMany && i == fitted.Length - 1 && !isWholeArray) fitted[i] = ArrayOf(type.GetElementType(), values, i);
            else if (i < values.Length) fitted[i] = Converted(values[i], type);
            else if (parameters[i].Property("HasDefaultValue") is true) fitted[i] = parameters[i].Property("DefaultValue");
            else throw WrongCount(fitted.Length, values.Length);
        }
        return fitted;
    }

    private static Failure WrongCount(int wanted, int given) => new("it takes " + wanted + " arguments, and is given " + given);

    private static Array ArrayOf(Type element, object[] values, int start)
    {
        Array array = Array.CreateInstance(element, Math.Max(0, values.Length - start));
        for (int i = 0; i < array.Length; i++) array.SetValue(Converted(values[start + i], element), i);
        return array;
    }

    private static object Converted(object value, Type type)
    {
        type = type.IsByRef ? type.GetElementType() : type;
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (value == null || type.IsInstanceOfType(value)) return value;
        if (type.IsEnum) return value is string name ? Enum.Parse(type, name) : Enum.ToObject(type, value);
        if (type.IsArray && value is object[] items) return ArrayOf(type.GetElementType(), items, 0);
        if (type == typeof(nint)) return (nint)Convert.ToInt64(value);
        if (type == typeof(nuint)) return (nuint)Convert.ToUInt64(value);
        if (value is IConvertible && Type.GetTypeCode(type) != TypeCode.Object) return Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
        if ((Operator(type, value, type) ?? Operator(value.GetType(), value, type)) is { } conversion) return conversion.Call(null, value);
        if (value is string && type.GetMethod("Parse", new[] { typeof(string) }) is { IsStatic: true } parse) return parse.Call(null, value);
        throw new Failure("a " + value.GetType().Name + " cannot be passed as a " + type.Name);
    }

    private static MethodInfo Operator(Type owner, object value, Type result) => Array.Find(
        owner.GetMethods(BindingFlags.Public | BindingFlags.Static),
        method => method.Name is "op_Implicit" or "op_Explicit" && method.ReturnType == result && Suit(method, new[] { value }));

    /// The type that the values agree on, or else `object`.
    private static Type Infer(Type variable, MethodInfo method, object[] values)
    {
        ParameterInfo[] parameters = method.GetParameters();
        Type agreed = null;
        for (int i = 0; i < parameters.Length && i < values.Length; i++)
        {
            Type declared = parameters[i].ParameterType;
            if (values[i] == null || Match(variable, declared, values[i].GetType()) is not { } found) continue;
            // Within another type it is exact, while a value of it may be of a derived class.
            if (declared != variable) return found;
            agreed = agreed == null || found.IsAssignableFrom(agreed) ? found : agreed.IsAssignableFrom(found) ? agreed : typeof(object);
        }
        return agreed ?? typeof(object);
    }

    /// What `variable` must be for an `actual` to be a `declared`, if that tells.
    private static Type Match(Type variable, Type declared, Type actual)
    {
        if (declared == variable) return actual;
        if (declared.IsByRef || declared.IsArray) return Match(variable, declared.GetElementType(), actual.GetElementType() ?? actual);
        if (!declared.IsGenericType) return null;
        if (Nullable.GetUnderlyingType(declared) is { } underlying) return Match(variable, underlying, actual);
        var views = new List<Type>(actual.GetInterfaces());
        for (Type type = actual; type != null; type = type.BaseType) views.Add(type);
        Type view = views.Find(type => type.IsGenericType && type.GetGenericTypeDefinition() == declared.GetGenericTypeDefinition());
        for (int i = 0; view != null && i < view.GetGenericArguments().Length; i++)
            if (Match(variable, declared.GetGenericArguments()[i], view.GetGenericArguments()[i]) is { } found) return found;
        return null;
    }
}
