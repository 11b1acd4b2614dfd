
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly shapes
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module shapes.dll
// MVID: {97B60C30-A381-46B3-AB98-42938B2057A6}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Node
       extends [System.Runtime]System.Object
{
  .field public int32 Count
  .field public class Node Next
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Node::.ctor

} // end of class Node

.class private abstract auto ansi sealed beforefieldinit Shapes
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Field(class Node node) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Node::Count
    IL_0006:  ret
  } // end of method Shapes::Field

  .method private hidebysig static void  Bump(class Node node) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  ldfld      int32 Node::Count
    IL_0007:  ldc.i4.5
    IL_0008:  add
    IL_0009:  stfld      int32 Node::Count
    IL_000e:  ret
  } // end of method Shapes::Bump

  .method private hidebysig static class Node 
          Link(class Node node) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  3
    .locals init (class Node V_0)
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Node::.ctor()
    IL_0006:  dup
    IL_0007:  stloc.0
    IL_0008:  stfld      class Node Node::Next
    IL_000d:  ldloc.0
    IL_000e:  ret
  } // end of method Shapes::Link

  .method private hidebysig static int32 
          Shift(int32 'value',
                int32 count) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.s   31
    IL_0004:  and
    IL_0005:  shl
    IL_0006:  ret
  } // end of method Shapes::Shift

  .method private hidebysig static int32 
          Early(class Node node,
                int32 n) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.2
    IL_0002:  blt.s      IL_000d

    IL_0004:  ldarg.0
    IL_0005:  call       int32 Shapes::Field(class Node)
    IL_000a:  ldarg.1
    IL_000b:  add
    IL_000c:  ret

    IL_000d:  ldarg.1
    IL_000e:  ret
  } // end of method Shapes::Early

  .method private hidebysig static void  Refuse(int32 'value') cil managed noinlining
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0007:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
    IL_000c:  throw
  } // end of method Shapes::Refuse

  .method private hidebysig static int32 
          Guarded(int32 'value') cil managed noinlining
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  bge.s      IL_000a

    IL_0004:  ldarg.0
    IL_0005:  call       void Shapes::Refuse(int32)
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.3
    IL_000c:  mul
    IL_000d:  ret
  } // end of method Shapes::Guarded

  .method private hidebysig static int32 
          Choose(int32 key,
                 class Node node) cil managed noinlining
  {
    // Code size       83 (0x53)
    .maxstack  2
    IL_0000:  ldarg.0
    IL_0001:  switch     ( 
                          IL_0020,
                          IL_0027,
                          IL_002e,
                          IL_0036,
                          IL_003d,
                          IL_0045)
    IL_001e:  br.s       IL_0051

    IL_0020:  ldarg.1
    IL_0021:  ldfld      int32 Node::Count
    IL_0026:  ret

    IL_0027:  ldarg.1
    IL_0028:  call       int32 Shapes::Field(class Node)
    IL_002d:  ret

    IL_002e:  ldarg.0
    IL_002f:  ldc.i4.3
    IL_0030:  call       int32 Shapes::Shift(int32,
                                             int32)
    IL_0035:  ret

    IL_0036:  ldarg.0
    IL_0037:  call       int32 Shapes::Guarded(int32)
    IL_003c:  ret

    IL_003d:  ldarg.1
    IL_003e:  ldarg.0
    IL_003f:  call       int32 Shapes::Early(class Node,
                                             int32)
    IL_0044:  ret

    IL_0045:  ldarg.1
    IL_0046:  call       class Node Shapes::Link(class Node)
    IL_004b:  ldfld      int32 Node::Count
    IL_0050:  ret

    IL_0051:  ldc.i4.m1
    IL_0052:  ret
  } // end of method Shapes::Choose

  .method private hidebysig static int32 
          Caught(class Node node,
                 int32 otherwise) cil managed noinlining
  {
    // Code size       16 (0x10)
    .maxstack  1
    .locals init (int32 V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Node::Count
      IL_0006:  stloc.0
      IL_0007:  leave.s    IL_000e

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0009:  pop
      IL_000a:  ldarg.1
      IL_000b:  stloc.0
      IL_000c:  leave.s    IL_000e

    }  // end handler
    IL_000e:  ldloc.0
    IL_000f:  ret
  } // end of method Shapes::Caught

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       55 (0x37)
    .maxstack  3
    .locals init (class Node V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  newobj     instance void Node::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  call       void Shapes::Bump(class Node)
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.1
    IL_000e:  ldc.i4.m1
    IL_000f:  stloc.2
    IL_0010:  br.s       IL_0020

    IL_0012:  ldloc.1
    IL_0013:  ldloc.2
    IL_0014:  ldloc.0
    IL_0015:  call       int32 Shapes::Choose(int32,
                                              class Node)
    IL_001a:  add
    IL_001b:  stloc.1
    IL_001c:  ldloc.2
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  ldc.i4.7
    IL_0022:  blt.s      IL_0012

    IL_0024:  ldloc.1
    IL_0025:  ldloc.0
    IL_0026:  ldc.i4.0
    IL_0027:  call       int32 Shapes::Caught(class Node,
                                              int32)
    IL_002c:  add
    IL_002d:  ldnull
    IL_002e:  ldc.i4.s   53
    IL_0030:  call       int32 Shapes::Caught(class Node,
                                              int32)
    IL_0035:  add
    IL_0036:  ret
  } // end of method Shapes::Main

} // end of class Shapes


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
