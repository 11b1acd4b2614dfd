// The native layout of a struct, or of a class and its bases. The overlay shares this file.

using System.Reflection;

namespace System.Runtime.InteropServices;

/// What the metadata declares. A `type` or `field` is the address of its handle.
internal static class NativeLayout
{
    [MethodImpl(InternalCall)] public static extern int AlignmentOf(nint type);
    /// These two give 0 if there is no `.pack` or `.size`.
    [MethodImpl(InternalCall)] public static extern int DeclaredPacking(nint type);
    [MethodImpl(InternalCall)] public static extern int DeclaredSize(nint type);
    [MethodImpl(InternalCall)] public static extern int DeclaredOffset(nint field);
    /// The numbers of the field's `marshal(...)`; -1 past the last.
    [MethodImpl(InternalCall)] public static extern int MarshalSpecAt(nint field, int index);
}

internal sealed unsafe class Structure() : NativeForm(0, 1)
{
    private const TypeAttributes UnicodeClass = (TypeAttributes)0x10000, StringFormat = (TypeAttributes)0x30000;
    /// Null for a type that has no form, and for one whose form is being worked out, which it cannot then contain.
    private static readonly Dictionary<Type, Structure> s_known = new();
    private readonly List<(FieldInfo Field, int Managed, int Native, NativeForm Form)> _fields = new();
    private bool _isBlittable = true;
    /// Whether it is copied as one block, as the elements of a fixed buffer need.
    private bool _isWhole;

    public override bool IsBlittable => _isBlittable;
    /// Whether native code may be given the managed fields themselves.
    public bool IsInPlace => _isBlittable && _fields.TrueForAll(part => part.Managed == part.Native);

    /// A fixed buffer declares only its first element.
    public override (int, NativeForm)[] Parts => _fields is [{ Native: 0, Form: var only }] && Size % only.Size == 0
        ? Repeated(only, Size / only.Size) : _fields.ConvertAll(part => (part.Native, part.Form)).ToArray();

    public static Structure Of(Type type)
    {
        lock (s_known)
        {
            if (s_known.TryGetValue(type, out Structure known) || type.IsAutoLayout) return known;
            s_known[type] = null;
            var structure = new Structure();
            return s_known[type] = structure.Arrange(type) ? structure : null;
        }
    }

    private bool Arrange(Type type)
    {
        if (!type.IsValueType && type.BaseType != typeof(object))
        {
            if (Of(type.BaseType) is not { } inherited) return false;
            _fields.AddRange(inherited._fields);
            (Size, Alignment, _isBlittable) = (_fields.Count == 0 ? 0 : inherited.Size, inherited.Alignment, inherited._isBlittable);
        }
        int start = Size, packing = NativeLayout.DeclaredPacking(HandleOf(type)) is var declared and > 0 ? declared : int.MaxValue;
        Alignment = Math.Min(Alignment, packing);
        foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly))
        {
            nint handle = field.FieldHandle.Value;
            var spec = new List<int>();
            while (NativeLayout.MarshalSpecAt(handle, spec.Count) is var number and >= 0) spec.Add(number);
            if (Of(field.FieldType, spec.ToArray(), (type.Attributes & StringFormat) == UnicodeClass) is not { } form) return false;
            int alignment = Math.Min(form.Alignment, packing), stride = NativeType.SizeOf(HandleOf(field.FieldType));
            bool repeats = NativeType.HasAttribute(HandleOf(type), "System.Runtime.CompilerServices.InlineArrayAttribute");
            for (int copy = 0; copy < (repeats ? NativeType.SizeOf(HandleOf(type)) / stride : 1); copy++)
            {
                int offset = type.IsExplicitLayout ? start + NativeLayout.DeclaredOffset(handle) : RoundUp(Size, alignment);
                _fields.Add((field, NativeType.FieldOffset(handle) + copy * stride, offset, form));
                (Size, Alignment, _isBlittable) = (Math.Max(Size, offset + form.Size), Math.Max(Alignment, alignment), _isBlittable && form.IsBlittable);
            }
        }
        if (type.IsValueType && _isBlittable) (Size, Alignment) = (NativeType.SizeOf(HandleOf(type)), NativeLayout.AlignmentOf(HandleOf(type)));
        else Size = NativeLayout.DeclaredSize(HandleOf(type)) is var size and > 0 ? Math.Max(Size, start + size) : Math.Max(RoundUp(Size, Alignment), 1);
        _isWhole = type.IsValueType && _isBlittable;
        return true;
    }

    private static int RoundUp(int offset, int alignment) => (offset + alignment - 1) / alignment * alignment;

    public int OffsetOf(nint wanted) => _fields.Find(field => field.Field.FieldHandle.Value == wanted).Native;

    public override void Write(ref byte managed, byte* native)
    {
        if (_isWhole) NativeHeap.Move(ref *native, ref managed, (nuint)Size);
        else foreach (var field in _fields) field.Form.Write(ref AddBytes(ref managed, field.Managed), native + field.Native);
    }

    public override void Read(ref byte managed, byte* native)
    {
        if (_isWhole) NativeHeap.Move(ref managed, ref *native, (nuint)Size);
        else foreach (var field in _fields) field.Form.Read(ref AddBytes(ref managed, field.Managed), native + field.Native);
    }

    public override void Destroy(byte* native)
    {
        foreach (var field in _fields) field.Form.Destroy(native + field.Native);
    }
}
