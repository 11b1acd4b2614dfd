// A block with no instructions has a parameter that a later block uses, so it can't be bypassed.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 5:0:0:0 }
.assembly fuzz {}
.class interface public auto abstract IStep {}
.class public auto Prog extends [System.Runtime]System.Object {
  .field public static class Node s12
  .method public static void M4(int32 a0, bool a1, valuetype [System.Runtime]System.Span`1<uint8> a2, bool[] a3) aggressiveinlining {
    .maxstack 128
    .locals init (class Node V_0)
             ldc.i4.0
             conv.i
             localloc
             pop
             ldarg 1
             ldc.i4.0
             bge.un IL_0024
             ldsfld class Node Prog::s12
             br IL_0029
    IL_0024: ldnull
    IL_0029: stloc.0
             ldc.i4.0
             ldarg 1
             ldc.i4.0
             bne.un IL_0049
             ldc.i4.0
             br IL_004d
    IL_0049: ldc.i4.0
    IL_004d: pop
             pop
             ldloc.0
             ldflda int32 Node::f0
             pop
             ret
  }
  .method public static int32 Main() {
    .entrypoint
    .maxstack 128
    IL_00c0: ldc.i4.0
             ldc.i4.0
             ldnull
             newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(!0[])
             ldnull
             call void Prog::M4(int32, bool, valuetype [System.Runtime]System.Span`1<uint8>, bool[])
             leave IL_0102
    IL_00f2: pop
             leave IL_0102
    IL_0102: ldc.i4.0
             ret
    .try IL_00c0 to IL_00f2 catch [System.Runtime]System.Exception handler IL_00f2 to IL_0102
  }
}
.class public auto Node extends [System.Runtime]System.Object implements IStep {
  .field public int32 f0
}
