// Timing and assertions.

namespace System.Diagnostics;

public class Stopwatch
{
    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;
    /// Nanoseconds: those of the finished intervals, and the start of the present one.
    private long _finished, _started;

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => _finished + (IsRunning ? GetTimestamp() - _started : 0);
    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);
    public override string ToString() => Elapsed.ToString();

    public static long GetTimestamp() => NativeSystem.Nanoseconds();
    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());
    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) => new((endingTimestamp - startingTimestamp) / 100);
    public static Stopwatch StartNew() => new() { IsRunning = true, _started = GetTimestamp() };

    public void Start() => Set(ElapsedTicks, true);
    public void Stop() => Set(ElapsedTicks, false);
    public void Reset() => Set(0, false);
    public void Restart() => Set(0, true);
    private void Set(long finished, bool running) => (_finished, _started, IsRunning) = (finished, GetTimestamp(), running);
}

/// Written text goes to a debugger, and none is attached.
public static partial class Debug
{
    public static void Assert(bool condition) => Assert(condition, "", "");
    public static void Assert(bool condition, string message) => Assert(condition, message, "");
    public static void Assert(bool condition, ref AssertInterpolatedStringHandler message) => Assert(condition, message.ToString(), "");
    public static void Fail(string message) => Assert(false, message, "");
    public static void Write(string message) { }
    public static void WriteLine(string message) { }
    public static void WriteLineIf(bool condition, string message) { }
    public static void Print(string message) { }
    public static void WriteLine(object value) { }
    public static void WriteLine(string format, params object[] args) { }

    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Environment.FailFast(("Assertion failed.\n" + message + "\n" + detailMessage).TrimEnd());
    }
}

public sealed class Trace
{
    public static void Assert(bool condition) => Debug.Assert(condition);
    public static void Assert(bool condition, string message) => Debug.Assert(condition, message);
    public static void Fail(string message) => Debug.Fail(message);
    public static void WriteLine(string message) { }
}

public static class Debugger
{
    public static bool IsAttached => false;
    public static void Break() { }
}
