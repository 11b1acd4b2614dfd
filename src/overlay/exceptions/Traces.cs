// Stack traces. The runtime records one as a `long[]` of lines: a method in the lower half, an IL offset in the upper.

using System.Collections.Generic;
using System.Diagnostics;

namespace System.Runtime;

internal static partial class NativeException
{
    /// The present stack, newest frame first.
    [MethodImpl(InternalCall)] public static extern long[] CurrentLines();
    /// 0 for a frame that CoreCLR would not have.
    [MethodImpl(InternalCall)] public static extern nint MethodOfLine(long line);
    /// Null unless the method was assembled from text.
    [MethodImpl(InternalCall)] public static extern string FileOfLine(long line);
    [MethodImpl(InternalCall)] public static extern int NumberOfLine(long line);
    [MethodImpl(InternalCall)] public static extern bool IsPrecompiled(nint method);
    /// From now on, each throw calls `Helpers.OnThrow`.
    [MethodImpl(InternalCall)] public static extern void AnnounceThrows();
    [MethodImpl(InternalCall)] public static extern uint ThrowCount();
}

[Replaces(typeof(Exception))]
internal static class ExceptionOverlay
{
    /// A throw continues a trace that ends with this line.
    internal const long ToBeContinued = -1;

    /// No exception is made ahead of time, and shared.
    public static bool IsImmutableAgileException(Exception e) => false;

    public static uint GetExceptionCount() => NativeException.ThrowCount();

    public static void ExceptionNative_GetFrozenStackTrace(ObjectHandleOnStack exception, ObjectHandleOnStack stackTrace)
    {
        if (((Exception)exception.Value)._stackTrace is not long[] lines) return;
        var frozen = new long[lines.Length + 1];
        lines.CopyTo(frozen, 0);
        frozen[^1] = ToBeContinued;
        stackTrace.Value = frozen;
    }

    /// The trace that was just restored says so itself.
    public static void PrepareForForeignExceptionRaise() { }

    public static void ExceptionNative_GetMethodFromStackTrace(ObjectHandleOnStack stackTrace, ObjectHandleOnStack method)
    {
        foreach (long line in (long[])stackTrace.Value)
        {
            if (NativeException.MethodOfLine(line) is not (not 0 and var handle)) continue;
            method.Value = new RuntimeMethodInfoStub(new(handle), null);
            return;
        }
    }

    public static void ExceptionNative_GetMessageFromNativeResources(Exception.ExceptionMessageKind kind, StringHandleOnStack retMesg) =>
        retMesg.Value = kind switch
        {
            Exception.ExceptionMessageKind.ThreadAbort => "Thread was being aborted.",
            Exception.ExceptionMessageKind.ThreadInterrupted => "Thread was interrupted from a waiting state.",
            _ => "Insufficient memory to continue the execution of the program.",
        };
}

[Replaces(typeof(StackTrace))]
internal static class StackTraceOverlay
{
    public static void StackTrace_GetStackFramesInternal(ObjectHandleOnStack sfh, int fNeedFileInfo, ObjectHandleOnStack e)
    {
        long[] lines = e.Value is Exception thrown ? thrown._stackTrace as long[] ?? [] : NativeException.CurrentLines();
        var frames = (StackFrameHelper)sfh.Value;
        Allocate(frames, lines.Length);
        foreach (long line in lines)
        {
            int index = frames.iFrameCount;
            if (line == ExceptionOverlay.ToBeContinued && index > 0) frames.rgiLastFrameFromForeignExceptionStackTrace[index - 1] = true;
            if ((frames.rgMethodHandle[index] = NativeException.MethodOfLine(line)) == 0) continue;
            frames.iFrameCount++;
            // A frame's place in machine code would differ from tier to tier.
            frames.rgiOffset[index] = frames.rgiILOffset[index] = (int)(line >> 32);
            if (fNeedFileInfo != 0) FindSource(frames, index, line);
        }
    }

    private static void Allocate(StackFrameHelper frames, int count)
    {
        (frames.rgMethodHandle, frames.rgiOffset, frames.rgiILOffset) = (new nint[count], new int[count], new int[count]);
        (frames.rgFilename, frames.rgiLineNumber, frames.rgiColumnNumber) = (new string[count], new int[count], new int[count]);
        (frames.rgAssembly, frames.rgAssemblyPath, frames.rgiMethodToken) = (new Reflection.Assembly[count], new string[count], new int[count]);
        (frames.rgLoadedPeAddress, frames.rgiLoadedPeSize, frames.rgiIsFileLayout) = (new nint[count], new int[count], new bool[count]);
        (frames.rgInMemoryPdbAddress, frames.rgiInMemoryPdbSize) = (new nint[count], new int[count]);
        frames.rgiLastFrameFromForeignExceptionStackTrace = new bool[count];
    }

    /// Given a token and a path, CoreLib looks for the line in the assembly's symbols.
    private static void FindSource(StackFrameHelper frames, int index, long line)
    {
        frames.rgFilename[index] = NativeException.FileOfLine(line);
        frames.rgiLineNumber[index] = NativeException.NumberOfLine(line);
        if (frames.rgFilename[index] != null || NativeException.IsPrecompiled(frames.rgMethodHandle[index])) return;
        if (frames.GetMethodBase(index) is not { DeclaringType.Assembly: { IsDynamic: false } assembly } method) return;
        (frames.rgAssembly[index], frames.rgAssemblyPath[index]) = (assembly, assembly.Location);
        frames.rgiMethodToken[index] = method.MetadataToken;
    }
}
