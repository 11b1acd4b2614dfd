// Invokes, binds, activates, reads and writes through reflection, and prints each result or refusal.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;

#pragma warning disable CS0169, CS0414, CS0649

interface INamed { string Name(); string Greeting() => "hello " + Name(); }
record struct Pair(int Left, double Right);
record struct Large(string Text, long A, long B, long C, object D);

struct Counter : INamed
{
    public int Value;
    public Counter() => Value = 7;
    public int Next() => ++Value;
    public string Name() => "counter " + Value++;
    public static int Count() => 1;
}

class Animal : INamed
{
    public virtual string Name() => "animal";
    public virtual string Echo<T>(T value) => "animal " + value;
    public static int Count() => 2;
    public static string Describe(Animal animal, DayOfWeek day) => animal?.Name() + " on " + day;
    public override string ToString() => Name();
}

class Dog : Animal
{
    Dog() { }
    public Dog(int legs) => _ = legs < 0 ? throw new ArgumentOutOfRangeException(nameof(legs)) : 0;
    public override string Name() => "dog";
    public override string Echo<T>(T value) => "dog " + value;
}

abstract class Unfinished { }
class Broken { static Broken() => throw new IOException("no"); public static int Field; }
class Announced { static Announced() => Console.WriteLine("initializing"); public int Field = 3; }
class Bounded<T, U> where T : struct, IComparable<T> where U : class, new() { public static void Run<V>() where V : U { } }

unsafe class Store
{
    public static readonly int Frozen = 1;
    public static Large StaticStruct;
    public static int? StaticNullable;
    public static DayOfWeek StaticEnum;
    [ThreadStatic] public static string PerThread;
    [ThreadStatic] public static Pair PairPerThread;
    public readonly string Text;
    public long Wide;
    public Pair? Maybe;
    public Large Struct;
    public int* Pointer;
    public delegate*<void> Function;
    static int s_cell = 5;

    public static string Many(sbyte a, double b, Pair c, Large d, float e, ushort f, int? g, string h, long i, nint j, Pair k, char l) =>
        string.Join(" ", a, b, c, d, e, f, g, h, i, j, k, l);
    public static Large Swap(ref int number, out string text, ref Pair? pair, in Large large)
    {
        (number, text, pair) = (number * 2, "out", pair == null ? new Pair(1, 2) : null);
        return large with { D = number };
    }
    public static ref int Cell(bool isNull) => ref isNull ? ref Unsafe.NullRef<int>() : ref s_cell;
    public static int* Advance(int* pointer) => pointer + 1;
    public static Pair? Perhaps(bool has) => has ? new Pair(3, 0.5) : null;
    public static T Twice<T>(T value) where T : INumber<T> => value + value;
    public static int Length(Span<int> span) => span.Length;
}

delegate int ByReference(ref Counter counter);

static unsafe class Program
{
    const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static string Show(object value) => value switch
    {
        null => "null",
        Pointer pointer => "pointer " + (nint)Pointer.Unbox(pointer),
        object[] items => "[" + string.Join(", ", items.Select(Show)) + "]",
        Exception error => $"{error.GetType().Name}: {error.Message} {(error.InnerException is { } inner ? "<- " + Show(inner) : "")}",
        _ => $"{value} ({value.GetType().Name})",
    };

    static void Try(Func<object> action)
    {
        try { Console.WriteLine(Show(action())); }
        catch (Exception error) { Console.WriteLine(Show(error)); }
    }

    static MethodInfo Method<T>(string name) => typeof(T).GetMethod(name, All);
    static object Call<T>(string name, object receiver, params object[] args) => new[] { Method<T>(name).Invoke(receiver, args), args };

    static void Invoking()
    {
        var large = new Large("t", 1, 2, 3, 'd');
        Try(() => Method<Store>("Many").Invoke(null, [(sbyte)-1, 2f, new Pair(3, 4), large, 5f, (byte)6, 7, "h", 9, (nint)10, null, 'l']));
        Try(() => Call<Store>("Swap", null, 4, null, null, large));
        Try(() => Call<Store>("Swap", null, null, "in", new Pair(), null));
        Try(() => Call<Store>("Cell", null, false));
        Try(() => Call<Store>("Cell", null, true));
        Try(() => Call<Store>("Advance", null, Pointer.Box((void*)16, typeof(int*))));
        Try(() => new[] { Call<Store>("Perhaps", null, true), Call<Store>("Perhaps", null, false) });
        Try(() => Call<Store>("Perhaps", null, "true"));
        Try(() => Call<Store>("Length", null, [null]));
        Try(() => Call<Store>("Twice", null, 1));
        Try(() => Method<Store>("Twice").MakeGenericMethod(typeof(decimal)).Invoke(null, [1.25m]));
        object counter = new Counter();
        Try(() => new[] { Call<Counter>("Next", counter), Call<Counter>("Name", counter), Call<Counter>("Next", counter) });
        Try(() => typeof(INamed).GetMethod("Greeting").Invoke(counter, null));
        Try(() => Call<Animal>("Name", new Dog(4)));
        Try(() => Call<Animal>("Name", "not an animal"));
        Try(() => Method<Animal>("Echo").MakeGenericMethod(typeof(Pair)).Invoke(new Dog(4), [new Pair()]));
        Try(() => Call<object>("ToString", 12));
        Try(() => Call<int?>("get_Value", 12));
        Try(() => Call<IList<string>>("get_Item", new[] { "a", "b" }, 1));
        Try(() => Call<Func<int, int>>("Invoke", (Func<int, int>)(n => -n), 1));
        var grid = (int[,])typeof(int[,]).GetConstructor([typeof(int), typeof(int), typeof(int), typeof(int)]).Invoke([1, 2, 5, 3]);
        Console.WriteLine($"{grid.GetLowerBound(0)} {grid.GetLength(0)} {grid.GetLowerBound(1)} {grid.GetLength(1)}");
        Try(() => new[] { Call<int[,]>("Set", grid, 2, 7, 42), Call<int[,]>("Get", grid, 2, 7) });
        Try(() => Call<string[]>("Get", new string[1], 1));
        Try(() => ((int[][])typeof(int[][]).GetConstructors()[1].Invoke([2, 3]))[1].Length);
        Try(() => typeof(string).GetConstructor([typeof(char), typeof(int)]).Invoke(['z', 3]));
        Try(() => typeof(int?).GetConstructors()[0].Invoke([8]));
        Try(() => typeof(Dog).GetConstructors()[0].Invoke([-1]));
        Try(() => Enumerable.Range(0, 700).Sum(n => (int)Method<Counter>("Next").Invoke(counter, null)));
        Try(() => MethodInvoker.Create(Method<Animal>("Describe")).Invoke(null, new Dog(4), 2));
        Try(() => ((delegate*<bool, Pair?>)Method<Store>("Perhaps").MethodHandle.GetFunctionPointer())(true));
        Try(() => Method<Store>("Twice").MethodHandle.GetFunctionPointer());
        Try(() => { RuntimeHelpers.PrepareMethod(Method<Store>("Twice").MethodHandle, [typeof(int).TypeHandle]); return "prepared"; });
        Try(() => { RuntimeHelpers.PrepareMethod(Method<Store>("Twice").MethodHandle); return "prepared"; });
    }

    static void Activating()
    {
        Type[] types =
        [
            typeof(Animal), typeof(Dog), typeof(Counter), typeof(int?), typeof(DayOfWeek), typeof(Unfinished), typeof(INamed),
            typeof(string), typeof(int[]), typeof(void), typeof(int*), typeof(List<>), typeof(Span<int>), typeof(Action), typeof(Broken),
            typeof(Announced), typeof(Uri),
        ];
        foreach (Type type in types)
        {
            Try(() => RuntimeHelpers.GetUninitializedObject(type).GetType());
            Try(() => Activator.CreateInstance(type));
        }
        Try(() => new[] { Activator.CreateInstance(typeof(Dog), true), Activator.CreateInstance<Counter>().Value });
        int? some = 9;
        Console.WriteLine(Show(RuntimeHelpers.Box(ref Unsafe.As<int?, byte>(ref some), typeof(int?).TypeHandle)));
        Try(() => RuntimeHelpers.SizeOf(typeof(Large).TypeHandle));
        Try(() => RuntimeHelpers.SizeOf(typeof(List<>).TypeHandle));
    }

    static void Instantiating()
    {
        Try(() => typeof(Bounded<,>).MakeGenericType(typeof(int), typeof(Animal)));
        Try(() => typeof(Bounded<,>).MakeGenericType(typeof(Pair), typeof(Animal)));
        Try(() => typeof(Bounded<,>).MakeGenericType(typeof(int), typeof(Dog)));
        Try(() => typeof(Bounded<,>).MakeGenericType(typeof(List<>).GetGenericArguments()[0], typeof(Animal)));
        Try(() => typeof(Nullable<>).MakeGenericType(typeof(Bounded<,>).GetGenericArguments()[0]));
        Try(() => typeof(Nullable<>).MakeGenericType(typeof(int?)));
        Try(() => typeof(WeakReference<>).MakeGenericType(typeof(int)));
        Try(() => Record(() => typeof(INumber<>).MakeGenericType(typeof(string))).Message);
        Try(() => Record(() => typeof(List<>).MakeGenericType(typeof(Span<int>))).Message);
        Try(() => typeof(Action<>).MakeGenericType(typeof(Span<int>)));
        Try(() => Method<Bounded<int, Animal>>("Run").MakeGenericMethod(typeof(Dog)));
        Try(() => Method<Bounded<int, Animal>>("Run").MakeGenericMethod(typeof(string)));
        Try(() => typeof(Enum).GetMethod("GetNames", []).MakeGenericMethod(typeof(int)));
        Func<Type>[] impossible =
        [
            () => typeof(int).MakeByRefType().MakeArrayType(), () => typeof(void).MakeArrayType(), () => typeof(Span<int>).MakeArrayType(),
            () => typeof(int).MakeByRefType().MakePointerType(), () => typeof(int).MakeArrayType(33),
        ];
        foreach (Func<Type> make in impossible) Try(make);
    }

    static Exception Record(Func<object> action)
    {
        try { action(); return null; }
        catch (Exception error) { return error; }
    }

    static void Fields()
    {
        var store = new Store();
        (string, object)[] values =
        [
            ("StaticStruct", new Large("s", 1, 2, 3, 4)), ("StaticNullable", 5), ("StaticEnum", 3), ("PerThread", "mine"),
            ("PairPerThread", new Pair(1, 2)), ("Text", "text"), ("Wide", (short)-4), ("Maybe", new Pair(6, 7)), ("Maybe", null),
            ("Struct", new Large("i", 5, 6, 7, 8)), ("Struct", null), ("Pointer", (nint)24), ("Function", (nint)32), ("Wide", 1.5), ("Frozen", 2),
        ];
        // The first access to each field takes another path than the later ones.
        foreach (var (name, value) in values)
        {
            FieldInfo field = typeof(Store).GetField(name);
            Try(() => Enumerable.Range(0, 2).Select(_ => { field.SetValue(store, value); return field.GetValue(store); }).ToArray());
        }
        Console.WriteLine($"{Store.StaticStruct} {Store.StaticNullable} {Store.PerThread} {store.Text} {store.Wide}");
        var thread = new Thread(() => Try(() => typeof(Store).GetField("PerThread").GetValue(null)));
        thread.Start();
        thread.Join();
        Try(() => typeof(Broken).GetField("Field").GetValue(null));
        Try(() => typeof(string).GetField("Empty").GetValue(null));
        Try(() => typeof(int?).GetField("value", All).GetValue(3));

        var counter = new Counter();
        typeof(Counter).GetField("Value").SetValueDirect(__makeref(counter), (byte)9);
        typeof(Store).GetField("Text").SetValueDirect(__makeref(store), "direct");
        Console.WriteLine($"{typeof(Counter).GetField("Value").GetValueDirect(__makeref(counter))} {store.Text}");
        FieldInfo[] path = [typeof(Store).GetField("Struct"), typeof(Large).GetFields(All)[1]];
        __refvalue(TypedReference.MakeTypedReference(store, path), long) = 77;
        Console.WriteLine(store.Struct);
        ReadOnlySpan<long> table = [0x0102030405060708, 9];
        Console.WriteLine(table[1]);
        Try(() => typeof(Program).Assembly.GetType("<PrivateImplementationDetails>").GetFields(All).Select(it => it.GetValue(null)).ToArray());
    }

    static void Binding()
    {
        MethodInfo name = Method<Animal>("Name"), describe = Method<Animal>("Describe");
        var dog = new Dog(4);
        Try(() => name.CreateDelegate<Func<string>>(dog) is var it ? new object[] { it(), it.Method.DeclaringType, it.Target, it == dog.Name } : null);
        Try(() => name.CreateDelegate<Func<Dog, object>>() is var it ? new object[] { it(dog), it.Method.DeclaringType, it.Target } : null);
        Try(() => name.CreateDelegate<Func<string>>(null)());
        Try(() => name.CreateDelegate<Func<object, string>>());
        Try(() => describe.CreateDelegate<Func<Animal, int, string>>()(dog, 1));
        Try(() => describe.CreateDelegate<Func<DayOfWeek, string>>(dog) is var it ? new object[] { it(0), it.Target, it.Method } : null);
        Try(() => describe.CreateDelegate<Func<DayOfWeek, string>>(null)(0));
        Try(() => describe.CreateDelegate<Func<Animal, long, string>>());
        Try(() => Method<Store>("Perhaps").CreateDelegate<Func<Pair?>>(true));
        Try(() => Method<Store>("Twice").CreateDelegate<Func<int, int>>());
        Try(() => { var counter = new Counter(); Method<Counter>("Next").CreateDelegate<ByReference>()(ref counter); return counter.Value; });
        Try(() => Method<Counter>("Next").CreateDelegate<Func<int>>(new Counter()) is var it ? it() + it() : 0);
        Try(() => typeof(INamed).GetMethod("Name").CreateDelegate<Func<INamed, string>>()(new Counter()));
        Try(() => Method<Animal>("Echo").MakeGenericMethod(typeof(int)).CreateDelegate<Func<int, string>>(dog)(1));
        Try(() => Method<Animal>("Echo").MakeGenericMethod(typeof(int)).CreateDelegate<Func<Animal, int, string>>()(dog, 1));
        Try(() => Delegate.CreateDelegate(typeof(Func<string>), dog, "NAME", ignoreCase: true).DynamicInvoke());
        Try(() => Delegate.CreateDelegate(typeof(Func<int>), typeof(Dog), "Count").DynamicInvoke());
        Try(() => Delegate.CreateDelegate(typeof(Func<object>), dog, "Name"));
        Try(() => ((Func<int, bool>)new List<int>().Contains).Method.DeclaringType);
    }

    [UnsafeAccessor(UnsafeAccessorKind.Constructor)] static extern Dog NewDog();
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_stringLength")] static extern ref int LengthOf(string text);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod, Name = "IsPrime")]
    static extern bool IsPrime([UnsafeAccessorType("System.Collections.HashHelpers, System.Private.CoreLib")] object owner, int number);

    static class Lists<T>
    {
        [UnsafeAccessor(UnsafeAccessorKind.Constructor)]
        [return: UnsafeAccessorType("System.Collections.Generic.LinkedList`1[[!0]], System.Collections")]
        public static extern object New();
    }

    static int Main()
    {
        Invoking();
        Activating();
        Instantiating();
        Fields();
        Binding();
        Try(() => new object[] { NewDog(), LengthOf("four"), IsPrime(null, 13) });
        Try(() => Lists<Pair>.New());
        return 100;
    }
}
