// The order of filters and finally blocks, nested throws, traces and static constructors.
using System;
using System.Runtime.CompilerServices;

static class Broken { public static int Value; static Broken() { Console.WriteLine("runs once"); throw new FormatException("inner"); } }
static class First { public static int Value; static First() => Value = Second.Value + 1; }
static class Second { public static int Value; static Second() => Value = First.Value + 10; }

static class Prog
{
    static bool Say(string text, bool result)
    {
        Console.WriteLine(text);
        return result;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool Throw(string message) => throw new InvalidOperationException(message);

    static bool CatchesItsOwn()
    {
        try { return Throw("in a filter"); }
        catch (Exception) when (Say("nested filter", true)) { return false; }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Inner(int depth)
    {
        try
        {
            if (depth == 0) Throw("deep");
            Inner(depth - 1);
        }
        catch (FormatException) { Console.WriteLine("wrong type"); }
        catch (Exception) when (Say("filter " + depth, depth == 2)) { Console.WriteLine("rethrow"); throw; }
        finally
        {
            try { Throw("in a finally"); }
            catch (Exception e) when (Say(e.Message + " " + depth, true)) { }
        }
    }

    static int Count(string text, string part) => text.Split(part).Length - 1;

    static void Expect(Action action)
    {
        try { action(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message + " " + e.InnerException?.Message); }
    }

    static void Main()
    {
        try { Inner(3); }
        catch (Exception) when (Throw("a filter that throws declines")) { }
        catch (Exception) when (CatchesItsOwn()) { }
        catch (Exception e) when (e.StackTrace.Contains("Main"))
        {
            Console.WriteLine(e.Message + " " + Count(e.StackTrace, "Prog.Throw") + " " + Count(e.StackTrace, "Prog.Inner"));
        }
        Expect(() => { try { Throw("lost"); } finally { Throw("replaces it"); } });
        Expect(() => Broken.Value++);
        Expect(() => Broken.Value++);
        Console.WriteLine(First.Value + " " + Second.Value);

        object text = "text";
        int[] none = null;
        int minusOne = -1;
        Expect(() => none[0]++);
        Expect(() => throw null);
        Expect(() => Console.WriteLine((int)text));
        Expect(() => Console.WriteLine((IDisposable)text));
        Expect(() => ((object[])new string[1])[0] = 1);
        Expect(() => text = new int[minusOne]);
        Expect(() => text = new byte[100000, 100000]);
    }
}
