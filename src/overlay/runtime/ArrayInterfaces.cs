// The generic collection interfaces of `T[]`. Dispatch finds each by the name of the interface's method.

using System.Collections.Generic;

namespace System.Runtime;

internal static class ArrayInterfaces<T>
{
    public static IEnumerator<T> GetEnumerator(T[] self) => AsClass<SZArrayHelper>(self).GetEnumerator<T>();
    public static int get_Count(T[] self) => self.Length;
    public static bool get_IsReadOnly(T[] self) => AsClass<SZArrayHelper>(self).get_IsReadOnly<T>();
    public static T get_Item(T[] self, int index) => AsClass<SZArrayHelper>(self).get_Item<T>(index);
    public static void set_Item(T[] self, int index, T value) => AsClass<SZArrayHelper>(self).set_Item(index, value);
    public static bool Contains(T[] self, T item) => AsClass<SZArrayHelper>(self).Contains(item);
    public static int IndexOf(T[] self, T item) => AsClass<SZArrayHelper>(self).IndexOf(item);
    public static void CopyTo(T[] self, T[] array, int index) => AsClass<SZArrayHelper>(self).CopyTo(array, index);
    public static void Add(T[] self, T item) => AsClass<SZArrayHelper>(self).Add(item);
    public static void Insert(T[] self, int index, T item) => AsClass<SZArrayHelper>(self).Insert(index, item);
    public static bool Remove(T[] self, T item) => AsClass<SZArrayHelper>(self).Remove(item);
    public static void RemoveAt(T[] self, int index) => AsClass<SZArrayHelper>(self).RemoveAt<T>(index);
    public static void Clear(T[] self) => AsClass<SZArrayHelper>(self).Clear<T>();
}
