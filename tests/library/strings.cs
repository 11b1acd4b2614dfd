// `string`, `char`, `StringBuilder` and the encodings.

string s = "  Hello, wörld, hello ";
Show(new[] { s.Trim(), s.TrimStart(), s.TrimEnd(' ', 'o'), s.Trim(' '), s.ToUpper(), s.ToLowerInvariant(), s[2..7], s.Substring(s.Length), s.Insert(2, ">"), s.Remove(7), s.Remove(1, 8) });
Show(new[] { s.Replace('l', 'L'), s.Replace("ll", null), s.Replace("HELLO", "x", StringComparison.OrdinalIgnoreCase), "7".PadLeft(3, '0'), "abc".PadRight(2), "a\r\nb\rc".ReplaceLineEndings("/") });
Show(new[] { s.IndexOf('o'), s.IndexOf('o', 7), s.IndexOf('o', 7, 3), s.IndexOf("hello"), s.IndexOf("HELLO", 3, StringComparison.OrdinalIgnoreCase), s.IndexOf(""), s.IndexOfAny([',', 'w'], 8) });
Show(new[] { s.LastIndexOf('l'), s.LastIndexOf('l', 10), s.LastIndexOf("llo"), s.LastIndexOf("llo", 19), s.LastIndexOf(""), "".LastIndexOf("a"), s.LastIndexOfAny([',', 'H']), "\u0100\u0001".IndexOf("\u0101") });
Show((new string('a', 100) + "b").IndexOf('b'));
Show(new[] { s.Contains("wö"), s.Contains('Z'), s.StartsWith("  H"), s.EndsWith("LLO ", StringComparison.OrdinalIgnoreCase), "".StartsWith('a'), string.IsNullOrWhiteSpace("\t\u00A0"), s.Equals(null) });
Show(new[] { string.Compare("a", "B"), string.Compare("a", "B", true), string.CompareOrdinal("abc", "ab"), string.CompareOrdinal("a", "z"), "b".CompareTo(null), string.Compare(null, "a"), "a".CompareTo("d"), string.Compare("xabc", 1, "abd", 0, 2) });
Try(() => s[99]);
Try(() => s.Substring(-1));
Try(() => s.Substring(99));
Try(() => s.Substring(1, 99));
Try(() => s.IndexOf('a', 99));
Try(() => s.Insert(99, ""));
Try(() => s.Remove(1, 99));
Try(() => s.Remove(99));
Try(() => s.Replace("", "a"));
Try(() => s.Contains(null));
Try(() => new string('a', -1));

string list = " a, b,,c ,";
foreach (StringSplitOptions options in new[] { default, StringSplitOptions.RemoveEmptyEntries, StringSplitOptions.TrimEntries, (StringSplitOptions)3 })
    Console.WriteLine(Text(new[] { list.Split(',', options), list.Split(',', 3, options), list.Split(", ", options), list.Split([",,", ","], options), list.Split((char[])null, options), "".Split(',', options), list.Split(',', 1, options), "a,,".Split(',', 2, options) }));
Show(list.Split(' ', ','));
Show(list.Split(""));

Show(new[] { string.Join(", ", 1, null, 'c'), string.Join('-', new List<double> { 1.5, 2 }), string.Join("", new string[0]), string.Concat(new[] { 1, 2 }), string.Concat("a", null, "b", "c", "d"), s + 'x' + 1 + null });
Show(new[] { new string(['a', 'b', 'c'], 1, 2), new string('-', 40), new string("span".AsSpan(1)), string.Create(3, 'k', (span, c) => span.Fill(c)) });
Show((ReferenceEquals(string.Intern(new string(['l', 'i', 't'])), "lit"), ReferenceEquals(s.Substring(3, 0), ""), ("a" + s).GetHashCode() == ("a" + s).GetHashCode()));
Show((StringComparer.OrdinalIgnoreCase.Equals("É", "é"), StringComparer.OrdinalIgnoreCase.GetHashCode("ab") == StringComparer.OrdinalIgnoreCase.GetHashCode("AB")));
Show(Array.ConvertAll(new[] { "one", "two", "three", "four", "five", "six", "seven", "?" }, word => word switch { "one" => 1, "two" => 2, "three" => 3, "four" => 4, "five" => 5, "six" => 6, "seven" => 7, _ => 0 }));

foreach (char c in "aZ5 _$\néßÿµİıǅ٣中\u2028")
    Console.WriteLine(Text(new object[] { (int)c, char.GetUnicodeCategory(c), char.IsLetterOrDigit(c), char.IsUpper(c), char.IsWhiteSpace(c), char.IsPunctuation(c), char.IsControl(c), (int)char.ToUpper(c), (int)char.ToLower(c), char.GetNumericValue(c) }));
Show((char.ConvertToUtf32(char.ConvertFromUtf32(0x1F600), 0), char.ConvertFromUtf32(0x1F600)));

var text = new StringBuilder("ab");
text.Append('c').Append(-12).Append(long.MinValue).Append(1.5f).Append(true).Append('=', 3).Append("xyz", 1, 1).Append((object)null).Append(2.50m).Append(text, 0, 2);
Show(text);
Show(text.Insert(0, 7).Insert(2, "<>", 2).Remove(8, 22).Replace("=", "eq").Replace('a', 'A').AppendJoin('+', 1, 2));
text.Length = 4;
text[0] = '#';
Show((text.ToString(), text.ToString(1, 2), text.Append(text).Length, text.Clear().AppendLine("x").Length, new StringBuilder().Capacity));
Try(() => text[9]);
Try(() => text.Remove(1, 9));
Try(() => text.Insert(9, 'x'));

Show(new[] { Encoding.UTF8.GetBytes("aé\ud800"), Encoding.ASCII.GetBytes("aé"), Encoding.Latin1.GetBytes("aé"), Encoding.Unicode.GetBytes("a€"), "u8"u8.ToArray() });
Show(Encoding.UTF8.GetString([0x61, 0xFF, 0xE2, 0x82, 0xAC]));

Show("a😀\ud800".EnumerateRunes());
foreach (ReadOnlySpan<char> line in "a\r\nb\n\nc".AsSpan().EnumerateLines()) Console.Write($"[{line}]");
Show(CultureInfo.InvariantCulture.TextInfo.ToTitleCase("it's an iL-to-x64 JIT"));
