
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
.assembly cases
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module cases.dll
// MVID: {DEF68259-35D8-457A-BF67-165C49175A12}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi beforefieldinit Shape
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot abstract virtual 
          instance int32  Sides() cil managed
  {
  } // end of method Shape::Sides

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Shape::.ctor

} // end of class Shape

.class private auto ansi beforefieldinit Square
       extends Shape
{
  .method public hidebysig virtual instance int32 
          Sides() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  ret
  } // end of method Square::Sides

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Shape::.ctor()
    IL_0006:  ret
  } // end of method Square::.ctor

} // end of class Square

.class private auto ansi beforefieldinit Triangle
       extends Shape
{
  .method public hidebysig virtual instance int32 
          Sides() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  ret
  } // end of method Triangle::Sides

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Shape::.ctor()
    IL_0006:  ret
  } // end of method Triangle::.ctor

} // end of class Triangle

.class private auto ansi beforefieldinit Cell
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .field public int32 Other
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

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int32 A
  .field public int32 B
} // end of class Pair

.class private abstract auto ansi sealed beforefieldinit Cases
       extends [System.Runtime]System.Object
{
  .field private static literal valuetype [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Alone = int32(0x00000008)
  .field private static int32 state
  .field private static int32 ticks
  .method private hidebysig static int32 
          Twice(int32 x) cil managed
  {
    // Code size       4 (0x4)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  add
    IL_0003:  ret
  } // end of method Cases::Twice

  .method private hidebysig static bool  IsDigit(int32 c) cil managed
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   48
    IL_0003:  bge.s      IL_0007

    IL_0005:  ldc.i4.0
    IL_0006:  ret

    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.s   57
    IL_000a:  ble.s      IL_000e

    IL_000c:  ldc.i4.0
    IL_000d:  ret

    IL_000e:  ldc.i4.1
    IL_000f:  ret
  } // end of method Cases::IsDigit

  .method private hidebysig static int32 
          Gcd(int32 a,
              int32 b) cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_000d

    IL_0003:  ldarg.1
    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  rem
    IL_0007:  call       int32 Cases::Gcd(int32,
                                          int32)
    IL_000c:  ret

    IL_000d:  ldarg.0
    IL_000e:  ret
  } // end of method Cases::Gcd

  .method private hidebysig static void  Sometimes(int32 i) cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  rem
    IL_0003:  brtrue.s   IL_000a

    IL_0005:  call       void Cases::Tick()
    IL_000a:  ret
  } // end of method Cases::Sometimes

  .method private hidebysig static void  Tick() cil managed noinlining
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldsfld     int32 Cases::ticks
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  stsfld     int32 Cases::ticks
    IL_000c:  ret
  } // end of method Cases::Tick

  .method private hidebysig static int32 
          Repeats(class Cell c,
                  int32 x) cil managed noinlining
  {
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.8
    IL_0003:  mul
    IL_0004:  stfld      int32 Cell::Value
    IL_0009:  ldarg.0
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      int32 Cell::Other
    IL_0010:  ldarg.0
    IL_0011:  ldfld      int32 Cell::Value
    IL_0016:  ldarg.1
    IL_0017:  ldc.i4.8
    IL_0018:  mul
    IL_0019:  add
    IL_001a:  ldarg.0
    IL_001b:  ldfld      int32 Cell::Other
    IL_0020:  add
    IL_0021:  ret
  } // end of method Cases::Repeats

  .method private hidebysig static int32 
          Unused(class Cell c,
                 int32 x) cil managed noinlining
  {
    // Code size       25 (0x19)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_000e

    IL_0006:  ldloc.0
    IL_0007:  ldloc.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.1
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stloc.1
    IL_000e:  ldloc.1
    IL_000f:  ldarg.1
    IL_0010:  blt.s      IL_0006

    IL_0012:  ldarg.0
    IL_0013:  ldfld      int32 Cell::Value
    IL_0018:  ret
  } // end of method Cases::Unused

  .method private hidebysig static int32 
          Calls(int32 x) cil managed noinlining
  {
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int32 Cases::Twice(int32)
    IL_0006:  ldc.i4.1
    IL_0007:  add
    IL_0008:  ret
  } // end of method Cases::Calls

  .method private hidebysig static int32 
          Dispatches(class Shape s) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 Shape::Sides()
    IL_0006:  ret
  } // end of method Cases::Dispatches

  .method private hidebysig static int32 
          Allocates(int32 x) cil managed noinlining
  {
    // Code size       27 (0x1b)
    .maxstack  3
    .locals init (class Cell V_0)
    IL_0000:  newobj     instance void Cell::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      int32 Cell::Value
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldfld      int32 Cell::Value
    IL_0013:  ldloc.0
    IL_0014:  ldfld      int32 Cell::Other
    IL_0019:  add
    IL_001a:  ret
  } // end of method Cases::Allocates

  .method private hidebysig static int32 
          Struct(int32 x) cil managed noinlining
  {
    // Code size       44 (0x2c)
    .maxstack  2
    .locals init (valuetype Pair V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Pair
    IL_0008:  ldarg.0
    IL_0009:  ldc.i4.0
    IL_000a:  ble.s      IL_0016

    IL_000c:  ldloca.s   V_0
    IL_000e:  ldarg.0
    IL_000f:  stfld      int32 Pair::A
    IL_0014:  br.s       IL_001e

    IL_0016:  ldloca.s   V_0
    IL_0018:  ldc.i4.2
    IL_0019:  stfld      int32 Pair::B
    IL_001e:  ldloc.0
    IL_001f:  ldfld      int32 Pair::A
    IL_0024:  ldloc.0
    IL_0025:  ldfld      int32 Pair::B
    IL_002a:  sub
    IL_002b:  ret
  } // end of method Cases::Struct

  .method private hidebysig static int32 
          Decides(int32 c) cil managed noinlining
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       bool Cases::IsDigit(int32)
    IL_0006:  brtrue.s   IL_000e

    IL_0008:  ldsfld     int32 Cases::state
    IL_000d:  ret

    IL_000e:  ldarg.0
    IL_000f:  ldc.i4.s   48
    IL_0011:  sub
    IL_0012:  ret
  } // end of method Cases::Decides

  .method private hidebysig static int32 
          Sum(int32[] a) cil managed noinlining
  {
    // Code size       24 (0x18)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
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

    IL_0016:  ldloc.0
    IL_0017:  ret
  } // end of method Cases::Sum

  .method private hidebysig static int32 
          Invariant(int32 n,
                    int32 k) cil managed noinlining
  {
    // Code size       25 (0x19)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.1
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_0013

    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.s   31
    IL_0009:  mul
    IL_000a:  ldarg.1
    IL_000b:  ldarg.1
    IL_000c:  mul
    IL_000d:  add
    IL_000e:  stloc.0
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.1
    IL_0011:  add
    IL_0012:  stloc.1
    IL_0013:  ldloc.1
    IL_0014:  ldarg.0
    IL_0015:  blt.s      IL_0006

    IL_0017:  ldloc.0
    IL_0018:  ret
  } // end of method Cases::Invariant

  .method private hidebysig static void  Clear(int32[] a,
                                               int32 n) cil managed noinlining
  {
    // Code size       17 (0x11)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_000c

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stelem.i4
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.2
    IL_000a:  add
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldarg.1
    IL_000e:  blt.s      IL_0004

    IL_0010:  ret
  } // end of method Cases::Clear

  .method private hidebysig static void  Overwrites() cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  8
    IL_0000:  ldsfld     int32 Cases::state
    IL_0005:  ldsfld     int32 Cases::state
    IL_000a:  ldc.i4.s   13
    IL_000c:  shl
    IL_000d:  xor
    IL_000e:  stsfld     int32 Cases::state
    IL_0013:  ldsfld     int32 Cases::state
    IL_0018:  ldsfld     int32 Cases::state
    IL_001d:  ldc.i4.s   17
    IL_001f:  shr
    IL_0020:  xor
    IL_0021:  stsfld     int32 Cases::state
    IL_0026:  ret
  } // end of method Cases::Overwrites

  .method private hidebysig static int32 
          Divides(int32 x) cil managed noinlining
  {
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  div
    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.s   10
    IL_0006:  rem.un
    IL_0007:  add
    IL_0008:  ret
  } // end of method Cases::Divides

  .method private hidebysig static int32 
          Picks(int32 a,
                int32 b) cil managed noinlining
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  bge.s      IL_0009

    IL_0004:  ldarg.1
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  starg.s    a
    IL_0009:  ldarg.0
    IL_000a:  ldc.i4.3
    IL_000b:  mul
    IL_000c:  ret
  } // end of method Cases::Picks

  .method private hidebysig static int32 
          Thrice(int32 h) cil managed noinlining
  {
    // Code size       21 (0x15)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_000f

    IL_0004:  ldarg.0
    IL_0005:  ldarg.0
    IL_0006:  mul
    IL_0007:  ldloc.0
    IL_0008:  add
    IL_0009:  starg.s    h
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  add
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  ldc.i4.3
    IL_0011:  blt.s      IL_0004

    IL_0013:  ldarg.0
    IL_0014:  ret
  } // end of method Cases::Thrice

  .method private hidebysig static bool  IsEven(int32 x) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.2
    IL_0002:  rem
    IL_0003:  ldc.i4.0
    IL_0004:  ceq
    IL_0006:  ret
  } // end of method Cases::IsEven

  .method private hidebysig static int32 
          Halves(int32 x) cil managed noinlining
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   9
    IL_0003:  ble.s      IL_000e

    IL_0005:  ldarg.0
    IL_0006:  ldc.i4.1
    IL_0007:  shr
    IL_0008:  starg.s    x
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.3
    IL_000c:  bgt.s      IL_0005

    IL_000e:  ldarg.0
    IL_000f:  ret
  } // end of method Cases::Halves

  .method private hidebysig static bool  Casts(object o) cil managed noinlining
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  isinst     Shape
    IL_0006:  ldnull
    IL_0007:  cgt.un
    IL_0009:  ret
  } // end of method Cases::Casts

  .method private hidebysig static int32 
          Switches(int32 x) cil managed noinlining
  {
    // Code size       43 (0x2b)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  switch     ( 
                          IL_0018,
                          IL_001e,
                          IL_0024,
                          IL_0026)
    IL_0016:  br.s       IL_0029

    IL_0018:  ldsfld     int32 Cases::state
    IL_001d:  ret

    IL_001e:  ldsfld     int32 Cases::ticks
    IL_0023:  ret

    IL_0024:  ldc.i4.7
    IL_0025:  ret

    IL_0026:  ldc.i4.s   9
    IL_0028:  ret

    IL_0029:  ldc.i4.m1
    IL_002a:  ret
  } // end of method Cases::Switches

  .method private hidebysig static void  Counted(int32[] a) cil managed noinlining
  {
    // Code size       24 (0x18)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0012

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldloc.0
    IL_0007:  stelem.i4
    IL_0008:  ldloc.0
    IL_0009:  call       void Cases::Sometimes(int32)
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.s   100
    IL_0015:  blt.s      IL_0004

    IL_0017:  ret
  } // end of method Cases::Counted

  .method private hidebysig static int32 
          Nest(int32[][] rows) cil managed noinlining
  {
    // Code size       52 (0x34)
    .maxstack  3
    .locals init (int32 V_0,
             int32[][] V_1,
             int32 V_2,
             int32[] V_3,
             int32 V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  stloc.1
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.2
    IL_0006:  br.s       IL_002c

    IL_0008:  ldloc.1
    IL_0009:  ldloc.2
    IL_000a:  ldelem.ref
    IL_000b:  stloc.3
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.s    V_4
    IL_000f:  br.s       IL_0021

    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.s   31
    IL_0014:  mul
    IL_0015:  ldloc.3
    IL_0016:  ldloc.s    V_4
    IL_0018:  ldelem.i4
    IL_0019:  add
    IL_001a:  stloc.0
    IL_001b:  ldloc.s    V_4
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.s    V_4
    IL_0021:  ldloc.s    V_4
    IL_0023:  ldloc.3
    IL_0024:  ldlen
    IL_0025:  conv.i4
    IL_0026:  blt.s      IL_0011

    IL_0028:  ldloc.2
    IL_0029:  ldc.i4.1
    IL_002a:  add
    IL_002b:  stloc.2
    IL_002c:  ldloc.2
    IL_002d:  ldloc.1
    IL_002e:  ldlen
    IL_002f:  conv.i4
    IL_0030:  blt.s      IL_0008

    IL_0032:  ldloc.0
    IL_0033:  ret
  } // end of method Cases::Nest

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       306 (0x132)
    .maxstack  4
    .locals init (int32[] V_0,
             int64 V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.s   100
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.2
    IL_0009:  newarr     int32[]
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldc.i4     0x4e20
    IL_0015:  newarr     [System.Runtime]System.Int32
    IL_001a:  stelem.ref
    IL_001b:  dup
    IL_001c:  ldc.i4.1
    IL_001d:  ldloc.0
    IL_001e:  stelem.ref
    IL_001f:  call       int32 Cases::Nest(int32[][])
    IL_0024:  conv.i8
    IL_0025:  stloc.1
    IL_0026:  ldc.i4.0
    IL_0027:  stloc.2
    IL_0028:  br         IL_00fc

    IL_002d:  ldloc.0
    IL_002e:  call       void Cases::Counted(int32[])
    IL_0033:  ldloc.0
    IL_0034:  ldc.i4.s   100
    IL_0036:  call       void Cases::Clear(int32[],
                                           int32)
    IL_003b:  call       void Cases::Overwrites()
    IL_0040:  ldloc.1
    IL_0041:  newobj     instance void Cell::.ctor()
    IL_0046:  ldloc.2
    IL_0047:  call       int32 Cases::Repeats(class Cell,
                                              int32)
    IL_004c:  newobj     instance void Cell::.ctor()
    IL_0051:  ldloc.2
    IL_0052:  call       int32 Cases::Unused(class Cell,
                                             int32)
    IL_0057:  add
    IL_0058:  ldloc.2
    IL_0059:  call       int32 Cases::Calls(int32)
    IL_005e:  add
    IL_005f:  ldloc.2
    IL_0060:  call       int32 Cases::Allocates(int32)
    IL_0065:  add
    IL_0066:  ldloc.2
    IL_0067:  call       int32 Cases::Struct(int32)
    IL_006c:  add
    IL_006d:  ldloc.2
    IL_006e:  call       int32 Cases::Decides(int32)
    IL_0073:  add
    IL_0074:  conv.i8
    IL_0075:  add
    IL_0076:  stloc.1
    IL_0077:  ldloc.1
    IL_0078:  ldloc.2
    IL_0079:  ldc.i4.s   10
    IL_007b:  rem
    IL_007c:  brfalse.s  IL_0085

    IL_007e:  newobj     instance void Square::.ctor()
    IL_0083:  br.s       IL_008a

    IL_0085:  newobj     instance void Triangle::.ctor()
    IL_008a:  call       int32 Cases::Dispatches(class Shape)
    IL_008f:  ldloc.2
    IL_0090:  ldc.i4.s   10
    IL_0092:  rem
    IL_0093:  brfalse.s  IL_0098

    IL_0095:  ldc.i4.2
    IL_0096:  br.s       IL_009b

    IL_0098:  ldloc.2
    IL_0099:  ldc.i4.4
    IL_009a:  rem
    IL_009b:  call       int32 Cases::Switches(int32)
    IL_00a0:  add
    IL_00a1:  conv.i8
    IL_00a2:  add
    IL_00a3:  stloc.1
    IL_00a4:  ldloc.1
    IL_00a5:  ldloc.0
    IL_00a6:  call       int32 Cases::Sum(int32[])
    IL_00ab:  ldc.i4.s   100
    IL_00ad:  ldloc.2
    IL_00ae:  call       int32 Cases::Invariant(int32,
                                                int32)
    IL_00b3:  add
    IL_00b4:  ldloc.2
    IL_00b5:  call       int32 Cases::Divides(int32)
    IL_00ba:  add
    IL_00bb:  ldloc.2
    IL_00bc:  ldc.i4.s   100
    IL_00be:  call       int32 Cases::Picks(int32,
                                            int32)
    IL_00c3:  add
    IL_00c4:  ldloc.0
    IL_00c5:  call       bool Cases::Casts(object)
    IL_00ca:  ldc.i4.0
    IL_00cb:  cgt.un
    IL_00cd:  add
    IL_00ce:  ldloc.2
    IL_00cf:  ldc.i4.s   36
    IL_00d1:  call       int32 Cases::Gcd(int32,
                                          int32)
    IL_00d6:  add
    IL_00d7:  conv.i8
    IL_00d8:  add
    IL_00d9:  stloc.1
    IL_00da:  ldloc.1
    IL_00db:  ldloc.2
    IL_00dc:  call       int32 Cases::Thrice(int32)
    IL_00e1:  ldloc.2
    IL_00e2:  call       int32 Cases::Halves(int32)
    IL_00e7:  add
    IL_00e8:  ldc.i4.s   100
    IL_00ea:  ldloc.2
    IL_00eb:  sub
    IL_00ec:  call       bool Cases::IsEven(int32)
    IL_00f1:  ldc.i4.0
    IL_00f2:  cgt.un
    IL_00f4:  add
    IL_00f5:  conv.i8
    IL_00f6:  add
    IL_00f7:  stloc.1
    IL_00f8:  ldloc.2
    IL_00f9:  ldc.i4.1
    IL_00fa:  add
    IL_00fb:  stloc.2
    IL_00fc:  ldloc.2
    IL_00fd:  ldc.i4     0xc8
    IL_0102:  blt        IL_002d

    IL_0107:  ldloc.1
    IL_0108:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_010d:  ldstr      "ticks for each call: "
    IL_0112:  ldsfld     int32 Cases::ticks
    IL_0117:  ldc.i4     0xc8
    IL_011c:  div
    IL_011d:  stloc.3
    IL_011e:  ldloca.s   V_3
    IL_0120:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0125:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_012a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_012f:  ldc.i4.s   100
    IL_0131:  ret
  } // end of method Cases::Main

} // end of class Cases


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
