// Events, semaphores and mutexes, and the waits for them. The handle of each is a strong handle to its gate.

using System.Collections.Generic;
using System.Threading;

namespace System.Runtime;

[Diagnostics.StackTraceHidden]
internal static class Waits
{
    /// The reason for a wait that has no part in a deadlock, and so is left out of its report.
    public const string Idle = "";
    private const int Abandoned = 0x80;

    public static nint Open(Gate gate) => NativeHeap.NewHandle(null, gate, (int)GCHandleType.Normal);
    public static Gate GateOf(nint handle) => (Gate)NativeHeap.HandleTarget(handle);

    /// Gives what `WaitForMultipleObjects` would.
    [MethodImpl(Indivisible)]
    public static int For(Gate[] gates, bool needsAll, int milliseconds)
    {
        Sleeper.Current.ThrowIfInterrupted();
        int passed = Gate.Wait(gates, needsAll, milliseconds);
        if (passed == Gate.TimedOut) return WaitHandle.WaitTimeout;
        int result = passed;
        for (int i = needsAll ? gates.Length - 1 : passed; i >= passed; i--)
            if (gates[i] is MutexGate mutex && mutex.TakeAbandonment()) result = Abandoned + i;
        return result;
    }
}

internal sealed class MutexGate : LockGate
{
    private static List<MutexGate> s_open;

    private bool _isAbandoned;

    [MethodImpl(Indivisible)]
    public MutexGate(bool isOwned)
    {
        (s_open ??= new()).Add(this);
        if (isOwned) GiveTo(Sleeper.Current);
    }

    [MethodImpl(Indivisible)] public void Close() => s_open.Remove(this);

    /// The running thread is about to end.
    [MethodImpl(Indivisible)]
    public static void AbandonOwned()
    {
        for (int i = 0; i < s_open?.Count; i++)
        {
            if (!s_open[i].IsMine) continue;
            s_open[i]._isAbandoned = true;
            s_open[i].ExitAll();
        }
    }

    public bool TakeAbandonment() => Interlocked.Exchange(ref _isAbandoned, false);

    [MethodImpl(Indivisible)]
    public bool TryRelease()
    {
        if (!IsMine) return false;
        Exit();
        return true;
    }
}

[Replaces(typeof(WaitHandle))]
internal static unsafe class WaitHandleOverlay
{
    public static int WaitHandle_WaitOneCore(nint handle, int milliseconds, int isTrivial)
    {
        Gate[] gate = [Waits.GateOf(handle)];
        if (isTrivial == 0) return Waits.For(gate, false, milliseconds);
        using (Sleeper.Current.DeferInterrupts()) return Waits.For(gate, false, milliseconds);
    }

    public static int WaitHandle_WaitMultipleIgnoringSyncContext(
        nint* handles, int count, int needsAll, int milliseconds)
    {
        var gates = new Gate[count];
        for (int i = 0; i < count; i++)
        {
            if (needsAll != 0 && new Span<nint>(handles, i).Contains(handles[i]))
                throw new DuplicateWaitObjectException();
            gates[i] = Waits.GateOf(handles[i]);
        }
        return Waits.For(gates, needsAll != 0, milliseconds);
    }

    [MethodImpl(Indivisible)]
    public static int WaitHandle_SignalAndWait(nint toSignal, nint toWaitOn, int milliseconds)
    {
        switch (Waits.GateOf(toSignal))
        {
            case EventGate signal:
                signal.Set();
                break;
            case CountGate when Kernel32Overlay.ReleaseSemaphore(toSignal, 1, null) == 0:
                throw new InvalidOperationException(SR.GetResourceString("Threading_WaitHandleTooManyPosts"));
            case MutexGate mutex when !mutex.TryRelease():
                throw new ApplicationException(SR.Arg_SynchronizationLockException);
        }
        return Waits.For([Waits.GateOf(toWaitOn)], false, milliseconds);
    }
}

/// The library refuses an event or a semaphore with a name before it gets here.
[Replaces(typeof(Interop.Kernel32))]
internal static unsafe class Kernel32Overlay
{
    private const uint ResetsByHand = 1, StartsSet = 2;

    public static nint CreateEventExW(nint security, ushort* name, uint flags, uint access) =>
        Waits.Open(new EventGate("waits for an event", (flags & StartsSet) != 0, (flags & ResetsByHand) == 0));

    public static int SetEvent(nint handle)
    {
        ((EventGate)Waits.GateOf(handle)).Set();
        return 1;
    }

    public static int ResetEvent(nint handle)
    {
        ((EventGate)Waits.GateOf(handle)).Reset();
        return 1;
    }

    public static nint CreateSemaphoreExW(
        nint security, int count, int maximum, ushort* name, uint flags, uint access) =>
        Waits.Open(new CountGate(count, maximum));

    [MethodImpl(Indivisible)]
    public static int ReleaseSemaphore(nint handle, int count, int* before)
    {
        var semaphore = (CountGate)Waits.GateOf(handle);
        if (count > semaphore.Room) return 0;
        if (before != null) *before = semaphore.Count;
        semaphore.Release(count);
        return 1;
    }

    public static int ReleaseMutex(nint handle) => ((MutexGate)Waits.GateOf(handle)).TryRelease() ? 1 : 0;

    public static int CloseHandle(nint handle)
    {
        (Waits.GateOf(handle) as MutexGate)?.Close();
        NativeHeap.FreeHandle(handle);
        return 1;
    }
}

/// A mutex with a name would have to keep other processes out.
[Replaces(typeof(Mutex))]
internal static unsafe class MutexOverlay
{
    public static nint PAL_CreateMutexW(int isOwned, ushort* name, int isForUser, byte* errors, uint errorsSize) =>
        name == null || *name == 0 ? Waits.Open(new MutexGate(isOwned != 0)) : throw Refusal();

    public static nint PAL_OpenMutexW(ushort* name, int isForUser, byte* errors, uint errorsSize) => throw Refusal();

    private static Exception Refusal() =>
        new PlatformNotSupportedException(SR.PlatformNotSupported_NamedSynchronizationPrimitives);
}
