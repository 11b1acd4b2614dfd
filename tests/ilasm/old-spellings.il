// What hand-written tests get away with. Each check that fails returns its own number.
.assembly extern legacy library mscorlib { auto }
.assembly extern System.Console as terminal { .ver 4:0:0:0 }
.assembly legacy library 'old-spellings' {}
.module 'old-spellings.exe'
.imagebase 0x00400000
.file alignment 512

.class value Pair {}
.namespace Outer { .namespace Inner { .class Counter {} } }

.class value Pair { .field public int32 first; .field public wchar second }
.namespace Outer.Inner {
  .class Counter {
    .field int32 count
    .method void .ctor() { ldarg.0  call instance void System.Object::.ctor()  ret }
    .method int32 Bump(int32 by) il managed {
      ldarg.0  dup  ldfld int32 .this::count  ldarg by  add  stfld int32 .this::count
      ldarg.0  ldfld int32 Outer.Inner.Counter::count  ret
    }
  }
}

.data TABLE = { int32(7), int16(-1) [2] }
.field static int32 seven at TABLE
.method static int32 $Length(class System.String text) {
  ldarg text  call instance int32 string::get_Length()  ret
}

.method static int32 main(string[]) {
  .entrypoint
  .zeroinit
  .locals ([0] int32 check, value class Pair pair)
  ldc.i4.1  stloc check
  ldc.i4 0xFFFFFFFF  ldc.i4.M1  bne.un RET
  ldc.i4 4294967295  ldc.i4.m1  bne.un RET
  ldc.i8 0xFFFFFFFF  ldc.i8 4294967295  bne.un RET
  ldc.i4 010  ldc.i4.8  bne.un RET

  ldc.i4.2  stloc check
  ldc.r8 0x10  ldc.r8 16.  bne.un RET
  ldc.r8 float32(0x3FC00000)  ldc.r8 (00 00 00 00 00 00 F8 3F)  bne.un RET
  ldc.r4 .25  ldc.r4 25e-2  bne.un RET

  ldc.i4.3  stloc check
  ldstr "a\t" + "\"b\101"  call int32 $Length(string 'name is ignored')  ldc.i4.5  bne.un RET

  ldc.i4.4  stloc check
  newobj void Outer.Inner.Counter::.ctor()  ldc.i4.5  call int32 Outer.Inner.Counter::Bump(int32)
  ldc.i4.5  bne.un RET
  ldsfld int32 seven  ldsflda int32 seven  ldc.i4.6  add  ldind.i2  add  ldc.i4.6  bne.un RET

  ldc.i4.5  stloc check
  { .locals (int32 check)  ldc.i4.s 9  stloc check }
  ldloc check  ldc.i4.5  bne.un RET
  br.s 1  throw

  ldc.i4.6  stloc check
  TRY: ldnull  throw
  CATCH: pop  leave DONE
  DONE:
  .try TRY to CATCH catch [mscorlib]System.NullReferenceException handler CATCH to DONE

  ldstr "ok"  call void [terminal]System.Console::WriteLine(class [mscorlib]System.String)
  ldc.i4.s 100  stloc check
  RET: ldloc check  ret
}
