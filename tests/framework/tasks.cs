// The thread pool, timers, tasks, and what the framework builds on them.

using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

static class Program
{
    static void Show(string label, object value) => Console.WriteLine(label + ": " + value);

    static async Task Timers()
    {
        var order = new ConcurrentQueue<int>();
        await Task.WhenAll(new[] { 120, 10, 60 }.Select(async delay =>
        {
            await Task.Delay(delay);
            order.Enqueue(delay);
        }));
        Show("delays", string.Join(" ", order));

        // Work that takes far more real time than it counts must not make the second timer early.
        Task first = Task.Delay(60);
        var watch = Stopwatch.StartNew();
        for (var bytes = new byte[1 << 20]; watch.ElapsedMilliseconds < 40;) Array.Clear(bytes);
        watch.Restart();
        await Task.WhenAll(first, Task.Delay(60));
        Show("not early", watch.ElapsedMilliseconds >= 50);

        using var ticks = new SemaphoreSlim(0);
        await using (var timer = new Timer(_ => ticks.Release(), null, 60_000, 60_000))
        {
            Show("timer", (Timer.ActiveCount, timer.Change(0, 2)));
            for (int i = 0; i < 3; i++) await ticks.WaitAsync();
        }
        Show("disposed", Timer.ActiveCount);

        using var source = new CancellationTokenSource(10);
        Task endless = Task.Delay(Timeout.Infinite, source.Token);
        Show("cancelled", (await Task.WhenAny(endless)).Status);

        using var signal = new AutoResetEvent(false);
        var timedOut = new TaskCompletionSource<bool>();
        ThreadPool.RegisterWaitForSingleObject(signal, (_, isLate) => timedOut.SetResult(isLate), null, 10, true);
        Show("registered wait", await timedOut.Task);
    }

    static async Task Contexts()
    {
        var local = new AsyncLocal<string> { Value = "outer" };
        string inner = await Task.Run(async () =>
        {
            local.Value += " inner";
            await Task.Yield();
            return local.Value + " " + Thread.CurrentThread.IsThreadPoolThread;
        });
        Show("async local", (inner, local.Value));
    }

    static async Task Channels()
    {
        var channel = Channel.CreateBounded<int>(4);
        Task<int>[] readers = [Task.Run(Read), Task.Run(Read)];
        await Parallel.ForAsync(0, 500, channel.Writer.WriteAsync);
        channel.Writer.Complete();
        Show("channel", (await Task.WhenAll(readers)).Sum());

        async Task<int> Read()
        {
            int sum = 0;
            await foreach (int item in channel.Reader.ReadAllAsync()) sum += item;
            return sum;
        }
    }

    static void Parallelism()
    {
        var counts = new ConcurrentDictionary<int, int>();
        Parallel.For(0, 5000, i => counts.AddOrUpdate(i % 3, 1, (_, count) => count + 1));
        Show("parallel", string.Join(" ", counts.OrderBy(pair => pair.Key)));
        var query = Enumerable.Range(0, 300).AsParallel().WithDegreeOfParallelism(3).Where(i => i % 50 == 0);
        Show("query", string.Join(" ", query.OrderByDescending(i => i)));

        using var all = new Barrier(3);
        Parallel.Invoke(all.SignalAndWait, all.SignalAndWait, all.SignalAndWait);
        using var queue = new BlockingCollection<int>(2);
        Task<int> sum = Task.Factory.StartNew(() => queue.GetConsumingEnumerable().Sum(), TaskCreationOptions.LongRunning);
        for (int i = 0; i < 100; i++) queue.Add(i);
        queue.CompleteAdding();
        Show("blocking collection", sum.Result);
    }

    /// Every worker always finds a successor in its own queue.
    static void Saturation()
    {
        using var source = new CancellationTokenSource(20);
        using var ended = new CountdownEvent(16);
        for (int i = 0; i < ended.InitialCount; i++) ThreadPool.QueueUserWorkItem(Again, 0, preferLocal: false);
        ended.Wait();
        Show("saturated", source.IsCancellationRequested);

        void Again(int state)
        {
            if (source.IsCancellationRequested) ended.Signal();
            else ThreadPool.QueueUserWorkItem(Again, state, preferLocal: true);
        }
    }

    /// The framework's other time-outs go by real time.
    static void Backtracking()
    {
        try
        {
            Regex.IsMatch(new string('a', 60) + "!", "^(a|aa)+$", RegexOptions.None, TimeSpan.FromMilliseconds(20));
        }
        catch (RegexMatchTimeoutException e)
        {
            Show("regex", e.MatchTimeout);
        }
    }

    static async Task<int> Main()
    {
        Backtracking();
        await Timers();
        await Contexts();
        await Channels();
        Parallelism();
        Saturation();
        return 100;
    }
}
