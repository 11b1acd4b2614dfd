
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'vector-loops'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'vector-loops.dll'
// MVID: {7610147A-6072-455A-A77B-3D1CBACC7039}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit VectorLoops
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass32_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32[] more
    .field public int32 length
    .field public int32[] ints
    .field public uint8[] bytes
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass32_0'::.ctor

  } // end of class '<>c__DisplayClass32_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass32_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 by
    .field public class VectorLoops/'<>c__DisplayClass32_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass32_1'::.ctor

    .method assembly hidebysig instance void 
            '<Run>b__0'() cil managed
    {
      // Code size       50 (0x32)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0011:  ldarg.0
      IL_0012:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0017:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
      IL_001c:  ldarg.0
      IL_001d:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0022:  sub
      IL_0023:  ldarg.0
      IL_0024:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0029:  ldc.i4.1
      IL_002a:  and
      IL_002b:  add
      IL_002c:  call       void VectorLoops::Shift(int32[],
                                                   int32,
                                                   int32)
      IL_0031:  ret
    } // end of method '<>c__DisplayClass32_1'::'<Run>b__0'

    .method assembly hidebysig instance void 
            '<Run>b__1'() cil managed
    {
      // Code size       50 (0x32)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0011:  ldarg.0
      IL_0012:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0017:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
      IL_001c:  ldarg.0
      IL_001d:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0022:  sub
      IL_0023:  ldarg.0
      IL_0024:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0029:  ldc.i4.1
      IL_002a:  and
      IL_002b:  add
      IL_002c:  call       void VectorLoops::Pull(int32[],
                                                  int32,
                                                  int32)
      IL_0031:  ret
    } // end of method '<>c__DisplayClass32_1'::'<Run>b__1'

    .method assembly hidebysig instance void 
            '<Run>b__2'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0011:  ldc.i4.1
      IL_0012:  add
      IL_0013:  ldarg.0
      IL_0014:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0019:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
      IL_001e:  ldc.i4.1
      IL_001f:  sub
      IL_0020:  ldarg.0
      IL_0021:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_0026:  ldc.i4.1
      IL_0027:  and
      IL_0028:  add
      IL_0029:  call       void VectorLoops::Stride(uint8[],
                                                    int32,
                                                    int32)
      IL_002e:  ret
    } // end of method '<>c__DisplayClass32_1'::'<Run>b__2'

    .method assembly hidebysig instance void 
            '<Run>b__3'() cil managed
    {
      // Code size       35 (0x23)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
      IL_000b:  ldarg.0
      IL_000c:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0011:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
      IL_0016:  ldarg.0
      IL_0017:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_001c:  sub
      IL_001d:  call       void VectorLoops::Backward(int32[],
                                                      int32)
      IL_0022:  ret
    } // end of method '<>c__DisplayClass32_1'::'<Run>b__3'

    .method assembly hidebysig instance void 
            '<Run>b__4'() cil managed
    {
      // Code size       49 (0x31)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
      IL_000b:  ldarg.0
      IL_000c:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0011:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
      IL_0016:  ldarg.0
      IL_0017:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
      IL_001c:  ldc.i4.1
      IL_001d:  sub
      IL_001e:  ldarg.0
      IL_001f:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
      IL_0024:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
      IL_0029:  ldc.i4.7
      IL_002a:  div
      IL_002b:  call       void VectorLoops::Mirror(int32[],
                                                    int32[],
                                                    int32,
                                                    int32)
      IL_0030:  ret
    } // end of method '<>c__DisplayClass32_1'::'<Run>b__4'

  } // end of class '<>c__DisplayClass32_1'

  .field private static literal valuetype [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Alone = int32(0x00000008)
  .field private static uint64 hash
  .method private hidebysig static void  Mix(int64 'value') cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldsfld     uint64 VectorLoops::hash
    IL_0005:  ldarg.0
    IL_0006:  xor
    IL_0007:  ldc.i8     0x100000001b3
    IL_0010:  mul
    IL_0011:  stsfld     uint64 VectorLoops::hash
    IL_0016:  ret
  } // end of method VectorLoops::Mix

  .method private hidebysig static void  Mix(float64 'value') cil managed
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
    IL_0006:  call       void VectorLoops::Mix(int64)
    IL_000b:  ret
  } // end of method VectorLoops::Mix

  .method private hidebysig static void  Fill(uint8[] a,
                                              uint8 'value') cil managed noinlining
  {
    // Code size       19 (0x13)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_000c

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.1
    IL_0007:  stelem.i1
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  add
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldarg.0
    IL_000e:  ldlen
    IL_000f:  conv.i4
    IL_0010:  blt.s      IL_0004

    IL_0012:  ret
  } // end of method VectorLoops::Fill

  .method private hidebysig static void  Ramp(uint8[] a,
                                              uint8[] b) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0015

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.u1
    IL_0009:  ldloc.0
    IL_000a:  add
    IL_000b:  ldarg.1
    IL_000c:  ldloc.0
    IL_000d:  ldelem.u1
    IL_000e:  xor
    IL_000f:  conv.u1
    IL_0010:  stelem.i1
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  ldarg.0
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  blt.s      IL_0004

    IL_001b:  ret
  } // end of method VectorLoops::Ramp

  .method private hidebysig static void  Scale(int16[] a,
                                               uint8[] b,
                                               int32 k) cil managed noinlining
  {
    // Code size       32 (0x20)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0019

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.i2
    IL_0009:  ldarg.2
    IL_000a:  mul
    IL_000b:  ldarg.1
    IL_000c:  ldloc.0
    IL_000d:  ldelem.u1
    IL_000e:  ldc.i4.3
    IL_000f:  shl
    IL_0010:  add
    IL_0011:  ldloc.0
    IL_0012:  sub
    IL_0013:  conv.i2
    IL_0014:  stelem.i2
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  ldarg.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  blt.s      IL_0004

    IL_001f:  ret
  } // end of method VectorLoops::Scale

  .method private hidebysig static void  Average(uint8[] a,
                                                 uint8[] b) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0015

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.u1
    IL_0009:  ldarg.1
    IL_000a:  ldloc.0
    IL_000b:  ldelem.u1
    IL_000c:  add
    IL_000d:  ldc.i4.1
    IL_000e:  shr
    IL_000f:  conv.u1
    IL_0010:  stelem.i1
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  ldarg.0
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  blt.s      IL_0004

    IL_001b:  ret
  } // end of method VectorLoops::Average

  .method private hidebysig static void  Add(int32[] a,
                                             int32[] b,
                                             int32 k) cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0021

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldelema    [System.Runtime]System.Int32
    IL_000b:  dup
    IL_000c:  ldind.i4
    IL_000d:  ldarg.2
    IL_000e:  ldarg.1
    IL_000f:  ldloc.0
    IL_0010:  ldelem.i4
    IL_0011:  mul
    IL_0012:  ldarg.1
    IL_0013:  ldloc.0
    IL_0014:  ldelem.i4
    IL_0015:  ldc.i4.3
    IL_0016:  shr
    IL_0017:  sub
    IL_0018:  ldloc.0
    IL_0019:  not
    IL_001a:  add
    IL_001b:  add
    IL_001c:  stind.i4
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.1
    IL_001f:  add
    IL_0020:  stloc.0
    IL_0021:  ldloc.0
    IL_0022:  ldarg.0
    IL_0023:  ldlen
    IL_0024:  conv.i4
    IL_0025:  blt.s      IL_0004

    IL_0027:  ret
  } // end of method VectorLoops::Add

  .method private hidebysig static void  Divide(int32[] a) cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0020

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.i4
    IL_0009:  ldc.i4     0x3f1
    IL_000e:  rem
    IL_000f:  ldarg.0
    IL_0010:  ldloc.0
    IL_0011:  ldelem.i4
    IL_0012:  ldc.i4.7
    IL_0013:  div
    IL_0014:  add
    IL_0015:  ldarg.0
    IL_0016:  ldloc.0
    IL_0017:  ldelem.i4
    IL_0018:  ldc.i4.8
    IL_0019:  div
    IL_001a:  add
    IL_001b:  stelem.i4
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.0
    IL_0021:  ldarg.0
    IL_0022:  ldlen
    IL_0023:  conv.i4
    IL_0024:  blt.s      IL_0004

    IL_0026:  ret
  } // end of method VectorLoops::Divide

  .method private hidebysig static void  Clamp(int32[] a,
                                               int32 most) cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0017

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.i4
    IL_0009:  ldarg.1
    IL_000a:  bge.un.s   IL_0011

    IL_000c:  ldarg.0
    IL_000d:  ldloc.0
    IL_000e:  ldelem.i4
    IL_000f:  br.s       IL_0012

    IL_0011:  ldarg.1
    IL_0012:  stelem.i4
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.0
    IL_0017:  ldloc.0
    IL_0018:  ldarg.0
    IL_0019:  ldlen
    IL_001a:  conv.i4
    IL_001b:  blt.s      IL_0004

    IL_001d:  ret
  } // end of method VectorLoops::Clamp

  .method private hidebysig static void  Widen(int64[] a,
                                               int32[] b) cil managed noinlining
  {
    // Code size       37 (0x25)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_001e

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldelema    [System.Runtime]System.Int64
    IL_000b:  dup
    IL_000c:  ldind.i8
    IL_000d:  ldarg.1
    IL_000e:  ldloc.0
    IL_000f:  ldelem.i4
    IL_0010:  conv.i8
    IL_0011:  ldarg.1
    IL_0012:  ldloc.0
    IL_0013:  ldelem.i4
    IL_0014:  conv.u8
    IL_0015:  ldc.i4.5
    IL_0016:  shl
    IL_0017:  add
    IL_0018:  add
    IL_0019:  stind.i8
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldarg.0
    IL_0020:  ldlen
    IL_0021:  conv.i4
    IL_0022:  blt.s      IL_0004

    IL_0024:  ret
  } // end of method VectorLoops::Widen

  .method private hidebysig static void  Norm(float64[] a,
                                              int32[] b) cil managed noinlining
  {
    // Code size       47 (0x2f)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0028

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.r8
    IL_0009:  ldarg.1
    IL_000a:  ldloc.0
    IL_000b:  ldelem.i4
    IL_000c:  conv.r8
    IL_000d:  add
    IL_000e:  call       float64 [System.Runtime]System.Math::Abs(float64)
    IL_0013:  call       float64 [System.Runtime]System.Math::Sqrt(float64)
    IL_0018:  neg
    IL_0019:  ldc.r8     3
    IL_0022:  div
    IL_0023:  stelem.r8
    IL_0024:  ldloc.0
    IL_0025:  ldc.i4.1
    IL_0026:  add
    IL_0027:  stloc.0
    IL_0028:  ldloc.0
    IL_0029:  ldarg.0
    IL_002a:  ldlen
    IL_002b:  conv.i4
    IL_002c:  blt.s      IL_0004

    IL_002e:  ret
  } // end of method VectorLoops::Norm

  .method private hidebysig static void  Blend(float32[] a,
                                               int32[] b,
                                               float32 k) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0015

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.r4
    IL_0009:  ldarg.2
    IL_000a:  mul
    IL_000b:  ldarg.1
    IL_000c:  ldloc.0
    IL_000d:  ldelem.i4
    IL_000e:  conv.r4
    IL_000f:  add
    IL_0010:  stelem.r4
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  ldarg.0
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  blt.s      IL_0004

    IL_001b:  ret
  } // end of method VectorLoops::Blend

  .method private hidebysig static void  Shift(int32[] a,
                                               int32 by,
                                               int32 count) cil managed noinlining
  {
    // Code size       23 (0x17)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0012

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.1
    IL_0007:  add
    IL_0008:  ldarg.0
    IL_0009:  ldloc.0
    IL_000a:  ldelem.i4
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stelem.i4
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldarg.2
    IL_0014:  blt.s      IL_0004

    IL_0016:  ret
  } // end of method VectorLoops::Shift

  .method private hidebysig static void  Pull(int32[] a,
                                              int32 by,
                                              int32 count) cil managed noinlining
  {
    // Code size       23 (0x17)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0012

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldarg.1
    IL_0009:  add
    IL_000a:  ldelem.i4
    IL_000b:  ldc.i4.3
    IL_000c:  mul
    IL_000d:  stelem.i4
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldarg.2
    IL_0014:  blt.s      IL_0004

    IL_0016:  ret
  } // end of method VectorLoops::Pull

  .method private hidebysig static void  Copy(valuetype [System.Runtime]System.Span`1<int32> 'to',
                                              valuetype [System.Runtime]System.Span`1<int32> from) cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_001c

    IL_0004:  ldarga.s   'to'
    IL_0006:  ldloc.0
    IL_0007:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_000c:  ldarga.s   from
    IL_000e:  ldloc.0
    IL_000f:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0014:  ldind.i4
    IL_0015:  ldc.i4.5
    IL_0016:  xor
    IL_0017:  stind.i4
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  ldloc.0
    IL_001d:  ldarga.s   'to'
    IL_001f:  call       instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    IL_0024:  blt.s      IL_0004

    IL_0026:  ret
  } // end of method VectorLoops::Copy

  .method private hidebysig static void  Pack(int32[] a,
                                              int32 w) cil managed noinlining
  {
    // Code size       35 (0x23)
    .maxstack  6
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldlen
    IL_0002:  conv.i4
    IL_0003:  ldc.i4.1
    IL_0004:  sub
    IL_0005:  stloc.0
    IL_0006:  br.s       IL_001e

    IL_0008:  ldarg.0
    IL_0009:  ldloc.0
    IL_000a:  ldarg.0
    IL_000b:  ldloc.0
    IL_000c:  ldelem.i4
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldarg.1
    IL_0010:  sub
    IL_0011:  ldelem.i4
    IL_0012:  ldloc.0
    IL_0013:  add
    IL_0014:  call       int32 [System.Runtime]System.Math::Max(int32,
                                                                int32)
    IL_0019:  stelem.i4
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  sub
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldarg.1
    IL_0020:  bge.s      IL_0008

    IL_0022:  ret
  } // end of method VectorLoops::Pack

  .method private hidebysig static void  Mirror(int32[] a,
                                                int32[] b,
                                                int32 k,
                                                int32 n) cil managed noinlining
  {
    // Code size       35 (0x23)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_001e

    IL_0004:  ldarg.0
    IL_0005:  ldarg.3
    IL_0006:  ldc.i4.1
    IL_0007:  sub
    IL_0008:  ldloc.0
    IL_0009:  sub
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  dup
    IL_0010:  ldind.i4
    IL_0011:  ldarg.1
    IL_0012:  ldloc.0
    IL_0013:  ldarg.2
    IL_0014:  mul
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  ldelem.i4
    IL_0018:  add
    IL_0019:  stind.i4
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldarg.3
    IL_0020:  blt.s      IL_0004

    IL_0022:  ret
  } // end of method VectorLoops::Mirror

  .method private hidebysig static void  Stride(uint8[] a,
                                                int32 step,
                                                int32 last) cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.1
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0015

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldelema    [System.Runtime]System.Byte
    IL_000b:  dup
    IL_000c:  ldind.u1
    IL_000d:  ldc.i4.1
    IL_000e:  add
    IL_000f:  conv.u1
    IL_0010:  stind.i1
    IL_0011:  ldloc.0
    IL_0012:  ldarg.1
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  ldarg.2
    IL_0017:  ble.s      IL_0004

    IL_0019:  ret
  } // end of method VectorLoops::Stride

  .method private hidebysig static void  Backward(int32[] a,
                                                  int32 from) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldarg.1
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0018

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldelema    [System.Runtime]System.Int32
    IL_000b:  dup
    IL_000c:  ldind.i4
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  sub
    IL_0011:  ldelem.i4
    IL_0012:  sub
    IL_0013:  stind.i4
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.1
    IL_0016:  sub
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.0
    IL_001a:  bgt.s      IL_0004

    IL_001c:  ret
  } // end of method VectorLoops::Backward

  .method private hidebysig static int32 
          Sum(int32[] a) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  2
    .locals init (int32 V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.7
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_0014

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.i4
    IL_000b:  stloc.3
    IL_000c:  ldloc.0
    IL_000d:  ldloc.3
    IL_000e:  add
    IL_000f:  stloc.0
    IL_0010:  ldloc.2
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stloc.2
    IL_0014:  ldloc.2
    IL_0015:  ldloc.1
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  blt.s      IL_0008

    IL_001a:  ldloc.0
    IL_001b:  ret
  } // end of method VectorLoops::Sum

  .method private hidebysig static int64 
          LongSum(int32[] a) cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  2
    .locals init (int64 V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.m1
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  stloc.1
    IL_0005:  ldc.i4.0
    IL_0006:  stloc.2
    IL_0007:  br.s       IL_0016

    IL_0009:  ldloc.1
    IL_000a:  ldloc.2
    IL_000b:  ldelem.i4
    IL_000c:  stloc.3
    IL_000d:  ldloc.0
    IL_000e:  ldloc.3
    IL_000f:  conv.i8
    IL_0010:  sub
    IL_0011:  stloc.0
    IL_0012:  ldloc.2
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.2
    IL_0016:  ldloc.2
    IL_0017:  ldloc.1
    IL_0018:  ldlen
    IL_0019:  conv.i4
    IL_001a:  blt.s      IL_0009

    IL_001c:  ldloc.0
    IL_001d:  ret
  } // end of method VectorLoops::LongSum

  .method private hidebysig static int32 
          ByteSum(uint8[] a) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  2
    .locals init (int32 V_0,
             uint8[] V_1,
             int32 V_2,
             uint8 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_0014

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.u1
    IL_000b:  stloc.3
    IL_000c:  ldloc.0
    IL_000d:  ldloc.3
    IL_000e:  add
    IL_000f:  stloc.0
    IL_0010:  ldloc.2
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stloc.2
    IL_0014:  ldloc.2
    IL_0015:  ldloc.1
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  blt.s      IL_0008

    IL_001a:  ldloc.0
    IL_001b:  ret
  } // end of method VectorLoops::ByteSum

  .method private hidebysig static int32 
          Parity(int32[] a) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  2
    .locals init (int32 V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.3
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_0014

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.i4
    IL_000b:  stloc.3
    IL_000c:  ldloc.0
    IL_000d:  ldloc.3
    IL_000e:  xor
    IL_000f:  stloc.0
    IL_0010:  ldloc.2
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stloc.2
    IL_0014:  ldloc.2
    IL_0015:  ldloc.1
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  blt.s      IL_0008

    IL_001a:  ldloc.0
    IL_001b:  ret
  } // end of method VectorLoops::Parity

  .method private hidebysig static int32 
          Least(int32[] a) cil managed noinlining
  {
    // Code size       36 (0x24)
    .maxstack  2
    .locals init (int32 V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4     0x7fffffff
    IL_0005:  stloc.0
    IL_0006:  ldarg.0
    IL_0007:  stloc.1
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.2
    IL_000a:  br.s       IL_001c

    IL_000c:  ldloc.1
    IL_000d:  ldloc.2
    IL_000e:  ldelem.i4
    IL_000f:  stloc.3
    IL_0010:  ldloc.0
    IL_0011:  ldloc.3
    IL_0012:  call       int32 [System.Runtime]System.Math::Min(int32,
                                                                int32)
    IL_0017:  stloc.0
    IL_0018:  ldloc.2
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.2
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  ldlen
    IL_001f:  conv.i4
    IL_0020:  blt.s      IL_000c

    IL_0022:  ldloc.0
    IL_0023:  ret
  } // end of method VectorLoops::Least

  .method private hidebysig static int64 
          Greatest(int64[] a) cil managed noinlining
  {
    // Code size       38 (0x26)
    .maxstack  2
    .locals init (int64 V_0,
             int64[] V_1,
             int32 V_2,
             int64 V_3)
    IL_0000:  ldc.i8     0x8000000000000000
    IL_0009:  stloc.0
    IL_000a:  ldarg.0
    IL_000b:  stloc.1
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.2
    IL_000e:  br.s       IL_001e

    IL_0010:  ldloc.1
    IL_0011:  ldloc.2
    IL_0012:  ldelem.i8
    IL_0013:  stloc.3
    IL_0014:  ldloc.3
    IL_0015:  ldloc.0
    IL_0016:  ble.s      IL_001a

    IL_0018:  ldloc.3
    IL_0019:  stloc.0
    IL_001a:  ldloc.2
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.2
    IL_001e:  ldloc.2
    IL_001f:  ldloc.1
    IL_0020:  ldlen
    IL_0021:  conv.i4
    IL_0022:  blt.s      IL_0010

    IL_0024:  ldloc.0
    IL_0025:  ret
  } // end of method VectorLoops::Greatest

  .method private hidebysig static int32 
          Count(int32[] a,
                int32 below) cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  2
    .locals init (int32 V_0,
             int32[] V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_0016

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.i4
    IL_000b:  ldarg.1
    IL_000c:  bgt.s      IL_0012

    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.2
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.2
    IL_0016:  ldloc.2
    IL_0017:  ldloc.1
    IL_0018:  ldlen
    IL_0019:  conv.i4
    IL_001a:  blt.s      IL_0008

    IL_001c:  ldloc.0
    IL_001d:  ret
  } // end of method VectorLoops::Count

  .method private hidebysig static int32 
          Prefix(int32[] a) cil managed noinlining
  {
    // Code size       28 (0x1c)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0014

    IL_0006:  ldarg.0
    IL_0007:  ldloc.1
    IL_0008:  ldloc.0
    IL_0009:  ldarg.0
    IL_000a:  ldloc.1
    IL_000b:  ldelem.i4
    IL_000c:  add
    IL_000d:  dup
    IL_000e:  stloc.0
    IL_000f:  stelem.i4
    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  ldarg.0
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  blt.s      IL_0006

    IL_001a:  ldloc.0
    IL_001b:  ret
  } // end of method VectorLoops::Prefix

  .method private hidebysig static int32 
          Lagging(int32[] a) cil managed noinlining
  {
    // Code size       34 (0x22)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1,
             int32[] V_2,
             int32 V_3,
             int32 V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  ldarg.0
    IL_0005:  stloc.2
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.3
    IL_0008:  br.s       IL_001a

    IL_000a:  ldloc.2
    IL_000b:  ldloc.3
    IL_000c:  ldelem.i4
    IL_000d:  stloc.s    V_4
    IL_000f:  ldloc.0
    IL_0010:  stloc.1
    IL_0011:  ldloc.0
    IL_0012:  ldloc.s    V_4
    IL_0014:  add
    IL_0015:  stloc.0
    IL_0016:  ldloc.3
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  stloc.3
    IL_001a:  ldloc.3
    IL_001b:  ldloc.2
    IL_001c:  ldlen
    IL_001d:  conv.i4
    IL_001e:  blt.s      IL_000a

    IL_0020:  ldloc.1
    IL_0021:  ret
  } // end of method VectorLoops::Lagging

  .method private hidebysig static float64 
          Harmonic(float64[] a) cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  4
    .locals init (float64 V_0,
             int32 V_1)
    IL_0000:  ldc.r8     0.0
    IL_0009:  stloc.0
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_001f

    IL_000e:  ldloc.0
    IL_000f:  ldarg.0
    IL_0010:  ldloc.1
    IL_0011:  ldelem.r8
    IL_0012:  ldloc.1
    IL_0013:  ldloc.1
    IL_0014:  mul
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  conv.r8
    IL_0018:  div
    IL_0019:  add
    IL_001a:  stloc.0
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.1
    IL_001d:  add
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  ldarg.0
    IL_0021:  ldlen
    IL_0022:  conv.i4
    IL_0023:  blt.s      IL_000e

    IL_0025:  ldloc.0
    IL_0026:  ret
  } // end of method VectorLoops::Harmonic

  .method private hidebysig static void  Attempt(class [System.Runtime]System.Action action) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  leave.s    IL_0012

    }  // end .try
    catch [System.Runtime]System.IndexOutOfRangeException 
    {
      IL_0008:  pop
      IL_0009:  ldc.i4.m1
      IL_000a:  conv.i8
      IL_000b:  call       void VectorLoops::Mix(int64)
      IL_0010:  leave.s    IL_0012

    }  // end handler
    IL_0012:  ret
  } // end of method VectorLoops::Attempt

  .method private hidebysig static void  Run(int32 length,
                                             class [System.Runtime]System.Random random) cil managed
  {
    // Code size       910 (0x38e)
    .maxstack  4
    .locals init (class VectorLoops/'<>c__DisplayClass32_0' V_0,
             uint8[] V_1,
             int16[] V_2,
             int64[] V_3,
             float32[] V_4,
             float64[] V_5,
             int32 V_6,
             uint8& V_7,
             int32& V_8,
             uint8 V_9,
             int32 V_10,
             int32 V_11,
             int32[] V_12,
             class VectorLoops/'<>c__DisplayClass32_1' V_13,
             int32 V_14)
    IL_0000:  newobj     instance void VectorLoops/'<>c__DisplayClass32_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  stfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_000d:  ldloc.0
    IL_000e:  ldloc.0
    IL_000f:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0014:  newarr     [System.Runtime]System.Byte
    IL_0019:  stfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_001e:  ldloc.0
    IL_001f:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0024:  newarr     [System.Runtime]System.Byte
    IL_0029:  stloc.1
    IL_002a:  ldloc.0
    IL_002b:  ldloc.0
    IL_002c:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0031:  newarr     [System.Runtime]System.Int32
    IL_0036:  stfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_003b:  ldloc.0
    IL_003c:  ldloc.0
    IL_003d:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0042:  newarr     [System.Runtime]System.Int32
    IL_0047:  stfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_004c:  ldloc.0
    IL_004d:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0052:  newarr     [System.Runtime]System.Int16
    IL_0057:  ldloc.0
    IL_0058:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_005d:  newarr     [System.Runtime]System.Int64
    IL_0062:  ldloc.0
    IL_0063:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0068:  newarr     [System.Runtime]System.Single
    IL_006d:  ldloc.0
    IL_006e:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_0073:  newarr     [System.Runtime]System.Double
    IL_0078:  stloc.s    V_5
    IL_007a:  stloc.s    V_4
    IL_007c:  stloc.3
    IL_007d:  stloc.2
    IL_007e:  ldc.i4.0
    IL_007f:  stloc.s    V_6
    IL_0081:  br.s       IL_00d9

    IL_0083:  ldloc.1
    IL_0084:  ldloc.s    V_6
    IL_0086:  ldelema    [System.Runtime]System.Byte
    IL_008b:  stloc.s    V_7
    IL_008d:  ldloc.0
    IL_008e:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0093:  ldloc.s    V_6
    IL_0095:  ldelema    [System.Runtime]System.Int32
    IL_009a:  stloc.s    V_8
    IL_009c:  ldloc.0
    IL_009d:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_00a2:  ldloc.s    V_6
    IL_00a4:  ldelema    [System.Runtime]System.Int32
    IL_00a9:  ldarg.1
    IL_00aa:  callvirt   instance int32 [System.Runtime]System.Random::Next()
    IL_00af:  conv.u1
    IL_00b0:  stloc.s    V_9
    IL_00b2:  ldarg.1
    IL_00b3:  callvirt   instance int32 [System.Runtime]System.Random::Next()
    IL_00b8:  ldc.i4.3
    IL_00b9:  mul
    IL_00ba:  stloc.s    V_10
    IL_00bc:  ldarg.1
    IL_00bd:  callvirt   instance int32 [System.Runtime]System.Random::Next()
    IL_00c2:  ldc.i4.5
    IL_00c3:  mul
    IL_00c4:  stloc.s    V_11
    IL_00c6:  ldloc.s    V_7
    IL_00c8:  ldloc.s    V_9
    IL_00ca:  stind.i1
    IL_00cb:  ldloc.s    V_8
    IL_00cd:  ldloc.s    V_10
    IL_00cf:  stind.i4
    IL_00d0:  ldloc.s    V_11
    IL_00d2:  stind.i4
    IL_00d3:  ldloc.s    V_6
    IL_00d5:  ldc.i4.1
    IL_00d6:  add
    IL_00d7:  stloc.s    V_6
    IL_00d9:  ldloc.s    V_6
    IL_00db:  ldloc.0
    IL_00dc:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_00e1:  blt.s      IL_0083

    IL_00e3:  ldloc.0
    IL_00e4:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_00e9:  ldc.i4     0xc9
    IL_00ee:  call       void VectorLoops::Fill(uint8[],
                                                uint8)
    IL_00f3:  ldloc.0
    IL_00f4:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_00f9:  ldloc.1
    IL_00fa:  call       void VectorLoops::Ramp(uint8[],
                                                uint8[])
    IL_00ff:  ldloc.0
    IL_0100:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_0105:  ldloc.1
    IL_0106:  call       void VectorLoops::Average(uint8[],
                                                   uint8[])
    IL_010b:  ldloc.2
    IL_010c:  ldloc.0
    IL_010d:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_0112:  ldc.i4.s   77
    IL_0114:  call       void VectorLoops::Scale(int16[],
                                                 uint8[],
                                                 int32)
    IL_0119:  ldloc.2
    IL_011a:  ldloc.1
    IL_011b:  ldc.i4.s   -9
    IL_011d:  call       void VectorLoops::Scale(int16[],
                                                 uint8[],
                                                 int32)
    IL_0122:  ldloc.0
    IL_0123:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0128:  ldloc.0
    IL_0129:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_012e:  ldc.i4.s   31
    IL_0130:  call       void VectorLoops::Add(int32[],
                                               int32[],
                                               int32)
    IL_0135:  ldloc.0
    IL_0136:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_013b:  ldloc.0
    IL_013c:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_0141:  ldc.i4.3
    IL_0142:  call       void VectorLoops::Add(int32[],
                                               int32[],
                                               int32)
    IL_0147:  ldloc.3
    IL_0148:  ldloc.0
    IL_0149:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_014e:  call       void VectorLoops::Widen(int64[],
                                                 int32[])
    IL_0153:  ldloc.s    V_5
    IL_0155:  ldloc.0
    IL_0156:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_015b:  call       void VectorLoops::Norm(float64[],
                                                int32[])
    IL_0160:  ldloc.s    V_4
    IL_0162:  ldloc.0
    IL_0163:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0168:  ldc.r4     0.3
    IL_016d:  call       void VectorLoops::Blend(float32[],
                                                 int32[],
                                                 float32)
    IL_0172:  ldloc.0
    IL_0173:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0178:  call       int32 VectorLoops::Sum(int32[])
    IL_017d:  conv.i8
    IL_017e:  call       void VectorLoops::Mix(int64)
    IL_0183:  ldloc.0
    IL_0184:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0189:  call       int64 VectorLoops::LongSum(int32[])
    IL_018e:  call       void VectorLoops::Mix(int64)
    IL_0193:  ldloc.0
    IL_0194:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_0199:  call       int32 VectorLoops::ByteSum(uint8[])
    IL_019e:  conv.i8
    IL_019f:  call       void VectorLoops::Mix(int64)
    IL_01a4:  ldloc.0
    IL_01a5:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_01aa:  call       int32 VectorLoops::Parity(int32[])
    IL_01af:  conv.i8
    IL_01b0:  call       void VectorLoops::Mix(int64)
    IL_01b5:  ldloc.0
    IL_01b6:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_01bb:  call       int32 VectorLoops::Least(int32[])
    IL_01c0:  conv.i8
    IL_01c1:  call       void VectorLoops::Mix(int64)
    IL_01c6:  ldloc.3
    IL_01c7:  call       int64 VectorLoops::Greatest(int64[])
    IL_01cc:  call       void VectorLoops::Mix(int64)
    IL_01d1:  ldloc.0
    IL_01d2:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_01d7:  ldc.i4     0x3039
    IL_01dc:  call       int32 VectorLoops::Count(int32[],
                                                  int32)
    IL_01e1:  conv.i8
    IL_01e2:  call       void VectorLoops::Mix(int64)
    IL_01e7:  ldloc.0
    IL_01e8:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_01ed:  call       int32 VectorLoops::Prefix(int32[])
    IL_01f2:  conv.i8
    IL_01f3:  call       void VectorLoops::Mix(int64)
    IL_01f8:  ldloc.0
    IL_01f9:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_01fe:  call       int32 VectorLoops::Lagging(int32[])
    IL_0203:  conv.i8
    IL_0204:  call       void VectorLoops::Mix(int64)
    IL_0209:  ldloc.s    V_5
    IL_020b:  call       float64 VectorLoops::Harmonic(float64[])
    IL_0210:  call       void VectorLoops::Mix(float64)
    IL_0215:  ldloc.0
    IL_0216:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_021b:  call       void VectorLoops::Divide(int32[])
    IL_0220:  ldloc.0
    IL_0221:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0226:  ldc.i4     0x40000000
    IL_022b:  call       void VectorLoops::Clamp(int32[],
                                                 int32)
    IL_0230:  ldc.i4.5
    IL_0231:  newarr     [System.Runtime]System.Int32
    IL_0236:  dup
    IL_0237:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::'685D80D3C7A5231F7EFD7AAE2403C2DB1FF557ABEF9A3F0BCBC8100813F66CCB'
    IL_023c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0241:  stloc.s    V_12
    IL_0243:  ldc.i4.0
    IL_0244:  stloc.s    V_11
    IL_0246:  br         IL_0321

    IL_024b:  newobj     instance void VectorLoops/'<>c__DisplayClass32_1'::.ctor()
    IL_0250:  stloc.s    V_13
    IL_0252:  ldloc.s    V_13
    IL_0254:  ldloc.0
    IL_0255:  stfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
    IL_025a:  ldloc.s    V_13
    IL_025c:  ldloc.s    V_12
    IL_025e:  ldloc.s    V_11
    IL_0260:  ldelem.i4
    IL_0261:  stfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
    IL_0266:  ldloc.s    V_13
    IL_0268:  ldftn      instance void VectorLoops/'<>c__DisplayClass32_1'::'<Run>b__0'()
    IL_026e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0273:  call       void VectorLoops::Attempt(class [System.Runtime]System.Action)
    IL_0278:  ldloc.s    V_13
    IL_027a:  ldftn      instance void VectorLoops/'<>c__DisplayClass32_1'::'<Run>b__1'()
    IL_0280:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0285:  call       void VectorLoops::Attempt(class [System.Runtime]System.Action)
    IL_028a:  ldloc.s    V_13
    IL_028c:  ldftn      instance void VectorLoops/'<>c__DisplayClass32_1'::'<Run>b__2'()
    IL_0292:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0297:  call       void VectorLoops::Attempt(class [System.Runtime]System.Action)
    IL_029c:  ldloc.s    V_13
    IL_029e:  ldftn      instance void VectorLoops/'<>c__DisplayClass32_1'::'<Run>b__3'()
    IL_02a4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02a9:  call       void VectorLoops::Attempt(class [System.Runtime]System.Action)
    IL_02ae:  ldloc.s    V_13
    IL_02b0:  ldftn      instance void VectorLoops/'<>c__DisplayClass32_1'::'<Run>b__4'()
    IL_02b6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02bb:  call       void VectorLoops::Attempt(class [System.Runtime]System.Action)
    IL_02c0:  ldloc.s    V_13
    IL_02c2:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
    IL_02c7:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_02cc:  ldloc.s    V_13
    IL_02ce:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
    IL_02d3:  call       void VectorLoops::Pack(int32[],
                                                int32)
    IL_02d8:  ldloc.s    V_13
    IL_02da:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
    IL_02df:  ldloc.s    V_13
    IL_02e1:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
    IL_02e6:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_02eb:  bgt.s      IL_031b

    IL_02ed:  ldloc.s    V_13
    IL_02ef:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
    IL_02f4:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_02f9:  ldloc.s    V_13
    IL_02fb:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_1'::by
    IL_0300:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                  int32)
    IL_0305:  ldloc.s    V_13
    IL_0307:  ldfld      class VectorLoops/'<>c__DisplayClass32_0' VectorLoops/'<>c__DisplayClass32_1'::'CS$<>8__locals1'
    IL_030c:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0311:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    IL_0316:  call       void VectorLoops::Copy(valuetype [System.Runtime]System.Span`1<int32>,
                                                valuetype [System.Runtime]System.Span`1<int32>)
    IL_031b:  ldloc.s    V_11
    IL_031d:  ldc.i4.1
    IL_031e:  add
    IL_031f:  stloc.s    V_11
    IL_0321:  ldloc.s    V_11
    IL_0323:  ldloc.s    V_12
    IL_0325:  ldlen
    IL_0326:  conv.i4
    IL_0327:  blt        IL_024b

    IL_032c:  ldc.i4.0
    IL_032d:  stloc.s    V_14
    IL_032f:  br.s       IL_0383

    IL_0331:  ldloc.0
    IL_0332:  ldfld      uint8[] VectorLoops/'<>c__DisplayClass32_0'::bytes
    IL_0337:  ldloc.s    V_14
    IL_0339:  ldelem.u1
    IL_033a:  ldloc.2
    IL_033b:  ldloc.s    V_14
    IL_033d:  ldelem.i2
    IL_033e:  add
    IL_033f:  conv.i8
    IL_0340:  ldloc.3
    IL_0341:  ldloc.s    V_14
    IL_0343:  ldelem.i8
    IL_0344:  add
    IL_0345:  call       void VectorLoops::Mix(int64)
    IL_034a:  ldloc.0
    IL_034b:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::ints
    IL_0350:  ldloc.s    V_14
    IL_0352:  ldelem.i4
    IL_0353:  conv.i8
    IL_0354:  call       void VectorLoops::Mix(int64)
    IL_0359:  ldloc.0
    IL_035a:  ldfld      int32[] VectorLoops/'<>c__DisplayClass32_0'::more
    IL_035f:  ldloc.s    V_14
    IL_0361:  ldelem.i4
    IL_0362:  conv.i8
    IL_0363:  call       void VectorLoops::Mix(int64)
    IL_0368:  ldloc.s    V_4
    IL_036a:  ldloc.s    V_14
    IL_036c:  ldelem.r4
    IL_036d:  conv.r8
    IL_036e:  call       void VectorLoops::Mix(float64)
    IL_0373:  ldloc.s    V_5
    IL_0375:  ldloc.s    V_14
    IL_0377:  ldelem.r8
    IL_0378:  call       void VectorLoops::Mix(float64)
    IL_037d:  ldloc.s    V_14
    IL_037f:  ldc.i4.1
    IL_0380:  add
    IL_0381:  stloc.s    V_14
    IL_0383:  ldloc.s    V_14
    IL_0385:  ldloc.0
    IL_0386:  ldfld      int32 VectorLoops/'<>c__DisplayClass32_0'::length
    IL_038b:  blt.s      IL_0331

    IL_038d:  ret
  } // end of method VectorLoops::Run

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       112 (0x70)
    .maxstack  3
    .locals init (class [System.Runtime]System.Random V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  ldc.i4.1
    IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.s   17
    IL_0009:  newarr     [System.Runtime]System.Int32
    IL_000e:  dup
    IL_000f:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=68' '<PrivateImplementationDetails>'::B136B96E3E34B4AC4D0F455156656393F2C363F3BA63A5454077F6A225A1D909
    IL_0014:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0019:  stloc.1
    IL_001a:  ldc.i4.0
    IL_001b:  stloc.2
    IL_001c:  br.s       IL_0067

    IL_001e:  ldloc.1
    IL_001f:  ldloc.2
    IL_0020:  ldelem.i4
    IL_0021:  stloc.3
    IL_0022:  ldloc.3
    IL_0023:  ldloc.0
    IL_0024:  call       void VectorLoops::Run(int32,
                                               class [System.Runtime]System.Random)
    IL_0029:  ldloca.s   V_4
    IL_002b:  ldc.i4.2
    IL_002c:  ldc.i4.2
    IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0032:  ldloca.s   V_4
    IL_0034:  ldloc.3
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003a:  ldloca.s   V_4
    IL_003c:  ldstr      ": "
    IL_0041:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0046:  ldloca.s   V_4
    IL_0048:  ldsfld     uint64 VectorLoops::hash
    IL_004d:  ldstr      "x16"
    IL_0052:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint64>(!!0,
                                                                                                                                                 string)
    IL_0057:  ldloca.s   V_4
    IL_0059:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0063:  ldloc.2
    IL_0064:  ldc.i4.1
    IL_0065:  add
    IL_0066:  stloc.2
    IL_0067:  ldloc.2
    IL_0068:  ldloc.1
    IL_0069:  ldlen
    IL_006a:  conv.i4
    IL_006b:  blt.s      IL_001e

    IL_006d:  ldc.i4.s   100
    IL_006f:  ret
  } // end of method VectorLoops::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldc.i8     0xcbf29ce484222325
    IL_0009:  stsfld     uint64 VectorLoops::hash
    IL_000e:  ret
  } // end of method VectorLoops::.cctor

} // end of class VectorLoops

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=20'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 20
  } // end of class '__StaticArrayInitTypeSize=20'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=68'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 68
  } // end of class '__StaticArrayInitTypeSize=68'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '685D80D3C7A5231F7EFD7AAE2403C2DB1FF557ABEF9A3F0BCBC8100813F66CCB' at I_00003A98
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=68' B136B96E3E34B4AC4D0F455156656393F2C363F3BA63A5454077F6A225A1D909 at I_00003AB0
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003A98 = bytearray (
                 00 00 00 00 01 00 00 00 07 00 00 00 08 00 00 00
                 09 00 00 00) 
.data cil I_00003AAC = int8[4]
.data cil I_00003AB0 = bytearray (
                 00 00 00 00 01 00 00 00 04 00 00 00 05 00 00 00
                 07 00 00 00 08 00 00 00 09 00 00 00 0F 00 00 00
                 10 00 00 00 11 00 00 00 1F 00 00 00 20 00 00 00  // ............ ...
                 21 00 00 00 40 00 00 00 41 00 00 00 64 00 00 00  // !...@...A...d...
                 E8 03 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
