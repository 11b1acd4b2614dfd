// Assemblies, and the names by which types are found in them.

namespace System.Reflection;

public class Assembly
{
    private static Dictionary<nint, Assembly> s_known;
    /// Its `<Module>` type.
    private readonly nint _globals;

    private Assembly(nint globals) => _globals = globals;

    [MethodImpl(Indivisible)]
    internal static Assembly Of(nint type)
    {
        nint globals = NativeType.TypeBesideAt(type, 0);
        return (s_known ??= new()).FindOrAdd(globals, out _) ??= new(globals);
    }

    public static Assembly GetAssembly(Type type) => Errors.NotNull(type).Assembly;
    public static Assembly GetEntryAssembly() => Of(NativeType.ProgramType());
    [MethodImpl(NoInlining)] public static Assembly GetExecutingAssembly() => Of(NativeType.MethodOwner(NativeException.MethodAtDepth(1)));

    public string FullName => NativeType.TypeName(_globals, 4);
    public MethodInfo EntryPoint => (MethodInfo)MethodBase.Of(NativeType.EntryPoint(_globals));
    public AssemblyName GetName() => new(FullName);
    public override string ToString() => FullName;
    public Type[] GetTypes() => Type.Gather(index => NativeType.TypeBesideAt(_globals, index + 1));
    public Type GetType(string name) => GetType(name, false);

    public Type GetType(string name, bool throwOnError) =>
        new TypeNameParser(Errors.NotNull(name), part => NativeType.FindTypeBeside(_globals, part)).Parse() ?? (throwOnError ? throw TypeNameParser.NotFound(name) : null);

    public object CreateInstance(string typeName) => GetType(typeName) is { } type ? Activator.CreateInstance(type) : null;
    public static bool operator ==(Assembly left, Assembly right) => (object)left == right;
    public static bool operator !=(Assembly left, Assembly right) => (object)left != right;
}

public sealed class AssemblyName(string assemblyName)
{
    public string FullName => assemblyName;
    public string Name => assemblyName.Split(',')[0];
    public override string ToString() => assemblyName;
}

/// Reads `Name`1[[Argument, Assembly]][]&, Assembly`. The names of assemblies play no part.
internal sealed class TypeNameParser(string text, Func<string, nint> find)
{
    private int _next;

    public static Exception NotFound(string name) => new TypeLoadException($"Could not resolve type '{name}'.");
    private char Peek(int ahead = 0) => _next + ahead < text.Length ? text[_next + ahead] : '\0';

    private bool Take(char wanted)
    {
        if (Peek() != wanted) return false;
        _next++;
        return true;
    }

    /// Null if there is no such type.
    public Type Parse()
    {
        int start = _next;
        while (Peek() is not ('\0' or '[' or ']' or ',' or '*' or '&')) _next++;
        Type type = NativeType.TypeObject(find(text[start.._next].Trim()));
        if (type != null && Peek() == '[' && Peek(1) is not (']' or ',' or '*')) type = Instantiate(type);
        while (type != null)
        {
            if (Take('*')) type = type.MakePointerType();
            else if (Take('&')) type = type.MakeByRefType();
            else if (Take('['))
            {
                bool isVector = Peek() == ']';
                int rank = 1;
                for (Take('*'); Take(','); Take('*')) rank++;
                type = !Take(']') ? null : isVector ? type.MakeArrayType() : type.MakeArrayType(rank);
            }
            else break;
        }
        return type;
    }

    private Type Instantiate(Type definition)
    {
        var arguments = new List<Type>();
        for (bool more = Take('['); more; more = Take(','))
        {
            bool isQualified = Take('[');
            if (Parse() is not { } argument) return null;
            arguments.Add(argument);
            if (isQualified) _next = text.IndexOf(']', _next) is var end and >= 0 ? end + 1 : text.Length;
        }
        return Take(']') && definition.IsGenericTypeDefinition ? definition.MakeGenericType(arguments.ToArray()) : null;
    }
}
