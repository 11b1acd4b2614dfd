// The attributes by which .NET's own tests are skipped. The runner reads their arguments from the metadata.

// Each release of .NET raises the real one's, and a runtime refuses a lower version than the test names.
[assembly: AssemblyVersion("99.0.0.0")]

namespace Microsoft.DotNet.XUnitExtensions
{
    public class SkipTestException(string reason) : Exception(reason);
}

namespace Xunit
{
    [Flags]
    public enum TestPlatforms
    {
        Windows = 1, Linux = 2, OSX = 4, FreeBSD = 8, NetBSD = 0x10, illumos = 0x20, Solaris = 0x40, iOS = 0x80, tvOS = 0x100,
        Android = 0x200, Browser = 0x400, MacCatalyst = 0x800, LinuxBionic = 0x1000, Wasi = 0x2000, Haiku = 0x4000, OpenBSD = 0x8000,
        AnyApple = OSX | iOS | tvOS | MacCatalyst, AnyUnix = 0xFFFF & ~Windows, Any = ~0,
    }

    [Flags]
    public enum RuntimeTestModes
    {
        RegularRun = 1, JitStress = 2, JitStressRegs = 4, JitMinOpts = 8, TailcallStress = 0x10, DisableR2R = 0x20,
        GCStress3 = 0x40, GCStressC = 0x80, TieredCompilation = 0x100, HeapVerify = 0x200,
        AnyGCStress = GCStress3 | GCStressC, AnyJitStress = JitStress | JitStressRegs | JitMinOpts | TailcallStress,
        AnyJitOptimizationStress = AnyJitStress | TieredCompilation, Any = ~0,
    }

    [Flags] public enum TargetFrameworkMonikers { Netcoreapp = 1, NetFramework = 2, Any = ~0 }
    [Flags] public enum TestRuntimes { CoreCLR = 1, Mono = 2, Any = ~0 }
    [Flags] public enum RuntimeConfiguration { Checked = 1, Debug = 2, Release = 4, Any = ~0 }

    // They do not derive from `FactAttribute`, so that they can be used with any version of the real one.
    public sealed class ConditionalFactAttribute : Attribute
    {
        public ConditionalFactAttribute(params string[] conditionMemberNames) { }
        public ConditionalFactAttribute(Type calleeType, params string[] conditionMemberNames) { }
        public string Skip { get; set; }
    }

    public sealed class ConditionalTheoryAttribute : Attribute
    {
        public ConditionalTheoryAttribute(params string[] conditionMemberNames) { }
        public ConditionalTheoryAttribute(Type calleeType, params string[] conditionMemberNames) { }
        public string Skip { get; set; }
    }

    public sealed class ConditionalClassAttribute(Type calleeType, params string[] conditionMemberNames) : Attribute;
    public sealed class PlatformSpecificAttribute(TestPlatforms platforms) : Attribute;
    public sealed class SkipOnCIAttribute(string reason) : Attribute;

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class SkipOnPlatformAttribute(TestPlatforms testPlatforms, string reason) : Attribute;

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class SkipOnTargetFrameworkAttribute(TargetFrameworkMonikers platform, string reason = null) : Attribute;

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class SkipOnMonoAttribute(string reason, TestPlatforms testPlatforms = TestPlatforms.Any) : Attribute;

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class ActiveIssueAttribute : Attribute
    {
        public ActiveIssueAttribute(string issue, TestPlatforms platforms) { }
        public ActiveIssueAttribute(string issue, TargetFrameworkMonikers framework) { }
        public ActiveIssueAttribute(string issue, TestRuntimes runtimes) { }
        public ActiveIssueAttribute(string issue, Type calleeType, params string[] conditionMemberNames) { }
        public ActiveIssueAttribute(string issue, TestPlatforms platforms = TestPlatforms.Any, TargetFrameworkMonikers framework = TargetFrameworkMonikers.Any, TestRuntimes runtimes = TestRuntimes.Any) { }
    }

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public sealed class SkipOnCoreClrAttribute : Attribute
    {
        public SkipOnCoreClrAttribute(string reason) { }
        public SkipOnCoreClrAttribute(string reason, TestPlatforms testPlatforms) { }
        public SkipOnCoreClrAttribute(string reason, RuntimeTestModes testMode) { }
        public SkipOnCoreClrAttribute(string reason, RuntimeConfiguration runtimeConfigurations) { }
        public SkipOnCoreClrAttribute(string reason, TestPlatforms testPlatforms, RuntimeTestModes testMode) { }
        public SkipOnCoreClrAttribute(string reason, TestPlatforms testPlatforms, RuntimeConfiguration runtimeConfigurations) { }
        public SkipOnCoreClrAttribute(string reason, RuntimeConfiguration runtimeConfigurations, RuntimeTestModes testModes) { }
        public SkipOnCoreClrAttribute(string reason, TestPlatforms testPlatforms, RuntimeConfiguration runtimeConfigurations, RuntimeTestModes testModes) { }
    }

    public sealed class OuterLoopAttribute : Attribute
    {
        public OuterLoopAttribute() { }
        public OuterLoopAttribute(string reason) { }
        public OuterLoopAttribute(string reason, TestPlatforms platforms) { }
        public OuterLoopAttribute(string reason, Type calleeType, params string[] conditionMemberNames) { }
    }
}
