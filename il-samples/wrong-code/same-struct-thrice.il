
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
.assembly 'same-struct-thrice'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'same-struct-thrice.dll'
// MVID: {7D1DBCD8-E144-4D76-B3FD-F2582DF98CA2}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit Reading
       extends [System.Runtime]System.ValueType
{
  .field public string Station
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public int64 D
  .field public int64 E
  .field public int64 F
  .field public int64 G
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(string station,
                               int64 seed) cil managed noinlining
  {
    // Code size       69 (0x45)
    .maxstack  9
    .locals init (int64 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Reading::Station
    IL_0007:  ldarg.0
    IL_0008:  ldarg.0
    IL_0009:  ldarg.0
    IL_000a:  ldarg.0
    IL_000b:  ldarg.0
    IL_000c:  ldarg.0
    IL_000d:  ldarg.0
    IL_000e:  ldarg.2
    IL_000f:  dup
    IL_0010:  stloc.0
    IL_0011:  stfld      int64 Reading::G
    IL_0016:  ldloc.0
    IL_0017:  dup
    IL_0018:  stloc.0
    IL_0019:  stfld      int64 Reading::F
    IL_001e:  ldloc.0
    IL_001f:  dup
    IL_0020:  stloc.0
    IL_0021:  stfld      int64 Reading::E
    IL_0026:  ldloc.0
    IL_0027:  dup
    IL_0028:  stloc.0
    IL_0029:  stfld      int64 Reading::D
    IL_002e:  ldloc.0
    IL_002f:  dup
    IL_0030:  stloc.0
    IL_0031:  stfld      int64 Reading::C
    IL_0036:  ldloc.0
    IL_0037:  dup
    IL_0038:  stloc.0
    IL_0039:  stfld      int64 Reading::B
    IL_003e:  ldloc.0
    IL_003f:  stfld      int64 Reading::A
    IL_0044:  ret
  } // end of method Reading::.ctor

} // end of class Reading

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int64 
          Blend(valuetype Reading low,
                valuetype Reading middle,
                valuetype Reading high) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int64 Reading::A
    IL_0006:  ldc.i4.s   10
    IL_0008:  conv.i8
    IL_0009:  ldarg.1
    IL_000a:  ldfld      int64 Reading::D
    IL_000f:  mul
    IL_0010:  add
    IL_0011:  ldc.i4.s   100
    IL_0013:  conv.i8
    IL_0014:  ldarg.2
    IL_0015:  ldfld      int64 Reading::G
    IL_001a:  mul
    IL_001b:  add
    IL_001c:  ret
  } // end of method Prog::Blend

  .method private hidebysig static int64 
          Flat(int64 seed) cil managed noinlining
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldstr      "north"
    IL_0005:  ldarg.0
    IL_0006:  newobj     instance void Reading::.ctor(string,
                                                      int64)
    IL_000b:  dup
    IL_000c:  dup
    IL_000d:  call       int64 Prog::Blend(valuetype Reading,
                                           valuetype Reading,
                                           valuetype Reading)
    IL_0012:  ret
  } // end of method Prog::Flat

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       51 (0x33)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0017

    IL_0007:  ldloc.0
    IL_0008:  ldloc.1
    IL_0009:  ldc.i4.7
    IL_000a:  and
    IL_000b:  conv.i8
    IL_000c:  call       int64 Prog::Flat(int64)
    IL_0011:  add
    IL_0012:  stloc.0
    IL_0013:  ldloc.1
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4     0xc350
    IL_001d:  blt.s      IL_0007

    IL_001f:  ldloc.0
    IL_0020:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0025:  ldloc.0
    IL_0026:  ldc.i4     0x12866e8
    IL_002b:  conv.i8
    IL_002c:  beq.s      IL_0030

    IL_002e:  ldc.i4.1
    IL_002f:  ret

    IL_0030:  ldc.i4.s   100
    IL_0032:  ret
  } // end of method Prog::Main

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
