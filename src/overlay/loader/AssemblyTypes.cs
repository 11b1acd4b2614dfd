// The types of an assembly: listing them, and finding one by its name.

using System.Collections.Generic;
using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeAssembly))]
internal static unsafe class AssemblyTypes
{
    private const int TypeDefs = 0x02000000;
    /// The first is `<Module>`, which reflection does not show.
    private const int FirstRow = 2;

    internal static RuntimeType[] DefinedIn(nint module)
    {
        var types = new RuntimeType[Math.Max(0, NativeLoader.RowCount(module, TypeDefs) + 1 - FirstRow)];
        List<Exception> failures = null;
        for (int i = 0; i < types.Length; i++)
        {
            try { types[i] = Mirror.Type(NativeLoader.DefinedType(module, FirstRow + i)); }
            catch (Exception failure) { (failures ??= []).Add(failure); }
        }
        return failures == null ? types : throw new ReflectionTypeLoadException(types, failures.ToArray(), LoadFailed);
    }

    private const string LoadFailed = "Unable to load one or more of the requested types.";

    public static void AssemblyNative_GetExportedTypes(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        nint module = assembly._assembly;
        var types = new List<Type>();
        for (int row = FirstRow; row <= NativeLoader.RowCount(module, TypeDefs); row++)
            if (NativeLoader.IsExported(module, row)) types.Add(Mirror.Type(NativeLoader.DefinedType(module, row)));
        result.Value = types.ToArray();
    }

    public static void AssemblyNative_GetForwardedType(
        QCallAssembly assembly, MetadataToken token, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(NativeLoader.ForwardedType(assembly._assembly, token.Value));

    public static void AssemblyNative_GetTypeCore(
        QCallAssembly assembly, byte* name, nint* nestedNames, int depth, ObjectHandleOnStack result)
    {
        string path = Marshal.PtrToStringUTF8((nint)name);
        for (int i = 0; i < depth; i++) path += "\0" + Marshal.PtrToStringUTF8(nestedNames[i]);
        result.Value = Mirror.Type(NativeLoader.TypeAtPath(assembly._assembly, path, ignoreCase: false));
    }

    public static void AssemblyNative_GetTypeCoreIgnoreCase(
        QCallAssembly assembly, ushort* name, nint* nestedNames, int depth, ObjectHandleOnStack result)
    {
        string path = new((char*)name);
        for (int i = 0; i < depth; i++) path += "\0" + new string((char*)nestedNames[i]);
        result.Value = Mirror.Type(NativeLoader.TypeAtPath(assembly._assembly, path, ignoreCase: true));
    }
}
