// Old objects of every shape are given young ones, through every kind of store, while garbage forces collections.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

class Node
{
    public Node Next;
    public int Value;
    public Node(int value, Node next = null) => (Value, Next) = (value, next);
}

struct Pair { public long Before; public Node Left; public int Between; public Node Right; }
[InlineArray(100)] struct Hundred { Node first; }
class Wide { public Hundred Nodes; }
class Holder { public Pair Pair; }

static class Prog
{
    static Pair staticPair;
    [ThreadStatic] static Node perThread;
    static object garbage;
    static uint seed = 1;

    static int Next(int limit) => (int)((seed = seed * 1664525 + 1013904223) >> 8) % limit;
    [MethodImpl(MethodImplOptions.NoInlining)] static void Put<T>(ref T place, T value) => place = value;
    static Pair NewPair(int i) => new Pair { Left = new Node(i), Right = new Node(-i / 2) };
    static long Sum(Node node) => node == null ? 0 : node.Value + Sum(node.Next);
    static long Sum(Pair pair) => Sum(pair.Left) + Sum(pair.Right);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static ref int Inside(int length)
    {
        var array = new int[length];
        array[length - 1] = length;
        return ref array[length - 1];
    }

    static void Main()
    {
        var (small, large, pairs, grid) = (new Node[40], new Node[20000], new Pair[3000], new Node[30, 30]);
        var (wide, holder, texts) = (new Wide(), new Holder(), new Dictionary<int, string>());
        ref int inSmall = ref Inside(10);
        ref int inLarge = ref Inside(100000);
        for (int i = 0; i < 30000; i++)
        {
            garbage = new byte[Next(i % 500 == 0 ? 100000 : 300)];
            switch (Next(11))
            {
                case 0: small[Next(40)] = new Node(i, new Node(1)); break;
                case 1: large[Next(20000)] = new Node(i); break;
                case 2: pairs[Next(3000)] = NewPair(i); break;
                case 3: Put(ref pairs[Next(3000)].Right, new Node(i)); break;
                case 4: grid[Next(30), Next(30)] = new Node(i); break;
                case 5: wide.Nodes[Next(100)] = new Node(i); break;
                case 6: Put(ref holder.Pair, NewPair(i)); staticPair = NewPair(i + 1); break;
                case 7: Array.Copy(small, 0, large, Next(19000), 40); break;
                case 8: texts[Next(500)] = new string('x', Next(50)); break;
                case 9: perThread = new Node(i); small = (Node[])small.Clone(); break;
                case 10: if (large[Next(20000)] is { } old) old.Next = new Node(i); break;
            }
        }
        long sum = Sum(holder.Pair) + Sum(staticPair) + Sum(perThread);
        foreach (Node node in small) sum += Sum(node);
        foreach (Node node in large) sum += Sum(node);
        foreach (Node node in grid) sum += Sum(node);
        foreach (Pair pair in pairs) sum += Sum(pair);
        for (int i = 0; i < 100; i++) sum += Sum(wide.Nodes[i]);
        foreach (string text in texts.Values) sum += text.Length;
        Console.WriteLine(sum + " " + inSmall + " " + inLarge);

        Node list = null;
        for (int i = 0; i < 200000; i++) list = new Node(1, list);
        GC.Collect();
        for (sum = 0; list != null; list = list.Next) sum += list.Value;
        Console.WriteLine("a long list survives: " + sum);
    }
}
