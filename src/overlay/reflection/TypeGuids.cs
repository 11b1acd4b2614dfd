// `Type.GUID`: that of the type's attribute, or one made from its name as RFC 4122 describes.

using System.IO;
using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeType))]
internal static unsafe class TypeGuidOverlay
{
    private const string NamespaceOfTypes = "69f9cbc9-da05-11d1-9408-0000f8083460";

    public static void ReflectionInvocation_GetGuid(MethodTable* table, Guid* result)
    {
        Type type = Mirror.Type(Mirror.Handle(table));
        if (type.IsGenericType) type = type.GetGenericTypeDefinition();
        *result = type.GetCustomAttribute<GuidAttribute>(inherit: false) is { } given ? new(given.Value) : Derive(type);
    }

    private static Guid Derive(Type type)
    {
        var bytes = new MemoryStream();
        var seed = new BinaryWriter(bytes);
        seed.Write(new Guid(NamespaceOfTypes).ToByteArray(bigEndian: true));
        seed.Write(Encoding.Unicode.GetBytes(type.FullName));
        // .NET spells an interface's methods otherwise, so its GUID differs from ours unless it has none.
        if (!type.IsInterface) WriteIdentity(seed, type.Assembly.GetName());
        else foreach (MethodInfo method in type.GetMethods()) seed.Write(method.ToString());
        if (bytes.Length % sizeof(char) != 0) seed.Write((byte)0);

        Type md5 = Type.GetType("System.Security.Cryptography.MD5, System.Security.Cryptography", throwOnError: true);
        var hash = (byte[])md5.GetMethod("HashData", [typeof(byte[])]).Invoke(null, [bytes.ToArray()]);
        (hash[6], hash[8]) = ((byte)(hash[6] & 0x0f | 0x30), (byte)(hash[8] & 0x3f | 0x80));
        return new Guid(hash, bigEndian: true);
    }

    private static void WriteIdentity(BinaryWriter seed, AssemblyName assembly)
    {
        seed.Write(Encoding.Unicode.GetBytes(assembly.Name.ToLowerInvariant().Replace('.', '_').Replace(' ', '_')));
        seed.Write("TypeLib"u8);
        // .NET writes the major version twice, and the minor one only if it is not zero.
        Version version = assembly.Version;
        foreach (int part in (int[])[version.Major, version.Major, version.Build, version.Revision])
            seed.Write((ushort)part);
        if (version.Minor != 0) seed.Write((ushort)version.Minor);
        seed.Write(assembly.GetPublicKey() ?? []);
    }
}
