// Names of types, members by name, late-bound calls and custom attributes.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Shop
{
    enum Size : byte { Small = 1, Large = 4 }
    struct Pair { public short A; public double B; }
    struct Wide { public long A, B, C, D; public string E; }

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    class NoteAttribute(string text, Size size, params int[] codes) : Attribute
    {
        public Type Kind { get; set; }
        public object Extra;
        public override string ToString() => $"{text} {size} {codes.Sum()} {Kind} {Extra}";
    }

    [Note("base", Size.Small)]
    abstract class Item
    {
        public const string Label = "item";
        public static int Made = 5;
        protected int _stock = 2;
        public abstract string Describe();
    }

    [Note("book", Size.Large, 1, 2, Kind = typeof(List<int>), Extra = 2.5)]
    class Book(string title) : Item
    {
        public class Page<T> { }
        public Book() : this("untitled") { }
        [Note("title", Size.Small)] public string Title { get; set; } = title;
        public override string Describe() => Title + _stock;
        public static string Pick(object value) => "object";
        public static string Pick(string value) => "string";
        public static T[] Twice<T>(T value) => [value, value];
        public static void Throw() => throw new FormatException("inner");

        public static Wide Mix(sbyte a, Pair b, Wide c, ref int d, out string e, float f, long g, long h, long i, int? j)
        {
            (d, e) = (d + a, c.E + b.B + f);
            return c with { D = b.A + g + h + i + (j ?? -1) };
        }

        public static Pair Swap(Pair pair) => new() { A = (short)pair.B, B = pair.A };
    }

    struct Counter
    {
        public int Value;
        public Counter() => Value = 10;
        public int Bump() => ++Value;
    }

    static class Spans
    {
        public static int Take(Span<int> span) => span.Length;
        public static Span<int> Give() => default;
    }

    ref struct Stacked
    {
        public static int Own() => 1;
    }

    static class Program
    {
        static void Say(params object[] values) => Console.WriteLine(string.Join(" | ", values));

        static void Fails(Func<object> action)
        {
            try { Say("no exception", action()); }
            catch (Exception error) { Say(error.GetType().Name, error.Message, error.InnerException?.Message); }
        }

        static void Types()
        {
            foreach (Type type in new[] { typeof(int), typeof(Size), typeof(Pair?), typeof(Book.Page<string>), typeof(List<>), typeof(Book[,][]), typeof(int*), typeof(IComparable), typeof(void) })
            {
                Say(type, type.Name, type.Namespace, type.FullName, type.BaseType);
                Say(type.IsValueType, type.IsClass, type.IsPrimitive, type.IsEnum, type.IsArray, type.IsGenericType, type.IsSealed, type.IsNested, Type.GetTypeCode(type));
            }
            Say(typeof(Dictionary<,>).MakeGenericType(typeof(int), typeof(Book)) == typeof(Dictionary<int, Book>), typeof(List<int>).GetGenericTypeDefinition() == typeof(List<>));
            Say(typeof(Item).IsAssignableFrom(typeof(Book)), typeof(Book).IsSubclassOf(typeof(Book)), typeof(IEnumerable<object>).IsInstanceOfType(new string[0]));
            Say(Type.GetType("Shop.Book+Page`1[[System.Int32, mscorlib]][]"), Type.GetType("Shop.Missing") == null, typeof(int).MakeArrayType(1), typeof(Book).Assembly.GetName().Name);
            Say(typeof(List<int>).GetInterfaces().Length, typeof(Book).GetNestedTypes()[0], Nullable.GetUnderlyingType(typeof(int?)));
        }

        static void Members()
        {
            const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
            Say(typeof(Book).GetMethods(Own).Select(method => method.Name).ToArray<object>());
            Say(typeof(Book).GetMethod("Mix"), typeof(Book).GetMethod("Mix").GetParameters()[3].Name, typeof(Book).GetMethod("Describe").GetBaseDefinition().DeclaringType);
            var book = (Book)Activator.CreateInstance(typeof(Book), "atlas");
            typeof(Book).GetField("_stock", BindingFlags.NonPublic | BindingFlags.Instance).SetValue(book, (byte)9);
            PropertyInfo title = typeof(Book).GetProperty("Title");
            title.SetValue(book, title.GetValue(book) + "!");
            Say(typeof(Item).GetMethod("Describe").Invoke(book, null), title, typeof(Item).GetField("Label").GetValue(null), typeof(Item).GetField("Made").GetValue(null));
            Say(typeof(Size).GetField("Large").GetValue(null), typeof(Size).GetField("Large").GetRawConstantValue(), typeof(Book).GetField("Made") == null);
            Say(typeof(Book).GetMethod("Pick", [typeof(string)]).Invoke(null, [null]), typeof(Book).GetMethod("Pick", [typeof(Book)]).Invoke(null, [book]));
            Say(typeof(Book).GetMethod("Twice").MakeGenericMethod(typeof(Size)).Invoke(null, [Size.Small]));

            object[] arguments = [(sbyte)-3, new Pair { A = 4, B = 0.5 }, new Wide { A = 1, E = "e" }, 10, null, 1.25f, 100, 200L, 300L, 7];
            var wide = (Wide)typeof(Book).GetMethod("Mix").Invoke(null, arguments);
            var pair = (Pair)typeof(Book).GetMethod("Swap").Invoke(null, [new Pair { A = -2, B = 8 }]);
            Say(wide.A, wide.D, wide.E, arguments[3], arguments[4], pair.A, pair.B);

            object counter = Activator.CreateInstance(typeof(Counter));
            MethodInfo bump = typeof(Counter).GetMethod("Bump");
            Func<int> bound = bump.CreateDelegate<Func<int>>(counter);
            Say(bump.Invoke(counter, null), bound(), bound.Method == bump, bound.DynamicInvoke(), Activator.CreateInstance<Counter>().Value, Activator.CreateInstance<Book>().Title);
            Say(typeof(Item).GetMethod("Describe").CreateDelegate<Func<Item, string>>()(book), typeof(Book).GetMethod("Twice"), typeof(Dictionary<,>).GetGenericArguments()[1]);
            RuntimeHelpers.PrepareMethod(bump.MethodHandle);

            Fails(() => typeof(Book).GetMethod("Throw").Invoke(null, null));
            Fails(() => typeof(Book).GetMethod("Pick"));
            Fails(() => typeof(Book).GetMethod("Swap").Invoke(null, [1]));
            Fails(() => typeof(Spans).GetMethod("Take").Invoke(null, [null]));
            Fails(() => typeof(Spans).GetMethod("Take").Invoke(null, [1]));
            Fails(() => typeof(Spans).GetMethod("Give").Invoke(null, null));
            Fails(() => typeof(Stacked).GetMethod("Own").Invoke(null, null));
            Fails(() => bump.Invoke(null, null));
            Fails(() => bump.Invoke(counter, [1]));
            Fails(() => bump.CreateDelegate<Func<string>>(counter));
            Fails(() => Activator.CreateInstance(typeof(Item)));
            Fails(() => Activator.CreateInstance(typeof(NoteAttribute)));
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        static string Caller() => MethodBase.GetCurrentMethod().Name + " from " + new StackFrame(1).GetMethod().Name;

        static int Main()
        {
            Types();
            Members();
            Say(typeof(Book).GetCustomAttributes<NoteAttribute>().ToArray<object>());
            Say(typeof(Book).GetProperty("Title").GetCustomAttribute<NoteAttribute>(), typeof(Pair).IsDefined(typeof(NoteAttribute)), Caller());
            return 100;
        }
    }
}
