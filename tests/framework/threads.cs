// Threads, locks and wait handles.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;

static class Program
{
    [ThreadStatic] static int t_number;
    [ThreadStatic] static (string Name, decimal Amount) t_pair;
    static volatile bool s_flag;

    static void Show(string label, object value) => Console.WriteLine(label + ": " + value);

    static void Fails(string label, Action action)
    {
        try
        {
            action();
            Show(label, "no exception");
        }
        catch (Exception e)
        {
            Show(label, e.GetType().Name + ": " + e.Message);
        }
    }

    static Thread Started(Action action)
    {
        var thread = new Thread(() => action());
        thread.Start();
        return thread;
    }

    static void InThreads(int count, Action<int> action) =>
        Enumerable.Range(0, count).Select(i => Started(() => action(i))).ToList().ForEach(thread => thread.Join());

    static void AwaitBlocked(Thread thread) =>
        SpinWait.SpinUntil(() => thread.ThreadState.HasFlag(System.Threading.ThreadState.WaitSleepJoin));

    static void Life()
    {
        using var go = new ManualResetEvent(false);
        var thread = new Thread(name => Show("runs as", (Thread.CurrentThread.Name, name, go.WaitOne()))) { Name = "one" };
        Show("new", (thread.ThreadState, thread.IsAlive, thread.Priority, thread.IsBackground));
        Fails("join early", thread.Join);
        Fails("bad priority", () => thread.Priority = (ThreadPriority)9);
        thread.IsBackground = true;
        thread.Start("argument");
        AwaitBlocked(thread);
        Show("waiting", (thread.ThreadState, thread.IsAlive, thread.Join(5)));
        Fails("start twice", thread.Start);
        go.Set();
        thread.Join();
        Show("ended", (thread.ThreadState, thread.IsAlive, thread.ManagedThreadId != Environment.CurrentManagedThreadId));
        Fails("dead", () => _ = thread.IsBackground);
        Fails("dead priority", () => thread.Priority = ThreadPriority.Lowest);
    }

    static void Interrupts()
    {
        object taken = new(), pulsed = new();
        var waits = new Dictionary<string, Action>
        {
            ["sleep"] = () => Thread.Sleep(Timeout.Infinite),
            ["enter"] = () => Monitor.Enter(taken),
            ["event"] = () => new AutoResetEvent(false).WaitOne(),
            ["pulse"] = () => { lock (pulsed) Monitor.Wait(pulsed); },
        };
        lock (taken)
        {
            foreach (var (name, wait) in waits)
            {
                Thread thread = Started(() => Fails(name, wait));
                AwaitBlocked(thread);
                thread.Interrupt();
                thread.Join();
            }
        }
        Thread.CurrentThread.Interrupt();
        Fails("pending", () => Thread.Sleep(0));
    }

    static void Statics()
    {
        var sums = new decimal[4];
        t_number = -1;
        InThreads(sums.Length, i =>
        {
            t_pair.Name = new string('x', i);
            for (int round = 0; round < 3; round++, Thread.Yield()) t_pair.Amount += t_number += i;
            GC.Collect();
            sums[i] = t_pair.Amount + t_pair.Name.Length;
        });
        using var local = new ThreadLocal<int>(() => 5, trackAllValues: true);
        InThreads(3, i => local.Value += i);
        Show("statics", (string.Join(" ", sums), t_number, t_pair.Name == null, local.Values.Sum()));
    }

    static void Counters()
    {
        const int Rounds = 20_000;
        var (plain, modern, spun, exclusive, added, swapped, bits) = (0, 0, 0, 0, 0L, 0, 0);
        var (gate, modernGate, spinLock, readers) = (new object(), new Lock(), new SpinLock(), new ReaderWriterLockSlim());
        string latest = "";
        InThreads(4, i =>
        {
            for (int round = 0; round < Rounds; round++)
            {
                lock (gate) lock (gate) plain++;
                lock (modernGate) modern++;
                Interlocked.Add(ref added, 3);
                for (int seen = swapped; Interlocked.CompareExchange(ref swapped, seen + 1, seen) != seen;) seen = swapped;
                if (round % 50 != 0) continue;
                bool isTaken = false;
                spinLock.Enter(ref isTaken);
                spun = Slowly(spun);
                spinLock.Exit();
                readers.EnterWriteLock();
                exclusive = Slowly(exclusive);
                readers.ExitWriteLock();
            }
            Interlocked.Or(ref bits, 1 << i);
            for (string seen = latest; Interlocked.CompareExchange(ref latest, seen + "x", seen) != (object)seen;) seen = latest;
        });
        Show("counters", (plain, modern, spun, exclusive, added, swapped, bits, latest));
        var (small, word, real) = ((byte)200, (short)-2, 1.5);
        Show("narrow", (Interlocked.CompareExchange(ref small, 7, 200), Interlocked.CompareExchange(ref small, 9, 200), small,
            Interlocked.CompareExchange(ref word, -3, -2), word, Interlocked.Exchange(ref real, 2.5), real));

        static int Slowly(int count)
        {
            Thread.Yield();
            return count + 1;
        }
    }

    static void Spinning()
    {
        int stage = 0;
        Thread thread = Started(() =>
        {
            while (!s_flag) { }
            Volatile.Write(ref stage, 1);
            while (Interlocked.CompareExchange(ref stage, 3, 2) != 2) { }
        });
        Thread.Sleep(20);
        s_flag = true;
        while (Volatile.Read(ref stage) == 0) { }
        Interlocked.Increment(ref stage);
        thread.Join();

        // A turn can end between any two such accesses.
        thread = Started(() =>
        {
            while (s_flag)
            {
                Volatile.Write(ref stage, 4);
                Interlocked.Decrement(ref stage);
            }
        });
        while (Volatile.Read(ref stage) != 4) { }
        s_flag = false;
        thread.Join();
        var watch = Stopwatch.StartNew();
        Show("spinning", (stage, SpinWait.SpinUntil(() => false, 40), watch.ElapsedMilliseconds >= 30));
    }

    static void Monitors()
    {
        var queue = new Queue<int>();
        Fails("exit", () => Monitor.Exit(queue));
        Fails("pulse", () => Monitor.Pulse(queue));
        int sum = 0;
        Thread consumer = Started(() =>
        {
            lock (queue)
            {
                for (int i = 0; i < 10; i++, sum += queue.Dequeue())
                    while (queue.Count == 0) Monitor.Wait(queue);
            }
        });
        for (int i = 0; i < 10; i++, Thread.Yield())
        {
            lock (queue)
            {
                queue.Enqueue(i);
                Monitor.PulseAll(queue);
            }
        }
        consumer.Join();
        lock (queue)
        {
            Started(() => Show("other", (Monitor.TryEnter(queue), Monitor.TryEnter(queue, 5), Monitor.IsEntered(queue)))).Join();
            Show("own", (sum, Monitor.Wait(queue, 5), Monitor.IsEntered(queue)));
        }
    }

    static void Handles()
    {
        var (once, always, semaphore, mutex) = (new AutoResetEvent(true), new ManualResetEvent(true), new Semaphore(1, 2), new Mutex());
        WaitHandle[] all = [once, semaphore, always];
        Show("any", (WaitHandle.WaitAny(all), WaitHandle.WaitAll(all, 5), WaitHandle.WaitAny(all), WaitHandle.WaitAny(all)));
        Show("release", (semaphore.Release(), WaitHandle.SignalAndWait(semaphore, always)));
        Fails("full", () => semaphore.Release());
        Fails("signal full", () => WaitHandle.SignalAndWait(semaphore, always));
        Fails("twice", () => WaitHandle.WaitAll([always, always]));
        Fails("not owned", mutex.ReleaseMutex);
        Started(() => mutex.WaitOne()).Join();
        Fails("abandoned", () => mutex.WaitOne());
        Started(() => Show("held", mutex.WaitOne(5))).Join();
        mutex.ReleaseMutex();
        once.Dispose();
        Fails("closed", () => once.WaitOne());

        var phases = new List<long>();
        using var barrier = new Barrier(3, it => phases.Add(it.CurrentPhaseNumber));
        using var countdown = new CountdownEvent(3);
        InThreads(3, _ =>
        {
            barrier.SignalAndWait();
            barrier.SignalAndWait();
            countdown.Signal();
            countdown.Wait();
        });
        Show("barrier", string.Join(" ", phases));
    }

    static int Main()
    {
        Life();
        Interrupts();
        Statics();
        Counters();
        Spinning();
        Monitors();
        Handles();

        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            Show("exit", Environment.ExitCode);
            Environment.ExitCode = 100;
        };
        new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
        Started(() =>
        {
            Thread.Sleep(50);
            Show("after Main", Thread.CurrentThread.IsBackground);
        });
        return 7;
    }
}
