// The exception classes that differ only in their default message and HResult.

namespace System
{
    public class SystemException : Exception
    {
        public SystemException() : this(null, null) { }
        public SystemException(string message) : this(message, null) { }
        public SystemException(string message, Exception innerException)
            : base(message ?? "System error.", innerException) => HResult = unchecked((int)0x80131501);
    }

    public class ApplicationException : Exception
    {
        public ApplicationException() : this(null, null) { }
        public ApplicationException(string message) : this(message, null) { }
        public ApplicationException(string message, Exception innerException)
            : base(message ?? "Error in the application.", innerException) => HResult = unchecked((int)0x80131600);
    }

    public class AccessViolationException : SystemException
    {
        public AccessViolationException() : this(null, null) { }
        public AccessViolationException(string message) : this(message, null) { }
        public AccessViolationException(string message, Exception innerException)
            : base(message ?? "Attempted to read or write protected memory. This is often an indication that other memory is corrupt.", innerException) => HResult = unchecked((int)0x80004003);
    }

    public class AppDomainUnloadedException : SystemException
    {
        public AppDomainUnloadedException() : this(null, null) { }
        public AppDomainUnloadedException(string message) : this(message, null) { }
        public AppDomainUnloadedException(string message, Exception innerException)
            : base(message ?? "Attempted to access an unloaded AppDomain.", innerException) => HResult = unchecked((int)0x80131014);
    }

    public class ArithmeticException : SystemException
    {
        public ArithmeticException() : this(null, null) { }
        public ArithmeticException(string message) : this(message, null) { }
        public ArithmeticException(string message, Exception innerException)
            : base(message ?? "Overflow or underflow in the arithmetic operation.", innerException) => HResult = unchecked((int)0x80070216);
    }

    public class ArrayTypeMismatchException : SystemException
    {
        public ArrayTypeMismatchException() : this(null, null) { }
        public ArrayTypeMismatchException(string message) : this(message, null) { }
        public ArrayTypeMismatchException(string message, Exception innerException)
            : base(message ?? "Attempted to access an element as a type incompatible with the array.", innerException) => HResult = unchecked((int)0x80131503);
    }

    public class BadImageFormatException : SystemException
    {
        public BadImageFormatException() : this(null, null) { }
        public BadImageFormatException(string message) : this(message, null) { }
        public BadImageFormatException(string message, Exception innerException)
            : base(message ?? "Format of the executable (.exe) or library (.dll) is invalid.", innerException) => HResult = unchecked((int)0x8007000B);
    }

    public class CannotUnloadAppDomainException : SystemException
    {
        public CannotUnloadAppDomainException() : this(null, null) { }
        public CannotUnloadAppDomainException(string message) : this(message, null) { }
        public CannotUnloadAppDomainException(string message, Exception innerException)
            : base(message ?? "Attempt to unload the AppDomain failed.", innerException) => HResult = unchecked((int)0x80131015);
    }

    public class ContextMarshalException : SystemException
    {
        public ContextMarshalException() : this(null, null) { }
        public ContextMarshalException(string message) : this(message, null) { }
        public ContextMarshalException(string message, Exception innerException)
            : base(message ?? "Attempted to marshal an object across a context boundary.", innerException) => HResult = unchecked((int)0x80131504);
    }

    public class DataMisalignedException : SystemException
    {
        public DataMisalignedException() : this(null, null) { }
        public DataMisalignedException(string message) : this(message, null) { }
        public DataMisalignedException(string message, Exception innerException)
            : base(message ?? "A datatype misalignment was detected in a load or store instruction.", innerException) => HResult = unchecked((int)0x80131541);
    }

    public class DivideByZeroException : ArithmeticException
    {
        public DivideByZeroException() : this(null, null) { }
        public DivideByZeroException(string message) : this(message, null) { }
        public DivideByZeroException(string message, Exception innerException)
            : base(message ?? "Attempted to divide by zero.", innerException) => HResult = unchecked((int)0x80020012);
    }

    public class DllNotFoundException : TypeLoadException
    {
        public DllNotFoundException() : this(null, null) { }
        public DllNotFoundException(string message) : this(message, null) { }
        public DllNotFoundException(string message, Exception innerException)
            : base(message ?? "Dll was not found.", innerException) => HResult = unchecked((int)0x80131524);
    }

    public class EntryPointNotFoundException : TypeLoadException
    {
        public EntryPointNotFoundException() : this(null, null) { }
        public EntryPointNotFoundException(string message) : this(message, null) { }
        public EntryPointNotFoundException(string message, Exception innerException)
            : base(message ?? "Entry point was not found.", innerException) => HResult = unchecked((int)0x80131523);
    }

    public class ExecutionEngineException : SystemException
    {
        public ExecutionEngineException() : this(null, null) { }
        public ExecutionEngineException(string message) : this(message, null) { }
        public ExecutionEngineException(string message, Exception innerException)
            : base(message ?? "Internal error in the runtime.", innerException) => HResult = unchecked((int)0x80131506);
    }

    public class FieldAccessException : MemberAccessException
    {
        public FieldAccessException() : this(null, null) { }
        public FieldAccessException(string message) : this(message, null) { }
        public FieldAccessException(string message, Exception innerException)
            : base(message ?? "Attempted to access a field that is not accessible by the caller.", innerException) => HResult = unchecked((int)0x80131507);
    }

    public class FormatException : SystemException
    {
        public FormatException() : this(null, null) { }
        public FormatException(string message) : this(message, null) { }
        public FormatException(string message, Exception innerException)
            : base(message ?? "One of the identified items was in an invalid format.", innerException) => HResult = unchecked((int)0x80131537);
    }

    public class IndexOutOfRangeException : SystemException
    {
        public IndexOutOfRangeException() : this(null, null) { }
        public IndexOutOfRangeException(string message) : this(message, null) { }
        public IndexOutOfRangeException(string message, Exception innerException)
            : base(message ?? "Index was outside the bounds of the array.", innerException) => HResult = unchecked((int)0x80131508);
    }

    public class InsufficientExecutionStackException : SystemException
    {
        public InsufficientExecutionStackException() : this(null, null) { }
        public InsufficientExecutionStackException(string message) : this(message, null) { }
        public InsufficientExecutionStackException(string message, Exception innerException)
            : base(message ?? "Insufficient stack to continue executing the program safely. This can happen from having too many functions on the call stack or function on the stack using too much stack space.", innerException) => HResult = unchecked((int)0x80131578);
    }

    public class InsufficientMemoryException : OutOfMemoryException
    {
        public InsufficientMemoryException() : this(null, null) { }
        public InsufficientMemoryException(string message) : this(message, null) { }
        public InsufficientMemoryException(string message, Exception innerException)
            : base(message ?? "Insufficient memory to continue the execution of the program.", innerException) => HResult = unchecked((int)0x8013153D);
    }

    public class InvalidCastException : SystemException
    {
        public InvalidCastException() : this(null, null) { }
        public InvalidCastException(string message) : this(message, null) { }
        public InvalidCastException(string message, Exception innerException)
            : base(message ?? "Specified cast is not valid.", innerException) => HResult = unchecked((int)0x80004002);
    }

    public class InvalidOperationException : SystemException
    {
        public InvalidOperationException() : this(null, null) { }
        public InvalidOperationException(string message) : this(message, null) { }
        public InvalidOperationException(string message, Exception innerException)
            : base(message ?? "Operation is not valid due to the current state of the object.", innerException) => HResult = unchecked((int)0x80131509);
    }

    public class InvalidProgramException : SystemException
    {
        public InvalidProgramException() : this(null, null) { }
        public InvalidProgramException(string message) : this(message, null) { }
        public InvalidProgramException(string message, Exception innerException)
            : base(message ?? "Common Language Runtime detected an invalid program.", innerException) => HResult = unchecked((int)0x8013153A);
    }

    public class MemberAccessException : SystemException
    {
        public MemberAccessException() : this(null, null) { }
        public MemberAccessException(string message) : this(message, null) { }
        public MemberAccessException(string message, Exception innerException)
            : base(message ?? "Cannot access member.", innerException) => HResult = unchecked((int)0x8013151A);
    }

    public class MethodAccessException : MemberAccessException
    {
        public MethodAccessException() : this(null, null) { }
        public MethodAccessException(string message) : this(message, null) { }
        public MethodAccessException(string message, Exception innerException)
            : base(message ?? "Attempt to access the method failed.", innerException) => HResult = unchecked((int)0x80131510);
    }

    public partial class MissingFieldException : MissingMemberException
    {
        public MissingFieldException() : this(null, (Exception)null) { }
        public MissingFieldException(string message) : this(message, (Exception)null) { }
        public MissingFieldException(string message, Exception innerException)
            : base(message ?? "Attempted to access a non-existing field.", innerException) => HResult = unchecked((int)0x80131511);
    }

    public partial class MissingMemberException : MemberAccessException
    {
        public MissingMemberException() : this(null, (Exception)null) { }
        public MissingMemberException(string message) : this(message, (Exception)null) { }
        public MissingMemberException(string message, Exception innerException)
            : base(message ?? "Attempted to access a missing member.", innerException) => HResult = unchecked((int)0x80131512);
    }

    public partial class MissingMethodException : MissingMemberException
    {
        public MissingMethodException() : this(null, (Exception)null) { }
        public MissingMethodException(string message) : this(message, (Exception)null) { }
        public MissingMethodException(string message, Exception innerException)
            : base(message ?? "Attempted to access a missing method.", innerException) => HResult = unchecked((int)0x80131513);
    }

    public class MulticastNotSupportedException : SystemException
    {
        public MulticastNotSupportedException() : this(null, null) { }
        public MulticastNotSupportedException(string message) : this(message, null) { }
        public MulticastNotSupportedException(string message, Exception innerException)
            : base(message ?? "Attempted to add multiple callbacks to a delegate that does not support multicast.", innerException) => HResult = unchecked((int)0x80131514);
    }

    public partial class NotFiniteNumberException : ArithmeticException
    {
        public NotFiniteNumberException() : this(null, null) { }
        public NotFiniteNumberException(string message) : this(message, null) { }
        public NotFiniteNumberException(string message, Exception innerException)
            : base(message ?? "Number encountered was not a finite quantity.", innerException) => HResult = unchecked((int)0x80131528);
    }

    public class NotImplementedException : SystemException
    {
        public NotImplementedException() : this(null, null) { }
        public NotImplementedException(string message) : this(message, null) { }
        public NotImplementedException(string message, Exception innerException)
            : base(message ?? "The method or operation is not implemented.", innerException) => HResult = unchecked((int)0x80004001);
    }

    public class NotSupportedException : SystemException
    {
        public NotSupportedException() : this(null, null) { }
        public NotSupportedException(string message) : this(message, null) { }
        public NotSupportedException(string message, Exception innerException)
            : base(message ?? "Specified method is not supported.", innerException) => HResult = unchecked((int)0x80131515);
    }

    public class NullReferenceException : SystemException
    {
        public NullReferenceException() : this(null, null) { }
        public NullReferenceException(string message) : this(message, null) { }
        public NullReferenceException(string message, Exception innerException)
            : base(message ?? "Object reference not set to an instance of an object.", innerException) => HResult = unchecked((int)0x80004003);
    }

    public class OutOfMemoryException : SystemException
    {
        public OutOfMemoryException() : this(null, null) { }
        public OutOfMemoryException(string message) : this(message, null) { }
        public OutOfMemoryException(string message, Exception innerException)
            : base(message ?? "Insufficient memory to continue the execution of the program.", innerException) => HResult = unchecked((int)0x8007000E);
    }

    public class OverflowException : ArithmeticException
    {
        public OverflowException() : this(null, null) { }
        public OverflowException(string message) : this(message, null) { }
        public OverflowException(string message, Exception innerException)
            : base(message ?? "Arithmetic operation resulted in an overflow.", innerException) => HResult = unchecked((int)0x80131516);
    }

    public class PlatformNotSupportedException : NotSupportedException
    {
        public PlatformNotSupportedException() : this(null, null) { }
        public PlatformNotSupportedException(string message) : this(message, null) { }
        public PlatformNotSupportedException(string message, Exception innerException)
            : base(message ?? "Operation is not supported on this platform.", innerException) => HResult = unchecked((int)0x80131539);
    }

    public class RankException : SystemException
    {
        public RankException() : this(null, null) { }
        public RankException(string message) : this(message, null) { }
        public RankException(string message, Exception innerException)
            : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException) => HResult = unchecked((int)0x80131517);
    }

    public class StackOverflowException : SystemException
    {
        public StackOverflowException() : this(null, null) { }
        public StackOverflowException(string message) : this(message, null) { }
        public StackOverflowException(string message, Exception innerException)
            : base(message ?? "Operation caused a stack overflow.", innerException) => HResult = unchecked((int)0x800703E9);
    }

    public class TimeoutException : SystemException
    {
        public TimeoutException() : this(null, null) { }
        public TimeoutException(string message) : this(message, null) { }
        public TimeoutException(string message, Exception innerException)
            : base(message ?? "The operation has timed out.", innerException) => HResult = unchecked((int)0x80131505);
    }

    public class TypeAccessException : TypeLoadException
    {
        public TypeAccessException() : this(null, null) { }
        public TypeAccessException(string message) : this(message, null) { }
        public TypeAccessException(string message, Exception innerException)
            : base(message ?? "Attempt to access the type failed.", innerException) => HResult = unchecked((int)0x80131543);
    }

    public class TypeLoadException : SystemException
    {
        public TypeLoadException() : this(null, null) { }
        public TypeLoadException(string message) : this(message, null) { }
        public TypeLoadException(string message, Exception innerException)
            : base(message ?? "Failure has occurred while loading a type.", innerException) => HResult = unchecked((int)0x80131522);
    }

    public class TypeUnloadedException : SystemException
    {
        public TypeUnloadedException() : this(null, null) { }
        public TypeUnloadedException(string message) : this(message, null) { }
        public TypeUnloadedException(string message, Exception innerException)
            : base(message ?? "Type had been unloaded.", innerException) => HResult = unchecked((int)0x80131013);
    }

    public class UnauthorizedAccessException : SystemException
    {
        public UnauthorizedAccessException() : this(null, null) { }
        public UnauthorizedAccessException(string message) : this(message, null) { }
        public UnauthorizedAccessException(string message, Exception innerException)
            : base(message ?? "Attempted to perform an unauthorized operation.", innerException) => HResult = unchecked((int)0x80070005);
    }
}

namespace System.Collections.Generic
{
    public class KeyNotFoundException : SystemException
    {
        public KeyNotFoundException() : this(null, null) { }
        public KeyNotFoundException(string message) : this(message, null) { }
        public KeyNotFoundException(string message, Exception innerException)
            : base(message ?? "The given key was not present in the dictionary.", innerException) => HResult = unchecked((int)0x80131577);
    }
}

namespace System.Diagnostics
{
    public class UnreachableException : Exception
    {
        public UnreachableException() : this(null, null) { }
        public UnreachableException(string message) : this(message, null) { }
        public UnreachableException(string message, Exception innerException)
            : base(message ?? "The program executed an instruction that was thought to be unreachable.", innerException) => HResult = unchecked((int)0x80131500);
    }
}

namespace System.IO
{
    public class IOException : SystemException
    {
        public IOException() : this(null, null) { }
        public IOException(string message) : this(message, null) { }
        public IOException(string message, Exception innerException)
            : base(message ?? "I/O error occurred.", innerException) => HResult = unchecked((int)0x80131620);
    }

    public class DirectoryNotFoundException : IOException
    {
        public DirectoryNotFoundException() : this(null, null) { }
        public DirectoryNotFoundException(string message) : this(message, null) { }
        public DirectoryNotFoundException(string message, Exception innerException)
            : base(message ?? "Attempted to access a path that is not on the disk.", innerException) => HResult = unchecked((int)0x80070003);
    }

    public class EndOfStreamException : IOException
    {
        public EndOfStreamException() : this(null, null) { }
        public EndOfStreamException(string message) : this(message, null) { }
        public EndOfStreamException(string message, Exception innerException)
            : base(message ?? "Attempted to read past the end of the stream.", innerException) => HResult = unchecked((int)0x80070026);
    }

    public class FileLoadException : IOException
    {
        public FileLoadException() : this(null, null) { }
        public FileLoadException(string message) : this(message, null) { }
        public FileLoadException(string message, Exception innerException)
            : base(message ?? "Could not load the specified file.", innerException) => HResult = unchecked((int)0x80131621);
    }

    public partial class FileNotFoundException : IOException
    {
        public FileNotFoundException() : this(null, (Exception)null) { }
        public FileNotFoundException(string message) : this(message, (Exception)null) { }
        public FileNotFoundException(string message, Exception innerException)
            : base(message ?? "Unable to find the specified file.", innerException) => HResult = unchecked((int)0x80070002);
    }

    public class InvalidDataException : SystemException
    {
        public InvalidDataException() : this(null, null) { }
        public InvalidDataException(string message) : this(message, null) { }
        public InvalidDataException(string message, Exception innerException)
            : base(message ?? "Found invalid data while decoding.", innerException) => HResult = unchecked((int)0x80131501);
    }
}

namespace System.Reflection
{
    public class AmbiguousMatchException : SystemException
    {
        public AmbiguousMatchException() : this(null, null) { }
        public AmbiguousMatchException(string message) : this(message, null) { }
        public AmbiguousMatchException(string message, Exception innerException)
            : base(message ?? "Ambiguous match found.", innerException) => HResult = unchecked((int)0x8000211D);
    }

    public class TargetException : ApplicationException
    {
        public TargetException() : this(null, null) { }
        public TargetException(string message) : this(message, null) { }
        public TargetException(string message, Exception innerException)
            : base(message ?? "Non-static method requires a target.", innerException) => HResult = unchecked((int)0x80131603);
    }

    public class TargetParameterCountException : ApplicationException
    {
        public TargetParameterCountException() : this(null, null) { }
        public TargetParameterCountException(string message) : this(message, null) { }
        public TargetParameterCountException(string message, Exception innerException)
            : base(message ?? "Number of parameters specified does not match the expected number.", innerException) => HResult = unchecked((int)0x8002000E);
    }
}

namespace System.Runtime
{
    public class AmbiguousImplementationException : Exception
    {
        public AmbiguousImplementationException() : this(null, null) { }
        public AmbiguousImplementationException(string message) : this(message, null) { }
        public AmbiguousImplementationException(string message, Exception innerException)
            : base(message ?? "Ambiguous implementation found.", innerException) => HResult = unchecked((int)0x8013106A);
    }
}

namespace System.Runtime.InteropServices
{
    public class MarshalDirectiveException : SystemException
    {
        public MarshalDirectiveException() : this(null, null) { }
        public MarshalDirectiveException(string message) : this(message, null) { }
        public MarshalDirectiveException(string message, Exception innerException)
            : base(message ?? "Marshaling directives are invalid.", innerException) => HResult = unchecked((int)0x80131535);
    }
}

namespace System.Security
{
    public class SecurityException : SystemException
    {
        public SecurityException() : this(null, null) { }
        public SecurityException(string message) : this(message, null) { }
        public SecurityException(string message, Exception innerException)
            : base(message ?? "Security error.", innerException) => HResult = unchecked((int)0x8013150A);
    }

    public class VerificationException : SystemException
    {
        public VerificationException() : this(null, null) { }
        public VerificationException(string message) : this(message, null) { }
        public VerificationException(string message, Exception innerException)
            : base(message ?? "Operation could destabilize the runtime.", innerException) => HResult = unchecked((int)0x8013150D);
    }
}

namespace System.Threading
{
    public class LockRecursionException : Exception
    {
        public LockRecursionException() : this(null, null) { }
        public LockRecursionException(string message) : this(message, null) { }
        public LockRecursionException(string message, Exception innerException)
            : base(message ?? "Exception of type 'System.Threading.LockRecursionException' was thrown.", innerException) => HResult = unchecked((int)0x80131500);
    }

    public class SemaphoreFullException : SystemException
    {
        public SemaphoreFullException() : this(null, null) { }
        public SemaphoreFullException(string message) : this(message, null) { }
        public SemaphoreFullException(string message, Exception innerException)
            : base(message ?? "Adding the specified count to the semaphore would cause it to exceed its maximum count.", innerException) => HResult = unchecked((int)0x80131501);
    }

    public class SynchronizationLockException : SystemException
    {
        public SynchronizationLockException() : this(null, null) { }
        public SynchronizationLockException(string message) : this(message, null) { }
        public SynchronizationLockException(string message, Exception innerException)
            : base(message ?? "Object synchronization method was called from an unsynchronized block of code.", innerException) => HResult = unchecked((int)0x80131518);
    }

    public class ThreadAbortException : SystemException
    {
        public ThreadAbortException() : this(null, null) { }
        public ThreadAbortException(string message) : this(message, null) { }
        public ThreadAbortException(string message, Exception innerException)
            : base(message ?? "System error.", innerException) => HResult = unchecked((int)0x80131530);
    }

    public class ThreadInterruptedException : SystemException
    {
        public ThreadInterruptedException() : this(null, null) { }
        public ThreadInterruptedException(string message) : this(message, null) { }
        public ThreadInterruptedException(string message, Exception innerException)
            : base(message ?? "Thread was interrupted from a waiting state.", innerException) => HResult = unchecked((int)0x80131519);
    }

    public class ThreadStateException : SystemException
    {
        public ThreadStateException() : this(null, null) { }
        public ThreadStateException(string message) : this(message, null) { }
        public ThreadStateException(string message, Exception innerException)
            : base(message ?? "Thread was in an invalid state for the operation being executed.", innerException) => HResult = unchecked((int)0x80131520);
    }
}
