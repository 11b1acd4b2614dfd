// As the disassembler spells it, so disassembling this file must give it back, but for this comment.
.module extern libc
.assembly extern mscorlib { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:0:0 }
.assembly 'odd name' {
  .custom instance void [mscorlib]System.CLSCompliantAttribute::.ctor(bool) = (01 00 00 00 00)
  .ver 1:2:3:4
}
.module corners.dll
.field public static int64 table at D_0
.method public static pinvokeimpl("libc" as "getpid" cdecl ) int32 Id() preservesig {}
.method public static int32 Main() {
  .entrypoint
  .maxstack 9
  .locals init (int32[0...,0...] V_0, uint8& pinned V_1, method int32 *(int32, string[]) V_2, int32[...] V_3, int32[-1...3,2...] V_4)
  IL_0000: ldsfld int64 table
           conv.i4
           switch (IL_0000, IL_0013)
  IL_0013: ldc.r4 float32(0x7fc00001)
           ldc.r8 -1.5
           ldc.r8 float64(0x8000000000000000)
           ldstr "\"é\"\n"
           ldstr bytearray (00 D8)
           ldtoken method !!0 N.Box`1::'add'<[1]>(!0&, !!0)
           ldtoken field int64 table
           ldtoken N.Box`1/'<>c'
           ldc.i4.s -100
           ret
}
.method public static void Invalid() {
           .emitbyte 0xa6
           .emitbyte 0x2b .emitbyte 0x7f
}
.method public static void Handlers() noinlining synchronized {
  IL_0000: leave.s IL_000d
  IL_0002: pop
           ldc.i4.1
           endfilter
  IL_0006: pop
           leave.s IL_000d
  IL_0009: pop
           leave.s IL_000d
  IL_000c: endfinally
  IL_000d: ret
  .try IL_0000 to IL_0002 filter IL_0002 handler IL_0006 to IL_0009
  .try IL_0000 to IL_0002 catch [mscorlib]System.Exception handler IL_0009 to IL_000c
  .try IL_0000 to IL_000c fault handler IL_000c to IL_000d
}
.class interface public auto abstract IGet`1<+ T> {
  .method public newslot abstract virtual instance !0 Get() {}
}
.class public auto beforefieldinit N.Box`1<class .ctor (class IGet`1<!0>) T> extends [mscorlib]System.Object implements class IGet`1<!0> {
  .field private int32 modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) 'value'  .custom instance void [mscorlib]System.ObsoleteAttribute::.ctor() = (01 00 00 00)
  .field public static literal float64 Half = float64(0x3fe0000000000000)
  .field public static literal string Text = "text"
  .method public static !!0 'add'<valuetype U>([out] !0& first, [opt] !!0 second) {
    .param [2] = nullref
             ldarg.1
             ret
  }
  .method private newslot virtual final specialname instance !0 'IGet<T>.Get'() {
    .override method instance !0 class IGet`1<!0>::Get()
             ldnull
             throw
  }
  .property instance !0 Item() {
    .get instance !0 N.Box`1::'IGet<T>.Get'()
  }
  .class nested private explicit sealed '<>c' extends [mscorlib]System.ValueType {
    .pack 1  .size 16
    .field [4] public native uint Bits
  }
}
.data D_0 = bytearray (01 00 00 00 00 00 00 00)
