// Dates, lengths of time and identifiers.

using System.Diagnostics;

TimeSpan[] spans = [TimeSpan.Zero, new(1, 2, 3), new(-1, -2, -3, -4, -50), TimeSpan.FromSeconds(90.5), TimeSpan.FromMilliseconds(1500), TimeSpan.FromDays(2), TimeSpan.MinValue];
foreach (TimeSpan span in spans)
    Console.WriteLine($@"{span} {span:g} {span:G} {span:d\.hh\:mm\:ss\.ff} {span.TotalMinutes} {span.Milliseconds} {span.CompareTo(spans[1])}");
Show(new object[] { spans[1] + spans[2], spans[1] * 1.5, spans[3] / spans[4], spans[2].Duration(), TimeSpan.Parse("1.02:03:04.5"), TimeSpan.Parse("-0:30"), TimeSpan.Parse("3"), TimeSpan.TryParse("1:60", out _) });
Try(() => TimeSpan.MaxValue + spans[1]);

var moment = new DateTime(2024, 2, 29, 15, 4, 5, 60);
foreach (string format in new[] { "", "d", "D", "f", "F", "g", "m", "o", "r", "s", "t", "T", "u", "y", "yy-M-d h:m:s tt", "ddd MMM 'of' yyyy HH.FFF", "%d" })
    Console.WriteLine(format + ": " + moment.ToString(format));
Show(new object[] { moment.Ticks, moment.DayOfWeek, moment.DayOfYear, moment.Date, moment.AddYears(1), moment.AddMonths(-14), moment.AddDays(0.75), moment - DateTime.UnixEpoch, DateTime.MinValue, DateTime.MaxValue });
Show(new[] { DateTime.Parse("1999-12-31T23:59:58.5").ToString("o"), DateTime.Parse("7/4/1776 9:30").ToString(), DateTime.UnixEpoch.ToString("o") });
Try(() => new DateTime(1900, 2, 29));
Try(() => DateTime.MaxValue.AddDays(1));

long digest = 0;
for (DateTime day = DateTime.MinValue; day.Year < 9999; day = day.AddDays(day.Year is > 1995 and < 2002 ? 1 : 365))
    digest = digest * 31 + day.Year * 10000 + day.Month * 100 + day.Day + new DateTime(day.Year, day.Month, day.Day).Ticks;
Show(digest);
Show(DateTime.UtcNow > moment);

var watch = Stopwatch.StartNew();
watch.Stop();
Show((watch.IsRunning, watch.Elapsed == watch.Elapsed, watch.ElapsedTicks >= 0, new Stopwatch().ElapsedTicks, Stopwatch.Frequency));

var id = new Guid("00112233-4455-6677-8899-AABBCCDDEEFF");
Show((id, id.ToString("N"), Convert.ToHexString(id.ToByteArray()), new Guid(id.ToByteArray()) == id, id.CompareTo(Guid.Empty), id.GetHashCode(), Guid.NewGuid() != Guid.NewGuid()));

var east = new DateTimeOffset(moment, TimeSpan.FromHours(5.5));
Show(new object[] { east, east.ToString("o"), east.ToString("u"), east.ToOffset(TimeSpan.FromHours(-3)).ToString("HH z zz"), east.ToUnixTimeMilliseconds(), east == east.ToUniversalTime(), DateTimeOffset.FromUnixTimeSeconds(86400) });
