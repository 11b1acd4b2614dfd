// What `il` and the runtime call by name. No name is overloaded.

using System.Threading;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    /// Runs before the program does.
    public static void Start(string[] arguments) { }

    /// An array's `.ctor`, with its `count` arguments: a length a dimension, or (lower bound, length) pairs.
    /// For an array of SZARRAYs, further lengths make the inner arrays.
    public static Array NewMultiArray(nint arrayType, int* arguments, int count) => Array.Construct(arrayType, arguments, count);

    /// A zeroed instance, made after the class's static constructor has run, unless that may wait for a static field.
    public static object NewInitialized(Type type)
    {
        if ((type.Attributes & Reflection.TypeAttributes.BeforeFieldInit) == 0) NativeType.RunClassConstructor(type._handle);
        return NativeHeap.NewObject(type._handle);
    }

    /// `refanytype`.
    public static RuntimeTypeHandle TypeToken(nint type) => RuntimeTypeHandle.FromIntPtr(type);

    /// A delegate's `.ctor`. `openCode` is the function of the delegate type's stub that drops the receiver and
    /// calls `_function`; `parameters` counts those of `Invoke`.
    public static void InitDelegate(Delegate self, object target, nint function, nint openCode, int parameters)
    {
        if (function == 0) throw new ArgumentNullException("method");
        nint code = NativeType.ClosedCode(function, parameters);
        self._function = code == 0 ? NativeType.OpenCode(function) : 0;
        self._code = code == 0 ? openCode : code;
        self._receiver = code == 0 ? self : target;
        if (code != 0 && target == null) Delegate.RequireStatic(function);
    }

    public static void MonitorEnter(object instance) => Monitor.Enter(instance);
    public static void MonitorExit(object instance) => Monitor.Exit(instance);

    /// An exception of the class with this full name. A null `message` keeps the class's own.
    public static Exception NewException(string className, string message)
    {
        var exception = (Exception)Activator.CreateInstance(NativeType.TypeObject(NativeType.FindType(className)));
        if (message != null) exception._message = message;
        return exception;
    }

    public static void Throw(string className, string message) => throw NewException(className, message);

    public static Exception NewInvalidCast(nint fromType, nint toType) =>
        new InvalidCastException("Unable to cast object of type '" + CastName(fromType) + "' to type '" + CastName(toType) + "'.");

    // .NET's message leaves out the classes that a type is nested in.
    private static string CastName(nint type)
    {
        string name = NativeType.TypeName(type, 3);
        int arguments = name.IndexOf('[');
        return name.Substring(name.LastIndexOf('+', (arguments < 0 ? name.Length : arguments) - 1) + 1);
    }

    public static Exception NewTypeInitialization(nint type, object thrown) =>
        new TypeInitializationException(NativeType.TypeName(type, NativeType.EnclosingType(type) == 0 ? 3 : 0).Split('[')[0], Wrap(thrown));

    /// Comes before the report of an unhandled exception.
    public static void OnUnhandled(object thrown) { }

    public static void ThreadMain(object thread) => ((Thread)thread).Run();

    /// Runs on the main thread when `Main` has returned.
    public static void AfterMain() { }

    [Diagnostics.StackTraceHidden]
    public static void RunFinalizers()
    {
        while (NativeHeap.NextToFinalize() is { } instance) NativeHeap.FinalizerOf(instance)(instance);
    }
}
