[assembly: AssemblyVersion("2.0.0.0")]

namespace Xunit.Abstractions;

public interface ITestOutputHelper
{
    void WriteLine(string message);
    void WriteLine(string format, params object[] args);
}
