// Inlining one call removes the results of another from the block, which moves the calls after them.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly extern System.Memory { .publickeytoken = (CC 7B 13 FF CD 2D DD 51) .ver 5:0:0:0 }
.assembly fuzz {}
.class interface public auto abstract IStep {}
.class public auto Prog extends [System.Runtime]System.Object {
  .field public static uint8 s8
  .field public static valuetype S0 s10
  .method public static valuetype S0 M2(int32 a0, valuetype S0 a1, valuetype S0 a2, int8 a3) {
    .locals init (valuetype S0& V_0, int8 V_1)
             ldnull
             ldsflda uint8 Prog::s8
             ldc.i4.1
             call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<uint8>(!!0&, int32)
             ldloca.s 1
             ldc.i4.1
             call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int8>(!!0&, int32)
             ldloca.s 1
             ldc.i4.1
             call valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int8>(!!0&, int32)
             pop
             pop
             pop
             pop
             ldloc.0
             ldobj S0
             ret
  }
  .method public static int32 Main() {
    .entrypoint
    IL_0018: ldc.i4.0
             ldsfld valuetype S0 Prog::s10
             ldsfld valuetype S0 Prog::s10
             ldc.i4.0
             call valuetype S0 Prog::M2(int32, valuetype S0, valuetype S0, int8)
             pop
             leave IL_004c
    IL_003c: pop
             leave IL_004c
    IL_004c: ldc.i4.0
             ret
    .try IL_0018 to IL_003c catch [System.Runtime]System.Exception handler IL_003c to IL_004c
  }
}
.class public sequential sealed S0 extends [System.Runtime]System.ValueType implements IStep {}
