// The ways in which a pointer to a variable can outlive the code that made it, before a loop that OSR enters.
// Each method writes through the pointer and reads the variable, or the reverse.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

public unsafe class Prog
{
    const int N = 20000;
    static int* s_pointer;

    struct Counter
    {
        public long Count;
        public int Step;

        [System.Diagnostics.CodeAnalysis.UnscopedRef]
        public ref long Place => ref Count;
    }

    class Keeper
    {
        public nint Address;
        public virtual void Keep(ref int value) => Address = (nint)Unsafe.AsPointer(ref value);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static ref int Choose(bool first, ref int a, ref int b) => ref first ? ref a : ref b;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Publish(ref int value, int depth)
    {
        if (depth > 0) Publish(ref value, depth - 1);
        else s_pointer = (int*)Unsafe.AsPointer(ref value);
    }

    static long Returned(bool first)
    {
        int a = 0, b = 0;
        ref int chosen = ref Choose(first, ref a, ref b);
        long sum = 0;
        for (int i = 0; i < N; i++) { chosen++; sum += a - 2 * b; }
        return sum;
    }

    static long InStatic(int argument)
    {
        Publish(ref argument, 8);
        long sum = 0;
        for (int i = 0; i < N; i++) { argument += 2; sum += *s_pointer; }
        return sum;
    }

    static long ThroughVirtualCall(Keeper keeper)
    {
        int value = 1;
        keeper.Keep(ref value);
        for (int i = 0; i < N; i++) *(int*)keeper.Address += i & 3;
        return value;
    }

    static long InSpan()
    {
        int value = 0;
        var span = new Span<int>(ref value);
        for (int i = 0; i < N; i++) span[0] += value & 1 ^ 1 | 2;
        return value;
    }

    static long FromThis(Counter counter)
    {
        ref long place = ref counter.Place;
        for (int i = 0; i < N; i++) place += counter.Step + (counter.Count & 1);
        return counter.Count;
    }

    static long AsInteger()
    {
        short value = 0;
        long disguised = (long)&value ^ 0x5555;
        for (int i = 0; i < N; i++) *(short*)(disguised ^ 0x5555) += 7;
        return value;
    }

    // The pointer is made after the inner loop, and used in its next run.
    static long FromEarlierIteration()
    {
        int value = 0, other = 0;
        int* pointer = &other;
        for (int round = 0; round < 4; round++)
        {
            for (int i = 0; i < N / 4; i++) *pointer += 1;
            pointer = &value;
        }
        return value * 100000L + other;
    }

    // Nothing keeps the enumerator's address, so it is free to leave the frame.
    static long NotEscaped(List<int> list)
    {
        long sum = 0;
        foreach (int item in list) sum += item;
        return sum;
    }

    public static int Main()
    {
        Console.WriteLine(Returned(true));
        Console.WriteLine(Returned(false));
        Console.WriteLine(InStatic(5));
        Console.WriteLine(ThroughVirtualCall(new Keeper()));
        Console.WriteLine(InSpan());
        Console.WriteLine(FromThis(new Counter { Step = 3 }));
        Console.WriteLine(AsInteger());
        Console.WriteLine(FromEarlierIteration());
        var list = new List<int>();
        for (int i = 0; i < N; i++) list.Add(i);
        Console.WriteLine(NotEscaped(list));
        return 100;
    }
}
