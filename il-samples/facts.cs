// A test as dotnet/runtime writes them: facts, and no Main.
using Xunit;

public class Loops
{
    static int Sum(int count)
    {
        int sum = 0;
        for (int i = 0; i < count; i++) sum += i & 3;
        return sum;
    }

    [Fact] public static int TestEntryPoint() => Sum(100_000) == 150_000 ? 100 : 1;
    [Theory, InlineData(0, 0), InlineData(8, 12)] public void Short(int count, int sum) => Assert.Equal(sum, Sum(count));
    [Fact(Skip = "it takes seconds")] public void Longest() => Assert.True(Sum(int.MaxValue) < 0);
}
