// Finding native libraries, in the order that .NET documents.

using System.IO;
using System.Reflection;
using System.Runtime.Loader;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    /// The library that a P/Invoke names.
    public static nint LibraryOf(nint import)
    {
        MethodInfo method = NativeSignature.MethodOf(import);
        Assembly assembly = method.Module.Assembly;
        string name = method.GetCustomAttribute<DllImportAttribute>().Value;
        DllImportSearchPath? paths = Libraries.DeclaredPaths(method) ?? Libraries.DeclaredPaths(assembly);
        nint resolved = NativeLibrary.LoadLibraryCallbackStub(name, assembly, paths.HasValue, (uint)(paths ?? 0));
        return resolved != 0 ? resolved : new Libraries(name).Find(assembly, paths, throws: true);
    }
}

/// One search, which remembers why each attempt failed.
internal sealed class Libraries(string name)
{
    private readonly List<string> _errors = [];

    public static DllImportSearchPath? DeclaredPaths(ICustomAttributeProvider owner) =>
        owner.GetCustomAttributes(typeof(DefaultDllImportSearchPathsAttribute), false)
            is [DefaultDllImportSearchPathsAttribute declared, ..] ? declared.Paths : null;

    public nint Find(Assembly assembly, DllImportSearchPath? paths, bool throws)
    {
        AssemblyLoadContext context = AssemblyLoadContext.GetLoadContext(assembly);
        nint library = context.LoadUnmanagedDll(name);
        if (library == 0) library = Probe(assembly, paths);
        if (library == 0) library = context.GetResolvedUnmanagedDll(assembly, name);
        return library == 0 && throws ? throw NotFound() : library;
    }

    public nint OpenExactly(bool throws) =>
        Open(name) is var library && library == 0 && throws ? throw NotFound() : library;

    private nint Probe(Assembly assembly, DllImportSearchPath? paths)
    {
        if (Path.IsPathRooted(name)) return Open(name);
        string hostFolders = AppContext.GetData("NATIVE_DLL_SEARCH_DIRECTORIES") as string ?? "";
        List<string> folders = [.. hostFolders.Split(':', StringSplitOptions.RemoveEmptyEntries)];
        bool looksBeside = paths?.HasFlag(DllImportSearchPath.AssemblyDirectory) ?? true;
        if (looksBeside && !assembly.IsDynamic && assembly.Location != "")
            folders.Add(Path.GetDirectoryName(assembly.Location));
        // Without a folder, the system searches its own.
        if (paths != DllImportSearchPath.AssemblyDirectory) folders.Add("");
        foreach (string file in FileNames())
            foreach (string folder in folders)
                if (Open(Path.Join(folder, file)) is var library and not 0) return library;
        return 0;
    }

    private string[] FileNames()
    {
        string[] bare = name.Contains('/') ? [name] : [name, "lib" + name];
        string[] suffixed = Array.ConvertAll(bare, file => file + ".so");
        bool hasSuffix = name.EndsWith(".so", StringComparison.Ordinal) || name.Contains(".so.");
        return hasSuffix ? [.. bare, .. suffixed] : [.. suffixed, .. bare];
    }

    private nint Open(string path)
    {
        // `libc.so` is only a script for the linker.
        nint library = NativeCall.Open(path == "libc" ? "libc.so.6" : path);
        if (library == 0 && NativeCall.OpenError() is { } error && !_errors.Contains(error)) _errors.Add(error);
        return library;
    }

    private DllNotFoundException NotFound() => new(
        $"Unable to load shared library '{name}' or one of its dependencies. In order to help diagnose loading " +
        "problems, consider using a tool like strace. If you're using glibc, consider setting the LD_DEBUG " +
        $"environment variable: \n{string.Join('\n', _errors)}\n");
}

[Replaces(typeof(NativeLibrary))]
internal static unsafe class NativeLibraryOverlay
{
    public static nint NativeLibrary_LoadFromPath(ushort* path, int throws) =>
        new Libraries(new string((char*)path)).OpenExactly(throws != 0);

    public static nint NativeLibrary_LoadByName(
        ushort* name, QCallAssembly caller, int hasPaths, uint paths, int throws)
    {
        Assembly assembly = As<byte, RuntimeAssembly>(ref *(byte*)caller._ptr);
        DllImportSearchPath? asked = hasPaths != 0 ? (DllImportSearchPath)paths : Libraries.DeclaredPaths(assembly);
        return new Libraries(new string((char*)name)).Find(assembly, asked, throws != 0);
    }

    public static void NativeLibrary_FreeLib(nint library) => NativeCall.Close(library);

    public static nint NativeLibrary_GetSymbol(nint library, ushort* symbol, int throws)
    {
        string name = new((char*)symbol);
        nint address = NativeCall.Symbol(library, name);
        return address != 0 || throws == 0 ? address
            : throw new EntryPointNotFoundException($"Unable to find an entry point named '{name}' in shared library.");
    }
}
