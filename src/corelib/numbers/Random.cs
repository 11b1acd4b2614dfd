// Pseudo-random numbers: Knuth's subtractive generator, with the constants that make a seed give .NET's sequence.

namespace System;

public class Random
{
    private const int Modulus = int.MaxValue, Lag = 55, ShortLag = 21, GoldenRatio = 161803398;
    private static Random s_shared;

    private readonly int[] _state = new int[Lag];
    /// The entry that the next draw replaces, and the one that it subtracts.
    private int _oldest, _partner = ShortLag;

    public Random() : this((int)NativeSystem.Entropy()) { }

    public Random(int Seed)
    {
        int earlier = GoldenRatio - (Seed == int.MinValue ? int.MaxValue : Math.Abs(Seed)), later = 1;
        _state[Lag - 1] = earlier;
        for (int step = 1; step < Lag; step++)
        {
            _state[ShortLag * step % Lag - 1] = later;
            (earlier, later) = (later, Difference(earlier, later));
        }
        for (int step = 0; step < 4 * Lag; step++) _state[step % Lag] = Difference(_state[step % Lag], _state[(step + 31) % Lag]);
    }

    public static Random Shared => s_shared ??= new();

    private static int Difference(int left, int right) => left - right + (left - right >> 31 & Modulus);

    [MethodImpl(AggressiveInlining)]
    private int Draw()
    {
        int oldest = _oldest, partner = _partner;
        int drawn = Difference(_state[oldest], _state[partner]);
        if (drawn == Modulus) drawn--;
        _state[oldest] = drawn;
        _oldest = oldest == Lag - 1 ? 0 : oldest + 1;
        _partner = partner == Lag - 1 ? 0 : partner + 1;
        return drawn;
    }

    protected virtual double Sample() => Draw() * (1.0 / Modulus);
    public virtual double NextDouble() => Sample();
    public virtual int Next() => Draw();
    public virtual int Next(int maxValue) => maxValue < 0 ? throw Errors.Negative(nameof(maxValue), maxValue) : (int)(Sample() * maxValue);

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) throw Reversed();
        long range = (long)maxValue - minValue;
        return (int)((long)((range <= int.MaxValue ? Sample() : WideSample()) * range) + minValue);
    }

    private static Exception Reversed() => new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");

    /// A second draw gives a 32nd bit.
    private double WideSample()
    {
        double magnitude = Draw();
        return ((Draw() % 2 == 0 ? -magnitude : magnitude) + (Modulus - 1)) / (2.0 * Modulus - 1);
    }

    public virtual float NextSingle()
    {
        while (true)
            if ((float)Sample() is var sample and < 1) return sample;
    }

    public virtual long NextInt64() => NextInt64(0, long.MaxValue);
    public virtual long NextInt64(long maxValue) => NextInt64(0, maxValue >= 0 ? maxValue : throw ArgumentOutOfRangeException.MustBe(nameof(maxValue), maxValue, "be a non-negative value"));

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) throw Reversed();
        var range = (ulong)(maxValue - minValue);
        if (range <= 1) return minValue;
        while (true)
        {
            ulong bits = (ulong)Next(1 << 22) | (ulong)Next(1 << 22) << 22 | (ulong)Next(1 << 20) << 44;
            bits >>= BitOperations.LeadingZeroCount(range - 1);
            if (bits < range) return minValue + (long)bits;
        }
    }

    public virtual void NextBytes(byte[] buffer) => NextBytes(Errors.NotNull(buffer).AsSpan());

    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte item in buffer) item = (byte)Draw();
    }

    public void Shuffle<T>(T[] values) => Shuffle(Array.Whole(values));

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    public T[] GetItems<T>(T[] choices, int length) => GetItems(new ReadOnlySpan<T>(Errors.NotNull(choices)), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        var items = new T[Errors.NotNegative(length)];
        GetItems(choices, items);
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty) throw new ArgumentException("Span may not be empty.", nameof(choices));
        foreach (ref T item in destination) item = choices[Next(choices.Length)];
    }
}
