// Generic types and their parameters.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeTypeHandle))]
internal static unsafe class GenericsOverlay
{
    public static bool IsGenericVariable(RuntimeType type) => Reflected.IsParameter(Mirror.Handle(type));
    public static int GetGenericVariableIndex(RuntimeType type) => NativeType.ParameterPosition(Mirror.Handle(type));
    public static bool ContainsGenericVariables(RuntimeType type) => NativeType.IsOpen(Mirror.Handle(type));

    public static void RuntimeTypeHandle_GetInstantiation(
        QCallTypeHandle type, ObjectHandleOnStack result, BOOL isInternal) =>
        result.Value = Reflected.TypesOrNull(NativeReflection.TypeArguments(Mirror.Handle(type)), isInternal != 0);

    public static void RuntimeTypeHandle_GetGenericTypeDefinition(QCallTypeHandle type, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(NativeType.GenericDefinition(Mirror.Handle(type)));

    public static void RuntimeTypeHandle_Instantiate(
        QCallTypeHandle definition, nint* arguments, int count, ObjectHandleOnStack result) =>
        result.Value = Mirror.Type(Instantiate(Mirror.Handle(definition), Reflected.Handles(arguments, count)));

    internal static nint Instantiate(nint definition, nint[] arguments)
    {
        nint[] parameters = NativeReflection.TypeArguments(definition);
        for (int index = 0; index < parameters.Length && parameters.Length == arguments.Length; index++)
        {
            if (NativeReflection.Admits(parameters[index], arguments[index], arguments, null)) continue;
            throw new TypeLoadException(
                $"GenericArguments[{index}], '{Mirror.Type(arguments[index])}', on '{Mirror.Type(definition)}' "
                + $"violates the constraint of type parameter '{Mirror.Type(parameters[index])}'.");
        }
        return NativeReflection.Instantiate(definition, arguments);
    }

    public static void RuntimeTypeHandle_GetConstraints(QCallTypeHandle parameter, ObjectHandleOnStack result) =>
        result.Value = Reflected.TypesOrNull(NativeReflection.Bounds(Mirror.Handle(parameter)));

    public static BOOL RuntimeTypeHandle_SatisfiesConstraints(
        QCallTypeHandle parameter, QCallTypeHandle type, RuntimeMethodHandleInternal method, QCallTypeHandle argument)
    {
        nint[] ofClass = type._handle == 0 ? null : NativeReflection.TypeArguments(Mirror.Handle(type));
        nint[] ofMethod = method.m_handle == 0 ? null : NativeReflection.MethodArguments(method.m_handle);
        return NativeReflection.Admits(Mirror.Handle(parameter), Mirror.Handle(argument), ofClass, ofMethod).ToBOOL();
    }

    public static nint RuntimeTypeHandle_GetDeclaringTypeHandleForGenericVariable(nint handle)
    {
        int owner = OwnerOf(Mirror.HandleAt(handle), out nint module);
        if (Metadata.TableOf(owner) == Table.MethodDef) owner = NativeMetadata.Owner(module, owner);
        return Mirror.Raw(NativeReflection.ResolveType(module, owner, null, null));
    }

    public static void RuntimeTypeHandle_GetDeclaringMethodForGenericParameter(
        QCallTypeHandle parameter, ObjectHandleOnStack result)
    {
        int owner = OwnerOf(Mirror.Handle(parameter), out nint module);
        if (Metadata.TableOf(owner) == Table.MethodDef)
            result.Value = Reflected.InfoOf(NativeReflection.ResolveMethod(module, owner, null, null));
    }

    private static int OwnerOf(nint parameter, out nint module) =>
        Metadata.Number(module = NativeReflection.ModuleOf(parameter), NativeType.TypeToken(parameter), column: 2);
}
