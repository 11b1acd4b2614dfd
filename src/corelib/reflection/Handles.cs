// What `ldtoken` and `mkrefany` give. The fields are in runtime/Layouts.cs.

namespace System;

public partial struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    public nint Value => _value;
    public bool Equals(RuntimeTypeHandle handle) => _value == handle._value;
    public override bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override int GetHashCode() => (int)_value;
    public static RuntimeTypeHandle FromIntPtr(nint value) => new() { _value = value };
    public static nint ToIntPtr(RuntimeTypeHandle value) => value._value;
}

public partial struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>
{
    public nint Value => _value;
    public nint GetFunctionPointer() => NativeType.FunctionOf(_value);
    public bool Equals(RuntimeMethodHandle handle) => _value == handle._value;
    public override bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);
    public override int GetHashCode() => (int)_value;
    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);
}

public partial struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>
{
    public nint Value => _value;
    public bool Equals(RuntimeFieldHandle handle) => _value == handle._value;
    public override bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);
    public override int GetHashCode() => (int)_value;
    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);
}

public ref partial struct TypedReference
{
    public static Type GetTargetType(TypedReference value) => NativeType.TypeObject(value._type);
    public static RuntimeTypeHandle TargetTypeToken(TypedReference value) => RuntimeTypeHandle.FromIntPtr(value._type);
    public static object ToObject(TypedReference value) => value._type == 0 ? throw Errors.Null(nameof(value)) : Boxing.Load(value._type, ref value._value);
    public override int GetHashCode() => (int)_type;
}
