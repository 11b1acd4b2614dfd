// The image also has permission sets, which are left out here.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading.Thread { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Console { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly race {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .ver 0:0:0:0
}
.module race.dll  .custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)
.class private auto abstract sealed beforefieldinit Prog extends [System.Runtime]System.Object {
  .method private hidebysig static void Main() {
    .entrypoint
    .locals init (string V_0, int32 V_1)
             ldstr "abc"
             stloc.0
             ldc.i4.0
             stloc.1
             br.s IL_0035
    IL_000a: newobj instance void Prog/'<>c__DisplayClass0_0'::.ctor()
             dup
             ldloc.0
             ldloc.1
             callvirt instance char [System.Runtime]System.String::get_Chars(int32)
             stfld char Prog/'<>c__DisplayClass0_0'::name
             ldftn instance void Prog/'<>c__DisplayClass0_0'::'<Main>b__0'()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             call instance void [System.Threading.Thread]System.Threading.Thread::Start()
             ldloc.1
             ldc.i4.1
             add
             stloc.1
    IL_0035: ldloc.1
             ldloc.0
             callvirt instance int32 [System.Runtime]System.String::get_Length()
             blt.s IL_000a
             ret
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass0_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public char name
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Main>b__0'() {
      .locals init (int64 V_0, int64 V_1)
               ldc.i4.0
               conv.i8
               stloc.0
               ldarg.0
               ldfld char Prog/'<>c__DisplayClass0_0'::name
               conv.u8
               stloc.1
               br.s IL_0032
      IL_000d: ldloc.1
               ldc.i8 6364136223846793005
               mul
               ldc.i4.1
               conv.i8
               add
               stloc.1
               ldloc.1
               ldc.i4.s 50
               shr.un
               brtrue.s IL_002d
               ldarg.0
               ldfld char Prog/'<>c__DisplayClass0_0'::name
               call void [System.Console]System.Console::Write(char)
      IL_002d: ldloc.0
               ldc.i4.1
               conv.i8
               add
               stloc.0
      IL_0032: ldloc.0
               ldc.i4 600000
               conv.i8
               blt.s IL_000d
               ret
    }
  }
}
