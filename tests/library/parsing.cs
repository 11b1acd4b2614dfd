// Text to numbers, and `Convert`.

string[] texts =
[
    "0", "-0", " 42 ", "+7", "007", "", "-", "1 2", "1,234", "1.0", "1.5", ".5", "5.", "1e3", "1E-2", "1e", "(5)", "5-", "255", "256", "-129", "2147483648",
    "-2147483648", "18446744073709551616", "ff", "0x10", "NaN", "-Infinity", "inf", "1e400", "1e-400", "0.1000", "79228162514264337593543950335.5",
    "0.12345678901234567890123456785", "9007199254740993",
];
Func<string, object>[] parsers =
[
    s => byte.Parse(s), s => sbyte.Parse(s), s => int.Parse(s), s => uint.Parse(s), s => ulong.Parse(s), s => Int128.Parse(s), s => int.Parse(s, NumberStyles.Any),
    s => sbyte.Parse(s, NumberStyles.HexNumber), s => float.Parse(s), s => double.Parse(s), s => decimal.Parse(s), s => decimal.Parse(s, NumberStyles.Float),
];
foreach (string text in texts) Console.WriteLine($"'{text}' " + Text(Array.ConvertAll(parsers, parse => Outcome(() => parse(text)).Split("Exception")[0])));

Try(() => int.Parse("x"));
Try(() => int.Parse(null));
Try(() => byte.Parse("300"));
Try(() => ulong.Parse("-1"));
Try(() => bool.Parse(" TRUE "));
Try(() => bool.Parse("yes"));
Try(() => char.Parse("ab"));
Show((int.TryParse("12x", out int none), none, long.TryParse("-9".AsSpan(), out long nine), nine, double.TryParse((string)null, out _)));
Show((int.Parse("-34"u8), 1.5.TryFormat(new byte[3], out int length), length));
Show(int.Parse("101", NumberStyles.BinaryNumber));

object[] values = [true, 'A', (sbyte)-1, 200, 70000u, long.MaxValue, 2.5, 3.5f, -0.5, double.NaN, 1e19, 254.5m, "17", DayOfWeek.Friday, null];
foreach (object value in values)
{
    Func<object>[] conversions =
    [
        () => Convert.ToBoolean(value), () => (int)Convert.ToChar(value), () => Convert.ToByte(value), () => Convert.ToInt32(value), () => Convert.ToUInt64(value),
        () => Convert.ToSingle(value), () => Convert.ToDecimal(value), () => Convert.ToString(value),
    ];
    Console.WriteLine(Text(value) + " " + Text(Array.ConvertAll(conversions, Outcome)));
}
Show(Convert.ChangeType("12", typeof(short)).GetType());
Try(() => Convert.ChangeType(1, typeof(Guid)));
Show(new[] { Convert.ToString(-1, 2), Convert.ToString(511, 8), Convert.ToString(-2L, 8), Convert.ToString((short)-2, 16), Convert.ToString(-5, 10) });
Show(new[] { Convert.ToInt32("FFFFFFFF", 16), Convert.ToInt32("0x1f", 16), Convert.ToInt32("-12", 10), Convert.ToInt32("777", 8), Convert.ToByte("11111111", 2) });
Try(() => Convert.ToInt32("12", 2));
Try(() => Convert.ToInt32("100000000", 16));
Try(() => Convert.ToByte("fffg", 16));
Try(() => Convert.ToByte("fff", 16));
Try(() => Convert.ToInt16("fffffffff", 16));
Try(() => Convert.ToUInt16("-0", 10));
Show(Array.ConvertAll(new[] { "", "a", "ab", "abc", "é€😀" }, s => Convert.ToBase64String(Encoding.UTF8.GetBytes(s))));
Show(Encoding.UTF8.GetString(Convert.FromBase64String("w6ni gqzw\nn5iA")));
Try(() => Convert.FromBase64String("abc"));
Show(Convert.ToHexString(Convert.FromHexString("00ff1A")));
