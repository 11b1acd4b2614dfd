// Streams of bytes: the base class, and one in memory.

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : MarshalByRefObject, IDisposable
{
    public abstract bool CanRead { get; }
    public abstract bool CanWrite { get; }
    public abstract bool CanSeek { get; }
    public abstract long Length { get; }
    public abstract long Position { get; set; }
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);
    public abstract void Flush();
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write(new(in value));
    public virtual void Close() => Dispose(true);
    public void Dispose() => Close();
    protected virtual void Dispose(bool disposing) { }

    public virtual int Read(Span<byte> buffer)
    {
        var bytes = new byte[buffer.Length];
        int count = Read(bytes, 0, bytes.Length);
        bytes.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        byte value = 0;
        return Read(new(ref value)) == 0 ? -1 : value;
    }

    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(Errors.Part(buffer, offset, count));

    public void ReadExactly(Span<byte> buffer)
    {
        while (!buffer.IsEmpty) buffer = buffer[(Read(buffer) is var count and > 0 ? count : throw new EndOfStreamException("Unable to read beyond the end of the stream."))..];
    }

    public void CopyTo(Stream destination)
    {
        var bytes = new byte[16384];
        while (Read(bytes, 0, bytes.Length) is var count and > 0) destination.Write(bytes, 0, count);
    }
}

public class MemoryStream : Stream
{
    private byte[] _bytes;
    private int _length, _position;
    private readonly bool _canGrow;

    public MemoryStream() : this(0) { }
    public MemoryStream(int capacity) => (_bytes, _canGrow) = (new byte[Errors.NotNegative(capacity)], true);
    public MemoryStream(byte[] buffer) => (_bytes, _length) = (Errors.NotNull(buffer), buffer.Length);

    public override bool CanRead => true;
    public override bool CanWrite => true;
    public override bool CanSeek => true;
    public override long Length => _length;
    public override long Position { get => _position; set => _position = Errors.NotNegative(Errors.Narrow(value), nameof(value)); }
    public override long Seek(long offset, SeekOrigin origin) =>
        Position = offset + (origin == SeekOrigin.Begin ? 0 : origin == SeekOrigin.End ? _length : _position) is var place and >= 0
            ? place : throw new IOException("An attempt was made to move the position before the beginning of the stream.");

    public override void Flush() { }
    public override int Read(byte[] buffer, int offset, int count) => Read(Errors.Part(buffer, offset, count));
    public override void Write(byte[] buffer, int offset, int count) => Write(Errors.Part(buffer, offset, count));
    public virtual byte[] ToArray() => _bytes.AsSpan(0, _length).ToArray();
    public virtual byte[] GetBuffer() => _canGrow ? _bytes : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public override void SetLength(long value)
    {
        int length = Errors.NotNegative(Errors.Narrow(value), nameof(value));
        if (length > _bytes.Length)
            Array.Resize(ref _bytes, _canGrow ? Math.Max(length, Math.Max(2 * _bytes.Length, 256)) : throw new NotSupportedException("Memory stream is not expandable."));
        if (length > _length) _bytes.AsSpan(_length..length).Clear();
        (_length, _position) = (length, Math.Min(_position, length));
    }

    public override int Read(Span<byte> buffer)
    {
        int count = Math.Clamp(_length - _position, 0, buffer.Length);
        if (count > 0) _bytes.AsSpan(_position, count).CopyTo(buffer);
        _position += count;
        return count;
    }

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if ((long)_position + buffer.Length > _length) SetLength((long)_position + buffer.Length);
        buffer.CopyTo(_bytes.AsSpan(_position));
        _position += buffer.Length;
    }
}
