// Beside a thread that never gives way by itself, the others still run and their time-outs fire. The argument picks the rival.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

static class Prog
{
    static long state = 1;
    static volatile int level;

    static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);

    static IEnumerable<int> Ones()
    {
        while (true) yield return 1;
    }

    static void Churn(long rounds)
    {
        for (long i = 0; i < rounds; i++) state = state * 6364136223846793005 + 1;
    }

    // Both loops are compiled, and this frame is on the stack, before there is a second thread.
    static void StartFromHotCode(Thread other)
    {
        for (long i = 0; ; i++)
        {
            if (i < 100_000) Churn(3);
            else if (i == 100_000) other.Start();
            state += i;
        }
    }

    static void PingPong()
    {
        SemaphoreSlim ping = new(1), pong = new(0);
        new Thread(() => { while (true) { pong.Wait(); ping.Release(); } }) { IsBackground = true }.Start();
        while (true) { ping.Wait(); pong.Release(); }
    }

    static void Report()
    {
        Thread.Yield();
        Thread.Sleep(2);
        Task.Delay(2).Wait();
        Console.WriteLine($"signalled: {new ManualResetEventSlim().Wait(2)}");
        Environment.Exit(0);
    }

    // The other thread speaks only once this one waits for its input.
    static void Echo(string meanwhile)
    {
        new Thread(() =>
        {
            Thread.Sleep(1);
            Console.WriteLine("ready");
            if (meanwhile == "run") Churn(long.MaxValue);
            Thread.Sleep(meanwhile == "sleep" ? 1_000_000 : Timeout.Infinite);
        }) { IsBackground = true }.Start();
        Console.WriteLine(Console.ReadLine());
    }

    static void Main(string[] args)
    {
        var (large, copy) = (new byte[4 << 20], new byte[4 << 20]);
        Action rival = args[0] switch
        {
            "loop" => () => Churn(long.MaxValue),
            "empty-loop" => () => { while (true) { } },
            "recursion" => () => Fibonacci(90),
            "library-loop" => () => Ones().Contains(0),
            "throws" => () => { while (true) try { throw new FormatException(); } catch (FormatException) { } },
            "copies" => () => { while (true) Array.Copy(large, copy, large.Length); },
            "ping-pong" => PingPong,
            "volatile-writes" => () => { while (true) { level = 2; level = 1; } },
            "reader" => () => Console.ReadLine(),
            _ => null,
        };
        if (args[0] == "echo")
        {
            Echo(args[1]);
            return;
        }
        if (args[0] == "sort")
        {
            int[] numbers = Enumerable.Range(0, 3_000_000).Select(i => i * -1640531535).ToArray();
            Console.WriteLine($"signalled: {Task.Run(() => Array.Sort(numbers)).Wait(2)}");
            return;
        }
        if (args[0] == "hot-code") StartFromHotCode(new Thread(Report));
        if (args[0] == "after-a-lull")
        {
            // Long enough alone for the counting to stop, and to have to start again.
            Task.Run(() => { }).Wait();
            Churn(12_000_000);
            StartFromHotCode(new Thread(Report));
        }
        if (args[0] == "full-pool")
        {
            for (int i = 0; i < 12; i++) Task.Run(() => Churn(long.MaxValue));
            Task.Run(Report).Wait();
        }
        new Thread(() => rival()) { IsBackground = true }.Start();
        if (args[0] == "volatile-writes") while (level != 2) { }
        Report();
    }
}
