// Threads lose their turns while the runtime makes their exceptions.
using System;
using System.Linq;
using System.Threading;

static class Prog
{
    static int s_caught, s_zero;

    static void Divide()
    {
        for (int round = 0; round < 100; round++)
        {
            try { s_zero = round / s_zero; }
            catch (DivideByZeroException) { Interlocked.Increment(ref s_caught); }
        }
    }

    static int Main()
    {
        var threads = Enumerable.Range(0, 12).Select(_ => new Thread(Divide)).ToList();
        threads.ForEach(thread => thread.Start());
        threads.ForEach(thread => thread.Join());
        Console.WriteLine(s_caught);
        return 100;
    }
}
