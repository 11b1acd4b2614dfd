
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
.assembly memory
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module memory.dll
// MVID: {F0BD7C93-5754-491B-8297-8A5F44726B4E}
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
  .field public object Value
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

.class private auto ansi beforefieldinit Overlay
       extends [System.Runtime]System.Object
{
  .field public int64 Length
  .field public int32 First
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Overlay::.ctor

} // end of class Overlay

.class private auto ansi beforefieldinit Link
       extends [System.Runtime]System.Object
{
  .field public class Link Next
  .field public int32[] Items
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Link::.ctor

} // end of class Link

.class private auto ansi beforefieldinit Noise
       extends [System.Runtime]System.Object
{
  .field public int64 A
  .field public int64 B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i8     0x700000000000
    IL_000a:  stfld      int64 Noise::A
    IL_000f:  ldarg.0
    IL_0010:  ldc.i4.m1
    IL_0011:  conv.i8
    IL_0012:  stfld      int64 Noise::B
    IL_0017:  ldarg.0
    IL_0018:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_001d:  ret
  } // end of method Noise::.ctor

} // end of class Noise

.class private sequential ansi sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public int64 D
  .field public int64 E
  .field public int64 F
} // end of class Wide

.class private abstract auto ansi sealed beforefieldinit NumberValues
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32[] ints,
                                             uint8[] bytes,
                                             class Overlay overlay) cil managed noinlining
  {
    // Code size       66 (0x42)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  ldelem.i4
    IL_0003:  ldarg.1
    IL_0004:  ldc.i4.0
    IL_0005:  ldelema    [System.Runtime]System.Byte
    IL_000a:  dup
    IL_000b:  ldind.u1
    IL_000c:  ldc.i4.1
    IL_000d:  add
    IL_000e:  conv.u1
    IL_000f:  stind.i1
    IL_0010:  ldarg.0
    IL_0011:  ldc.i4.0
    IL_0012:  ldelem.i4
    IL_0013:  stloc.0
    IL_0014:  ldarg.2
    IL_0015:  dup
    IL_0016:  ldfld      int32 Overlay::First
    IL_001b:  ldc.i4     0x100
    IL_0020:  add
    IL_0021:  stfld      int32 Overlay::First
    IL_0026:  ldarg.0
    IL_0027:  ldc.i4.0
    IL_0028:  ldelem.i4
    IL_0029:  stloc.1
    IL_002a:  ldarg.0
    IL_002b:  ldc.i4.0
    IL_002c:  ldc.i4.7
    IL_002d:  stelem.i4
    IL_002e:  ldloc.0
    IL_002f:  ldc.i4.3
    IL_0030:  mul
    IL_0031:  add
    IL_0032:  ldloc.1
    IL_0033:  ldc.i4.5
    IL_0034:  mul
    IL_0035:  add
    IL_0036:  ldarg.2
    IL_0037:  ldfld      int32 Overlay::First
    IL_003c:  add
    IL_003d:  ldarg.1
    IL_003e:  ldc.i4.0
    IL_003f:  ldelem.u1
    IL_0040:  add
    IL_0041:  ret
  } // end of method NumberValues::Try

} // end of class NumberValues

.class private abstract auto ansi sealed beforefieldinit DeadStores
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(class Cell cell,
                                             class Cell same,
                                             int32[] a) cil managed noinlining
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (native int V_0,
             int32 V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.2
    IL_0002:  stfld      object Cell::Value
    IL_0007:  ldarg.1
    IL_0008:  ldflda     object Cell::Value
    IL_000d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0012:  ldind.i
    IL_0013:  stloc.0
    IL_0014:  ldarg.0
    IL_0015:  ldarg.1
    IL_0016:  stfld      object Cell::Value
    IL_001b:  ldarg.0
    IL_001c:  ldarg.0
    IL_001d:  stfld      object Cell::Value
    .try
    {
      IL_0022:  ldarg.2
      IL_0023:  ldc.i4.2
      IL_0024:  ldc.i4.1
      IL_0025:  stelem.i4
      IL_0026:  ldarg.0
      IL_0027:  ldnull
      IL_0028:  stfld      object Cell::Value
      IL_002d:  leave.s    IL_0040

    }  // end .try
    catch [System.Runtime]System.IndexOutOfRangeException 
    {
      IL_002f:  pop
      IL_0030:  ldarg.1
      IL_0031:  ldfld      object Cell::Value
      IL_0036:  ldarg.0
      IL_0037:  beq.s      IL_003c

      IL_0039:  ldc.i4.6
      IL_003a:  br.s       IL_003d

      IL_003c:  ldc.i4.5
      IL_003d:  stloc.1
      IL_003e:  leave.s    IL_0047

    }  // end handler
    IL_0040:  ldloc.0
    IL_0041:  brfalse.s  IL_0045

    IL_0043:  ldc.i4.2
    IL_0044:  ret

    IL_0045:  ldc.i4.1
    IL_0046:  ret

    IL_0047:  ldloc.1
    IL_0048:  ret
  } // end of method DeadStores::Try

} // end of class DeadStores

.class private abstract auto ansi sealed beforefieldinit Hoist
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(object thing,
                                             bool[] isLink,
                                             int32 divisor) cil managed noinlining
  {
    // Code size       64 (0x40)
    .maxstack  3
    .locals init (class Link V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldarg.0
    IL_0001:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Link>(object)
    IL_0006:  ldfld      class Link Link::Next
    IL_000b:  stloc.0
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.1
    IL_000e:  ldloc.0
    IL_000f:  brtrue.s   IL_0013

    IL_0011:  ldc.i4.m1
    IL_0012:  ret

    IL_0013:  ldc.i4.0
    IL_0014:  stloc.2
    IL_0015:  br.s       IL_0038

    IL_0017:  ldarg.1
    IL_0018:  ldloc.2
    IL_0019:  ldelem.u1
    IL_001a:  brfalse.s  IL_0027

    IL_001c:  ldloc.1
    IL_001d:  ldloc.0
    IL_001e:  ldfld      int32[] Link::Items
    IL_0023:  ldlen
    IL_0024:  conv.i4
    IL_0025:  add
    IL_0026:  stloc.1
    IL_0027:  ldloc.2
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  ldarg.2
    IL_002b:  bne.un.s   IL_0034

    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.s   100
    IL_0030:  ldarg.2
    IL_0031:  div
    IL_0032:  add
    IL_0033:  stloc.1
    IL_0034:  ldloc.2
    IL_0035:  ldc.i4.1
    IL_0036:  add
    IL_0037:  stloc.2
    IL_0038:  ldloc.2
    IL_0039:  ldarg.1
    IL_003a:  ldlen
    IL_003b:  conv.i4
    IL_003c:  blt.s      IL_0017

    IL_003e:  ldloc.1
    IL_003f:  ret
  } // end of method Hoist::Try

} // end of class Hoist

.class private abstract auto ansi sealed beforefieldinit VersionLoops
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32[] a,
                                             class Overlay limit) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0012

    IL_0004:  ldarg.0
    IL_0005:  ldc.i4.s   9
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.s   10
    IL_000a:  rem
    IL_000b:  sub
    IL_000c:  ldc.i4.3
    IL_000d:  stelem.i4
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  add
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      int32 Overlay::First
    IL_0019:  blt.s      IL_0004

    IL_001b:  ldloc.0
    IL_001c:  ret
  } // end of method VersionLoops::Try

  .method public hidebysig static int32  Rows(int32[][] rows,
                                              int64[] words) cil managed noinlining
  {
    // Code size       36 (0x24)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_001c

    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.2
    IL_0009:  ldelem.ref
    IL_000a:  brfalse.s  IL_0010

    IL_000c:  ldc.i4.s   10
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.1
    IL_0011:  add
    IL_0012:  stloc.0
    IL_0013:  ldarg.1
    IL_0014:  ldloc.1
    IL_0015:  ldc.i4.0
    IL_0016:  conv.i8
    IL_0017:  stelem.i8
    IL_0018:  ldloc.1
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.1
    IL_001c:  ldloc.1
    IL_001d:  ldarg.0
    IL_001e:  ldlen
    IL_001f:  conv.i4
    IL_0020:  blt.s      IL_0006

    IL_0022:  ldloc.0
    IL_0023:  ret
  } // end of method VersionLoops::Rows

} // end of class VersionLoops

.class private abstract auto ansi sealed beforefieldinit PromoteSlots
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 n) cil managed noinlining
  {
    // Code size       99 (0x63)
    .maxstack  3
    .locals init (valuetype Wide V_0,
             int32* V_1,
             int32[] pinned V_2)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Wide
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  conv.i8
    IL_000c:  stfld      int64 Wide::A
    IL_0011:  ldloca.s   V_0
    IL_0013:  ldflda     int64 Wide::B
    IL_0018:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64,float64>(!!0&)
    IL_001d:  ldarg.0
    IL_001e:  conv.r8
    IL_001f:  stind.r8
    IL_0020:  ldarg.0
    IL_0021:  call       int32[] PromoteSlots::Make(int32)
    IL_0026:  dup
    IL_0027:  stloc.2
    IL_0028:  brfalse.s  IL_002f

    IL_002a:  ldloc.2
    IL_002b:  ldlen
    IL_002c:  conv.i4
    IL_002d:  brtrue.s   IL_0034

    IL_002f:  ldc.i4.0
    IL_0030:  conv.u
    IL_0031:  stloc.1
    IL_0032:  br.s       IL_003d

    IL_0034:  ldloc.2
    IL_0035:  ldc.i4.0
    IL_0036:  ldelema    [System.Runtime]System.Int32
    IL_003b:  conv.u
    IL_003c:  stloc.1
    IL_003d:  ldloc.1
    IL_003e:  conv.u8
    IL_003f:  not
    IL_0040:  call       void [System.Runtime]System.GC::Collect()
    IL_0045:  ldc.i4.m1
    IL_0046:  call       int32[] PromoteSlots::Make(int32)
    IL_004b:  pop
    IL_004c:  not
    IL_004d:  conv.u
    IL_004e:  ldind.i4
    IL_004f:  ldloc.0
    IL_0050:  ldfld      int64 Wide::B
    IL_0055:  ldc.i4.s   50
    IL_0057:  shr
    IL_0058:  conv.i4
    IL_0059:  add
    IL_005a:  ldloc.0
    IL_005b:  ldfld      int64 Wide::A
    IL_0060:  conv.i4
    IL_0061:  add
    IL_0062:  ret
  } // end of method PromoteSlots::Try

  .method private hidebysig static int32[] 
          Make(int32 n) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldarg.0
    IL_0009:  stelem.i4
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  ldarg.0
    IL_000d:  stelem.i4
    IL_000e:  ret
  } // end of method PromoteSlots::Make

} // end of class PromoteSlots

.class private abstract auto ansi sealed beforefieldinit StackAllocate
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Try(int32 n) cil managed noinlining
  {
    // Code size       114 (0x72)
    .maxstack  4
    .locals init (class Cell V_0,
             int32 V_1,
             int32 V_2,
             int32[] V_3)
    IL_0000:  newobj     instance void Cell::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.s   120
    IL_0008:  ldarg.0
    IL_0009:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_000e:  stfld      object Cell::Value
    IL_0013:  stloc.0
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.1
    IL_0016:  ldc.i4.0
    IL_0017:  stloc.2
    IL_0018:  br.s       IL_003d

    IL_001a:  ldc.i4.4
    IL_001b:  newarr     [System.Runtime]System.Int32
    IL_0020:  stloc.3
    IL_0021:  ldloc.3
    IL_0022:  ldloc.2
    IL_0023:  ldc.i4.3
    IL_0024:  and
    IL_0025:  ldelema    [System.Runtime]System.Int32
    IL_002a:  dup
    IL_002b:  ldind.i4
    IL_002c:  ldloc.2
    IL_002d:  add
    IL_002e:  stind.i4
    IL_002f:  ldloc.1
    IL_0030:  ldloc.3
    IL_0031:  ldc.i4.0
    IL_0032:  ldelem.i4
    IL_0033:  ldloc.3
    IL_0034:  ldc.i4.1
    IL_0035:  ldelem.i4
    IL_0036:  add
    IL_0037:  add
    IL_0038:  stloc.1
    IL_0039:  ldloc.2
    IL_003a:  ldc.i4.1
    IL_003b:  add
    IL_003c:  stloc.2
    IL_003d:  ldloc.2
    IL_003e:  ldarg.0
    IL_003f:  ldc.i4.s   9
    IL_0041:  add
    IL_0042:  blt.s      IL_001a

    IL_0044:  call       void [System.Runtime]System.GC::Collect()
    IL_0049:  ldloc.1
    IL_004a:  ldc.i4.s   121
    IL_004c:  ldarg.0
    IL_004d:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0052:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_0057:  add
    IL_0058:  ldarg.0
    IL_0059:  ldc.i4.0
    IL_005a:  bgt.s      IL_005f

    IL_005c:  ldc.i4.0
    IL_005d:  br.s       IL_0070

    IL_005f:  ldloc.0
    IL_0060:  ldfld      object Cell::Value
    IL_0065:  castclass  [System.Runtime]System.String
    IL_006a:  ldc.i4.0
    IL_006b:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0070:  add
    IL_0071:  ret
  } // end of method StackAllocate::Try

} // end of class StackAllocate

.class private abstract auto ansi sealed beforefieldinit Lower
       extends [System.Runtime]System.Object
{
  .method public hidebysig static class Link 
          Try(object thing,
              int32 n) cil managed noinlining
  {
    // Code size       41 (0x29)
    .maxstack  5
    .locals init (class Link V_0)
    IL_0000:  newobj     instance void Link::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  isinst     Link
    IL_000d:  stfld      class Link Link::Next
    IL_0012:  call       void [System.Runtime]System.GC::Collect()
    IL_0017:  ldloc.0
    IL_0018:  ldc.i4.1
    IL_0019:  newarr     [System.Runtime]System.Int32
    IL_001e:  dup
    IL_001f:  ldc.i4.0
    IL_0020:  ldarg.1
    IL_0021:  stelem.i4
    IL_0022:  stfld      int32[] Link::Items
    IL_0027:  ldloc.0
    IL_0028:  ret
  } // end of method Lower::Try

} // end of class Lower

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32[] ints
    .field public int32 n
    .field public int32[][] rows
    .field public class Cell cell
    .field public class Link link
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__0'() cil managed
    {
      // Code size       46 (0x2e)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_000c:  brfalse.s  IL_001d

      IL_000e:  newobj     instance void Overlay::.ctor()
      IL_0013:  dup
      IL_0014:  ldc.i4.s   30
      IL_0016:  stfld      int32 Overlay::First
      IL_001b:  br.s       IL_0028

      IL_001d:  ldarg.0
      IL_001e:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
      IL_0023:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Overlay>(object)
      IL_0028:  call       int32 VersionLoops::Try(int32[],
                                                   class Overlay)
      IL_002d:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__0'

    .method assembly hidebysig instance int32 
            '<Main>b__1'() cil managed
    {
      // Code size       39 (0x27)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[][] Program/'<>c__DisplayClass4_0'::rows
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_000c:  brfalse.s  IL_0016

      IL_000e:  ldc.i4.5
      IL_000f:  newarr     [System.Runtime]System.Int64
      IL_0014:  br.s       IL_0021

      IL_0016:  ldarg.0
      IL_0017:  ldfld      int32[][] Program/'<>c__DisplayClass4_0'::rows
      IL_001c:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<int64[]>(object)
      IL_0021:  call       int32 VersionLoops::Rows(int32[][],
                                                    int64[])
      IL_0026:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__1'

    .method assembly hidebysig instance int32 
            '<Main>b__2'() cil managed
    {
      // Code size       34 (0x22)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
      IL_000c:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8[]>(object)
      IL_0011:  ldarg.0
      IL_0012:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
      IL_0017:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Overlay>(object)
      IL_001c:  call       int32 NumberValues::Try(int32[],
                                                   uint8[],
                                                   class Overlay)
      IL_0021:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__2'

    .method assembly hidebysig instance int32 
            '<Main>b__3'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Cell Program/'<>c__DisplayClass4_0'::cell
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class Cell Program/'<>c__DisplayClass4_0'::cell
      IL_000c:  ldarg.0
      IL_000d:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_0012:  newarr     [System.Runtime]System.Int32
      IL_0017:  call       int32 DeadStores::Try(class Cell,
                                                 class Cell,
                                                 int32[])
      IL_001c:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__3'

    .method assembly hidebysig instance int32 
            '<Main>b__4'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Link Program/'<>c__DisplayClass4_0'::link
      IL_0006:  ldc.i4.5
      IL_0007:  newarr     [System.Runtime]System.Boolean
      IL_000c:  dup
      IL_000d:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'4BD22DA7D13BBE6F159914F6B38FD1C4530E84B50112EEABD69B999B7218E4C3'
      IL_0012:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                                valuetype [System.Runtime]System.RuntimeFieldHandle)
      IL_0017:  dup
      IL_0018:  ldc.i4.1
      IL_0019:  ldarg.0
      IL_001a:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_001f:  ldc.i4.2
      IL_0020:  cgt
      IL_0022:  stelem.i1
      IL_0023:  ldarg.0
      IL_0024:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_0029:  call       int32 Hoist::Try(object,
                                            bool[],
                                            int32)
      IL_002e:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__4'

    .method assembly hidebysig instance int32 
            '<Main>b__5'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_0006:  call       int32 PromoteSlots::Try(int32)
      IL_000b:  ldarg.0
      IL_000c:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_0011:  call       int32 StackAllocate::Try(int32)
      IL_0016:  add
      IL_0017:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__5'

    .method assembly hidebysig instance int32 
            '<Main>b__6'() cil managed
    {
      // Code size       49 (0x31)
      .maxstack  4
      .locals init (class Link V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Cell Program/'<>c__DisplayClass4_0'::cell
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_000c:  call       class Link Lower::Try(object,
                                                 int32)
      IL_0011:  stloc.0
      IL_0012:  ldc.i4.0
      IL_0013:  call       void [System.Runtime]System.GC::Collect(int32)
      IL_0018:  ldc.i4.1
      IL_0019:  newarr     [System.Runtime]System.Int32
      IL_001e:  dup
      IL_001f:  ldc.i4.0
      IL_0020:  ldc.i4.m1
      IL_0021:  stelem.i4
      IL_0022:  call       instance object [System.Runtime]System.Array::Clone()
      IL_0027:  pop
      IL_0028:  ldloc.0
      IL_0029:  ldfld      int32[] Link::Items
      IL_002e:  ldc.i4.0
      IL_002f:  ldelem.i4
      IL_0030:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__6'

    .method assembly hidebysig instance int32 
            '<Main>b__7'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.3
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                     int32)
      IL_0008:  ldarg.0
      IL_0009:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_000e:  call       int32 Program::Element(valuetype [System.Runtime]System.Span`1<int32>,
                                                  int32)
      IL_0013:  ldc.i4.1
      IL_0014:  add
      IL_0015:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__7'

    .method assembly hidebysig instance int32 
            '<Main>b__8'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.3
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<valuetype Wide>::.ctor(void*,
                                                                                          int32)
      IL_0008:  ldarg.0
      IL_0009:  ldfld      int32 Program/'<>c__DisplayClass4_0'::n
      IL_000e:  call       int64 Program::Element(valuetype [System.Runtime]System.Span`1<valuetype Wide>,
                                                  int32)
      IL_0013:  conv.i4
      IL_0014:  ldc.i4.1
      IL_0015:  add
      IL_0016:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__8'

  } // end of class '<>c__DisplayClass4_0'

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

  .method private hidebysig static int64 
          Element(valuetype [System.Runtime]System.Span`1<valuetype Wide> span,
                  int32 i) cil managed noinlining
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarga.s   span
    IL_0002:  ldarg.1
    IL_0003:  call       instance !0& valuetype [System.Runtime]System.Span`1<valuetype Wide>::get_Item(int32)
    IL_0008:  ldobj      Wide
    IL_000d:  ldfld      int64 Wide::F
    IL_0012:  ret
  } // end of method Program::Element

  .method private hidebysig static int32 
          Element(valuetype [System.Runtime]System.Span`1<int32> span,
                  int32 i) cil managed noinlining
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarga.s   span
    IL_0002:  ldarg.1
    IL_0003:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0008:  ldind.i4
    IL_0009:  ret
  } // end of method Program::Element

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       350 (0x15e)
    .maxstack  6
    .locals init (int32 V_0,
             class Program/'<>c__DisplayClass4_0' V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br         IL_013d

    IL_0007:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_000c:  stloc.1
    IL_000d:  ldloc.1
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.5
    IL_0010:  rem
    IL_0011:  stfld      int32 Program/'<>c__DisplayClass4_0'::n
    IL_0016:  ldloc.1
    IL_0017:  ldc.i4.s   10
    IL_0019:  newarr     [System.Runtime]System.Int32
    IL_001e:  dup
    IL_001f:  ldc.i4.0
    IL_0020:  ldc.i4.s   20
    IL_0022:  stelem.i4
    IL_0023:  stfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_0028:  ldloc.1
    IL_0029:  newobj     instance void Cell::.ctor()
    IL_002e:  stfld      class Cell Program/'<>c__DisplayClass4_0'::cell
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.5
    IL_0035:  newarr     int32[]
    IL_003a:  dup
    IL_003b:  ldc.i4.0
    IL_003c:  ldloc.1
    IL_003d:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_0042:  stelem.ref
    IL_0043:  dup
    IL_0044:  ldc.i4.1
    IL_0045:  ldloc.1
    IL_0046:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.2
    IL_004e:  ldloc.1
    IL_004f:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_0054:  stelem.ref
    IL_0055:  dup
    IL_0056:  ldc.i4.3
    IL_0057:  ldloc.1
    IL_0058:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldloc.1
    IL_0061:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_0066:  stelem.ref
    IL_0067:  stfld      int32[][] Program/'<>c__DisplayClass4_0'::rows
    IL_006c:  ldloc.1
    IL_006d:  newobj     instance void Link::.ctor()
    IL_0072:  dup
    IL_0073:  newobj     instance void Link::.ctor()
    IL_0078:  dup
    IL_0079:  ldloc.1
    IL_007a:  ldfld      int32[] Program/'<>c__DisplayClass4_0'::ints
    IL_007f:  stfld      int32[] Link::Items
    IL_0084:  stfld      class Link Link::Next
    IL_0089:  stfld      class Link Program/'<>c__DisplayClass4_0'::link
    IL_008e:  ldloc.1
    IL_008f:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__0'()
    IL_0095:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_009a:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_009f:  ldloc.1
    IL_00a0:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__1'()
    IL_00a6:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00ab:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00b0:  ldloc.1
    IL_00b1:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__2'()
    IL_00b7:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00bc:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00c1:  ldloc.1
    IL_00c2:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__3'()
    IL_00c8:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00cd:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00d2:  ldloc.1
    IL_00d3:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__4'()
    IL_00d9:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00de:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00e3:  ldloc.1
    IL_00e4:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__5'()
    IL_00ea:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00ef:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_00f4:  ldloc.1
    IL_00f5:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__6'()
    IL_00fb:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0100:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0105:  ldloc.1
    IL_0106:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__7'()
    IL_010c:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0111:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0116:  ldloc.1
    IL_0117:  ldftn      instance int32 Program/'<>c__DisplayClass4_0'::'<Main>b__8'()
    IL_011d:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0122:  call       void Program::Note(class [System.Runtime]System.Func`1<int32>)
    IL_0127:  ldloc.0
    IL_0128:  ldc.i4.s   40
    IL_012a:  rem
    IL_012b:  ldc.i4.s   39
    IL_012d:  bne.un.s   IL_0139

    IL_012f:  ldsfld     int64 Program::hash
    IL_0134:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0139:  ldloc.0
    IL_013a:  ldc.i4.1
    IL_013b:  add
    IL_013c:  stloc.0
    IL_013d:  ldloc.0
    IL_013e:  ldc.i4.s   120
    IL_0140:  blt        IL_0007

    IL_0145:  newobj     instance void Noise::.ctor()
    IL_014a:  ldc.i4.5
    IL_014b:  newarr     [System.Runtime]System.Boolean
    IL_0150:  ldc.i4.0
    IL_0151:  call       int32 Hoist::Try(object,
                                          bool[],
                                          int32)
    IL_0156:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_015b:  ldc.i4.s   100
    IL_015d:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=5'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 5
  } // end of class '__StaticArrayInitTypeSize=5'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '4BD22DA7D13BBE6F159914F6B38FD1C4530E84B50112EEABD69B999B7218E4C3' at I_00003400
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003400 = bytearray (
                 01 00 01 01 01) 
// *********** DISASSEMBLY COMPLETE ***********************
