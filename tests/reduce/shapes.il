// The library of checksum.il.
.assembly extern System.Runtime {}
.assembly shapes {}
.class public Unused extends [System.Runtime]System.Object {
  .field public static int32 never
  .method public static int32 Twice(int32 n) { ldarg.0  ldc.i4.2  mul  ret }
}
.class public Reader extends [System.Runtime]System.Object {
  .method public static int32 Sum<T>(int32[] items, !!T spare, int32 count) noinlining {
    .locals init (int32 i, int32 sum, int64 idle)
    br Test
  Next: ldloc.1  ldarg.0  ldloc.0  ldelem.i4  ldc.i4.0  and  add  stloc.1
    ldloc.0  ldc.i4.1  add  stloc.0
  Test: ldloc.0  ldarg.2  blt Next
    ldloc.1  ret
  }
}
