// TrailingZeroCount of a 64-bit constant is a 32-bit number, so the shift after the join is a 32-bit shift.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'folded-zero-count' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int64 TopBits(bool count) noinlining {
    ldarg count
    brfalse Negative
    ldc.i8 8
    call int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(uint64)
    br Join
  Negative:
    ldc.i4.m1
  Join:
    ldc.i4 30
    shr.un
    conv.i8
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4.0
    call int64 Prog::TopBits(bool)
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 3
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
