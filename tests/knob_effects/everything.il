// The image also has permission sets, which are left out here.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly everything {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .ver 0:0:0:0
}
.module everything.dll  .custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)
.class interface private auto abstract beforefieldinit IShape {
  .method public hidebysig newslot abstract virtual instance int32 Sides() {}
}
.class private auto beforefieldinit Shape extends [System.Runtime]System.Object implements IShape {
  .method public hidebysig newslot virtual instance int32 Sides() {
             ldc.i4.0
             ret
  }
  .method public hidebysig specialname rtspecialname instance void .ctor() {
             ldarg.0
             call instance void [System.Runtime]System.Object::.ctor()
             ret
  }
}
.class private auto beforefieldinit Triangle extends Shape {
  .method public hidebysig virtual instance int32 Sides() {
             ldc.i4.3
             ret
  }
  .method public hidebysig specialname rtspecialname instance void .ctor() {
             ldarg.0
             call instance void Shape::.ctor()
             ret
  }
}
.class private auto beforefieldinit Square extends Shape {
  .method public hidebysig virtual instance int32 Sides() {
             ldc.i4.4
             ret
  }
  .method public hidebysig specialname rtspecialname instance void .ctor() {
             ldarg.0
             call instance void Shape::.ctor()
             ret
  }
}
.class private auto abstract sealed beforefieldinit Prog extends [System.Runtime]System.Object {
  .field private static literal valuetype [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Apart = int32(0x00000008)
  .field private static object kept
  .method private hidebysig static int32 Twice(int32 n) {
             ldc.i4.2
             ldarg.0
             mul
             ret
  }
  .method private hidebysig static int32 Branchy(int32 n) noinlining {
             ldarg.0
             ldc.i4.8
             rem
             brfalse.s IL_000c
             ldarg.0
             call int32 Prog::Last(int32)
             ret
    IL_000c: ldarg.0
             call int32 Prog::Twice(int32)
             ldarg.0
             ldc.i4.1
             or
             div
             ret
  }
  .method private hidebysig static int32 Last(int32 n) noinlining {
             ldarg.0
             call int32 Prog::Bits(uint32)
             ret
  }
  .method private hidebysig static int32 Indirect(class Shape shape, class IShape other, class [System.Runtime]System.Func`1<int32> get) noinlining {
             ldarg.0
             callvirt instance int32 Shape::Sides()
             ldarg.1
             callvirt instance int32 IShape::Sides()
             add
             ldarg.2
             callvirt instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
             add
             ret
  }
  .method private hidebysig static float64 Floats(float64 x) noinlining {
             ldarg.0
             ldc.r8 1.5
             mul
             call float64 [System.Runtime]System.Math::Floor(float64)
             ret
  }
  .method private hidebysig static int32 Bits(uint32 n) noinlining {
             ldarg.0
             call int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint32)
             ldarg.0
             call int32 [System.Runtime]System.Numerics.BitOperations::LeadingZeroCount(uint32)
             add
             ldarg.0
             call int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(uint32)
             add
             ldc.i4.s 77
             ldarg.0
             ldc.i4.s 31
             and
             shl
             add
             ret
  }
  .method private hidebysig static int32 Sum(int32[] numbers) noinlining {
    .locals init (int32 V_0, int32 V_1)
             ldc.i4.0
             stloc.0
             ldc.i4.0
             stloc.1
             br.s IL_0010
    IL_0006: ldloc.0
             ldarg.0
             ldloc.1
             ldelem.i4
             add
             stloc.0
             ldloc.1
             ldc.i4.1
             add
             stloc.1
    IL_0010: ldloc.1
             ldarg.0
             ldlen
             conv.i4
             blt.s IL_0006
             ldloc.0
             ret
  }
  .method private hidebysig static int32 Checked(int32 n) noinlining {
             ldarg.0
             ldc.i4 299
             bne.un.s IL_000e
             newobj instance void [System.Runtime]System.InvalidOperationException::.ctor()
             throw
    IL_000e: ldarg.0
             ret
  }
  .method private hidebysig static void Main() {
    .entrypoint
    .locals init (class Shape[] V_0, class [System.Runtime]System.Func`1<int32> V_1, int32 V_2, int32 V_3, class Shape V_4)
             ldc.i4.6
             newarr Shape
             dup
             ldc.i4.0
             newobj instance void Triangle::.ctor()
             stelem.ref
             dup
             ldc.i4.1
             newobj instance void Square::.ctor()
             stelem.ref
             dup
             ldc.i4.2
             newobj instance void Triangle::.ctor()
             stelem.ref
             dup
             ldc.i4.3
             newobj instance void Shape::.ctor()
             stelem.ref
             dup
             ldc.i4.4
             newobj instance void Triangle::.ctor()
             stelem.ref
             dup
             ldc.i4.5
             newobj instance void Square::.ctor()
             stelem.ref
             stloc.0
             ldloc.0
             ldc.i4.0
             ldelem.ref
             dup
             ldvirtftn instance int32 Shape::Sides()
             newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
             stloc.1
             ldc.i4.0
             stloc.2
             ldc.i4.0
             stloc.3
             br.s IL_00a1
    IL_004d: ldloc.0
             ldloc.3
             ldloc.0
             ldlen
             conv.i4
             rem
             ldelem.ref
             stloc.s 4
             ldloc.2
             ldloc.3
             call int32 Prog::Branchy(int32)
             ldloc.s 4
             ldloc.s 4
             ldloc.1
             call int32 Prog::Indirect(class Shape, class IShape, class [System.Runtime]System.Func`1<int32>)
             add
             ldloc.3
             conv.r8
             call float64 Prog::Floats(float64)
             conv.i4
             add
             ldc.i4.s 70
             newarr [System.Runtime]System.Int32
             call int32 Prog::Sum(int32[])
             add
             add
             stloc.2
             ldc.i4 1000
             newarr [System.Runtime]System.Byte
             stsfld object Prog::kept
    IL_008f: ldloc.2
             ldloc.3
             call int32 Prog::Checked(int32)
             add
             stloc.2
             leave.s IL_009d
    IL_009a: pop
             leave.s IL_009d
    IL_009d: ldloc.3
             ldc.i4.1
             add
             stloc.3
    IL_00a1: ldloc.3
             ldc.i4 300
             blt.s IL_004d
             ldloc.2
             call void [System.Console]System.Console::WriteLine(int32)
             ldc.i4.0
             call int32 [System.Runtime]System.GC::CollectionCount(int32)
             call void [System.Console]System.Console::WriteLine(int32)
             ret
    .try IL_008f to IL_009a catch [System.Runtime]System.InvalidOperationException handler IL_009a to IL_009d
  }
}
