// A 16-bit local is rewritten a byte at a time, then read whole. Its old sign must not linger.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'bytes-of-a-short' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static void Cross(uint8* target, uint8* source) {
    ldarg target
    ldarg source
    ldc.i4.1
    add
    ldind.u1
    stind.i1
    ldarg target
    ldc.i4.1
    add
    ldarg source
    ldind.u1
    stind.i1
    ret
  }

  .method public static int16 Flip(int16 sample) noinlining {
    .locals init (int16 flipped)
    ldc.i4 -20000
    stloc flipped
    ldloca flipped
    conv.u
    ldarga sample
    conv.u
    call void Prog::Cross(uint8*, uint8*)
    ldloc flipped
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4 0x0123
    call int16 Prog::Flip(int16)
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 0x2301
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
