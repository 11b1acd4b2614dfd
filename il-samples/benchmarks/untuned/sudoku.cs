// Measures backtracking over static arrays, with bit masks and division by constants.
using System;

static class Sudoku
{
    const string Puzzle = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

    static readonly int[] rows = new int[9], columns = new int[9], boxes = new int[9], grid = new int[81];
    static long nodes;

    static int BoxOf(int cell) => cell / 27 * 3 + cell % 9 / 3;

    static void Toggle(int cell, int digit)
    {
        int bit = 1 << (digit - 1);
        rows[cell / 9] ^= bit;
        columns[cell % 9] ^= bit;
        boxes[BoxOf(cell)] ^= bit;
        grid[cell] ^= digit;
    }

    static bool Solve()
    {
        nodes++;
        int tightest = -1, fewest = 10, choices = 0;
        for (int cell = 0; cell < 81 && fewest > 1; cell++)
        {
            if (grid[cell] != 0)
                continue;
            int free = ~(rows[cell / 9] | columns[cell % 9] | boxes[BoxOf(cell)]) & 511, count = 0;
            for (int rest = free; rest != 0; rest &= rest - 1)
                count++;
            if (count < fewest)
                (tightest, fewest, choices) = (cell, count, free);
        }
        if (tightest < 0)
            return true;
        for (int digit = 1; digit <= 9; digit++)
        {
            if ((choices >> (digit - 1) & 1) == 0)
                continue;
            Toggle(tightest, digit);
            if (Solve())
                return true;
            Toggle(tightest, digit);
        }
        return false;
    }

    static int Main()
    {
        for (int round = 0; round < 250; round++)
        {
            foreach (int[] table in new[] { rows, columns, boxes, grid })
                Array.Clear(table);
            for (int cell = 0; cell < 81; cell++)
                if (Puzzle[cell] != '0')
                    Toggle(cell, Puzzle[cell] - '0');
            Solve();
        }
        Console.WriteLine(string.Concat(grid));
        Console.WriteLine("nodes: " + nodes);
        return 100;
    }
}
