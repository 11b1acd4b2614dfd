// How the operators read their sources. In this folder `T` is a source's item, `R` a result, and `K` a key.

namespace System.Linq;

/// Walks an array or a list without an enumerator object, and anything else with one.
internal struct Cursor<T> : IDisposable
{
    private readonly IEnumerator<T> _enumerator;
    private readonly T[] _array;
    private readonly List<T> _list;
    private readonly int _version;
    private int _next;
    private T _current;

    [MethodImpl(AggressiveInlining)]
    public Cursor(IEnumerable<T> source)
    {
        if (HandleOfObject(source) == HandleOf<T[]>()) _array = AsClass<T[]>(source);
        else if (HandleOfObject(source) == HandleOf<List<T>>()) _version = (_list = AsClass<List<T>>(source))._version;
        else _enumerator = source.GetEnumerator();
    }

    public readonly T Current => _current;
    public readonly Cursor<T> GetEnumerator() => this;
    public readonly void Dispose() => _enumerator?.Dispose();

    [MethodImpl(AggressiveInlining)]
    public bool MoveNext()
    {
        if (_enumerator != null)
        {
            if (!_enumerator.MoveNext()) return false;
            _current = _enumerator.Current;
        }
        else if (_array != null)
        {
            if ((uint)_next >= (uint)_array.Length) return false;
            _current = _array[_next++];
        }
        else
        {
            if (_version != _list._version) throw Errors.Modified();
            if (_next >= _list._size) return false;
            _current = _list._items[_next++];
        }
        return true;
    }
}

public static partial class Enumerable
{
    [MethodImpl(AggressiveInlining)]
    private static Cursor<T> Each<T>(IEnumerable<T> source) => new(Errors.NotNull(source));

    /// The items of an array or a list, for a loop that runs no user code. It is empty for any other source.
    private static ReadOnlySpan<T> InPlace<T>(IEnumerable<T> source) =>
        source is List<T> list && HandleOfObject(source) == HandleOf<List<T>>() ? list._items.AsSpan(0, list._size) : source as T[];

    /// Checks an operator's arguments at its call, as the `iterator` itself runs only when it is enumerated.
    private static R Checked<R>(R iterator, object first, object second,
        [CallerArgumentExpression(nameof(first))] string firstName = null, [CallerArgumentExpression(nameof(second))] string secondName = null) =>
        first == null ? throw Errors.Null(firstName) : second == null ? throw Errors.Null(secondName) : iterator;

    private static R Checked<R>(R iterator, object source) => source == null ? throw Errors.Null(nameof(source)) : iterator;

    private static Exception NoElements() => Errors.Invalid("Sequence contains no elements");
    private static Exception NoMatch() => Errors.Invalid("Sequence contains no matching element");
}
