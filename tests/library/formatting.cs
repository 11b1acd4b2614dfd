// Each format on numbers of each type, and the formats that hold several values.

string[] formats =
[
    "", "G", "G0", "G1", "g3", "G9", "G17", "R", "F", "F0", "F1", "F2", "F20", "N", "N0", "N3", "E", "e0", "E2", "E16", "P", "P0", "C", "C0", "D", "D8",
    "X", "x4", "B", "B12", "Z", "0", "#", "00.00", "#.##", ".0", "#,##0.0", "0,,", "0,.0", "0%", "0.0\u2030", "0.00E+00", "##0.0e-0", "0E0", "00.#e+000",
    "(0) 00-0", "'#'0\\0", "+0.0;(0.0);zero", "0;;nil", "0.0;minus", "text", "0#.#0#", "F2x",
];
IFormattable[] values =
[
    0, 7, -42, 1234567, int.MinValue, (sbyte)-1, (byte)200, (short)-300, uint.MaxValue, long.MinValue, ulong.MaxValue, (nint)(-5), Int128.MinValue,
    0.0, -0.0, 0.5, 2.5, 0.125, -0.001, 0.00001234, 0.0001, 1.0 / 3, 9.995, 999.9999, -1234.5678, 1e16, 1e17, 123456789012345678.0, 1.5e25, 5e-324, double.NaN,
    double.NegativeInfinity, 0.1f, 1e8f, 12345678f, 1e9f, -1.17549435e-38f, 0m, 0.00m, 1.50m, 2.5m, -0.004m, 0.00000012m, 12345.6789m, decimal.MaxValue,
];
foreach (IFormattable value in values)
    Console.WriteLine(value.GetType().Name + " " + Text(Array.ConvertAll(formats, format => Outcome(() => value.ToString(format, null)).Split(':')[0])));

Show(double.MaxValue.ToString("N1"));
Show(string.Format("{0,5}|{1,-5}|{0:X}|{{{2}}}|{3}|{1 , 3:D2}", 255, 7, "s", null));
foreach (string bad in new[] { "{", "}", "{0", "{x}", "{1}", "{0,}", "{0:{}", "{0,3x}" }) Console.WriteLine(bad + " " + Outcome(() => string.Format(bad, 1)));

int n = 12;
double d = Math.PI;
long? some = 5, none = null;
Show($"{n,4}|{n,-4}|{d:F3}|{d,10:E1}|{some:D3}|{none}|{'c'}|{true}|{DayOfWeek.Friday}|{DayOfWeek.Friday:D}|{(1, "a")}|{"span".AsSpan(1),5}|{$"{n}{n}"}");
Show($"{new string('x', 2000)}{n}".Length);
Show(new StringBuilder().Append($"{n:x} {d,6:0.0}").AppendLine($" {some}").AppendFormat("{0}{1}{2}{3}", 1, 2, 3, 4).Replace("\n", "/"));
Show(FormattableString.Invariant($"{d:F1} {n}"));
Show(string.Create(CultureInfo.InvariantCulture, $"{d:F1}"));
Show(string.Format(new Bracketing(), "{0:a} {1}", 1, 2));

Span<char> buffer = stackalloc char[4];
Show((1234.TryFormat(buffer, out int written), written, buffer.ToString()));
Show((12345.TryFormat(buffer, out written), written));

class Bracketing : IFormatProvider, ICustomFormatter
{
    public object GetFormat(Type type) => type == typeof(ICustomFormatter) ? this : null;
    public string Format(string format, object value, IFormatProvider provider) => $"<{format}{value}>";
}
