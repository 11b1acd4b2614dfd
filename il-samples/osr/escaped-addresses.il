
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'escaped-addresses'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'escaped-addresses.dll'
// MVID: {884AA36E-CC6B-4BA0-97D1-1B77E76368C6}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class public auto ansi beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class sequential ansi sealed nested private beforefieldinit Counter
         extends [System.Runtime]System.ValueType
  {
    .field public int64 Count
    .field public int32 Step
    .method public hidebysig specialname 
            instance int64&  get_Place() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     int64 Prog/Counter::Count
      IL_0006:  ret
    } // end of method Counter::get_Place

    .property instance int64& Place()
    {
      .custom instance void [System.Runtime]System.Diagnostics.CodeAnalysis.UnscopedRefAttribute::.ctor() = ( 01 00 00 00 ) 
      .get instance int64& Prog/Counter::get_Place()
    } // end of property Counter::Place
  } // end of class Counter

  .class auto ansi nested private beforefieldinit Keeper
         extends [System.Runtime]System.Object
  {
    .field public native int Address
    .method public hidebysig newslot virtual 
            instance void  Keep(int32& 'value') cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.1
      IL_0002:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
      IL_0007:  stfld      native int Prog/Keeper::Address
      IL_000c:  ret
    } // end of method Keeper::Keep

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method Keeper::.ctor

  } // end of class Keeper

  .field private static literal int32 N = int32(0x00004E20)
  .field private static int32* s_pointer
  .method private hidebysig static int32& 
          Choose(bool first,
                 int32& a,
                 int32& b) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brtrue.s   IL_0005

    IL_0003:  ldarg.2
    IL_0004:  ret

    IL_0005:  ldarg.1
    IL_0006:  ret
  } // end of method Prog::Choose

  .method private hidebysig static void  Publish(int32& 'value',
                                                 int32 depth) cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.0
    IL_0002:  ble.s      IL_000e

    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  ldc.i4.1
    IL_0007:  sub
    IL_0008:  call       void Prog::Publish(int32&,
                                            int32)
    IL_000d:  ret

    IL_000e:  ldarg.0
    IL_000f:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0014:  stsfld     int32* Prog::s_pointer
    IL_0019:  ret
  } // end of method Prog::Publish

  .method private hidebysig static int64 
          Returned(bool first) cil managed
  {
    // Code size       55 (0x37)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             int32& V_2,
             int64 V_3,
             int32 V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  ldarg.0
    IL_0005:  ldloca.s   V_0
    IL_0007:  ldloca.s   V_1
    IL_0009:  call       int32& Prog::Choose(bool,
                                             int32&,
                                             int32&)
    IL_000e:  stloc.2
    IL_000f:  ldc.i4.0
    IL_0010:  conv.i8
    IL_0011:  stloc.3
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.s    V_4
    IL_0015:  br.s       IL_002c

    IL_0017:  ldloc.2
    IL_0018:  ldloc.2
    IL_0019:  ldind.i4
    IL_001a:  ldc.i4.1
    IL_001b:  add
    IL_001c:  stind.i4
    IL_001d:  ldloc.3
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.2
    IL_0020:  ldloc.1
    IL_0021:  mul
    IL_0022:  sub
    IL_0023:  conv.i8
    IL_0024:  add
    IL_0025:  stloc.3
    IL_0026:  ldloc.s    V_4
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  stloc.s    V_4
    IL_002c:  ldloc.s    V_4
    IL_002e:  ldc.i4     0x4e20
    IL_0033:  blt.s      IL_0017

    IL_0035:  ldloc.3
    IL_0036:  ret
  } // end of method Prog::Returned

  .method private hidebysig static int64 
          InStatic(int32 argument) cil managed
  {
    // Code size       44 (0x2c)
    .maxstack  2
    .locals init (int64 V_0,
             int32 V_1)
    IL_0000:  ldarga.s   argument
    IL_0002:  ldc.i4.8
    IL_0003:  call       void Prog::Publish(int32&,
                                            int32)
    IL_0008:  ldc.i4.0
    IL_0009:  conv.i8
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.0
    IL_000c:  stloc.1
    IL_000d:  br.s       IL_0022

    IL_000f:  ldarg.0
    IL_0010:  ldc.i4.2
    IL_0011:  add
    IL_0012:  starg.s    argument
    IL_0014:  ldloc.0
    IL_0015:  ldsfld     int32* Prog::s_pointer
    IL_001a:  ldind.i4
    IL_001b:  conv.i8
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.1
    IL_0020:  add
    IL_0021:  stloc.1
    IL_0022:  ldloc.1
    IL_0023:  ldc.i4     0x4e20
    IL_0028:  blt.s      IL_000f

    IL_002a:  ldloc.0
    IL_002b:  ret
  } // end of method Prog::InStatic

  .method private hidebysig static int64 
          ThroughVirtualCall(class Prog/Keeper keeper) cil managed
  {
    // Code size       42 (0x2a)
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1)
    IL_0000:  ldc.i4.1
    IL_0001:  stloc.0
    IL_0002:  ldarg.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  callvirt   instance void Prog/Keeper::Keep(int32&)
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_001f

    IL_000e:  ldarg.0
    IL_000f:  ldfld      native int Prog/Keeper::Address
    IL_0014:  dup
    IL_0015:  ldind.i4
    IL_0016:  ldloc.1
    IL_0017:  ldc.i4.3
    IL_0018:  and
    IL_0019:  add
    IL_001a:  stind.i4
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.1
    IL_001d:  add
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4     0x4e20
    IL_0025:  blt.s      IL_000e

    IL_0027:  ldloc.0
    IL_0028:  conv.i8
    IL_0029:  ret
  } // end of method Prog::ThroughVirtualCall

  .method private hidebysig static int64 
          InSpan() cil managed
  {
    // Code size       48 (0x30)
    .maxstack  4
    .locals init (int32 V_0,
             valuetype [System.Runtime]System.Span`1<int32> V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldloca.s   V_0
    IL_0004:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(!0&)
    IL_0009:  stloc.1
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.2
    IL_000c:  br.s       IL_0025

    IL_000e:  ldloca.s   V_1
    IL_0010:  ldc.i4.0
    IL_0011:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0016:  dup
    IL_0017:  ldind.i4
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.1
    IL_001a:  and
    IL_001b:  ldc.i4.1
    IL_001c:  xor
    IL_001d:  ldc.i4.2
    IL_001e:  or
    IL_001f:  add
    IL_0020:  stind.i4
    IL_0021:  ldloc.2
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.2
    IL_0025:  ldloc.2
    IL_0026:  ldc.i4     0x4e20
    IL_002b:  blt.s      IL_000e

    IL_002d:  ldloc.0
    IL_002e:  conv.i8
    IL_002f:  ret
  } // end of method Prog::InSpan

  .method private hidebysig static int64 
          FromThis(valuetype Prog/Counter counter) cil managed
  {
    // Code size       53 (0x35)
    .maxstack  5
    .locals init (int64& V_0,
             int32 V_1)
    IL_0000:  ldarga.s   counter
    IL_0002:  call       instance int64& Prog/Counter::get_Place()
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  br.s       IL_0026

    IL_000c:  ldloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldind.i8
    IL_000f:  ldarg.0
    IL_0010:  ldfld      int32 Prog/Counter::Step
    IL_0015:  conv.i8
    IL_0016:  ldarg.0
    IL_0017:  ldfld      int64 Prog/Counter::Count
    IL_001c:  ldc.i4.1
    IL_001d:  conv.i8
    IL_001e:  and
    IL_001f:  add
    IL_0020:  add
    IL_0021:  stind.i8
    IL_0022:  ldloc.1
    IL_0023:  ldc.i4.1
    IL_0024:  add
    IL_0025:  stloc.1
    IL_0026:  ldloc.1
    IL_0027:  ldc.i4     0x4e20
    IL_002c:  blt.s      IL_000c

    IL_002e:  ldarg.0
    IL_002f:  ldfld      int64 Prog/Counter::Count
    IL_0034:  ret
  } // end of method Prog::FromThis

  .method private hidebysig static int64 
          AsInteger() cil managed
  {
    // Code size       48 (0x30)
    .maxstack  3
    .locals init (int16 V_0,
             int64 V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldloca.s   V_0
    IL_0004:  conv.u
    IL_0005:  conv.u8
    IL_0006:  ldc.i4     0x5555
    IL_000b:  conv.i8
    IL_000c:  xor
    IL_000d:  stloc.1
    IL_000e:  ldc.i4.0
    IL_000f:  stloc.2
    IL_0010:  br.s       IL_0025

    IL_0012:  ldloc.1
    IL_0013:  ldc.i4     0x5555
    IL_0018:  conv.i8
    IL_0019:  xor
    IL_001a:  conv.u
    IL_001b:  dup
    IL_001c:  ldind.i2
    IL_001d:  ldc.i4.7
    IL_001e:  add
    IL_001f:  conv.i2
    IL_0020:  stind.i2
    IL_0021:  ldloc.2
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.2
    IL_0025:  ldloc.2
    IL_0026:  ldc.i4     0x4e20
    IL_002b:  blt.s      IL_0012

    IL_002d:  ldloc.0
    IL_002e:  conv.i8
    IL_002f:  ret
  } // end of method Prog::AsInteger

  .method private hidebysig static int64 
          FromEarlierIteration() cil managed
  {
    // Code size       63 (0x3f)
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1,
             int32* V_2,
             int32 V_3,
             int32 V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  ldloca.s   V_1
    IL_0006:  conv.u
    IL_0007:  stloc.2
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.3
    IL_000a:  br.s       IL_002e

    IL_000c:  ldc.i4.0
    IL_000d:  stloc.s    V_4
    IL_000f:  br.s       IL_001d

    IL_0011:  ldloc.2
    IL_0012:  dup
    IL_0013:  ldind.i4
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stind.i4
    IL_0017:  ldloc.s    V_4
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.s    V_4
    IL_001d:  ldloc.s    V_4
    IL_001f:  ldc.i4     0x1388
    IL_0024:  blt.s      IL_0011

    IL_0026:  ldloca.s   V_0
    IL_0028:  conv.u
    IL_0029:  stloc.2
    IL_002a:  ldloc.3
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  stloc.3
    IL_002e:  ldloc.3
    IL_002f:  ldc.i4.4
    IL_0030:  blt.s      IL_000c

    IL_0032:  ldloc.0
    IL_0033:  conv.i8
    IL_0034:  ldc.i4     0x186a0
    IL_0039:  conv.i8
    IL_003a:  mul
    IL_003b:  ldloc.1
    IL_003c:  conv.i8
    IL_003d:  add
    IL_003e:  ret
  } // end of method Prog::FromEarlierIteration

  .method private hidebysig static int64 
          NotEscaped(class [System.Collections]System.Collections.Generic.List`1<int32> list) cil managed
  {
    // Code size       52 (0x34)
    .maxstack  2
    .locals init (int64 V_0,
             valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.i8
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
    IL_0009:  stloc.1
    .try
    {
      IL_000a:  br.s       IL_0019

      IL_000c:  ldloca.s   V_1
      IL_000e:  call       instance !0 valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
      IL_0013:  stloc.2
      IL_0014:  ldloc.0
      IL_0015:  ldloc.2
      IL_0016:  conv.i8
      IL_0017:  add
      IL_0018:  stloc.0
      IL_0019:  ldloca.s   V_1
      IL_001b:  call       instance bool valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
      IL_0020:  brtrue.s   IL_000c

      IL_0022:  leave.s    IL_0032

    }  // end .try
    finally
    {
      IL_0024:  ldloca.s   V_1
      IL_0026:  constrained. valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
      IL_002c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0031:  endfinally
    }  // end handler
    IL_0032:  ldloc.0
    IL_0033:  ret
  } // end of method Prog::NotEscaped

  .method public hidebysig static int32  Main() cil managed
  {
    .entrypoint
    // Code size       148 (0x94)
    .maxstack  2
    .locals init (class [System.Collections]System.Collections.Generic.List`1<int32> V_0,
             valuetype Prog/Counter V_1,
             int32 V_2)
    IL_0000:  ldc.i4.1
    IL_0001:  call       int64 Prog::Returned(bool)
    IL_0006:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_000b:  ldc.i4.0
    IL_000c:  call       int64 Prog::Returned(bool)
    IL_0011:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0016:  ldc.i4.5
    IL_0017:  call       int64 Prog::InStatic(int32)
    IL_001c:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0021:  newobj     instance void Prog/Keeper::.ctor()
    IL_0026:  call       int64 Prog::ThroughVirtualCall(class Prog/Keeper)
    IL_002b:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0030:  call       int64 Prog::InSpan()
    IL_0035:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_003a:  ldloca.s   V_1
    IL_003c:  initobj    Prog/Counter
    IL_0042:  ldloca.s   V_1
    IL_0044:  ldc.i4.3
    IL_0045:  stfld      int32 Prog/Counter::Step
    IL_004a:  ldloc.1
    IL_004b:  call       int64 Prog::FromThis(valuetype Prog/Counter)
    IL_0050:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0055:  call       int64 Prog::AsInteger()
    IL_005a:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_005f:  call       int64 Prog::FromEarlierIteration()
    IL_0064:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0069:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_006e:  stloc.0
    IL_006f:  ldc.i4.0
    IL_0070:  stloc.2
    IL_0071:  br.s       IL_007e

    IL_0073:  ldloc.0
    IL_0074:  ldloc.2
    IL_0075:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_007a:  ldloc.2
    IL_007b:  ldc.i4.1
    IL_007c:  add
    IL_007d:  stloc.2
    IL_007e:  ldloc.2
    IL_007f:  ldc.i4     0x4e20
    IL_0084:  blt.s      IL_0073

    IL_0086:  ldloc.0
    IL_0087:  call       int64 Prog::NotEscaped(class [System.Collections]System.Collections.Generic.List`1<int32>)
    IL_008c:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0091:  ldc.i4.s   100
    IL_0093:  ret
  } // end of method Prog::Main

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Prog::.ctor

} // end of class Prog


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
