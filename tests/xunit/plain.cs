// What a test can use on osrjit's own library. A case whose name starts with `Bad` fails.
using System.Collections;

public enum Colour { Red, Green }

public readonly struct Metres(int value)
{
    public int Value => value;
    public static implicit operator Metres(int value) => new(value);
}

public class Rows : IEnumerable<object[]>
{
    public static IEnumerable<object[]> UpTo(int count) => Enumerable.Range(1, count).Select(n => new object[] { n });
    public IEnumerator<object[]> GetEnumerator() { yield return ["from a class"]; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class Data
{
    public static readonly TheoryData<int, string> Pairs = new() { { 1, "1" }, { 22, "22" } };
    public static IEnumerable<object[]> None => [];
    public static IEnumerable<object[]> Throwing => throw new InvalidOperationException("no rows today");
    public static IEnumerable<object[]> Lists => [[new List<long> { 1 }, new[] { "a" }]];

    [Theory, MemberData(nameof(Pairs))] public void Field(int n, string text) => Assert.Equal(text, n.ToString());
    [Theory, MemberData(nameof(Rows.UpTo), 2, MemberType = typeof(Rows))] public void Method(int n) => Assert.InRange(n, 1, 2);
    [Theory, ClassData(typeof(Rows))] public void Class(string text) => Assert.StartsWith("from", text);
    [Theory, InlineData(null), InlineData("x", Skip = "not this row")] public void Null(string text) => Assert.Null(text);
    [Theory, InlineData(1, 1, 1, 1, 1)] public void Converts(long a, double b, Colour c, int? d, Metres e) => Assert.Equal(5, a + b + (int)c + d + e.Value);
    [Theory, InlineData(1.5f, typeof(float)), InlineData(null, typeof(object))] public void Generic<T>(T value, Type type) => Assert.Equal(type, typeof(T));
    [Theory, MemberData(nameof(Lists))] public void Nested<T, U>(IEnumerable<T> list, U[] array) => Assert.Equal((typeof(long), typeof(string)), (typeof(T), typeof(U)));

    [Theory, MemberData(nameof(None))] public void BadEmpty(int n) { }
    [Theory, MemberData(nameof(Throwing))] public void BadSource(int n) { }
    [Theory, InlineData(1, 2)] public void BadCount(int n) { }
    [Fact] public void BadParameter(int n) { }
}

public abstract class Base<T> where T : new()
{
    protected abstract string Expected { get; }
    [Fact] public void Inherited() => Assert.Equal(Expected, typeof(T).Name);
    [Fact] public virtual void Overridden() => Assert.Fail();
    [Fact] public static void Static() => Assert.NotNull(new T());
}

public class Derived : Base<int>
{
    protected override string Expected => "Int32";
    public override void Overridden() { }
}

public class Lifetime : IDisposable
{
    private static int s_alive, s_initialized;
    private int _uses;

    [System.Runtime.CompilerServices.ModuleInitializer] internal static void Initialize() => s_initialized++;
    public Lifetime() => s_alive++;
    public void Dispose() => s_alive--;

    [Fact] public void First() => Assert.Equal((1, 1, 1), (s_alive, ++_uses, s_initialized));
    [Fact] public void BadSecond() => throw new NotSupportedException("two\nlines");
    [Fact] public void Third() => Assert.Equal((1, 1), (s_alive, ++_uses));
    [Fact] public async Task Awaited() => await Assert.ThrowsAsync<FormatException>(async () => { await Task.Yield(); throw new FormatException(); });
    [Fact] public async Task<int> BadAwaitedResult() { await Task.Yield(); return 0; }
    [Fact] public Task HasNoResult() => Task.FromResult(0);
    [Fact(Skip = "not yet")] public void Skipped() => Assert.Fail();

    public static class Inner
    {
        [Fact] public static void Silences() => Console.SetOut(TextWriter.Null);
    }
}

public static class Assertions
{
    private static void Refuses(Action assertion) => Assert.Equal("XunitException", Record.Exception(assertion)?.GetType().Name);

    [Fact]
    public static void HoldWhenTheyShould()
    {
        Assert.Equal(new[] { new[] { 1 } }, new List<int[]> { new[] { 1 } });
        Assert.Equal(new HashSet<int> { 1, 2 }, new HashSet<int> { 2, 1 });
        Assert.Equal(new Dictionary<int, int> { [1] = 1, [2] = 2 }, new Dictionary<int, int> { [2] = 2, [1] = 1 });
        Assert.Equal(double.NaN, double.NaN);
        Assert.Equal(1.004, 1.001, 2);
        Assert.ThrowsAny<ArithmeticException>(() => throw new OverflowException());
    }

    [Fact]
    public static void FailWhenTheyShould()
    {
        Refuses(() => Assert.Equal(new[] { 1, 2 }, new[] { 2, 1 }));
        Refuses(() => Assert.Equal(new[] { 1 }, new[] { 1, 1 }));
        Refuses(() => Assert.Equal<object>(new int[1, 2], new int[2, 1]));
        Refuses(() => Assert.Equal<object>(1, 1L));
        Refuses(() => Assert.Equal(1.0, double.NaN, 0.5));
        Refuses(() => Assert.NotEqual("a", "a"));
        Refuses(() => Assert.Same(new object(), new object()));
        Refuses(() => Assert.False((bool?)null));
        Refuses(() => Assert.Throws<ArithmeticException>(() => throw new OverflowException()));
        Refuses(() => Assert.Throws<Exception>(() => { }));
        Refuses(() => Assert.Single(new[] { 1, 2 }));
        Refuses(() => Assert.Contains(3, new[] { 1, 2 }));
        Refuses(() => Assert.IsType<object>("a"));
    }
}
