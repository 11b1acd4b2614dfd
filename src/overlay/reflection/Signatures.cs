// The types of a method, a field or a property, and the modifiers that only its blob tells.

using System.Reflection;
using static System.Reflection.CorElementType;

namespace System.Runtime;

[Replaces(typeof(Signature))]
internal static unsafe class SignatureOverlay
{
    private const int KindMask = 0x0f, VarArgKind = 5, FieldKind = 6;
    /// The offset of a type that has no bytes in the blob, such as a part of a type argument.
    private const int NoOffset = -1;

    public static void Signature_Init(
        ObjectHandleOnStack self, void* blob, int length, RuntimeFieldHandleInternal field,
        RuntimeMethodHandleInternal method)
    {
        var signature = (Signature)self.Value;
        signature._pMethod = method;
        nint owner = OwnerOf(signature), module = NativeReflection.ModuleOf(owner);
        int token = method.m_handle != 0 ? NativeType.MethodToken(method.m_handle)
            : field.m_handle != 0 ? NativeType.FieldToken(field.m_handle) : 0;
        if (token != 0)
        {
            ConstArray declared = Metadata.SignatureOf(module, token);
            blob = (void*)declared.m_constArray;
            length = declared.m_length;
        }
        signature._sig = blob;
        signature._csig = length;
        // A dynamic method brings its types along.
        if (signature._returnTypeORfieldType is not null) return;

        nint[] types = method.m_handle != 0
            ? NativeReflection.SignatureOf(method.m_handle)
            : NativeReflection.DecodeSignature(module, blob, length, NativeReflection.TypeArguments(owner), null);
        // Only an array's methods have no blob.
        int first = length == 0 ? (int)CallingConventions.HasThis : *(byte*)blob;
        signature._returnTypeORfieldType = Mirror.Type(types[0]);
        if (first == FieldKind) return;
        signature._arguments = (RuntimeType[])Reflected.Types(types.AsSpan(1), isInternal: true);
        var kind = (first & KindMask) == VarArgKind ? CallingConventions.VarArgs : CallingConventions.Standard;
        signature._managedCallingConventionAndArgIteratorFlags =
            (int)kind | first & (int)(CallingConventions.HasThis | CallingConventions.ExplicitThis);
    }

    private static nint OwnerOf(Signature signature) => signature._pMethod.m_handle is var method and not 0
        ? NativeType.MethodOwner(method)
        : Mirror.Handle(signature._declaringType);

    public static BOOL Signature_AreEqual(
        void* blob, int length, QCallTypeHandle owner, void* other, int otherLength, QCallTypeHandle otherOwner)
    {
        nint module = NativeReflection.ModuleOf(Mirror.Handle(owner));
        nint otherModule = NativeReflection.ModuleOf(Mirror.Handle(otherOwner));
        return NativeReflection.SameSignature(module, blob, length, otherModule, other, otherLength).ToBOOL();
    }

    /// Index 0 is the result.
    public static int GetParameterOffsetInternal(void* blob, int length, int index)
    {
        if (length == 0) return 0;
        if (*(byte*)blob == FieldKind) return 1;
        var cursor = new BlobCursor((byte*)blob, length);
        cursor.MethodHeader();
        cursor.SkipTypes(index);
        return (int)(cursor.Position - (byte*)blob);
    }

    /// Of a part of the type at `offset`: its element, a type argument, or the result or a parameter of a function.
    public static int GetTypeParameterOffsetInternal(void* blob, int length, int offset, int index)
    {
        if (length == 0) return NoOffset;
        var cursor = new BlobCursor((byte*)blob + offset, length - offset);
        cursor.SkipPrefixes();
        switch ((CorElementType)cursor.Byte())
        {
            case ELEMENT_TYPE_FNPTR:
                cursor.MethodHeader();
                break;
            case ELEMENT_TYPE_GENERICINST:
                cursor.SkipTypes(1);
                cursor.Compressed();
                break;
            case not (ELEMENT_TYPE_ARRAY or ELEMENT_TYPE_SZARRAY or ELEMENT_TYPE_BYREF or ELEMENT_TYPE_PTR):
                return NoOffset;
        }
        cursor.SkipTypes(index);
        return (int)(cursor.Position - (byte*)blob);
    }

    public static int GetCallingConventionFromFunctionPointerAtOffsetInternal(void* blob, int length, int offset)
    {
        if (length == 0) return 0;
        var cursor = new BlobCursor((byte*)blob + offset, length - offset);
        cursor.SkipPrefixes();
        return (CorElementType)cursor.Byte() == ELEMENT_TYPE_FNPTR ? cursor.Byte() & KindMask : 0;
    }

    public static void Signature_GetCustomModifiersAtOffset(
        ObjectHandleOnStack self, int offset, BOOL isRequired, ObjectHandleOnStack result)
    {
        var signature = (Signature)self.Value;
        nint method = signature._pMethod.m_handle, owner = OwnerOf(signature);
        List<Type> found = [];
        var cursor = new BlobCursor((byte*)signature._sig + offset, signature._csig - offset);
        while (offset != NoOffset && cursor.HasMore && cursor.IsAtModifier)
        {
            bool isWanted = (CorElementType)cursor.Byte() == ELEMENT_TYPE_CMOD_REQD == (isRequired != 0);
            int token = cursor.TypeToken();
            if (!isWanted) continue;
            nint[] ofClass = NativeReflection.TypeArguments(owner);
            nint[] ofMethod = method == 0 ? null : NativeReflection.MethodArguments(method);
            nint modifier = NativeReflection.ResolveType(NativeReflection.ModuleOf(owner), token, ofClass, ofMethod);
            // A blob lists them last first.
            found.Insert(0, Mirror.Type(modifier));
        }
        result.Value = found.ToArray();
    }
}
