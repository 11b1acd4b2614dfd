// The bodies that the runtime gives to [UnsafeAccessor] methods, and the declarations that it refuses.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.UnsafeAccessorKind;

class Base
{
    int inherited = 1;
    protected virtual string Who() => "base";
    void OnlyInBase() { }
}

class Till : Base
{
    static readonly string s_name = Start();
    [ThreadStatic] static int t_count;
    const int Literal = 3;
    readonly int coins;
    volatile int flag = 4;
    Till(int start) => coins = start;
    static string Start() => "started";
    protected override string Who() => "till";
    static Wide Widen(Wide wide, in long add, out string note) { note = "noted"; wide.E += add; return wide; }
    string Pick(int value) => "int";
    string Pick(long value) => "long";
    string Echo<T>(T value) => typeof(T).Name + value;
    string Structs<T>() where T : struct => typeof(T).Name;
    int Property { get; init; } = 8;
    static unsafe string Convention(delegate* unmanaged[Cdecl]<void> f) => "cdecl";

    class Secret
    {
        static int s_made;
        int size = 6;
        Secret() => s_made++;
        Secret Twin(Secret other) => other;
        static int Count(List<Secret> all) => all.Count;
        static void Make(out Secret made) => made = new();
    }

    class Hidden<T> { string Describe<U>(List<U> items) => typeof(T).Name + typeof(U).Name; }
}

struct Wide { public long A, B, C, D, E; }

struct Point
{
    static int s_origin = 12;
    int x;
    Point(int x) => this.x = x;
    int Bump() => ++x;
}

class Bag<T>
{
    T item;
    static int s_count = typeof(T).Name.Length;
    Bag(T item) => this.item = item;
    string Mix<U>(T first, U second) => $"{first} {second}";
}

static class Bags<T>
{
    [UnsafeAccessor(Constructor)] public static extern Bag<T> New(T item);
    [UnsafeAccessor(Field)] public static extern ref T item(Bag<T> bag);
    [UnsafeAccessor(StaticField)] public static extern ref int s_count(Bag<T> bag);
    [UnsafeAccessor(Method)] public static extern string Mix<U>(Bag<T> bag, T first, U second);
    [UnsafeAccessor(Constructor)] [return: UnsafeAccessorType("Till+Hidden`1[[!0]]")] public static extern object NewHidden();
    [UnsafeAccessor(Method)] public static extern string Describe<U>([UnsafeAccessorType("Till+Hidden`1[[!0]]")] object hidden,
        [UnsafeAccessorType("System.Collections.Generic.List`1[[!!0]]")] object items);
}

class Program
{
    [UnsafeAccessor(Constructor)] static extern Till NewTill(int start);
    [UnsafeAccessor(Constructor)] static extern Point NewPoint(int x);
    [UnsafeAccessor(Constructor)] static extern string NewString(char c, int count);
    [UnsafeAccessor(Method, Name = ".ctor")] static extern void Reset(Till till, int start);
    [UnsafeAccessor(Field)] static extern ref int coins(Till till);
    [UnsafeAccessor(Field)] static extern ref readonly int flag(Till till);
    [UnsafeAccessor(Field)] static extern ref int x(ref Point point);
    [UnsafeAccessor(Field, Name = "<Property>k__BackingField")] static extern ref int Backing(Till till);
    [UnsafeAccessor(StaticField)] static extern ref string s_name(Till till);
    [UnsafeAccessor(StaticField)] static extern ref int t_count(Till till);
    [UnsafeAccessor(StaticField)] static extern ref int s_origin(Point point);
    [UnsafeAccessor(Method)] static extern string Who(Base instance);
    [UnsafeAccessor(Method)] static extern int Bump(ref Point point);
    [UnsafeAccessor(Method)] static extern string Pick(Till till, long value);
    [UnsafeAccessor(Method)] static extern string Echo<T>(Till till, T value);
    [UnsafeAccessor(Method)] static extern string Structs<T>(Till till) where T : struct;
    [UnsafeAccessor(Method)] static extern void set_Property(Till till, int value);
    [UnsafeAccessor(Method)] static extern int CompareTo(IComparable comparable, object other);
    [UnsafeAccessor(StaticMethod)] static extern Wide Widen(Till till, Wide wide, in long add, out string note);
    [UnsafeAccessor(StaticMethod)] static extern unsafe string Convention(Till till, delegate* unmanaged[Stdcall]<void> f);

    [UnsafeAccessor(Constructor)] [return: UnsafeAccessorType("Till+Secret")] static extern object NewSecret();
    [UnsafeAccessor(Field)] static extern ref int size([UnsafeAccessorType("Till+Secret, unsafe-accessors")] object secret);
    [UnsafeAccessor(StaticField)] static extern ref int s_made([UnsafeAccessorType("Till+Secret")] object secret);
    [UnsafeAccessor(Method)] [return: UnsafeAccessorType("Till+Secret")]
    static extern object Twin([UnsafeAccessorType("Till+Secret")] object secret, [UnsafeAccessorType("Till+Secret")] object other);
    [UnsafeAccessor(StaticMethod)] static extern void Make([UnsafeAccessorType("Till+Secret")] object secret, [UnsafeAccessorType("Till+Secret&")] out object made);
    [UnsafeAccessor(StaticMethod)]
    static extern int Count([UnsafeAccessorType("Till+Secret")] object secret, [UnsafeAccessorType("System.Collections.Generic.List`1[[Till+Secret]]")] object all);

    [UnsafeAccessor(Field)] static extern ref int inherited(Till till);
    [UnsafeAccessor(Method)] static extern void OnlyInBase(Till till);
    [UnsafeAccessor(StaticField)] static extern ref int Literal(Till till);
    [UnsafeAccessor(Constructor)] static extern Till NoSuchConstructor();
    [UnsafeAccessor(Constructor)] static extern Point NoDefaultConstructor();
    [UnsafeAccessor(Constructor)] static extern void NoResult();
    [UnsafeAccessor(Constructor, Name = "Till")] static extern Till NamedConstructor(int start);
    [UnsafeAccessor(Field, Name = "coins")] static extern ref long WrongType(Till till);
    [UnsafeAccessor(Field, Name = "coins")] static extern int ByValue(Till till);
    [UnsafeAccessor(Field, Name = "coins")] static extern ref int TooMany(Till till, int more);
    [UnsafeAccessor(StaticField, Name = "coins")] static extern ref int NotStatic(Till till);
    [UnsafeAccessor(Field, Name = "x")] static extern ref int OfCopy(Point point);
    [UnsafeAccessor(Field, Name = "item")] static extern ref int Closed(Bag<int> bag);
    [UnsafeAccessor(Field, Name = "item")] static extern ref T OfMethodParameter<T>(Bag<T> bag);
    [UnsafeAccessor(Method, Name = "Bump")] static extern int OnCopy(Point point);
    [UnsafeAccessor(Method, Name = "ToString")] static extern string OnParameter<T>(T value);
    [UnsafeAccessor(Method, Name = "ToString")] static extern string OnArray(int[] value);
    [UnsafeAccessor(Method, Name = "Structs")] static extern string Unconstrained<T>(Till till);
    [UnsafeAccessor(Method)] static extern void NoTarget();
    [UnsafeAccessor(Method, Name = "Who")] extern string Instance(Base instance);
    [UnsafeAccessor((UnsafeAccessorKind)9)] static extern void NoKind(Till till);
    [UnsafeAccessor(Method, Name = "Who")] static extern string NoSuchType([UnsafeAccessorType("Nowhere")] object instance);
    [UnsafeAccessor(Method, Name = "Who")] static extern string NotObject([UnsafeAccessorType("Base")] string instance);
    [UnsafeAccessor(StaticField, Name = "s_name")] [return: UnsafeAccessorType("System.String&")] static extern ref object NamedReference(Till till);
    [UnsafeAccessor(Method, Name = "Who")] static string HasBody(Base instance) => "own body";

    static void Show(Func<object> work, [CallerArgumentExpression(nameof(work))] string text = null)
    {
        try { Console.WriteLine($"{text[6..]}: {work()}"); }
        catch (Exception error) { Console.WriteLine($"{text[6..]}: {error.GetType().Name}"); }
    }

    static object Do(Action work) { work(); return "done"; }

    static unsafe int Main()
    {
        Show(() => s_name(null));
        Till till = NewTill(3);
        Point point = NewPoint(4);
        Show(() => (++coins(till), flag(till), Backing(till), ++t_count(null), ++t_count(null), s_origin(default), NewString('a', 3)));
        Show(() => (Do(() => Reset(till, 20)), coins(till), Do(() => set_Property(till, 2)), Backing(till)));
        Show(() => (x(ref point)++, Bump(ref point), x(ref point)));
        Show(() => (Who(till), Who(new Base()), Pick(till, 1), Echo(till, 2.5), Structs<int>(till), CompareTo(1, 2)));
        Show(() => (Widen(null, new Wide { E = 1 }, 2, out string note).E, note));
        Show(() => Convention(null, null));
        Show(() => coins(null));
        Show(() => Pick(null, 1));
        Show(() => new Func<Base, string>(Who)(till));
        Show(() => (Bags<int>.item(Bags<int>.New(5)), Bags<string>.Mix(Bags<string>.New(""), "a", 1), Bags<double>.s_count(null)));
        Show(() => Bags<int>.Describe<string>(Bags<int>.NewHidden(), new List<string>()));
        Show(() => (size(NewSecret()), s_made(null), Twin(NewSecret(), NewSecret())));
        Show(() => { Make(null, out object made); return made; });
        Show(() => Twin(NewSecret(), "no secret"));
        Show(() => size("no secret"));
        Show(() => Count(null, new List<string>()));
        Show(() => inherited(till));
        Show(() => Do(() => OnlyInBase(till)));
        Show(() => Literal(till));
        Show(() => NoSuchConstructor());
        Show(() => NoDefaultConstructor());
        Show(() => Do(NoResult));
        Show(() => NamedConstructor(1));
        Show(() => WrongType(till));
        Show(() => ByValue(till));
        Show(() => TooMany(till, 1));
        Show(() => NotStatic(till));
        Show(() => OfCopy(point));
        Show(() => Closed(Bags<int>.New(5)));
        Show(() => OfMethodParameter(Bags<int>.New(5)));
        Show(() => OnCopy(point));
        Show(() => OnParameter("text"));
        Show(() => OnArray([]));
        Show(() => Unconstrained<int>(till));
        Show(() => Unconstrained<string>(till));
        Show(() => Do(NoTarget));
        Show(() => new Program().Instance(till));
        Show(() => Do(() => NoKind(till)));
        Show(() => NoSuchType(till));
        Show(() => NotObject(""));
        Show(() => NamedReference(null));
        Show(() => HasBody(till));
        return 100;
    }
}
