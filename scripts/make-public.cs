// usage: make-public IN.dll OUT.dll
// Copies an image with every type and member public and no field read-only, for the C# compiler to refer to.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

byte[] bytes = File.ReadAllBytes(args[0]);
var image = new PEReader(new MemoryStream(File.ReadAllBytes(args[0])));
MetadataReader metadata = image.GetMetadataReader();

foreach (TypeDefinitionHandle handle in metadata.TypeDefinitions.Skip(1))
{
    TypeDefinition type = metadata.GetTypeDefinition(handle);
    TypeAttributes visibility = type.IsNested ? TypeAttributes.NestedPublic : TypeAttributes.Public;
    SetFlags(handle, 0, (int)TypeAttributes.VisibilityMask, (int)visibility);

    // The field behind an event has the event's name, which would be ambiguous.
    var events = type.GetEvents().Select(it => metadata.GetEventDefinition(it).Name).ToHashSet();
    foreach (var field in type.GetFields().Where(it => !events.Contains(metadata.GetFieldDefinition(it).Name)))
        SetFlags(field, 0, (int)(FieldAttributes.FieldAccessMask | FieldAttributes.InitOnly), (int)FieldAttributes.Public);

    // C# knows a finalizer by its being protected.
    foreach (var method in type.GetMethods().Where(it => metadata.GetString(metadata.GetMethodDefinition(it).Name) != "Finalize"))
        SetFlags(method, 6, (int)MethodAttributes.MemberAccessMask, (int)MethodAttributes.Public);
}
File.WriteAllBytes(args[1], bytes);

// All the bits in question lie in one byte, at `offset` in the row.
void SetFlags(EntityHandle row, int offset, int cleared, int set)
{
    var table = (TableIndex)row.Kind;
    int start = image.PEHeaders.MetadataStartOffset + metadata.GetTableMetadataOffset(table);
    ref byte flags = ref bytes[start + (MetadataTokens.GetRowNumber(row) - 1) * metadata.GetTableRowSize(table) + offset];
    flags = (byte)(flags & ~cleared | set);
}
