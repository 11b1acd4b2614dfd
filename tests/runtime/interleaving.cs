// A thread that loses its turn in the middle of its work finds all as it left it, and so does the library.
using System;
using System.Buffers;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

sealed class Link(Link next, int value)
{
    public Link Next = next;
    public int Value = value;
}

sealed class Key(int id, object gate)
{
    int Id { get { lock (gate) { if (id % 16 == 0) Thread.Yield(); return id; } } }
    public override int GetHashCode() => id % 8;
    public override bool Equals(object other) => other is Key key && key.Id == Id;
}

static class Prog
{
    const int Threads = 4;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long ManyArguments(int depth, long a, long b, long c, long d, long e, long f, long g, Link h) =>
        depth == 0 ? a + b + c + d + e + f + g + h.Value
            : ManyArguments(depth - 1, b, c, d, e, f, g, a + 1, h) ^ ManyArguments(depth - 1, g, a, b, c, d, e, f * 3, new Link(null, h.Value + 1));

    static long Compute(int seed)
    {
        var (numbers, sum, scale) = (new int[3001], 0L, 1.0);
        for (int round = 0; round < 40; round++)
        {
            for (int i = 0; i < numbers.Length; i++) numbers[i] += seed;
            int total = 0;
            for (int i = 0; i < numbers.Length; i++) total += numbers[i];
            sum += total;
        }
        Link chain = null;
        for (int i = 0; i < 30_000; i++)
        {
            switch ((i + seed) % 7)
            {
                case 0: chain = new Link(chain, i); break;
                case 1: scale = scale * 0.999 + seed; break;
                case 2: sum ^= i; break;
                case 3: sum += (long)scale; break;
                case 4: sum = sum * 3 >> 1; break;
                case 5: sum -= seed; break;
            }
        }
        try
        {
            for (; ; chain = chain.Next) sum += chain.Value;
        }
        catch (NullReferenceException)
        {
            return sum + ManyArguments(13, seed, 2, 3, 4, 5, 6, 7, new Link(null, seed));
        }
    }

    static void Together(Action<int> work)
    {
        var threads = Enumerable.Range(0, Threads).Select(index => new Thread(() => work(index))).ToList();
        threads.ForEach(thread => thread.Start());
        threads.ForEach(thread => thread.Join());
    }

    static int ForkAndJoin(int depth)
    {
        if (depth == 0) return 1;
        Task<int> left = Task.Run(() => ForkAndJoin(depth - 1));
        return ForkAndJoin(depth - 1) + left.Result;
    }

    static void Main()
    {
        var results = new long[Threads];
        Together(index => results[index] = Compute(index + 1));
        Console.WriteLine(string.Join(" ", results));

        var (queue, stack, weak) = (new ConcurrentQueue<int>(), new ConcurrentStack<int>(), new ConditionalWeakTable<object, object>());
        var (counts, log, console, wrong) = (new ConcurrentDictionary<int, int>(), new StringWriter(), Console.Out, 0);
        Console.SetOut(log);
        Together(index =>
        {
            for (int i = 0; i < 1500; i++)
            {
                queue.Enqueue(i);
                stack.Push(i);
                counts.AddOrUpdate(i, 1, (_, count) => count + 1);
                object key = new();
                weak.Add(key, key);
                int[] rented = ArrayPool<int>.Shared.Rent(16);
                rented[0] = index;
                Console.WriteLine($"{index}:{(DayOfWeek)index}");
                if (!weak.TryGetValue(key, out _) || rented[0] != index) Interlocked.Increment(ref wrong);
                ArrayPool<int>.Shared.Return(rented);
            }
        });
        Console.SetOut(console);
        Console.WriteLine($"{queue.Sum()} {stack.Sum()} {counts.Values.Sum()} {wrong}");
        Console.WriteLine(string.Join(" ", log.ToString().Split('\n').Distinct().OrderBy(line => line)));

        var (table, gate, added, removed) = (new ConcurrentDictionary<Key, int>(), new object(), 0, 0);
        Together(_ => Interlocked.Add(ref added, Enumerable.Range(0, 100).Count(i => table.TryAdd(new Key(i, gate), i))));
        Together(_ => Interlocked.Add(ref removed, Enumerable.Range(0, 60).Count(i => table.TryRemove(new Key(i, gate), out int _))));
        Console.WriteLine($"added {added}, removed {removed}, left {table.Count}");

        var meeting = new Barrier(3);
        Parallel.For(0, 3, _ => meeting.SignalAndWait());
        Parallel.ForEach(new HashSet<int> { 1, 2, 3 }, _ => meeting.SignalAndWait());
        Console.WriteLine($"met {meeting.CurrentPhaseNumber} times");
        try { Parallel.For(0, int.MaxValue, i => { if (i == 5) throw new FormatException("five"); }); }
        catch (AggregateException e) { Console.WriteLine(e.InnerException.Message); }
        Console.WriteLine(Task.Run(() => ForkAndJoin(7)).Result);
    }
}
