// initblk fills three bytes of a field with a value that is not constant. The other five keep what was stored.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'store-before-initblk' {}

.class public sequential sealed Wide extends [System.Runtime]System.ValueType {
  .field public int64 word
  .field public int32 a
  .field public int32 b
  .field public int32 c
  .field public int32 d
}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int64 Filled(int64 word, int32 fill) noinlining {
    .locals init (valuetype Wide wide)
    ldloca wide
    ldarg word
    stfld int64 Wide::word
    ldloca wide
    ldc.i4.1
    add
    ldarg fill
    ldc.i4.3
    unaligned. 1
    initblk
    ldloc wide
    ldfld int64 Wide::word
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i8 0x700000007
    ldc.i4.1
    call int64 Prog::Filled(int64, int32)
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 0x701010107
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
