// What programs see of a collection's inside: the order of enumeration, and capacities.

using System.Collections;
using System.Collections.Concurrent;
using System.Linq;

var random = new Random(1);
// Few keys make removals hit, and multiples of the early sizes collide.
Func<int>[] kindsOfKey = [() => random.Next(40), () => random.Next(600), () => random.Next(int.MinValue, int.MaxValue), () => 7 * 17 * 37 * random.Next(300)];

// Prints a digest of the states that a collection passes through.
void Churn<T>(string name, Func<int, T> make, Action<T, int> add, Action<T, int> remove, Func<T, IEnumerable> state, params Func<T, T>[] rareSteps)
{
    foreach (Func<int> key in kindsOfKey)
    {
        long digest = 0;
        for (int round = 0; round < 6; round++)
        {
            T collection = make(round * round * 3);
            for (int step = 1; step <= 1000; step++)
            {
                int choice = random.Next(300);
                if (choice < rareSteps.Length) collection = rareSteps[choice](collection);
                else if (choice < 40 + 35 * round) remove(collection, key());
                else add(collection, key());
                if (step % 50 != 0 && step > 20) continue;
                foreach (int item in state(collection)) digest = digest * 31 + item;
            }
        }
        Console.WriteLine($"{name}: {digest:x}");
    }
}

static Func<T, T> Doing<T>(Action<T> act) => collection =>
{
    act(collection);
    return collection;
};

Churn("Dictionary", size => new Dictionary<int, int>(size), (d, key) => d[key] = 0, (d, key) => d.Remove(key), d => d.Keys.Append(d.Capacity),
    d => new(d), Doing<Dictionary<int, int>>(d => d.TrimExcess()), Doing<Dictionary<int, int>>(d => d.TrimExcess(d.Count * 2)),
    Doing<Dictionary<int, int>>(d => d.EnsureCapacity(d.Count * 3)), Doing<Dictionary<int, int>>(d => d.Clear()));
Churn("HashSet", size => new HashSet<int>(size), (s, key) => s.Add(key), (s, key) => s.Remove(key), s => s.Append(s.Capacity),
    s => new(s), s => new(s.Select(key => key / 50).ToList()), s => new(s.Where(key => key != 1)), Doing<HashSet<int>>(s => s.TrimExcess()),
    Doing<HashSet<int>>(s => s.EnsureCapacity(s.Count * 3)), Doing<HashSet<int>>(s => s.Clear()));
Churn("Hashtable", size => new Hashtable(size), (t, key) => t[key] = 0, (t, key) => t.Remove(key), t => t.Keys);
Churn("Hashtable, copied", _ => new Hashtable(), (t, key) => t[key] = key / 2, (t, key) => t.Remove(key), t => t.Values,
    t => new(t), t => (Hashtable)t.Clone(), Doing<Hashtable>(t => t.Clear()));
Churn("ConcurrentDictionary", size => new ConcurrentDictionary<int, int>(1 + size % 7, size), (d, key) => d[key] = 0, (d, key) => d.TryRemove(key, out _), d => d.Select(pair => pair.Key));
Churn("ConcurrentDictionary, copied", _ => new ConcurrentDictionary<int, int>(), (d, key) => d.TryAdd(key, 0), (d, key) => d.TryRemove(key, out _), d => d.Keys,
    d => new(d), Doing<ConcurrentDictionary<int, int>>(d => d.Clear()));

var sizes = new List<int>();
for (var set = new HashSet<byte>(); set.Capacity < 30_000; set = new(set.Capacity + 1)) sizes.Add(set.Capacity);
Show(sizes);
Show(new[] { 100_000, 1_000_000, 7_199_370 }.Select(size => new HashSet<byte>(size).Capacity));

var table = new Hashtable { [1] = "one", [2] = null, [30] = "thirty", [4] = "four" };
Show(table.Cast<DictionaryEntry>().Select(entry => $"{entry.Key}={entry.Value}"));
Show((table.ContainsValue(null), table.ContainsValue("two"), table.Contains(2), table[5], table.Keys.Count));
Fails(() => table.Add(30, 0));
Fails(() => table.Remove(null));
Try(() => table.GetEnumerator().Current);
Fails(() => { foreach (object key in table.Keys) table[key] = 0; });
Fails(() => { foreach (object key in table.Keys) table.Remove(key); });

// An enumerator sees what is added ahead of it, and not what is removed there.
var shared = new ConcurrentDictionary<int, int> { [3] = 0, [1] = 0, [20] = 0 };
Show(shared.Select(pair => (pair.Key, pair.Key < 9 && shared.TryAdd(pair.Key + 4, 0), shared.TryRemove(20, out _))));

int[] digits = [0, 1, 2, 3, 4, 5];
IEnumerable<int>[] parts = [digits.Skip(1), digits.Take(4).Skip(2), digits.ToList().Take(9), Enumerable.Range(0, 6).Skip(2), digits.Select(d => d).Skip(1), digits.Where(d => d > 0).Take(2)];
foreach (IEnumerable<int> part in parts)
    Show(part is IList<int> list ? (list.Count, list[1], list.IndexOf(3), list.Contains(0), list.IsReadOnly, Outcome(() => list[9]), Outcome(() => list.Remove(1))) : "no list");
Show((digits.Skip(1) is ICollection, Enumerable.Range(0, 3) is ICollection, Enumerable.Repeat(0, 3) is IList, new HashSet<int>() is ICollection));
Show(Enumerable.Range(0, 20).ToDictionary(key => key).Capacity);

foreach (ICollection pairs in new ICollection[] { new Dictionary<int, int> { [5] = 1, [2] = 3 }, new ConcurrentDictionary<int, int> { [5] = 1, [2] = 3 } })
{
    var (entries, boxes) = (new DictionaryEntry[2], new object[2]);
    pairs.CopyTo(entries, 0);
    pairs.CopyTo(boxes, 0);
    IEnumerator walk = pairs.GetEnumerator();
    while (walk.MoveNext()) { }
    walk.Reset();
    Show((entries[0].Key, boxes[1], walk.MoveNext()));
}

var growing = new HashSet<int> { 1, 2 };
Show(growing.Select(item => growing.EnsureCapacity(100 * item)));

var untyped = (IDictionaryEnumerator)new SortedDictionary<int, string> { [1] = "one" }.GetEnumerator();
Show((untyped.MoveNext(), untyped.Key, untyped.Entry.Value));
