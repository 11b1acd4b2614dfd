// Instances of test classes, and what their constructors ask for.

namespace Osrjit.Runner;

/// The fixtures of one class, or, with no `shared`, those that last for the whole run.
internal sealed class Fixtures(Fixtures shared = null)
{
    private readonly List<object> _made = new();

    public object Create(Type type)
    {
        foreach (Type mark in type.GetInterfaces())
            if (mark.Name == "IClassFixture`1") Get(mark.GetGenericArguments()[0]);
        ConstructorInfo[] constructors = type.GetConstructors();
        if (constructors.Length > 1) constructors = Array.FindAll(constructors, it => it.GetParameters().Length == 0);
        if (constructors.Length == 0) return Start(Activator.CreateInstance(type, true));
        object[] arguments = Array.ConvertAll(constructors[0].GetParameters(), ArgumentFor);
        try { return Start(constructors[0].Invoke(arguments)); }
        catch (TargetInvocationException error) when (error.InnerException != null) { throw Unwrapped(error); }
    }

    private static Exception Unwrapped(Exception wrapper)
    {
        System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(wrapper.InnerException);
        return wrapper;
    }

    private object ArgumentFor(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if (type.Name is "ITestOutputHelper" or "IMessageSink") return DispatchProxy.Create(type, typeof(Output));
        return _made.Find(type.IsInstanceOfType) ?? (parameter.HasDefaultValue ? parameter.DefaultValue : (shared ?? this).Get(type));
    }

    private object Get(Type type)
    {
        if (_made.Find(type.IsInstanceOfType) is { } known) return known;
        _made.Add(Create(type));
        return _made[_made.Count - 1];
    }

    private static object Start(object instance)
    {
        Reflect.Awaited(instance.Interface("IAsyncLifetime")?.GetMethod("InitializeAsync").Call(instance));
        return instance;
    }

    public static void Dispose(object instance)
    {
        if (instance == null) return;
        MethodInfo asynchronously = instance.Interface("IAsyncLifetime")?.GetMethod("DisposeAsync") ?? instance.Interface("IAsyncDisposable")?.GetMethod("DisposeAsync");
        Reflect.Awaited(asynchronously?.Call(instance));
        (instance as IDisposable)?.Dispose();
    }

    public void Release(string owner, Results results)
    {
        for (int i = _made.Count - 1; i >= 0; i--)
        {
            try { Dispose(_made[i]); }
            catch (Exception error) { results.Begin(owner + " (disposing " + _made[i].GetType().Name + ")").Fail(error); }
        }
    }
}

/// Stands for xunit's output helper. It writes to stderr, as tests log times there, which must not be compared.
public class Output : DispatchProxy
{
    protected override object Invoke(MethodInfo method, object[] arguments)
    {
        string text = arguments.Length switch
        {
            0 => "",
            1 => arguments[0]?.ToString(),
            _ => string.Format((string)arguments[0], (object[])arguments[1]),
        };
        if (arguments.Length > 0) Console.Error.Write(method.Name == "Write" ? text : text + "\n");
        return method.ReturnType == typeof(bool) ? true : method.ReturnType == typeof(string) ? "" : null;
    }
}
