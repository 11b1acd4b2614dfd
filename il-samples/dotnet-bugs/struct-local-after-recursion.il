// Each call starts with its locals zeroed, even once the recursion has become a loop.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'struct-local-after-recursion' {}

.class public sequential sealed Tally extends [System.Runtime]System.ValueType {
  .field public int64 visits
  .field public int32 a
  .field public int32 b
  .field public int64 c
  .field public int64 d
}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int64 Visits(int32 depth) {
    .locals init (valuetype Tally tally)
    ldloca tally
    ldloc tally
    ldfld int64 Tally::visits
    ldc.i8 1
    add
    stfld int64 Tally::visits
    ldarg depth
    brfalse Bottom
    ldarg depth
    ldc.i4.1
    sub
    call int64 Prog::Visits(int32)
    ret
  Bottom:
    ldloc tally
    ldfld int64 Tally::visits
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4.3
    call int64 Prog::Visits(int32)
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 1
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
