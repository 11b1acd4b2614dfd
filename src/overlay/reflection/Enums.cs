// The members of an enum, in the order of the metadata. CoreLib sorts them.

using System.Reflection;
using static System.Reflection.CorElementType;

namespace System.Runtime;

[Replaces(typeof(Enum))]
internal static unsafe class EnumOverlay
{
    public static void Enum_GetValuesAndNames(
        QCallTypeHandle enumType, ObjectHandleOnStack values, ObjectHandleOnStack names, BOOL wantsNames)
    {
        nint type = Mirror.Handle(enumType), module = NativeReflection.ModuleOf(type);
        int[] fields = NativeMetadata.List(module, Table.Field, NativeType.TypeToken(type));
        int count = 0, size = NativeType.SizeOf(type);
        foreach (int field in fields)
            if ((Metadata.Number(module, field, column: 0) & (int)FieldAttributes.Static) != 0) fields[count++] = field;

        Array numbers = NewStorage(Reflected.CodeOf(type), count);
        string[] spellings = wantsNames != 0 ? new string[count] : null;
        for (int index = 0; index < count; index++)
        {
            int constant = Metadata.RowFor(module, Table.Constant, fields[index]);
            long value = constant == 0 ? 0 : Metadata.LittleEndian(Metadata.Blob(module, constant, column: 2));
            ref byte first = ref MemoryMarshal.GetArrayDataReference(numbers);
            NativeHeap.Move(ref AddBytes(ref first, index * size), ref *(byte*)&value, (nuint)size);
            spellings?[index] = Metadata.Text(module, fields[index], column: 1);
        }
        values.Value = numbers;
        names.Value = spellings;
    }

    /// CoreLib keeps a signed value in the unsigned type of its size.
    private static Array NewStorage(CorElementType code, int count) => code switch
    {
        ELEMENT_TYPE_I1 or ELEMENT_TYPE_U1 or ELEMENT_TYPE_BOOLEAN => new byte[count],
        ELEMENT_TYPE_I2 or ELEMENT_TYPE_U2 => new ushort[count],
        ELEMENT_TYPE_I4 or ELEMENT_TYPE_U4 => new uint[count],
        ELEMENT_TYPE_I8 or ELEMENT_TYPE_U8 => new ulong[count],
        ELEMENT_TYPE_CHAR => new char[count],
        ELEMENT_TYPE_R4 => new float[count],
        ELEMENT_TYPE_R8 => new double[count],
        _ => new nuint[count],
    };
}
