// How far local time is ahead of UTC, in ticks.

namespace System;

internal static class LocalZone
{
    /// As on .NET, in whole minutes.
    public static long OffsetAt(long utcTicks) =>
        NativeSystem.LocalOffset(utcTicks / TimeSpan.TicksPerSecond - DateTime.UnixTicks / TimeSpan.TicksPerSecond) / 60 * TimeSpan.TicksPerMinute;

    /// Around a change of the clocks, a time of day may come twice or not at all. It then counts as standard time,
    /// unless it is known to be the first of two.
    public static long OffsetOfClock(long localTicks, bool isFirstOfTwo)
    {
        long before = OffsetAt(localTicks - TimeSpan.TicksPerDay), after = OffsetAt(localTicks + TimeSpan.TicksPerDay);
        bool fitsBefore = OffsetAt(localTicks - before) == before, fitsAfter = OffsetAt(localTicks - after) == after;
        if (fitsBefore != fitsAfter) return fitsBefore ? before : after;
        return fitsBefore && isFirstOfTwo ? before : Math.Min(before, after);
    }
}
