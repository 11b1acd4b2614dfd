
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
.assembly flow
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module flow.dll
// MVID: {C86E4FC2-808B-42E2-A65D-DBF4F94298B1}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Cell
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Cell::.ctor

} // end of class Cell

.class private abstract auto ansi sealed beforefieldinit DeadCode
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(class Cell cell,
                                             int32[] a,
                                             int32 n) cil managed noinlining
  {
    // Code size       45 (0x2d)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0027

    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldfld      int32 Cell::Value
    IL_000d:  ldarg.1
    IL_000e:  ldarg.2
    IL_000f:  ldc.i4.3
    IL_0010:  and
    IL_0011:  ldelem.i4
    IL_0012:  add
    IL_0013:  ldc.i4     0x80000000
    IL_0018:  ldarg.2
    IL_0019:  ldc.i4.2
    IL_001a:  sub
    IL_001b:  div
    IL_001c:  add
    IL_001d:  ldarg.2
    IL_001e:  ldarg.2
    IL_001f:  mul.ovf
    IL_0020:  add
    IL_0021:  add
    IL_0022:  stloc.0
    IL_0023:  ldloc.1
    IL_0024:  ldc.i4.1
    IL_0025:  add
    IL_0026:  stloc.1
    IL_0027:  ldloc.1
    IL_0028:  ldc.i4.3
    IL_0029:  blt.s      IL_0006

    IL_002b:  ldarg.2
    IL_002c:  ret
  } // end of method DeadCode::Try

} // end of class DeadCode

.class private abstract auto ansi sealed beforefieldinit TidyFlow
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 a,
                                             int32 b) cil managed noinlining
  {
    // Code size       43 (0x2b)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0020

    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  bge.s      IL_0010

    IL_0008:  ldarg.1
    IL_0009:  ldarg.0
    IL_000a:  starg.s    b
    IL_000c:  starg.s    a
    IL_000e:  br.s       IL_001c

    IL_0010:  ldarg.0
    IL_0011:  ldarg.1
    IL_0012:  beq.s      IL_001c

    IL_0014:  ldarg.1
    IL_0015:  ldloc.0
    IL_0016:  add
    IL_0017:  ldarg.0
    IL_0018:  starg.s    b
    IL_001a:  starg.s    a
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.5
    IL_0022:  blt.s      IL_0004

    IL_0024:  ldarg.0
    IL_0025:  ldc.i4.s   100
    IL_0027:  mul
    IL_0028:  ldarg.1
    IL_0029:  add
    IL_002a:  ret
  } // end of method TidyFlow::Try

} // end of class TidyFlow

.class private abstract auto ansi sealed beforefieldinit ThreadJumps
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  IsBelow(float64 x) cil managed
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.r8     0.0
    IL_000a:  bge.un.s   IL_000e

    IL_000c:  ldc.i4.1
    IL_000d:  ret

    IL_000e:  ldc.i4.0
    IL_000f:  ret
  } // end of method ThreadJumps::IsBelow

  .method public hidebysig static int32  Try(float64 x,
                                             class Cell cell) cil managed noinlining
  {
    // Code size       45 (0x2d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       bool ThreadJumps::IsBelow(float64)
    IL_0006:  ldarg.1
    IL_0007:  dup
    IL_0008:  ldfld      int32 Cell::Value
    IL_000d:  ldc.i4.1
    IL_000e:  add
    IL_000f:  stfld      int32 Cell::Value
    IL_0014:  brfalse.s  IL_001d

    IL_0016:  ldarg.1
    IL_0017:  ldfld      int32 Cell::Value
    IL_001c:  ret

    IL_001d:  ldarg.0
    IL_001e:  ldc.r8     0.0
    IL_0027:  bge.s      IL_002b

    IL_0029:  ldc.i4.3
    IL_002a:  ret

    IL_002b:  ldc.i4.2
    IL_002c:  ret
  } // end of method ThreadJumps::Try

} // end of class ThreadJumps

.class private abstract auto ansi sealed beforefieldinit PeelSwitches
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 x) cil managed noinlining
  {
    // Code size       41 (0x29)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  switch     ( 
                          IL_001a,
                          IL_001e,
                          IL_0020,
                          IL_0024)
    IL_0018:  br.s       IL_0027

    IL_001a:  ldc.i4.5
    IL_001b:  stloc.0
    IL_001c:  br.s       IL_0020

    IL_001e:  ldc.i4.7
    IL_001f:  ret

    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  ret

    IL_0024:  ldc.i4.s   9
    IL_0026:  ret

    IL_0027:  ldc.i4.m1
    IL_0028:  ret
  } // end of method PeelSwitches::Try

} // end of class PeelSwitches

.class private abstract auto ansi sealed beforefieldinit InvertLoops
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32[] a,
                                             class Cell cell) cil managed noinlining
  {
    // Code size       42 (0x2a)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.1
    IL_0003:  dup
    IL_0004:  ldfld      int32 Cell::Value
    IL_0009:  stloc.1
    IL_000a:  ldloc.1
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stfld      int32 Cell::Value
    IL_0012:  ldloc.1
    IL_0013:  ldarg.0
    IL_0014:  ldloc.0
    IL_0015:  ldelem.i4
    IL_0016:  bge.s      IL_001e

    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  br.s       IL_0002

    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.s   100
    IL_0021:  mul
    IL_0022:  ldarg.1
    IL_0023:  ldfld      int32 Cell::Value
    IL_0028:  add
    IL_0029:  ret
  } // end of method InvertLoops::Try

} // end of class InvertLoops

.class private abstract auto ansi sealed beforefieldinit Preheaders
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 x,
                                             int32 k) cil managed noinlining
  {
    // Code size       48 (0x30)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.2
    IL_0002:  bgt.s      IL_000b

    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  ldarg.1
    IL_0007:  mul
    IL_0008:  add
    IL_0009:  starg.s    x
    IL_000b:  ldarg.0
    IL_000c:  ldc.i4.5
    IL_000d:  xor
    IL_000e:  starg.s    x
    IL_0010:  ldarg.0
    IL_0011:  ldc.i4.s   50
    IL_0013:  blt.s      IL_0004

    IL_0015:  ldarg.0
    IL_0016:  ldc.i4.1
    IL_0017:  and
    IL_0018:  brtrue.s   IL_0023

    IL_001a:  ldarg.0
    IL_001b:  ldc.i4     0x3e8
    IL_0020:  add
    IL_0021:  starg.s    x
    IL_0023:  ldarg.0
    IL_0024:  ldarg.1
    IL_0025:  ldc.i4.3
    IL_0026:  mul
    IL_0027:  sub
    IL_0028:  starg.s    x
    IL_002a:  ldarg.0
    IL_002b:  ldc.i4.7
    IL_002c:  bgt.s      IL_0023

    IL_002e:  ldarg.0
    IL_002f:  ret
  } // end of method Preheaders::Try

} // end of class Preheaders

.class private abstract auto ansi sealed beforefieldinit FlattenLoops
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 x) cil managed noinlining
  {
    // Code size       52 (0x34)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4     0x7ffffffd
    IL_0005:  stloc.0
    IL_0006:  br.s       IL_0013

    IL_0008:  ldarg.0
    IL_0009:  ldc.i4.3
    IL_000a:  mul
    IL_000b:  ldloc.0
    IL_000c:  add
    IL_000d:  starg.s    x
    IL_000f:  ldloc.0
    IL_0010:  ldc.i4.1
    IL_0011:  add
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.0
    IL_0015:  bgt.s      IL_0008

    IL_0017:  ldc.i4.0
    IL_0018:  stloc.1
    IL_0019:  br.s       IL_002e

    IL_001b:  ldarg.0
    IL_001c:  ldloc.1
    IL_001d:  ldc.i4.s   31
    IL_001f:  and
    IL_0020:  shr
    IL_0021:  ldc.i4.3
    IL_0022:  and
    IL_0023:  brfalse.s  IL_0032

    IL_0025:  ldarg.0
    IL_0026:  ldloc.1
    IL_0027:  add
    IL_0028:  starg.s    x
    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  stloc.1
    IL_002e:  ldloc.1
    IL_002f:  ldc.i4.4
    IL_0030:  blt.s      IL_001b

    IL_0032:  ldarg.0
    IL_0033:  ret
  } // end of method FlattenLoops::Try

} // end of class FlattenLoops

.class private abstract auto ansi sealed beforefieldinit TailRecursion
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 n,
                                             object a,
                                             object b) cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000e

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  ldarg.2
    IL_0007:  ldarg.1
    IL_0008:  call       int32 TailRecursion::Try(int32,
                                                  object,
                                                  object)
    IL_000d:  ret

    IL_000e:  ldarg.1
    IL_000f:  brfalse.s  IL_0013

    IL_0011:  ldc.i4.2
    IL_0012:  ret

    IL_0013:  ldc.i4.1
    IL_0014:  ret
  } // end of method TailRecursion::Try

  .method public hidebysig static int32  Outer(int32 n,
                                               int32& outer) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  brfalse.s  IL_0010

    IL_0005:  ldarg.0
    IL_0006:  ldc.i4.1
    IL_0007:  sub
    IL_0008:  ldloca.s   V_0
    IL_000a:  call       int32 TailRecursion::Outer(int32,
                                                    int32&)
    IL_000f:  ret

    IL_0010:  ldarg.1
    IL_0011:  ldind.i4
    IL_0012:  ret
  } // end of method TailRecursion::Outer

} // end of class TailRecursion

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public float64[] doubles
    .field public int32 round
    .field public class [System.Runtime]System.Func`1<int32> '<>9__6'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__6'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
      IL_0006:  call       int32 FlattenLoops::Try(int32)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__6'

  } // end of class '<>c__DisplayClass2_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 n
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

    .method assembly hidebysig instance int32 
            '<Main>b__0'() cil managed
    {
      // Code size       51 (0x33)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0006:  ldc.i4.6
      IL_0007:  beq.s      IL_0010

      IL_0009:  newobj     instance void Cell::.ctor()
      IL_000e:  br.s       IL_0011

      IL_0010:  ldnull
      IL_0011:  ldc.i4.3
      IL_0012:  newarr     [System.Runtime]System.Int32
      IL_0017:  ldarg.0
      IL_0018:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_001d:  ldc.i4.5
      IL_001e:  beq.s      IL_0028

      IL_0020:  ldarg.0
      IL_0021:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0026:  br.s       IL_002d

      IL_0028:  ldc.i4     0x100000
      IL_002d:  call       int32 DeadCode::Try(class Cell,
                                               int32[],
                                               int32)
      IL_0032:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__0'

    .method assembly hidebysig instance int32 
            '<Main>b__1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0006:  ldc.i4.3
      IL_0007:  call       int32 TidyFlow::Try(int32,
                                               int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__1'

    .method assembly hidebysig instance int32 
            '<Main>b__2'() cil managed
    {
      // Code size       31 (0x1f)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      float64[] Program/'<>c__DisplayClass2_0'::doubles
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0011:  ldc.i4.3
      IL_0012:  rem
      IL_0013:  ldelem.r8
      IL_0014:  newobj     instance void Cell::.ctor()
      IL_0019:  call       int32 ThreadJumps::Try(float64,
                                                  class Cell)
      IL_001e:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__2'

    .method assembly hidebysig instance int32 
            '<Main>b__3'() cil managed
    {
      // Code size       33 (0x21)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
      IL_000b:  ldc.i4.s   10
      IL_000d:  rem
      IL_000e:  brfalse.s  IL_0013

      IL_0010:  ldc.i4.2
      IL_0011:  br.s       IL_001b

      IL_0013:  ldarg.0
      IL_0014:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0019:  ldc.i4.2
      IL_001a:  sub
      IL_001b:  call       int32 PeelSwitches::Try(int32)
      IL_0020:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__3'

    .method assembly hidebysig instance int32 
            '<Main>b__4'() cil managed
    {
      // Code size       50 (0x32)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0006:  brfalse.s  IL_0026

      IL_0008:  ldc.i4.3
      IL_0009:  newarr     [System.Runtime]System.Int32
      IL_000e:  dup
      IL_000f:  ldc.i4.0
      IL_0010:  ldarg.0
      IL_0011:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0016:  stelem.i4
      IL_0017:  dup
      IL_0018:  ldc.i4.1
      IL_0019:  ldc.i4.4
      IL_001a:  stelem.i4
      IL_001b:  dup
      IL_001c:  ldc.i4.2
      IL_001d:  ldarg.0
      IL_001e:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0023:  stelem.i4
      IL_0024:  br.s       IL_0027

      IL_0026:  ldnull
      IL_0027:  newobj     instance void Cell::.ctor()
      IL_002c:  call       int32 InvertLoops::Try(int32[],
                                                  class Cell)
      IL_0031:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__4'

    .method assembly hidebysig instance int32 
            '<Main>b__5'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_000c:  ldc.i4.3
      IL_000d:  add
      IL_000e:  call       int32 Preheaders::Try(int32,
                                                 int32)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__5'

    .method assembly hidebysig instance int32 
            '<Main>b__7'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
      IL_000b:  ldnull
      IL_000c:  ldarg.0
      IL_000d:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
      IL_0012:  ldfld      float64[] Program/'<>c__DisplayClass2_0'::doubles
      IL_0017:  call       int32 TailRecursion::Try(int32,
                                                    object,
                                                    object)
      IL_001c:  ldarg.0
      IL_001d:  ldfld      int32 Program/'<>c__DisplayClass2_1'::n
      IL_0022:  ldarg.0
      IL_0023:  ldflda     int32 Program/'<>c__DisplayClass2_1'::n
      IL_0028:  call       int32 TailRecursion::Outer(int32,
                                                      int32&)
      IL_002d:  add
      IL_002e:  ret
    } // end of method '<>c__DisplayClass2_1'::'<Main>b__7'

  } // end of class '<>c__DisplayClass2_1'

  .field private static int64 hash
  .method private hidebysig static void  Note(class [System.Runtime]System.Func`1<int32> run) cil managed
  {
    // Code size       60 (0x3c)
    .maxstack  2
    .locals init (class [System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldsfld     int64 Program::hash
      IL_0005:  ldc.i4.s   31
      IL_0007:  conv.i8
      IL_0008:  mul
      IL_0009:  ldarg.0
      IL_000a:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
      IL_000f:  conv.i8
      IL_0010:  add
      IL_0011:  stsfld     int64 Program::hash
      IL_0016:  leave.s    IL_003b

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0018:  stloc.0
      IL_0019:  ldsfld     int64 Program::hash
      IL_001e:  ldc.i4.s   37
      IL_0020:  conv.i8
      IL_0021:  mul
      IL_0022:  ldloc.0
      IL_0023:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0028:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002d:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0032:  conv.i8
      IL_0033:  add
      IL_0034:  stsfld     int64 Program::hash
      IL_0039:  leave.s    IL_003b

    }  // end handler
    IL_003b:  ret
  } // end of method Program::Note

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       319 (0x13f)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass2_0' V_0,
             class Program/'<>c__DisplayClass2_1' V_1,
             class [System.Runtime]System.Func`1<int32> V_2,
             int32 V_3)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.3
    IL_0008:  newarr     [System.Runtime]System.Double
    IL_000d:  dup
    IL_000e:  ldc.i4.0
    IL_000f:  ldc.r8     -1
    IL_0018:  stelem.r8
    IL_0019:  dup
    IL_001a:  ldc.i4.2
    IL_001b:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0024:  stelem.r8
    IL_0025:  stfld      float64[] Program/'<>c__DisplayClass2_0'::doubles
    IL_002a:  ldloc.0
    IL_002b:  ldc.i4.0
    IL_002c:  stfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0031:  br         IL_012c

    IL_0036:  newobj     instance void Program/'<>c__DisplayClass2_1'::.ctor()
    IL_003b:  stloc.1
    IL_003c:  ldloc.1
    IL_003d:  ldloc.0
    IL_003e:  stfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_0043:  ldloc.1
    IL_0044:  ldloc.1
    IL_0045:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_004a:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_004f:  ldc.i4.7
    IL_0050:  rem
    IL_0051:  stfld      int32 Program/'<>c__DisplayClass2_1'::n
    IL_0056:  ldloc.1
    IL_0057:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__0'()
    IL_005d:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0062:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0067:  ldloc.1
    IL_0068:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__1'()
    IL_006e:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0073:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0078:  ldloc.1
    IL_0079:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__2'()
    IL_007f:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0084:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0089:  ldloc.1
    IL_008a:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__3'()
    IL_0090:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0095:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_009a:  ldloc.1
    IL_009b:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__4'()
    IL_00a1:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00a6:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00ab:  ldloc.1
    IL_00ac:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__5'()
    IL_00b2:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00b7:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00bc:  ldloc.1
    IL_00bd:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_00c2:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass2_0'::'<>9__6'
    IL_00c7:  dup
    IL_00c8:  brtrue.s   IL_00ea

    IL_00ca:  pop
    IL_00cb:  ldloc.1
    IL_00cc:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_00d1:  ldloc.1
    IL_00d2:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_00d7:  ldftn      instance int32 Program/'<>c__DisplayClass2_0'::'<Main>b__6'()
    IL_00dd:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00e2:  dup
    IL_00e3:  stloc.2
    IL_00e4:  stfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass2_0'::'<>9__6'
    IL_00e9:  ldloc.2
    IL_00ea:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00ef:  ldloc.1
    IL_00f0:  ldftn      instance int32 Program/'<>c__DisplayClass2_1'::'<Main>b__7'()
    IL_00f6:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00fb:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0100:  ldloc.1
    IL_0101:  ldfld      class Program/'<>c__DisplayClass2_0' Program/'<>c__DisplayClass2_1'::'CS$<>8__locals1'
    IL_0106:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_010b:  ldc.i4.s   100
    IL_010d:  rem
    IL_010e:  ldc.i4.s   99
    IL_0110:  bne.un.s   IL_011c

    IL_0112:  ldsfld     int64 Program::hash
    IL_0117:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_011c:  ldloc.0
    IL_011d:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0122:  stloc.3
    IL_0123:  ldloc.0
    IL_0124:  ldloc.3
    IL_0125:  ldc.i4.1
    IL_0126:  add
    IL_0127:  stfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_012c:  ldloc.0
    IL_012d:  ldfld      int32 Program/'<>c__DisplayClass2_0'::round
    IL_0132:  ldc.i4     0x12c
    IL_0137:  blt        IL_0036

    IL_013c:  ldc.i4.s   100
    IL_013e:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
