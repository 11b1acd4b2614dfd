// Chooses the conversion of a parameter or a result, from its type, `[MarshalAs]`, `[In]` and `[Out]`.

using System.Numerics;
using System.Reflection;
using System.Runtime.Intrinsics;

namespace System.Runtime;

/// `position` is -1 for the result.
internal sealed unsafe class NativeParameter(Type type, int position)
{
    private const int NoElementType = 0x50;

    private readonly ParameterInfo _declared;
    /// The numbers of its `[MarshalAs]` (ECMA-335 II.23.4).
    private readonly int[] _spec = [];

    public NativeParameter(ParameterInfo declared) : this(declared.ParameterType, declared.Position)
    {
        _declared = declared;
        if (declared.Attributes.HasFlag(ParameterAttributes.HasFieldMarshal)) _spec = SpecOf(declared);
    }

    public Type Type => type;
    public int ManagedSize => NativeType.SizeOf(Mirror.Handle((RuntimeType)type));
    private bool IsResult => position < 0;
    private UnmanagedType Asked => _spec is [var first, ..] ? (UnmanagedType)first : 0;
    /// What a byref points to, or the type itself.
    private Type Referent => type.IsByRef ? type.GetElementType() : type;

    private static int[] SpecOf(ParameterInfo parameter)
    {
        MetadataImport metadata = ((RuntimeModule)parameter.Member.Module).MetadataImport;
        ConstArray blob = metadata.GetFieldMarshal(parameter.MetadataToken);
        // A custom marshaler has names there.
        if (blob.Length > 0 && blob[0] == (int)UnmanagedType.CustomMarshaler) return [blob[0]];
        List<int> numbers = [];
        for (int at = 0; at < blob.Length;)
        {
            int number = blob[at++], more = number < 0x80 ? 0 : number < 0xc0 ? 1 : 3;
            for (number &= more == 0 ? 0x7f : 0x3f; more > 0; more--) number = number << 8 | blob[at++];
            numbers.Add(number);
        }
        return [.. numbers];
    }

    private MarshalDirectiveException Refusal(string reason) =>
        new($"Cannot marshal '{(IsResult ? "return value" : $"parameter #{position + 1}")}': {reason}");

    private MarshalDirectiveException Mismatch() => Refusal("Invalid managed/unmanaged type combination.");
    private MarshalDirectiveException Generic() => Refusal("Non-blittable generic types cannot be marshaled.");

    private MarshalDirectiveException AutoLayout() =>
        Refusal("Structures marked with [StructLayout(LayoutKind.Auto)] cannot be marshaled.");

    public Conversion Convert(CallOptions options)
    {
        if (!options.Marshals) return Unconverted();
        if (type.IsByRef && IsResult) throw Mismatch();
        Conversion conversion = Choose(Referent, options.IsUnicode);
        if (!type.IsByRef) return conversion;
        return conversion is Copied ? new Copied(NativeForm.Word, Flow.In) : new ByReference(conversion, Referent);
    }

    private Conversion Unconverted()
    {
        if (type.IsByRef || NativeType.HasReferences(Mirror.Handle((RuntimeType)type)))
            throw Refusal("Cannot marshal managed types when the runtime marshalling system is disabled.");
        RequirePassable();
        return new Copied(NativeForm.OfBytes(type) ?? throw AutoLayout(), FlowOf(Flow.In));
    }

    private void RequirePassable()
    {
        Type definition = Referent.IsGenericType ? Referent.GetGenericTypeDefinition() : null;
        bool isVector = definition == typeof(Vector<>) || definition?.Namespace == typeof(Vector128).Namespace;
        if (isVector || definition == typeof(Nullable<>)) throw Generic();
        if (type == typeof(Int128) || type == typeof(UInt128))
            throw Refusal("System.Int128 and System.UInt128 cannot be passed by value to unmanaged.");
    }

    /// `usual` is the direction of a parameter that is passed by value and has neither `[In]` nor `[Out]`.
    private Flow FlowOf(Flow usual)
    {
        if (IsResult) return Flow.Out;
        Flow declared = (_declared?.IsIn == true ? Flow.In : 0) | (_declared?.IsOut == true ? Flow.Out : 0);
        return declared != 0 ? declared : type.IsByRef ? Flow.In | Flow.Out : usual;
    }

    /// Whether the callee may give another value in place of the caller's.
    private bool IsReplaced => type.IsByRef || IsResult;

    /// `[Out]` means nothing for what the callee gets a copy of.
    private Flow FlowOfCopy => IsReplaced ? FlowOf(Flow.In) : Flow.In;

    private Conversion Choose(Type value, bool isUnicode)
    {
        if (Asked == UnmanagedType.CustomMarshaler)
            return !value.IsValueType ? new Custom(_declared, FlowOf(Flow.In), IsReplaced) : throw Refusal(
                "Custom marshalers are only allowed on classes, strings, arrays, and boxed value types.");
        RequirePassable();
        if (value == typeof(HandleRef) || value == typeof(ArrayWithOffset))
            return IsReplaced ? throw Refusal(OfWrapper.OnlyIn(value)) : new OfWrapper(value);
        if (value.IsAssignableTo(typeof(SafeHandle))) return Handle(value, nameof(SafeHandle));
        if (value.IsAssignableTo(typeof(CriticalHandle))) return Handle(value, nameof(CriticalHandle));
        if (value == typeof(object) && Asked == UnmanagedType.AsAny && !IsReplaced)
            return new AsAny(FlowOf(Flow.In), isUnicode);
        if (value == typeof(object) || value.IsInterface)
            throw Refusal("Invalid managed/unmanaged type combination (Marshaling to and from COM " +
                $"{(value.IsInterface ? "interface pointers" : "VARIANTs")} isn't supported).");
        if (ContentsOf(value, isUnicode) is not { } contents) return ByForm(value, isUnicode);
        return new ObjectPointer(contents, FlowOf(contents is BuilderText ? Flow.In | Flow.Out : Flow.In), IsReplaced);
    }

    private Conversion ByForm(Type value, bool isUnicode)
    {
        if (value == typeof(Guid) && Asked == UnmanagedType.LPStruct && !IsReplaced)
            return new ByReference(new Converted(Structure.Of(value), Flow.In), null);
        if (Asked is UnmanagedType.ByValTStr or UnmanagedType.ByValArray) throw Mismatch();
        NativeForm form = NativeForm.Of(value, _spec, isUnicode)
            ?? throw (value is { IsValueType: true, IsAutoLayout: true, IsEnum: false } ? AutoLayout() : Mismatch());
        if (form.IsBlittable) return new Copied(form, FlowOfCopy);
        return value.IsGenericType ? throw Generic() : new Converted(form, FlowOfCopy);
    }

    private OfHandle Handle(Type handle, string kind)
    {
        if (!handle.IsAbstract || !FlowOfCopy.HasFlag(Flow.Out)) return new OfHandle(handle, FlowOfCopy);
        throw Refusal($"{(IsResult ? $"Returned {kind}s" : $"ref and out {kind} parameters")} cannot be abstract.");
    }

    private bool IsWide(bool isUnicode) =>
        Asked == 0 ? isUnicode : Asked is UnmanagedType.LPWStr or UnmanagedType.LPTStr;

    /// For an object that native code gets a pointer to; else null.
    private Contents ContentsOf(Type value, bool isUnicode)
    {
        if (value == typeof(string)) return !IsReplaced && IsWide(isUnicode) ? new PinnedText() : null;
        if (value == typeof(StringBuilder))
            return Asked is 0 or (>= UnmanagedType.LPStr and <= UnmanagedType.LPTStr) or UnmanagedType.LPUTF8Str
                ? new BuilderText(IsWide(isUnicode)) : throw Mismatch();
        if (value.IsArray) return ElementsOf(value, isUnicode);
        if (value.IsValueType || value.IsAutoLayout || value.IsPointer || value.IsFunctionPointer) return null;
        if (value.IsGenericType) throw Generic();
        if (Asked is not (0 or UnmanagedType.LPStruct)) throw Mismatch();
        return new Fields(value, Structure.Of(value) ?? throw Mismatch());
    }

    /// After `LPArray` come the type of the elements, the parameter that counts them, a count to add, and whether
    /// that parameter is meant.
    private Elements ElementsOf(Type array, bool isUnicode)
    {
        Type element = array.GetElementType();
        if (IsResult || Asked is not (0 or UnmanagedType.LPArray)) throw Mismatch();
        if (element.IsArray) throw Refusal("There is no marshaling support for nested arrays.");
        int[] elementSpec = _spec is [_, not NoElementType and var asked, ..] ? [asked] : [];
        bool mayBeElement = element.IsValueType || element.IsPointer || element == typeof(string);
        NativeForm form = (mayBeElement ? NativeForm.Of(element, elementSpec, isUnicode) : null)
            ?? throw Refusal("Signature is not Interop compatible.");
        int counter = _spec is [_, _, var index, ..] and not [_, _, _, _, 0] ? index : -1;
        ParameterInfo[] all = (_declared?.Member as MethodInfo)?.GetParameters();
        if (counter >= all?.Length) throw Refusal("Array size control parameter index is out of range.");
        int extra = _spec is [_, _, _, var constant, ..] ? constant : counter < 0 ? 1 : 0;
        return new Elements(array, form, extra, counter < 0 ? null : all[counter]);
    }
}
