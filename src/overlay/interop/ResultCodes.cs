// The exception that stands for an HRESULT.

using System.IO;
using System.Reflection;
using System.Resources;
using System.Security;
using System.Threading;

namespace System.Runtime;

internal static class ResultCodes
{
    public static Exception ExceptionFor(int code)
    {
        // Each of these knows its own code.
        Exception[] candidates =
        [
            new Exception(), new SystemException(), new ApplicationException(), new ArgumentException(),
            new ArgumentOutOfRangeException(), new ArithmeticException(), new ArrayTypeMismatchException(),
            new BadImageFormatException(), new DataMisalignedException(), new DivideByZeroException(),
            new DllNotFoundException(), new DuplicateWaitObjectException(), new EntryPointNotFoundException(),
            new FieldAccessException(), new FormatException(), new IndexOutOfRangeException(),
            new InsufficientExecutionStackException(), new InvalidCastException(), new InvalidOperationException(),
            new InvalidProgramException(), new MemberAccessException(), new MethodAccessException(),
            new MissingFieldException(), new MissingMemberException(), new MissingMethodException(),
            new MulticastNotSupportedException(), new NotFiniteNumberException(), new NotImplementedException(),
            new NotSupportedException(), new NullReferenceException(), new ObjectDisposedException(null),
            new OperationCanceledException(), new OutOfMemoryException(), new OverflowException(),
            new PlatformNotSupportedException(), new RankException(), new StackOverflowException(),
            new TypeAccessException(), new TypeInitializationException(null, (Exception)null), new TypeLoadException(),
            new TypeUnloadedException(), new UnauthorizedAccessException(), new AmbiguousImplementationException(),
            new IOException(), new DirectoryNotFoundException(), new EndOfStreamException(), new FileLoadException(),
            new FileNotFoundException(), new PathTooLongException(), new AmbiguousMatchException(),
            new CustomAttributeFormatException(), new InvalidFilterCriteriaException(), new TargetException(),
            new TargetParameterCountException(), new MissingManifestResourceException(), new SecurityException(),
            new VerificationException(), new Serialization.SerializationException(), new SynchronizationLockException(),
            new ThreadInterruptedException(), new ThreadStateException(), new InvalidOleVariantTypeException(),
            new MarshalDirectiveException(),
        ];
        return Array.Find(candidates, candidate => candidate.HResult == code) ?? new COMException(null, code);
    }
}
