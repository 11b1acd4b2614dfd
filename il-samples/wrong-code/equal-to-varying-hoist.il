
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
.assembly 'equal-to-varying-hoist'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'equal-to-varying-hoist.dll'
// MVID: {768EF6B4-C07E-4B01-8163-E88AA1D598DE}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Player
       extends [System.Runtime]System.Object
{
  .field public int32 Score
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Player::.ctor

} // end of class Player

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static initonly class Player White
  .field private static initonly class Player Black
  .method private hidebysig static int32 
          Points(class Player watched,
                 int32 moves) cil managed noinlining
  {
    // Code size       51 (0x33)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1,
             class Player V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_002d

    IL_0006:  ldloc.1
    IL_0007:  ldc.i4.1
    IL_0008:  and
    IL_0009:  brfalse.s  IL_0012

    IL_000b:  ldsfld     class Player Program::Black
    IL_0010:  br.s       IL_0017

    IL_0012:  ldsfld     class Player Program::White
    IL_0017:  stloc.2
    IL_0018:  ldloc.0
    IL_0019:  ldloc.1
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  ldarg.0
    IL_001d:  ldloc.2
    IL_001e:  bne.un.s   IL_0029

    IL_0020:  ldloc.0
    IL_0021:  ldarg.0
    IL_0022:  ldfld      int32 Player::Score
    IL_0027:  add
    IL_0028:  stloc.0
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.1
    IL_002b:  add
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  ldarg.1
    IL_002f:  blt.s      IL_0006

    IL_0031:  ldloc.0
    IL_0032:  ret
  } // end of method Program::Points

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       67 (0x43)
    .maxstack  3
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_001b

    IL_0007:  ldloc.0
    IL_0008:  ldsfld     class Player Program::White
    IL_000d:  ldc.i4.s   10
    IL_000f:  call       int32 Program::Points(class Player,
                                               int32)
    IL_0014:  conv.i8
    IL_0015:  add
    IL_0016:  stloc.0
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.1
    IL_0019:  add
    IL_001a:  stloc.1
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4     0x186a0
    IL_0021:  blt.s      IL_0007

    IL_0023:  ldloc.0
    IL_0024:  ldnull
    IL_0025:  ldc.i4.s   10
    IL_0027:  call       int32 Program::Points(class Player,
                                               int32)
    IL_002c:  conv.i8
    IL_002d:  add
    IL_002e:  stloc.0
    IL_002f:  ldloc.0
    IL_0030:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0035:  ldloc.0
    IL_0036:  ldc.i4     0x4c4b6d
    IL_003b:  conv.i8
    IL_003c:  beq.s      IL_0040

    IL_003e:  ldc.i4.1
    IL_003f:  ret

    IL_0040:  ldc.i4.s   100
    IL_0042:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       35 (0x23)
    .maxstack  8
    IL_0000:  newobj     instance void Player::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.1
    IL_0007:  stfld      int32 Player::Score
    IL_000c:  stsfld     class Player Program::White
    IL_0011:  newobj     instance void Player::.ctor()
    IL_0016:  dup
    IL_0017:  ldc.i4.2
    IL_0018:  stfld      int32 Player::Score
    IL_001d:  stsfld     class Player Program::Black
    IL_0022:  ret
  } // end of method Program::.cctor

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
