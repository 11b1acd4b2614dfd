// `tail.`, `jmp`, `calli`, typed references, and the methods that have no CIL.
.assembly extern mscorlib {}
.assembly calls {}

.class sequential sealed Wide extends [mscorlib]System.ValueType {
    .field public int64 a  .field public int64 b  .field public int64 c  .field public int64 d  .field public int64 e
    .method public virtual instance int32 GetHashCode() { ldarg.0  ldfld int64 Wide::a  conv.i4  ret }
}
.class sealed Reader extends [mscorlib]System.MulticastDelegate {
    .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
    .method public virtual instance int32 Invoke() runtime {}
}

.method static void Show(int64) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }

// Each call exchanges the two structs.
.method static valuetype Wide Even(int32 n, valuetype Wide x, valuetype Wide y) {
    ldarg n  brtrue More  ldarg x  ret
More:
    ldarga x  ldarg x  ldfld int64 Wide::a  ldc.i8 1  add  stfld int64 Wide::a
    ldarg n  ldc.i4.1  sub  ldarg y  ldarg x
    ldftn valuetype Wide Odd(int32, valuetype Wide, valuetype Wide)
    tail. calli valuetype Wide(int32, valuetype Wide, valuetype Wide)  ret
}
.method static valuetype Wide Odd(int32 n, valuetype Wide x, valuetype Wide y) {
    ldarg n  ldarg x  ldarg y  tail. call valuetype Wide Even(int32, valuetype Wide, valuetype Wide)  ret
}

.method static int64 CountDown(int32 n, int64 sum) {
    ldarg n  brtrue More  ldarg sum  ret
More:
    ldarg sum  ldarg n  conv.i8  add  starg sum  ldarg n  ldc.i4.1  sub  starg n
    jmp int64 CountDown(int32, int64)
}

.method static void Double(typedref target) {
    ldarg target  refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    call void [mscorlib]System.Console::WriteLine(object)
    .try { ldarg target  refanyval int64  dup  ldind.i8  dup  add  stind.i8  leave Done }
    catch [mscorlib]System.InvalidCastException { pop  ldc.i8 -1  call void Show(int64)  leave Done }
Done:
    ret
}

.method static int32 Main() {
    .entrypoint
    .locals init (valuetype Wide wide, int64 number, int32 other, int64[-2...,3...] matrix, int64[5...] line)
    ldc.i4 200001  ldloc wide  ldloc wide  call valuetype Wide Even(int32, valuetype Wide, valuetype Wide)
    dup  stloc wide  ldfld int64 Wide::a  call void Show(int64)
    ldc.i4 200000  ldc.i8 0  call int64 CountDown(int32, int64)  dup  stloc number  call void Show(int64)

    ldloca number  mkrefany int64  call void Double(typedref)  ldloc number  call void Show(int64)
    ldloca other  mkrefany int32  call void Double(typedref)

    // A delegate over a box, by each way of naming the method.
    ldloc wide  box Wide  ldftn instance int32 Wide::GetHashCode()  newobj instance void Reader::.ctor(object, native int)
    ldloc wide  box Wide  dup  ldvirtftn instance int32 [mscorlib]System.Object::GetHashCode()
    newobj instance void Reader::.ctor(object, native int)
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    callvirt instance int32 Reader::Invoke()  conv.i8  call void Show(int64)

    ldc.i4 -2  ldc.i4.2  ldc.i4.3  ldc.i4.4  newobj instance void int64[-2...,3...]::.ctor(int32, int32, int32, int32)  stloc matrix
    ldloc matrix  ldc.i4.m1  ldc.i4.6  ldc.i8 11  call instance void int64[-2...,3...]::Set(int32, int32, int64)
    ldloc matrix  ldc.i4.m1  ldc.i4.6  call instance int64& int64[-2...,3...]::Address(int32, int32)  ldind.i8  call void Show(int64)
    .try { ldloc matrix  ldc.i4 -2  ldc.i4.7  call instance int64 int64[-2...,3...]::Get(int32, int32)  pop  leave Line }
    catch [mscorlib]System.IndexOutOfRangeException { pop  ldc.i8 -2  call void Show(int64)  leave Line }
Line:
    ldc.i4.5  ldc.i4.2  newobj instance void int64[5...]::.ctor(int32, int32)  stloc line
    ldloc line  ldc.i4.6  ldc.i8 12  call instance void int64[5...]::Set(int32, int64)
    ldloc line  ldc.i4.6  call instance int64 int64[5...]::Get(int32)  call void Show(int64)
    ldc.i4 100  ret
}
