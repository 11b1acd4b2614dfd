// The image also has permission sets, which are left out here.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Collections.Concurrent { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading.Thread { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Linq { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Collections { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading.Tasks.Parallel { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly interleaving {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .ver 0:0:0:0
}
.module interleaving.dll  .custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)
.class private auto sealed beforefieldinit Link extends [System.Runtime]System.Object {
  .field public class Link Next
  .field public int32 Value
  .method public hidebysig specialname rtspecialname instance void .ctor(class Link next, int32 'value') {
             ldarg.0
             ldarg.1
             stfld class Link Link::Next
             ldarg.0
             ldarg.2
             stfld int32 Link::Value
             ldarg.0
             call instance void [System.Runtime]System.Object::.ctor()
             ret
  }
}
.class private auto sealed beforefieldinit Key extends [System.Runtime]System.Object {
  .field private int32 '<id>P'  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .field private object '<gate>P'  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
  .method public hidebysig specialname rtspecialname instance void .ctor(int32 id, object gate) {
             ldarg.0
             ldarg.1
             stfld int32 Key::'<id>P'
             ldarg.0
             ldarg.2
             stfld object Key::'<gate>P'
             ldarg.0
             call instance void [System.Runtime]System.Object::.ctor()
             ret
  }
  .method private hidebysig specialname instance int32 get_Id() {
    .locals init (object V_0, bool V_1, int32 V_2)
             ldarg.0
             ldfld object Key::'<gate>P'
             stloc.0
             ldc.i4.0
             stloc.1
    IL_0009: ldloc.0
             ldloca.s 1
             call void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
             ldarg.0
             ldfld int32 Key::'<id>P'
             ldc.i4.s 16
             rem
             brtrue.s IL_0022
             call bool [System.Threading.Thread]System.Threading.Thread::Yield()
             pop
    IL_0022: ldarg.0
             ldfld int32 Key::'<id>P'
             stloc.2
             leave.s IL_0035
    IL_002b: ldloc.1
             brfalse.s IL_0034
             ldloc.0
             call void [System.Threading]System.Threading.Monitor::Exit(object)
    IL_0034: endfinally
    IL_0035: ldloc.2
             ret
    .try IL_0009 to IL_002b finally handler IL_002b to IL_0035
  }
  .method public hidebysig virtual instance int32 GetHashCode() {
             ldarg.0
             ldfld int32 Key::'<id>P'
             ldc.i4.8
             rem
             ret
  }
  .method public hidebysig virtual instance bool Equals(object other) {
    .locals init (class Key V_0)
             ldarg.1
             isinst Key
             stloc.0
             ldloc.0
             brfalse.s IL_0019
             ldloc.0
             callvirt instance int32 Key::get_Id()
             ldarg.0
             call instance int32 Key::get_Id()
             ceq
             ret
    IL_0019: ldc.i4.0
             ret
  }
  .property instance int32 Id() {
    .get instance int32 Key::get_Id()
  }
}
.class private auto abstract sealed beforefieldinit Prog extends [System.Runtime]System.Object {
  .field private static literal int32 Threads = int32(0x00000004)
  .method private hidebysig static int64 ManyArguments(int32 depth, int64 a, int64 b, int64 c, int64 d, int64 e, int64 f, int64 g, class Link h) noinlining {
    .maxstack 12
             ldarg.0
             brfalse.s IL_0042
             ldarg.0
             ldc.i4.1
             sub
             ldarg.2
             ldarg.3
             ldarg.s 4
             ldarg.s 5
             ldarg.s 6
             ldarg.s 7
             ldarg.1
             ldc.i4.1
             conv.i8
             add
             ldarg.s 8
             call int64 Prog::ManyArguments(int32, int64, int64, int64, int64, int64, int64, int64, class Link)
             ldarg.0
             ldc.i4.1
             sub
             ldarg.s 7
             ldarg.1
             ldarg.2
             ldarg.3
             ldarg.s 4
             ldarg.s 5
             ldarg.s 6
             ldc.i4.3
             conv.i8
             mul
             ldnull
             ldarg.s 8
             ldfld int32 Link::Value
             ldc.i4.1
             add
             newobj instance void Link::.ctor(class Link, int32)
             call int64 Prog::ManyArguments(int32, int64, int64, int64, int64, int64, int64, int64, class Link)
             xor
             ret
    IL_0042: ldarg.1
             ldarg.2
             add
             ldarg.3
             add
             ldarg.s 4
             add
             ldarg.s 5
             add
             ldarg.s 6
             add
             ldarg.s 7
             add
             ldarg.s 8
             ldfld int32 Link::Value
             conv.i8
             add
             ret
  }
  .method private hidebysig static int64 Compute(int32 seed) {
    .maxstack 11
    .locals init (int32[] V_0, int64 V_1, float64 V_2, class Link V_3, int32 V_4, int32 V_5, int32 V_6, int32 V_7, int32 V_8, int32 V_9, int64 V_10)
             ldc.i4 3001
             newarr [System.Runtime]System.Int32
             ldc.r8 1.0
             stloc.2
             ldc.i4.0
             conv.i8
             stloc.1
             stloc.0
             ldc.i4.0
             stloc.s 4
             br.s IL_0066
    IL_001d: ldc.i4.0
             stloc.s 6
             br.s IL_0035
    IL_0022: ldloc.0
             ldloc.s 6
             ldelema [System.Runtime]System.Int32
             dup
             ldind.i4
             ldarg.0
             add
             stind.i4
             ldloc.s 6
             ldc.i4.1
             add
             stloc.s 6
    IL_0035: ldloc.s 6
             ldloc.0
             ldlen
             conv.i4
             blt.s IL_0022
             ldc.i4.0
             stloc.s 5
             ldc.i4.0
             stloc.s 7
             br.s IL_0053
    IL_0044: ldloc.s 5
             ldloc.0
             ldloc.s 7
             ldelem.i4
             add
             stloc.s 5
             ldloc.s 7
             ldc.i4.1
             add
             stloc.s 7
    IL_0053: ldloc.s 7
             ldloc.0
             ldlen
             conv.i4
             blt.s IL_0044
             ldloc.1
             ldloc.s 5
             conv.i8
             add
             stloc.1
             ldloc.s 4
             ldc.i4.1
             add
             stloc.s 4
    IL_0066: ldloc.s 4
             ldc.i4.s 40
             blt.s IL_001d
             ldnull
             stloc.3
             ldc.i4.0
             stloc.s 8
             br.s IL_00db
    IL_0073: ldloc.s 8
             ldarg.0
             add
             ldc.i4.7
             rem
             stloc.s 9
             ldloc.s 9
             switch (IL_009c, IL_00a7, IL_00b8, IL_00c0, IL_00c7, IL_00d0)
             br.s IL_00d5
    IL_009c: ldloc.3
             ldloc.s 8
             newobj instance void Link::.ctor(class Link, int32)
             stloc.3
             br.s IL_00d5
    IL_00a7: ldloc.2
             ldc.r8 0.999
             mul
             ldarg.0
             conv.r8
             add
             stloc.2
             br.s IL_00d5
    IL_00b8: ldloc.1
             ldloc.s 8
             conv.i8
             xor
             stloc.1
             br.s IL_00d5
    IL_00c0: ldloc.1
             ldloc.2
             conv.i8
             add
             stloc.1
             br.s IL_00d5
    IL_00c7: ldloc.1
             ldc.i4.3
             conv.i8
             mul
             ldc.i4.1
             shr
             stloc.1
             br.s IL_00d5
    IL_00d0: ldloc.1
             ldarg.0
             conv.i8
             sub
             stloc.1
    IL_00d5: ldloc.s 8
             ldc.i4.1
             add
             stloc.s 8
    IL_00db: ldloc.s 8
             ldc.i4 30000
             blt.s IL_0073
             nop
    IL_00e5: ldloc.1
             ldloc.3
             ldfld int32 Link::Value
             conv.i8
             add
             stloc.1
             ldloc.3
             ldfld class Link Link::Next
             stloc.3
             br.s IL_00e5
    IL_00f8: pop
             ldloc.1
             ldc.i4.s 13
             ldarg.0
             conv.i8
             ldc.i4.2
             conv.i8
             ldc.i4.3
             conv.i8
             ldc.i4.4
             conv.i8
             ldc.i4.5
             conv.i8
             ldc.i4.6
             conv.i8
             ldc.i4.7
             conv.i8
             ldnull
             ldarg.0
             newobj instance void Link::.ctor(class Link, int32)
             call int64 Prog::ManyArguments(int32, int64, int64, int64, int64, int64, int64, int64, class Link)
             add
             stloc.s 10
             leave.s IL_011b
    IL_011b: ldloc.s 10
             ret
    .try IL_00e5 to IL_00f8 catch [System.Runtime]System.NullReferenceException handler IL_00f8 to IL_011b
  }
  .method private hidebysig static void Together(class [System.Runtime]System.Action`1<int32> work) {
    .locals init (class Prog/'<>c__DisplayClass3_0' V_0)
             newobj instance void Prog/'<>c__DisplayClass3_0'::.ctor()
             stloc.0
             ldloc.0
             ldarg.0
             stfld class [System.Runtime]System.Action`1<int32> Prog/'<>c__DisplayClass3_0'::work
             ldc.i4.0
             ldc.i4.4
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldloc.0
             ldftn instance class [System.Threading.Thread]System.Threading.Thread Prog/'<>c__DisplayClass3_0'::'<Together>b__0'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32, class [System.Threading.Thread]System.Threading.Thread>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call class [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<class [System.Threading.Thread]System.Threading.Thread>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             dup
             ldsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__3_1'
             dup
             brtrue.s IL_004a
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Together>b__3_1'(class [System.Threading.Thread]System.Threading.Thread)
             newobj instance void class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__3_1'
    IL_004a: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::ForEach(class [System.Runtime]System.Action`1<!0>)
             ldsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__3_2'
             dup
             brtrue.s IL_006e
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Together>b__3_2'(class [System.Threading.Thread]System.Threading.Thread)
             newobj instance void class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__3_2'
    IL_006e: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::ForEach(class [System.Runtime]System.Action`1<!0>)
             ret
  }
  .method private hidebysig static int32 ForkAndJoin(int32 depth) {
    .locals init (class Prog/'<>c__DisplayClass4_0' V_0, class [System.Runtime]System.Threading.Tasks.Task`1<int32> V_1)
             newobj instance void Prog/'<>c__DisplayClass4_0'::.ctor()
             stloc.0
             ldloc.0
             ldarg.0
             stfld int32 Prog/'<>c__DisplayClass4_0'::depth
             ldloc.0
             ldfld int32 Prog/'<>c__DisplayClass4_0'::depth
             brtrue.s IL_0017
             ldc.i4.1
             ret
    IL_0017: ldloc.0
             ldftn instance int32 Prog/'<>c__DisplayClass4_0'::'<ForkAndJoin>b__0'()
             newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
             call class [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<int32>(class [System.Runtime]System.Func`1<!!0>)
             stloc.1
             ldloc.0
             ldfld int32 Prog/'<>c__DisplayClass4_0'::depth
             ldc.i4.1
             sub
             call int32 Prog::ForkAndJoin(int32)
             ldloc.1
             callvirt instance !0 class [System.Runtime]System.Threading.Tasks.Task`1<int32>::get_Result()
             add
             ret
  }
  .method private hidebysig static void Main() {
    .entrypoint
    .locals init (class Prog/'<>c__DisplayClass5_0' V_0, class [System.Runtime]System.IO.StringWriter V_1, class [System.Runtime]System.IO.TextWriter V_2, class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32> V_3, class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32> V_4, class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object> V_5, class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32> V_6, valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7, class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> V_8, object V_9, valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10, valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11)
             newobj instance void Prog/'<>c__DisplayClass5_0'::.ctor()
             stloc.0
             ldloc.0
             ldc.i4.4
             newarr [System.Runtime]System.Int64
             stfld int64[] Prog/'<>c__DisplayClass5_0'::results
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__0'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call void Prog::Together(class [System.Runtime]System.Action`1<int32>)
             ldstr " "
             ldloc.0
             ldfld int64[] Prog/'<>c__DisplayClass5_0'::results
             call string [System.Runtime]System.String::Join<int64>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             call void [System.Console]System.Console::WriteLine(string)
             newobj instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32>::.ctor()
             stloc.3
             newobj instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32>::.ctor()
             stloc.s 4
             newobj instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object>::.ctor()
             stloc.s 5
             ldloc.0
             ldloc.s 5
             stfld class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object> Prog/'<>c__DisplayClass5_0'::weak
             ldloc.0
             ldloc.s 4
             stfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32> Prog/'<>c__DisplayClass5_0'::stack
             ldloc.0
             ldloc.3
             stfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32> Prog/'<>c__DisplayClass5_0'::queue
             newobj instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32>::.ctor()
             stloc.s 6
             newobj instance void [System.Runtime]System.IO.StringWriter::.ctor()
             call class [System.Runtime]System.IO.TextWriter [System.Console]System.Console::get_Out()
             ldloc.0
             ldc.i4.0
             stfld int32 Prog/'<>c__DisplayClass5_0'::wrong
             stloc.2
             stloc.1
             ldloc.0
             ldloc.s 6
             stfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32> Prog/'<>c__DisplayClass5_0'::counts
             ldloc.1
             call void [System.Console]System.Console::SetOut(class [System.Runtime]System.IO.TextWriter)
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__1'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call void Prog::Together(class [System.Runtime]System.Action`1<int32>)
             ldloc.2
             call void [System.Console]System.Console::SetOut(class [System.Runtime]System.IO.TextWriter)
             ldloca.s 7
             ldc.i4.3
             ldc.i4.4
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
             ldloca.s 7
             ldloc.0
             ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32> Prog/'<>c__DisplayClass5_0'::queue
             call int32 [System.Linq]System.Linq.Enumerable::Sum(class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 7
             ldstr " "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 7
             ldloc.0
             ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32> Prog/'<>c__DisplayClass5_0'::stack
             call int32 [System.Linq]System.Linq.Enumerable::Sum(class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 7
             ldstr " "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 7
             ldloc.0
             ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32> Prog/'<>c__DisplayClass5_0'::counts
             callvirt instance class [System.Runtime]System.Collections.Generic.ICollection`1<!1> class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32>::get_Values()
             call int32 [System.Linq]System.Linq.Enumerable::Sum(class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 7
             ldstr " "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 7
             ldloc.0
             ldfld int32 Prog/'<>c__DisplayClass5_0'::wrong
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 7
             call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
             call void [System.Console]System.Console::WriteLine(string)
             ldstr " "
             ldloc.1
             callvirt instance string [System.Runtime]System.Object::ToString()
             ldc.i4.s 10
             ldc.i4.0
             callvirt instance string[] [System.Runtime]System.String::Split(char, valuetype [System.Runtime]System.StringSplitOptions)
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Distinct<string>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             ldsfld class [System.Runtime]System.Func`2<string, string> Prog/'<>c'::'<>9__5_2'
             dup
             brtrue.s IL_015a
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance string Prog/'<>c'::'<Main>b__5_2'(string)
             newobj instance void class [System.Runtime]System.Func`2<string, string>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`2<string, string> Prog/'<>c'::'<>9__5_2'
    IL_015a: call class [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderBy<string, string>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call string [System.Runtime]System.String::Join(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
             call void [System.Console]System.Console::WriteLine(string)
             newobj instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32>::.ctor()
             stloc.s 8
             newobj instance void [System.Runtime]System.Object::.ctor()
             stloc.s 9
             ldloc.0
             ldc.i4.0
             stfld int32 Prog/'<>c__DisplayClass5_0'::removed
             ldloc.0
             ldc.i4.0
             stfld int32 Prog/'<>c__DisplayClass5_0'::added
             ldloc.0
             ldloc.s 9
             stfld object Prog/'<>c__DisplayClass5_0'::gate
             ldloc.0
             ldloc.s 8
             stfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> Prog/'<>c__DisplayClass5_0'::table
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__3'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call void Prog::Together(class [System.Runtime]System.Action`1<int32>)
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__4'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call void Prog::Together(class [System.Runtime]System.Action`1<int32>)
             ldloca.s 10
             ldc.i4.s 23
             ldc.i4.3
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
             ldloca.s 10
             ldstr "added "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 10
             ldloc.0
             ldfld int32 Prog/'<>c__DisplayClass5_0'::added
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 10
             ldstr ", removed "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 10
             ldloc.0
             ldfld int32 Prog/'<>c__DisplayClass5_0'::removed
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 10
             ldstr ", left "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 10
             ldloc.0
             ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> Prog/'<>c__DisplayClass5_0'::table
             callvirt instance int32 class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32>::get_Count()
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
             ldloca.s 10
             call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
             call void [System.Console]System.Console::WriteLine(string)
             ldloc.0
             ldc.i4.3
             newobj instance void [System.Threading]System.Threading.Barrier::.ctor(int32)
             stfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
             ldc.i4.0
             ldc.i4.3
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__5'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call valuetype [System.Threading.Tasks.Parallel]System.Threading.Tasks.ParallelLoopResult [System.Threading.Tasks.Parallel]System.Threading.Tasks.Parallel::For(int32, int32, class [System.Runtime]System.Action`1<int32>)
             pop
             newobj instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor()
             dup
             ldc.i4.1
             callvirt instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
             pop
             dup
             ldc.i4.2
             callvirt instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
             pop
             dup
             ldc.i4.3
             callvirt instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
             pop
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__6'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             call valuetype [System.Threading.Tasks.Parallel]System.Threading.Tasks.ParallelLoopResult [System.Threading.Tasks.Parallel]System.Threading.Tasks.Parallel::ForEach<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Action`1<!!0>)
             pop
             ldloca.s 11
             ldc.i4.s 10
             ldc.i4.1
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
             ldloca.s 11
             ldstr "met "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 11
             ldloc.0
             ldfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
             callvirt instance int64 [System.Threading]System.Threading.Barrier::get_CurrentPhaseNumber()
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
             ldloca.s 11
             ldstr " times"
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 11
             call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
             call void [System.Console]System.Console::WriteLine(string)
    IL_02ac: ldc.i4.0
             ldc.i4 2147483647
             ldsfld class [System.Runtime]System.Action`1<int32> Prog/'<>c'::'<>9__5_7'
             dup
             brtrue.s IL_02d1
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__5_7'(int32)
             newobj instance void class [System.Runtime]System.Action`1<int32>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action`1<int32> Prog/'<>c'::'<>9__5_7'
    IL_02d1: call valuetype [System.Threading.Tasks.Parallel]System.Threading.Tasks.ParallelLoopResult [System.Threading.Tasks.Parallel]System.Threading.Tasks.Parallel::For(int32, int32, class [System.Runtime]System.Action`1<int32>)
             pop
             leave.s IL_02ea
    IL_02d9: callvirt instance class [System.Runtime]System.Exception [System.Runtime]System.Exception::get_InnerException()
             callvirt instance string [System.Runtime]System.Exception::get_Message()
             call void [System.Console]System.Console::WriteLine(string)
             leave.s IL_02ea
    IL_02ea: ldsfld class [System.Runtime]System.Func`1<int32> Prog/'<>c'::'<>9__5_8'
             dup
             brtrue.s IL_0309
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance int32 Prog/'<>c'::'<Main>b__5_8'()
             newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`1<int32> Prog/'<>c'::'<>9__5_8'
    IL_0309: call class [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<int32>(class [System.Runtime]System.Func`1<!!0>)
             callvirt instance !0 class [System.Runtime]System.Threading.Tasks.Task`1<int32>::get_Result()
             call void [System.Console]System.Console::WriteLine(int32)
             ret
    .try IL_02ac to IL_02d9 catch [System.Runtime]System.AggregateException handler IL_02d9 to IL_02ea
  }
  .class nested private auto sealed serializable beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> '<>9__3_1'
    .field public static class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> '<>9__3_2'
    .field public static class [System.Runtime]System.Func`3<int32, int32, int32> '<>9__5_9'
    .field public static class [System.Runtime]System.Func`2<string, string> '<>9__5_2'
    .field public static class [System.Runtime]System.Action`1<int32> '<>9__5_7'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__5_8'
    .method private hidebysig static specialname rtspecialname void .cctor() {
               newobj instance void Prog/'<>c'::.ctor()
               stsfld class Prog/'<>c' Prog/'<>c'::'<>9'
               ret
    }
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Together>b__3_1'(class [System.Threading.Thread]System.Threading.Thread thread) {
               ldarg.1
               callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
               ret
    }
    .method assembly hidebysig instance void '<Together>b__3_2'(class [System.Threading.Thread]System.Threading.Thread thread) {
               ldarg.1
               callvirt instance void [System.Threading.Thread]System.Threading.Thread::Join()
               ret
    }
    .method assembly hidebysig instance int32 '<Main>b__5_9'(int32 _, int32 count) {
               ldarg.2
               ldc.i4.1
               add
               ret
    }
    .method assembly hidebysig instance string '<Main>b__5_2'(string line) {
               ldarg.1
               ret
    }
    .method assembly hidebysig instance void '<Main>b__5_7'(int32 i) {
               ldarg.1
               ldc.i4.5
               bne.un.s IL_000f
               ldstr "five"
               newobj instance void [System.Runtime]System.FormatException::.ctor(string)
               throw
      IL_000f: ret
    }
    .method assembly hidebysig instance int32 '<Main>b__5_8'() {
               ldc.i4.7
               call int32 Prog::ForkAndJoin(int32)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass3_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public class [System.Runtime]System.Action`1<int32> work
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance class [System.Threading.Thread]System.Threading.Thread '<Together>b__0'(int32 index) {
               newobj instance void Prog/'<>c__DisplayClass3_1'::.ctor()
               dup
               ldarg.0
               stfld class Prog/'<>c__DisplayClass3_0' Prog/'<>c__DisplayClass3_1'::'CS$<>8__locals1'
               dup
               ldarg.1
               stfld int32 Prog/'<>c__DisplayClass3_1'::index
               ldftn instance void Prog/'<>c__DisplayClass3_1'::'<Together>b__3'()
               newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
               newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass3_1' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32 index
    .field public class Prog/'<>c__DisplayClass3_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Together>b__3'() {
               ldarg.0
               ldfld class Prog/'<>c__DisplayClass3_0' Prog/'<>c__DisplayClass3_1'::'CS$<>8__locals1'
               ldfld class [System.Runtime]System.Action`1<int32> Prog/'<>c__DisplayClass3_0'::work
               ldarg.0
               ldfld int32 Prog/'<>c__DisplayClass3_1'::index
               callvirt instance void class [System.Runtime]System.Action`1<int32>::Invoke(!0)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass4_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32 depth
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance int32 '<ForkAndJoin>b__0'() {
               ldarg.0
               ldfld int32 Prog/'<>c__DisplayClass4_0'::depth
               ldc.i4.1
               sub
               call int32 Prog::ForkAndJoin(int32)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass5_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int64[] results
    .field public class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32> queue
    .field public class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32> stack
    .field public class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32> counts
    .field public class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object> weak
    .field public int32 wrong
    .field public int32 added
    .field public class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> table
    .field public object gate
    .field public int32 removed
    .field public class [System.Threading]System.Threading.Barrier meeting
    .field public class [System.Runtime]System.Func`2<int32, bool> '<>9__10'
    .field public class [System.Runtime]System.Func`2<int32, bool> '<>9__11'
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Main>b__0'(int32 index) {
               ldarg.0
               ldfld int64[] Prog/'<>c__DisplayClass5_0'::results
               ldarg.1
               ldarg.1
               ldc.i4.1
               add
               call int64 Prog::Compute(int32)
               stelem.i8
               ret
    }
    .method assembly hidebysig instance void '<Main>b__1'(int32 index) {
      .locals init (int32 V_0, object V_1, int32[] V_2, valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3, object V_4)
               ldc.i4.0
               stloc.0
               br IL_00d3
      IL_0007: ldarg.0
               ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32> Prog/'<>c__DisplayClass5_0'::queue
               ldloc.0
               callvirt instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentQueue`1<int32>::Enqueue(!0)
               ldarg.0
               ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32> Prog/'<>c__DisplayClass5_0'::stack
               ldloc.0
               callvirt instance void class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentStack`1<int32>::Push(!0)
               ldarg.0
               ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32> Prog/'<>c__DisplayClass5_0'::counts
               ldloc.0
               ldc.i4.1
               ldsfld class [System.Runtime]System.Func`3<int32, int32, int32> Prog/'<>c'::'<>9__5_9'
               dup
               brtrue.s IL_0046
               pop
               ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
               ldftn instance int32 Prog/'<>c'::'<Main>b__5_9'(int32, int32)
               newobj instance void class [System.Runtime]System.Func`3<int32, int32, int32>::.ctor(object, native int)
               dup
               stsfld class [System.Runtime]System.Func`3<int32, int32, int32> Prog/'<>c'::'<>9__5_9'
      IL_0046: callvirt instance !1 class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32, int32>::AddOrUpdate(!0, !1, class [System.Runtime]System.Func`3<!0, !1, !1>)
               pop
               newobj instance void [System.Runtime]System.Object::.ctor()
               stloc.1
               ldarg.0
               ldfld class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object> Prog/'<>c__DisplayClass5_0'::weak
               ldloc.1
               ldloc.1
               callvirt instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object>::Add(!0, !1)
               call class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
               ldc.i4.s 16
               callvirt instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
               stloc.2
               ldloc.2
               ldc.i4.0
               ldarg.1
               stelem.i4
               ldloca.s 3
               ldc.i4.1
               ldc.i4.2
               call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
               ldloca.s 3
               ldarg.1
               call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
               ldloca.s 3
               ldstr ":"
               call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
               ldloca.s 3
               ldarg.1
               call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<valuetype [System.Runtime]System.DayOfWeek>(!!0)
               ldloca.s 3
               call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
               call void [System.Console]System.Console::WriteLine(string)
               ldarg.0
               ldfld class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object> Prog/'<>c__DisplayClass5_0'::weak
               ldloc.1
               ldloca.s 4
               callvirt instance bool class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object>::TryGetValue(!0, !1&)
               brfalse.s IL_00b7
               ldloc.2
               ldc.i4.0
               ldelem.i4
               ldarg.1
               beq.s IL_00c3
      IL_00b7: ldarg.0
               ldflda int32 Prog/'<>c__DisplayClass5_0'::wrong
               call int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
               pop
      IL_00c3: call class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
               ldloc.2
               ldc.i4.0
               callvirt instance void class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Return(!0[], bool)
               ldloc.0
               ldc.i4.1
               add
               stloc.0
      IL_00d3: ldloc.0
               ldc.i4 1500
               blt IL_0007
               ret
    }
    .method assembly hidebysig instance void '<Main>b__3'(int32 _) {
      .locals init (class [System.Runtime]System.Func`2<int32, bool> V_0)
               ldarg.0
               ldflda int32 Prog/'<>c__DisplayClass5_0'::added
               ldc.i4.0
               ldc.i4.s 100
               call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
               ldarg.0
               ldfld class [System.Runtime]System.Func`2<int32, bool> Prog/'<>c__DisplayClass5_0'::'<>9__10'
               dup
               brtrue.s IL_002d
               pop
               ldarg.0
               ldarg.0
               ldftn instance bool Prog/'<>c__DisplayClass5_0'::'<Main>b__10'(int32)
               newobj instance void class [System.Runtime]System.Func`2<int32, bool>::.ctor(object, native int)
               dup
               stloc.0
               stfld class [System.Runtime]System.Func`2<int32, bool> Prog/'<>c__DisplayClass5_0'::'<>9__10'
               ldloc.0
      IL_002d: call int32 [System.Linq]System.Linq.Enumerable::Count<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, bool>)
               call int32 [System.Threading]System.Threading.Interlocked::Add(int32&, int32)
               pop
               ret
    }
    .method assembly hidebysig instance bool '<Main>b__10'(int32 i) {
               ldarg.0
               ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> Prog/'<>c__DisplayClass5_0'::table
               ldarg.1
               ldarg.0
               ldfld object Prog/'<>c__DisplayClass5_0'::gate
               newobj instance void Key::.ctor(int32, object)
               ldarg.1
               callvirt instance bool class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32>::TryAdd(!0, !1)
               ret
    }
    .method assembly hidebysig instance void '<Main>b__4'(int32 _) {
      .locals init (class [System.Runtime]System.Func`2<int32, bool> V_0)
               ldarg.0
               ldflda int32 Prog/'<>c__DisplayClass5_0'::removed
               ldc.i4.0
               ldc.i4.s 60
               call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
               ldarg.0
               ldfld class [System.Runtime]System.Func`2<int32, bool> Prog/'<>c__DisplayClass5_0'::'<>9__11'
               dup
               brtrue.s IL_002d
               pop
               ldarg.0
               ldarg.0
               ldftn instance bool Prog/'<>c__DisplayClass5_0'::'<Main>b__11'(int32)
               newobj instance void class [System.Runtime]System.Func`2<int32, bool>::.ctor(object, native int)
               dup
               stloc.0
               stfld class [System.Runtime]System.Func`2<int32, bool> Prog/'<>c__DisplayClass5_0'::'<>9__11'
               ldloc.0
      IL_002d: call int32 [System.Linq]System.Linq.Enumerable::Count<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, bool>)
               call int32 [System.Threading]System.Threading.Interlocked::Add(int32&, int32)
               pop
               ret
    }
    .method assembly hidebysig instance bool '<Main>b__11'(int32 i) {
      .locals init (int32 V_0)
               ldarg.0
               ldfld class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32> Prog/'<>c__DisplayClass5_0'::table
               ldarg.1
               ldarg.0
               ldfld object Prog/'<>c__DisplayClass5_0'::gate
               newobj instance void Key::.ctor(int32, object)
               ldloca.s 0
               callvirt instance bool class [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<class Key, int32>::TryRemove(!0, !1&)
               ret
    }
    .method assembly hidebysig instance void '<Main>b__5'(int32 _) {
               ldarg.0
               ldfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
               callvirt instance void [System.Threading]System.Threading.Barrier::SignalAndWait()
               ret
    }
    .method assembly hidebysig instance void '<Main>b__6'(int32 _) {
               ldarg.0
               ldfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
               callvirt instance void [System.Threading]System.Threading.Barrier::SignalAndWait()
               ret
    }
  }
}
