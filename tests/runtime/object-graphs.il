
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'object-graphs'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'object-graphs.dll'
// MVID: {CB733EDC-1754-48DF-A52B-B55F257D2515}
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
  .field public class Node Next
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 'value',
                               [opt] class Node next) cil managed
  {
    .param [2] = nullref
    // Code size       25 (0x19)
    .maxstack  2
    .locals init (int32 V_0,
             class Node V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.1
    IL_0007:  stloc.0
    IL_0008:  ldarg.2
    IL_0009:  stloc.1
    IL_000a:  ldarg.0
    IL_000b:  ldloc.0
    IL_000c:  stfld      int32 Node::Value
    IL_0011:  ldarg.0
    IL_0012:  ldloc.1
    IL_0013:  stfld      class Node Node::Next
    IL_0018:  ret
  } // end of method Node::.ctor

} // end of class Node

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int64 Before
  .field public class Node Left
  .field public int32 Between
  .field public class Node Right
} // end of class Pair

.class private sequential ansi sealed beforefieldinit Hundred
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 64 00 00 00 00 00 )                         // ..d.....
  .field private class Node first
} // end of class Hundred

.class private auto ansi beforefieldinit Wide
       extends [System.Runtime]System.Object
{
  .field public valuetype Hundred Nodes
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Wide::.ctor

} // end of class Wide

.class private auto ansi beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public valuetype Pair Pair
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

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .field private static valuetype Pair staticPair
  .field private static class Node perThread
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private static object garbage
  .field private static uint32 seed
  .method private hidebysig static int32 
          Next(int32 limit) cil managed
  {
    // Code size       28 (0x1c)
    .maxstack  8
    IL_0000:  ldsfld     uint32 Prog::seed
    IL_0005:  ldc.i4     0x19660d
    IL_000a:  mul
    IL_000b:  ldc.i4     0x3c6ef35f
    IL_0010:  add
    IL_0011:  dup
    IL_0012:  stsfld     uint32 Prog::seed
    IL_0017:  ldc.i4.8
    IL_0018:  shr.un
    IL_0019:  ldarg.0
    IL_001a:  rem
    IL_001b:  ret
  } // end of method Prog::Next

  .method private hidebysig static void  Put<T>(!!T& place,
                                                !!T 'value') cil managed noinlining
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stobj      !!T
    IL_0007:  ret
  } // end of method Prog::Put

  .method private hidebysig static valuetype Pair 
          NewPair(int32 i) cil managed
  {
    // Code size       41 (0x29)
    .maxstack  3
    .locals init (valuetype Pair V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Pair
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  ldnull
    IL_000c:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_0011:  stfld      class Node Pair::Left
    IL_0016:  ldloca.s   V_0
    IL_0018:  ldarg.0
    IL_0019:  neg
    IL_001a:  ldc.i4.2
    IL_001b:  div
    IL_001c:  ldnull
    IL_001d:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_0022:  stfld      class Node Pair::Right
    IL_0027:  ldloc.0
    IL_0028:  ret
  } // end of method Prog::NewPair

  .method private hidebysig static int64 
          Sum(class Node node) cil managed
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_0017

    IL_0003:  ldarg.0
    IL_0004:  ldfld      int32 Node::Value
    IL_0009:  conv.i8
    IL_000a:  ldarg.0
    IL_000b:  ldfld      class Node Node::Next
    IL_0010:  call       int64 Prog::Sum(class Node)
    IL_0015:  add
    IL_0016:  ret

    IL_0017:  ldc.i4.0
    IL_0018:  conv.i8
    IL_0019:  ret
  } // end of method Prog::Sum

  .method private hidebysig static int64 
          Sum(valuetype Pair pair) cil managed
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Node Pair::Left
    IL_0006:  call       int64 Prog::Sum(class Node)
    IL_000b:  ldarg.0
    IL_000c:  ldfld      class Node Pair::Right
    IL_0011:  call       int64 Prog::Sum(class Node)
    IL_0016:  add
    IL_0017:  ret
  } // end of method Prog::Sum

  .method private hidebysig static int32& 
          Inside(int32 length) cil managed noinlining
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.1
    IL_0009:  sub
    IL_000a:  ldarg.0
    IL_000b:  stelem.i4
    IL_000c:  ldarg.0
    IL_000d:  ldc.i4.1
    IL_000e:  sub
    IL_000f:  ldelema    [System.Runtime]System.Int32
    IL_0014:  ret
  } // end of method Prog::Inside

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1087 (0x43f)
    .maxstack  5
    .locals init (class Node[] V_0,
             class Node[] V_1,
             valuetype Pair[] V_2,
             class Node[0...,0...] V_3,
             class Wide V_4,
             class Holder V_5,
             class [System.Collections]System.Collections.Generic.Dictionary`2<int32,string> V_6,
             int32& V_7,
             int32& V_8,
             int64 V_9,
             class Node V_10,
             int32 V_11,
             class Node V_12,
             int32 V_13,
             valuetype [System.Runtime]System.Span`1<class Node> V_14,
             class Node[] V_15,
             class Node V_16,
             class Node V_17,
             class Node[0...,0...] V_18,
             int32 V_19,
             int32 V_20,
             int32 V_21,
             class Node V_22,
             valuetype Pair[] V_23,
             valuetype Pair V_24,
             int32 V_25,
             valuetype [System.Runtime]System.Span`1<class Node> V_26,
             valuetype [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection/Enumerator<int32,string> V_27,
             string V_28,
             int32 V_29)
    IL_0000:  ldc.i4.s   40
    IL_0002:  newarr     Node
    IL_0007:  ldc.i4     0x4e20
    IL_000c:  newarr     Node
    IL_0011:  ldc.i4     0xbb8
    IL_0016:  newarr     Pair
    IL_001b:  ldc.i4.s   30
    IL_001d:  ldc.i4.s   30
    IL_001f:  newobj     instance void class Node[0...,0...]::.ctor(int32,
                                                                    int32)
    IL_0024:  stloc.3
    IL_0025:  stloc.2
    IL_0026:  stloc.1
    IL_0027:  stloc.0
    IL_0028:  newobj     instance void Wide::.ctor()
    IL_002d:  newobj     instance void Holder::.ctor()
    IL_0032:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::.ctor()
    IL_0037:  stloc.s    V_6
    IL_0039:  stloc.s    V_5
    IL_003b:  stloc.s    V_4
    IL_003d:  ldc.i4.s   10
    IL_003f:  call       int32& Prog::Inside(int32)
    IL_0044:  stloc.s    V_7
    IL_0046:  ldc.i4     0x186a0
    IL_004b:  call       int32& Prog::Inside(int32)
    IL_0050:  stloc.s    V_8
    IL_0052:  ldc.i4.0
    IL_0053:  stloc.s    V_11
    IL_0055:  br         IL_0221

    IL_005a:  ldloc.s    V_11
    IL_005c:  ldc.i4     0x1f4
    IL_0061:  rem
    IL_0062:  brfalse.s  IL_006b

    IL_0064:  ldc.i4     0x12c
    IL_0069:  br.s       IL_0070

    IL_006b:  ldc.i4     0x186a0
    IL_0070:  call       int32 Prog::Next(int32)
    IL_0075:  newarr     [System.Runtime]System.Byte
    IL_007a:  stsfld     object Prog::garbage
    IL_007f:  ldc.i4.s   11
    IL_0081:  call       int32 Prog::Next(int32)
    IL_0086:  stloc.s    V_13
    IL_0088:  ldloc.s    V_13
    IL_008a:  switch     ( 
                          IL_00c0,
                          IL_00dc,
                          IL_00f5,
                          IL_0111,
                          IL_0138,
                          IL_0159,
                          IL_0185,
                          IL_01a8,
                          IL_01be,
                          IL_01df,
                          IL_01fa)
    IL_00bb:  br         IL_021b

    IL_00c0:  ldloc.0
    IL_00c1:  ldc.i4.s   40
    IL_00c3:  call       int32 Prog::Next(int32)
    IL_00c8:  ldloc.s    V_11
    IL_00ca:  ldc.i4.1
    IL_00cb:  ldnull
    IL_00cc:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_00d1:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_00d6:  stelem.ref
    IL_00d7:  br         IL_021b

    IL_00dc:  ldloc.1
    IL_00dd:  ldc.i4     0x4e20
    IL_00e2:  call       int32 Prog::Next(int32)
    IL_00e7:  ldloc.s    V_11
    IL_00e9:  ldnull
    IL_00ea:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_00ef:  stelem.ref
    IL_00f0:  br         IL_021b

    IL_00f5:  ldloc.2
    IL_00f6:  ldc.i4     0xbb8
    IL_00fb:  call       int32 Prog::Next(int32)
    IL_0100:  ldloc.s    V_11
    IL_0102:  call       valuetype Pair Prog::NewPair(int32)
    IL_0107:  stelem     Pair
    IL_010c:  br         IL_021b

    IL_0111:  ldloc.2
    IL_0112:  ldc.i4     0xbb8
    IL_0117:  call       int32 Prog::Next(int32)
    IL_011c:  ldelema    Pair
    IL_0121:  ldflda     class Node Pair::Right
    IL_0126:  ldloc.s    V_11
    IL_0128:  ldnull
    IL_0129:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_012e:  call       void Prog::Put<class Node>(!!0&,
                                                    !!0)
    IL_0133:  br         IL_021b

    IL_0138:  ldloc.3
    IL_0139:  ldc.i4.s   30
    IL_013b:  call       int32 Prog::Next(int32)
    IL_0140:  ldc.i4.s   30
    IL_0142:  call       int32 Prog::Next(int32)
    IL_0147:  ldloc.s    V_11
    IL_0149:  ldnull
    IL_014a:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_014f:  call       instance void class Node[0...,0...]::Set(int32,
                                                                  int32,
                                                                  class Node)
    IL_0154:  br         IL_021b

    IL_0159:  ldloc.s    V_4
    IL_015b:  ldflda     valuetype Hundred Wide::Nodes
    IL_0160:  ldc.i4.s   100
    IL_0162:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Hundred,class Node>(!!0&,
                                                                                                                                          int32)
    IL_0167:  stloc.s    V_14
    IL_0169:  ldloca.s   V_14
    IL_016b:  ldc.i4.s   100
    IL_016d:  call       int32 Prog::Next(int32)
    IL_0172:  call       instance !0& valuetype [System.Runtime]System.Span`1<class Node>::get_Item(int32)
    IL_0177:  ldloc.s    V_11
    IL_0179:  ldnull
    IL_017a:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_017f:  stind.ref
    IL_0180:  br         IL_021b

    IL_0185:  ldloc.s    V_5
    IL_0187:  ldflda     valuetype Pair Holder::Pair
    IL_018c:  ldloc.s    V_11
    IL_018e:  call       valuetype Pair Prog::NewPair(int32)
    IL_0193:  call       void Prog::Put<valuetype Pair>(!!0&,
                                                    !!0)
    IL_0198:  ldloc.s    V_11
    IL_019a:  ldc.i4.1
    IL_019b:  add
    IL_019c:  call       valuetype Pair Prog::NewPair(int32)
    IL_01a1:  stsfld     valuetype Pair Prog::staticPair
    IL_01a6:  br.s       IL_021b

    IL_01a8:  ldloc.0
    IL_01a9:  ldc.i4.0
    IL_01aa:  ldloc.1
    IL_01ab:  ldc.i4     0x4a38
    IL_01b0:  call       int32 Prog::Next(int32)
    IL_01b5:  ldc.i4.s   40
    IL_01b7:  call       void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array,
                                                                 int32,
                                                                 class [System.Runtime]System.Array,
                                                                 int32,
                                                                 int32)
    IL_01bc:  br.s       IL_021b

    IL_01be:  ldloc.s    V_6
    IL_01c0:  ldc.i4     0x1f4
    IL_01c5:  call       int32 Prog::Next(int32)
    IL_01ca:  ldc.i4.s   120
    IL_01cc:  ldc.i4.s   50
    IL_01ce:  call       int32 Prog::Next(int32)
    IL_01d3:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_01d8:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::set_Item(!0,
                                                                                                                           !1)
    IL_01dd:  br.s       IL_021b

    IL_01df:  ldloc.s    V_11
    IL_01e1:  ldnull
    IL_01e2:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_01e7:  stsfld     class Node Prog::perThread
    IL_01ec:  ldloc.0
    IL_01ed:  callvirt   instance object [System.Runtime]System.Array::Clone()
    IL_01f2:  castclass  class Node[]
    IL_01f7:  stloc.0
    IL_01f8:  br.s       IL_021b

    IL_01fa:  ldloc.1
    IL_01fb:  ldc.i4     0x4e20
    IL_0200:  call       int32 Prog::Next(int32)
    IL_0205:  ldelem.ref
    IL_0206:  stloc.s    V_12
    IL_0208:  ldloc.s    V_12
    IL_020a:  brfalse.s  IL_021b

    IL_020c:  ldloc.s    V_12
    IL_020e:  ldloc.s    V_11
    IL_0210:  ldnull
    IL_0211:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_0216:  stfld      class Node Node::Next
    IL_021b:  ldloc.s    V_11
    IL_021d:  ldc.i4.1
    IL_021e:  add
    IL_021f:  stloc.s    V_11
    IL_0221:  ldloc.s    V_11
    IL_0223:  ldc.i4     0x7530
    IL_0228:  blt        IL_005a

    IL_022d:  ldloc.s    V_5
    IL_022f:  ldfld      valuetype Pair Holder::Pair
    IL_0234:  call       int64 Prog::Sum(valuetype Pair)
    IL_0239:  ldsfld     valuetype Pair Prog::staticPair
    IL_023e:  call       int64 Prog::Sum(valuetype Pair)
    IL_0243:  add
    IL_0244:  ldsfld     class Node Prog::perThread
    IL_0249:  call       int64 Prog::Sum(class Node)
    IL_024e:  add
    IL_024f:  stloc.s    V_9
    IL_0251:  ldloc.0
    IL_0252:  stloc.s    V_15
    IL_0254:  ldc.i4.0
    IL_0255:  stloc.s    V_13
    IL_0257:  br.s       IL_0272

    IL_0259:  ldloc.s    V_15
    IL_025b:  ldloc.s    V_13
    IL_025d:  ldelem.ref
    IL_025e:  stloc.s    V_16
    IL_0260:  ldloc.s    V_9
    IL_0262:  ldloc.s    V_16
    IL_0264:  call       int64 Prog::Sum(class Node)
    IL_0269:  add
    IL_026a:  stloc.s    V_9
    IL_026c:  ldloc.s    V_13
    IL_026e:  ldc.i4.1
    IL_026f:  add
    IL_0270:  stloc.s    V_13
    IL_0272:  ldloc.s    V_13
    IL_0274:  ldloc.s    V_15
    IL_0276:  ldlen
    IL_0277:  conv.i4
    IL_0278:  blt.s      IL_0259

    IL_027a:  ldloc.1
    IL_027b:  stloc.s    V_15
    IL_027d:  ldc.i4.0
    IL_027e:  stloc.s    V_13
    IL_0280:  br.s       IL_029b

    IL_0282:  ldloc.s    V_15
    IL_0284:  ldloc.s    V_13
    IL_0286:  ldelem.ref
    IL_0287:  stloc.s    V_17
    IL_0289:  ldloc.s    V_9
    IL_028b:  ldloc.s    V_17
    IL_028d:  call       int64 Prog::Sum(class Node)
    IL_0292:  add
    IL_0293:  stloc.s    V_9
    IL_0295:  ldloc.s    V_13
    IL_0297:  ldc.i4.1
    IL_0298:  add
    IL_0299:  stloc.s    V_13
    IL_029b:  ldloc.s    V_13
    IL_029d:  ldloc.s    V_15
    IL_029f:  ldlen
    IL_02a0:  conv.i4
    IL_02a1:  blt.s      IL_0282

    IL_02a3:  ldloc.3
    IL_02a4:  stloc.s    V_18
    IL_02a6:  ldloc.s    V_18
    IL_02a8:  ldc.i4.0
    IL_02a9:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_02ae:  stloc.s    V_13
    IL_02b0:  ldloc.s    V_18
    IL_02b2:  ldc.i4.1
    IL_02b3:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_02b8:  stloc.s    V_19
    IL_02ba:  ldloc.s    V_18
    IL_02bc:  ldc.i4.0
    IL_02bd:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_02c2:  stloc.s    V_20
    IL_02c4:  br.s       IL_02fd

    IL_02c6:  ldloc.s    V_18
    IL_02c8:  ldc.i4.1
    IL_02c9:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_02ce:  stloc.s    V_21
    IL_02d0:  br.s       IL_02f1

    IL_02d2:  ldloc.s    V_18
    IL_02d4:  ldloc.s    V_20
    IL_02d6:  ldloc.s    V_21
    IL_02d8:  call       instance class Node class Node[0...,0...]::Get(int32,
                                                                        int32)
    IL_02dd:  stloc.s    V_22
    IL_02df:  ldloc.s    V_9
    IL_02e1:  ldloc.s    V_22
    IL_02e3:  call       int64 Prog::Sum(class Node)
    IL_02e8:  add
    IL_02e9:  stloc.s    V_9
    IL_02eb:  ldloc.s    V_21
    IL_02ed:  ldc.i4.1
    IL_02ee:  add
    IL_02ef:  stloc.s    V_21
    IL_02f1:  ldloc.s    V_21
    IL_02f3:  ldloc.s    V_19
    IL_02f5:  ble.s      IL_02d2

    IL_02f7:  ldloc.s    V_20
    IL_02f9:  ldc.i4.1
    IL_02fa:  add
    IL_02fb:  stloc.s    V_20
    IL_02fd:  ldloc.s    V_20
    IL_02ff:  ldloc.s    V_13
    IL_0301:  ble.s      IL_02c6

    IL_0303:  ldloc.2
    IL_0304:  stloc.s    V_23
    IL_0306:  ldc.i4.0
    IL_0307:  stloc.s    V_19
    IL_0309:  br.s       IL_0328

    IL_030b:  ldloc.s    V_23
    IL_030d:  ldloc.s    V_19
    IL_030f:  ldelem     Pair
    IL_0314:  stloc.s    V_24
    IL_0316:  ldloc.s    V_9
    IL_0318:  ldloc.s    V_24
    IL_031a:  call       int64 Prog::Sum(valuetype Pair)
    IL_031f:  add
    IL_0320:  stloc.s    V_9
    IL_0322:  ldloc.s    V_19
    IL_0324:  ldc.i4.1
    IL_0325:  add
    IL_0326:  stloc.s    V_19
    IL_0328:  ldloc.s    V_19
    IL_032a:  ldloc.s    V_23
    IL_032c:  ldlen
    IL_032d:  conv.i4
    IL_032e:  blt.s      IL_030b

    IL_0330:  ldc.i4.0
    IL_0331:  stloc.s    V_25
    IL_0333:  br.s       IL_035f

    IL_0335:  ldloc.s    V_9
    IL_0337:  ldloc.s    V_4
    IL_0339:  ldflda     valuetype Hundred Wide::Nodes
    IL_033e:  ldc.i4.s   100
    IL_0340:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Hundred,class Node>(!!0&,
                                                                                                                                          int32)
    IL_0345:  stloc.s    V_26
    IL_0347:  ldloca.s   V_26
    IL_0349:  ldloc.s    V_25
    IL_034b:  call       instance !0& valuetype [System.Runtime]System.Span`1<class Node>::get_Item(int32)
    IL_0350:  ldind.ref
    IL_0351:  call       int64 Prog::Sum(class Node)
    IL_0356:  add
    IL_0357:  stloc.s    V_9
    IL_0359:  ldloc.s    V_25
    IL_035b:  ldc.i4.1
    IL_035c:  add
    IL_035d:  stloc.s    V_25
    IL_035f:  ldloc.s    V_25
    IL_0361:  ldc.i4.s   100
    IL_0363:  blt.s      IL_0335

    IL_0365:  ldloc.s    V_6
    IL_0367:  callvirt   instance class [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<int32,string>::get_Values()
    IL_036c:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection/Enumerator<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection<int32,string>::GetEnumerator()
    IL_0371:  stloc.s    V_27
    .try
    {
      IL_0373:  br.s       IL_038b

      IL_0375:  ldloca.s   V_27
      IL_0377:  call       instance !1 valuetype [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection/Enumerator<int32,string>::get_Current()
      IL_037c:  stloc.s    V_28
      IL_037e:  ldloc.s    V_9
      IL_0380:  ldloc.s    V_28
      IL_0382:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0387:  conv.i8
      IL_0388:  add
      IL_0389:  stloc.s    V_9
      IL_038b:  ldloca.s   V_27
      IL_038d:  call       instance bool valuetype [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection/Enumerator<int32,string>::MoveNext()
      IL_0392:  brtrue.s   IL_0375

      IL_0394:  leave.s    IL_03a4

    }  // end .try
    finally
    {
      IL_0396:  ldloca.s   V_27
      IL_0398:  constrained. valuetype [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection/Enumerator<int32,string>
      IL_039e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_03a3:  endfinally
    }  // end handler
    IL_03a4:  ldc.i4.5
    IL_03a5:  newarr     [System.Runtime]System.String
    IL_03aa:  dup
    IL_03ab:  ldc.i4.0
    IL_03ac:  ldloca.s   V_9
    IL_03ae:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_03b3:  stelem.ref
    IL_03b4:  dup
    IL_03b5:  ldc.i4.1
    IL_03b6:  ldstr      " "
    IL_03bb:  stelem.ref
    IL_03bc:  dup
    IL_03bd:  ldc.i4.2
    IL_03be:  ldloc.s    V_7
    IL_03c0:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_03c5:  stelem.ref
    IL_03c6:  dup
    IL_03c7:  ldc.i4.3
    IL_03c8:  ldstr      " "
    IL_03cd:  stelem.ref
    IL_03ce:  dup
    IL_03cf:  ldc.i4.4
    IL_03d0:  ldloc.s    V_8
    IL_03d2:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_03d7:  stelem.ref
    IL_03d8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_03dd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03e2:  ldnull
    IL_03e3:  stloc.s    V_10
    IL_03e5:  ldc.i4.0
    IL_03e6:  stloc.s    V_29
    IL_03e8:  br.s       IL_03fa

    IL_03ea:  ldc.i4.1
    IL_03eb:  ldloc.s    V_10
    IL_03ed:  newobj     instance void Node::.ctor(int32,
                                                   class Node)
    IL_03f2:  stloc.s    V_10
    IL_03f4:  ldloc.s    V_29
    IL_03f6:  ldc.i4.1
    IL_03f7:  add
    IL_03f8:  stloc.s    V_29
    IL_03fa:  ldloc.s    V_29
    IL_03fc:  ldc.i4     0x30d40
    IL_0401:  blt.s      IL_03ea

    IL_0403:  call       void [System.Runtime]System.GC::Collect()
    IL_0408:  ldc.i4.0
    IL_0409:  conv.i8
    IL_040a:  stloc.s    V_9
    IL_040c:  br.s       IL_0424

    IL_040e:  ldloc.s    V_9
    IL_0410:  ldloc.s    V_10
    IL_0412:  ldfld      int32 Node::Value
    IL_0417:  conv.i8
    IL_0418:  add
    IL_0419:  stloc.s    V_9
    IL_041b:  ldloc.s    V_10
    IL_041d:  ldfld      class Node Node::Next
    IL_0422:  stloc.s    V_10
    IL_0424:  ldloc.s    V_10
    IL_0426:  brtrue.s   IL_040e

    IL_0428:  ldstr      "a long list survives: "
    IL_042d:  ldloca.s   V_9
    IL_042f:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0434:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0439:  call       void [System.Console]System.Console::WriteLine(string)
    IL_043e:  ret
  } // end of method Prog::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     uint32 Prog::seed
    IL_0006:  ret
  } // end of method Prog::.cctor

} // end of class Prog

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method assembly hidebysig static valuetype [System.Runtime]System.Span`1<!!TElement> 
          InlineArrayAsSpan<TBuffer,TElement>(!!TBuffer& buffer,
                                              int32 length) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&,
                                                                                                                                          int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

} // end of class '<PrivateImplementationDetails>'


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
