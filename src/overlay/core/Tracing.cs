// No debugger can attach, and no session of EventPipe or LTTng can listen. `EventListener`s in the process do work.

using System.Diagnostics;
using System.Diagnostics.Tracing;

namespace System.Runtime;

[Replaces(typeof(Debugger))]
internal static unsafe class DebuggerOverlay
{
    public static int DebugDebugger_IsManagedDebuggerAttached() => 0;
    public static int DebugDebugger_IsLoggingHelper() => 0;
    public static int DebugDebugger_Launch() => 0;
    public static void DebugDebugger_Break() { }
    public static void DebugDebugger_Log(int level, ushort* category, ushort* message) { }
}

[Replaces(typeof(XplatEventLogger))]
internal static unsafe class XplatEventLoggerOverlay
{
    public static int IsEventSourceLoggingEnabled() => 0;
}

[Replaces(typeof(EventPipeInternal))]
internal static unsafe class EventPipeOverlay
{
    private const uint GetId = 1, SetId = 2, CreateId = 3, GetAndSetId = 4;

    [ThreadStatic] private static Guid t_activity;
    private static int s_activities;

    // CoreLib takes a zero handle for a lack of memory. Nothing else is done with one, as no provider is ever enabled.
    public static nint EventPipeInternal_CreateProvider(ushort* name, delegate* unmanaged<byte*, int, byte, long, long, Interop.Advapi32.EVENT_FILTER_DESCRIPTOR*, void*, void> callback, void* context) => 1;
    public static nint EventPipeInternal_DefineEvent(nint provider, uint id, long keywords, uint version, uint level, void* metadata, uint length) => 1;
    public static nint EventPipeInternal_GetProvider(ushort* name) => 1;
    public static void EventPipeInternal_DeleteProvider(nint provider) { }
    public static void EventPipeInternal_WriteEventData(nint handle, EventProvider.EventData* data, uint count, Guid* activity, Guid* related) { }

    public static int EventPipeInternal_EventActivityIdControl(uint controlCode, Guid* activityId)
    {
        Guid before = t_activity;
        Guid given = controlCode is SetId or GetAndSetId or GetId ? *activityId : new Guid(++s_activities, 0, 0, new byte[8]);
        if (controlCode is not (GetId or CreateId)) t_activity = given;
        if (controlCode != SetId) *activityId = controlCode == CreateId ? given : before;
        return 0;
    }
}
