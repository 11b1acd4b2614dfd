// The image also has permission sets, which are left out here.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading.Thread { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Threading { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Linq { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern System.Collections { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly thrift {
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (01 00 02 00 00 00 00 00)
  .ver 0:0:0:0
}
.module thrift.dll  .custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (01 00 0B 00 00 00 00 00)
.class private auto sealed beforefieldinit Mortal extends [System.Runtime]System.Object {
  .method family hidebysig virtual instance void Finalize() {
    .override method instance void [System.Runtime]System.Object::Finalize()
    IL_0000: leave.s IL_0009
    IL_0002: ldarg.0
             call instance void [System.Runtime]System.Object::Finalize()
             endfinally
    IL_0009: ret
    .try IL_0000 to IL_0002 finally handler IL_0002 to IL_0009
  }
  .method public hidebysig specialname rtspecialname instance void .ctor() {
             ldarg.0
             call instance void [System.Runtime]System.Object::.ctor()
             ret
  }
}
.class private auto abstract sealed beforefieldinit Prog extends [System.Runtime]System.Object {
  .field private static int32 calls
  .method private hidebysig static int32 Descend(int32 depth) {
             ldarg.0
             brfalse.s IL_0014
             ldc.i4.1
             ldarg.0
             ldc.i4.1
             sub
             call int32 Prog::Descend(int32)
             ldc.i4 2147483647
             rem
             add
             ret
    IL_0014: ldc.i4.0
             ret
  }
  .method private hidebysig static bool ArraysFit(int32 size) {
    .locals init (class Prog/'<>c__DisplayClass2_0' V_0, int32 V_1, int32 V_2, uint8 V_3)
             newobj instance void Prog/'<>c__DisplayClass2_0'::.ctor()
             stloc.0
             ldloc.0
             ldc.i4 24000000
             ldarg.0
             div
             newarr uint8[]
             stfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldc.i4.0
             stloc.1
             br IL_00ae
    IL_001f: ldloc.1
             ldc.i4.2
             rem
             stloc.2
             br.s IL_009c
    IL_0025: ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldnull
             stelem.ref
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldarg.0
             newarr [System.Runtime]System.Byte
             stelem.ref
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             ldc.i4.0
             ldelem.u1
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             ldarg.0
             ldc.i4.2
             div
             ldelem.u1
             add
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             dup
             ldlen
             conv.i4
             ldc.i4.1
             sub
             ldelem.u1
             add
             brfalse.s IL_0066
             ldc.i4.0
             ret
    IL_0066: ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             ldc.i4.0
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             ldarg.0
             ldc.i4.2
             div
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldloc.2
             ldelem.ref
             dup
             ldlen
             conv.i4
             ldc.i4.1
             sub
             ldloc.2
             conv.u1
             dup
             stloc.3
             stelem.i1
             ldloc.3
             dup
             stloc.3
             stelem.i1
             ldloc.3
             stelem.i1
             ldloc.2
             ldloc.1
             brfalse.s IL_0099
             ldc.i4.2
             br.s IL_009a
    IL_0099: ldc.i4.1
    IL_009a: add
             stloc.2
    IL_009c: ldloc.2
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldlen
             conv.i4
             blt IL_0025
             ldloc.1
             ldc.i4.1
             add
             stloc.1
    IL_00ae: ldloc.1
             ldc.i4.3
             blt IL_001f
             ldc.i4.0
             ldloc.0
             ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
             ldlen
             conv.i4
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldloc.0
             ldftn instance bool Prog/'<>c__DisplayClass2_0'::'<ArraysFit>b__0'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, bool>::.ctor(object, native int)
             call bool [System.Linq]System.Linq.Enumerable::All<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, bool>)
             ret
  }
  .method private hidebysig static bool MixedArraysHold(int32 rounds) {
    .locals init (class [System.Runtime]System.Random V_0, object[][] V_1, int32 V_2, int32 V_3, object[] V_4, int32 V_5, object V_6)
             ldc.i4.1
             newobj instance void [System.Runtime]System.Random::.ctor(int32)
             ldc.i4 200
             newarr object[]
             stloc.1
             stloc.0
             ldc.i4.0
             stloc.2
             br IL_00db
    IL_0019: ldloc.0
             ldloc.1
             ldlen
             conv.i4
             callvirt instance int32 [System.Runtime]System.Random::Next(int32)
             stloc.3
             ldloc.1
             ldloc.3
             ldelem.ref
             stloc.s 4
             ldloc.s 4
             brfalse.s IL_0052
             ldloc.s 4
             dup
             ldlen
             conv.i4
             ldc.i4.1
             sub
             ldelem.ref
             stloc.s 6
             ldloc.s 6
             isinst [System.Runtime]System.Int32
             brfalse.s IL_0050
             ldloc.s 6
             unbox.any [System.Runtime]System.Int32
             stloc.s 5
             ldloc.s 5
             ldloc.s 4
             ldlen
             conv.i4
             beq.s IL_0052
    IL_0050: ldc.i4.0
             ret
    IL_0052: ldloc.1
             ldloc.3
             ldelem.ref
             brfalse.s IL_0060
             ldloc.0
             ldc.i4.3
             callvirt instance int32 [System.Runtime]System.Random::Next(int32)
             brtrue.s IL_00af
    IL_0060: ldloc.1
             ldloc.3
             ldc.i4 500
             ldloc.0
             ldc.i4 500
             ldloc.0
             ldc.i4.8
             callvirt instance int32 [System.Runtime]System.Random::Next(int32)
             ldc.i4.s 31
             and
             shl
             callvirt instance int32 [System.Runtime]System.Random::Next(int32)
             add
             newarr [System.Runtime]System.Object
             stelem.ref
             ldloc.1
             ldloc.3
             ldelem.ref
             ldsfld class [System.Runtime]System.Predicate`1<object> Prog/'<>c'::'<>9__3_0'
             dup
             brtrue.s IL_00a6
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance bool Prog/'<>c'::'<MixedArraysHold>b__3_0'(object)
             newobj instance void class [System.Runtime]System.Predicate`1<object>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Predicate`1<object> Prog/'<>c'::'<>9__3_0'
    IL_00a6: call bool [System.Runtime]System.Array::Exists<object>(!!0[], class [System.Runtime]System.Predicate`1<!!0>)
             brfalse.s IL_00af
             ldc.i4.0
             ret
    IL_00af: ldloc.1
             ldloc.3
             ldelem.ref
             dup
             ldlen
             conv.i4
             ldc.i4.1
             sub
             ldloc.1
             ldloc.3
             ldelem.ref
             ldlen
             conv.i4
             box [System.Runtime]System.Int32
             stelem.ref
             ldloc.1
             ldloc.3
             ldelem.ref
             ldc.i4.0
             ldloc.0
             ldc.i4 20000
             callvirt instance int32 [System.Runtime]System.Random::Next(int32)
             newarr [System.Runtime]System.Byte
             stelem.ref
             ldloc.2
             ldc.i4.1
             add
             stloc.2
    IL_00db: ldloc.2
             ldarg.0
             blt IL_0019
             ldc.i4.1
             ret
  }
  .method private hidebysig static bool Subscribe() {
    .locals init (class [System.Runtime]System.Action V_0, class [System.Runtime]System.Action V_1, int32 V_2)
             ldnull
             stloc.0
             ldnull
             stloc.1
             ldc.i4.0
             stloc.2
             br.s IL_003d
    IL_0008: ldloc.0
             ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__4_1'
             dup
             brtrue.s IL_0028
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Subscribe>b__4_1'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__4_1'
    IL_0028: call class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate, class [System.Runtime]System.Delegate)
             castclass [System.Runtime]System.Action
             stloc.0
             ldloc.2
             ldc.i4.4
             bne.un.s IL_0039
             ldloc.0
             stloc.1
    IL_0039: ldloc.2
             ldc.i4.1
             add
             stloc.2
    IL_003d: ldloc.2
             ldc.i4 20000
             blt.s IL_0008
             ldloc.1
             ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__4_0'
             dup
             brtrue.s IL_0065
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Subscribe>b__4_0'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__4_0'
    IL_0065: call class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate, class [System.Runtime]System.Delegate)
             castclass [System.Runtime]System.Action
             callvirt instance void [System.Runtime]System.Action::Invoke()
             ldloc.0
             callvirt instance void [System.Runtime]System.Action::Invoke()
             ldloc.1
             callvirt instance void [System.Runtime]System.Action::Invoke()
             ldsfld int32 Prog::calls
             ldc.i4 21010
             bne.un.s IL_00a6
             ldloc.1
             callvirt instance class [System.Runtime]System.Delegate[] [System.Runtime]System.Delegate::GetInvocationList()
             ldlen
             conv.i4
             ldc.i4.5
             bne.un.s IL_00a6
             ldc.i4.0
             call int64 [System.Runtime]System.GC::GetTotalAllocatedBytes(bool)
             ldc.i4 20000000
             conv.i8
             clt
             ret
    IL_00a6: ldc.i4.0
             ret
  }
  .method private hidebysig static bool Run(string job, int32 size) {
    .locals init (class Prog/'<>c__DisplayClass5_0' V_0, class [System.Runtime]System.WeakReference V_1, class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, uint8[]> V_2, uint8[] V_3, class [System.Runtime]System.Threading.Tasks.Task V_4, object[] V_5, int32 V_6, char V_7, int32 V_8, class [System.Threading.Thread]System.Threading.ThreadStart V_9, int32 V_10, int32 V_11, int32 V_12, int32 V_13, bool V_14)
             newobj instance void Prog/'<>c__DisplayClass5_0'::.ctor()
             stloc.0
             ldarg.0
             brfalse IL_0461
             ldarg.0
             call instance int32 [System.Runtime]System.String::get_Length()
             stloc.s 6
             ldloc.s 6
             ldc.i4.5
             sub
             switch (IL_0068, IL_004e, IL_01ad, IL_0198, IL_0461, IL_0088, IL_0105, IL_00db, IL_00f0, IL_0461, IL_0144)
             br IL_0461
    IL_004e: ldarg.0
             ldc.i4.0
             call instance char [System.Runtime]System.String::get_Chars(int32)
             stloc.s 7
             ldloc.s 7
             ldc.i4.s 97
             beq.s IL_00b1
             ldloc.s 7
             ldc.i4.s 100
             beq.s IL_00c6
             br IL_0461
    IL_0068: ldarg.0
             ldc.i4.0
             call instance char [System.Runtime]System.String::get_Chars(int32)
             stloc.s 7
             ldloc.s 7
             ldc.i4.s 100
             beq IL_011a
             ldloc.s 7
             ldc.i4.s 114
             beq IL_012f
             br IL_0461
    IL_0088: ldarg.0
             ldc.i4.0
             call instance char [System.Runtime]System.String::get_Chars(int32)
             stloc.s 7
             ldloc.s 7
             ldc.i4.s 101
             beq IL_0183
             ldloc.s 7
             ldc.i4.s 102
             beq IL_016e
             ldloc.s 7
             ldc.i4.s 119
             beq IL_0159
             br IL_0461
    IL_00b1: ldarg.0
             ldstr "arrays"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01c2
             br IL_0461
    IL_00c6: ldarg.0
             ldstr "delays"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_02fb
             br IL_0461
    IL_00db: ldarg.0
             ldstr "mixed-arrays"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01c9
             br IL_0461
    IL_00f0: ldarg.0
             ldstr "thread-locals"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_01d0
             br IL_0461
    IL_0105: ldarg.0
             ldstr "subscribers"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_025a
             br IL_0461
    IL_011a: ldarg.0
             ldstr "depth"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0260
             br IL_0461
    IL_012f: ldarg.0
             ldstr "races"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0369
             br IL_0461
    IL_0144: ldarg.0
             ldstr "weak-references"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_026a
             br IL_0461
    IL_0159: ldarg.0
             ldstr "weak-table"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0296
             br IL_0461
    IL_016e: ldarg.0
             ldstr "finalizers"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_02e3
             br IL_0461
    IL_0183: ldarg.0
             ldstr "exhaustion"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0438
             br IL_0461
    IL_0198: ldarg.0
             ldstr "sleepers"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_0332
             br IL_0461
    IL_01ad: ldarg.0
             ldstr "threads"
             call bool [System.Runtime]System.String::op_Equality(string, string)
             brtrue IL_03c4
             br IL_0461
    IL_01c2: ldarg.1
             call bool Prog::ArraysFit(int32)
             ret
    IL_01c9: ldarg.1
             call bool Prog::MixedArraysHold(int32)
             ret
    IL_01d0: ldloc.0
             ldsfld class [System.Runtime]System.Func`1<uint8[]> Prog/'<>c'::'<>9__5_0'
             dup
             brtrue.s IL_01f0
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance uint8[] Prog/'<>c'::'<Run>b__5_0'()
             newobj instance void class [System.Runtime]System.Func`1<uint8[]>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`1<uint8[]> Prog/'<>c'::'<>9__5_0'
    IL_01f0: newobj instance void class [System.Threading]System.Threading.ThreadLocal`1<uint8[]>::.ctor(class [System.Runtime]System.Func`1<!0>)
             stfld class [System.Threading]System.Threading.ThreadLocal`1<uint8[]> Prog/'<>c__DisplayClass5_0'::local
             ldc.i4.0
             stloc.s 8
             br.s IL_0236
    IL_01ff: ldloc.0
             ldfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c__DisplayClass5_0'::'<>9__6'
             dup
             brtrue.s IL_0220
             pop
             ldloc.0
             ldloc.0
             ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Run>b__6'()
             newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
             dup
             stloc.s 9
             stfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c__DisplayClass5_0'::'<>9__6'
             ldloc.s 9
    IL_0220: newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
             dup
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
             callvirt instance void [System.Threading.Thread]System.Threading.Thread::Join()
             ldloc.s 8
             ldc.i4.1
             add
             stloc.s 8
    IL_0236: ldloc.s 8
             ldarg.1
             blt.s IL_01ff
             ldc.i4.1
             call int64 [System.Runtime]System.GC::GetTotalMemory(bool)
             ldc.i4 10000000
             conv.i8
             bge.s IL_0258
             ldloc.0
             ldfld class [System.Threading]System.Threading.ThreadLocal`1<uint8[]> Prog/'<>c__DisplayClass5_0'::local
             callvirt instance bool class [System.Threading]System.Threading.ThreadLocal`1<uint8[]>::get_IsValueCreated()
             ldc.i4.0
             ceq
             ret
    IL_0258: ldc.i4.0
             ret
    IL_025a: call bool Prog::Subscribe()
             ret
    IL_0260: ldarg.1
             call int32 Prog::Descend(int32)
             ldarg.1
             ceq
             ret
    IL_026a: ldarg.0
             newobj instance void [System.Runtime]System.WeakReference::.ctor(object)
             stloc.1
             ldc.i4.0
             stloc.s 10
             br.s IL_0287
    IL_0276: newobj instance void [System.Runtime]System.Object::.ctor()
             newobj instance void [System.Runtime]System.WeakReference::.ctor(object)
             pop
             ldloc.s 10
             ldc.i4.1
             add
             stloc.s 10
    IL_0287: ldloc.s 10
             ldarg.1
             blt.s IL_0276
             ldloc.1
             callvirt instance object [System.Runtime]System.WeakReference::get_Target()
             ldarg.0
             ceq
             ret
    IL_0296: newobj instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, uint8[]>::.ctor()
             stloc.2
             ldloc.2
             ldarg.0
             ldc.i4.1
             newarr [System.Runtime]System.Byte
             dup
             ldc.i4.0
             ldc.i4.7
             stelem.i1
             callvirt instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, uint8[]>::Add(!0, !1)
             ldc.i4.0
             stloc.s 11
             br.s IL_02ca
    IL_02b2: ldloc.2
             newobj instance void [System.Runtime]System.Object::.ctor()
             ldc.i4.s 40
             newarr [System.Runtime]System.Byte
             callvirt instance void class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, uint8[]>::Add(!0, !1)
             ldloc.s 11
             ldc.i4.1
             add
             stloc.s 11
    IL_02ca: ldloc.s 11
             ldarg.1
             blt.s IL_02b2
             ldloc.2
             ldarg.0
             ldloca.s 3
             callvirt instance bool class [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, uint8[]>::TryGetValue(!0, !1&)
             brfalse.s IL_02e1
             ldloc.3
             ldc.i4.0
             ldelem.u1
             ldc.i4.7
             ceq
             ret
    IL_02e1: ldc.i4.0
             ret
    IL_02e3: ldc.i4.0
             stloc.s 12
             br.s IL_02f4
    IL_02e8: newobj instance void Mortal::.ctor()
             pop
             ldloc.s 12
             ldc.i4.1
             add
             stloc.s 12
    IL_02f4: ldloc.s 12
             ldarg.1
             blt.s IL_02e8
             ldc.i4.1
             ret
    IL_02fb: ldc.i4.0
             ldarg.1
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldsfld class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> Prog/'<>c'::'<>9__5_1'
             dup
             brtrue.s IL_0321
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance class [System.Runtime]System.Threading.Tasks.Task Prog/'<>c'::'<Run>b__5_1'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> Prog/'<>c'::'<>9__5_1'
    IL_0321: call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32, class [System.Runtime]System.Threading.Tasks.Task>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call !!0[] [System.Linq]System.Linq.Enumerable::ToArray<class [System.Runtime]System.Threading.Tasks.Task>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             call void [System.Runtime]System.Threading.Tasks.Task::WaitAll(class [System.Runtime]System.Threading.Tasks.Task[])
             ldc.i4.1
             ret
    IL_0332: ldc.i4.0
             ldarg.1
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldsfld class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> Prog/'<>c'::'<>9__5_2'
             dup
             brtrue.s IL_0358
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance class [System.Runtime]System.Threading.Tasks.Task Prog/'<>c'::'<Run>b__5_2'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> Prog/'<>c'::'<>9__5_2'
    IL_0358: call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32, class [System.Runtime]System.Threading.Tasks.Task>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call !!0[] [System.Linq]System.Linq.Enumerable::ToArray<class [System.Runtime]System.Threading.Tasks.Task>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             call void [System.Runtime]System.Threading.Tasks.Task::WaitAll(class [System.Runtime]System.Threading.Tasks.Task[])
             ldc.i4.1
             ret
    IL_0369: newobj instance void class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32>::.ctor()
             call instance class [System.Runtime]System.Threading.Tasks.Task`1<!0> class [System.Runtime]System.Threading.Tasks.TaskCompletionSource`1<int32>::get_Task()
             stloc.s 4
             ldc.i4.0
             stloc.s 13
             br.s IL_03b0
    IL_037a: ldloc.s 4
             ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_8'
             dup
             brtrue.s IL_039b
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Run>b__5_8'()
             newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_8'
    IL_039b: call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
             call class [System.Runtime]System.Threading.Tasks.Task`1<class [System.Runtime]System.Threading.Tasks.Task> [System.Runtime]System.Threading.Tasks.Task::WhenAny(class [System.Runtime]System.Threading.Tasks.Task, class [System.Runtime]System.Threading.Tasks.Task)
             callvirt instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
             ldloc.s 13
             ldc.i4.1
             add
             stloc.s 13
    IL_03b0: ldloc.s 13
             ldarg.1
             blt.s IL_037a
             ldc.i4.1
             call int64 [System.Runtime]System.GC::GetTotalMemory(bool)
             ldc.i4 1000000
             conv.i8
             clt
             ret
    IL_03c4: ldloc.0
             ldarg.1
             newobj instance void [System.Threading]System.Threading.Barrier::.ctor(int32)
             stfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
             ldc.i4.0
             ldarg.1
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32, int32)
             ldloc.0
             ldftn instance class [System.Threading.Thread]System.Threading.Thread Prog/'<>c__DisplayClass5_0'::'<Run>b__3'(int32)
             newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             call class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32, class [System.Threading.Thread]System.Threading.Thread>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>, class [System.Runtime]System.Func`2<!!0, !!1>)
             call class [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<class [System.Threading.Thread]System.Threading.Thread>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
             dup
             ldsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__5_4'
             dup
             brtrue.s IL_040d
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Run>b__5_4'(class [System.Threading.Thread]System.Threading.Thread)
             newobj instance void class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__5_4'
    IL_040d: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::ForEach(class [System.Runtime]System.Action`1<!0>)
             ldsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__5_5'
             dup
             brtrue.s IL_0431
             pop
             ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
             ldftn instance void Prog/'<>c'::'<Run>b__5_5'(class [System.Threading.Thread]System.Threading.Thread)
             newobj instance void class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread>::.ctor(object, native int)
             dup
             stsfld class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> Prog/'<>c'::'<>9__5_5'
    IL_0431: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<class [System.Threading.Thread]System.Threading.Thread>::ForEach(class [System.Runtime]System.Action`1<!0>)
             ldc.i4.1
             ret
    IL_0438: ldnull
             stloc.s 5
    IL_043b: ldc.i4.2
             newarr [System.Runtime]System.Object
             dup
             ldc.i4.0
             ldloc.s 5
             stelem.ref
             dup
             ldc.i4.1
             ldc.i4 1000
             newarr [System.Runtime]System.Byte
             stelem.ref
             stloc.s 5
             br.s IL_043b
    IL_0457: pop
             ldloc.s 5
             ldnull
             cgt.un
             stloc.s 14
             leave.s IL_0463
    IL_0461: ldc.i4.0
             ret
    IL_0463: ldloc.s 14
             ret
    .try IL_043b to IL_0457 catch [System.Runtime]System.OutOfMemoryException handler IL_0457 to IL_0461
  }
  .method private hidebysig static int32 Main(string[] args) {
    .entrypoint
             ldarg.0
             ldc.i4.0
             ldelem.ref
             ldarg.0
             ldc.i4.1
             ldelem.ref
             call int32 [System.Runtime]System.Int32::Parse(string)
             call bool Prog::Run(string, int32)
             brtrue.s IL_0014
             ldc.i4.1
             ret
    IL_0014: ldc.i4.s 100
             ret
  }
  .class nested private auto sealed serializable beforefieldinit '<>c' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public static initonly class Prog/'<>c' '<>9'
    .field public static class [System.Runtime]System.Predicate`1<object> '<>9__3_0'
    .field public static class [System.Runtime]System.Action '<>9__4_1'
    .field public static class [System.Runtime]System.Action '<>9__4_0'
    .field public static class [System.Runtime]System.Func`1<uint8[]> '<>9__5_0'
    .field public static class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> '<>9__5_1'
    .field public static class [System.Runtime]System.Action '<>9__5_7'
    .field public static class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Threading.Tasks.Task> '<>9__5_2'
    .field public static class [System.Runtime]System.Action '<>9__5_8'
    .field public static class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> '<>9__5_4'
    .field public static class [System.Runtime]System.Action`1<class [System.Threading.Thread]System.Threading.Thread> '<>9__5_5'
    .method private hidebysig static specialname rtspecialname void .cctor() {
               newobj instance void Prog/'<>c'::.ctor()
               stsfld class Prog/'<>c' Prog/'<>c'::'<>9'
               ret
    }
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance bool '<MixedArraysHold>b__3_0'(object item) {
               ldarg.1
               ldnull
               cgt.un
               ret
    }
    .method assembly hidebysig instance void '<Subscribe>b__4_1'() {
               ldsfld int32 Prog::calls
               ldc.i4.1
               add
               stsfld int32 Prog::calls
               ret
    }
    .method assembly hidebysig instance void '<Subscribe>b__4_0'() {
               ldsfld int32 Prog::calls
               ldc.i4 1000
               add
               stsfld int32 Prog::calls
               ret
    }
    .method assembly hidebysig instance uint8[] '<Run>b__5_0'() {
               ldc.i4 100000
               newarr [System.Runtime]System.Byte
               ret
    }
    .method assembly hidebysig instance class [System.Runtime]System.Threading.Tasks.Task '<Run>b__5_1'(int32 _) {
               ldc.i4.5
               call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay(int32)
               ret
    }
    .method assembly hidebysig instance class [System.Runtime]System.Threading.Tasks.Task '<Run>b__5_2'(int32 _) {
               ldsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_7'
               dup
               brtrue.s IL_001f
               pop
               ldsfld class Prog/'<>c' Prog/'<>c'::'<>9'
               ldftn instance void Prog/'<>c'::'<Run>b__5_7'()
               newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
               dup
               stsfld class [System.Runtime]System.Action Prog/'<>c'::'<>9__5_7'
      IL_001f: call class [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Run(class [System.Runtime]System.Action)
               ret
    }
    .method assembly hidebysig instance void '<Run>b__5_7'() {
               ldc.i4.5
               call void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
               ret
    }
    .method assembly hidebysig instance void '<Run>b__5_8'() {
               ret
    }
    .method assembly hidebysig instance void '<Run>b__5_4'(class [System.Threading.Thread]System.Threading.Thread thread) {
               ldarg.1
               callvirt instance void [System.Threading.Thread]System.Threading.Thread::Start()
               ret
    }
    .method assembly hidebysig instance void '<Run>b__5_5'(class [System.Threading.Thread]System.Threading.Thread thread) {
               ldarg.1
               callvirt instance void [System.Threading.Thread]System.Threading.Thread::Join()
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass2_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public uint8[][] all
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance bool '<ArraysFit>b__0'(int32 i) {
               ldarg.0
               ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
               ldarg.1
               ldelem.ref
               ldc.i4.0
               ldelem.u1
               ldarg.1
               conv.u1
               bne.un.s IL_0021
               ldarg.0
               ldfld uint8[][] Prog/'<>c__DisplayClass2_0'::all
               ldarg.1
               ldelem.ref
               dup
               ldlen
               conv.i4
               ldc.i4.1
               sub
               ldelem.u1
               ldarg.1
               conv.u1
               ceq
               ret
      IL_0021: ldc.i4.0
               ret
    }
  }
  .class nested private auto sealed beforefieldinit '<>c__DisplayClass5_0' extends [System.Runtime]System.Object {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (01 00 00 00)
    .field public class [System.Threading]System.Threading.ThreadLocal`1<uint8[]> local
    .field public class [System.Threading]System.Threading.Barrier meeting
    .field public class [System.Threading.Thread]System.Threading.ThreadStart '<>9__6'
    .field public class [System.Threading.Thread]System.Threading.ThreadStart '<>9__9'
    .method public hidebysig specialname rtspecialname instance void .ctor() {
               ldarg.0
               call instance void [System.Runtime]System.Object::.ctor()
               ret
    }
    .method assembly hidebysig instance void '<Run>b__6'() {
               ldarg.0
               ldfld class [System.Threading]System.Threading.ThreadLocal`1<uint8[]> Prog/'<>c__DisplayClass5_0'::local
               callvirt instance !0 class [System.Threading]System.Threading.ThreadLocal`1<uint8[]>::get_Value()
               ldc.i4.0
               ldelema [System.Runtime]System.Byte
               dup
               ldind.u1
               ldc.i4.1
               add
               conv.u1
               stind.i1
               ret
    }
    .method assembly hidebysig instance class [System.Threading.Thread]System.Threading.Thread '<Run>b__3'(int32 _) {
      .locals init (class [System.Threading.Thread]System.Threading.ThreadStart V_0)
               ldarg.0
               ldfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c__DisplayClass5_0'::'<>9__9'
               dup
               brtrue.s IL_001f
               pop
               ldarg.0
               ldarg.0
               ldftn instance void Prog/'<>c__DisplayClass5_0'::'<Run>b__9'()
               newobj instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object, native int)
               dup
               stloc.0
               stfld class [System.Threading.Thread]System.Threading.ThreadStart Prog/'<>c__DisplayClass5_0'::'<>9__9'
               ldloc.0
      IL_001f: newobj instance void [System.Threading.Thread]System.Threading.Thread::.ctor(class [System.Threading.Thread]System.Threading.ThreadStart)
               ret
    }
    .method assembly hidebysig instance void '<Run>b__9'() {
               ldc.i4 1000
               call int32 Prog::Descend(int32)
               pop
               ldarg.0
               ldfld class [System.Threading]System.Threading.Barrier Prog/'<>c__DisplayClass5_0'::meeting
               callvirt instance void [System.Threading]System.Threading.Barrier::SignalAndWait()
               ret
    }
  }
}
