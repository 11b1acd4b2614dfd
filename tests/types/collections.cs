// The collections: order of enumeration, exceptions, and a seeded mix of operations.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.InteropServices;

static class Program
{
    static uint s_state = 7;
    static int Next(int bound) => (int)((s_state = s_state * 1664525 + 1013904223) >> 8) % bound;
    static void Show<T>(string label, IEnumerable<T> items) => Console.WriteLine(label + ": " + string.Join(" ", items));
    static void Say(params object[] values) => Console.WriteLine(string.Join(" ", values));

    static void Fails(Action action)
    {
        try { action(); Console.WriteLine("no exception"); }
        catch (Exception error) { Console.WriteLine(error.GetType().Name + ": " + error.Message); }
    }

    static void Lists()
    {
        var list = new List<int> { 5, 3, 9 };
        list.AddRange(list);
        list.Insert(1, 7);
        list.InsertRange(2, new[] { 1, 2 });
        list.RemoveAt(0);
        list.Remove(9);
        Show("list", list);
        Say(list.Capacity, list.IndexOf(3), list.LastIndexOf(3), list.IndexOf(3, 4), list.FindLastIndex(x => x < 3), list.Find(x => x > 7));
        list.Sort();
        Say(list.BinarySearch(5), list.BinarySearch(4), list.RemoveAll(x => x == 3), list.TrueForAll(x => x > 0));
        list.Reverse(1, 3);
        Show("range", list.GetRange(1, 3).ConvertAll(x => x * 0.5));
        list.RemoveRange(0, 2);
        list.Sort((a, b) => b - a);
        CollectionsMarshal.AsSpan(list)[0]++;
        Show("spread", (List<int>)[0, .. list, 11]);
        Fails(() => list[3] = 0);
        Fails(() => list.Insert(9, 0));
        Fails(() => list.RemoveRange(2, 2));
        Fails(() => new List<int>(-1));
        Fails(() => { foreach (int item in list) list.Add(item); });
        IList untyped = list;
        Say(untyped.Add(4), untyped.Contains("4"), untyped.IndexOf(4), untyped.IsFixedSize);
        Fails(() => untyped.Add("text"));
        IList<int> view = list.AsReadOnly();
        Say(view[0], view.Count, view.IsReadOnly, view.IndexOf(4));
        Fails(() => view.Add(1));
        IReadOnlyList<object> covariant = new List<string> { "a", "b" };
        Show("covariant " + covariant[1], covariant);
        var watched = new Watched { "x", "y" };
        watched.Remove("x");
        Show("watched", watched);
    }

    class Watched : Collection<string>
    {
        protected override void InsertItem(int index, string item) => base.InsertItem(index, item + index);
    }

    static void Dictionaries()
    {
        var ages = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["ann"] = 1, ["bob"] = 2, ["cy"] = 3, ["di"] = 4 };
        ages.Remove("BOB");
        ages.Remove("ann", out int removed);
        ages["eve"] = removed;
        ages.TryAdd("fay", 6);
        ages["CY"]++;
        CollectionsMarshal.GetValueRefOrAddDefault(ages, "gus", out _) += 7;
        Show("pairs", ages);
        Show("keys", ages.Keys);
        Say(ages.Values.Count, ages.ContainsValue(7), ages.GetValueOrDefault("zed", -1), ages.Keys.Contains("EVE"));
        Fails(() => ages.Add("Eve", 0));
        Fails(() => Say(ages["zed"]));
        Fails(() => ages[null] = 1);
        Fails(() => { foreach (string key in ages.Keys) ages[key + "!"] = 0; });
        foreach (var (key, value) in ages)
            if (value % 2 == 0) ages.Remove(key);
        foreach (DictionaryEntry entry in (IDictionary)ages) Say(entry.Key, entry.Value);
        Show("read-only", new ReadOnlyDictionary<string, int>(ages).Keys);

        var sorted = new SortedList<int, string> { [3] = "c", [1] = "a", [2] = "b" };
        sorted.RemoveAt(1);
        Say(sorted.Keys[1], sorted.IndexOfKey(2), sorted.GetValueAtIndex(0));
        Fails(() => sorted.Add(1, "again"));
        Fails(() => new SortedDictionary<int, string>(sorted).Add(1, "again"));
    }

    static void Sets()
    {
        foreach (ISet<int> set in new ISet<int>[] { new HashSet<int> { 9, 4, 7, 1 }, new SortedSet<int> { 9, 4, 7, 1 } })
        {
            set.UnionWith([5, 4, 8]);
            set.ExceptWith([7]);
            set.SymmetricExceptWith([1, 2, 2, 3]);
            set.IntersectWith([2, 3, 4, 5, 9, 10]);
            set.Add(6);
            Show("set", set);
            Say(set.IsSubsetOf([2, 3, 4, 5, 6, 9]), set.IsProperSubsetOf([2, 3, 4, 5, 6, 9]), set.IsProperSupersetOf([2, 2]), set.Overlaps([0]), set.SetEquals(set));
        }
        Say(new HashSet<string> { null, "a", null }.Count);
        var all = new SortedSet<int> { 10, 20, 30, 40, 50 };
        SortedSet<int> middle = all.GetViewBetween(15, 40);
        all.Add(25);
        middle.Remove(40);
        Say(middle.Count, middle.Min, middle.Max, middle.Contains(10), all.Count);
        Show("reversed", middle.Reverse());
        Fails(() => middle.Add(99));
    }

    static void Sequences()
    {
        var queue = new Queue<int>();
        var stack = new Stack<string>();
        for (int i = 0; i < 20; i++)
        {
            queue.Enqueue(i);
            if (i % 3 == 0) stack.Push("s" + queue.Dequeue());
        }
        Show("queue", queue.ToArray());
        Show("stack", stack);
        Say(queue.Peek(), queue.Contains(3), stack.Pop(), stack.TryPeek(out string top), top, stack.ToArray()[1]);
        Fails(() => new Queue<int>().Dequeue());
        Fails(() => new Stack<int>().Pop());

        var linked = new LinkedList<char>("bd");
        linked.AddFirst('a');
        LinkedListNode<char> node = linked.AddBefore(linked.Last, 'c');
        linked.Remove(node);
        linked.AddLast(node);
        Show("linked " + linked.Find('d').Previous.Value, linked);
        Fails(() => linked.AddFirst(node));
        Fails(() => new LinkedList<int>().RemoveLast());

        var old = new ArrayList { 3, 1, 2 };
        old.Sort();
        var table = new Hashtable { ["k"] = old };
        Say(((ArrayList)table["k"])[0], table["missing"] == null, old.ToArray(typeof(int)).GetValue(2));
        var bits = new BitArray(35, true) { [33] = false, Length = 40 };
        Say(bits[32], bits[33], bits[36], bits.Not()[39]);
    }

    /// The checksum depends on the order of enumeration, and on which of equal priorities leaves first.
    static void Churn()
    {
        var hashed = new Dictionary<int, int>();
        var ordered = new SortedDictionary<int, int>();
        var set = new HashSet<(int, string)>();
        var heap = new PriorityQueue<int, int>([(1, 5), (2, 5), (3, 1), (4, 5), (5, 1), (6, 0), (7, 5)]);
        long checksum = 0;
        for (int i = 0; i < 3000; i++)
        {
            int key = Next(400) - 200;
            if (Next(5) < 2)
            {
                if (hashed.Remove(key) != ordered.Remove(key)) Say("disagree at", i);
                set.Remove((key, "k"));
                if (heap.TryDequeue(out int element, out _)) checksum = checksum * 31 + element;
            }
            else
            {
                hashed[key] = ordered[key] = i;
                set.Add((key, "k"));
                heap.Enqueue(i, key / 40);
            }
        }
        foreach (var (key, value) in hashed) checksum = checksum * 31 + key + value;
        foreach (var (key, value) in ordered) checksum = checksum * 31 + key + value;
        foreach (var (key, _) in set) checksum = checksum * 31 + key;
        Say(hashed.Count, ordered.Count, heap.Count, heap.EnqueueDequeue(-1, 3), heap.DequeueEnqueue(-2, 9), checksum);
    }

    static int Main()
    {
        Lists();
        Dictionaries();
        Sets();
        Sequences();
        Churn();
        return 100;
    }
}
