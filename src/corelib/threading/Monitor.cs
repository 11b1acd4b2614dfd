// The two kinds of lock that the `lock` statement takes.

namespace System.Threading;

public static class Monitor
{
    public static bool TryEnter(object obj, int millisecondsTimeout) => ObjectLocks.TryEnter(Errors.NotNull(obj), Timeout.Check(millisecondsTimeout));

    private static bool Untaken(bool lockTaken) => lockTaken ? throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken)) : true;

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => lockTaken = Untaken(lockTaken) && TryEnter(obj, millisecondsTimeout);
    public static void Enter(object obj) => TryEnter(obj, Timeout.Infinite);
    public static void Enter(object obj, ref bool lockTaken) => lockTaken = Untaken(lockTaken) && TryEnter(obj, Timeout.Infinite);
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.Of(timeout));
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => TryEnter(obj, Timeout.Of(timeout), ref lockTaken);
    public static bool IsEntered(object obj) => ObjectLocks.IsEntered(Errors.NotNull(obj));
    public static void Exit(object obj) => ObjectLocks.Exit(Errors.NotNull(obj));

    public static bool Wait(object obj, int millisecondsTimeout) => ObjectLocks.Wait(Errors.NotNull(obj), Timeout.Check(millisecondsTimeout));
    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Timeout.Of(timeout));
    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);
    public static void Pulse(object obj) => ObjectLocks.Pulse(Errors.NotNull(obj));
    public static void PulseAll(object obj) => ObjectLocks.PulseAll(Errors.NotNull(obj));
}

public sealed class Lock
{
    private readonly LockGate _gate = new();

    public bool IsHeldByCurrentThread => _gate.IsMine;
    public void Enter() => TryEnter(Timeout.Infinite);
    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(TimeSpan timeout) => TryEnter(Timeout.Of(timeout));
    [MethodImpl(Indivisible)] public void Exit() => _gate.Exit();
    [MethodImpl(Indivisible)] public bool TryEnter(int millisecondsTimeout) => _gate.Enter(Timeout.Check(millisecondsTimeout));

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            _held?.Exit();
            _held = null;
        }
    }
}
