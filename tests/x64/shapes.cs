// Methods whose machine code tests/x64.rs looks at.
using System;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

class Node
{
    public int Count;
    public Node Next;
}

static class Shapes
{
    [MethodImpl(NoInlining)] static int Field(Node node) => node.Count;
    [MethodImpl(NoInlining)] static void Bump(Node node) => node.Count += 5;
    [MethodImpl(NoInlining)] static Node Link(Node node) => node.Next = new Node();
    [MethodImpl(NoInlining)] static int Shift(int value, int count) => value << count;
    [MethodImpl(NoInlining)] static int Early(Node node, int n) => n < 2 ? n : Field(node) + n;
    [MethodImpl(NoInlining)] static void Refuse(int value) => throw new ArgumentException(value.ToString());

    [MethodImpl(NoInlining)]
    static int Guarded(int value)
    {
        if (value < 0)
            Refuse(value);
        return value * 3;
    }

    [MethodImpl(NoInlining)]
    static int Choose(int key, Node node)
    {
        switch (key)
        {
            case 0: return node.Count;
            case 1: return Field(node);
            case 2: return Shift(key, 3);
            case 3: return Guarded(key);
            case 4: return Early(node, key);
            case 5: return Link(node).Count;
            default: return -1;
        }
    }

    [MethodImpl(NoInlining)]
    static int Caught(Node node, int otherwise)
    {
        try { return node.Count; }
        catch (NullReferenceException) { return otherwise; }
    }

    static int Main()
    {
        var node = new Node();
        Bump(node);
        int sum = 0;
        for (int key = -1; key < 7; key++)
            sum += Choose(key, node);
        return sum + Caught(node, 0) + Caught(null, 53);
    }
}
