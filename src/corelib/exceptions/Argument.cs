// The exceptions about arguments, and their guards.

namespace System;

public class ArgumentException : SystemException
{
    private readonly string _paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception innerException) : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        _paramName = paramName;
        HResult = unchecked((int)0x80070057);
    }

    public virtual string ParamName => _paramName;
    public override string Message => string.IsNullOrEmpty(_paramName) ? base.Message : base.Message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(string argument, string paramName)
    {
        if (Errors.NotNull(argument, paramName).Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, string paramName)
    {
        if (string.IsNullOrWhiteSpace(Errors.NotNull(argument, paramName)))
            throw new ArgumentException("The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null, (string)null) { }
    public ArgumentNullException(string paramName) : this(paramName, (string)null) { }
    public ArgumentNullException(string message, Exception innerException) : base(message, innerException) { }
    public ArgumentNullException(string paramName, string message) : base(message ?? "Value cannot be null.", paramName) => HResult = unchecked((int)0x80004003);

    public static void ThrowIfNull(object argument, string paramName) => Errors.NotNull(argument, paramName);

    public static unsafe void ThrowIfNull(void* argument, string paramName)
    {
        if (argument == null) throw Errors.Null(paramName);
    }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    private readonly object _actualValue;

    public ArgumentOutOfRangeException() : this(null, null, null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null, null) { }
    public ArgumentOutOfRangeException(string paramName, string message) : this(paramName, null, message) { }
    public ArgumentOutOfRangeException(string message, Exception innerException) : base(message, innerException) { }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName)
    {
        _actualValue = actualValue;
        HResult = unchecked((int)0x80131502);
    }

    public virtual object ActualValue => _actualValue;
    public override string Message => _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue.ToString() + ".";

    [MethodImpl(NoInlining)]
    internal static Exception MustBe(string name, object value, string wanted) => new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must {wanted}.");

    [MethodImpl(NoInlining)]
    private static Exception MustBe(string name, object value, string relation, object other) => MustBe(name, value, $"{relation} '{other}'");

    public static void ThrowIfZero<T>(T value, string paramName) where T : INumberBase<T>
    {
        if (T.IsZero(value)) throw MustBe(paramName, value, "be a non-zero value");
    }

    public static void ThrowIfNegative<T>(T value, string paramName) where T : INumberBase<T>
    {
        if (T.IsNegative(value)) throw MustBe(paramName, value, "be a non-negative value");
    }

    public static void ThrowIfNegativeOrZero<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : INumberBase<T>
    {
        if (T.IsNegative(value) || T.IsZero(value)) throw MustBe(paramName, value, "be a non-negative and non-zero value");
    }

    public static void ThrowIfEqual<T>(T value, T other, string paramName)
    {
        if (Defaults.Equal(value, other)) throw MustBe(paramName, value, "not be equal to", other);
    }

    public static void ThrowIfNotEqual<T>(T value, T other, string paramName)
    {
        if (!Defaults.Equal(value, other)) throw MustBe(paramName, value, "be equal to", other);
    }

    public static void ThrowIfGreaterThan<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) throw MustBe(paramName, value, "be less than or equal to", other);
    }

    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, string paramName) where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) throw MustBe(paramName, value, "be less than", other);
    }

    public static void ThrowIfLessThan<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) throw MustBe(paramName, value, "be greater than or equal to", other);
    }

    public static void ThrowIfLessThanOrEqual<T>(T value, T other, string paramName) where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) throw MustBe(paramName, value, "be greater than", other);
    }
}
