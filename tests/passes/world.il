// The types and methods that the IR of the tests names. Running it makes a profile.
.assembly extern System.Runtime {}
.assembly world {}

.class Cell extends [System.Runtime]System.Object {
  .field public object Value
  .field public int32 Count
}
.class Mortal extends Cell {
  .method family virtual instance void Finalize() { ret }
}
.class abstract Shape extends [System.Runtime]System.Object {
  .method public instance void .ctor() { ret }
  .method public virtual abstract newslot instance int32 Sides() {}
}
.class sealed Square extends Shape {
  .method public instance void .ctor() { ret }
  .method public virtual instance int32 Sides() { ldc.i4.4 ret }
}

.class World extends [System.Runtime]System.Object {
  .method static int32 Twice(int32 x) { ldarg x ldarg x add ret }
  .method static int32 Alone(int32 x) noinlining { ldarg x ret }
  .method static int32 Count(int32 x) { ldarg x ret }
  .method static int32 Digits(int32 x) {
    .locals init (int32 n)
    again: ldloc n  ldc.i4.1  add  stloc n
    ldarg x  ldc.i4 10  div  dup  starg x  brtrue again
    ldloc n  ldc.i4.3  mul  ldc.i4.1  add  ret
  }
  .method static int32 SidesOf(class Shape shape) noinlining {
    ldarg shape  callvirt instance int32 Shape::Sides()  ret
  }
  .method static int32 Main() {
    .entrypoint
    .locals init (int32 i)
    again: newobj instance void Square::.ctor()  call int32 World::SidesOf(class Shape)  pop
    ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 1000  blt again
    ldc.i4 100  ret
  }
}
