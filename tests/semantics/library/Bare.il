// A library with a module initializer, whose handlers see thrown objects bare.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Console {}
.assembly Bare {}

.method assembly specialname rtspecialname static void .cctor()
{
  ldstr "initializer" call void [System.Console]System.Console::WriteLine(string)
  ldc.i4.s 100 stsfld int32 Library::Ready
  ret
}

.class public Library extends [System.Runtime]System.Object
{
  .field public static int32 Ready

  .method public static void Throw(object) { ldarg.0 throw }

  // Prints what its filter sees, and catches only an exception.
  .method public static void Watch(class [System.Runtime]System.Action)
  {
    .try { ldarg.0 callvirt instance void [System.Runtime]System.Action::Invoke() leave Done }
    filter { call void [System.Console]System.Console::WriteLine(object) ldc.i4.0 endfilter } { pop leave Done }
    catch [System.Runtime]System.Exception { pop ldstr "an exception" call void [System.Console]System.Console::WriteLine(string) leave Done }
  Done:
    ret
  }

  .method public static object Catch(class [System.Runtime]System.Action)
  {
    .locals init (object caught)
    .try { ldarg.0 callvirt instance void [System.Runtime]System.Action::Invoke() leave Done }
    catch [System.Runtime]System.String { stloc caught leave Done }
  Done:
    ldloc caught
    ret
  }
}
