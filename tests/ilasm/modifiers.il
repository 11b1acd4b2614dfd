// A modifier may be any type, and tells overloads apart. In a generic class they are found by their signatures.
.assembly extern mscorlib {}
.assembly modifiers {}

.class Overloads`1<T> {
  .method public static int32 Pick(int32 modopt(class [mscorlib]System.Action`1<int32>)) { ldc.i4.s 60  ret }
  .method public static int32 Pick(int32 modopt(class [mscorlib]System.Action`1<string>)) { ldc.i4.s 25  ret }
  .method public static int32 Pick(int32 modopt(float64[])) { ldc.i4.s 10  ret }
  .method public static int32 Pick(int32 modopt(!T[])) { ldc.i4.5  ret }
}

.method static int32 Main() {
  .entrypoint
  ldstr "ok"  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4.0  call int32 class Overloads`1<int8>::Pick(int32 modopt(class [mscorlib]System.Action`1<int32>))
  ldc.i4.0  call int32 class Overloads`1<int8>::Pick(int32 modopt(class [mscorlib]System.Action`1<string>))  add
  ldc.i4.0  call int32 class Overloads`1<int8>::Pick(int32 modopt(float64[]))  add
  ldc.i4.0  call int32 class Overloads`1<int8>::Pick(int32 modopt(!0[]))  add
  ret
}
