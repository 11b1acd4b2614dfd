// The static constructor runs before an object is allocated: if it throws, there is no object to finalize.
using System;
using System.Runtime.CompilerServices;

class Broken
{
    static Broken() => throw new Exception();
    ~Broken() => Program.Finalized++;
}

class Generic<T> { static Generic() => throw new Exception(); }

static class Program
{
    public static int Finalized;

    static T Make<T>() where T : new() => new T();

    static int Main()
    {
        Func<object>[] ways =
        [
            () => new Broken(), Make<Broken>, () => Activator.CreateInstance(typeof(Broken)),
            () => typeof(Broken).GetConstructors()[0].Invoke(null), () => RuntimeHelpers.GetUninitializedObject(typeof(Broken)),
        ];
        foreach (Func<object> make in ways)
            try { make(); } catch (Exception error) { Console.WriteLine(error.GetType().Name); }
        try { new Generic<int>(); } catch (TypeInitializationException error) { Console.WriteLine(error.TypeName); }
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine(Finalized);
        return 100;
    }
}
