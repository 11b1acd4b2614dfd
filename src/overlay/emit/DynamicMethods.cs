using System.Reflection.Emit;

namespace System.Runtime;

/// Each dynamic method's resolver, which knows its IL and what its tokens mean. Neither is ever freed.
internal static unsafe class DynamicMethods
{
    private sealed class Record(nint home, DynamicResolver resolver)
    {
        public readonly nint Home = home;
        public readonly DynamicResolver Resolver = resolver;
    }

    private static readonly Dictionary<nint, Record> Records = [];

    public static nint Add(nint host, string name, ReadOnlySpan<byte> signature, DynamicResolver resolver)
    {
        nint home = NativeEmit.HomeOfDynamicMethods(host);
        nint method = NativeEmit.AddDynamicMethod(home, name, signature);
        lock (Records) Records.Add(method, new Record(home, resolver));
        return method;
    }

    private static Record RecordOf(nint method)
    {
        lock (Records) return Records.GetValueOrDefault(method);
    }

    public static Resolver ResolverOf(nint method) => RecordOf(method)?.Resolver;

    public static void GiveBody(nint method)
    {
        Record record = RecordOf(method);
        DynamicResolver resolver = record.Resolver;
        var table = new int[resolver.m_scope.m_tokens.Count];
        // A signature may use the tokens before it.
        for (int place = 1; place < table.Length; place++) table[place] = Import(record, place, table);

        byte[] code = resolver.GetCodeInfo(out int maxStack, out int initLocals, out int clauseCount);
        int locals = NativeEmit.AddDynamicSignature(record.Home, resolver.GetLocalsSignature(), table);
        byte[] section = clauseCount == 0 ? null : resolver.GetRawEHInfo() ?? Section(resolver, clauseCount);
        NativeEmit.SetDynamicBody(method, BodyBytes.Of(code, maxStack, locals, initLocals != 0, section), table);
    }

    private static int Import(Record record, int place, int[] table)
    {
        switch (record.Resolver.m_scope[place])
        {
            case null: return 0;
            case string text: return NativeEmit.String(record.Home, text);
            case byte[] signature: return NativeEmit.AddDynamicSignature(record.Home, signature, table);
        }
        record.Resolver.ResolveToken(place, out nint type, out nint method, out nint field);
        return method != 0 ? NativeEmit.ImportMethod(record.Home, method)
            : field != 0 ? NativeEmit.ImportField(record.Home, field)
            : NativeEmit.ImportType(record.Home, Mirror.HandleAt(type));
    }

    private static byte[] Section(DynamicResolver resolver, int count)
    {
        var clauses = new Resolver.CORINFO_EH_CLAUSE[count];
        fixed (Resolver.CORINFO_EH_CLAUSE* first = clauses)
        {
            for (int number = 0; number < count; number++) resolver.GetEHInfo(number, first + number);
        }
        return BodyBytes.Section(clauses);
    }
}

internal static unsafe partial class Helpers
{
    public static void GiveDynamicBody(nint method) => DynamicMethods.GiveBody(method);
}

[Replaces(typeof(ModuleHandle))]
internal static unsafe class DynamicModuleHandleOverlay
{
    public static void ModuleHandle_GetDynamicMethod(
        QCallModule module, byte* name, byte* signature, int length, ObjectHandleOnStack resolver,
        ObjectHandleOnStack result)
    {
        string text = Marshal.PtrToStringUTF8((nint)name);
        nint method = DynamicMethods.Add(module._module, text, new(signature, length), (DynamicResolver)resolver.Value);
        result.Value = new RuntimeMethodInfoStub(new RuntimeMethodHandleInternal(method), resolver.Value);
    }
}

[Replaces(typeof(RuntimeMethodHandle))]
internal static class DynamicMethodHandleOverlay
{
    public static bool IsDynamicMethod(RuntimeMethodHandleInternal method) => NativeEmit.IsDynamic(method.Value);

    public static Resolver GetResolver(RuntimeMethodHandleInternal method) => DynamicMethods.ResolverOf(method.Value);
}

[Replaces(typeof(StubHelpers.StubHelpers))]
internal static class InvokeStubOverlay
{
    /// Its IL throws. Reflection's stubs call it to keep CoreCLR from inlining the next call, and drop the result.
    /// Here an inlined method is still a frame of the stack.
    public static nint NextCallReturnAddress() => 0;
}
