using System.Reflection;
using static System.Reflection.MetadataTokenType;

namespace System.Runtime;

/// An attribute that metadata holds as flags and rows of other tables (ECMA-335 II.21.2.1), as a compiler writes it.
internal readonly ref struct PseudoAttribute(nint module, int owner, int constructor, ReadOnlySpan<byte> blob)
{
    private const string Interop = "System.Runtime.InteropServices.", Compiler = "System.Runtime.CompilerServices.";
    private const int Serializable = 0x2000, NotSerialized = 0x80;

    private readonly ReadOnlySpan<byte> _blob = blob;

    private AttributeArguments Arguments => new(Assemblies.ModuleOf(module).ResolveMethod(constructor), _blob);

    /// False if it is an ordinary attribute, or means nothing on this owner.
    public bool Apply()
    {
        switch (NativeEmit.AttributeClass(module, constructor), (MetadataTokenType)(owner & 0x7f00_0000))
        {
            case ("System.SerializableAttribute", TypeDef): Set(Serializable); break;
            case ("System.NonSerializedAttribute", FieldDef): Set(NotSerialized); break;
            case (Interop + "ComImportAttribute", TypeDef): Set((int)TypeAttributes.Import); break;
            case (Interop + "InAttribute", ParamDef): Set((int)ParameterAttributes.In); break;
            case (Interop + "OutAttribute", ParamDef): Set((int)ParameterAttributes.Out); break;
            case (Interop + "OptionalAttribute", ParamDef): Set((int)ParameterAttributes.Optional); break;
            case (Compiler + "SpecialNameAttribute", TypeDef): Set((int)TypeAttributes.SpecialName); break;
            case (Compiler + "SpecialNameAttribute", MethodDef): Set((int)MethodAttributes.SpecialName); break;
            case (Compiler + "SpecialNameAttribute", FieldDef): Set((int)FieldAttributes.SpecialName); break;
            case (Compiler + "SpecialNameAttribute", Property): Set((int)PropertyAttributes.SpecialName); break;
            case (Compiler + "SpecialNameAttribute", Event): Set((int)EventAttributes.SpecialName); break;
            case (Compiler + "MethodImplAttribute", MethodDef): SetImplementation(Arguments); break;
            case (Interop + "PreserveSigAttribute", MethodDef): SetPreserveSig(true); break;
            case (Interop + "DllImportAttribute", MethodDef): SetImport(Arguments); break;
            case (Interop + "StructLayoutAttribute", TypeDef): SetLayout(Arguments); break;
            case (Interop + "FieldOffsetAttribute", FieldDef):
                NativeEmit.SetOffset(module, owner, (int)Arguments.First);
                break;
            case (Interop + "MarshalAsAttribute", FieldDef or ParamDef):
                NativeEmit.SetMarshal(module, owner, MarshalBlob(Arguments).ToArray());
                break;
            default: return false;
        }
        return true;
    }

    private void Set(int flags, int clear = 0) => NativeEmit.ChangeFlags(module, owner, clear, flags);

    private void SetImplementation(AttributeArguments arguments)
    {
        int flags = (arguments.First as int? ?? 0) | (arguments.Number("MethodCodeType") ?? 0);
        NativeEmit.ChangeImplFlags(module, owner, (int)MethodImplAttributes.CodeTypeMask, flags);
    }

    private void SetPreserveSig(bool preserves)
    {
        const int PreserveSig = (int)MethodImplAttributes.PreserveSig;
        NativeEmit.ChangeImplFlags(module, owner, PreserveSig, preserves ? PreserveSig : 0);
    }

    /// 0 if it is not given, and then 1 to 3 for Ansi, Unicode and Auto.
    private static int CharSetOf(AttributeArguments arguments) => Math.Max((arguments.Number("CharSet") ?? 0) - 1, 0);

    private void SetImport(AttributeArguments arguments)
    {
        static PInvokeAttributes Either(bool? flag, PInvokeAttributes on, PInvokeAttributes off = 0) =>
            flag is null ? 0 : flag.Value ? on : off;

        int convention = arguments.Number("CallingConvention") ?? (int)CallingConvention.Winapi;
        var flags = (PInvokeAttributes)(convention << 8 | CharSetOf(arguments) << 1)
            | Either(arguments.Flag("ExactSpelling"), PInvokeAttributes.NoMangle)
            | Either(arguments.Flag("SetLastError"), PInvokeAttributes.SupportsLastError)
            | Either(
                arguments.Flag("BestFitMapping"), PInvokeAttributes.BestFitEnabled, PInvokeAttributes.BestFitDisabled)
            | Either(
                arguments.Flag("ThrowOnUnmappableChar"), PInvokeAttributes.ThrowOnUnmappableCharEnabled,
                PInvokeAttributes.ThrowOnUnmappableCharDisabled);
        NativeEmit.SetImport(module, owner, (string)arguments.First, arguments.Text("EntryPoint"), (int)flags);
        SetPreserveSig(arguments.Flag("PreserveSig") ?? true);
    }

    private void SetLayout(AttributeArguments arguments)
    {
        var layout = (LayoutKind)(int)arguments.First switch
        {
            LayoutKind.Sequential => TypeAttributes.SequentialLayout,
            LayoutKind.Explicit => TypeAttributes.ExplicitLayout,
            _ => TypeAttributes.AutoLayout,
        };
        Set((int)layout, clear: (int)TypeAttributes.LayoutMask);
        if (CharSetOf(arguments) is > 0 and var set) Set(set - 1 << 16, clear: (int)TypeAttributes.StringFormatMask);
        NativeEmit.SetLayout(module, owner, arguments.Number("Pack") ?? -1, arguments.Number("Size") ?? -1);
    }

    /// ECMA-335 II.23.4, with what .NET adds to it.
    private static List<byte> MarshalBlob(AttributeArguments arguments)
    {
        const int NoElementType = 0x50;
        var blob = new List<byte>();
        void Number(int? given)
        {
            if (given is not int number) return;
            int size = number < 0x80 ? 1 : number < 0x4000 ? 2 : 4;
            number |= size == 2 ? 0x8000 : size == 4 ? 0b11 << 30 : 0;
            while (size-- > 0) blob.Add((byte)(number >> 8 * size));
        }
        void Text(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text ?? "");
            Number(bytes.Length);
            blob.AddRange(bytes);
        }

        int? count = arguments.Number("SizeConst"), element = arguments.Number("ArraySubType");
        Number((int)arguments.First);
        switch ((UnmanagedType)(int)arguments.First)
        {
            case UnmanagedType.ByValTStr or UnmanagedType.ByValArray:
                Number(count ?? 1);
                Number(element);
                break;
            case UnmanagedType.LPArray:
                int? countParameter = arguments.Number("SizeParamIndex");
                Number(element ?? NoElementType);
                Number(count is null ? countParameter : countParameter ?? 0);
                Number(count);
                // Whether the parameter's number was given.
                if (count is not null) Number(countParameter is null ? 0 : 1);
                break;
            case UnmanagedType.CustomMarshaler:
                // A GUID and the name of a native type, both unused, come first.
                Text("");
                Text("");
                Text(arguments.Text("MarshalType") ?? arguments.Text("MarshalTypeRef"));
                Text(arguments.Text("MarshalCookie"));
                break;
            default:
                Number(arguments.Number("SafeArraySubType") ?? arguments.Number("IidParameterIndex"));
                break;
        }
        return blob;
    }
}
