// Has another runtime compile methods, and calls none of them.
//
//     driver FOLDER ASSEMBLY CASES LOG
//
// A line of CASES is a token, and after a tab each the names of its type arguments. LOG is the JitStdOutFile.
// It prints the file that it loaded, and then for each case the LOG's length before and after, and any exception.

.assembly extern System.Runtime {}
.assembly extern System.Runtime.Loader {}
.assembly extern System.Console {}
.assembly driver {}

// The runtime may have an assembly of the same name. In a context of its own, the given one is what it compiles.
.class Driver extends [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext
{
  .field static string folder

  .method specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::.ctor()
    ret
  }

  .method family virtual instance class [System.Runtime]System.Reflection.Assembly Load(class [System.Runtime]System.Reflection.AssemblyName name)
  {
    .locals init (string file)
    ldsfld string Driver::folder
    ldstr "/"
    ldarg name
    callvirt instance string [System.Runtime]System.Reflection.AssemblyName::get_Name()
    ldstr ".dll"
    call string [System.Runtime]System.String::Concat(string, string, string, string)
    stloc file
    ldloc file
    call bool [System.Runtime]System.IO.File::Exists(string)
    brtrue found
    ldnull
    ret
  found:
    ldarg.0
    ldloc file
    call instance class [System.Runtime]System.Reflection.Assembly [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyPath(string)
    ret
  }

  .method static pinvokeimpl("libc" cdecl) int32 fflush(native int) preservesig {}

  .method static int64 LengthOf(class [System.Runtime]System.IO.FileInfo log)
  {
    ldc.i4.0
    conv.i
    call int32 Driver::fflush(native int)
    pop
    ldarg log
    callvirt instance void [System.Runtime]System.IO.FileSystemInfo::Refresh()
    ldarg log
    callvirt instance int64 [System.Runtime]System.IO.FileInfo::get_Length()
    ret
  }

  .method static class [System.Runtime]System.Type[] TypesIn(string[] words)
  {
    .locals init (class [System.Runtime]System.Type[] types, int32 i)
    ldarg words  ldlen  conv.i4  ldc.i4.1  sub
    newarr [System.Runtime]System.Type
    stloc types
    br test
  next:
    ldloc types
    ldloc i
    ldarg words  ldloc i  ldc.i4.1  add  dup  stloc i  ldelem.ref
    ldc.i4.1
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetType(string, bool)
    stelem.ref
  test:
    ldloc i
    ldloc types  ldlen  conv.i4
    blt next
    ldloc types
    ret
  }

  .method static valuetype [System.Runtime]System.RuntimeTypeHandle[] HandlesOf(class [System.Runtime]System.Type[] types)
  {
    .locals init (valuetype [System.Runtime]System.RuntimeTypeHandle[] handles, int32 i)
    ldarg types  ldlen  conv.i4
    newarr [System.Runtime]System.RuntimeTypeHandle
    stloc handles
    br test
  next:
    ldloc handles
    ldloc i
    ldarg types  ldloc i  ldelem.ref
    callvirt instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    stelem [System.Runtime]System.RuntimeTypeHandle
    ldloc i  ldc.i4.1  add  stloc i
  test:
    ldloc i
    ldarg types  ldlen  conv.i4
    blt next
    ldloc handles
    ret
  }

  // PrepareMethod passes over a virtual method that has no entry point yet. Asking for its address makes one.
  .method static void MakeEntryPoint(class [System.Runtime]System.Reflection.MethodBase given, class [System.Runtime]System.Type[] types)
  {
    .locals init (valuetype [System.Runtime]System.RuntimeMethodHandle handle)
    ldarg given
    callvirt instance bool [System.Runtime]System.Reflection.MethodBase::get_IsVirtual()
    brfalse done
    ldarg given
    callvirt instance bool [System.Runtime]System.Reflection.MethodBase::get_IsGenericMethod()
    brtrue done
    ldarg types  ldlen
    brfalse closed
    ldarg given
    callvirt instance valuetype [System.Runtime]System.RuntimeMethodHandle [System.Runtime]System.Reflection.MethodBase::get_MethodHandle()
    ldarg given
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Reflection.MemberInfo::get_DeclaringType()
    ldarg types
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Type::MakeGenericType(class [System.Runtime]System.Type[])
    callvirt instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    call class [System.Runtime]System.Reflection.MethodBase [System.Runtime]System.Reflection.MethodBase::GetMethodFromHandle(valuetype [System.Runtime]System.RuntimeMethodHandle, valuetype [System.Runtime]System.RuntimeTypeHandle)
    starg given
  closed:
    ldarg given
    callvirt instance valuetype [System.Runtime]System.RuntimeMethodHandle [System.Runtime]System.Reflection.MethodBase::get_MethodHandle()
    stloc handle
    ldloca handle
    call instance native int [System.Runtime]System.RuntimeMethodHandle::GetFunctionPointer()
    pop
  done:
    ret
  }

  // Gives what went wrong, or null.
  .method static string Prepare(class [System.Runtime]System.Reflection.Module home, string[] words)
  {
    .locals init (class [System.Runtime]System.Reflection.MethodBase wanted, class [System.Runtime]System.Type[] types,
                  class [System.Runtime]System.Exception thrown)
    .try
    {
      ldarg home
      ldarg words  ldc.i4.0  ldelem.ref
      call int32 [System.Runtime]System.Int32::Parse(string)
      callvirt instance class [System.Runtime]System.Reflection.MethodBase [System.Runtime]System.Reflection.Module::ResolveMethod(int32)
      stloc wanted
      ldarg words
      call class [System.Runtime]System.Type[] Driver::TypesIn(string[])
      stloc types
      ldloc wanted
      ldloc types
      call void Driver::MakeEntryPoint(class [System.Runtime]System.Reflection.MethodBase, class [System.Runtime]System.Type[])
      ldloc wanted
      callvirt instance valuetype [System.Runtime]System.RuntimeMethodHandle [System.Runtime]System.Reflection.MethodBase::get_MethodHandle()
      ldloc types
      call valuetype [System.Runtime]System.RuntimeTypeHandle[] Driver::HandlesOf(class [System.Runtime]System.Type[])
      call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle, valuetype [System.Runtime]System.RuntimeTypeHandle[])
      leave prepared
    }
    catch [System.Runtime]System.Exception
    {
      stloc thrown
      leave failed
    }
  prepared:
    ldnull
    ret
  failed:
    ldloc thrown
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    ldstr ": "
    ldloc thrown
    callvirt instance string [System.Runtime]System.Exception::get_Message()
    call string [System.Runtime]System.String::Concat(object, object, object)
    ldstr " "
    callvirt instance string [System.Runtime]System.String::ReplaceLineEndings(string)
    ret
  }

  .method static void Main(string[] args)
  {
    .entrypoint
    .locals init (class Driver context, class [System.Runtime]System.Reflection.Module home, string[] cases,
                  class [System.Runtime]System.IO.FileInfo log, int32 i)
    ldarg args  ldc.i4.0  ldelem.ref
    stsfld string Driver::folder
    newobj instance void Driver::.ctor()
    stloc context
    ldloc context
    call instance valuetype [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext/ContextualReflectionScope [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::EnterContextualReflection()
    pop
    newobj instance void [System.Runtime]System.Reflection.AssemblyName::.ctor()
    dup
    ldarg args  ldc.i4.1  ldelem.ref
    call instance void [System.Runtime]System.Reflection.AssemblyName::set_Name(string)
    call class [System.Runtime]System.Reflection.Assembly [System.Runtime]System.Reflection.Assembly::Load(class [System.Runtime]System.Reflection.AssemblyName)
    callvirt instance class [System.Runtime]System.Reflection.Module [System.Runtime]System.Reflection.Assembly::get_ManifestModule()
    stloc home
    ldarg args  ldc.i4.2  ldelem.ref
    call string[] [System.Runtime]System.IO.File::ReadAllLines(string)
    stloc cases
    ldarg args  ldc.i4.3  ldelem.ref
    newobj instance void [System.Runtime]System.IO.FileInfo::.ctor(string)
    stloc log
    ldstr "loaded "
    ldloc home
    callvirt instance string [System.Runtime]System.Reflection.Module::get_FullyQualifiedName()
    call string [System.Runtime]System.String::Concat(string, string)
    call void [System.Console]System.Console::WriteLine(string)
    br test
  next:
    ldstr "{0}\t{2}\t{1}"
    ldloc log
    call int64 Driver::LengthOf(class [System.Runtime]System.IO.FileInfo)
    box [System.Runtime]System.Int64
    ldloc home
    ldloc cases  ldloc i  ldelem.ref
    ldc.i4 9
    ldc.i4.0
    callvirt instance string[] [System.Runtime]System.String::Split(char, valuetype [System.Runtime]System.StringSplitOptions)
    call string Driver::Prepare(class [System.Runtime]System.Reflection.Module, string[])
    ldloc log
    call int64 Driver::LengthOf(class [System.Runtime]System.IO.FileInfo)
    box [System.Runtime]System.Int64
    call string [System.Runtime]System.String::Format(string, object, object, object)
    call void [System.Console]System.Console::WriteLine(string)
    ldloc i  ldc.i4.1  add  stloc i
  test:
    ldloc i
    ldloc cases  ldlen  conv.i4
    blt next
    ret
  }
}
