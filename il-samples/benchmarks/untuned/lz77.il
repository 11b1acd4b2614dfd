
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly lz77
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module lz77.dll
// MVID: {B89A672E-0D39-4948-A10C-7EE4D46876CD}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Lz77
       extends [System.Runtime]System.Object
{
  .field private static literal int32 Escape = int32(0x000000FF)
  .field private static literal int32 LongestMatch = int32(0x000000FF)
  .field private static literal int32 Window = int32(0x0000FFFF)
  .field private static literal int32 MostTries = int32(0x00000010)
  .method private hidebysig static int32 
          Pack(uint8[] data,
               uint8[] packed,
               int32[] heads,
               int32[] earlier) cil managed
  {
    // Code size       262 (0x106)
    .maxstack  6
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6,
             int32 V_7)
    IL_0000:  ldarg.2
    IL_0001:  ldc.i4.m1
    IL_0002:  call       void [System.Runtime]System.Array::Fill<int32>(!!0[],
                                                                        !!0)
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br         IL_00e3

    IL_0010:  ldarg.0
    IL_0011:  ldloc.1
    IL_0012:  ldelem.u1
    IL_0013:  ldc.i4.s   10
    IL_0015:  shl
    IL_0016:  ldarg.0
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.1
    IL_0019:  add
    IL_001a:  ldelem.u1
    IL_001b:  ldc.i4.5
    IL_001c:  shl
    IL_001d:  xor
    IL_001e:  ldarg.0
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.2
    IL_0021:  add
    IL_0022:  ldelem.u1
    IL_0023:  xor
    IL_0024:  ldarg.2
    IL_0025:  ldlen
    IL_0026:  conv.i4
    IL_0027:  ldc.i4.1
    IL_0028:  sub
    IL_0029:  and
    IL_002a:  stloc.2
    IL_002b:  ldc.i4.0
    IL_002c:  stloc.3
    IL_002d:  ldc.i4.0
    IL_002e:  stloc.s    V_4
    IL_0030:  ldarg.2
    IL_0031:  ldloc.2
    IL_0032:  ldelem.i4
    IL_0033:  stloc.s    V_5
    IL_0035:  ldc.i4.0
    IL_0036:  stloc.s    V_6
    IL_0038:  br.s       IL_0080

    IL_003a:  ldc.i4.0
    IL_003b:  stloc.s    V_7
    IL_003d:  br.s       IL_0045

    IL_003f:  ldloc.s    V_7
    IL_0041:  ldc.i4.1
    IL_0042:  add
    IL_0043:  stloc.s    V_7
    IL_0045:  ldloc.s    V_7
    IL_0047:  ldc.i4     0xff
    IL_004c:  bge.s      IL_0066

    IL_004e:  ldloc.1
    IL_004f:  ldloc.s    V_7
    IL_0051:  add
    IL_0052:  ldarg.0
    IL_0053:  ldlen
    IL_0054:  conv.i4
    IL_0055:  bge.s      IL_0066

    IL_0057:  ldarg.0
    IL_0058:  ldloc.s    V_5
    IL_005a:  ldloc.s    V_7
    IL_005c:  add
    IL_005d:  ldelem.u1
    IL_005e:  ldarg.0
    IL_005f:  ldloc.1
    IL_0060:  ldloc.s    V_7
    IL_0062:  add
    IL_0063:  ldelem.u1
    IL_0064:  beq.s      IL_003f

    IL_0066:  ldloc.s    V_7
    IL_0068:  ldloc.3
    IL_0069:  ble.s      IL_0074

    IL_006b:  ldloc.s    V_7
    IL_006d:  ldloc.1
    IL_006e:  ldloc.s    V_5
    IL_0070:  sub
    IL_0071:  stloc.s    V_4
    IL_0073:  stloc.3
    IL_0074:  ldarg.3
    IL_0075:  ldloc.s    V_5
    IL_0077:  ldelem.i4
    IL_0078:  stloc.s    V_5
    IL_007a:  ldloc.s    V_6
    IL_007c:  ldc.i4.1
    IL_007d:  add
    IL_007e:  stloc.s    V_6
    IL_0080:  ldloc.s    V_5
    IL_0082:  ldc.i4.0
    IL_0083:  blt.s      IL_0096

    IL_0085:  ldloc.s    V_6
    IL_0087:  ldc.i4.s   16
    IL_0089:  bge.s      IL_0096

    IL_008b:  ldloc.1
    IL_008c:  ldloc.s    V_5
    IL_008e:  sub
    IL_008f:  ldc.i4     0xffff
    IL_0094:  blt.s      IL_003a

    IL_0096:  ldarg.3
    IL_0097:  ldloc.1
    IL_0098:  ldarg.2
    IL_0099:  ldloc.2
    IL_009a:  ldelem.i4
    IL_009b:  stelem.i4
    IL_009c:  ldarg.2
    IL_009d:  ldloc.2
    IL_009e:  ldloc.1
    IL_009f:  stelem.i4
    IL_00a0:  ldloc.3
    IL_00a1:  ldc.i4.3
    IL_00a2:  bgt.s      IL_00b4

    IL_00a4:  ldarg.1
    IL_00a5:  ldloc.0
    IL_00a6:  dup
    IL_00a7:  ldc.i4.1
    IL_00a8:  add
    IL_00a9:  stloc.0
    IL_00aa:  ldarg.0
    IL_00ab:  ldloc.1
    IL_00ac:  dup
    IL_00ad:  ldc.i4.1
    IL_00ae:  add
    IL_00af:  stloc.1
    IL_00b0:  ldelem.u1
    IL_00b1:  stelem.i1
    IL_00b2:  br.s       IL_00e3

    IL_00b4:  ldarg.1
    IL_00b5:  ldloc.0
    IL_00b6:  dup
    IL_00b7:  ldc.i4.1
    IL_00b8:  add
    IL_00b9:  stloc.0
    IL_00ba:  ldc.i4     0xff
    IL_00bf:  stelem.i1
    IL_00c0:  ldarg.1
    IL_00c1:  ldloc.0
    IL_00c2:  dup
    IL_00c3:  ldc.i4.1
    IL_00c4:  add
    IL_00c5:  stloc.0
    IL_00c6:  ldloc.3
    IL_00c7:  conv.u1
    IL_00c8:  stelem.i1
    IL_00c9:  ldarg.1
    IL_00ca:  ldloc.0
    IL_00cb:  dup
    IL_00cc:  ldc.i4.1
    IL_00cd:  add
    IL_00ce:  stloc.0
    IL_00cf:  ldloc.s    V_4
    IL_00d1:  conv.u1
    IL_00d2:  stelem.i1
    IL_00d3:  ldarg.1
    IL_00d4:  ldloc.0
    IL_00d5:  dup
    IL_00d6:  ldc.i4.1
    IL_00d7:  add
    IL_00d8:  stloc.0
    IL_00d9:  ldloc.s    V_4
    IL_00db:  ldc.i4.8
    IL_00dc:  shr
    IL_00dd:  conv.u1
    IL_00de:  stelem.i1
    IL_00df:  ldloc.1
    IL_00e0:  ldloc.3
    IL_00e1:  add
    IL_00e2:  stloc.1
    IL_00e3:  ldloc.1
    IL_00e4:  ldarg.0
    IL_00e5:  ldlen
    IL_00e6:  conv.i4
    IL_00e7:  ldc.i4.3
    IL_00e8:  sub
    IL_00e9:  blt        IL_0010

    IL_00ee:  br.s       IL_00fe

    IL_00f0:  ldarg.1
    IL_00f1:  ldloc.0
    IL_00f2:  dup
    IL_00f3:  ldc.i4.1
    IL_00f4:  add
    IL_00f5:  stloc.0
    IL_00f6:  ldarg.0
    IL_00f7:  ldloc.1
    IL_00f8:  dup
    IL_00f9:  ldc.i4.1
    IL_00fa:  add
    IL_00fb:  stloc.1
    IL_00fc:  ldelem.u1
    IL_00fd:  stelem.i1
    IL_00fe:  ldloc.1
    IL_00ff:  ldarg.0
    IL_0100:  ldlen
    IL_0101:  conv.i4
    IL_0102:  blt.s      IL_00f0

    IL_0104:  ldloc.0
    IL_0105:  ret
  } // end of method Lz77::Pack

  .method private hidebysig static void  Unpack(uint8[] packed,
                                                int32 size,
                                                uint8[] data) cil managed
  {
    // Code size       83 (0x53)
    .maxstack  6
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  br.s       IL_004e

    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.u1
    IL_0009:  ldc.i4     0xff
    IL_000e:  beq.s      IL_0020

    IL_0010:  ldarg.2
    IL_0011:  ldloc.1
    IL_0012:  dup
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.1
    IL_0016:  ldarg.0
    IL_0017:  ldloc.0
    IL_0018:  dup
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  ldelem.u1
    IL_001d:  stelem.i1
    IL_001e:  br.s       IL_004e

    IL_0020:  ldarg.0
    IL_0021:  ldloc.0
    IL_0022:  ldc.i4.2
    IL_0023:  add
    IL_0024:  ldelem.u1
    IL_0025:  ldarg.0
    IL_0026:  ldloc.0
    IL_0027:  ldc.i4.3
    IL_0028:  add
    IL_0029:  ldelem.u1
    IL_002a:  ldc.i4.8
    IL_002b:  shl
    IL_002c:  or
    IL_002d:  stloc.2
    IL_002e:  ldarg.0
    IL_002f:  ldloc.0
    IL_0030:  ldc.i4.1
    IL_0031:  add
    IL_0032:  ldelem.u1
    IL_0033:  stloc.3
    IL_0034:  br.s       IL_0046

    IL_0036:  ldarg.2
    IL_0037:  ldloc.1
    IL_0038:  ldarg.2
    IL_0039:  ldloc.1
    IL_003a:  ldloc.2
    IL_003b:  sub
    IL_003c:  ldelem.u1
    IL_003d:  stelem.i1
    IL_003e:  ldloc.3
    IL_003f:  ldc.i4.1
    IL_0040:  sub
    IL_0041:  stloc.3
    IL_0042:  ldloc.1
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  stloc.1
    IL_0046:  ldloc.3
    IL_0047:  ldc.i4.0
    IL_0048:  bgt.s      IL_0036

    IL_004a:  ldloc.0
    IL_004b:  ldc.i4.4
    IL_004c:  add
    IL_004d:  stloc.0
    IL_004e:  ldloc.0
    IL_004f:  ldarg.1
    IL_0050:  blt.s      IL_0006

    IL_0052:  ret
  } // end of method Lz77::Unpack

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       193 (0xc1)
    .maxstack  5
    .locals init (uint8[] V_0,
             uint8[] V_1,
             uint8[] V_2,
             uint32 V_3,
             int32[] V_4,
             int32[] V_5,
             int32 V_6,
             int32 V_7,
             int32 V_8)
    IL_0000:  ldc.i4     0x7a120
    IL_0005:  newarr     [System.Runtime]System.Byte
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.2
    IL_000c:  ldloc.0
    IL_000d:  ldlen
    IL_000e:  conv.i4
    IL_000f:  mul
    IL_0010:  newarr     [System.Runtime]System.Byte
    IL_0015:  stloc.1
    IL_0016:  ldloc.0
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  newarr     [System.Runtime]System.Byte
    IL_001e:  stloc.2
    IL_001f:  ldc.i4.1
    IL_0020:  stloc.3
    IL_0021:  ldc.i4.0
    IL_0022:  stloc.s    V_7
    IL_0024:  br.s       IL_0048

    IL_0026:  ldloc.3
    IL_0027:  ldc.i4     0x19660d
    IL_002c:  mul
    IL_002d:  ldc.i4     0x3c6ef35f
    IL_0032:  add
    IL_0033:  stloc.3
    IL_0034:  ldloc.0
    IL_0035:  ldloc.s    V_7
    IL_0037:  ldc.i4.s   97
    IL_0039:  ldloc.3
    IL_003a:  ldc.i4.s   28
    IL_003c:  shr.un
    IL_003d:  ldc.i4.5
    IL_003e:  rem.un
    IL_003f:  add
    IL_0040:  conv.u1
    IL_0041:  stelem.i1
    IL_0042:  ldloc.s    V_7
    IL_0044:  ldc.i4.1
    IL_0045:  add
    IL_0046:  stloc.s    V_7
    IL_0048:  ldloc.s    V_7
    IL_004a:  ldloc.0
    IL_004b:  ldlen
    IL_004c:  conv.i4
    IL_004d:  blt.s      IL_0026

    IL_004f:  ldc.i4     0x8000
    IL_0054:  newarr     [System.Runtime]System.Int32
    IL_0059:  stloc.s    V_4
    IL_005b:  ldloc.0
    IL_005c:  ldlen
    IL_005d:  conv.i4
    IL_005e:  newarr     [System.Runtime]System.Int32
    IL_0063:  stloc.s    V_5
    IL_0065:  ldc.i4.0
    IL_0066:  stloc.s    V_6
    IL_0068:  ldc.i4.0
    IL_0069:  stloc.s    V_8
    IL_006b:  br.s       IL_0088

    IL_006d:  ldloc.1
    IL_006e:  ldloc.0
    IL_006f:  ldloc.1
    IL_0070:  ldloc.s    V_4
    IL_0072:  ldloc.s    V_5
    IL_0074:  call       int32 Lz77::Pack(uint8[],
                                          uint8[],
                                          int32[],
                                          int32[])
    IL_0079:  dup
    IL_007a:  stloc.s    V_6
    IL_007c:  ldloc.2
    IL_007d:  call       void Lz77::Unpack(uint8[],
                                           int32,
                                           uint8[])
    IL_0082:  ldloc.s    V_8
    IL_0084:  ldc.i4.1
    IL_0085:  add
    IL_0086:  stloc.s    V_8
    IL_0088:  ldloc.s    V_8
    IL_008a:  ldc.i4.s   50
    IL_008c:  blt.s      IL_006d

    IL_008e:  ldstr      "packed: "
    IL_0093:  ldloca.s   V_6
    IL_0095:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_009a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_009f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a4:  ldloc.0
    IL_00a5:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[])
    IL_00aa:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    IL_00af:  ldloc.2
    IL_00b0:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_00b5:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                           valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_00ba:  brtrue.s   IL_00be

    IL_00bc:  ldc.i4.1
    IL_00bd:  ret

    IL_00be:  ldc.i4.s   100
    IL_00c0:  ret
  } // end of method Lz77::Main

} // end of class Lz77


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
