// Runs the facts and theories of one assembly, on osrjit or on any other runtime.
//
// It knows xunit's types only by their names, so it serves the real ones and the stand-ins alike. For a plain test
// (see discovery.rs) it calls only what osrjit's own library has.

namespace Osrjit.Runner;

internal static class Program
{
    private const int BadUsage = 2;
    private const string FilterOption = "--filter";

    /// The arguments: the test's file, the classes that may hold facts, `--`, and what the user wrote.
    private static int Main(string[] arguments)
    {
        int end = Array.IndexOf(arguments, "--");
        var filter = new Filter();
        for (int i = end + 1; i < arguments.Length; i++)
        {
            string word = arguments[i];
            if (word == FilterOption && i + 1 < arguments.Length) filter.Add(arguments[++i]);
            else if (word.StartsWith(FilterOption + "=", StringComparison.Ordinal)) filter.Add(word.Substring(FilterOption.Length + 1));
            else return Refuse("a test takes no arguments but --filter TEXT, and was given `" + word + "`");
        }

        Assembly test = Assembly.GetEntryAssembly();
        if (test == typeof(Program).Assembly) test = Load(arguments[0]);
        var (results, shared) = (new Results(), new Fixtures());
        for (int i = 1; i < end; i++) TestClass.Run(test, arguments[i], filter, shared, results);
        shared.Release("fixtures", results);
        if (results.Count > 0) return results.Finish();
        return Refuse(filter.IsEmpty ? test.GetName().Name + " has no entry point, and no fact that can be run" : test.GetName().Name + " has no fact that matches the filter");
    }

    private static Assembly Load(string file) => Assembly.LoadFrom(file);

    private static int Refuse(string reason)
    {
        Console.Error.WriteLine("error: " + reason);
        return BadUsage;
    }
}

/// Admits the names that contain any of its patterns, or all if it has none.
internal sealed class Filter
{
    /// The parts of each, between its stars.
    private readonly List<string[]> _patterns = new();

    public bool IsEmpty => _patterns.Count == 0;

    /// The JIT's log has a colon before a method's name, and IL has two.
    public void Add(string pattern) => _patterns.Add(pattern.Replace("::", ".").Replace(':', '.').Split('*'));

    public bool Admits(string name)
    {
        foreach (string[] parts in _patterns)
            if (HasInOrder(name, parts)) return true;
        return IsEmpty;
    }

    private static bool HasInOrder(string name, string[] parts)
    {
        int next = 0;
        foreach (string part in parts)
        {
            next = name.IndexOf(part, next, StringComparison.OrdinalIgnoreCase);
            if (next < 0) return false;
            next += part.Length;
        }
        return true;
    }
}
