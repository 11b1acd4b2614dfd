// References that the collector keeps in a table of its own.

namespace System.Runtime.InteropServices
{
    public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

    public struct GCHandle : IEquatable<GCHandle>
    {
        /// The runtime's handle, doubled, and one more if it is pinned.
        private nint _value;

        public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

        public static GCHandle Alloc(object value, GCHandleType type)
        {
            if ((uint)type > (uint)GCHandleType.Pinned) throw Errors.OutOfRange(nameof(type));
            if (type == GCHandleType.Pinned && HoldsReferences(value)) throw new ArgumentException("Object contains references.", nameof(value));
            return new() { _value = 2 * NativeHeap.NewHandle(null, value, (int)type) + (type == GCHandleType.Pinned ? 1 : 0) };
        }

        private readonly nint Handle => _value != 0 ? _value >> 1 : throw Errors.Invalid("Handle is not initialized.");
        public readonly bool IsAllocated => _value != 0;
        public object Target { readonly get => NativeHeap.HandleTarget(Handle); set => NativeHeap.SetHandleTarget(Handle, value); }

        public void Free()
        {
            NativeHeap.FreeHandle(Handle);
            _value = 0;
        }

        private static bool HoldsReferences(object value) => value switch
        {
            null or string => false,
            Array => NativeType.HasReferences(NativeType.Element(HandleOfObject(value))),
            ValueType => NativeType.HasReferences(HandleOfObject(value)),
            _ => false,
        };

        public readonly nint AddrOfPinnedObject() => Target switch
        {
            _ when (_value & 1) == 0 => throw Errors.Invalid("Handle is not pinned."),
            null => 0,
            string text => AddressOf(ref DataOf(text)) + sizeof(int),
            Array array => AddressOf(ref array.Data),
            var instance => AddressOf(ref DataOf(instance)),
        };

        public static GCHandle FromIntPtr(nint value) => value != 0 ? new() { _value = value } : throw Errors.Invalid("Handle is not initialized.");
        public static nint ToIntPtr(GCHandle value) => value._value;
        public static explicit operator GCHandle(nint value) => FromIntPtr(value);
        public static explicit operator nint(GCHandle value) => value._value;
        public static bool operator ==(GCHandle a, GCHandle b) => a._value == b._value;
        public static bool operator !=(GCHandle a, GCHandle b) => a._value != b._value;
        public readonly bool Equals(GCHandle other) => this == other;
        public override readonly bool Equals(object o) => o is GCHandle other && this == other;
        public override readonly int GetHashCode() => (int)_value;
    }
}

namespace System
{
    public class WeakReference
    {
        private readonly nint _handle;

        public WeakReference(object target) : this(target, false) { }

        public WeakReference(object target, bool trackResurrection) =>
            (_handle, TrackResurrection) = (NativeHeap.NewHandle(this, target, trackResurrection ? 1 : 0), trackResurrection);

        public virtual bool IsAlive => OwnedHandle.Target(this, _handle) != null;
        public virtual bool TrackResurrection { get; }
        public virtual object Target { get => OwnedHandle.Target(this, _handle); set => OwnedHandle.SetTarget(this, _handle, value); }
    }

    public sealed class WeakReference<T> where T : class
    {
        private readonly nint _handle;

        public WeakReference(T target) : this(target, false) { }
        public WeakReference(T target, bool trackResurrection) => _handle = NativeHeap.NewHandle(this, target, trackResurrection ? 1 : 0);

        public void SetTarget(T target) => OwnedHandle.SetTarget(this, _handle, target);
        public bool TryGetTarget(out T target) => (target = AsClass<T>(OwnedHandle.Target(this, _handle))) != null;
    }

    /// The collector frees a handle with its owner, which must therefore outlive each use.
    internal static class OwnedHandle
    {
        public static object Target(object owner, nint handle)
        {
            object target = NativeHeap.HandleTarget(handle);
            KeepAlive(owner);
            return target;
        }

        public static void SetTarget(object owner, nint handle, object target)
        {
            NativeHeap.SetHandleTarget(handle, target);
            KeepAlive(owner);
        }
    }
}

namespace System.Runtime.CompilerServices
{
    public sealed class ConditionalWeakTable<TKey, TValue> where TKey : class where TValue : class
    {
        public delegate TValue CreateValueCallback(TKey key);

        private const int LeastBuckets = 8;

        /// It owns a handle to the key, on which the value depends.
        private sealed class Entry
        {
            public nint Handle;
            public int Hash;
            public Entry Next;

            public object Key => OwnedHandle.Target(this, Handle);
        }

        private Entry[] _buckets = new Entry[LeastBuckets];
        /// With the entries whose keys have died.
        private int _count;

        private ref Entry BucketOf(int hash) => ref _buckets[hash & (_buckets.Length - 1)];

        /// The link to the key's entry, or else the null at the end of its chain.
        private ref Entry Find(TKey key)
        {
            int hash = NativeHeap.IdentityHash(Errors.NotNull(key));
            ref Entry link = ref BucketOf(hash);
            while (link != null && (link.Hash != hash || link.Key != key)) link = ref link.Next;
            return ref link;
        }

        [MethodImpl(Indivisible)]
        public bool TryGetValue(TKey key, out TValue value)
        {
            Entry entry = Find(key);
            value = entry == null ? null : AsClass<TValue>(NativeHeap.HandleDependent(entry.Handle));
            KeepAlive(key);
            KeepAlive(entry);
            return entry != null;
        }

        [MethodImpl(Indivisible)]
        public bool TryAdd(TKey key, TValue value)
        {
            if (_count >= _buckets.Length) Rebuild();
            ref Entry link = ref Find(key);
            if (link != null) return false;
            var entry = new Entry { Hash = NativeHeap.IdentityHash(key) };
            entry.Handle = NativeHeap.NewDependentHandle(entry, key, value);
            link = entry;
            _count++;
            return true;
        }

        /// Drops the entries whose keys have died, and leaves room for as many again as remain.
        private void Rebuild()
        {
            for (int i = 0; i < _buckets.Length; i++)
            {
                for (ref Entry link = ref _buckets[i]; link != null;)
                {
                    if (link.Key == null) Unlink(ref link);
                    else link = ref link.Next;
                }
            }
            Entry[] old = _buckets;
            _buckets = new Entry[Math.Max(LeastBuckets, (int)BitOperations.RoundUpToPowerOf2(2 * (uint)_count))];
            foreach (Entry first in old)
            {
                for (Entry entry = first, next; entry != null; entry = next)
                {
                    ref Entry bucket = ref BucketOf(entry.Hash);
                    next = entry.Next;
                    entry.Next = bucket;
                    bucket = entry;
                }
            }
        }

        private void Unlink(ref Entry link)
        {
            NativeHeap.FreeHandle(link.Handle);
            link = link.Next;
            _count--;
        }

        [MethodImpl(Indivisible)]
        public bool Remove(TKey key)
        {
            ref Entry link = ref Find(key);
            if (link == null) return false;
            Unlink(ref link);
            return true;
        }

        public void Add(TKey key, TValue value)
        {
            if (!TryAdd(key, value)) throw new ArgumentException("An item with the same key has already been added.");
        }

        [MethodImpl(Indivisible)]
        public void AddOrUpdate(TKey key, TValue value)
        {
            Remove(key);
            TryAdd(key, value);
        }

        public TValue GetValue(TKey key, CreateValueCallback createValueCallback)
        {
            Errors.NotNull(createValueCallback);
            TValue value;
            while (!TryGetValue(key, out value)) TryAdd(key, createValueCallback(key));
            return value;
        }

        public TValue GetOrCreateValue(TKey key) => GetValue(key, _ => Activator.CreateInstance<TValue>());
        [MethodImpl(Indivisible)] public void Clear() => (_buckets, _count) = (new Entry[LeastBuckets], 0);
    }
}
