// Readers of text.

namespace System.IO;

public abstract class TextReader : MarshalByRefObject, IDisposable
{
    public virtual int Peek() => -1;
    public virtual int Read() => -1;
    public virtual int Read(char[] buffer, int index, int count) => Read(buffer.AsSpan(index, count));
    public virtual int ReadBlock(char[] buffer, int index, int count) => Read(buffer, index, count);
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual int Read(Span<char> buffer)
    {
        int count = 0;
        while (count < buffer.Length && Read() is var c and >= 0) buffer[count++] = (char)c;
        return count;
    }

    public virtual string ReadLine()
    {
        if (Peek() < 0) return null;
        var line = new StringBuilder();
        int c;
        while ((c = Read()) is not (-1 or '\n' or '\r')) line.Append((char)c);
        if (c == '\r' && Peek() == '\n') Read();
        return line.ToString();
    }

    public virtual string ReadToEnd()
    {
        var text = new StringBuilder();
        while (Read() is var c and >= 0) text.Append((char)c);
        return text.ToString();
    }
}

public class StringReader(string s) : TextReader
{
    private readonly string _text = Errors.NotNull(s);
    private int _next;

    public override int Peek() => _next < _text.Length ? _text[_next] : -1;
    public override int Read() => _next < _text.Length ? _text[_next++] : -1;
}

public class StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize, bool leaveOpen) : TextReader
{
    private readonly byte[] _bytes = new byte[16384];
    /// How many bytes of an unfinished character start `_bytes`.
    private int _undecoded;
    private string _text;
    private int _next;

    public StreamReader(Stream stream) : this(stream, null) { }
    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true, -1, false) { }
    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize) : this(stream, encoding) { }

    public virtual Stream BaseStream => stream;
    public virtual Encoding CurrentEncoding => encoding ?? Encoding.UTF8;
    public bool EndOfStream => !HasText();
    public override int Peek() => HasText() ? _text[_next] : -1;
    public override int Read() => HasText() ? _text[_next++] : -1;

    public override string ReadLine()
    {
        int length = HasText() ? _text.AsSpan(_next).IndexOf('\n') : -1;
        if (length < 0 || _text.AsSpan(_next, length).Contains('\r')) return base.ReadLine();
        _next += length + 1;
        return _text.Substring(_next - length - 1, length);
    }

    protected override void Dispose(bool disposing)
    {
        if (!leaveOpen) stream.Dispose();
    }

    private bool HasText() => _next < _text?.Length || Refill();

    private bool Refill()
    {
        int read;
        do
        {
            read = stream.Read(_bytes, _undecoded, _bytes.Length - _undecoded);
            Span<byte> bytes = _bytes.AsSpan(0, _undecoded + read);
            _undecoded = read > 0 && CurrentEncoding is UTF8Encoding ? Unfinished(bytes) : 0;
            bool first = _text == null;
            _text = CurrentEncoding.GetString(bytes[..^_undecoded]);
            _next = first && _text.StartsWith('\uFEFF') ? 1 : 0;
            bytes[^_undecoded..].CopyTo(_bytes);
        }
        while (read > 0 && _next == _text.Length);
        return _next < _text.Length;
    }

    /// The length of the UTF-8 sequence that `bytes` ends in the middle of.
    private static int Unfinished(Span<byte> bytes)
    {
        for (int back = 1; back <= Math.Min(3, bytes.Length); back++)
            if (bytes[^back] >> 6 != 2) return byte.LeadingZeroCount((byte)~bytes[^back]) > back ? back : 0;
        return 0;
    }
}
