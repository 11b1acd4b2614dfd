// Parallel loops. They are no faster here, but their iterations can wait for each other.

namespace System.Threading.Tasks;

public struct ParallelLoopResult
{
    /// A loop here has no way to be stopped.
    public bool IsCompleted => true;
}

public static class Parallel
{
    public static void Invoke(params Action[] actions) => Task.WaitAll(Array.ConvertAll(actions, Task.Run));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body)
    {
        Errors.NotNull(body);
        return For(fromInclusive, (long)toExclusive, (long i) => body((int)i));
    }

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        new RangeLoop(fromInclusive, toExclusive, Errors.NotNull(body)).Run();

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body)
    {
        Errors.NotNull(source);
        Errors.NotNull(body);
        if (source is IList<TSource> list) return For(0, list.Count, (int i) => body(list[i]));
        using IEnumerator<TSource> items = source.GetEnumerator();
        return new SequenceLoop<TSource>(items, body).Run();
    }

    /// The calling thread takes iterations in order. A helper from the pool joins it when it gets a turn, and calls the next.
    private abstract class Loop
    {
        private readonly EventGate _ended = new("waits for a parallel loop");
        private List<Exception> _failures;
        private int _workers;

        /// No more iterations start.
        protected bool IsOver;

        protected abstract void RunIterations();

        public ParallelLoopResult Run()
        {
            Work();
            _ended.Wait(Timeout.Infinite);
            return _failures == null ? default : throw new AggregateException(_failures);
        }

        private void Work()
        {
            if (!TryJoin()) return;
            try
            {
                RunIterations();
                Leave(null);
            }
            catch (Exception thrown)
            {
                Leave(thrown);
            }
        }

        [MethodImpl(Indivisible)]
        private bool TryJoin()
        {
            if (IsOver) return false;
            ThreadPool.Queue(Work);
            _workers++;
            return true;
        }

        [MethodImpl(Indivisible)]
        private void Leave(Exception failure)
        {
            IsOver = true;
            if (failure != null) (_failures ??= new()).Add(failure);
            if (--_workers == 0) _ended.Set();
        }
    }

    private sealed class RangeLoop(long next, long end, Action<long> body) : Loop
    {
        protected override void RunIterations()
        {
            for (long index; (index = Take()) != end;) body(index);
        }

        [MethodImpl(Indivisible)]
        private long Take() => IsOver || next >= end ? end : next++;
    }

    private sealed class SequenceLoop<T>(IEnumerator<T> items, Action<T> body) : Loop
    {
        private readonly Lock _taking = new();

        protected override void RunIterations()
        {
            while (TryTake(out T item)) body(item);
        }

        private bool TryTake(out T item)
        {
            lock (_taking)
            {
                item = default;
                if (IsOver) return false;
                if (!items.MoveNext())
                {
                    IsOver = true;
                    return false;
                }
                item = items.Current;
                return true;
            }
        }
    }
}
