// `TypeMapping`: finds the attributes of one group in an assembly and in those that it points to, and hands CoreLib the
// names that they hold. No type that they name is loaded here.

using System.Reflection;
using System.Reflection.Metadata;
using Context = System.Runtime.InteropServices.TypeMapLazyDictionary.CallbackContext;
using Names = System.Runtime.InteropServices.TypeMapLazyDictionary.ProcessAttributesCallbackArg;

namespace System.Runtime;

[Replaces(typeof(TypeMapLazyDictionary))]
internal static unsafe class TypeMapOverlay
{
    /// A null function asks for no entries of its kind. One that gives false has failed, and ends the search.
    public static void TypeMapLazyDictionary_ProcessAttributes(
        QCallAssembly root, QCallTypeHandle group, delegate* unmanaged<Context*, Names*, BOOL> addExternal,
        delegate* unmanaged<Context*, Names*, BOOL> addProxy, Context* context)
    {
        List<nint> modules = [root._assembly];
        for (int next = 0; next < modules.Count; next++)
        {
            nint module = modules[next];
            context->_currAssembly = Assemblies.AssemblyOf(module);
            foreach (int row in NativeMetadata.List(module, Table.CustomAttribute, Metadata.Token(Table.Assembly, 1)))
            {
                Type kind = KindOf(module, row, Mirror.Handle(group));
                var add = kind == typeof(TypeMapAttribute<>) ? addExternal
                    : kind == typeof(TypeMapAssociationAttribute<>) ? addProxy
                    : null;
                var blob = new BlobCursor(Metadata.Blob(module, row, column: 2));
                if (kind == typeof(TypeMapAssemblyTargetAttribute<>))
                {
                    blob.UInt16();
                    nint target = ((RuntimeAssembly)Assembly.Load(blob.Text())).m_assembly;
                    if (!modules.Contains(target)) modules.Add(target);
                }
                else if (add != null)
                {
                    blob.UInt16();
                    Names names;
                    names.Utf8String1 = blob.Counted(out names.StringLen1);
                    names.Utf8String2 = blob.Counted(out names.StringLen2);
                    if (add(context, &names) == BOOL.FALSE) return;
                }
            }
        }
    }

    /// The definition of an attribute's class, if that is generic over the group alone.
    private static Type KindOf(nint module, int attribute, nint group)
    {
        int constructor = Metadata.Number(module, attribute, column: 1);
        if (Metadata.TableOf(constructor) != Table.MemberRef) return null;
        int owner = Metadata.Number(module, constructor, column: 0);
        if (Metadata.TableOf(owner) != Table.TypeSpec) return null;
        nint type = NativeReflection.ResolveType(module, owner, null, null);
        bool isOfGroup = NativeReflection.TypeArguments(type) is [nint only] && only == group;
        return isOfGroup ? Mirror.Type(NativeType.GenericDefinition(type)) : null;
    }
}

[Replaces(typeof(Internal.VersionResilientHashCode))]
internal static class TypeHashOverlay
{
    /// It must equal the hash of the name by which an attribute knows the type.
    public static int VersionResilientHashCode_TypeHashCode(QCallTypeHandle handle)
    {
        Type type = Mirror.Type(Mirror.Handle(handle));
        return type.FullName is { } name
            ? Internal.VersionResilientHashCode.TypeHashCode(TypeName.Parse(name))
            : type.GetHashCode();
    }
}
