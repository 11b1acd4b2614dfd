// Values on the evaluation stack keep what they were when they were pushed, and paths may meet with different types.
.assembly extern mscorlib {}
.assembly stack {}

.class sequential sealed Wide extends [mscorlib]System.ValueType {
    .field public int64 a  .field public int64 b  .field public int64 c  .field public int64 d  .field public int64 e
}

.method static void Show(int64) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }
.method static int64 Set(valuetype Wide& target, int64 a) { ldarg target  ldarg a  stfld int64 Wide::a  ldarg a  ret }
.method static int64 First(valuetype Wide wide, int64) noinlining { ldarg wide  ldfld int64 Wide::a  ret }

.method static int64 Swap(int64 x, int64 y) {
    ldarg x  ldarg y  starg x  starg y
    ldarg x  ldc.i8 10  mul  ldarg y  add  ret
}

// More copies of a variable than the translator keeps track of.
.method static int64 Deep(int64 x) {
    .maxstack 32
    ldarg x  ldarg x  dup  ldarg x  dup  ldarg x  dup  ldarg x  dup  ldarg x  dup  ldarg x  dup  ldarg x  dup
    ldarg x  dup  ldarg x  dup  ldarg x  ldc.i8 1000  starg x
    add add add add add add add add add add add add add add add add add add add  ldarg x  add  ret
}

.method static int64 StructArgument() {
    .locals init (valuetype Wide wide)
    ldloca wide  ldc.i8 1  call int64 Set(valuetype Wide&, int64)  pop
    ldloc wide  ldloca wide  ldc.i8 2  call int64 Set(valuetype Wide&, int64)
    call int64 First(valuetype Wide, int64)  ret
}

.method static int64 DuplicatedStruct() {
    .locals init (valuetype Wide wide, valuetype Wide copy)
    ldloca wide  ldc.i8 3  stfld int64 Wide::e
    ldloc wide  dup  stloc copy  ldloca wide  initobj Wide  ldloca copy  ldc.i8 40  stfld int64 Wide::a
    ldfld int64 Wide::e  ldloc copy  ldfld int64 Wide::e  add  ret
}

.method static int64 DuplicatedBox() {
    ldc.i8 5  box int64  dup  unbox int64  ldc.i8 6  stind.i8  unbox.any int64  ret
}

.method static int64 BoxedCopy(int64 x) {
    ldarg x  box int64  ldc.i8 0  starg x  isinst [mscorlib]System.IComparable  unbox.any int64  ret
}

.method static int64 PointsToItself() {
    .locals init (native int[] cells)
    ldc.i4.1  newarr native int  stloc cells
    ldloc cells  ldc.i4.0  ldelema native int  conv.i  dup  stind.i
    ldloc cells  ldc.i4.0  ldelem.i  ldc.i4.0  cgt.un  conv.i8  ret
}

.method static int64 SharedComparison(int32 x) {
    ldarg x  ldc.i4.2  clt  dup  brtrue Small  ldc.i4 20  add
Small:
    conv.i8  ret
}

.method static int64 IntMeetsNative(bool narrow) {
    ldarg narrow  brfalse Wide  ldc.i4.m1  br Join
Wide:
    ldc.i8 0x100000000  conv.i
Join:
    conv.i8  ret
}

.method static int64 SmallTypes(int32 x) {
    .locals init (int8 signed, uint16 wide, bool flag)
    ldarg x  stloc signed  ldloc signed  stloc wide  ldarg x  stloc flag
    ldloc wide  ldloc flag  add  conv.i8  ret
}

.method static int64 NativeSwitch(native int index) {
    ldc.i8 7  ldarg index  switch (Zero)  ret
Zero:
    neg  ret
}

.method static int32 Main() {
    .entrypoint
    ldc.i8 1  ldc.i8 2  call int64 Swap(int64, int64)  call void Show(int64)
    ldc.i8 1  call int64 Deep(int64)  call void Show(int64)
    call int64 StructArgument()  call void Show(int64)
    call int64 DuplicatedStruct()  call void Show(int64)
    call int64 DuplicatedBox()  call void Show(int64)
    ldc.i8 9  call int64 BoxedCopy(int64)  call void Show(int64)
    call int64 PointsToItself()  call void Show(int64)
    ldc.i4.1  call int64 SharedComparison(int32)  call void Show(int64)
    ldc.i4.3  call int64 SharedComparison(int32)  call void Show(int64)
    ldc.i4.1  call int64 IntMeetsNative(bool)  call void Show(int64)
    ldc.i4.0  call int64 IntMeetsNative(bool)  call void Show(int64)
    ldc.i4 0x1f0  call int64 SmallTypes(int32)  call void Show(int64)
    ldc.i4.0  conv.i  call int64 NativeSwitch(native int)  call void Show(int64)
    ldc.i4.1  conv.i  call int64 NativeSwitch(native int)  call void Show(int64)
    ldc.i4 100  ret
}
