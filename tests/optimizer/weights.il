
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
.assembly weights
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module weights.dll
// MVID: {F853E96B-739B-4980-9EEB-7B497288384E}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Cases
       extends [System.Runtime]System.Object
{
  .field private static literal valuetype [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Alone = int32(0x00000008)
  .field private static int32 ticks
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
    // Code size       100 (0x64)
    .maxstack  4
    .locals init (int32[] V_0,
             int32 V_1,
             int32 V_2)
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
    IL_0024:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0029:  ldc.i4.0
    IL_002a:  stloc.1
    IL_002b:  br.s       IL_0037

    IL_002d:  ldloc.0
    IL_002e:  call       void Cases::Counted(int32[])
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.1
    IL_0035:  add
    IL_0036:  stloc.1
    IL_0037:  ldloc.1
    IL_0038:  ldc.i4     0xc8
    IL_003d:  blt.s      IL_002d

    IL_003f:  ldstr      "ticks for each call: "
    IL_0044:  ldsfld     int32 Cases::ticks
    IL_0049:  ldc.i4     0xc8
    IL_004e:  div
    IL_004f:  stloc.2
    IL_0050:  ldloca.s   V_2
    IL_0052:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0057:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_005c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0061:  ldc.i4.s   100
    IL_0063:  ret
  } // end of method Cases::Main

} // end of class Cases


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
