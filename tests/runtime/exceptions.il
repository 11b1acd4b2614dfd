
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly exceptions
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module exceptions.dll
// MVID: {46D24F52-468B-47E4-82B2-C142D436C8A7}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed Broken
       extends [System.Runtime]System.Object
{
  .field public static int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldstr      "runs once"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  ldstr      "inner"
    IL_000f:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_0014:  throw
  } // end of method Broken::.cctor

} // end of class Broken

.class private abstract auto ansi sealed First
       extends [System.Runtime]System.Object
{
  .field public static int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldsfld     int32 Second::Value
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  stsfld     int32 First::Value
    IL_000c:  ret
  } // end of method First::.cctor

} // end of class First

.class private abstract auto ansi sealed Second
       extends [System.Runtime]System.Object
{
  .field public static int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldsfld     int32 First::Value
    IL_0005:  ldc.i4.s   10
    IL_0007:  add
    IL_0008:  stsfld     int32 Second::Value
    IL_000d:  ret
  } // end of method Second::.cctor

} // end of class Second

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__6_0'
    .field public static class [System.Runtime]System.Action '<>9__6_1'
    .field public static class [System.Runtime]System.Action '<>9__6_2'
    .field public static class [System.Runtime]System.Action '<>9__6_4'
    .field public static class [System.Runtime]System.Action '<>9__6_7'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Prog/'<>c'::.ctor()
      IL_0005:  stsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__6_0'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  1
      .try
      {
        IL_0000:  ldstr      "lost"
        IL_0005:  call       bool Prog::Throw(string)
        IL_000a:  pop
        IL_000b:  leave.s    IL_0019

      }  // end .try
      finally
      {
        IL_000d:  ldstr      "replaces it"
        IL_0012:  call       bool Prog::Throw(string)
        IL_0017:  pop
        IL_0018:  endfinally
      }  // end handler
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__6_0'

    .method assembly hidebysig instance void 
            '<Main>b__6_1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldsfld     int32 Broken::Value
      IL_0005:  ldc.i4.1
      IL_0006:  add
      IL_0007:  stsfld     int32 Broken::Value
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__6_1'

    .method assembly hidebysig instance void 
            '<Main>b__6_2'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldsfld     int32 Broken::Value
      IL_0005:  ldc.i4.1
      IL_0006:  add
      IL_0007:  stsfld     int32 Broken::Value
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__6_2'

    .method assembly hidebysig instance void 
            '<Main>b__6_4'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  throw
    } // end of method '<>c'::'<Main>b__6_4'

    .method assembly hidebysig instance void 
            '<Main>b__6_7'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  3
      .locals init (object[] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.0
      IL_0009:  ldc.i4.1
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  stelem.ref
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__6_7'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32[] none
    .field public object text
    .field public int32 minusOne
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass6_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__3'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Prog/'<>c__DisplayClass6_0'::none
      IL_0006:  ldc.i4.0
      IL_0007:  ldelema    [System.Runtime]System.Int32
      IL_000c:  dup
      IL_000d:  ldind.i4
      IL_000e:  ldc.i4.1
      IL_000f:  add
      IL_0010:  stind.i4
      IL_0011:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__3'

    .method assembly hidebysig instance void 
            '<Main>b__5'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Prog/'<>c__DisplayClass6_0'::text
      IL_0006:  unbox.any  [System.Runtime]System.Int32
      IL_000b:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__5'

    .method assembly hidebysig instance void 
            '<Main>b__6'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Prog/'<>c__DisplayClass6_0'::text
      IL_0006:  castclass  [System.Runtime]System.IDisposable
      IL_000b:  call       void [System.Console]System.Console::WriteLine(object)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__6'

    .method assembly hidebysig instance void 
            '<Main>b__8'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Prog/'<>c__DisplayClass6_0'::minusOne
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  stfld      object Prog/'<>c__DisplayClass6_0'::text
      IL_0011:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__8'

    .method assembly hidebysig instance void 
            '<Main>b__9'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4     0x186a0
      IL_0006:  ldc.i4     0x186a0
      IL_000b:  newobj     instance void uint8[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0010:  stfld      object Prog/'<>c__DisplayClass6_0'::text
      IL_0015:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__9'

  } // end of class '<>c__DisplayClass6_0'

  .method private hidebysig static bool  Say(string text,
                                             bool result) cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0006:  ldarg.1
    IL_0007:  ret
  } // end of method Prog::Say

  .method private hidebysig static bool  Throw(string message) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
    IL_0006:  throw
  } // end of method Prog::Throw

  .method private hidebysig static bool  CatchesItsOwn() cil managed
  {
    // Code size       49 (0x31)
    .maxstack  2
    .locals init (bool V_0)
    .try
    {
      IL_0000:  ldstr      "in a filter"
      IL_0005:  call       bool Prog::Throw(string)
      IL_000a:  stloc.0
      IL_000b:  leave.s    IL_002f

    }  // end .try
    filter
    {
      IL_000d:  isinst     [System.Runtime]System.Exception
      IL_0012:  dup
      IL_0013:  brtrue.s   IL_0019

      IL_0015:  pop
      IL_0016:  ldc.i4.0
      IL_0017:  br.s       IL_0028

      IL_0019:  pop
      IL_001a:  ldstr      "nested filter"
      IL_001f:  ldc.i4.1
      IL_0020:  call       bool Prog::Say(string,
                                          bool)
      IL_0025:  ldc.i4.0
      IL_0026:  cgt.un
      IL_0028:  endfilter
    }  // end filter
    {  // handler
      IL_002a:  pop
      IL_002b:  ldc.i4.0
      IL_002c:  stloc.0
      IL_002d:  leave.s    IL_002f

    }  // end handler
    IL_002f:  ldloc.0
    IL_0030:  ret
  } // end of method Prog::CatchesItsOwn

  .method private hidebysig static void  Inner(int32 depth) cil managed noinlining
  {
    // Code size       161 (0xa1)
    .maxstack  3
    .try
    {
      .try
      {
        IL_0000:  ldarg.0
        IL_0001:  brtrue.s   IL_000e

        IL_0003:  ldstr      "deep"
        IL_0008:  call       bool Prog::Throw(string)
        IL_000d:  pop
        IL_000e:  ldarg.0
        IL_000f:  ldc.i4.1
        IL_0010:  sub
        IL_0011:  call       void Prog::Inner(int32)
        IL_0016:  leave      IL_00a0

      }  // end .try
      catch [System.Runtime]System.FormatException 
      {
        IL_001b:  pop
        IL_001c:  ldstr      "wrong type"
        IL_0021:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0026:  leave.s    IL_00a0

      }  // end handler
      filter
      {
        IL_0028:  isinst     [System.Runtime]System.Exception
        IL_002d:  dup
        IL_002e:  brtrue.s   IL_0034

        IL_0030:  pop
        IL_0031:  ldc.i4.0
        IL_0032:  br.s       IL_0052

        IL_0034:  pop
        IL_0035:  ldstr      "filter "
        IL_003a:  ldarga.s   depth
        IL_003c:  call       instance string [System.Runtime]System.Int32::ToString()
        IL_0041:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0046:  ldarg.0
        IL_0047:  ldc.i4.2
        IL_0048:  ceq
        IL_004a:  call       bool Prog::Say(string,
                                            bool)
        IL_004f:  ldc.i4.0
        IL_0050:  cgt.un
        IL_0052:  endfilter
      }  // end filter
      {  // handler
        IL_0054:  pop
        IL_0055:  ldstr      "rethrow"
        IL_005a:  call       void [System.Console]System.Console::WriteLine(string)
        IL_005f:  rethrow
      }  // end handler
    }  // end .try
    finally
    {
      IL_0061:  nop
      .try
      {
        IL_0062:  ldstr      "in a finally"
        IL_0067:  call       bool Prog::Throw(string)
        IL_006c:  pop
        IL_006d:  leave.s    IL_009f

      }  // end .try
      filter
      {
        IL_006f:  isinst     [System.Runtime]System.Exception
        IL_0074:  dup
        IL_0075:  brtrue.s   IL_007b

        IL_0077:  pop
        IL_0078:  ldc.i4.0
        IL_0079:  br.s       IL_009a

        IL_007b:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_0080:  ldstr      " "
        IL_0085:  ldarga.s   depth
        IL_0087:  call       instance string [System.Runtime]System.Int32::ToString()
        IL_008c:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string,
                                                                          string)
        IL_0091:  ldc.i4.1
        IL_0092:  call       bool Prog::Say(string,
                                            bool)
        IL_0097:  ldc.i4.0
        IL_0098:  cgt.un
        IL_009a:  endfilter
      }  // end filter
      {  // handler
        IL_009c:  pop
        IL_009d:  leave.s    IL_009f

      }  // end handler
      IL_009f:  endfinally
    }  // end handler
    IL_00a0:  ret
  } // end of method Prog::Inner

  .method private hidebysig static int32 
          Count(string text,
                string part) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.0
    IL_0003:  callvirt   instance string[] [System.Runtime]System.String::Split(string,
                                                                                valuetype [System.Runtime]System.StringSplitOptions)
    IL_0008:  ldlen
    IL_0009:  conv.i4
    IL_000a:  ldc.i4.1
    IL_000b:  sub
    IL_000c:  ret
  } // end of method Prog::Count

  .method private hidebysig static void  Expect(class [System.Runtime]System.Action action) cil managed
  {
    // Code size       88 (0x58)
    .maxstack  5
    .locals init (class [System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  leave.s    IL_0057

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0008:  stloc.0
      IL_0009:  ldc.i4.5
      IL_000a:  newarr     [System.Runtime]System.String
      IL_000f:  dup
      IL_0010:  ldc.i4.0
      IL_0011:  ldloc.0
      IL_0012:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0017:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_001c:  stelem.ref
      IL_001d:  dup
      IL_001e:  ldc.i4.1
      IL_001f:  ldstr      ": "
      IL_0024:  stelem.ref
      IL_0025:  dup
      IL_0026:  ldc.i4.2
      IL_0027:  ldloc.0
      IL_0028:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_002d:  stelem.ref
      IL_002e:  dup
      IL_002f:  ldc.i4.3
      IL_0030:  ldstr      " "
      IL_0035:  stelem.ref
      IL_0036:  dup
      IL_0037:  ldc.i4.4
      IL_0038:  ldloc.0
      IL_0039:  callvirt   instance class [System.Runtime]System.Exception [System.Runtime]System.Exception::get_InnerException()
      IL_003e:  dup
      IL_003f:  brtrue.s   IL_0045

      IL_0041:  pop
      IL_0042:  ldnull
      IL_0043:  br.s       IL_004a

      IL_0045:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_004a:  stelem.ref
      IL_004b:  call       string [System.Runtime]System.String::Concat(string[])
      IL_0050:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0055:  leave.s    IL_0057

    }  // end handler
    IL_0057:  ret
  } // end of method Prog::Expect

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       538 (0x21a)
    .maxstack  5
    .locals init (class Prog/'<>c__DisplayClass6_0' V_0,
             class [System.Runtime]System.Exception V_1,
             int32 V_2)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  stloc.0
    .try
    {
      IL_0006:  ldc.i4.3
      IL_0007:  call       void Prog::Inner(int32)
      IL_000c:  leave      IL_00d4

    }  // end .try
    filter
    {
      IL_0011:  isinst     [System.Runtime]System.Exception
      IL_0016:  dup
      IL_0017:  brtrue.s   IL_001d

      IL_0019:  pop
      IL_001a:  ldc.i4.0
      IL_001b:  br.s       IL_002b

      IL_001d:  pop
      IL_001e:  ldstr      "a filter that throws declines"
      IL_0023:  call       bool Prog::Throw(string)
      IL_0028:  ldc.i4.0
      IL_0029:  cgt.un
      IL_002b:  endfilter
    }  // end filter
    {  // handler
      IL_002d:  pop
      IL_002e:  leave      IL_00d4

    }  // end handler
    filter
    {
      IL_0033:  isinst     [System.Runtime]System.Exception
      IL_0038:  dup
      IL_0039:  brtrue.s   IL_003f

      IL_003b:  pop
      IL_003c:  ldc.i4.0
      IL_003d:  br.s       IL_0048

      IL_003f:  pop
      IL_0040:  call       bool Prog::CatchesItsOwn()
      IL_0045:  ldc.i4.0
      IL_0046:  cgt.un
      IL_0048:  endfilter
    }  // end filter
    {  // handler
      IL_004a:  pop
      IL_004b:  leave      IL_00d4

    }  // end handler
    filter
    {
      IL_0050:  isinst     [System.Runtime]System.Exception
      IL_0055:  dup
      IL_0056:  brtrue.s   IL_005c

      IL_0058:  pop
      IL_0059:  ldc.i4.0
      IL_005a:  br.s       IL_0070

      IL_005c:  stloc.1
      IL_005d:  ldloc.1
      IL_005e:  callvirt   instance string [System.Runtime]System.Exception::get_StackTrace()
      IL_0063:  ldstr      "Main"
      IL_0068:  callvirt   instance bool [System.Runtime]System.String::Contains(string)
      IL_006d:  ldc.i4.0
      IL_006e:  cgt.un
      IL_0070:  endfilter
    }  // end filter
    {  // handler
      IL_0072:  pop
      IL_0073:  ldc.i4.5
      IL_0074:  newarr     [System.Runtime]System.String
      IL_0079:  dup
      IL_007a:  ldc.i4.0
      IL_007b:  ldloc.1
      IL_007c:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0081:  stelem.ref
      IL_0082:  dup
      IL_0083:  ldc.i4.1
      IL_0084:  ldstr      " "
      IL_0089:  stelem.ref
      IL_008a:  dup
      IL_008b:  ldc.i4.2
      IL_008c:  ldloc.1
      IL_008d:  callvirt   instance string [System.Runtime]System.Exception::get_StackTrace()
      IL_0092:  ldstr      "Prog.Throw"
      IL_0097:  call       int32 Prog::Count(string,
                                             string)
      IL_009c:  stloc.2
      IL_009d:  ldloca.s   V_2
      IL_009f:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_00a4:  stelem.ref
      IL_00a5:  dup
      IL_00a6:  ldc.i4.3
      IL_00a7:  ldstr      " "
      IL_00ac:  stelem.ref
      IL_00ad:  dup
      IL_00ae:  ldc.i4.4
      IL_00af:  ldloc.1
      IL_00b0:  callvirt   instance string [System.Runtime]System.Exception::get_StackTrace()
      IL_00b5:  ldstr      "Prog.Inner"
      IL_00ba:  call       int32 Prog::Count(string,
                                             string)
      IL_00bf:  stloc.2
      IL_00c0:  ldloca.s   V_2
      IL_00c2:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_00c7:  stelem.ref
      IL_00c8:  call       string [System.Runtime]System.String::Concat(string[])
      IL_00cd:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00d2:  leave.s    IL_00d4

    }  // end handler
    IL_00d4:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_0'
    IL_00d9:  dup
    IL_00da:  brtrue.s   IL_00f3

    IL_00dc:  pop
    IL_00dd:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_00e2:  ldftn      instance void Prog/'<>c'::'<Main>b__6_0'()
    IL_00e8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00ed:  dup
    IL_00ee:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_0'
    IL_00f3:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_00f8:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_1'
    IL_00fd:  dup
    IL_00fe:  brtrue.s   IL_0117

    IL_0100:  pop
    IL_0101:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0106:  ldftn      instance void Prog/'<>c'::'<Main>b__6_1'()
    IL_010c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0111:  dup
    IL_0112:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_1'
    IL_0117:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_011c:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_2'
    IL_0121:  dup
    IL_0122:  brtrue.s   IL_013b

    IL_0124:  pop
    IL_0125:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_012a:  ldftn      instance void Prog/'<>c'::'<Main>b__6_2'()
    IL_0130:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0135:  dup
    IL_0136:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_2'
    IL_013b:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_0140:  ldsflda    int32 First::Value
    IL_0145:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_014a:  ldstr      " "
    IL_014f:  ldsflda    int32 Second::Value
    IL_0154:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0159:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_015e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0163:  ldloc.0
    IL_0164:  ldstr      "text"
    IL_0169:  stfld      object Prog/'<>c__DisplayClass6_0'::text
    IL_016e:  ldloc.0
    IL_016f:  ldnull
    IL_0170:  stfld      int32[] Prog/'<>c__DisplayClass6_0'::none
    IL_0175:  ldloc.0
    IL_0176:  ldc.i4.m1
    IL_0177:  stfld      int32 Prog/'<>c__DisplayClass6_0'::minusOne
    IL_017c:  ldloc.0
    IL_017d:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__3'()
    IL_0183:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0188:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_018d:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_4'
    IL_0192:  dup
    IL_0193:  brtrue.s   IL_01ac

    IL_0195:  pop
    IL_0196:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_019b:  ldftn      instance void Prog/'<>c'::'<Main>b__6_4'()
    IL_01a1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01a6:  dup
    IL_01a7:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_4'
    IL_01ac:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_01b1:  ldloc.0
    IL_01b2:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__5'()
    IL_01b8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01bd:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_01c2:  ldloc.0
    IL_01c3:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__6'()
    IL_01c9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01ce:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_01d3:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_7'
    IL_01d8:  dup
    IL_01d9:  brtrue.s   IL_01f2

    IL_01db:  pop
    IL_01dc:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_01e1:  ldftn      instance void Prog/'<>c'::'<Main>b__6_7'()
    IL_01e7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01ec:  dup
    IL_01ed:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__6_7'
    IL_01f2:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_01f7:  ldloc.0
    IL_01f8:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__8'()
    IL_01fe:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0203:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_0208:  ldloc.0
    IL_0209:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__9'()
    IL_020f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0214:  call       void Prog::Expect(class [System.Runtime]System.Action)
    IL_0219:  ret
  } // end of method Prog::Main

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
