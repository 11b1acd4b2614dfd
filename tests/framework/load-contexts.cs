// The order in which a load context, its events and the default context are asked, and what each context keeps apart.
// uses: NuGet.Versioning.dll
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using NuGet.Versioning;

class Asking(Func<AssemblyLoadContext, AssemblyName, Assembly> load) : AssemblyLoadContext("asking", true)
{
    protected override Assembly Load(AssemblyName name) => load(this, name);
}

public static class Prog
{
    static readonly Assembly Me = typeof(Prog).Assembly;
    static readonly string Library = Path.Combine(AppContext.BaseDirectory, "NuGet.Versioning.dll");

    static void Show(string what, Func<object> value)
    {
        try { Console.WriteLine($"{what}: {value()}"); }
        catch (Exception e)
        {
            Console.WriteLine($"{what}: {e.GetType().Name} {e.Message.TrimEnd()} {e.InnerException?.GetType().Name}");
        }
    }

    static Assembly Note(string who, object name)
    {
        Console.WriteLine($"  {who} is asked for {name}");
        return null;
    }

    public static string Home() =>
        NuGetVersion.Parse("1.2.3-b").Release
            + " " + AssemblyLoadContext.GetLoadContext(typeof(NuGetVersion).Assembly).Name;

    public static string ByName() =>
        AssemblyLoadContext.GetLoadContext(Type.GetType("Prog, load-contexts").Assembly).Name;

    static object Call(Assembly copy, string method) => copy.GetType("Prog").GetMethod(method).Invoke(null, null);

    static void Isolation()
    {
        var own = new Asking((self, name) =>
            name.Name == "NuGet.Versioning" ? self.LoadFromAssemblyPath(Library) : null);
        Assembly copy = own.LoadFromAssemblyPath(Me.Location);
        Show("own library", () => $"{Call(copy, "Home")} {Call(copy, "ByName")} {copy.IsCollectible}");
        Show("listed", () => string.Join(" ", own.Assemblies.Select(assembly => assembly.GetName().Name)));
        Show("again", () => own.LoadFromStream(File.OpenRead(Me.Location)) == copy);
        using (own.EnterContextualReflection()) Show("contextual", ByName);

        Assembly bytes = Assembly.Load(File.ReadAllBytes(Me.Location));
        Show("bytes", () => $"{Call(bytes, "Home")} [{bytes.Location}] {bytes.ManifestModule.Name} {bytes == Me}");
        Show("from", () => $"{Assembly.LoadFrom(Me.Location) == Me} {Assembly.LoadFile(Me.Location) == Me}");

        var throwing = new Asking((_, name) => name.Name == "NuGet.Versioning" ? throw new TimeoutException() : null);
        try { Call(throwing.LoadFromAssemblyPath(Me.Location), "Home"); }
        catch (TargetInvocationException e) { Console.WriteLine("reference: " + e.InnerException.GetType().Name); }
    }

    static void Order()
    {
        var context = new Asking((_, name) => name.Name switch
        {
            "Throws" => throw new TimeoutException(),
            "Lost" => throw new FileNotFoundException(),
            "Wrong" => Me,
            _ => Note("Load", name),
        });
        context.Resolving += (_, name) => Note("its event", name);
        AssemblyLoadContext.Default.Resolving += (_, name) => Note("the default context's event", name);
        AppDomain.CurrentDomain.AssemblyResolve += (_, e) =>
            e.Name.StartsWith("Alias") ? Me : Note("the domain", e.Name);
        string[] names = ["Nothing", "System.Linq", "System.Private.CoreLib", "Throws", "Lost", "Wrong", "Alias"];
        foreach (string name in names)
            Show(name, () => context.LoadFromAssemblyName(new(name)).GetName().Name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Unloaded()
    {
        var context = new AssemblyLoadContext("brief", isCollectible: true);
        context.Unloading += unloading => Console.WriteLine("unloading " + unloading.Name);
        context.LoadFromAssemblyPath(Library);
        context.Unload();
        Show("afterwards", () => context.LoadFromAssemblyPath(Me.Location));
        return new WeakReference(context, trackResurrection: true);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static object Latecomer() => new System.Collections.Specialized.BitVector32(1).Data;

    static int Main()
    {
        Isolation();
        Order();
        AppDomain.CurrentDomain.AssemblyLoad += (_, e) =>
        {
            string name = e.LoadedAssembly.GetName().Name;
            if (name is "NuGet.Versioning" or "System.Collections.Specialized") Console.WriteLine("loaded " + name);
        };
        Show("latecomer", Latecomer);
        WeakReference context = Unloaded();
        for (int i = 0; i < 10 && context.IsAlive; i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Show("alive", () => context.IsAlive);
        return 100;
    }
}
