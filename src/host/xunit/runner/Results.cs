// What is printed: a line for each case that does not pass, and the counts.

namespace Osrjit.Runner;

/// A failure that the runner finds itself, and so has no stack worth showing.
internal sealed class Failure(string message) : Exception(message);

internal sealed class Results
{
    public const int Success = 100;
    private const int SomeFailed = 101;
    /// How xunit v3 marks the message of an exception that skips a test.
    private const string SkipMark = "$XunitDynamicSkip$";

    // A test may redirect the console, and leave it so.
    private readonly TextWriter _stdout = Console.Out, _stderr = Console.Error;
    private readonly bool _traces = Environment.GetEnvironmentVariable("OSRJIT_TRACE_CASES") == "1";
    private int _passed, _failed, _skipped;
    private string _case;

    public int Count => _passed + _failed + _skipped;

    public Results Begin(string name)
    {
        Trace("begins", _case = name);
        return this;
    }

    public void Pass()
    {
        _passed++;
        Trace("passed", "");
    }

    public void Skip(string reason)
    {
        _skipped++;
        Tell("SKIPPED", "skipped", reason);
    }

    public void Fail(Exception error)
    {
        string message = error.Message ?? "";
        if (error.GetType().Name == "SkipTestException" || message.StartsWith(SkipMark, StringComparison.Ordinal))
        {
            Skip(message.Replace(SkipMark, ""));
            return;
        }
        _failed++;
        bool explainsItself = error is Failure || error.GetType().Namespace == "Xunit.Sdk";
        Tell("FAILED", "failed", explainsItself ? message : error.GetType().FullName + ": " + message);
        // Stacks differ from tier to tier, and stdout must not.
        if (error is not Failure) PrintStack(error.InnerException == null ? error.StackTrace ?? "" : error.ToString());
    }

    private void PrintStack(string stack)
    {
        string[] lines = stack.Split('\n');
        int last = Array.FindLastIndex(lines, line => !line.Contains("Osrjit.Runner.") && !line.Contains("Invoke") && line.Trim() != "");
        for (int i = 0; i <= last; i++) _stderr.WriteLine(lines[i]);
    }

    /// Gives the exit code.
    public int Finish()
    {
        _stdout.WriteLine(Count + (Count == 1 ? " case: " : " cases: ") + _passed + " passed, " + _failed + " failed, " + _skipped + " skipped");
        return _failed == 0 ? Success : SomeFailed;
    }

    private void Tell(string heading, string state, string reason)
    {
        reason = Text.OneLine(string.Join("; ", reason.Split('\n', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)));
        _stdout.WriteLine(heading + " " + _case + ": " + reason);
        Trace(state, reason);
    }

    private void Trace(string state, string detail)
    {
        if (_traces) _stderr.WriteLine("[case " + state + "] " + detail);
    }
}
