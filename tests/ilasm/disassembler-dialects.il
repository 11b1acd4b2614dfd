// ikdasm leaves `class` and `valuetype` off framework types, and calls the program's own structs `class`.
// monodis writes `default` and `!(null)`, and quotes constructors but not modules, misspells a flag, and
// ends the bytes of a string with one more.
// ILSpy writes `catch` before a filter's handler, or else a dash between the labels of a region.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A ) .ver 10:0:0:0 }
.assembly extern System.Console { .ver 10:0:0:0 }
.assembly dialects {
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
}

.module 3-dialects.exe // GUID = {0}

.class interface private abstract auto ansi ISource`1<+ T> {
  .method public hidebysig newslot specialname abstract virtual instance !T get_Value() cil managed {}
  .property instance !T Value() { .get instance default !(null) ISource`1::get_Value() }
}

.class private sequential ansi sealed '<Box>d__1'<(class ISource`1<!U>) T, U>
       extends [System.Runtime]System.ValueType
       implements class ISource`1<!U> {
  .interfaceimpl type class ISource`1<!U>
  .custom instance void [System.Runtime]System.ObsoleteAttribute::'.ctor'() = ( 01 00 00 00 )
  .field public !U item
  .method private hidebysig newslot virtual final instance default !U 'ISource<U>.get_Value' () cil managed {
    .override method instance !0 class ISource`1<!U>::get_Value()
    ldarg.0  ldfld !1 class '<Box>d__1'<!T,!U>::item  ret
  }
}

.class private abstract sealed Program extends [System.Runtime]System.Object {
  .method private static !!T Read<T, (class ISource`1<!!T>) S>(!!S source) cil managed agressive-inlining {
    .try IL_0000-IL_0002 catch [System.Runtime]System.Exception IL_0002-IL_0005
    .try IL_0000-IL_0005 finally IL_0005-IL_0006
    IL_0000: ldnull  throw
    IL_0002: pop  leave.s IL_0006
    IL_0005: endfinally
    IL_0006: ldarga.s source  constrained. !!S  callvirt instance !0 class ISource`1<!!T>::get_Value()  ret
  }

  .method private static int32 Main() cil managed {
    .entrypoint
    .locals init ([0] [System.Runtime]System.Nullable`1<int32> V_0,
                  [1] class '<Box>d__1'<class ISource`1<int32>, int32> V_1,
                  [2] [System.Runtime]System.Type V_2,
                  [3] method int32 *(int32) V_3,
                  [4] int32[0...,0...] V_4)
    .line 7,7 : 9,10 'dialects.cs'
    ldtoken [System.Runtime]System.String
    call [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    stloc.2
    ldloca.s V_0  ldc.i4.s -100  call instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    ldftn int32 [System.Runtime]System.Math::Abs(int32)  stloc.3
    ldloca.s V_1
    ldloca.s V_0  call instance !0 [System.Runtime]System.Nullable`1<int32>::get_Value()
    ldloc.3  calli int32(int32)
    stfld !1 class '<Box>d__1'<class ISource`1<int32>, int32>::item
    .try { ldnull  throw }
    filter { pop  ldc.i4.1  endfilter }
    catch { pop  ldstr bytearray (6F 00 6B 00 01)  call void class [System.Console]System.Console::WriteLine(string)  leave.s END }
    END: ldloc.1  call !!0 Program::Read<int32, class '<Box>d__1'<class ISource`1<int32>, int32>>(!!1)
    ret
  }
}
