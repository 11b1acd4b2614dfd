// The library's searches, comparisons and transcoding, at every length around the sizes of vectors, and the
// instructions that the processor lacks. The output is the same on any processor.

using System;
using System.Buffers;
using System.Collections;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.Intrinsics.X86;
using System.Text;

static class Program
{
    static readonly object Scale = (byte)4;
    static readonly string Letters = string.Concat(Enumerable.Repeat("abcdefg", 15));
    static readonly SearchValues<char> Marks = SearchValues.Create("!?;:#%&é");
    static readonly SearchValues<byte> Vowels = SearchValues.Create("aeiouAEIOU"u8);
    static readonly SearchValues<string> Words =
        SearchValues.Create(["needle", "Pin", "thread"], StringComparison.OrdinalIgnoreCase);

    static int Main()
    {
        Show("IndexOf", text =>
            (text.IndexOf('!'), text.LastIndexOf('b'), text.IndexOf("PIN", StringComparison.Ordinal)));
        Show("IndexOfAny", text =>
            (text.AsSpan().IndexOfAny('!', 'é', 'z'), text.AsSpan().IndexOfAnyInRange('A', 'Z')));
        Show("SearchValues", text => (text.AsSpan().IndexOfAny(Marks), Bytes(text).AsSpan().LastIndexOfAny(Vowels)));
        Show("Strings", text =>
            (text.AsSpan().IndexOfAny(Words), text.IndexOf("pin", StringComparison.OrdinalIgnoreCase)));
        Show("Count", text => (text.AsSpan().Count('b'), text.Split('b').Length, text.Replace('b', '_')));
        Show("Compare", text => (string.CompareOrdinal(text, text.ToUpperInvariant()), Ascii.IsValid(text)));
        Show("Prefix", text => Bytes(text).AsSpan().CommonPrefixLength(Bytes(text.Replace('!', '?'))));
        Show("Transcode", text => (Encoding.UTF8.GetString(Bytes(text)), Encoding.Latin1.GetString(Bytes(text))));
        Show("Base64", text => Convert.ToHexString(Convert.FromBase64String(Convert.ToBase64String(Bytes(text)))));
        Show("Hex", text => Convert.ToBase64String(Convert.FromHexString(Convert.ToHexStringLower(Bytes(text)))));
        Show("Reverse", Reversed);
        Show("Linq", text => (Numbers(text).Sum(), Numbers(text).Append(0).ToArray().Max()));
        Show("Bits", text => new BitArray(Bytes(text)).Not().LeftShift(3).Cast<bool>().Count(bit => bit));
        Show("Guid", text => Guid.Parse(new Guid(Bytes(text.PadRight(16))[..16]).ToString()));

        var turn = Matrix4x4.CreateLookAt(new(1, 2, 3), Vector3.Zero, Vector3.UnitY) * Matrix4x4.CreateScale(2);
        Console.WriteLine(Matrix4x4.Invert(turn, out var back) && (turn * back).Translation.Length() < 1e-5);
        Console.WriteLine(X86Base.CpuId(0, 0).Eax > 0);
        CallWhatIsUnsupported();
        return 100;
    }

    /// Prints each method that does not refuse.
    static void CallWhatIsUnsupported()
    {
        var own = BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly;
        foreach (Type type in typeof(Sse).Assembly.GetExportedTypes())
        {
            if (type.Namespace != typeof(Sse).Namespace) continue;
            if (type.GetProperty("IsSupported", own)?.GetValue(null) is not false) continue;
            foreach (MethodInfo method in type.GetMethods(own).DistinctBy(it => it.Name))
            {
                if (method.Name is "get_IsSupported" or "CpuId") continue;
                object[] arguments = [.. method.GetParameters().Select(it => it.Name == "scale" ? Scale : null)];
                try { Console.WriteLine($"{type} {method} gives {method.Invoke(null, arguments)}"); }
                catch (TargetInvocationException it) when (it.InnerException is PlatformNotSupportedException) { }
            }
        }
    }

    static byte[] Bytes(string text) => Encoding.UTF8.GetBytes(text);

    static int[] Numbers(string text) => [.. text.Select(letter => letter * 1000 - 99_000)];

    static string Reversed(string text)
    {
        var (bytes, numbers) = (Bytes(text), Numbers(text));
        bytes.AsSpan().Reverse();
        numbers.AsSpan().Reverse();
        return Convert.ToHexString(bytes) + numbers.FirstOrDefault();
    }

    static void Show<T>(string name, Func<string, T> compute)
    {
        ulong digest = 0;
        foreach (string insertion in (string[])["", "!PIN", "é€"])
            for (int length = 0; length < 100; length += length < 36 ? 1 : 7)
            {
                string text = Letters[..length].Insert(length * 7 / 8, insertion);
                foreach (char letter in compute(text).ToString()) digest = (digest ^ letter) * 0x100000001b3;
            }
        Console.WriteLine($"{name} {digest:x16}");
    }
}
