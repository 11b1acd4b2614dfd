// After a check that always fails, only its own back edge enters a loop that had two entries.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly fuzz {}
.class public auto Prog extends [System.Runtime]System.Object {
  .field public static object s14
  .method public static object M2(float32 a0) {
    .locals init (int32 V_0)
             ldc.i4 2
             stloc.0
             ldnull
             ldc.i4.0
             ldelem.r4
             ldc.r4 0.0
             bgt IL_0195
    IL_018b: ldnull
             stsfld object Prog::s14
    IL_0195: ldloc.0
             ldc.i4.1
             sub
             dup
             stloc.0
             ldc.i4.0
             bgt IL_018b
             ldnull
             ret
  }
  .method public static int32 Main() {
    .entrypoint
    .locals init (int32 V_0)
    IL_0064: ldc.r4 0.0
             call object Prog::M2(float32)
             pop
             leave IL_008e
    IL_007e: pop
             leave IL_008e
    IL_008e: ldloc.0
             ldc.i4.1
             add
             stloc.0
             ldloc.0
             ldc.i4 3
             blt IL_0064
             ldc.i4.0
             ret
    .try IL_0064 to IL_007e catch [System.Runtime]System.Exception handler IL_007e to IL_008e
  }
}
