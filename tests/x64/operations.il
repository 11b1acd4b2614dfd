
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
.assembly operations
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module operations.dll
// MVID: {E8A9CEB5-8658-41E0-9486-80B106153C9F}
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
  .field public int8 I8
  .field public uint8 U8
  .field public int16 I16
  .field public uint16 U16
  .field public int32 I32
  .field public int64 I64
  .field public class Cell Next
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

.class private sequential ansi sealed beforefieldinit Bytes31
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 1F 00 00 00 00 00 ) 
  .field private uint8 first
} // end of class Bytes31

.class private sequential ansi sealed beforefieldinit References33
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 21 00 00 00 00 00 )                         // ..!.....
  .field private object first
} // end of class References33

.class private sequential ansi sealed beforefieldinit Longs40000
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 40 9C 00 00 00 00 )                         // ..@.....
  .field private int64 first
} // end of class Longs40000

.class private abstract auto ansi sealed beforefieldinit Operations
       extends [System.Runtime]System.Object
{
  .field private static initonly int64[] Integers
  .field private static initonly float64[] Floats
  .field private static int64 sum
  .method private hidebysig static void  Add(int64 'value') cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  8
    IL_0000:  ldsfld     int64 Operations::sum
    IL_0005:  ldsfld     int64 Operations::sum
    IL_000a:  ldc.i4.s   29
    IL_000c:  shr.un
    IL_000d:  xor
    IL_000e:  ldc.i4     0xf4243
    IL_0013:  conv.i8
    IL_0014:  mul
    IL_0015:  ldarg.0
    IL_0016:  add
    IL_0017:  stsfld     int64 Operations::sum
    IL_001c:  ret
  } // end of method Operations::Add

  .method private hidebysig static void  Add(bool 'value') cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  cgt.un
    IL_0004:  conv.i8
    IL_0005:  call       void Operations::Add(int64)
    IL_000a:  ret
  } // end of method Operations::Add

  .method private hidebysig static void  Add(float64 'value') cil managed
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       bool [System.Runtime]System.Double::IsNaN(float64)
    IL_0006:  brtrue.s   IL_0010

    IL_0008:  ldarg.0
    IL_0009:  call       int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
    IL_000e:  br.s       IL_0012

    IL_0010:  ldc.i4.m1
    IL_0011:  conv.i8
    IL_0012:  call       void Operations::Add(int64)
    IL_0017:  ret
  } // end of method Operations::Add

  .method private hidebysig static void  Print(string 'family') cil managed
  {
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      " "
    IL_0006:  ldsflda    int64 Operations::sum
    IL_000b:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0010:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0015:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001a:  ldc.i4.0
    IL_001b:  conv.i8
    IL_001c:  stsfld     int64 Operations::sum
    IL_0021:  ret
  } // end of method Operations::Print

  .method private hidebysig static void  Bits(int64 a,
                                              int64 b,
                                              int32 x,
                                              int32 y) cil managed noinlining
  {
    // Code size       352 (0x160)
    .maxstack  4
    .locals init (int64 V_0,
             uint64 V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint64)
    IL_0006:  ldc.i4.s   100
    IL_0008:  mul
    IL_0009:  ldarg.2
    IL_000a:  call       int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint32)
    IL_000f:  add
    IL_0010:  conv.i8
    IL_0011:  call       void Operations::Add(int64)
    IL_0016:  ldarg.0
    IL_0017:  call       int32 [System.Runtime]System.Numerics.BitOperations::LeadingZeroCount(uint64)
    IL_001c:  ldc.i4.s   100
    IL_001e:  mul
    IL_001f:  ldarg.2
    IL_0020:  call       int32 [System.Runtime]System.Numerics.BitOperations::LeadingZeroCount(uint32)
    IL_0025:  add
    IL_0026:  conv.i8
    IL_0027:  call       void Operations::Add(int64)
    IL_002c:  ldarg.0
    IL_002d:  call       int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(int64)
    IL_0032:  ldc.i4.s   100
    IL_0034:  mul
    IL_0035:  ldarg.2
    IL_0036:  call       int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(int32)
    IL_003b:  add
    IL_003c:  conv.i8
    IL_003d:  call       void Operations::Add(int64)
    IL_0042:  ldarg.0
    IL_0043:  call       int64 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(int64)
    IL_0048:  ldarg.2
    IL_0049:  call       int32 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(int32)
    IL_004e:  conv.i8
    IL_004f:  add
    IL_0050:  call       void Operations::Add(int64)
    IL_0055:  ldarg.0
    IL_0056:  ldarg.3
    IL_0057:  call       uint64 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint64,
                                                                                          int32)
    IL_005c:  ldarg.2
    IL_005d:  ldarg.2
    IL_005e:  call       uint32 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint32,
                                                                                          int32)
    IL_0063:  conv.u8
    IL_0064:  add
    IL_0065:  call       void Operations::Add(int64)
    IL_006a:  ldarg.0
    IL_006b:  ldc.i4.s   13
    IL_006d:  call       uint64 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint64,
                                                                                          int32)
    IL_0072:  ldarg.2
    IL_0073:  ldc.i4.7
    IL_0074:  call       uint32 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint32,
                                                                                          int32)
    IL_0079:  conv.u8
    IL_007a:  add
    IL_007b:  call       void Operations::Add(int64)
    IL_0080:  ldarg.0
    IL_0081:  ldarg.1
    IL_0082:  not
    IL_0083:  and
    IL_0084:  ldarg.2
    IL_0085:  ldarg.3
    IL_0086:  not
    IL_0087:  and
    IL_0088:  conv.i8
    IL_0089:  add
    IL_008a:  call       void Operations::Add(int64)
    IL_008f:  ldarg.0
    IL_0090:  ldarg.0
    IL_0091:  ldc.i4.1
    IL_0092:  conv.i8
    IL_0093:  sub
    IL_0094:  and
    IL_0095:  ldarg.2
    IL_0096:  ldarg.2
    IL_0097:  neg
    IL_0098:  and
    IL_0099:  conv.i8
    IL_009a:  add
    IL_009b:  call       void Operations::Add(int64)
    IL_00a0:  ldarg.0
    IL_00a1:  ldc.i4.1
    IL_00a2:  conv.i8
    IL_00a3:  ldarg.3
    IL_00a4:  ldc.i4.s   63
    IL_00a6:  and
    IL_00a7:  shl
    IL_00a8:  and
    IL_00a9:  ldc.i4.0
    IL_00aa:  conv.i8
    IL_00ab:  cgt.un
    IL_00ad:  call       void Operations::Add(bool)
    IL_00b2:  ldc.i4.1
    IL_00b3:  ldarg.3
    IL_00b4:  ldc.i4.s   31
    IL_00b6:  and
    IL_00b7:  shl
    IL_00b8:  ldarg.2
    IL_00b9:  and
    IL_00ba:  ldc.i4.0
    IL_00bb:  ceq
    IL_00bd:  call       void Operations::Add(bool)
    IL_00c2:  ldarg.0
    IL_00c3:  ldc.i4.s   -128
    IL_00c5:  conv.i8
    IL_00c6:  and
    IL_00c7:  ldc.i4.0
    IL_00c8:  conv.i8
    IL_00c9:  clt
    IL_00cb:  call       void Operations::Add(bool)
    IL_00d0:  ldarg.2
    IL_00d1:  ldc.i4.s   64
    IL_00d3:  and
    IL_00d4:  ldc.i4.0
    IL_00d5:  cgt
    IL_00d7:  call       void Operations::Add(bool)
    IL_00dc:  ldarg.0
    IL_00dd:  ldarg.3
    IL_00de:  ldc.i4.s   63
    IL_00e0:  and
    IL_00e1:  shl
    IL_00e2:  ldarg.2
    IL_00e3:  ldarg.2
    IL_00e4:  ldc.i4.s   31
    IL_00e6:  and
    IL_00e7:  shr
    IL_00e8:  conv.i8
    IL_00e9:  add
    IL_00ea:  ldarg.0
    IL_00eb:  ldarg.2
    IL_00ec:  ldc.i4.s   63
    IL_00ee:  and
    IL_00ef:  shr.un
    IL_00f0:  add
    IL_00f1:  call       void Operations::Add(int64)
    IL_00f6:  ldarg.0
    IL_00f7:  ldc.i4.s   31
    IL_00f9:  conv.i8
    IL_00fa:  mul
    IL_00fb:  ldarg.2
    IL_00fc:  ldc.i4.s   17
    IL_00fe:  mul
    IL_00ff:  conv.i8
    IL_0100:  add
    IL_0101:  ldarg.1
    IL_0102:  ldc.i4.s   9
    IL_0104:  conv.i8
    IL_0105:  mul
    IL_0106:  add
    IL_0107:  ldarg.3
    IL_0108:  ldc.i4     0x1000
    IL_010d:  mul
    IL_010e:  conv.i8
    IL_010f:  add
    IL_0110:  call       void Operations::Add(int64)
    IL_0115:  ldarg.0
    IL_0116:  ldarg.1
    IL_0117:  ldc.i4.3
    IL_0118:  shl
    IL_0119:  add
    IL_011a:  ldc.i4.s   100
    IL_011c:  conv.i8
    IL_011d:  add
    IL_011e:  ldarg.2
    IL_011f:  ldarg.3
    IL_0120:  ldc.i4.4
    IL_0121:  mul
    IL_0122:  add
    IL_0123:  ldc.i4.7
    IL_0124:  sub
    IL_0125:  conv.i8
    IL_0126:  add
    IL_0127:  call       void Operations::Add(int64)
    IL_012c:  ldarg.0
    IL_012d:  ldc.i4.m1
    IL_012e:  conv.u8
    IL_012f:  and
    IL_0130:  ldarg.1
    IL_0131:  ldc.i4     0xffff
    IL_0136:  conv.i8
    IL_0137:  and
    IL_0138:  add
    IL_0139:  ldarg.2
    IL_013a:  ldc.i4     0xff
    IL_013f:  and
    IL_0140:  conv.i8
    IL_0141:  add
    IL_0142:  call       void Operations::Add(int64)
    IL_0147:  ldarg.0
    IL_0148:  ldarg.1
    IL_0149:  ldloca.s   V_0
    IL_014b:  call       int64 [System.Runtime]System.Math::BigMul(int64,
                                                                   int64,
                                                                   int64&)
    IL_0150:  ldarg.0
    IL_0151:  ldarg.1
    IL_0152:  ldloca.s   V_1
    IL_0154:  call       uint64 [System.Runtime]System.Math::BigMul(uint64,
                                                                    uint64,
                                                                    uint64&)
    IL_0159:  add
    IL_015a:  call       void Operations::Add(int64)
    IL_015f:  ret
  } // end of method Operations::Bits

  .method private hidebysig static void  InMemory(class Cell cell,
                                                  int64 a,
                                                  int32 x) cil managed noinlining
  {
    // Code size       105 (0x69)
    .maxstack  4
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  ldfld      int8 Cell::I8
    IL_0007:  ldarg.2
    IL_0008:  conv.i1
    IL_0009:  add
    IL_000a:  conv.i1
    IL_000b:  stfld      int8 Cell::I8
    IL_0010:  ldarg.0
    IL_0011:  dup
    IL_0012:  ldfld      uint8 Cell::U8
    IL_0017:  ldc.i4     0x81
    IL_001c:  xor
    IL_001d:  conv.u1
    IL_001e:  stfld      uint8 Cell::U8
    IL_0023:  ldarg.0
    IL_0024:  dup
    IL_0025:  ldfld      int16 Cell::I16
    IL_002a:  ldc.i4     0x12c
    IL_002f:  sub
    IL_0030:  conv.i2
    IL_0031:  stfld      int16 Cell::I16
    IL_0036:  ldarg.0
    IL_0037:  dup
    IL_0038:  ldfld      uint16 Cell::U16
    IL_003d:  ldarg.2
    IL_003e:  ldc.i4     0x101
    IL_0043:  and
    IL_0044:  conv.u2
    IL_0045:  or
    IL_0046:  conv.u2
    IL_0047:  stfld      uint16 Cell::U16
    IL_004c:  ldarg.0
    IL_004d:  ldarg.2
    IL_004e:  ldarg.0
    IL_004f:  ldfld      int32 Cell::I32
    IL_0054:  add
    IL_0055:  stfld      int32 Cell::I32
    IL_005a:  ldarg.0
    IL_005b:  dup
    IL_005c:  ldfld      int64 Cell::I64
    IL_0061:  ldarg.1
    IL_0062:  sub
    IL_0063:  stfld      int64 Cell::I64
    IL_0068:  ret
  } // end of method Operations::InMemory

  .method private hidebysig static int32 
          ComparedInMemory(class Cell cell,
                           int64 a) cil managed noinlining
  {
    // Code size       93 (0x5d)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int8 Cell::I8
    IL_0006:  ldc.i4.s   -3
    IL_0008:  clt
    IL_000a:  ldarg.0
    IL_000b:  ldfld      uint8 Cell::U8
    IL_0010:  ldc.i4     0xc8
    IL_0015:  bgt.s      IL_001a

    IL_0017:  ldc.i4.0
    IL_0018:  br.s       IL_001b

    IL_001a:  ldc.i4.2
    IL_001b:  add
    IL_001c:  ldarg.0
    IL_001d:  ldfld      int16 Cell::I16
    IL_0022:  ldc.i4.s   100
    IL_0024:  bge.s      IL_0029

    IL_0026:  ldc.i4.0
    IL_0027:  br.s       IL_002a

    IL_0029:  ldc.i4.4
    IL_002a:  add
    IL_002b:  ldarg.0
    IL_002c:  ldfld      uint16 Cell::U16
    IL_0031:  ldc.i4.s   127
    IL_0033:  blt.s      IL_0038

    IL_0035:  ldc.i4.0
    IL_0036:  br.s       IL_0039

    IL_0038:  ldc.i4.8
    IL_0039:  add
    IL_003a:  ldarg.0
    IL_003b:  ldfld      int32 Cell::I32
    IL_0040:  ldc.i4     0x3e8
    IL_0045:  bgt.un.s   IL_004a

    IL_0047:  ldc.i4.0
    IL_0048:  br.s       IL_004c

    IL_004a:  ldc.i4.s   16
    IL_004c:  add
    IL_004d:  ldarg.0
    IL_004e:  ldfld      int64 Cell::I64
    IL_0053:  ldarg.1
    IL_0054:  blt.s      IL_0059

    IL_0056:  ldc.i4.0
    IL_0057:  br.s       IL_005b

    IL_0059:  ldc.i4.s   32
    IL_005b:  add
    IL_005c:  ret
  } // end of method Operations::ComparedInMemory

  .method private hidebysig static void  Conversions(float64 d,
                                                     float32 f,
                                                     int64 a) cil managed noinlining
  {
    // Code size       138 (0x8a)
    .maxstack  2
    IL_0000:  ldarg.0
    IL_0001:  conv.i4
    IL_0002:  conv.i8
    IL_0003:  ldarg.1
    IL_0004:  conv.i4
    IL_0005:  conv.i8
    IL_0006:  add
    IL_0007:  call       void Operations::Add(int64)
    IL_000c:  ldarg.0
    IL_000d:  conv.u4
    IL_000e:  conv.u8
    IL_000f:  ldarg.1
    IL_0010:  conv.u4
    IL_0011:  conv.u8
    IL_0012:  add
    IL_0013:  call       void Operations::Add(int64)
    IL_0018:  ldarg.0
    IL_0019:  conv.i8
    IL_001a:  ldarg.1
    IL_001b:  conv.i8
    IL_001c:  add
    IL_001d:  call       void Operations::Add(int64)
    IL_0022:  ldarg.0
    IL_0023:  conv.u8
    IL_0024:  ldarg.1
    IL_0025:  conv.u8
    IL_0026:  add
    IL_0027:  call       void Operations::Add(int64)
    IL_002c:  ldarg.2
    IL_002d:  conv.r.un
    IL_002e:  conv.r8
    IL_002f:  call       void Operations::Add(float64)
    IL_0034:  ldarg.2
    IL_0035:  conv.u4
    IL_0036:  conv.r.un
    IL_0037:  conv.r8
    IL_0038:  ldarg.2
    IL_0039:  conv.i4
    IL_003a:  conv.r4
    IL_003b:  conv.r8
    IL_003c:  add
    IL_003d:  call       void Operations::Add(float64)
    IL_0042:  ldarg.0
    IL_0043:  call       float64 [System.Runtime]System.Math::Floor(float64)
    IL_0048:  call       void Operations::Add(float64)
    IL_004d:  ldarg.0
    IL_004e:  call       float64 [System.Runtime]System.Math::Ceiling(float64)
    IL_0053:  call       void Operations::Add(float64)
    IL_0058:  ldarg.0
    IL_0059:  call       float64 [System.Runtime]System.Math::Round(float64)
    IL_005e:  call       void Operations::Add(float64)
    IL_0063:  ldarg.1
    IL_0064:  call       float32 [System.Runtime]System.MathF::Truncate(float32)
    IL_0069:  conv.r8
    IL_006a:  call       void Operations::Add(float64)
    IL_006f:  ldarg.0
    IL_0070:  call       float64 [System.Runtime]System.Math::Abs(float64)
    IL_0075:  call       float64 [System.Runtime]System.Math::Sqrt(float64)
    IL_007a:  neg
    IL_007b:  ldarg.1
    IL_007c:  call       float32 [System.Runtime]System.MathF::Abs(float32)
    IL_0081:  neg
    IL_0082:  conv.r8
    IL_0083:  add
    IL_0084:  call       void Operations::Add(float64)
    IL_0089:  ret
  } // end of method Operations::Conversions

  .method private hidebysig static int32 
          FloatTests(float64 a,
                     float64 b) cil managed noinlining
  {
    // Code size       67 (0x43)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ceq
    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  bne.un.s   IL_000b

    IL_0008:  ldc.i4.0
    IL_0009:  br.s       IL_000c

    IL_000b:  ldc.i4.2
    IL_000c:  add
    IL_000d:  ldarg.0
    IL_000e:  ldarg.1
    IL_000f:  blt.s      IL_0014

    IL_0011:  ldc.i4.0
    IL_0012:  br.s       IL_0015

    IL_0014:  ldc.i4.4
    IL_0015:  add
    IL_0016:  ldarg.0
    IL_0017:  ldarg.1
    IL_0018:  ble.s      IL_001d

    IL_001a:  ldc.i4.0
    IL_001b:  br.s       IL_001e

    IL_001d:  ldc.i4.8
    IL_001e:  add
    IL_001f:  ldarg.0
    IL_0020:  ldarg.1
    IL_0021:  ble.un.s   IL_0026

    IL_0023:  ldc.i4.0
    IL_0024:  br.s       IL_0028

    IL_0026:  ldc.i4.s   16
    IL_0028:  add
    IL_0029:  ldarg.0
    IL_002a:  ldarg.1
    IL_002b:  blt.un.s   IL_0030

    IL_002d:  ldc.i4.0
    IL_002e:  br.s       IL_0032

    IL_0030:  ldc.i4.s   32
    IL_0032:  add
    IL_0033:  ldarg.0
    IL_0034:  conv.r4
    IL_0035:  ldc.r4     1.5
    IL_003a:  beq.s      IL_003f

    IL_003c:  ldc.i4.3
    IL_003d:  br.s       IL_0041

    IL_003f:  ldc.i4.s   64
    IL_0041:  add
    IL_0042:  ret
  } // end of method Operations::FloatTests

  .method private hidebysig static int64 
          Weigh(int64 a,
                int64 b,
                int64 c,
                int64 d,
                int64 e,
                int64 f,
                int64 g,
                int32 h,
                float64 x,
                float64 y,
                float64 z) cil managed noinlining
  {
    // Code size       84 (0x54)
    .maxstack  4
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.2
    IL_0002:  conv.i8
    IL_0003:  ldarg.1
    IL_0004:  mul
    IL_0005:  add
    IL_0006:  ldc.i4.3
    IL_0007:  conv.i8
    IL_0008:  ldarg.2
    IL_0009:  mul
    IL_000a:  add
    IL_000b:  ldc.i4.5
    IL_000c:  conv.i8
    IL_000d:  ldarg.3
    IL_000e:  mul
    IL_000f:  add
    IL_0010:  ldc.i4.7
    IL_0011:  conv.i8
    IL_0012:  ldarg.s    e
    IL_0014:  mul
    IL_0015:  add
    IL_0016:  ldc.i4.s   11
    IL_0018:  conv.i8
    IL_0019:  ldarg.s    f
    IL_001b:  mul
    IL_001c:  add
    IL_001d:  ldc.i4.s   13
    IL_001f:  conv.i8
    IL_0020:  ldarg.s    g
    IL_0022:  mul
    IL_0023:  add
    IL_0024:  ldc.i4.s   17
    IL_0026:  ldarg.s    h
    IL_0028:  mul
    IL_0029:  conv.i8
    IL_002a:  add
    IL_002b:  ldc.r8     19
    IL_0034:  ldarg.s    x
    IL_0036:  mul
    IL_0037:  ldc.r8     23
    IL_0040:  ldarg.s    y
    IL_0042:  mul
    IL_0043:  add
    IL_0044:  ldc.r8     29
    IL_004d:  ldarg.s    z
    IL_004f:  mul
    IL_0050:  add
    IL_0051:  conv.i8
    IL_0052:  add
    IL_0053:  ret
  } // end of method Operations::Weigh

  .method private hidebysig static int64 
          RareCall(int64 a,
                   int64 b,
                   int64 c,
                   int64 d,
                   int64 e,
                   int64 f,
                   float64 x,
                   float64 y,
                   float64 z) cil managed noinlining
  {
    // Code size       82 (0x52)
    .maxstack  11
    .locals init (int64 V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   127
      IL_0003:  conv.i8
      IL_0004:  bne.un.s   IL_002a

      IL_0006:  ldarg.1
      IL_0007:  ldarg.0
      IL_0008:  ldarg.3
      IL_0009:  ldarg.s    e
      IL_000b:  ldarg.2
      IL_000c:  ldarg.s    f
      IL_000e:  ldarg.0
      IL_000f:  ldarg.1
      IL_0010:  conv.i4
      IL_0011:  ldarg.s    y
      IL_0013:  ldarg.s    z
      IL_0015:  ldarg.s    x
      IL_0017:  call       int64 Operations::Weigh(int64,
                                                   int64,
                                                   int64,
                                                   int64,
                                                   int64,
                                                   int64,
                                                   int64,
                                                   int32,
                                                   float64,
                                                   float64,
                                                   float64)
      IL_001c:  stloc.0
      IL_001d:  ldloca.s   V_0
      IL_001f:  call       instance string [System.Runtime]System.Int64::ToString()
      IL_0024:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
      IL_0029:  throw

      IL_002a:  leave.s    IL_003a

    }  // end .try
    catch [System.Runtime]System.ArgumentException 
    {
      IL_002c:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0031:  call       int64 [System.Runtime]System.Int64::Parse(string)
      IL_0036:  starg.s    f
      IL_0038:  leave.s    IL_003a

    }  // end handler
    IL_003a:  ldarg.0
    IL_003b:  ldarg.1
    IL_003c:  sub
    IL_003d:  ldarg.2
    IL_003e:  ldarg.3
    IL_003f:  mul
    IL_0040:  add
    IL_0041:  ldarg.s    e
    IL_0043:  ldarg.s    f
    IL_0045:  mul
    IL_0046:  add
    IL_0047:  ldarg.s    x
    IL_0049:  ldarg.s    y
    IL_004b:  ldarg.s    z
    IL_004d:  mul
    IL_004e:  sub
    IL_004f:  conv.i8
    IL_0050:  add
    IL_0051:  ret
  } // end of method Operations::RareCall

  .method private hidebysig static int32 
          Narrow(int64 a) cil managed noinlining
  {
    // Code size       3 (0x3)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  conv.i4
    IL_0002:  ret
  } // end of method Operations::Narrow

  .method private hidebysig static int64 
          Indexed(int64 a) cil managed noinlining
  {
    // Code size       25 (0x19)
    .maxstack  8
    IL_0000:  ldsfld     int64[] Operations::Integers
    IL_0005:  ldarg.0
    IL_0006:  call       int32 Operations::Narrow(int64)
    IL_000b:  ldelem.i8
    IL_000c:  ldsfld     int64[] Operations::Integers
    IL_0011:  ldarg.0
    IL_0012:  ldc.i4.1
    IL_0013:  conv.i8
    IL_0014:  add
    IL_0015:  conv.i4
    IL_0016:  ldelem.i8
    IL_0017:  add
    IL_0018:  ret
  } // end of method Operations::Indexed

  .method private hidebysig static int32 
          Ordered(class Cell first,
                  class Cell second,
                  int32 divisor) cil managed noinlining
  {
    // Code size       41 (0x29)
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Cell::I32
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.s   100
    IL_0009:  ldarg.2
    IL_000a:  div
    IL_000b:  stloc.1
    IL_000c:  ldsfld     int64 Operations::sum
    IL_0011:  ldc.i4.1
    IL_0012:  conv.i8
    IL_0013:  add
    IL_0014:  stsfld     int64 Operations::sum
    IL_0019:  ldarg.1
    IL_001a:  ldfld      class Cell Cell::Next
    IL_001f:  ldfld      int32 Cell::I32
    IL_0024:  ldloc.0
    IL_0025:  add
    IL_0026:  ldloc.1
    IL_0027:  add
    IL_0028:  ret
  } // end of method Operations::Ordered

  .method private hidebysig static void  Copies(valuetype Bytes31[] bytes,
                                                valuetype References33[] references) cil managed noinlining
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (valuetype Bytes31& V_0,
             valuetype Bytes31 V_1,
             valuetype References33& V_2,
             valuetype References33 V_3)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  ldelema    Bytes31
    IL_0007:  stloc.0
    IL_0008:  ldarg.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    Bytes31
    IL_000f:  ldarg.0
    IL_0010:  ldc.i4.0
    IL_0011:  ldelem     Bytes31
    IL_0016:  stloc.1
    IL_0017:  ldloc.0
    IL_0018:  ldloc.1
    IL_0019:  stobj      Bytes31
    IL_001e:  initobj    Bytes31
    IL_0024:  ldarg.1
    IL_0025:  ldc.i4.1
    IL_0026:  ldelema    References33
    IL_002b:  stloc.2
    IL_002c:  ldarg.1
    IL_002d:  ldc.i4.0
    IL_002e:  ldelema    References33
    IL_0033:  ldarg.1
    IL_0034:  ldc.i4.0
    IL_0035:  ldelem     References33
    IL_003a:  stloc.3
    IL_003b:  ldloc.2
    IL_003c:  ldloc.3
    IL_003d:  stobj      References33
    IL_0042:  initobj    References33
    IL_0048:  ret
  } // end of method Operations::Copies

  .method private hidebysig static int64 
          LargeFrame(int32 index) cil managed noinlining
  {
    // Code size       69 (0x45)
    .maxstack  3
    .locals init (valuetype Longs40000 V_0,
             valuetype [System.Runtime]System.Span`1<int64> V_1,
             valuetype [System.Runtime]System.Span`1<int64> V_2)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Longs40000
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4     0x9c40
    IL_000f:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Longs40000,int64>(!!0&,
                                                                                                                                        int32)
    IL_0014:  stloc.1
    IL_0015:  ldloca.s   V_1
    IL_0017:  ldarg.0
    IL_0018:  call       instance !0& valuetype [System.Runtime]System.Span`1<int64>::get_Item(int32)
    IL_001d:  ldarg.0
    IL_001e:  conv.i8
    IL_001f:  stind.i8
    IL_0020:  ldloca.s   V_0
    IL_0022:  ldc.i4     0x9c3f
    IL_0027:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Longs40000,int64>(!!0&,
                                                                                                              int32)
    IL_002c:  ldind.i8
    IL_002d:  ldloca.s   V_0
    IL_002f:  ldc.i4     0x9c40
    IL_0034:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Longs40000,int64>(!!0&,
                                                                                                                                        int32)
    IL_0039:  stloc.2
    IL_003a:  ldloca.s   V_2
    IL_003c:  ldarg.0
    IL_003d:  call       instance !0& valuetype [System.Runtime]System.Span`1<int64>::get_Item(int32)
    IL_0042:  ldind.i8
    IL_0043:  add
    IL_0044:  ret
  } // end of method Operations::LargeFrame

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       906 (0x38a)
    .maxstack  9
    .locals init (class Cell V_0,
             valuetype Bytes31[] V_1,
             valuetype References33[] V_2,
             int64[] V_3,
             int32 V_4,
             int64 V_5,
             int64[] V_6,
             int32 V_7,
             int64 V_8,
             int64 V_9,
             int32 V_10,
             float64[] V_11,
             float64 V_12,
             float64[] V_13,
             float64 V_14,
             int32 V_15,
             int32 V_16,
             uint8& V_17,
             valuetype [System.Runtime]System.Span`1<uint8> V_18,
             valuetype [System.Runtime]System.Span`1<object> V_19,
             uint8 V_20,
             object V_21,
             int32 V_22,
             valuetype [System.Runtime]System.Span`1<uint8> V_23,
             valuetype [System.Runtime]System.Span`1<uint8> V_24,
             valuetype [System.Runtime]System.Span`1<uint8> V_25,
             valuetype [System.Runtime]System.Span`1<object> V_26,
             valuetype [System.Runtime]System.Span`1<object> V_27)
    IL_0000:  ldsfld     int64[] Operations::Integers
    IL_0005:  stloc.3
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.s    V_4
    IL_0009:  br.s       IL_0047

    IL_000b:  ldloc.3
    IL_000c:  ldloc.s    V_4
    IL_000e:  ldelem.i8
    IL_000f:  stloc.s    V_5
    IL_0011:  ldsfld     int64[] Operations::Integers
    IL_0016:  stloc.s    V_6
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.s    V_7
    IL_001b:  br.s       IL_0039

    IL_001d:  ldloc.s    V_6
    IL_001f:  ldloc.s    V_7
    IL_0021:  ldelem.i8
    IL_0022:  stloc.s    V_8
    IL_0024:  ldloc.s    V_5
    IL_0026:  ldloc.s    V_8
    IL_0028:  ldloc.s    V_5
    IL_002a:  conv.i4
    IL_002b:  ldloc.s    V_8
    IL_002d:  conv.i4
    IL_002e:  call       void Operations::Bits(int64,
                                               int64,
                                               int32,
                                               int32)
    IL_0033:  ldloc.s    V_7
    IL_0035:  ldc.i4.1
    IL_0036:  add
    IL_0037:  stloc.s    V_7
    IL_0039:  ldloc.s    V_7
    IL_003b:  ldloc.s    V_6
    IL_003d:  ldlen
    IL_003e:  conv.i4
    IL_003f:  blt.s      IL_001d

    IL_0041:  ldloc.s    V_4
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  stloc.s    V_4
    IL_0047:  ldloc.s    V_4
    IL_0049:  ldloc.3
    IL_004a:  ldlen
    IL_004b:  conv.i4
    IL_004c:  blt.s      IL_000b

    IL_004e:  ldstr      "bits"
    IL_0053:  call       void Operations::Print(string)
    IL_0058:  newobj     instance void Cell::.ctor()
    IL_005d:  stloc.0
    IL_005e:  ldsfld     int64[] Operations::Integers
    IL_0063:  stloc.3
    IL_0064:  ldc.i4.0
    IL_0065:  stloc.s    V_4
    IL_0067:  br.s       IL_00b9

    IL_0069:  ldloc.3
    IL_006a:  ldloc.s    V_4
    IL_006c:  ldelem.i8
    IL_006d:  stloc.s    V_9
    IL_006f:  ldloc.0
    IL_0070:  ldloc.s    V_9
    IL_0072:  ldloc.s    V_9
    IL_0074:  conv.i4
    IL_0075:  call       void Operations::InMemory(class Cell,
                                                   int64,
                                                   int32)
    IL_007a:  ldloc.0
    IL_007b:  ldfld      int8 Cell::I8
    IL_0080:  ldloc.0
    IL_0081:  ldfld      uint8 Cell::U8
    IL_0086:  add
    IL_0087:  ldloc.0
    IL_0088:  ldfld      int16 Cell::I16
    IL_008d:  add
    IL_008e:  ldloc.0
    IL_008f:  ldfld      uint16 Cell::U16
    IL_0094:  add
    IL_0095:  ldloc.0
    IL_0096:  ldfld      int32 Cell::I32
    IL_009b:  add
    IL_009c:  conv.i8
    IL_009d:  ldloc.0
    IL_009e:  ldfld      int64 Cell::I64
    IL_00a3:  add
    IL_00a4:  ldloc.0
    IL_00a5:  ldloc.s    V_9
    IL_00a7:  call       int32 Operations::ComparedInMemory(class Cell,
                                                            int64)
    IL_00ac:  conv.i8
    IL_00ad:  add
    IL_00ae:  call       void Operations::Add(int64)
    IL_00b3:  ldloc.s    V_4
    IL_00b5:  ldc.i4.1
    IL_00b6:  add
    IL_00b7:  stloc.s    V_4
    IL_00b9:  ldloc.s    V_4
    IL_00bb:  ldloc.3
    IL_00bc:  ldlen
    IL_00bd:  conv.i4
    IL_00be:  blt.s      IL_0069

    IL_00c0:  ldstr      "memory"
    IL_00c5:  call       void Operations::Print(string)
    IL_00ca:  ldc.i4.0
    IL_00cb:  stloc.s    V_10
    IL_00cd:  br.s       IL_0103

    IL_00cf:  ldsfld     float64[] Operations::Floats
    IL_00d4:  ldloc.s    V_10
    IL_00d6:  ldsfld     float64[] Operations::Floats
    IL_00db:  ldlen
    IL_00dc:  conv.i4
    IL_00dd:  rem
    IL_00de:  ldelem.r8
    IL_00df:  ldsfld     float64[] Operations::Floats
    IL_00e4:  ldloc.s    V_10
    IL_00e6:  ldsfld     float64[] Operations::Floats
    IL_00eb:  ldlen
    IL_00ec:  conv.i4
    IL_00ed:  rem
    IL_00ee:  ldelem.r8
    IL_00ef:  conv.r4
    IL_00f0:  ldsfld     int64[] Operations::Integers
    IL_00f5:  ldloc.s    V_10
    IL_00f7:  ldelem.i8
    IL_00f8:  call       void Operations::Conversions(float64,
                                                      float32,
                                                      int64)
    IL_00fd:  ldloc.s    V_10
    IL_00ff:  ldc.i4.1
    IL_0100:  add
    IL_0101:  stloc.s    V_10
    IL_0103:  ldloc.s    V_10
    IL_0105:  ldsfld     int64[] Operations::Integers
    IL_010a:  ldlen
    IL_010b:  conv.i4
    IL_010c:  blt.s      IL_00cf

    IL_010e:  ldsfld     float64[] Operations::Floats
    IL_0113:  stloc.s    V_11
    IL_0115:  ldc.i4.0
    IL_0116:  stloc.s    V_4
    IL_0118:  br.s       IL_0157

    IL_011a:  ldloc.s    V_11
    IL_011c:  ldloc.s    V_4
    IL_011e:  ldelem.r8
    IL_011f:  stloc.s    V_12
    IL_0121:  ldsfld     float64[] Operations::Floats
    IL_0126:  stloc.s    V_13
    IL_0128:  ldc.i4.0
    IL_0129:  stloc.s    V_7
    IL_012b:  br.s       IL_0149

    IL_012d:  ldloc.s    V_13
    IL_012f:  ldloc.s    V_7
    IL_0131:  ldelem.r8
    IL_0132:  stloc.s    V_14
    IL_0134:  ldloc.s    V_12
    IL_0136:  ldloc.s    V_14
    IL_0138:  call       int32 Operations::FloatTests(float64,
                                                      float64)
    IL_013d:  conv.i8
    IL_013e:  call       void Operations::Add(int64)
    IL_0143:  ldloc.s    V_7
    IL_0145:  ldc.i4.1
    IL_0146:  add
    IL_0147:  stloc.s    V_7
    IL_0149:  ldloc.s    V_7
    IL_014b:  ldloc.s    V_13
    IL_014d:  ldlen
    IL_014e:  conv.i4
    IL_014f:  blt.s      IL_012d

    IL_0151:  ldloc.s    V_4
    IL_0153:  ldc.i4.1
    IL_0154:  add
    IL_0155:  stloc.s    V_4
    IL_0157:  ldloc.s    V_4
    IL_0159:  ldloc.s    V_11
    IL_015b:  ldlen
    IL_015c:  conv.i4
    IL_015d:  blt.s      IL_011a

    IL_015f:  ldstr      "floats"
    IL_0164:  call       void Operations::Print(string)
    IL_0169:  ldsfld     int64[] Operations::Integers
    IL_016e:  stloc.3
    IL_016f:  ldc.i4.0
    IL_0170:  stloc.s    V_4
    IL_0172:  br.s       IL_01ad

    IL_0174:  ldloc.3
    IL_0175:  ldloc.s    V_4
    IL_0177:  ldelem.i8
    IL_0178:  ldc.i4.2
    IL_0179:  conv.i8
    IL_017a:  ldc.i4.3
    IL_017b:  conv.i8
    IL_017c:  ldc.i4.4
    IL_017d:  conv.i8
    IL_017e:  ldc.i4.5
    IL_017f:  conv.i8
    IL_0180:  ldc.i4.6
    IL_0181:  conv.i8
    IL_0182:  ldc.r8     7.5
    IL_018b:  ldc.r8     8.5
    IL_0194:  ldc.r8     9.5
    IL_019d:  call       int64 Operations::RareCall(int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    float64,
                                                    float64,
                                                    float64)
    IL_01a2:  call       void Operations::Add(int64)
    IL_01a7:  ldloc.s    V_4
    IL_01a9:  ldc.i4.1
    IL_01aa:  add
    IL_01ab:  stloc.s    V_4
    IL_01ad:  ldloc.s    V_4
    IL_01af:  ldloc.3
    IL_01b0:  ldlen
    IL_01b1:  conv.i4
    IL_01b2:  blt.s      IL_0174

    IL_01b4:  ldc.i8     0x700000003
    IL_01bd:  call       int64 Operations::Indexed(int64)
    IL_01c2:  call       void Operations::Add(int64)
    IL_01c7:  ldc.i4     0x9c3f
    IL_01cc:  call       int64 Operations::LargeFrame(int32)
    IL_01d1:  ldc.i4.0
    IL_01d2:  call       int64 Operations::LargeFrame(int32)
    IL_01d7:  add
    IL_01d8:  call       void Operations::Add(int64)
    IL_01dd:  ldstr      "calls"
    IL_01e2:  call       void Operations::Print(string)
    IL_01e7:  ldc.i4.0
    IL_01e8:  stloc.s    V_15
    IL_01ea:  br.s       IL_023b

    IL_01ec:  ldloc.0
    IL_01ed:  ldloc.s    V_15
    IL_01ef:  ldc.i4.1
    IL_01f0:  and
    IL_01f1:  brtrue.s   IL_01f6

    IL_01f3:  ldnull
    IL_01f4:  br.s       IL_01f7

    IL_01f6:  ldloc.0
    IL_01f7:  stfld      class Cell Cell::Next
    .try
    {
      IL_01fc:  ldloc.s    V_15
      IL_01fe:  ldc.i4.2
      IL_01ff:  and
      IL_0200:  brtrue.s   IL_0205

      IL_0202:  ldnull
      IL_0203:  br.s       IL_0206

      IL_0205:  ldloc.0
      IL_0206:  ldloc.s    V_15
      IL_0208:  ldc.i4.4
      IL_0209:  and
      IL_020a:  brtrue.s   IL_020f

      IL_020c:  ldnull
      IL_020d:  br.s       IL_0210

      IL_020f:  ldloc.0
      IL_0210:  ldloc.s    V_15
      IL_0212:  ldc.i4.8
      IL_0213:  and
      IL_0214:  call       int32 Operations::Ordered(class Cell,
                                                     class Cell,
                                                     int32)
      IL_0219:  conv.i8
      IL_021a:  call       void Operations::Add(int64)
      IL_021f:  leave.s    IL_0235

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0221:  pop
      IL_0222:  ldc.i4.1
      IL_0223:  conv.i8
      IL_0224:  call       void Operations::Add(int64)
      IL_0229:  leave.s    IL_0235

    }  // end handler
    catch [System.Runtime]System.DivideByZeroException 
    {
      IL_022b:  pop
      IL_022c:  ldc.i4.2
      IL_022d:  conv.i8
      IL_022e:  call       void Operations::Add(int64)
      IL_0233:  leave.s    IL_0235

    }  // end handler
    IL_0235:  ldloc.s    V_15
    IL_0237:  ldc.i4.1
    IL_0238:  add
    IL_0239:  stloc.s    V_15
    IL_023b:  ldloc.s    V_15
    IL_023d:  ldc.i4.s   16
    IL_023f:  blt.s      IL_01ec

    IL_0241:  ldstr      "checks"
    IL_0246:  call       void Operations::Print(string)
    IL_024b:  ldc.i4.3
    IL_024c:  newarr     Bytes31
    IL_0251:  ldc.i4.2
    IL_0252:  newarr     References33
    IL_0257:  stloc.2
    IL_0258:  stloc.1
    IL_0259:  call       void [System.Runtime]System.GC::Collect()
    IL_025e:  ldc.i4.0
    IL_025f:  stloc.s    V_16
    IL_0261:  br.s       IL_02b7

    IL_0263:  ldloc.1
    IL_0264:  ldc.i4.0
    IL_0265:  ldelema    Bytes31
    IL_026a:  ldc.i4.s   31
    IL_026c:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_0271:  stloc.s    V_18
    IL_0273:  ldloca.s   V_18
    IL_0275:  ldloc.s    V_16
    IL_0277:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_027c:  stloc.s    V_17
    IL_027e:  ldloc.2
    IL_027f:  ldc.i4.0
    IL_0280:  ldelema    References33
    IL_0285:  ldc.i4.s   33
    IL_0287:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_028c:  stloc.s    V_19
    IL_028e:  ldloca.s   V_19
    IL_0290:  ldloc.s    V_16
    IL_0292:  ldc.i4.2
    IL_0293:  add
    IL_0294:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_0299:  ldloc.s    V_16
    IL_029b:  ldc.i4.1
    IL_029c:  add
    IL_029d:  conv.u1
    IL_029e:  stloc.s    V_20
    IL_02a0:  ldloc.s    V_16
    IL_02a2:  box        [System.Runtime]System.Int32
    IL_02a7:  stloc.s    V_21
    IL_02a9:  ldloc.s    V_17
    IL_02ab:  ldloc.s    V_20
    IL_02ad:  stind.i1
    IL_02ae:  ldloc.s    V_21
    IL_02b0:  stind.ref
    IL_02b1:  ldloc.s    V_16
    IL_02b3:  ldc.i4.1
    IL_02b4:  add
    IL_02b5:  stloc.s    V_16
    IL_02b7:  ldloc.s    V_16
    IL_02b9:  ldc.i4.s   31
    IL_02bb:  blt.s      IL_0263

    IL_02bd:  ldloc.1
    IL_02be:  ldloc.2
    IL_02bf:  call       void Operations::Copies(valuetype Bytes31[],
                                                 valuetype References33[])
    IL_02c4:  ldc.i4.0
    IL_02c5:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_02ca:  ldc.i4.0
    IL_02cb:  stloc.s    V_22
    IL_02cd:  br         IL_0374

    IL_02d2:  ldloc.1
    IL_02d3:  ldc.i4.0
    IL_02d4:  ldelema    Bytes31
    IL_02d9:  ldc.i4.s   31
    IL_02db:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_02e0:  stloc.s    V_23
    IL_02e2:  ldloca.s   V_23
    IL_02e4:  ldloc.s    V_22
    IL_02e6:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_02eb:  ldind.u1
    IL_02ec:  ldc.i4.3
    IL_02ed:  ldloc.1
    IL_02ee:  ldc.i4.1
    IL_02ef:  ldelema    Bytes31
    IL_02f4:  ldc.i4.s   31
    IL_02f6:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_02fb:  stloc.s    V_24
    IL_02fd:  ldloca.s   V_24
    IL_02ff:  ldloc.s    V_22
    IL_0301:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_0306:  ldind.u1
    IL_0307:  mul
    IL_0308:  add
    IL_0309:  ldloc.1
    IL_030a:  ldc.i4.2
    IL_030b:  ldelema    Bytes31
    IL_0310:  ldc.i4.s   31
    IL_0312:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_0317:  stloc.s    V_25
    IL_0319:  ldloca.s   V_25
    IL_031b:  ldloc.s    V_22
    IL_031d:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_0322:  ldind.u1
    IL_0323:  add
    IL_0324:  ldloc.2
    IL_0325:  ldc.i4.1
    IL_0326:  ldelema    References33
    IL_032b:  ldc.i4.s   33
    IL_032d:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_0332:  stloc.s    V_26
    IL_0334:  ldloca.s   V_26
    IL_0336:  ldloc.s    V_22
    IL_0338:  ldc.i4.2
    IL_0339:  add
    IL_033a:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_033f:  ldind.ref
    IL_0340:  unbox.any  [System.Runtime]System.Int32
    IL_0345:  add
    IL_0346:  ldloc.2
    IL_0347:  ldc.i4.0
    IL_0348:  ldelema    References33
    IL_034d:  ldc.i4.s   33
    IL_034f:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_0354:  stloc.s    V_27
    IL_0356:  ldloca.s   V_27
    IL_0358:  ldloc.s    V_22
    IL_035a:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_035f:  ldind.ref
    IL_0360:  brfalse.s  IL_0366

    IL_0362:  ldc.i4.s   9
    IL_0364:  br.s       IL_0367

    IL_0366:  ldc.i4.0
    IL_0367:  add
    IL_0368:  conv.i8
    IL_0369:  call       void Operations::Add(int64)
    IL_036e:  ldloc.s    V_22
    IL_0370:  ldc.i4.1
    IL_0371:  add
    IL_0372:  stloc.s    V_22
    IL_0374:  ldloc.s    V_22
    IL_0376:  ldc.i4.s   31
    IL_0378:  blt        IL_02d2

    IL_037d:  ldstr      "copies"
    IL_0382:  call       void Operations::Print(string)
    IL_0387:  ldc.i4.s   100
    IL_0389:  ret
  } // end of method Operations::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       47 (0x2f)
    .maxstack  8
    IL_0000:  ldc.i4.s   20
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=160' '<PrivateImplementationDetails>'::C6A648B871F2ADB5FBD64DFA50B8A6844F9523330FB28FC23155169ED66B3CEE
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stsfld     int64[] Operations::Integers
    IL_0017:  ldc.i4.s   19
    IL_0019:  newarr     [System.Runtime]System.Double
    IL_001e:  dup
    IL_001f:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=152' '<PrivateImplementationDetails>'::'85B305606B75653FA259D52B3B0CC2C3CE74DCBD2638234DFD21DC76BD72E418'
    IL_0024:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0029:  stsfld     float64[] Operations::Floats
    IL_002e:  ret
  } // end of method Operations::.cctor

} // end of class Operations

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=152'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 152
  } // end of class '__StaticArrayInitTypeSize=152'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=160'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 160
  } // end of class '__StaticArrayInitTypeSize=160'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=152' '85B305606B75653FA259D52B3B0CC2C3CE74DCBD2638234DFD21DC76BD72E418' at I_00003A90
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=160' C6A648B871F2ADB5FBD64DFA50B8A6844F9523330FB28FC23155169ED66B3CEE at I_00003B28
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

  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003A90 = bytearray (
                 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 80
                 00 00 00 00 00 00 E0 3F 00 00 00 00 00 00 E0 BF  // .......?........
                 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 04 40  // .......?.......@
                 00 00 00 00 00 00 04 C0 00 00 E0 FF FF FF DF 41  // ...............A
                 00 00 00 00 00 00 E0 41 00 00 20 00 00 00 E0 C1  // .......A.. .....
                 00 00 F0 FF FF FF EF 41 00 00 00 00 00 00 F0 41  // .......A.......A
                 00 00 00 00 00 00 E0 43 00 00 00 00 00 00 E0 C3  // .......C........
                 00 3D 91 60 E4 58 E1 43 00 00 00 00 00 00 F0 43  // .=.`.X.C.......C
                 00 00 00 00 00 00 F8 FF 00 00 00 00 00 00 F0 7F
                 00 00 00 00 00 00 F0 FF) 
.data cil I_00003B28 = bytearray (
                 00 00 00 00 00 00 00 00 01 00 00 00 00 00 00 00
                 FF FF FF FF FF FF FF FF 02 00 00 00 00 00 00 00
                 1F 00 00 00 00 00 00 00 20 00 00 00 00 00 00 00  // ........ .......
                 3F 00 00 00 00 00 00 00 7F 00 00 00 00 00 00 00  // ?...............
                 80 00 00 00 00 00 00 00 FF 00 00 00 00 00 00 00
                 7F FF FF FF FF FF FF FF 00 80 00 00 00 00 00 00
                 FF FF FF 7F 00 00 00 00 00 00 00 80 FF FF FF FF
                 FF FF FF FF 00 00 00 00 01 00 00 00 01 00 00 00
                 01 00 00 00 00 00 20 00 FF FF FF FF FF FF FF 7F  // ...... .........
                 00 00 00 00 00 00 00 80 01 04 00 00 00 00 00 80) 
// *********** DISASSEMBLY COMPLETE ***********************
