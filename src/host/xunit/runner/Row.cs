// The data of a theory.

namespace Osrjit.Runner;

internal sealed class Row(object[] values, string skip)
{
    public object[] Values => values;
    /// Why it is not run, if it is not.
    public string Skip => skip;

    /// Null for a fact.
    public static List<Row> AllOf(Type type, MethodInfo method, object[] attributes)
    {
        if (!Array.Exists(attributes, it => it.IsA("TheoryAttribute") || it.IsA("ConditionalTheoryAttribute"))) return null;
        var rows = new List<Row>();
        foreach (object source in Array.FindAll(attributes, it => it.IsA("DataAttribute")))
        {
            var skip = (string)source.Property("Skip");
            foreach (object item in ItemsOf(source, type, method)) rows.Add(Of(item, skip));
        }
        return rows.Count > 0 ? rows : throw new Failure("the theory has no data");
    }

    private static IEnumerable ItemsOf(object source, Type type, MethodInfo method)
    {
        object data;
        if (source.Property("MemberName") is string member)
        {
            var arguments = (object[])(source.Property("Parameters") ?? source.Property("Arguments"));
            data = ((Type)source.Property("MemberType") ?? type).Static(member, arguments ?? new object[] { null });
        }
        else if (source.Property("Class") is Type rows) data = Activator.CreateInstance(rows);
        else if (source.IsA("InlineDataAttribute") && source.Property("Data") is object[] values) data = new[] { values };
        else data = source.GetType().GetMethod("GetData", new[] { typeof(MethodInfo) })?.Call(source, method);
        return Reflect.Awaited(data) as IEnumerable ?? throw new Failure(source.GetType().Name + " gives no sequence of rows");
    }

    private static Row Of(object item, string skip)
    {
        // `InlineData(null)` passes a null array.
        if (item == null) return new(new object[] { null }, skip);
        if (item is object[] values) return new(values, skip);
        if (item.Interface("ITheoryDataRow") is { } row) return new((object[])row.GetMethod("GetData").Call(item), skip ?? (string)item.Property("Skip"));
        return new(item.Interface("ITuple") != null ? PartsOf(item) : new[] { item }, skip);
    }

    private static object[] PartsOf(object item)
    {
        var tuple = (System.Runtime.CompilerServices.ITuple)item;
        var parts = new object[tuple.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = tuple[i];
        return parts;
    }

    public override string ToString() => string.Join(", ", Array.ConvertAll(values, value => Text.OfSimple(value) ?? "..."));
}
