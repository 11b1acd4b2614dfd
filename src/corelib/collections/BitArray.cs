// A vector of bits.

namespace System.Collections;

public sealed class BitArray : ICollection, ICloneable
{
    /// The bits past `_length` mean nothing.
    private int[] _words = Array.Empty<int>();
    private int _length;

    public BitArray(int length) => Length = Errors.NotNegative(length);
    public BitArray(int length, bool defaultValue) : this(length) => SetAll(defaultValue);
    public BitArray(int[] values) => (_words, _length) = ((int[])Errors.NotNull(values).Clone(), checked(32 * values.Length));
    public BitArray(BitArray bits) : this(Errors.NotNull(bits)._words) => _length = bits._length;
    public BitArray(byte[] bytes) : this(checked(8 * Errors.NotNull(bytes).Length)) => bytes.AsSpan().CopyTo(MemoryMarshal.AsBytes(_words.AsSpan()));

    public BitArray(bool[] values) : this(Errors.NotNull(values).Length)
    {
        for (int i = 0; i < values.Length; i++) this[i] = values[i];
    }

    public int Length
    {
        get => _length;
        set
        {
            if (_length % 32 != 0) _words[^1] &= (1 << _length) - 1;
            Array.Resize(ref _words, (int)((Errors.NotNegative(value) + 31L) / 32));
            _length = value;
        }
    }

    public int Count => _length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public bool this[int index] { get => Get(index); set => Set(index, value); }

    private ref int WordOf(int index) => ref _words[(uint)index < (uint)_length ? index >> 5 : throw Errors.Index()];
    public bool Get(int index) => (WordOf(index) >> index & 1) != 0;
    public void SetAll(bool value) => Array.Fill(_words, value ? -1 : 0);

    public void Set(int index, bool value)
    {
        if (value) WordOf(index) |= 1 << index;
        else WordOf(index) &= ~(1 << index);
    }

    public BitArray And(BitArray value) => Combine(value, (a, b) => a & b);
    public BitArray Or(BitArray value) => Combine(value, (a, b) => a | b);
    public BitArray Xor(BitArray value) => Combine(value, (a, b) => a ^ b);
    public BitArray Not() => Combine(this, (a, _) => ~a);

    private BitArray Combine(BitArray value, Func<int, int, int> operation)
    {
        if (Errors.NotNull(value)._length != _length) throw new ArgumentException("Array lengths must be the same.");
        for (int i = 0; i < _words.Length; i++) _words[i] = operation(_words[i], value._words[i]);
        return this;
    }

    public object Clone() => new BitArray(this);

    public void CopyTo(Array array, int index)
    {
        // This clears the bits past the end.
        Length = _length;
        if (Errors.NotNull(array) is int[]) _words.CopyTo(array, index);
        else if (array is byte[]) MemoryMarshal.AsBytes(_words.AsSpan())[..((_length + 7) / 8)].ToArray().CopyTo(array, index);
        else foreach (object bit in this) array.SetValue(bit, index++);
    }

    public IEnumerator GetEnumerator()
    {
        for (int i = 0; i < _length; i++) yield return Get(i);
    }
}
