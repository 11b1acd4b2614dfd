// A scalar compare whose answer is fixed still passes the upper lane of its first operand through.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly extern System.Runtime.Intrinsics {}
.assembly 'scalar-compare-keeps-lanes' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> Never(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> kept) noinlining {
    ldarg kept
    ldarg kept
    ldc.i4 11  // OrderedFalseNonSignaling
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx::CompareScalar(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.FloatComparisonMode)
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.r8 6.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64> Prog::Never(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<float64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    conv.i4
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 6
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
