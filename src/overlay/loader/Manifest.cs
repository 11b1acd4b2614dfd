// What an assembly says of itself, and of those that it refers to.

using System.Configuration.Assemblies;
using System.Reflection;

namespace System.Runtime;

/// The `Assembly` row of a module, or one of its `AssemblyRef` rows.
internal readonly unsafe struct AssemblyIdentity(nint module, int token = AssemblyIdentity.Own)
{
    public const int Own = 0x20000001, References = 0x23000000;

    public string Name => NativeLoader.Name(module, token);
    public string Culture => NativeLoader.Culture(module, token);
    public Version Version => new(Part(0), Part(1), Part(2), Part(3));
    public AssemblyNameFlags Flags => (AssemblyNameFlags)NativeLoader.Flags(module, token);
    /// A reference mostly has only the key's token.
    public byte[] Key =>
        new ReadOnlySpan<byte>(NativeLoader.PublicKey(module, token, out int length), length).ToArray();

    private bool HasWholeKey => token == Own || (Flags & AssemblyNameFlags.PublicKey) != 0;

    public int Part(int index) => NativeLoader.VersionPart(module, token, index);

    public string DisplayName =>
        AssemblyNameFormatter.ComputeDisplayName(
            Name, Version, Culture, HasWholeKey ? AssemblyNameHelpers.ComputePublicKeyToken(Key) : Key, Flags);

    public AssemblyName ToName()
    {
        var name = new AssemblyName { Name = Name, Version = Version, CultureName = Culture, RawFlags = Flags };
        if (HasWholeKey) name.SetPublicKey(Key);
        else name.SetPublicKeyToken(Key);
        return name;
    }
}

[Replaces(typeof(RuntimeAssembly))]
internal static unsafe class ManifestOverlay
{
    /// Of the metadata's root.
    private const int VersionOffset = 16;

    private static AssemblyIdentity IdentityOf(QCallAssembly assembly) => new(assembly._assembly);

    public static void AssemblyNative_GetSimpleName(QCallAssembly assembly, StringHandleOnStack result) =>
        result.Value = IdentityOf(assembly).Name;

    public static void AssemblyNative_GetFullName(QCallAssembly assembly, StringHandleOnStack result) =>
        result.Value = IdentityOf(assembly).DisplayName;

    public static void AssemblyNative_GetLocale(QCallAssembly assembly, StringHandleOnStack result) =>
        result.Value = IdentityOf(assembly).Culture is { Length: > 0 } culture ? culture : null;

    public static void AssemblyNative_GetVersion(
        QCallAssembly assembly, int* major, int* minor, int* build, int* revision)
    {
        AssemblyIdentity identity = IdentityOf(assembly);
        (*major, *minor, *build, *revision) = (identity.Part(0), identity.Part(1), identity.Part(2), identity.Part(3));
    }

    public static AssemblyNameFlags AssemblyNative_GetFlags(QCallAssembly assembly) => IdentityOf(assembly).Flags;

    public static void AssemblyNative_GetPublicKey(QCallAssembly assembly, ObjectHandleOnStack result) =>
        result.Value = IdentityOf(assembly).Key;

    public static AssemblyHashAlgorithm AssemblyNative_GetHashAlgorithm(QCallAssembly assembly) =>
        (AssemblyHashAlgorithm)NativeLoader.HashAlgorithm(assembly._assembly);

    public static int GetTokenInternal(RuntimeAssembly assembly) => AssemblyIdentity.Own;

    public static bool GetIsDynamic(nint assembly) => NativeLoader.IsDynamic(assembly);

    public static BOOL AssemblyNative_GetIsCollectible(QCallAssembly assembly) =>
        (LoadContexts.IsCollectible(assembly._assembly) || CollectibleAssemblies.Contains(assembly._assembly)).ToBOOL();

    public static void AssemblyNative_GetLocation(QCallAssembly assembly, StringHandleOnStack result) =>
        result.Value = NativeLoader.Location(assembly._assembly) ?? "";

    public static int AssemblyNative_GetCodeBase(QCallAssembly assembly, StringHandleOnStack result)
    {
        result.Value = NativeLoader.Location(assembly._assembly) is { } path ? "file://" + path : "";
        return NativeLoader.IsDynamic(assembly._assembly) ? 0 : 1;
    }

    public static void AssemblyNative_GetImageRuntimeVersion(QCallAssembly assembly, StringHandleOnStack result)
    {
        byte* root = NativeLoader.RawMetadata(assembly._assembly, out int length);
        result.Value = length > VersionOffset ? new string((sbyte*)root + VersionOffset) : "v4.0.30319";
    }

    public static void AssemblyNative_GetEntryPoint(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        if (NativeLoader.EntryMethod(assembly._assembly) is not 0 and var method)
            result.Value = new RuntimeMethodInfoStub(new RuntimeMethodHandleInternal(method), null);
    }

    public static void AssemblyNative_GetReferencedAssemblies(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        var names = new AssemblyName[NativeLoader.RowCount(assembly._assembly, AssemblyIdentity.References)];
        for (int i = 0; i < names.Length; i++)
            names[i] = new AssemblyIdentity(assembly._assembly, AssemblyIdentity.References + i + 1).ToName();
        result.Value = names;
    }

    public static RuntimeModule GetManifestModule(RuntimeAssembly assembly) => Assemblies.ModuleOf(assembly.m_assembly);

    public static void AssemblyHandle_GetManifestModuleSlow(ObjectHandleOnStack assembly, ObjectHandleOnStack result) =>
        result.Value = GetManifestModule((RuntimeAssembly)assembly.Value);

    public static void AssemblyNative_GetModules(
        QCallAssembly assembly, int loadIfNotFound, int withResourceModules, ObjectHandleOnStack result) =>
        result.Value = new[] { Assemblies.ModuleOf(assembly._assembly) };

    public static void AssemblyNative_GetModule(QCallAssembly assembly, ushort* name, ObjectHandleOnStack result)
    {
        if (name == null) throw new ArgumentNullException(null, "File name cannot be null.");
        if (*name == 0) throw new ArgumentException("Empty file name is not legal.");
        string own = NativeLoader.ScopeName(assembly._assembly);
        if (own.Equals(new string((char*)name), StringComparison.OrdinalIgnoreCase))
            result.Value = Assemblies.ModuleOf(assembly._assembly);
    }
}
