// -1 shifted right by 28 without its sign is 15, which is past the end of the array. The load must throw.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'unsigned-shift-of-a-byte' {}

.class public Prog extends [System.Runtime]System.Object {
  .field public static int8 negative

  .method public static int32 Element() noinlining {
    ldc.i4.1
    newarr [System.Runtime]System.Int32
    ldsfld int8 Prog::negative
    ldc.i4 28
    shr.un
    ldelem.i4
    ret
  }

  .method public static int32 Throws() {
  Try:
    ldc.i4.m1
    stsfld int8 Prog::negative
    call int32 Prog::Element()
    pop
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
    .try Try to Catch catch [System.Runtime]System.IndexOutOfRangeException handler Catch to No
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
