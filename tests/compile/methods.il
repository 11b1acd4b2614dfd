// Methods of every kind that `compile` tells apart. Whatever runs here prints RAN.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly extern Absent {}
.assembly methods {}

.method static specialname rtspecialname void .cctor() { call void Plain::Shout() ret }

.class interface abstract IShape {
    .method public abstract virtual instance int32 Area() {}
    .method public abstract virtual instance int32 Sides() {}
}

.class sealed Square extends [System.Runtime]System.ValueType implements IShape {
    .method public virtual instance int32 Area() { ldc.i4.4 ret }
    .method public virtual instance int32 Sides() { ldc.i4.4 ret }
}

.class interface abstract INobody {}

.class interface abstract import IForeign {
    .method public abstract virtual instance void Ask() {}
}

.class Box`1<T> {
    .field !T item
    .method public virtual instance !T Get() { ldarg.0 ldfld !0 class Box`1<!T>::item ret }
}

.class Plain {
    .field static int32 seed
    .field static int32 first
    .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor()
    .field static int32 second
    .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor()

    .method static specialname rtspecialname void .cctor() { call void Plain::Shout() ret }
    .method public static void Shout() { ldstr "RAN" call void [System.Console]System.Console::WriteLine(string) ret }
    .method static int32 Seed() { ldsfld int32 Plain::seed ret }
    .method static int32 Twice() { call int32 Plain::Seed() ldc.i4.2 mul ret }

    .method static int32 Sum(int32[] values) {
        .locals init (int32 i, int32 sum)
    test: ldloc i  ldarg values  ldlen  conv.i4  bge done
        ldloc sum  ldarg values  ldloc i  ldelem.i4  add  stloc sum
        ldloc i  ldc.i4.1  add  stloc i
        br test
    done: ldloc sum  ret
    }

    // The second would get other numbers for its field, its call and its type if the first had left a trace.
    .method static int32 First(class IShape shape) {
        ldc.i4.3  newarr Square  stsfld object Kept::array
        ldarg shape  callvirt instance int32 IShape::Area()  ldsfld int32 Plain::first  add  ret
    }
    .method static int32 Second(class IShape shape) {
        ldc.i4.3  newarr Plain  stsfld object Kept::array
        ldarg shape  callvirt instance int32 IShape::Sides()  ldsfld int32 Plain::second  add  ret
    }

    .method static int32 Measure<valuetype .ctor (IShape) T>(!!T shape) {
        ldarga shape  constrained. !!T  callvirt instance int32 IShape::Area()  ret
    }
    .method static void Unmet<valuetype .ctor (INobody) T>() { ret }
    .method static vararg void Many() { ret }
    .method static void Needy() { call void [Absent]Gone::Call() ret }
}

.class Kept { .field public static object array }
