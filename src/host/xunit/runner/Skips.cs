// The attributes that keep a fact from running. The runtime is taken to be CoreCLR on x86-64 Linux.

namespace Osrjit.Runner;

internal static class Skips
{
    /// Null if the fact is to run.
    public static string Reason(Type type, MethodInfo method, object[] attributes)
    {
        foreach (object attribute in attributes)
            if (!attribute.IsA("DataAttribute") && ReasonOfFact(attribute, type) is { } reason) return reason;
        return Reflect.IsWhole ? ReasonOfMarks(type, method) : null;
    }

    private static string ReasonOfFact(object attribute, Type type)
    {
        if (attribute.Property("Explicit") is true) return "it is explicit";
        if (attribute.Property("Skip") is not string reason) return null;
        Type owner = (Type)attribute.Property("SkipType") ?? type;
        if (attribute.Property("SkipUnless") is string wanted) return Holds(owner, wanted) ? null : reason;
        return attribute.Property("SkipWhen") is not string unwanted || Holds(owner, unwanted) ? reason : null;
    }

    private static string ReasonOfMarks(Type type, MethodInfo method)
    {
        var marks = new List<CustomAttributeData>(type.Assembly.GetCustomAttributesData());
        for (Type owner = type; owner != typeof(object) && owner != null; owner = owner.BaseType) marks.AddRange(owner.GetCustomAttributesData());
        marks.AddRange(method.GetCustomAttributesData());
        foreach (CustomAttributeData mark in marks)
            if (mark.AttributeType.Namespace == "Xunit" && ReasonOf(new Mark(mark, type)) is { } reason) return reason;
        return null;
    }

    private static string ReasonOf(Mark mark) => mark.Name switch
    {
        "ConditionalFactAttribute" or "ConditionalTheoryAttribute" or "ConditionalClassAttribute" or "ConditionalAssemblyAttribute" =>
            mark.FalseCondition() is { } condition ? condition + " is false" : null,
        "ActiveIssueAttribute" => mark.AppliesHere && mark.FalseCondition() == null ? "active issue " + mark.Text : null,
        "SkipOnPlatformAttribute" or "SkipOnTargetFrameworkAttribute" or "SkipOnCoreClrAttribute" => mark.AppliesHere ? mark.Text ?? "it is not for this runtime" : null,
        "PlatformSpecificAttribute" => mark.AppliesHere ? null : "it is for another platform",
        _ => null,
    };

    private static bool Holds(Type owner, string condition) => (bool)owner.Static(condition, new object[0]);

    /// An attribute's arguments, by their types: the real attributes throw them away.
    private sealed class Mark
    {
        private readonly List<string> _conditions = new();
        private readonly Type _owner;

        public string Name { get; }
        public string Text { get; }
        /// Whether each of its sets, of platforms, runtimes and so on, has the present one.
        public bool AppliesHere { get; } = true;

        public Mark(CustomAttributeData data, Type testClass)
        {
            (Name, _owner) = (data.AttributeType.Name, testClass);
            foreach (CustomAttributeTypedArgument argument in data.ConstructorArguments)
            {
                if (argument.ArgumentType.IsEnum) AppliesHere &= HasPresent(argument.ArgumentType, Convert.ToInt64(argument.Value));
                else if (argument.Value is Type owner) _owner = owner;
                else if (argument.Value is IEnumerable<CustomAttributeTypedArgument> names)
                    foreach (CustomAttributeTypedArgument name in names) _conditions.Add(name.Value as string);
                else Text ??= argument.Value?.ToString();
            }
        }

        public string FalseCondition() => _conditions.Find(name => !string.IsNullOrEmpty(name) && !Holds(_owner, name));
    }

    private static bool HasPresent(Type set, long bits)
    {
        foreach (FieldInfo member in set.GetFields(BindingFlags.Public | BindingFlags.Static))
            if ((Convert.ToInt64(member.GetRawConstantValue()) & bits) != 0 && IsPresent(member.Name)) return true;
        return false;
    }

    private static bool IsPresent(string name) => name switch
    {
        "Linux" or "X64" or "Netcoreapp" or "CoreCLR" => true,
        "Release" or "Checked" or "Debug" => name == typeof(object).Assembly.GetCustomAttribute<AssemblyConfigurationAttribute>()?.Configuration,
        "RegularRun" => !Knobs.IsStress,
        _ => Knobs.IsOn(name),
    };
}
