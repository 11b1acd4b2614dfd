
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
.assembly 'near-null'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'near-null.dll'
// MVID: {1F4A9FA8-D02A-48CE-8E5B-651F2091CD86}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Second(int32* p) cil managed
  {
    // Code size       5 (0x5)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  add
    IL_0003:  ldind.i4
    IL_0004:  ret
  } // end of method Program::Second

  .method private hidebysig static int32 
          At(int32* p,
             int32 i) cil managed noinlining
  {
    // Code size       17 (0x11)
    .maxstack  3
    .locals init (int32 V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldarg.1
      IL_0002:  conv.i
      IL_0003:  ldc.i4.4
      IL_0004:  mul
      IL_0005:  add
      IL_0006:  ldind.i4
      IL_0007:  stloc.0
      IL_0008:  leave.s    IL_000f

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_000a:  pop
      IL_000b:  ldc.i4.m1
      IL_000c:  stloc.0
      IL_000d:  leave.s    IL_000f

    }  // end handler
    IL_000f:  ldloc.0
    IL_0010:  ret
  } // end of method Program::At

  .method private hidebysig static int32 
          Plain(int32* p,
                int32 i) cil managed noinlining
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  conv.i
    IL_0003:  ldc.i4.4
    IL_0004:  mul
    IL_0005:  add
    IL_0006:  ldind.i4
    IL_0007:  ret
  } // end of method Program::Plain

  .method private hidebysig static int32 
          OfNull() cil managed noinlining
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  conv.u
    IL_0002:  call       int32 Program::Second(int32*)
    IL_0007:  ret
  } // end of method Program::OfNull

  .method private hidebysig static int32 
          Main(string[] args) cil managed
  {
    .entrypoint
    // Code size       107 (0x6b)
    .maxstack  3
    .locals init (int32 V_0,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  ldlen
    IL_0004:  conv.i4
    IL_0005:  ldc.i4.1
    IL_0006:  beq.s      IL_0017

    .try
    {
      IL_0008:  call       int32 Program::OfNull()
      IL_000d:  pop
      IL_000e:  leave.s    IL_0017

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0010:  pop
      IL_0011:  ldloc.0
      IL_0012:  ldc.i4.1
      IL_0013:  add
      IL_0014:  stloc.0
      IL_0015:  leave.s    IL_0017

    }  // end handler
    IL_0017:  ldc.i4.0
    IL_0018:  conv.u
    IL_0019:  ldc.i4.3
    IL_001a:  call       int32 Program::At(int32*,
                                           int32)
    IL_001f:  ldc.i4.m1
    IL_0020:  bne.un.s   IL_0026

    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.1
    IL_0024:  add
    IL_0025:  stloc.0
    IL_0026:  nop
    .try
    {
      IL_0027:  ldc.i4.0
      IL_0028:  conv.u
      IL_0029:  ldc.i4.3
      IL_002a:  call       int32 Program::Plain(int32*,
                                                int32)
      IL_002f:  pop
      IL_0030:  leave.s    IL_0039

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0032:  pop
      IL_0033:  ldloc.0
      IL_0034:  ldc.i4.1
      IL_0035:  add
      IL_0036:  stloc.0
      IL_0037:  leave.s    IL_0039

    }  // end handler
    IL_0039:  ldloca.s   V_1
    IL_003b:  ldc.i4.7
    IL_003c:  ldc.i4.1
    IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0042:  ldloca.s   V_1
    IL_0044:  ldloc.0
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004a:  ldloca.s   V_1
    IL_004c:  ldstr      " caught"
    IL_0051:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0056:  ldloca.s   V_1
    IL_0058:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0062:  ldloc.0
    IL_0063:  ldc.i4.3
    IL_0064:  beq.s      IL_0068

    IL_0066:  ldc.i4.1
    IL_0067:  ret

    IL_0068:  ldc.i4.s   100
    IL_006a:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
