// The methods on the present stack.

using System.Reflection;

namespace System.Diagnostics;

public class StackFrame
{
    private readonly nint _method;

    [MethodImpl(NoInlining)] public StackFrame() => _method = NativeException.MethodAtDepth(1);
    [MethodImpl(NoInlining)] public StackFrame(int skipFrames) => _method = NativeException.MethodAtDepth(1 + skipFrames);
    [MethodImpl(NoInlining)] public StackFrame(int skipFrames, bool needFileInfo) => _method = NativeException.MethodAtDepth(1 + skipFrames);
    internal StackFrame(nint method) => _method = method;

    public virtual MethodBase GetMethod() => MethodBase.Of(_method);
}

public class StackTrace
{
    private readonly List<StackFrame> _frames = new();

    [MethodImpl(NoInlining)] public StackTrace() => Capture(0);
    [MethodImpl(NoInlining)] public StackTrace(bool fNeedFileInfo) => Capture(0);
    [MethodImpl(NoInlining)] public StackTrace(int skipFrames) => Capture(skipFrames);
    [MethodImpl(NoInlining)] public StackTrace(int skipFrames, bool fNeedFileInfo) => Capture(skipFrames);

    /// The first two frames are this method's and the constructor's.
    [MethodImpl(NoInlining)]
    private void Capture(int skipFrames)
    {
        for (int depth = 2 + Errors.NotNegative(skipFrames); NativeException.MethodAtDepth(depth) is var method and not 0; depth++) _frames.Add(new(method));
    }

    public virtual int FrameCount => _frames.Count;
    public virtual StackFrame GetFrame(int index) => (uint)index < (uint)FrameCount ? _frames[index] : null;
    public virtual StackFrame[] GetFrames() => _frames.ToArray();
    public override string ToString() => string.Concat(_frames.ConvertAll(frame => "   at " + NativeType.TraceName(frame.GetMethod()._handle) + "\n").ToArray());
}
