// Measures System.Collections.Immutable: a task board keeps its earlier versions, so that edits can be undone.
using System;
using System.Collections.Immutable;
using System.Linq;

record Card(string Owner, int Points, ImmutableHashSet<string> Labels);

record Board(ImmutableDictionary<int, Card> Cards, ImmutableList<int> Backlog, ImmutableSortedDictionary<string, int> Scores)
{
    public static readonly Board Empty =
        new(ImmutableDictionary<int, Card>.Empty, [], ImmutableSortedDictionary.Create<string, int>(StringComparer.Ordinal));

    public Board Add(int id, Card card, int rank) =>
        this with { Cards = Cards.Add(id, card), Backlog = Backlog.Insert(rank, id) };

    public Board Label(int rank, string label)
    {
        int id = Backlog[rank];
        var card = Cards[id];
        return this with { Cards = Cards.SetItem(id, card with { Labels = card.Labels.Add(label) }) };
    }

    public Board Finish(int rank)
    {
        int id = Backlog[rank];
        var card = Cards[id];
        int score = Scores.GetValueOrDefault(card.Owner) + card.Points + card.Labels.Count;
        return new Board(Cards.Remove(id), Backlog.RemoveAt(rank), Scores.SetItem(card.Owner, score));
    }
}

static class Prog
{
    const int Edits = 80_000, EditsPerSave = 1000, FewestCards = 2000;

    static int Main()
    {
        var random = new Random(8);
        var owners = Enumerable.Range(0, 40).Select(n => $"member-{n}").ToImmutableArray();
        ImmutableArray<string> labels = ["bug", "feature", "urgent", "blocked", "design", "docs"];
        var board = Board.Empty;
        var history = ImmutableStack<Board>.Empty;
        long urgent = 0;
        for (int edit = 1; edit <= Edits; edit++)
        {
            int roll = random.Next(10), rank = random.Next(board.Backlog.Count);
            if (roll == 0 && !history.IsEmpty)
                history = history.Pop(out board);
            else
            {
                history = history.Push(board);
                if (roll < 3 || board.Backlog.Count < FewestCards)
                    board = board.Add(edit, new Card(owners[random.Next(owners.Length)], random.Next(1, 9), []), rank);
                else
                    board = roll < 7 ? board.Label(rank, labels[random.Next(labels.Length)]) : board.Finish(rank);
            }
            if (edit % EditsPerSave == 0)
            {
                history = history.Clear();
                urgent += board.Cards.Values.Count(card => card.Labels.Contains("urgent"));
            }
        }
        var leader = board.Scores.MaxBy(score => score.Value);
        Console.WriteLine($"{board.Backlog.Count} cards, {urgent} urgent; {leader.Key} leads with {leader.Value}");
        return 100;
    }
}
