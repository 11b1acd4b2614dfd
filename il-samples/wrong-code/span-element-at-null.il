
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
.assembly 'span-element-at-null'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'span-element-at-null.dll'
// MVID: {6382D1C5-86D3-4ECF-B3BD-EC23DA19E523}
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
  .method private hidebysig static bool  IsNull(valuetype [System.Runtime]System.Span`1<int32> span,
                                                int32 index) cil managed noinlining
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarga.s   span
    IL_0002:  ldarg.1
    IL_0003:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0008:  call       bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsNullRef<int32>(!!0&)
    IL_000d:  ret
  } // end of method P::IsNull

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       68 (0x44)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_001e

    IL_0006:  ldc.i4.0
    IL_0007:  conv.u
    IL_0008:  ldc.i4.3
    IL_0009:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_000e:  ldc.i4.0
    IL_000f:  call       bool P::IsNull(valuetype [System.Runtime]System.Span`1<int32>,
                                        int32)
    IL_0014:  brtrue.s   IL_001a

    IL_0016:  ldloc.0
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  stloc.0
    IL_001a:  ldloc.1
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4     0x2710
    IL_0024:  blt.s      IL_0006

    IL_0026:  ldloca.s   V_0
    IL_0028:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002d:  ldstr      " wrong"
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ldloc.0
    IL_003d:  brfalse.s  IL_0041

    IL_003f:  ldc.i4.1
    IL_0040:  ret

    IL_0041:  ldc.i4.s   100
    IL_0043:  ret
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
