// Monitors, events, semaphores, time-outs, thread statics, and a static constructor that two threads need.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

static class Slow { public static int Value; static Slow() { Thread.Sleep(5); Value = 7; } }

static class Prog
{
    [ThreadStatic] static int own;
    static volatile bool flag;
    static int counter;

    static Thread Start(ThreadStart work)
    {
        var thread = new Thread(work);
        thread.Start();
        return thread;
    }

    static void Together(int count, Action<int> work)
    {
        var threads = new List<Thread>();
        for (int i = 0; i < count; i++)
        {
            int index = i;
            threads.Add(Start(() => work(index)));
        }
        foreach (Thread thread in threads) thread.Join();
    }

    [MethodImpl(MethodImplOptions.Synchronized)]
    static void Add()
    {
        int seen = counter;
        Thread.Yield();
        counter = seen + 1;
    }

    static void ProducerAndConsumer()
    {
        var queue = new Queue<int[]>();
        long sum = 0;
        Together(2, role =>
        {
            for (int i = 0; i < 2000; i++)
            {
                lock (queue)
                {
                    while (queue.Count == (role == 0 ? 4 : 0)) Monitor.Wait(queue);
                    if (role == 0) queue.Enqueue(new[] { i });
                    else sum += queue.Dequeue()[0];
                    Monitor.PulseAll(queue);
                }
            }
        });
        Console.WriteLine("consumed " + sum);
    }

    static void Handles()
    {
        var (first, second) = (new AutoResetEvent(false), new ManualResetEvent(false));
        var both = new WaitHandle[] { first, second };
        Console.WriteLine(first.WaitOne(1) + " " + WaitHandle.WaitAny(both, 1));
        Start(() => second.Set());
        Console.WriteLine(WaitHandle.WaitAny(both) + " " + WaitHandle.WaitAll(both, 0));
        Start(() => first.Set());
        Console.WriteLine(WaitHandle.WaitAll(both) + " " + first.WaitOne(0) + " " + second.WaitOne(0));

        var (room, inside, crowded) = (new SemaphoreSlim(2), 0, false);
        Together(6, _ =>
        {
            room.Wait();
            crowded |= Interlocked.Increment(ref inside) > 2;
            Thread.Sleep(1);
            Interlocked.Decrement(ref inside);
            room.Release();
        });
        Console.WriteLine("crowded: " + crowded);
    }

    static void Main()
    {
        Together(4, _ => { for (int i = 0; i < 500; i++) Add(); });
        Console.WriteLine("synchronized " + counter);
        ProducerAndConsumer();
        Handles();

        var seen = new int[3];
        own = 5;
        Together(3, i =>
        {
            var local = new[] { own += i };
            Thread.Yield();
            GC.Collect();
            seen[i] = 100 * Slow.Value + 10 * own + local[0];
        });
        Console.WriteLine(own + ": " + string.Join(" ", seen));

        Start(() => { Thread.Sleep(2); flag = true; });
        while (!flag) { }
        object gate = new object();
        lock (gate) Together(1, _ => Console.WriteLine("taken: " + Monitor.TryEnter(gate, 1)));
        try { Monitor.Exit(gate); }
        catch (SynchronizationLockException) { Console.WriteLine("not held"); }

        Thread sleeper = Start(() =>
        {
            try { Thread.Sleep(Timeout.Infinite); }
            catch (ThreadInterruptedException) { Console.WriteLine("interrupted"); }
        });
        Console.WriteLine("joined: " + sleeper.Join(1));
        sleeper.Interrupt();
        sleeper.Join();

        new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
        Console.WriteLine("main ends");
        Start(() => { Thread.Sleep(1); Console.WriteLine("the process waits for a foreground thread"); });
    }
}
