
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly numbers
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module numbers.dll
// MVID: {B36B4663-B4DA-47F5-AA44-AE2722B99B05}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Ranges
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32[] a,
                                             int32 step,
                                             int32 n) cil managed noinlining
  {
    // Code size       52 (0x34)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0010

    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.1
    IL_0009:  ldelem.i4
    IL_000a:  add
    IL_000b:  stloc.0
    IL_000c:  ldloc.1
    IL_000d:  ldc.i4.1
    IL_000e:  add
    IL_000f:  stloc.1
    IL_0010:  ldloc.1
    IL_0011:  ldarg.0
    IL_0012:  ldlen
    IL_0013:  conv.i4
    IL_0014:  blt.s      IL_0006

    IL_0016:  ldc.i4.1
    IL_0017:  stloc.2
    IL_0018:  br.s       IL_0024

    IL_001a:  ldloc.0
    IL_001b:  ldarg.0
    IL_001c:  ldloc.2
    IL_001d:  ldelem.i4
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.2
    IL_0021:  ldarg.1
    IL_0022:  add
    IL_0023:  stloc.2
    IL_0024:  ldloc.2
    IL_0025:  ldarg.0
    IL_0026:  ldlen
    IL_0027:  conv.i4
    IL_0028:  blt.s      IL_001a

    IL_002a:  ldloc.0
    IL_002b:  ldarg.0
    IL_002c:  ldarg.2
    IL_002d:  ldarg.0
    IL_002e:  ldlen
    IL_002f:  conv.i4
    IL_0030:  rem
    IL_0031:  ldelem.i4
    IL_0032:  add
    IL_0033:  ret
  } // end of method Ranges::Try

} // end of class Ranges

.class private abstract auto ansi sealed beforefieldinit Divide
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int64  Try(int64 x) cil managed noinlining
  {
    // Code size       45 (0x2d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  conv.i8
    IL_0003:  div
    IL_0004:  ldarg.0
    IL_0005:  ldc.i4     0x281
    IL_000a:  conv.i8
    IL_000b:  rem
    IL_000c:  xor
    IL_000d:  ldarg.0
    IL_000e:  ldc.i4.7
    IL_000f:  conv.i8
    IL_0010:  div.un
    IL_0011:  xor
    IL_0012:  ldarg.0
    IL_0013:  conv.i4
    IL_0014:  ldc.i4     0x400
    IL_0019:  div
    IL_001a:  conv.i8
    IL_001b:  xor
    IL_001c:  ldarg.0
    IL_001d:  conv.u4
    IL_001e:  ldc.i4.7
    IL_001f:  rem.un
    IL_0020:  conv.u8
    IL_0021:  xor
    IL_0022:  ldarg.0
    IL_0023:  conv.i4
    IL_0024:  ldc.i4     0x7fffffff
    IL_0029:  div
    IL_002a:  conv.i8
    IL_002b:  xor
    IL_002c:  ret
  } // end of method Divide::Try

} // end of class Divide

.class private abstract auto ansi sealed beforefieldinit RemainderTests
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 x) cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  rem
    IL_0003:  ldc.i4.0
    IL_0004:  ceq
    IL_0006:  ldarg.0
    IL_0007:  ldc.i4.4
    IL_0008:  rem
    IL_0009:  ldc.i4.3
    IL_000a:  beq.s      IL_000f

    IL_000c:  ldc.i4.0
    IL_000d:  br.s       IL_0010

    IL_000f:  ldc.i4.2
    IL_0010:  add
    IL_0011:  ldarg.0
    IL_0012:  ldc.i4.4
    IL_0013:  rem
    IL_0014:  ldc.i4.0
    IL_0015:  bgt.s      IL_001a

    IL_0017:  ldc.i4.0
    IL_0018:  br.s       IL_001b

    IL_001a:  ldc.i4.4
    IL_001b:  add
    IL_001c:  ldarg.0
    IL_001d:  ldc.i4.s   -4
    IL_001f:  rem
    IL_0020:  brtrue.s   IL_0025

    IL_0022:  ldc.i4.0
    IL_0023:  br.s       IL_0026

    IL_0025:  ldc.i4.8
    IL_0026:  add
    IL_0027:  ret
  } // end of method RemainderTests::Try

} // end of class RemainderTests

.class private abstract auto ansi sealed beforefieldinit IfConvert
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 x,
                                             int32 y) cil managed noinlining
  {
    // Code size       37 (0x25)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  bge.s      IL_0009

    IL_0004:  ldarg.1
    IL_0005:  ldc.i4.4
    IL_0006:  div
    IL_0007:  starg.s    x
    IL_0009:  ldarg.1
    IL_000a:  ldc.i4.0
    IL_000b:  ble.s      IL_0012

    IL_000d:  ldarg.0
    IL_000e:  ldarg.1
    IL_000f:  div
    IL_0010:  starg.s    x
    IL_0012:  ldarg.0
    IL_0013:  ldc.i4     0x3e8
    IL_0018:  bge.s      IL_0023

    IL_001a:  ldarg.0
    IL_001b:  ldc.i4     0x77359400
    IL_0020:  add.ovf
    IL_0021:  starg.s    x
    IL_0023:  ldarg.0
    IL_0024:  ret
  } // end of method IfConvert::Try

} // end of class IfConvert

.class private abstract auto ansi sealed beforefieldinit Vectorize
       extends [System.Runtime]System.Object
{
  .method public hidebysig static void  Try(int32[] 'to',
                                            uint8[] from,
                                            float64[] sums,
                                            float64 term) cil managed noinlining
  {
    // Code size       44 (0x2c)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0010

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.1
    IL_0007:  ldloc.0
    IL_0008:  ldelem.u1
    IL_0009:  ldc.i4.1
    IL_000a:  add
    IL_000b:  stelem.i4
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.1
    IL_000e:  add
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.s   40
    IL_0013:  blt.s      IL_0004

    IL_0015:  ldc.i4.0
    IL_0016:  stloc.1
    IL_0017:  br.s       IL_0025

    IL_0019:  ldarg.2
    IL_001a:  ldloc.1
    IL_001b:  ldarg.2
    IL_001c:  ldloc.1
    IL_001d:  ldelem.r8
    IL_001e:  ldarg.3
    IL_001f:  add
    IL_0020:  stelem.r8
    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.1
    IL_0025:  ldloc.1
    IL_0026:  ldarg.2
    IL_0027:  ldlen
    IL_0028:  conv.i4
    IL_0029:  blt.s      IL_0019

    IL_002b:  ret
  } // end of method Vectorize::Try

} // end of class Vectorize

.class private abstract auto ansi sealed beforefieldinit Unroll
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 first,
                                             int32 limit) cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0014

    IL_0006:  ldloc.0
    IL_0007:  ldloc.1
    IL_0008:  ldc.i4     0x1ffffff
    IL_000d:  and
    IL_000e:  add.ovf
    IL_000f:  stloc.0
    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  ldarg.1
    IL_0016:  blt.s      IL_0006

    IL_0018:  ldloc.0
    IL_0019:  ret
  } // end of method Unroll::Try

} // end of class Unroll

.class private sequential ansi sealed beforefieldinit Tally
       extends [System.Runtime]System.ValueType
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public int64 D
  .field public int64 E
} // end of class Tally

.class private abstract auto ansi sealed beforefieldinit Inline
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Unset(int32 i) cil managed
  {
    // Code size       29 (0x1d)
    .maxstack  3
    .locals init (valuetype Tally V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Tally
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldflda     int64 Tally::A
    IL_000f:  dup
    IL_0010:  ldind.i8
    IL_0011:  ldarg.0
    IL_0012:  conv.i8
    IL_0013:  add
    IL_0014:  stind.i8
    IL_0015:  ldloc.0
    IL_0016:  ldfld      int64 Tally::A
    IL_001b:  conv.i4
    IL_001c:  ret
  } // end of method Inline::Unset

  .method private hidebysig static int64 
          Change(valuetype Tally copy,
                 valuetype Tally& original) cil managed
  {
    // Code size       39 (0x27)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldflda     int64 Tally::E
    IL_0006:  dup
    IL_0007:  ldind.i8
    IL_0008:  ldc.i4.1
    IL_0009:  conv.i8
    IL_000a:  add
    IL_000b:  stind.i8
    IL_000c:  ldarga.s   copy
    IL_000e:  ldflda     int64 Tally::A
    IL_0013:  dup
    IL_0014:  ldind.i8
    IL_0015:  ldc.i4.1
    IL_0016:  conv.i8
    IL_0017:  add
    IL_0018:  stind.i8
    IL_0019:  ldarg.0
    IL_001a:  ldfld      int64 Tally::E
    IL_001f:  ldarg.0
    IL_0020:  ldfld      int64 Tally::A
    IL_0025:  add
    IL_0026:  ret
  } // end of method Inline::Change

  .method public hidebysig static int32  Try(int32 n) cil managed noinlining
  {
    // Code size       55 (0x37)
    .maxstack  4
    .locals init (valuetype Tally V_0,
             int64 V_1,
             int32 V_2)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Tally
    IL_0008:  ldc.i4.0
    IL_0009:  conv.i8
    IL_000a:  stloc.1
    IL_000b:  ldc.i4.0
    IL_000c:  stloc.2
    IL_000d:  br.s       IL_0026

    IL_000f:  ldloc.1
    IL_0010:  ldloc.2
    IL_0011:  call       int32 Inline::Unset(int32)
    IL_0016:  conv.i8
    IL_0017:  ldloc.0
    IL_0018:  ldloca.s   V_0
    IL_001a:  call       int64 Inline::Change(valuetype Tally,
                                              valuetype Tally&)
    IL_001f:  add
    IL_0020:  add
    IL_0021:  stloc.1
    IL_0022:  ldloc.2
    IL_0023:  ldc.i4.1
    IL_0024:  add
    IL_0025:  stloc.2
    IL_0026:  ldloc.2
    IL_0027:  ldarg.0
    IL_0028:  ldc.i4.s   9
    IL_002a:  add
    IL_002b:  blt.s      IL_000f

    IL_002d:  ldloc.1
    IL_002e:  ldloc.0
    IL_002f:  ldfld      int64 Tally::A
    IL_0034:  add
    IL_0035:  conv.i4
    IL_0036:  ret
  } // end of method Inline::Try

} // end of class Inline

.class private auto ansi beforefieldinit Usual
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot virtual 
          instance int32  Get() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method Usual::Get

  .method public hidebysig instance int32 
          Plain() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  ret
  } // end of method Usual::Plain

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Usual::.ctor

} // end of class Usual

.class private auto ansi beforefieldinit Rare
       extends Usual
{
  .method public hidebysig virtual instance int32 
          Get() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  ret
  } // end of method Rare::Get

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Usual::.ctor()
    IL_0006:  ret
  } // end of method Rare::.ctor

} // end of class Rare

.class private abstract auto ansi sealed beforefieldinit GuardCalls
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(class Usual thing,
                                             class [System.Runtime]System.Func`1<int32> function) cil managed noinlining
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 Usual::Get()
    IL_0006:  ldc.i4.s   10
    IL_0008:  mul
    IL_0009:  ldarg.1
    IL_000a:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_000f:  add
    IL_0010:  ret
  } // end of method GuardCalls::Try

} // end of class GuardCalls

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 round
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

  } // end of class '<>c__DisplayClass2_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 n
    .field public int64 edge
    .field public int32 other
    .field public int32[] ints
    .field public float64[] sums
    .field public class Usual thing
    .field public class [System.Runtime]System.Func`1<int32> function
    .field public class Program/'<>c__DisplayClass2_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_1'::.ctor

    .method assembly hidebysig instance int64 
            '<Main>b__0'() cil managed
    {
      // Code size       52 (0x34)
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
      IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                                valuetype [System.Runtime]System.RuntimeFieldHandle)
      IL_0011:  ldarg.0
      IL_0012:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0017:  brfalse.s  IL_0021

      IL_0019:  ldarg.0
      IL_001a:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_001f:  br.s       IL_0026

      IL_0021:  ldc.i4     0x7fffffff
      IL_0026:  ldarg.0
      IL_0027:  ldfld      int64 Program/'<>c__DisplayClass2_1'::edge
      IL_002c:  conv.i4
      IL_002d:  call       int32 Ranges::Try(int32[],
                                             int32,
                                             int32)
      IL_0032:  conv.i8
      IL_0033:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__0'

    .method assembly hidebysig instance int64 
            '<Main>b__1'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64 Program/'<>c__DisplayClass2_1'::edge
      IL_0006:  call       int64 Divide::Try(int64)
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int64 Program/'<>c__DisplayClass2_1'::edge
      IL_0011:  conv.i4
      IL_0012:  call       int32 RemainderTests::Try(int32)
      IL_0017:  conv.i8
      IL_0018:  add
      IL_0019:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__1'

    .method assembly hidebysig instance int64 
            '<Main>b__2'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64 Program/'<>c__DisplayClass2_1'::edge
      IL_0006:  conv.i4
      IL_0007:  ldarg.0
      IL_0008:  ldfld      int32 Program/'<>c__DisplayClass2_1'::other
      IL_000d:  call       int32 IfConvert::Try(int32,
                                                int32)
      IL_0012:  conv.i8
      IL_0013:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__2'

    .method assembly hidebysig instance int64 
            '<Main>b__3'() cil managed
    {
      // Code size       38 (0x26)
      .maxstack  8
      IL_0000:  ldc.i4     0x7fffffc5
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_000b:  ldc.i4.2
      IL_000c:  mul
      IL_000d:  sub
      IL_000e:  ldc.i4     0x7fffffff
      IL_0013:  call       int32 Unroll::Try(int32,
                                             int32)
      IL_0018:  ldarg.0
      IL_0019:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_001e:  call       int32 Inline::Try(int32)
      IL_0023:  add
      IL_0024:  conv.i8
      IL_0025:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__3'

    .method assembly hidebysig instance int64 
            '<Main>b__4'() cil managed
    {
      // Code size       35 (0x23)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass2_1'::ints
      IL_0006:  ldc.i4.4
      IL_0007:  ldelem.i4
      IL_0008:  ldarg.0
      IL_0009:  ldfld      int32[] Program/'<>c__DisplayClass2_1'::ints
      IL_000e:  ldc.i4.8
      IL_000f:  ldelem.i4
      IL_0010:  ldc.i4.3
      IL_0011:  mul
      IL_0012:  add
      IL_0013:  conv.i8
      IL_0014:  ldarg.0
      IL_0015:  ldfld      float64[] Program/'<>c__DisplayClass2_1'::sums
      IL_001a:  ldc.i4.1
      IL_001b:  ldelem.r8
      IL_001c:  call       int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
      IL_0021:  add
      IL_0022:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__4'

    .method assembly hidebysig instance int64 
            '<Main>b__5'() cil managed
    {
      // Code size       72 (0x48)
      .maxstack  4
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Usual Program/'<>c__DisplayClass2_1'::thing
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
      IL_000c:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
      IL_0011:  ldc.i4     0x14a
      IL_0016:  blt.s      IL_003b

      IL_0018:  ldarg.0
      IL_0019:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass2_1'::function
      IL_001e:  newobj     instance void Rare::.ctor()
      IL_0023:  dup
      IL_0024:  ldvirtftn  instance int32 Usual::Get()
      IL_002a:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_002f:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0034:  castclass  class [System.Runtime]System.Func`1<int32>
      IL_0039:  br.s       IL_0041

      IL_003b:  ldarg.0
      IL_003c:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass2_1'::function
      IL_0041:  call       int32 GuardCalls::Try(class Usual,
                                                 class [System.Runtime]System.Func`1<int32>)
      IL_0046:  conv.i8
      IL_0047:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__5'

  } // end of class '<>c__DisplayClass2_1'

  .field private static int64 hash
  .method private hidebysig static void  Note(class [System.Runtime]System.Func`1<int64> run) cil managed
  {
    // Code size       59 (0x3b)
    .maxstack  2
    .locals init (class [System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldsfld     int64 Program::hash
      IL_0005:  ldc.i4.s   31
      IL_0007:  conv.i8
      IL_0008:  mul
      IL_0009:  ldarg.0
      IL_000a:  callvirt   instance !0 class [System.Runtime]System.Func`1<int64>::Invoke()
      IL_000f:  add
      IL_0010:  stsfld     int64 Program::hash
      IL_0015:  leave.s    IL_003a

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0017:  stloc.0
      IL_0018:  ldsfld     int64 Program::hash
      IL_001d:  ldc.i4.s   37
      IL_001f:  conv.i8
      IL_0020:  mul
      IL_0021:  ldloc.0
      IL_0022:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0027:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002c:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0031:  conv.i8
      IL_0032:  add
      IL_0033:  stsfld     int64 Program::hash
      IL_0038:  leave.s    IL_003a

    }  // end handler
    IL_003a:  ret
  } // end of method Program::Note

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       456 (0x1c8)
    .maxstack  4
    .locals init (int64[] V_0,
             class Program/'<>c__DisplayClass2_0' V_1,
             class Program/'<>c__DisplayClass2_1' V_2,
             int32 V_3)
    IL_0000:  ldc.i4.s   9
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=72' '<PrivateImplementationDetails>'::EC300952503EF69AC89C65B8D21D7836E6B219F4F43120DF754626667B8209B8
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldc.i4.0
    IL_001b:  stfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0020:  br         IL_01b5

    IL_0025:  newobj     instance void Program/'<>c__DisplayClass2_1'::.ctor()
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  ldloc.1
    IL_002d:  stfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_0032:  ldloc.2
    IL_0033:  ldloc.0
    IL_0034:  ldloc.2
    IL_0035:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_003a:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_003f:  ldc.i4.s   9
    IL_0041:  rem
    IL_0042:  ldelem.i8
    IL_0043:  stfld      int64 Program/'<>c__DisplayClass2_1'::edge
    IL_0048:  ldloc.2
    IL_0049:  ldloc.2
    IL_004a:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_004f:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0054:  ldc.i4.7
    IL_0055:  rem
    IL_0056:  stfld      int32 Program/'<>c__DisplayClass2_1'::n
    IL_005b:  ldloc.2
    IL_005c:  ldloc.0
    IL_005d:  ldloc.2
    IL_005e:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_0063:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0068:  ldc.i4.s   9
    IL_006a:  div
    IL_006b:  ldc.i4.s   9
    IL_006d:  rem
    IL_006e:  ldelem.i8
    IL_006f:  conv.i4
    IL_0070:  stfld      int32 Program/'<>c__DisplayClass2_1'::other
    IL_0075:  ldloc.2
    IL_0076:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__0'()
    IL_007c:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_0081:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_0086:  ldloc.2
    IL_0087:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__1'()
    IL_008d:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_0092:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_0097:  ldloc.2
    IL_0098:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__2'()
    IL_009e:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_00a3:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_00a8:  ldloc.2
    IL_00a9:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__3'()
    IL_00af:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_00b4:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_00b9:  ldloc.2
    IL_00ba:  ldc.i4.s   40
    IL_00bc:  newarr     [System.Runtime]System.Int32
    IL_00c1:  stfld      int32[] Program/'<>c__DisplayClass2_1'::ints
    IL_00c6:  ldloc.2
    IL_00c7:  ldc.i4.s   40
    IL_00c9:  newarr     [System.Runtime]System.Double
    IL_00ce:  stfld      float64[] Program/'<>c__DisplayClass2_1'::sums
    IL_00d3:  ldloc.2
    IL_00d4:  ldfld      float64[] Program/'<>c__DisplayClass2_1'::sums
    IL_00d9:  ldc.i8     0x7ff8000000000001
    IL_00e2:  call       float64 [System.Runtime]System.BitConverter::Int64BitsToDouble(int64)
    IL_00e7:  call       void [System.Runtime]System.Array::Fill<float64>(!!0[],
                                                                          !!0)
    IL_00ec:  ldloc.2
    IL_00ed:  ldfld      int32[] Program/'<>c__DisplayClass2_1'::ints
    IL_00f2:  ldloc.2
    IL_00f3:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
    IL_00f8:  brfalse.s  IL_0103

    IL_00fa:  ldc.i4.s   40
    IL_00fc:  newarr     [System.Runtime]System.Byte
    IL_0101:  br.s       IL_010e

    IL_0103:  ldloc.2
    IL_0104:  ldfld      int32[] Program/'<>c__DisplayClass2_1'::ints
    IL_0109:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8[]>(object)
    IL_010e:  ldloc.2
    IL_010f:  ldfld      float64[] Program/'<>c__DisplayClass2_1'::sums
    IL_0114:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_011d:  call       void Vectorize::Try(int32[],
                                             uint8[],
                                             float64[],
                                             float64)
    IL_0122:  ldloc.2
    IL_0123:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__4'()
    IL_0129:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_012e:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_0133:  ldloc.2
    IL_0134:  ldloc.2
    IL_0135:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_013a:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_013f:  ldc.i4     0x12c
    IL_0144:  blt.s      IL_0158

    IL_0146:  ldloc.2
    IL_0147:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
    IL_014c:  brfalse.s  IL_0155

    IL_014e:  newobj     instance void Rare::.ctor()
    IL_0153:  br.s       IL_015d

    IL_0155:  ldnull
    IL_0156:  br.s       IL_015d

    IL_0158:  newobj     instance void Usual::.ctor()
    IL_015d:  stfld      class Usual Program/'<>c__DisplayClass2_1'::thing
    IL_0162:  ldloc.2
    IL_0163:  newobj     instance void Usual::.ctor()
    IL_0168:  ldftn      instance int32 Usual::Plain()
    IL_016e:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0173:  stfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass2_1'::function
    IL_0178:  ldloc.2
    IL_0179:  ldftn      instance int64 Program/'<>c__DisplayClass2_1'::'<Main>b__5'()
    IL_017f:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_0184:  call       void Program::Note(class [System.Runtime]System.Func`1<int64>)
    IL_0189:  ldloc.2
    IL_018a:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_018f:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0194:  ldc.i4.s   120
    IL_0196:  rem
    IL_0197:  ldc.i4.s   119
    IL_0199:  bne.un.s   IL_01a5

    IL_019b:  ldsfld     int64 Program::hash
    IL_01a0:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_01a5:  ldloc.1
    IL_01a6:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_01ab:  stloc.3
    IL_01ac:  ldloc.1
    IL_01ad:  ldloc.3
    IL_01ae:  ldc.i4.1
    IL_01af:  add
    IL_01b0:  stfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_01b5:  ldloc.1
    IL_01b6:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_01bb:  ldc.i4     0x168
    IL_01c0:  blt        IL_0025

    IL_01c5:  ldc.i4.s   100
    IL_01c7:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=72'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 72
  } // end of class '__StaticArrayInitTypeSize=72'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_000032D0
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=72' EC300952503EF69AC89C65B8D21D7836E6B219F4F43120DF754626667B8209B8 at I_000032E0
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_000032D0 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00) 
.data cil I_000032E0 = bytearray (
                 00 00 00 00 00 00 00 00 FF FF FF FF FF FF FF FF
                 03 00 00 00 00 00 00 00 FC FF FF FF FF FF FF FF
                 00 00 00 80 FF FF FF FF FF FF FF 7F 00 00 00 00
                 00 00 00 00 00 00 00 80 FF FF FF FF FF FF FF 7F
                 FF FF FF FF 00 00 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
