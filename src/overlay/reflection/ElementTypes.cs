// Arrays, pointers and byrefs of a type, or .NET's reason for refusing one.

namespace System.Runtime;

[Replaces(typeof(RuntimeTypeHandle))]
internal static class ElementTypesOverlay
{
    private const int MaxRank = 32;

    public static void RuntimeTypeHandle_MakeSZArray(QCallTypeHandle element, ObjectHandleOnStack result) =>
        result.Value = ArrayOf(TypeOf(element), Reflected.VectorRank);

    public static void RuntimeTypeHandle_MakeArray(QCallTypeHandle element, int rank, ObjectHandleOnStack result) =>
        result.Value = ArrayOf(TypeOf(element), rank);

    public static void RuntimeTypeHandle_MakeByRef(QCallTypeHandle element, ObjectHandleOnStack result) =>
        result.Value = Indirection(TypeOf(element), Reflected.ByRefRank, "a ByRef of");

    public static void RuntimeTypeHandle_MakePointer(QCallTypeHandle element, ObjectHandleOnStack result) =>
        result.Value = Indirection(TypeOf(element), Reflected.PointerRank, "a pointer to");

    private static RuntimeType TypeOf(QCallTypeHandle type) => Mirror.Type(Mirror.Handle(type));

    private static RuntimeType Indirection(RuntimeType element, int rank, string what) => element.IsByRef
        ? throw new TypeLoadException(
            $"Could not create {what} a ByRef. Type: '{element}'. Assembly: '{element.Assembly}'.")
        : Mirror.Type(NativeType.ArrayOf(Mirror.Handle(element), rank));

    private static RuntimeType ArrayOf(RuntimeType element, int rank)
    {
        string unfit = element.IsByRef ? "ByRef"
            : element.IsByRefLike ? "ByRef-like"
            : element == typeof(void) ? "System.Void"
            : null;
        if (unfit == null && rank <= MaxRank) return Mirror.Type(NativeType.ArrayOf(Mirror.Handle(element), rank));
        string shape = rank switch { Reflected.VectorRank => "", 1 => "*", _ => new string(',', rank - 1) };
        string name = element.IsByRef ? element.ToString() : $"{element}[{shape}]";
        string array = $"'{name}' from assembly '{element.Assembly}'";
        throw new TypeLoadException(unfit == null
            ? $"{array} has too many dimensions."
            : $"Could not create array type {array} because the element type is {unfit}.");
    }
}
