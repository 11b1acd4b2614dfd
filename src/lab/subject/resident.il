// Runs each image that a line of stdin names, and follows its output with a NUL and its exit code.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 6:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 6:0:0:0 }
.assembly resident {}

.class public Resident extends [System.Runtime]System.Object {
  .method public static void Main() nooptimization {
    .entrypoint
    .maxstack 8
    .locals init (string path, object result)
  Next:
    call string [System.Console]System.Console::ReadLine()  dup  stloc path  brfalse End
    ldloc path  call uint8[] [System.Runtime]System.IO.File::ReadAllBytes(string)
    call class [System.Runtime]System.Reflection.Assembly [System.Runtime]System.Reflection.Assembly::Load(uint8[])
    callvirt instance class [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Reflection.Assembly::get_EntryPoint()
    // DoNotWrapExceptions, so that an exception ends the process as it would the program.
    ldnull  ldc.i4 0x02000000  ldnull  ldnull  ldnull
    callvirt instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object,
        valuetype [System.Runtime]System.Reflection.BindingFlags, class [System.Runtime]System.Reflection.Binder, object[],
        class [System.Runtime]System.Globalization.CultureInfo)
    stloc result
    ldc.i4.0  call void [System.Console]System.Console::Write(char)
    ldloc result  call int32 [System.Runtime]System.Convert::ToInt32(object)  ldc.i4 255  and
    call void [System.Console]System.Console::WriteLine(int32)
    br Next
  End:
    ret
  }
}
