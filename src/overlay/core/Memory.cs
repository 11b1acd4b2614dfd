// Spans, and moving and clearing memory.

namespace System.Runtime;

// The optimizer must see an indexer's check as a bounds check, to remove it.
[Replaces(typeof(Span<>))]
internal static class SpanOverlay<T>
{
    [MethodImpl(AggressiveInlining)]
    public static ref T get_Item(ref Span<T> self, int index) => ref ElementAt(ref self._reference, index, self._length);
}

[Replaces(typeof(ReadOnlySpan<>))]
internal static class ReadOnlySpanOverlay<T>
{
    [MethodImpl(AggressiveInlining)]
    public static ref T get_Item(ref ReadOnlySpan<T> self, int index) => ref ElementAt(ref self._reference, index, self._length);
}

[Replaces(typeof(MemoryMarshal))]
internal static class MemoryMarshalOverlay
{
    [MethodImpl(AggressiveInlining)]
    public static ref T GetArrayDataReference<T>(T[] array) => ref As<byte, T>(ref AsClass<RawArrayData>(array).Data);
}

[Replaces(typeof(Buffer))]
internal static unsafe class BufferOverlay
{
    public static void Buffer_Clear(void* b, nuint byteLength) => NativeHeap.Fill(ref *(byte*)b, 0, byteLength);
    public static void Buffer_MemMove(byte* dest, byte* src, nuint len) => NativeHeap.Move(ref *dest, ref *src, len);

    public static void BulkMoveWithWriteBarrierInternal(ref byte destination, ref byte source, nuint byteCount) =>
        NativeHeap.MoveReferences(ref destination, ref source, byteCount);
}

[Replaces(typeof(SpanHelpers))]
internal static class SpanHelpersOverlay
{
    /// C's is faster than the IL in Tier0, and no slower than its optimized code.
    [MethodImpl(AggressiveInlining)]
    public static void Memmove(ref byte dest, ref byte src, nuint len)
    {
        if (len != 0 && (Helpers.IsNearNull(ref dest) || Helpers.IsNearNull(ref src))) throw new NullReferenceException();
        NativeHeap.Move(ref dest, ref src, len);
    }
}
