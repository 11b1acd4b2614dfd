// Introsort. It is not stable, and programs print what it does to equal keys, so it makes the choices that .NET's makes:
// insertion up to 16 items, a median of three parked before the end, and a heap after twice the logarithm in depth.

namespace System;

internal static class Sorting
{
    /// No other thread can run during a native sort.
    private const int MostInOneTurn = 50_000;

    /// In place of the type of the items, when there are only keys.
    private struct NoItem;

    public static void Sort<T>(Span<T> keys, Comparison<T> comparison) => SortBy(keys, new DelegateOrder<T>(Errors.NotNull(comparison)));
    public static void SortBy<T, TOrder>(Span<T> keys, TOrder order) where TOrder : IComparer<T> => Run(keys, default(Span<NoItem>), order);

    public static void Sort<T>(Span<T> keys, IComparer<T> comparer)
    {
        if (comparer != null) SortBy(keys, comparer);
        else if ((Defaults.IsBitwise<T>() || Same<T, double>() || Same<T, float>()) && !(IsCounting && keys.Length > MostInOneTurn))
            NativeArray.Sort(NativeType.ElementCode(HandleOf<T>()), ref As<T, byte>(ref keys._first), keys.Length);
        else SortBy(keys, new DefaultOrder<T>());
    }

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, IComparer<TKey> comparer)
    {
        if (keys.Length != items.Length) throw new ArgumentException("Length of items must be same as length of keys.");
        if (comparer != null) Run(keys, items, comparer);
        else Run(keys, items, new DefaultOrder<TKey>());
    }

    private static void Run<TKey, TItem, TOrder>(Span<TKey> keys, Span<TItem> items, TOrder order) where TOrder : IComparer<TKey>
    {
        try
        {
            Sorter<TKey, TItem, TOrder>.Sort(keys, items, order, 2 * (BitOperations.Log2((uint)keys.Length) + 1));
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException("Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does not compare "
                + $"equal to itself, or one value repeatedly compared to another value yields different results. IComparer: '{order}'.");
        }
        catch (Exception inner)
        {
            throw Errors.FailedToCompare(inner);
        }
    }

    private static class Sorter<TKey, TItem, TOrder> where TOrder : IComparer<TKey>
    {
        private const int MostForInsertion = 16;

        public static void Sort(Span<TKey> keys, Span<TItem> items, TOrder order, int depthLeft)
        {
            for (; keys.Length > MostForInsertion && depthLeft > 0; depthLeft--)
            {
                int pivot = Partition(keys, items, order);
                Sort(keys[(pivot + 1)..], Same<TItem, NoItem>() ? default : items[(pivot + 1)..], order, depthLeft - 1);
                keys = keys[..pivot];
            }
            if (keys.Length > MostForInsertion) HeapSort(keys, items, order);
            else if (keys.Length > 3) InsertionSort(keys, items, order);
            else if (keys.Length == 3) OrderThree(keys, items, order, 1);
            else if (keys.Length == 2) OrderTwo(keys, items, order, 0, 1);
        }

        [MethodImpl(AggressiveInlining)]
        private static void Swap(Span<TKey> keys, Span<TItem> items, int i, int j)
        {
            (keys.At(i), keys.At(j)) = (keys.At(j), keys.At(i));
            if (!Same<TItem, NoItem>()) (items.At(i), items.At(j)) = (items.At(j), items.At(i));
        }

        private static void OrderTwo(Span<TKey> keys, Span<TItem> items, TOrder order, int i, int j)
        {
            if (order.Compare(keys.At(i), keys.At(j)) > 0) Swap(keys, items, i, j);
        }

        private static void OrderThree(Span<TKey> keys, Span<TItem> items, TOrder order, int middle)
        {
            OrderTwo(keys, items, order, 0, middle);
            OrderTwo(keys, items, order, 0, keys.Length - 1);
            OrderTwo(keys, items, order, middle, keys.Length - 1);
        }

        /// Gives the pivot's final place. The scans check bounds, as an inconsistent order may run past the sentinels.
        private static int Partition(Span<TKey> keys, Span<TItem> items, TOrder order)
        {
            int middle = (keys.Length - 1) / 2, parked = keys.Length - 2;
            OrderThree(keys, items, order, middle);
            TKey pivot = keys[middle];
            Swap(keys, items, middle, parked);
            for (int low = 0, high = parked; ; Swap(keys, items, low, high))
            {
                do low++; while (order.Compare(keys[low], pivot) < 0);
                do high--; while (order.Compare(pivot, keys[high]) < 0);
                if (low < high) continue;
                Swap(keys, items, low, parked);
                return low;
            }
        }

        private static void InsertionSort(Span<TKey> keys, Span<TItem> items, TOrder order)
        {
            for (int sorted = 1; sorted < keys.Length; sorted++)
            {
                TKey key = keys.At(sorted);
                TItem item = Same<TItem, NoItem>() ? default : items.At(sorted);
                int hole = sorted;
                for (; hole > 0 && order.Compare(key, keys.At(hole - 1)) < 0; hole--)
                {
                    keys.At(hole) = keys.At(hole - 1);
                    if (!Same<TItem, NoItem>()) items.At(hole) = items.At(hole - 1);
                }
                keys.At(hole) = key;
                if (!Same<TItem, NoItem>()) items.At(hole) = item;
            }
        }

        private static void HeapSort(Span<TKey> keys, Span<TItem> items, TOrder order)
        {
            for (int root = keys.Length / 2 - 1; root >= 0; root--) SiftDown(keys, items, order, root);
            for (int last = keys.Length - 1; last > 0; last--)
            {
                Swap(keys, items, 0, last);
                SiftDown(keys[..last], items, order, 0);
            }
        }

        private static void SiftDown(Span<TKey> heap, Span<TItem> items, TOrder order, int node)
        {
            while (node < heap.Length / 2)
            {
                int child = 2 * node + 1;
                if (child + 1 < heap.Length && order.Compare(heap[child], heap[child + 1]) < 0) child++;
                if (order.Compare(heap[node], heap[child]) >= 0) return;
                Swap(heap, items, node, child);
                node = child;
            }
        }
    }
}
