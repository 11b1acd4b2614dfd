// The dictionary of `object` from before generics.
//
// It enumerates its slots from the last to the first, and programs print that order. So it places keys as .NET does: by
// double hashing, in a table that is at most 72% full.

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private const float MostFull = 0.72f;

    private struct Slot
    {
        /// Null if the slot is free.
        public object Key;
        public object Value;
        public int Hash;
        /// A key was placed beyond it, so a search must go on.
        public bool IsPassed;
    }

    private readonly IEqualityComparer _comparer;
    private Slot[] _slots;
    private int _count, _passed, _version;
    private ICollection _keys, _values;

    public Hashtable() : this(0, null) { }
    public Hashtable(int capacity) : this(capacity, null) { }
    public Hashtable(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }
    public Hashtable(IDictionary d) : this(d, null) { }

    public Hashtable(int capacity, IEqualityComparer equalityComparer)
    {
        float size = Errors.NotNegative(capacity) / MostFull;
        if (size > int.MaxValue) throw new ArgumentException("The capacity is too large.", nameof(capacity));
        (_slots, _comparer) = (new Slot[Primes.AtLeast((int)size)], equalityComparer);
    }

    public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(Errors.NotNull(d).Count, equalityComparer)
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public virtual int Count => _count;
    public virtual ICollection Keys => _keys ??= new View(this, entry => entry.Key);
    public virtual ICollection Values => _values ??= new View(this, entry => entry.Value);
    public virtual bool IsReadOnly => false;
    public virtual bool IsFixedSize => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual object this[object key]
    {
        get => Find(key, HashOf(key), out Slot found) >= 0 ? found.Value : null;
        set => Store(key, value, mayReplace: true);
    }

    public virtual void Add(object key, object value) => Store(key, value, mayReplace: false);
    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key, HashOf(key), out _) >= 0;
    public virtual bool ContainsValue(object value) => Array.Exists(_slots, slot => slot.Key != null && Equals(slot.Value, value));
    public virtual void CopyTo(Array array, int arrayIndex) => new View(this, entry => entry).CopyTo(array, arrayIndex);
    public virtual IDictionaryEnumerator GetEnumerator() => new Enumerator(this, entry => entry);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public virtual object Clone() => new Hashtable(this, _comparer);

    public virtual void Remove(object key)
    {
        if (Find(key, HashOf(key), out Slot found) is not (var index and >= 0)) return;
        _slots[index] = new() { IsPassed = found.IsPassed };
        _count--;
        _version++;
    }

    public virtual void Clear()
    {
        if (_count == 0 && _passed == 0) return;
        _slots = new Slot[_slots.Length];
        _count = _passed = 0;
        _version++;
    }

    private int HashOf(object key) => (_comparer?.GetHashCode(Errors.NotNull(key)) ?? Errors.NotNull(key).GetHashCode()) & int.MaxValue;

    private static int Next(int index, int hash, int size) => (int)((index + 1L + (uint)hash * Primes.StepFactor % (uint)(size - 1)) % size);

    /// -1 if the key is missing. One thread may write meanwhile, so this keeps to one table, and reads each slot once.
    private int Find(object key, int hash, out Slot found)
    {
        Slot[] slots = _slots;
        for (int index = hash % slots.Length, left = slots.Length; ; index = Next(index, hash, slots.Length))
        {
            found = slots[index];
            if (found.Key != null && found.Hash == hash && (found.Key == key || (_comparer?.Equals(found.Key, key) ?? found.Key.Equals(key)))) return index;
            if (!found.IsPassed || --left == 0) return -1;
        }
    }

    private void Store(object key, object value, bool mayReplace)
    {
        int hash = HashOf(key), most = (int)(MostFull * _slots.Length);
        if (_count >= most) Rebuild(Primes.AtLeast(Items.Grown(_slots.Length, 0)));
        else if (_passed > most && _count > 100) Rebuild(_slots.Length);

        int index = Find(key, hash, out Slot found);
        if (index < 0)
        {
            Place(_slots, key, value, hash);
            _count++;
        }
        else if (mayReplace) _slots[index].Value = value;
        else throw new ArgumentException($"Item has already been added. Key in dictionary: '{found.Key}'  Key being added: '{key}'");
        _version++;
    }

    private void Place(Slot[] slots, object key, object value, int hash)
    {
        int index = hash % slots.Length;
        for (; slots[index].Key != null; index = Next(index, hash, slots.Length))
        {
            if (!slots[index].IsPassed) _passed++;
            slots[index].IsPassed = true;
        }
        slots[index] = slots[index] with { Key = key, Value = value, Hash = hash };
    }

    private void Rebuild(int size)
    {
        var slots = new Slot[size];
        _passed = 0;
        foreach (Slot slot in _slots)
            if (slot.Key != null) Place(slots, slot.Key, slot.Value, slot.Hash);
        _slots = slots;
        _version++;
    }

    private sealed class View(Hashtable table, Func<DictionaryEntry, object> pick) : ICollection
    {
        public int Count => table._count;
        public bool IsSynchronized => false;
        public object SyncRoot => table;
        public IEnumerator GetEnumerator() => new Enumerator(table, pick);

        public void CopyTo(Array array, int index)
        {
            Items.CheckRoom(array, index, Count);
            foreach (object item in this) array.SetValue(item, index++);
        }
    }

    private sealed class Enumerator(Hashtable table, Func<DictionaryEntry, object> pick) : IDictionaryEnumerator
    {
        private readonly int _version = table._version;
        private int _left = table._slots.Length;
        private DictionaryEntry? _entry;

        public DictionaryEntry Entry => _entry ?? throw Errors.Invalid("Enumeration has either not started or has already finished.");
        public object Key => Entry.Key;
        public object Value => Entry.Value;
        public object Current => pick(Entry);
        public void Reset() => (_left, _entry) = (Slots.Length, null);

        private Slot[] Slots => _version == table._version ? table._slots : throw Errors.Modified();

        public bool MoveNext()
        {
            Slot[] slots = Slots;
            _entry = null;
            while (_entry == null && _left > 0)
                if (slots[--_left] is { Key: not null } slot) _entry = new(slot.Key, slot.Value);
            return _entry != null;
        }
    }
}
