// Values as the names of cases and the messages of assertions show them.

internal static class Text
{
    private const int MostCharacters = 50;

    /// Null for a value whose text would take code of the test's, or would differ between core libraries.
    public static string OfSimple(object value) => value switch
    {
        null => "null",
        string text => "\"" + OneLine(text.Length > MostCharacters ? text.Substring(0, MostCharacters) + "..." : text) + "\"",
        char letter => "'" + OneLine(letter.ToString()) + "'",
        bool flag => flag ? "true" : "false",
        Type type => "typeof(" + type.Name + ")",
        IFormattable number when value is decimal or Enum || value.GetType().IsPrimitive => number.ToString(null, CultureInfo.InvariantCulture),
        _ => null,
    };

    public static string OneLine(string text)
    {
        var line = new System.Text.StringBuilder();
        foreach (char c in text)
        {
            if (c == '\n') line.Append("\\n");
            else if (char.IsControl(c) || char.IsSurrogate(c)) line.Append("\\u").Append(((int)c).ToString("x4"));
            else line.Append(c);
        }
        return line.ToString();
    }
}
