// The framework's own users of Reflection.Emit.
using System;
using System.Collections.Generic;
using System.Dynamic;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Xml.Serialization;
using static System.Linq.Expressions.Expression;

public interface IStore
{
    int Count { get; }
    T Fetch<T>(string key, ref int tries) where T : new();
}

public class Spy : DispatchProxy
{
    protected override object Invoke(MethodInfo method, object[] arguments)
    {
        Console.WriteLine($"{method} with {string.Join(", ", arguments)}");
        if (arguments.Length == 2) arguments[1] = (int)arguments[1] + 1;
        return Activator.CreateInstance(method.ReturnType);
    }
}

public class Order
{
    [XmlAttribute] public int Number;
    public DayOfWeek? Day { get; set; }
    public List<string> Lines { get; set; } = [];
}

public static class Prog
{
    static void Trees()
    {
        ParameterExpression n = Parameter(typeof(int)), product = Variable(typeof(long));
        var done = Label(typeof(long));
        var step = Block(MultiplyAssignChecked(product, Convert(PostDecrementAssign(n), typeof(long))));
        var loop = Loop(IfThenElse(GreaterThan(n, Constant(1)), step, Break(done, product)), done);
        var guarded = TryCatch(loop, Catch(typeof(OverflowException), Constant(-1L), GreaterThan(n, Constant(0))));
        var factorial = Lambda<Func<int, long>>(Block([product], Assign(product, Constant(1L)), guarded), n).Compile();
        Console.WriteLine($"{factorial(20)} {factorial(30)} {factorial.Method}");

        var word = Parameter(typeof(string));
        var cases = "a b c d e f g h".Split().Select((text, place) => SwitchCase(Constant(place), Constant(text)));
        Console.WriteLine(Lambda<Func<string, int>>(Switch(word, Constant(-1), [.. cases]), word).Compile()("g"));

        Expression<Func<int?, Func<decimal, object>>> curried =
            a => b => new { Sum = a + b ?? 0, Order = new Order { Lines = { "x" } }.Lines[0], Is = (object)a is int };
        Console.WriteLine($"{curried.Compile()(1)(2.5m)} {curried.Compile()(null)(1)}");
        Console.WriteLine(Enumerable.Range(1, 9).AsQueryable().Where(it => it % 2 == 1).GroupBy(it => it / 4).Max(it => it.Sum()));

        // No Func has a byref parameter, so its delegate type is emitted too.
        var place = Parameter(typeof(int).MakeByRefType());
        object[] arguments = [4];
        Lambda(AddAssign(place, Constant(3)), place).Compile().DynamicInvoke(arguments);
        Console.WriteLine(arguments[0]);
    }

    static void Dynamic()
    {
        dynamic bag = new ExpandoObject();
        bag.Twice = (Func<dynamic, dynamic>)(it => it + it);
        foreach (dynamic value in new object[] { 2, 1.25, "ab" }) Console.WriteLine(bag.Twice(value));
        dynamic numbers = new Dictionary<string, int> { ["one"] = 1 };
        numbers["one"] += 4;
        Console.WriteLine($"{numbers.TryGetValue("one", out int found)} {found}");
        try { numbers.Missing(); }
        catch (Exception e) { Console.WriteLine(e.Message); }
    }

    static int Main()
    {
        Trees();
        Dynamic();

        var store = DispatchProxy.Create<IStore, Spy>();
        int tries = 1;
        Console.WriteLine($"{store.Count} {store.Fetch<Version>("key", ref tries)} {tries}");

        var serializer = new XmlSerializer(typeof(Order));
        var xml = new StringWriter();
        serializer.Serialize(xml, new Order { Number = 7, Day = DayOfWeek.Friday, Lines = ["tea", "jam"] });
        var order = (Order)serializer.Deserialize(new StringReader(xml.ToString()));
        Console.WriteLine($"{xml}\n{order.Number} {order.Day} {order.Lines[1]}");

        var pairs = new Regex(@"(?<key>[a-z]+)=(?<value>\d+|""[^""]*"")(?=;|$)", RegexOptions.Compiled | RegexOptions.IgnoreCase);
        Console.WriteLine(pairs.Replace("Size=12;name=\"a;b\";bad=x", "${value}:${key}"));
        return 100;
    }
}
