// Calls to and from native code whose values are converted, between a managed block and a native one.

using System.Reflection;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static void MarshalImport(nint method, byte* block)
    {
        NativeSignature signature = NativeSignature.OfImport(method);
        signature.Call(signature.Bind(method), block);
    }

    public static void MarshalPointer(nint pointerType, nint function, byte* block) =>
        NativeSignature.OfPointer(pointerType).Call(function, block);

    public static void MarshalDelegate(nint delegateType, nint function, byte* block) =>
        NativeSignature.OfDelegate(delegateType).Call(function, block);
}

/// What a declaration says for all its parameters.
internal readonly record struct CallOptions(bool IsUnicode, bool SetsLastError, bool PreservesResult, bool Marshals);

internal sealed unsafe class NativeSignature
{
    /// By the handle of a method or of a type.
    private static readonly Dictionary<nint, NativeSignature> s_known = [];

    private readonly CallOptions _options;
    /// The parameters, and last the result, unless that is void.
    private readonly List<(Conversion Conversion, int Managed, int Native, int Spare)> _values = [];
    private readonly int _managedSize, _nativeSize;
    private nint _function;

    public nint Shape { get; }

    public static MethodInfo MethodOf(nint method) => (MethodInfo)RuntimeType.GetMethodBase(
        Mirror.Type(NativeType.MethodOwner(method)), new RuntimeMethodHandleInternal(method));

    public static NativeSignature OfImport(nint method) => Cached(method, static handle =>
    {
        MethodInfo method = MethodOf(handle);
        DllImportAttribute import = method.GetCustomAttribute<DllImportAttribute>();
        return Of(method, import.CharSet, import.SetLastError, import.PreserveSig);
    });

    public static NativeSignature OfDelegate(nint type) => Cached(type, static handle =>
    {
        Type type = Mirror.Type(handle);
        var declared = type.GetCustomAttribute<UnmanagedFunctionPointerAttribute>();
        return Of(InvokeOf(type), declared?.CharSet ?? CharSet.Ansi, declared?.SetLastError ?? false, true);
    });

    public static NativeSignature OfPointer(nint type) => Cached(type, static handle =>
    {
        Type type = Mirror.Type(handle);
        Type[] parameters = type.GetFunctionPointerParameterTypes();
        var values = new NativeParameter[parameters.Length];
        for (int i = 0; i < values.Length; i++) values[i] = new(parameters[i], i);
        return new(new(type.GetFunctionPointerReturnType(), -1), values, new(false, false, true, true));
    });

    public static MethodInfo InvokeOf(Type delegateType) =>
        delegateType.GetMethod("Invoke", BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

    private static NativeSignature Cached(nint key, Func<nint, NativeSignature> make)
    {
        lock (s_known)
            if (s_known.TryGetValue(key, out NativeSignature known)) return known;
        NativeSignature made = make(key);
        lock (s_known) return s_known[key] = made;
    }

    private static NativeSignature Of(MethodInfo method, CharSet characters, bool setsLastError, bool preservesResult)
    {
        bool marshals = !method.Module.Assembly.IsDefined(typeof(DisableRuntimeMarshallingAttribute));
        if (!marshals && setsLastError)
            throw new MarshalDirectiveException(
                "Setting SetLastError to 'true' is not supported when runtime marshalling is disabled.");
        if (!marshals && !preservesResult)
            throw new MarshalDirectiveException(
                "Setting PreserveSig to false for a P/Invoke is not supported when runtime marshalling is disabled.");
        NativeParameter[] parameters = Array.ConvertAll(method.GetParameters(), each => new NativeParameter(each));
        var options = new CallOptions(characters == CharSet.Unicode, setsLastError, preservesResult, marshals);
        return new(new(method.ReturnParameter), parameters, options);
    }

    private NativeSignature(NativeParameter result, NativeParameter[] parameters, CallOptions options)
    {
        _options = options;
        Conversion returned = result.Type == typeof(void) ? null : result.Convert(options);
        var description = new List<int>();
        // Without `PreserveSig`, C returns an HRESULT and takes a last pointer for the result.
        NativeForm resultForm = options.PreservesResult ? returned?.Form : NativeForm.Of(typeof(int), [], false);
        _nativeSize = Describe(resultForm, description);
        _managedSize = returned == null ? 0 : InWords(result.ManagedSize);
        foreach (NativeParameter parameter in parameters)
        {
            Conversion conversion = parameter.Convert(options);
            _values.Add((conversion, _managedSize, _nativeSize, 0));
            _managedSize += InWords(parameter.ManagedSize);
            _nativeSize += Describe(conversion.Form, description);
        }
        if (returned != null && options.PreservesResult) _values.Add((returned, 0, 0, 0));
        else if (returned != null)
        {
            _values.Add((new ByReference(returned, null), 0, _nativeSize, 0));
            _nativeSize += Describe(NativeForm.Word, description);
        }
        foreach (ref var value in CollectionsMarshal.AsSpan(_values))
        {
            value.Spare = _nativeSize;
            _nativeSize += InWords(value.Conversion.SpareSize);
        }
        Shape = NativeCall.NewShape(ref CollectionsMarshal.AsSpan(description)[0], description.Count);
    }

    private static int InWords(int size) => (size + 7) & ~7;

    /// Adds a value for `NativeCall.NewShape`, and gives the room that it takes in a block.
    private static int Describe(NativeForm form, List<int> description)
    {
        const int MostInRegisters = 16;
        var pending = new Queue<(int Offset, NativeForm Form)>();
        if (form?.Size <= MostInRegisters) pending.Enqueue((0, form));
        List<int> scalars = [];
        while (pending.TryDequeue(out var next))
        {
            foreach (var part in next.Form.Parts) pending.Enqueue((next.Offset + part.Offset, part.Form));
            if (next.Form is not Structure && next.Form.Parts is [])
                scalars.AddRange([next.Offset, next.Form.Size, next.Form.IsFloat ? 1 : 0]);
        }
        description.AddRange([form?.Size ?? 0, scalars.Count / 3, .. scalars]);
        return InWords(form?.Size ?? 0);
    }

    /// For the signature of a P/Invoke.
    public nint Bind(nint method) => _function != 0 ? _function : _function = NativeCall.Bind(method);

    private Transfer[] NewTransfers(byte* managed, byte* native)
    {
        var all = new Transfer[_values.Count];
        for (int i = 0; i < all.Length; i++)
        {
            var at = _values[i];
            all[i] = new() { Managed = managed + at.Managed, Native = native + at.Native, Spare = native + at.Spare };
            all[i].All = all;
        }
        return all;
    }

    public void Call(nint function, byte* managed)
    {
        byte* native = stackalloc byte[_nativeSize];
        new Span<byte>(native, _nativeSize).Clear();
        Transfer[] transfers = NewTransfers(managed, native);
        try
        {
            for (int i = 0; i < transfers.Length; i++) _values[i].Conversion.BeforeCall(ref transfers[i]);
            if (_options.SetsLastError) Marshal.SetLastSystemError(0);
            NativeCall.Call(Shape, function, native);
            if (_options.SetsLastError) Marshal.SetLastPInvokeError(Marshal.GetLastSystemError());
            if (!_options.PreservesResult) Marshal.ThrowExceptionForHR(*(int*)native);
            for (int i = 0; i < transfers.Length; i++) _values[i].Conversion.AfterCall(ref transfers[i]);
        }
        finally
        {
            int error = Marshal.GetLastPInvokeError();
            for (int i = 0; i < transfers.Length; i++) _values[i].Conversion.Release(ref transfers[i]);
            if (_options.SetsLastError) Marshal.SetLastPInvokeError(error);
        }
    }

    /// `invoke` is the block caller of the delegate's `Invoke`.
    public void CallBack(Delegate target, delegate*<object, byte*, void> invoke, byte* native)
    {
        byte* managed = stackalloc byte[_managedSize];
        new Span<byte>(managed, _managedSize).Clear();
        Transfer[] transfers = NewTransfers(managed, native);
        for (int i = 0; i < transfers.Length; i++) _values[i].Conversion.BeforeCallback(ref transfers[i]);
        invoke(target, managed);
        for (int i = 0; i < transfers.Length; i++) _values[i].Conversion.AfterCallback(ref transfers[i]);
    }
}
