// Threads, and what each has of its own.

namespace System.Threading;

public delegate void ThreadStart();
public delegate void ParameterizedThreadStart(object obj);

public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags]
public enum ThreadState
{
    Running = 0, StopRequested = 1, SuspendRequested = 2, Background = 4, Unstarted = 8, Stopped = 16, WaitSleepJoin = 32,
    Suspended = 64, AbortRequested = 128, Aborted = 256,
}

public sealed class Thread
{
    private const int MainId = 1;

    [ThreadStatic] private static Thread t_current;
    private static int s_others;

    private readonly int _stackSize;
    private readonly EventGate _ended = new("waits for a thread to end");
    private readonly Sleeper _sleeper = new();
    private Delegate _start;
    private object _argument;
    private bool _isBackground;

    public Thread(ThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }
    public Thread(ParameterizedThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    [MethodImpl(Indivisible)]
    private Thread(Delegate start, int maxStackSize)
    {
        _start = Errors.NotNull(start);
        _stackSize = Errors.NotNegative(maxStackSize);
        ManagedThreadId = MainId + ++s_others;
    }

    /// For the threads that the runtime starts: the main one, and the one for finalizers.
    private Thread(Sleeper sleeper)
    {
        _sleeper = sleeper;
        _isBackground = sleeper.Id != MainId;
        ManagedThreadId = sleeper.Id == MainId ? MainId : MainId + ++s_others;
    }

    public static Thread CurrentThread => t_current ?? Adopt();

    [MethodImpl(NoInlining)]
    private static Thread Adopt() => t_current = new Thread(Sleeper.Current);

    public int ManagedThreadId { get; }
    public string Name { get; set; }
    /// Threads take their turns whatever it is.
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
    public bool IsThreadPoolThread { get; internal set; }
    internal bool HasEnded => _ended.IsSet;
    public bool IsAlive => (ThreadState & (ThreadState.Unstarted | ThreadState.Stopped)) == 0;
    public CultureInfo CurrentCulture { get => CultureInfo.CurrentCulture; set => CultureInfo.CurrentCulture = value; }

    public ThreadState ThreadState
    {
        get
        {
            Scheduling.Poll();
            if (_ended.IsSet) return ThreadState.Stopped;
            ThreadState state = _sleeper.Id == 0 ? ThreadState.Unstarted : _sleeper.IsWaiting ? ThreadState.WaitSleepJoin : ThreadState.Running;
            return _isBackground ? state | ThreadState.Background : state;
        }
    }

    public bool IsBackground
    {
        get => _isBackground;
        set => NativeThread.SetBackground(_sleeper.Id, _isBackground = value);
    }

    public override int GetHashCode() => ManagedThreadId;

    [MethodImpl(Indivisible)]
    public void Start()
    {
        if (_sleeper.Id != 0) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        _sleeper.Id = NativeThread.Start(this, _stackSize, _isBackground);
    }

    public void Start(object parameter)
    {
        if (_start is ThreadStart) throw Errors.Invalid("The thread was created with a ThreadStart delegate that does not accept a parameter.");
        _argument = parameter;
        Start();
    }

    [Diagnostics.StackTraceHidden]
    internal void Run()
    {
        t_current = this;
        _sleeper.MakeCurrent();
        if (_start is ThreadStart start) start();
        else ((ParameterizedThreadStart)_start)(_argument);
        _argument = _start = null;
        _ended.Set();
    }

    public void Join() => Join(Timeout.Infinite);
    public bool Join(TimeSpan timeout) => Join(Timeout.Of(timeout));
    public bool Join(int millisecondsTimeout) =>
        _sleeper.Id == 0 ? throw new ThreadStateException("Thread has not been started.") : _ended.Wait(millisecondsTimeout);

    public void Abort() => throw new PlatformNotSupportedException("Thread abort is not supported on this platform.");
    public void Interrupt() => _sleeper.Interrupt();
    public static void Sleep(TimeSpan timeout) => Sleep(Timeout.Of(timeout));
    public static void Sleep(int millisecondsTimeout) => Sleeper.Current.Sleep(Timeout.Check(millisecondsTimeout));
    public static bool Yield() => NativeThread.Yield();
    public static void SpinWait(int iterations) => NativeThread.Yield();
    public static void MemoryBarrier() => Interlocked.MemoryBarrier();
    public static int GetCurrentProcessorId() => 0;
    public static int VolatileRead(ref int address) => Volatile.Read(ref address);
    public static long VolatileRead(ref long address) => Volatile.Read(ref address);
    public static object VolatileRead(ref object address) => Volatile.Read(ref address);
    public static void VolatileWrite(ref int address, int value) => Volatile.Write(ref address, value);
    public static void VolatileWrite(ref long address, long value) => Volatile.Write(ref address, value);
    public static void VolatileWrite(ref object address, object value) => Volatile.Write(ref address, value);
}

public class ThreadLocal<T>(Func<T> valueFactory, bool trackAllValues) : IDisposable
{
    private readonly Dictionary<Thread, T> _values = new();
    private int _nextPurge = 8;

    public ThreadLocal() : this(null, false) { }
    public ThreadLocal(bool trackAllValues) : this(null, trackAllValues) { }
    public ThreadLocal(Func<T> valueFactory) : this(Errors.NotNull(valueFactory), false) { }

    public bool IsValueCreated => TryGet(out _);
    public override string ToString() => Value.ToString();
    [MethodImpl(Indivisible)] public void Dispose() => _values.Clear();
    [MethodImpl(Indivisible)] private bool TryGet(out T value) => _values.TryGetValue(Thread.CurrentThread, out value);

    public IList<T> Values
    {
        [MethodImpl(Indivisible)]
        get => trackAllValues ? new List<T>(_values.Values) : throw Errors.Invalid("The ThreadLocal object is not tracking values.");
    }

    public T Value
    {
        get => TryGet(out T value) ? value : Value = valueFactory == null ? default : valueFactory();
        [MethodImpl(Indivisible)]
        set
        {
            if (_values.Count >= _nextPurge && !trackAllValues) ForgetEndedThreads();
            _values[Thread.CurrentThread] = value;
        }
    }

    private void ForgetEndedThreads()
    {
        foreach (Thread thread in _values.Keys)
            if (thread.HasEnded) _values.Remove(thread);
        _nextPurge = 2 * _values.Count + 8;
    }
}

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
