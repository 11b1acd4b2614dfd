// The console. Until a program asks for its writer, output goes straight to the native, and no writer is loaded.

using System.IO;

namespace System;

public static partial class Console
{
    private const int Input = 0, Output = 1, ErrorOutput = 2;
    private static TextWriter s_out, s_error;
    private static TextReader s_in;

    public static TextWriter Out => s_out ??= new Writer(Output);
    public static TextWriter Error => s_error ??= new Writer(ErrorOutput);
    public static TextReader In => s_in ??= new SynchronizedReader(new StreamReader(OpenStandardInput()));
    public static void SetOut(TextWriter newOut) => s_out = TextWriter.Synchronized(Errors.NotNull(newOut));
    public static void SetError(TextWriter newError) => s_error = TextWriter.Synchronized(Errors.NotNull(newError));
    public static void SetIn(TextReader newIn) => s_in = Errors.NotNull(newIn) as SynchronizedReader ?? new(newIn);
    public static Stream OpenStandardInput() => new Bytes(Input);
    public static Stream OpenStandardInput(int bufferSize) => new Bytes(Input);
    public static Stream OpenStandardOutput() => new Bytes(Output);
    public static Stream OpenStandardOutput(int bufferSize) => new Bytes(Output);
    public static Stream OpenStandardError() => new Bytes(ErrorOutput);
    public static Stream OpenStandardError(int bufferSize) => new Bytes(ErrorOutput);
    public static bool IsInputRedirected => !NativeConsole.IsTerminal(Input);
    public static bool IsOutputRedirected => !NativeConsole.IsTerminal(Output);
    public static bool IsErrorRedirected => !NativeConsole.IsTerminal(ErrorOutput);

    // The console is always UTF-8, and has no colours.
    public static Encoding OutputEncoding { get => Encoding.UTF8; set { } }
    public static Encoding InputEncoding { get => Encoding.UTF8; set { } }
    public static ConsoleColor ForegroundColor { get; set; }
    public static ConsoleColor BackgroundColor { get; set; }
    public static void ResetColor() => ForegroundColor = BackgroundColor = default;

    public static int Read() => In.Read();
    public static string ReadLine() => In.ReadLine();
    public static void Write(char value) => Write(char.ToString(value));
    public static void Write(char[] buffer, int index, int count) => Write(string.Ctor(buffer, index, count));
    public static void WriteLine() => WriteLine("");

    public static void Write(string value)
    {
        if (s_out is null) NativeConsole.Write(Output, value, false);
        else s_out.Write(value);
    }

    public static void WriteLine(string value)
    {
        if (s_out is null) NativeConsole.Write(Output, value, true);
        else s_out.WriteLine(value);
    }

    private sealed class Writer(int stream) : TextWriter
    {
        public override Encoding Encoding => Encoding.UTF8;
        public override void Write(char value) => Write(char.ToString(value));
        public override void Write(string value) => NativeConsole.Write(stream, value, false);
    }

    private sealed class Bytes(int stream) : Stream
    {
        public override bool CanRead => stream == Input;
        public override bool CanWrite => stream != Input;
        public override bool CanSeek => false;
        public override long Length => throw new NotSupportedException();
        public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
        public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
        public override void SetLength(long value) => throw new NotSupportedException();
        public override void Flush() { }
        public override int Read(byte[] buffer, int offset, int count) => Read(buffer.AsSpan(offset, count));
        public override void Write(byte[] buffer, int offset, int count) => Write(buffer.AsSpan(offset, count));
        public override int Read(Span<byte> buffer) => CanRead ? NativeConsole.ReadBytes(ref buffer._first, buffer.Length) : throw new NotSupportedException();

        public override void Write(ReadOnlySpan<byte> buffer) =>
            NativeConsole.WriteBytes(CanWrite ? stream : throw new NotSupportedException(), ref buffer._first, buffer.Length);
    }
}

public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray, DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}
