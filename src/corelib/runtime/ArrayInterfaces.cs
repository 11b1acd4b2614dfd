// The generic collection interfaces of `T[]`. Dispatch finds each by the name of the interface's method.

namespace System.Runtime;

internal static class ArrayInterfaces<T>
{
    public static IEnumerator<T> GetEnumerator(T[] self) => new SZGenericArrayEnumerator<T>(self, 0, self.Length);
    public static int get_Count(T[] self) => self.Length;
    public static bool get_IsReadOnly(T[] self) => true;
    public static T get_Item(T[] self, int index) => (uint)index < (uint)self.Length ? self[index] : throw Errors.Index();
    public static void set_Item(T[] self, int index, T value) => self[(uint)index < (uint)self.Length ? index : throw Errors.Index()] = value;
    public static bool Contains(T[] self, T item) => Array.IndexOf(self, item) >= 0;
    public static int IndexOf(T[] self, T item) => Array.IndexOf(self, item);
    public static void CopyTo(T[] self, T[] array, int index) => Array.Copy(self, 0, array, index, self.Length);
    public static void Add(T[] self, T item) => throw Errors.FixedSize();
    public static void Insert(T[] self, int index, T item) => throw Errors.FixedSize();
    public static bool Remove(T[] self, T item) => throw Errors.FixedSize();
    public static void RemoveAt(T[] self, int index) => throw Errors.FixedSize();
    public static void Clear(T[] self) => throw Errors.ReadOnly();
}

internal sealed class SZGenericArrayEnumerator<T>(T[] array, int start, int end) : IEnumerator<T>
{
    private int _index = start - 1;

    public T Current => _index >= start && _index < end ? array[_index] : throw Errors.NotEnumerating(_index - start);
    object IEnumerator.Current => Current;
    public bool MoveNext() => _index < end && ++_index < end;
    public void Reset() => _index = start - 1;
    public void Dispose() { }
}
