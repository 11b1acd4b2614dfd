// Strings made from other strings: joined, cut, padded, replaced and split.

namespace System;

[Flags]
public enum StringSplitOptions { None, RemoveEmptyEntries, TrimEntries }

public sealed partial class String
{
    /// Copies `part` to `place`, and gives the place after it.
    [MethodImpl(AggressiveInlining)]
    private static ref byte Put(ref byte place, string part)
    {
        nint bytes = 2 * (nint)LengthOf(part);
        NativeHeap.Move(ref place, ref AddBytes(ref DataOf(part), 4), (nuint)bytes);
        return ref AddBytes(ref place, bytes);
    }

    private static string AllocateSum(long length) => length <= int.MaxValue ? Allocate((int)length) : throw new OutOfMemoryException();

    public static string Concat(string str0, string str1)
    {
        if (str0 is null || LengthOf(str0) == 0) return str1 ?? "";
        if (str1 is null || LengthOf(str1) == 0) return str0;
        string text = AllocateSum((long)LengthOf(str0) + LengthOf(str1));
        Put(ref Put(ref AddBytes(ref DataOf(text), 4), str0), str1);
        return text;
    }

    public static string Concat(string str0, string str1, string str2) => Concat(str0, str1, str2, "");

    public static string Concat(string str0, string str1, string str2, string str3)
    {
        string text = AllocateSum((long)LengthOf(str0 ??= "") + LengthOf(str1 ??= "") + LengthOf(str2 ??= "") + LengthOf(str3 ??= ""));
        Put(ref Put(ref Put(ref Put(ref AddBytes(ref DataOf(text), 4), str0), str1), str2), str3);
        return text;
    }

    public static string Concat(params string[] values) => Concat(new ReadOnlySpan<string>(Errors.NotNull(values)));

    public static string Concat(ReadOnlySpan<string> values)
    {
        long length = 0;
        foreach (string value in values) length += value?.Length ?? 0;
        string text = AllocateSum(length);
        ref byte place = ref AddBytes(ref DataOf(text), 4);
        foreach (string value in values) place = ref Put(ref place, value ?? "");
        return text;
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) => Concat(str0, str1, default, default);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) => Concat(str0, str1, str2, default);

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3)
    {
        string text = AllocateSum((long)str0.Length + str1.Length + str2.Length + str3.Length);
        str0.CopyTo(text.Units);
        str1.CopyTo(text.Units[str0.Length..]);
        if (!str2.IsEmpty) str2.CopyTo(text.Units[(str0.Length + str1.Length)..]);
        if (!str3.IsEmpty) str3.CopyTo(text.Units[^str3.Length..]);
        return text;
    }

    public static string Concat(object arg0) => arg0?.ToString() ?? "";
    public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());
    public static string Concat(object arg0, object arg1, object arg2) => Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());
    public static string Concat(params object[] args) => Join("", args);
    public static string Concat(ReadOnlySpan<object> args) => Join("", args);
    public static string Concat(IEnumerable<string> values) => Join("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join("", values);

    public static string Join(string separator, params string[] value) => new StringBuilder().AppendJoin(separator, value).ToString();
    public static string Join(string separator, params object[] values) => new StringBuilder().AppendJoin(separator, values).ToString();
    public static string Join(string separator, ReadOnlySpan<string> value) => new StringBuilder().AppendJoin(separator, value).ToString();
    public static string Join(string separator, ReadOnlySpan<object> values) => new StringBuilder().AppendJoin(separator, values).ToString();
    public static string Join(string separator, IEnumerable<string> values) => new StringBuilder().AppendJoin(separator, values).ToString();
    public static string Join<T>(string separator, IEnumerable<T> values) => new StringBuilder().AppendJoin(separator, values).ToString();
    public static string Join(string separator, string[] value, int startIndex, int count) => Join(separator, new ReadOnlySpan<string>(value, startIndex, count));
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, ReadOnlySpan<string> value) => Join(separator.ToString(), value);
    public static string Join(char separator, ReadOnlySpan<object> values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);
    public static string Join(char separator, string[] value, int startIndex, int count) => Join(separator.ToString(), value, startIndex, count);

    public static string Format(string format, object arg0) => Format(null, format, new ReadOnlySpan<object>(in arg0));
    public static string Format(string format, object arg0, object arg1) => Format(null, format, (ReadOnlySpan<object>)[arg0, arg1]);
    public static string Format(string format, object arg0, object arg1, object arg2) => Format(null, format, (ReadOnlySpan<object>)[arg0, arg1, arg2]);
    public static string Format(string format, params object[] args) => Format(null, format, new ReadOnlySpan<object>(Errors.NotNull(args)));
    public static string Format(string format, ReadOnlySpan<object> args) => Format(null, format, args);
    public static string Format(IFormatProvider provider, string format, object arg0) => Format(provider, format, new ReadOnlySpan<object>(in arg0));
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) => Format(provider, format, (ReadOnlySpan<object>)[arg0, arg1]);
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) => Format(provider, format, (ReadOnlySpan<object>)[arg0, arg1, arg2]);
    public static string Format(IFormatProvider provider, string format, params object[] args) => Format(provider, format, new ReadOnlySpan<object>(Errors.NotNull(args)));
    public static string Format(IFormatProvider provider, string format, ReadOnlySpan<object> args) => new StringBuilder(64).AppendFormat(provider, format, args).ToString();

    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length) =>
        Errors.IsRange(startIndex, length, Length) ? OrSelf(new(ref Units.At(startIndex), length)) : throw NoSubstring(startIndex, length);

    private Exception NoSubstring(int startIndex, int length) =>
        startIndex < 0 ? Errors.Negative(nameof(startIndex), startIndex)
        : startIndex > Length ? new ArgumentOutOfRangeException(nameof(startIndex), "startIndex cannot be larger than length of string.")
        : length < 0 ? Errors.Negative(nameof(length), length)
        : new ArgumentOutOfRangeException(nameof(length), "Index and length must refer to a location within the string.");

    private string OrSelf(ReadOnlySpan<char> part) => part.Length == Length ? this : Create(ref part._first, part.Length);

    public string Insert(int startIndex, string value)
    {
        Errors.NotNull(value);
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)Length, nameof(startIndex));
        return Concat(this.AsSpan(0, startIndex), value, this.AsSpan(startIndex));
    }

    public string Remove(int startIndex) => (uint)startIndex <= (uint)Length ? Substring(0, startIndex) : throw NoSubstring(startIndex, 0);

    public string Remove(int startIndex, int count)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(Errors.NotNegative(count), Length - Errors.NotNegative(startIndex), nameof(count));
        return Concat(this.AsSpan(0, startIndex), this.AsSpan(startIndex + count));
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;
    public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);
    private string Padding(int totalWidth, char c) => Ctor(c, Math.Max(Errors.NotNegative(totalWidth) - Length, 0));

    public string Trim() => OrSelf(this.AsSpan().Trim());
    public string Trim(char trimChar) => OrSelf(this.AsSpan().Trim(trimChar));
    public string Trim(params char[] trimChars) => OrSelf(this.AsSpan().Trim(trimChars));
    public string TrimStart() => OrSelf(this.AsSpan().TrimStart());
    public string TrimStart(char trimChar) => OrSelf(this.AsSpan().TrimStart(trimChar));
    public string TrimStart(params char[] trimChars) => OrSelf(this.AsSpan().TrimStart(trimChars));
    public string TrimEnd() => OrSelf(this.AsSpan().TrimEnd());
    public string TrimEnd(char trimChar) => OrSelf(this.AsSpan().TrimEnd(trimChar));
    public string TrimEnd(params char[] trimChars) => OrSelf(this.AsSpan().TrimEnd(trimChars));

    public string ToUpper() => WithCase(true);
    public string ToUpper(CultureInfo culture) => WithCase(true);
    public string ToUpperInvariant() => WithCase(true);
    public string ToLower() => WithCase(false);
    public string ToLower(CultureInfo culture) => WithCase(false);
    public string ToLowerInvariant() => WithCase(false);

    private string WithCase(bool upper)
    {
        string copy = Create(ref First, Length);
        NativeText.ChangeCase(ref copy.First, Length, upper);
        return copy;
    }

    public string Replace(char oldChar, char newChar)
    {
        if (!Contains(oldChar)) return this;
        string copy = Create(ref First, Length);
        copy.Units.Replace(oldChar, newChar);
        return copy;
    }

    public string Replace(string oldValue, string newValue) => Replace(oldValue, newValue, StringComparison.Ordinal);

    public string Replace(string oldValue, string newValue, StringComparison comparisonType)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        StringBuilder text = null;
        ReadOnlySpan<char> rest = this;
        for (; rest.IndexOf(oldValue, comparisonType) is var at and >= 0; rest = rest[(at + oldValue.Length)..])
            (text ??= new(Length)).Append(rest[..at]).Append(newValue);
        return text?.Append(rest).ToString() ?? this;
    }

    public string ReplaceLineEndings() => ReplaceLineEndings("\n");
    public string ReplaceLineEndings(string replacementText) => Join(Errors.NotNull(replacementText), Split(["\r\n", "\r", "\n", "\f", "\u0085", "\u2028", "\u2029"], default(StringSplitOptions)));

    public string[] Split(params char[] separator) => Split(separator, null, int.MaxValue, default);
    public string[] Split(ReadOnlySpan<char> separator) => Split(separator, null, int.MaxValue, default);
    public string[] Split(char separator, StringSplitOptions options = default) => Split(separator, int.MaxValue, options);
    public string[] Split(char separator, int count, StringSplitOptions options = default) => Split(new(in separator), null, count, options);
    public string[] Split(char[] separator, int count) => Split(separator, null, count, default);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, null, int.MaxValue, options);
    public string[] Split(char[] separator, int count, StringSplitOptions options) => Split(separator, null, count, options);
    public string[] Split(string separator, StringSplitOptions options = default) => Split(default, [separator], int.MaxValue, options);
    public string[] Split(string separator, int count, StringSplitOptions options = default) => Split(default, [separator], count, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, int count, StringSplitOptions options) => Split(default, separator?.Length > 0 ? separator : null, count, options);

    /// Splits at any of `words` if there are some, else at any of `chars`, else at white space.
    private string[] Split(ReadOnlySpan<char> chars, string[] words, int count, StringSplitOptions options)
    {
        var parts = new List<string>();
        ReadOnlySpan<char> rest = this;
        for (bool more = Errors.NotNegative(count) > 0; more;)
        {
            int at = count == 1 ? -1 : FindSeparator(rest, chars, words);
            ReadOnlySpan<char> part = Tidy(at < 0 ? rest : rest[..at], options);
            bool kept = !part.IsEmpty || (options & StringSplitOptions.RemoveEmptyEntries) == 0;
            more = at >= 0 && !(kept && parts.Count == count - 1);
            if (kept) parts.Add(OrSelf(more ? part : Tidy(rest, options)));
            if (more) rest = rest[(at + SeparatorWidth(rest[at..], words))..];
        }
        return parts.ToArray();
    }

    private static ReadOnlySpan<char> Tidy(ReadOnlySpan<char> part, StringSplitOptions options) => (options & StringSplitOptions.TrimEntries) != 0 ? part.Trim() : part;

    private static int FindSeparator(ReadOnlySpan<char> text, ReadOnlySpan<char> chars, string[] words)
    {
        if (!chars.IsEmpty) return chars.Length == 1 ? text.IndexOf(chars[0]) : text.IndexOfAny(chars);
        if (words is [{ Length: > 0 } only]) return text.IndexOf(only.AsSpan());
        for (int i = 0; i < text.Length; i++)
            if (words == null ? char.IsWhiteSpace(text[i]) : SeparatorWidth(text[i..], words) > 0) return i;
        return -1;
    }

    private static int SeparatorWidth(ReadOnlySpan<char> text, string[] words)
    {
        if (words == null) return 1;
        foreach (string word in words)
            if (!IsNullOrEmpty(word) && text.StartsWith(word.AsSpan())) return word.Length;
        return 0;
    }
}
