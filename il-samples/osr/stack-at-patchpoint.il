// Loops whose every block has values on the evaluation stack: numbers, a struct, a reference and a pointer to a local.
// C# never emits these, and .NET gives them no patchpoint.
.assembly extern mscorlib {}
.assembly 'stack-at-patchpoint' {}

.class sequential sealed Pair extends [mscorlib]System.ValueType {
    .field public int64 first
    .field public string second
}

.class Prog {
    // The sum and the counter never leave the stack.
    .method static int64 Numbers(int32 n) {
        .locals init (int32 i)
              ldc.r8 0.5  ldc.i8 0  ldc.i4.0
        Loop: stloc i  ldloc i  conv.i8  add
              ldloc i  ldc.i4.1  add  dup  ldarg n  blt Loop
              pop  conv.r8  add  conv.i8  ret
    }

    // The stack holds the struct as it was before the loop changed the local.
    .method static int64 Struct(int32 n) {
        .locals init (valuetype Pair pair, int32 i)
              ldloca pair  ldc.i8 7  stfld int64 Pair::first
              ldloc pair
        Loop: ldloca pair  ldloc i  conv.i8  stfld int64 Pair::first
              ldloc i  ldc.i4.1  add  dup  stloc i  ldarg n  blt Loop
              ldfld int64 Pair::first  ldloc pair  ldfld int64 Pair::first  add  ret
    }

    // The only pointer to `total` is on the stack, and so is the only reference to the array.
    .method static int32 Pointers(int32 n) {
        .locals init (int32 total, int32 i)
              ldc.i4.5  newarr int64  ldloca total
        Loop: dup  dup  ldind.i4  ldc.i4.3  add  stind.i4
              ldc.i4 64  newarr int64  pop
              ldloc i  ldc.i4.1  add  dup  stloc i  ldarg n  blt Loop
              pop  ldlen  conv.i4  ldloc total  add  ret
    }

    // A float32 enters the loop, and a float64 comes around it.
    .method static float64 Widening(int32 n) {
              ldc.r4 0.5
        Loop: ldc.r8 16777217  add
              ldarg n  ldc.i4.1  sub  dup  starg n  brtrue Loop
              ret
    }

    .method static int32 Main() {
        .entrypoint
        ldc.i4 20000  call int64 Prog::Numbers(int32)  call void [mscorlib]System.Console::WriteLine(int64)
        ldc.i4 20000  call int64 Prog::Struct(int32)  call void [mscorlib]System.Console::WriteLine(int64)
        ldc.i4 20000  call int32 Prog::Pointers(int32)  call void [mscorlib]System.Console::WriteLine(int32)
        ldc.i4 20000  call float64 Prog::Widening(int32)  call void [mscorlib]System.Console::WriteLine(float64)
        ldc.i4 100  ret
    }
}
