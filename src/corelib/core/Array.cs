// What arrays of every element type and rank have in common. The generic algorithms are in ArrayAlgorithms.cs.

namespace System;

public abstract unsafe partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable
{
    private Array() { }

    public static int MaxLength => 0x7FFFFFC7;
    public int Length => LengthOf(this);
    public long LongLength => LengthOf(this);
    public int Rank => IsVector ? 1 : StoredRank;
    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    internal nint ElementType => NativeType.Element(HandleOfObject(this));
    /// How many lengths and lower bounds lie before the elements: none in a vector.
    private int StoredRank => (SizeInHandle(this, 0) >> 3) - 2;
    private bool IsVector => StoredRank == 0;
    internal ref byte Data => ref AddBytes(ref DataOf(this), 8 + 8 * StoredRank);
    private ref byte Place(int flatIndex) => ref AddBytes(ref Data, (nint)flatIndex * SizeInHandle(this, 4));
    private int Shape(int word) => As<byte, int>(ref AddBytes(ref DataOf(this), 8 + 4 * word));

    /// With a constant `dimension` this comes down to the load that an element's bounds check makes, so a loop can lose the check.
    [MethodImpl(AggressiveInlining)]
    public int GetLength(int dimension)
    {
        if (dimension == 0) return IsVector ? Length : ShapeAt(this, 16);
        if ((uint)dimension >= (uint)StoredRank) throw NoSuchDimension();
        return dimension == 1 ? ShapeAt(this, 20) : dimension == 2 ? ShapeAt(this, 24) : Shape(dimension);
    }

    private static Exception NoSuchDimension() => new IndexOutOfRangeException("Array does not have that many dimensions.");
    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetLowerBound(int dimension) => (uint)dimension < (uint)StoredRank ? Shape(StoredRank + dimension) : dimension == 0 ? 0 : throw NoSuchDimension();
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;
    public object Clone() => NativeHeap.Clone(this);

    private int FlatIndex(ReadOnlySpan<int> indices)
    {
        if (indices.Length != Rank)
            throw new ArgumentException(indices.Length == 1 ? "Array was not a one-dimensional array." : "Indices length does not match the array rank.");
        int flat = 0;
        for (int i = 0; i < indices.Length; i++)
        {
            int index = indices[i] - GetLowerBound(i), length = GetLength(i);
            if ((uint)index >= (uint)length) throw new IndexOutOfRangeException();
            flat = flat * length + index;
        }
        return flat;
    }

    internal object GetFlat(int index) => Boxing.Load(ElementType, ref Place(index));

    internal void SetFlat(int index, object value)
    {
        bool needsOwnEnum = value != null && HandleOfObject(value) != ElementType && NativeType.Parent(ElementType) == HandleOf<Enum>();
        if (!needsOwnEnum && Boxing.TryStore(ElementType, ref Place(index), value)) return;
        if (value.GetType().IsPrimitive && NativeType.TypeObject(ElementType).IsPrimitive)
            throw new ArgumentException("Cannot widen from source type to target type either because the source type is a not a primitive type or the conversion cannot be accomplished.");
        throw new InvalidCastException("Object cannot be stored in an array of this type.");
    }

    public object GetValue(int index) => GetFlat(FlatIndex(new(in index)));
    public object GetValue(long index) => GetValue(Errors.Narrow(index));
    public object GetValue(int index1, int index2) => GetFlat(FlatIndex(stackalloc[] { index1, index2 }));
    public object GetValue(int index1, int index2, int index3) => GetFlat(FlatIndex(stackalloc[] { index1, index2, index3 }));
    public object GetValue(params int[] indices) => GetFlat(FlatIndex(Errors.NotNull(indices)));
    public object GetValue(long index1, long index2) => GetValue(Errors.Narrow(index1), Errors.Narrow(index2));
    public void SetValue(object value, long index1, long index2) => SetValue(value, Errors.Narrow(index1), Errors.Narrow(index2));
    public void SetValue(object value, int index) => SetFlat(FlatIndex(new(in index)), value);
    public void SetValue(object value, long index) => SetValue(value, Errors.Narrow(index));
    public void SetValue(object value, int index1, int index2) => SetFlat(FlatIndex(stackalloc[] { index1, index2 }), value);
    public void SetValue(object value, int index1, int index2, int index3) => SetFlat(FlatIndex(stackalloc[] { index1, index2, index3 }), value);
    public void SetValue(object value, params int[] indices) => SetFlat(FlatIndex(Errors.NotNull(indices)), value);

    /// Runs a struct's parameterless constructor on each element.
    public void Initialize()
    {
        Type element = NativeType.TypeObject(ElementType);
        if (!element.IsValueType || element.GetConstructor(Type.EmptyTypes) is not { } constructor) return;
        var run = (delegate*<ref byte, void>)constructor.MethodHandle.GetFunctionPointer();
        for (int i = 0; i < Length; i++) run(ref Place(i));
    }

    internal static Array Construct(nint arrayType, int* arguments, int count)
    {
        if (Boxing.CodeOf(arrayType) == ElementCode.Vector)
        {
            Array outer = NativeHeap.NewArray(arrayType, arguments[0]);
            if (count > 1 && Boxing.CodeOf(outer.ElementType) == ElementCode.Vector)
                for (int i = 0; i < outer.Length; i++) outer.SetFlat(i, Construct(outer.ElementType, arguments + 1, count - 1));
            return outer;
        }
        int rank = NativeType.Rank(arrayType);
        bool hasBounds = count > rank;
        int* shape = stackalloc int[2 * rank];
        for (int i = 0; i < rank; i++)
        {
            shape[i] = hasBounds ? arguments[2 * i + 1] : arguments[i];
            shape[rank + i] = hasBounds ? arguments[2 * i] : 0;
            if (shape[i] < 0) throw new OverflowException();
            if ((long)shape[rank + i] + shape[i] - 1 > int.MaxValue)
                throw new ArgumentOutOfRangeException(null, "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length.");
        }
        if (rank == 1 && shape[1] == 0) return NativeHeap.NewArray(NativeType.ArrayOf(NativeType.Element(arrayType), 0), shape[0]);
        return NativeHeap.NewMultiArray(arrayType, shape);
    }

    public static Array CreateInstance(Type elementType, int length) =>
        NativeHeap.NewArray(NativeType.ArrayOf(Errors.NotNull(elementType)._handle, 0), Errors.NotNegative(length));

    public static Array CreateInstance(Type elementType, int length1, int length2) => CreateInstance(elementType, new[] { length1, length2 });
    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) => CreateInstance(elementType, new[] { length1, length2, length3 });
    public static Array CreateInstance(Type elementType, params int[] lengths) => CreateInstance(elementType, lengths, new int[Errors.NotNull(lengths).Length]);

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        int rank = Errors.NotNull(lengths).Length;
        if (rank != Errors.NotNull(lowerBounds).Length) throw new ArgumentException("Number of lengths and lowerBounds must match.");
        if (rank == 0) throw new ArgumentException("Must provide at least one rank.");
        nint arrayType = NativeType.ArrayOf(Errors.NotNull(elementType)._handle, rank);
        int* pairs = stackalloc int[2 * rank];
        for (int i = 0; i < rank; i++)
        {
            pairs[2 * i] = lowerBounds[i];
            pairs[2 * i + 1] = Errors.NotNegative(lengths[i]);
        }
        return Construct(arrayType, pairs, 2 * rank);
    }

    public static void Clear(Array array) => Clear(array, Errors.NotNull(array).GetLowerBound(0), array.Length);

    public static void Clear(Array array, int index, int length)
    {
        index -= Errors.NotNull(array).GetLowerBound(0);
        if (!Errors.IsRange(index, length, array.Length)) throw new IndexOutOfRangeException();
        NativeHeap.Fill(ref array.Place(index), 0, (nuint)length * (nuint)SizeInHandle(array, 4));
    }

    public void CopyTo(Array array, int index) => Copy(this, GetLowerBound(0), array, index, Length);
    public void CopyTo(Array array, long index) => CopyTo(array, Errors.Narrow(index));
    public static void Copy(Array sourceArray, Array destinationArray, long length) => Copy(sourceArray, destinationArray, Errors.Narrow(length));

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(sourceArray, Errors.NotNull(sourceArray).GetLowerBound(0), destinationArray, Errors.NotNull(destinationArray).GetLowerBound(0), length);

    public static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, Errors.Narrow(sourceIndex), destinationArray, Errors.Narrow(destinationIndex), Errors.Narrow(length));

    public static void ConstrainedCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (!NativeArray.TryCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length))
            CopyUnlike(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    private static void CopyUnlike(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (Errors.NotNull(sourceArray).Rank != Errors.NotNull(destinationArray).Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        Errors.NotNegative(length);
        ArgumentOutOfRangeException.ThrowIfLessThan(sourceIndex, sourceArray.GetLowerBound(0));
        ArgumentOutOfRangeException.ThrowIfLessThan(destinationIndex, destinationArray.GetLowerBound(0));
        sourceIndex -= sourceArray.GetLowerBound(0);
        destinationIndex -= destinationArray.GetLowerBound(0);
        if (!Errors.IsRange(sourceIndex, length, sourceArray.Length))
            throw new ArgumentException("Source array was not long enough. Check the source index, length, and the array's lower bounds.", nameof(sourceArray));
        if (!Errors.IsRange(destinationIndex, length, destinationArray.Length))
            throw new ArgumentException("Destination array was not long enough. Check the destination index, length, and the array's lower bounds.", nameof(destinationArray));

        nint from = sourceArray.ElementType, to = destinationArray.ElementType;
        if (from == to || NativeType.IsAssignable(HandleOfObject(sourceArray), HandleOfObject(destinationArray)))
        {
            NativeHeap.MoveReferences(ref destinationArray.Place(destinationIndex), ref sourceArray.Place(sourceIndex), (nuint)length * (nuint)NativeType.SizeOf(to));
            return;
        }
        bool widens = Boxing.Widens(Boxing.CodeOf(from), Boxing.CodeOf(to));
        bool mayCast = NativeType.IsAssignable(from, to) || NativeType.IsAssignable(to, from)
            || (Boxing.IsReference(from) && Boxing.IsReference(to) && (NativeType.TypeObject(from).IsInterface || NativeType.TypeObject(to).IsInterface));
        if (!widens && !mayCast) throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        Type wanted = NativeType.TypeObject(to);
        for (int i = 0; i < length; i++)
        {
            object value = sourceArray.GetFlat(sourceIndex + i);
            if (!widens && (value == null ? wanted.IsValueType && Boxing.NullableOf(to) == 0 : !wanted.IsInstanceOfType(value)))
                throw new InvalidCastException("At least one element in the source array could not be cast down to the destination array type.");
            destinationArray.SetFlat(destinationIndex + i, value);
        }
    }

    public IEnumerator GetEnumerator() => new Enumerator(this);

    private sealed class Enumerator(Array array) : IEnumerator
    {
        private int _index = -1;
        public object Current => (uint)_index < (uint)array.Length ? array.GetFlat(_index) : throw Errors.NotEnumerating(_index);
        public bool MoveNext() => _index < array.Length && ++_index < array.Length;
        public void Reset() => _index = -1;
    }

    int ICollection.Count => Length;
    object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }
    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);
    void IList.Clear() => Clear(this);
    int IList.Add(object value) => throw Errors.FixedSize();
    void IList.Insert(int index, object value) => throw Errors.FixedSize();
    void IList.Remove(object value) => throw Errors.FixedSize();
    void IList.RemoveAt(int index) => throw Errors.FixedSize();

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other is not Array array || array.Length != Length)
            throw new ArgumentException("The object is not an array with the same number of elements as the array to compare it to.", nameof(other));
        for (int i = 0; i < Length; i++)
            if (comparer.Compare(GetFlat(i), array.GetFlat(i)) is var order and not 0) return order;
        return 0;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other is not Array array || array.Length != Length) return false;
        for (int i = 0; i < Length; i++)
            if (!comparer.Equals(GetFlat(i), array.GetFlat(i))) return false;
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        var hash = new HashCode();
        for (int i = 0; i < Length; i++) hash.Add(comparer.GetHashCode(GetFlat(i)));
        return hash.ToHashCode();
    }
}
