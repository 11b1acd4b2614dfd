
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
.assembly 'nan-sum-by-tier'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'nan-sum-by-tier.dll'
// MVID: {86498103-D70C-4325-8CFE-6C5EBAAEEA6A}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit P
       extends [System.Runtime]System.Object
{
  .method private hidebysig static float64 
          Add(float64[] a,
              float64 b) cil managed noinlining
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  ldelem.r8
    IL_0003:  ldarg.1
    IL_0004:  add
    IL_0005:  ret
  } // end of method P::Add

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       142 (0x8e)
    .maxstack  4
    .locals init (float64[] V_0,
             bool V_1,
             bool V_2,
             int32 V_3,
             valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Double
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i8     0x7ff8000000000000
    IL_0011:  call       float64 [System.Runtime]System.BitConverter::Int64BitsToDouble(int64)
    IL_0016:  stelem.r8
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0022:  call       float64 P::Add(float64[],
                                        float64)
    IL_0027:  call       bool [System.Runtime]System.Double::IsNegative(float64)
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  stloc.2
    IL_002f:  ldc.i4.0
    IL_0030:  stloc.3
    IL_0031:  br.s       IL_004c

    IL_0033:  ldloc.0
    IL_0034:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_003d:  call       float64 P::Add(float64[],
                                        float64)
    IL_0042:  call       bool [System.Runtime]System.Double::IsNegative(float64)
    IL_0047:  stloc.2
    IL_0048:  ldloc.3
    IL_0049:  ldc.i4.1
    IL_004a:  add
    IL_004b:  stloc.3
    IL_004c:  ldloc.3
    IL_004d:  ldc.i4     0x186a0
    IL_0052:  blt.s      IL_0033

    IL_0054:  ldloca.s   V_4
    IL_0056:  ldc.i4.1
    IL_0057:  ldc.i4.2
    IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_005d:  ldloca.s   V_4
    IL_005f:  ldloc.1
    IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0065:  ldloca.s   V_4
    IL_0067:  ldstr      " "
    IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0071:  ldloca.s   V_4
    IL_0073:  ldloc.2
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0079:  ldloca.s   V_4
    IL_007b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0080:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0085:  ldloc.1
    IL_0086:  ldloc.2
    IL_0087:  beq.s      IL_008b

    IL_0089:  ldc.i4.1
    IL_008a:  ret

    IL_008b:  ldc.i4.s   100
    IL_008d:  ret
  } // end of method P::Main

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method P::.ctor

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
