using System.Configuration.Assemblies;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;

namespace System.Runtime;

[Replaces(typeof(RuntimeAssemblyBuilder))]
internal static unsafe class AssemblyBuilderOverlay
{
    public static void AppDomain_CreateDynamicAssembly(
        ObjectHandleOnStack context, NativeAssemblyNameParts* parts, AssemblyHashAlgorithm hashAlgorithm,
        AssemblyBuilderAccess access, ObjectHandleOnStack result)
    {
        var name = new string(parts->_pName);
        if (name.Length == 0) throw new ArgumentException("AssemblyName.Name cannot be null or an empty string.");
        if (hashAlgorithm == AssemblyHashAlgorithm.None) hashAlgorithm = AssemblyHashAlgorithm.SHA1;
        int* numbers = stackalloc int[]
        {
            (int)hashAlgorithm, (int)parts->_flags, parts->_major, parts->_minor, parts->_build, parts->_revision,
        };
        var key = new ReadOnlySpan<byte>(parts->_pPublicKeyOrToken, parts->_cbPublicKeyOrToken);
        nint module = NativeEmit.NewAssembly(name, new string(parts->_pCultureName), key, numbers);
        if (access == AssemblyBuilderAccess.RunAndCollect) CollectibleAssemblies.Add(module);
        LoadContexts.AddDynamic(module, (AssemblyLoadContext)context.Value);
        result.Value = Assemblies.AssemblyOf(module);
    }
}

/// Those that were emitted with `RunAndCollect`. They say so, but stay loaded.
internal static class CollectibleAssemblies
{
    private static HashSet<nint> s_modules;

    [MethodImpl(Indivisible)]
    public static void Add(nint module) => (s_modules ??= []).Add(module);

    [MethodImpl(Indivisible)]
    public static bool Contains(nint module) => s_modules?.Contains(module) ?? false;
}

internal static partial class Helpers
{
    public static void ResolveType(nint module, string name) =>
        AssemblyLoadContext.OnTypeResolve(Assemblies.AssemblyOf(module), name);
}

[Replaces(typeof(RuntimeModuleBuilder))]
internal static unsafe class ModuleBuilderOverlay
{
    public static int ModuleBuilder_GetTypeRef(QCallModule module, ushort* fullName, QCallModule from, int enclosing) =>
        NativeEmit.ReferToType(module._module, from._module, enclosing, Unescaped((char*)fullName));

    /// In `Type.FullName` a backslash precedes each character that has a meaning there.
    private static string Unescaped(char* fullName)
    {
        var name = new StringBuilder();
        for (char* next = fullName; *next != 0; next++) name.Append(*next == '\\' && next[1] != 0 ? *++next : *next);
        return name.ToString();
    }

    public static int ModuleBuilder_GetMemberRef(QCallModule module, QCallModule from, int parent, int member) =>
        NativeEmit.ReferToMember(module._module, parent, from._module, member);

    public static int ModuleBuilder_GetMemberRefOfMethodInfo(
        QCallModule module, int parent, RuntimeMethodHandleInternal method) =>
        NativeEmit.ReferToMethod(module._module, parent, method.Value);

    public static int ModuleBuilder_GetMemberRefOfFieldInfo(
        QCallModule module, int parent, QCallTypeHandle owner, int field) =>
        NativeEmit.ReferToMember(module._module, parent, NativeReflection.ModuleOf(Mirror.Handle(owner)), field);

    public static int ModuleBuilder_GetMemberRefFromSignature(
        QCallModule module, int parent, ushort* name, byte* signature, int length) =>
        NativeEmit.MemberRef(module._module, parent, new string((char*)name), new(signature, length));

    public static int ModuleBuilder_GetArrayMethodToken(
        QCallModule module, int array, ushort* name, byte* signature, int length) =>
        NativeEmit.MemberRef(module._module, array, new string((char*)name), new(signature, length));

    public static int ModuleBuilder_GetTokenFromTypeSpec(QCallModule module, byte* signature, int length) =>
        NativeEmit.TypeSpec(module._module, new(signature, length));

    public static int ModuleBuilder_GetStringConstant(QCallModule module, ushort* text, int length) =>
        NativeEmit.String(module._module, new(text, length));

    /// Without `data` it is zeros.
    public static void ModuleBuilder_SetFieldRVAContent(QCallModule module, int field, byte* data, int length) =>
        NativeEmit.SetData(module._module, field, data == null ? new byte[length] : new Span<byte>(data, length));
}
