// What dates and lengths of time share as text.

namespace System;

/// Walks a custom format. It copies what is quoted or escaped, and stops at each run of any other character.
internal struct TimePattern(string format)
{
    private int _next;
    public readonly StringBuilder Text = new();
    public char Letter;
    public int Count;

    public static Exception Malformed() => new FormatException("Input string was not in a correct format.");

    public bool NextField()
    {
        while (_next < format.Length)
        {
            Letter = format[_next++];
            if (Letter == '\\') Text.Append(_next < format.Length ? format[_next++] : throw Malformed());
            else if (Letter is '\'' or '"')
            {
                int end = format.IndexOf(Letter, _next);
                Text.Append(end >= 0 ? format.AsSpan(_next..end) : throw Malformed());
                _next = end + 1;
            }
            else if (Letter != '%')
            {
                for (Count = 1; _next < format.Length && format[_next] == Letter; _next++) Count++;
                return true;
            }
        }
        return false;
    }

    public void AppendNumber(int value) => Text.Append(value.ToString().PadLeft(Count, '0'));

    public void AppendFraction(long ticks)
    {
        string digits = Count <= 7 ? ticks.ToString("D7")[..Count] : throw Malformed();
        Text.Append(Letter == 'F' ? digits.TrimEnd('0') : digits);
    }
}

/// Reads numbers and separators. What is not there reads as -1.
internal ref struct TimeScanner(ReadOnlySpan<char> text)
{
    private ReadOnlySpan<char> _rest = text.Trim();

    public bool AtEnd => _rest.IsEmpty;
    public char Next => AtEnd ? '\0' : _rest[0];

    public bool Take(char wanted)
    {
        if (!_rest.StartsWith(wanted)) return false;
        _rest = _rest[1..];
        return true;
    }

    /// In capitals.
    public string Word()
    {
        int letters = 0;
        while (letters < _rest.Length && char.IsLetter(_rest[letters])) letters++;
        string word = _rest[..letters].ToString();
        _rest = _rest[letters..];
        return word.ToUpperInvariant();
    }

    public int Number() => Number(out _);

    public int Number(out int digits)
    {
        digits = 0;
        while (digits < _rest.Length && char.IsAsciiDigit(_rest[digits])) digits++;
        bool parsed = int.TryParse(_rest[..digits], out int value);
        _rest = _rest[digits..];
        return parsed ? value : -1;
    }

    public int NumberAfter(char separator) => Take(separator) ? Number() : -1;

    /// The ticks of any `.f`, rounded.
    public long Fraction(out int digits)
    {
        digits = 0;
        if (!Take('.')) return 0;
        long tenthsOfTicks = 0;
        for (long unit = TimeSpan.TicksPerSecond; char.IsAsciiDigit(Next); unit /= 10, digits++, Take(Next)) tenthsOfTicks += (Next - '0') * unit;
        return digits == 0 ? -1 : (tenthsOfTicks + 5) / 10;
    }

    /// The ticks of `hours` and the `:m[:s[.f]]` that follows them.
    public long TimeAfter(int hours)
    {
        int minutes = NumberAfter(':');
        (int seconds, long fraction) = Take(':') ? (Number(), Fraction(out _)) : default;
        return (uint)hours >= 24 || (uint)minutes >= 60 || (uint)seconds >= 60 || fraction < 0 ? -1 : new TimeSpan(hours, minutes, seconds).Ticks + fraction;
    }
}
