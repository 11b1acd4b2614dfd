// Which items the selectors and predicates of a query are called for.

using System.Linq;

var calls = new StringBuilder();
int Noted(char what, int item) { calls.Append(what).Append(item); return item; }
IEnumerable<int> Yielded() { for (int i = 1; i <= 5; i++) yield return i; }

(string, IEnumerable<int>)[] sources =
[
    ("array", new[] { 1, 2, 3, 4, 5 }), ("list", new List<int> { 1, 2, 3, 4, 5 }), ("range", Enumerable.Range(1, 5)),
    ("repeat", Enumerable.Repeat(3, 5)), ("set", new HashSet<int> { 1, 2, 3, 4, 5 }), ("yield", Yielded()),
];
(string, Func<IEnumerable<int>, IEnumerable<int>>)[] operators =
[
    ("Select", s => s.Select(x => Noted('s', x))), ("Where", s => s.Where(x => Noted('w', x) != 2)), ("Skip", s => s.Skip(1)),
    ("Take", s => s.Take(4)), ("Reverse", s => s.Reverse()), ("Concat", s => s.Concat(new[] { 8, 9 })), ("OrderBy", s => s.OrderBy(x => -x)),
    ("Distinct", s => s.Distinct()), ("SelectMany", s => s.SelectMany(x => new[] { x })), ("SkipLast", s => s.SkipLast(1)),
    ("TakeLast", s => s.TakeLast(3)), ("Append", s => s.Append(7)), ("Range", s => s.Take(1..4)), ("DefaultIfEmpty", s => s.DefaultIfEmpty()),
    ("TakeWhile", s => s.TakeWhile(x => true)), ("Union", s => s.Union([6])), ("GroupBy", s => s.GroupBy(x => x, (key, _) => key)),
];
Func<IEnumerable<int>, object>[] ends =
[
    s => string.Concat(s), s => s.First(), s => s.Last(), s => s.ElementAtOrDefault(2), s => s.ElementAtOrDefault(^2), s => s.Count(), s => s.Any(),
    s => s.TryGetNonEnumeratedCount(out int count) ? count : -1, s => string.Concat(s.Skip(1)), s => s.Contains(3),
];

string Outcomes(IEnumerable<int> query) => string.Join(" ", ends.Select(end => { calls.Clear(); return $"{end(query)}:{calls}"; }));
var select = operators[0].Item2;
foreach ((string from, var source) in sources)
    foreach ((string name, var apply) in operators)
    {
        Console.WriteLine($"{from} Select {name}: {Outcomes(apply(select(source)))}");
        Console.WriteLine($"{from} {name} Select: {Outcomes(select(apply(source)))}");
    }
