// The internal calls for the heap, exceptions, threads and reflection.
// A `type`, `method` or `field` is the address of its handle, and 0 is none. A leaf neither fails nor collects.

namespace System.Runtime;

internal static unsafe partial class NativeHeap
{
    /// Zeroed; `length` is not negative.
    [MethodImpl(AggressiveInlining)] public static string NewString(int length) => TryNewString(length) ?? AllocateString(length);
    /// Leaf. Null unless there is room at hand.
    [MethodImpl(InternalCall)] private static extern string TryNewString(int length);
    [MethodImpl(InternalCall)] private static extern string AllocateString(int length);
    /// As `Op::NewObject`: no constructor runs.
    [MethodImpl(InternalCall)] public static extern object NewObject(nint type);
    /// As `Op::NewArray`.
    [MethodImpl(InternalCall)] public static extern Array NewArray(nint arrayType, int length);
    /// `shape` holds the lengths, none negative, and then the lower bounds: the object's own layout.
    [MethodImpl(InternalCall)] public static extern Array NewMultiArray(nint arrayType, int* shape);
    /// A shallow copy of an instance, box or array.
    [MethodImpl(InternalCall)] public static extern object Clone(object source);
    /// The frozen string with this text. If there is none, it is made when `add` is set; else the result is null.
    [MethodImpl(InternalCall)] public static extern string Intern(string text, bool add);
    /// Leaf. Zero for null.
    [MethodImpl(InternalCall)] public static extern int IdentityHash(object instance);
    /// Leaf: `memmove`.
    [MethodImpl(InternalCall)] public static extern void Move(ref byte to, ref byte from, nuint bytes);
    /// Leaf: `memmove`, with barriers.
    [MethodImpl(InternalCall)] public static extern void MoveReferences(ref byte to, ref byte from, nuint bytes);
    /// Leaf: `memset`.
    [MethodImpl(InternalCall)] public static extern void Fill(ref byte to, int value, nuint bytes);

    [MethodImpl(InternalCall)] public static extern void Collect(int generation);
    [MethodImpl(InternalCall)] public static extern int CollectionCount(int generation);
    [MethodImpl(InternalCall)] public static extern int GenerationOf(object instance);
    [MethodImpl(InternalCall)] public static extern long BytesInUse();
    [MethodImpl(InternalCall)] public static extern long BytesAllocated();
    [MethodImpl(InternalCall)] public static extern long BytesAllocatedByThread();
    [MethodImpl(InternalCall)] public static extern void SuppressFinalize(object instance);
    [MethodImpl(InternalCall)] public static extern void ReRegisterForFinalize(object instance);
    [MethodImpl(InternalCall)] public static extern void WaitForFinalizers();
    /// Takes an object whose finalizer is due; null if there is none.
    [MethodImpl(InternalCall)] public static extern object NextToFinalize();
    [MethodImpl(InternalCall)] public static extern delegate*<object, void> FinalizerOf(object instance);

    /// `kind` is a GCHandleType: 0 weak, 1 weak that tracks resurrection, 2 and 3 strong.
    /// A handle is the address of a word that holds its target. The collector frees it with its `owner`, unless that is null.
    [MethodImpl(InternalCall)] public static extern nint NewHandle(object owner, object target, int kind);
    /// A weak handle that keeps `dependent` alive for as long as `owner` and `target` are.
    [MethodImpl(InternalCall)] public static extern nint NewDependentHandle(object owner, object target, object dependent);
    [MethodImpl(InternalCall)] public static extern object HandleDependent(nint handle);
    [MethodImpl(InternalCall)] public static extern object HandleTarget(nint handle);
    [MethodImpl(InternalCall)] public static extern void SetHandleTarget(nint handle, object target);
    [MethodImpl(InternalCall)] public static extern void SetHandleDependent(nint handle, object dependent);
    [MethodImpl(InternalCall)] public static extern void FreeHandle(nint handle);
}

internal static partial class NativeException
{
    /// The `   at ...` lines of an `Exception._trace`, with no final newline.
    [MethodImpl(InternalCall)] public static extern string FormatTrace(object trace);
    /// The same for the present stack.
    [MethodImpl(InternalCall)] public static extern string CurrentTrace();
    /// The method of the logical frame at `depth`, where 0 is the caller of this call; 0 past the end.
    [MethodImpl(InternalCall)] public static extern nint MethodAtDepth(int depth);
    /// Whether the thread has 128 KiB or more of each of its stacks left.
    [MethodImpl(InternalCall)] public static extern bool HasStackRoom();
    /// Prints `Process terminated.`, the message and the stack, and exits 134.
    [MethodImpl(InternalCall)] public static extern void FailFast(string message);
    /// Ends the process, after the work that every exit does.
    [MethodImpl(InternalCall)] public static extern void Exit(int code);
    /// `Environment.ExitCode`: the exit code when `Main` returns nothing.
    [MethodImpl(InternalCall)] public static extern int GetExitCode();
    [MethodImpl(InternalCall)] public static extern void SetExitCode(int code);
}

/// Monitors, events and joins are written in C# over `Park` and `Unpark`.
internal static partial class NativeThread
{
    /// Makes a runnable thread, which will call `Helpers.ThreadMain(thread)`, and gives its id. Does not switch.
    /// A `stackSize` of 0 asks for the default. The process waits for the threads that are not background.
    [MethodImpl(InternalCall)] public static extern int Start(object thread, int stackSize, bool background);
    [MethodImpl(InternalCall)] public static extern void SetBackground(int id, bool background);
    /// The running thread's time-outs may then be late in real time, and a deadlock report leaves it out.
    [MethodImpl(InternalCall)] public static extern void BecomeHousekeeper();
    /// Leaf. The main thread is 1; ids are small and are not reused.
    [MethodImpl(InternalCall)] public static extern int CurrentId();
    /// Lets the other runnable threads have a turn, and says whether there was one.
    [MethodImpl(InternalCall)] public static extern bool Yield();
    /// Yields, and gives the count that the next polls start from.
    [MethodImpl(InternalCall)] public static extern int YieldAfterPolls();
    /// Makes `NextExpiredTimer` give `timer` once the time has passed. Does not switch.
    [MethodImpl(InternalCall)] public static extern void StartTimer(long timer, uint milliseconds);
    /// It is too late for one that has expired.
    [MethodImpl(InternalCall)] public static extern void CancelTimer(long timer);
    /// Leaf. The clock that orders time-outs.
    [MethodImpl(InternalCall)] public static extern long VirtualMilliseconds();
    /// Blocks until there is one. Only one thread may call it.
    [MethodImpl(InternalCall)] public static extern long NextExpiredTimer();
    /// Blocks until `Unpark` (true) or for `milliseconds` (false); -1 is for ever. `reason` is for the deadlock report.
    [MethodImpl(InternalCall)] public static extern bool Park(int milliseconds, string reason);
    /// Makes the thread runnable if it is parked. Does not switch.
    [MethodImpl(InternalCall)] public static extern void Unpark(int id);
}

/// The `...At` calls give 0 past the last one.
internal static unsafe partial class NativeType
{
    /// The frozen `RuntimeType`; null for 0.
    [MethodImpl(InternalCall)] public static extern Type TypeObject(nint type);
    /// `style`: 0 `Name`, 1 `Namespace`, 2 `FullName`, 3 `ToString()`, 4 the full name of the assembly. May give null.
    [MethodImpl(InternalCall)] public static extern string TypeName(nint type, int style);
    /// The flags of its TypeDef row; 0 for a type without one.
    [MethodImpl(InternalCall)] public static extern int TypeAttributes(nint type);
    [MethodImpl(InternalCall)] public static extern int TypeToken(nint type);
    /// Whether it mentions a generic parameter.
    [MethodImpl(InternalCall)] public static extern bool IsOpen(nint type);
    /// ECMA-335's ELEMENT_TYPE: a primitive's own, and an enum's underlying one; else STRING, OBJECT, VALUETYPE, CLASS,
    /// SZARRAY, ARRAY, PTR, BYREF, FNPTR, VAR or MVAR. Never GENERICINST. Leaf.
    [MethodImpl(InternalCall)] public static extern int ElementCode(nint type);
    /// Leaf. Bytes as a field or array element.
    [MethodImpl(InternalCall)] public static extern int SizeOf(nint type);
    /// Leaf. As `Intrinsic.HasReferences`.
    [MethodImpl(InternalCall)] public static extern bool HasReferences(nint type);
    /// Leaf.
    [MethodImpl(InternalCall)] public static extern nint Parent(nint type);
    /// Leaf. Of an array, pointer or byref.
    [MethodImpl(InternalCall)] public static extern nint Element(nint type);
    /// Leaf. 1 for an SZARRAY; 0 for what is no array.
    [MethodImpl(InternalCall)] public static extern int Rank(nint type);
    [MethodImpl(InternalCall)] public static extern bool IsAssignable(nint from, nint to);
    [MethodImpl(InternalCall)] public static extern nint EnclosingType(nint type);
    /// All the interfaces, inherited ones too.
    [MethodImpl(InternalCall)] public static extern nint InterfaceAt(nint type, int index);
    [MethodImpl(InternalCall)] public static extern nint TypeArgumentAt(nint type, int index);
    [MethodImpl(InternalCall)] public static extern int ParameterPosition(nint genericParameter);
    /// The open type of a generic one, which may be the type itself; else 0.
    [MethodImpl(InternalCall)] public static extern nint GenericDefinition(nint type);
    [MethodImpl(InternalCall)] public static extern nint InstantiateType(nint definition, nint* arguments, int count);
    /// `rank` 0 gives the SZARRAY, -1 the byref and -2 the pointer.
    [MethodImpl(InternalCall)] public static extern nint ArrayOf(nint element, int rank);
    /// By `Namespace.Outer+Inner`, in the program and then in this library.
    [MethodImpl(InternalCall)] public static extern nint FindType(string fullName);
    /// The same, in the assembly of `type` alone.
    [MethodImpl(InternalCall)] public static extern nint FindTypeBeside(nint type, string fullName);
    /// The types of the assembly of `type`; `<Module>` is the first.
    [MethodImpl(InternalCall)] public static extern nint TypeBesideAt(nint type, int index);
    /// The `<Module>` of the program.
    [MethodImpl(InternalCall)] public static extern nint ProgramType();
    /// Of the assembly of `type`.
    [MethodImpl(InternalCall)] public static extern nint EntryPoint(nint type);
    [MethodImpl(InternalCall)] public static extern bool HasAttribute(nint type, string attributeFullName);
    [MethodImpl(InternalCall)] public static extern void RunClassConstructor(nint type);

    /// Declared methods and constructors, in the order of the metadata.
    [MethodImpl(InternalCall)] public static extern nint MethodAt(nint type, int index);
    [MethodImpl(InternalCall)] public static extern nint DefaultConstructor(nint type);
    [MethodImpl(InternalCall)] public static extern string MethodName(nint method);
    /// As a stack trace spells it.
    [MethodImpl(InternalCall)] public static extern string TraceName(nint method);
    [MethodImpl(InternalCall)] public static extern int MethodAttributes(nint method);
    [MethodImpl(InternalCall)] public static extern nint MethodOwner(nint method);
    [MethodImpl(InternalCall)] public static extern int MethodToken(nint method);
    /// Its place in the virtual table, or -1.
    [MethodImpl(InternalCall)] public static extern int MethodSlot(nint method);
    /// Index -1 gives the return type, `System.Void` included.
    [MethodImpl(InternalCall)] public static extern nint ParameterTypeAt(nint method, int index);
    [MethodImpl(InternalCall)] public static extern string ParameterNameAt(nint method, int index);
    /// How many type parameters the method itself has.
    [MethodImpl(InternalCall)] public static extern int GenericArity(nint method);
    [MethodImpl(InternalCall)] public static extern nint MethodArgumentAt(nint method, int index);
    [MethodImpl(InternalCall)] public static extern nint InstantiateMethod(nint method, nint* arguments, int count);
    /// The method that a virtual call reaches on an instance of `type`.
    [MethodImpl(InternalCall)] public static extern nint Override(nint method, nint type);
    /// As `ldftn`. With `boxed`, an instance method of a struct takes the box.
    [MethodImpl(InternalCall)] public static extern nint FunctionOf(nint method, bool boxed = false);
    /// The inverse; for an unboxing stub, the method behind it.
    [MethodImpl(InternalCall)] public static extern nint MethodOfFunction(nint function);
    /// Leaf. What an open delegate calls: `function`, or for a virtual method one that dispatches.
    [MethodImpl(InternalCall)] public static extern nint OpenCode(nint function);
    /// Compiles the method as its first call would.
    [MethodImpl(InternalCall)] public static extern void PrepareMethod(nint method);
    /// Each argument, and the result, is an array whose one element is the value, or what a byref points to.
    [MethodImpl(InternalCall)] public static extern void Call(nint method, object receiver, Array[] arguments, Array result);
    /// The code of a delegate whose `Invoke` has so many `parameters`: 0 if `function` takes just as many, `this`
    /// included; else `function`, or its unboxing stub if it is an instance method of a struct.
    [MethodImpl(InternalCall)] public static extern nint ClosedCode(nint function, int parameters);
    /// The function of the delegate type's stub that calls each element of `Delegate._list`.
    [MethodImpl(InternalCall)] public static extern nint MulticastCode(nint delegateType);

    /// Declared fields, static and literal ones too, in the order of the metadata.
    [MethodImpl(InternalCall)] public static extern nint FieldAt(nint type, int index);
    [MethodImpl(InternalCall)] public static extern string FieldName(nint field);
    [MethodImpl(InternalCall)] public static extern int FieldAttributes(nint field);
    [MethodImpl(InternalCall)] public static extern nint FieldOwner(nint field);
    [MethodImpl(InternalCall)] public static extern int FieldToken(nint field);
    [MethodImpl(InternalCall)] public static extern nint FieldType(nint field);
    /// Of an instance field, from `Intrinsic.DataOf` the instance or box.
    [MethodImpl(InternalCall)] public static extern int FieldOffset(nint field);
    /// The storage of a static field (this thread's, if each has one), the data of one with an RVA, or the bytes of a
    /// literal's constant.
    [MethodImpl(InternalCall)] public static extern nint FieldData(nint field);
    /// The bytes at `FieldData`.
    [MethodImpl(InternalCall)] public static extern int FieldDataSize(nint field);

    /// The tokens of the declared properties.
    [MethodImpl(InternalCall)] public static extern int PropertyAt(nint type, int index);
    [MethodImpl(InternalCall)] public static extern string PropertyName(nint type, int property);
    /// `semantics`: 1 for the setter, 2 for the getter.
    [MethodImpl(InternalCall)] public static extern nint PropertyAccessor(nint type, int property, int semantics);

    /// `owner` is a token in the assembly of `type`.
    [MethodImpl(InternalCall)] public static extern int AttributeCount(nint type, int owner);
    /// 0 if it cannot be loaded.
    [MethodImpl(InternalCall)] public static extern nint AttributeConstructor(nint type, int owner, int index);
    [MethodImpl(InternalCall)] public static extern byte[] AttributeArguments(nint type, int owner, int index);
}
