// Chooses among overloads. A program's own binder is not consulted.

namespace System.Reflection;

public readonly struct ParameterModifier;

public abstract class Binder
{
    /// The most specific of the methods that take arguments of these types, where null stands for a null reference.
    internal static T Best<T>(T[] methods, Type[] types) where T : MethodBase
    {
        Errors.NotNull(types);
        T[] fitting = Array.FindAll(methods, method => Takes(method, types));
        T best = Array.Find(fitting, method => Array.TrueForAll(fitting, other => Takes(other, method.ParameterTypes)));
        return best == null && fitting.Length > 0 ? throw Ambiguous(fitting[0]) : best;
    }

    private static bool Takes(MethodBase method, Type[] types)
    {
        Type[] parameters = method.ParameterTypes;
        if (parameters.Length != types.Length) return false;
        for (int i = 0; i < types.Length; i++)
        {
            (Type wanted, Type given) = (parameters[i], types[i]);
            bool widens = given != null && wanted.IsPrimitive && Boxing.Widens(Boxing.CodeOf(given._handle), Boxing.CodeOf(wanted._handle));
            if (given != null && !widens && !wanted.IsAssignableFrom(given)) return false;
        }
        return true;
    }

    internal static Exception Ambiguous(MemberInfo member) => new AmbiguousMatchException($"Ambiguous match found for '{member.DeclaringType} {member}'.");
}
