// F# compiles the filter of `seq { try ... with }` to a function whose declared result is a reference. It gives 0 or 1,
// and its caller takes it for a function that gives an int32.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'number-as-reference' {}

.class public abstract Function`1<T> extends [System.Runtime]System.Object {
  .method public instance void .ctor() { ret }
  .method public newslot abstract virtual instance !T Invoke(int32 number) {}
}

.class public sealed IsOdd extends class Function`1<string> {
  .method public instance void .ctor() { ret }
  .method public virtual instance string Invoke(int32 number) {
          ldarg.1  ldc.i4.1  and  brfalse.s even
          ldc.i4.1  ret
    even: ldc.i4.0  ret
  }
}

.class public Prog extends [System.Runtime]System.Object {
  .method static int32 Ask(class Function`1<int32> filter, int32 number) {
    ldarg.0  ldarg.1  callvirt instance !0 class Function`1<int32>::Invoke(int32)  ret
  }

  .method static int32 Main() {
    .entrypoint
    .locals init (int32 number, int32 odd)
    again: newobj instance void IsOdd::.ctor()  ldloc.0  call int32 Prog::Ask(class Function`1<int32>, int32)
           ldloc.1  add  stloc.1
           ldloc.0  ldc.i4.1  add  dup  stloc.0  ldc.i4 200000  blt.s again
           ldloc.1  call void [System.Console]System.Console::WriteLine(int32)
           ldc.i4 100  ret
  }
}
