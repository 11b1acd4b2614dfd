// The bits of a float are stored to one byte of a local. The bytes beside it stay zero.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'float-bits-to-a-byte' {}

.class public explicit sealed Bytes extends [System.Runtime]System.ValueType {
  .field [0] public int64 whole
  .field [0] public int8 first
}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int64 LowByte(float32 number) noinlining {
    .locals init (valuetype Bytes bytes)
    ldloca bytes
    ldarg number
    ldarg number
    add
    call int32 [System.Runtime]System.BitConverter::SingleToInt32Bits(float32)
    stfld int8 Bytes::first
    ldloc bytes
    ldfld int64 Bytes::whole
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.r4 1.0
    call int64 Prog::LowByte(float32)
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 0
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
