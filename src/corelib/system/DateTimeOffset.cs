// A clock time, and how far that clock is ahead of UTC.

namespace System;

[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTimeOffset : IFormattable
{
    public static readonly DateTimeOffset UnixEpoch = DateTime.UnixEpoch;

    public DateTimeOffset(DateTime dateTime) : this(dateTime, dateTime.Offset) { }
    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset) : this(new(year, month, day, hour, minute, second), offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
    {
        if (dateTime.Kind != DateTimeKind.Unspecified && offset != dateTime.Offset) throw new ArgumentException($"The offset is not that of this {dateTime.Kind} time.", nameof(offset));
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0) throw new ArgumentException("An offset is a whole number of minutes.", nameof(offset));
        if (Math.Abs(offset.TotalHours) > 14 || (ulong)(dateTime.Ticks - offset.Ticks) > DateTime.MaxTicks) throw Errors.OutOfRange(nameof(offset));
        (DateTime, Offset) = (new(dateTime.Ticks), offset);
    }

    public static DateTimeOffset UtcNow => DateTime.UtcNow;
    public static DateTimeOffset Now => DateTime.Now;
    public static DateTimeOffset FromUnixTimeSeconds(long seconds) => UnixEpoch + TimeSpan.FromSeconds(seconds);
    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) => UnixEpoch + TimeSpan.FromMilliseconds(milliseconds);
    public static implicit operator DateTimeOffset(DateTime dateTime) => new(dateTime);

    public DateTime DateTime { get; }
    public TimeSpan Offset { get; }
    public DateTime UtcDateTime => new(UtcTicks, DateTimeKind.Utc);
    public long Ticks => DateTime.Ticks;
    public long UtcTicks => Ticks - Offset.Ticks;
    public int Year => DateTime.Year;
    public int Month => DateTime.Month;
    public int Day => DateTime.Day;
    public int Hour => DateTime.Hour;
    public int Minute => DateTime.Minute;
    public int Second => DateTime.Second;
    public long ToUnixTimeSeconds() => UtcTicks / TimeSpan.TicksPerSecond - UnixEpoch.Ticks / TimeSpan.TicksPerSecond;
    public long ToUnixTimeMilliseconds() => UtcTicks / TimeSpan.TicksPerMillisecond - UnixEpoch.Ticks / TimeSpan.TicksPerMillisecond;
    public DateTimeOffset ToOffset(TimeSpan offset) => new(new DateTime(UtcTicks) + offset, offset);
    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
    public DateTimeOffset ToLocalTime() => LocalDateTime;
    public DateTimeOffset ToUniversalTime() => UtcDateTime;

    public DateTimeOffset Add(TimeSpan timeSpan) => this + timeSpan;
    public DateTimeOffset AddDays(double days) => new(DateTime.AddDays(days), Offset);
    public DateTimeOffset AddHours(double hours) => new(DateTime.AddHours(hours), Offset);
    public DateTimeOffset AddMinutes(double minutes) => new(DateTime.AddMinutes(minutes), Offset);
    public DateTimeOffset AddSeconds(double seconds) => new(DateTime.AddSeconds(seconds), Offset);
    public static DateTimeOffset operator +(DateTimeOffset time, TimeSpan timeSpan) => new(time.DateTime + timeSpan, time.Offset);
    public static DateTimeOffset operator -(DateTimeOffset time, TimeSpan timeSpan) => new(time.DateTime - timeSpan, time.Offset);
    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => new(left.UtcTicks - right.UtcTicks);

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public string ToString(string format) =>
        format == "U" ? throw TimePattern.Malformed() : format is "r" or "R" or "u" ? UtcDateTime.ToString(format) : DateTime.Format(string.IsNullOrEmpty(format) ? "MM/dd/yyyy HH:mm:ss zzz" : format, Offset);
}
