// The bits of a float are stored to a 16-bit argument, which keeps the low half.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'float-bits-to-a-short-argument' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int32 LowHalf(uint16 half, float32[] numbers) noinlining {
    ldarg numbers
    ldc.i4.0
    ldelem.r4
    call int32 [System.Runtime]System.BitConverter::SingleToInt32Bits(float32)
    starg half
    ldarg half
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4.7
    ldc.i4.1
    newarr [System.Runtime]System.Single
    call int32 Prog::LowHalf(uint16, float32[])
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 0
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
