// Reading dates, and local time. It runs in the zone of the file New_York, from the public-domain tz database.

string[] texts =
[
    "1/2/20", "1/2/49", "1/2/50", "1-2-20", "1.2.2020", "01/02/0020", "2020/1/2", "2020-01", "3/2020", "13/1/2020", "2020-02-30", "20-1-2", "2020", "20200102", "",
    "Jan 5, 2020", "5 january 2020", "5-Jan-20", "2020 March", "March 2020 4", "Jan 5 20", "45 Jan 5", "Sunday, 05 January 2020", "Monday, 05 January 2020", "Sept 5 2020",
    "1/2/2020 3:04 PM", "1/2/2020 12:00 am", "1/2/2020 13:00 PM", "1/2/2020 13:00 AM", "1/2/2020 3pm", "3:04 1/2/2020", "1/2/2020 24:00", "1/2/2020 3", "1/2/2020, 3:4:5",
    "2020-01-02T03:04:05.123456789", "2020-01-02T03:04:05.12345678901234", "2020-01-02t03:04", "2020-01-02T03", "2020-07-02T03:04:05Z", "2020-01-02Z", "2020-01-02 03:04:05+05:30", "2020-01-02T03:04-0800",
    "2020-01-02 03:04 +1", "2020-01-02 03:04+15:00", "Thu, 02 Jan 2020 03:04:05 GMT", "2020-01-02 03:04 UTC", " 2020-01-02 ", "2020-01-02 x", "-1/2/2020", "1//2/2020",
    "2020年1月2日", "2020年 1月 2日 3時4分5秒", "2020年1月2日 3时4分", "2020년 1월 2일 3시 4분 5초", "2020年1月", "2020年", "20年1月2日", "2020 年 1 月 2 日", "2日1月2020年", "2020年1月2日 15:04",
    "2020年1月2日 3時", "2020年13月2日", "2020年0月2日", "2020年1月2日 24時", "2020年1月2日 3時60分", "2020年1月2日 4分", "2020年1月2日 3時5秒", "2020年1月2日 3時 PM", "2020年1月2", "2020年 Jan 2日", "2020/1/2 3時4分",
    "2020年1月2日 午後3時", "2020년 1월 2일", "2020년 1월 2일 3:04", "2020年2日", "2020年 Jan", "2020年1/2", "2020 1月2日", "2020年1月2日 3:04 5秒", "2020年1月2日 5秒3時", "2020年2021年1月", "2020年1月2日 3時4分4分",
];
foreach (string text in texts) Console.WriteLine($"{text}: {(DateTime.TryParse(text, out DateTime read) ? read.ToString("o") : "no")}");
Show((DateTime.Parse("10:30") == DateTime.Today.AddHours(10.5), DateTime.Parse("Jan 5") == new DateTime(DateTime.Now.Year, 1, 5), DateTime.Parse("3/4").Month));
Show(Array.ConvertAll(["3月", "3月4日", "4日"], text => DateTime.TryParse(text, out DateTime read) ? (read.Year == DateTime.Now.Year, read.Month, read.Day) : default));

foreach (string text in new[] { "1:2:3:4", "1:2:3:4.5", "24:00:00", "24:00", "23:59:59.9999999", "0:0:0.12345678", "1.2:3", "0:0:60", "10675200", "10675199.03:00", "-10675199.02:48:05.4775808", "1:", "x" })
    Console.WriteLine($"{text}: {Outcome(() => TimeSpan.Parse(text)).Split(": ")[0]}");

// Around both changes of the clocks in New York, and in years that only a rule or local mean time covers.
foreach (DateTime start in new DateTime[] { new(2021, 3, 14, 1, 30, 0), new(2021, 11, 7, 0, 30, 0), new(2021, 11, 7, 4, 30, 0), new(2100, 7, 1), new(1950, 1, 1) })
    for (int hour = 0; hour < 3; hour++)
    {
        DateTime clock = start.AddHours(hour), local = clock.ToLocalTime();
        Console.WriteLine($"{clock:s} {clock:zzz} {clock.ToUniversalTime():o} {local:o} {local.Kind} {local.AddTicks(1).ToUniversalTime():s} {new DateTimeOffset(clock):o} {new DateTimeOffset(local):o} {clock:U}");
    }
Show((DateTime.MinValue.ToUniversalTime().Year, DateTime.MaxValue.ToLocalTime().Year, DateTime.UnixEpoch.ToString("zzz"), DateTimeOffset.UnixEpoch.ToLocalTime(), DateTimeOffset.UnixEpoch.LocalDateTime));
Show((Math.Round((DateTime.Now - DateTime.UtcNow).TotalMinutes) == DateTimeOffset.Now.Offset.TotalMinutes, DateTime.Now.Kind));
Show(Outcome(() => new DateTimeOffset(DateTime.UnixEpoch, TimeSpan.FromHours(1))).Split(':')[0]);
Show(Outcome(() => new DateTimeOffset(DateTime.UnixEpoch.ToLocalTime(), TimeSpan.FromHours(1))).Split(':')[0]);
foreach (Func<object> mistake in new Func<object>[] { () => new DateTime(1, (DateTimeKind)3), () => DateTime.IsLeapYear(0), () => DateTime.DaysInMonth(0, 1), () => DateTimeOffset.UnixEpoch.ToString("U") })
    Console.WriteLine(Outcome(mistake).Split(':')[0]);
Show(DateTime.UnixEpoch.ToString("HHH g"));
Show(Outcome(() => new DateTimeOffset(new DateTime(2000, 1, 1), TimeSpan.FromHours(15))).Split(':')[0]);
