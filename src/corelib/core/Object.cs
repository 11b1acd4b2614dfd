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
    private const int StaticField = 0x10;

    public override string ToString() => GetType().ToString();

    public override bool Equals(object obj)
    {
        nint type = HandleOfObject(this);
        if (obj == null || HandleOfObject(obj) != type) return false;
        for (int i = 0; NativeType.FieldAt(type, i) is var field and not 0; i++)
            if ((NativeType.FieldAttributes(field) & StaticField) == 0 && !Equals(Read(this, field), Read(obj, field))) return false;
        return true;
    }

    public override int GetHashCode()
    {
        nint type = HandleOfObject(this);
        int hash = 17;
        for (int i = 0; NativeType.FieldAt(type, i) is var field and not 0; i++)
            if ((NativeType.FieldAttributes(field) & StaticField) == 0) hash = hash * 486187739 + (Read(this, field)?.GetHashCode() ?? 0);
        return hash;
    }

    private static object Read(object box, nint field) =>
        Boxing.Load(NativeType.FieldType(field), ref AddBytes(ref DataOf(box), NativeType.FieldOffset(field)));
}

public struct Void;
public abstract class MarshalByRefObject;

public sealed class DBNull
{
    public static readonly DBNull Value = new();
    public override string ToString() => "";
}
