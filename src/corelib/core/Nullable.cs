// Nullable values. The fields are in runtime/Layouts.cs.

namespace System;

public partial struct Nullable<T>
{
    public Nullable(T value)
    {
        _hasValue = true;
        _value = value;
    }

    public readonly bool HasValue => _hasValue;
    public readonly T Value => _hasValue ? _value : throw Errors.NoValue();
    public readonly T GetValueOrDefault() => _value;
    public readonly T GetValueOrDefault(T defaultValue) => _hasValue ? _value : defaultValue;

    public override bool Equals(object other) => _hasValue ? other != null && _value.Equals(other) : other == null;
    public override int GetHashCode() => _hasValue ? _value.GetHashCode() : 0;
    public override string ToString() => _hasValue ? _value.ToString() : "";

    public static implicit operator T?(T value) => new T?(value);
    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue ? (n2.HasValue ? Defaults.Compare(n1._value, n2._value) : 1) : (n2.HasValue ? -1 : 0);

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue == n2.HasValue && (!n1.HasValue || Defaults.Equal(n1._value, n2._value));

    public static ref readonly T GetValueRefOrDefaultRef<T>(in T? nullable) where T : struct => ref nullable._value;

    public static Type GetUnderlyingType(Type nullableType) =>
        Boxing.NullableOf(Errors.NotNull(nullableType)._handle) is var underlying and not 0 ? NativeType.TypeObject(underlying) : null;
}
