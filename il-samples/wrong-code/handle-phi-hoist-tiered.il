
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
.assembly 'handle-phi-hoist-tiered'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'handle-phi-hoist-tiered.dll'
// MVID: {A1CFE65E-AB69-4F3B-8C66-F7703189ABED}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi beforefieldinit Source
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot abstract virtual 
          instance int32  Count() cil managed
  {
  } // end of method Source::Count

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Source::.ctor

} // end of class Source

.class private auto ansi sealed beforefieldinit Table
       extends Source
{
  .field public int32[] Items
  .method public hidebysig virtual instance int32 
          Count() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.8
    IL_0001:  ret
  } // end of method Table::Count

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::'8B4B2444E57AED8C2D05A1293255DA1B048C63224317D4666230760935FA4A18'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stfld      int32[] Table::Items
    IL_0017:  ldarg.0
    IL_0018:  call       instance void Source::.ctor()
    IL_001d:  ret
  } // end of method Table::.ctor

} // end of class Table

.class private auto ansi sealed beforefieldinit Constant
       extends Source
{
  .field public int64 Value
  .method public hidebysig virtual instance int32 
          Count() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.8
    IL_0001:  ret
  } // end of method Constant::Count

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i8     0x12a05f200
    IL_000a:  stfld      int64 Constant::Value
    IL_000f:  ldarg.0
    IL_0010:  call       instance void Source::.ctor()
    IL_0015:  ret
  } // end of method Constant::.ctor

} // end of class Constant

.class private auto ansi sealed beforefieldinit Zero
       extends Source
{
  .method public hidebysig virtual instance int32 
          Count() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.8
    IL_0001:  ret
  } // end of method Zero::Count

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Source::.ctor()
    IL_0006:  ret
  } // end of method Zero::.ctor

} // end of class Zero

.class private auto ansi sealed beforefieldinit One
       extends Source
{
  .method public hidebysig virtual instance int32 
          Count() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.8
    IL_0001:  ret
  } // end of method One::Count

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Source::.ctor()
    IL_0006:  ret
  } // end of method One::.ctor

} // end of class One

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static int32 notes
  .method private hidebysig static int64 
          Sum(class Source source,
              int32 a,
              int32 b) cil managed noinlining
  {
    // Code size       84 (0x54)
    .maxstack  3
    .locals init (int32 V_0,
             int64 V_1,
             int32 V_2,
             class Table V_3)
    IL_0000:  ldarg.0
    IL_0001:  brtrue.s   IL_0006

    IL_0003:  ldc.i4.0
    IL_0004:  conv.i8
    IL_0005:  ret

    IL_0006:  ldarg.1
    IL_0007:  ldc.i4.0
    IL_0008:  ble.s      IL_0010

    IL_000a:  ldarg.2
    IL_000b:  ldc.i4.0
    IL_000c:  cgt
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  ldarg.0
    IL_0012:  callvirt   instance int32 Source::Count()
    IL_0017:  stloc.0
    IL_0018:  brfalse.s  IL_0026

    IL_001a:  ldsfld     int32 Program::notes
    IL_001f:  ldc.i4.1
    IL_0020:  add
    IL_0021:  stsfld     int32 Program::notes
    IL_0026:  ldc.i4.0
    IL_0027:  conv.i8
    IL_0028:  stloc.1
    IL_0029:  ldc.i4.0
    IL_002a:  stloc.2
    IL_002b:  br.s       IL_004e

    IL_002d:  ldarg.0
    IL_002e:  isinst     Table
    IL_0033:  stloc.3
    IL_0034:  ldloc.3
    IL_0035:  brfalse.s  IL_0045

    IL_0037:  ldloc.1
    IL_0038:  ldloc.3
    IL_0039:  ldfld      int32[] Table::Items
    IL_003e:  ldloc.2
    IL_003f:  ldelem.i4
    IL_0040:  conv.i8
    IL_0041:  add
    IL_0042:  stloc.1
    IL_0043:  br.s       IL_004a

    IL_0045:  ldloc.1
    IL_0046:  ldloc.2
    IL_0047:  conv.i8
    IL_0048:  add
    IL_0049:  stloc.1
    IL_004a:  ldloc.2
    IL_004b:  ldc.i4.1
    IL_004c:  add
    IL_004d:  stloc.2
    IL_004e:  ldloc.2
    IL_004f:  ldloc.0
    IL_0050:  blt.s      IL_002d

    IL_0052:  ldloc.1
    IL_0053:  ret
  } // end of method Program::Sum

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       95 (0x5f)
    .maxstack  4
    .locals init (class Source[] V_0,
             int64 V_1,
             int32 V_2)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     Source
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  newobj     instance void Table::.ctor()
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  newobj     instance void Constant::.ctor()
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.2
    IL_0018:  newobj     instance void Zero::.ctor()
    IL_001d:  stelem.ref
    IL_001e:  dup
    IL_001f:  ldc.i4.3
    IL_0020:  newobj     instance void One::.ctor()
    IL_0025:  stelem.ref
    IL_0026:  stloc.0
    IL_0027:  ldc.i4.0
    IL_0028:  conv.i8
    IL_0029:  stloc.1
    IL_002a:  ldc.i4.0
    IL_002b:  stloc.2
    IL_002c:  br.s       IL_0043

    IL_002e:  ldloc.1
    IL_002f:  ldloc.0
    IL_0030:  ldloc.2
    IL_0031:  ldc.i4.3
    IL_0032:  and
    IL_0033:  ldelem.ref
    IL_0034:  ldloc.2
    IL_0035:  ldc.i4.3
    IL_0036:  rem
    IL_0037:  ldc.i4.1
    IL_0038:  call       int64 Program::Sum(class Source,
                                            int32,
                                            int32)
    IL_003d:  add
    IL_003e:  stloc.1
    IL_003f:  ldloc.2
    IL_0040:  ldc.i4.1
    IL_0041:  add
    IL_0042:  stloc.2
    IL_0043:  ldloc.2
    IL_0044:  ldc.i4     0x186a0
    IL_0049:  blt.s      IL_002e

    IL_004b:  ldloc.1
    IL_004c:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0051:  ldloc.1
    IL_0052:  ldc.i4     0x2dc6c0
    IL_0057:  conv.i8
    IL_0058:  beq.s      IL_005c

    IL_005a:  ldc.i4.1
    IL_005b:  ret

    IL_005c:  ldc.i4.s   100
    IL_005e:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=32'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 32
  } // end of class '__StaticArrayInitTypeSize=32'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '8B4B2444E57AED8C2D05A1293255DA1B048C63224317D4666230760935FA4A18' at I_00002940
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00002940 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00
                 05 00 00 00 06 00 00 00 07 00 00 00 08 00 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
