// The process and its surroundings.

namespace System
{
    public static class Environment
    {
        private static Dictionary<string, string> s_variables;

        public static string NewLine => "\n";
        public static bool Is64BitProcess => true;
        public static bool Is64BitOperatingSystem => true;
        public static int SystemPageSize => 4096;
        public static Version Version => new(10, 0, 0);
        public static OperatingSystem OSVersion => new();
        public static bool HasShutdownStarted => false;
        public static int ProcessId => NativeSystem.ProcessId();
        public static int ProcessorCount => NativeSystem.ProcessorCount();
        public static int CurrentManagedThreadId => Threading.Thread.CurrentThread.ManagedThreadId;
        public static int TickCount => (int)TickCount64;
        public static long TickCount64 => NativeSystem.Nanoseconds() / 1_000_000;
        public static string StackTrace => NativeException.CurrentTrace();
        public static string CommandLine => string.Join(' ', GetCommandLineArgs());
        public static int ExitCode { get => NativeException.GetExitCode(); set => NativeException.SetExitCode(value); }

        public static void Exit(int exitCode) => NativeException.Exit(exitCode);
        public static void FailFast(string message) => NativeException.FailFast(message);
        public static void FailFast(string message, Exception exception) => NativeException.FailFast(exception == null ? message : message + "\n" + exception);

        public static string[] GetCommandLineArgs()
        {
            var arguments = new List<string>();
            while (NativeSystem.Argument(arguments.Count) is { } argument) arguments.Add(argument);
            return arguments.ToArray();
        }

        private static Dictionary<string, string> Variables
        {
            get
            {
                if (s_variables != null) return s_variables;
                s_variables = new();
                foreach (string entry in NativeSystem.Variables().Split('\0'))
                    if (entry.Split('=', 2) is [var name, var value]) s_variables[name] = value;
                return s_variables;
            }
        }

        [MethodImpl(Indivisible)] public static string GetEnvironmentVariable(string variable) => Variables.TryGetValue(Errors.NotNull(variable), out string value) ? value : null;
        [MethodImpl(Indivisible)] public static IDictionary GetEnvironmentVariables() => new Dictionary<string, string>(Variables);

        [MethodImpl(Indivisible)]
        public static void SetEnvironmentVariable(string variable, string value)
        {
            if (value == null) Variables.Remove(Errors.NotNull(variable));
            else Variables[Errors.NotNull(variable)] = value;
        }
    }

    public sealed class Version(int major, int minor) : IComparable, IComparable<Version>, IEquatable<Version>
    {
        public Version(int major, int minor, int build) : this(major, minor) => Build = Errors.NotNegative(build);
        public Version(int major, int minor, int build, int revision) : this(major, minor, build) => Revision = Errors.NotNegative(revision);

        public int Major { get; } = Errors.NotNegative(major);
        public int Minor { get; } = Errors.NotNegative(minor);
        public int Build { get; } = -1;
        public int Revision { get; } = -1;
        private (int, int, int, int) Parts => (Major, Minor, Build, Revision);

        public int CompareTo(Version value) => value is null ? 1 : Parts.CompareTo(value.Parts);
        public int CompareTo(object version) => version is Version or null ? CompareTo((Version)version) : throw Errors.MustBeOfType("Version");
        public static bool operator ==(Version v1, Version v2) => Defaults.Compare(v1, v2) == 0;
        public static bool operator !=(Version v1, Version v2) => Defaults.Compare(v1, v2) != 0;
        public static bool operator <(Version v1, Version v2) => Defaults.Compare(v1, v2) < 0;
        public static bool operator <=(Version v1, Version v2) => Defaults.Compare(v1, v2) <= 0;
        public static bool operator >(Version v1, Version v2) => Defaults.Compare(v1, v2) > 0;
        public static bool operator >=(Version v1, Version v2) => Defaults.Compare(v1, v2) >= 0;
        public bool Equals(Version obj) => CompareTo(obj) == 0;
        public override bool Equals(object obj) => Equals(obj as Version);
        public override int GetHashCode() => Major << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | (Revision & 0xFFF);
        public override string ToString() => $"{Major}.{Minor}{(Build < 0 ? "" : "." + Build)}{(Revision < 0 ? "" : "." + Revision)}";
    }

    public sealed class AppDomain : MarshalByRefObject
    {
        public static AppDomain CurrentDomain { get; } = new();
        public int Id => 1;
    }

    public static class AppContext
    {
        private static readonly Dictionary<string, object> s_data = new();

        [MethodImpl(Indivisible)] public static object GetData(string name) => s_data.GetValueOrDefault(name);
        [MethodImpl(Indivisible)] public static void SetData(string name, object data) => s_data[name] = data;
        public static void SetSwitch(string switchName, bool isEnabled) => SetData(switchName, isEnabled);

        public static bool TryGetSwitch(string switchName, out bool isEnabled)
        {
            isEnabled = GetData(switchName) is true;
            return GetData(switchName) is bool;
        }
    }

    public enum PlatformID { Win32NT = 2, Unix = 4, MacOSX = 6 }

    public sealed class OperatingSystem
    {
        public PlatformID Platform => PlatformID.Unix;
        public static bool IsLinux() => true;
        public static bool IsWindows() => false;
        public static bool IsMacOS() => false;
        public static bool IsBrowser() => false;
    }
}

namespace System.Runtime.InteropServices
{
    public enum Architecture { X86, X64, Arm, Arm64 }

    public readonly record struct OSPlatform
    {
        private readonly string _name;

        private OSPlatform(string name) => _name = name;
        public static OSPlatform Create(string osPlatform) => new(osPlatform.ToUpper());
        public static OSPlatform Linux => new("LINUX");
        public static OSPlatform Windows => new("WINDOWS");
        public static OSPlatform OSX => new("OSX");
        public override string ToString() => _name;
    }

    public static class RuntimeInformation
    {
        public static Architecture ProcessArchitecture => Architecture.X64;
        public static Architecture OSArchitecture => Architecture.X64;
        public static bool IsOSPlatform(OSPlatform osPlatform) => osPlatform == OSPlatform.Linux;
    }
}
