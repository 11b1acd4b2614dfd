// The attributes and marker types that the C# compiler needs, and those that programs derive from or name in code.
// Any other attribute may be applied without being here, since none is loaded until it is asked for.

using System.Reflection;

namespace System
{
    public abstract partial class Attribute
    {
        public virtual object TypeId => GetType();

        public override int GetHashCode() => GetType().GetHashCode();

        public override bool Equals(object obj)
        {
            if (obj?.GetType() != GetType()) return false;
            const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            for (Type type = GetType(); type != typeof(Attribute); type = type.BaseType)
                foreach (FieldInfo field in type.GetFields(Declared))
                    if (!StructuralComparisons.StructuralEqualityComparer.Equals(field.GetValue(this), field.GetValue(obj))) return false;
            return true;
        }
    }

    [Flags]
    public enum AttributeTargets
    {
        Assembly = 1, Module = 2, Class = 4, Struct = 8, Enum = 16, Constructor = 32, Method = 64, Property = 128, Field = 256,
        Event = 512, Interface = 1024, Parameter = 2048, Delegate = 4096, ReturnValue = 8192, GenericParameter = 16384, All = 32767,
    }

    public sealed class AttributeUsageAttribute(AttributeTargets validOn) : Attribute
    {
        public AttributeTargets ValidOn => validOn;
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; } = true;
    }

    public sealed class ObsoleteAttribute(string message, bool error) : Attribute
    {
        public ObsoleteAttribute() : this(null, false) { }
        public ObsoleteAttribute(string message) : this(message, false) { }
        public string Message => message;
        public bool IsError => error;
    }

    public class FlagsAttribute : Attribute;
    public sealed class ParamArrayAttribute : Attribute;
    public sealed class SerializableAttribute : Attribute;
    public sealed class STAThreadAttribute : Attribute;
    public class ThreadStaticAttribute : Attribute;
}

namespace System.ComponentModel
{
    public class DescriptionAttribute(string description) : Attribute
    {
        public virtual string Description => description;
    }
}

namespace System.Diagnostics
{
    public sealed class StackTraceHiddenAttribute : Attribute;

    public sealed class ConditionalAttribute(string conditionString) : Attribute
    {
        public string ConditionString => conditionString;
    }
}

namespace System.Diagnostics.CodeAnalysis
{
    public sealed class UnscopedRefAttribute : Attribute;
}

namespace System.Reflection
{
    public sealed class AssemblyVersionAttribute(string version) : Attribute
    {
        public string Version => version;
    }

    public sealed class DefaultMemberAttribute(string memberName) : Attribute
    {
        public string MemberName => memberName;
    }
}

namespace System.Runtime.InteropServices
{
    public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }
    public enum CharSet { None = 1, Ansi, Unicode, Auto }
    public sealed class InAttribute : Attribute;
    public sealed class OutAttribute : Attribute;

    public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute
    {
        public int Pack, Size;
        public CharSet CharSet;
        public LayoutKind Value => layoutKind;
    }
}

namespace System.Runtime.CompilerServices
{
    [Flags]
    public enum MethodImplOptions
    {
        Unmanaged = 4, NoInlining = 8, ForwardRef = 16, Synchronized = 32, NoOptimization = 64, PreserveSig = 128,
        AggressiveInlining = 256, AggressiveOptimization = 512, InternalCall = 4096,
    }

    public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute
    {
        public MethodImplOptions Value => methodImplOptions;
    }

    public sealed class InlineArrayAttribute(int length) : Attribute
    {
        public int Length => length;
    }

    public sealed class IndexerNameAttribute(string indexerName) : Attribute;
    public sealed class CompilerFeatureRequiredAttribute(string featureName) : Attribute;
    public sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute;
    public sealed class CompilerGeneratedAttribute : Attribute;
    public sealed class DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) : Attribute;
    public sealed class ExtensionAttribute : Attribute;
    public sealed class InterpolatedStringHandlerAttribute : Attribute;
    public sealed class IsByRefLikeAttribute : Attribute;
    public sealed class IsReadOnlyAttribute : Attribute;
    public sealed class TupleElementNamesAttribute(string[] transformNames) : Attribute;

    public static class IsBoxed;
    public static class IsLong;
    public static class IsSignUnspecifiedByte;
    public static class IsConst;
    public static class IsExternalInit;
    public static class IsVolatile;
    public class CallConvCdecl;
    public class CallConvFastcall;
    public class CallConvThiscall;
    public class CallConvStdcall;

    public static class RuntimeFeature
    {
        public const string ByRefFields = nameof(ByRefFields);
        public const string ByRefLikeGenerics = nameof(ByRefLikeGenerics);
        public const string CovariantReturnsOfClasses = nameof(CovariantReturnsOfClasses);
        public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
        public const string NumericIntPtr = nameof(NumericIntPtr);
        public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);

        public static bool IsDynamicCodeSupported => true;
        public static bool IsDynamicCodeCompiled => true;

        public static bool IsSupported(string feature) =>
            feature is ByRefFields or ByRefLikeGenerics or CovariantReturnsOfClasses or DefaultImplementationsOfInterfaces
                or NumericIntPtr or VirtualStaticsInInterfaces or "PortablePdb" or nameof(IsDynamicCodeSupported) or nameof(IsDynamicCodeCompiled);
    }

    public interface IStrongBox
    {
        object Value { get; set; }
    }

    public class StrongBox<T> : IStrongBox
    {
        public T Value;
        public StrongBox() { }
        public StrongBox(T value) => Value = value;
        object IStrongBox.Value { get => Value; set => Value = (T)value; }
    }
}
