// The exceptions that the runtime raises, and what happens when one is thrown or goes unhandled.

using System.Runtime.ExceptionServices;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static Exception NewException(string className, string message)
    {
        nint type = NativeType.FindTypeBeside(HandleOf<Exception>(), className);
        var exception = (Exception)NativeHeap.NewObject(type);
        ((delegate*<Exception, void>)NativeType.FunctionOf(NativeType.DefaultConstructor(type)))(exception);
        if (message != null) exception._message = message;
        return exception;
    }

    public static Exception NewInvalidCast(nint fromType, nint toType) =>
        new InvalidCastException($"Unable to cast object of type '{CastName(fromType)}' to type '{CastName(toType)}'.");

    // CoreCLR's message leaves out the classes that a type is nested in.
    private static string CastName(nint type)
    {
        string name = Mirror.Type(type).ToString();
        int arguments = name.IndexOf('[');
        return name[(name.LastIndexOf('+', (arguments < 0 ? name.Length : arguments) - 1) + 1)..];
    }

    public static Exception NewTypeInitialization(nint type, object thrown)
    {
        RuntimeType failed = Mirror.Type(type);
        return new TypeInitializationException((failed.IsNested ? failed.Name : failed.ToString()).Split('[')[0], Wrap(thrown));
    }

    public static void OnUnhandled(object thrown) => AppContext.OnUnhandledException(thrown);

    /// Each throw comes here, after `NativeException.AnnounceThrows`.
    public static void OnThrow(Exception thrown) => FirstChanceOverlay.Handlers?.Invoke(AppDomain.CurrentDomain, new(thrown));
}

/// CoreCLR reads the event's field at each throw. Here a throw costs nothing more until there is a handler.
[Replaces(typeof(AppContext))]
internal static class FirstChanceOverlay
{
    internal static EventHandler<FirstChanceExceptionEventArgs> Handlers;

    [MethodImpl(Indivisible)]
    public static void add_FirstChanceException(EventHandler<FirstChanceExceptionEventArgs> value)
    {
        Handlers += value;
        NativeException.AnnounceThrows();
    }

    [MethodImpl(Indivisible)]
    public static void remove_FirstChanceException(EventHandler<FirstChanceExceptionEventArgs> value) => Handlers -= value;
}

[Replaces(typeof(Environment))]
internal static unsafe class FailFastOverlay
{
    public static void Environment_FailFast(StackCrawlMarkHandle mark, ushort* message, ObjectHandleOnStack exception, ushort* errorMessage)
    {
        string source = errorMessage == null ? "" : new string((char*)errorMessage) + "\n";
        NativeException.FailFast(source + new string((char*)message) + (exception.Value is { } cause ? $"\n{cause}" : ""));
    }
}

[Replaces(typeof(TypeLoadException))]
internal static class TypeLoadExceptionOverlay
{
    public static void GetTypeLoadExceptionMessage(int resourceId, StringHandleOnStack retString) =>
        retString.Value = "Could not load type '{0}' from assembly '{1}'.";
}
