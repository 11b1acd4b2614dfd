// Arrays, spans, sorting, and memory seen as bytes.

using System.Buffers;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

int[] numbers = [5, 3, 9, 1, 7, 3];
Span<int> span = numbers;
Show((span[1..^1].Length, span.IndexOf(3), span.LastIndexOf(3), span.Contains(4), span.IndexOf([9, 1]), span.StartsWith([5]), span.Count(3), span.IndexOfAny(7, 9), span.ToString()));
span[..4].CopyTo(span[2..]);
span[..3].Reverse();
Show(numbers);
Try(() => numbers.AsSpan(7).Length);
Try(() => numbers.AsSpan()[6]);
Fails(() => numbers.AsSpan().CopyTo(new int[1]));
Try(() => new Span<object>(new string[1]).Length);
Show((numbers.AsMemory(2).Slice(1, 2).Span[1], "text".AsMemory(1, 2).ToString(), Text(new ArraySegment<int>(numbers, 4, 2)), Text(numbers[^2..])));
foreach (Range part in "a,b,,c".AsSpan().Split(',')) Console.Write(part + " ");
Show(" x ".AsSpan().Trim().SequenceEqual("x"));

var filled = new string[5000];
Array.Fill(filled, "v", 1, 4998);
Show((Array.IndexOf(filled, "v"), Array.LastIndexOf(filled, "v"), Array.FindAll(filled, item => item == null).Length));

Show(MemoryMarshal.AsBytes(new short[] { 1, -2 }.AsSpan()).ToArray());
Show((MemoryMarshal.Cast<int, long>(numbers.AsSpan(1)).Length, MemoryMarshal.Read<ushort>([1, 1, 9]), Unsafe.SizeOf<(byte, long)>(), Unsafe.BitCast<float, uint>(1)));
ref int first = ref MemoryMarshal.GetArrayDataReference(numbers);
Show((Unsafe.Add(ref first, 2), Unsafe.ByteOffset(ref first, ref numbers[3]), Unsafe.IsNullRef(ref Unsafe.NullRef<int>()), Unsafe.As<int, byte>(ref first)));
Show(Marshal.OffsetOf<System.Numerics.Vector3>("Z"));
object box = 4;
Unsafe.Unbox<int>(box)++;
Show(box);
Try(() => MemoryMarshal.AsBytes(new (string, int)[1].AsSpan()).Length);
Buffer.BlockCopy(new byte[] { 1, 1 }, 0, numbers, 4, 2);
Show((numbers[1], Buffer.ByteLength(numbers), ArrayPool<int>.Shared.Rent(100).Length));
unsafe
{
    var block = (int*)NativeMemory.AllocZeroed(4, sizeof(int));
    Marshal.WriteInt32((nint)block, 4, 77);
    Show(new Span<int>(block, 4).ToArray());
    NativeMemory.Free(block);
}

var grid = (int[,])Array.CreateInstance(typeof(int), [2, 3], [1, -1]);
grid[2, 1] = 8;
grid.SetValue((byte)4, 1, 0);
Show((Text(grid), grid.Rank, grid.GetUpperBound(1), grid.GetLength(1), numbers.GetLength(0), numbers.GetLowerBound(0), new byte[1, 2, 3, 4].GetLength(3), grid.GetValue(2, 1), grid.Clone().GetType()));
Try(() => numbers.GetLength(1));
Try(() => grid.GetLowerBound(2));
var widened = new double[3];
Array.Copy(numbers, widened, 3);
Array.Resize(ref widened, 4);
Show(widened);
Fails(() => Array.Copy(widened, numbers, 1));
Fails(() => Array.Copy(new object[] { "s" }, numbers, 1));
Fails(() => Array.Copy(numbers, 5, numbers, 0, 2));
Fails(() => Array.Clear(numbers, 5, 2));
Fails(() => ((IList<int>)numbers).Add(1));
Try(() => Array.IndexOf(numbers, 1, 9));
Fails(() => Array.Fill(numbers, 1, 2, 9));

double[] reals = [2, double.NaN, -1, double.PositiveInfinity, 0.5];
Array.Sort(reals);
Show((Text(reals), Array.BinarySearch(reals, 2.0), Array.BinarySearch(reals, 1.0)));
string[] words = ["pear", null, "Fig", "apple", ""];
Array.Sort(words);
Show(words);
Fails(() => Array.Sort(new[] { new object(), new object() }));

// The sort is not stable, so the order of equal keys shows each of its choices.
var random = new Random(3);
foreach (int length in new[] { 2, 3, 9, 16, 17, 60, 500 })
{
    int[] keys = new int[length], places = new int[length];
    for (int i = 0; i < length; i++) (keys[i], places[i]) = (random.Next(5), i);
    int[] byDelegate = [.. places], byComparer = [.. places];
    Array.Sort(byDelegate, (a, b) => keys[a] - keys[b]);
    byComparer.AsSpan().Sort(Comparer<int>.Create((a, b) => keys[b] - keys[a]));
    Array.Sort(keys, places);
    Console.WriteLine($"{length}: {Digest(byDelegate)} {Digest(byComparer)} {Digest(places)}");
}

// An order that decides only when it must, against each pivot, drives the sort into its heap.
int[] rank = new int[300], items = new int[300];
int settled = 0, candidate = 0, comparisons = 0;
for (int i = 0; i < items.Length; i++) (items[i], rank[i]) = (i, int.MaxValue);
Array.Sort(items, (a, b) =>
{
    comparisons++;
    if (rank[a] == int.MaxValue && rank[b] == int.MaxValue) rank[a == candidate ? a : b] = settled++;
    candidate = rank[a] == int.MaxValue ? a : rank[b] == int.MaxValue ? b : candidate;
    return rank[a].CompareTo(rank[b]);
});
Show((comparisons, Digest(items)));

static int Digest(int[] values)
{
    int digest = 0;
    foreach (int value in values) digest = digest * 31 + value;
    return digest;
}
