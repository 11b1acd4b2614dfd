// Makes the objects of custom attributes from their blobs (ECMA-335 II.23.3).

using System.Reflection;

namespace System.Reflection
{
    internal sealed class AttributeReader(byte[] blob)
    {
        private const byte NamedField = 0x53, TypeTag = 0x50, BoxedTag = 0x51, EnumTag = 0x55, NullText = 0xFF;
        /// Past the prolog.
        private int _next = 2;

        /// An array of `wanted`.
        public static object[] Read(MemberInfo member, Type wanted, bool inherit)
        {
            var found = new List<object>();
            for (MemberInfo owner = member; owner != null; owner = inherit ? owner.Overridden : null)
            {
                (nint home, int token) = (owner.Home._handle, owner.MetadataToken);
                for (int i = 0; i < NativeType.AttributeCount(home, token); i++)
                {
                    if (MethodBase.Of(NativeType.AttributeConstructor(home, token, i)) is not ConstructorInfo constructor) continue;
                    Type type = constructor.DeclaringType;
                    if (!wanted.IsAssignableFrom(type) || (owner != member && !IsInherited(type, found))) continue;
                    found.Add(new AttributeReader(NativeType.AttributeArguments(home, token, i)).Construct(constructor));
                }
            }
            var array = (object[])Array.CreateInstance(wanted, found.Count);
            found.CopyTo(array);
            return array;
        }

        private static bool IsInherited(Type type, List<object> nearer)
        {
            AttributeUsageAttribute usage = type == typeof(AttributeUsageAttribute) ? null : type.GetCustomAttribute<AttributeUsageAttribute>();
            return usage?.Inherited != false && (usage?.AllowMultiple == true || !nearer.Exists(other => other.GetType() == type));
        }

        private object Construct(ConstructorInfo constructor)
        {
            object attribute = constructor.Invoke(Array.ConvertAll(constructor.ParameterTypes, Value));
            for (int named = blob.Length > _next ? (ushort)Value(typeof(ushort)) : 0; named > 0; named--)
            {
                (bool isField, Type type, string name) = (blob[_next++] == NamedField, Tag(), Text());
                if (isField) attribute.GetType().GetField(name).SetValue(attribute, Value(type));
                else attribute.GetType().GetProperty(name).SetValue(attribute, Value(type));
            }
            return attribute;
        }

        private Type Tag() => blob[_next++] switch
        {
            TypeTag => typeof(Type),
            BoxedTag => typeof(object),
            EnumTag => Type.GetType(Text(), true),
            (byte)ElementCode.String => typeof(string),
            (byte)ElementCode.Vector => Tag().MakeArrayType(),
            var primitive => Type.FromTypeCode((TypeCode)(primitive + 1)),
        };

        private object Value(Type type)
        {
            if (type == typeof(string)) return Text();
            if (type == typeof(Type)) return Text() is { } name ? Type.GetType(name, true) : null;
            if (type == typeof(object)) return Value(Tag());
            if (!type.IsArray) return Boxing.Load(type._handle, ref Take(NativeType.SizeOf(type._handle))[0]);
            if (Value(typeof(int)) is not int length || length < 0) return null;
            Array array = Array.CreateInstance(type.GetElementType(), length);
            for (int i = 0; i < length; i++) array.SetValue(Value(type.GetElementType()), i);
            return array;
        }

        private Span<byte> Take(int count) => blob.AsSpan((_next += count) - count, count);

        private string Text()
        {
            int first = blob[_next++];
            if (first == NullText) return null;
            int length = first < 0x80 ? first : first & 0x3F;
            foreach (byte more in Take(first < 0x80 ? 0 : first < 0xC0 ? 1 : 3)) length = length << 8 | more;
            return Encoding.UTF8.GetString(Take(length));
        }
    }

    public static class CustomAttributeExtensions
    {
        public static bool IsDefined(this MemberInfo element, Type attributeType) => element.IsDefined(attributeType, true);
        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element) => Attribute.GetCustomAttributes(element);
        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element, Type attributeType) => Attribute.GetCustomAttributes(element, attributeType);
        public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element) where T : Attribute => element.GetCustomAttributes<T>(true);
        public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element, bool inherit) where T : Attribute => (T[])element.GetCustomAttributes(typeof(T), inherit);
        public static Attribute GetCustomAttribute(this MemberInfo element, Type attributeType) => Attribute.GetCustomAttribute(element, attributeType);
        public static T GetCustomAttribute<T>(this MemberInfo element) where T : Attribute => element.GetCustomAttribute<T>(true);
        public static T GetCustomAttribute<T>(this MemberInfo element, bool inherit) where T : Attribute => (T)Attribute.GetCustomAttribute(element, typeof(T), inherit);
    }
}

namespace System
{
    public abstract partial class Attribute
    {
        public static bool IsDefined(MemberInfo element, Type attributeType) => element.IsDefined(attributeType, true);
        public static Attribute[] GetCustomAttributes(MemberInfo element) => GetCustomAttributes(element, typeof(Attribute));
        public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType) => (Attribute[])element.GetCustomAttributes(attributeType, true);
        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType) => GetCustomAttribute(element, attributeType, true);

        public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit) => element.GetCustomAttributes(attributeType, inherit) switch
        {
            [] => null,
            [var only] => (Attribute)only,
            _ => throw new AmbiguousMatchException($"Multiple custom attributes of the same type '{attributeType}' found."),
        };
    }
}
