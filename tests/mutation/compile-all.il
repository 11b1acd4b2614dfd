// Compiles each method of the assembly `mutant`, runs none, and returns 100 whatever was thrown.
.assembly extern mscorlib {}
.assembly extern mutant {}
.assembly 'compile-all' {}
.typedef [mscorlib]System.Type as Type
.typedef [mscorlib]System.Reflection.MethodBase as Method
.typedef valuetype [mscorlib]System.Reflection.BindingFlags as Flags
.typedef valuetype [mscorlib]System.RuntimeMethodHandle as Handle
#define ALL_DECLARED "0x3e"

.method static class Type[] Types() noinlining {
  ldtoken [mutant]Anchor
  call class Type Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
  callvirt instance class [mscorlib]System.Reflection.Assembly Type::get_Assembly()
  callvirt instance class Type[] [mscorlib]System.Reflection.Assembly::GetTypes()
  ret
}

.method static void PrepareEach(class Method[] methods) {
  .locals init (int32 i)
  br TEST
  NEXT: .try {
    ldarg methods  ldloc i  ldelem.ref
    callvirt instance Handle Method::get_MethodHandle()
    call void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(Handle)
    leave STEP
  } catch [mscorlib]System.Exception { pop  leave STEP }
  STEP: ldloc i  ldc.i4.1  add  stloc i
  TEST: ldloc i  ldarg methods  ldlen  conv.i4  blt NEXT
  ret
}

.method static int32 Main() {
  .entrypoint
  .locals init (class Type[] types, int32 i)
  .try { call class Type[] Types()  stloc types  leave TEST } catch [mscorlib]System.Exception { pop  leave DONE }
  NEXT: .try {
    ldloc types  ldloc i  ldelem.ref  dup
    ldc.i4 ALL_DECLARED  callvirt instance class [mscorlib]System.Reflection.MethodInfo[] Type::GetMethods(Flags)
    call void PrepareEach(class Method[])
    ldc.i4 ALL_DECLARED  callvirt instance class [mscorlib]System.Reflection.ConstructorInfo[] Type::GetConstructors(Flags)
    call void PrepareEach(class Method[])
    leave STEP
  } catch [mscorlib]System.Exception { pop  leave STEP }
  STEP: ldloc i  ldc.i4.1  add  stloc i
  TEST: ldloc i  ldloc types  ldlen  conv.i4  blt NEXT
  DONE: ldc.i4 100  ret
}
