// A thread as locks and waits see it: one that parks, and that may be interrupted.

namespace System.Threading;

[Diagnostics.StackTraceHidden]
internal sealed class Sleeper
{
    [ThreadStatic] private static Sleeper t_current;

    /// The scheduler's number for it. Zero until it starts.
    public int Id;

    private bool _isParked;
    private bool _hasInterrupt;
    private bool _defersInterrupts;

    public static Sleeper Current => t_current ?? Adopt();

    /// For the threads that the runtime starts by itself.
    [MethodImpl(NoInlining)]
    private static Sleeper Adopt() => t_current = new() { Id = NativeThread.CurrentId() };

    public void MakeCurrent() => t_current = this;

    public bool IsInterrupted => _hasInterrupt && !_defersInterrupts;
    /// Whether it is in a wait that an interrupt would end.
    public bool IsWaiting => _isParked && !_defersInterrupts;

    [MethodImpl(Indivisible)]
    public void Interrupt()
    {
        _hasInterrupt = true;
        if (IsWaiting) NativeThread.Unpark(Id);
    }

    /// Returns at once if the thread has been interrupted.
    [MethodImpl(Indivisible)]
    public void Park(int milliseconds, string reason)
    {
        if (IsInterrupted) return;
        _isParked = true;
        NativeThread.Park(milliseconds, reason);
        _isParked = false;
    }

    public void ThrowIfInterrupted()
    {
        if (!IsInterrupted) return;
        _hasInterrupt = false;
        throw new ThreadInterruptedException();
    }

    public void Sleep(int milliseconds)
    {
        if (milliseconds == 0) NativeThread.Yield();
        else Park(milliseconds, "sleeps for ever");
        ThrowIfInterrupted();
    }

    /// Until the result is disposed, an interrupt is kept for a later wait.
    public Deferral DeferInterrupts()
    {
        var deferral = new Deferral(this, _defersInterrupts);
        _defersInterrupts = true;
        return deferral;
    }

    public readonly ref struct Deferral(Sleeper sleeper, bool before)
    {
        public void Dispose() => sleeper._defersInterrupts = before;
    }
}
