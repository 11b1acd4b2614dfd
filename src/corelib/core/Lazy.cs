// A value that is made on first use.

using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

public class Lazy<T>
{
    private Func<T> _factory;
    private bool _isRunning;
    private ExceptionDispatchInfo _failure;
    private T _value;

    public Lazy() : this(Activator.CreateInstance<T>) { }
    public Lazy(bool isThreadSafe) : this() { }
    public Lazy(LazyThreadSafetyMode mode) : this() { }
    public Lazy(T value) => _value = value;
    public Lazy(Func<T> valueFactory) => _factory = Errors.NotNull(valueFactory);
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory) { }
    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode) : this(valueFactory) { }

    public bool IsValueCreated => _factory == null;
    public T Value => IsValueCreated ? _value : Create();
    public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

    private T Create()
    {
        if (_factory is not { } factory) return _value;
        lock (factory)
        {
            _failure?.Throw();
            if (IsValueCreated) return _value;
            if (_isRunning) throw new InvalidOperationException("ValueFactory attempted to access the Value property of this instance.");
            _isRunning = true;
            try { _value = factory(); }
            catch (Exception failure)
            {
                _failure = ExceptionDispatchInfo.Capture(failure);
                throw;
            }
            _factory = null;
            return _value;
        }
    }
}
