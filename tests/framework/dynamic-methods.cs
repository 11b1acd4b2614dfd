// DynamicMethod: every kind of token, clauses, rights, late bodies and bad IL.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using static System.Reflection.Emit.OpCodes;

public struct Pair<T> { public T First, Second; public T Pick(bool first) => first ? First : Second; }

public class Vault
{
    private static int _secret = 42;
    public static int Peek() => _secret;
}

public static unsafe class Prog
{
    delegate void Bump(ref long value, params int[] steps);
    delegate long Wide(int a, long b, int c, int d, int e, int f, int g, int h, Pair<long> i, double j, decimal k);

    static DynamicMethod Make(string name, Type result, Type[] parameters, Action<ILGenerator> write)
    {
        var method = new DynamicMethod(name, result, parameters);
        write(method.GetILGenerator());
        return method;
    }

    static void All(this ILGenerator il, params OpCode[] codes) => Array.ForEach(codes, il.Emit);

    static void Show(string title, Func<object> run)
    {
        try { Console.WriteLine($"{title}: {run()}"); }
        catch (Exception e) { Console.WriteLine($"{title}: {e.GetBaseException().GetType().Name}"); }
    }

    public static int Twice(int value) => 2 * value;

    public static T Echo<T>(T value) => value;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string Caller() => new StackFrame(1).GetMethod().Name;

    static object Generics() => Make("Generics", typeof(string), [], il =>
    {
        var pair = il.DeclareLocal(typeof(Pair<List<string>[]>));
        var second = typeof(Pair<List<string>[]>).GetField("Second");
        il.Emit(Ldloca, pair); il.Emit(Ldc_I4_2); il.Emit(Newarr, typeof(List<string>)); il.Emit(Stfld, second);
        il.Emit(Ldloca, pair); il.Emit(Ldc_I4_0); il.Emit(Call, pair.LocalType.GetMethod("Pick"));
        il.Emit(Call, typeof(Prog).GetMethod("Echo").MakeGenericMethod(typeof(List<string>[])));
        il.Emit(Ldstr, " \0é"); il.Emit(Call, typeof(string).GetMethod("Concat", [typeof(object), typeof(object)]));
        il.Emit(Ldc_I4_0); il.Emit(Ldc_I4_S, (sbyte)'0');
        il.Emit(Call, typeof(string).GetMethod("Replace", [typeof(char), typeof(char)]));
        il.Emit(Ret);
    }).Invoke(null, null);

    static object Matrix() => Make("Matrix", typeof(double), [], il =>
    {
        var matrix = il.DeclareLocal(typeof(double[,]));
        il.All(Ldc_I4_2, Ldc_I4_3); il.Emit(Newobj, matrix.LocalType.GetConstructor([typeof(int), typeof(int)]));
        il.All(Stloc_0, Ldloc_0, Ldc_I4_1, Ldc_I4_2); il.Emit(Ldc_R8, 2.5); il.Emit(Call, matrix.LocalType.GetMethod("Set"));
        il.All(Ldloc_0, Ldc_I4_1, Ldc_I4_2); il.Emit(Call, matrix.LocalType.GetMethod("Get")); il.Emit(Ret);
    }).Invoke(null, null);

    static object Token(Type handle, Action<ILGenerator> load) =>
        Make("Token", handle, [], il => { load(il); il.Emit(Ret); }).Invoke(null, null);

    static object Clauses(int divisor)
    {
        var log = new List<string>();
        void Note(ILGenerator il, string text)
        {
            il.Emit(Ldarg_0); il.Emit(Ldstr, text); il.Emit(Callvirt, typeof(List<string>).GetMethod("Add"));
        }
        Make("Clauses", null, [typeof(List<string>), typeof(int)], il =>
        {
            il.BeginExceptionBlock();
            il.BeginExceptionBlock();
            il.Emit(Ldc_I4, int.MinValue); il.All(Ldarg_1, Div, Pop); Note(il, "divided");
            il.BeginFaultBlock(); Note(il, "fault");
            il.EndExceptionBlock();
            il.BeginExceptFilterBlock(); il.Emit(Pop); Note(il, "filter"); il.Emit(Ldarg_1); il.All(Ldc_I4_0, Ceq);
            il.BeginCatchBlock(null); il.Emit(Pop); Note(il, "accepted");
            il.BeginCatchBlock(typeof(ArithmeticException)); il.Emit(Pop); Note(il, "caught");
            il.BeginFinallyBlock(); Note(il, "finally");
            il.EndExceptionBlock();
            il.Emit(Ret);
        }).CreateDelegate<Action<int>>(log)(divisor);
        return string.Join(" ", log);
    }

    static object Indirect() => Make("Indirect", typeof(int), [], il =>
    {
        il.Emit(Ldc_I4_7); il.Emit(Ldftn, typeof(Prog).GetMethod("Twice"));
        il.EmitCalli(Calli, CallingConventions.Standard, typeof(int), [typeof(int)], null);
        il.Emit(Ret);
    }).Invoke(null, null);

    /// The callee is written after its caller has a delegate.
    static object EvenAndOdd()
    {
        DynamicMethod even = new("Even", typeof(bool), [typeof(int)]), odd = new("Odd", typeof(bool), [typeof(int)]);
        static void Write(DynamicMethod method, DynamicMethod other, OpCode atZero)
        {
            var il = method.GetILGenerator();
            var more = il.DefineLabel();
            il.Emit(Ldarg_0); il.Emit(Brtrue, more); il.All(atZero, Ret);
            il.MarkLabel(more); il.All(Ldarg_0, Ldc_I4_1, Sub, Tailcall); il.Emit(Call, other); il.Emit(Ret);
        }
        Write(even, odd, Ldc_I4_1);
        var isEven = even.CreateDelegate<Func<int, bool>>();
        Write(odd, even, Ldc_I4_0);
        return (isEven(100_001), isEven(10), isEven.Method.Name, isEven.Method.DeclaringType);
    }

    static object Peek(DynamicMethod method)
    {
        var il = method.GetILGenerator();
        il.Emit(Ldsfld, typeof(Vault).GetField("_secret", BindingFlags.NonPublic | BindingFlags.Static));
        il.Emit(Ret);
        return method.CreateDelegate<Func<int>>()();
    }

    static object FromBytes()
    {
        var method = new DynamicMethod("FromBytes", typeof(int), [typeof(object)], typeof(Prog));
        var info = method.GetDynamicILInfo();
        byte[] Of(int token) => BitConverter.GetBytes(token);
        var locals = SignatureHelper.GetLocalVarSigHelper();
        locals.AddArgument(typeof(int));
        locals.AddArgument(typeof(Pair<Guid>));
        info.SetLocalSignature(locals.GetSignature());
        byte[] unbox = [0xa5, .. Of(info.GetTokenFor(typeof(int).TypeHandle))];
        byte[] twice = [0x28, .. Of(info.GetTokenFor(typeof(Prog).GetMethod("Twice").MethodHandle))];
        info.SetCode([0x02, .. unbox, .. twice, 0x0a, 0xde, 5, 0x26, 0x15, 0x0a, 0xde, 0, 0x06, 0x2a], 2);
        info.SetExceptions([1, 16, 0, 0, 0, 0, 0, 0, 14, 14, 0, 5, .. Of(info.GetTokenFor(typeof(Exception).TypeHandle))]);
        var run = method.CreateDelegate<Func<object, int>>();
        return (run(21), run("text"));
    }

    static object ManyArguments()
    {
        var parameters = Array.ConvertAll(typeof(Wide).GetMethod("Invoke").GetParameters(), it => it.ParameterType);
        return Make("Wide", typeof(long), parameters, il =>
        {
            il.Emit(Ldarg_1);
            for (byte number = 2; number < 8; number++) { il.Emit(Ldarg_S, number); il.All(Conv_I8, Add); }
            il.Emit(Ldarga_S, (byte)8); il.Emit(Ldfld, typeof(Pair<long>).GetField("Second")); il.Emit(Add);
            il.Emit(Ldarg_S, (byte)10); il.Emit(Call, typeof(decimal).GetMethod("ToInt64")); il.All(Add, Ret);
        }).CreateDelegate<Wide>()(0, 1, 2, 4, 8, 16, 32, 64, new() { Second = 128 }, 0.5, 256m);
    }

    static object HotLoop()
    {
        var bump = Make("HotLoop", null, [typeof(long).MakeByRefType(), typeof(int[])], il =>
        {
            var again = il.DefineLabel();
            il.MarkLabel(again);
            il.All(Ldarg_0, Ldarg_0, Ldind_I8, Ldarg_1, Ldc_I4_0, Ldelem_I4, Conv_I8, Add, Stind_I8, Ldarg_0, Ldind_I8);
            il.Emit(Ldc_I8, 1_000_000L); il.Emit(Blt, again); il.Emit(Ret);
        }).CreateDelegate<Bump>();
        long value = 0;
        bump(ref value, 7);
        return value;
    }

    static object Trace()
    {
        var fail = Make("Fail", null, [typeof(string), typeof(List<int>)], il => il.All(Ldnull, Throw));
        try { fail.CreateDelegate<Action<string, List<int>>>()(null, null); }
        catch (NullReferenceException e) { return $"{e.StackTrace.Split('\n')[0].Trim()}, {e.TargetSite.Name}"; }
        return null;
    }

    static object BareThrow() => Make("BareThrow", typeof(object), [], il =>
    {
        il.DeclareLocal(typeof(object));
        il.BeginExceptionBlock(); il.Emit(Ldstr, "no exception"); il.Emit(Throw);
        il.BeginCatchBlock(typeof(string)); il.Emit(Stloc_0);
        il.EndExceptionBlock(); il.All(Ldloc_0, Ret);
    }).Invoke(null, null);

    static int Main()
    {
        Show("generics", Generics);
        Show("matrix", Matrix);
        foreach (var type in new[] { typeof(Dictionary<,>), typeof(int*[]), typeof(void), typeof(Pair<int?>[,]), typeof(List<>).GetGenericArguments()[0] })
            Show("type", () => Type.GetTypeFromHandle((RuntimeTypeHandle)Token(typeof(RuntimeTypeHandle), il => il.Emit(Ldtoken, type))));
        var echo = typeof(Prog).GetMethod("Echo").MakeGenericMethod(typeof(Uri));
        Show("method", () => MethodBase.GetMethodFromHandle((RuntimeMethodHandle)Token(typeof(RuntimeMethodHandle), il => il.Emit(Ldtoken, echo))));
        foreach (int divisor in new[] { 1, 0, -1 }) Show("clauses", () => Clauses(divisor));
        Show("indirect", Indirect);
        Show("late callee", EvenAndOdd);
        Show("anonymous", () => Peek(new("Peek", typeof(int), [])));
        Show("in the module", () => Peek(new("Peek", typeof(int), [], typeof(Prog).Module)));
        Show("in another type, skipping", () => Peek(new("Peek", typeof(int), [], typeof(Prog), true)));
        Show("in its type", () => Peek(new("Peek", typeof(int), [], typeof(Vault))));
        Show("from bytes", FromBytes);
        Show("many arguments", ManyArguments);
        Show("hot loop", HotLoop);
        Show("trace", Trace);
        Show("caller", () => Token(typeof(string), il => { il.Emit(Call, typeof(Prog).GetMethod("Caller")); il.Emit(Call, typeof(string).GetMethod("Trim", [])); }));
        Show("assembly", () => Token(typeof(Assembly), il => il.Emit(Call, typeof(Assembly).GetMethod("GetExecutingAssembly"))));
        Show("bare throw", BareThrow);
        Show("empty stack", () => Make("Bad", typeof(int), [], il => il.All(Add, Ret)).Invoke(null, null));
        Show("no such token", () => Make("Bad", null, [], il => { il.Emit(Call, 0x0600_0099); il.Emit(Ret); }).Invoke(null, null));
        Show("no end", () => Make("Bad", null, [], il => il.Emit(Nop)).Invoke(null, null));
        Show("no body", () => new DynamicMethod("Bad", null, []).Invoke(null, null));
        Show("wrong delegate", () => Make("Bad", null, [], il => il.Emit(Ret)).CreateDelegate<Func<int>>());
        var again = Make("Again", typeof(int), [typeof(int)], il => il.All(Ldarg_0, Ldarg_0, Mul, Ret));
        Show("invoked often", () => (again.Invoke(null, [2]), again.Invoke(null, [3]), again.Invoke(null, [4])));
        return 100;
    }
}
