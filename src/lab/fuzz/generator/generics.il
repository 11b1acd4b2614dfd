.class public sequential sealed Pair`1<T> extends [System.Runtime]System.ValueType {
  .field public !T first
  .field public !T second

  .method public specialname rtspecialname instance void .ctor(!T first, !T second) {
    ldarg.0  ldarg.1  stfld !0 valuetype Pair`1<!T>::first  ldarg.0  ldarg.2  stfld !0 valuetype Pair`1<!T>::second  ret
  }
}

.class interface public abstract IExchange`1<T> {
  .method public abstract virtual newslot instance !T Exchange(!T item) {}
}

.class public Cell`1<T> extends [System.Runtime]System.Object implements class IExchange`1<!T> {
  .field public !T item
  .field public valuetype Pair`1<!T> pair

  .method public specialname rtspecialname instance void .ctor(!T item) {
    ldarg.0  call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0  ldarg.1  stfld !0 class Cell`1<!T>::item
    ldarg.0  ldarg.1  dup  newobj instance void valuetype Pair`1<!T>::.ctor(!0, !0)
    stfld valuetype Pair`1<!0> class Cell`1<!T>::pair  ret
  }

  .method public virtual newslot instance !T Exchange(!T item) {
    ldarg.0  ldfld !0 class Cell`1<!T>::item  ldarg.0  ldarg.1  stfld !0 class Cell`1<!T>::item  ret
  }

  .method public virtual newslot instance !!U Pass<U>(!!U item) { ldarg.1  ret }
}

// Gives back what it got two exchanges ago.
.class public sealed Queue`1<T> extends class Cell`1<!T> {
  .method public specialname rtspecialname instance void .ctor(!T item) {
    ldarg.0  ldarg.1  call instance void class Cell`1<!T>::.ctor(!0)  ret
  }

  .method public virtual instance !T Exchange(!T item) {
    .locals init (valuetype Pair`1<!T>& pair)
    ldarg.0  ldflda valuetype Pair`1<!0> class Cell`1<!T>::pair  dup  stloc.0  ldfld !0 valuetype Pair`1<!T>::first
    ldloc.0  ldloc.0  ldfld !0 valuetype Pair`1<!T>::second  ldarg.1
    newobj instance void valuetype Pair`1<!T>::.ctor(!0, !0)  stobj valuetype Pair`1<!T>  ret
  }

  .method public virtual instance !!U Pass<U>(!!U item) {
    ldc.i8 3  call void Prog::Mix(int64)  ldarg.1  box !!U  unbox.any !!U  ret
  }
}

.class public Shared`1<T> extends [System.Runtime]System.Object {
  .field public static !T item
  .field public static !T[] items
  .field public static class Cell`1<!T> cell

  .method public static void Renew(bool queues) {
    ldsfld !0 class Shared`1<!T>::item  ldarg.0  brtrue Queues
    newobj instance void class Cell`1<!T>::.ctor(!0)  stsfld class Cell`1<!0> class Shared`1<!T>::cell  ret
  Queues:
    newobj instance void class Queue`1<!T>::.ctor(!0)  stsfld class Cell`1<!0> class Shared`1<!T>::cell  ret
  }

  .method public static void Fold() {
    ldsfld class Cell`1<!0> class Shared`1<!T>::cell
    dup  ldfld !0 class Cell`1<!T>::item  call void Prog::FoldAny<!T>(!!0)
    ldfld valuetype Pair`1<!0> class Cell`1<!T>::pair
    dup  ldfld !0 valuetype Pair`1<!T>::first  call void Prog::FoldAny<!T>(!!0)
    ldfld !0 valuetype Pair`1<!T>::second  call void Prog::FoldAny<!T>(!!0)  ret
  }
}
