
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Thread
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly synchronization
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module synchronization.dll
// MVID: {B97F39D6-377A-4BE2-9199-C12584D705CF}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed Slow
       extends [System.Runtime]System.Object
{
  .field public static int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldc.i4.5
    IL_0001:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
    IL_0006:  ldc.i4.7
    IL_0007:  stsfld     int32 Slow::Value
    IL_000c:  ret
  } // end of method Slow::.cctor

} // end of class Slow

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action`1<int32> '<>9__8_0'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__8_2'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__8_3'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__8_6'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__8_4'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Prog/'<>c'::.ctor()
      IL_0005:  stsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__8_0'(int32 _) cil managed
    {
      // Code size       22 (0x16)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  stloc.0
      IL_0002:  br.s       IL_000d

      IL_0004:  call       void Prog::Add()
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.1
      IL_000b:  add
      IL_000c:  stloc.0
      IL_000d:  ldloc.0
      IL_000e:  ldc.i4     0x1f4
      IL_0013:  blt.s      IL_0004

      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__8_0'

    .method assembly hidebysig instance void 
            '<Main>b__8_2'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_0006:  ldc.i4.1
      IL_0007:  volatile.
      IL_0009:  stsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Prog::flag
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__8_2'

    .method assembly hidebysig instance void 
            '<Main>b__8_3'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  1
      .try
      {
        IL_0000:  ldc.i4.m1
        IL_0001:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
        IL_0006:  leave.s    IL_0015

      }  // end .try
      catch [System.Threading.Thread]System.Threading.ThreadInterruptedException 
      {
        IL_0008:  pop
        IL_0009:  ldstr      "interrupted"
        IL_000e:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0013:  leave.s    IL_0015

      }  // end handler
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__8_3'

    .method assembly hidebysig instance void 
            '<Main>b__8_6'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__8_6'

    .method assembly hidebysig instance void 
            '<Main>b__8_4'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_0006:  ldstr      "the process waits for a foreground thread"
      IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__8_4'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class [System.Runtime]System.Action`1<int32> work
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

  } // end of class '<>c__DisplayClass4_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 index
    .field public class Prog/'<>c__DisplayClass4_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_1'::.ctor

    .method assembly hidebysig instance void 
            '<Together>b__0'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Prog/'<>c__DisplayClass4_0' Prog/'<>c__DisplayClass4_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      class [System.Runtime]System.Action`1<int32> Prog/'<>c__DisplayClass4_0'::work
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Prog/'<>c__DisplayClass4_1'::index
      IL_0011:  callvirt   instance void class [System.Runtime]System.Action`1<int32>::Invoke(!0)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass4_1'::'<Together>b__0'

  } // end of class '<>c__DisplayClass4_1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class [System.Collections]System.Collections.Generic.Queue`1<int32[]> queue
    .field public int64 sum
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass6_0'::.ctor

    .method assembly hidebysig instance void 
            '<ProducerAndConsumer>b__0'(int32 role) cil managed
    {
      // Code size       150 (0x96)
      .maxstack  5
      .locals init (int32 V_0,
               class [System.Collections]System.Collections.Generic.Queue`1<int32[]> V_1,
               bool V_2)
      IL_0000:  ldc.i4.0
      IL_0001:  stloc.0
      IL_0002:  br         IL_008a

      IL_0007:  ldarg.0
      IL_0008:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
      IL_000d:  stloc.1
      IL_000e:  ldc.i4.0
      IL_000f:  stloc.2
      .try
      {
        IL_0010:  ldloc.1
        IL_0011:  ldloca.s   V_2
        IL_0013:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                    bool&)
        IL_0018:  br.s       IL_0026

        IL_001a:  ldarg.0
        IL_001b:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
        IL_0020:  call       bool [System.Threading]System.Threading.Monitor::Wait(object)
        IL_0025:  pop
        IL_0026:  ldarg.0
        IL_0027:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
        IL_002c:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Queue`1<int32[]>::get_Count()
        IL_0031:  ldarg.1
        IL_0032:  brfalse.s  IL_0037

        IL_0034:  ldc.i4.0
        IL_0035:  br.s       IL_0038

        IL_0037:  ldc.i4.4
        IL_0038:  beq.s      IL_001a

        IL_003a:  ldarg.1
        IL_003b:  brtrue.s   IL_0054

        IL_003d:  ldarg.0
        IL_003e:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
        IL_0043:  ldc.i4.1
        IL_0044:  newarr     [System.Runtime]System.Int32
        IL_0049:  dup
        IL_004a:  ldc.i4.0
        IL_004b:  ldloc.0
        IL_004c:  stelem.i4
        IL_004d:  callvirt   instance void class [System.Collections]System.Collections.Generic.Queue`1<int32[]>::Enqueue(!0)
        IL_0052:  br.s       IL_006f

        IL_0054:  ldarg.0
        IL_0055:  ldarg.0
        IL_0056:  ldfld      int64 Prog/'<>c__DisplayClass6_0'::sum
        IL_005b:  ldarg.0
        IL_005c:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
        IL_0061:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.Queue`1<int32[]>::Dequeue()
        IL_0066:  ldc.i4.0
        IL_0067:  ldelem.i4
        IL_0068:  conv.i8
        IL_0069:  add
        IL_006a:  stfld      int64 Prog/'<>c__DisplayClass6_0'::sum
        IL_006f:  ldarg.0
        IL_0070:  ldfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
        IL_0075:  call       void [System.Threading]System.Threading.Monitor::PulseAll(object)
        IL_007a:  leave.s    IL_0086

      }  // end .try
      finally
      {
        IL_007c:  ldloc.2
        IL_007d:  brfalse.s  IL_0085

        IL_007f:  ldloc.1
        IL_0080:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
        IL_0085:  endfinally
      }  // end handler
      IL_0086:  ldloc.0
      IL_0087:  ldc.i4.1
      IL_0088:  add
      IL_0089:  stloc.0
      IL_008a:  ldloc.0
      IL_008b:  ldc.i4     0x7d0
      IL_0090:  blt        IL_0007

      IL_0095:  ret
    } // end of method '<>c__DisplayClass6_0'::'<ProducerAndConsumer>b__0'

  } // end of class '<>c__DisplayClass6_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass7_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class [System.Threading]System.Threading.ManualResetEvent second
    .field public class [System.Threading]System.Threading.AutoResetEvent first
    .field public class [System.Threading]System.Threading.SemaphoreSlim room
    .field public bool crowded
    .field public int32 inside
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass7_0'::.ctor

    .method assembly hidebysig instance void 
            '<Handles>b__0'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Threading]System.Threading.ManualResetEvent Prog/'<>c__DisplayClass7_0'::second
      IL_0006:  callvirt   instance bool [System.Threading]System.Threading.EventWaitHandle::Set()
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c__DisplayClass7_0'::'<Handles>b__0'

    .method assembly hidebysig instance void 
            '<Handles>b__1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Threading]System.Threading.AutoResetEvent Prog/'<>c__DisplayClass7_0'::first
      IL_0006:  callvirt   instance bool [System.Threading]System.Threading.EventWaitHandle::Set()
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c__DisplayClass7_0'::'<Handles>b__1'

    .method assembly hidebysig instance void 
            '<Handles>b__2'(int32 _) cil managed
    {
      // Code size       69 (0x45)
      .maxstack  4
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass7_0'::room
      IL_0006:  callvirt   instance void [System.Threading]System.Threading.SemaphoreSlim::Wait()
      IL_000b:  ldarg.0
      IL_000c:  ldarg.0
      IL_000d:  ldfld      bool Prog/'<>c__DisplayClass7_0'::crowded
      IL_0012:  ldarg.0
      IL_0013:  ldflda     int32 Prog/'<>c__DisplayClass7_0'::inside
      IL_0018:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
      IL_001d:  ldc.i4.2
      IL_001e:  cgt
      IL_0020:  or
      IL_0021:  stfld      bool Prog/'<>c__DisplayClass7_0'::crowded
      IL_0026:  ldc.i4.1
      IL_0027:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_002c:  ldarg.0
      IL_002d:  ldflda     int32 Prog/'<>c__DisplayClass7_0'::inside
      IL_0032:  call       int32 [System.Threading]System.Threading.Interlocked::Decrement(int32&)
      IL_0037:  pop
      IL_0038:  ldarg.0
      IL_0039:  ldfld      class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass7_0'::room
      IL_003e:  callvirt   instance int32 [System.Threading]System.Threading.SemaphoreSlim::Release()
      IL_0043:  pop
      IL_0044:  ret
    } // end of method '<>c__DisplayClass7_0'::'<Handles>b__2'

  } // end of class '<>c__DisplayClass7_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass8_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32[] seen
    .field public object gate
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass8_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__1'(int32 i) cil managed
    {
      // Code size       64 (0x40)
      .maxstack  5
      .locals init (int32[] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldsfld     int32 Prog::own
      IL_000d:  ldarg.1
      IL_000e:  add
      IL_000f:  dup
      IL_0010:  stsfld     int32 Prog::own
      IL_0015:  stelem.i4
      IL_0016:  stloc.0
      IL_0017:  call       bool [System.Threading.Thread]System.Threading.Thread::Yield()
      IL_001c:  pop
      IL_001d:  call       void [System.Runtime]System.GC::Collect()
      IL_0022:  ldarg.0
      IL_0023:  ldfld      int32[] Prog/'<>c__DisplayClass8_0'::seen
      IL_0028:  ldarg.1
      IL_0029:  ldc.i4.s   100
      IL_002b:  ldsfld     int32 Slow::Value
      IL_0030:  mul
      IL_0031:  ldc.i4.s   10
      IL_0033:  ldsfld     int32 Prog::own
      IL_0038:  mul
      IL_0039:  add
      IL_003a:  ldloc.0
      IL_003b:  ldc.i4.0
      IL_003c:  ldelem.i4
      IL_003d:  add
      IL_003e:  stelem.i4
      IL_003f:  ret
    } // end of method '<>c__DisplayClass8_0'::'<Main>b__1'

    .method assembly hidebysig instance void 
            '<Main>b__5'(int32 _) cil managed
    {
      // Code size       36 (0x24)
      .maxstack  3
      .locals init (bool V_0)
      IL_0000:  ldstr      "taken: "
      IL_0005:  ldarg.0
      IL_0006:  ldfld      object Prog/'<>c__DisplayClass8_0'::gate
      IL_000b:  ldc.i4.1
      IL_000c:  call       bool [System.Threading]System.Threading.Monitor::TryEnter(object,
                                                                                     int32)
      IL_0011:  stloc.0
      IL_0012:  ldloca.s   V_0
      IL_0014:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0023:  ret
    } // end of method '<>c__DisplayClass8_0'::'<Main>b__5'

  } // end of class '<>c__DisplayClass8_0'

  .field private static int32 own
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private static bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) flag
  .field private static int32 counter
  .method private hidebysig static class [System.Threading.Thread]System.Threading.Thread 
          Start(class [System.Threading.Thread]System.Threading.ThreadStart work) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_0006:  dup
    IL_0007:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_000c:  ret
  } // end of method Prog::Start

  .method private hidebysig static void  Together(int32 count,
                                                  class [System.Runtime]System.Action`1<int32> work) cil managed
  {
    // Code size       122 (0x7a)
    .maxstack  3
    .locals init (class Prog/'<>c__DisplayClass4_0' V_0,
             class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread> V_1,
             int32 V_2,
             class Prog/'<>c__DisplayClass4_1' V_3,
             valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<class [System.Threading.Thread]System.Threading.Thread> V_4)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      class [System.Runtime]System.Action`1<int32> Prog/'<>c__DisplayClass4_0'::work
    IL_000d:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::.ctor()
    IL_0012:  stloc.1
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.2
    IL_0015:  br.s       IL_0046

    IL_0017:  newobj     instance void Prog/'<>c__DisplayClass4_1'::.ctor()
    IL_001c:  stloc.3
    IL_001d:  ldloc.3
    IL_001e:  ldloc.0
    IL_001f:  stfld      class Prog/'<>c__DisplayClass4_0' Prog/'<>c__DisplayClass4_1'::'CS$<>8__locals1'
    IL_0024:  ldloc.3
    IL_0025:  ldloc.2
    IL_0026:  stfld      int32 Prog/'<>c__DisplayClass4_1'::index
    IL_002b:  ldloc.1
    IL_002c:  ldloc.3
    IL_002d:  ldftn      instance void Prog/'<>c__DisplayClass4_1'::'<Together>b__0'()
    IL_0033:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0038:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_003d:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::Add(!0)
    IL_0042:  ldloc.2
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  stloc.2
    IL_0046:  ldloc.2
    IL_0047:  ldarg.0
    IL_0048:  blt.s      IL_0017

    IL_004a:  ldloc.1
    IL_004b:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::GetEnumerator()
    IL_0050:  stloc.s    V_4
    .try
    {
      IL_0052:  br.s       IL_0060

      IL_0054:  ldloca.s   V_4
      IL_0056:  call       instance !0 valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<class [System.Threading.Thread]System.Threading.Thread>::get_Current()
      IL_005b:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Join()
      IL_0060:  ldloca.s   V_4
      IL_0062:  call       instance bool valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<class [System.Threading.Thread]System.Threading.Thread>::MoveNext()
      IL_0067:  brtrue.s   IL_0054

      IL_0069:  leave.s    IL_0079

    }  // end .try
    finally
    {
      IL_006b:  ldloca.s   V_4
      IL_006d:  constrained. valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<class [System.Threading.Thread]System.Threading.Thread>
      IL_0073:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0078:  endfinally
    }  // end handler
    IL_0079:  ret
  } // end of method Prog::Together

  .method private hidebysig static void  Add() cil managed synchronized
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldsfld     int32 Prog::counter
    IL_0005:  call       bool [System.Threading.Thread]System.Threading.Thread::Yield()
    IL_000a:  pop
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stsfld     int32 Prog::counter
    IL_0012:  ret
  } // end of method Prog::Add

  .method private hidebysig static void  ProducerAndConsumer() cil managed
  {
    // Code size       70 (0x46)
    .maxstack  3
    .locals init (class Prog/'<>c__DisplayClass6_0' V_0)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<int32[]>::.ctor()
    IL_000c:  stfld      class [System.Collections]System.Collections.Generic.Queue`1<int32[]> Prog/'<>c__DisplayClass6_0'::queue
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.0
    IL_0013:  conv.i8
    IL_0014:  stfld      int64 Prog/'<>c__DisplayClass6_0'::sum
    IL_0019:  ldc.i4.2
    IL_001a:  ldloc.0
    IL_001b:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<ProducerAndConsumer>b__0'(int32)
    IL_0021:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0026:  call       void Prog::Together(int32,
                                             class [System.Runtime]System.Action`1<int32>)
    IL_002b:  ldstr      "consumed "
    IL_0030:  ldloc.0
    IL_0031:  ldflda     int64 Prog/'<>c__DisplayClass6_0'::sum
    IL_0036:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0040:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0045:  ret
  } // end of method Prog::ProducerAndConsumer

  .method private hidebysig static void  Handles() cil managed
  {
    // Code size       366 (0x16e)
    .maxstack  5
    .locals init (class Prog/'<>c__DisplayClass7_0' V_0,
             class [System.Runtime]System.Threading.WaitHandle[] V_1,
             class [System.Threading]System.Threading.AutoResetEvent V_2,
             class [System.Threading]System.Threading.ManualResetEvent V_3,
             bool V_4,
             int32 V_5,
             class [System.Threading]System.Threading.SemaphoreSlim V_6)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass7_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  newobj     instance void [System.Threading]System.Threading.AutoResetEvent::.ctor(bool)
    IL_000c:  stloc.2
    IL_000d:  ldc.i4.0
    IL_000e:  newobj     instance void [System.Threading]System.Threading.ManualResetEvent::.ctor(bool)
    IL_0013:  stloc.3
    IL_0014:  ldloc.0
    IL_0015:  ldloc.3
    IL_0016:  stfld      class [System.Threading]System.Threading.ManualResetEvent Prog/'<>c__DisplayClass7_0'::second
    IL_001b:  ldloc.0
    IL_001c:  ldloc.2
    IL_001d:  stfld      class [System.Threading]System.Threading.AutoResetEvent Prog/'<>c__DisplayClass7_0'::first
    IL_0022:  ldc.i4.2
    IL_0023:  newarr     [System.Runtime]System.Threading.WaitHandle
    IL_0028:  dup
    IL_0029:  ldc.i4.0
    IL_002a:  ldloc.0
    IL_002b:  ldfld      class [System.Threading]System.Threading.AutoResetEvent Prog/'<>c__DisplayClass7_0'::first
    IL_0030:  stelem.ref
    IL_0031:  dup
    IL_0032:  ldc.i4.1
    IL_0033:  ldloc.0
    IL_0034:  ldfld      class [System.Threading]System.Threading.ManualResetEvent Prog/'<>c__DisplayClass7_0'::second
    IL_0039:  stelem.ref
    IL_003a:  stloc.1
    IL_003b:  ldloc.0
    IL_003c:  ldfld      class [System.Threading]System.Threading.AutoResetEvent Prog/'<>c__DisplayClass7_0'::first
    IL_0041:  ldc.i4.1
    IL_0042:  callvirt   instance bool [System.Runtime]System.Threading.WaitHandle::WaitOne(int32)
    IL_0047:  stloc.s    V_4
    IL_0049:  ldloca.s   V_4
    IL_004b:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0050:  ldstr      " "
    IL_0055:  ldloc.1
    IL_0056:  ldc.i4.1
    IL_0057:  call       int32 [System.Runtime]System.Threading.WaitHandle::WaitAny(class [System.Runtime]System.Threading.WaitHandle[],
                                                                                    int32)
    IL_005c:  stloc.s    V_5
    IL_005e:  ldloca.s   V_5
    IL_0060:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0065:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_006a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_006f:  ldloc.0
    IL_0070:  ldftn      instance void Prog/'<>c__DisplayClass7_0'::'<Handles>b__0'()
    IL_0076:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_007b:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_0080:  pop
    IL_0081:  ldloc.1
    IL_0082:  call       int32 [System.Runtime]System.Threading.WaitHandle::WaitAny(class [System.Runtime]System.Threading.WaitHandle[])
    IL_0087:  stloc.s    V_5
    IL_0089:  ldloca.s   V_5
    IL_008b:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0090:  ldstr      " "
    IL_0095:  ldloc.1
    IL_0096:  ldc.i4.0
    IL_0097:  call       bool [System.Runtime]System.Threading.WaitHandle::WaitAll(class [System.Runtime]System.Threading.WaitHandle[],
                                                                                   int32)
    IL_009c:  stloc.s    V_4
    IL_009e:  ldloca.s   V_4
    IL_00a0:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00a5:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_00aa:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00af:  ldloc.0
    IL_00b0:  ldftn      instance void Prog/'<>c__DisplayClass7_0'::'<Handles>b__1'()
    IL_00b6:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_00bb:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_00c0:  pop
    IL_00c1:  ldc.i4.5
    IL_00c2:  newarr     [System.Runtime]System.String
    IL_00c7:  dup
    IL_00c8:  ldc.i4.0
    IL_00c9:  ldloc.1
    IL_00ca:  call       bool [System.Runtime]System.Threading.WaitHandle::WaitAll(class [System.Runtime]System.Threading.WaitHandle[])
    IL_00cf:  stloc.s    V_4
    IL_00d1:  ldloca.s   V_4
    IL_00d3:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00d8:  stelem.ref
    IL_00d9:  dup
    IL_00da:  ldc.i4.1
    IL_00db:  ldstr      " "
    IL_00e0:  stelem.ref
    IL_00e1:  dup
    IL_00e2:  ldc.i4.2
    IL_00e3:  ldloc.0
    IL_00e4:  ldfld      class [System.Threading]System.Threading.AutoResetEvent Prog/'<>c__DisplayClass7_0'::first
    IL_00e9:  ldc.i4.0
    IL_00ea:  callvirt   instance bool [System.Runtime]System.Threading.WaitHandle::WaitOne(int32)
    IL_00ef:  stloc.s    V_4
    IL_00f1:  ldloca.s   V_4
    IL_00f3:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00f8:  stelem.ref
    IL_00f9:  dup
    IL_00fa:  ldc.i4.3
    IL_00fb:  ldstr      " "
    IL_0100:  stelem.ref
    IL_0101:  dup
    IL_0102:  ldc.i4.4
    IL_0103:  ldloc.0
    IL_0104:  ldfld      class [System.Threading]System.Threading.ManualResetEvent Prog/'<>c__DisplayClass7_0'::second
    IL_0109:  ldc.i4.0
    IL_010a:  callvirt   instance bool [System.Runtime]System.Threading.WaitHandle::WaitOne(int32)
    IL_010f:  stloc.s    V_4
    IL_0111:  ldloca.s   V_4
    IL_0113:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0118:  stelem.ref
    IL_0119:  call       string [System.Runtime]System.String::Concat(string[])
    IL_011e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0123:  ldc.i4.2
    IL_0124:  newobj     instance void [System.Threading]System.Threading.SemaphoreSlim::.ctor(int32)
    IL_0129:  stloc.s    V_6
    IL_012b:  ldloc.0
    IL_012c:  ldc.i4.0
    IL_012d:  stfld      bool Prog/'<>c__DisplayClass7_0'::crowded
    IL_0132:  ldloc.0
    IL_0133:  ldc.i4.0
    IL_0134:  stfld      int32 Prog/'<>c__DisplayClass7_0'::inside
    IL_0139:  ldloc.0
    IL_013a:  ldloc.s    V_6
    IL_013c:  stfld      class [System.Threading]System.Threading.SemaphoreSlim Prog/'<>c__DisplayClass7_0'::room
    IL_0141:  ldc.i4.6
    IL_0142:  ldloc.0
    IL_0143:  ldftn      instance void Prog/'<>c__DisplayClass7_0'::'<Handles>b__2'(int32)
    IL_0149:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_014e:  call       void Prog::Together(int32,
                                             class [System.Runtime]System.Action`1<int32>)
    IL_0153:  ldstr      "crowded: "
    IL_0158:  ldloc.0
    IL_0159:  ldflda     bool Prog/'<>c__DisplayClass7_0'::crowded
    IL_015e:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0163:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0168:  call       void [System.Console]System.Console::WriteLine(string)
    IL_016d:  ret
  } // end of method Prog::Handles

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       461 (0x1cd)
    .maxstack  4
    .locals init (class Prog/'<>c__DisplayClass8_0' V_0,
             class [System.Threading.Thread]System.Threading.Thread V_1,
             object V_2,
             bool V_3)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass8_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.4
    IL_0007:  ldsfld     class [System.Runtime]System.Action`1<int32> Prog/'<>c'::'<>9__8_0'
    IL_000c:  dup
    IL_000d:  brtrue.s   IL_0026

    IL_000f:  pop
    IL_0010:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0015:  ldftn      instance void Prog/'<>c'::'<Main>b__8_0'(int32)
    IL_001b:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_0020:  dup
    IL_0021:  stsfld     class [System.Runtime]System.Action`1<int32> Prog/'<>c'::'<>9__8_0'
    IL_0026:  call       void Prog::Together(int32,
                                             class [System.Runtime]System.Action`1<int32>)
    IL_002b:  ldstr      "synchronized "
    IL_0030:  ldsflda    int32 Prog::counter
    IL_0035:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_003a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_003f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0044:  call       void Prog::ProducerAndConsumer()
    IL_0049:  call       void Prog::Handles()
    IL_004e:  ldloc.0
    IL_004f:  ldc.i4.3
    IL_0050:  newarr     [System.Runtime]System.Int32
    IL_0055:  stfld      int32[] Prog/'<>c__DisplayClass8_0'::seen
    IL_005a:  ldc.i4.5
    IL_005b:  stsfld     int32 Prog::own
    IL_0060:  ldc.i4.3
    IL_0061:  ldloc.0
    IL_0062:  ldftn      instance void Prog/'<>c__DisplayClass8_0'::'<Main>b__1'(int32)
    IL_0068:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                     native int)
    IL_006d:  call       void Prog::Together(int32,
                                             class [System.Runtime]System.Action`1<int32>)
    IL_0072:  ldsflda    int32 Prog::own
    IL_0077:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_007c:  ldstr      ": "
    IL_0081:  ldstr      " "
    IL_0086:  ldloc.0
    IL_0087:  ldfld      int32[] Prog/'<>c__DisplayClass8_0'::seen
    IL_008c:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                           class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0091:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0096:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009b:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_2'
    IL_00a0:  dup
    IL_00a1:  brtrue.s   IL_00ba

    IL_00a3:  pop
    IL_00a4:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_00a9:  ldftn      instance void Prog/'<>c'::'<Main>b__8_2'()
    IL_00af:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_00b4:  dup
    IL_00b5:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_2'
    IL_00ba:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_00bf:  pop
    IL_00c0:  volatile.
    IL_00c2:  ldsfld     bool modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Prog::flag
    IL_00c7:  brfalse.s  IL_00c0

    IL_00c9:  ldloc.0
    IL_00ca:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_00cf:  stfld      object Prog/'<>c__DisplayClass8_0'::gate
    IL_00d4:  ldloc.0
    IL_00d5:  ldfld      object Prog/'<>c__DisplayClass8_0'::gate
    IL_00da:  stloc.2
    IL_00db:  ldc.i4.0
    IL_00dc:  stloc.3
    .try
    {
      IL_00dd:  ldloc.2
      IL_00de:  ldloca.s   V_3
      IL_00e0:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_00e5:  ldc.i4.1
      IL_00e6:  ldloc.0
      IL_00e7:  ldftn      instance void Prog/'<>c__DisplayClass8_0'::'<Main>b__5'(int32)
      IL_00ed:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                       native int)
      IL_00f2:  call       void Prog::Together(int32,
                                               class [System.Runtime]System.Action`1<int32>)
      IL_00f7:  leave.s    IL_0103

    }  // end .try
    finally
    {
      IL_00f9:  ldloc.3
      IL_00fa:  brfalse.s  IL_0102

      IL_00fc:  ldloc.2
      IL_00fd:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0102:  endfinally
    }  // end handler
    IL_0103:  nop
    .try
    {
      IL_0104:  ldloc.0
      IL_0105:  ldfld      object Prog/'<>c__DisplayClass8_0'::gate
      IL_010a:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_010f:  leave.s    IL_011e

    }  // end .try
    catch [System.Threading]System.Threading.SynchronizationLockException 
    {
      IL_0111:  pop
      IL_0112:  ldstr      "not held"
      IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
      IL_011c:  leave.s    IL_011e

    }  // end handler
    IL_011e:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_3'
    IL_0123:  dup
    IL_0124:  brtrue.s   IL_013d

    IL_0126:  pop
    IL_0127:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_012c:  ldftn      instance void Prog/'<>c'::'<Main>b__8_3'()
    IL_0132:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0137:  dup
    IL_0138:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_3'
    IL_013d:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_0142:  stloc.1
    IL_0143:  ldstr      "joined: "
    IL_0148:  ldloc.1
    IL_0149:  ldc.i4.1
    IL_014a:  callvirt   instance bool [System.Threading.Thread]System.Threading.Thread::Join(int32)
    IL_014f:  stloc.3
    IL_0150:  ldloca.s   V_3
    IL_0152:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0157:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_015c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0161:  ldloc.1
    IL_0162:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Interrupt()
    IL_0167:  ldloc.1
    IL_0168:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Join()
    IL_016d:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_6'
    IL_0172:  dup
    IL_0173:  brtrue.s   IL_018c

    IL_0175:  pop
    IL_0176:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_017b:  ldftn      instance void Prog/'<>c'::'<Main>b__8_6'()
    IL_0181:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0186:  dup
    IL_0187:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_6'
    IL_018c:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_0191:  dup
    IL_0192:  ldc.i4.1
    IL_0193:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::set_IsBackground(bool)
    IL_0198:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_019d:  ldstr      "main ends"
    IL_01a2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01a7:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_4'
    IL_01ac:  dup
    IL_01ad:  brtrue.s   IL_01c6

    IL_01af:  pop
    IL_01b0:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_01b5:  ldftn      instance void Prog/'<>c'::'<Main>b__8_4'()
    IL_01bb:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_01c0:  dup
    IL_01c1:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__8_4'
    IL_01c6:  call       class [System.Threading.Thread]System.Threading.Thread Prog::Start(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_01cb:  pop
    IL_01cc:  ret
  } // end of method Prog::Main

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
