// How the overlay meets CoreLib: see src/types/overlay.rs.

namespace System.Runtime;

/// Each public static method of the class gives the body of `target`'s method with that name and signature, `this` first.
/// A P/Invoke goes by its entry point, and `.cctor` is `cctor`. For a generic target, the class has the same parameters.
[AttributeUsage(AttributeTargets.Class)]
internal sealed class ReplacesAttribute(Type target) : Attribute;

/// The forms in which a QCall takes and gives its values.
internal static unsafe class QCallValues
{
    extension(ObjectHandleOnStack handle)
    {
        public object Value
        {
            get => *(object*)handle._ptr;
            set => *(object*)handle._ptr = value;
        }
    }

    extension(StringHandleOnStack handle)
    {
        public string Value
        {
            get => *(string*)handle._ptr;
            set => *(string*)handle._ptr = value;
        }
    }

    public static BOOL ToBOOL(this bool holds) => holds ? BOOL.TRUE : BOOL.FALSE;
}
