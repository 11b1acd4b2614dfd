// `Tuple` of each length. The eighth item of the longest is a tuple of the rest.

namespace System;

public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) => new(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);
    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) => new(item1, item2, item3, item4);
    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) => new(item1, item2, item3, item4, item5);
    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) => new(item1, item2, item3, item4, item5, item6);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) => new(item1, item2, item3, item4, item5, item6, item7);
}

public static class TupleExtensions
{
    public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value, out T1 item1, out T2 item2) =>
        (item1, item2) = value.ToValueTuple();
    public static (T1, T2) ToValueTuple<T1, T2>(this Tuple<T1, T2> value) => (value.Item1, value.Item2);
    public static Tuple<T1, T2> ToTuple<T1, T2>(this (T1, T2) value) => new(value.Item1, value.Item2);
    public static void Deconstruct<T1, T2, T3>(this Tuple<T1, T2, T3> value, out T1 item1, out T2 item2, out T3 item3) =>
        (item1, item2, item3) = value.ToValueTuple();
    public static (T1, T2, T3) ToValueTuple<T1, T2, T3>(this Tuple<T1, T2, T3> value) => (value.Item1, value.Item2, value.Item3);
    public static Tuple<T1, T2, T3> ToTuple<T1, T2, T3>(this (T1, T2, T3) value) => new(value.Item1, value.Item2, value.Item3);
    public static void Deconstruct<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4) =>
        (item1, item2, item3, item4) = value.ToValueTuple();
    public static (T1, T2, T3, T4) ToValueTuple<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value) => (value.Item1, value.Item2, value.Item3, value.Item4);
    public static Tuple<T1, T2, T3, T4> ToTuple<T1, T2, T3, T4>(this (T1, T2, T3, T4) value) => new(value.Item1, value.Item2, value.Item3, value.Item4);
    public static void Deconstruct<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5) =>
        (item1, item2, item3, item4, item5) = value.ToValueTuple();
    public static (T1, T2, T3, T4, T5) ToValueTuple<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value) => (value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);
    public static Tuple<T1, T2, T3, T4, T5> ToTuple<T1, T2, T3, T4, T5>(this (T1, T2, T3, T4, T5) value) => new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);
}

public class Tuple<T1>(T1 item1)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;

    int ITuple.Length => 1;
    object ITuple.this[int index] => index switch { 0 => Item1, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1> other && Defaults.Equal(Item1, other.Item1);
}

public class Tuple<T1, T2>(T1 item1, T2 item2)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;

    int ITuple.Length => 2;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2);
}

public class Tuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;

    int ITuple.Length => 3;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3);
}

public class Tuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;

    int ITuple.Length => 4;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4);
}

public class Tuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;

    int ITuple.Length => 5;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5);
}

public class Tuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;

    int ITuple.Length => 6;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5, T6> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;
    public T7 Item7 => item7;

    int ITuple.Length => 7;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7, _ => throw new IndexOutOfRangeException() };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5, T6, T7> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) && Defaults.Equal(Item7, other.Item7);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;
    public T7 Item7 => item7;
    public TRest Rest => rest;

    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7, _ => ((ITuple)Rest)[index - 7] };
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => Tuples.Format(this);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, Comparer.Default);
    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) && Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) && Defaults.Equal(Item7, other.Item7) && Defaults.Equal(Rest, other.Rest);
}
