// Corners of IL that C# never emits: `rethrow` outside a catch, unverifiable stores in arrays, mixed operands, large arrays.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly corners {}

.method static native int Same(native int) noinlining { ldarg.0 ret }
.method static int32 Id(int32) noinlining { ldarg.0 ret }
.method static void St<T>(!!0[], object) noinlining { ldarg.0 ldc.i4.0 ldarg.1 stelem !!0 ret }

.method static void Show(string name, method int64 *() work)
{
  ldarg name ldstr ": " call string [System.Runtime]System.String::Concat(string, string) call void [System.Console]System.Console::Write(string)
  .try { ldarg work calli int64() call void [System.Console]System.Console::WriteLine(int64) leave Done }
  catch [System.Runtime]System.Object { callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType() call void [System.Console]System.Console::WriteLine(object) leave Done }
Done:
  ret
}

.method static int64 'bne.un const 0'()
{
  ldc.i4.m1 ldc.i8 -1 conv.i call native int Same(native int) bne.un Y ldc.i8 0 ret Y: ldc.i8 1 ret
}
.method static int64 'blt.un const 0'()
{
  ldc.i4.m1 ldc.i8 -1 conv.i call native int Same(native int) blt.un Y ldc.i8 0 ret Y: ldc.i8 1 ret
}
.method static int64 'add.ovf.un const 0'()
{
  ldc.i4.m1 ldc.i8 1 conv.i call native int Same(native int) add.ovf.un conv.i8 ret
}
.method static int64 'bne.un var 0'()
{
  ldc.i4.m1 call int32 Id(int32) ldc.i8 -1 conv.i call native int Same(native int) bne.un Y ldc.i8 0 ret Y: ldc.i8 1 ret
}
.method static int64 'blt.un var 0'()
{
  ldc.i4.m1 call int32 Id(int32) ldc.i8 -1 conv.i call native int Same(native int) blt.un Y ldc.i8 0 ret Y: ldc.i8 1 ret
}
.method static int64 'add.ovf.un var 0'()
{
  ldc.i4.m1 call int32 Id(int32) ldc.i8 1 conv.i call native int Same(native int) add.ovf.un conv.i8 ret
}
.method static int64 'rethrow finally'()
{
  .try { newobj instance void [System.Runtime]System.FormatException::.ctor() throw  } catch [System.Runtime]System.Object { pop .try { leave X } finally { rethrow } X: leave E } E: ldc.i8 1 ret
}
.method static int64 'rethrow finally exc'()
{
  .try { newobj instance void [System.Runtime]System.FormatException::.ctor() throw  } catch [System.Runtime]System.Object { pop .try { newobj instance void [System.Runtime]System.ArgumentException::.ctor() throw  } finally { rethrow } X: leave E } E: ldc.i8 1 ret
}
.method static int64 'rethrow fault exc'()
{
  .try { newobj instance void [System.Runtime]System.FormatException::.ctor() throw  } catch [System.Runtime]System.Object { pop .try { newobj instance void [System.Runtime]System.ArgumentException::.ctor() throw  } fault { rethrow } X: leave E } E: ldc.i8 1 ret
}
.method static int64 'rethrow bare fault'()
{
  .try { newobj instance void [System.Runtime]System.ArgumentException::.ctor() throw  } fault { rethrow }
}
.method static int64 'rethrow bare finally'()
{
  .try { newobj instance void [System.Runtime]System.ArgumentException::.ctor() throw  } finally { rethrow }
}
.method static int64 'rethrow in filter'()
{
  .try { newobj instance void [System.Runtime]System.ArgumentException::.ctor() throw  } filter { pop rethrow ldc.i4.1 endfilter } { pop leave E } E: ldc.i8 1 ret
}
.method static int64 'md big'()
{
  ldc.i4 100000 ldc.i4 100000 newobj instance void uint8[,]::.ctor(int32,int32) ldlen conv.i8 ret
}
.method static int64 'md big3'()
{
  ldc.i4 0x7000000 dup dup newobj instance void uint8[,,]::.ctor(int32,int32,int32) ldlen conv.i8 ret
}
.method static int64 'md big0'()
{
  ldc.i4 0x7000000 dup ldc.i4.0 newobj instance void uint8[,,]::.ctor(int32,int32,int32) ldlen conv.i8 ret
}
.method static int64 'stelem'()
{
  ldc.i4.1 newarr string ldc.i4.0 newobj instance void [System.Runtime]System.Object::.ctor()  stelem string ldc.i8 1 ret
}
.method static int64 'stelemT'()
{
  ldc.i4.1 newarr string newobj instance void [System.Runtime]System.Object::.ctor()  call void St<string>(!!0[], object) ldc.i8 1 ret
}
.method static int64 'Set'()
{
  ldc.i4.1 dup newobj instance void string[,]::.ctor(int32,int32) ldc.i4.0 dup newobj instance void [System.Runtime]System.Object::.ctor()  call instance void string[,]::Set(int32,int32,string) ldc.i8 1 ret
}
.method static int64 'ldelema'()
{
  ldc.i4.1 newarr object ldc.i4.0 ldelema string pop ldc.i8 1 ret
}
.method static int64 'Address'()
{
  ldc.i4.1 dup newobj instance void object[,]::.ctor(int32,int32) ldc.i4.0 dup call instance string& string[,]::Address(int32,int32) pop ldc.i8 1 ret
}
.method static int64 'stelem other'()
{
  ldc.i4.1 newarr [System.Runtime]System.Exception ldc.i4.0 ldstr "a" stelem string ldc.i8 1 ret
}
.method static int64 'conv.ovf.un f'()
{
  ldc.r4 -1 conv.ovf.i4.un conv.i8 ret
}
.method static int64 'conv.ovf.un f2'()
{
  ldc.r4 -1 conv.ovf.u4.un conv.i8 ret
}
.method static int64 'newobj vec'()
{
  ldc.i4.3 newobj instance void int32[]::.ctor(int32) ldlen conv.i8 ret
}
.method static int64 'backward'()
{
  br B A: ret B: ldc.i8 4 br A
}
.method static int64 'stelem after a join'()
{
  ldc.i4.1 newarr string ldc.i4.0 newobj instance void [System.Runtime]System.Object::.ctor() dup brtrue Join Join: stelem string ldc.i8 1 ret
}
.method static int64 'catch of an interface'()
{
  .try { ldstr "" throw } catch [System.Runtime]System.IComparable { pop leave Done } Done: ldc.i8 1 ret
}
.method static int64 'sealed, with a moved method'()
{
  newobj instance void Moved::.ctor() callvirt instance int64 Moved::Old() ret
}
.method static int64 'BeginInvoke'()
{
  ldnull ldnull ldnull call instance class [System.Runtime]System.IAsyncResult [System.Runtime]System.Action::BeginInvoke(class [System.Runtime]System.AsyncCallback, object) pop ldc.i8 1 ret
}
.method static int64 'a private class'()
{
  ldnull isinst class Moved/Hidden[] pop ldc.i8 1 ret
}

.class sealed Moved
{
  .class nested private Hidden {}
  .method public instance void .ctor() { ret }
  .method public virtual instance int64 Old() { ldc.i8 1 ret }
  .method public virtual instance int64 New() { .override Moved::Old ldc.i8 2 ret }
}

.method static int32 Main()
{
  .entrypoint
  ldstr "bne.un const 0" ldftn int64 'bne.un const 0'() call void Show(string, method int64 *())
  ldstr "blt.un const 0" ldftn int64 'blt.un const 0'() call void Show(string, method int64 *())
  ldstr "add.ovf.un const 0" ldftn int64 'add.ovf.un const 0'() call void Show(string, method int64 *())
  ldstr "bne.un var 0" ldftn int64 'bne.un var 0'() call void Show(string, method int64 *())
  ldstr "blt.un var 0" ldftn int64 'blt.un var 0'() call void Show(string, method int64 *())
  ldstr "add.ovf.un var 0" ldftn int64 'add.ovf.un var 0'() call void Show(string, method int64 *())
  ldstr "rethrow finally" ldftn int64 'rethrow finally'() call void Show(string, method int64 *())
  ldstr "rethrow finally exc" ldftn int64 'rethrow finally exc'() call void Show(string, method int64 *())
  ldstr "rethrow fault exc" ldftn int64 'rethrow fault exc'() call void Show(string, method int64 *())
  ldstr "rethrow bare fault" ldftn int64 'rethrow bare fault'() call void Show(string, method int64 *())
  ldstr "rethrow bare finally" ldftn int64 'rethrow bare finally'() call void Show(string, method int64 *())
  ldstr "rethrow in filter" ldftn int64 'rethrow in filter'() call void Show(string, method int64 *())
  ldstr "md big" ldftn int64 'md big'() call void Show(string, method int64 *())
  ldstr "md big3" ldftn int64 'md big3'() call void Show(string, method int64 *())
  ldstr "md big0" ldftn int64 'md big0'() call void Show(string, method int64 *())
  ldstr "stelem" ldftn int64 'stelem'() call void Show(string, method int64 *())
  ldstr "stelemT" ldftn int64 'stelemT'() call void Show(string, method int64 *())
  ldstr "Set" ldftn int64 'Set'() call void Show(string, method int64 *())
  ldstr "ldelema" ldftn int64 'ldelema'() call void Show(string, method int64 *())
  ldstr "Address" ldftn int64 'Address'() call void Show(string, method int64 *())
  ldstr "stelem other" ldftn int64 'stelem other'() call void Show(string, method int64 *())
  ldstr "conv.ovf.un f" ldftn int64 'conv.ovf.un f'() call void Show(string, method int64 *())
  ldstr "conv.ovf.un f2" ldftn int64 'conv.ovf.un f2'() call void Show(string, method int64 *())
  ldstr "newobj vec" ldftn int64 'newobj vec'() call void Show(string, method int64 *())
  ldstr "backward" ldftn int64 'backward'() call void Show(string, method int64 *())
  ldstr "stelem after a join" ldftn int64 'stelem after a join'() call void Show(string, method int64 *())
  ldstr "catch of an interface" ldftn int64 'catch of an interface'() call void Show(string, method int64 *())
  ldstr "sealed, with a moved method" ldftn int64 'sealed, with a moved method'() call void Show(string, method int64 *())
  ldstr "BeginInvoke" ldftn int64 'BeginInvoke'() call void Show(string, method int64 *())
  ldstr "a private class" ldftn int64 'a private class'() call void Show(string, method int64 *())
  ldc.i4.s 100
  ret
}
