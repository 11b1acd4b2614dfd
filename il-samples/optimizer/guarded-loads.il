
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
.assembly 'guarded-loads'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'guarded-loads.dll'
// MVID: {730FD881-A46B-48EB-885F-ECFE275C90A9}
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
  .field public class Cell Next
  .field public int32[] Items
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  stfld      int32 Cell::Value
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.2
    IL_0009:  newarr     [System.Runtime]System.Int32
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldc.i4.5
    IL_0011:  stelem.i4
    IL_0012:  dup
    IL_0013:  ldc.i4.1
    IL_0014:  ldc.i4.6
    IL_0015:  stelem.i4
    IL_0016:  stfld      int32[] Cell::Items
    IL_001b:  ldarg.0
    IL_001c:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0021:  ret
  } // end of method Cell::.ctor

} // end of class Cell

.class private auto ansi beforefieldinit Number
       extends [System.Runtime]System.Object
{
  .field public int64 Bits
  .field public int64 More
  .field public int64 Most
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       52 (0x34)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i8     0x700000000000
    IL_000a:  stfld      int64 Number::Bits
    IL_000f:  ldarg.0
    IL_0010:  ldc.i8     0x700000000000
    IL_0019:  stfld      int64 Number::More
    IL_001e:  ldarg.0
    IL_001f:  ldc.i8     0x700000000000
    IL_0028:  stfld      int64 Number::Most
    IL_002d:  ldarg.0
    IL_002e:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0033:  ret
  } // end of method Number::.ctor

} // end of class Number

.class private sequential ansi sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public int64 D
  .field public int64 E
  .field public int64 F
  .field public int64 G
  .field public int64 H
  .field public class Cell Cell
} // end of class Wide

.class private explicit ansi sealed beforefieldinit Union
       extends [System.Runtime]System.ValueType
{
  .field [0] public object Thing
  .field [0] public class Cell Cell
} // end of class Union

.class interface private abstract auto ansi beforefieldinit IHasCell
{
  .method public hidebysig newslot abstract virtual 
          instance class Cell  Get() cil managed
  {
  } // end of method IHasCell::Get

} // end of class IHasCell

.class private auto ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.Object
       implements IHasCell
{
  .field public class Cell Cell
  .method public hidebysig newslot virtual final 
          instance class Cell  Get() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Cell Holder::Cell
    IL_0006:  ret
  } // end of method Holder::Get

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Cell::.ctor()
    IL_0006:  stfld      class Cell Holder::Cell
    IL_000b:  ldarg.0
    IL_000c:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0011:  ret
  } // end of method Holder::.ctor

} // end of class Holder

.class private auto ansi sealed beforefieldinit Empty
       extends [System.Runtime]System.Object
       implements IHasCell
{
  .field public int64 Bits
  .method public hidebysig newslot virtual final 
          instance class Cell  Get() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldnull
    IL_0001:  ret
  } // end of method Empty::Get

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i8     0x700000000000
    IL_000a:  stfld      int64 Empty::Bits
    IL_000f:  ldarg.0
    IL_0010:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0015:  ret
  } // end of method Empty::.ctor

} // end of class Empty

.class private auto ansi sealed beforefieldinit Input
       extends [System.Runtime]System.Object
{
  .field public class Cell Cell
  .field public object Thing
  .field public class IHasCell Source
  .field public int32 Index
  .field public int32 Divisor
  .field public bool IsSafe
  .field public int32[] Numbers
  .field public valuetype Wide[] Wides
  .field public class Cell[] Cells
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       99 (0x63)
    .maxstack  6
    .locals init (valuetype Wide V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stfld      int32[] Input::Numbers
    IL_0017:  ldarg.0
    IL_0018:  ldc.i4.1
    IL_0019:  newarr     Wide
    IL_001e:  dup
    IL_001f:  ldc.i4.0
    IL_0020:  ldloca.s   V_0
    IL_0022:  initobj    Wide
    IL_0028:  ldloca.s   V_0
    IL_002a:  ldc.i4.8
    IL_002b:  conv.i8
    IL_002c:  stfld      int64 Wide::H
    IL_0031:  ldloca.s   V_0
    IL_0033:  newobj     instance void Cell::.ctor()
    IL_0038:  stfld      class Cell Wide::Cell
    IL_003d:  ldloc.0
    IL_003e:  stelem     Wide
    IL_0043:  stfld      valuetype Wide[] Input::Wides
    IL_0048:  ldarg.0
    IL_0049:  ldc.i4.1
    IL_004a:  newarr     Cell
    IL_004f:  dup
    IL_0050:  ldc.i4.0
    IL_0051:  newobj     instance void Cell::.ctor()
    IL_0056:  stelem.ref
    IL_0057:  stfld      class Cell[] Input::Cells
    IL_005c:  ldarg.0
    IL_005d:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0062:  ret
  } // end of method Input::.ctor

} // end of class Input

.class private abstract auto ansi sealed beforefieldinit GuardedLoads
       extends [System.Runtime]System.Object
{
  .field private static literal valuetype [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Alone = int32(0x00000008)
  .method private hidebysig static int64 
          NotNull(class Cell cell,
                  int32 trips) cil managed noinlining
  {
    // Code size       42 (0x2a)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0024

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  brtrue.s   IL_000e

    IL_000b:  ldloc.1
    IL_000c:  br.s       IL_001d

    IL_000e:  ldarg.0
    IL_000f:  ldfld      int32 Cell::Value
    IL_0014:  ldarg.0
    IL_0015:  ldfld      int32[] Cell::Items
    IL_001a:  ldlen
    IL_001b:  conv.i4
    IL_001c:  add
    IL_001d:  conv.i8
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  stloc.1
    IL_0024:  ldloc.1
    IL_0025:  ldarg.1
    IL_0026:  blt.s      IL_0007

    IL_0028:  ldloc.0
    IL_0029:  ret
  } // end of method GuardedLoads::NotNull

  .method private hidebysig static int64 
          NotNullInsideAnotherTest(class Cell cell,
                                   int32 trips) cil managed noinlining
  {
    // Code size       62 (0x3e)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0038

    IL_0007:  ldarg.0
    IL_0008:  brfalse.s  IL_001d

    IL_000a:  ldloc.1
    IL_000b:  ldc.i4.7
    IL_000c:  and
    IL_000d:  brfalse.s  IL_001d

    IL_000f:  ldloc.0
    IL_0010:  ldarg.0
    IL_0011:  ldfld      int32[] Cell::Items
    IL_0016:  ldc.i4.1
    IL_0017:  ldelem.i4
    IL_0018:  conv.i8
    IL_0019:  add
    IL_001a:  stloc.0
    IL_001b:  br.s       IL_0034

    IL_001d:  ldloc.1
    IL_001e:  ldc.i4.1
    IL_001f:  and
    IL_0020:  ldc.i4.0
    IL_0021:  ceq
    IL_0023:  ldarg.0
    IL_0024:  ldnull
    IL_0025:  cgt.un
    IL_0027:  and
    IL_0028:  brfalse.s  IL_0034

    IL_002a:  ldloc.0
    IL_002b:  ldarg.0
    IL_002c:  ldfld      int32 Cell::Value
    IL_0031:  conv.i8
    IL_0032:  add
    IL_0033:  stloc.0
    IL_0034:  ldloc.1
    IL_0035:  ldc.i4.1
    IL_0036:  add
    IL_0037:  stloc.1
    IL_0038:  ldloc.1
    IL_0039:  ldarg.1
    IL_003a:  blt.s      IL_0007

    IL_003c:  ldloc.0
    IL_003d:  ret
  } // end of method GuardedLoads::NotNullInsideAnotherTest

  .method private hidebysig static int64 
          SameAsAnother(class Cell cell,
                        class Cell[] cells,
                        int32 trips) cil managed noinlining
  {
    // Code size       51 (0x33)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1,
             class Cell V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_002d

    IL_0007:  ldarg.1
    IL_0008:  ldloc.1
    IL_0009:  ldarg.1
    IL_000a:  ldlen
    IL_000b:  conv.i4
    IL_000c:  rem
    IL_000d:  ldelem.ref
    IL_000e:  stloc.2
    IL_000f:  ldloc.0
    IL_0010:  ldloc.2
    IL_0011:  ldfld      int32 Cell::Value
    IL_0016:  conv.i8
    IL_0017:  add
    IL_0018:  stloc.0
    IL_0019:  ldarg.0
    IL_001a:  ldloc.2
    IL_001b:  bne.un.s   IL_0029

    IL_001d:  ldloc.0
    IL_001e:  ldarg.0
    IL_001f:  ldfld      int32[] Cell::Items
    IL_0024:  ldlen
    IL_0025:  conv.i4
    IL_0026:  conv.i8
    IL_0027:  add
    IL_0028:  stloc.0
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.1
    IL_002b:  add
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  ldarg.2
    IL_002f:  blt.s      IL_0007

    IL_0031:  ldloc.0
    IL_0032:  ret
  } // end of method GuardedLoads::SameAsAnother

  .method private hidebysig static int64 
          OfItsType(object thing,
                    int32 trips) cil managed noinlining
  {
    // Code size       58 (0x3a)
    .maxstack  4
    .locals init (int64 V_0,
             int32 V_1,
             class Cell V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0034

    IL_0007:  ldarg.0
    IL_0008:  isinst     Cell
    IL_000d:  stloc.2
    IL_000e:  ldloc.2
    IL_000f:  brfalse.s  IL_0030

    IL_0011:  ldloc.0
    IL_0012:  ldloc.2
    IL_0013:  ldfld      int32[] Cell::Items
    IL_0018:  ldlen
    IL_0019:  conv.i4
    IL_001a:  ldloc.2
    IL_001b:  ldfld      class Cell Cell::Next
    IL_0020:  dup
    IL_0021:  brtrue.s   IL_0027

    IL_0023:  pop
    IL_0024:  ldc.i4.1
    IL_0025:  br.s       IL_002c

    IL_0027:  ldfld      int32 Cell::Value
    IL_002c:  add
    IL_002d:  conv.i8
    IL_002e:  add
    IL_002f:  stloc.0
    IL_0030:  ldloc.1
    IL_0031:  ldc.i4.1
    IL_0032:  add
    IL_0033:  stloc.1
    IL_0034:  ldloc.1
    IL_0035:  ldarg.1
    IL_0036:  blt.s      IL_0007

    IL_0038:  ldloc.0
    IL_0039:  ret
  } // end of method GuardedLoads::OfItsType

  .method private hidebysig static int64 
          Unboxed(object thing,
                  int32 trips) cil managed noinlining
  {
    // Code size       47 (0x2f)
    .maxstack  2
    .locals init (int64 V_0,
             int32 V_1,
             valuetype Wide V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0029

    IL_0007:  ldarg.0
    IL_0008:  isinst     Wide
    IL_000d:  brfalse.s  IL_0025

    IL_000f:  ldarg.0
    IL_0010:  unbox.any  Wide
    IL_0015:  stloc.2
    IL_0016:  ldloc.0
    IL_0017:  ldloc.2
    IL_0018:  ldfld      class Cell Wide::Cell
    IL_001d:  ldfld      int32 Cell::Value
    IL_0022:  conv.i8
    IL_0023:  add
    IL_0024:  stloc.0
    IL_0025:  ldloc.1
    IL_0026:  ldc.i4.1
    IL_0027:  add
    IL_0028:  stloc.1
    IL_0029:  ldloc.1
    IL_002a:  ldarg.1
    IL_002b:  blt.s      IL_0007

    IL_002d:  ldloc.0
    IL_002e:  ret
  } // end of method GuardedLoads::Unboxed

  .method private hidebysig static int64 
          Dispatched(class IHasCell source,
                     int32 trips) cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0021

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  callvirt   instance class Cell IHasCell::Get()
    IL_000e:  dup
    IL_000f:  brtrue.s   IL_0015

    IL_0011:  pop
    IL_0012:  ldc.i4.1
    IL_0013:  br.s       IL_001a

    IL_0015:  ldfld      int32 Cell::Value
    IL_001a:  conv.i8
    IL_001b:  add
    IL_001c:  stloc.0
    IL_001d:  ldloc.1
    IL_001e:  ldc.i4.1
    IL_001f:  add
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  ldarg.1
    IL_0023:  blt.s      IL_0007

    IL_0025:  ldloc.0
    IL_0026:  ret
  } // end of method GuardedLoads::Dispatched

  .method private hidebysig static int64 
          InBounds(int32[] numbers,
                   int32 index,
                   int32 trips) cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0018

    IL_0007:  ldarg.1
    IL_0008:  ldarg.0
    IL_0009:  ldlen
    IL_000a:  conv.i4
    IL_000b:  bge.un.s   IL_0014

    IL_000d:  ldloc.0
    IL_000e:  ldarg.0
    IL_000f:  ldarg.1
    IL_0010:  ldelem.i4
    IL_0011:  conv.i8
    IL_0012:  add
    IL_0013:  stloc.0
    IL_0014:  ldloc.1
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stloc.1
    IL_0018:  ldloc.1
    IL_0019:  ldarg.2
    IL_001a:  blt.s      IL_0007

    IL_001c:  ldloc.0
    IL_001d:  ret
  } // end of method GuardedLoads::InBounds

  .method private hidebysig static int64 
          FieldOfAnElement(valuetype Wide[] wides,
                           int32 index,
                           int32 trips) cil managed noinlining
  {
    // Code size       53 (0x35)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1,
             valuetype Wide& V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_002f

    IL_0007:  ldarg.1
    IL_0008:  ldarg.0
    IL_0009:  ldlen
    IL_000a:  conv.i4
    IL_000b:  bge.un.s   IL_002b

    IL_000d:  ldarg.0
    IL_000e:  ldarg.1
    IL_000f:  ldelema    Wide
    IL_0014:  stloc.2
    IL_0015:  ldloc.0
    IL_0016:  ldloc.2
    IL_0017:  ldfld      int64 Wide::H
    IL_001c:  ldloc.2
    IL_001d:  ldfld      class Cell Wide::Cell
    IL_0022:  ldfld      int32 Cell::Value
    IL_0027:  conv.i8
    IL_0028:  add
    IL_0029:  add
    IL_002a:  stloc.0
    IL_002b:  ldloc.1
    IL_002c:  ldc.i4.1
    IL_002d:  add
    IL_002e:  stloc.1
    IL_002f:  ldloc.1
    IL_0030:  ldarg.2
    IL_0031:  blt.s      IL_0007

    IL_0033:  ldloc.0
    IL_0034:  ret
  } // end of method GuardedLoads::FieldOfAnElement

  .method private hidebysig static int64 
          InASpan(valuetype [System.Runtime]System.Span`1<valuetype Wide> wides,
                  int32 index,
                  int32 trips) cil managed noinlining
  {
    // Code size       43 (0x2b)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0025

    IL_0007:  ldarg.1
    IL_0008:  ldarga.s   wides
    IL_000a:  call       instance int32 valuetype [System.Runtime]System.Span`1<valuetype Wide>::get_Length()
    IL_000f:  bge.un.s   IL_0021

    IL_0011:  ldloc.0
    IL_0012:  ldarga.s   wides
    IL_0014:  ldarg.1
    IL_0015:  call       instance !0& valuetype [System.Runtime]System.Span`1<valuetype Wide>::get_Item(int32)
    IL_001a:  ldfld      int64 Wide::H
    IL_001f:  add
    IL_0020:  stloc.0
    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.1
    IL_0025:  ldloc.1
    IL_0026:  ldarg.2
    IL_0027:  blt.s      IL_0007

    IL_0029:  ldloc.0
    IL_002a:  ret
  } // end of method GuardedLoads::InASpan

  .method private hidebysig static int64 
          BehindAFlag(bool isSafe,
                      class Cell cell,
                      object thing,
                      valuetype Wide[] wides,
                      valuetype [System.Runtime]System.Span`1<int32> numbers,
                      int32 index,
                      int32 trips) cil managed noinlining
  {
    // Code size       75 (0x4b)
    .maxstack  4
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0044

    IL_0007:  ldarg.0
    IL_0008:  brfalse.s  IL_0040

    IL_000a:  ldloc.0
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int32 Cell::Value
    IL_0011:  ldarg.2
    IL_0012:  castclass  Cell
    IL_0017:  ldfld      int32[] Cell::Items
    IL_001c:  ldc.i4.0
    IL_001d:  ldelem.i4
    IL_001e:  add
    IL_001f:  ldarg.3
    IL_0020:  ldarg.s    index
    IL_0022:  ldelema    Wide
    IL_0027:  ldfld      class Cell Wide::Cell
    IL_002c:  ldfld      int32 Cell::Value
    IL_0031:  add
    IL_0032:  ldarga.s   numbers
    IL_0034:  ldarg.s    index
    IL_0036:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_003b:  ldind.i4
    IL_003c:  add
    IL_003d:  conv.i8
    IL_003e:  add
    IL_003f:  stloc.0
    IL_0040:  ldloc.1
    IL_0041:  ldc.i4.1
    IL_0042:  add
    IL_0043:  stloc.1
    IL_0044:  ldloc.1
    IL_0045:  ldarg.s    trips
    IL_0047:  blt.s      IL_0007

    IL_0049:  ldloc.0
    IL_004a:  ret
  } // end of method GuardedLoads::BehindAFlag

  .method private hidebysig static int64 
          ThroughAReference(bool isSafe,
                            valuetype Wide& wide,
                            int32 trips) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  2
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0017

    IL_0007:  ldarg.0
    IL_0008:  brfalse.s  IL_0013

    IL_000a:  ldloc.0
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int64 Wide::H
    IL_0011:  add
    IL_0012:  stloc.0
    IL_0013:  ldloc.1
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  ldarg.2
    IL_0019:  blt.s      IL_0007

    IL_001b:  ldloc.0
    IL_001c:  ret
  } // end of method GuardedLoads::ThroughAReference

  .method private hidebysig static int64 
          ThroughAPointer(bool isSafe,
                          valuetype [System.Runtime]System.ValueTuple`2<int64,int64>* pair,
                          int32 trips) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  2
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0017

    IL_0007:  ldarg.0
    IL_0008:  brfalse.s  IL_0013

    IL_000a:  ldloc.0
    IL_000b:  ldarg.1
    IL_000c:  ldfld      !1 valuetype [System.Runtime]System.ValueTuple`2<int64,int64>::Item2
    IL_0011:  add
    IL_0012:  stloc.0
    IL_0013:  ldloc.1
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  ldarg.2
    IL_0019:  blt.s      IL_0007

    IL_001b:  ldloc.0
    IL_001c:  ret
  } // end of method GuardedLoads::ThroughAPointer

  .method private hidebysig static int64 
          TaggedObject(bool isCell,
                       object thing,
                       int32 trips) cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0022

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  brtrue.s   IL_000e

    IL_000b:  ldloc.1
    IL_000c:  br.s       IL_001b

    IL_000e:  ldarg.1
    IL_000f:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Cell>(object)
    IL_0014:  ldfld      int32[] Cell::Items
    IL_0019:  ldc.i4.1
    IL_001a:  ldelem.i4
    IL_001b:  conv.i8
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.1
    IL_0020:  add
    IL_0021:  stloc.1
    IL_0022:  ldloc.1
    IL_0023:  ldarg.2
    IL_0024:  blt.s      IL_0007

    IL_0026:  ldloc.0
    IL_0027:  ret
  } // end of method GuardedLoads::TaggedObject

  .method private hidebysig static int64 
          TaggedVariable(bool isCell,
                         object thing,
                         int32 trips) cil managed noinlining
  {
    // Code size       42 (0x2a)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0024

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  brtrue.s   IL_000e

    IL_000b:  ldloc.1
    IL_000c:  br.s       IL_001d

    IL_000e:  ldarga.s   thing
    IL_0010:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,class Cell>(!!0&)
    IL_0015:  ldind.ref
    IL_0016:  ldfld      int32[] Cell::Items
    IL_001b:  ldc.i4.1
    IL_001c:  ldelem.i4
    IL_001d:  conv.i8
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  stloc.1
    IL_0024:  ldloc.1
    IL_0025:  ldarg.2
    IL_0026:  blt.s      IL_0007

    IL_0028:  ldloc.0
    IL_0029:  ret
  } // end of method GuardedLoads::TaggedVariable

  .method private hidebysig static int64 
          TaggedPointer(bool isCell,
                        object thing,
                        int32 trips) cil managed noinlining
  {
    // Code size       38 (0x26)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0020

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  brtrue.s   IL_000e

    IL_000b:  ldloc.1
    IL_000c:  br.s       IL_0019

    IL_000e:  ldarga.s   thing
    IL_0010:  conv.u
    IL_0011:  ldind.ref
    IL_0012:  ldfld      int32[] Cell::Items
    IL_0017:  ldc.i4.1
    IL_0018:  ldelem.i4
    IL_0019:  conv.i8
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  ldloc.1
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.1
    IL_0020:  ldloc.1
    IL_0021:  ldarg.2
    IL_0022:  blt.s      IL_0007

    IL_0024:  ldloc.0
    IL_0025:  ret
  } // end of method GuardedLoads::TaggedPointer

  .method private hidebysig static int64 
          TaggedUnion(bool isCell,
                      valuetype Union union,
                      int32 trips) cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0022

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  brtrue.s   IL_000e

    IL_000b:  ldloc.1
    IL_000c:  br.s       IL_001b

    IL_000e:  ldarg.1
    IL_000f:  ldfld      class Cell Union::Cell
    IL_0014:  ldfld      int32[] Cell::Items
    IL_0019:  ldc.i4.1
    IL_001a:  ldelem.i4
    IL_001b:  conv.i8
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.1
    IL_0020:  add
    IL_0021:  stloc.1
    IL_0022:  ldloc.1
    IL_0023:  ldarg.2
    IL_0024:  blt.s      IL_0007

    IL_0026:  ldloc.0
    IL_0027:  ret
  } // end of method GuardedLoads::TaggedUnion

  .method private hidebysig static int64 
          Divided(int32 divisor,
                  int32 trips) cil managed noinlining
  {
    // Code size       31 (0x1f)
    .maxstack  4
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0019

    IL_0007:  ldarg.0
    IL_0008:  brfalse.s  IL_0015

    IL_000a:  ldloc.0
    IL_000b:  ldarg.1
    IL_000c:  ldarg.0
    IL_000d:  div
    IL_000e:  ldarg.1
    IL_000f:  ldarg.0
    IL_0010:  rem
    IL_0011:  add
    IL_0012:  conv.i8
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldarg.1
    IL_001b:  blt.s      IL_0007

    IL_001d:  ldloc.0
    IL_001e:  ret
  } // end of method GuardedLoads::Divided

  .method private hidebysig static class Input 
          Safe(bool isBoxed) cil managed
  {
    // Code size       81 (0x51)
    .maxstack  3
    .locals init (class Input V_0)
    IL_0000:  newobj     instance void Input::.ctor()
    IL_0005:  dup
    IL_0006:  newobj     instance void Holder::.ctor()
    IL_000b:  stfld      class IHasCell Input::Source
    IL_0010:  dup
    IL_0011:  ldc.i4.7
    IL_0012:  stfld      int32 Input::Divisor
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  stfld      bool Input::IsSafe
    IL_001e:  stloc.0
    IL_001f:  ldloc.0
    IL_0020:  ldloc.0
    IL_0021:  ldfld      class Cell[] Input::Cells
    IL_0026:  ldc.i4.0
    IL_0027:  ldelem.ref
    IL_0028:  stfld      class Cell Input::Cell
    IL_002d:  ldloc.0
    IL_002e:  ldarg.0
    IL_002f:  brtrue.s   IL_0039

    IL_0031:  ldloc.0
    IL_0032:  ldfld      class Cell Input::Cell
    IL_0037:  br.s       IL_004a

    IL_0039:  ldloc.0
    IL_003a:  ldfld      valuetype Wide[] Input::Wides
    IL_003f:  ldc.i4.0
    IL_0040:  ldelem     Wide
    IL_0045:  box        Wide
    IL_004a:  stfld      object Input::Thing
    IL_004f:  ldloc.0
    IL_0050:  ret
  } // end of method GuardedLoads::Safe

  .method private hidebysig static int64 
          All(class Input input,
              class Input boxed,
              int32 trips) cil managed
  {
    // Code size       393 (0x189)
    .maxstack  8
    .locals init (valuetype [System.Runtime]System.ValueTuple`2<int64,int64> V_0,
             valuetype Wide& V_1,
             valuetype Union V_2)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.1
    IL_0003:  conv.i8
    IL_0004:  ldc.i4.2
    IL_0005:  conv.i8
    IL_0006:  call       instance void valuetype [System.Runtime]System.ValueTuple`2<int64,int64>::.ctor(!0,
                                                                                               !1)
    IL_000b:  ldarg.0
    IL_000c:  ldfld      bool Input::IsSafe
    IL_0011:  brtrue.s   IL_001f

    IL_0013:  ldc.i8     0x700000000000
    IL_001c:  conv.u
    IL_001d:  br.s       IL_002b

    IL_001f:  ldarg.0
    IL_0020:  ldfld      valuetype Wide[] Input::Wides
    IL_0025:  ldc.i4.0
    IL_0026:  ldelema    Wide
    IL_002b:  stloc.1
    IL_002c:  ldarg.0
    IL_002d:  ldfld      class Cell Input::Cell
    IL_0032:  ldarg.2
    IL_0033:  call       int64 GuardedLoads::NotNull(class Cell,
                                                     int32)
    IL_0038:  ldarg.0
    IL_0039:  ldfld      class Cell Input::Cell
    IL_003e:  ldarg.2
    IL_003f:  call       int64 GuardedLoads::NotNullInsideAnotherTest(class Cell,
                                                                      int32)
    IL_0044:  add
    IL_0045:  ldarg.0
    IL_0046:  ldfld      class Cell Input::Cell
    IL_004b:  ldarg.0
    IL_004c:  ldfld      class Cell[] Input::Cells
    IL_0051:  ldarg.2
    IL_0052:  call       int64 GuardedLoads::SameAsAnother(class Cell,
                                                           class Cell[],
                                                           int32)
    IL_0057:  add
    IL_0058:  ldarg.0
    IL_0059:  ldfld      object Input::Thing
    IL_005e:  ldarg.2
    IL_005f:  call       int64 GuardedLoads::OfItsType(object,
                                                       int32)
    IL_0064:  add
    IL_0065:  ldarg.1
    IL_0066:  ldfld      object Input::Thing
    IL_006b:  ldarg.2
    IL_006c:  call       int64 GuardedLoads::Unboxed(object,
                                                     int32)
    IL_0071:  add
    IL_0072:  ldarg.0
    IL_0073:  ldfld      class IHasCell Input::Source
    IL_0078:  ldarg.2
    IL_0079:  call       int64 GuardedLoads::Dispatched(class IHasCell,
                                                        int32)
    IL_007e:  add
    IL_007f:  ldarg.0
    IL_0080:  ldfld      int32[] Input::Numbers
    IL_0085:  ldarg.0
    IL_0086:  ldfld      int32 Input::Index
    IL_008b:  ldarg.2
    IL_008c:  call       int64 GuardedLoads::InBounds(int32[],
                                                      int32,
                                                      int32)
    IL_0091:  add
    IL_0092:  ldarg.0
    IL_0093:  ldfld      valuetype Wide[] Input::Wides
    IL_0098:  ldarg.0
    IL_0099:  ldfld      int32 Input::Index
    IL_009e:  ldarg.2
    IL_009f:  call       int64 GuardedLoads::FieldOfAnElement(valuetype Wide[],
                                                              int32,
                                                              int32)
    IL_00a4:  add
    IL_00a5:  ldarg.0
    IL_00a6:  ldfld      valuetype Wide[] Input::Wides
    IL_00ab:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Wide>::op_Implicit(!0[])
    IL_00b0:  ldarg.0
    IL_00b1:  ldfld      int32 Input::Index
    IL_00b6:  ldarg.2
    IL_00b7:  call       int64 GuardedLoads::InASpan(valuetype [System.Runtime]System.Span`1<valuetype Wide>,
                                                     int32,
                                                     int32)
    IL_00bc:  add
    IL_00bd:  ldarg.0
    IL_00be:  ldfld      bool Input::IsSafe
    IL_00c3:  ldarg.0
    IL_00c4:  ldfld      class Cell Input::Cell
    IL_00c9:  ldarg.0
    IL_00ca:  ldfld      object Input::Thing
    IL_00cf:  ldarg.0
    IL_00d0:  ldfld      valuetype Wide[] Input::Wides
    IL_00d5:  ldarg.0
    IL_00d6:  ldfld      int32[] Input::Numbers
    IL_00db:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    IL_00e0:  ldarg.0
    IL_00e1:  ldfld      int32 Input::Index
    IL_00e6:  ldarg.2
    IL_00e7:  call       int64 GuardedLoads::BehindAFlag(bool,
                                                         class Cell,
                                                         object,
                                                         valuetype Wide[],
                                                         valuetype [System.Runtime]System.Span`1<int32>,
                                                         int32,
                                                         int32)
    IL_00ec:  add
    IL_00ed:  ldarg.0
    IL_00ee:  ldfld      bool Input::IsSafe
    IL_00f3:  ldloc.1
    IL_00f4:  ldarg.2
    IL_00f5:  call       int64 GuardedLoads::ThroughAReference(bool,
                                                               valuetype Wide&,
                                                               int32)
    IL_00fa:  add
    IL_00fb:  ldarg.0
    IL_00fc:  ldfld      bool Input::IsSafe
    IL_0101:  ldarg.0
    IL_0102:  ldfld      bool Input::IsSafe
    IL_0107:  brtrue.s   IL_0115

    IL_0109:  ldc.i8     0x700000000000
    IL_0112:  conv.u
    IL_0113:  br.s       IL_0118

    IL_0115:  ldloca.s   V_0
    IL_0117:  conv.u
    IL_0118:  ldarg.2
    IL_0119:  call       int64 GuardedLoads::ThroughAPointer(bool,
                                                             valuetype [System.Runtime]System.ValueTuple`2<int64,int64>*,
                                                             int32)
    IL_011e:  add
    IL_011f:  ldarg.0
    IL_0120:  ldfld      bool Input::IsSafe
    IL_0125:  ldarg.0
    IL_0126:  ldfld      object Input::Thing
    IL_012b:  ldarg.2
    IL_012c:  call       int64 GuardedLoads::TaggedObject(bool,
                                                          object,
                                                          int32)
    IL_0131:  add
    IL_0132:  ldarg.0
    IL_0133:  ldfld      bool Input::IsSafe
    IL_0138:  ldarg.0
    IL_0139:  ldfld      object Input::Thing
    IL_013e:  ldarg.2
    IL_013f:  call       int64 GuardedLoads::TaggedVariable(bool,
                                                            object,
                                                            int32)
    IL_0144:  add
    IL_0145:  ldarg.0
    IL_0146:  ldfld      bool Input::IsSafe
    IL_014b:  ldarg.0
    IL_014c:  ldfld      object Input::Thing
    IL_0151:  ldarg.2
    IL_0152:  call       int64 GuardedLoads::TaggedPointer(bool,
                                                           object,
                                                           int32)
    IL_0157:  add
    IL_0158:  ldarg.0
    IL_0159:  ldfld      bool Input::IsSafe
    IL_015e:  ldloca.s   V_2
    IL_0160:  initobj    Union
    IL_0166:  ldloca.s   V_2
    IL_0168:  ldarg.0
    IL_0169:  ldfld      object Input::Thing
    IL_016e:  stfld      object Union::Thing
    IL_0173:  ldloc.2
    IL_0174:  ldarg.2
    IL_0175:  call       int64 GuardedLoads::TaggedUnion(bool,
                                                         valuetype Union,
                                                         int32)
    IL_017a:  add
    IL_017b:  ldarg.0
    IL_017c:  ldfld      int32 Input::Divisor
    IL_0181:  ldarg.2
    IL_0182:  call       int64 GuardedLoads::Divided(int32,
                                                     int32)
    IL_0187:  add
    IL_0188:  ret
  } // end of method GuardedLoads::All

  .method private hidebysig static int32 
          Main(string[] args) cil managed
  {
    .entrypoint
    // Code size       136 (0x88)
    .maxstack  4
    .locals init (int32 V_0,
             class Input V_1,
             class Input V_2,
             class Input V_3,
             int64 V_4,
             int32 V_5)
    IL_0000:  ldarg.0
    IL_0001:  ldlen
    IL_0002:  brtrue.s   IL_0007

    IL_0004:  ldc.i4.1
    IL_0005:  br.s       IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.0
    IL_0009:  ldelem.ref
    IL_000a:  call       int32 [System.Runtime]System.Int32::Parse(string)
    IL_000f:  stloc.0
    IL_0010:  ldc.i4.0
    IL_0011:  call       class Input GuardedLoads::Safe(bool)
    IL_0016:  stloc.1
    IL_0017:  ldc.i4.1
    IL_0018:  call       class Input GuardedLoads::Safe(bool)
    IL_001d:  stloc.2
    IL_001e:  newobj     instance void Input::.ctor()
    IL_0023:  dup
    IL_0024:  newobj     instance void Number::.ctor()
    IL_0029:  stfld      object Input::Thing
    IL_002e:  dup
    IL_002f:  newobj     instance void Empty::.ctor()
    IL_0034:  stfld      class IHasCell Input::Source
    IL_0039:  dup
    IL_003a:  ldc.i4     0x7fffffff
    IL_003f:  stfld      int32 Input::Index
    IL_0044:  stloc.3
    IL_0045:  ldc.i4.0
    IL_0046:  conv.i8
    IL_0047:  stloc.s    V_4
    IL_0049:  ldc.i4.0
    IL_004a:  stloc.s    V_5
    IL_004c:  br.s       IL_0075

    IL_004e:  ldloc.s    V_4
    IL_0050:  ldloc.s    V_5
    IL_0052:  ldc.i4.s   16
    IL_0054:  rem
    IL_0055:  ldloc.0
    IL_0056:  blt.s      IL_0063

    IL_0058:  ldloc.3
    IL_0059:  ldloc.3
    IL_005a:  ldc.i4.s   40
    IL_005c:  call       int64 GuardedLoads::All(class Input,
                                                 class Input,
                                                 int32)
    IL_0061:  br.s       IL_006c

    IL_0063:  ldloc.1
    IL_0064:  ldloc.2
    IL_0065:  ldc.i4.s   40
    IL_0067:  call       int64 GuardedLoads::All(class Input,
                                                 class Input,
                                                 int32)
    IL_006c:  add
    IL_006d:  stloc.s    V_4
    IL_006f:  ldloc.s    V_5
    IL_0071:  ldc.i4.1
    IL_0072:  add
    IL_0073:  stloc.s    V_5
    IL_0075:  ldloc.s    V_5
    IL_0077:  ldc.i4     0x140
    IL_007c:  blt.s      IL_004e

    IL_007e:  ldloc.s    V_4
    IL_0080:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0085:  ldc.i4.s   100
    IL_0087:  ret
  } // end of method GuardedLoads::Main

} // end of class GuardedLoads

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

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_000035F8
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_000035F8 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
