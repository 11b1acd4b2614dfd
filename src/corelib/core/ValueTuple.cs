// `ValueTuple` of each length. The eighth item of the longest is a tuple of the rest.

namespace System;

public struct ValueTuple : IEquatable<ValueTuple>, ITuple
{
    int ITuple.Length => 0;
    object ITuple.this[int index] => throw new IndexOutOfRangeException();
    public bool Equals(ValueTuple other) => true;
    public override bool Equals(object obj) => obj is ValueTuple;
    public override int GetHashCode() => 0;
    public override string ToString() => "()";

    public int CompareTo(ValueTuple other) => 0;
    public static ValueTuple Create() => default;
    public static ValueTuple<T1> Create<T1>(T1 item1) => new(item1);
    public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);
    public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) => new(item1, item2, item3, item4);
    public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) => new(item1, item2, item3, item4, item5);
    public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) => new(item1, item2, item3, item4, item5, item6);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) => new(item1, item2, item3, item4, item5, item6, item7);
}

public struct ValueTuple<T1>(T1 item1)
    : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;

    int ITuple.Length => 1;
    object ITuple.this[int index] => index switch { 0 => Item1, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);
    public bool Equals(ValueTuple<T1> other) =>
        Defaults.Equal(Item1, other.Item1);

    public int CompareTo(ValueTuple<T1> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2>(T1 item1, T2 item2)
    : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;

    int ITuple.Length => 2;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3)
    : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;

    int ITuple.Length => 3;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4)
    : IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;

    int ITuple.Length => 4;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;

    int ITuple.Length => 5;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults.Compare(Item5, other.Item5);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;

    int ITuple.Length => 6;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults.Compare(Item6, other.Item6);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;
    public T7 Item7 = item7;

    int ITuple.Length => 7;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) && Defaults.Equal(Item7, other.Item7);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults.Compare(Item6, other.Item6);
        if (order == 0) order = Defaults.Compare(Item7, other.Item7);
        return order;
    }
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;
    public T7 Item7 = item7;
    public TRest Rest = rest;

    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7, _ => ((ITuple)Rest)[index - 7] };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);
    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) && Defaults.Equal(Item7, other.Item7) && Defaults.Equal(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults.Compare(Item6, other.Item6);
        if (order == 0) order = Defaults.Compare(Item7, other.Item7);
        if (order == 0) order = Defaults.Compare(Rest, other.Rest);
        return order;
    }
}
