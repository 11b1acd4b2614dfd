// Making arrays of a type that is known only at run time.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(Array))]
internal static unsafe class ArrayOverlay
{
    private const int MaxRank = 32;

    /// The optimizer knows that a length never changes.
    public static int get_Length(Array self) => LengthOf(self);

    public static CorElementType GetCorElementTypeOfElementType(Array self) =>
        (CorElementType)NativeType.ElementCode(NativeType.Element(HandleOfObject(self))) switch
        {
            CorElementType.ELEMENT_TYPE_STRING or CorElementType.ELEMENT_TYPE_OBJECT => CorElementType.ELEMENT_TYPE_CLASS,
            var code => code,
        };

    public static void Array_CreateInstance(QCallTypeHandle type, int rank, int* pLengths, int* pLowerBounds, int fromArrayType, ObjectHandleOnStack retArray)
    {
        nint element = fromArrayType != 0 ? NativeType.Element(Mirror.Handle(type)) : Mirror.Handle(type);
        RequireStorable(element);
        if (rank > MaxRank) throw new TypeLoadException($"'{Mirror.Type(element)}' has too many dimensions.");
        int* shape = stackalloc int[2 * rank];
        for (int i = 0; i < rank; i++)
        {
            shape[i] = pLengths[i];
            shape[rank + i] = pLowerBounds == null ? 0 : pLowerBounds[i];
        }
        retArray.Value = WithShape(element, rank, shape);
    }

    /// An array's `.ctor`: see `Helpers.NewMultiArray`.
    internal static Array Construct(nint arrayType, int* arguments, int count)
    {
        nint element = NativeType.Element(arrayType);
        if (Mirror.Table(arrayType)->IsSzArray)
        {
            Array outer = NativeHeap.NewArray(arrayType, arguments[0]);
            for (int i = 0; count > 1 && i < outer.Length; i++)
                AsClass<object[]>(outer)[i] = Construct(element, arguments + 1, count - 1);
            return outer;
        }
        int rank = NativeType.Rank(arrayType);
        bool hasBounds = count > rank;
        int* shape = stackalloc int[2 * rank];
        for (int i = 0; i < rank; i++)
        {
            shape[i] = hasBounds ? arguments[2 * i + 1] : arguments[i];
            shape[rank + i] = hasBounds ? arguments[2 * i] : 0;
        }
        return WithShape(element, rank, shape);
    }

    /// `shape` holds the lengths, and then the lower bounds.
    private static Array WithShape(nint element, int rank, int* shape)
    {
        for (int i = 0; i < rank; i++)
        {
            if (shape[i] < 0) throw new OverflowException();
            if ((long)shape[rank + i] + shape[i] - 1 > int.MaxValue)
                throw new ArgumentOutOfRangeException(null, "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length.");
        }
        return rank == 1 && shape[1] == 0
            ? NativeHeap.NewArray(NativeType.ArrayOf(element, 0), shape[0])
            : NativeHeap.NewMultiArray(NativeType.ArrayOf(element, rank), shape);
    }

    private static void RequireStorable(nint element)
    {
        string refusal = (CorElementType)NativeType.ElementCode(element) switch
        {
            CorElementType.ELEMENT_TYPE_VOID => "Arrays of System.Void are not supported.",
            CorElementType.ELEMENT_TYPE_BYREF or CorElementType.ELEMENT_TYPE_VAR or CorElementType.ELEMENT_TYPE_MVAR =>
                "Type is not supported.",
            _ when NativeType.IsOpen(element) => "Cannot create arrays of open type.",
            _ when Mirror.Table(element)->IsByRefLike => "Cannot create arrays of ByRef-like values.",
            _ => null,
        };
        if (refusal != null) throw new NotSupportedException(refusal);
    }
}

[Replaces(typeof(Array.ArrayInitializeCache))]
internal static unsafe class ArrayInitializeOverlay
{
    public static delegate*<ref byte, void> Array_GetElementConstructorEntrypoint(QCallTypeHandle arrayType) =>
        (delegate*<ref byte, void>)NativeType.FunctionOf(NativeType.DefaultConstructor(NativeType.Element(Mirror.Handle(arrayType))));
}
