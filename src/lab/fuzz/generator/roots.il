.class public Holder extends [System.Runtime]System.Object {
  .field public valuetype Pair`1<int64[]> held
  .field public int64 last

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [System.Runtime]System.Object::.ctor()  ret
  }
}

// Its finalizer spoils it, and allocates past a collection. A program sees none of that, unless the object was still in use.
.class public sealed Mortal extends Holder {
  .method public specialname rtspecialname instance void .ctor() { ldarg.0  call instance void Holder::.ctor()  ret }

  .method family virtual instance void Finalize() {
    .override [System.Runtime]System.Object::Finalize
    ldarg.0  ldc.i8 -1  stfld int64 Holder::last
    call void Heap::Press()  call void Heap::Renew()  ret
  }
}

.class public Heap extends [System.Runtime]System.Object {
  // Any thread may replace it, always with the same numbers.
  .field public static int64[] latest
  .field public static object litter

  .method public static void Renew() noinlining {
    ldc.i4.4  ldc.i8 5  call int64[] Prog::Scatter(int32, int64)  stsfld int64[] Heap::latest  ret
  }

  .method public static void Collect(int32 generation) {
    ldarg.0  call void [System.Runtime]System.GC::Collect(int32)
    call void [System.Runtime]System.GC::WaitForPendingFinalizers()  ret
  }

  // Allocates enough for a collection, and does not wait for finalizers.
  .method public static void Press() noinlining {
    .locals init (int32 i)
  Next: ldc.i4 15000  newarr uint8  stsfld object Heap::litter
    ldloc.0  ldc.i4.1  add  dup  stloc.0  ldc.i4 80  blt Next
    ret
  }

  .method public static void Abandon() noinlining { newobj instance void Mortal::.ctor()  pop  ret }

  // Takes the memory of small objects that were freed.
  .method public static void Churn() noinlining {
    .locals init (int32 i)
  Next: ldloc.0  ldc.i4.7  and  ldc.i8 -1  call !!0[] Prog::Filled<int64>(int32, !!0)  stsfld object Heap::litter
    ldloc.0  ldc.i4.1  add  dup  stloc.0  ldc.i4 32  blt Next
    ret
  }

  // Makes an object that ends in `number`, and gives the address that is `offset` bytes past that of the number.
  .method public static int64& Tail(int32 kind, int64 number, int32 offset, object& watch) aggressiveinlining {
    .locals init (object made, int64& tail)
    ldarg.0  switch (Box, Plain, Mortal)
    ldarg.0  newarr int64  dup  stloc.0  ldarg.0  ldc.i4.1  sub  ldelema int64  br Fill
  Box: ldc.i8 0  box int64  dup  stloc.0  unbox [System.Runtime]System.Int64  br Fill
  Plain: newobj instance void Holder::.ctor()  dup  stloc.0  ldflda int64 Holder::last  br Fill
  Mortal: newobj instance void Mortal::.ctor()  dup  stloc.0  ldflda int64 Holder::last
  Fill: dup  stloc.1  ldarg.1  stind.i8
    ldarg.3  ldloc.0  newobj instance void [System.Runtime]System.WeakReference::.ctor(object)  stind.ref
    ldloc.1  ldarg.2  add  ret
  }

  // The same, in a frame that takes its references with it.
  .method public static int64& TailApart(int32 kind, int64 number, int32 offset, object& watch) noinlining {
    ldarg.0  ldarg.1  ldarg.2  ldarg.3  call int64& Heap::Tail(int32, int64, int32, object&)  ret
  }

  .method public static void FoldAlive(object watch) noinlining {
    ldarg.0  castclass [System.Runtime]System.WeakReference
    callvirt instance bool [System.Runtime]System.WeakReference::get_IsAlive()  conv.i8  call void Prog::Mix(int64)  ret
  }

  .method public static void ThrowAtZero(int32 left) noinlining {
    ldarg.0  brtrue End  newobj instance void Oops::.ctor()  throw
  End: ret
  }
}
