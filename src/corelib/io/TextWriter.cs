// Writers of text. The overloads for each type of value are in Writing.cs.in.

namespace System.IO;

public abstract partial class TextWriter : MarshalByRefObject, IDisposable
{
    public static readonly TextWriter Null = new Discarding();

    protected TextWriter() { }
    protected TextWriter(IFormatProvider formatProvider) { }

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => CultureInfo.InvariantCulture;
    public virtual string NewLine { get; set; } = "\n";
    public static TextWriter Synchronized(TextWriter writer) => Errors.NotNull(writer) as SynchronizedWriter ?? new(writer);

    public virtual void Write(char value) { }
    public virtual void WriteLine() => Write(NewLine);
    public virtual void WriteLine(string value) => Write(value + NewLine);
    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual void Write(string value)
    {
        if (value != null) Write(value.ToCharArray(), 0, value.Length);
    }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in buffer.AsSpan(index, count)) Write(c);
    }

    private sealed class Discarding : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
    }
}

public class StringWriter(StringBuilder sb) : TextWriter
{
    public StringWriter() : this(new StringBuilder()) { }
    public StringWriter(IFormatProvider formatProvider) : this() { }

    public override Encoding Encoding => Encoding.Unicode;
    public virtual StringBuilder GetStringBuilder() => sb;
    public override void Write(char value) => sb.Append(value);
    public override void Write(string value) => sb.Append(value);
    public override string ToString() => sb.ToString();
}

public class StreamWriter(Stream stream, Encoding encoding, int bufferSize, bool leaveOpen) : TextWriter
{
    private const int MostToHold = 8192;
    private readonly StringBuilder _held = new();

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding, int bufferSize) : this(stream, encoding, bufferSize, false) { }

    public virtual bool AutoFlush { get; set; }
    public virtual Stream BaseStream => stream;
    public override Encoding Encoding => encoding ?? Encoding.UTF8;
    public override void Write(char value) => Appended(_held.Append(value));
    public override void Write(string value) => Appended(_held.Append(value));
    public override void WriteLine(string value) => Appended(_held.Append(value).Append(NewLine));

    /// Half of a surrogate pair waits for the other.
    private void Appended(StringBuilder held)
    {
        if (held.Length > (AutoFlush ? 0 : MostToHold) && !char.IsHighSurrogate(held[held.Length - 1])) Drain();
    }

    private void Drain()
    {
        stream.Write(Encoding.GetBytes(_held.ToString()));
        _held.Clear();
    }

    public override void Flush()
    {
        Drain();
        stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        Flush();
        if (!leaveOpen) stream.Dispose();
    }
}
