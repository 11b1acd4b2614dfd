// Where an enum passes for its integer, what compares by bytes, and what reflection may make.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;

enum Side { Left, Right }
struct Real { public double Value; }
[InlineArray(2)] struct Two { int element; }
struct Holder { public Two Items; }

class Sample
{
    public string IsNull() => $"{this == null}";
    public static int Number(Side side) => (int)side;
}

static class Program
{
    static void Show(Func<object> work, [CallerArgumentExpression(nameof(work))] string text = null)
    {
        try { Console.WriteLine($"{text[6..]}: {work()}"); }
        catch (Exception error) { Console.WriteLine($"{text[6..]}: {error.GetType().Name}"); }
    }

    static object Stored<T>(object value)
    {
        var array = new T[1];
        array.SetValue(value, 0);
        return array[0];
    }

    static unsafe int Main()
    {
        Show(() => Unsafe.Unbox<int>(Side.Right));
        Show(() => Unsafe.Unbox<uint>(Side.Right));
        Show(() => Stored<Side>(1));
        Show(() => Stored<long>(Side.Right));
        Show(() => RuntimeHelpers.Equals(new Real { Value = 0.0 }, new Real { Value = -0.0 }));
        Show(() => new Holder().GetHashCode() == new Holder().GetHashCode());
        Show(() => typeof(Sample).GetMethod("IsNull").CreateDelegate<Func<string>>(null)());
        Show(() => typeof(Sample).GetMethod("Number").CreateDelegate<Func<int, int>>()(1));
        Show(() => (typeof(delegate*<int, void>).Name, typeof(delegate*<int, void>).FullName));
        foreach (Type type in new[] { typeof(int?), typeof(string), typeof(int[]), typeof(Stream), typeof(List<>), typeof(Span<int>) })
            Show(() => RuntimeHelpers.GetUninitializedObject(type));
        return 100;
    }
}
