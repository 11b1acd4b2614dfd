// The blob from which CoreLib makes a `MarshalAsAttribute` (ECMA-335 II.23.4).

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(MetadataImport))]
internal static unsafe class MarshalDescriptorOverlay
{
    /// CoreLib has zeroed the results. Those that only COM has a use for stay so, as on .NET outside Windows.
    public static int MetadataImport_GetMarshalAs(
        nint blob, int length, int* type, int* safeArrayType, byte** safeArrayClass, int* safeArrayClassLength,
        int* elementType, int* sizeParameter, int* size, byte** marshaler, int* marshalerLength, byte** cookie,
        int* cookieLength, int* interfaceParameter)
    {
        var cursor = new BlobCursor((byte*)blob, length);
        switch ((UnmanagedType)(*type = cursor.Byte()))
        {
            case UnmanagedType.ByValTStr:
                *size = cursor.Compressed();
                break;
            case UnmanagedType.ByValArray:
                *size = cursor.Compressed();
                *elementType = cursor.OptionalCompressed();
                break;
            case UnmanagedType.LPArray:
                *elementType = cursor.OptionalCompressed();
                *sizeParameter = cursor.OptionalCompressed();
                *size = cursor.OptionalCompressed();
                break;
            case UnmanagedType.CustomMarshaler:
                // A GUID and a native type's name come first.
                cursor.Counted(out _);
                cursor.Counted(out _);
                *marshaler = cursor.Counted(out *marshalerLength);
                *cookie = cursor.Counted(out *cookieLength);
                break;
        }
        return 1;
    }

    /// The form that it has in 10.0.0, whose CoreLib reads each name up to a NUL, and frees none.
    public static bool GetMarshalAs(
        nint blob, int length, out int type, out int safeArrayType, out byte* safeArrayClass, out int elementType,
        out int sizeParameter, out int size, out byte* marshaler, out byte* cookie, out int interfaceParameter)
    {
        int kind = 0, element = 0, parameter = 0, count = 0, nameLength = 0, cookieLength = 0;
        byte* name = null, text = null;
        MetadataImport_GetMarshalAs(
            blob, length, &kind, null, null, null, &element, &parameter, &count, &name, &nameLength, &text,
            &cookieLength, null);
        (type, elementType, sizeParameter, size) = (kind, element, parameter, count);
        safeArrayType = interfaceParameter = 0;
        safeArrayClass = null;
        marshaler = Terminated(name, nameLength);
        cookie = Terminated(text, cookieLength);
        return true;
    }

    private static byte* Terminated(byte* text, int length) =>
        text == null ? null : (byte*)Marshal.StringToCoTaskMemUTF8(Encoding.UTF8.GetString(text, length));
}
