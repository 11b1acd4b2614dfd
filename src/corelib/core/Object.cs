// The roots of the type hierarchy.

namespace System;

public class Object
{
    public Object() { }
    ~Object() { }

    public virtual string ToString() => GetType().ToString();
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => NativeHeap.IdentityHash(this);
    public Type GetType() => NativeType.TypeObject(HandleOfObject(this));
    protected internal object MemberwiseClone() => NativeHeap.Clone(this);

    public static bool Equals(object objA, object objB) => objA == objB || (objA != null && objB != null && objA.Equals(objB));
    public static bool ReferenceEquals(object objA, object objB) => objA == objB;
}

public abstract class ValueType
{
    /// The instance fields of one struct.
    private sealed class Fields
    {
        private static Dictionary<nint, Fields> s_known;
        public readonly List<(nint Type, int Offset, bool IsInlineArray)> All = new();
        /// The size, if the fields are integers with no gaps between them, so that equal values have equal bytes; else 0.
        public readonly nuint PlainSize;

        private Fields(nint type)
        {
            if (Boxing.IsInlineArray(type))
                throw new NotSupportedException($"The inline array '{NativeType.TypeObject(type)}' must override Equals and GetHashCode to have them.");
            int plain = 0;
            for (int i = 0; NativeType.FieldAt(type, i) is var field and not 0; i++)
            {
                if ((NativeType.FieldAttributes(field) & (int)Reflection.FieldAttributes.Static) != 0) continue;
                All.Add((NativeType.FieldType(field), NativeType.FieldOffset(field), Boxing.IsInlineArray(NativeType.FieldType(field))));
                bool isInteger = Boxing.CodeOf(All[^1].Type) is >= ElementCode.Boolean and <= ElementCode.UInt64;
                plain = isInteger && All[^1].Offset == plain ? plain + NativeType.SizeOf(All[^1].Type) : -1;
            }
            PlainSize = plain == NativeType.SizeOf(type) ? (nuint)plain : 0;
        }

        [MethodImpl(Indivisible)]
        public static Fields Of(nint type) => (s_known ??= new()).TryGetValue(type, out Fields fields) ? fields : s_known[type] = new(type);
    }

    public override string ToString() => GetType().ToString();

    public override bool Equals(object obj)
    {
        if (obj == null || HandleOfObject(obj) != HandleOfObject(this)) return false;
        Fields fields = Fields.Of(HandleOfObject(this));
        if (fields.PlainSize != 0) return NativeText.BytesEqual(ref DataOf(this), ref DataOf(obj), fields.PlainSize);
        foreach (var field in fields.All)
            if (!Equals(Read(this, field), Read(obj, field))) return false;
        return true;
    }

    public override int GetHashCode()
    {
        Fields fields = Fields.Of(HandleOfObject(this));
        if (fields.PlainSize != 0) return NativeText.Hash(ref DataOf(this), fields.PlainSize);
        var hash = new HashCode();
        foreach (var field in fields.All)
            if (!field.IsInlineArray) hash.Add(Read(this, field));
        return hash.ToHashCode();
    }

    private static object Read(object box, (nint Type, int Offset, bool) field) => Boxing.Load(field.Type, ref AddBytes(ref DataOf(box), field.Offset));
}

public struct Void;
public abstract class MarshalByRefObject;

public sealed class DBNull
{
    public static readonly DBNull Value = new();
    public override string ToString() => "";
}
