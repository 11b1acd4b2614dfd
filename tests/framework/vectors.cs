// Runs every x86 intrinsic and every portable vector operation on edge values, and prints a digest for each name.
// An argument such as `Sse2` or `Sse2.Add` prints each result of those methods instead.
// The expected output is that of x86-64-v3, so record it with AVX-512 and the later sets switched off.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

static unsafe class Program
{
    static readonly Type[] Classes =
    [
        typeof(X86Base), typeof(Sse), typeof(Sse2), typeof(Sse3), typeof(Ssse3), typeof(Sse41), typeof(Sse42),
        typeof(Avx), typeof(Avx2), typeof(Fma), typeof(Bmi1), typeof(Bmi2), typeof(Lzcnt), typeof(Popcnt), typeof(Aes),
        typeof(Pclmulqdq), typeof(Vector128), typeof(Vector128<>), typeof(Vector256), typeof(Vector256<>),
        typeof(Vector), typeof(Vector<>), typeof(Vector2), typeof(Vector3), typeof(Vector4), typeof(Plane),
        typeof(Quaternion),
    ];

    static int Main(string[] args)
    {
        foreach (Type type in Classes.SelectMany(type => type.GetNestedTypes().Where(IsX64).Prepend(type)))
        {
            string title = IsX64(type) ? $"{type.DeclaringType.Name}.X64" : type.Name;
            foreach (var group in MethodsOf(type).GroupBy(it => it.Name).OrderBy(it => it.Key, StringComparer.Ordinal))
            {
                string name = $"{title}.{group.Key}";
                if (args.Length == 0) Console.WriteLine($"{name} {new Group([.. group]).Digest(false):x16}");
                else if (args[0] == name || args[0] == title || args[0] == "all") new Group([.. group]).Digest(true);
            }
        }
        return 100;
    }

    static bool IsX64(Type type) => type.Name == "X64";

    static IEnumerable<MethodBase> MethodsOf(Type type)
    {
        if (type.IsGenericTypeDefinition) return Edges.Lanes.SelectMany(lane => MethodsOf(type.MakeGenericType(lane)));
        var own = BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        return type.GetMethods(own).SelectMany(Instances).Concat<MethodBase>(type.GetConstructors()).Where(IsTested);
    }

    static IEnumerable<MethodInfo> Instances(MethodInfo method) => method.GetGenericArguments().Length switch
    {
        0 => [method],
        1 => Edges.Lanes.Select(lane => method.MakeGenericMethod(lane)),
        _ => Edges.Lanes.Select(lane => method.MakeGenericMethod(lane, typeof(short))),
    };

    static bool IsTested(MethodBase method) =>
        method.Name is not ("CpuId" or "GetHashCode" or "ToString")
        && method.GetParameters().All(it => it.ParameterType is { IsClass: false, IsByRefLike: false }
            or { IsPointer: true } or { IsByRef: true });
}

/// The overloads of one name, called from one emitted method.
unsafe class Group
{
    const int ResultSize = 64, MemorySize = 128;
    static readonly byte* Output = (byte*)NativeMemory.AlignedAlloc(ResultSize + MemorySize, 64);
    static readonly int[] Immediates = [1, 0xb6], Indices = [1, 67];

    /// These get NaNs of all kinds. Others get one, since .NET does not promise the order of their operands.
    static readonly string[] KeepNaNs = ["Min", "Max", "Clamp", "Abs", "Neg", "Convert", "Widen", "Narrow", "CopySign"];

    delegate void Runner(int index, byte* inputs, byte* output);

    /// A `Constant` takes the place of the last argument.
    record Case(MethodBase Method, int? Constant);

    readonly List<Case> cases = [];
    readonly string name;
    readonly Runner run;

    public Group(MethodBase[] methods)
    {
        name = methods[0].Name;
        foreach (MethodBase method in methods)
        {
            cases.Add(new(method, null));
            foreach (int constant in ConstantsFor(method)) cases.Add(new(method, constant));
        }
        var runner = new DynamicMethod(name, null, [typeof(int), typeof(byte*), typeof(byte*)], typeof(Group));
        ILGenerator il = runner.GetILGenerator();
        Label[] labels = [.. cases.Select(_ => il.DefineLabel())];
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Switch, labels);
        for (int i = 0; i < labels.Length; i++)
        {
            il.MarkLabel(labels[i]);
            EmitCall(il, cases[i]);
            il.Emit(OpCodes.Ret);
        }
        run = runner.CreateDelegate<Runner>();
    }

    static bool IsInstruction(MethodBase method) => method.DeclaringType.Namespace == typeof(Sse).Namespace;

    static int[] ConstantsFor(MethodBase method) => method.GetParameters().LastOrDefault() switch
    {
        { Name: "scale" } when IsInstruction(method) => [1, 8],
        { ParameterType.IsEnum: true } when IsInstruction(method) => [1, 28],
        { } last when last.ParameterType == typeof(byte) && IsInstruction(method) => Immediates,
        { Name: "index" or "shiftCount" } last when last.ParameterType == typeof(int) => Indices,
        _ => [],
    };

    void EmitCall(ILGenerator il, Case call)
    {
        var (method, parameters) = (call.Method, call.Method.GetParameters());
        bool hasMemory = parameters.Any(it => it.ParameterType.HasElementType);
        Type result = method is MethodInfo info ? info.ReturnType : method.DeclaringType;
        if (result != typeof(void)) il.Emit(OpCodes.Ldarg_2);
        if (method is MethodInfo { IsStatic: false }) EmitInput(il, method.DeclaringType, parameters.Length);
        foreach (ParameterInfo parameter in parameters)
        {
            Type type = parameter.ParameterType;
            if (call.Constant is int constant && parameter == parameters[^1]) il.Emit(OpCodes.Ldc_I4, constant);
            else if (type.HasElementType) EmitAddress(il, OpCodes.Ldarg_2, ResultSize);
            else if (type.IsEnum) EmitSmall(il, typeof(byte), parameter.Position, IsInstruction(method) ? 31 : 3);
            else if (hasMemory && parameter.Name is "index" or "elementOffset" or "scale")
                EmitSmall(il, type, parameter.Position, -1);
            else
            {
                EmitInput(il, type, parameter.Position);
                il.Emit(OpCodes.Ldobj, type);
            }
        }
        if (method is MethodInfo target) il.Emit(OpCodes.Call, target);
        else il.Emit(OpCodes.Newobj, (ConstructorInfo)method);
        if (result != typeof(void)) il.Emit(OpCodes.Stobj, result);
    }

    /// Its lanes are 0 or 1, unless it is cut by a `mask`.
    static void EmitSmall(ILGenerator il, Type type, int position, int mask)
    {
        EmitAddress(il, OpCodes.Ldarg_1, Edges.Offset(type, position) + (mask < 0 ? Edges.BitsOffset : 0));
        il.Emit(OpCodes.Ldobj, type);
        if (mask < 0) return;
        il.Emit(OpCodes.Ldc_I4, mask);
        il.Emit(OpCodes.And);
    }

    static void EmitInput(ILGenerator il, Type type, int position) =>
        EmitAddress(il, OpCodes.Ldarg_1, Edges.Offset(type, position));

    static void EmitAddress(ILGenerator il, OpCode start, int offset)
    {
        il.Emit(start);
        il.Emit(OpCodes.Ldc_I4, offset);
        il.Emit(OpCodes.Add);
    }

    /// The sum does not depend on the order in which reflection lists the methods.
    public ulong Digest(bool prints)
    {
        bool hasManyNaNs = KeepNaNs.Any(part => name.Contains(part, StringComparison.Ordinal));
        bool isEstimate = name.StartsWith("Reciprocal", StringComparison.Ordinal);
        ulong sum = 0;
        for (int index = 0; index < cases.Count; index++)
        {
            int defined = DefinedBytes(cases[index].Method), failures = 0;
            ulong digest = 0;
            // Exceptions are slow, and a few show enough.
            for (int round = 0; round < Edges.Rounds && failures < 2; round++)
            {
                byte* inputs = Edges.Inputs(round, hasManyNaNs);
                new Span<byte>(Output, ResultSize).Clear();
                Buffer.MemoryCopy(inputs + Edges.MemoryOffset, Output + ResultSize, MemorySize, MemorySize);
                string failure = null;
                try { run(index, inputs, Output); }
                catch (Exception exception) { (failure, failures) = (exception.GetType().Name, failures + 1); }
                new Span<byte>(Output + defined, ResultSize - defined).Clear();
                if (isEstimate) KeepWhatProcessorsAgreeOn((uint*)Output);
                if (name is "Reflect" or "Cross" or "Transform") MakeNaNsAlike((float*)Output);
                digest = Mix(digest + (ulong)(failure?.Length ?? 0));
                if (prints) Print(cases[index], round, failure);
            }
            sum += digest;
        }
        return sum;
    }

    int DefinedBytes(MethodBase method) => name switch
    {
        "CreateScalarUnsafe" => Marshal.SizeOf(method.GetParameters()[0].ParameterType),
        "ToVector256Unsafe" => 16,
        "AsVector128Unsafe" or "AsVector3Unsafe" or "AsVector4Unsafe" => 8,
        _ => ResultSize,
    };

    static void KeepWhatProcessorsAgreeOn(uint* lanes)
    {
        for (int i = 0; i < 8; i++) lanes[i] = (lanes[i] + 0x40000) >> 19;
    }

    /// .NET may fold a negation into a fused multiplication, which leaves a NaN's sign as it was.
    static void MakeNaNsAlike(float* lanes)
    {
        for (int i = 0; i < 4; i++) lanes[i] = float.IsNaN(lanes[i]) ? float.NaN : lanes[i];
    }

    static ulong Mix(ulong digest)
    {
        for (ulong* word = (ulong*)Output; word < Output + ResultSize + MemorySize; word++)
            digest = (digest ^ digest >> 29 ^ *word) * 0x9e3779b97f4a7c15;
        return digest;
    }

    static void Print(Case call, int round, string failure) => Console.WriteLine(
        $"{call.Method.DeclaringType} {call.Method} {call.Constant} #{round}: "
        + (failure ?? $"{Convert.ToHexString(new Span<byte>(Output, 32))} {Mix(0):x16}"));
}

/// For each round, the arguments of each lane type.
static unsafe class Edges
{
    public static readonly Type[] Lanes =
    [
        typeof(sbyte), typeof(byte), typeof(short), typeof(ushort), typeof(int), typeof(uint), typeof(long),
        typeof(ulong), typeof(float), typeof(double),
    ];

    public const int Rounds = 14;
    const int ArgumentSize = 64, Arguments = 5, TableSize = ArgumentSize * Arguments;
    /// The tables again, with only the lowest bit of each lane.
    public const int BitsOffset = TableSize * 10;
    public const int MemoryOffset = TableSize * 4 + ArgumentSize;

    static readonly int[] Sizes = [1, 1, 2, 2, 4, 4, 8, 8, 4, 8];
    static readonly double[] Floats =
    [
        0, -0.0, 1, -1, 0.5, -2.5, 1.5, 0.1, 255.75, 16777216, 2147483648, -2147483904, 4294967296, 3e9, 1e19, -1e19,
        1e-40, 5e-324, 1e300, double.PositiveInfinity, double.NegativeInfinity, double.NaN, double.NaN,
    ];

    static readonly nint[] Tables = [.. Enumerable.Range(0, 2 * Rounds).Select(at => Make(at / 2, at % 2 == 1))];

    public static byte* Inputs(int round, bool hasManyNaNs) => (byte*)Tables[2 * round + (hasManyNaNs ? 1 : 0)];

    public static int Offset(Type type, int position)
    {
        Type lane = type.IsGenericType ? type.GenericTypeArguments[0] : type.IsPrimitive ? type : typeof(float);
        int table = lane == typeof(nint) ? 6 : lane == typeof(nuint) ? 7 : Array.IndexOf(Lanes, lane);
        // `Create` takes up to 32 numbers.
        return table * TableSize + position % Arguments * ArgumentSize + position / Arguments * Sizes[table];
    }

    static nint Make(int round, bool hasManyNaNs)
    {
        byte* tables = (byte*)NativeMemory.AlignedAlloc(2 * BitsOffset, 64);
        ulong state = (ulong)round + 1;
        for (int table = 0; table < Lanes.Length; table++)
        {
            int size = Sizes[table], count = ArgumentSize / size;
            for (int at = 0; at < count * Arguments; at++)
            {
                state = state * 6364136223846793005 + 1442695040888963407;
                var (random, argument, lane) = ((int)(state >> 33), at / count, at % count);
                // The first rounds make all lanes, or all but one, compare alike. The next make indices.
                long? small = round switch
                {
                    0 => lane + 1,
                    1 => argument + 1,
                    2 => 3 - argument,
                    3 => lane == 16 / size - 1 ? argument + 1 : 1,
                    4 => random % count / 2,
                    5 => random % (count + 2) - 1,
                    _ => null,
                };
                ulong bits = table < 8
                    ? (ulong)(small ?? Integer(random, state, 8 * size))
                    : Float(small ?? Floats[random % Floats.Length], size, hasManyNaNs ? state >> 40 : 0);
                byte* place = tables + table * TableSize + at * size;
                ulong lowest = state >> 63;
                Buffer.MemoryCopy(&bits, place, size, size);
                Buffer.MemoryCopy(&lowest, place + BitsOffset, size, size);
            }
        }
        return (nint)tables;
    }

    static long Integer(int random, ulong noise, int width) => (random % 12) switch
    {
        0 => 0,
        1 => 1,
        2 => -1,
        3 => 1L << width - 1,
        4 => (1L << width - 1) - 1,
        5 => 1L << width / 2,
        6 => (1L << width / 2 - 1) - random / 12 % 2,
        7 => width - random / 12 % 2,
        _ => (long)(noise ^ noise >> 32),
    };

    /// The `payload` changes the sign and the low bits of a NaN.
    static ulong Float(double value, int size, ulong payload)
    {
        ulong bits = size == 4 ? BitConverter.SingleToUInt32Bits((float)value) : BitConverter.DoubleToUInt64Bits(value);
        return double.IsNaN(value) ? bits ^ payload >> 1 & 0xfff ^ (payload & 1) << 8 * size - 1 : bits;
    }
}
