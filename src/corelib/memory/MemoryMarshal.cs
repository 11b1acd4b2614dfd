// Spans as raw memory, and memory outside the heap.

namespace System.Runtime.InteropServices
{
    public static unsafe class MemoryMarshal
    {
        public static ref T GetReference<T>(Span<T> span) => ref span._first;
        public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span._first;
        public static ref byte GetArrayDataReference(Array array) => ref array.Data;
        public static Span<T> CreateSpan<T>(scoped ref T reference, int length) => new(ref reference, length);
        public static ReadOnlySpan<T> CreateReadOnlySpan<T>(scoped ref readonly T reference, int length) => new(ref Unsafe.AsRef(in reference), length);
        public static ReadOnlySpan<byte> CreateReadOnlySpanFromNullTerminated(byte* value) => Terminated(value);
        public static ReadOnlySpan<char> CreateReadOnlySpanFromNullTerminated(char* value) => Terminated(value);
        public static Memory<T> AsMemory<T>(ReadOnlyMemory<T> memory) => As<ReadOnlyMemory<T>, Memory<T>>(ref memory);
        public static Span<byte> AsBytes<T>(Span<T> span) where T : struct => Cast<T, byte>(span);
        public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) where T : struct => Cast<T, byte>(span);
        public static ref T AsRef<T>(Span<byte> span) where T : struct => ref First<T>(span);
        public static ref readonly T AsRef<T>(ReadOnlySpan<byte> span) where T : struct => ref First<T>(span);
        public static T Read<T>(ReadOnlySpan<byte> source) where T : struct => First<T>(source);
        public static void Write<T>(Span<byte> destination, in T value) where T : struct => First<T>(destination) = value;

        public static ref T GetArrayDataReference<T>(T[] array)
        {
            LengthOf(array);
            return ref As<byte, T>(ref AddBytes(ref DataOf(array), 8));
        }

        public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) where T : struct
        {
            value = source.Length >= SizeOf<T>() ? Read<T>(source) : default;
            return source.Length >= SizeOf<T>();
        }

        public static bool TryWrite<T>(Span<byte> destination, in T value) where T : struct
        {
            if (destination.Length < SizeOf<T>()) return false;
            Write(destination, in value);
            return true;
        }

        public static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> span) where TFrom : struct where TTo : struct =>
            new(ref As<TFrom, TTo>(ref span._first), CastLength<TFrom, TTo>(span.Length));

        public static ReadOnlySpan<TTo> Cast<TFrom, TTo>(ReadOnlySpan<TFrom> span) where TFrom : struct where TTo : struct =>
            new(ref As<TFrom, TTo>(ref span._first), CastLength<TFrom, TTo>(span.Length));

        [MethodImpl(AggressiveInlining)]
        private static int CastLength<TFrom, TTo>(int length) => checked((int)((ulong)(uint)length * PlainSize<TFrom>() / PlainSize<TTo>()));

        private static ref T First<T>(ReadOnlySpan<byte> bytes)
        {
            if ((uint)bytes.Length < PlainSize<T>()) throw Errors.OutOfRange("length");
            return ref As<byte, T>(ref bytes._first);
        }

        private static uint PlainSize<T>() => HasReferences<T>() ? throw NotPlain(typeof(T)) : (uint)SizeOf<T>();

        private static Exception NotPlain(Type type) =>
            new ArgumentException($"Cannot use type '{type}'. Only value types without pointers or references are supported.");

        private static ReadOnlySpan<T> Terminated<T>(T* first) where T : unmanaged
        {
            int length = 0;
            while (first != null && !Defaults.Equal(first[length], default)) length++;
            return new(first, length);
        }
    }

    public static unsafe class NativeMemory
    {
        public static void* Alloc(nuint byteCount) => Realloc(null, byteCount);
        public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(Product(elementCount, elementSize));
        public static void* AllocZeroed(nuint elementCount, nuint elementSize) => AllocZeroed(Product(elementCount, elementSize));
        public static void* AlignedAlloc(nuint byteCount, nuint alignment) => Granted(NativeSystem.AllocateAligned(Math.Max(byteCount, 1), alignment));
        public static void* Realloc(void* ptr, nuint byteCount) => Granted(NativeSystem.Reallocate((nint)ptr, Math.Max(byteCount, 1)));
        public static void Free(void* ptr) => NativeSystem.Free((nint)ptr);
        public static void AlignedFree(void* ptr) => Free(ptr);
        public static void Clear(void* ptr, nuint byteCount) => Fill(ptr, byteCount, 0);
        public static void Fill(void* ptr, nuint byteCount, byte value) => NativeHeap.Fill(ref *(byte*)ptr, value, byteCount);
        public static void Copy(void* source, void* destination, nuint byteCount) => NativeHeap.Move(ref *(byte*)destination, ref *(byte*)source, byteCount);

        public static void* AllocZeroed(nuint byteCount)
        {
            void* block = Alloc(byteCount);
            Clear(block, byteCount);
            return block;
        }

        private static nuint Product(nuint count, nuint size) => MulHighUn(count, size) == 0 ? count * size : nuint.MaxValue;
        private static void* Granted(nint block) => block != 0 ? (void*)block : throw new OutOfMemoryException();
    }

    public static unsafe partial class Marshal
    {
        public static nint AllocHGlobal(int cb) => AllocHGlobal((nint)cb);
        public static nint AllocHGlobal(nint cb) => (nint)NativeMemory.Alloc((nuint)cb);
        public static nint AllocCoTaskMem(int cb) => AllocHGlobal(cb);
        public static nint ReAllocHGlobal(nint pv, nint cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);
        public static void FreeHGlobal(nint hglobal) => NativeSystem.Free(hglobal);
        public static void FreeCoTaskMem(nint ptr) => NativeSystem.Free(ptr);
        public static string PtrToStringAnsi(nint ptr) => ptr == 0 ? null : string.Ctor((sbyte*)ptr);
        public static string PtrToStringUTF8(nint ptr) => PtrToStringAnsi(ptr);
        public static string PtrToStringUni(nint ptr) => ptr == 0 ? null : string.Ctor((char*)ptr);

        public static byte ReadByte(nint ptr) => *(byte*)ptr;
        public static byte ReadByte(nint ptr, int ofs) => *(byte*)(ptr + ofs);
        public static short ReadInt16(nint ptr) => *(short*)ptr;
        public static short ReadInt16(nint ptr, int ofs) => *(short*)(ptr + ofs);
        public static int ReadInt32(nint ptr) => *(int*)ptr;
        public static int ReadInt32(nint ptr, int ofs) => *(int*)(ptr + ofs);
        public static long ReadInt64(nint ptr) => *(long*)ptr;
        public static long ReadInt64(nint ptr, int ofs) => *(long*)(ptr + ofs);
        public static nint ReadIntPtr(nint ptr) => *(nint*)ptr;
        public static nint ReadIntPtr(nint ptr, int ofs) => *(nint*)(ptr + ofs);
        public static void WriteByte(nint ptr, byte val) => *(byte*)ptr = val;
        public static void WriteByte(nint ptr, int ofs, byte val) => *(byte*)(ptr + ofs) = val;
        public static void WriteInt16(nint ptr, short val) => *(short*)ptr = val;
        public static void WriteInt16(nint ptr, int ofs, short val) => *(short*)(ptr + ofs) = val;
        public static void WriteInt32(nint ptr, int val) => *(int*)ptr = val;
        public static void WriteInt32(nint ptr, int ofs, int val) => *(int*)(ptr + ofs) = val;
        public static void WriteInt64(nint ptr, long val) => *(long*)ptr = val;
        public static void WriteInt64(nint ptr, int ofs, long val) => *(long*)(ptr + ofs) = val;
        public static void WriteIntPtr(nint ptr, nint val) => *(nint*)ptr = val;
        public static void WriteIntPtr(nint ptr, int ofs, nint val) => *(nint*)(ptr + ofs) = val;

        public static void Copy(byte[] source, int startIndex, nint destination, int length) => source.AsSpan(startIndex, length).CopyTo(new((void*)destination, length));
        public static void Copy(int[] source, int startIndex, nint destination, int length) => source.AsSpan(startIndex, length).CopyTo(new((void*)destination, length));
        public static void Copy(nint source, byte[] destination, int startIndex, int length) => new Span<byte>((void*)source, length).CopyTo(destination.AsSpan(startIndex));
        public static void Copy(nint source, int[] destination, int startIndex, int length) => new Span<int>((void*)source, length).CopyTo(destination.AsSpan(startIndex));
    }
}

namespace System
{
    public static unsafe class Buffer
    {
        [MethodImpl(AggressiveInlining)]
        internal static void Move<T>(ref T to, ref T from, int count)
        {
            nuint bytes = (nuint)(uint)count * (nuint)SizeOf<T>();
            if (HasReferences<T>()) NativeHeap.MoveReferences(ref As<T, byte>(ref to), ref As<T, byte>(ref from), bytes);
            else NativeHeap.Move(ref As<T, byte>(ref to), ref As<T, byte>(ref from), bytes);
        }

        private static Span<byte> Bytes(Array array, [CallerArgumentExpression(nameof(array))] string name = null)
        {
            nint element = Errors.NotNull(array, name).ElementType;
            if (!Boxing.Widens(Boxing.CodeOf(element), Boxing.CodeOf(element))) throw new ArgumentException("Object must be an array of primitives.", name);
            return new(ref array.Data, checked(array.Length * NativeType.SizeOf(element)));
        }

        public static int ByteLength(Array array) => Bytes(array).Length;
        public static byte GetByte(Array array, int index) => Bytes(array).Slice(index, 1)[0];
        public static void SetByte(Array array, int index, byte value) => Bytes(array).Slice(index, 1)[0] = value;

        public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
        {
            Span<byte> from = Bytes(src), to = Bytes(dst);
            Errors.CheckRange(srcOffset, count, from.Length);
            Errors.CheckRange(dstOffset, count, to.Length);
            Move(ref to.At(dstOffset), ref from.At(srcOffset), count);
        }

        public static void MemoryCopy(void* source, void* destination, long destinationSizeInBytes, long sourceBytesToCopy) =>
            MemoryCopy(source, destination, (ulong)destinationSizeInBytes, (ulong)sourceBytesToCopy);

        public static void MemoryCopy(void* source, void* destination, ulong destinationSizeInBytes, ulong sourceBytesToCopy) =>
            NativeMemory.Copy(source, destination, sourceBytesToCopy <= destinationSizeInBytes ? (nuint)sourceBytesToCopy : throw Errors.OutOfRange(nameof(sourceBytesToCopy)));
    }
}
