.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly extern System.Memory { .publickeytoken = (CC 7B 13 FF CD 2D DD 51) .ver 5:0:0:0 }
.assembly extern System.Numerics.Vectors { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly extern System.Runtime.Intrinsics { .publickeytoken = (CC 7B 13 FF CD 2D DD 51) .ver 5:0:0:0 }
.assembly extern System.Threading.Thread { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly fuzz {}

.class interface public abstract IStep {
  .method public abstract virtual newslot instance int32 Step(int32 a0) {}
}

.class public sealed Stepper extends [System.Runtime]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object target, native int code) runtime managed {}
  .method public virtual newslot instance int32 Invoke(int32 a0) runtime managed {}
}

.class public Oops extends [System.Runtime]System.Exception {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [System.Runtime]System.Exception::.ctor()  ret
  }
}

// Without beforefieldinit, so the checksum shows exactly when the constructor ran.
.class public Late extends [System.Runtime]System.Object {
  .field public static initonly int32 number
  .method private static specialname rtspecialname void .cctor() {
    ldc.i8 7  call void Prog::Mix(int64)
    ldc.i4 13  stsfld int32 Late::number  ret
  }
}

.class public Prog extends [System.Runtime]System.Object {
  .field public static int64 checksum

  .method public static void Mix(int64 number) {
    ldsfld int64 Prog::checksum  ldarg.0  xor  ldc.i8 0x100000001b3  mul
    dup  ldc.i4 29  shr.un  xor  stsfld int64 Prog::checksum  ret
  }

  .method public static void Mix(float64 number) {
    ldarg.0  ldarg.0  beq Ordered
    ldc.i8 -7  call void Prog::Mix(int64)  ret
  Ordered:
    ldarg.0  call int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)  call void Prog::Mix(int64)  ret
  }

  // A number for the object's class, which for an exception is all that runtimes agree on.
  .method public static int32 Kind(object thing) {
    ldarg.0  brtrue K1  ldc.i4.0  ret
  K1: ldarg.0  isinst Oops  brfalse K2  ldc.i4.1  ret
  K2: ldarg.0  isinst [System.Runtime]System.IndexOutOfRangeException  brfalse K3  ldc.i4.2  ret
  K3: ldarg.0  isinst [System.Runtime]System.DivideByZeroException  brfalse K4  ldc.i4.3  ret
  K4: ldarg.0  isinst [System.Runtime]System.ArithmeticException  brfalse K5  ldc.i4.4  ret
  K5: ldarg.0  isinst [System.Runtime]System.NullReferenceException  brfalse K6  ldc.i4.5  ret
  K6: ldarg.0  isinst [System.Runtime]System.InvalidCastException  brfalse K7  ldc.i4.6  ret
  K7: ldarg.0  isinst [System.Runtime]System.InvalidProgramException  brfalse K8
    ldstr "the generator wrote invalid IL"  ldarg.0  castclass [System.Runtime]System.Exception
    callvirt instance string [System.Runtime]System.Exception::get_Message()
    call string [System.Runtime]System.String::Concat(string, string)
    call void [System.Runtime]System.Environment::FailFast(string)
  K8: ldarg.0  isinst [System.Runtime]System.Int32  brfalse K9  ldarg.0  unbox.any [System.Runtime]System.Int32  ret
  K9: ldc.i4 9  ret
  }

  .method public static !!T& Pick<T>(!!T& first, !!T& second, int32 choice) {
    ldarg.2  ldc.i4.1  and  brtrue Second  ldarg.0  ret
  Second: ldarg.1  ret
  }

  .method public static int32 Apply<(IStep) T>(!!T& target, int32 argument) {
    ldarg.0  ldarg.1  constrained. !!T  callvirt instance int32 IStep::Step(int32)  ret
  }

  .method public static !!T[] Filled<T>(int32 length, !!T item) {
    .locals init (!!T[] items)
    ldarg.0  newarr !!T  stloc.0  br Test
  Next: ldloc.0  ldarg.0  ldarg.1  stelem !!T
  Test: ldarg.0  ldc.i4.1  sub  dup  starg 0  ldc.i4.0  bge Next
    ldloc.0  ret
  }

  .method public static void FoldAll<T>(!!T[] items) {
    .locals init (int32 i)
    ldarg.0  brfalse End  br Test
  Next: ldarg.0  ldloc.0  ldelem !!T  call void Prog::FoldAny<!!T>(!!0)  ldloc.0  ldc.i4.1  add  stloc.0
  Test: ldloc.0  ldarg.0  ldlen  conv.i4  blt Next
  End: ret
  }

  .method public static !!T Choose<T>(!!T first, !!T second, int32 choice) {
    ldarg.2  ldc.i4.1  and  brtrue Second  ldarg.0  ret
  Second: ldarg.1  ret
  }

  // Hides from the optimizer where a value came from.
  .method public static !!T Hidden<T>(!!T item) noinlining { ldarg.0  ret }
