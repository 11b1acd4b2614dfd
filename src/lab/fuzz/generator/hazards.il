.class public abstract Shape extends [System.Runtime]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void [System.Runtime]System.Object::.ctor()  ret
  }
  .method public abstract virtual newslot instance int32 Size() {}
}

.class public Ring extends Shape {
  .field public class Ring next
  .field public int64[] items
  .field public int32 number

  .method public specialname rtspecialname instance void .ctor(int32 number) {
    ldarg.0  call instance void Shape::.ctor()
    ldarg.0  dup  stfld class Ring Ring::next
    ldarg.0  ldc.i4.4  ldarg.1  conv.i8  call int64[] Prog::Scatter(int32, int64)  stfld int64[] Ring::items
    ldarg.0  ldarg.1  stfld int32 Ring::number  ret
  }
  .method public virtual instance int32 Size() { ldc.i4.3  ret }
}

.class public sealed Band extends Ring {
  .method public specialname rtspecialname instance void .ctor(int32 number) {
    ldarg.0  ldarg.1  call instance void Ring::.ctor(int32)  ret
  }
  .method public virtual instance int32 Size() { ldc.i4.4  ret }
}

// Where a Ring has references, this has numbers that are no addresses.
.class public sealed Noise extends Shape {
  .field public int64 first
  .field public int64 second

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0  call instance void Shape::.ctor()
    ldarg.0  ldc.i8 0x7777777777777777  stfld int64 Noise::first
    ldarg.0  ldc.i8 0x7777777777777777  stfld int64 Noise::second  ret
  }
  .method public virtual instance int32 Size() { ldc.i4.5  ret }
}

.class public Known extends [System.Runtime]System.Object {
  .field public static initonly class Ring ring
  .field public static initonly class Ring band
  .field public static initonly class Shape noise
  .field public static initonly int64[] items

  .method private static specialname rtspecialname void .cctor() {
    ldc.i4.1  newobj instance void Ring::.ctor(int32)  stsfld class Ring Known::ring
    ldc.i4.2  newobj instance void Band::.ctor(int32)  stsfld class Ring Known::band
    newobj instance void Noise::.ctor()  stsfld class Shape Known::noise
    ldc.i4.4  ldc.i8 3  call int64[] Prog::Scatter(int32, int64)  stsfld int64[] Known::items  ret
  }
  .method public static void Initialize() { ret }
}
