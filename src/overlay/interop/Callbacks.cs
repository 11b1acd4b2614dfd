// Delegates to and from pointers to C functions.

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static void RunCallback(nint context, byte* block) => Callbacks.Run((int)context, block);
}

internal static unsafe class Callbacks
{
    /// What CoreLib expects in the `_invocationCount` of a delegate that stands for a native function.
    private const nint NativeMark = -1;

    /// A C function that calls a delegate of one type. Its code is never freed, so it passes to another delegate once
    /// the first has been collected.
    private sealed class Entry(Type type)
    {
        public readonly Type Type = type;
        public readonly NativeSignature Signature = NativeSignature.OfDelegate(Mirror.Handle((RuntimeType)type));
        public readonly delegate*<object, byte*, void> Invoke =
            NativeCall.BlockCaller(NativeSignature.InvokeOf(type).MethodHandle.Value);
        public GCHandle Target = GCHandle.Alloc(null, GCHandleType.WeakTrackResurrection);
        public nint Function;
    }

    private static readonly List<Entry> s_entries = [];
    private static readonly Dictionary<nint, Entry> s_byFunction = [];
    private static readonly ConditionalWeakTable<Delegate, Entry> s_byDelegate = [];
    /// Oldest first.
    private static readonly Dictionary<Type, Queue<Entry>> s_byType = [];

    public static nint FunctionFor(Delegate target)
    {
        if (((MulticastDelegate)target)._invocationCount == NativeMark) return target._methodPtrAux;
        if (target.GetType().IsGenericType) throw new ArgumentException(SR.Argument_NeedNonGenericType, "delegate");
        lock (s_entries)
        {
            if (s_byDelegate.TryGetValue(target, out Entry known)) return known.Function;
            Entry entry = FreeEntry(target.GetType());
            entry.Target.Target = target;
            s_byDelegate.Add(target, entry);
            return entry.Function;
        }
    }

    private static Entry FreeEntry(Type type)
    {
        Queue<Entry> entries = CollectionsMarshal.GetValueRefOrAddDefault(s_byType, type, out _) ??= new();
        if (entries.TryDequeue(out Entry oldest))
        {
            entries.Enqueue(oldest);
            if (oldest.Target.Target == null) return oldest;
        }
        var entry = new Entry(type);
        entry.Function = NativeCall.NewCallback(entry.Signature.Shape, s_entries.Count);
        s_entries.Add(entry);
        s_byFunction.Add(entry.Function, entry);
        entries.Enqueue(entry);
        return entry;
    }

    public static Delegate DelegateFor(nint function, Type type)
    {
        lock (s_entries)
            if (s_byFunction.GetValueOrDefault(function)?.Target.Target is Delegate original) return original;
        nint handle = Mirror.Handle((RuntimeType)type), code = NativeCall.DelegateCode(handle);
        if (code == 0) throw new ArgumentException(SR.Arg_MustBeDelegate, "t");
        var made = (MulticastDelegate)NativeHeap.NewObject(handle);
        (made._target, made._methodPtr, made._methodPtrAux, made._invocationCount) = (made, code, function, NativeMark);
        made._methodBase = NativeSignature.InvokeOf(type);
        return made;
    }

    public static void Run(int index, byte* block)
    {
        Entry entry;
        lock (s_entries) entry = s_entries[index];
        var target = (Delegate)entry.Target.Target;
        if (target == null)
            Environment.FailFast($"A callback was made on a garbage collected delegate of type '{entry.Type}'.");
        entry.Signature.CallBack(target, entry.Invoke, block);
    }
}
