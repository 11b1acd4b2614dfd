// Prints the order in which three threads, which never wait, reach their milestones.
using System;
using System.Threading;

static class Prog
{
    static void Main()
    {
        foreach (char name in "abc")
        {
            new Thread(() =>
            {
                for (long i = 0, state = name; i < 600_000; i++)
                {
                    state = state * 6364136223846793005 + 1;
                    if (state >>> 50 == 0) Console.Write(name);
                }
            }).Start();
        }
    }
}
