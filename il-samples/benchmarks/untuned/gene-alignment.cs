// Measures dynamic programming over two-dimensional int arrays: aligning mutated genes, with affine gap costs.
using System;
using System.Text;

static class Prog
{
    const string Bases = "ACGT";
    const int Match = 2, Mismatch = -3, GapOpen = -5, GapExtend = -2, Impossible = int.MinValue / 2;
    const int Length = 300, Generations = 500;

    static readonly int[,] best = new int[Length + 1, Length + 1];
    static readonly int[,] deleting = new int[Length + 1, Length + 1], inserting = new int[Length + 1, Length + 1];

    static int Align(string first, string second)
    {
        for (int i = 1; i <= first.Length; i++)
        {
            best[i, 0] = GapOpen + (i - 1) * GapExtend;
            inserting[i, 0] = Impossible;
        }
        for (int j = 1; j <= second.Length; j++)
        {
            best[0, j] = GapOpen + (j - 1) * GapExtend;
            deleting[0, j] = Impossible;
        }
        for (int i = 1; i <= first.Length; i++)
            for (int j = 1; j <= second.Length; j++)
            {
                deleting[i, j] = Math.Max(best[i - 1, j] + GapOpen, deleting[i - 1, j] + GapExtend);
                inserting[i, j] = Math.Max(best[i, j - 1] + GapOpen, inserting[i, j - 1] + GapExtend);
                int paired = best[i - 1, j - 1] + (first[i - 1] == second[j - 1] ? Match : Mismatch);
                best[i, j] = Math.Max(paired, Math.Max(deleting[i, j], inserting[i, j]));
            }
        return best[first.Length, second.Length];
    }

    static string Mutate(string gene, Random random)
    {
        var child = new StringBuilder();
        foreach (char letter in gene)
        {
            int roll = random.Next(100);
            if (roll < 6) child.Append(Bases[random.Next(Bases.Length)]);
            if (roll < 3 || roll >= 9) child.Append(letter);
        }
        while (child.Length < Length) child.Append(Bases[random.Next(Bases.Length)]);
        return child.ToString(0, Length);
    }

    static int Main()
    {
        var random = new Random(2);
        string gene = Mutate("", random);
        int total = 0, lowest = int.MaxValue;
        for (int generation = 0; generation < Generations; generation++)
        {
            string child = Mutate(gene, random);
            int score = Align(gene, child);
            total += score;
            lowest = Math.Min(lowest, score);
            gene = child;
        }
        Console.WriteLine($"total {total}, lowest {lowest}");
        return 100;
    }
}
