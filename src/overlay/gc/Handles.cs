// `GCHandle` and `DependentHandle`. Each is a handle of the heap: the address of a word that holds the target.

namespace System.Runtime;

[Replaces(typeof(GCHandle))]
internal static class GCHandleOverlay
{
    public static nint _InternalAlloc(object value, GCHandleType type) => NativeHeap.NewHandle(null, value, (int)type);
    public static nint GCHandle_InternalAllocWithGCTransition(ObjectHandleOnStack value, GCHandleType type) =>
        _InternalAlloc(value.Value, type);
    public static void GCHandle_InternalFreeWithGCTransition(nint handle) => NativeHeap.FreeHandle(handle);
    public static void InternalSet(nint handle, object value) => NativeHeap.SetHandleTarget(handle, value);

    public static bool _InternalFree(nint handle)
    {
        NativeHeap.FreeHandle(handle);
        return true;
    }

    /// Any allocation may clear a weak handle, so the optimizer must not keep what it has read from one.
    [MethodImpl(AggressiveInlining)]
    public static object InternalGet(nint handle)
    {
        Fence();
        return AsRef<object>(handle);
    }

    [MethodImpl(Indivisible)]
    public static object InternalCompareExchange(nint handle, object value, object comparand)
    {
        object old = AsRef<object>(handle);
        if (old == comparand) NativeHeap.SetHandleTarget(handle, value);
        return old;
    }
}

[Replaces(typeof(DependentHandle))]
internal static class DependentHandleOverlay
{
    public static nint InternalAlloc(object target, object dependent) =>
        NativeHeap.NewDependentHandle(null, target, dependent);

    public static nint DependentHandle_InternalAllocWithGCTransition(
        ObjectHandleOnStack target, ObjectHandleOnStack dependent) =>
        InternalAlloc(target.Value, dependent.Value);

    public static bool InternalFree(nint handle) => GCHandleOverlay._InternalFree(handle);
    public static void DependentHandle_InternalFreeWithGCTransition(nint handle) => NativeHeap.FreeHandle(handle);
    /// For the reason that `GCHandle.InternalGet` has.
    public static object InternalGetTarget(nint handle) => GCHandleOverlay.InternalGet(handle);
    public static object InternalGetDependent(nint handle) =>
        InternalGetTargetAndDependent(handle, out object dependent) == null ? null : dependent;
    public static void InternalSetDependent(nint handle, object dependent) =>
        NativeHeap.SetHandleDependent(handle, dependent);
    public static void InternalSetTargetToNull(nint handle) => NativeHeap.SetHandleTarget(handle, null);

    public static object InternalGetTargetAndDependent(nint handle, out object dependent)
    {
        object target = GCHandleOverlay.InternalGet(handle);
        dependent = target == null ? null : NativeHeap.HandleDependent(handle);
        return target;
    }
}

/// CoreCLR's collector frees the handle of a weak reference by itself, with no finalizer. So does ours.
[Replaces(typeof(WeakReference))]
internal static class WeakReferenceOverlay
{
    public static void Create(WeakReference self, object target, bool tracksResurrection)
    {
        self._taggedHandle = NewTaggedHandle(self, target, tracksResurrection);
        if (HandleOfObject(self) == HandleOf<WeakReference>()) NativeHeap.SuppressFinalize(self);
    }

    internal static nint NewTaggedHandle(object owner, object target, bool tracksResurrection) =>
        tracksResurrection
            ? NativeHeap.NewHandle(owner, target, (int)GCHandleType.WeakTrackResurrection) | 1
            : NativeHeap.NewHandle(owner, target, (int)GCHandleType.Weak);
}

[Replaces(typeof(WeakReference<>))]
internal static class WeakReferenceOverlay<T> where T : class
{
    public static void Create(WeakReference<T> self, T target, bool tracksResurrection)
    {
        self._taggedHandle = WeakReferenceOverlay.NewTaggedHandle(self, target, tracksResurrection);
        NativeHeap.SuppressFinalize(self);
    }
}

/// The memory that is registered lies on a stack, where every word is a root.
[Replaces(typeof(GCFrameRegistration))]
internal static unsafe class GCFrameRegistrationOverlay
{
    public static void RegisterForGCReporting(GCFrameRegistration* registration) { }
    public static void UnregisterForGCReporting(GCFrameRegistration* registration) { }
}
