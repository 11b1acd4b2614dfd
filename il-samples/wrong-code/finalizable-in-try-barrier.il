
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
.assembly 'finalizable-in-try-barrier'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'finalizable-in-try-barrier.dll'
// MVID: {1B84E188-932A-479D-BEBD-906E51171652}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public int64[] Data
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       20 (0x14)
    .maxstack  1
    .try
    {
      IL_0000:  call       void Program::Churn()
      IL_0005:  call       void Program::Renew()
      IL_000a:  leave.s    IL_0013

    }  // end .try
    finally
    {
      IL_000c:  ldarg.0
      IL_000d:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0012:  endfinally
    }  // end handler
    IL_0013:  ret
  } // end of method Holder::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Holder::.ctor

} // end of class Holder

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static int64[] latest
  .field private static int64[] kept
  .method public hidebysig static void  Renew() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::'97675557A1A5F06458F4506E2606113B8ABEF1D7FBF7561EB937F04BAF53E991'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stsfld     int64[] Program::latest
    IL_0016:  ret
  } // end of method Program::Renew

  .method private hidebysig static class Holder 
          Make() cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  3
    .locals init (class Holder V_0)
    .try
    {
      IL_0000:  newobj     instance void Holder::.ctor()
      IL_0005:  dup
      IL_0006:  ldsfld     int64[] Program::latest
      IL_000b:  stfld      int64[] Holder::Data
      IL_0010:  stloc.0
      IL_0011:  leave.s    IL_0018

    }  // end .try
    catch [System.Runtime]System.OutOfMemoryException 
    {
      IL_0013:  pop
      IL_0014:  ldnull
      IL_0015:  stloc.0
      IL_0016:  leave.s    IL_0018

    }  // end handler
    IL_0018:  ldloc.0
    IL_0019:  ret
  } // end of method Program::Make

  .method public hidebysig static void  Churn() cil managed noinlining
  {
    // Code size       39 (0x27)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_001e

    IL_0004:  ldc.i4.4
    IL_0005:  newarr     [System.Runtime]System.Int64
    IL_000a:  dup
    IL_000b:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::AF9613760F72635FBDB44A5A0A63C39F12AF30F950A6EE5C971BE188E89C4051
    IL_0010:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0015:  stsfld     int64[] Program::kept
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4     0x186a0
    IL_0024:  blt.s      IL_0004

    IL_0026:  ret
  } // end of method Program::Churn

  .method private hidebysig static void  Drop() cil managed noinlining
  {
    // Code size       19 (0x13)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_000e

    IL_0004:  newobj     instance void Holder::.ctor()
    IL_0009:  pop
    IL_000a:  ldloc.0
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stloc.0
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.3
    IL_0010:  blt.s      IL_0004

    IL_0012:  ret
  } // end of method Program::Drop

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       155 (0x9b)
    .maxstack  3
    .locals init (class Holder[] V_0,
             int32 V_1,
             int32 V_2,
             class Holder[] V_3,
             int32 V_4,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5)
    IL_0000:  call       void Program::Renew()
    IL_0005:  ldc.i4.s   20
    IL_0007:  newarr     Holder
    IL_000c:  stloc.0
    IL_000d:  ldc.i4.0
    IL_000e:  stloc.2
    IL_000f:  br.s       IL_0031

    IL_0011:  call       void Program::Drop()
    IL_0016:  call       void Program::Churn()
    IL_001b:  ldloc.0
    IL_001c:  ldloc.2
    IL_001d:  call       class Holder Program::Make()
    IL_0022:  stelem.ref
    IL_0023:  call       void Program::Renew()
    IL_0028:  call       void Program::Churn()
    IL_002d:  ldloc.2
    IL_002e:  ldc.i4.1
    IL_002f:  add
    IL_0030:  stloc.2
    IL_0031:  ldloc.2
    IL_0032:  ldloc.0
    IL_0033:  ldlen
    IL_0034:  conv.i4
    IL_0035:  blt.s      IL_0011

    IL_0037:  call       void [System.Runtime]System.GC::Collect()
    IL_003c:  call       void Program::Churn()
    IL_0041:  ldc.i4.0
    IL_0042:  stloc.1
    IL_0043:  ldloc.0
    IL_0044:  stloc.3
    IL_0045:  ldc.i4.0
    IL_0046:  stloc.s    V_4
    IL_0048:  br.s       IL_0063

    IL_004a:  ldloc.3
    IL_004b:  ldloc.s    V_4
    IL_004d:  ldelem.ref
    IL_004e:  ldfld      int64[] Holder::Data
    IL_0053:  ldc.i4.1
    IL_0054:  ldelem.i8
    IL_0055:  ldc.i4.7
    IL_0056:  conv.i8
    IL_0057:  beq.s      IL_005d

    IL_0059:  ldloc.1
    IL_005a:  ldc.i4.1
    IL_005b:  add
    IL_005c:  stloc.1
    IL_005d:  ldloc.s    V_4
    IL_005f:  ldc.i4.1
    IL_0060:  add
    IL_0061:  stloc.s    V_4
    IL_0063:  ldloc.s    V_4
    IL_0065:  ldloc.3
    IL_0066:  ldlen
    IL_0067:  conv.i4
    IL_0068:  blt.s      IL_004a

    IL_006a:  ldloca.s   V_5
    IL_006c:  ldc.i4.6
    IL_006d:  ldc.i4.1
    IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0073:  ldloca.s   V_5
    IL_0075:  ldloc.1
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_007b:  ldloca.s   V_5
    IL_007d:  ldstr      " wrong"
    IL_0082:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0087:  ldloca.s   V_5
    IL_0089:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_008e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0093:  ldloc.1
    IL_0094:  brfalse.s  IL_0098

    IL_0096:  ldc.i4.1
    IL_0097:  ret

    IL_0098:  ldc.i4.s   100
    IL_009a:  ret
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

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '97675557A1A5F06458F4506E2606113B8ABEF1D7FBF7561EB937F04BAF53E991' at I_00002A28
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' AF9613760F72635FBDB44A5A0A63C39F12AF30F950A6EE5C971BE188E89C4051 at I_00002A48
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00002A28 = bytearray (
                 07 00 00 00 00 00 00 00 07 00 00 00 00 00 00 00
                 07 00 00 00 00 00 00 00 07 00 00 00 00 00 00 00) 
.data cil I_00002A48 = bytearray (
                 FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF
                 FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF) 
// *********** DISASSEMBLY COMPLETE ***********************
