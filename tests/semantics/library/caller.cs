// Uses Bare.il: its module initializer, and objects thrown between an assembly that wraps them and one that does not.
// csc: -r:Bare.dll
using System;
using System.Runtime.CompilerServices;

class Failing { static Failing() => Library.Throw("from a static constructor"); }

static class Program
{
    static int Main()
    {
        Console.WriteLine("main");
        return Use();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Use()
    {
        Console.WriteLine("use");
        Exception filtered = null;
        try { Library.Watch(() => Library.Throw("passes through")); }
        catch (RuntimeWrappedException error) when ((filtered = error) != null) { Console.WriteLine($"{error.WrappedException} {error == filtered}"); }

        Console.WriteLine(Library.Catch(() => { try { Library.Throw("declined"); } catch (FormatException) { } }));
        Console.WriteLine(Library.Catch(() => { try { Library.Throw("rethrown"); } catch (Exception) { throw; } }));
        Console.WriteLine(Library.Catch(() => throw new RuntimeWrappedException("wrapped by hand")));
        Console.WriteLine(Library.Catch(() => new Lazy<int>(() => { Library.Throw("through the core library"); return 0; }).Value.ToString()));

        try { new Failing(); }
        catch (TypeInitializationException error) { Console.WriteLine(error.InnerException.GetType().Name); }
        try { typeof(Library).GetMethod("Throw").Invoke(null, ["invoked"]); }
        catch (Exception error) { Console.WriteLine(error.InnerException.GetType().Name); }
        return Library.Ready;
    }
}
