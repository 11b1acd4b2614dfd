// Describes many kinds of type, and all that they declare, in the order in which reflection lists it.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

#pragma warning disable CS0067, CS0169, CS0414, CS0649, CS8500

namespace Zoo
{
    public interface IShape<out T> { T Corner { get; } int Sides() => 4; static abstract int Rank(); static virtual int Zero => 0; }
    public interface ISquare : IShape<string> { int IShape<string>.Sides() => 5; event Action Moved; }

    public abstract class Base<T> where T : class, IComparable<T>
    {
        static int before;
        [ThreadStatic] static long perThread;
        protected T held;
        public const string Motto = "hello";
        public static readonly List<T[]> Shared = null;
        private volatile int flag;
        public abstract T this[int row, params string[] more] { get; set; }
        public virtual object Copy() => null;
        public virtual event EventHandler<T> Changed;
        public virtual U Convert<U, V>(in T value, ref U other, out V[,] grid) where U : struct where V : T, new() => throw null;
        public virtual int Hidden { get; protected set; }
        public class Inner<U> : List<KeyValuePair<T, U>> { public Inner<Inner<U>> Next; }
    }

    public class Derived : Base<string>, ISquare, IEnumerable<int>
    {
        static Derived() { }
        internal Derived(decimal price = 1.5m, string name = "x", DayOfWeek day = DayOfWeek.Friday, long? big = null, char c = 'é') { }
        public override string this[int row, params string[] more] { get => null; set { } }
        public override Derived Copy() => null;
        public new string Hidden { get; init; }
        public string Corner => null;
        public event Action Moved;
        public static int Rank() => 1;
        public override U Convert<U, V>(in string value, ref U other, out V[,] grid) => throw null;
        IEnumerator<int> IEnumerable<int>.GetEnumerator() => null;
        IEnumerator IEnumerable.GetEnumerator() => null;
    }

    [StructLayout(LayoutKind.Explicit, Size = 64, Pack = 2, CharSet = CharSet.Unicode)]
    public unsafe struct Overlaid : IEquatable<Overlaid>
    {
        [FieldOffset(0)] public int* Pointer;
        [FieldOffset(8)] public delegate* unmanaged[Cdecl, SuppressGCTransition]<in int, ref readonly long> Native;
        [FieldOffset(8)] public delegate*<string[], void> Managed;
        [FieldOffset(16), MarshalAs(UnmanagedType.ByValArray, SizeConst = 3, ArraySubType = UnmanagedType.I2)] public short[] Few;
        [FieldOffset(24), NonSerialized] public fixed byte Bytes[7];
        public readonly bool Equals(Overlaid other) => true;
        public override string ToString() => "";
        [DllImport("libc", EntryPoint = "puts", SetLastError = true)]
        [return: MarshalAs(UnmanagedType.Bool)]
        public static extern bool Put([In, Out, MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] byte[] text, [Optional] int n);
    }

    public ref struct Cursor<T> where T : allows ref struct { ref int position; T current; }
    [Flags] public enum Wide : ulong { Top = 1ul << 63, None = 0, Low = 1 }
    enum Narrow : sbyte { Minus = -1, Plus = 1 }
    [Guid("0f8fad5b-d9cb-469f-a165-70867728950e")] public delegate ref T Picker<T, in U>(T[] items, U key);
}

static class Program
{
    const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static string List<T>(IEnumerable<T> items) => "[" + string.Join(", ", items) + "]";

    static string Truths(object subject) => string.Join(" ", subject.GetType().GetProperties()
        .Where(it => it.PropertyType == typeof(bool) && !it.Name.StartsWith("IsSecurity") && (bool)it.GetValue(subject))
        .Select(it => it.Name.Replace("Is", "")).Order(StringComparer.Ordinal));

    static void Head(Type type)
    {
        Console.WriteLine($"{type} | {type.Name} | {type.Namespace} | {type.FullName?.Replace(Core, "core").Replace(Own, "own")}");
        Console.WriteLine($"  {(int)type.Attributes:x} base {type.BaseType} in {type.DeclaringType}: {Truths(type)}");
        Console.WriteLine($"  {List(type.GetInterfaces().Take(9))} {List(type.GetGenericArguments())} {type.GetElementType()}");
        if (type.IsGenericParameter)
        {
            Console.WriteLine($"  #{type.GenericParameterPosition} of {type.DeclaringMethod} {type.GenericParameterAttributes} "
                + List(type.GetGenericParameterConstraints()));
        }
        if (type.IsFunctionPointer)
            Console.WriteLine($"  {type.GetFunctionPointerReturnType()} {List(type.GetFunctionPointerParameterTypes())}");
    }

    static readonly string Core = typeof(object).Assembly.FullName, Own = typeof(Program).Assembly.FullName;

    static string Modified(Type type) => List(type.GetRequiredCustomModifiers()) + List(type.GetOptionalCustomModifiers())
        + (type.IsFunctionPointer
            ? List(type.GetFunctionPointerCallingConventions()) + Modified(type.GetFunctionPointerReturnType())
                + List(type.GetFunctionPointerParameterTypes().Select(Modified))
            : "");

    static string Describe(ParameterInfo it) => $"{it.Name} {it.Attributes} ={it.DefaultValue}:{it.RawDefaultValue?.GetType().Name}"
        + List(it.GetRequiredCustomModifiers()) + List(it.CustomAttributes);

    static string Describe(MemberInfo member) => member switch
    {
        FieldInfo it => $"{it.Attributes} {(it.IsLiteral ? it.GetRawConstantValue() : Modified(it.GetModifiedFieldType()))}",
        MethodInfo it => $"{it.Attributes} {it.MethodImplementationFlags} {it.CallingConvention} from {it.GetBaseDefinition().DeclaringType} "
            + List(it.GetParameters().Prepend(it.ReturnParameter).Select(Describe)),
        ConstructorInfo it => $"{it.Attributes} {List(it.GetParameters().Select(Describe))}",
        PropertyInfo it => List(it.GetAccessors(true).Select(accessor => accessor.DeclaringType + "." + accessor.Name)),
        EventInfo it => $"{it.AddMethod} {it.RemoveMethod?.Name} {it.RaiseMethod}",
        _ => "",
    };

    static void Whole(Type type)
    {
        Head(type);
        if (type.StructLayoutAttribute is { } layout) Console.WriteLine($"  {layout.Value} {layout.Size} {layout.Pack} {layout.CharSet}");
        foreach (MemberInfo member in type.GetMembers(All).Where(it => it.DeclaringType.Assembly == type.Assembly || type.IsArray && it.DeclaringType == type))
        {
            string attributes = List(member.CustomAttributes.Where(it => !it.AttributeType.Name.StartsWith("Compiler")));
            Console.WriteLine($"    {member.DeclaringType.Name}: {member} {Describe(member)} {attributes}".Replace("[]", "_"));
        }
        foreach (Type contract in type.IsInterface || type.IsArray ? [] : type.GetInterfaces().Where(it => it.Namespace == "Zoo" || it.IsGenericType))
        {
            InterfaceMapping map = type.GetInterfaceMap(contract);
            Console.WriteLine($"    map {contract} {List(map.InterfaceMethods.Zip(map.TargetMethods, (a, b) => $"{a.Name}={b?.DeclaringType.Name}.{b?.Name}"))}");
        }
    }

    static void Assignability(params Type[] types)
    {
        foreach (Type from in types)
            Console.WriteLine(string.Concat(types.Select(to => to.IsAssignableFrom(from) ? '#' : '.')) + " " + from);
    }

    static unsafe int Guarded<T>(T[] items, string text)
    {
        try { fixed (char* first = text) return new List<T>(items).Count + *first; }
        catch (ArgumentException error) when (error.ParamName != null) { return 1; }
        catch (InvalidCastException) { return 2; }
        finally { Console.WriteLine(MethodBase.GetCurrentMethod()); }
    }

    static void Body(MethodInfo method)
    {
        MethodBody body = method.GetMethodBody();
        Console.WriteLine($"{body.MaxStackSize} {body.InitLocals} {List(body.LocalVariables)}");
        foreach (ExceptionHandlingClause clause in body.ExceptionHandlingClauses) Console.WriteLine("  " + clause);
        byte[] code = body.GetILAsByteArray();
        int token = BitConverter.ToInt32(code, Array.IndexOf(code, (byte)0x73) + 1);
        MethodBase made = method.Module.ResolveMethod(token, null, method.GetGenericArguments());
        Console.WriteLine($"{made.DeclaringType} {made} {Convert.ToHexString(method.Module.ResolveSignature(token))}");
    }

    static unsafe int Main()
    {
        Type open = typeof(Zoo.Base<>), t = open.GetGenericArguments()[0];
        MethodInfo convert = open.GetMethod("Convert");
        Type u = convert.GetGenericArguments()[0], v = convert.GetGenericArguments()[1];
        Type[] declared =
        [
            typeof(Zoo.IShape<>), typeof(Zoo.ISquare), open, typeof(Zoo.Derived), typeof(Zoo.Overlaid), typeof(Zoo.Cursor<>),
            typeof(Zoo.Wide), typeof(Zoo.Narrow), typeof(Zoo.Picker<int, string>),
        ];
        foreach (Type type in declared) Whole(type);
        foreach (Type array in (Type[])[typeof(Zoo.Wide[][]), typeof(Zoo.Narrow[,]), t.MakeArrayType(1)]) Whole(array);
        Type inner = typeof(Zoo.Base<>.Inner<>);
        Type[] derived =
        [
            t, u, v, inner, inner.BaseType, inner.GetField("Next").FieldType, inner.MakeArrayType(), typeof(Zoo.Base<string>.Inner<int?>),
            typeof(int*), typeof(void), typeof(string).MakeByRefType(), typeof(delegate* unmanaged<int, char*, void>),
            typeof(delegate*<int>[,]), typeof(Dictionary<int[], string>.KeyCollection), typeof(TypedReference),
        ];
        foreach (Type type in derived) Head(type);

        Console.WriteLine($"{open.MakeGenericType(t) == open} {inner.GetField("Next").FieldType.GenericTypeArguments[1] == inner} "
            + $"{convert.MakeGenericMethod(u, v) == convert} {v.DeclaringMethod == convert} {typeof(Zoo.Picker<,>).GUID} {typeof(Uri).GUID}");
        Assignability(
            t, u, v, typeof(object), typeof(ValueType), typeof(IComparable<>).MakeGenericType(t), t.MakeArrayType(), u.MakeArrayType(),
            v.MakeArrayType(), typeof(object[]), typeof(IEnumerable<>).MakeGenericType(t), typeof(IEnumerable<object>),
            typeof(List<>), typeof(IList<>), typeof(IList), typeof(int), typeof(int?), typeof(int*), typeof(uint*), typeof(Zoo.ISquare));

        MethodInfo guarded = typeof(Program).GetMethod(nameof(Guarded), All);
        Body(guarded);
        Body(guarded.MakeGenericMethod(typeof(Zoo.Wide)));
        Guarded([1], "a");

        Module module = typeof(Program).Module;
        module.GetPEKind(out PortableExecutableKinds kinds, out ImageFileMachine machine);
        Console.WriteLine($"{kinds} {machine} {module.MDStreamVersion:x} {module.ModuleVersionId != Guid.Empty} {module.ResolveString(0x70000001)}");
        MemberInfo[] members = open.GetMembers(All | BindingFlags.DeclaredOnly).Where(it => it is not (PropertyInfo or EventInfo)).ToArray();
        Console.WriteLine(members.All(it => module.ResolveMember(it.MetadataToken) == it));
        FieldInfo held = typeof(Zoo.Base<string>).GetField("held", All);
        Console.WriteLine(FieldInfo.GetFieldFromHandle(held.FieldHandle, held.DeclaringType.TypeHandle));
        Console.WriteLine(MethodBase.GetMethodFromHandle(convert.MethodHandle, typeof(Zoo.Base<string>).TypeHandle));
        Console.WriteLine($"{List(Enum.GetValues<Zoo.Wide>())} {List(Enum.GetNames<Zoo.Narrow>())} {open.GetMethod("COPY", All | BindingFlags.IgnoreCase)}");
        return 100;
    }
}
