// Many pseudo-random cases of what has a short way beside the general one. Each line is a hash of the results.

ulong state = 1;
ulong Next() { state ^= state << 13; state ^= state >> 7; return state ^= state << 17; }
int Below(int limit) => (int)(Next() % (ulong)limit);

decimal Money()
{
    UInt128 bits = new UInt128(Next() >> 32, Next()) >> Below(96) | 1;
    if (Below(3) == 0) bits = bits / 1000 * 500 + 5;
    if (Below(12) == 0) bits = (uint)Below(3);
    return new((int)bits, (int)(bits >> 32), (int)(bits >> 64), Below(2) == 0, (byte)Below(Below(2) == 0 ? 29 : 5));
}

// Few bits make for exact halves.
double Real() => Math.ScaleB((long)Next() >> Below(64), Below(100) - 90);

void Sweep(string name, Func<object> compute)
{
    uint hash = 0;
    for (int i = 0; i < 2000; i++)
        foreach (char unit in Outcome(compute)) hash = hash * 31 + unit;
    Console.WriteLine($"{name} {hash:X8}");
}

// The text would hide the sign of a zero.
string Bits(decimal value) => string.Join(' ', decimal.GetBits(value));
void SweepPairs(string name, Func<decimal, decimal, decimal> compute) => Sweep(name, () =>
{
    decimal left = Money();
    return Bits(compute(left, Below(8) > 0 ? Money() : Below(2) == 0 ? -left : left * 1.00m));
});

SweepPairs("sum", (a, b) => a + b);
SweepPairs("difference", (a, b) => a - b);
SweepPairs("product", (a, b) => a * b);
SweepPairs("quotient", (a, b) => a / b);
SweepPairs("remainder", (a, b) => a % b);
SweepPairs("order", (a, b) => Math.Sign(a.CompareTo(b)));
Sweep("rounding", () => Bits(decimal.Round(Money(), Below(Below(2) == 0 ? 29 : 4), (MidpointRounding)Below(5))));
Sweep("decimal of double", () => Bits((decimal)((double)Money() / 1e5)) + Bits((decimal)Math.ScaleB(Real(), Below(200) - 100)));
Sweep("double of decimal", () => (double)Money());
Sweep("decimal of float", () => Bits((decimal)(float)Money()));
Sweep("decimal, fixed", () => Money().ToString("F" + Below(31)));
Sweep("decimal, read", () => decimal.Parse(Money().ToString()));
Sweep("double, shortest", () => BitConverter.UInt64BitsToDouble(Next()));
Sweep("double, near one", () => Real());
Sweep("double, fixed", () => Real().ToString("F" + Below(25)));
Sweep("double, grouped", () => Real().ToString("N" + Below(4)));
Sweep("float, shortest", () => BitConverter.UInt32BitsToSingle((uint)Next()));
Sweep("float, near one", () => (float)Real());
Sweep("integers", () => $"{(sbyte)Next():X} {(short)Next():N1} {(int)Next():E3} {(long)Next() >> Below(64):F1} {Next():G5}");

foreach (string text in new[] { "", "-", ".", "-.", "5.", ".5", "-0.00", "1.2.3", "9999999999999999999", "99999999999999999999", "1-" })
    Console.WriteLine($"{text}: {Outcome(() => decimal.Parse(text))}, {Outcome(() => decimal.Parse(text, NumberStyles.None))}");

// Neighbours would overwrite each other if an array got too small a cell.
int Intact<T>(T mark)
{
    var kept = new List<T[]>();
    for (int i = 0; i < 3000; i++)
    {
        var array = new T[i % 300];
        if (Array.IndexOf(array, mark) >= 0) return -1;
        Array.Fill(array, mark);
        kept.Add(i % 2 == 0 ? array : array[(array.Length / 3)..]);
    }
    int count = 0;
    foreach (T[] array in kept) count += Array.FindAll(array, item => item.Equals(mark)).Length;
    return count;
}

Show((Intact((byte)255), Intact(-1), Intact("x"), Intact((-1L, -1L, -1L))));
foreach (long length in new[] { -1, long.MinValue, 1L << 32, 1L << 62 }) Console.WriteLine(Outcome(() => new int[length]).Split(':')[0]);
object[] words = new[] { "a", "b", "c" };
Show((words[1..].GetType(), Text(words[1..]), words[3..].Length));
Sweep("Hypot", () => (double.Hypot(Real(), Real()), double.Hypot(Next(), Next()), float.Hypot((float)Real(), (float)Real())));
Sweep("decimal hash", () => Money().GetHashCode());
