// The console's reader and the writers that a program gives it, which threads use one at a time.

using System.Threading;

namespace System.IO;

internal sealed class SynchronizedReader(TextReader inner) : TextReader
{
    private readonly Lock _lock = new();

    public override int Peek() { lock (_lock) return inner.Peek(); }
    public override int Read() { lock (_lock) return inner.Read(); }
    public override int Read(char[] buffer, int index, int count) { lock (_lock) return inner.Read(buffer, index, count); }
    public override int ReadBlock(char[] buffer, int index, int count) { lock (_lock) return inner.ReadBlock(buffer, index, count); }
    public override void Close() { lock (_lock) inner.Close(); }
    public override int Read(Span<char> buffer) { lock (_lock) return inner.Read(buffer); }
    public override string ReadLine() { lock (_lock) return inner.ReadLine(); }
    public override string ReadToEnd() { lock (_lock) return inner.ReadToEnd(); }

    protected override void Dispose(bool disposing) => inner.Dispose();
}

internal sealed class SynchronizedWriter(TextWriter inner) : TextWriter
{
    private readonly Lock _lock = new();

    public override Encoding Encoding => inner.Encoding;
    public override IFormatProvider FormatProvider => inner.FormatProvider;
    public override string NewLine { get => inner.NewLine; set => inner.NewLine = value; }

    public override void Write(char value) { lock (_lock) inner.Write(value); }
    public override void WriteLine() { lock (_lock) inner.WriteLine(); }
    public override void WriteLine(string value) { lock (_lock) inner.WriteLine(value); }
    public override void Flush() { lock (_lock) inner.Flush(); }
    public override void Close() { lock (_lock) inner.Close(); }
    public override void Write(string value) { lock (_lock) inner.Write(value); }
    public override void Write(char[] buffer, int index, int count) { lock (_lock) inner.Write(buffer, index, count); }
    public override void Write(bool value) { lock (_lock) inner.Write(value); }
    public override void Write(int value) { lock (_lock) inner.Write(value); }
    public override void Write(uint value) { lock (_lock) inner.Write(value); }
    public override void Write(long value) { lock (_lock) inner.Write(value); }
    public override void Write(ulong value) { lock (_lock) inner.Write(value); }
    public override void Write(float value) { lock (_lock) inner.Write(value); }
    public override void Write(double value) { lock (_lock) inner.Write(value); }
    public override void Write(decimal value) { lock (_lock) inner.Write(value); }
    public override void Write(object value) { lock (_lock) inner.Write(value); }
    public override void Write(StringBuilder value) { lock (_lock) inner.Write(value); }
    public override void Write(char[] buffer) { lock (_lock) inner.Write(buffer); }
    public override void Write(ReadOnlySpan<char> buffer) { lock (_lock) inner.Write(buffer); }
    public override void Write(string format, object arg0) { lock (_lock) inner.Write(format, arg0); }
    public override void Write(string format, object arg0, object arg1) { lock (_lock) inner.Write(format, arg0, arg1); }
    public override void Write(string format, object arg0, object arg1, object arg2) { lock (_lock) inner.Write(format, arg0, arg1, arg2); }
    public override void Write(string format, params object[] arg) { lock (_lock) inner.Write(format, arg); }
    public override void Write(string format, ReadOnlySpan<object> arg) { lock (_lock) inner.Write(format, arg); }
    public override void WriteLine(bool value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(char value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(int value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(uint value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(long value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(ulong value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(float value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(double value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(decimal value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(object value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(StringBuilder value) { lock (_lock) inner.WriteLine(value); }
    public override void WriteLine(char[] buffer) { lock (_lock) inner.WriteLine(buffer); }
    public override void WriteLine(char[] buffer, int index, int count) { lock (_lock) inner.WriteLine(buffer, index, count); }
    public override void WriteLine(ReadOnlySpan<char> buffer) { lock (_lock) inner.WriteLine(buffer); }
    public override void WriteLine(string format, object arg0) { lock (_lock) inner.WriteLine(format, arg0); }
    public override void WriteLine(string format, object arg0, object arg1) { lock (_lock) inner.WriteLine(format, arg0, arg1); }
    public override void WriteLine(string format, object arg0, object arg1, object arg2) { lock (_lock) inner.WriteLine(format, arg0, arg1, arg2); }
    public override void WriteLine(string format, params object[] arg) { lock (_lock) inner.WriteLine(format, arg); }
    public override void WriteLine(string format, ReadOnlySpan<object> arg) { lock (_lock) inner.WriteLine(format, arg); }

    protected override void Dispose(bool disposing) => inner.Dispose();
}
