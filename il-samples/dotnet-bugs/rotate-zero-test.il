// A rotation does not set the zero flag, so a branch on its result needs a test of its own.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'rotate-zero-test' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int32 AnyBit(int32 left, int32 right) noinlining {
    .locals init (int32 same)
    ldarg left
    ldarg right
    ceq
    stloc same
    ldloc same
    ldc.i4.7
    shl
    ldloc same
    ldc.i4 25
    shr.un
    or
    ldc.i4.0
    bgt.un Some
    ldc.i4.0
    ret
  Some:
    call int32 Prog::One()
    ret
  }

  .method public static int32 One() noinlining {
    ldc.i4.1
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4.7
    ldc.i4.7
    call int32 Prog::AnyBit(int32, int32)
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 1
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
