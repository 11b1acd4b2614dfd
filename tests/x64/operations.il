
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
// MVID: {C2B7E3DD-7C4C-40DE-8930-EE6BDC1DB943}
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

  .method private hidebysig static void  Lanes(int64[] longs,
                                               int32[] ints,
                                               float64[] doubles,
                                               int32 key) cil managed noinlining
  {
    // Code size       112 (0x70)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0019

    IL_0004:  ldarg.0
    IL_0005:  ldloc.0
    IL_0006:  ldarg.0
    IL_0007:  ldloc.0
    IL_0008:  ldelem.i8
    IL_0009:  ldc.i4.3
    IL_000a:  shr.un
    IL_000b:  ldarg.0
    IL_000c:  ldloc.0
    IL_000d:  ldelem.i8
    IL_000e:  ldc.i4.5
    IL_000f:  shl
    IL_0010:  xor
    IL_0011:  ldarg.3
    IL_0012:  conv.i8
    IL_0013:  sub
    IL_0014:  stelem.i8
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  ldarg.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  blt.s      IL_0004

    IL_001f:  ldc.i4.0
    IL_0020:  stloc.1
    IL_0021:  br.s       IL_0045

    IL_0023:  ldarg.1
    IL_0024:  ldloc.1
    IL_0025:  ldarg.1
    IL_0026:  ldloc.1
    IL_0027:  ldelem.i4
    IL_0028:  ldc.i4.3
    IL_0029:  shr.un
    IL_002a:  ldarg.1
    IL_002b:  ldloc.1
    IL_002c:  ldelem.i4
    IL_002d:  ldc.i4.7
    IL_002e:  shr
    IL_002f:  or
    IL_0030:  ldarg.3
    IL_0031:  mul
    IL_0032:  ldarg.1
    IL_0033:  ldloc.1
    IL_0034:  ldelem.i4
    IL_0035:  ldc.i4.2
    IL_0036:  shl
    IL_0037:  ldloc.1
    IL_0038:  and
    IL_0039:  add
    IL_003a:  ldarg.1
    IL_003b:  ldloc.1
    IL_003c:  ldelem.i4
    IL_003d:  ldc.i4.7
    IL_003e:  div
    IL_003f:  add
    IL_0040:  stelem.i4
    IL_0041:  ldloc.1
    IL_0042:  ldc.i4.1
    IL_0043:  add
    IL_0044:  stloc.1
    IL_0045:  ldloc.1
    IL_0046:  ldarg.1
    IL_0047:  ldlen
    IL_0048:  conv.i4
    IL_0049:  blt.s      IL_0023

    IL_004b:  ldc.i4.0
    IL_004c:  stloc.2
    IL_004d:  br.s       IL_0069

    IL_004f:  ldarg.2
    IL_0050:  ldloc.2
    IL_0051:  ldarg.2
    IL_0052:  ldloc.2
    IL_0053:  ldelem.r8
    IL_0054:  ldloc.2
    IL_0055:  conv.r8
    IL_0056:  sub
    IL_0057:  call       float64 [System.Runtime]System.Math::Abs(float64)
    IL_005c:  call       float64 [System.Runtime]System.Math::Sqrt(float64)
    IL_0061:  ldarg.3
    IL_0062:  conv.r8
    IL_0063:  div
    IL_0064:  stelem.r8
    IL_0065:  ldloc.2
    IL_0066:  ldc.i4.1
    IL_0067:  add
    IL_0068:  stloc.2
    IL_0069:  ldloc.2
    IL_006a:  ldarg.2
    IL_006b:  ldlen
    IL_006c:  conv.i4
    IL_006d:  blt.s      IL_004f

    IL_006f:  ret
  } // end of method Operations::Lanes

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       1065 (0x429)
    .maxstack  9
    .locals init (class Cell V_0,
             valuetype Bytes31[] V_1,
             valuetype References33[] V_2,
             int64[] V_3,
             int32[] V_4,
             float64[] V_5,
             int64[] V_6,
             int32 V_7,
             int64 V_8,
             int64[] V_9,
             int32 V_10,
             int64 V_11,
             int64 V_12,
             int32 V_13,
             float64[] V_14,
             float64 V_15,
             float64[] V_16,
             float64 V_17,
             int32 V_18,
             int32 V_19,
             uint8& V_20,
             valuetype [System.Runtime]System.Span`1<uint8> V_21,
             valuetype [System.Runtime]System.Span`1<object> V_22,
             uint8 V_23,
             object V_24,
             int32 V_25,
             valuetype [System.Runtime]System.Span`1<uint8> V_26,
             valuetype [System.Runtime]System.Span`1<uint8> V_27,
             valuetype [System.Runtime]System.Span`1<uint8> V_28,
             valuetype [System.Runtime]System.Span`1<object> V_29,
             valuetype [System.Runtime]System.Span`1<object> V_30,
             int32 V_31,
             int32 V_32)
    IL_0000:  ldsfld     int64[] Operations::Integers
    IL_0005:  stloc.s    V_6
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.s    V_7
    IL_000a:  br.s       IL_0049

    IL_000c:  ldloc.s    V_6
    IL_000e:  ldloc.s    V_7
    IL_0010:  ldelem.i8
    IL_0011:  stloc.s    V_8
    IL_0013:  ldsfld     int64[] Operations::Integers
    IL_0018:  stloc.s    V_9
    IL_001a:  ldc.i4.0
    IL_001b:  stloc.s    V_10
    IL_001d:  br.s       IL_003b

    IL_001f:  ldloc.s    V_9
    IL_0021:  ldloc.s    V_10
    IL_0023:  ldelem.i8
    IL_0024:  stloc.s    V_11
    IL_0026:  ldloc.s    V_8
    IL_0028:  ldloc.s    V_11
    IL_002a:  ldloc.s    V_8
    IL_002c:  conv.i4
    IL_002d:  ldloc.s    V_11
    IL_002f:  conv.i4
    IL_0030:  call       void Operations::Bits(int64,
                                               int64,
                                               int32,
                                               int32)
    IL_0035:  ldloc.s    V_10
    IL_0037:  ldc.i4.1
    IL_0038:  add
    IL_0039:  stloc.s    V_10
    IL_003b:  ldloc.s    V_10
    IL_003d:  ldloc.s    V_9
    IL_003f:  ldlen
    IL_0040:  conv.i4
    IL_0041:  blt.s      IL_001f

    IL_0043:  ldloc.s    V_7
    IL_0045:  ldc.i4.1
    IL_0046:  add
    IL_0047:  stloc.s    V_7
    IL_0049:  ldloc.s    V_7
    IL_004b:  ldloc.s    V_6
    IL_004d:  ldlen
    IL_004e:  conv.i4
    IL_004f:  blt.s      IL_000c

    IL_0051:  ldstr      "bits"
    IL_0056:  call       void Operations::Print(string)
    IL_005b:  newobj     instance void Cell::.ctor()
    IL_0060:  stloc.0
    IL_0061:  ldsfld     int64[] Operations::Integers
    IL_0066:  stloc.s    V_6
    IL_0068:  ldc.i4.0
    IL_0069:  stloc.s    V_7
    IL_006b:  br.s       IL_00be

    IL_006d:  ldloc.s    V_6
    IL_006f:  ldloc.s    V_7
    IL_0071:  ldelem.i8
    IL_0072:  stloc.s    V_12
    IL_0074:  ldloc.0
    IL_0075:  ldloc.s    V_12
    IL_0077:  ldloc.s    V_12
    IL_0079:  conv.i4
    IL_007a:  call       void Operations::InMemory(class Cell,
                                                   int64,
                                                   int32)
    IL_007f:  ldloc.0
    IL_0080:  ldfld      int8 Cell::I8
    IL_0085:  ldloc.0
    IL_0086:  ldfld      uint8 Cell::U8
    IL_008b:  add
    IL_008c:  ldloc.0
    IL_008d:  ldfld      int16 Cell::I16
    IL_0092:  add
    IL_0093:  ldloc.0
    IL_0094:  ldfld      uint16 Cell::U16
    IL_0099:  add
    IL_009a:  ldloc.0
    IL_009b:  ldfld      int32 Cell::I32
    IL_00a0:  add
    IL_00a1:  conv.i8
    IL_00a2:  ldloc.0
    IL_00a3:  ldfld      int64 Cell::I64
    IL_00a8:  add
    IL_00a9:  ldloc.0
    IL_00aa:  ldloc.s    V_12
    IL_00ac:  call       int32 Operations::ComparedInMemory(class Cell,
                                                            int64)
    IL_00b1:  conv.i8
    IL_00b2:  add
    IL_00b3:  call       void Operations::Add(int64)
    IL_00b8:  ldloc.s    V_7
    IL_00ba:  ldc.i4.1
    IL_00bb:  add
    IL_00bc:  stloc.s    V_7
    IL_00be:  ldloc.s    V_7
    IL_00c0:  ldloc.s    V_6
    IL_00c2:  ldlen
    IL_00c3:  conv.i4
    IL_00c4:  blt.s      IL_006d

    IL_00c6:  ldstr      "memory"
    IL_00cb:  call       void Operations::Print(string)
    IL_00d0:  ldc.i4.0
    IL_00d1:  stloc.s    V_13
    IL_00d3:  br.s       IL_0109

    IL_00d5:  ldsfld     float64[] Operations::Floats
    IL_00da:  ldloc.s    V_13
    IL_00dc:  ldsfld     float64[] Operations::Floats
    IL_00e1:  ldlen
    IL_00e2:  conv.i4
    IL_00e3:  rem
    IL_00e4:  ldelem.r8
    IL_00e5:  ldsfld     float64[] Operations::Floats
    IL_00ea:  ldloc.s    V_13
    IL_00ec:  ldsfld     float64[] Operations::Floats
    IL_00f1:  ldlen
    IL_00f2:  conv.i4
    IL_00f3:  rem
    IL_00f4:  ldelem.r8
    IL_00f5:  conv.r4
    IL_00f6:  ldsfld     int64[] Operations::Integers
    IL_00fb:  ldloc.s    V_13
    IL_00fd:  ldelem.i8
    IL_00fe:  call       void Operations::Conversions(float64,
                                                      float32,
                                                      int64)
    IL_0103:  ldloc.s    V_13
    IL_0105:  ldc.i4.1
    IL_0106:  add
    IL_0107:  stloc.s    V_13
    IL_0109:  ldloc.s    V_13
    IL_010b:  ldsfld     int64[] Operations::Integers
    IL_0110:  ldlen
    IL_0111:  conv.i4
    IL_0112:  blt.s      IL_00d5

    IL_0114:  ldsfld     float64[] Operations::Floats
    IL_0119:  stloc.s    V_14
    IL_011b:  ldc.i4.0
    IL_011c:  stloc.s    V_7
    IL_011e:  br.s       IL_015d

    IL_0120:  ldloc.s    V_14
    IL_0122:  ldloc.s    V_7
    IL_0124:  ldelem.r8
    IL_0125:  stloc.s    V_15
    IL_0127:  ldsfld     float64[] Operations::Floats
    IL_012c:  stloc.s    V_16
    IL_012e:  ldc.i4.0
    IL_012f:  stloc.s    V_10
    IL_0131:  br.s       IL_014f

    IL_0133:  ldloc.s    V_16
    IL_0135:  ldloc.s    V_10
    IL_0137:  ldelem.r8
    IL_0138:  stloc.s    V_17
    IL_013a:  ldloc.s    V_15
    IL_013c:  ldloc.s    V_17
    IL_013e:  call       int32 Operations::FloatTests(float64,
                                                      float64)
    IL_0143:  conv.i8
    IL_0144:  call       void Operations::Add(int64)
    IL_0149:  ldloc.s    V_10
    IL_014b:  ldc.i4.1
    IL_014c:  add
    IL_014d:  stloc.s    V_10
    IL_014f:  ldloc.s    V_10
    IL_0151:  ldloc.s    V_16
    IL_0153:  ldlen
    IL_0154:  conv.i4
    IL_0155:  blt.s      IL_0133

    IL_0157:  ldloc.s    V_7
    IL_0159:  ldc.i4.1
    IL_015a:  add
    IL_015b:  stloc.s    V_7
    IL_015d:  ldloc.s    V_7
    IL_015f:  ldloc.s    V_14
    IL_0161:  ldlen
    IL_0162:  conv.i4
    IL_0163:  blt.s      IL_0120

    IL_0165:  ldstr      "floats"
    IL_016a:  call       void Operations::Print(string)
    IL_016f:  ldsfld     int64[] Operations::Integers
    IL_0174:  stloc.s    V_6
    IL_0176:  ldc.i4.0
    IL_0177:  stloc.s    V_7
    IL_0179:  br.s       IL_01b5

    IL_017b:  ldloc.s    V_6
    IL_017d:  ldloc.s    V_7
    IL_017f:  ldelem.i8
    IL_0180:  ldc.i4.2
    IL_0181:  conv.i8
    IL_0182:  ldc.i4.3
    IL_0183:  conv.i8
    IL_0184:  ldc.i4.4
    IL_0185:  conv.i8
    IL_0186:  ldc.i4.5
    IL_0187:  conv.i8
    IL_0188:  ldc.i4.6
    IL_0189:  conv.i8
    IL_018a:  ldc.r8     7.5
    IL_0193:  ldc.r8     8.5
    IL_019c:  ldc.r8     9.5
    IL_01a5:  call       int64 Operations::RareCall(int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    int64,
                                                    float64,
                                                    float64,
                                                    float64)
    IL_01aa:  call       void Operations::Add(int64)
    IL_01af:  ldloc.s    V_7
    IL_01b1:  ldc.i4.1
    IL_01b2:  add
    IL_01b3:  stloc.s    V_7
    IL_01b5:  ldloc.s    V_7
    IL_01b7:  ldloc.s    V_6
    IL_01b9:  ldlen
    IL_01ba:  conv.i4
    IL_01bb:  blt.s      IL_017b

    IL_01bd:  ldc.i8     0x700000003
    IL_01c6:  call       int64 Operations::Indexed(int64)
    IL_01cb:  call       void Operations::Add(int64)
    IL_01d0:  ldc.i4     0x9c3f
    IL_01d5:  call       int64 Operations::LargeFrame(int32)
    IL_01da:  ldc.i4.0
    IL_01db:  call       int64 Operations::LargeFrame(int32)
    IL_01e0:  add
    IL_01e1:  call       void Operations::Add(int64)
    IL_01e6:  ldstr      "calls"
    IL_01eb:  call       void Operations::Print(string)
    IL_01f0:  ldc.i4.0
    IL_01f1:  stloc.s    V_18
    IL_01f3:  br.s       IL_0244

    IL_01f5:  ldloc.0
    IL_01f6:  ldloc.s    V_18
    IL_01f8:  ldc.i4.1
    IL_01f9:  and
    IL_01fa:  brtrue.s   IL_01ff

    IL_01fc:  ldnull
    IL_01fd:  br.s       IL_0200

    IL_01ff:  ldloc.0
    IL_0200:  stfld      class Cell Cell::Next
    .try
    {
      IL_0205:  ldloc.s    V_18
      IL_0207:  ldc.i4.2
      IL_0208:  and
      IL_0209:  brtrue.s   IL_020e

      IL_020b:  ldnull
      IL_020c:  br.s       IL_020f

      IL_020e:  ldloc.0
      IL_020f:  ldloc.s    V_18
      IL_0211:  ldc.i4.4
      IL_0212:  and
      IL_0213:  brtrue.s   IL_0218

      IL_0215:  ldnull
      IL_0216:  br.s       IL_0219

      IL_0218:  ldloc.0
      IL_0219:  ldloc.s    V_18
      IL_021b:  ldc.i4.8
      IL_021c:  and
      IL_021d:  call       int32 Operations::Ordered(class Cell,
                                                     class Cell,
                                                     int32)
      IL_0222:  conv.i8
      IL_0223:  call       void Operations::Add(int64)
      IL_0228:  leave.s    IL_023e

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_022a:  pop
      IL_022b:  ldc.i4.1
      IL_022c:  conv.i8
      IL_022d:  call       void Operations::Add(int64)
      IL_0232:  leave.s    IL_023e

    }  // end handler
    catch [System.Runtime]System.DivideByZeroException 
    {
      IL_0234:  pop
      IL_0235:  ldc.i4.2
      IL_0236:  conv.i8
      IL_0237:  call       void Operations::Add(int64)
      IL_023c:  leave.s    IL_023e

    }  // end handler
    IL_023e:  ldloc.s    V_18
    IL_0240:  ldc.i4.1
    IL_0241:  add
    IL_0242:  stloc.s    V_18
    IL_0244:  ldloc.s    V_18
    IL_0246:  ldc.i4.s   16
    IL_0248:  blt.s      IL_01f5

    IL_024a:  ldstr      "checks"
    IL_024f:  call       void Operations::Print(string)
    IL_0254:  ldc.i4.3
    IL_0255:  newarr     Bytes31
    IL_025a:  ldc.i4.2
    IL_025b:  newarr     References33
    IL_0260:  stloc.2
    IL_0261:  stloc.1
    IL_0262:  call       void [System.Runtime]System.GC::Collect()
    IL_0267:  ldc.i4.0
    IL_0268:  stloc.s    V_19
    IL_026a:  br.s       IL_02c0

    IL_026c:  ldloc.1
    IL_026d:  ldc.i4.0
    IL_026e:  ldelema    Bytes31
    IL_0273:  ldc.i4.s   31
    IL_0275:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_027a:  stloc.s    V_21
    IL_027c:  ldloca.s   V_21
    IL_027e:  ldloc.s    V_19
    IL_0280:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_0285:  stloc.s    V_20
    IL_0287:  ldloc.2
    IL_0288:  ldc.i4.0
    IL_0289:  ldelema    References33
    IL_028e:  ldc.i4.s   33
    IL_0290:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_0295:  stloc.s    V_22
    IL_0297:  ldloca.s   V_22
    IL_0299:  ldloc.s    V_19
    IL_029b:  ldc.i4.2
    IL_029c:  add
    IL_029d:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_02a2:  ldloc.s    V_19
    IL_02a4:  ldc.i4.1
    IL_02a5:  add
    IL_02a6:  conv.u1
    IL_02a7:  stloc.s    V_23
    IL_02a9:  ldloc.s    V_19
    IL_02ab:  box        [System.Runtime]System.Int32
    IL_02b0:  stloc.s    V_24
    IL_02b2:  ldloc.s    V_20
    IL_02b4:  ldloc.s    V_23
    IL_02b6:  stind.i1
    IL_02b7:  ldloc.s    V_24
    IL_02b9:  stind.ref
    IL_02ba:  ldloc.s    V_19
    IL_02bc:  ldc.i4.1
    IL_02bd:  add
    IL_02be:  stloc.s    V_19
    IL_02c0:  ldloc.s    V_19
    IL_02c2:  ldc.i4.s   31
    IL_02c4:  blt.s      IL_026c

    IL_02c6:  ldloc.1
    IL_02c7:  ldloc.2
    IL_02c8:  call       void Operations::Copies(valuetype Bytes31[],
                                                 valuetype References33[])
    IL_02cd:  ldc.i4.0
    IL_02ce:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_02d3:  ldc.i4.0
    IL_02d4:  stloc.s    V_25
    IL_02d6:  br         IL_037d

    IL_02db:  ldloc.1
    IL_02dc:  ldc.i4.0
    IL_02dd:  ldelema    Bytes31
    IL_02e2:  ldc.i4.s   31
    IL_02e4:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_02e9:  stloc.s    V_26
    IL_02eb:  ldloca.s   V_26
    IL_02ed:  ldloc.s    V_25
    IL_02ef:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_02f4:  ldind.u1
    IL_02f5:  ldc.i4.3
    IL_02f6:  ldloc.1
    IL_02f7:  ldc.i4.1
    IL_02f8:  ldelema    Bytes31
    IL_02fd:  ldc.i4.s   31
    IL_02ff:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_0304:  stloc.s    V_27
    IL_0306:  ldloca.s   V_27
    IL_0308:  ldloc.s    V_25
    IL_030a:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_030f:  ldind.u1
    IL_0310:  mul
    IL_0311:  add
    IL_0312:  ldloc.1
    IL_0313:  ldc.i4.2
    IL_0314:  ldelema    Bytes31
    IL_0319:  ldc.i4.s   31
    IL_031b:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Bytes31,uint8>(!!0&,
                                                                                                                                     int32)
    IL_0320:  stloc.s    V_28
    IL_0322:  ldloca.s   V_28
    IL_0324:  ldloc.s    V_25
    IL_0326:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_032b:  ldind.u1
    IL_032c:  add
    IL_032d:  ldloc.2
    IL_032e:  ldc.i4.1
    IL_032f:  ldelema    References33
    IL_0334:  ldc.i4.s   33
    IL_0336:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_033b:  stloc.s    V_29
    IL_033d:  ldloca.s   V_29
    IL_033f:  ldloc.s    V_25
    IL_0341:  ldc.i4.2
    IL_0342:  add
    IL_0343:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_0348:  ldind.ref
    IL_0349:  unbox.any  [System.Runtime]System.Int32
    IL_034e:  add
    IL_034f:  ldloc.2
    IL_0350:  ldc.i4.0
    IL_0351:  ldelema    References33
    IL_0356:  ldc.i4.s   33
    IL_0358:  call       valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype References33,object>(!!0&,
                                                                                                                                           int32)
    IL_035d:  stloc.s    V_30
    IL_035f:  ldloca.s   V_30
    IL_0361:  ldloc.s    V_25
    IL_0363:  call       instance !0& valuetype [System.Runtime]System.Span`1<object>::get_Item(int32)
    IL_0368:  ldind.ref
    IL_0369:  brfalse.s  IL_036f

    IL_036b:  ldc.i4.s   9
    IL_036d:  br.s       IL_0370

    IL_036f:  ldc.i4.0
    IL_0370:  add
    IL_0371:  conv.i8
    IL_0372:  call       void Operations::Add(int64)
    IL_0377:  ldloc.s    V_25
    IL_0379:  ldc.i4.1
    IL_037a:  add
    IL_037b:  stloc.s    V_25
    IL_037d:  ldloc.s    V_25
    IL_037f:  ldc.i4.s   31
    IL_0381:  blt        IL_02db

    IL_0386:  ldstr      "copies"
    IL_038b:  call       void Operations::Print(string)
    IL_0390:  ldsfld     int64[] Operations::Integers
    IL_0395:  callvirt   instance object [System.Runtime]System.Array::Clone()
    IL_039a:  castclass  int64[]
    IL_039f:  ldsfld     int64[] Operations::Integers
    IL_03a4:  ldlen
    IL_03a5:  conv.i4
    IL_03a6:  newarr     [System.Runtime]System.Int32
    IL_03ab:  ldsfld     float64[] Operations::Floats
    IL_03b0:  callvirt   instance object [System.Runtime]System.Array::Clone()
    IL_03b5:  castclass  float64[]
    IL_03ba:  stloc.s    V_5
    IL_03bc:  stloc.s    V_4
    IL_03be:  stloc.3
    IL_03bf:  ldc.i4.0
    IL_03c0:  stloc.s    V_31
    IL_03c2:  br.s       IL_03d8

    IL_03c4:  ldloc.s    V_4
    IL_03c6:  ldloc.s    V_31
    IL_03c8:  ldsfld     int64[] Operations::Integers
    IL_03cd:  ldloc.s    V_31
    IL_03cf:  ldelem.i8
    IL_03d0:  conv.i4
    IL_03d1:  stelem.i4
    IL_03d2:  ldloc.s    V_31
    IL_03d4:  ldc.i4.1
    IL_03d5:  add
    IL_03d6:  stloc.s    V_31
    IL_03d8:  ldloc.s    V_31
    IL_03da:  ldloc.s    V_4
    IL_03dc:  ldlen
    IL_03dd:  conv.i4
    IL_03de:  blt.s      IL_03c4

    IL_03e0:  ldloc.3
    IL_03e1:  ldloc.s    V_4
    IL_03e3:  ldloc.s    V_5
    IL_03e5:  ldc.i4     0x3039
    IL_03ea:  call       void Operations::Lanes(int64[],
                                                int32[],
                                                float64[],
                                                int32)
    IL_03ef:  ldc.i4.0
    IL_03f0:  stloc.s    V_32
    IL_03f2:  br.s       IL_0414

    IL_03f4:  ldloc.3
    IL_03f5:  ldloc.s    V_32
    IL_03f7:  ldelem.i8
    IL_03f8:  ldloc.s    V_4
    IL_03fa:  ldloc.s    V_32
    IL_03fc:  ldelem.i4
    IL_03fd:  conv.i8
    IL_03fe:  add
    IL_03ff:  call       void Operations::Add(int64)
    IL_0404:  ldloc.s    V_5
    IL_0406:  ldloc.s    V_32
    IL_0408:  ldelem.r8
    IL_0409:  call       void Operations::Add(float64)
    IL_040e:  ldloc.s    V_32
    IL_0410:  ldc.i4.1
    IL_0411:  add
    IL_0412:  stloc.s    V_32
    IL_0414:  ldloc.s    V_32
    IL_0416:  ldloc.s    V_5
    IL_0418:  ldlen
    IL_0419:  conv.i4
    IL_041a:  blt.s      IL_03f4

    IL_041c:  ldstr      "vectors"
    IL_0421:  call       void Operations::Print(string)
    IL_0426:  ldc.i4.s   100
    IL_0428:  ret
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

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=152' '85B305606B75653FA259D52B3B0CC2C3CE74DCBD2638234DFD21DC76BD72E418' at I_00003C38
  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=160' C6A648B871F2ADB5FBD64DFA50B8A6844F9523330FB28FC23155169ED66B3CEE at I_00003CD0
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

.data cil I_00003C38 = bytearray (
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
.data cil I_00003CD0 = bytearray (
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
