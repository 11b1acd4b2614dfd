// The root of the exceptions, and those that carry more than a message. Exception's fields are in runtime/Layouts.cs.

using System.Collections.ObjectModel;

namespace System
{
    public partial class Exception
    {
        public Exception() : this(null, null) { }
        public Exception(string message) : this(message, null) { }

        public Exception(string message, Exception innerException)
        {
            _message = message;
            _inner = innerException;
            _result = unchecked((int)0x80131500);
        }

        public virtual string Message => _message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
        public Exception InnerException => _inner;
        public int HResult { get => _result; set => _result = value; }
        public virtual string Source { get => _source; set => _source = value; }
        public virtual string HelpLink { get => _helpLink; set => _helpLink = value; }
        public virtual IDictionary Data => _data ??= new Dictionary<object, object>();
        public virtual string StackTrace => _trace == null ? _earlierTrace : _earlierTrace + NativeException.FormatTrace(_trace);
        public virtual Exception GetBaseException() => _inner?.GetBaseException() ?? this;
        public new Type GetType() => base.GetType();

        /// Keeps the present trace ahead of the one that the next throw records.
        internal void KeepTrace(string trace)
        {
            if (trace != null) _earlierTrace = trace + "\n--- End of stack trace from previous location ---\n";
        }

        public override string ToString()
        {
            string text = GetType().ToString();
            if (Message is { Length: > 0 } message) text += ": " + message;
            if (_inner != null) text += "\n ---> " + _inner.ToString() + "\n   --- End of inner exception stack trace ---";
            return StackTrace is { Length: > 0 } trace ? text + "\n" + trace : text;
        }
    }

    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
        {
            TypeName = fullTypeName ?? "";
            HResult = unchecked((int)0x80131534);
        }

        public string TypeName { get; }
    }

    public partial class MissingMemberException
    {
        public MissingMemberException(string className, string memberName) : this($"Member '{className}.{memberName}' not found.") { }
    }

    public partial class MissingFieldException
    {
        public MissingFieldException(string className, string fieldName) : this($"Field '{className}.{fieldName}' not found.") { }
    }

    public partial class MissingMethodException
    {
        public MissingMethodException(string className, string methodName) : this($"Method '{className}.{methodName}' not found.") { }
    }

    public partial class NotFiniteNumberException
    {
        public NotFiniteNumberException(double offendingNumber) : this(null, offendingNumber) { }
        public NotFiniteNumberException(string message, double offendingNumber) : this(message) => OffendingNumber = offendingNumber;
        public double OffendingNumber { get; }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public ObjectDisposedException(string objectName) : this(objectName, "Cannot access a disposed object.") { }
        public ObjectDisposedException(string message, Exception innerException) : base(message, innerException) { }
        public ObjectDisposedException(string objectName, string message) : base(message) => (ObjectName, HResult) = (objectName ?? "", unchecked((int)0x80131622));

        public string ObjectName { get; } = "";
        public override string Message => ObjectName == "" ? base.Message : $"{base.Message}\nObject name: '{ObjectName}'.";

        public static void ThrowIf(bool condition, object instance) => ThrowIf(condition, instance?.GetType());

        public static void ThrowIf(bool condition, Type type)
        {
            if (condition) throw new ObjectDisposedException(type?.FullName);
        }
    }

    public class AggregateException : Exception
    {
        public AggregateException() : this(null, new Exception[0]) { }
        public AggregateException(string message) : this(message, new Exception[0]) { }
        public AggregateException(string message, Exception innerException) : this(message, new[] { innerException }) { }
        public AggregateException(IEnumerable<Exception> innerExceptions) : this(null, innerExceptions) { }
        public AggregateException(params Exception[] innerExceptions) : this(null, innerExceptions) { }
        public AggregateException(string message, IEnumerable<Exception> innerExceptions) : this(message, new List<Exception>(innerExceptions).ToArray()) { }

        public AggregateException(string message, params Exception[] innerExceptions)
            : base(message ?? "One or more errors occurred.", Errors.NotNull(innerExceptions).Length > 0 ? innerExceptions[0] : null) =>
            InnerExceptions = new List<Exception>(innerExceptions).AsReadOnly();

        public ReadOnlyCollection<Exception> InnerExceptions { get; }

        public override string Message
        {
            get
            {
                var text = new StringBuilder(base.Message);
                foreach (Exception inner in InnerExceptions) text.Append(" (").Append(inner.Message).Append(')');
                return text.ToString();
            }
        }

        public override Exception GetBaseException() =>
            InnerExceptions.Count != 1 ? this : InnerException is AggregateException nested ? nested.GetBaseException() : InnerException;

        public AggregateException Flatten()
        {
            var leaves = new List<Exception>();
            var pending = new List<AggregateException> { this };
            for (int i = 0; i < pending.Count; i++)
            {
                foreach (Exception inner in pending[i].InnerExceptions)
                {
                    if (inner is AggregateException nested) pending.Add(nested);
                    else leaves.Add(inner);
                }
            }
            return new AggregateException(_message, leaves);
        }

        public void Handle(Func<Exception, bool> predicate)
        {
            List<Exception> unhandled = new List<Exception>(InnerExceptions).FindAll(inner => !predicate(inner));
            if (unhandled.Count > 0) throw new AggregateException(Message, unhandled);
        }
    }
}

namespace System.IO
{
    public partial class FileNotFoundException
    {
        public FileNotFoundException(string message, string fileName) : this(message) => FileName = fileName;
        public string FileName { get; }
    }
}

namespace System.Reflection
{
    public sealed class TargetInvocationException(string message, Exception inner) : ApplicationException(message, inner)
    {
        public TargetInvocationException(Exception inner) : this("Exception has been thrown by the target of an invocation.", inner) { }
    }
}

namespace System.Runtime.CompilerServices
{
    public sealed class RuntimeWrappedException(object thrownObject)
        : Exception("An object that does not derive from System.Exception has been wrapped in a RuntimeWrappedException.")
    {
        public object WrappedException => thrownObject;
    }

    public sealed class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() : base("Non-exhaustive switch expression failed to match its input.") { }
        public SwitchExpressionException(string message) : base(message) { }
        public SwitchExpressionException(object unmatchedValue) : this() => UnmatchedValue = unmatchedValue;

        public object UnmatchedValue { get; }
        public override string Message => UnmatchedValue == null ? base.Message : $"{base.Message}\nUnmatched value was {UnmatchedValue}.";
    }
}

namespace System.Runtime.ExceptionServices
{
    public sealed class ExceptionDispatchInfo
    {
        private readonly string _trace;

        private ExceptionDispatchInfo(Exception source)
        {
            SourceException = source;
            _trace = source.StackTrace;
        }

        public Exception SourceException { get; }
        public static ExceptionDispatchInfo Capture(Exception source) => new(Errors.NotNull(source));
        public static void Throw(Exception source) => Capture(source).Throw();

        public void Throw()
        {
            SourceException.KeepTrace(_trace);
            throw SourceException;
        }
    }
}
