// An IDynamicInterfaceCastable object is asked about each interface that its class lacks.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

interface IPriced
{
    int Price();
    long Sum(long a, long b, long c, long d, long e, long f, long g, long h, Big big);
    string Name<T>();
    int Tax() => 7;
}
interface IBoxed<out T> { T Open(); }
interface IOwn { int Own(); }
interface IOther { void Run(); }
interface IUnmarked : IOther { void IOther.Run() { } }
[DynamicInterfaceCastableImplementation] interface IIncomplete : IOther { }
struct Big { public long A, B, C, D, E; }

[DynamicInterfaceCastableImplementation]
interface IPricedByTag : IPriced, IBoxed<string>, IFormattable
{
    int IPriced.Price() => ((Parcel)(object)this).Tag;
    long IPriced.Sum(long a, long b, long c, long d, long e, long f, long g, long h, Big big) => a + b + c + d + e + f + 10 * g + 100 * h + big.E;
    string IPriced.Name<T>() => typeof(T).Name;
    string IBoxed<string>.Open() => "opened";
    string IFormattable.ToString(string format, IFormatProvider provider) => "formatted";
}

[DynamicInterfaceCastableImplementation]
interface IFree : IPriced { int IPriced.Price() => 0; }

class Parcel : IDynamicInterfaceCastable, IOwn
{
    public int Tag, Asked;
    public Type Implementation = typeof(IPricedByTag);
    public int Own() => 1;

    public bool IsInterfaceImplemented(RuntimeTypeHandle wanted, bool mustThrow)
    {
        Asked++;
        return Tag >= 0 ? Tag > 0 : throw (mustThrow ? new FormatException() : new TimeoutException());
    }

    public RuntimeTypeHandle GetInterfaceImplementation(RuntimeTypeHandle wanted)
    {
        Many(0, 0, 0, 0, 0, 0, 0, 0);
        return Implementation?.TypeHandle ?? default;
    }

    [MethodImpl(MethodImplOptions.NoInlining)] static void Many(long a, long b, long c, long d, long e, long f, long g, long h) { }
}

class Parcel<T> : Parcel;

struct Value : IDynamicInterfaceCastable
{
    public bool IsInterfaceImplemented(RuntimeTypeHandle wanted, bool mustThrow) => true;
    public RuntimeTypeHandle GetInterfaceImplementation(RuntimeTypeHandle wanted) => typeof(IFree).TypeHandle;
}

static class Program
{
    static void Show(Func<object> work, [CallerArgumentExpression(nameof(work))] string text = null)
    {
        try { Console.WriteLine($"{text[6..]}: {work()}"); }
        catch (Exception error) { Console.WriteLine($"{text[6..]}: {error.GetType().Name}"); }
    }

    static T Cast<T>(object value) => (T)value;
    static int PriceOf<T>(T item) where T : IPriced => item.Price();

    static object Run<T>(Type implementation)
    {
        ((IOther)new Parcel<T> { Tag = 1, Implementation = implementation }).Run();
        return "ran";
    }

    static int Main()
    {
        var parcel = new Parcel { Tag = 5 };
        object yes = parcel, no = new Parcel(), failing = new Parcel { Tag = -1 };
        Show(() => (yes is IPriced, no is IPriced, yes is IOwn, yes is string, parcel.Asked));
        Show(() => (IPriced)no);
        Show(() => failing is IPriced);
        Show(() => (IPriced)failing);
        Show(() => Cast<IPriced>(yes).Price() + Cast<IPriced>(yes).Tax() + PriceOf((IPriced)yes));
        Show(() => Cast<IPriced>(null));
        Show(() => ((IPriced)yes).Sum(1, 2, 3, 4, 5, 6, 7, 8, new Big { E = 1000 }));
        Show(() => ((IPriced)yes).Name<int>());
        Show(() => ((IBoxed<object>)yes).Open());
        Show(() => new Func<int>(((IPriced)yes).Price)());
        Show(() => string.Format("{0:x}", (object)new Parcel<byte>()));
        Show(() => ((IFormattable)yes).ToString(null, null));
        Show(() => ((IPriced)new Parcel { Tag = 9, Implementation = typeof(IFree) }).Price());
        Show(() => (typeof(IPriced).IsInstanceOfType(yes), typeof(IPriced).IsInstanceOfType(no), typeof(IPriced).IsAssignableFrom(typeof(Parcel))));
        Show(() => typeof(IPriced).GetMethod("Price").Invoke(yes, null));
        Show(() => (((object[])new IPriced[1])[0] = yes) == yes);
        Show(() => ((object[])new IPriced[1])[0] = no);
        Show(() => new List<IPriced> { (IPriced)yes }.ToArray()[0].Price());
        Show(() => { new IPriced[1].SetValue(yes, 0); return "set"; });
        Show(() => { Array.Copy(new[] { yes }, new IPriced[1], 1); return "copied"; });
        Show(() => (object)new Value() is IPriced);
        Show(() => Run<int>(null));
        Show(() => Run<long>(typeof(string)));
        Show(() => Run<short>(typeof(IUnmarked)));
        Show(() => Run<char>(typeof(IFree)));
        Show(() => Run<bool>(typeof(IIncomplete)));
        int total = 0;
        for (int i = 0; i < 3000; i++)
        {
            parcel.Tag = i % 3;
            if (yes is IPriced priced) total += priced.Price();
        }
        Console.WriteLine(total);
        return 100;
    }
}
