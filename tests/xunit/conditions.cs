// What needs .NET's library: the attributes of dotnet/runtime's tests, fixtures, and the rarer kinds of method.
// A case whose name starts with `Bad` fails, and one with `Not` is skipped.
using Microsoft.DotNet.XUnitExtensions;
using TestLibrary;
using Xunit;
using Xunit.Abstractions;

public class Conditions
{
    public static bool Yes => true;
    public static bool No() => false;

    [ConditionalFact(nameof(Yes))] public void Own() { }
    [ConditionalFact(nameof(Yes), nameof(No))] public void NotOwn() => Assert.Fail();
    [ConditionalTheory(typeof(PlatformDetection), nameof(PlatformDetection.Is64BitProcess)), InlineData(1)] public void Theory(int n) { }
    [ConditionalFact("Missing")] public void BadCondition() { }
    [ConditionalFact] public void NotByException() => throw new SkipTestException("found out late");

    [Fact, ActiveIssue("one")] public void NotWithIssue() => Assert.Fail();
    [Fact, ActiveIssue("two", TestRuntimes.Mono)] public void IssueOfMono() { }
    [Fact, ActiveIssue("three", typeof(Utilities), nameof(Utilities.IsNativeAot))] public void IssueOfAot() { }
    [Fact, ActiveIssue("four", typeof(Conditions), nameof(Yes))] public void NotWithTrueIssue() => Assert.Fail();
    [Fact, PlatformSpecific(TestPlatforms.Windows)] public void NotOnLinux() => Assert.Fail();
    [Fact, PlatformSpecific(TestPlatforms.AnyUnix), OuterLoop, SkipOnMono("five")] public void OnLinux() { }
    [Fact, SkipOnPlatform(TestPlatforms.Linux | TestPlatforms.OSX, "six")] public void NotHere() => Assert.Fail();
    [Fact, SkipOnTargetFramework(TargetFrameworkMonikers.NetFramework)] public void OnCore() { }
    [Fact, SkipOnCoreClr("seven", RuntimeConfiguration.Checked)] public void OnRelease() { }
    [Fact, SkipOnCoreClr("eight", RuntimeTestModes.JitMinOpts)] public void Optimized() => Console.WriteLine("optimized");
}

[ConditionalClass(typeof(Conditions), nameof(Conditions.No))]
public class Excluded
{
    [Fact] public void NotAtAll() => Assert.Fail();
}

public class Counter : IDisposable
{
    public int Uses;
    public void Dispose() => Console.WriteLine($"used {Uses} times");
}

public class Methods(Counter counter, ITestOutputHelper output) : IClassFixture<Counter>, IAsyncLifetime
{
    public async Task InitializeAsync() { await Task.Yield(); counter.Uses++; }
    public Task DisposeAsync() => Task.CompletedTask;

    [Fact] public void Logs() => output.WriteLine("logged {0}", 1);
    [Theory, InlineData(1)] public void Optional(int a, int b = 7) => Assert.Equal(7, b);
    [Theory, InlineData(0), InlineData(2, 5, 6), InlineData(1, new long[] { 5 })] public void Many(int count, params long[] rest) => Assert.Equal(count, rest.Length);
    [Fact] public async void BadAsyncVoid() { await Task.Yield(); Assert.Fail("late"); }
    [Fact] public async ValueTask BadValueTask() { await Task.Yield(); Assert.Fail("later"); }
}
