// The first argument chooses a way for the process to end.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

class Thrower { ~Thrower() => throw new FormatException("from a finalizer"); }

static unsafe class Prog
{
    [MethodImpl(MethodImplOptions.NoInlining)] static int Ping(int depth) => depth == 0 ? 0 : Pong(depth - 1) + 1;
    [MethodImpl(MethodImplOptions.NoInlining)] static int Pong(int depth) => Ping(depth) + 1;
    [MethodImpl(MethodImplOptions.NoInlining)] static int Peek(int* address) => *address;
    [MethodImpl(MethodImplOptions.NoInlining)] static void Abandon() => new Thrower();

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Reserve(int size)
    {
        byte* bytes = stackalloc byte[size];
        return bytes[0];
    }

    static void TakeBoth(object first, object second)
    {
        lock (first)
        {
            Thread.Sleep(1);
            lock (second) { }
        }
    }

    static int Main(string[] args)
    {
        Console.WriteLine("started");
        switch (args[0])
        {
            case "deep": return Ping(100000) == 200000 ? 100 : 1;
            case "overflow": return Ping(-1);
            case "overflow-in-thread": new Thread(() => Ping(-1), 65536).Start(); return 0;
            case "stackalloc": return Reserve(int.MaxValue);
            case "wild": return Peek((int*)0x123456789000) + 1;
            case "fail-fast": Environment.FailFast("no way on"); return 0;
            case "exit": new Thread(() => Environment.Exit(7)).Start(); Thread.Sleep(Timeout.Infinite); return 0;
            case "thread": new Thread(() => throw new FormatException("from a thread")).Start(); return 0;
            case "finalizer": Abandon(); GC.Collect(); GC.WaitForPendingFinalizers(); return 0;
            case "deadlock":
                object a = new object(), b = new object();
                new Thread(() => TakeBoth(a, b)).Start();
                TakeBoth(b, a);
                return 0;
            default:
                try { throw new FormatException("from Main"); }
                finally { Console.WriteLine("finally"); }
        }
    }
}
