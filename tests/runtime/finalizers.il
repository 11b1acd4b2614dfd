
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
.assembly finalizers
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module finalizers.dll
// MVID: {DC49D5C3-CC20-4B85-BCAA-78D9A2A95A1B}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Mortal
       extends [System.Runtime]System.Object
{
  .field public static int32 Finalized
  .field public static class Mortal Revived
  .field public bool Revives
  .field public int32[] Contents
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       53 (0x35)
    .maxstack  3
    .try
    {
      IL_0000:  ldsfld     int32 Mortal::Finalized
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32[] Mortal::Contents
      IL_000b:  ldc.i4.0
      IL_000c:  ldelem.i4
      IL_000d:  ldc.i4.s   42
      IL_000f:  div
      IL_0010:  add
      IL_0011:  stsfld     int32 Mortal::Finalized
      IL_0016:  ldarg.0
      IL_0017:  ldfld      bool Mortal::Revives
      IL_001c:  brfalse.s  IL_0024

      IL_001e:  ldarg.0
      IL_001f:  stsfld     class Mortal Mortal::Revived
      IL_0024:  ldarg.0
      IL_0025:  ldc.i4.0
      IL_0026:  stfld      bool Mortal::Revives
      IL_002b:  leave.s    IL_0034

    }  // end .try
    finally
    {
      IL_002d:  ldarg.0
      IL_002e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0033:  endfinally
    }  // end handler
    IL_0034:  ret
  } // end of method Mortal::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.s   42
    IL_000b:  stelem.i4
    IL_000c:  stfld      int32[] Mortal::Contents
    IL_0011:  ldarg.0
    IL_0012:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0017:  ret
  } // end of method Mortal::.ctor

} // end of class Mortal

.class private abstract auto ansi sealed beforefieldinit Prog
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__5_0'
    .field public static class [System.Runtime]System.Action '<>9__5_1'
    .field public static class [System.Runtime]System.Action '<>9__5_2'
    .field public static class [System.Runtime]System.Action '<>9__5_3'
    .field public static class [System.Runtime]System.Action '<>9__5_4'
    .field public static class [System.Runtime]System.Action '<>9__5_5'
    .field public static class [System.Runtime]System.Action '<>9__5_6'
    .field public static class [System.Runtime]System.Action '<>9__5_8'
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
            '<Main>b__5_0'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  stloc.0
      IL_0002:  br.s       IL_000e

      IL_0004:  newobj     instance void Mortal::.ctor()
      IL_0009:  pop
      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.1
      IL_000c:  add
      IL_000d:  stloc.0
      IL_000e:  ldloc.0
      IL_000f:  ldc.i4     0x3e8
      IL_0014:  blt.s      IL_0004

      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__5_0'

    .method assembly hidebysig instance void 
            '<Main>b__5_1'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Mortal::.ctor()
      IL_0005:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_1'

    .method assembly hidebysig instance void 
            '<Main>b__5_2'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void Mortal::.ctor()
      IL_0005:  dup
      IL_0006:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_000b:  call       void [System.Runtime]System.GC::ReRegisterForFinalize(object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__5_2'

    .method assembly hidebysig instance void 
            '<Main>b__5_3'() cil managed
    {
      // Code size       37 (0x25)
      .maxstack  3
      .locals init (class [System.Runtime]System.WeakReference V_0)
      IL_0000:  newobj     instance void Mortal::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  stfld      bool Mortal::Revives
      IL_000c:  dup
      IL_000d:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_0012:  stloc.0
      IL_0013:  ldc.i4.1
      IL_0014:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object,
                                                                                     bool)
      IL_0019:  ldloc.0
      IL_001a:  stsfld     class [System.Runtime]System.WeakReference Prog::weak
      IL_001f:  stsfld     class [System.Runtime]System.WeakReference Prog::tracking
      IL_0024:  ret
    } // end of method '<>c'::'<Main>b__5_3'

    .method assembly hidebysig instance void 
            '<Main>b__5_4'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  stsfld     class Mortal Mortal::Revived
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__5_4'

    .method assembly hidebysig instance void 
            '<Main>b__5_5'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void Mortal::.ctor()
      IL_0005:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
      IL_000a:  stsfld     valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle Prog::handle
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__5_5'

    .method assembly hidebysig instance void 
            '<Main>b__5_6'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldsflda    valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle Prog::handle
      IL_0005:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_6'

    .method assembly hidebysig instance void 
            '<Main>b__5_8'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  stsfld     object Prog::key
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__5_8'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass5_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]> table
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass5_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__7'() cil managed
    {
      // Code size       45 (0x2d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]> Prog/'<>c__DisplayClass5_0'::table
      IL_0006:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000b:  dup
      IL_000c:  stsfld     object Prog::key
      IL_0011:  ldc.i4.2
      IL_0012:  newarr     [System.Runtime]System.Object
      IL_0017:  dup
      IL_0018:  ldc.i4.0
      IL_0019:  ldsfld     object Prog::key
      IL_001e:  stelem.ref
      IL_001f:  dup
      IL_0020:  ldc.i4.1
      IL_0021:  newobj     instance void Mortal::.ctor()
      IL_0026:  stelem.ref
      IL_0027:  callvirt   instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]>::Add(!0,
                                                                                                                                      !1)
      IL_002c:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__7'

  } // end of class '<>c__DisplayClass5_0'

  .field private static class [System.Runtime]System.WeakReference weak
  .field private static class [System.Runtime]System.WeakReference tracking
  .field private static valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle handle
  .field private static object key
  .method private hidebysig static void  Step(string label,
                                              class [System.Runtime]System.Action action) cil managed noinlining
  {
    // Code size       49 (0x31)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  stsfld     int32 Mortal::Finalized
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_000c:  call       void [System.Runtime]System.GC::Collect()
    IL_0011:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0016:  ldarg.0
    IL_0017:  ldstr      ": "
    IL_001c:  ldsflda    int32 Mortal::Finalized
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0030:  ret
  } // end of method Prog::Step

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       655 (0x28f)
    .maxstack  4
    .locals init (class Prog/'<>c__DisplayClass5_0' V_0,
             uint8[] V_1,
             int32 V_2,
             int32 V_3,
             valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_4,
             uint8[] V_5,
             int64 V_6,
             bool V_7)
    IL_0000:  newobj     instance void Prog/'<>c__DisplayClass5_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldstr      "dropped"
    IL_000b:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_0'
    IL_0010:  dup
    IL_0011:  brtrue.s   IL_002a

    IL_0013:  pop
    IL_0014:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0019:  ldftn      instance void Prog/'<>c'::'<Main>b__5_0'()
    IL_001f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0024:  dup
    IL_0025:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_0'
    IL_002a:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_002f:  ldstr      "suppressed"
    IL_0034:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_1'
    IL_0039:  dup
    IL_003a:  brtrue.s   IL_0053

    IL_003c:  pop
    IL_003d:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0042:  ldftn      instance void Prog/'<>c'::'<Main>b__5_1'()
    IL_0048:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_004d:  dup
    IL_004e:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_1'
    IL_0053:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_0058:  ldstr      "registered again"
    IL_005d:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_2'
    IL_0062:  dup
    IL_0063:  brtrue.s   IL_007c

    IL_0065:  pop
    IL_0066:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_006b:  ldftn      instance void Prog/'<>c'::'<Main>b__5_2'()
    IL_0071:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0076:  dup
    IL_0077:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_2'
    IL_007c:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_0081:  ldstr      "revived"
    IL_0086:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_3'
    IL_008b:  dup
    IL_008c:  brtrue.s   IL_00a5

    IL_008e:  pop
    IL_008f:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0094:  ldftn      instance void Prog/'<>c'::'<Main>b__5_3'()
    IL_009a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_009f:  dup
    IL_00a0:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_3'
    IL_00a5:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_00aa:  ldsfld     class [System.Runtime]System.WeakReference Prog::weak
    IL_00af:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_00b4:  stloc.s    V_7
    IL_00b6:  ldloca.s   V_7
    IL_00b8:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00bd:  ldstr      " "
    IL_00c2:  ldsfld     class [System.Runtime]System.WeakReference Prog::tracking
    IL_00c7:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_00cc:  stloc.s    V_7
    IL_00ce:  ldloca.s   V_7
    IL_00d0:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00d5:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_00da:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00df:  ldstr      "finalized only once"
    IL_00e4:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_4'
    IL_00e9:  dup
    IL_00ea:  brtrue.s   IL_0103

    IL_00ec:  pop
    IL_00ed:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_00f2:  ldftn      instance void Prog/'<>c'::'<Main>b__5_4'()
    IL_00f8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00fd:  dup
    IL_00fe:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_4'
    IL_0103:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_0108:  ldsfld     class [System.Runtime]System.WeakReference Prog::tracking
    IL_010d:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0112:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0117:  ldstr      "held by a handle"
    IL_011c:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_5'
    IL_0121:  dup
    IL_0122:  brtrue.s   IL_013b

    IL_0124:  pop
    IL_0125:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_012a:  ldftn      instance void Prog/'<>c'::'<Main>b__5_5'()
    IL_0130:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0135:  dup
    IL_0136:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_5'
    IL_013b:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_0140:  ldstr      "handle freed"
    IL_0145:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_6'
    IL_014a:  dup
    IL_014b:  brtrue.s   IL_0164

    IL_014d:  pop
    IL_014e:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_0153:  ldftn      instance void Prog/'<>c'::'<Main>b__5_6'()
    IL_0159:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_015e:  dup
    IL_015f:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_6'
    IL_0164:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_0169:  ldloc.0
    IL_016a:  newobj     instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]>::.ctor()
    IL_016f:  stfld      class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]> Prog/'<>c__DisplayClass5_0'::table
    IL_0174:  ldstr      "held by a key"
    IL_0179:  ldloc.0
    IL_017a:  ldftn      instance void Prog/'<>c__DisplayClass5_0'::'<Main>b__7'()
    IL_0180:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0185:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_018a:  ldstr      "key dropped"
    IL_018f:  ldsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_8'
    IL_0194:  dup
    IL_0195:  brtrue.s   IL_01ae

    IL_0197:  pop
    IL_0198:  ldsfld     class Prog/'<>c' Prog/'<>c'::'<>9'
    IL_019d:  ldftn      instance void Prog/'<>c'::'<Main>b__5_8'()
    IL_01a3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01a8:  dup
    IL_01a9:  stsfld     class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_8'
    IL_01ae:  call       void Prog::Step(string,
                                         class [System.Runtime]System.Action)
    IL_01b3:  ldloc.0
    IL_01b4:  ldfld      class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,object[]> Prog/'<>c__DisplayClass5_0'::table
    IL_01b9:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_01be:  ldc.i4.3
    IL_01bf:  newarr     [System.Runtime]System.Byte
    IL_01c4:  dup
    IL_01c5:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81'
    IL_01ca:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_01cf:  stloc.1
    IL_01d0:  ldloc.1
    IL_01d1:  newobj     instance void class [System.Runtime]System.WeakReference`1<uint8[]>::.ctor(!0)
    IL_01d6:  ldloc.1
    IL_01d7:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_01dc:  ldc.i4.2
    IL_01dd:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_01e2:  stloc.3
    IL_01e3:  stloc.2
    IL_01e4:  ldloc.1
    IL_01e5:  ldc.i4.3
    IL_01e6:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_01eb:  stloc.s    V_4
    IL_01ed:  call       void [System.Runtime]System.GC::Collect()
    IL_01f2:  call       void [System.Runtime]System.GC::Collect()
    IL_01f7:  ldloca.s   V_4
    IL_01f9:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_01fe:  ldc.i4.2
    IL_01ff:  add
    IL_0200:  ldind.u1
    IL_0201:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0206:  ldloca.s   V_5
    IL_0208:  callvirt   instance bool class [System.Runtime]System.WeakReference`1<uint8[]>::TryGetTarget(!0&)
    IL_020d:  brfalse.s  IL_0216

    IL_020f:  ldloc.s    V_5
    IL_0211:  ldloc.1
    IL_0212:  ceq
    IL_0214:  br.s       IL_0217

    IL_0216:  ldc.i4.0
    IL_0217:  stloc.s    V_7
    IL_0219:  ldloca.s   V_7
    IL_021b:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0220:  ldstr      " "
    IL_0225:  ldloc.2
    IL_0226:  ldloc.1
    IL_0227:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_022c:  ceq
    IL_022e:  stloc.s    V_7
    IL_0230:  ldloca.s   V_7
    IL_0232:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0237:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_023c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0241:  ldloc.1
    IL_0242:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_0247:  ldc.i4.0
    IL_0248:  ble.s      IL_025a

    IL_024a:  ldc.i4.2
    IL_024b:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_0250:  ldloc.3
    IL_0251:  ldc.i4.2
    IL_0252:  add
    IL_0253:  clt
    IL_0255:  ldc.i4.0
    IL_0256:  ceq
    IL_0258:  br.s       IL_025b

    IL_025a:  ldc.i4.0
    IL_025b:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0260:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0265:  stloc.s    V_6
    IL_0267:  ldc.i4     0x186a0
    IL_026c:  newarr     [System.Runtime]System.Byte
    IL_0271:  stsfld     object Prog::key
    IL_0276:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_027b:  ldloc.s    V_6
    IL_027d:  sub
    IL_027e:  ldc.i4     0x186a0
    IL_0283:  conv.i8
    IL_0284:  clt
    IL_0286:  ldc.i4.0
    IL_0287:  ceq
    IL_0289:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_028e:  ret
  } // end of method Prog::Main

} // end of class Prog

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=3'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 3
  } // end of class '__StaticArrayInitTypeSize=3'

  .field static assembly initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81' at I_00003188
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00003188 = bytearray (
                 01 02 03) 
// *********** DISASSEMBLY COMPLETE ***********************
