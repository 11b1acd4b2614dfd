// Static helpers over lists and dictionaries.

using System.Collections.ObjectModel;

namespace System.Collections.Generic
{
    public static class CollectionExtensions
    {
        public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
            dictionary.GetValueOrDefault(key, default);

        public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
            Errors.NotNull(dictionary).TryGetValue(key, out TValue value) ? value : defaultValue;

        public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
        {
            if (Errors.NotNull(dictionary).ContainsKey(key)) return false;
            dictionary.Add(key, value);
            return true;
        }

        public static bool Remove<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, out TValue value) =>
            Errors.NotNull(dictionary).TryGetValue(key, out value) && dictionary.Remove(key);

        public static ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) => new(list);
        public static ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(this IDictionary<TKey, TValue> dictionary) => new(dictionary);
        public static void AddRange<T>(this List<T> list, ReadOnlySpan<T> source) => source.CopyTo(Errors.NotNull(list).Open(list.Count, source.Length));
        public static void InsertRange<T>(this List<T> list, int index, ReadOnlySpan<T> source) => source.CopyTo(Errors.NotNull(list).Open(index, source.Length));
        public static void CopyTo<T>(this List<T> list, Span<T> destination) => Errors.NotNull(list).Span.CopyTo(destination);
    }
}

namespace System.Runtime.InteropServices
{
    public static class CollectionsMarshal
    {
        public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : list.Span;
        public static void SetCount<T>(List<T> list, int count) => list.SetCount(Errors.NotNegative(count));

        public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key, out bool exists) =>
            ref dictionary.FindOrAdd(key, out exists);

        public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
        {
            ref KeyValuePair<TKey, TValue> pair = ref dictionary.Find(key);
            return ref AddressOf(ref pair) != 0 ? ref pair._value : ref AsRef<TValue>(0);
        }
    }
}
