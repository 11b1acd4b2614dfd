// What `il` and the runtime call by name. No name is overloaded.

using System.Threading;

namespace System.Runtime;

internal static unsafe class Helpers
{
    /// Runs before the program does.
    public static void Start(string[] arguments) { }

    /// `cpblk`.
    public static void CopyBlock(ref byte to, ref byte from, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to) || IsNearNull(ref from)) throw new NullReferenceException();
        NativeHeap.MoveReferences(ref to, ref from, bytes);
    }

    /// `initblk`.
    public static void InitBlock(ref byte to, int value, uint bytes)
    {
        if (bytes == 0) return;
        if (IsNearNull(ref to)) throw new NullReferenceException();
        NativeHeap.Fill(ref to, value, bytes);
    }

    private static bool IsNearNull(ref byte place) => (nuint)Intrinsic.AddressOf(ref place) < 0x10000;

    /// An array's `.ctor`, with its `count` arguments: a length a dimension, or (lower bound, length) pairs.
    /// For an array of SZARRAYs, further lengths make the inner arrays.
    public static Array NewMultiArray(nint arrayType, int* arguments, int count) => Array.Construct(arrayType, arguments, count);

    /// An element, `size` bytes long, of a `T[*]` or of a vector that passes for one.
    public static ref byte RankOneElement(Array array, int index, int size)
    {
        index -= array.GetLowerBound(0);
        if ((uint)index >= (uint)array.Length) throw new IndexOutOfRangeException();
        return ref Intrinsic.AddBytes(ref InteropServices.MemoryMarshal.GetArrayDataReference(array), (nint)index * size);
    }

    /// `box Nullable<T>`.
    public static object BoxNullable<T>(T? value) where T : struct => value.HasValue ? (object)value.GetValueOrDefault() : null;

    /// `unbox.any Nullable<T>`. Here an enum does not pass for its integer.
    public static T? UnboxNullable<T>(object box) where T : struct =>
        box == null ? default(T?) : box is T ? new T?((T)box) : throw NewInvalidCast(HandleOfObject(box), HandleOf<T?>());

    /// A zeroed instance, made after the class's static constructor has run, unless that may wait for a static field.
    public static object NewInitialized(Type type)
    {
        if ((type.Attributes & Reflection.TypeAttributes.BeforeFieldInit) == 0) NativeType.RunClassConstructor(type._handle);
        return NativeHeap.NewObject(type._handle);
    }

    /// `refanyval`.
    public static ref byte TypedReferenceValue(ref byte value, nint actualType, nint wantedType)
    {
        if (actualType != wantedType) throw new InvalidCastException();
        return ref value;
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

    /// The exception for a `Fault`, by its position in that enum.
    public static Exception NewFault(int fault) => fault switch
    {
        0 => new NullReferenceException(),
        1 => new IndexOutOfRangeException(),
        2 => new DivideByZeroException(),
        3 => new OverflowException(),
        4 => new OverflowException("Overflow or underflow in the arithmetic operation."),
        5 => new ArrayTypeMismatchException(),
        _ => new OutOfMemoryException(),
    };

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

    /// The wrapper of the object that was thrown last, so that all its handlers see the same one.
    private static RuntimeWrappedException s_wrapper;

    public static Exception Wrap(object thrown) =>
        thrown as Exception ?? (s_wrapper?.WrappedException == thrown ? s_wrapper : s_wrapper = new(thrown));

    public static Exception WrapForThrow(object thrown, bool isRethrow)
    {
        if (!isRethrow || thrown is Exception) s_wrapper = thrown as RuntimeWrappedException;
        return Wrap(thrown);
    }

    public static object Unwrap(Exception thrown) =>
        thrown is RuntimeWrappedException { WrappedException: { } bare and not Exception } ? bare : thrown;

    /// Comes before the report of an unhandled exception.
    public static void OnUnhandled(object thrown) { }

    /// What follows `Unhandled exception. `. IL may throw any object.
    public static string Describe(object thrown) => Wrap(thrown).ToString();

    public static void ThreadMain(object thread) => ((Thread)thread).Run();

    /// Runs on the main thread when `Main` has returned.
    public static void AfterMain() { }

    [Diagnostics.StackTraceHidden]
    public static void RunFinalizers()
    {
        while (NativeHeap.NextToFinalize() is { } instance) NativeHeap.FinalizerOf(instance)(instance);
    }
}
