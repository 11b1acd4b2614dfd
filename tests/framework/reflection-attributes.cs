// Custom attributes with every kind of argument, on every kind of owner, and the serializers that are driven by them.
using System;
using System.Collections;
using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Xml;
using System.Xml.Serialization;

[assembly: Note("assembly")]
[assembly: TypeMap<Small>("order", typeof(Order))]
[assembly: TypeMap<Big>("order", typeof(Child), typeof(Order))]
[assembly: TypeMapAssociation<Small>(typeof(Order), typeof(List<Child>))]
[assembly: TypeMapAssemblyTarget<Small>("System.Linq")]
[module: Note("module")]

enum Small : byte { One = 1, Two }
enum Big : long { Far = 1L << 40 }

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class NoteAttribute(params object[] values) : Attribute
{
    public NoteAttribute(bool a, char b, sbyte c, ushort d, long e, float f, double g, Small h, Type i, string j, int[] k, Big[] l)
        : this([a, b, c, d, e, f, g, h, i, j, k, l]) { }

    public object Any;
    public Type[] Types { get; set; }
    public Big Size { get; set; }
    public string Text { get; set; } = "unset";
    public override string ToString() => Program.Show(new object[] { values, Any, Types, Size, Text });
}

[AttributeUsage(AttributeTargets.All, Inherited = false)] class LocalAttribute : Attribute { }
class TypedAttribute<T>(T value) : Attribute { public override string ToString() => $"{typeof(T).Name} {value}"; }
class FailingAttribute : Attribute { public FailingAttribute(int code) => throw new InvalidOperationException("code " + code); }

[Note(true, 'é', -1, 2, -3, 4.5f, 6.5, Small.Two, typeof(Dictionary<string, Small[]>), null, new[] { 7, 8 }, new[] { Big.Far })]
[Note(1, "two", typeof(List<>), Small.One, new[] { "a", null }, new object[] { 1.5, new[] { Big.Far } }, null, DayOfWeek.Monday)]
[Note(Any = new byte[] { 1 }, Types = new[] { typeof(int*), null, typeof(Uri) }, Size = Big.Far, Text = null)]
[Local, Typed<Small>(Small.Two), Serializable]
class Parent<[Note("parameter")] T>
{
    [Note("field")] public int Field = 0;
    [Note("property"), Local] public virtual int Property => 0;
    [Note("event")] public event Action Event { add { } remove { } }
    [Note("method"), Local] [return: Note("result")] public virtual int Method<[Typed<string>("own")] U>([Note("argument")] int x) => x;
    [Failing(3)] public void Fails() { }
}

[Note("child")]
class Child : Parent<int>
{
    public override int Property => 1;
    public override int Method<U>(int x) => 0;
}

[DataContract(Namespace = "urn:shop"), XmlRoot("order")]
public class Order
{
    [DataMember, XmlAttribute, DisplayName("Number"), DefaultValue(1)] public int Id { get; set; }
    [DataMember, Category("Dates")] public DayOfWeek? Day { get; set; }
    [DataMember, XmlArrayItem("line"), Browsable(false)] public List<string> Lines { get; set; } = [];
    [DataMember] public decimal Price;
    public override string ToString() => $"{Id} {Day} {Program.Show(Lines)} {Price}";
}

static class Program
{
    static readonly string Own = typeof(Program).Assembly.FullName;

    public static string Show(object value) => value switch
    {
        null => "null",
        string text => text,
        IEnumerable items => value.GetType().Name + "{" + string.Join(", ", items.Cast<object>().Select(Show)) + "}",
        Attribute or CustomAttributeData => value.ToString(),
        _ => $"{value}:{value.GetType().Name}",
    };

    static void Print(object[] attributes, IEnumerable<CustomAttributeData> data)
    {
        static bool IsOurs(Type type) => type.Namespace is null or "System";
        foreach (object attribute in attributes.Where(it => IsOurs(it.GetType()))) Console.WriteLine(attribute);
        foreach (CustomAttributeData row in data.Where(it => IsOurs(it.AttributeType))) Console.WriteLine("  " + row.ToString().Replace(Own, "own"));
    }

    static void Attributes()
    {
        Type parent = typeof(Parent<>);
        MethodInfo method = parent.GetMethod("Method");
        MemberInfo[] members =
        [
            parent, parent.GetGenericArguments()[0], parent.GetField("Field"), parent.GetProperty("Property"), parent.GetEvent("Event"),
            method, method.GetGenericArguments()[0], typeof(Child), typeof(Child).GetMethod("Method"), typeof(Child).GetProperty("Property"),
        ];
        foreach (MemberInfo member in members) Print(Attribute.GetCustomAttributes(member, inherit: true), member.CustomAttributes);
        foreach (ParameterInfo it in (ParameterInfo[])[method.ReturnParameter, method.GetParameters()[0]])
            Print(it.GetCustomAttributes(false), it.CustomAttributes);
        Print(parent.Assembly.GetCustomAttributes(false), parent.Assembly.CustomAttributes);
        Print(parent.Module.GetCustomAttributes(false), parent.Module.CustomAttributes);
        try { parent.GetMethod("Fails").GetCustomAttributes(false); }
        catch (InvalidOperationException error) { Console.WriteLine(error.Message); }
        Console.WriteLine($"{TypeMapping.GetOrCreateExternalTypeMapping<Small>()["order"]} {TypeMapping.GetOrCreateExternalTypeMapping<Big>()["order"]}");
        Console.WriteLine(TypeMapping.GetOrCreateProxyTypeMapping<Small>()[typeof(Order)]);
    }

    static void Serializers()
    {
        var order = new Order { Id = 7, Day = DayOfWeek.Friday, Lines = ["tea", "a<b"], Price = 2.50m };
        var text = new StringWriter();
        var xml = new XmlSerializer(typeof(Order));
        xml.Serialize(text, order);
        Console.WriteLine($"{text}\n{xml.Deserialize(new StringReader(text.ToString()))}");

        text = new StringWriter();
        var contract = new DataContractSerializer(typeof(Order));
        using (var writer = XmlWriter.Create(text)) contract.WriteObject(writer, order);
        Console.WriteLine($"{text}\n{contract.ReadObject(XmlReader.Create(new StringReader(text.ToString())))}");

        foreach (PropertyDescriptor it in TypeDescriptor.GetProperties(order))
        {
            Console.WriteLine($"{it.DisplayName} {it.Category} {it.IsBrowsable} {it.CanResetValue(order)} {it.Converter.GetType().Name} "
                + it.Converter.ConvertToInvariantString(it.GetValue(order)));
        }
        Console.WriteLine(Show(TypeDescriptor.GetConverter(typeof(TimeSpan?)).ConvertFromInvariantString("1:02:03")));
    }

    static int Main()
    {
        Attributes();
        Serializers();
        return 100;
    }
}
