
// Metadata version: v4.0.30319
.assembly extern System.Runtime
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
.assembly extern System.Threading.ThreadPool
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Tasks.Parallel
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly tasks
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module tasks.dll
// MVID: {F287AB40-1168-41EE-A6E9-250461103DA1}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>> '<>9__1_3'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 02 00 00 ) 
    .field public static class [System.Runtime]System.Func`2<class [System.Runtime]System.Threading.Tasks.Task`1<int32>,int32> '<>9__1_4'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 01 00 00 ) 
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

    .method assembly hidebysig instance class [System.Runtime]System.Threading.Tasks.Task`1<int32> 
            '<Main>b__1_3'() cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  call       class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog::Square(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__1_3'

    .method assembly hidebysig instance int32 
            '<Main>b__1_4'(class [System.Runtime]System.Threading.Tasks.Task`1<int32> done) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 class [System.Runtime]System.Threading.Tasks.Task`1<int32>::get_Result()
      IL_0006:  ldc.i4.2
      IL_0007:  mul
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__1_4'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32> answer
    .field public int32 sum
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__0'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32> Prog/'<>c__DisplayClass1_0'::answer
      IL_0006:  callvirt   instance class [System.Runtime]System.Threading.Tasks.Task`1<!0> class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32>::get_Task()
      IL_000b:  callvirt   instance !0 class [System.Runtime]System.Threading.Tasks.Task`1<int32>::get_Result()
      IL_0010:  ldc.i4.1
      IL_0011:  add
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'

    .method assembly hidebysig instance void 
            '<Main>b__1'(object _) cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32> Prog/'<>c__DisplayClass1_0'::answer
      IL_0006:  ldc.i4.s   41
      IL_0008:  callvirt   instance void class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32>::SetResult(!0)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__1'

    .method assembly hidebysig instance void 
            '<Main>b__2'(int32 i) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     int32 Prog/'<>c__DisplayClass1_0'::sum
      IL_0006:  ldarg.1
      IL_0007:  call       int32 [System.Threading]System.Threading.Interlocked::Add(int32&,
                                                                                     int32)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__2'

  } // end of class '<>c__DisplayClass1_0'

  .class auto ansi sealed nested private beforefieldinit '<Main>d__1'
         extends [System.Runtime]System.ValueType
         implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 '<>1__state'
    .field public valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder '<>t__builder'
    .field private class Prog/'<>c__DisplayClass1_0' '<>8__1'
    .field private valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]> '<>u__1'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 01 00 00 ) 
    .field private valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> '<>u__2'
    .method private hidebysig newslot virtual final 
            instance void  MoveNext() cil managed
    {
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext
      // Code size       679 (0x2a7)
      .maxstack  4
      .locals init (int32 V_0,
               valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>> V_1,
               int32[] V_2,
               valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]> V_3,
               valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> V_4,
               class [System.Runtime]System.Exception V_5)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Prog/'<Main>d__1'::'<>1__state'
      IL_0006:  stloc.0
      .try
      {
        IL_0007:  ldloc.0
        IL_0008:  switch     ( 
                              IL_00b6,
                              IL_00ea,
                              IL_020b)
        IL_0019:  ldarg.0
        IL_001a:  newobj     instance void Prog/'<>c__DisplayClass1_0'::.ctor()
        IL_001f:  stfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_0024:  ldloca.s   V_1
        IL_0026:  initobj    valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>
        IL_002c:  ldloca.s   V_1
        IL_002e:  ldc.i4.0
        IL_002f:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>,class [System.Runtime]System.Threading.Tasks.Task`1<int32>>(!!0&,
                                                                                                                                                                                                                                                                     int32)
        IL_0034:  ldc.i4.1
        IL_0035:  call       class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog::Square(int32)
        IL_003a:  stind.ref
        IL_003b:  ldloca.s   V_1
        IL_003d:  ldc.i4.1
        IL_003e:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>,class [System.Runtime]System.Threading.Tasks.Task`1<int32>>(!!0&,
                                                                                                                                                                                                                                                                     int32)
        IL_0043:  ldc.i4.2
        IL_0044:  call       class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog::Square(int32)
        IL_0049:  stind.ref
        IL_004a:  ldloca.s   V_1
        IL_004c:  ldc.i4.2
        IL_004d:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>,class [System.Runtime]System.Threading.Tasks.Task`1<int32>>(!!0&,
                                                                                                                                                                                                                                                                     int32)
        IL_0052:  ldsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>> Prog/'<>c'::'<>9__1_3'
        IL_0057:  dup
        IL_0058:  brtrue.s   IL_0071

        IL_005a:  pop
        IL_005b:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
        IL_0060:  ldftn      instance class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog/'<>c'::'<Main>b__1_3'()
        IL_0066:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>::.ctor(object,
                                                                                                                                      native int)
        IL_006b:  dup
        IL_006c:  stsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>> Prog/'<>c'::'<>9__1_3'
        IL_0071:  call       class [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<int32>(class [System.Runtime]System.Func`1<class [System.Runtime]System.Threading.Tasks.Task`1<!!0>>)
        IL_0076:  stind.ref
        IL_0077:  ldloca.s   V_1
        IL_0079:  ldc.i4.3
        IL_007a:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<class [System.Runtime]System.Threading.Tasks.Task`1<int32>>,class [System.Runtime]System.Threading.Tasks.Task`1<int32>>(!!0&,
                                                                                                                                                                                                                                                                                                               int32)
        IL_007f:  call       class [System.Runtime]System.Threading.Tasks.Task`1<!!0[]> [System.Runtime]System.Threading.Tasks.Task::WhenAll<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<class [System.Runtime]System.Threading.Tasks.Task`1<!!0>>)
        IL_0084:  callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class [System.Runtime]System.Threading.Tasks.Task`1<int32[]>::GetAwaiter()
        IL_0089:  stloc.3
        IL_008a:  ldloca.s   V_3
        IL_008c:  call       instance bool valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]>::get_IsCompleted()
        IL_0091:  brtrue.s   IL_00d2

        IL_0093:  ldarg.0
        IL_0094:  ldc.i4.0
        IL_0095:  dup
        IL_0096:  stloc.0
        IL_0097:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
        IL_009c:  ldarg.0
        IL_009d:  ldloc.3
        IL_009e:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]> Prog/'<Main>d__1'::'<>u__1'
        IL_00a3:  ldarg.0
        IL_00a4:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
        IL_00a9:  ldloca.s   V_3
        IL_00ab:  ldarg.0
        IL_00ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]>,valuetype Prog/'<Main>d__1'>(!!0&,
                                                                                                                                                                                                                                          !!1&)
        IL_00b1:  leave      IL_02a6

        IL_00b6:  ldarg.0
        IL_00b7:  ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]> Prog/'<Main>d__1'::'<>u__1'
        IL_00bc:  stloc.3
        IL_00bd:  ldarg.0
        IL_00be:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]> Prog/'<Main>d__1'::'<>u__1'
        IL_00c3:  initobj    valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]>
        IL_00c9:  ldarg.0
        IL_00ca:  ldc.i4.m1
        IL_00cb:  dup
        IL_00cc:  stloc.0
        IL_00cd:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
        IL_00d2:  ldloca.s   V_3
        IL_00d4:  call       instance !0 valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32[]>::GetResult()
        IL_00d9:  stloc.2
        IL_00da:  ldstr      " "
        IL_00df:  ldloc.2
        IL_00e0:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                               class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
        IL_00e5:  call       void [System.Console]System.Console::WriteLine(string)
        IL_00ea:  nop
        .try
        {
          IL_00eb:  ldloc.0
          IL_00ec:  ldc.i4.1
          IL_00ed:  beq.s      IL_0129

          IL_00ef:  ldc.i4.m1
          IL_00f0:  call       class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog::Square(int32)
          IL_00f5:  callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class [System.Runtime]System.Threading.Tasks.Task`1<int32>::GetAwaiter()
          IL_00fa:  stloc.s    V_4
          IL_00fc:  ldloca.s   V_4
          IL_00fe:  call       instance bool valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::get_IsCompleted()
          IL_0103:  brtrue.s   IL_0146

          IL_0105:  ldarg.0
          IL_0106:  ldc.i4.1
          IL_0107:  dup
          IL_0108:  stloc.0
          IL_0109:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
          IL_010e:  ldarg.0
          IL_010f:  ldloc.s    V_4
          IL_0111:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
          IL_0116:  ldarg.0
          IL_0117:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
          IL_011c:  ldloca.s   V_4
          IL_011e:  ldarg.0
          IL_011f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>,valuetype Prog/'<Main>d__1'>(!!0&,
                                                                                                                                                                                                                                          !!1&)
          IL_0124:  leave      IL_02a6

          IL_0129:  ldarg.0
          IL_012a:  ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
          IL_012f:  stloc.s    V_4
          IL_0131:  ldarg.0
          IL_0132:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
          IL_0137:  initobj    valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>
          IL_013d:  ldarg.0
          IL_013e:  ldc.i4.m1
          IL_013f:  dup
          IL_0140:  stloc.0
          IL_0141:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
          IL_0146:  ldloca.s   V_4
          IL_0148:  call       instance !0 valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::GetResult()
          IL_014d:  pop
          IL_014e:  leave.s    IL_015c

        }  // end .try
        catch [System.Runtime]System.ArgumentException 
        {
          IL_0150:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
          IL_0155:  call       void [System.Console]System.Console::WriteLine(string)
          IL_015a:  leave.s    IL_015c

        }  // end handler
        IL_015c:  nop
        .try
        {
          IL_015d:  ldc.i4.m1
          IL_015e:  call       class [System.Runtime]System.Threading.Tasks.Task`1<int32> Prog::Square(int32)
          IL_0163:  callvirt   instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
          IL_0168:  leave.s    IL_0176

        }  // end .try
        catch [System.Runtime]System.AggregateException 
        {
          IL_016a:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
          IL_016f:  call       void [System.Console]System.Console::WriteLine(string)
          IL_0174:  leave.s    IL_0176

        }  // end handler
        IL_0176:  ldarg.0
        IL_0177:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_017c:  newobj     instance void class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32>::.ctor()
        IL_0181:  stfld      class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32> Prog/'<>c__DisplayClass1_0'::answer
        IL_0186:  ldarg.0
        IL_0187:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_018c:  ldftn      instance int32 Prog/'<>c__DisplayClass1_0'::'<Main>b__0'()
        IL_0192:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                       native int)
        IL_0197:  call       class [System.Runtime]System.Threading.Tasks.Task`1<!!0> [System.Runtime]System.Threading.Tasks.Task::Run<int32>(class [System.Runtime]System.Func`1<!!0>)
        IL_019c:  ldarg.0
        IL_019d:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_01a2:  ldftn      instance void Prog/'<>c__DisplayClass1_0'::'<Main>b__1'(object)
        IL_01a8:  newobj     instance void [System.Threading.ThreadPool]System.Threading.WaitCallback::.ctor(object,
                                                                                                             native int)
        IL_01ad:  call       bool [System.Threading.ThreadPool]System.Threading.ThreadPool::QueueUserWorkItem(class [System.Threading.ThreadPool]System.Threading.WaitCallback)
        IL_01b2:  pop
        IL_01b3:  ldsfld     class [System.Runtime]System.Func`2<class [System.Runtime]System.Threading.Tasks.Task`1<int32>,int32> Prog/'<>c'::'<>9__1_4'
        IL_01b8:  dup
        IL_01b9:  brtrue.s   IL_01d2

        IL_01bb:  pop
        IL_01bc:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
        IL_01c1:  ldftn      instance int32 Prog/'<>c'::'<Main>b__1_4'(class [System.Runtime]System.Threading.Tasks.Task`1<int32>)
        IL_01c7:  newobj     instance void class [System.Runtime]System.Func`2<class [System.Runtime]System.Threading.Tasks.Task`1<int32>,int32>::.ctor(object,
                                                                                                                                            native int)
        IL_01cc:  dup
        IL_01cd:  stsfld     class [System.Runtime]System.Func`2<class [System.Runtime]System.Threading.Tasks.Task`1<int32>,int32> Prog/'<>c'::'<>9__1_4'
        IL_01d2:  callvirt   instance class [System.Runtime]System.Threading.Tasks.Task`1<!!0> class [System.Runtime]System.Threading.Tasks.Task`1<int32>::ContinueWith<int32>(class [System.Runtime]System.Func`2<class [System.Runtime]System.Threading.Tasks.Task`1<!0>,!!0>)
        IL_01d7:  callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class [System.Runtime]System.Threading.Tasks.Task`1<int32>::GetAwaiter()
        IL_01dc:  stloc.s    V_4
        IL_01de:  ldloca.s   V_4
        IL_01e0:  call       instance bool valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::get_IsCompleted()
        IL_01e5:  brtrue.s   IL_0228

        IL_01e7:  ldarg.0
        IL_01e8:  ldc.i4.2
        IL_01e9:  dup
        IL_01ea:  stloc.0
        IL_01eb:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
        IL_01f0:  ldarg.0
        IL_01f1:  ldloc.s    V_4
        IL_01f3:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
        IL_01f8:  ldarg.0
        IL_01f9:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
        IL_01fe:  ldloca.s   V_4
        IL_0200:  ldarg.0
        IL_0201:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>,valuetype Prog/'<Main>d__1'>(!!0&,
                                                                                                                                                                                                                                        !!1&)
        IL_0206:  leave      IL_02a6

        IL_020b:  ldarg.0
        IL_020c:  ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
        IL_0211:  stloc.s    V_4
        IL_0213:  ldarg.0
        IL_0214:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Prog/'<Main>d__1'::'<>u__2'
        IL_0219:  initobj    valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>
        IL_021f:  ldarg.0
        IL_0220:  ldc.i4.m1
        IL_0221:  dup
        IL_0222:  stloc.0
        IL_0223:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
        IL_0228:  ldloca.s   V_4
        IL_022a:  call       instance !0 valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::GetResult()
        IL_022f:  call       void [System.Console]System.Console::WriteLine(int32)
        IL_0234:  ldarg.0
        IL_0235:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_023a:  ldc.i4.0
        IL_023b:  stfld      int32 Prog/'<>c__DisplayClass1_0'::sum
        IL_0240:  ldc.i4.0
        IL_0241:  ldc.i4.s   100
        IL_0243:  ldarg.0
        IL_0244:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_0249:  ldftn      instance void Prog/'<>c__DisplayClass1_0'::'<Main>b__2'(int32)
        IL_024f:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                         native int)
        IL_0254:  call       class [System.Threading.Tasks.Parallel]System.Threading.Tasks.ParallelLoopResult [System.Threading.Tasks.Parallel]System.Threading.Tasks.Parallel::For(int32,
                                                                                                                                                                              int32,
                                                                                                                                                                              class [System.Runtime]System.Action`1<int32>)
        IL_0259:  pop
        IL_025a:  ldarg.0
        IL_025b:  ldfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_0260:  ldfld      int32 Prog/'<>c__DisplayClass1_0'::sum
        IL_0265:  call       void [System.Console]System.Console::WriteLine(int32)
        IL_026a:  leave.s    IL_028c

      }  // end .try
      catch [System.Runtime]System.Exception 
      {
        IL_026c:  stloc.s    V_5
        IL_026e:  ldarg.0
        IL_026f:  ldc.i4.s   -2
        IL_0271:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
        IL_0276:  ldarg.0
        IL_0277:  ldnull
        IL_0278:  stfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
        IL_027d:  ldarg.0
        IL_027e:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
        IL_0283:  ldloc.s    V_5
        IL_0285:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetException(class [System.Runtime]System.Exception)
        IL_028a:  leave.s    IL_02a6

      }  // end handler
      IL_028c:  ldarg.0
      IL_028d:  ldc.i4.s   -2
      IL_028f:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
      IL_0294:  ldarg.0
      IL_0295:  ldnull
      IL_0296:  stfld      class Prog/'<>c__DisplayClass1_0' Prog/'<Main>d__1'::'<>8__1'
      IL_029b:  ldarg.0
      IL_029c:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
      IL_02a1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetResult()
      IL_02a6:  ret
    } // end of method '<Main>d__1'::MoveNext

    .method private hidebysig newslot virtual final 
            instance void  SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine stateMachine) cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
      IL_0006:  ldarg.1
      IL_0007:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      IL_000c:  ret
    } // end of method '<Main>d__1'::SetStateMachine

  } // end of class '<Main>d__1'

  .class auto ansi sealed nested private beforefieldinit '<Square>d__0'
         extends [System.Runtime]System.ValueType
         implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 '<>1__state'
    .field public valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> '<>t__builder'
    .field public int32 n
    .field private valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter '<>u__1'
    .field private valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter '<>u__2'
    .method private hidebysig newslot virtual final 
            instance void  MoveNext() cil managed
    {
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext
      // Code size       283 (0x11b)
      .maxstack  3
      .locals init (int32 V_0,
               int32 V_1,
               valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter V_2,
               valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter V_3,
               valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable V_4,
               class [System.Runtime]System.Exception V_5)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Prog/'<Square>d__0'::'<>1__state'
      IL_0006:  stloc.0
      .try
      {
        IL_0007:  ldloc.0
        IL_0008:  brfalse.s  IL_0049

        IL_000a:  ldloc.0
        IL_000b:  ldc.i4.1
        IL_000c:  beq        IL_00a4

        IL_0011:  ldc.i4.1
        IL_0012:  call       class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay(int32)
        IL_0017:  callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter [System.Runtime]System.Threading.Tasks.Task::GetAwaiter()
        IL_001c:  stloc.2
        IL_001d:  ldloca.s   V_2
        IL_001f:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::get_IsCompleted()
        IL_0024:  brtrue.s   IL_0065

        IL_0026:  ldarg.0
        IL_0027:  ldc.i4.0
        IL_0028:  dup
        IL_0029:  stloc.0
        IL_002a:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
        IL_002f:  ldarg.0
        IL_0030:  ldloc.2
        IL_0031:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Prog/'<Square>d__0'::'<>u__1'
        IL_0036:  ldarg.0
        IL_0037:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
        IL_003c:  ldloca.s   V_2
        IL_003e:  ldarg.0
        IL_003f:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter,valuetype Prog/'<Square>d__0'>(!!0&,
                                                                                                                                                                                                                                          !!1&)
        IL_0044:  leave      IL_011a

        IL_0049:  ldarg.0
        IL_004a:  ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Prog/'<Square>d__0'::'<>u__1'
        IL_004f:  stloc.2
        IL_0050:  ldarg.0
        IL_0051:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter Prog/'<Square>d__0'::'<>u__1'
        IL_0056:  initobj    [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter
        IL_005c:  ldarg.0
        IL_005d:  ldc.i4.m1
        IL_005e:  dup
        IL_005f:  stloc.0
        IL_0060:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
        IL_0065:  ldloca.s   V_2
        IL_0067:  call       instance void [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::GetResult()
        IL_006c:  call       valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable [System.Runtime]System.Threading.Tasks.Task::Yield()
        IL_0071:  stloc.s    V_4
        IL_0073:  ldloca.s   V_4
        IL_0075:  call       instance valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable::GetAwaiter()
        IL_007a:  stloc.3
        IL_007b:  ldloca.s   V_3
        IL_007d:  call       instance bool [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter::get_IsCompleted()
        IL_0082:  brtrue.s   IL_00c0

        IL_0084:  ldarg.0
        IL_0085:  ldc.i4.1
        IL_0086:  dup
        IL_0087:  stloc.0
        IL_0088:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
        IL_008d:  ldarg.0
        IL_008e:  ldloc.3
        IL_008f:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter Prog/'<Square>d__0'::'<>u__2'
        IL_0094:  ldarg.0
        IL_0095:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
        IL_009a:  ldloca.s   V_3
        IL_009c:  ldarg.0
        IL_009d:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter,valuetype Prog/'<Square>d__0'>(!!0&,
                                                                                                                                                                                                                                                          !!1&)
        IL_00a2:  leave.s    IL_011a

        IL_00a4:  ldarg.0
        IL_00a5:  ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter Prog/'<Square>d__0'::'<>u__2'
        IL_00aa:  stloc.3
        IL_00ab:  ldarg.0
        IL_00ac:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter Prog/'<Square>d__0'::'<>u__2'
        IL_00b1:  initobj    [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter
        IL_00b7:  ldarg.0
        IL_00b8:  ldc.i4.m1
        IL_00b9:  dup
        IL_00ba:  stloc.0
        IL_00bb:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
        IL_00c0:  ldloca.s   V_3
        IL_00c2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.YieldAwaitable/YieldAwaiter::GetResult()
        IL_00c7:  ldarg.0
        IL_00c8:  ldfld      int32 Prog/'<Square>d__0'::n
        IL_00cd:  ldc.i4.0
        IL_00ce:  blt.s      IL_00df

        IL_00d0:  ldarg.0
        IL_00d1:  ldfld      int32 Prog/'<Square>d__0'::n
        IL_00d6:  ldarg.0
        IL_00d7:  ldfld      int32 Prog/'<Square>d__0'::n
        IL_00dc:  mul
        IL_00dd:  br.s       IL_00ea

        IL_00df:  ldstr      "negative"
        IL_00e4:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
        IL_00e9:  throw

        IL_00ea:  stloc.1
        IL_00eb:  leave.s    IL_0106

      }  // end .try
      catch [System.Runtime]System.Exception 
      {
        IL_00ed:  stloc.s    V_5
        IL_00ef:  ldarg.0
        IL_00f0:  ldc.i4.s   -2
        IL_00f2:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
        IL_00f7:  ldarg.0
        IL_00f8:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
        IL_00fd:  ldloc.s    V_5
        IL_00ff:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetException(class [System.Runtime]System.Exception)
        IL_0104:  leave.s    IL_011a

      }  // end handler
      IL_0106:  ldarg.0
      IL_0107:  ldc.i4.s   -2
      IL_0109:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
      IL_010e:  ldarg.0
      IL_010f:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
      IL_0114:  ldloc.1
      IL_0115:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetResult(!0)
      IL_011a:  ret
    } // end of method '<Square>d__0'::MoveNext

    .method private hidebysig newslot virtual final 
            instance void  SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine stateMachine) cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
      IL_0006:  ldarg.1
      IL_0007:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      IL_000c:  ret
    } // end of method '<Square>d__0'::SetStateMachine

  } // end of class '<Square>d__0'

  .method private hidebysig static class [System.Runtime]System.Threading.Tasks.Task`1<int32> 
          Square(int32 n) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor(class [System.Runtime]System.Type) = ( 01 00 11 50 72 6F 67 2B 3C 53 71 75 61 72 65 3E   // ...Prog+<Square>
                                                                                                                                             64 5F 5F 30 00 00 )                               // d__0..
    // Code size       55 (0x37)
    .maxstack  2
    .locals init (valuetype Prog/'<Square>d__0' V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::Create()
    IL_0007:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldarg.0
    IL_000f:  stfld      int32 Prog/'<Square>d__0'::n
    IL_0014:  ldloca.s   V_0
    IL_0016:  ldc.i4.m1
    IL_0017:  stfld      int32 Prog/'<Square>d__0'::'<>1__state'
    IL_001c:  ldloca.s   V_0
    IL_001e:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
    IL_0023:  ldloca.s   V_0
    IL_0025:  call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::Start<valuetype Prog/'<Square>d__0'>(!!0&)
    IL_002a:  ldloca.s   V_0
    IL_002c:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Prog/'<Square>d__0'::'<>t__builder'
    IL_0031:  call       instance class [System.Runtime]System.Threading.Tasks.Task`1<!0> valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::get_Task()
    IL_0036:  ret
  } // end of method Prog::Square

  .method private hidebysig static class [System.Runtime]System.Threading.Tasks.Task 
          Main() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor(class [System.Runtime]System.Type) = ( 01 00 0F 50 72 6F 67 2B 3C 4D 61 69 6E 3E 64 5F   // ...Prog+<Main>d_
                                                                                                                                             5F 31 00 00 )                                     // _1..
    // Code size       47 (0x2f)
    .maxstack  2
    .locals init (valuetype Prog/'<Main>d__1' V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Create()
    IL_0007:  stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldc.i4.m1
    IL_000f:  stfld      int32 Prog/'<Main>d__1'::'<>1__state'
    IL_0014:  ldloca.s   V_0
    IL_0016:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
    IL_001b:  ldloca.s   V_0
    IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::Start<valuetype Prog/'<Main>d__1'>(!!0&)
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder Prog/'<Main>d__1'::'<>t__builder'
    IL_0029:  call       instance class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder::get_Task()
    IL_002e:  ret
  } // end of method Prog::Main

  .method private hidebysig specialname static 
          void  '<Main>'() cil managed
  {
    .entrypoint
    // Code size       19 (0x13)
    .maxstack  1
    .locals init (valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter V_0)
    IL_0000:  call       class [System.Runtime]System.Threading.Tasks.Task Prog::Main()
    IL_0005:  callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter [System.Runtime]System.Threading.Tasks.Task::GetAwaiter()
    IL_000a:  stloc.0
    IL_000b:  ldloca.s   V_0
    IL_000d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter::GetResult()
    IL_0012:  ret
  } // end of method Prog::'<Main>'

} // end of class Prog

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method assembly hidebysig static valuetype [System.Runtime]System.ReadOnlySpan`1<!!TElement> 
          InlineArrayAsReadOnlySpan<TBuffer,TElement>([in] !!TBuffer& buffer,
                                                      int32 length) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!0>(!!0&)
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_000b:  ldarg.1
    IL_000c:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!1>(!!0&,
                                                                                                                                                          int32)
    IL_0011:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan

  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

} // end of class '<PrivateImplementationDetails>'


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
