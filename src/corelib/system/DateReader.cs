// Reads a date and a time as people write them, in the invariant culture.

namespace System;

internal ref struct DateReader(string source)
{
    /// The East Asian marks that may follow a number: year, month, day, hour, minute and second, in up to two scripts.
    private const string Units = "年년月월日일時时分分秒秒";

    private TimeScanner _text = new(source);
    /// The numbers of the date in order, but for a year of three digits or more.
    private readonly List<int> _numbers = new();
    /// The numbers that have one of the `Units`, by its first spelling.
    private readonly Dictionary<char, int> _marked = new();
    private int _year = -1, _month = -1, _weekday = -1;
    private long _time = -1;
    /// 0 for AM, 12 for PM.
    private int _halfDay = -1;
    private long? _offset;

    private bool HasDate => _numbers.Count > 0 || _year >= 0 || _month >= 0;

    public bool TryRead(out DateTime result)
    {
        result = default;
        while (!_text.AtEnd)
            if (!ReadPart()) return false;
        if (!TrySettleMarked() || !TrySettleTime() || !TrySettleDate(out DateTime date) || (_weekday >= 0 && (int)date.DayOfWeek != _weekday)) return false;
        long ticks = date.Ticks + _time - _offset.GetValueOrDefault();
        if (ticks < 0 || ticks > DateTime.MaxValue.Ticks) return false;
        result = _offset == null ? new(ticks) : new DateTime(ticks, DateTimeKind.Utc).ToLocalTime();
        return true;
    }

    private bool ReadPart()
    {
        char next = _text.Next;
        if (char.IsAsciiDigit(next)) return ReadNumber();
        if (char.IsLetter(next)) return ReadWord(_text.Word());
        if (next is '+' or '-' && _time >= 0) return ReadOffset();
        if (next is '/' or '-') return HasDate && _text.Take(next) && _text.Next is not ('/' or '-');
        return (char.IsWhiteSpace(next) || next is ',' or '.') && _text.Take(next);
    }

    private bool ReadNumber()
    {
        int number = _text.Number(out int digits);
        if (number < 0) return false;
        TimeScanner ahead = _text;
        while (ahead.Take(' ')) { }
        if (Units.IndexOf(ahead.Next) is var unit and >= 0 && ahead.Take(ahead.Next))
        {
            _text = ahead;
            return _marked.TryAdd(Units[unit & ~1], unit < 2 && digits <= 2 ? FourDigits(number) : number);
        }
        bool isHour = digits <= 2 && HalfDayOf(ahead.Word()) >= 0;
        if (_text.Next == ':' || isHour)
            return _time < 0 && (_time = isHour ? number * TimeSpan.TicksPerHour : _text.TimeAfter(number)) >= 0;
        if (digits <= 2) _numbers.Add(number);
        else if (_year >= 0) return false;
        else _year = number;
        return true;
    }

    private static int HalfDayOf(string word) => word switch { "AM" => 0, "PM" => 12, _ => -1 };

    private static int Find(string word, string[] names) =>
        Array.FindIndex(names, name => (word.Length == 3 ? name[..3] : name).Equals(word, StringComparison.OrdinalIgnoreCase));

    private bool ReadWord(string word)
    {
        if (word == "T") return _time < 0 && char.IsAsciiDigit(_text.Next) && (_time = _text.TimeAfter(_text.Number())) >= 0;
        if (word is "Z" or "GMT") return _offset == null && (_offset = 0) != null;
        if (HalfDayOf(word) >= 0) return _halfDay < 0 && (_halfDay = HalfDayOf(word)) >= 0;
        if (Find(word, DateTime.MonthNames.Split(' ')) is var month and >= 0) return _month < 0 && (_month = month + 1) > 0;
        return _weekday < 0 && (_weekday = Find(word, Enum.GetNames<DayOfWeek>())) >= 0;
    }

    private bool ReadOffset()
    {
        int sign = _text.Take('-') || !_text.Take('+') ? -1 : 1, hours = _text.Number(out int digits), minutes = _text.Take(':') ? _text.Number() : 0;
        if (digits > 2) (hours, minutes) = (hours / 100, hours % 100);
        if (_offset != null || digits > 4 || hours < 0 || (uint)minutes >= 60 || hours * 60 + minutes > 14 * 60) return false;
        _offset = sign * (hours * 60 + minutes) * TimeSpan.TicksPerMinute;
        return true;
    }

    private bool TrySettleMarked()
    {
        foreach ((char mark, long ticks) in (ReadOnlySpan<(char, long)>)[('時', TimeSpan.TicksPerHour), ('分', TimeSpan.TicksPerMinute), ('秒', TimeSpan.TicksPerSecond)])
        {
            if (!_marked.Remove(mark, out int count)) continue;
            _time = Math.Max(_time, 0);
            if (count >= 60 || _time / ticks % 60 != 0) return false;
            _time += count * ticks;
        }
        if (_marked.Count == 0) return true;
        // Only the day may go without its mark.
        if (_year >= 0 || _month >= 0 || _numbers.Count > (_marked.ContainsKey('月') && !_marked.ContainsKey('日') ? 1 : 0)) return false;
        (_year, _month) = (_marked.GetValueOrDefault('年', DateTime.Today.Year), _marked.GetValueOrDefault('月', 1));
        if (_marked.TryGetValue('日', out int day)) _numbers.Add(day);
        return true;
    }

    private bool TrySettleTime()
    {
        if (_time < 0) return HasDate && _halfDay < 0 && (_time = 0) == 0;
        long hour = _time / TimeSpan.TicksPerHour;
        if (_halfDay >= 0 && hour <= 12) _time += (hour % 12 + _halfDay - hour) * TimeSpan.TicksPerHour;
        return hour <= (_halfDay == 0 ? 12 : 23);
    }

    private static int FourDigits(int year) => year + (year < 50 ? 2000 : 1900);

    private bool TrySettleDate(out DateTime date)
    {
        List<int> n = _numbers;
        (int year, int month, int day) = (_year >= 0, _month >= 0, n.Count) switch
        {
            (false, false, 0) when DateTime.Today is var today => (today.Year, today.Month, today.Day),
            (false, false, 2) => (DateTime.Today.Year, n[0], n[1]),
            (false, false, 3) => (FourDigits(n[2]), n[0], n[1]),
            (true, false, 1) => (_year, n[0], 1),
            (true, false, 2) => (_year, n[0], n[1]),
            (false, true, 1) => (DateTime.Today.Year, _month, n[0]),
            (false, true, 2) when DateTime.IsDate(FourDigits(n[1]), _month, n[0]) => (FourDigits(n[1]), _month, n[0]),
            (false, true, 2) => (FourDigits(n[0]), _month, n[1]),
            (true, true, 0) => (_year, _month, 1),
            (true, true, 1) => (_year, _month, n[0]),
            _ => default,
        };
        date = DateTime.IsDate(year, month, day) ? new(year, month, day) : default;
        return DateTime.IsDate(year, month, day);
    }
}
