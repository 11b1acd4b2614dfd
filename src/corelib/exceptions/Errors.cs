// The library's checks, and the exceptions that it throws in more than one place.
// A hot method says `throw Errors.X()`: the optimizer sees a cold block with one call, and no type is loaded until it runs.

namespace System;

internal static class Errors
{
    [MethodImpl(AggressiveInlining)]
    public static T NotNull<T>(T value, [CallerArgumentExpression(nameof(value))] string name = null) => value == null ? throw Null(name) : value;

    [MethodImpl(AggressiveInlining)]
    public static int NotNegative(int value, [CallerArgumentExpression(nameof(value))] string name = null) => value < 0 ? throw Negative(name, value) : value;

    /// Whether `count` items from `start` lie within `length`.
    [MethodImpl(AggressiveInlining)]
    public static bool IsRange(int start, int count, int length) => (ulong)(uint)start + (uint)count <= (uint)length;

    public static void CheckRange(int index, int count, int length,
        [CallerArgumentExpression(nameof(index))] string indexName = null, [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        if (!IsRange(index, count, length)) throw index < 0 ? Negative(indexName) : count < 0 ? Negative(countName) : PastTheEnd();
    }

    /// `count` items of an array that must be there.
    public static Span<T> Part<T>(T[] array, int start, int count, [CallerArgumentExpression(nameof(array))] string name = null) => NotNull(array, name).AsSpan(start, count);

    /// An index or a length that was passed as a `long`.
    public static int Narrow(long value, [CallerArgumentExpression(nameof(value))] string name = null) => value == (int)value ? (int)value : throw OutOfRange(name);

    /// The slice that a search's `startIndex` and `count` name.
    public static Span<T> Searchable<T>(Span<T> all, int startIndex, int count) =>
        IsRange(startIndex, count, all.Length) ? new(ref all.At(startIndex), count) : throw ((uint)startIndex > (uint)all.Length ? IndexPastEnd(nameof(startIndex))
            : new ArgumentOutOfRangeException(nameof(count), "Count must be positive and count must refer to a location within the string/array/collection."));

    [MethodImpl(NoInlining)] public static Exception Null(string name) => new ArgumentNullException(name);
    [MethodImpl(NoInlining)] public static Exception OutOfRange(string name = null) => new ArgumentOutOfRangeException(name);
    [MethodImpl(NoInlining)] public static Exception Negative(string name) => new ArgumentOutOfRangeException(name, "Non-negative number required.");
    [MethodImpl(NoInlining)] public static Exception Negative(string name, int value) => ArgumentOutOfRangeException.MustBe(name, value, "be a non-negative value");
    [MethodImpl(NoInlining)] public static Exception IndexOutOfRange() => new IndexOutOfRangeException();
    [MethodImpl(NoInlining)] public static Exception ArrayTypeMismatch() => new ArrayTypeMismatchException();
    [MethodImpl(NoInlining)] public static Exception NoValue() => new InvalidOperationException("Nullable object must have a value.");
    [MethodImpl(NoInlining)] public static Exception ShortDestination() => new ArgumentException("Destination is too short.", "destination");
    [MethodImpl(NoInlining)] public static Exception Modified() => new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
    [MethodImpl(NoInlining)] public static Exception Invalid(string message) => new InvalidOperationException(message);
    [MethodImpl(NoInlining)] public static Exception Overflow() => new OverflowException();
    [MethodImpl(NoInlining)] public static Exception NegatedMinimum() => new OverflowException("Negating the minimum value of a twos complement number is invalid.");
    [MethodImpl(NoInlining)] public static Exception MinAboveMax(object min, object max) => new ArgumentException($"'{min}' cannot be greater than {max}.");
    [MethodImpl(NoInlining)] public static Exception KeyNotFound(object key) => new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
    [MethodImpl(NoInlining)] public static Exception DuplicateKey(object key) => new ArgumentException($"An item with the same key has already been added. Key: {key}");

    [MethodImpl(NoInlining)]
    public static Exception Index(string name = "index") =>
        new ArgumentOutOfRangeException(name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    [MethodImpl(NoInlining)]
    public static Exception IndexPastEnd(string name) =>
        new ArgumentOutOfRangeException(name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    [MethodImpl(NoInlining)]
    public static Exception NotEnumerating(int index) =>
        new InvalidOperationException(index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    public static Exception PastTheEnd() =>
        new ArgumentException("Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.");

    public static Exception FailedToCompare(Exception inner) => new InvalidOperationException("Failed to compare two elements in the array.", inner);
    public static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
    public static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");
    public static Exception MustBeOfType(string name) => new ArgumentException("Object must be of type " + name + ".");
    public static Exception SignOfNaN() => new ArithmeticException("Function does not accept floating point Not-a-Number values.");
    public static Exception BadRounding(MidpointRounding mode) => new ArgumentException($"The value '{mode}' is not valid for this usage of the type MidpointRounding.", nameof(mode));
    public static Exception BadComparison() => new ArgumentException("The string comparison type passed in is currently not supported.", "comparisonType");
    public static Exception BadFormat() => new FormatException("Format specifier was invalid.");

    public static Exception TooLargeFor(string typeName) => new OverflowException("Value was either too large or too small for " + typeName switch
    {
        "Byte" => "an unsigned byte",
        "SByte" => "a signed byte",
        "Char" => "a character",
        "IntPtr" => "an Int64",
        "UIntPtr" => "a UInt64",
        _ => (typeName[0] == 'I' ? "an " : "a ") + typeName,
    } + ".");
}
