// Threads. The scheduler takes all of them for background ones: the main thread waits for those that are not.

using System.Threading;

namespace System.Runtime;

/// What CoreCLR keeps of a thread in native memory.
internal sealed class ThreadRecord(Sleeper sleeper)
{
    private const int MainId = 1;

    private static int s_others;
    /// The foreground threads that have started and not ended.
    private static int s_foreground;
    private static EventGate s_foregroundEnded;

    private EventGate _ended;
    private bool _hasEnded;
    private bool _isBackground;

    public Sleeper Sleeper => sleeper;
    public bool HasStarted => sleeper.Id != 0;
    private bool HoldsProcess => HasStarted && !_hasEnded && !_isBackground;

    public static ThreadRecord Of(Thread thread) => Of(new ThreadHandle(thread._DONT_USE_InternalThread));
    public static ThreadRecord Of(ThreadHandle handle) =>
        AsClass<ThreadRecord>(NativeHeap.HandleDependent(handle._ptr));

    /// Gives the thread its record, which the collector frees with it.
    [MethodImpl(Indivisible)]
    public static void Attach(Thread thread, Sleeper sleeper)
    {
        var record = new ThreadRecord(sleeper) { _isBackground = sleeper.Id > MainId };
        if (record.HoldsProcess) s_foreground++;
        thread._DONT_USE_InternalThread = NativeHeap.NewDependentHandle(thread, thread, record);
        thread._managedThreadId = sleeper.Id == MainId ? MainId : MainId + ++s_others;
        thread._priority = (int)ThreadPriority.Normal;
        NativeHeap.SuppressFinalize(thread);
    }

    public bool IsBackground
    {
        get => _isBackground;
        [MethodImpl(Indivisible)]
        set
        {
            Release();
            _isBackground = value;
            if (HoldsProcess) s_foreground++;
        }
    }

    public ThreadState State
    {
        [MethodImpl(Indivisible)]
        get
        {
            if (_hasEnded) return ThreadState.Stopped;
            var state = !HasStarted ? ThreadState.Unstarted : sleeper.IsWaiting ? ThreadState.WaitSleepJoin : 0;
            return _isBackground ? state | ThreadState.Background : state;
        }
    }

    [MethodImpl(Indivisible)]
    public void Start(Thread thread, int stackSize)
    {
        if (HasStarted) throw new ThreadStateException(SR.GetResourceString("ThreadState_AlreadyStarted"));
        sleeper.Id = NativeThread.Start(thread, stackSize, background: true);
        if (HoldsProcess) s_foreground++;
    }

    [MethodImpl(Indivisible)]
    public void End()
    {
        Release();
        _hasEnded = true;
        _ended?.Set();
    }

    private void Release()
    {
        if (HoldsProcess && --s_foreground == 0) s_foregroundEnded?.Set();
    }

    [MethodImpl(Indivisible)]
    public bool Join(int milliseconds)
    {
        if (!HasStarted) throw new ThreadStateException(SR.GetResourceString("ThreadState_NotStarted"));
        if (_hasEnded) return true;
        Sleeper.Current.ThrowIfInterrupted();
        return (_ended ??= new("waits for a thread to end")).Wait(milliseconds);
    }

    /// Ends the main thread as far as the program can tell, and waits for the other foreground threads.
    [MethodImpl(Indivisible)]
    public static void EndMain()
    {
        if (Thread.t_currentThread == null && s_foreground == 0) return;
        Of(Thread.CurrentThread).End();
        while (s_foreground > 0)
        {
            s_foregroundEnded = new(Waits.Idle);
            using (Sleeper.Current.DeferInterrupts()) s_foregroundEnded.Wait(Timeout.Infinite);
        }
    }
}

internal static unsafe partial class Helpers
{
    [Diagnostics.StackTraceHidden]
    public static void ThreadMain(object started)
    {
        var thread = Thread.t_currentThread = AsClass<Thread>(started);
        var record = ThreadRecord.Of(thread);
        record.Sleeper.MakeCurrent();
        thread.StartCallback();
        MutexGate.AbandonOwned();
        thread._isDead = true;
        record.End();
    }
}

[Replaces(typeof(Thread))]
internal static unsafe class ThreadOverlay
{
    public static void ThreadNative_Initialize(ObjectHandleOnStack thread) => ThreadRecord.Attach(Of(thread), new());

    public static void ThreadNative_GetCurrentThread(ObjectHandleOnStack thread)
    {
        thread.Value = NativeHeap.NewObject(HandleOf<Thread>());
        ThreadRecord.Attach(Of(thread), Sleeper.Current);
    }

    /// The collector frees the record.
    public static void InternalFinalize(Thread self) { }

    public static void ThreadNative_Start(ThreadHandle t, int stackSize, int priority, BOOL isThreadPool, char* name) =>
        ThreadRecord.Of(t).Start(AsClass<Thread>(NativeHeap.HandleTarget(t._ptr)), stackSize);

    public static int ThreadNative_Join(ObjectHandleOnStack thread, int milliseconds) =>
        ThreadRecord.Of(Of(thread)).Join(milliseconds) ? 1 : 0;

    public static void ThreadNative_Interrupt(ThreadHandle t) => ThreadRecord.Of(t).Sleeper.Interrupt();
    public static int ThreadNative_GetThreadState(ThreadHandle t) => (int)ThreadRecord.Of(t).State;
    public static BOOL ThreadNative_GetIsBackground(ThreadHandle t) => ThreadRecord.Of(t).IsBackground.ToBOOL();
    public static void ThreadNative_SetIsBackground(ThreadHandle t, BOOL value) =>
        ThreadRecord.Of(t).IsBackground = value != 0;

    /// Threads take their turns whatever it is.
    public static void ThreadNative_SetPriority(ObjectHandleOnStack thread, int priority)
    {
        if (priority is < (int)ThreadPriority.Lowest or > (int)ThreadPriority.Highest)
            throw new ArgumentOutOfRangeException(null, SR.Argument_InvalidFlag);
        if (Of(thread)._isDead) throw new ThreadStateException(SR.ThreadState_Dead_Priority);
        Of(thread)._priority = priority;
    }

    /// No thread of the operating system is there to take the name.
    public static void ThreadNative_InformThreadNameChange(ThreadHandle t, ushort* name, int length) { }

    public static ulong ThreadNative_GetCurrentOSThreadId() => (ulong)NativeThread.CurrentId();

    public static void ThreadNative_Sleep(int milliseconds) => Sleeper.Current.Sleep(milliseconds);
    public static BOOL ThreadNative_YieldThread() => NativeThread.Yield().ToBOOL();

    // Spinning cannot help where threads take turns.
    public static void ThreadNative_SpinWait(int iterations) => NativeThread.Yield();
    public static int get_OptimalMaxSpinWaitsPerSpinIteration() => 1;

    // No collection ever waits for a thread.
    public static bool CatchAtSafePoint() => false;
    public static void ThreadNative_PollGC() { }
    public static void FastPollGC() { }

    /// .NET's asks the kernel, and times that, so the answer would differ from run to run.
    public static int GetCurrentProcessorId() => 0;

    private static Thread Of(ObjectHandleOnStack thread) => AsClass<Thread>(thread.Value);
}

[Replaces(typeof(Interop.Sys))]
internal static class ThreadIdOverlay
{
    /// `Lock` tells its owner by it.
    public static uint SystemNative_TryGetUInt32OSThreadId() => (uint)NativeThread.CurrentId();
}
