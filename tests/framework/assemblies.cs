// What an assembly tells of itself, and how loading one fails.
// uses: NuGet.Versioning.dll
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

[assembly: AssemblyVersion("1.2.3.4")]

public static class Prog
{
    public class Open { public class Inner<T>; class Hidden; }

    static readonly Assembly Me = typeof(Prog).Assembly;

    static void Show(string what, Func<object> value)
    {
        try { Console.WriteLine($"{what}: {value()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name} {e.HResult:x} {e.Message.TrimEnd()}"); }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string Caller() => Assembly.GetCallingAssembly().GetName().Name;

    static void Manifest()
    {
        Show("names", () =>
            $"{Me.FullName} | {typeof(object).Assembly.FullName} | {typeof(Console).Assembly.GetName()}");
        Show("file", () => $"{Path.GetFileName(Me.Location)} {Me.ManifestModule.Name} {Me.ManifestModule.ScopeName}");
        Show("base", () => AppContext.BaseDirectory == Path.GetDirectoryName(Me.Location) + "/");
        Show("command", () => Environment.GetCommandLineArgs()[0] == Me.Location);
        Show("facts", () => $"{Me.ImageRuntimeVersion} {Me.IsDynamic} {Me.IsCollectible} {Me.EntryPoint.Name}");
        Show("who", () => $"{Assembly.GetEntryAssembly() == Me} {Assembly.GetExecutingAssembly() == Me} {Caller()}");
        Show("invoked", () => typeof(Prog).GetMethod("Caller").Invoke(null, null));
        Show("reference", () => Me.GetReferencedAssemblies().Single(name => name.Name == "System.Linq"));
        Show("modules", () => $"{Me.GetModules().Length} {Me.GetModule("ASSEMBLIES.DLL")} {Me.GetModule("x") == null}");
    }

    static void Types()
    {
        Assembly facade = Assembly.Load("System.Buffers");
        Show("exported", () => string.Join(" ", Me.GetExportedTypes().Select(type => type.Name)));
        Show("defined", () => Me.GetTypes().Any(type => type.Name == "Hidden"));
        Show("nested", () => $"{Me.GetType("Prog+Open+Inner`1")} {Me.GetType("prog+OPEN", false, true)}");
        Show("absent", () => $"{Me.GetType("prog") == null} {Me.GetType("<Module>") == null}");
        Show("absent", () => Me.GetType("Prog+Nothing", true));
        Show("forwarded", () => $"{string.Join(" ", facade.GetForwardedTypes().Select(type => type.Name))}");
        Show("forwarded", () => facade.GetType("system.buffers.arraypool`1", true, true).Assembly.GetName().Name);
        AppDomain.CurrentDomain.TypeResolve += (_, e) => e.Name == "System.Uri" ? typeof(Uri).Assembly : null;
        Show("resolved", () => Type.GetType("System.Uri"));
    }

    static void Resources()
    {
        Assembly library = typeof(NuGet.Versioning.NuGetVersion).Assembly;
        string name = library.GetManifestResourceNames().First(name => name.EndsWith(".resources"));
        Show("magic", () => new BinaryReader(library.GetManifestResourceStream(name)).ReadUInt32().ToString("x"));
        Show("info", () => $"{library.GetManifestResourceInfo(name).ResourceLocation}");
        Show("absent", () =>
            $"{Me.GetManifestResourceStream(name) == null} {Me.GetManifestResourceInfo(name) == null}");
        Show("unnamed", () => Me.GetManifestResourceStream(""));
        AppDomain.CurrentDomain.ResourceResolve += (_, _) => library;
        Show("resolved", () => Me.GetManifestResourceStream(name) != null);
        Show("satellite", () => Me.GetSatelliteAssembly(CultureInfo.InvariantCulture));
    }

    static void Failures()
    {
        var context = new AssemblyLoadContext("plain");
        Show("name", () => Assembly.Load("Nothing, Version=1.2, PublicKeyToken=0123456789abcdef"));
        Show("version", () => Assembly.Load("System.Linq, Version=99.0.0.0"));
        Show("case", () => Assembly.Load("system.linq, Version=4.0").GetName().Name);
        Show("quiet", () => Type.GetType("A, Nothing") == null);
        Show("file", () => context.LoadFromAssemblyPath("/no/such.dll"));
        Show("folder", () => context.LoadFromAssemblyPath("/usr"));
        Show("text", () => context.LoadFromAssemblyPath("/bin/sh"));
        Show("bytes", () => Assembly.Load([1, 2, 3]));
    }

    static int Main()
    {
        Manifest();
        Types();
        Resources();
        Failures();
        AppContext.SetData("Own", 7);
        AppContext.SetData("RUNTIME_IDENTIFIER", null);
        Show("data", () => $"{AppContext.GetData("Own")} {AppContext.GetData("RUNTIME_IDENTIFIER") == null}");
        return 100;
    }
}
