// The LINQ operators: results, laziness, stability and exceptions.
using System;
using System.Collections.Generic;
using System.Linq;

record Person(string Name, string Town, int Age);

static class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine("[" + string.Join(", ", items) + "]");
    static void Say(params object[] values) => Console.WriteLine(string.Join(" ", values));

    static void Fails(Func<object> action)
    {
        try { Console.WriteLine("no exception: " + action()); }
        catch (Exception error) { Console.WriteLine(error.GetType().Name + ": " + error.Message); }
    }

    static IEnumerable<int> Watched()
    {
        try { for (int i = 0; ; i++) yield return i; }
        finally { Console.WriteLine("disposed"); }
    }

    static void Streams(IEnumerable<int> numbers)
    {
        Show(numbers.Where(n => n % 2 == 1).Select((n, i) => n * 10 + i));
        Show(numbers.Where((_, i) => i > 4).SelectMany(n => Enumerable.Repeat(n, 2), (n, m) => n + m));
        Show(numbers.Skip(2).Take(3).Append(0).Prepend(-1).Concat(numbers.TakeLast(2)).Reverse());
        Show(numbers.SkipLast(5).Concat(numbers.Take(2..^3)).Concat(numbers.Take(^3..7)));
        Show(numbers.SkipWhile(n => n < 5).TakeWhile((n, i) => n > i));
        Show(numbers.Chunk(3).Select(chunk => chunk.Sum()));
        Show(numbers.Distinct().Except([4]).Union([7, 3]).Intersect(Enumerable.Range(2, 6)));
        Show(numbers.Zip("abc").Index());
        Say(numbers.First(), numbers.Last(n => n < 5), numbers.Single(n => n > 6), numbers.ElementAt(^2), numbers.ElementAtOrDefault(99), numbers.FirstOrDefault(n => n > 9, -1));
        Say(numbers.Sum(), numbers.Average(), numbers.Min(), numbers.Max(n => -n), numbers.Count(n => n > 2), numbers.Aggregate((a, b) => a * b), numbers.Sum(n => n / 4.0));
        Say(numbers.Any(), numbers.All(n => n > 1), numbers.Contains(9), numbers.SequenceEqual(numbers.ToList()), numbers.MinBy(n => n % 3), numbers.MaxBy(n => n % 3));
    }

    static void Queries()
    {
        Person[] people = [new("ann", "rome", 31), new("bob", "oslo", 25), new("cy", "rome", 25), new("di", null, 40), new("eve", "oslo", 31)];
        (string Town, string Land)[] towns = [("oslo", "no"), ("rome", "it"), (null, "none"), ("bern", "ch")];
        Show(from person in people orderby person.Age descending, person.Town select person.Name);
        Show(from person in people group person.Name by person.Town into town select $"{town.Key}={string.Join("+", town)}");
        Show(from person in people join town in towns on person.Town equals town.Town let label = person.Name + town.Land select label);
        Show(from town in towns join person in people on town.Town equals person.Town into locals select new { town.Land, Count = locals.Count() });
        Show(people.CountBy(person => person.Age));
        Show(people.DistinctBy(person => person.Age).ToDictionary(person => person.Name, person => person.Age));
        ILookup<int, string> byAge = people.ToLookup(person => person.Age, person => person.Name);
        Say(byAge.Count, byAge[25].Last(), byAge[0].Count(), byAge.Contains(40));
        var many = Enumerable.Range(0, 500).OrderBy(n => n * 7919 % 13).ThenByDescending(n => n % 5).ThenBy(n => n % 2);
        Say(many.Aggregate(0L, (hash, n) => hash * 31 + n), many.First(), Enumerable.Range(3, 4).Select(n => n * n).ToArray()[3]);
        Show(many.Take(45).Concat(many.Take(0)).Concat(Enumerable.Range(0, 99).OrderByDescending(n => n % 31).Take(5)));
        Show(new object[] { 1, "a", null, 2 }.OfType<int>().Concat(new object[] { 3 }.Cast<int>()).OrderDescending());
    }

    static void Edges()
    {
        int[] none = [];
        int?[] gaps = [null, 2, null, 5];
        Say(gaps.Sum(), gaps.Average(), gaps.Min(), none.Cast<int?>().Max() == null, none.DefaultIfEmpty(8).Single(), new[] { "b", null, "a" }.Min());
        Say(new[] { 1, double.NaN }.Min(), new[] { double.NaN, 1 }.Max(), new[] { 1.5m, 2.25m }.Average());
        Fails(() => none.First());
        Fails(() => none.Max());
        Fails(() => gaps.Single());
        Fails(() => gaps.Last(n => n > 5));
        Fails(() => gaps.Single(n => n == null));
        Fails(() => new[] { int.MaxValue, 1 }.Sum());
        Fails(() => ((int[])null).Where(n => true));
        Fails(() => none.Select((Func<int, int>)null));
        Fails(() => Enumerable.Range(0, -1));
        Fails(() => gaps.ToDictionary(n => n ?? 0));
        var growing = new List<int> { 1 };
        Fails(() => growing.Where(n => { growing.Add(n); return true; }).Aggregate((a, b) => a + b));

        IEnumerable<int> lazy = Watched().Where(n => n % 2 == 0).Take(2);
        Say("not started");
        Show(lazy);
        Say(Watched().First(n => n > 3));
        IEnumerable<int> chain = none;
        for (int i = 0; i < 2000; i++) chain = chain.Append(i);
        Say(chain.Sum());
    }

    /// Arrays and lists of integers have loops of their own.
    static void Reductions()
    {
        foreach (int length in new[] { 1, 7, 8, 9, 100 })
            foreach (int scale in new[] { 1, 40_000 })
            {
                List<int> list = Enumerable.Range(0, length).Select(n => (n * 7919 % 1009 - 600) * scale).ToList();
                long[] wide = list.Select(n => (long)n << 20).ToArray();
                Say(list.Min(), list.Max(), list.Average(), wide.Min(), wide.Max(), wide.Sum(), wide.Average());
                Fails(() => list.ToArray().Sum());
            }
        var shrunk = new List<int> { 5, 6, -70 };
        shrunk.RemoveAt(2);
        Say(shrunk.Min(), shrunk.Sum(), new int[0].Sum(), new[] { int.MinValue, int.MaxValue }.Sum());
        Fails(() => new[] { int.MinValue / 2, int.MinValue / 2, -1 }.Sum());
        Fails(() => new[] { long.MaxValue, 1 }.Average());
        Fails(() => new List<long>().Min());
        Fails(() => ((int[])null).Sum());
    }

    static int Main()
    {
        int[] digits = [3, 1, 4, 1, 5, 9, 2, 6];
        Streams(digits);
        Streams(digits.ToList());
        Streams(new Queue<int>(digits));
        Queries();
        Edges();
        Reductions();
        return 100;
    }
}
