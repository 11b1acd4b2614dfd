// The usual assertions. Their signatures are xunit's, since compiled tests bind to them.

[assembly: AssemblyVersion("2.9.3.0")]

namespace Xunit.Sdk
{
    public class XunitException(string userMessage) : Exception(userMessage);
}

namespace Xunit
{
    public class Assert
    {
        private const int MostShown = 10;

        protected Assert() { }

        public static void Fail(string message = null) => throw new Sdk.XunitException(message ?? "Assert.Fail");

        public static void True(bool condition) => True(condition, null);
        public static void True(bool? condition) => True(condition == true, null);
        public static void True(bool? condition, string userMessage) => True(condition == true, userMessage);
        public static void True(bool condition, string userMessage) { if (!condition) Fail(userMessage ?? "expected true"); }
        public static void False(bool condition) => False(condition, null);
        public static void False(bool? condition) => False(condition != false, null);
        public static void False(bool? condition, string userMessage) => False(condition != false, userMessage);
        public static void False(bool condition, string userMessage) { if (condition) Fail(userMessage ?? "expected false"); }

        public static void Null(object @object) => Check(@object is null, "", null, @object);
        public static void Null<T>(T? value) where T : struct => Null((object)value);
        public static void NotNull(object @object) => Check(@object is not null, "other than ", null, null);
        public static T NotNull<T>(T? value) where T : struct { NotNull((object)value); return value.Value; }
        public static void Same(object expected, object actual) => Check(expected == actual, "the very object ", expected, actual);
        public static void NotSame(object expected, object actual) => Check(expected != actual, "another object than ", expected, actual);

        public static void Equal<T>(T expected, T actual) => Check(AreEqual(expected, actual), "", expected, actual);
        public static void Equal<T>(T expected, T actual, IEqualityComparer<T> comparer) => Check(comparer.Equals(expected, actual), "", expected, actual);
        public static void Equal<T>(IEnumerable<T> expected, IEnumerable<T> actual) => Equal<object>(expected, actual);
        public static void Equal<T>(T[] expected, T[] actual) where T : unmanaged, IEquatable<T> => Equal<object>(expected, actual);
        public static void Equal<T>(ReadOnlySpan<T> expectedSpan, ReadOnlySpan<T> actualSpan) where T : IEquatable<T> => Equal<object>(expectedSpan.ToArray(), actualSpan.ToArray());
        public static void Equal<T>(Span<T> expectedSpan, Span<T> actualSpan) where T : IEquatable<T> => Equal<object>(expectedSpan.ToArray(), actualSpan.ToArray());
        public static void Equal(string expected, string actual) => Equal<object>(expected, actual);
        public static void Equal(double expected, double actual, int precision) => Equal(Math.Round(expected, precision), Math.Round(actual, precision));
        public static void Equal(float expected, float actual, int precision) => Equal((double)expected, actual, precision);
        public static void Equal(double expected, double actual, double tolerance) => Check(expected.Equals(actual) || Math.Abs(expected - actual) <= tolerance, "about ", expected, actual);
        public static void Equal(float expected, float actual, float tolerance) => Check(expected.Equals(actual) || Math.Abs(expected - actual) <= tolerance, "about ", expected, actual);
        public static void StrictEqual<T>(T expected, T actual) => Equal(expected, actual, EqualityComparer<T>.Default);
        public static void NotEqual<T>(T expected, T actual) => Check(!AreEqual(expected, actual), "other than ", expected, actual);
        public static void NotEqual<T>(IEnumerable<T> expected, IEnumerable<T> actual) => NotEqual<object>(expected, actual);

        public static void InRange<T>(T actual, T low, T high) where T : IComparable => Check(IsWithin(actual, low, high), "within ", new[] { low, high }, actual);
        public static void NotInRange<T>(T actual, T low, T high) where T : IComparable => Check(!IsWithin(actual, low, high), "outside ", new[] { low, high }, actual);

        public static void IsType(Type expectedType, object @object) => Equal(expectedType, @object?.GetType());
        public static T IsType<T>(object @object) { IsType(typeof(T), @object); return (T)@object; }
        public static void IsNotType<T>(object @object) => NotEqual(typeof(T), @object?.GetType());
        public static T IsAssignableFrom<T>(object @object) { Check(@object is T, "a kind of ", typeof(T), @object?.GetType()); return (T)@object; }

        public static void Contains(string expectedSubstring, string actualString) => Check(actualString?.Contains(expectedSubstring) == true, "a text with ", expectedSubstring, actualString);
        public static void DoesNotContain(string expectedSubstring, string actualString) => Check(actualString?.Contains(expectedSubstring) != true, "a text without ", expectedSubstring, actualString);
        public static void StartsWith(string expectedStartString, string actualString) => Check(actualString?.StartsWith(expectedStartString) == true, "the start ", expectedStartString, actualString);
        public static void EndsWith(string expectedEndString, string actualString) => Check(actualString?.EndsWith(expectedEndString) == true, "the end ", expectedEndString, actualString);

        public static void Empty(IEnumerable collection) => Check(ItemsOf(collection).Count == 0, "", new object[0], collection);
        public static void NotEmpty(IEnumerable collection) => True(collection.GetEnumerator().MoveNext(), "expected an item");
        public static T Single<T>(IEnumerable<T> collection) { var items = new List<T>(collection); Check(items.Count == 1, "a count of ", 1, items.Count); return items[0]; }
        public static void Contains<T>(T expected, IEnumerable<T> collection) => Check(Has(collection, expected), "the item ", expected, collection);
        public static void DoesNotContain<T>(T expected, IEnumerable<T> collection) => Check(!Has(collection, expected), "no item ", expected, collection);
        public static void Contains<T>(IEnumerable<T> collection, Predicate<T> filter) => True(new List<T>(collection).Exists(filter), "expected a matching item");
        public static void DoesNotContain<T>(IEnumerable<T> collection, Predicate<T> filter) => False(new List<T>(collection).Exists(filter), "expected no matching item");
        public static void All<T>(IEnumerable<T> collection, Action<T> action) => new List<T>(collection).ForEach(action);

        public static void Collection<T>(IEnumerable<T> collection, params Action<T>[] elementInspectors)
        {
            var items = new List<T>(collection);
            Check(items.Count == elementInspectors.Length, "a count of ", elementInspectors.Length, items.Count);
            for (int i = 0; i < items.Count; i++) elementInspectors[i](items[i]);
        }

        public static Exception Throws(Type exceptionType, Action testCode) => Exactly(exceptionType, Thrown(testCode));
        public static Exception Throws(Type exceptionType, Func<object> testCode) => Throws(exceptionType, () => { testCode(); });
        public static T Throws<T>(Action testCode) where T : Exception => (T)Throws(typeof(T), testCode);
        public static T Throws<T>(Func<object> testCode) where T : Exception => (T)Throws(typeof(T), testCode);
        public static T Throws<T>(string paramName, Action testCode) where T : ArgumentException { T error = Throws<T>(testCode); Equal(paramName, error.ParamName); return error; }
        public static T Throws<T>(string paramName, Func<object> testCode) where T : ArgumentException => Throws<T>(paramName, () => { testCode(); });
        public static T ThrowsAny<T>(Action testCode) where T : Exception => IsAssignableFrom<T>(Thrown(testCode));
        public static T ThrowsAny<T>(Func<object> testCode) where T : Exception => ThrowsAny<T>(() => { testCode(); });
        public static async Task<T> ThrowsAsync<T>(Func<Task> testCode) where T : Exception => (T)Exactly(typeof(T), await ThrownLater(testCode));
        public static async Task<T> ThrowsAnyAsync<T>(Func<Task> testCode) where T : Exception => IsAssignableFrom<T>(await ThrownLater(testCode));

        private static Exception Thrown(Action code)
        {
            try { code(); }
            catch (Exception error) { return error; }
            return null;
        }

        private static async Task<Exception> ThrownLater(Func<Task> code)
        {
            try { await code(); }
            catch (Exception error) { return error; }
            return null;
        }

        private static Exception Exactly(Type expected, Exception error)
        {
            if (error?.GetType() != expected) Fail("expected " + expected.FullName + ", got " + (error?.GetType().FullName ?? "no exception"));
            return error;
        }

        private static void Check<TExpected, TActual>(bool holds, string relation, TExpected expected, TActual actual)
        {
            if (!holds) Mismatch(relation, expected, actual);
        }

        private static void Check(bool holds, string relation, object expected, object actual)
        {
            if (!holds) Mismatch(relation, expected, actual);
        }

        private static void Mismatch(string relation, object expected, object actual) => Fail("expected " + relation + Shown(expected) + ", got " + Shown(actual));

        private static string Shown(object value)
        {
            if (Text.OfSimple(value) is { } text) return text;
            if (value is not IEnumerable sequence) return value.ToString();
            var items = new List<string>();
            foreach (object item in sequence)
            {
                items.Add(items.Count < MostShown ? Text.OfSimple(item) ?? item.ToString() : "...");
                if (items.Count > MostShown) break;
            }
            return "[" + string.Join(", ", items.ToArray()) + "]";
        }

        private static bool IsWithin<T>(T value, T low, T high) => Comparer<T>.Default.Compare(low, value) <= 0 && Comparer<T>.Default.Compare(value, high) <= 0;

        private static bool Has<T>(IEnumerable<T> collection, T wanted) =>
            collection is ISet<T> set ? set.Contains(wanted) : new List<T>(collection).Exists(item => AreEqual(wanted, item));

        private static List<object> ItemsOf(IEnumerable sequence)
        {
            var items = new List<object>();
            foreach (object item in sequence) items.Add(item);
            return items;
        }

        /// Collections are equal by their items: sets and dictionaries in any order, and others in theirs.
        private static bool AreEqual<T>(T expected, T actual)
        {
            if (EqualityComparer<T>.Default.Equals(expected, actual)) return true;
            if (expected is string || expected is not IEnumerable left || actual is not IEnumerable right) return false;
            if (left is Array one && right is Array other && !HaveOneShape(one, other)) return false;
            if (left is IDictionary wanted && right is IDictionary given)
                return wanted.Count == given.Count && ItemsOf(wanted.Keys).TrueForAll(key => given.Contains(key) && AreEqual(wanted[key], given[key]));
            List<object> lefts = ItemsOf(left), rights = ItemsOf(right);
            if (lefts.Count != rights.Count) return false;
            if (IsSet(left) && IsSet(right)) return new HashSet<object>(lefts).SetEquals(rights);
            for (int i = 0; i < lefts.Count; i++)
                if (!AreEqual(lefts[i], rights[i])) return false;
            return true;
        }

        private static bool IsSet(object collection) => Array.Exists(collection.GetType().GetInterfaces(), type => type.Name == "ISet`1");

        private static bool HaveOneShape(Array one, Array other)
        {
            for (int i = 0; i < one.Rank && i < other.Rank; i++)
                if (one.GetLength(i) != other.GetLength(i)) return false;
            return one.Rank == other.Rank;
        }
    }
}
