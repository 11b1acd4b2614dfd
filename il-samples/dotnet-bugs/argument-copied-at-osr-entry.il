// An address of an argument is taken before the loop and written after it. The argument keeps one home in OSR code,
// even when an inlined localloc gives that code a stack guard. Without the second loop, .NET makes no copy.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'argument-copied-at-osr-entry' {}

.class public sequential sealed Holder extends [System.Runtime]System.ValueType {
  .field public float64 sum
  .field public object item
}

.class public Prog extends [System.Runtime]System.Object {
  .field public static float64[] numbers

  .method public static int32 IsSet(valuetype Holder holder) noinlining {
    .locals init (object& address, int32 laps, float64 sum)
    ldarga holder
    ldflda object Holder::item
    stloc address
  Loop:
    ldloc laps
    ldc.i4.1
    add
    dup
    stloc laps
    ldc.i4 100000
    blt Loop
    ldloc address
    ldstr "set"
    stind.ref
    ldarga holder
    ldfld float64 Holder::sum
    stloc sum
  Again:
    ldloc sum
    ldsfld float64[] Prog::numbers
    ldc.i4.0
    ldelem.r8
    add
    stloc sum
    ldloc laps
    brfalse Again
    call void Prog::Buffer()
    ldarg holder
    ldfld object Holder::item
    ldnull
    cgt.un
    ret
  }

  .method public static void Buffer() aggressiveinlining {
    ldc.i4 16
    conv.u
    localloc
    pop
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    .locals init (valuetype Holder holder)
    ldc.i4.1
    newarr [System.Runtime]System.Double
    stsfld float64[] Prog::numbers
    ldloc holder
    call int32 Prog::IsSet(valuetype Holder)
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 1
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
