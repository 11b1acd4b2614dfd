// Prints the public types of the core library, or those that the arguments name, each with its public interfaces.

string[] homes = ["mscorlib", "netstandard", "System.Runtime", "System.Collections", "System.Runtime.Intrinsics"];
Type Find(string name) => homes.Select(home => Type.GetType($"{name}, {home}")).FirstOrDefault(found => found != null);
foreach (Type type in args.Length > 0 ? args.Select(Find) : typeof(object).Assembly.GetTypes())
{
    if (type == null || !(type.IsPublic || type.IsNestedPublic && type.DeclaringType.IsPublic)) continue;
    var interfaces = type.GetInterfaces().Where(it => it.IsPublic).Select(it => $" {it.Namespace}.{it.Name}");
    Console.WriteLine(type.FullName + string.Concat(interfaces));
}
