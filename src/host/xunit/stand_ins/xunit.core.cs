// What marks a test and gives it data. The runner gives all this its meaning.

[assembly: AssemblyVersion("2.9.3.0")]

namespace Xunit.Sdk
{
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public abstract class DataAttribute : Attribute
    {
        public virtual string Skip { get; set; }
        public abstract IEnumerable<object[]> GetData(MethodInfo testMethod);
    }
}

namespace Xunit
{
    [AttributeUsage(AttributeTargets.Method)]
    public class FactAttribute : Attribute
    {
        public virtual string Skip { get; set; }
        public virtual string DisplayName { get; set; }
        public virtual int Timeout { get; set; }
    }

    [AttributeUsage(AttributeTargets.Method)]
    public class TheoryAttribute : FactAttribute;

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class InlineDataAttribute(params object[] data) : Sdk.DataAttribute
    {
        public override IEnumerable<object[]> GetData(MethodInfo testMethod) => new[] { data };
    }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MemberDataAttribute(string memberName, params object[] parameters) : Sdk.DataAttribute
    {
        public string MemberName => memberName;
        public object[] Parameters => parameters;
        public Type MemberType { get; set; }
        public bool DisableDiscoveryEnumeration { get; set; }
        public override IEnumerable<object[]> GetData(MethodInfo testMethod) => throw new NotSupportedException("Only the runner reads the member.");
    }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public class ClassDataAttribute(Type @class) : Sdk.DataAttribute
    {
        public Type Class => @class;
        public override IEnumerable<object[]> GetData(MethodInfo testMethod) => (IEnumerable<object[]>)Activator.CreateInstance(@class);
    }

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class TraitAttribute(string name, string value) : Attribute;

    public sealed class CollectionAttribute(string name) : Attribute;
    public sealed class CollectionDefinitionAttribute(string name) : Attribute { public bool DisableParallelization { get; set; } }
    public sealed class CollectionBehaviorAttribute : Attribute { public bool DisableTestParallelization { get; set; } }

    public interface IClassFixture<TFixture> where TFixture : class;
    public interface ICollectionFixture<TFixture> where TFixture : class;

    public interface IAsyncLifetime
    {
        Task InitializeAsync();
        Task DisposeAsync();
    }

    public abstract class TheoryData : IReadOnlyCollection<object[]>
    {
        private readonly List<object[]> _rows = new();

        public int Count => _rows.Count;
        protected void AddRow(params object[] values) => _rows.Add(values);
        public IEnumerator<object[]> GetEnumerator() => _rows.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public class TheoryData<T> : TheoryData
    {
        public TheoryData() { }
        public TheoryData(params T[] values) : this((IEnumerable<T>)values) { }

        public TheoryData(IEnumerable<T> values)
        {
            foreach (T value in values) Add(value);
        }

        public void Add(T p) => AddRow(new object[] { p });
    }

    public class TheoryData<A, B> : TheoryData { public void Add(A a, B b) => AddRow(a, b); }
    public class TheoryData<A, B, C> : TheoryData { public void Add(A a, B b, C c) => AddRow(a, b, c); }
    public class TheoryData<A, B, C, D> : TheoryData { public void Add(A a, B b, C c, D d) => AddRow(a, b, c, d); }
    public class TheoryData<A, B, C, D, E> : TheoryData { public void Add(A a, B b, C c, D d, E e) => AddRow(a, b, c, d, e); }
    public class TheoryData<A, B, C, D, E, F> : TheoryData { public void Add(A a, B b, C c, D d, E e, F f) => AddRow(a, b, c, d, e, f); }

    public class Record
    {
        public static Exception Exception(Func<object> testCode) => Exception(() => { testCode(); });

        public static Exception Exception(Action testCode)
        {
            try { testCode(); }
            catch (Exception error) { return error; }
            return null;
        }
    }
}
