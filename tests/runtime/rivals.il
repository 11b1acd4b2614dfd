// The image also has permission sets, which are left out here.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading.Thread { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Linq { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly rivals {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .ver 0:0:0:0
}
.module rivals.dll  .custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)
.class private auto abstract sealed beforefieldinit Prog extends [System.Runtime]System.Object {
  .field private static int64 state
  .field private static int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) level
  .method private hidebysig static int64 Fibonacci(int32 n) {
             ldarg.0
             ldc.i4.2
             blt.s IL_0016
             ldarg.0
             ldc.i4.1
             sub
             call int64 Prog::Fibonacci(int32)
             ldarg.0
             ldc.i4.2
             sub
             call int64 Prog::Fibonacci(int32)
             add
             ret
    IL_0016: ldarg.0
             conv.i8
             ret
  }
  .method private hidebysig static class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Ones() {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor(class [System.Runtime]System.Type) = (01 00 0F 50 72 6F 67 2B 3C 4F 6E 65 73 3E 64 5F 5F 33 00 00)
             ldc.i4.s -2
             newobj instance void Prog/'<Ones>d__3'::.ctor(int32)
             ret
  }
  .method private hidebysig static void Churn(int64 rounds) {
    .locals init (int64 V_0)
             ldc.i4.0
             conv.i8
             stloc.0
             br.s IL_0021
    IL_0005: ldsfld int64 Prog::state
             ldc.i8 6364136223846793005
             mul
             ldc.i4.1
             conv.i8
             add
             stsfld int64 Prog::state
             ldloc.0
             ldc.i4.1
             conv.i8
             add
             stloc.0
    IL_0021: ldloc.0
             ldarg.0
             blt.s IL_0005
             ret
  }
  .method private hidebysig static void StartFromHotCode(class [System.Threading.Thread]System.Threading.Thread other) {
    .locals init (int64 V_0)
             ldc.i4.0
             conv.i8
             stloc.0
    IL_0003: ldloc.0
             ldc.i4 100000
             conv.i8
             bge.s IL_0015
             ldc.i4.3
             conv.i8
             call void Prog::Churn(int64)
             br.s IL_0024
    IL_0015: ldloc.0
             ldc.i4 100000
             conv.i8
             bne.un.s IL_0024
             ldarg.0
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_0024: ldsfld int64 Prog::state
             ldloc.0
             add
             stsfld int64 Prog::state
             ldloc.0
             ldc.i4.1
             conv.i8
             add
             stloc.0
             br.s IL_0003
  }
  .method private hidebysig static void PingPong() {
    .locals init (class Prog/'<>c__DisplayClass6_0' V_0)
             newobj instance void Prog/'<>c__DisplayClass6_0'::.ctor()
             stloc.0
             ldloc.0
             ldc.i4.1
             newobj instance void [System.Threading]System.Threading.SemaphoreSlim::.ctor(int32)
             stfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::ping
             ldloc.0
             ldc.i4.0
             newobj instance void [System.Threading]System.Threading.SemaphoreSlim::.ctor(int32)
             stfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::pong
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass6_0'::'<PingPong>b__0'()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             dup
             ldc.i4.1
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::set_IsBackground(bool)
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_003b: ldloc.0
             ldfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::ping
             callvirt instance void [System.Threading]System.Threading.SemaphoreSlim::Wait()
             ldloc.0
             ldfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::pong
             callvirt instance int32 [System.Threading]System.Threading.SemaphoreSlim::Release()
             pop
             br.s IL_003b
  }
  .method private hidebysig static void Report() {
    .locals init (valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
             call bool [System.Threading.Thread]System.Threading.Thread::Yield()
             pop
             ldc.i4.2
             call void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
             ldc.i4.2
             call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay(int32)
             callvirt instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
             ldloca.s 0
             ldc.i4.s 11
             ldc.i4.1
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
             ldloca.s 0
             ldstr "signalled: "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 0
             newobj instance void [System.Threading]System.Threading.ManualResetEventSlim::.ctor()
             ldc.i4.2
             call instance bool [System.Threading]System.Threading.ManualResetEventSlim::Wait(int32)
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
             ldloca.s 0
             call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
             call void [System.Console]System.Console::WriteLine(string)
             ldc.i4.0
             call void [System.Runtime]System.Environment::Exit(int32)
             ret
  }
  .method private hidebysig static void Echo(string meanwhile) {
             newobj instance void Prog/'<>c__DisplayClass8_0'::.ctor()
             dup
             ldarg.0
             stfld string Prog/'<>c__DisplayClass8_0'::meanwhile
             ldftn instance void Prog/'<>c__DisplayClass8_0'::'<Echo>b__0'()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             dup
             ldc.i4.1
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::set_IsBackground(bool)
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
             call string [System.Console]System.Console::ReadLine()
             call void [System.Console]System.Console::WriteLine(string)
             ret
  }
  .method private hidebysig static void Main(string[] args) {
    .entrypoint
    .locals init (class Prog/'<>c__DisplayClass9_0' V_0, uint8[] V_1, uint8[] V_2, class [System.Runtime]System.Action V_3, string V_4, int32 V_5, char V_6, class Prog/'<>c__DisplayClass9_1' V_7, valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8, int32 V_9)
             newobj instance void Prog/'<>c__DisplayClass9_0'::.ctor()
             stloc.0
             ldc.i4 4194304
             newarr [System.Runtime]System.Byte
             stloc.1
             ldc.i4 4194304
             newarr [System.Runtime]System.Byte
             stloc.2
             ldloc.0
             ldloc.2
             stfld uint8[] Prog/'<>c__DisplayClass9_0'::copy
             ldloc.0
             ldloc.1
             stfld uint8[] Prog/'<>c__DisplayClass9_0'::large
             ldarg.0
             ldc.i4.0
             ldelem.ref
             stloc.s 4
             ldloc.s 4
             brfalse IL_02a9
             ldloc.s 4
             call instance int32 [System.Runtime]System.String::get_Length()
             stloc.s 5
             ldloc.s 5
             ldc.i4.4
             sub
             switch (IL_00bc, IL_02a9, IL_0095, IL_02a9, IL_02a9, IL_007a, IL_00d2, IL_02a9, IL_0114)
             ldloc.s 5
             ldc.i4.s 15
             beq IL_016c
             br IL_02a9
    IL_007a: ldloc.s 4
             ldc.i4.0
             call instance char [System.Runtime]System.String::get_Chars(int32)
             stloc.s 6
             ldloc.s 6
             ldc.i4.s 112
             beq.s IL_00fe
             ldloc.s 6
             ldc.i4.s 114
             beq.s IL_00e8
             br IL_02a9
    IL_0095: ldloc.s 4
             ldc.i4.0
             call instance char [System.Runtime]System.String::get_Chars(int32)
             stloc.s 6
             ldloc.s 6
             ldc.i4.s 99
             beq IL_0140
             ldloc.s 6
             ldc.i4.s 114
             beq IL_0156
             ldloc.s 6
             ldc.i4.s 116
             beq.s IL_012a
             br IL_02a9
    IL_00bc: ldloc.s 4
             ldstr "loop"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0182
             br IL_02a9
    IL_00d2: ldloc.s 4
             ldstr "empty-loop"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01a7
             br IL_02a9
    IL_00e8: ldloc.s 4
             ldstr "recursion"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01cc
             br IL_02a9
    IL_00fe: ldloc.s 4
             ldstr "ping-pong"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0247
             br IL_02a9
    IL_0114: ldloc.s 4
             ldstr "library-loop"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01f1
             br IL_02a9
    IL_012a: ldloc.s 4
             ldstr "throws"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0216
             br IL_02a9
    IL_0140: ldloc.s 4
             ldstr "copies"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0238
             br IL_02a9
    IL_0156: ldloc.s 4
             ldstr "reader"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0287
             br IL_02a9
    IL_016c: ldloc.s 4
             ldstr "volatile-writes"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0265
             br IL_02a9
    IL_0182: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_1'
             dup
             brtrue.s IL_01a1
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_1'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_1'
    IL_01a1: stloc.3
             br IL_02ab
    IL_01a7: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_2'
             dup
             brtrue.s IL_01c6
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_2'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_2'
    IL_01c6: stloc.3
             br IL_02ab
    IL_01cc: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_3'
             dup
             brtrue.s IL_01eb
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_3'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_3'
    IL_01eb: stloc.3
             br IL_02ab
    IL_01f1: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_4'
             dup
             brtrue.s IL_0210
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_4'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_4'
    IL_0210: stloc.3
             br IL_02ab
    IL_0216: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_5'
             dup
             brtrue.s IL_0235
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_5'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_5'
    IL_0235: stloc.3
             br.s IL_02ab
    IL_0238: ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass9_0'::'<Main>b__6'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             stloc.3
             br.s IL_02ab
    IL_0247: ldsfld class [System.Runtime]System.Action Prog/'<>O'::'<0>__PingPong'
             dup
             brtrue.s IL_0262
             pop
             ldnull
             ldftn void Prog::PingPong()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>O'::'<0>__PingPong'
    IL_0262: stloc.3
             br.s IL_02ab
    IL_0265: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_7'
             dup
             brtrue.s IL_0284
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_7'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_7'
    IL_0284: stloc.3
             br.s IL_02ab
    IL_0287: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_8'
             dup
             brtrue.s IL_02a6
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_8'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_8'
    IL_02a6: stloc.3
             br.s IL_02ab
    IL_02a9: ldnull
             stloc.3
    IL_02ab: ldloc.0
             ldloc.3
             stfld class [System.Runtime]System.Action Prog/'<>c__DisplayClass9_0'::rival
             ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "echo"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse.s IL_02ca
             ldarg.0
             ldc.i4.1
             ldelem.ref
             call void Prog::Echo(string)
             ret
    IL_02ca: ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "sort"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse IL_0360
             newobj instance void Prog/'<>c__DisplayClass9_1'::.ctor()
             stloc.s 7
             ldloc.s 7
             ldc.i4.0
             ldc.i4 3000000
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldsfld class [System.Runtime]System.Func`2<int32, int32> Prog/'<>c'::'<>9__9_9'
             dup
             brtrue.s IL_030f
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance int32 Prog/'<>c'::'<Main>b__9_9'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`2<int32, int32> Prog/'<>c'::'<>9__9_9'
    IL_030f: call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32, int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             stfld int32[] Prog/'<>c__DisplayClass9_1'::numbers
             ldloca.s 8
             ldc.i4.s 11
             ldc.i4.1
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
             ldloca.s 8
             ldstr "signalled: "
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
             ldloca.s 8
             ldloc.s 7
             ldftn instance void Prog/'<>c__DisplayClass9_1'::'<Main>b__10'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
             ldc.i4.2
             callvirt instance bool [System.Runtime]System.Threading.Tasks.Task::Wait(int32)
             call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
             ldloca.s 8
             call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
             call void [System.Console]System.Console::WriteLine(string)
             ret
    IL_0360: ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "hot-code"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse.s IL_0394
             ldsfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>O'::'<1>__Report'
             dup
             brtrue.s IL_038a
             pop
             ldnull
             ldftn void Prog::Report()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             dup
             stsfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>O'::'<1>__Report'
    IL_038a: newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             call void Prog::StartFromHotCode(class [System.Threading.Thread]System.Threading.Thread)
    IL_0394: ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "after-a-lull"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse.s IL_03fc
             ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_0'
             dup
             brtrue.s IL_03c2
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_0'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_0'
    IL_03c2: call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
             callvirt instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
             ldc.i4 12000000
             conv.i8
             call void Prog::Churn(int64)
             ldsfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>O'::'<1>__Report'
             dup
             brtrue.s IL_03f2
             pop
             ldnull
             ldftn void Prog::Report()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             dup
             stsfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>O'::'<1>__Report'
    IL_03f2: newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             call void Prog::StartFromHotCode(class [System.Threading.Thread]System.Threading.Thread)
    IL_03fc: ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "full-pool"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse.s IL_0466
             ldc.i4.0
             stloc.s 9
             br.s IL_043b
    IL_0410: ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_11'
             dup
             brtrue.s IL_042f
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Main>b__9_11'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__9_11'
    IL_042f: call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
             pop
             ldloc.s 9
             ldc.i4.1
             add
             stloc.s 9
    IL_043b: ldloc.s 9
             ldc.i4.s 12
             blt.s IL_0410
             ldsfld class [System.Runtime]System.Action Prog/'<>O'::'<2>__Report'
             dup
             brtrue.s IL_045c
             pop
             ldnull
             ldftn void Prog::Report()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>O'::'<2>__Report'
    IL_045c: call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
             callvirt instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
    IL_0466: ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass9_0'::'<Main>b__12'()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             dup
             ldc.i4.1
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::set_IsBackground(bool)
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
             ldarg.0
             ldc.i4.0
             ldelem.ref
             ldstr "volatile-writes"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brfalse.s IL_049c
    IL_0492: volatile.
             ldsfld int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Prog::level
             ldc.i4.2
             bne.un.s IL_0492
    IL_049c: call void Prog::Report()
             ret
  }
  .method private hidebysig static specialname rtspecialname void .cctor() {
             ldc.i4.1
             conv.i8
             stsfld int64 Prog::state
             ret
  }
  .class nested private auto abstract sealed beforefieldinit '<>O' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static class [System.Runtime]System.Action '<0>__PingPong'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<1>__Report'
    .field public static class [System.Runtime]System.Action '<2>__Report'
  }
  .class nested private auto sealed serializable beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__9_1'
    .field public static class [System.Runtime]System.Action '<>9__9_2'
    .field public static class [System.Runtime]System.Action '<>9__9_3'
    .field public static class [System.Runtime]System.Action '<>9__9_4'
    .field public static class [System.Runtime]System.Action '<>9__9_5'
    .field public static class [System.Runtime]System.Action '<>9__9_7'
    .field public static class [System.Runtime]System.Action '<>9__9_8'
    .field public static class [System.Runtime]System.Func`2<int32, int32> '<>9__9_9'
    .field public static class [System.Runtime]System.Action '<>9__9_0'
    .field public static class [System.Runtime]System.Action '<>9__9_11'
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
    .method assembly hidebysig instance void '<Main>b__9_1'() {
               ldc.i8 9223372036854775807
               call void Prog::Churn(int64)
               ret
    }
    .method assembly hidebysig instance void '<Main>b__9_2'() {
      IL_0000: br.s IL_0000
    }
    .method assembly hidebysig instance void '<Main>b__9_3'() {
               ldc.i4.s 90
               call int64 Prog::Fibonacci(int32)
               pop
               ret
    }
    .method assembly hidebysig instance void '<Main>b__9_4'() {
               call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Prog::Ones()
               ldc.i4.0
               call bool [System.Linq]System.Linq.Enumerable::Contains<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, !!0)
               pop
               ret
    }
    .method assembly hidebysig instance void '<Main>b__9_5'() {
      IL_0000: nop
      IL_0001: newobj instance void [System.Runtime]System.FormatException::.ctor()
               throw
      IL_0007: pop
               leave.s IL_0000
      IL_000a:
      .try IL_0001 to IL_0007 catch [System.Runtime]System.FormatException handler IL_0007 to IL_000a
    }
    .method assembly hidebysig instance void '<Main>b__9_7'() {
      IL_0000: ldc.i4.2
               volatile.
               stsfld int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Prog::level
               ldc.i4.1
               volatile.
               stsfld int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Prog::level
               br.s IL_0000
    }
    .method assembly hidebysig instance void '<Main>b__9_8'() {
               call string [System.Console]System.Console::ReadLine()
               pop
               ret
    }
    .method assembly hidebysig instance int32 '<Main>b__9_9'(int32 i) {
               ldarg.1
               ldc.i4 -1640531535
               mul
               ret
    }
    .method assembly hidebysig instance void '<Main>b__9_0'() {
               ret
    }
    .method assembly hidebysig instance void '<Main>b__9_11'() {
               ldc.i8 9223372036854775807
               call void Prog::Churn(int64)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass6_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public class [System.Threading]System.Threading.SemaphoreSlim pong
    .field public class [System.Threading]System.Threading.SemaphoreSlim ping
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<PingPong>b__0'() {
      IL_0000: ldarg.0
               ldfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::pong
               callvirt instance void [System.Threading]System.Threading.SemaphoreSlim::Wait()
               ldarg.0
               ldfld class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass6_0'::ping
               callvirt instance int32 [System.Threading]System.Threading.SemaphoreSlim::Release()
               pop
               br.s IL_0000
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass8_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public string meanwhile
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Echo>b__0'() {
               ldc.i4.1
               call void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
               ldstr "ready"
               call void [System.Console]System.Console::WriteLine(string)
               ldarg.0
               ldfld string Prog/'<>c__DisplayClass8_0'::meanwhile
               ldstr "run"
               call bool [System.Runtime]System.String::op_Equality(string, string)
               brfalse.s IL_0030
               ldc.i8 9223372036854775807
               call void Prog::Churn(int64)
      IL_0030: ldarg.0
               ldfld string Prog/'<>c__DisplayClass8_0'::meanwhile
               ldstr "sleep"
               call bool [System.Runtime]System.String::op_Equality(string, string)
               brtrue.s IL_0045
               ldc.i4.m1
               br.s IL_004a
      IL_0045: ldc.i4 1000000
      IL_004a: call void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass9_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public uint8[] large
    .field public uint8[] copy
    .field public class [System.Runtime]System.Action rival
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Main>b__6'() {
      IL_0000: ldarg.0
               ldfld uint8[] Prog/'<>c__DisplayClass9_0'::large
               ldarg.0
               ldfld uint8[] Prog/'<>c__DisplayClass9_0'::copy
               ldarg.0
               ldfld uint8[] Prog/'<>c__DisplayClass9_0'::large
               ldlen
               conv.i4
               call void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array, class [System.Runtime]System.Array, int32)
               br.s IL_0000
    }
    .method assembly hidebysig instance void '<Main>b__12'() {
               ldarg.0
               ldfld class [System.Runtime]System.Action Prog/'<>c__DisplayClass9_0'::rival
               callvirt instance void [System.Runtime]System.Action::Invoke()
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass9_1' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public int32[] numbers
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Main>b__10'() {
               ldarg.0
               ldfld int32[] Prog/'<>c__DisplayClass9_1'::numbers
               call void [System.Runtime]System.Array::Sort<int32>(!!0[])
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<Ones>d__3' extends [System.Runtime]System.Object implements class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>, [System.Runtime]System.Collections.IEnumerable, class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32>, [System.Runtime]System.Collections.IEnumerator, [System.Runtime]System.IDisposable {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field private int32 '<>1__state'
    .field private int32 '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .method public hidebysig specialname rtspecialname instance void .ctor(int32 '<>1__state') {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ldarg.0
               ldarg.1
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
               ldarg.0
               call int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
               stfld int32 Prog/'<Ones>d__3'::'<>l__initialThreadId'
               ret
    }
    .method private hidebysig newslot virtual final instance void System.IDisposable.Dispose() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance void [System.Runtime]System.IDisposable::Dispose()
               ldarg.0
               ldc.i4.s -2
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
               ret
    }
    .method private hidebysig newslot virtual final instance bool MoveNext() {
      .override method instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      .locals init (int32 V_0)
               ldarg.0
               ldfld int32 Prog/'<Ones>d__3'::'<>1__state'
               stloc.0
               ldloc.0
               brfalse.s IL_0010
               ldloc.0
               ldc.i4.1
               beq.s IL_0027
               ldc.i4.0
               ret
      IL_0010: ldarg.0
               ldc.i4.m1
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
      IL_0017: ldarg.0
               ldc.i4.1
               stfld int32 Prog/'<Ones>d__3'::'<>2__current'
               ldarg.0
               ldc.i4.1
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
               ldc.i4.1
               ret
      IL_0027: ldarg.0
               ldc.i4.m1
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
               br.s IL_0017
    }
    .method private hidebysig newslot virtual final specialname instance int32 'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance !0 class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
               ldarg.0
               ldfld int32 Prog/'<Ones>d__3'::'<>2__current'
               ret
    }
    .method private hidebysig newslot virtual final instance void System.Collections.IEnumerator.Reset() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance void [System.Runtime]System.Collections.IEnumerator::Reset()
               newobj instance void [System.Runtime]System.NotSupportedException::.ctor()
               throw
    }
    .method private hidebysig newslot virtual final specialname instance object System.Collections.IEnumerator.get_Current() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
               ldarg.0
               ldfld int32 Prog/'<Ones>d__3'::'<>2__current'
               box [System.Runtime]System.Int32
               ret
    }
    .method private hidebysig newslot virtual final instance class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32> 'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance class [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
      .param [0]  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
      .locals init (class Prog/'<Ones>d__3' V_0)
               ldarg.0
               ldfld int32 Prog/'<Ones>d__3'::'<>1__state'
               ldc.i4.s -2
               bne.un.s IL_0022
               ldarg.0
               ldfld int32 Prog/'<Ones>d__3'::'<>l__initialThreadId'
               call int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
               bne.un.s IL_0022
               ldarg.0
               ldc.i4.0
               stfld int32 Prog/'<Ones>d__3'::'<>1__state'
               ldarg.0
               stloc.0
               br.s IL_0029
      IL_0022: ldc.i4.0
               newobj instance void Prog/'<Ones>d__3'::.ctor(int32)
               stloc.0
      IL_0029: ldloc.0
               ret
    }
    .method private hidebysig newslot virtual final instance class [System.Runtime]System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = (01 00 00 00)
      .override method instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
      .param [0]  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = (01 00 01 00 00)
               ldarg.0
               call instance class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32> Prog/'<Ones>d__3'::'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'()
               ret
    }
    .property instance int32 'System.Collections.Generic.IEnumerator<System.Int32>.Current'() {
      .get instance int32 Prog/'<Ones>d__3'::'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'()
    }
    .property instance object System.Collections.IEnumerator.Current() {
      .get instance object Prog/'<Ones>d__3'::System.Collections.IEnumerator.get_Current()
    }
  }
}
