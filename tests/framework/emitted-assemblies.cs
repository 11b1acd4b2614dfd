// AssemblyBuilder: types and members of every kind, made in any order, then run and reflected over.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static System.Reflection.Emit.OpCodes;
using Methods = System.Reflection.MethodAttributes;
using Types = System.Reflection.TypeAttributes;

public interface IShape { double Area(); }

public class NoteAttribute(string text, Type about) : Attribute
{
    public int Rank { get; set; }
    public override string ToString() => $"{text} {about} {Rank}";
}

public static class Prog
{
    const Methods Static = Methods.Public | Methods.Static, Virtual = Methods.Public | Methods.Virtual;
    const BindingFlags Declared = (BindingFlags)62;

    static ModuleBuilder NewModule(string name, AssemblyBuilderAccess access = AssemblyBuilderAccess.Run) =>
        AssemblyBuilder.DefineDynamicAssembly(new(name), access).DefineDynamicModule("Main");

    static readonly ModuleBuilder Module = NewModule("Made, Version=1.2.3.4");

    static void All(this ILGenerator il, params OpCode[] codes) => Array.ForEach(codes, il.Emit);

    static void Show(string title, Func<object> run)
    {
        try { Console.WriteLine($"{title}: {run()}"); }
        catch (Exception e) { Console.WriteLine($"{title}: {e.GetBaseException().GetType().Name}"); }
    }

    static string List<T>(IEnumerable<T> items) => string.Join("; ", items);

    static object Call(Type type, string name, params object[] arguments) => type.GetMethod(name).Invoke(null, arguments);

    static CustomAttributeBuilder Attribute<T>(object[] arguments, params (string Name, object Value)[] fields) => new(
        typeof(T).GetConstructor(Type.GetTypeArray(arguments)), arguments,
        [.. fields.Select(it => typeof(T).GetField(it.Name))], [.. fields.Select(it => it.Value)]);

    static object Square()
    {
        var type = Module.DefineType("Shapes.Square", Types.Public, null, [typeof(IShape)]);
        var side = type.DefineField("_side", typeof(double), FieldAttributes.Private);
        type.DefineField("Corners", typeof(int), (FieldAttributes)0x56).SetConstant(4);
        type.DefineField("Title", typeof(string), (FieldAttributes)0x56).SetConstant("square");
        var constructor = type.DefineConstructor(Methods.Public, CallingConventions.Standard, [typeof(double)]);
        constructor.DefineParameter(1, ParameterAttributes.Optional, "side").SetConstant(1.5);
        var il = constructor.GetILGenerator();
        il.Emit(Ldarg_0); il.Emit(OpCodes.Call, typeof(object).GetConstructor([]));
        il.All(Ldarg_0, Ldarg_1); il.Emit(Stfld, side); il.Emit(Ret);
        var area = type.DefineMethod("Hidden", Methods.Private | Methods.Virtual, typeof(double), []);
        il = area.GetILGenerator();
        il.Emit(Ldarg_0); il.Emit(Ldfld, side); il.All(Dup, Mul, Ret);
        type.DefineMethodOverride(area, typeof(IShape).GetMethod("Area"));
        var getter = type.DefineMethod("get_Side", Methods.Public | Methods.SpecialName, typeof(double), []);
        il = getter.GetILGenerator();
        il.Emit(Ldarg_0); il.Emit(Ldfld, side); il.Emit(Ret);
        var property = type.DefineProperty("Side", 0, typeof(double), null);
        property.SetGetMethod(getter);
        var add = type.DefineMethod("add_Grown", Methods.Public, null, [typeof(Action)]);
        add.GetILGenerator().Emit(Ret);
        type.DefineEvent("Grown", 0, typeof(Action)).SetAddOnMethod(add);
        var note = typeof(NoteAttribute);
        property.SetCustomAttribute(new(note.GetConstructors()[0], ["of", typeof(Uri)], [note.GetProperty("Rank")], [3]));

        var made = type.CreateType();
        var shape = (IShape)Activator.CreateInstance(made, 3.0);
        Console.WriteLine(List(made.GetMembers(Declared).Select(it => $"{it.MemberType} {it} {it.MetadataToken:x}")));
        Console.WriteLine($"{made.AssemblyQualifiedName} {made.Assembly.IsDynamic} {made.Module.ScopeName}");
        var parameter = made.GetConstructors()[0].GetParameters()[0];
        Console.WriteLine($"{parameter} {parameter.DefaultValue} {parameter.Attributes} {parameter.Member.Name}");
        Console.WriteLine($"{made.GetField("Corners").GetValue(null)} {made.GetField("Title").GetRawConstantValue()}");
        return (shape.Area(), made.GetProperty("Side").GetValue(shape), made.GetProperty("Side").GetCustomAttribute(note));
    }

    static object Generic()
    {
        var type = Module.DefineType("Box`1", Types.Public);
        var t = type.DefineGenericParameters("T")[0];
        t.SetInterfaceConstraints(typeof(IComparable<>).MakeGenericType(t));
        var items = type.DefineField("Items", typeof(List<>).MakeGenericType(t), FieldAttributes.Public | FieldAttributes.Static);
        var il = type.DefineTypeInitializer().GetILGenerator();
        il.Emit(Newobj, TypeBuilder.GetConstructor(items.FieldType, typeof(List<>).GetConstructor([])));
        il.Emit(Stsfld, items); il.Emit(Ret);
        var method = type.DefineMethod("Tuple", Static);
        var u = method.DefineGenericParameters("U")[0];
        u.SetGenericParameterAttributes(GenericParameterAttributes.ReferenceTypeConstraint);
        method.SetParameters(t, u);
        method.SetReturnType(typeof(object));
        il = method.GetILGenerator();
        il.All(Ldarg_0, Ldarg_1); il.Emit(Ldsfld, items);
        var create = typeof(Tuple).GetMethods().Single(it => it.GetParameters().Length == 3);
        il.Emit(OpCodes.Call, create.MakeGenericMethod(t, u, items.FieldType)); il.Emit(Ret);
        var made = type.CreateType();
        Show("constraint", () => made.MakeGenericType(typeof(object)));
        var closed = made.MakeGenericType(typeof(int)).GetMethod("Tuple").MakeGenericMethod(typeof(string));
        return (closed.Invoke(null, [1, "a"]), made.GetMethod("Tuple"), List(made.GetGenericArguments()[0].GetInterfaces()));
    }

    /// Their members are defined in turns, and the first is created while the second is not.
    static object Mutual()
    {
        TypeBuilder first = Module.DefineType("First", Types.Public), second = Module.DefineType("Second`1", Types.Public);
        second.DefineGenericParameters("T");
        var other = second.MakeGenericType(first);
        first.DefineField("Next", other, FieldAttributes.Public);
        second.DefineField("Back", first, FieldAttributes.Public);
        first.DefineField("Count", typeof(int), FieldAttributes.Public);
        second.SetParent(first);
        var constructor = second.DefineDefaultConstructor(Methods.Public, first.DefineDefaultConstructor(Methods.Public));
        var il = first.DefineMethod("Make", Static, other, []).GetILGenerator();
        il.Emit(Newobj, TypeBuilder.GetConstructor(other, constructor)); il.Emit(Ret);
        var made = first.CreateType();
        Show("too early", () => Call(made, "Make"));
        second.CreateType();
        return (Call(made, "Make"), List(Call(made, "Make").GetType().GetFields()));
    }

    static ConstructorBuilder DefineDefaultConstructor(this TypeBuilder type, Methods flags, ConstructorInfo inherited)
    {
        var constructor = type.DefineConstructor(flags, CallingConventions.Standard, []);
        var il = constructor.GetILGenerator();
        il.Emit(Ldarg_0); il.Emit(OpCodes.Call, inherited); il.Emit(Ret);
        return constructor;
    }

    static object Resolved()
    {
        var outer = Module.DefineType("Outer", Types.Public);
        var inner = outer.DefineNestedType("Inner", Types.NestedPublic | Types.Sealed, typeof(ValueType));
        inner.DefineField("Value", typeof(long), FieldAttributes.Public);
        outer.DefineField("Held", inner, FieldAttributes.Public);
        ResolveEventHandler handler = (_, asked) =>
        {
            Console.WriteLine($"asked for {asked.Name}");
            return inner.CreateType().Assembly;
        };
        AppDomain.CurrentDomain.TypeResolve += handler;
        var made = outer.CreateType();
        AppDomain.CurrentDomain.TypeResolve -= handler;
        return (made.GetField("Held").GetValue(Activator.CreateInstance(made)), List(made.GetNestedTypes()));
    }

    /// Only the translation of a method needs the other type.
    static object ResolvedLate()
    {
        TypeBuilder user = Module.DefineType("Early", Types.Public), late = Module.DefineType("Made.Late", Types.Public);
        var il = user.DefineMethod("Make", Static, typeof(object), []).GetILGenerator();
        il.Emit(Newobj, late.DefineDefaultConstructor(Methods.Public)); il.Emit(Ret);
        var made = user.CreateType();
        Show("no handler", () => Call(made, "Make"));
        AppDomain.CurrentDomain.TypeResolve += (_, asked) => asked.Name == late.FullName ? late.CreateType().Assembly : null;
        return Call(made, "Make");
    }

    static object Colors()
    {
        var colors = Module.DefineEnum("Colors", Types.Public, typeof(byte));
        colors.DefineLiteral("Red", (byte)1);
        colors.DefineLiteral("Blue", (byte)4);
        colors.SetCustomAttribute(Attribute<FlagsAttribute>([]));
        var made = colors.CreateType();
        return (Enum.ToObject(made, 5), Enum.GetUnderlyingType(made), made.GetField("value__").Attributes);
    }

    static object Delegate()
    {
        var type = Module.DefineType("Mapper", Types.Public | Types.Sealed, typeof(MulticastDelegate));
        type.DefineConstructor(Methods.Public, CallingConventions.Standard, [typeof(object), typeof(nint)])
            .SetImplementationFlags(MethodImplAttributes.Runtime);
        type.DefineMethod("Invoke", Virtual, typeof(int), [typeof(string)]).SetImplementationFlags(MethodImplAttributes.Runtime);
        return typeof(int).GetMethod("Parse", [typeof(string)]).CreateDelegate(type.CreateType()).DynamicInvoke("12");
    }

    static object Globals()
    {
        var module = NewModule("Globals", AssemblyBuilderAccess.RunAndCollect);
        Console.WriteLine($"{module.GetFields().Length} {module.Assembly.IsCollectible}");
        var data = module.DefineInitializedData("Data", [1, 2, 3, 4], FieldAttributes.Public);
        var il = module.DefineGlobalMethod("Read", Static, typeof(int), []).GetILGenerator();
        il.Emit(Ldsflda, data); il.All(Ldind_I4, Ret);
        module.CreateGlobalFunctions();
        return $"{module.GetMethod("Read").Invoke(null, null):x} {List(module.GetTypes())}";
    }

    static object Native()
    {
        var type = Module.DefineType("Native", Types.Public);
        type.DefinePInvokeMethod("abs", "libc", Static, CallingConventions.Standard, typeof(int), [typeof(int)], CallingConvention.Cdecl, CharSet.Ansi)
            .SetImplementationFlags(MethodImplAttributes.PreserveSig);
        var length = type.DefineMethod("Length", Static, typeof(nint), [typeof(string)]);
        length.SetCustomAttribute(Attribute<DllImportAttribute>(["libc"], ("EntryPoint", "strlen"), ("SetLastError", true)));
        length.DefineParameter(1, 0, "text").SetCustomAttribute(Attribute<MarshalAsAttribute>([UnmanagedType.LPUTF8Str]));
        var made = type.CreateType();
        return (Call(made, "abs", -5), Call(made, "Length", "né"), made.GetMethod("Length").Attributes);
    }

    static object Layout()
    {
        var type = Module.DefineType("Union", Types.Public | Types.Sealed, typeof(ValueType));
        type.SetCustomAttribute(Attribute<StructLayoutAttribute>([LayoutKind.Explicit], ("Size", 24)));
        type.SetCustomAttribute(Attribute<SerializableAttribute>([]));
        type.DefineField("Whole", typeof(int), FieldAttributes.Public).SetOffset(0);
        type.DefineField("High", typeof(short), FieldAttributes.Public).SetCustomAttribute(Attribute<FieldOffsetAttribute>([2]));
        var method = type.DefineMethod("Plain", Static);
        method.SetCustomAttribute(Attribute<MethodImplAttribute>([MethodImplOptions.NoInlining]));
        method.GetILGenerator().Emit(Ret);
        var made = type.CreateType();
        object union = Activator.CreateInstance(made);
        made.GetField("Whole").SetValue(union, 0x70001);
        var flags = made.GetMethod("Plain").MethodImplementationFlags;
        return (made.GetField("High").GetValue(union), RuntimeHelpers.SizeOf(made.TypeHandle), made.Attributes, flags);
    }

    static object Handlers()
    {
        var type = Module.DefineType("Handlers", Types.Public);
        var il = type.DefineMethod("Run", Static, typeof(string), [typeof(int[,])]).GetILGenerator();
        il.DeclareLocal(typeof(string));
        il.BeginExceptionBlock();
        il.All(Ldarg_0, Ldc_I4_5, Ldc_I4_5);
        il.Emit(OpCodes.Call, Module.GetArrayMethod(typeof(int[,]), "Get", CallingConventions.HasThis, typeof(int), [typeof(int), typeof(int)]));
        il.Emit(Pop);
        il.BeginCatchBlock(typeof(IndexOutOfRangeException));
        il.Emit(Callvirt, typeof(Exception).GetProperty("StackTrace").GetMethod); il.Emit(Stloc_0);
        il.BeginFinallyBlock(); il.EmitWriteLine("finally");
        il.EndExceptionBlock(); il.All(Ldloc_0, Ret);
        var made = type.CreateType();
        var body = made.GetMethod("Run").GetMethodBody();
        return (Call(made, "Run", new int[1, 1]), List(body.LocalVariables), List(body.ExceptionHandlingClauses));
    }

    /// A reference must not go by name, which another assembly has too.
    static object Twins()
    {
        var user = Module.DefineType("User", Types.Public);
        var il = user.DefineMethod("Sum", Static, typeof(int), []).GetILGenerator();
        var twin = NewModule("Twin").DefineType("Odd[,]Name", Types.Public);
        var value = twin.DefineMethod("Value", Static, typeof(int), []);
        value.GetILGenerator().All(Ldc_I4_8, Ret);
        il.Emit(OpCodes.Call, value);
        il.Emit(OpCodes.Call, twin.CreateType().GetMethod("Value"));
        il.All(Add, Ret);
        NewModule("Twin").DefineType("Odd[,]Name").CreateType();
        return Call(user.CreateType(), "Sum");
    }

    static int Main()
    {
        Show("square", Square);
        Show("generic", Generic);
        Show("mutual", Mutual);
        Show("resolved", Resolved);
        Show("resolved late", ResolvedLate);
        Show("enum", Colors);
        Show("delegate", Delegate);
        Show("globals", Globals);
        Show("native", Native);
        Show("layout", Layout);
        Show("handlers", Handlers);
        Show("twins", Twins);
        Show("types", () => List(Module.Assembly.GetTypes()));
        Show("by name", () => (Module.GetType("Outer+Inner"), Type.GetType("Colors, Made")));
        Show("unimplemented", () => Module.DefineType("Lazy", Types.Public, null, [typeof(IShape)]).CreateType());
        Show("sealed base", () => Module.DefineType("Text", Types.Public, typeof(Version)).CreateType());
        var waiting = NewModule("Waiting");
        waiting.DefineType("Never");
        Show("unfinished", () => waiting.Assembly.GetTypes());
        Show("unfinished by name", () => waiting.GetType("Never").GetType().Name);
        return 100;
    }
}
