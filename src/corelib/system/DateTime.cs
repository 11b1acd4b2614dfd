// A moment of the Gregorian calendar, in ticks since the year 1.

namespace System;

public enum DateTimeKind { Unspecified, Utc, Local }
public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

[StructLayout(LayoutKind.Auto)]
public readonly partial struct DateTime : IFormattable
{
    internal const long MaxTicks = 3_652_059 * TimeSpan.TicksPerDay - 1, UnixTicks = 719_162 * TimeSpan.TicksPerDay;
    private const int KindShift = 62;
    /// A local time in the hour before the clocks go back, which comes again.
    private const DateTimeKind LocalFirstOfTwo = (DateTimeKind)3;
    internal const string MonthNames = "January February March April May June July August September October November December";
    public static readonly DateTime MinValue, MaxValue = new(MaxTicks), UnixEpoch = new(UnixTicks, DateTimeKind.Utc);

    private readonly long _kindAndTicks;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second) : this(year, month, day, hour, minute, second, 0, default) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind) : this(year, month, day, hour, minute, second, 0, kind) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) : this(year, month, day, hour, minute, second, millisecond, default) { }

    public DateTime(long ticks, DateTimeKind kind) : this(kind is >= DateTimeKind.Unspecified and <= DateTimeKind.Local ? kind : throw new ArgumentException("That is no DateTimeKind.", nameof(kind)), ticks) { }

    private DateTime(DateTimeKind exactKind, long ticks) =>
        _kindAndTicks = (ulong)ticks <= MaxTicks ? ticks | (long)exactKind << KindShift
            : throw new ArgumentOutOfRangeException(nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
    {
        if (!IsDate(year, month, day)) throw new ArgumentOutOfRangeException(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        if ((uint)hour >= 24 || (uint)minute >= 60 || (uint)second >= 60 || (uint)millisecond >= 1000)
            throw new ArgumentOutOfRangeException(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        long days = DaysBefore(year) + DaysBefore(year, month) + day - 1;
        this = new((((days * 24 + hour) * 60 + minute) * 60 + second) * TimeSpan.TicksPerSecond + millisecond * TimeSpan.TicksPerMillisecond, kind);
    }

    internal static bool IsDate(int year, int month, int day) => year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(year, month);
    private static int DaysBefore(int year) => (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;

    /// Counts as if February had 30 days, and then corrects for it.
    private static int DaysBefore(int year, int month) => (367 * month - 362) / 12 - (IsLeapYear(year) ? 1 : 2) * (month <= 2 ? 0 : 1);

    public static bool IsLeapYear(int year) => year is >= 1 and <= 9999 ? year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) : throw Errors.OutOfRange(nameof(year));

    public static int DaysInMonth(int year, int month) =>
        month is >= 1 and <= 12 ? DaysBefore(year, month + 1) - DaysBefore(year, month) : throw new ArgumentOutOfRangeException(nameof(month), "Month must be between one and twelve.");

    public static DateTime UtcNow => new(UnixTicks + NativeSystem.UnixTicks(), DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;
    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);
    public DateTime ToUniversalTime() => new(Math.Clamp(Ticks - Offset.Ticks, 0, MaxTicks), DateTimeKind.Utc);

    public DateTime ToLocalTime()
    {
        if (Kind == DateTimeKind.Local) return this;
        long offset = LocalZone.OffsetAt(Ticks);
        return new(LocalZone.OffsetOfClock(Ticks + offset, false) == offset ? DateTimeKind.Local : LocalFirstOfTwo, Math.Clamp(Ticks + offset, 0, MaxTicks));
    }

    /// A time of no kind counts as local.
    internal TimeSpan Offset => new(Kind == DateTimeKind.Utc ? 0 : LocalZone.OffsetOfClock(Ticks, ExactKind == LocalFirstOfTwo));

    public long Ticks => _kindAndTicks & (1L << KindShift) - 1;
    private DateTimeKind ExactKind => (DateTimeKind)(_kindAndTicks >>> KindShift);
    public DateTimeKind Kind => ExactKind == LocalFirstOfTwo ? DateTimeKind.Local : ExactKind;
    private int DayNumber => (int)(Ticks / TimeSpan.TicksPerDay);
    public DateTime Date => new(DayNumber * TimeSpan.TicksPerDay, Kind);
    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);
    public int Year => DayNumber * 400 / 146_097 + 1 is var guess && DaysBefore(guess + 1) <= DayNumber ? guess + 1 : guess;
    public int DayOfYear => DayNumber - DaysBefore(Year) + 1;
    public int Month => (DayOfYear - 1) / 31 + 1 is var guess && DaysBefore(Year, guess + 1) < DayOfYear ? guess + 1 : guess;
    public int Day => DayOfYear - DaysBefore(Year, Month);
    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;

    private static Exception OffTheCalendar() => new ArgumentOutOfRangeException("value", "The added or subtracted value results in an un-representable DateTime.");
    public DateTime AddTicks(long value) => (ulong)(Ticks + value) <= MaxTicks ? new(ExactKind, Ticks + value) : throw OffTheCalendar();
    private DateTime AddUnits(double count, long ticksEach) => AddTicks((long)(Math.Truncate(count) * ticksEach)).AddTicks((long)(count % 1 * ticksEach));
    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);
    public DateTime AddYears(int value) => AddMonths(int.CreateSaturating(12L * value));

    public DateTime AddMonths(int months)
    {
        long total = Year * 12L + Month - 1 + months;
        if (total is < 12 or >= 120_000) throw OffTheCalendar();
        int year = (int)total / 12, month = (int)total % 12 + 1;
        return new(new DateTime(year, month, Math.Min(Day, DaysInMonth(year, month))).Ticks + TimeOfDay.Ticks, Kind);
    }

    public DateTime Subtract(TimeSpan value) => this - value;
    public TimeSpan Subtract(DateTime value) => this - value;
    public static DateTime operator +(DateTime d, TimeSpan t) => d.AddTicks(t.Ticks);
    public static DateTime operator -(DateTime d, TimeSpan t) => d.AddTicks(-t.Ticks);
    public static TimeSpan operator -(DateTime d1, DateTime d2) => new(d1.Ticks - d2.Ticks);

    public override string ToString() => ToString("G");
    public string ToString(IFormatProvider provider) => ToString("G");
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");
    public string ToShortTimeString() => ToString("t");
    public string ToLongTimeString() => ToString("T");

    private static string Expand(string format) => format switch
    {
        null or "" or "G" => "MM/dd/yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" or "U" => "dddd, dd MMMM yyyy HH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "m" or "M" => "MMMM dd",
        "y" or "Y" => "yyyy MMMM",
        "o" or "O" => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        "r" or "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ssZ",
        _ => format.Length > 1 ? format : throw TimePattern.Malformed(),
    };

    public string ToString(string format) => (format == "U" ? ToUniversalTime() : this).Format(format, null);

    private string Zone(TimeSpan? given) => (given ?? Offset) is var offset && offset < TimeSpan.Zero ? $"-{offset:hh':'mm}" : $"+{offset:hh':'mm}";

    internal string Format(string format, TimeSpan? offset)
    {
        var pattern = new TimePattern(Expand(format));
        StringBuilder text = pattern.Text;
        while (pattern.NextField())
        {
            if (pattern.Letter is 'H' or 'h' or 'm' or 's') pattern.Count = Math.Min(pattern.Count, 2);
            int count = pattern.Count;
            switch (pattern.Letter)
            {
                case 'y': pattern.AppendNumber(count <= 2 ? Year % 100 : Year); break;
                case 'M' when count > 2: text.Append(MonthNames.Split(' ')[Month - 1][..(count == 3 ? 3 : ^0)]); break;
                case 'd' when count > 2: text.Append(DayOfWeek.ToString()[..(count == 3 ? 3 : ^0)]); break;
                case 'M': pattern.AppendNumber(Month); break;
                case 'd': pattern.AppendNumber(Day); break;
                case 'H': pattern.AppendNumber(Hour); break;
                case 'h': pattern.AppendNumber((Hour + 11) % 12 + 1); break;
                case 'm': pattern.AppendNumber(Minute); break;
                case 's': pattern.AppendNumber(Second); break;
                case 'f' or 'F':
                    pattern.AppendFraction(Ticks % TimeSpan.TicksPerSecond);
                    if (text.Text.EndsWith('.')) text.Length--;
                    break;
                case 'g': text.Append("A.D."); break;
                case 't': text.Append(Hour < 12 ? 'A' : 'P').Append(count > 1 ? "M" : ""); break;
                case 'z':
                    string zone = Zone(offset);
                    text.Append(count > 2 ? zone : count == 1 && zone[1] == '0' ? zone[..3].Remove(1, 1) : zone[..3]);
                    break;
                case 'K': text.Append(Kind == DateTimeKind.Utc ? "Z" : Kind == DateTimeKind.Local || offset != null ? Zone(offset) : ""); break;
                default: text.Append(pattern.Letter, count); break;
            }
        }
        return text.ToString();
    }

    public static DateTime Parse(string s) => TryParse(Errors.NotNull(s), out DateTime result) ? result : throw new FormatException($"String '{s}' was not recognized as a valid DateTime.");
    public static DateTime Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, out DateTime result) => new DateReader(s).TryRead(out result);
}
