// The exceptions of an assembly that can't be loaded, in .NET's words.

using System.IO;

namespace System.Runtime;

[Replaces(typeof(FileLoadException))]
internal static class LoadFailures
{
    private const string Template = "Could not load file or assembly '{0}'. {1}";
    private const int FileNotFound = unchecked((int)0x80070002), AccessDenied = unchecked((int)0x80070005);
    private const int DefinitionMismatch = unchecked((int)0x80131040);
    private const int NoEntry = 2, NotAFolder = 20;

    public static void GetFileLoadExceptionMessage(int result, StringHandleOnStack message) => message.Value = Template;

    public static void FileLoadException_GetMessageForHR(int result, StringHandleOnStack message) =>
        message.Value = Reason(result);

    internal static Exception NotFound(string name, Exception cause = null) =>
        new FileNotFoundException(Message(name, Reason(FileNotFound)), name, cause);

    internal static Exception Mismatch(string name) => new FileLoadException(name, DefinitionMismatch);

    internal static Exception NameTaken(string name) =>
        new FileLoadException(Message(name, "Assembly with same name is already loaded"));

    /// An `errno` of 0 says that the file could be read.
    internal static Exception OfFile(string path, int errno) => errno switch
    {
        0 => new BadImageFormatException(
            $"{SR.BadImageFormat_BadILFormat} The format of the file '{path}' is invalid."),
        NoEntry or NotAFolder => NotFound(path),
        _ => new FileLoadException(path, AccessDenied),
    };

    internal static Exception OfResolver(string name, Exception thrown)
    {
        string message = Message(name, Reason(thrown.HResult));
        return thrown is BadImageFormatException
            ? new BadImageFormatException(message, name, thrown)
            : new FileLoadException(message, name, thrown) { HResult = thrown.HResult };
    }

    private static string Message(string name, string reason) => string.Format(Template, name, reason);

    private static string Reason(int result) => (uint)result switch
    {
        0x80070002 => "The system cannot find the file specified.\n",
        0x80070003 => "The system cannot find the path specified.\n",
        0x80070005 => "Access is denied.\n",
        0x8007000b => "An attempt was made to load a program with an incorrect format.\n",
        0x80070057 => "The parameter is incorrect.\n (0x80070057 (E_INVALIDARG))",
        0x80131018 => "The module was expected to contain an assembly manifest.",
        0x80131040 => "The located assembly's manifest definition does not match the assembly reference. (0x80131040)",
        0x80131047 => "The given assembly name was invalid. (0x80131047)",
        0x80131500 => "General Exception (0x80131500)",
        0x80131505 => "Operation timed out. (0x80131505)",
        0x80131509 => "An operation is not legal in the current state. (0x80131509)",
        0x80131515 => "Operation is not supported. (0x80131515)",
        0x80131620 => "Error during managed I/O. (0x80131620)",
        0x80131621 => "Could not find or load a specific file. (0x80131621)",
        var other => $"Error {other} (0x{other:X8})",
    };
}
