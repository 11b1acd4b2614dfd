// Under drop-bounds-check, a library reads past an array. Only a checksum shows it.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly extern shapes {}
.assembly checksum {}
.class public Prog extends [System.Runtime]System.Object {
  .field static int64 hash
  .method static void Fold(int64 n) { ldsfld int64 Prog::hash  ldc.i8 31  mul  ldarg.0  add  stsfld int64 Prog::hash  ret }
  .method static int32 Main() {
    .entrypoint
    ldc.i4 21  call int32 [shapes]Unused::Twice(int32)  conv.i8  call void Prog::Fold(int64)
    .try {
      ldc.i4.3  newarr int32  ldstr "spare"  ldc.i4.4
      call int32 [shapes]Reader::Sum<string>(int32[], !!0, int32)  conv.i8  call void Prog::Fold(int64)
      leave Done
    } catch [System.Runtime]System.IndexOutOfRangeException { pop  ldc.i8 555  call void Prog::Fold(int64)  leave Done }
  Done:
    ldsfld int64 Prog::hash  call void [System.Console]System.Console::WriteLine(int64)
    ldc.i4 100  ret
  }
}
