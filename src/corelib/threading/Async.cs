// What the C# compiler turns `async` and `await` into.

using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public interface INotifyCompletion { void OnCompleted(Action continuation); }
public interface ICriticalNotifyCompletion : INotifyCompletion { void UnsafeOnCompleted(Action continuation); }

public interface IAsyncStateMachine
{
    void MoveNext();
    void SetStateMachine(IAsyncStateMachine stateMachine);
}

public sealed class AsyncMethodBuilderAttribute(Type builderType) : Attribute { public Type BuilderType => builderType; }

public readonly struct TaskAwaiter(Task task) : ICriticalNotifyCompletion
{
    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Finish();
    public void OnCompleted(Action continuation) => task.Then(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.Then(continuation);
}

public readonly struct TaskAwaiter<TResult>(Task<TResult> task) : ICriticalNotifyCompletion
{
    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.Finish();
    public void OnCompleted(Action continuation) => task.Then(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.Then(continuation);
}

public readonly struct ValueTaskAwaiter(Task task) : ICriticalNotifyCompletion
{
    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Finish();
    public void OnCompleted(Action continuation) => task.Then(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.Then(continuation);
}

public readonly struct ConfiguredTaskAwaitable(Task task)
{
    public ConfiguredTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredTaskAwaiter(Task task) : ICriticalNotifyCompletion
    {
        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.Finish();
        public void OnCompleted(Action continuation) => task.Then(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.Then(continuation);
    }
}

public readonly struct ConfiguredTaskAwaitable<TResult>(Task<TResult> task)
{
    public ConfiguredTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredTaskAwaiter(Task<TResult> task) : ICriticalNotifyCompletion
    {
        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.Finish();
        public void OnCompleted(Action continuation) => task.Then(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.Then(continuation);
    }
}

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action continuation) => ThreadPool.Queue(continuation);
        public void UnsafeOnCompleted(Action continuation) => ThreadPool.Queue(continuation);
    }
}

/// The task of an `async` method, which is also where its state machine lives once it has had to wait.
internal sealed class AsyncTask<TResult> : Task<TResult>
{
    private Action _resume;

    public Action Resumer<TMachine>(ref TMachine machine) where TMachine : IAsyncStateMachine => _resume ??= ((IAsyncStateMachine)machine).MoveNext;
}

public struct AsyncTaskMethodBuilder<TResult>
{
    private AsyncTask<TResult> _task;

    public static AsyncTaskMethodBuilder<TResult> Create() => new() { _task = new() };
    public Task<TResult> Task => _task;
    public void Start<TMachine>(ref TMachine stateMachine) where TMachine : IAsyncStateMachine => stateMachine.MoveNext();
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult(TResult result) => _task.TrySetResult(result);
    public void SetException(Exception exception) => _task.TryComplete(new AggregateException(exception));

    public void AwaitOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : INotifyCompletion where TMachine : IAsyncStateMachine => awaiter.OnCompleted(_task.Resumer(ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TMachine : IAsyncStateMachine => awaiter.UnsafeOnCompleted(_task.Resumer(ref stateMachine));
}

public struct AsyncTaskMethodBuilder
{
    private AsyncTaskMethodBuilder<bool> _inner;

    public static AsyncTaskMethodBuilder Create() => new() { _inner = AsyncTaskMethodBuilder<bool>.Create() };
    public Task Task => _inner.Task;
    public void Start<TMachine>(ref TMachine stateMachine) where TMachine : IAsyncStateMachine => stateMachine.MoveNext();
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult() => _inner.SetResult(true);
    public void SetException(Exception exception) => _inner.SetException(exception);

    public void AwaitOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : INotifyCompletion where TMachine : IAsyncStateMachine => _inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TMachine : IAsyncStateMachine => _inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}

public struct AsyncValueTaskMethodBuilder
{
    private AsyncTaskMethodBuilder<bool> _inner;

    public static AsyncValueTaskMethodBuilder Create() => new() { _inner = AsyncTaskMethodBuilder<bool>.Create() };
    public ValueTask Task => new(_inner.Task);
    public void Start<TMachine>(ref TMachine stateMachine) where TMachine : IAsyncStateMachine => stateMachine.MoveNext();
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult() => _inner.SetResult(true);
    public void SetException(Exception exception) => _inner.SetException(exception);

    public void AwaitOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : INotifyCompletion where TMachine : IAsyncStateMachine => _inner.AwaitOnCompleted(ref awaiter, ref stateMachine);

    public void AwaitUnsafeOnCompleted<TAwaiter, TMachine>(ref TAwaiter awaiter, ref TMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TMachine : IAsyncStateMachine => _inner.AwaitUnsafeOnCompleted(ref awaiter, ref stateMachine);
}
