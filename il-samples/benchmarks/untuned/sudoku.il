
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
.assembly sudoku
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module sudoku.dll
// MVID: {4C082783-5D4E-4E6B-99D3-E776D8DA622D}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Sudoku
       extends [System.Runtime]System.Object
{
  .field private static literal string Puzzle = "80000000000360000007009020005000700000004570000010"
  + "0030001000068008500010090000400"
  .field private static initonly int32[] rows
  .field private static initonly int32[] columns
  .field private static initonly int32[] boxes
  .field private static initonly int32[] grid
  .field private static int64 nodes
  .method private hidebysig static int32 
          BoxOf(int32 cell) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   27
    IL_0003:  div
    IL_0004:  ldc.i4.3
    IL_0005:  mul
    IL_0006:  ldarg.0
    IL_0007:  ldc.i4.s   9
    IL_0009:  rem
    IL_000a:  ldc.i4.3
    IL_000b:  div
    IL_000c:  add
    IL_000d:  ret
  } // end of method Sudoku::BoxOf

  .method private hidebysig static void  Toggle(int32 cell,
                                                int32 digit) cil managed
  {
    // Code size       85 (0x55)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.1
    IL_0003:  sub
    IL_0004:  ldc.i4.s   31
    IL_0006:  and
    IL_0007:  shl
    IL_0008:  stloc.0
    IL_0009:  ldsfld     int32[] Sudoku::rows
    IL_000e:  ldarg.0
    IL_000f:  ldc.i4.s   9
    IL_0011:  div
    IL_0012:  ldelema    [System.Runtime]System.Int32
    IL_0017:  dup
    IL_0018:  ldind.i4
    IL_0019:  ldloc.0
    IL_001a:  xor
    IL_001b:  stind.i4
    IL_001c:  ldsfld     int32[] Sudoku::columns
    IL_0021:  ldarg.0
    IL_0022:  ldc.i4.s   9
    IL_0024:  rem
    IL_0025:  ldelema    [System.Runtime]System.Int32
    IL_002a:  dup
    IL_002b:  ldind.i4
    IL_002c:  ldloc.0
    IL_002d:  xor
    IL_002e:  stind.i4
    IL_002f:  ldsfld     int32[] Sudoku::boxes
    IL_0034:  ldarg.0
    IL_0035:  call       int32 Sudoku::BoxOf(int32)
    IL_003a:  ldelema    [System.Runtime]System.Int32
    IL_003f:  dup
    IL_0040:  ldind.i4
    IL_0041:  ldloc.0
    IL_0042:  xor
    IL_0043:  stind.i4
    IL_0044:  ldsfld     int32[] Sudoku::grid
    IL_0049:  ldarg.0
    IL_004a:  ldelema    [System.Runtime]System.Int32
    IL_004f:  dup
    IL_0050:  ldind.i4
    IL_0051:  ldarg.1
    IL_0052:  xor
    IL_0053:  stind.i4
    IL_0054:  ret
  } // end of method Sudoku::Toggle

  .method private hidebysig static bool  Solve() cil managed
  {
    // Code size       193 (0xc1)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int32 V_6,
             int32 V_7)
    IL_0000:  ldsfld     int64 Sudoku::nodes
    IL_0005:  ldc.i4.1
    IL_0006:  conv.i8
    IL_0007:  add
    IL_0008:  stsfld     int64 Sudoku::nodes
    IL_000d:  ldc.i4.m1
    IL_000e:  stloc.0
    IL_000f:  ldc.i4.s   10
    IL_0011:  stloc.1
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.2
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.3
    IL_0016:  br.s       IL_0079

    IL_0018:  ldsfld     int32[] Sudoku::grid
    IL_001d:  ldloc.3
    IL_001e:  ldelem.i4
    IL_001f:  brtrue.s   IL_0075

    IL_0021:  ldsfld     int32[] Sudoku::rows
    IL_0026:  ldloc.3
    IL_0027:  ldc.i4.s   9
    IL_0029:  div
    IL_002a:  ldelem.i4
    IL_002b:  ldsfld     int32[] Sudoku::columns
    IL_0030:  ldloc.3
    IL_0031:  ldc.i4.s   9
    IL_0033:  rem
    IL_0034:  ldelem.i4
    IL_0035:  or
    IL_0036:  ldsfld     int32[] Sudoku::boxes
    IL_003b:  ldloc.3
    IL_003c:  call       int32 Sudoku::BoxOf(int32)
    IL_0041:  ldelem.i4
    IL_0042:  or
    IL_0043:  not
    IL_0044:  ldc.i4     0x1ff
    IL_0049:  and
    IL_004a:  stloc.s    V_4
    IL_004c:  ldc.i4.0
    IL_004d:  stloc.s    V_5
    IL_004f:  ldloc.s    V_4
    IL_0051:  stloc.s    V_6
    IL_0053:  br.s       IL_0064

    IL_0055:  ldloc.s    V_5
    IL_0057:  ldc.i4.1
    IL_0058:  add
    IL_0059:  stloc.s    V_5
    IL_005b:  ldloc.s    V_6
    IL_005d:  ldloc.s    V_6
    IL_005f:  ldc.i4.1
    IL_0060:  sub
    IL_0061:  and
    IL_0062:  stloc.s    V_6
    IL_0064:  ldloc.s    V_6
    IL_0066:  brtrue.s   IL_0055

    IL_0068:  ldloc.s    V_5
    IL_006a:  ldloc.1
    IL_006b:  bge.s      IL_0075

    IL_006d:  ldloc.3
    IL_006e:  ldloc.s    V_5
    IL_0070:  ldloc.s    V_4
    IL_0072:  stloc.2
    IL_0073:  stloc.1
    IL_0074:  stloc.0
    IL_0075:  ldloc.3
    IL_0076:  ldc.i4.1
    IL_0077:  add
    IL_0078:  stloc.3
    IL_0079:  ldloc.3
    IL_007a:  ldc.i4.s   81
    IL_007c:  bge.s      IL_0082

    IL_007e:  ldloc.1
    IL_007f:  ldc.i4.1
    IL_0080:  bgt.s      IL_0018

    IL_0082:  ldloc.0
    IL_0083:  ldc.i4.0
    IL_0084:  bge.s      IL_0088

    IL_0086:  ldc.i4.1
    IL_0087:  ret

    IL_0088:  ldc.i4.1
    IL_0089:  stloc.s    V_7
    IL_008b:  br.s       IL_00b9

    IL_008d:  ldloc.2
    IL_008e:  ldloc.s    V_7
    IL_0090:  ldc.i4.1
    IL_0091:  sub
    IL_0092:  ldc.i4.s   31
    IL_0094:  and
    IL_0095:  shr
    IL_0096:  ldc.i4.1
    IL_0097:  and
    IL_0098:  brfalse.s  IL_00b3

    IL_009a:  ldloc.0
    IL_009b:  ldloc.s    V_7
    IL_009d:  call       void Sudoku::Toggle(int32,
                                             int32)
    IL_00a2:  call       bool Sudoku::Solve()
    IL_00a7:  brfalse.s  IL_00ab

    IL_00a9:  ldc.i4.1
    IL_00aa:  ret

    IL_00ab:  ldloc.0
    IL_00ac:  ldloc.s    V_7
    IL_00ae:  call       void Sudoku::Toggle(int32,
                                             int32)
    IL_00b3:  ldloc.s    V_7
    IL_00b5:  ldc.i4.1
    IL_00b6:  add
    IL_00b7:  stloc.s    V_7
    IL_00b9:  ldloc.s    V_7
    IL_00bb:  ldc.i4.s   9
    IL_00bd:  ble.s      IL_008d

    IL_00bf:  ldc.i4.0
    IL_00c0:  ret
  } // end of method Sudoku::Solve

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       174 (0xae)
    .maxstack  4
    .locals init (int32 V_0,
             int32[][] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_007b

    IL_0004:  ldc.i4.4
    IL_0005:  newarr     int32[]
    IL_000a:  dup
    IL_000b:  ldc.i4.0
    IL_000c:  ldsfld     int32[] Sudoku::rows
    IL_0011:  stelem.ref
    IL_0012:  dup
    IL_0013:  ldc.i4.1
    IL_0014:  ldsfld     int32[] Sudoku::columns
    IL_0019:  stelem.ref
    IL_001a:  dup
    IL_001b:  ldc.i4.2
    IL_001c:  ldsfld     int32[] Sudoku::boxes
    IL_0021:  stelem.ref
    IL_0022:  dup
    IL_0023:  ldc.i4.3
    IL_0024:  ldsfld     int32[] Sudoku::grid
    IL_0029:  stelem.ref
    IL_002a:  stloc.1
    IL_002b:  ldc.i4.0
    IL_002c:  stloc.2
    IL_002d:  br.s       IL_003b

    IL_002f:  ldloc.1
    IL_0030:  ldloc.2
    IL_0031:  ldelem.ref
    IL_0032:  call       void [System.Runtime]System.Array::Clear(class [System.Runtime]System.Array)
    IL_0037:  ldloc.2
    IL_0038:  ldc.i4.1
    IL_0039:  add
    IL_003a:  stloc.2
    IL_003b:  ldloc.2
    IL_003c:  ldloc.1
    IL_003d:  ldlen
    IL_003e:  conv.i4
    IL_003f:  blt.s      IL_002f

    IL_0041:  ldc.i4.0
    IL_0042:  stloc.3
    IL_0043:  br.s       IL_006c

    IL_0045:  ldstr      "80000000000360000007009020005000700000004570000010"
    + "0030001000068008500010090000400"
    IL_004a:  ldloc.3
    IL_004b:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0050:  ldc.i4.s   48
    IL_0052:  beq.s      IL_0068

    IL_0054:  ldloc.3
    IL_0055:  ldstr      "80000000000360000007009020005000700000004570000010"
    + "0030001000068008500010090000400"
    IL_005a:  ldloc.3
    IL_005b:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0060:  ldc.i4.s   48
    IL_0062:  sub
    IL_0063:  call       void Sudoku::Toggle(int32,
                                             int32)
    IL_0068:  ldloc.3
    IL_0069:  ldc.i4.1
    IL_006a:  add
    IL_006b:  stloc.3
    IL_006c:  ldloc.3
    IL_006d:  ldc.i4.s   81
    IL_006f:  blt.s      IL_0045

    IL_0071:  call       bool Sudoku::Solve()
    IL_0076:  pop
    IL_0077:  ldloc.0
    IL_0078:  ldc.i4.1
    IL_0079:  add
    IL_007a:  stloc.0
    IL_007b:  ldloc.0
    IL_007c:  ldc.i4     0xfa
    IL_0081:  blt.s      IL_0004

    IL_0083:  ldsfld     int32[] Sudoku::grid
    IL_0088:  call       string [System.Runtime]System.String::Concat<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_008d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0092:  ldstr      "nodes: "
    IL_0097:  ldsflda    int64 Sudoku::nodes
    IL_009c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_00a1:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00a6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ab:  ldc.i4.s   100
    IL_00ad:  ret
  } // end of method Sudoku::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       49 (0x31)
    .maxstack  8
    IL_0000:  ldc.i4.s   9
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stsfld     int32[] Sudoku::rows
    IL_000c:  ldc.i4.s   9
    IL_000e:  newarr     [System.Runtime]System.Int32
    IL_0013:  stsfld     int32[] Sudoku::columns
    IL_0018:  ldc.i4.s   9
    IL_001a:  newarr     [System.Runtime]System.Int32
    IL_001f:  stsfld     int32[] Sudoku::boxes
    IL_0024:  ldc.i4.s   81
    IL_0026:  newarr     [System.Runtime]System.Int32
    IL_002b:  stsfld     int32[] Sudoku::grid
    IL_0030:  ret
  } // end of method Sudoku::.cctor

} // end of class Sudoku


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
