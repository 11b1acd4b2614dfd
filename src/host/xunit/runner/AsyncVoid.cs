// An `async void` method gives no task. It tells its context of its end, and throws there.

namespace Osrjit.Runner;

internal sealed class AsyncVoid : SynchronizationContext
{
    private readonly CountdownEvent _pending = new(1);
    private Exception _thrown;

    public object Run(MethodInfo method, object instance, object[] values)
    {
        Within(_ => Arguments.Call(method, instance, values), null);
        _pending.Wait();
        if (_thrown != null) System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(_thrown);
        return null;
    }

    public override void OperationStarted() => _pending.AddCount();
    public override void OperationCompleted() => _pending.Signal();

    public override void Post(SendOrPostCallback work, object state)
    {
        // What the test left running may come here after its end.
        if (_pending.TryAddCount()) ThreadPool.QueueUserWorkItem(_ => Within(work, state));
        else base.Post(work, state);
    }

    private void Within(SendOrPostCallback work, object state)
    {
        SynchronizationContext outer = Current;
        SetSynchronizationContext(this);
        try { work(state); }
        catch (Exception error) { Interlocked.CompareExchange(ref _thrown, error, null); }
        SetSynchronizationContext(outer);
        _pending.Signal();
    }
}
