// Calls the public methods of many types with awkward arguments, and prints a line for each call.
// With arguments, it keeps to the methods that they name, as the first word of a line does.

using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Reflection;
using System.Text;

const int CallsOfEach = 400;

// Each value is made anew, as a call may change it.
var samples = new Dictionary<Type, Func<Array>>();
void Add<T>(Func<T[]> make) => samples[typeof(T)] = make;

Add<bool>(() => [true, false]);
Add<char>(() => ['a', 'B', '5', ' ', 'é', 'ß', '\u0660', '\ud800', ',']);
Add<sbyte>(() => [-128, 5]);
Add<byte>(() => [0, 65, 255]);
Add<short>(() => [0, -3, short.MinValue, short.MaxValue]);
Add<ushort>(() => [0, ushort.MaxValue]);
Add<int>(() => [0, 1, 2, 3, -1, 10, 16, 100, int.MaxValue, int.MinValue]);
Add<uint>(() => [0, 5, uint.MaxValue]);
Add<long>(() => [0, 1, -7, 1_000_000_007, long.MaxValue, long.MinValue]);
Add<ulong>(() => [0, 5, ulong.MaxValue]);
Add<Int128>(() => [5, -1, Int128.MinValue]);
Add<UInt128>(() => [5, UInt128.MaxValue]);
Add<Half>(() => [(Half)1.5f, (Half)(-2f), Half.NaN, -Half.Zero]);
Add<float>(() => [0, -0f, 1.5f, -2.5f, 0.1f, 3e10f, float.NaN, float.NegativeInfinity]);
Add<double>(() => [0, -0.0, 1.5, 2.5, -2.5, 0.1, 1e19, 123456.789, 1e-310, double.NaN, double.PositiveInfinity]);
Add<decimal>(() => [0, 1.50m, -2.5m, 100, decimal.MaxValue]);
Add<BigInteger>(() => [0, 1, -7, 5_000_000_000, BigInteger.Pow(10, 25)]);
Add<Complex>(() => [new(1, 2), new(-3, 0), new(double.PositiveInfinity, 1)]);
Add<string>(() => [null, "", "a", "Hello, World", " 12 ", "-1.5", "ff", "true", "l", "G", "x2", "ÉéİıS", "1:02:03"]);
Add<object>(() => [null, 1, "5", 2.5, true, 'x', DayOfWeek.Friday, 7L]);
Add<Rune>(() => [new('a'), new(0x1F600)]);
Add<StringBuilder>(() => [new("Hello, World")]);
Add<Encoding>(() => [Encoding.UTF8, Encoding.Unicode, Encoding.ASCII]);
Add<TimeSpan>(() => [TimeSpan.Zero, new(1, 2, 3, 4, 5), TimeSpan.FromSeconds(-90), TimeSpan.FromHours(2), TimeSpan.MaxValue]);
Add<DateTime>(() => [new(2020, 2, 29, 13, 4, 5), new(1999, 12, 31, 0, 0, 0, DateTimeKind.Utc), DateTime.MinValue, DateTime.MaxValue]);
Add<DateTimeOffset>(() => [new(2020, 2, 29, 13, 4, 5, TimeSpan.FromHours(2))]);
Add<Guid>(() => [Guid.Empty, new("01234567-89ab-cdef-0123-456789abcdef")]);
Add<Version>(() => [new(1, 2), new(1, 2, 3, 4)]);
Add<Random>(() => [new(1)]);
Add<MemoryStream>(() => [new([1, 2, 3]), new()]);
Add<StringReader>(() => [new("ab\r\ncd")]);
Add<Array>(() => [new[] { 3, 1, 2, 1 }, null]);
Add<ArrayList>(() => [[3, 1, 2]]);
Add<Hashtable>(() => [new() { [1] = 2 }]);
Add<BitArray>(() => [new(new[] { true, false, true })]);
Add<List<int>>(() => [new() { 3, 1, 2, 1 }]);
Add<Queue<int>>(() => [new(new[] { 3, 1 })]);
Add<Stack<int>>(() => [new(new[] { 3, 1 })]);
Add<LinkedList<int>>(() => [new(new[] { 3, 1 })]);
Add<HashSet<int>>(() => [new() { 3, 1, 2 }]);
Add<SortedSet<int>>(() => [new() { 3, 1, 10 }]);
Add<Dictionary<int, int>>(() => [new() { [3] = 1, [1] = 2 }]);
Add<SortedList<int, int>>(() => [new() { [3] = 1, [1] = 2 }]);
Type[] subjects = [.. samples.Keys.Where(type => type != typeof(object)), typeof(Math), typeof(MathF), typeof(Convert), typeof(BitConverter), typeof(BitOperations), typeof(Enumerable)];

Add<char[]>(() => [null, [], ['l', ' ', 'o']]);
Add<byte[]>(() => [null, [1, 200, 3, 4, 5, 6, 7, 8, 9]]);
Add<int[]>(() => [null, [3, 1, 2, 1]]);
Add<string[]>(() => [["l", null, ", "]]);
Add<object[]>(() => [[1, "b", null]]);
Add<IEnumerable<int>>(() => [null, new int[0], new[] { 2, 9 }, new List<int> { 3, 1, 2, 1 }, Enumerable.Range(0, 5).Where(item => item != 2), new[] { int.MaxValue, 1 }]);
Add<IEnumerable<double>>(() => [new double[0], new[] { 0.1, double.NaN, -0.0 }, new[] { 0.1, 0.2, 0.3 }]);
Add<IEnumerable<int?>>(() => [new int?[] { null }, new int?[] { 2, null, 5 }]);
Add<Func<int, bool>>(() => [null, item => item > 1, item => false]);
Add<Func<int, int>>(() => [null, item => item % 2]);
Add<Func<int, int, int>>(() => [(left, right) => left - right]);
Add<Predicate<int>>(() => [null, item => item == 1, item => false]);
Add<Comparison<int>>(() => [null, (left, right) => right.CompareTo(left)]);
Add<IComparer<int>>(() => [null, Comparer<int>.Create((left, right) => right.CompareTo(left))]);
Add<IEqualityComparer<int>>(() => [null]);
Add<Index>(() => [0, 2, ^0, ^1, ^9]);
Add<Range>(() => [Range.All, 1..3, ^3..^1, 2..1, ^9..9]);
Add<IFormatProvider>(() => [null]);
Add<StringComparison>(() => [StringComparison.Ordinal, StringComparison.OrdinalIgnoreCase, StringComparison.InvariantCultureIgnoreCase]);
Add<StringSplitOptions>(() => [StringSplitOptions.None, StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries]);
Add<MidpointRounding>(() => [MidpointRounding.ToEven, MidpointRounding.AwayFromZero, MidpointRounding.ToZero]);
Add<NumberStyles>(() => [NumberStyles.Integer, NumberStyles.Any, NumberStyles.HexNumber]);

// What they give depends on the time, on chance or on earlier calls, or is an object of a private class.
string[] unsteady = ["get_Now", "get_UtcNow", "get_Today", "NewGuid", "Intern", "IsInterned", "Random..ctor", "get_Shared", "get_Comparer", "CreateSetComparer", "GetEnumerator"];
Type[] withSeededHash = [typeof(string), typeof(Complex), typeof(Int128), typeof(UInt128), typeof(BigInteger), typeof(Encoding)];

var wanted = args.ToHashSet();
foreach (Type type in subjects)
{
    MethodBase[] constructors = type.IsAbstract || type == typeof(string) ? [] : type.GetConstructors();
    MethodInfo[] methods = type.GetMethods(BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly);
    foreach (MethodBase method in methods.Select(ForInt32).Concat(constructors))
    {
        Type[] parameters = Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);
        Type result = (method as MethodInfo)?.ReturnType ?? type;
        string name = $"{type.Name}.{method.Name}", key = $"{name}({string.Join(',', parameters.Select(parameter => parameter.ToString().Replace("System.", "")))}){result.Name}";
        bool isCallable = !method.ContainsGenericParameters && !result.IsByRef && !result.IsByRefLike
            && parameters.All(parameter => samples.ContainsKey(parameter) || (parameter.IsByRef && method.Name.StartsWith("Try")));
        bool isSteady = !unsteady.Contains(method.Name) && !unsteady.Contains(name) && !(method.Name == "GetHashCode" && withSeededHash.Contains(type));
        if (isCallable && isSteady && (wanted.Count == 0 || wanted.Contains(key))) Sweep(type, method, parameters, key);
    }
}

static MethodBase ForInt32(MethodInfo method)
{
    try { return method.IsGenericMethod ? method.MakeGenericMethod(Array.ConvertAll(method.GetGenericArguments(), _ => typeof(int))) : method; }
    catch (ArgumentException) { return method; }
}

void Sweep(Type type, MethodBase method, Type[] parameters, string key)
{
    var random = new Random(5);
    object Pick(Type of) => samples[of]() is var all ? all.GetValue(random.Next(all.Length)) : null;

    bool hasReceiver = !method.IsStatic && method is MethodInfo;
    bool mayAllocate = !(type.IsValueType || type == typeof(Math) || type == typeof(Convert)) || type == typeof(BigInteger) || method.Name == "ToString";
    var seen = new HashSet<string>();
    for (int call = 0; call < CallsOfEach; call++)
    {
        object receiver = hasReceiver ? Pick(type) : null;
        object[] arguments = Array.ConvertAll(parameters, parameter => parameter.IsByRef ? null : Pick(parameter));
        bool isHuge = arguments.Any(argument => argument is int.MaxValue or int.MinValue or long and > 1000L);
        string line = $"{key} {Text(receiver)} {Text(arguments)}";
        if ((hasReceiver && receiver == null) || (mayAllocate && isHuge) || !seen.Add(line)) continue;
        string outcome;
        try
        {
            object result = method is ConstructorInfo constructor ? constructor.Invoke(arguments) : method.Invoke(receiver, arguments);
            outcome = $"{Text(result)} {Text(receiver)} {Text(arguments)}";
        }
        catch (Exception failure)
        {
            // A query may throw only once it is read.
            Exception cause = failure is TargetInvocationException ? failure.InnerException : failure;
            // Where several arguments may be bad, either library may name any of them.
            outcome = cause is ArgumentException && arguments.Length > 3 ? nameof(ArgumentException) : cause.GetType().Name;
        }
        Console.WriteLine($"{line} => {outcome}");
    }
}

static string Text(object value) => value switch
{
    null => "null",
    string text => $"\"{string.Concat(text.Take(80).Select(unit => unit is >= ' ' and <= '~' ? $"{unit}" : $"\\u{(int)unit:x4}"))}\"",
    Delegate or IComparer<int> => "function",
    DateTime time => time.ToString("o"),
    MemoryStream stream => $"{Text(stream.ToArray())}@{stream.Position}",
    Encoding encoding => Text(encoding.GetBytes("é")),
    IEnumerable items => $"[{string.Join(',', items.Cast<object>().Take(20).Select(Text))}]",
    _ => Text(value.ToString()),
};
