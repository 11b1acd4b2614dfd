// The cells of a two-dimensional array are themselves arrays. A store through a wider view must be type-checked.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'grid-of-arrays-store' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static void Store(object[][0...,0...] grid, object[] cell) noinlining {
    ldarg grid
    ldc.i4.0
    ldc.i4.0
    ldarg cell
    call instance void object[][0...,0...]::Set(int32, int32, object[])
    ret
  }

  .method public static int32 Throws() {
  Try:
    ldc.i4.1
    ldc.i4.1
    newobj instance void string[][0...,0...]::.ctor(int32, int32)
    ldc.i4.1
    newarr [System.Runtime]System.Object
    call void Prog::Store(object[][0...,0...], object[])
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
    .try Try to Catch catch [System.Runtime]System.ArrayTypeMismatchException handler Catch to No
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
