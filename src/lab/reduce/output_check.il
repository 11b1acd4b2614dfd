.method public static int32 CheckOutput(PARAMETERS) nooptimization {
  .entrypoint
  .locals init (class [System.Runtime]System.IO.TextWriter console, class [System.Runtime]System.IO.StringWriter printed)
  call class [System.Runtime]System.IO.TextWriter [System.Console]System.Console::get_Out()  stloc.0
  newobj instance void [System.Runtime]System.IO.StringWriter::.ctor()  stloc.1
  ldloc.1  ldstr "\n"  callvirt instance void [System.Runtime]System.IO.TextWriter::set_NewLine(string)
  ldloc.1  call void [System.Console]System.Console::SetOut(class [System.Runtime]System.IO.TextWriter)
  MAIN
  ldloc.0  ldloc.1  callvirt instance void [System.Runtime]System.IO.TextWriter::Write(object)
  ldloc.1  callvirt instance string [System.Runtime]System.Object::ToString()
  RIGHT
  call bool [System.Runtime]System.String::op_Equality(string, string)  brtrue Right
  ldc.i4 101  ret
Right:
  ldc.i4 100  ret
}
