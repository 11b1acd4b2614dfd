// Virtual methods by slot, from which CoreLib works out overrides, base definitions and interface maps.

using System.IO;
using System.Reflection;

namespace System.Runtime;

[Replaces(typeof(RuntimeTypeHandle))]
internal static unsafe class SlotsOverlay
{
    public static int GetNumVirtuals(RuntimeType type) => CountOf(Mirror.Handle(type));

    private static int CountOf(nint type) =>
        Reflected.IsInterface(type) ? Virtuals(type, areStatic: false).Count : NativeReflection.SlotCount(type);

    public static int RuntimeTypeHandle_GetNumVirtualsAndStaticVirtuals(QCallTypeHandle type) =>
        CountOf(Mirror.Handle(type)) + Virtuals(Mirror.Handle(type), areStatic: true).Count;

    public static nint RuntimeTypeHandle_GetMethodAt(MethodTable* table, int slot)
    {
        nint type = Mirror.Handle(table);
        nint method = Reflected.IsInterface(type)
            ? InterfaceMethodAt(type, slot)
            : NativeReflection.MethodInSlot(type, slot);
        return method != 0 ? method : throw new ArgumentException(SR.Arg_ArgumentOutOfRangeException);
    }

    /// The slots of an interface are those of its virtual instance methods, and then of the static ones.
    private static nint InterfaceMethodAt(nint type, int slot)
    {
        List<nint> methods = Virtuals(type, areStatic: false);
        if (slot < methods.Count) return methods[slot];
        slot -= methods.Count;
        methods = Virtuals(type, areStatic: true);
        return slot < methods.Count ? methods[slot] : 0;
    }

    /// What is no virtual instance method gets the number that follows the slots.
    internal static int SlotOf(nint method)
    {
        nint owner = NativeType.MethodOwner(method);
        int slot = Reflected.IsInterface(owner)
            ? Virtuals(owner, areStatic: false).IndexOf(method)
            : NativeReflection.Slot(method);
        return slot >= 0 ? slot : CountOf(owner);
    }

    private static List<nint> Virtuals(nint type, bool areStatic)
    {
        List<nint> found = [];
        foreach (nint method in Reflected.MethodsOf(type))
        {
            bool isStatic = Reflected.Has(method, MethodAttributes.Static);
            if (isStatic == areStatic && Reflected.Has(method, MethodAttributes.Virtual)) found.Add(method);
        }
        return found;
    }

    public static void RuntimeTypeHandle_VerifyInterfaceIsImplemented(
        QCallTypeHandle implementer, QCallTypeHandle wanted)
    {
        nint type = Mirror.Handle(implementer), contract = Mirror.Handle(wanted);
        string complaint =
            Reflected.IsDescriptor(type) ? "Arg_NotFoundIFace"
            : Reflected.IsInterface(type) ? "Argument_InterfaceMap"
            : !Reflected.IsInterface(contract) ? "Arg_MustBeInterface"
            : !NativeType.IsAssignable(type, contract) ? "Arg_NotFoundIFace"
            : null;
        if (complaint != null) throw new ArgumentException(Reflected.Message(complaint));
    }

    public static RuntimeMethodHandleInternal RuntimeTypeHandle_GetInterfaceMethodImplementation(
        QCallTypeHandle type, QCallTypeHandle contract, RuntimeMethodHandleInternal method) =>
        new(NativeReflection.Implementation(Mirror.Handle(type), method.m_handle));
}

[Replaces(typeof(Stream))]
internal static unsafe class StreamOverlay
{
    /// Flags of a `MethodTableAuxiliaryData`, in which CoreLib looks before it asks.
    private const uint IsKnown = 0x400, OverridesRead = 0x800, OverridesWrite = 0x1000;

    public static int Stream_HasOverriddenSlow(MethodTable* table, int isRead)
    {
        nint type = Mirror.Handle(table);
        bool reads = Overrides(type, "BeginRead") || Overrides(type, "EndRead");
        bool writes = Overrides(type, "BeginWrite") || Overrides(type, "EndWrite");
        table->AuxiliaryData->Flags |= IsKnown | (reads ? OverridesRead : 0) | (writes ? OverridesWrite : 0);
        return (isRead != 0 ? reads : writes) ? 1 : 0;
    }

    private static bool Overrides(nint type, string name)
    {
        nint method = Reflected.MethodNamed(HandleOf<Stream>(), name);
        return NativeType.Override(method, type) != method;
    }
}
