// Each loop reads the same place on every trip, behind a test that makes the read safe. The test mostly fails, or
// mostly passes, while the profile is taken. A read that moves ahead of its test touches unmapped memory.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Cell { public int Value = 3; public Cell Next; public int[] Items = { 5, 6 }; }
class Number { public long Bits = 0x7000_0000_0000, More = 0x7000_0000_0000, Most = 0x7000_0000_0000; }
struct Wide { public long A, B, C, D, E, F, G, H; public Cell Cell; }
[StructLayout(LayoutKind.Explicit)]
struct Union { [FieldOffset(0)] public object Thing; [FieldOffset(0)] public Cell Cell; }
interface IHasCell { Cell Get(); }
sealed class Holder : IHasCell { public Cell Cell = new Cell(); public Cell Get() => Cell; }
sealed class Empty : IHasCell { public long Bits = 0x7000_0000_0000; public Cell Get() => null; }

sealed class Input
{
    public Cell Cell;
    public object Thing;
    public IHasCell Source;
    public int Index, Divisor;
    public bool IsSafe;
    public int[] Numbers = { 1, 2, 3, 4 };
    public Wide[] Wides = { new Wide { H = 8, Cell = new Cell() } };
    public Cell[] Cells = { new Cell() };
}

static class GuardedLoads
{
    const MethodImplOptions Alone = MethodImplOptions.NoInlining;

    [MethodImpl(Alone)]
    static long NotNull(Cell cell, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += cell != null ? cell.Value + cell.Items.Length : i;
        return sum;
    }

    [MethodImpl(Alone)]
    static long NotNullInsideAnotherTest(Cell cell, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (cell != null && (i & 7) != 0) sum += cell.Items[1];
            else if ((i & 1) == 0 & cell != null) sum += cell.Value;
        return sum;
    }

    [MethodImpl(Alone)]
    static long SameAsAnother(Cell cell, Cell[] cells, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
        {
            Cell other = cells[i % cells.Length];
            sum += other.Value;
            if (cell != other) continue;
            sum += cell.Items.Length;
        }
        return sum;
    }

    [MethodImpl(Alone)]
    static long OfItsType(object thing, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (thing is Cell cell) sum += cell.Items.Length + (cell.Next?.Value ?? 1);
        return sum;
    }

    [MethodImpl(Alone)]
    static long Unboxed(object thing, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (thing is Wide wide) sum += wide.Cell.Value;
        return sum;
    }

    [MethodImpl(Alone)]
    static long Dispatched(IHasCell source, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += source.Get()?.Value ?? 1;
        return sum;
    }

    [MethodImpl(Alone)]
    static long InBounds(int[] numbers, int index, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if ((uint)index < (uint)numbers.Length) sum += numbers[index];
        return sum;
    }

    [MethodImpl(Alone)]
    static long FieldOfAnElement(Wide[] wides, int index, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if ((uint)index < (uint)wides.Length)
            {
                ref Wide wide = ref wides[index];
                sum += wide.H + wide.Cell.Value;
            }
        return sum;
    }

    [MethodImpl(Alone)]
    static long InASpan(Span<Wide> wides, int index, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if ((uint)index < (uint)wides.Length) sum += wides[index].H;
        return sum;
    }

    [MethodImpl(Alone)]
    static long BehindAFlag(bool isSafe, Cell cell, object thing, Wide[] wides, Span<int> numbers, int index, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (isSafe) sum += cell.Value + ((Cell)thing).Items[0] + wides[index].Cell.Value + numbers[index];
        return sum;
    }

    [MethodImpl(Alone)]
    static long ThroughAReference(bool isSafe, ref Wide wide, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (isSafe) sum += wide.H;
        return sum;
    }

    [MethodImpl(Alone)]
    static unsafe long ThroughAPointer(bool isSafe, (long, long)* pair, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (isSafe) sum += pair->Item2;
        return sum;
    }

    [MethodImpl(Alone)]
    static long TaggedObject(bool isCell, object thing, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += isCell ? Unsafe.As<Cell>(thing).Items[1] : i;
        return sum;
    }

    [MethodImpl(Alone)]
    static long TaggedVariable(bool isCell, object thing, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += isCell ? Unsafe.As<object, Cell>(ref thing).Items[1] : i;
        return sum;
    }

    [MethodImpl(Alone)]
    static unsafe long TaggedPointer(bool isCell, object thing, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += isCell ? (*(Cell*)&thing).Items[1] : i;
        return sum;
    }

    [MethodImpl(Alone)]
    static long TaggedUnion(bool isCell, Union union, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++) sum += isCell ? union.Cell.Items[1] : i;
        return sum;
    }

    [MethodImpl(Alone)]
    static long Divided(int divisor, int trips)
    {
        long sum = 0;
        for (int i = 0; i < trips; i++)
            if (divisor != 0) sum += trips / divisor + trips % divisor;
        return sum;
    }

    static Input Safe(bool isBoxed)
    {
        var input = new Input { Source = new Holder(), Divisor = 7, IsSafe = true };
        input.Cell = input.Cells[0];
        input.Thing = isBoxed ? input.Wides[0] : input.Cell;
        return input;
    }

    static unsafe long All(Input input, Input boxed, int trips)
    {
        (long, long) pair = (1, 2);
        ref Wide wide = ref input.IsSafe ? ref input.Wides[0] : ref *(Wide*)0x7000_0000_0000;
        return NotNull(input.Cell, trips) + NotNullInsideAnotherTest(input.Cell, trips)
            + SameAsAnother(input.Cell, input.Cells, trips) + OfItsType(input.Thing, trips) + Unboxed(boxed.Thing, trips)
            + Dispatched(input.Source, trips) + InBounds(input.Numbers, input.Index, trips)
            + FieldOfAnElement(input.Wides, input.Index, trips) + InASpan(input.Wides, input.Index, trips)
            + BehindAFlag(input.IsSafe, input.Cell, input.Thing, input.Wides, input.Numbers, input.Index, trips)
            + ThroughAReference(input.IsSafe, ref wide, trips)
            + ThroughAPointer(input.IsSafe, input.IsSafe ? &pair : ((long, long)*)0x7000_0000_0000, trips)
            + TaggedObject(input.IsSafe, input.Thing, trips) + TaggedVariable(input.IsSafe, input.Thing, trips)
            + TaggedPointer(input.IsSafe, input.Thing, trips)
            + TaggedUnion(input.IsSafe, new Union { Thing = input.Thing }, trips)
            + Divided(input.Divisor, trips);
    }

    static int Main(string[] args)
    {
        // How many calls in 16 are safe.
        int share = args.Length > 0 ? int.Parse(args[0]) : 1;
        Input safe = Safe(false), boxed = Safe(true);
        var trap = new Input { Thing = new Number(), Source = new Empty(), Index = int.MaxValue };
        long sum = 0;
        for (int call = 0; call < 320; call++) sum += call % 16 < share ? All(safe, boxed, 40) : All(trap, trap, 40);
        Console.WriteLine(sum);
        return 100;
    }
}
