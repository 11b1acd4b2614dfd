// From the name of an assembly to the assembly, asking the program's resolvers in .NET's order.

using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;

namespace System.Runtime;

[Replaces(typeof(RuntimeAssembly))]
internal static unsafe class AssemblyBinder
{
    private const string CoreLibrary = "System.Private.CoreLib";

    public static void AssemblyNative_InternalLoad(
        NativeAssemblyNameParts* parts, ObjectHandleOnStack requester, StackCrawlMarkHandle mark, int throwIfNotFound,
        ObjectHandleOnStack context, ObjectHandleOnStack result)
    {
        var name = new AssemblyName(parts);
        if (string.IsNullOrEmpty(name.Name)) throw new ArgumentException(SR.Format_StringZeroLength);
        var asker = (RuntimeAssembly)requester.Value;
        int number = LoadContexts.Default;
        if (context.Value is AssemblyLoadContext given) number = LoadContexts.NumberOf(given);
        else if ((asker ??= Assemblies.AssemblyOf(Assemblies.Caller(mark))) != null)
            number = NativeLoader.ContextOf(asker.m_assembly);
        result.Value = Bind(name, number, asker, throwIfNotFound != 0);
    }

    internal static bool IsCoreLibrary(string name) => name.Equals(CoreLibrary, StringComparison.OrdinalIgnoreCase);

    internal static RuntimeAssembly Bind(AssemblyName name, int context, RuntimeAssembly asker, bool throwIfNotFound)
    {
        if (IsCoreLibrary(name.Name)) return (RuntimeAssembly)typeof(object).Assembly;
        // A resolver that failed would need these for its message.
        if (name.Name == CoreLibrary + ".resources")
            return throwIfNotFound ? throw LoadFailures.NotFound(name.FullName) : null;

        name.CultureInfo ??= CultureInfo.InvariantCulture;
        if (name.RawPublicKey == null && name.RawPublicKeyToken == null) name.SetPublicKeyToken([]);
        Exception cause = null;
        try
        {
            if (InContext(name, context) is { } found) return found;
        }
        catch (FileNotFoundException failure) { cause = failure; }
        catch (Exception failure) { throw LoadFailures.OfResolver(Spell(name), failure); }

        try
        {
            if (AssemblyLoadContext.OnAssemblyResolve(asker, Spell(name)) is { } found) return found;
        }
        catch (FileNotFoundException failure) { cause = failure; }
        catch (Exception failure) { throw LoadFailures.OfResolver(Spell(name), failure); }
        return throwIfNotFound ? throw LoadFailures.NotFound(Spell(name), cause) : null;
    }

    private static RuntimeAssembly InContext(AssemblyName name, int number)
    {
        bool isDefault = number == LoadContexts.Default, isSatellite = name.CultureName.Length > 0;
        nint module = NativeLoader.FindLoaded(number, name.Name, name.CultureName);
        if (module == 0 && isDefault && !isSatellite) module = NativeLoader.FindFile(name.Name);
        if (module != 0 && !(new AssemblyIdentity(module).Version < name.Version))
        {
            NativeLoader.Load(module, number);
            return Assemblies.AssemblyOf(module);
        }
        AssemblyLoadContext context = LoadContexts.Numbered(number);
        RuntimeAssembly found = isDefault ? null : context?.ResolveUsingLoad(name);
        if (isSatellite) found ??= context?.ResolveSatelliteAssembly(name);
        else if (!isDefault) found ??= InContext(name, LoadContexts.Default);
        return found ?? context?.ResolveUsingEvent(name);
    }

    /// As .NET's runtime does, which shows a part of the version that was left out as 65535.
    private static string Spell(AssemblyName name) =>
        name.Version is { Revision: < 0 } version
            ? name.FullName.Replace(
                $"Version={version},", $"Version={version}{(version.Build < 0 ? ".65535" : "")}.65535,")
            : name.FullName;
}

internal static partial class Helpers
{
    /// Binds an `AssemblyRef`, or without one a `name`. Gives null, or the exception that says why it failed.
    public static Exception ResolveAssembly(nint module, int token, string name, ref nint found)
    {
        try
        {
            AssemblyName wanted = token != 0 ? new AssemblyIdentity(module, token).ToName() : new AssemblyName(name);
            found = AssemblyBinder.Bind(
                wanted, NativeLoader.ContextOf(module), Assemblies.AssemblyOf(module), true).m_assembly;
            return null;
        }
        catch (Exception failure) { return failure; }
    }
}
