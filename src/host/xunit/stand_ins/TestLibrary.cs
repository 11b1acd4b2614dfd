// What the tests of dotnet/runtime ask about the machine, answered for CoreCLR on x86-64 Linux.

namespace TestLibrary;

public static class PlatformDetection
{
    public static bool Is32BitProcess => false;
    public static bool Is64BitProcess => true;
    public static bool IsX86Process => false;
    public static bool IsNotX86Process => true;
    public static bool IsX64Process => true;
    public static bool IsArmProcess => false;
    public static bool IsArm64Process => false;
    public static bool IsRiscv64Process => false;

    public static bool IsLinux => true;
    public static bool IsWindows => false;
    public static bool IsNotWindows => true;
    public static bool IsOSX => false;
    public static bool IsAndroid => false;
    public static bool IsAppleMobile => false;
    public static bool IsBrowser => false;
    public static bool IsWasi => false;
    public static bool IsWasm => false;

    public static bool IsCoreCLR => true;
    public static bool IsMonoRuntime => false;
    public static bool IsMonoInterpreter => false;
    public static bool IsMonoAnyAOT => false;
    public static bool IsMonoFULLAOT => false;
    public static bool IsMonoLLVMAOT => false;
    public static bool IsMonoLLVMFULLAOT => false;
    public static bool IsMonoMINIFULLAOT => false;
    public static bool IsSimulator => false;

    public static bool IsMultithreadingSupported => true;
    public static bool IsThreadingSupported => true;
    public static bool IsCollectibleAssembliesSupported => true;
    public static bool IsRareEnumsSupported => true;
    public static bool IsNonZeroLowerBoundArraySupported => true;
    public static bool IsBuiltInComEnabled => false;
    public static bool IsExceptionInteropSupported => false;
    public static bool IsTypeEquivalenceSupported => false;
    public static bool IsVarArgSupported => false;
    public static bool PlatformDoesNotSupportNativeTestAssets => false;
}

public static class Utilities
{
    public static bool IsX86 => false;
    public static bool IsNotX86 => true;
    public static bool IsX64 => true;
    public static bool IsArm => false;
    public static bool IsArm64 => false;
    public static bool IsXArch => true;
    public static bool Is32 => false;
    public static bool Is64 => true;

    public static bool IsLinux => true;
    public static bool IsWindows => false;
    public static bool IsMacOSX => false;

    public static bool IsMonoRuntime => false;
    public static bool IsNotMonoRuntime => true;
    public static bool IsNativeAot => false;
    public static bool IsNotNativeAot => true;
    public static bool IsCoreClrInterpreter => false;
    public static bool HasAssemblyFiles => true;
    public static bool IsReflectionEmitSupported => true;
}

public static class CoreClrConfigurationDetection
{
    public static bool IsJitStress => Knobs.IsOn("JitStress");
    public static bool IsJitStressRegs => Knobs.IsOn("JitStressRegs");
    public static bool IsJitMinOpts => Knobs.IsOn("JitMinOpts");
    public static bool IsTailCallStress => Knobs.IsOn("TailcallStress");
    public static bool IsAnyJitStress => IsJitStress || IsJitStressRegs || IsJitMinOpts || IsTailCallStress;
    public static bool IsGCStress => Knobs.IsOn("GCStress3") || Knobs.IsOn("GCStressC");
    public static bool IsHeapVerify => Knobs.IsOn("HeapVerify");
    public static bool IsTieredCompilation => Knobs.IsOn("TieredCompilation");
    public static bool IsStressTest => Knobs.IsStress;
    public static bool IsCoreClrInterpreter => false;
}
