// A string that grows: one array, which doubles.

namespace System.Text;

public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16;
    private char[] _units;
    private int _length;

    public StringBuilder() => _units = new char[DefaultCapacity];
    public StringBuilder(int capacity) => _units = new char[Errors.NotNegative(capacity) == 0 ? DefaultCapacity : capacity];
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(Math.Max(Errors.NotNegative(capacity), value?.Length ?? 0)) => Append(value);
    public StringBuilder(string value, int startIndex, int length, int capacity) : this((value ?? "").Substring(startIndex, length), capacity) { }

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (Errors.NotNegative(capacity) > maxCapacity || maxCapacity < 1) throw Errors.OutOfRange(capacity > maxCapacity ? nameof(capacity) : nameof(maxCapacity));
        (_units, MaxCapacity) = (new char[capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity], maxCapacity);
    }

    internal Span<char> Text => new(ref MemoryMarshal.GetArrayDataReference(_units), _length);
    private Span<char> Spare => _units.AsSpan(_length);
    public int MaxCapacity { get; } = int.MaxValue;

    public int Capacity
    {
        get => _units.Length;
        set => Array.Resize(ref _units, value > MaxCapacity ? throw Errors.OutOfRange(nameof(value)) : value >= _length ? value : throw new ArgumentOutOfRangeException(nameof(value), "capacity was less than the current size."));
    }

    public int Length
    {
        get => _length;
        set
        {
            if (Errors.NotNegative(value) > _length) Append('\0', value - _length);
            _length = value;
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => Text[index];
        set => _units[(uint)index < (uint)_length ? index : throw Errors.Index()] = value;
    }

    public int EnsureCapacity(int capacity) => Errors.NotNegative(capacity) > Capacity ? Capacity = capacity : Capacity;

    [MethodImpl(NoInlining)]
    private void Grow(int extra)
    {
        if (extra > Array.MaxLength - _length) throw new OutOfMemoryException();
        if (extra > MaxCapacity - _length) throw new ArgumentOutOfRangeException("requiredLength", "capacity was less than the current size.");
        var larger = new char[Math.Max(_length + extra, (int)Math.Min(2L * _units.Length, Math.Min(MaxCapacity, Array.MaxLength)))];
        Text.CopyTo(larger);
        _units = larger;
    }

    /// Only an empty part may be taken of null.
    private static T Given<T>(T value, int startIndex, int count) where T : class => startIndex < 0 || count < 0 || (startIndex | count) == 0 ? value : Errors.NotNull(value);

    /// Makes the text longer by `count`, and gives the first new character.
    [MethodImpl(AggressiveInlining)]
    private ref char Extend(int count)
    {
        int start = _length;
        if (count > _units.Length - start) Grow(count);
        _length = start + count;
        return ref As<byte, char>(ref AddBytes(ref DataOf(_units), 8 + 2 * (nint)start));
    }

    public override string ToString() => Text.ToString();
    public string ToString(int startIndex, int length) => Text.Slice(startIndex, length).ToString();
    public bool Equals(StringBuilder sb) => sb != null && Text.SequenceEqual(sb.Text);
    public bool Equals(ReadOnlySpan<char> span) => Text.SequenceEqual(span);
    public void CopyTo(int sourceIndex, Span<char> destination, int count) =>
        Text.Slice(sourceIndex, (uint)sourceIndex <= (uint)_length && count > _length - sourceIndex ? throw Errors.PastTheEnd() : count).CopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) => CopyTo(sourceIndex, Errors.NotNull(destination).AsSpan(destinationIndex), count);

    public StringBuilder Clear()
    {
        _length = 0;
        return this;
    }

    [MethodImpl(AggressiveInlining)]
    public StringBuilder Append(char value)
    {
        Extend(1) = value;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        new Span<char>(ref Extend(Errors.NotNegative(repeatCount)), repeatCount).Fill(value);
        return this;
    }

    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        ref char place = ref Extend(value.Length);
        if (value.Length == 1) place = value._first;
        else NativeHeap.Move(ref As<char, byte>(ref place), ref As<char, byte>(ref value._first), 2 * (nuint)value.Length);
        return this;
    }

    public StringBuilder Append(ulong value)
    {
        int digits = NativeNumber.CountDigits(value);
        NativeNumber.WriteDigits(value, ref AddBytes(ref Extend(digits), 2 * digits));
        return this;
    }

    public StringBuilder Append(long value) => value < 0 ? Append('-').Append((ulong)-value) : Append((ulong)value);
    public StringBuilder Append(int value) => Append((long)value);
    public StringBuilder Append(uint value) => Append((ulong)value);
    public StringBuilder Append(short value) => Append((long)value);
    public StringBuilder Append(ushort value) => Append((ulong)value);
    public StringBuilder Append(sbyte value) => Append((long)value);
    public StringBuilder Append(byte value) => Append((ulong)value);
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(float value) => AppendFormattable(value, null, null);
    public StringBuilder Append(double value) => AppendFormattable(value, null, null);
    public StringBuilder Append(decimal value) => AppendFormattable(value, null, null);
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(string value) => value is null ? this : Append(new ReadOnlySpan<char>(ref value.First, value.Length));
    public StringBuilder Append(string value, int startIndex, int count) => Append(Given(value, startIndex, count).AsSpan(count == 0 ? Math.Min(startIndex, 0) : startIndex, count));
    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(char[] value, int startIndex, int charCount) => Append(new ReadOnlySpan<char>(Given(value, startIndex, charCount), startIndex, charCount));
    public unsafe StringBuilder Append(char* value, int valueCount) => Append(new ReadOnlySpan<char>(value, valueCount));
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(StringBuilder value) => value == null ? this : Append(value.Text);
    public StringBuilder Append(StringBuilder value, int startIndex, int count) => Append((Given(value, startIndex, count) ?? this).Text.Slice(count == 0 ? Math.Min(startIndex, 0) : startIndex, count));
    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    public StringBuilder AppendJoin(string separator, params string[] values) => AppendAll(separator, new ReadOnlySpan<string>(Errors.NotNull(values)));
    public StringBuilder AppendJoin(string separator, params object[] values) => AppendAll(separator, new ReadOnlySpan<object>(Errors.NotNull(values)));
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<string> values) => AppendAll(separator, values);
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<object> values) => AppendAll(separator, values);
    public StringBuilder AppendJoin(char separator, params string[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params object[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<string> values) => AppendAll(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<object> values) => AppendAll(separator.ToString(), values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => AppendJoin(separator.ToString(), values);

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        string before = null;
        foreach (T value in Errors.NotNull(values))
        {
            Append(before).AppendValue(value, null, null);
            before = separator;
        }
        return this;
    }

    private StringBuilder AppendAll<T>(string separator, ReadOnlySpan<T> values)
    {
        for (int i = 0; i < values.Length; i++) Append(i == 0 ? null : separator).Append(values[i]?.ToString());
        return this;
    }

    /// Makes room for `count` characters at `index`.
    private Span<char> Open(int index, int count)
    {
        if ((uint)index > (uint)_length) throw Errors.IndexPastEnd(nameof(index));
        Extend(count);
        Text[index..^count].CopyTo(Text[(index + count)..]);
        return Text.Slice(index, count);
    }

    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        value.CopyTo(Open(index, value.Length));
        return this;
    }

    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());
    public StringBuilder Insert(int index, string value, int count) => Insert(index, new StringBuilder().AppendJoin(value, new string[Errors.NotNegative(count) + 1]).Text);
    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(in value));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));
    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, value.ToString());
    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount) => Insert(index, ((uint)index > (uint)_length ? value : Given(value, startIndex, charCount)).AsSpan(startIndex, charCount));
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString());

    public StringBuilder Remove(int startIndex, int length)
    {
        if (!Errors.IsRange(Errors.NotNegative(startIndex), Errors.NotNegative(length), _length)) throw Errors.IndexPastEnd(nameof(length));
        Text[(startIndex + length)..].CopyTo(Text[startIndex..]);
        _length -= length;
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, _length);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        Text.Slice(startIndex, count).Replace(oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        string replaced = ToString(startIndex, count).Replace(oldValue, newValue);
        return Remove(startIndex, count).Insert(startIndex, replaced);
    }
}
