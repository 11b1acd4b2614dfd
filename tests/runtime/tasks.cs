// Tasks, `async` methods and parallel loops.
using System;
using System.Threading;
using System.Threading.Tasks;

static class Prog
{
    static async Task<int> Square(int n)
    {
        await Task.Delay(1);
        await Task.Yield();
        return n < 0 ? throw new ArgumentException("negative") : n * n;
    }

    static async Task Main()
    {
        Console.WriteLine(string.Join(" ", await Task.WhenAll(Square(1), Square(2), Task.Run(() => Square(3)))));
        try { await Square(-1); }
        catch (ArgumentException e) { Console.WriteLine(e.Message); }
        try { Square(-1).Wait(); }
        catch (AggregateException e) { Console.WriteLine(e.Message); }

        var answer = new TaskCompletionSource<int>();
        Task<int> blocked = Task.Run(() => answer.Task.Result + 1);
        ThreadPool.QueueUserWorkItem(_ => answer.SetResult(41));
        Console.WriteLine(await blocked.ContinueWith(done => done.Result * 2));

        int sum = 0;
        Parallel.For(0, 100, i => Interlocked.Add(ref sum, i));
        Console.WriteLine(sum);
    }
}
