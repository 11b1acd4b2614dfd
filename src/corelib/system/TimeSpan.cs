// A length of time, in ticks of 100 ns.

namespace System;

public readonly partial struct TimeSpan(long ticks) : IFormattable
{
    public const long TicksPerMicrosecond = 10, TicksPerMillisecond = 10_000, TicksPerSecond = 10_000_000;
    public const long TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;
    public static readonly TimeSpan Zero, MinValue = new(long.MinValue), MaxValue = new(long.MaxValue);

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds) : this(FromDays(days, hours, minutes, seconds, milliseconds, 0).Ticks) { }

    public long Ticks => ticks;
    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(ticks % TicksPerMicrosecond * 100);
    public double TotalDays => (double)ticks / TicksPerDay;
    public double TotalHours => (double)ticks / TicksPerHour;
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;
    public double TotalMilliseconds => Math.Clamp((double)ticks / TicksPerMillisecond, long.MinValue / TicksPerMillisecond, long.MaxValue / TicksPerMillisecond);
    public double TotalMicroseconds => (double)ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => ticks * 100.0;

    private static Exception TooLong() => new OverflowException("TimeSpan overflowed because the duration is too long.");
    private static TimeSpan Exactly(Int128 ticks) => ticks == (long)ticks ? new((long)ticks) : throw TooLong();
    private static TimeSpan OfParts(Int128 ticks) => ticks == (long)ticks ? new((long)ticks) : throw new ArgumentOutOfRangeException(null, TooLong().Message);

    /// Only a `factor` that is NaN is a bad argument.
    private static TimeSpan Scaled(double ticks, double factor) => double.IsNaN(ticks) && !double.IsNaN(factor) ? throw TooLong() : About(Math.Round(ticks));

    private static TimeSpan About(double ticks) =>
        double.IsNaN(ticks) ? throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.")
            : Math.Abs(ticks) <= long.MaxValue ? new((long)ticks) : throw TooLong();

    public static TimeSpan FromTicks(long value) => new(value);
    public static TimeSpan FromDays(double value) => About(value * TicksPerDay);
    public static TimeSpan FromHours(double value) => About(value * TicksPerHour);
    public static TimeSpan FromMinutes(double value) => About(value * TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => About(value * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => About(value * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => About(value * TicksPerMicrosecond);
    public static TimeSpan FromDays(int days) => FromDays(days, 0, 0, 0, 0, 0);
    public static TimeSpan FromHours(int hours) => FromDays(0, hours, 0, 0, 0, 0);
    public static TimeSpan FromMinutes(long minutes) => FromDays(0, 0, minutes, 0, 0, 0);
    public static TimeSpan FromSeconds(long seconds) => FromDays(0, 0, 0, seconds, 0, 0);
    public static TimeSpan FromMilliseconds(long milliseconds) => FromDays(0, 0, 0, 0, milliseconds, 0);
    public static TimeSpan FromMicroseconds(long microseconds) => FromDays(0, 0, 0, 0, 0, microseconds);
    public static TimeSpan FromHours(int hours, long minutes, long seconds, long milliseconds, long microseconds) => FromDays(0, hours, minutes, seconds, milliseconds, microseconds);
    public static TimeSpan FromMinutes(long minutes, long seconds, long milliseconds, long microseconds) => FromDays(0, 0, minutes, seconds, milliseconds, microseconds);
    public static TimeSpan FromSeconds(long seconds, long milliseconds, long microseconds) => FromDays(0, 0, 0, seconds, milliseconds, microseconds);
    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) => FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public static TimeSpan FromDays(int days, int hours, long minutes, long seconds, long milliseconds, long microseconds) =>
        OfParts(Math.BigMul(days * 24L + hours, TicksPerHour) + Math.BigMul(minutes, TicksPerMinute) + Math.BigMul(seconds, TicksPerSecond)
            + Math.BigMul(milliseconds, TicksPerMillisecond) + Math.BigMul(microseconds, TicksPerMicrosecond));

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;
    public TimeSpan Duration() => ticks < 0 ? -this : this;
    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator -(TimeSpan t) => t.Ticks != long.MinValue ? new(-t.Ticks) : throw Errors.NegatedMinimum();
    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => Exactly((Int128)t1.Ticks + t2.Ticks);
    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => Exactly((Int128)t1.Ticks - t2.Ticks);
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) => Scaled(timeSpan.Ticks * factor, factor);
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) => Scaled(timeSpan.Ticks / divisor, divisor);
    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1.Ticks / t2.Ticks;

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public string ToString(string format)
    {
        string sign = ticks < 0 ? "-" : "";
        bool whole = ticks % TicksPerSecond == 0;
        return format switch
        {
            null or "" or "c" or "t" or "T" => sign + Custom((Days == 0 ? "" : "d'.'") + "hh':'mm':'ss" + (whole ? "" : "'.'fffffff")),
            "g" => sign + Custom((Days == 0 ? "" : "d':'") + "h':'mm':'ss" + (whole ? "" : "'.'FFFFFFF")),
            "G" => sign + Custom("d':'hh':'mm':'ss'.'fffffff"),
            _ => format.Length > 1 ? Custom(format) : throw TimePattern.Malformed(),
        };
    }

    private string Custom(string format)
    {
        var pattern = new TimePattern(format);
        while (pattern.NextField())
        {
            if (pattern.Letter is 'f' or 'F') pattern.AppendFraction(Math.Abs(ticks % TicksPerSecond));
            else pattern.AppendNumber(Math.Abs(pattern.Letter switch { 'd' => Days, 'h' => Hours, 'm' => Minutes, 's' => Seconds, _ => throw TimePattern.Malformed() }));
        }
        return pattern.Text.ToString();
    }

    public static TimeSpan Parse(string s) => Read(Errors.NotNull(s), out TimeSpan result) switch
    {
        ParseStatus.Parsed => result,
        ParseStatus.Overflow => throw new OverflowException($"A part of the TimeSpan '{s}' is out of range."),
        _ => throw new FormatException($"String '{s}' was not recognized as a valid TimeSpan."),
    };

    public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Parse(input);
    public static bool TryParse(string s, out TimeSpan result) => Read(s, out result) == ParseStatus.Parsed;

    /// Takes `[-]d`, `[-][d.]h:m[:s[.f]]` and `[-]d:h:m[:s[.f]]`. Of three numbers, the first is days only if it cannot be hours.
    private static ParseStatus Read(string s, out TimeSpan result)
    {
        result = default;
        var text = new TimeScanner(s);
        int sign = text.Take('-') ? -1 : 1;
        var parts = new List<int> { text.Number() };
        bool hasDays = text.Take('.');
        if (hasDays) parts.Add(text.Number());
        while (text.Take(':')) parts.Add(text.Number());
        long fraction = text.Fraction(out int digits);
        hasDays |= parts.Count is 1 or 4 || (parts.Count == 3 && parts[0] >= 24 && digits == 0);
        if (!hasDays) parts.Insert(0, 0);
        if (!text.AtEnd || parts.Contains(-1) || fraction < 0 || parts.Count is 2 or > 4 || (digits > 0 && parts.Count < 4)) return ParseStatus.Malformed;
        while (parts.Count < 4) parts.Add(0);
        Int128 total = sign * ((((Int128)parts[0] * 24 + parts[1]) * 3600 + parts[2] * 60L + parts[3]) * TicksPerSecond + fraction);
        if (parts[1] >= 24 || parts[2] >= 60 || parts[3] >= 60 || digits > 7 || total != (long)total) return ParseStatus.Overflow;
        result = new((long)total);
        return ParseStatus.Parsed;
    }
}
