// The facts of one class: finding them, and running each case on a new instance.

namespace Osrjit.Runner;

internal sealed class TestClass(Type type, Fixtures shared, Results results)
{
    private readonly Fixtures _fixtures = new(shared);

    public static void Run(Assembly assembly, string name, Filter filter, Fixtures shared, Results results)
    {
        TestClass tests;
        List<MethodInfo> facts;
        try
        {
            tests = new(assembly.GetType(name, true), shared, results);
            facts = tests.Facts();
        }
        catch (Exception error)
        {
            if (filter.Admits(name + ".")) results.Begin(name).Fail(error);
            return;
        }
        foreach (MethodInfo fact in facts)
            if (filter.Admits(name + "." + fact.Name)) tests.RunFact(fact, name + "." + fact.Name);
        tests._fixtures.Release(name, results);
    }

    private static bool IsMark(object attribute) =>
        attribute.IsA("FactAttribute") || attribute.IsA("ConditionalFactAttribute") || attribute.IsA("ConditionalTheoryAttribute");

    /// Those of the base classes first, and each class's in the order of its text.
    private List<MethodInfo> Facts()
    {
        var facts = new List<MethodInfo>();
        if (type.IsAbstract && type.ContainsGenericParameters && !type.IsSealed) return facts;
        MethodInfo[] methods = type.GetMethods(Reflect.Any | BindingFlags.FlattenHierarchy);
        for (Type owner = type; owner != null && owner != typeof(object); owner = owner.BaseType)
        {
            var own = new List<MethodInfo>();
            foreach (MethodInfo method in methods)
                if (method.DeclaringType == owner && RunsHere(method) && Array.Exists(method.GetCustomAttributes(true), IsMark)) own.Add(method);
            own.Sort((left, right) => left.MetadataToken - right.MetadataToken);
            facts.InsertRange(0, own);
        }
        return facts;
    }

    private bool RunsHere(MethodInfo method)
    {
        Type owner = method.DeclaringType;
        if (owner == type) return method.IsStatic || !type.IsAbstract;
        bool isConcrete = !type.IsAbstract && !type.ContainsGenericParameters && (type.IsPublic || type.IsNestedPublic);
        // A static fact runs once, in its own class, where it can.
        return isConcrete && (!method.IsStatic || owner.IsGenericType || owner.Assembly != type.Assembly);
    }

    private void RunFact(MethodInfo method, string name)
    {
        List<Row> rows = null;
        string obstacle;
        try
        {
            object[] attributes = method.GetCustomAttributes(true);
            obstacle = type.ContainsGenericParameters ? "its class is generic" : Skips.Reason(type, method, attributes);
            if (obstacle == null) rows = Row.AllOf(type, method, attributes);
        }
        catch (Exception error)
        {
            results.Begin(name).Fail(error);
            return;
        }
        if (obstacle != null) results.Begin(name).Skip(obstacle);
        else if (rows == null) RunCase(method, name, new Row(new object[0], null));
        else for (int i = 0; i < rows.Count; i++) RunCase(method, name + "[" + (i + 1) + "](" + rows[i] + ")", rows[i]);
    }

    private void RunCase(MethodInfo method, string name, Row row)
    {
        results.Begin(name);
        if (row.Skip != null)
        {
            results.Skip(row.Skip);
            return;
        }
        Exception failure = null;
        object instance = null;
        try
        {
            if (!method.IsStatic) instance = _fixtures.Create(type);
            if (Reflect.Awaited(Call(method, instance, row.Values)) is int code && GivesCode(method.ReturnType) && code != Results.Success)
                throw new Failure("it returned " + code + ", not " + Results.Success);
        }
        catch (Exception error) { failure = error; }
        try { Fixtures.Dispose(instance); }
        catch (Exception error) { failure ??= error; }
        if (failure == null) results.Pass();
        else results.Fail(failure);
    }

    /// A mere `Task` may happen to be a `Task<int>`.
    private static bool GivesCode(Type result) => result == typeof(int) || result.IsGenericType;

    private static object Call(MethodInfo method, object instance, object[] values)
    {
        bool isAsyncVoid = method.ReturnType == typeof(void) && Array.Exists(method.GetCustomAttributes(false), it => it.IsA("AsyncStateMachineAttribute"));
        return isAsyncVoid ? CallAndWait(method, instance, values) : Arguments.Call(method, instance, values);
    }

    private static object CallAndWait(MethodInfo method, object instance, object[] values) => new AsyncVoid().Run(method, instance, values);
}
