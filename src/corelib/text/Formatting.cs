// Values as text in a builder, and the `{index,alignment:format}` syntax of `string.Format`.

namespace System.Text;

public sealed partial class StringBuilder
{
    private const string Unfinished = "Format item ends prematurely.";

    private StringBuilder AppendFormattable<T>(T value, string format, IFormatProvider provider) where T : ISpanFormattable
    {
        int written;
        while (!value.TryFormat(Spare, out written, format, provider)) Grow(Spare.Length + 32);
        _length += written;
        return this;
    }

    /// The commonest types are not boxed.
    internal void AppendValue<T>(T value, string format, IFormatProvider provider)
    {
        if (Same<T, string>()) Append(AsClass<string>(value));
        else if (Same<T, char>()) Append(As<T, char>(ref value));
        else if (Same<T, double>()) AppendFormattable(As<T, double>(ref value), format, null);
        else if (Same<T, int>() && format is null) Append(As<T, int>(ref value));
        else if (Same<T, long>() && format is null) Append(As<T, long>(ref value));
        else if (IsValueType<T>() && !IsNullable<T>() && !Implements<T, IFormattable>()) Append(value.ToString());
        else AppendObject(value, format, provider);
    }

    private void AppendObject(object value, string format, IFormatProvider provider)
    {
        if (value is string text) Append(text);
        else if (value is int number && format is null) Append(number);
        else if (value is ISpanFormattable direct) AppendFormattable(direct, format, provider);
        else Append(value is IFormattable formattable ? formattable.ToString(format, provider) : value?.ToString());
    }

    internal void AppendItem<T>(T value, int alignment, string format, IFormatProvider provider)
    {
        int start = _length;
        if (provider is null || !AppendCustom(value, format, provider)) AppendValue(value, format, provider);
        if (alignment != 0) Align(start, alignment);
    }

    private bool AppendCustom(object value, string format, IFormatProvider provider)
    {
        string text = (provider.GetFormat(typeof(ICustomFormatter)) as ICustomFormatter)?.Format(format, value, provider);
        Append(text);
        return text != null;
    }

    /// Pads what follows `start`: on the left for a positive `alignment`, else on the right.
    internal void Align(int start, int alignment)
    {
        int missing = Math.Abs(alignment) - (_length - start);
        if (missing > 0) Open(alignment > 0 ? start : _length, missing).Fill(' ');
    }

    public StringBuilder AppendFormat(string format, object arg0) => AppendFormat(null, format, new ReadOnlySpan<object>(in arg0));
    public StringBuilder AppendFormat(string format, object arg0, object arg1) => AppendFormat(null, format, arg0, arg1);
    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) => AppendFormat(null, format, arg0, arg1, arg2);
    public StringBuilder AppendFormat(string format, params object[] args) => AppendFormat(null, format, args);
    public StringBuilder AppendFormat(string format, ReadOnlySpan<object> args) => AppendFormat(null, format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) => AppendFormat(provider, format, new ReadOnlySpan<object>(in arg0));
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) => AppendFormat(provider, format, (ReadOnlySpan<object>)[arg0, arg1]);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) => AppendFormat(provider, format, new ReadOnlySpan<object>(Errors.NotNull(args)));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        AppendFormat(provider, format, (ReadOnlySpan<object>)[arg0, arg1, arg2]);

    public StringBuilder AppendFormat(IFormatProvider provider, string format, ReadOnlySpan<object> args)
    {
        Errors.NotNull(format);
        for (int at = 0; at < format.Length;)
        {
            char c = format[at++];
            if (c is not ('{' or '}')) Append(c);
            else if (at < format.Length && format[at] == c) Append(format[at++]);
            else if (c == '}') throw Malformed(at, at == format.Length ? Unfinished : "Unexpected closing brace without a corresponding opening brace.");
            else
            {
                var hole = new Hole(format, at);
                if (hole.Index >= args.Length)
                    throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
                AppendItem(args[hole.Index], hole.Alignment, hole.Format, provider);
                at = hole.End;
            }
        }
        return this;
    }

    private static Exception Malformed(int offset, string reason) =>
        new FormatException($"Input string was not in a correct format. Failure to parse near offset {offset}. {reason}");

    /// What stands between a pair of braces.
    private struct Hole
    {
        private const int Limit = 1_000_000;
        private readonly string _text;
        public readonly int Index, Alignment;
        public readonly string Format;
        public int End;

        public Hole(string text, int start)
        {
            (_text, End) = (text, start);
            Index = Number();
            if (Take(','))
            {
                while (Take(' ')) { }
                Alignment = Take('-') ? -Number() : Number();
            }
            if (Take(':'))
            {
                int first = End;
                while (Next is not ('{' or '}')) End++;
                if (End > first) Format = text[first..End];
            }
            if (!Take('}')) throw Unclosed();
        }

        private char Next => End < _text.Length ? _text[End] : throw Unclosed();
        private Exception Unclosed() => Malformed(End, Unfinished);

        private bool Take(char wanted)
        {
            if (Next != wanted) return false;
            End++;
            return true;
        }

        private int Number()
        {
            if (!char.IsAsciiDigit(Next)) throw Malformed(End, "Expected an ASCII digit.");
            int value = 0;
            while (char.IsAsciiDigit(Next) && value < Limit) value = value * 10 + _text[End++] - '0';
            while (Take(' ')) { }
            return value;
        }
    }

    // The handler has appended everything by the time that these run.
    public StringBuilder Append(ref AppendInterpolatedStringHandler handler) => this;
    public StringBuilder Append(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => this;
    public StringBuilder AppendLine(ref AppendInterpolatedStringHandler handler) => AppendLine();
    public StringBuilder AppendLine(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => AppendLine();
}
