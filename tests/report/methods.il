// Methods whose passes and calls the tests of the report know.
.assembly extern mscorlib {}
.assembly methods {}

.class Link extends [mscorlib]System.Object {
  .field public int32 a
  .field public int32 b
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance class Link Next() { newobj instance void Link::.ctor()  ret }
}

.class Cases {
  // Two equal lines check for null, and one goes.
  .method static int32 Twice(class Link link) noinlining {
    ldarg.0  ldfld int32 Link::a  ldarg.0  ldfld int32 Link::b  add  ret
  }

  // Each round of inlining shows the class for one more call, until the rounds run out.
  .method static class Link Chain() noinlining {
    newobj instance void Link::.ctor()
    callvirt instance class Link Link::Next()  callvirt instance class Link Link::Next()
    callvirt instance class Link Link::Next()  callvirt instance class Link Link::Next()
    callvirt instance class Link Link::Next()  callvirt instance class Link Link::Next()
    ret
  }

  .method static float64 Others(class Link link) noinlining {
          ldarg.0  ldfld int32 Link::a  ldc.i4.0  and  brfalse live
          ldarg.0  call int32 Cases::Twice(class Link)  pop
    live: ldarg.0  ldftn int32 Cases::Length(class Link)  ldarg.0  ldfld int32 Link::a  add  calli int32(class Link)
          conv.r8  call float64 [mscorlib]System.Math::Sqrt(float64)  ret
  }

  .method static int32 Length(class Link link) noinlining { ldarg.0  tail. call int32 Cases::Twice(class Link)  ret }

  // Each arm has one instruction that the other lacks.
  .method static int32 Arms(class Link link, int32 n) noinlining {
           ldarg.1  ldc.i4 77  bgt other
           ldarg.0  ldc.i4 1111  stfld int32 Link::a  ldc.i4.0  ret
    other: ldarg.0  ldc.i4 2222  stfld int32 Link::b  ldc.i4.1  ret
  }

  .method static int32 Main() {
    .entrypoint
    call class Link Cases::Chain()  dup  call float64 Cases::Others(class Link)  pop
    ldc.i4.1  call int32 Cases::Arms(class Link, int32)  ret
  }
}
