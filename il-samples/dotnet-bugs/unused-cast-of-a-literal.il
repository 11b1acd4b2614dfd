// A cast whose result is unused must still throw.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'unused-cast-of-a-literal' {}

.class public Node extends [System.Runtime]System.Object {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static void Cast() noinlining {
    ldstr ""
    castclass Node
    pop
    ret
  }

  .method public static int32 Throws() {
  Try:
    call void Prog::Cast()
    leave No
  Catch:
    pop
    leave Yes
  No:
    ldc.i4.0
    ret
  Yes:
    ldc.i4.1
    ret
    .try Try to Catch catch [System.Runtime]System.InvalidCastException handler Catch to No
  }

  .method public static int32 Main() {
    .entrypoint
    call int32 Prog::Throws()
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
