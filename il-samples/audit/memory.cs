// Each class tries to break what one pass assumes of memory, and is named after that pass.
using System;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

class Cell { public object Value; }
class Overlay { public long Length; public int First; }
class Link { public Link Next; public int[] Items; }
class Noise { public long A = 0x7000_0000_0000, B = -1; }
struct Wide { public long A, B, C, D, E, F; }

static class NumberValues
{
    // All three are one object, which only the caller knows.
    [MethodImpl(NoInlining)]
    public static int Try(int[] ints, byte[] bytes, Overlay overlay)
    {
        int first = ints[0];
        bytes[0]++;
        int second = ints[0];
        overlay.First += 256;
        int third = ints[0];
        ints[0] = 7;
        return first + second * 3 + third * 5 + overlay.First + bytes[0];
    }
}

static class DeadStores
{
    // The first store is seen as an integer, and the second by the handler.
    [MethodImpl(NoInlining)]
    public static int Try(Cell cell, Cell same, int[] a)
    {
        cell.Value = a;
        nint bits = Unsafe.As<object, nint>(ref same.Value);
        cell.Value = same;
        cell.Value = cell;
        try { a[2] = 1; cell.Value = null; }
        catch (IndexOutOfRangeException) { return same.Value == cell ? 5 : 6; }
        return bits == 0 ? 1 : 2;
    }
}

static class Hoist
{
    // Only a flag tells the class. In a Noise, the field holds a wild address.
    [MethodImpl(NoInlining)]
    public static int Try(object thing, bool[] isLink, int divisor)
    {
        Link link = Unsafe.As<Link>(thing);
        Link next = link.Next;
        int sum = 0;
        if (next == null) return -1;
        for (int i = 0; i < isLink.Length; i++)
        {
            if (isLink[i]) sum += next.Items.Length;
            if (i + 1 == divisor) sum += 100 / divisor;
        }
        return sum;
    }
}

static class VersionLoops
{
    // The limit lies in the array that the loop writes.
    [MethodImpl(NoInlining)]
    public static int Try(int[] a, Overlay limit)
    {
        int i = 0;
        for (; i < limit.First; i++) a[9 - i % 10] = 3;
        return i;
    }

    // The rows are loaded from the array that is cleared as integers.
    [MethodImpl(NoInlining)]
    public static int Rows(int[][] rows, long[] words)
    {
        int sum = 0;
        for (int i = 0; i < rows.Length; i++) { sum += rows[2] == null ? 1 : 10; words[i] = 0; }
        return sum;
    }
}

static class PromoteSlots
{
    // One field is read under two types, and an array is held by nothing but its pin.
    [MethodImpl(NoInlining)]
    public static unsafe int Try(int n)
    {
        Wide wide = default;
        wide.A = n;
        Unsafe.As<long, double>(ref wide.B) = n;
        fixed (int* pinned = Make(n))
        {
            long hidden = ~(long)pinned;
            GC.Collect();
            Make(-1);
            return *(int*)~hidden + (int)(wide.B >> 50) + (int)wide.A;
        }
    }

    [MethodImpl(NoInlining)] static int[] Make(int n) => new[] { n, n };
}

static class StackAllocate
{
    // Each trip must get a zeroed array, and the cell is all that holds the string.
    [MethodImpl(NoInlining)]
    public static int Try(int n)
    {
        var cell = new Cell { Value = new string('x', n) };
        int sum = 0;
        for (int i = 0; i < n + 9; i++) { var a = new int[4]; a[i & 3] += i; sum += a[0] + a[1]; }
        GC.Collect();
        return sum + new string('y', n).Length + (n > 0 ? ((string)cell.Value)[0] : 0);
    }
}

static class Lower
{
    // The holder is old by the time that it gets its array.
    [MethodImpl(NoInlining)]
    public static Link Try(object thing, int n)
    {
        var link = new Link();
        link.Next = thing as Link;
        GC.Collect();
        link.Items = new[] { n };
        return link;
    }
}

static unsafe class Program
{
    static long hash;

    static void Note(Func<int> run)
    {
        try { hash = hash * 31 + run(); }
        catch (Exception e) { hash = hash * 37 + e.GetType().Name.Length; }
    }

    [MethodImpl(NoInlining)] static long Element(Span<Wide> span, int i) { Wide copy = span[i]; return copy.F; }
    [MethodImpl(NoInlining)] static int Element(Span<int> span, int i) => span[i];

    static int Main()
    {
        for (int round = 0; round < 120; round++)
        {
            int n = round % 5;
            int[] ints = { 20, 0, 0, 0, 0, 0, 0, 0, 0, 0 };
            var cell = new Cell();
            int[][] rows = { ints, ints, ints, ints, ints };
            var link = new Link { Next = new Link { Items = ints } };
            Note(() => VersionLoops.Try(ints, n == 0 ? Unsafe.As<Overlay>(ints) : new Overlay { First = 30 }));
            Note(() => VersionLoops.Rows(rows, n == 0 ? Unsafe.As<long[]>(rows) : new long[5]));
            Note(() => NumberValues.Try(ints, Unsafe.As<byte[]>(ints), Unsafe.As<Overlay>(ints)));
            Note(() => DeadStores.Try(cell, cell, new int[n]));
            Note(() => Hoist.Try(link, new[] { true, n > 2, true, true, true }, n));
            Note(() => PromoteSlots.Try(n) + StackAllocate.Try(n));
            Note(() => { Link made = Lower.Try(cell, n); GC.Collect(0); new[] { -1 }.Clone(); return made.Items[0]; });
            Note(() => Element(new Span<int>(null, 3), n) + 1);
            Note(() => (int)Element(new Span<Wide>(null, 3), n) + 1);
            if (round % 40 == 39) Console.WriteLine(hash);
        }
        Console.WriteLine(Hoist.Try(new Noise(), new bool[5], 0));
        return 100;
    }
}
