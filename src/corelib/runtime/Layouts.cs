// The types whose fields the runtime and `il` know. Each is laid out in the order written.

namespace System;

[StructLayout(LayoutKind.Sequential)]
public partial class Exception
{
    /// Offset 8.
    internal string _message;
    /// Offset 16. The throw stores it, in a form of the runtime's choosing; null until then.
    internal object _trace;
    /// Offset 24.
    internal Exception _inner;
    private string _earlierTrace;
    private Collections.IDictionary _data;
    private string _source;
    private string _helpLink;
    private int _result;
}

[StructLayout(LayoutKind.Sequential)]
public abstract partial class Delegate
{
    /// Offset 8: the target of a closed delegate; else the delegate itself.
    internal object _receiver;
    /// Offset 16.
    internal nint _code;
    /// Offset 24: what the stub of an open delegate calls; 0 in a closed one. Of a multicast one: its length.
    internal nint _function;
    /// Offset 32: the single delegates of a multicast one, in order; else null. Longer ones may share it.
    internal Delegate[] _list;
}

/// The class of the frozen `Type` objects.
public abstract partial class Type
{
    /// Offset 8: the address of the type handle. The only field.
    internal nint _handle;
}

public partial struct RuntimeTypeHandle { internal nint _value; }
public partial struct RuntimeMethodHandle { internal nint _value; }
public partial struct RuntimeFieldHandle { internal nint _value; }

public ref partial struct TypedReference
{
    internal ref byte _value;
    /// Offset 8: the address of the type handle.
    internal nint _type;
}

public partial struct Nullable<T> where T : struct
{
    private readonly bool _hasValue;
    internal T _value;
}
