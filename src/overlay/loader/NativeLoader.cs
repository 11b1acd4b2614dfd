// The internal calls for assemblies and load contexts. A `module` is an assembly's number, and 0 is none.

namespace System.Runtime;

internal static unsafe class NativeLoader
{
    /// From now on a reference that no file meets goes to `Helpers.ResolveAssembly`.
    [MethodImpl(InternalCall)] public static extern void UseResolver();
    /// From now on each assembly that is loaded goes to `Helpers.AnnounceAssembly`.
    [MethodImpl(InternalCall)] public static extern void AnnounceLoads();

    /// One that the host gives the program, or null.
    [MethodImpl(InternalCall)] public static extern string Property(string name);
    /// Whether it is there, and not `false`.
    [MethodImpl(InternalCall)] public static extern bool HasProperty(string name);
    /// A list of a plug-in's assemblies (0), native folders (1) or resource folders (2), or why there is none (3).
    [MethodImpl(InternalCall)] public static extern string ComponentAssets(string path, int part);

    /// Its number. The default context is 0.
    [MethodImpl(InternalCall)] public static extern int NewContext(bool overridesLoad);
    [MethodImpl(InternalCall)] public static extern int ContextOf(nint module);
    /// In the order of loading; 0 past the last.
    [MethodImpl(InternalCall)] public static extern nint LoadedAt(int index);
    [MethodImpl(InternalCall)] public static extern nint FindLoaded(int context, string name, string culture);
    /// Among the files of the framework and of the program. Neither this nor the next two load the assembly.
    [MethodImpl(InternalCall)] public static extern nint FindFile(string name);
    /// Gives 0 for what is no image, and an `errno`, negated, for a file that can't be read.
    [MethodImpl(InternalCall)] public static extern nint OpenFile(string path);
    [MethodImpl(InternalCall)] public static extern nint OpenBytes(ref byte first, int length);
    /// Does nothing to one that is loaded. A dynamic one is never found by its name.
    [MethodImpl(InternalCall)] public static extern void Load(nint module, int context);
    [MethodImpl(InternalCall)] public static extern bool IsDynamic(nint module);
    [MethodImpl(InternalCall)] public static extern bool HaveSameImage(nint left, nint right);

    [MethodImpl(InternalCall)] public static extern nint Program();
    /// That of the method so many calls above the one that holds a `StackCrawlMark`.
    [MethodImpl(InternalCall)] public static extern nint Caller(int levels);
    /// The assembly that an `AssemblyRef` names.
    [MethodImpl(InternalCall)] public static extern nint Bind(nint module, int token);

    /// Null for one that came from no file.
    [MethodImpl(InternalCall)] public static extern string Location(nint module);
    [MethodImpl(InternalCall)] public static extern string ScopeName(nint module);
    [MethodImpl(InternalCall)] public static extern byte* RawMetadata(nint module, out int length);
    /// `token` stands for a table here.
    [MethodImpl(InternalCall)] public static extern int RowCount(nint module, int token);
    [MethodImpl(InternalCall)] public static extern int HashAlgorithm(nint module);
    [MethodImpl(InternalCall)] public static extern nint EntryMethod(nint module);

    // In these five, `token` is that of the `Assembly` row or of an `AssemblyRef`.
    [MethodImpl(InternalCall)] public static extern string Name(nint module, int token);
    [MethodImpl(InternalCall)] public static extern string Culture(nint module, int token);
    [MethodImpl(InternalCall)] public static extern int VersionPart(nint module, int token, int part);
    [MethodImpl(InternalCall)] public static extern int Flags(nint module, int token);
    [MethodImpl(InternalCall)] public static extern byte* PublicKey(nint module, int token, out int length);

    [MethodImpl(InternalCall)] public static extern string ResourceName(nint module, int row);
    /// The `AssemblyRef` or the `File` that holds it; 0 if this image does.
    [MethodImpl(InternalCall)] public static extern int ResourceHome(nint module, int row);
    [MethodImpl(InternalCall)] public static extern byte* ResourceData(nint module, int row, out int length);

    /// Whether it and all that enclose it are public.
    [MethodImpl(InternalCall)] public static extern bool IsExported(nint module, int typeRow);
    [MethodImpl(InternalCall)] public static extern nint DefinedType(nint module, int typeRow);
    /// 0 for a nested one.
    [MethodImpl(InternalCall)] public static extern nint ForwardedType(nint module, int token);
    /// `path` has a zero before the name of each nested type.
    [MethodImpl(InternalCall)] public static extern nint TypeAtPath(nint module, string path, bool ignoreCase);
}
