// What the tokens of a module name.

namespace System.Runtime;

[Replaces(typeof(ModuleHandle))]
internal static unsafe class ModuleHandleOverlay
{
    public static int ModuleHandle_GetToken(QCallModule module) => Metadata.Token(Table.Module, 1);
    public static int ModuleHandle_GetMDStreamVersion(QCallModule module) =>
        NativeMetadata.SchemaVersion(module._module);

    public static void ModuleHandle_GetPEKind(QCallModule module, int* kinds, int* machine)
    {
        *kinds = NativeMetadata.ExecutableKinds(module._module);
        *machine = NativeMetadata.Machine(module._module);
    }

    public static void ModuleHandle_GetModuleType(QCallModule module, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(GlobalsOf(module._module));

    /// The class `<Module>`.
    internal static nint GlobalsOf(nint module) =>
        NativeReflection.ResolveType(module, Metadata.Token(Table.TypeDef, 1), null, null);

    public static void ModuleHandle_ResolveType(
        QCallModule module, int token, nint* ofClass, int classCount, nint* ofMethod, int methodCount,
        ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(NativeReflection.ResolveType(
            module._module, token, Reflected.Handles(ofClass, classCount), Reflected.Handles(ofMethod, methodCount)));

    public static RuntimeMethodHandleInternal ModuleHandle_ResolveMethod(
        QCallModule module, int token, nint* ofClass, int classCount, nint* ofMethod, int methodCount) =>
        new(NativeReflection.ResolveMethod(
            module._module, token, Reflected.Handles(ofClass, classCount), Reflected.Handles(ofMethod, methodCount)));

    public static void ModuleHandle_ResolveField(
        QCallModule module, int token, nint* ofClass, int classCount, nint* ofMethod, int methodCount,
        ObjectHandleOnStack result)
    {
        nint field = NativeReflection.ResolveField(
            module._module, token, Reflected.Handles(ofClass, classCount), Reflected.Handles(ofMethod, methodCount));
        result.Value = new RuntimeFieldInfoStub(new(field), null);
    }
}
