// `MethodBase.GetMethodBody`. A method that the overlay replaces still shows CoreLib's IL.

using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeMethodHandle))]
internal static unsafe class MethodBodyOverlay
{
    private const int HeaderWords = 4, ClauseWords = 6;

    public static void RuntimeMethodHandle_GetMethodBody(
        RuntimeMethodHandleInternal handle, QCallTypeHandle reflectedType, ObjectHandleOnStack result)
    {
        nint method = handle.m_handle, module = Reflected.ModuleOfMethod(method);
        int token = NativeType.MethodToken(method);
        byte* code;
        if (token == 0 || NativeMetadata.Body(module, token, &code) is not { } words) return;
        var body = (RuntimeMethodBody)NativeHeap.NewObject(HandleOf<RuntimeMethodBody>());
        body._IL = new ReadOnlySpan<byte>(code, words[0]).ToArray();
        (body._maxStackSize, body._localSignatureMetadataToken, body._initLocals) = (words[1], words[2], words[3] != 0);
        body._localVariables = Locals(method, words[2]);
        body._exceptionHandlingClauses = new RuntimeExceptionHandlingClause[(words.Length - HeaderWords) / ClauseWords];
        for (int index = 0; index < body._exceptionHandlingClauses.Length; index++)
            body._exceptionHandlingClauses[index] = Clause(body, words.AsSpan(HeaderWords + index * ClauseWords));
        result.Value = body;
    }

    private static RuntimeExceptionHandlingClause Clause(RuntimeMethodBody body, ReadOnlySpan<int> words)
    {
        var clause = (RuntimeExceptionHandlingClause)NativeHeap.NewObject(HandleOf<RuntimeExceptionHandlingClause>());
        (clause._methodBody, clause._flags) = (body, (ExceptionHandlingClauseOptions)words[0]);
        (clause._tryOffset, clause._tryLength) = (words[1], words[2]);
        (clause._handlerOffset, clause._handlerLength) = (words[3], words[4]);
        if (clause._flags == ExceptionHandlingClauseOptions.Filter) clause._filterOffset = words[5];
        else clause._catchMetadataToken = words[5];
        return clause;
    }

    private static RuntimeLocalVariableInfo[] Locals(nint method, int token)
    {
        if (Metadata.RowOf(token) == 0) return [];
        nint module = Reflected.ModuleOfMethod(method);
        ConstArray blob = Metadata.SignatureOf(module, token);
        nint[] ofClass = NativeReflection.TypeArguments(NativeType.MethodOwner(method));
        nint[] types = NativeReflection.DecodeSignature(
            module, (void*)blob.m_constArray, blob.m_length, ofClass, NativeReflection.MethodArguments(method));
        var cursor = new BlobCursor(blob);
        var locals = new RuntimeLocalVariableInfo[cursor.MethodHeader()];
        for (int index = 0; index < locals.Length; index++)
        {
            var local = (RuntimeLocalVariableInfo)NativeHeap.NewObject(HandleOf<RuntimeLocalVariableInfo>());
            (local._type, local._localIndex) = (Mirror.Type(types[index]), index);
            local._isPinned = cursor.SkipPrefixes();
            cursor.SkipTypes(1);
            locals[index] = local;
        }
        return locals;
    }
}
