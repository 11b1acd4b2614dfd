// The stress modes of a run, under the names that .NET's tests have for them.

internal static class Knobs
{
    public static bool IsStress =>
        Array.Exists(new[] { "JitStress", "JitStressRegs", "JitMinOpts", "TailcallStress", "DisableR2R", "GCStress3", "GCStressC", "HeapVerify" }, IsOn);

    public static bool IsOn(string mode) => mode switch
    {
        "JitStress" or "JitStressRegs" or "TailcallStress" or "HeapVerify" => Value(mode, 0) != 0,
        "JitMinOpts" => Value("JITMinOpts", 0) != 0,
        "DisableR2R" => Value("ReadyToRun", 1) == 0,
        "GCStress3" => (Value("GCStress", 0) & 0x3) != 0,
        "GCStressC" => (Value("GCStress", 0) & 0xC) != 0,
        "TieredCompilation" => Value(mode, 1) != 0,
        _ => false,
    };

    private static int Value(string knob, int usual)
    {
        string text = Environment.GetEnvironmentVariable("DOTNET_" + knob) ?? Environment.GetEnvironmentVariable("COMPlus_" + knob) ?? "";
        return int.TryParse(text.ToLowerInvariant().Replace("0x", ""), NumberStyles.HexNumber, CultureInfo.InvariantCulture, out int value) ? value : usual;
    }
}
