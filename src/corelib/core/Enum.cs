// Enumerations: their names, read from the metadata on first use.

using System.Reflection;

namespace System;

public abstract partial class Enum : ValueType, IComparable, ISpanFormattable
{
    /// The members of one enum, in the order of their unsigned values.
    private sealed class Members
    {
        private static Dictionary<nint, Members> s_known;
        public readonly ulong[] Values;
        public readonly string[] Names;
        public readonly bool IsFlags;

        private Members(nint type)
        {
            var values = new List<ulong>();
            var names = new List<string>();
            for (int i = 0; NativeType.FieldAt(type, i) is var field and not 0; i++)
            {
                if ((NativeType.FieldAttributes(field) & (int)FieldAttributes.Literal) == 0) continue;
                values.Add(Bits(ref AsRef<byte>(NativeType.FieldData(field)), NativeType.SizeOf(type)));
                names.Add(NativeType.FieldName(field));
            }
            Values = values.ToArray();
            Names = names.ToArray();
            int inOrder = 1;
            while (inOrder < Values.Length && Values[inOrder - 1] <= Values[inOrder]) inOrder++;
            if (inOrder < Values.Length) Array.Sort(Values, Names);
            IsFlags = NativeType.HasAttribute(type, "System.FlagsAttribute");
        }

        [MethodImpl(Indivisible)]
        public static Members Of(nint type)
        {
            s_known ??= new();
            return s_known.TryGetValue(type, out Members members) ? members : s_known[type] = new Members(type);
        }

        public string NameOf(ulong value) => Array.IndexOf(Values, value) is var at and >= 0 ? Names[at] : null;

        public string FlagsOf(ulong value)
        {
            if (NameOf(value) is { } name) return name;
            string text = null;
            for (int i = Values.Length - 1; i >= 0 && value != 0; i--)
            {
                if (Values[i] == 0 || (value & Values[i]) != Values[i]) continue;
                value -= Values[i];
                text = text == null ? Names[i] : Names[i] + ", " + text;
            }
            return value == 0 ? text : null;
        }
    }

    private static ulong Bits(ref byte place, int size) => size switch
    {
        1 => place,
        2 => As<byte, ushort>(ref place),
        4 => As<byte, uint>(ref place),
        _ => As<byte, ulong>(ref place),
    };

    internal static ulong BitsOf<T>(T value) => Bits(ref As<T, byte>(ref value), SizeOf<T>());
    private static ulong BitsOfBox(object box) => Bits(ref DataOf(box), NativeType.SizeOf(HandleOfObject(box)));

    /// The value, boxed as its underlying type.
    private object Number => Boxing.Load(GetUnderlyingType(GetType())._handle, ref DataOf(this));

    private static nint Checked(Type enumType) =>
        Errors.NotNull(enumType).IsEnum ? enumType._handle : throw new ArgumentException("Type provided must be an Enum.", nameof(enumType));

    public override bool Equals(object obj) => obj != null && HandleOfObject(obj) == HandleOfObject(this) && BitsOfBox(obj) == BitsOfBox(this);
    public override int GetHashCode() => Number.GetHashCode();

    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (target.GetType() != GetType())
            throw new ArgumentException($"Object must be the same type as the enum. The type passed in was '{target.GetType()}'; the enum type was '{GetType()}'.");
        return ((IComparable)Number).CompareTo(((Enum)target).Number);
    }

    public bool HasFlag(Enum flag)
    {
        if (HandleOfObject(Errors.NotNull(flag)) != HandleOfObject(this))
            throw new ArgumentException($"The argument type, '{flag.GetType()}', is not the same as the enum type '{GetType()}'.");
        return (BitsOfBox(this) & BitsOfBox(flag)) == BitsOfBox(flag);
    }

    public override string ToString()
    {
        Members members = Members.Of(HandleOfObject(this));
        return (members.IsFlags ? members.FlagsOf(BitsOfBox(this)) : members.NameOf(BitsOfBox(this))) ?? Number.ToString();
    }

    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format switch
    {
        null or "" or "G" or "g" => ToString(),
        "D" or "d" => Number.ToString(),
        "X" or "x" => BitsOfBox(this).ToString("X" + 2 * NativeType.SizeOf(HandleOfObject(this))),
        "F" or "f" => Members.Of(HandleOfObject(this)).FlagsOf(BitsOfBox(this)) ?? Number.ToString(),
        _ => throw new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."),
    };

    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        ToString(format.ToString()).TryCopyTo(destination, out charsWritten);

    public static string Format(Type enumType, object value, string format) => ((Enum)ToObject(enumType, value)).ToString(format);

    public static Type GetUnderlyingType(Type enumType) => Boxing.CodeOf(Checked(enumType)) switch
    {
        ElementCode.IntPtr => typeof(nint),
        ElementCode.UIntPtr => typeof(nuint),
        var code => Type.FromTypeCode((TypeCode)(code + 1)),
    };

    public static string GetName<TEnum>(TEnum value) => Members.Of(HandleOf<TEnum>()).NameOf(BitsOf(value));
    public static string GetName(Type enumType, object value) => Members.Of(Checked(enumType)).NameOf(BitsOfBox(ToObject(enumType, value)));
    public static string[] GetNames<TEnum>() => GetNames(typeof(TEnum));
    public static string[] GetNames(Type enumType) => Members.Of(Checked(enumType)).Names.AsSpan().ToArray();
    public static TEnum[] GetValues<TEnum>() => (TEnum[])GetValues(typeof(TEnum));
    public static Array GetValues(Type enumType) => ValuesAs(enumType, enumType);
    public static Array GetValuesAsUnderlyingType<TEnum>() => GetValuesAsUnderlyingType(typeof(TEnum));
    public static Array GetValuesAsUnderlyingType(Type enumType) => ValuesAs(enumType, GetUnderlyingType(enumType));
    public static bool IsDefined<TEnum>(TEnum value) => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value)
    {
        if (value is string name) return Array.IndexOf(Members.Of(Checked(enumType)).Names, name) >= 0;
        Type given = Errors.NotNull(value).GetType(), underlying = GetUnderlyingType(enumType);
        if (given == enumType || given == underlying) return GetName(enumType, value) != null;
        throw new ArgumentException(given.IsEnum
            ? $"Object must be the same type as the enum. The type passed in was '{given}'; the enum type was '{enumType}'."
            : "Enum underlying type and the object must be same type or object must be a String. "
                + $"Type passed in was '{given}'; the enum underlying type was '{underlying}'.");
    }

    private static Array ValuesAs(Type enumType, Type elementType)
    {
        ulong[] values = Members.Of(Checked(enumType)).Values;
        Array array = Array.CreateInstance(elementType, values.Length);
        for (int i = 0; i < values.Length; i++) array.SetFlat(i, ToObject(enumType, values[i]));
        return array;
    }

    public static object ToObject(Type enumType, ulong value) => Boxing.Load(Checked(enumType), ref As<ulong, byte>(ref value));
    public static object ToObject(Type enumType, long value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (ulong)value);

    public static object ToObject(Type enumType, object value) => Convert.GetTypeCode(Errors.NotNull(value)) switch
    {
        TypeCode.UInt64 => ToObject(enumType, Convert.ToUInt64(value)),
        >= TypeCode.Boolean and <= TypeCode.Int64 => ToObject(enumType, Convert.ToInt64(value)),
        _ => throw new ArgumentException("The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", nameof(value)),
    };

    public static TEnum Parse<TEnum>(string value) => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) => (TEnum)Parse(typeof(TEnum), value, ignoreCase);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) => Parse<TEnum>(value.ToString(), false);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) => Parse<TEnum>(value.ToString(), ignoreCase);
    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        TryParse(enumType, Errors.NotNull(value), ignoreCase, out object result) ? result : throw new ArgumentException($"Requested value '{value}' was not found.");

    public static bool TryParse<TEnum>(string value, out TEnum result) => TryParse(value, false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) => TryParse(value.ToString(), false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) => TryParse(value.ToString(), ignoreCase, out result);
    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value.ToString(), false);
    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result)
    {
        bool parsed = TryParse(typeof(TEnum), value, ignoreCase, out object box);
        result = parsed ? (TEnum)box : default;
        return parsed;
    }

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result)
    {
        Members members = Members.Of(Checked(enumType));
        result = null;
        if (value == null) return false;
        ulong bits = 0;
        var kind = (NumberKind)Boxing.CodeOf(enumType._handle);
        if (Numbers.TryParse(kind, value, NumberStyles.Integer, ref bits) != ParseStatus.Parsed)
        {
            foreach (string part in value.Split(',', StringSplitOptions.TrimEntries))
            {
                int at = Array.FindIndex(members.Names, name => name.Equals(part, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal));
                if (at < 0) return false;
                bits |= members.Values[at];
            }
        }
        result = ToObject(enumType, bits);
        return true;
    }
}
