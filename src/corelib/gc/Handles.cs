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
            return new() { _value = 2 * NativeHeap.NewHandle(value, (int)type) + (type == GCHandleType.Pinned ? 1 : 0) };
        }

        private readonly nint Handle => _value != 0 ? _value >> 1 : throw Errors.Invalid("Handle is not initialized.");
        public readonly bool IsAllocated => _value != 0;
        public object Target { readonly get => NativeHeap.HandleTarget(Handle); set => NativeHeap.SetHandleTarget(Handle, value); }

        public void Free()
        {
            NativeHeap.FreeHandle(Handle);
            _value = 0;
        }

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

namespace System.Runtime
{
    /// Frees a handle once nothing can use it: not even a finalizer, which its owner's might run before.
    internal sealed class OwnedHandle(nint handle)
    {
        private bool _wasSpared;

        public static OwnedHandle Weak(object target, bool trackResurrection) => new(NativeHeap.NewHandle(target, trackResurrection ? 1 : 0));

        public object Target
        {
            get => Alive(handle == 0 ? null : NativeHeap.HandleTarget(handle));
            set => NativeHeap.SetHandleTarget(handle, Alive(value));
        }

        public object Dependent => Alive(handle == 0 ? null : NativeHeap.HandleDependent(handle));

        private object Alive(object result)
        {
            KeepAlive(this);
            return result;
        }

        ~OwnedHandle()
        {
            if (_wasSpared = !_wasSpared)
            {
                GC.ReRegisterForFinalize(this);
                return;
            }
            NativeHeap.FreeHandle(handle);
            handle = 0;
        }
    }
}

namespace System
{
    public class WeakReference(object target, bool trackResurrection)
    {
        private readonly OwnedHandle _handle = OwnedHandle.Weak(target, trackResurrection);

        public WeakReference(object target) : this(target, false) { }

        public virtual bool IsAlive => _handle.Target != null;
        public virtual bool TrackResurrection => trackResurrection;
        public virtual object Target { get => _handle.Target; set => _handle.Target = value; }
    }

    public sealed class WeakReference<T>(T target, bool trackResurrection) where T : class
    {
        private readonly OwnedHandle _handle = OwnedHandle.Weak(target, trackResurrection);

        public WeakReference(T target) : this(target, false) { }

        public void SetTarget(T target) => _handle.Target = target;
        public bool TryGetTarget(out T target) => (target = AsClass<T>(_handle.Target)) != null;
    }
}

namespace System.Runtime.CompilerServices
{
    public sealed class ConditionalWeakTable<TKey, TValue> where TKey : class where TValue : class
    {
        public delegate TValue CreateValueCallback(TKey key);

        /// By the identity hash of the key.
        private readonly Dictionary<int, List<OwnedHandle>> _entries = new();
        private int _addsUntilPurge;

        private OwnedHandle Find(TKey key) =>
            _entries.TryGetValue(NativeHeap.IdentityHash(Errors.NotNull(key)), out var sharing) ? sharing.Find(entry => entry.Target == key) : null;

        public bool TryGetValue(TKey key, out TValue value)
        {
            OwnedHandle entry = Find(key);
            value = AsClass<TValue>(entry?.Dependent);
            KeepAlive(key);
            return entry != null;
        }

        public bool TryAdd(TKey key, TValue value)
        {
            // Making the entry may let other threads run, so it comes before the search.
            var entry = new OwnedHandle(NativeHeap.NewDependentHandle(key, value));
            if (Find(key) != null)
            {
                entry.Target = null;
                return false;
            }
            if (--_addsUntilPurge < 0) Purge();
            int hash = NativeHeap.IdentityHash(key);
            if (!_entries.TryGetValue(hash, out var sharing)) _entries[hash] = sharing = new(1);
            sharing.Add(entry);
            return true;
        }

        private void Purge()
        {
            foreach (var (hash, sharing) in new List<KeyValuePair<int, List<OwnedHandle>>>(_entries))
            {
                sharing.RemoveAll(entry => entry.Target == null);
                if (sharing.Count == 0) _entries.Remove(hash);
            }
            _addsUntilPurge = _entries.Count + 16;
        }

        public bool Remove(TKey key)
        {
            if (Find(key) is not { } entry) return false;
            entry.Target = null;
            return true;
        }

        public void Add(TKey key, TValue value)
        {
            if (!TryAdd(key, value)) throw new ArgumentException("An item with the same key has already been added.");
        }

        public void AddOrUpdate(TKey key, TValue value)
        {
            while (!TryAdd(key, value)) Remove(key);
        }

        public TValue GetValue(TKey key, CreateValueCallback createValueCallback)
        {
            TValue value;
            while (!TryGetValue(key, out value)) TryAdd(key, createValueCallback(key));
            return value;
        }

        public TValue GetOrCreateValue(TKey key) => GetValue(key, _ => Activator.CreateInstance<TValue>());
        public void Clear() => _entries.Clear();
    }
}
