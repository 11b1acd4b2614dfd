// Two locals hold the same number. Copying bytes of one to another offset in the other still changes it.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'copy-between-equal-locals' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int64 Shifted() noinlining {
    .locals init (int64 target, int64 source)
    ldc.i8 0x0201
    stloc target
    ldc.i8 0x0201
    stloc source
    ldloca target
    ldc.i4.1
    add
    ldloca source
    ldc.i4.3
    unaligned. 1
    cpblk
    ldloc target
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    call int64 Prog::Shifted()
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 0x020101
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
