// The console, readers, writers and the environment. The input is in console.in.

using System.IO;

Show(Console.ReadLine());
Show((char)Console.Read());
Show(Console.In.Peek());
while (Console.ReadLine() is { } line) Console.WriteLine("{0}: [{1}]", line.Length, line);
Show((Console.Read(), Console.In.ReadToEnd()));

Console.Write(1);
Console.Write(' ');
Console.Write(2.5f);
Console.Write(new[] { 'a', 'b' });
Console.Write((object)null);
Console.Write("{0}{1}{2}{3}", 1, 2, 3, 4);
foreach (char half in "😀") Console.Write(half);
Console.WriteLine();
Console.Out.WriteLine(true);
Console.Error.WriteLine("not on stdout");

TextWriter console = Console.Out;
var captured = new StringWriter();
Console.SetOut(captured);
Console.WriteLine(3m);
Console.SetOut(console);
Show(captured.ToString().Length);

using (var buffered = new StreamWriter(Console.OpenStandardOutput()))
    for (int i = 0; i < 3; i++) buffered.WriteLine($"buffered {i}");

// Long enough that some characters straddle the reader's buffer.
var stream = new MemoryStream();
var writer = new StreamWriter(stream);
for (int i = 0; i < 9000; i++) writer.Write("€a€\r\n");
writer.Flush();
stream.Position = 0;
var reader = new StreamReader(stream);
int intact = 0;
while (!reader.EndOfStream) intact += reader.ReadLine() == "€a€" ? 1 : 0;
Show((intact, stream.Length, new StringReader("a\rb").ReadLine()));

Environment.SetEnvironmentVariable("LIBRARY_TEST", "a=b");
Show((Environment.GetEnvironmentVariable("LIBRARY_TEST"), Environment.GetEnvironmentVariable("NO_SUCH_VARIABLE"), Environment.GetEnvironmentVariable("PATH") != null));
Show((Environment.GetCommandLineArgs().Length, Environment.ProcessorCount > 0, Environment.Version.Major));
