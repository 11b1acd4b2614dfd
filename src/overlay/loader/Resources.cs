// The resources that an assembly embeds, or takes from another.

using System.Reflection;
using System.Runtime.Loader;

namespace System.Runtime;

[Replaces(typeof(RuntimeAssembly))]
internal static unsafe class ResourcesOverlay
{
    private const int Resources = 0x28000000, TableMask = ~0xffffff;
    /// Assemblies may pass a resource to each other in a ring.
    private const int MostSteps = 64;

    public static void AssemblyNative_GetManifestResourceNames(QCallAssembly assembly, ObjectHandleOnStack result)
    {
        var names = new string[NativeLoader.RowCount(assembly._assembly, Resources)];
        for (int i = 0; i < names.Length; i++) names[i] = NativeLoader.ResourceName(assembly._assembly, i + 1);
        result.Value = names;
    }

    public static byte* AssemblyNative_GetResource(QCallAssembly assembly, ushort* name, uint* length)
    {
        nint module = assembly._assembly;
        return Find(ref module, Checked(name)) is not 0 and var row
            ? NativeLoader.ResourceData(module, row, out *(int*)length)
            : null;
    }

    public static int AssemblyNative_GetManifestResourceInfo(
        QCallAssembly assembly, ushort* name, ObjectHandleOnStack holder, StringHandleOnStack fileName)
    {
        nint module = assembly._assembly;
        if (Find(ref module, Checked(name)) == 0) return -1;
        var location = ResourceLocation.Embedded | ResourceLocation.ContainedInManifestFile;
        if (module == assembly._assembly) return (int)location;
        holder.Value = Assemblies.AssemblyOf(module);
        return (int)(location | ResourceLocation.ContainedInAnotherAssembly);
    }

    private static string Checked(ushort* name)
    {
        if (name == null) throw new ArgumentNullException(null, "String reference not set to an instance of a String.");
        return *name != 0 ? new string((char*)name) : throw new ArgumentException(SR.Format_StringZeroLength);
    }

    /// The resource's row, or 0. `module` becomes the one that embeds it.
    private static int Find(ref nint module, string name)
    {
        for (int step = 0; step < MostSteps; step++)
        {
            int row = RowOf(module, name);
            if (row == 0)
            {
                if (AssemblyLoadContext.OnResourceResolve(Assemblies.AssemblyOf(module), name) is not { } other)
                    return 0;
                row = RowOf(module = other.m_assembly, name);
            }
            int home = row == 0 ? 0 : NativeLoader.ResourceHome(module, row);
            if (home == 0) return row;
            if ((home & TableMask) != AssemblyIdentity.References) return 0;
            module = NativeLoader.Bind(module, home);
        }
        return 0;
    }

    private static int RowOf(nint module, string name)
    {
        int row = NativeLoader.RowCount(module, Resources);
        while (row > 0 && NativeLoader.ResourceName(module, row) != name) row--;
        return row;
    }
}
