
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Thread
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly endings
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module endings.dll
// MVID: {852CCECD-BF3C-4619-AACF-74C3DED954D7}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Thrower
       extends [System.Runtime]System.Object
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       18 (0x12)
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "from a finalizer"
      IL_0005:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
      IL_000a:  throw

    }  // end .try
    finally
    {
      IL_000b:  ldarg.0
      IL_000c:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0011:  endfinally
    }  // end handler
  } // end of method Thrower::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Thrower::.ctor

} // end of class Thrower

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__6_0'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__6_1'
    .field public static class [System.Threading.Thread]System.Threading.ThreadStart '<>9__6_2'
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
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       int32 Prog::Ping(int32)
      IL_0006:  pop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__6_0'

    .method assembly hidebysig instance void 
            '<Main>b__6_1'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.7
      IL_0001:  call       void [System.Runtime]System.Environment::Exit(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_1'

    .method assembly hidebysig instance void 
            '<Main>b__6_2'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "from a thread"
      IL_0005:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
      IL_000a:  throw
    } // end of method '<>c'::'<Main>b__6_2'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public object a
    .field public object b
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
      IL_0001:  ldfld      object Prog/'<>c__DisplayClass6_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      object Prog/'<>c__DisplayClass6_0'::b
      IL_000c:  call       void Prog::TakeBoth(object,
                                               object)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__3'

  } // end of class '<>c__DisplayClass6_0'

  .method private hidebysig static int32 
          Ping(int32 depth) cil managed noinlining
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000e

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  call       int32 Prog::Pong(int32)
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  ret

    IL_000e:  ldc.i4.0
    IL_000f:  ret
  } // end of method Prog::Ping

  .method private hidebysig static int32 
          Pong(int32 depth) cil managed noinlining
  {
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int32 Prog::Ping(int32)
    IL_0006:  ldc.i4.1
    IL_0007:  add
    IL_0008:  ret
  } // end of method Prog::Pong

  .method private hidebysig static int32 
          Peek(int32* address) cil managed noinlining
  {
    // Code size       3 (0x3)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldind.i4
    IL_0002:  ret
  } // end of method Prog::Peek

  .method private hidebysig static void  Abandon() cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  newobj     instance void Thrower::.ctor()
    IL_0005:  pop
    IL_0006:  ret
  } // end of method Prog::Abandon

  .method private hidebysig static int32 
          Reserve(int32 size) cil managed noinlining
  {
    // Code size       6 (0x6)
    .maxstack  1
    IL_0000:  ldarg.0
    IL_0001:  conv.u
    IL_0002:  localloc
    IL_0004:  ldind.u1
    IL_0005:  ret
  } // end of method Prog::Reserve

  .method private hidebysig static void  TakeBoth(object first,
                                                  object second) cil managed
  {
    // Code size       53 (0x35)
    .maxstack  2
    .locals init (object V_0,
             bool V_1,
             object V_2,
             bool V_3)
    IL_0000:  ldarg.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    .try
    {
      IL_0004:  ldloc.0
      IL_0005:  ldloca.s   V_1
      IL_0007:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_000c:  ldc.i4.1
      IL_000d:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_0012:  ldarg.1
      IL_0013:  stloc.2
      IL_0014:  ldc.i4.0
      IL_0015:  stloc.3
      .try
      {
        IL_0016:  ldloc.2
        IL_0017:  ldloca.s   V_3
        IL_0019:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                    bool&)
        IL_001e:  leave.s    IL_0034

      }  // end .try
      finally
      {
        IL_0020:  ldloc.3
        IL_0021:  brfalse.s  IL_0029

        IL_0023:  ldloc.2
        IL_0024:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
        IL_0029:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_002a:  ldloc.1
      IL_002b:  brfalse.s  IL_0033

      IL_002d:  ldloc.0
      IL_002e:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0033:  endfinally
    }  // end handler
    IL_0034:  ret
  } // end of method Prog::TakeBoth

  .method private hidebysig static int32 
          Main(string[] args) cil managed
  {
    .entrypoint
    // Code size       682 (0x2aa)
    .maxstack  2
    .locals init (class Prog/'<>c__DisplayClass6_0' V_0,
             string V_1,
             int32 V_2,
             char V_3)
    IL_0000:  ldstr      "started"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  newobj     instance void Prog/'<>c__DisplayClass6_0'::.ctor()
    IL_000f:  stloc.0
    IL_0010:  ldarg.0
    IL_0011:  ldc.i4.0
    IL_0012:  ldelem.ref
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  brfalse    IL_0293

    IL_001a:  ldloc.1
    IL_001b:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_0020:  stloc.2
    IL_0021:  ldloc.2
    IL_0022:  ldc.i4.4
    IL_0023:  sub
    IL_0024:  switch     ( 
                          IL_0052,
                          IL_0293,
                          IL_015c,
                          IL_0293,
                          IL_006e,
                          IL_0085,
                          IL_011d)
    IL_0045:  ldloc.2
    IL_0046:  ldc.i4.s   18
    IL_0048:  beq        IL_010b

    IL_004d:  br         IL_0293

    IL_0052:  ldloc.1
    IL_0053:  ldc.i4.0
    IL_0054:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0059:  stloc.3
    IL_005a:  ldloc.3
    IL_005b:  ldc.i4.s   100
    IL_005d:  beq.s      IL_00a2

    IL_005f:  ldloc.3
    IL_0060:  ldc.i4.s   101
    IL_0062:  beq.s      IL_00cc

    IL_0064:  ldloc.3
    IL_0065:  ldc.i4.s   119
    IL_0067:  beq.s      IL_00b7

    IL_0069:  br         IL_0293

    IL_006e:  ldloc.1
    IL_006f:  ldc.i4.0
    IL_0070:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0075:  stloc.3
    IL_0076:  ldloc.3
    IL_0077:  ldc.i4.s   100
    IL_0079:  beq.s      IL_00f6

    IL_007b:  ldloc.3
    IL_007c:  ldc.i4.s   111
    IL_007e:  beq.s      IL_00e1

    IL_0080:  br         IL_0293

    IL_0085:  ldloc.1
    IL_0086:  ldc.i4.1
    IL_0087:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_008c:  stloc.3
    IL_008d:  ldloc.3
    IL_008e:  ldc.i4.s   97
    IL_0090:  beq        IL_0132

    IL_0095:  ldloc.3
    IL_0096:  ldc.i4.s   105
    IL_0098:  beq        IL_0147

    IL_009d:  br         IL_0293

    IL_00a2:  ldloc.1
    IL_00a3:  ldstr      "deep"
    IL_00a8:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_00ad:  brtrue     IL_0171

    IL_00b2:  br         IL_0293

    IL_00b7:  ldloc.1
    IL_00b8:  ldstr      "wild"
    IL_00bd:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_00c2:  brtrue     IL_01c9

    IL_00c7:  br         IL_0293

    IL_00cc:  ldloc.1
    IL_00cd:  ldstr      "exit"
    IL_00d2:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_00d7:  brtrue     IL_01e7

    IL_00dc:  br         IL_0293

    IL_00e1:  ldloc.1
    IL_00e2:  ldstr      "overflow"
    IL_00e7:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_00ec:  brtrue     IL_0187

    IL_00f1:  br         IL_0293

    IL_00f6:  ldloc.1
    IL_00f7:  ldstr      "deadlock"
    IL_00fc:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0101:  brtrue     IL_0254

    IL_0106:  br         IL_0293

    IL_010b:  ldloc.1
    IL_010c:  ldstr      "overflow-in-thread"
    IL_0111:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0116:  brtrue.s   IL_018e

    IL_0118:  br         IL_0293

    IL_011d:  ldloc.1
    IL_011e:  ldstr      "stackalloc"
    IL_0123:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0128:  brtrue     IL_01be

    IL_012d:  br         IL_0293

    IL_0132:  ldloc.1
    IL_0133:  ldstr      "fail-fast"
    IL_0138:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_013d:  brtrue     IL_01db

    IL_0142:  br         IL_0293

    IL_0147:  ldloc.1
    IL_0148:  ldstr      "finalizer"
    IL_014d:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0152:  brtrue     IL_0243

    IL_0157:  br         IL_0293

    IL_015c:  ldloc.1
    IL_015d:  ldstr      "thread"
    IL_0162:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0167:  brtrue     IL_0218

    IL_016c:  br         IL_0293

    IL_0171:  ldc.i4     0x186a0
    IL_0176:  call       int32 Prog::Ping(int32)
    IL_017b:  ldc.i4     0x30d40
    IL_0180:  beq.s      IL_0184

    IL_0182:  ldc.i4.1
    IL_0183:  ret

    IL_0184:  ldc.i4.s   100
    IL_0186:  ret

    IL_0187:  ldc.i4.m1
    IL_0188:  call       int32 Prog::Ping(int32)
    IL_018d:  ret

    IL_018e:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_0'
    IL_0193:  dup
    IL_0194:  brtrue.s   IL_01ad

    IL_0196:  pop
    IL_0197:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_019c:  ldftn      instance void Prog/'<>c'::'<Main>b__6_0'()
    IL_01a2:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_01a7:  dup
    IL_01a8:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_0'
    IL_01ad:  ldc.i4     0x10000
    IL_01b2:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart,
                                                                                               int32)
    IL_01b7:  call       instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_01bc:  ldc.i4.0
    IL_01bd:  ret

    IL_01be:  ldc.i4     0x7fffffff
    IL_01c3:  call       int32 Prog::Reserve(int32)
    IL_01c8:  ret

    IL_01c9:  ldc.i8     0x123456789000
    IL_01d2:  conv.u
    IL_01d3:  call       int32 Prog::Peek(int32*)
    IL_01d8:  ldc.i4.1
    IL_01d9:  add
    IL_01da:  ret

    IL_01db:  ldstr      "no way on"
    IL_01e0:  call       void [System.Runtime]System.Environment::FailFast(string)
    IL_01e5:  ldc.i4.0
    IL_01e6:  ret

    IL_01e7:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_1'
    IL_01ec:  dup
    IL_01ed:  brtrue.s   IL_0206

    IL_01ef:  pop
    IL_01f0:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_01f5:  ldftn      instance void Prog/'<>c'::'<Main>b__6_1'()
    IL_01fb:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0200:  dup
    IL_0201:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_1'
    IL_0206:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_020b:  call       instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_0210:  ldc.i4.m1
    IL_0211:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
    IL_0216:  ldc.i4.0
    IL_0217:  ret

    IL_0218:  ldsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_2'
    IL_021d:  dup
    IL_021e:  brtrue.s   IL_0237

    IL_0220:  pop
    IL_0221:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0226:  ldftn      instance void Prog/'<>c'::'<Main>b__6_2'()
    IL_022c:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0231:  dup
    IL_0232:  stsfld     class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c'::'<>9__6_2'
    IL_0237:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_023c:  call       instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_0241:  ldc.i4.0
    IL_0242:  ret

    IL_0243:  call       void Prog::Abandon()
    IL_0248:  call       void [System.Runtime]System.GC::Collect()
    IL_024d:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0252:  ldc.i4.0
    IL_0253:  ret

    IL_0254:  ldloc.0
    IL_0255:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_025a:  stfld      object Prog/'<>c__DisplayClass6_0'::a
    IL_025f:  ldloc.0
    IL_0260:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0265:  stfld      object Prog/'<>c__DisplayClass6_0'::b
    IL_026a:  ldloc.0
    IL_026b:  ldftn      instance void Prog/'<>c__DisplayClass6_0'::'<Main>b__3'()
    IL_0271:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                    native int)
    IL_0276:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
    IL_027b:  call       instance void [System.Threading.Thread]System.Threading.Thread::Start()
    IL_0280:  ldloc.0
    IL_0281:  ldfld      object Prog/'<>c__DisplayClass6_0'::b
    IL_0286:  ldloc.0
    IL_0287:  ldfld      object Prog/'<>c__DisplayClass6_0'::a
    IL_028c:  call       void Prog::TakeBoth(object,
                                             object)
    IL_0291:  ldc.i4.0
    IL_0292:  ret

    IL_0293:  nop
    .try
    {
      IL_0294:  ldstr      "from Main"
      IL_0299:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
      IL_029e:  throw

    }  // end .try
    finally
    {
      IL_029f:  ldstr      "finally"
      IL_02a4:  call       void [System.Console]System.Console::WriteLine(string)
      IL_02a9:  endfinally
    }  // end handler
  } // end of method Prog::Main

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
