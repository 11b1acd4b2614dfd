// The default comparers, and those made of delegates.

namespace System.Collections.Generic
{
    public abstract class Comparer<T> : IComparer<T>, IComparer
    {
        public static Comparer<T> Default { get; } = new DefaultComparer<T>();
        public static Comparer<T> Create(Comparison<T> comparison) => new ComparisonComparer<T>(Errors.NotNull(comparison));
        public abstract int Compare(T x, T y);

        int IComparer.Compare(object x, object y) =>
            x == null ? (y == null ? 0 : -1) : y == null ? 1 : Compare(Items.Cast<T>(x, nameof(x)), Items.Cast<T>(y, nameof(y)));
    }

    internal sealed class DefaultComparer<T> : Comparer<T>
    {
        public override int Compare(T x, T y) => Defaults.Compare(x, y);
    }

    internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
    {
        public override int Compare(T x, T y) => comparison(x, y);
    }

    /// A collection's comparer. The default one is held as null, so that its code is inlined.
    internal readonly struct Order<T>(IComparer<T> comparer)
    {
        private readonly IComparer<T> _comparer = comparer is DefaultComparer<T> ? null : comparer;

        public IComparer<T> Comparer => _comparer ?? Comparer<T>.Default;

        [MethodImpl(AggressiveInlining)]
        public int Compare(T x, T y) => _comparer == null ? Defaults.Compare(x, y) : _comparer.Compare(x, y);
    }

    public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
    {
        public static EqualityComparer<T> Default { get; } = new DefaultEqualityComparer<T>();

        public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode) =>
            new DelegateEqualityComparer<T>(Errors.NotNull(equals), getHashCode);

        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);

        bool IEqualityComparer.Equals(object x, object y) =>
            x == y || (x != null && y != null && Equals(Items.Cast<T>(x, nameof(x)), Items.Cast<T>(y, nameof(y))));

        int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Items.Cast<T>(obj, nameof(obj)));
    }

    internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Defaults.Equal(x, y);
        public override int GetHashCode(T obj) => Defaults.Hash(obj);
    }

    internal sealed class DelegateEqualityComparer<T>(Func<T, T, bool> equals, Func<T, int> hash) : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => equals(x, y);
        public override int GetHashCode(T obj) => hash == null ? throw new NotSupportedException() : hash(obj);
    }

    public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
    {
        public static ReferenceEqualityComparer Instance { get; } = new();
        public new bool Equals(object x, object y) => x == y;
        public int GetHashCode(object obj) => NativeHeap.IdentityHash(obj);
    }
}

namespace System.Collections
{
    public sealed class Comparer : IComparer
    {
        public static readonly Comparer Default = new();
        public static readonly Comparer DefaultInvariant = Default;

        public int Compare(object a, object b)
        {
            if (a == b) return 0;
            if (a == null) return -1;
            if (b == null) return 1;
            if (a is IComparable first) return first.CompareTo(b);
            return b is IComparable second ? -second.CompareTo(a) : throw new ArgumentException("At least one object must implement IComparable.");
        }
    }

    public static class StructuralComparisons
    {
        private static readonly Structural s_instance = new();

        public static IComparer StructuralComparer => s_instance;
        public static IEqualityComparer StructuralEqualityComparer => s_instance;

        private sealed class Structural : IComparer, IEqualityComparer
        {
            public int Compare(object x, object y) => x is IStructuralComparable whole ? whole.CompareTo(y, this) : Comparer.Default.Compare(x, y);
            public new bool Equals(object x, object y) => x is IStructuralEquatable whole ? whole.Equals(y, this) : object.Equals(x, y);
            public int GetHashCode(object obj) => obj is IStructuralEquatable whole ? whole.GetHashCode(this) : obj?.GetHashCode() ?? 0;
        }
    }
}
