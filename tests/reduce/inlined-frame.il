// Prints the method of the second frame from the top, which optimized code changes by inlining Inner in Outer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly extern System.Diagnostics.StackTrace {}
.assembly 'inlined-frame' {}
.class public Prog extends [System.Runtime]System.Object {
  .method public static void Show() noinlining {
    ldc.i4.1  newobj instance void [System.Diagnostics.StackTrace]System.Diagnostics.StackFrame::.ctor(int32)
    callvirt instance class [System.Runtime]System.Reflection.MethodBase [System.Diagnostics.StackTrace]System.Diagnostics.StackFrame::GetMethod()
    callvirt instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    call void [System.Console]System.Console::WriteLine(string)  ret
  }
  // Their results keep the calls from becoming jumps.
  .method public static int32 Inner() { call void Prog::Show()  ldc.i4.1  ret }
  .method public static int32 Outer() noinlining { call int32 Prog::Inner()  ldc.i4 99  add  ret }
  .method public static int32 Main() { .entrypoint  call int32 Prog::Outer()  pop  ldc.i4 100  ret }
}
