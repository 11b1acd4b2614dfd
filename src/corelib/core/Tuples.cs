// What tuples of every length and both kinds share.

namespace System;

internal static class Tuples
{
    public static string Format(ITuple tuple)
    {
        var text = new StringBuilder("(");
        for (int i = 0; i < tuple.Length; i++) text.Append(i == 0 ? "" : ", ").Append(tuple[i]);
        return text.Append(')').ToString();
    }

    public static bool Equal(ITuple tuple, object other, IEqualityComparer comparer)
    {
        if (other?.GetType() != tuple.GetType()) return false;
        for (int i = 0; i < tuple.Length; i++)
            if (!comparer.Equals(tuple[i], ((ITuple)other)[i])) return false;
        return true;
    }

    public static int Hash(ITuple tuple, IEqualityComparer comparer)
    {
        var hash = new HashCode();
        for (int i = 0; i < tuple.Length; i++) hash.Add(comparer.GetHashCode(tuple[i]));
        return hash.ToHashCode();
    }

    public static int Compare(ITuple tuple, object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other.GetType() != tuple.GetType()) throw new ArgumentException($"Argument must be of type {tuple.GetType()}.", nameof(other));
        for (int i = 0; i < tuple.Length; i++)
            if (comparer.Compare(tuple[i], ((ITuple)other)[i]) is var order and not 0) return order;
        return 0;
    }
}
