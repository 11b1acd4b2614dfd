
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
.assembly 'past-the-end-root'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'past-the-end-root.dll'
// MVID: {82B2F95E-23C6-4F27-BA3C-0D73AB0F101D}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Pair
       extends [System.Runtime]System.Object
{
  .field public int64 First
  .field public int64 Last
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Pair::.ctor

} // end of class Pair

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static class Pair kept
  .method private hidebysig static int64& 
          EndOfNew() cil managed noinlining
  {
    // Code size       25 (0x19)
    .maxstack  8
    IL_0000:  newobj     instance void Pair::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.1
    IL_0007:  conv.i8
    IL_0008:  stfld      int64 Pair::Last
    IL_000d:  ldflda     int64 Pair::Last
    IL_0012:  ldc.i4.1
    IL_0013:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&,
                                                                                                 int32)
    IL_0018:  ret
  } // end of method Program::EndOfNew

  .method private hidebysig static void  Churn() cil managed noinlining
  {
    // Code size       35 (0x23)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_001a

    IL_0004:  newobj     instance void Pair::.ctor()
    IL_0009:  dup
    IL_000a:  ldc.i4.m1
    IL_000b:  conv.i8
    IL_000c:  stfld      int64 Pair::Last
    IL_0011:  stsfld     class Pair Program::kept
    IL_0016:  ldloc.0
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  stloc.0
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4     0x186a0
    IL_0020:  blt.s      IL_0004

    IL_0022:  ret
  } // end of method Program::Churn

  .method private hidebysig static int32 
          CountWrong(int32 depth) cil managed noinlining
  {
    // Code size       43 (0x2b)
    .maxstack  3
    .locals init (int64& V_0)
    IL_0000:  call       int64& Program::EndOfNew()
    IL_0005:  stloc.0
    IL_0006:  call       void Program::Churn()
    IL_000b:  ldarg.0
    IL_000c:  ldc.i4.0
    IL_000d:  bgt.s      IL_0012

    IL_000f:  ldc.i4.0
    IL_0010:  br.s       IL_001a

    IL_0012:  ldarg.0
    IL_0013:  ldc.i4.1
    IL_0014:  sub
    IL_0015:  call       int32 Program::CountWrong(int32)
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int64>(!!0&,
                                                                                                      int32)
    IL_0021:  ldind.i8
    IL_0022:  ldc.i4.1
    IL_0023:  conv.i8
    IL_0024:  ceq
    IL_0026:  ldc.i4.0
    IL_0027:  ceq
    IL_0029:  add
    IL_002a:  ret
  } // end of method Program::CountWrong

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       57 (0x39)
    .maxstack  3
    .locals init (int32 V_0,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  ldc.i4.s   10
    IL_0002:  call       int32 Program::CountWrong(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_1
    IL_000a:  ldc.i4.6
    IL_000b:  ldc.i4.1
    IL_000c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0011:  ldloca.s   V_1
    IL_0013:  ldloc.0
    IL_0014:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0019:  ldloca.s   V_1
    IL_001b:  ldstr      " wrong"
    IL_0020:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0025:  ldloca.s   V_1
    IL_0027:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_002c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0031:  ldloc.0
    IL_0032:  brfalse.s  IL_0036

    IL_0034:  ldc.i4.1
    IL_0035:  ret

    IL_0036:  ldc.i4.s   100
    IL_0038:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
