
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
.assembly 'heap-limit'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'heap-limit.dll'
// MVID: {750DDF0B-51A5-4E01-A3CA-8333B6854971}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Finalizable
       extends [System.Runtime]System.Object
{
  .field public uint8[] Contents
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       10 (0xa)
    .maxstack  1
    .try
    {
      IL_0000:  leave.s    IL_0009

    }  // end .try
    finally
    {
      IL_0002:  ldarg.0
      IL_0003:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0008:  endfinally
    }  // end handler
    IL_0009:  ret
  } // end of method Finalizable::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4     0x3e8
    IL_0006:  newarr     [System.Runtime]System.Byte
    IL_000b:  stfld      uint8[] Finalizable::Contents
    IL_0010:  ldarg.0
    IL_0011:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0016:  ret
  } // end of method Finalizable::.ctor

} // end of class Finalizable

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .field private static object kept
  .method private hidebysig static void  Keep(int32 size) cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Object
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldsfld     object Prog::kept
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  ldarg.0
    IL_0011:  newarr     [System.Runtime]System.Byte
    IL_0016:  stelem.ref
    IL_0017:  stsfld     object Prog::kept
    IL_001c:  br.s       IL_0000
  } // end of method Prog::Keep

  .method private hidebysig static void  Fill(int32 size) cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  2
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  call       void Prog::Keep(int32)
      IL_0006:  leave.s    IL_0027

    }  // end .try
    catch [System.Runtime]System.OutOfMemoryException 
    {
      IL_0008:  pop
      IL_0009:  ldnull
      IL_000a:  stsfld     object Prog::kept
      IL_000f:  ldstr      "out of memory with arrays of "
      IL_0014:  ldarga.s   size
      IL_0016:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_001b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0020:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0025:  leave.s    IL_0027

    }  // end handler
    IL_0027:  ret
  } // end of method Prog::Fill

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       122 (0x7a)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0027

    IL_0004:  ldloc.0
    IL_0005:  ldc.i4     0x3e8
    IL_000a:  rem
    IL_000b:  brfalse.s  IL_0014

    IL_000d:  ldc.i4     0xc8
    IL_0012:  br.s       IL_0019

    IL_0014:  ldc.i4     0x7a120
    IL_0019:  newarr     [System.Runtime]System.Byte
    IL_001e:  stsfld     object Prog::kept
    IL_0023:  ldloc.0
    IL_0024:  ldc.i4.1
    IL_0025:  add
    IL_0026:  stloc.0
    IL_0027:  ldloc.0
    IL_0028:  ldc.i4     0x30d40
    IL_002d:  blt.s      IL_0004

    IL_002f:  ldc.i4.0
    IL_0030:  stloc.1
    IL_0031:  br.s       IL_003d

    IL_0033:  newobj     instance void Finalizable::.ctor()
    IL_0038:  pop
    IL_0039:  ldloc.1
    IL_003a:  ldc.i4.1
    IL_003b:  add
    IL_003c:  stloc.1
    IL_003d:  ldloc.1
    IL_003e:  ldc.i4     0xc350
    IL_0043:  blt.s      IL_0033

    IL_0045:  ldstr      "garbage is collected"
    IL_004a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_004f:  ldc.i4.s   100
    IL_0051:  call       void Prog::Fill(int32)
    IL_0056:  ldc.i4     0x186a0
    IL_005b:  call       void Prog::Fill(int32)
    IL_0060:  ldc.i4     0xf4240
    IL_0065:  newarr     [System.Runtime]System.Byte
    IL_006a:  stsfld     object Prog::kept
    IL_006f:  ldstr      "and the heap recovers"
    IL_0074:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0079:  ret
  } // end of method Prog::Main

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
