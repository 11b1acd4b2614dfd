// Tasks, without cancellation or schedulers: work and continuations run on the thread pool.

using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted }

public class Task : IAsyncResult, IDisposable
{
    private readonly EventGate _completed = new("waits for a task");
    private TaskStatus _status;
    private LinkedList<Action> _continuations;
    /// The thread that started it, while it waits in the pool's queue.
    private Thread _starter;
    private protected Action _work;

    public Task(Action action) => _work = Errors.NotNull(action);
    internal Task() => _status = TaskStatus.WaitingForActivation;

    public static Task CompletedTask => FromResult(true);
    public static TaskFactory Factory => new();

    public TaskStatus Status => Interlocked.Polled(ref _status);
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public AggregateException Exception { get; private set; }
    public object AsyncState { get; internal init; }
    bool IAsyncResult.CompletedSynchronously => false;
    WaitHandle IAsyncResult.AsyncWaitHandle => new EventWaitHandle(_completed);
    public TaskAwaiter GetAwaiter() => new(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(this);
    public void Dispose() { }

    [MethodImpl(Indivisible)]
    public void Start()
    {
        if (_status != TaskStatus.Created) throw Errors.Invalid("Start may not be called on a task that was already started.");
        (_status, _starter) = (TaskStatus.WaitingToRun, Thread.CurrentThread);
        ThreadPool.Queue(Execute);
    }

    [MethodImpl(Indivisible)]
    private bool TryBegin()
    {
        if (_status >= TaskStatus.Running) return false;
        (_status, _starter) = (TaskStatus.Running, null);
        return true;
    }

    private void Execute()
    {
        if (!TryBegin()) return;
        try
        {
            _work();
            TryComplete(null);
        }
        catch (Exception thrown)
        {
            TryComplete(new AggregateException(thrown));
        }
    }

    /// `failure` is null for success.
    [MethodImpl(Indivisible)]
    internal bool TryComplete(AggregateException failure)
    {
        if (_completed.IsSet) return false;
        (Exception, _status, _work) = (failure, failure == null ? TaskStatus.RanToCompletion : TaskStatus.Faulted, null);
        _completed.Set();
        for (var link = _continuations?.First; link != null; link = link.Next) ThreadPool.Queue(link.Value);
        _continuations = null;
        return true;
    }

    [MethodImpl(Indivisible)]
    internal void Then(Action continuation)
    {
        if (_completed.IsSet) ThreadPool.Queue(continuation);
        else (_continuations ??= new()).AddLast(continuation);
    }

    /// As on .NET, a worker that would wait for a task of its own runs it instead, so a recursion needs few threads.
    [Diagnostics.StackTraceHidden]
    private bool WaitForCompletion(int milliseconds)
    {
        bool isOwn = _starter is { IsThreadPoolThread: true } starter && starter == Thread.CurrentThread;
        if (isOwn && milliseconds == Timeout.Infinite && NativeException.HasStackRoom()) Execute();
        return _completed.Wait(milliseconds);
    }

    /// As `await` ends: with the task's own exception.
    internal void Finish()
    {
        WaitForCompletion(Timeout.Infinite);
        if (Exception != null) ExceptionDispatchInfo.Throw(Exception.InnerException);
    }

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public bool Wait(int millisecondsTimeout) => WaitForCompletion(millisecondsTimeout) && (Exception == null ? true : throw Exception);
    public Task ContinueWith(Action<Task> continuationAction) => Follow(new Task(() => continuationAction(this)));
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) => Follow(new Task<TResult>(() => continuationFunction(this)));

    private protected TTask Follow<TTask>(TTask next) where TTask : Task
    {
        Then(next.Execute);
        return next;
    }

    private static TTask Started<TTask>(TTask task) where TTask : Task
    {
        task.Start();
        return task;
    }

    public static Task Run(Action action) => Started(new Task(action));
    public static Task<TResult> Run<TResult>(Func<TResult> function) => Started(new Task<TResult>(function));
    public static async Task Run(Func<Task> function) => await await Run<Task>(function);
    public static async Task<TResult> Run<TResult>(Func<Task<TResult>> function) => await await Run<Task<TResult>>(function);
    public static YieldAwaitable Yield() => default;
    public static Task Delay(TimeSpan delay) => Delay(Timeout.Of(delay));
    public static Task FromException(Exception exception) => FromException<bool>(exception);

    public static Task Delay(int millisecondsDelay) => Timeout.Check(millisecondsDelay) switch
    {
        0 => CompletedTask,
        Timeout.Infinite => new Task(),
        _ => Timers.CompleteAfter(millisecondsDelay, new Task()),
    };

    public static Task<TResult> FromResult<TResult>(TResult result)
    {
        var task = new Task<TResult>();
        task.TrySetResult(result);
        return task;
    }

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        var task = new Task<TResult>();
        task.TryComplete(new AggregateException(Errors.NotNull(exception)));
        return task;
    }

    public static void WaitAll(params Task[] tasks)
    {
        foreach (Task task in Errors.NotNull(tasks)) task.WaitForCompletion(Timeout.Infinite);
        WhenAll(tasks).Wait();
    }

    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());
    public static void WaitAll(IEnumerable<Task> tasks) => WaitAll(new List<Task>(tasks).ToArray());
    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WhenAll(tasks).Wait(millisecondsTimeout);
    public static int WaitAny(params Task[] tasks) => Array.IndexOf(tasks, WhenAny(tasks).Result);

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());
    public static Task WhenAll(IEnumerable<Task> tasks) => Gather(new List<Task>(tasks).ToArray(), _ => true);
    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) => WhenAll((IEnumerable<Task<TResult>>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAll(tasks.ToArray());
    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks) => Gather(new List<Task<TResult>>(tasks).ToArray(), task => task.Result);

    private static Task<TResult[]> Gather<TTask, TResult>(TTask[] tasks, Func<TTask, TResult> resultOf) where TTask : Task
    {
        var all = new Task<TResult[]>();
        var (results, failures, next) = (new TResult[tasks.Length], new List<Exception>(), 0);
        Proceed();
        return all;

        void Proceed()
        {
            for (; next < tasks.Length && tasks[next].IsCompleted; next++)
            {
                if (tasks[next].Exception is { } failure) failures.AddRange(failure.InnerExceptions);
                else results[next] = resultOf(tasks[next]);
            }
            if (next < tasks.Length) tasks[next].Then(Proceed);
            else if (failures.Count > 0) all.TryComplete(new AggregateException(failures));
            else all.TrySetResult(results);
        }
    }

    public static Task<Task> WhenAny(Task task1, Task task2) => First([task1, task2]);
    public static Task<Task> WhenAny(params Task[] tasks) => First(tasks);
    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) => First([task1, task2]);
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => First(tasks);

    [MethodImpl(Indivisible)]
    private static Task<TTask> First<TTask>(TTask[] tasks) where TTask : Task
    {
        if (Errors.NotNull(tasks).Length == 0) throw new ArgumentException("The tasks argument contains no tasks.", nameof(tasks));
        foreach (TTask task in tasks)
            if (task._completed.IsSet) return FromResult(task);
        var (first, links) = (new Task<TTask>(), new List<LinkedListNode<Action>>(tasks.Length));
        foreach (TTask task in tasks) links.Add((task._continuations ??= new()).AddLast(() => Win(task)));
        return first;

        // The losers may live long, and be raced again and again.
        [MethodImpl(Indivisible)]
        void Win(TTask task)
        {
            if (first.TrySetResult(task)) links.ForEach(link => link.List.Remove(link));
        }
    }
}

public class Task<TResult> : Task
{
    private TResult _result;

    public Task(Func<TResult> function) : base(() => { })
    {
        Errors.NotNull(function);
        _work = () => _result = function();
    }

    internal Task() { }

    public TResult Result => Wait(Timeout.Infinite) ? _result : default;
    public new TaskAwaiter<TResult> GetAwaiter() => new(this);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this);
    public Task ContinueWith(Action<Task<TResult>> continuationAction) => Follow(new Task(() => continuationAction(this)));
    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, TNew> continuationFunction) => Follow(new Task<TNew>(() => continuationFunction(this)));

    [MethodImpl(Indivisible)]
    internal bool TrySetResult(TResult result)
    {
        if (!TryComplete(null)) return false;
        _result = result;
        return true;
    }

    internal new TResult Finish()
    {
        base.Finish();
        return _result;
    }
}

public class TaskFactory
{
    public Task StartNew(Action action) => Task.Run(action);

    public Task StartNew(Action<object> action, object state)
    {
        var task = new Task(() => action(state)) { AsyncState = state };
        task.Start();
        return task;
    }
    public Task<TResult> StartNew<TResult>(Func<TResult> function) => Task.Run<TResult>(function);
}

public class TaskCompletionSource<TResult>
{
    public Task<TResult> Task { get; } = new();
    public bool TrySetResult(TResult result) => Task.TrySetResult(result);
    public bool TrySetException(Exception exception) => Task.TryComplete(new AggregateException(Errors.NotNull(exception)));
    public void SetResult(TResult result) => Require(TrySetResult(result));
    public void SetException(Exception exception) => Require(TrySetException(exception));

    private static void Require(bool wasPending)
    {
        if (!wasPending) throw Errors.Invalid("An attempt was made to transition a task to a final state when it had already completed.");
    }
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask(Task task) : IEquatable<ValueTask>
{
    private Task Source => task;
    public bool Equals(ValueTask other) => task == other.Source;
    public static ValueTask CompletedTask => default;
    public bool IsCompleted => task == null || task.IsCompleted;
    public Task AsTask() => task ?? Task.CompletedTask;
    public ValueTaskAwaiter GetAwaiter() => new(AsTask());
}
