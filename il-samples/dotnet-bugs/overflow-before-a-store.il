// An invariant checked sum must not throw ahead of a store that is seen after the catch.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'overflow-before-a-store' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int32 Laps(int32 a, int32 b) noinlining {
    .locals init (int32 laps)
  Loop:
    ldloc laps
    ldc.i4.1
    add
    stloc laps
    ldloc laps
    ldarg a
    ldarg b
    add.ovf
    blt Loop
    leave Done
  Catch:
    pop
    leave Done
  Done:
    ldloc laps
    ret
    .try Loop to Catch catch [System.Runtime]System.OverflowException handler Catch to Done
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4 0x7FFFFFFF
    ldc.i4.1
    call int32 Prog::Laps(int32, int32)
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
