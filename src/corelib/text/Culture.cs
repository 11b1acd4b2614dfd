// Cultures. There is only the invariant one, as in .NET's invariant mode, so a provider changes no result.

namespace System.Globalization
{
    public class CultureInfo(string name) : IFormatProvider, ICloneable
    {
        private const string Switch = "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY";

        private readonly string _name = Errors.NotNull(name) == "" || Environment.GetEnvironmentVariable(Switch)?.ToLower() is "0" or "false" ? name
            : throw new CultureNotFoundException(nameof(name), name, $"There is only the invariant culture. Set {Switch}=false to let it stand in for '{name}'.");

        public static CultureInfo InvariantCulture { get; } = new("");
        public static CultureInfo CurrentCulture { get; set; } = InvariantCulture;
        public static CultureInfo CurrentUICulture { get; set; } = InvariantCulture;
        public static CultureInfo DefaultThreadCurrentCulture { get; set; }
        public static CultureInfo DefaultThreadCurrentUICulture { get; set; }
        public static CultureInfo GetCultureInfo(string name) => new(name);

        public virtual string Name => _name;
        public virtual NumberFormatInfo NumberFormat => NumberFormatInfo.InvariantInfo;
        public virtual TextInfo TextInfo => new();
        public virtual object GetFormat(Type formatType) => NumberFormat.GetFormat(formatType);
        public virtual object Clone() => MemberwiseClone();
        public override string ToString() => _name;
    }

    public class CultureNotFoundException(string paramName, string invalidCultureName, string message) : ArgumentException(message ?? "Culture is not supported.", paramName)
    {
        public CultureNotFoundException() : this(null, null, null) { }

        public virtual string InvalidCultureName => invalidCultureName;
        public override string Message => invalidCultureName == null ? base.Message : $"{base.Message}\n{invalidCultureName} is an invalid culture identifier.";
    }

    public sealed class NumberFormatInfo : IFormatProvider
    {
        public static NumberFormatInfo InvariantInfo { get; } = new();
        public static NumberFormatInfo CurrentInfo => InvariantInfo;
        public string NumberDecimalSeparator => ".";
        public string NumberGroupSeparator => ",";
        public string NegativeSign => "-";
        public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;
    }

    public sealed class TextInfo
    {
        public char ToUpper(char c) => char.ToUpper(c);
        public char ToLower(char c) => char.ToLower(c);
        public string ToUpper(string str) => str.ToUpper();
        public string ToLower(string str) => str.ToLower();

        /// A word in capitals is taken for an acronym, and stays.
        public string ToTitleCase(string str)
        {
            var text = new StringBuilder();
            for (int start = 0, end; start < str.Length; start = end)
            {
                end = start + 1;
                while (char.IsLetter(str[start]) && end < str.Length && (char.IsLetterOrDigit(str[end]) || str[end] == '\'')) end++;
                string word = str[start..end];
                text.Append(word == word.ToUpper() ? word : char.ToUpper(word[0]) + word[1..].ToLower());
            }
            return text.ToString();
        }
    }

    [Flags]
    public enum CompareOptions { None = 0, IgnoreCase = 1, OrdinalIgnoreCase = 0x10000000, Ordinal = 0x40000000 }

    public abstract class Calendar;

    public static class CharUnicodeInfo
    {
        public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);
        public static UnicodeCategory GetUnicodeCategory(int codePoint) => (UnicodeCategory)NativeText.Category(codePoint);
    }

    [Flags]
    public enum NumberStyles
    {
        None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowTrailingSign = 8, AllowParentheses = 16,
        AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128, AllowCurrencySymbol = 256, AllowHexSpecifier = 512,
        AllowBinarySpecifier = 1024, Integer = 7, Number = 111, Float = 167, Currency = 383, Any = 511, HexNumber = 515, BinaryNumber = 1027,
    }

    public enum UnicodeCategory
    {
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonSpacingMark, SpacingCombiningMark, EnclosingMark,
        DecimalDigitNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
        ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation, FinalQuotePunctuation, OtherPunctuation,
        MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned,
    }
}

namespace System
{
    public abstract class FormattableString : IFormattable
    {
        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }
        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider formatProvider);
        public override string ToString() => ToString(null);
        string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString(formatProvider);
        public static string Invariant(FormattableString formattable) => formattable.ToString();
        public static string CurrentCulture(FormattableString formattable) => formattable.ToString();
    }
}

namespace System.Runtime.CompilerServices
{
    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments) => new Captured(Errors.NotNull(format), Errors.NotNull(arguments));

        private sealed class Captured(string format, object[] arguments) : FormattableString
        {
            public override string Format => format;
            public override int ArgumentCount => arguments.Length;
            public override object[] GetArguments() => arguments;
            public override object GetArgument(int index) => arguments[index];
            public override string ToString(IFormatProvider formatProvider) => string.Format(formatProvider, format, arguments);
        }
    }
}
