// The values of `^i` and `a..b`.

namespace System;

public readonly struct Index : IEquatable<Index>
{
    /// Complemented when it counts from the end.
    private readonly int _value;

    public Index(int value, bool fromEnd = false) => _value = value < 0 ? throw Errors.Negative(nameof(value)) : fromEnd ? ~value : value;

    public static Index Start => default;
    public static Index End => new(0, true);
    public static Index FromStart(int value) => new(value);
    public static Index FromEnd(int value) => new(value, true);
    public static implicit operator Index(int value) => new(value);

    public int Value => _value < 0 ? ~_value : _value;
    public bool IsFromEnd => _value < 0;
    public int GetOffset(int length) => _value < 0 ? length + _value + 1 : _value;
    public bool Equals(Index other) => _value == other._value;
    public override bool Equals(object value) => value is Index other && Equals(other);
    public override int GetHashCode() => _value;
    public override string ToString() => (IsFromEnd ? "^" : "") + Value.ToString();
}

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public Index Start => start;
    public Index End => end;

    public static Range All => new(Index.Start, Index.End);
    public static Range StartAt(Index start) => new(start, Index.End);
    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length)
    {
        int first = start.GetOffset(length), last = end.GetOffset(length);
        return (uint)last <= (uint)length && (uint)first <= (uint)last ? (first, last - first) : throw Errors.OutOfRange(nameof(length));
    }

    public bool Equals(Range other) => start.Equals(other.Start) && end.Equals(other.End);
    public override bool Equals(object value) => value is Range other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(start, end);
    public override string ToString() => start.ToString() + ".." + end.ToString();
}
