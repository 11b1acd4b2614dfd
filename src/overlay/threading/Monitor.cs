// `Monitor`, over the locks that our own library has too.

using System.Threading;

namespace System.Runtime;

internal static unsafe partial class Helpers
{
    public static void MonitorEnter(object instance) => Monitor.Enter(instance);
    public static void MonitorExit(object instance) => Monitor.Exit(instance);
}

[Replaces(typeof(Monitor))]
internal static class MonitorOverlay
{
    private static long s_contentions;

    public static bool TryEnter_FastPath(object obj) => ObjectLocks.TryEnter(obj, 0);

    public static Monitor.EnterHelperResult TryEnter_FastPath_WithTimeout(object obj, int timeout) =>
        ObjectLocks.TryEnter(obj, 0) ? Monitor.EnterHelperResult.Entered : Monitor.EnterHelperResult.Contention;

    public static void Monitor_Enter_Slowpath(ObjectHandleOnStack obj) =>
        Monitor_TryEnter_Slowpath(obj, Timeout.Infinite);

    public static int Monitor_TryEnter_Slowpath(ObjectHandleOnStack obj, int timeout)
    {
        s_contentions++;
        return ObjectLocks.TryEnter(obj.Value, timeout) ? 1 : 0;
    }

    public static Monitor.LeaveHelperAction Exit_FastPath(object obj)
    {
        ObjectLocks.Exit(obj);
        return Monitor.LeaveHelperAction.None;
    }

    public static void Monitor_Exit_Slowpath(ObjectHandleOnStack obj, Monitor.LeaveHelperAction action) =>
        ObjectLocks.Exit(obj.Value);
    public static bool IsEnteredNative(object obj) => ObjectLocks.IsEntered(obj);
    public static int Monitor_Wait(ObjectHandleOnStack obj, int timeout) =>
        ObjectLocks.Wait(obj.Value, timeout) ? 1 : 0;
    public static void Monitor_Pulse(ObjectHandleOnStack obj) => ObjectLocks.Pulse(obj.Value);
    public static void Monitor_PulseAll(ObjectHandleOnStack obj) => ObjectLocks.PulseAll(obj.Value);
    public static long Monitor_GetLockContentionCount() => s_contentions;
}

/// The shim's mutex with a condition, which would stop all threads. No interrupt ends its waits.
[Replaces(typeof(Interop.Sys))]
internal static class LowLevelMonitorOverlay
{
    public static nint SystemNative_LowLevelMonitor_Create() =>
        NativeHeap.NewHandle(null, new(), (int)GCHandleType.Normal);
    public static void SystemNative_LowLevelMonitor_Destroy(nint monitor) => NativeHeap.FreeHandle(monitor);
    public static void SystemNative_LowLevelMonitor_Release(nint monitor) =>
        ObjectLocks.Exit(GCHandle.InternalGet(monitor));

    public static void SystemNative_LowLevelMonitor_Acquire(nint monitor)
    {
        using (Sleeper.Current.DeferInterrupts()) ObjectLocks.TryEnter(GCHandle.InternalGet(monitor), Timeout.Infinite);
    }

    public static void SystemNative_LowLevelMonitor_Wait(nint monitor)
    {
        using (Sleeper.Current.DeferInterrupts()) ObjectLocks.Wait(GCHandle.InternalGet(monitor), Timeout.Infinite);
    }

    public static void SystemNative_LowLevelMonitor_Signal_Release(nint monitor)
    {
        ObjectLocks.Pulse(GCHandle.InternalGet(monitor));
        ObjectLocks.Exit(GCHandle.InternalGet(monitor));
    }
}
