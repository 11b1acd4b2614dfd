// Arrays, values, delegates, pointers, the environment and exceptions: what CoreLib asks of the runtime itself.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.Tracing;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;

static unsafe class Prog
{
    struct Plain { public int A, B; }
    struct Padded { public byte A; public long B; }
    struct Mixed { public string Name; public double Weight; public Plain Inner; }
    struct Primed { public int Value; public Primed() => Value = 7; }
    [InlineArray(2)] struct Pair { int _first; }
    enum Small : byte { One = 1, Two }

    interface IGreeter { string Greet(); }
    [DynamicInterfaceCastableImplementation] interface IStandIn : IGreeter { string IGreeter.Greet() => "stood in"; }

    class Chameleon : IDynamicInterfaceCastable
    {
        public bool IsInterfaceImplemented(RuntimeTypeHandle type, bool mayThrow) => type.Equals(typeof(IGreeter).TypeHandle);
        public RuntimeTypeHandle GetInterfaceImplementation(RuntimeTypeHandle type) => typeof(IStandIn).TypeHandle;
    }

    class Broken { public static int Value = int.Parse("x"); }

    [EventSource(Name = "Test-Source")]
    sealed class Source : EventSource { [Event(1)] public void Counted(int count) => WriteEvent(1, count); }

    sealed class Listener : EventListener
    {
        protected override void OnEventWritten(EventWrittenEventArgs e) => Console.WriteLine($"{e.EventName} {e.Payload[0]}");
    }

    static void Show(Func<object> work, [CallerArgumentExpression(nameof(work))] string text = "")
    {
        try { Console.WriteLine($"{text[6..]}: {work()}"); }
        catch (Exception e) { Console.WriteLine($"{text[6..]}: {e.GetType().Name}: {e.Message}"); }
    }

    static string Join(Array array) => string.Join(",", array.Cast<object>());

    static string Copied(Array from, Array to)
    {
        Array.Copy(from, to, from.Length);
        return Join(to);
    }

    static void Arrays()
    {
        Show(() => Array.CreateInstance(typeof(int), [2], [5]).GetType());
        Show(() => Array.CreateInstance(typeof(string), [2, 3], [-1, 4]).GetUpperBound(1));
        Show(() => Array.CreateInstanceFromArrayType(typeof(long[,]), [2, 2]).Length);
        Show(() => Array.CreateInstance(typeof(void), 1));
        Show(() => Array.CreateInstance(typeof(List<>), 1));
        Show(() => Array.CreateInstance(typeof(Span<int>), 1));
        Show(() => Array.CreateInstance(typeof(int*), 1).GetType());
        Show(() => Copied(new[] { 1, 2 }, new double[2]));
        Show(() => Copied(new[] { 1, 2 }, new object[2]));
        Show(() => Copied(new object[] { 1, null }, new int?[2]));
        Show(() => Copied(new int?[] { 1, null }, new object[2]));
        Show(() => Copied(new object[] { "a", 1 }, new string[2]));
        Show(() => Copied(new[] { Small.Two }, new byte[1]));
        Show(() => Copied(new[] { 1L }, new int[1]));
        Show(() => Copied(new string[] { "a" }, new IComparable[1]));
        Show(() => Join((Array)new[,] { { 1, 2 }, { 3, 4 } }.Clone()));
        Show(() => ((IList<object>)new[] { "a", "b" }).IndexOf("b"));
        Show(() => ((IList<int>)new[] { 1 })[1]);
        var primed = new Primed[2];
        primed.Initialize();
        Show(() => primed[1].Value);
        Array shorts = new short[1];
        shorts.SetValue((byte)3, 0);
        Show(() => shorts.GetValue(0));
        ReadOnlySpan<int> table = [2, 3, 5, 7];
        Console.WriteLine(table[3] + table.Length);
    }

    static void Values()
    {
        Show(() => new Plain { A = 1 }.Equals(new Plain { A = 1 }));
        Show(() => new Padded { B = 1 }.Equals(new Padded { B = 2 }));
        Show(() => new Mixed { Weight = -0.0 }.Equals(new Mixed()));
        Show(() => new Mixed { Weight = -0.0 }.GetHashCode() == new Mixed().GetHashCode());
        Show(() => new Mixed { Name = "a", Weight = 1 }.GetHashCode() == new Mixed { Name = "a" }.GetHashCode());
        Show(() => new Pair().GetHashCode());
        Show(() => RuntimeHelpers.Equals(1.5, 1.5));
        Show(() => EqualityComparer<Small>.Default.Equals(Small.One, Small.Two));
        Show(() => Comparer<Small?>.Default.Compare(Small.One, Small.Two));
        Show(() => Comparer<Small>.Default.GetType().Name + EqualityComparer<Plain>.Default.GetType().Name);
        Show(() => typeof(int?).IsInstanceOfType(1) + " " + typeof(int?).IsAssignableFrom(typeof(int)));
        Show(() => (int)(object)"text");
        Show(() => ((IGreeter)new Chameleon()).Greet() + typeof(IGreeter).IsInstanceOfType(new Chameleon()));
        Show(() => string.IsInterned(new string('q', 9)) ?? "none");
        Show(() => ReferenceEquals(string.Intern(new string("abc")), "abc") && ReferenceEquals(string.Empty, ""));
        int number = 4;
        TypedReference reference = __makeref(number);
        __refvalue(reference, int)++;
        Console.WriteLine($"{__reftype(reference)} {TypedReference.ToObject(reference)}");
    }

    [DllImport("libm.so.6")] static extern double cbrt(double x);

    static void Pointers()
    {
        long[] longs = [1, 2, 3, 4];
        ref long last = ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(longs), 3);
        Console.WriteLine($"{Unsafe.Subtract(ref last, (nint)2)} {Unsafe.ByteOffset(ref last, ref longs[0])} {Unsafe.Add(ref last, -1)}");
        Console.WriteLine($"{Unsafe.IsAddressLessThan(ref longs[0], ref last)} {Unsafe.IsAddressGreaterThan(ref last, ref last)}");
        Unsafe.WriteUnaligned(ref Unsafe.AddByteOffset(ref Unsafe.As<long, byte>(ref longs[0]), 7), new Plain { A = 0x501 });
        Console.WriteLine($"{longs[0]:x} {longs[1]} {Unsafe.BitCast<float, int>(1f):x}");
        object box = 5;
        Unsafe.Unbox<int>(box)++;
        Show(() => box);
        Show(() => Unsafe.Unbox<long>(box));
        Show(() => MemoryMarshal.GetArrayDataReference<int>(null));
        Show(() => Unsafe.ReadUnaligned<int>((void*)0));
        Show(() => $"{Math.Round(2.5)} {Math.Truncate(-0.5)} {Math.SinCos(1)} {Math.BigMul(ulong.MaxValue, 3UL, out _)} {Math.Cbrt(27) == cbrt(27)}");
        Show(() => $"{BitOperations.Log2(0u)} {BitOperations.Log2(1UL << 40)} {BitOperations.TrailingZeroCount(0)}");
        Show(() => Vector128.Sum(Vector128.Create(1, 2, 3, 4) * 2));
    }

    static string Twice(string text) => text + text;

    static void Delegates()
    {
        Func<string> closed = 12.ToString, closedOverNull = typeof(Prog).GetMethod(nameof(Twice), (System.Reflection.BindingFlags)40).CreateDelegate<Func<string>>(null);
        Func<string, string> open = Twice;
        Func<string> both = closedOverNull + closed;
        Show(() => $"{closed.Target} {closed.Method.Name} {open.Target == null} {open.Method.Name} {open == Twice}");
        Show(() => $"{both()} {both.GetInvocationList().Length} {both - closed == closedOverNull} {open.DynamicInvoke("a")}");
    }

    static void Variables()
    {
        Environment.SetEnvironmentVariable("SOME_NAME", new string('v', 300));
        Environment.SetEnvironmentVariable("SOME", "short");
        Show(() => Environment.GetEnvironmentVariable("SOME_NAME").Length + " " + Environment.GetEnvironmentVariables()["SOME"]);
        Environment.SetEnvironmentVariable("SOME", null);
        Show(() => Environment.GetEnvironmentVariable("SOME") ?? "gone");
    }

    [MethodImpl(MethodImplOptions.NoInlining)] static void Fail() => throw new FormatException();
    [MethodImpl(MethodImplOptions.NoInlining)] static void Again(ExceptionDispatchInfo captured) => captured.Throw();
    [MethodImpl(MethodImplOptions.NoInlining)] static string Caller() => new StackFrame(1).GetMethod().Name;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Exceptions()
    {
        ExceptionDispatchInfo captured = null;
        try { Fail(); } catch (Exception e) { captured = ExceptionDispatchInfo.Capture(e); }
        for (int i = 0; i < 2; i++)
            try { Again(captured); } catch (Exception e) { Console.WriteLine($"{e.StackTrace}\n{e.TargetSite}"); }
        try { throw captured.SourceException; } catch (Exception e) { Console.WriteLine(e.StackTrace); }
        Console.WriteLine(Caller());
        Show(() => Broken.Value);

        EventHandler<FirstChanceExceptionEventArgs> announce = (_, e) => Console.WriteLine($"first chance: {e.Exception.GetType()}");
        AppDomain.CurrentDomain.FirstChanceException += announce;
        Show(() => (new int[0])[0]);
        AppDomain.CurrentDomain.FirstChanceException -= announce;
        Show(() => (new int[0])[0]);
    }

    static int Main()
    {
        long methods = System.Runtime.JitInfo.GetCompiledMethodCount(currentThread: true);
        Arrays();
        Console.WriteLine(System.Runtime.JitInfo.GetCompiledMethodCount() > methods);
        Console.WriteLine(System.Runtime.JitInfo.GetCompiledILBytes() > 100 && System.Runtime.JitInfo.GetCompilationTime() > TimeSpan.Zero);
        Values();
        Pointers();
        Delegates();
        Variables();
        Exceptions();
        using var source = new Source();
        using var listener = new Listener();
        listener.EnableEvents(source, EventLevel.Verbose);
        source.Counted(3);
        return 100;
    }
}
