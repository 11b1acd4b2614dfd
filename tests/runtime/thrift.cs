// Jobs that must fit into little memory. The argument picks one.
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

sealed class Mortal
{
    ~Mortal() { }
}

static class Prog
{
    static int calls;

    static int Descend(int depth) => depth == 0 ? 0 : 1 + Descend(depth - 1) % int.MaxValue;

    // Arrays of each size fill 24 MB. Every other one is then replaced, and none may spoil its neighbours.
    static bool ArraysFit(int size)
    {
        var all = new byte[24_000_000 / size][];
        for (int round = 0; round < 3; round++)
        {
            for (int i = round % 2; i < all.Length; i += round == 0 ? 1 : 2)
            {
                all[i] = null;
                all[i] = new byte[size];
                if (all[i][0] + all[i][size / 2] + all[i][^1] != 0) return false;
                all[i][0] = all[i][size / 2] = all[i][^1] = (byte)i;
            }
        }
        return Enumerable.Range(0, all.Length).All(i => all[i][0] == (byte)i && all[i][^1] == (byte)i);
    }

    // Arrays of many sizes, old and young, replace each other and hold young objects.
    static bool MixedArraysHold(int rounds)
    {
        var (random, all) = (new Random(1), new object[200][]);
        for (int round = 0; round < rounds; round++)
        {
            int place = random.Next(all.Length);
            if (all[place] is { } old && !(old[^1] is int last && last == old.Length)) return false;
            if (all[place] == null || random.Next(3) == 0)
            {
                all[place] = new object[500 + random.Next(500 << random.Next(8))];
                if (Array.Exists(all[place], item => item != null)) return false;
            }
            all[place][^1] = all[place].Length;
            all[place][0] = new byte[random.Next(20_000)];
        }
        return true;
    }

    static bool Subscribe()
    {
        Action all = null, early = null;
        for (int i = 0; i < 20_000; i++)
        {
            all += () => calls++;
            if (i == 4) early = all;
        }
        // Its list begins as the other's does.
        (early + (() => calls += 1000))();
        all();
        early();
        return calls == 21_010 && early.GetInvocationList().Length == 5 && GC.GetTotalAllocatedBytes() < 20_000_000;
    }

    static bool Run(string job, int size)
    {
        switch (job)
        {
            case "arrays": return ArraysFit(size);
            case "mixed-arrays": return MixedArraysHold(size);
            case "thread-locals":
                var local = new ThreadLocal<byte[]>(() => new byte[100_000]);
                for (int i = 0; i < size; i++)
                {
                    var user = new Thread(() => local.Value[0]++);
                    user.Start();
                    user.Join();
                }
                return GC.GetTotalMemory(true) < 10_000_000 && !local.IsValueCreated;
            case "subscribers": return Subscribe();
            case "depth": return Descend(size) == size;
            case "weak-references":
                var kept = new WeakReference(job);
                for (int i = 0; i < size; i++) new WeakReference(new object());
                return kept.Target == (object)job;
            case "weak-table":
                var table = new ConditionalWeakTable<object, byte[]>();
                table.Add(job, [7]);
                for (int i = 0; i < size; i++) table.Add(new object(), new byte[40]);
                return table.TryGetValue(job, out byte[] value) && value[0] == 7;
            case "finalizers":
                for (int i = 0; i < size; i++) new Mortal();
                return true;
            case "delays":
                Task.WaitAll(Enumerable.Range(0, size).Select(_ => Task.Delay(5)).ToArray());
                return true;
            case "sleepers":
                Task.WaitAll(Enumerable.Range(0, size).Select(_ => Task.Run(() => Thread.Sleep(5))).ToArray());
                return true;
            case "races":
                Task never = new TaskCompletionSource<int>().Task;
                for (int i = 0; i < size; i++) Task.WhenAny(never, Task.Run(() => { })).Wait();
                return GC.GetTotalMemory(true) < 1_000_000;
            case "threads":
                var meeting = new Barrier(size);
                var threads = Enumerable.Range(0, size).Select(_ => new Thread(() => { Descend(1000); meeting.SignalAndWait(); })).ToList();
                threads.ForEach(thread => thread.Start());
                threads.ForEach(thread => thread.Join());
                return true;
            case "exhaustion":
                object[] hoard = null;
                try { while (true) hoard = [hoard, new byte[1000]]; }
                catch (OutOfMemoryException) { return hoard != null; }
        }
        return false;
    }

    static int Main(string[] args) => Run(args[0], int.Parse(args[1])) ? 100 : 1;
}
