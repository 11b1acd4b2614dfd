// The seeds of hash codes. Random ones would change the work that a hash table does, and so the log, from run to run.

namespace System.Runtime;

internal static class Seeds
{
    public const ulong Fixed = 0x9e3779b97f4a7c15;
}

[Replaces(typeof(Marvin))]
internal static class MarvinOverlay
{
    public static ulong GenerateSeed() => Seeds.Fixed;
}

[Replaces(typeof(HashCode))]
internal static class HashCodeOverlay
{
    public static uint GenerateGlobalSeed() => (uint)(Seeds.Fixed >> 32);
}
