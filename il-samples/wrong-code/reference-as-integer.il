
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
.assembly 'reference-as-integer'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'reference-as-integer.dll'
// MVID: {E7485073-4AE8-46EE-AC17-FD82BACB53E5}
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

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  FieldChanges(class Cell cell,
                                                      object next) cil managed noinlining
  {
    // Code size       37 (0x25)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     object Cell::Value
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_000b:  ldind.i
    IL_000c:  ldarg.0
    IL_000d:  ldarg.1
    IL_000e:  stfld      object Cell::Value
    IL_0013:  ldarg.0
    IL_0014:  ldflda     object Cell::Value
    IL_0019:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_001e:  ldind.i
    IL_001f:  ceq
    IL_0021:  ldc.i4.0
    IL_0022:  ceq
    IL_0024:  ret
  } // end of method Program::FieldChanges

  .method private hidebysig static bool  IsSet(class Cell cell,
                                               object next) cil managed noinlining
  {
    // Code size       31 (0x1f)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      object Cell::Value
    IL_0007:  ldarg.0
    IL_0008:  ldflda     object Cell::Value
    IL_000d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0012:  ldind.i
    IL_0013:  ldarg.0
    IL_0014:  ldnull
    IL_0015:  stfld      object Cell::Value
    IL_001a:  ldc.i4.0
    IL_001b:  conv.i
    IL_001c:  cgt.un
    IL_001e:  ret
  } // end of method Program::IsSet

  .method private hidebysig static bool  IsCleared(class Cell cell,
                                                   object next) cil managed noinlining
  {
    // Code size       31 (0x1f)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      object Cell::Value
    IL_0007:  ldarg.0
    IL_0008:  ldflda     object Cell::Value
    IL_000d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0012:  ldc.i4.0
    IL_0013:  conv.i
    IL_0014:  stind.i
    IL_0015:  ldarg.0
    IL_0016:  ldfld      object Cell::Value
    IL_001b:  ldnull
    IL_001c:  ceq
    IL_001e:  ret
  } // end of method Program::IsCleared

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       129 (0x81)
    .maxstack  3
    .locals init (bool V_0,
             bool V_1,
             bool V_2,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  newobj     instance void Cell::.ctor()
    IL_0005:  ldstr      "x"
    IL_000a:  call       bool Program::FieldChanges(class Cell,
                                                    object)
    IL_000f:  stloc.0
    IL_0010:  newobj     instance void Cell::.ctor()
    IL_0015:  ldstr      "x"
    IL_001a:  call       bool Program::IsSet(class Cell,
                                             object)
    IL_001f:  stloc.1
    IL_0020:  newobj     instance void Cell::.ctor()
    IL_0025:  ldstr      "x"
    IL_002a:  call       bool Program::IsCleared(class Cell,
                                                 object)
    IL_002f:  stloc.2
    IL_0030:  ldloca.s   V_3
    IL_0032:  ldc.i4.2
    IL_0033:  ldc.i4.3
    IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0039:  ldloca.s   V_3
    IL_003b:  ldloc.0
    IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0041:  ldloca.s   V_3
    IL_0043:  ldstr      " "
    IL_0048:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004d:  ldloca.s   V_3
    IL_004f:  ldloc.1
    IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0055:  ldloca.s   V_3
    IL_0057:  ldstr      " "
    IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0061:  ldloca.s   V_3
    IL_0063:  ldloc.2
    IL_0064:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0069:  ldloca.s   V_3
    IL_006b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0070:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0075:  ldloc.0
    IL_0076:  ldloc.1
    IL_0077:  and
    IL_0078:  ldloc.2
    IL_0079:  and
    IL_007a:  brtrue.s   IL_007e

    IL_007c:  ldc.i4.1
    IL_007d:  ret

    IL_007e:  ldc.i4.s   100
    IL_0080:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
