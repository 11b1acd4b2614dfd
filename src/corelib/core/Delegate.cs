// Delegates. Their fields are in runtime/Layouts.cs, and `il` writes `.ctor` and `Invoke`.

using System.Reflection;

namespace System;

public abstract partial class Delegate : ICloneable
{
    private Delegate Last => _list == null ? this : _list[_function - 1];
    private nint MethodHandle => NativeType.MethodOfFunction(_function != 0 ? _function : _code);
    private ReadOnlySpan<Delegate> Parts => _list == null ? new[] { this } : new ReadOnlySpan<Delegate>(_list, 0, (int)_function);

    public object Target => Last._receiver == (object)Last ? null : Last._receiver;
    public MethodInfo Method => new RuntimeMethodInfo(Last.MethodHandle);
    public bool HasSingleTarget => _list == null;

    public virtual Delegate[] GetInvocationList() => Parts.ToArray();
    public object DynamicInvoke(params object[] args) => GetType().GetMethod("Invoke").Invoke(this, args);

    public virtual object Clone()
    {
        var copy = (Delegate)MemberwiseClone();
        if (_receiver == (object)this) copy._receiver = copy;
        return copy;
    }

    public override bool Equals(object obj)
    {
        if (obj is not Delegate other || HandleOfObject(other) != HandleOfObject(this)) return false;
        if (_list != null || other._list != null) return Parts.SequenceEqual(other.Parts);
        return Target == other.Target && (_code == other._code && _function == other._function || MethodHandle == other.MethodHandle);
    }

    public override int GetHashCode() => NativeHeap.IdentityHash(Target) * 33 + (int)HandleOfObject(this);

    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null) return b;
        if (b is null) return a;
        RequireSameType(a, b);
        return a.Appending(b.Parts);
    }

    /// The first to extend a list writes on in its array, so a run of `+=` takes constant time for each.
    [MethodImpl(Indivisible)]
    private Delegate Appending(ReadOnlySpan<Delegate> added)
    {
        ReadOnlySpan<Delegate> own = Parts;
        int length = checked(own.Length + added.Length);
        Delegate[] list = _list;
        if (list == null || length > list.Length || list[own.Length] is not null)
            own.CopyTo(list = new Delegate[Math.Max(length, 2 * own.Length)]);
        added.CopyTo(list.AsSpan(own.Length));
        return Multicast(list, length);
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate Combine(ReadOnlySpan<Delegate> delegates)
    {
        Delegate all = null;
        foreach (Delegate next in delegates) all = Combine(all, next);
        return all;
    }

    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        RequireSameType(source, value);
        ReadOnlySpan<Delegate> parts = source.Parts, unwanted = value.Parts;
        int at = parts.LastIndexOf(unwanted);
        return at < 0 ? source : source.Joining(parts[..at], parts[(at + unwanted.Length)..]);
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        while (Remove(source, value) is var rest && (object)rest != source) source = rest;
        return source;
    }

    public static Delegate CreateDelegate(Type type, MethodInfo method) => method.CreateDelegate(type);
    public static Delegate CreateDelegate(Type type, object target, string method) => CreateDelegate(type, target, Named(target.GetType(), method, BindingFlags.Instance));
    public static Delegate CreateDelegate(Type type, Type target, string method) => CreateDelegate(type, Named(target, method, BindingFlags.Static));
    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) => method.CreateDelegate(type, firstArgument);

    private static MethodInfo Named(Type owner, string name, BindingFlags kind) =>
        owner.GetMethod(name, kind | BindingFlags.Public | BindingFlags.NonPublic)
            ?? throw new ArgumentException("Cannot bind to the target method because its signature is not compatible with that of the delegate type.");

    private Delegate Joining(ReadOnlySpan<Delegate> first, ReadOnlySpan<Delegate> second)
    {
        if (first.Length + second.Length <= 1) return !first.IsEmpty ? first[0] : !second.IsEmpty ? second[0] : null;
        var list = new Delegate[first.Length + second.Length];
        first.CopyTo(list);
        second.CopyTo(list.AsSpan(first.Length));
        return Multicast(list, list.Length);
    }

    private Delegate Multicast(Delegate[] list, int length)
    {
        var joined = (Delegate)NativeHeap.NewObject(HandleOfObject(this));
        joined._receiver = joined;
        joined._code = _list != null ? _code : NativeType.MulticastCode(HandleOfObject(this));
        joined._list = list;
        joined._function = length;
        return joined;
    }

    private static void RequireSameType(Delegate a, Delegate b)
    {
        if (HandleOfObject(a) != HandleOfObject(b)) throw new ArgumentException("Delegates must be of the same type.");
    }

    internal static void RequireStatic(nint function)
    {
        if ((NativeType.MethodAttributes(NativeType.MethodOfFunction(function)) & (int)MethodAttributes.Static) == 0)
            throw new ArgumentException("Delegate to an instance method cannot have null 'this'.");
    }
}

public abstract class MulticastDelegate : Delegate
{
    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => Equals(d1, d2);
    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => !Equals(d1, d2);
}
