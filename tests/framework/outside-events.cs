// Calls that wait for the outside world, and callbacks from threads that native code started.
using System;
using System.Diagnostics;
using System.IO;
using System.IO.Pipes;
using System.Net;
using System.Net.Sockets;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

static class Program
{
    delegate nint ThreadRoutine(nint argument);

    [DllImport("libc")] static extern int pthread_create(out nint thread, nint attributes, ThreadRoutine routine, nint argument);
    [DllImport("libc")] static extern int pthread_join(nint thread, out nint result);
    [DllImport("libc")] static extern int mkfifo(string path, int mode);
    [DllImport("libc")] static extern int kill(int process, int signal);

    /// Each end waits for the other, as the pipe holds far less than is written.
    static void Pipe()
    {
        using var reading = new AnonymousPipeServerStream(PipeDirection.In);
        var writer = new Thread(() =>
        {
            using var writing = new AnonymousPipeClientStream(PipeDirection.Out, reading.ClientSafePipeHandle);
            writing.Write(new byte[1 << 20]);
        });
        writer.Start();
        var all = new MemoryStream();
        reading.CopyTo(all);
        Console.WriteLine(all.Length);
    }

    /// Opening either end waits for the other.
    static void NamedPipe()
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory();
        string path = Path.Join(folder.FullName, "pipe");
        mkfifo(path, 0b110_000_000);
        new Thread(() =>
        {
            using var writing = new FileStream(path, FileMode.Open, FileAccess.Write, FileShare.ReadWrite);
            writing.WriteByte(8);
        }).Start();
        using var reading = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        Console.WriteLine(reading.ReadByte());
        folder.Delete(recursive: true);
    }

    static void ForeignThread()
    {
        int main = Environment.CurrentManagedThreadId;
        ThreadRoutine routine = argument =>
        {
            GC.Collect();
            Console.WriteLine($"{Environment.CurrentManagedThreadId != main} {Thread.CurrentThread.IsBackground}");
            return argument + 1;
        };
        pthread_create(out nint thread, 0, routine, 41);
        pthread_join(thread, out nint result);
        GC.KeepAlive(routine);
        Console.WriteLine(result);
    }

    static void Signal()
    {
        const int Terminate = 15;
        using var arrived = new ManualResetEventSlim();
        using var registration = PosixSignalRegistration.Create(PosixSignal.SIGTERM, context => { context.Cancel = true; arrived.Set(); });
        kill(Environment.ProcessId, Terminate);
        arrived.Wait();
        Console.WriteLine("signalled");
    }

    static async Task Child()
    {
        var start = new ProcessStartInfo("/bin/sh", ["-c", "read line; echo out $line; echo error >&2; exit 3"])
        {
            RedirectStandardInput = true, RedirectStandardOutput = true, RedirectStandardError = true,
        };
        using Process child = Process.Start(start);
        Task<string> errors = child.StandardError.ReadToEndAsync();
        Console.WriteLine(child.WaitForExit(10));
        child.StandardInput.WriteLine("given");
        Console.Write(child.StandardOutput.ReadToEnd() + await errors);
        child.WaitForExit();
        Console.WriteLine(child.ExitCode);
    }

    static async Task Sockets()
    {
        using var listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        var server = new Thread(() =>
        {
            using Socket peer = listener.AcceptSocket();
            var request = new byte[1];
            peer.Receive(request);
            peer.Send([(byte)(request[0] + 1)]);
        });
        server.Start();
        using var client = new TcpClient();
        await client.ConnectAsync((IPEndPoint)listener.LocalEndpoint);
        var reply = new byte[1];
        ValueTask received = client.GetStream().ReadExactlyAsync(reply);
        await Task.Delay(5);
        await client.GetStream().WriteAsync(new byte[] { 6 });
        await received;
        Console.WriteLine(reply[0]);
    }

    static async Task<int> Main()
    {
        Pipe();
        NamedPipe();
        ForeignThread();
        Signal();
        await Child();
        await Sockets();
        return 100;
    }
}
