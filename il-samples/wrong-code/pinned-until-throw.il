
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
.assembly 'pinned-until-throw'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'pinned-until-throw.dll'
// MVID: {19D48E8A-7D22-4CF8-878D-8FB9C371DD16}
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
  .field private static int64* window
  .field private static int64[] kept
  .method private hidebysig static int64[] 
          Make() cil managed noinlining
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldc.i4.6
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48' '<PrivateImplementationDetails>'::'5F544D51F4618AE3C5C6BCC2BBB9A8F64F63585665C1440D3075790D5E00CCBD'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  ret
  } // end of method Program::Make

  .method private hidebysig static void  Step(int32 step) cil managed noinlining
  {
    // Code size       76 (0x4c)
    .maxstack  4
    .locals init (int64 V_0)
    IL_0000:  ldc.i4.6
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48' '<PrivateImplementationDetails>'::'80A76A18ACF8CB64FEC3A659FFC4BAB4A87CD9A6FDE4DAB2161A8751D136C9D2'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stsfld     int64[] Program::kept
    IL_0016:  ldarg.0
    IL_0017:  ldc.i4     0x186a0
    IL_001c:  bne.un.s   IL_0023

    IL_001e:  call       void [System.Runtime]System.GC::Collect()
    IL_0023:  ldarg.0
    IL_0024:  ldc.i4     0x30d40
    IL_0029:  bne.un.s   IL_004b

    IL_002b:  ldsfld     int64* Program::window
    IL_0030:  ldind.i8
    IL_0031:  ldsfld     int64* Program::window
    IL_0036:  ldc.i4.5
    IL_0037:  conv.i
    IL_0038:  ldc.i4.8
    IL_0039:  mul
    IL_003a:  add
    IL_003b:  ldind.i8
    IL_003c:  add
    IL_003d:  stloc.0
    IL_003e:  ldloca.s   V_0
    IL_0040:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0045:  newobj     instance void [System.Runtime]System.Exception::.ctor(string)
    IL_004a:  throw

    IL_004b:  ret
  } // end of method Program::Step

  .method private hidebysig static void  Serve() cil managed noinlining
  {
    // Code size       48 (0x30)
    .maxstack  2
    .locals init (int64* V_0,
             int64[] pinned V_1,
             int32 V_2)
    IL_0000:  call       int64[] Program::Make()
    IL_0005:  dup
    IL_0006:  stloc.1
    IL_0007:  brfalse.s  IL_000e

    IL_0009:  ldloc.1
    IL_000a:  ldlen
    IL_000b:  conv.i4
    IL_000c:  brtrue.s   IL_0013

    IL_000e:  ldc.i4.0
    IL_000f:  conv.u
    IL_0010:  stloc.0
    IL_0011:  br.s       IL_001c

    IL_0013:  ldloc.1
    IL_0014:  ldc.i4.0
    IL_0015:  ldelema    [System.Runtime]System.Int64
    IL_001a:  conv.u
    IL_001b:  stloc.0
    IL_001c:  ldloc.0
    IL_001d:  stsfld     int64* Program::window
    IL_0022:  ldc.i4.0
    IL_0023:  stloc.2
    IL_0024:  ldloc.2
    IL_0025:  call       void Program::Step(int32)
    IL_002a:  ldloc.2
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  stloc.2
    IL_002e:  br.s       IL_0024
  } // end of method Program::Serve

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       45 (0x2d)
    .maxstack  2
    .locals init (string V_0)
    IL_0000:  ldstr      ""
    IL_0005:  stloc.0
    .try
    {
      IL_0006:  call       void Program::Serve()
      IL_000b:  leave.s    IL_0015

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000d:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0012:  stloc.0
      IL_0013:  leave.s    IL_0015

    }  // end handler
    IL_0015:  ldloc.0
    IL_0016:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001b:  ldloc.0
    IL_001c:  ldstr      "7"
    IL_0021:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0026:  brtrue.s   IL_002a

    IL_0028:  ldc.i4.1
    IL_0029:  ret

    IL_002a:  ldc.i4.s   100
    IL_002c:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=48'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 48
  } // end of class '__StaticArrayInitTypeSize=48'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48' '5F544D51F4618AE3C5C6BCC2BBB9A8F64F63585665C1440D3075790D5E00CCBD' at I_000028D8
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48' '80A76A18ACF8CB64FEC3A659FFC4BAB4A87CD9A6FDE4DAB2161A8751D136C9D2' at I_00002908
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_000028D8 = bytearray (
                 01 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00
                 03 00 00 00 00 00 00 00 04 00 00 00 00 00 00 00
                 05 00 00 00 00 00 00 00 06 00 00 00 00 00 00 00) 
.data cil I_00002908 = bytearray (
                 FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF
                 FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF
                 FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF) 
// *********** DISASSEMBLY COMPLETE ***********************
