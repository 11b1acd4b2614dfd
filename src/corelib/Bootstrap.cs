// The least that lets the runtime be brought up.
namespace System {
public class Object { public Object(){} ~Object(){} public virtual string ToString()=>GetType().ToString(); public virtual bool Equals(object o)=>this==o; public virtual int GetHashCode()=>NativeHeap.IdentityHash(this); public Type GetType()=>NativeType.TypeObject(Intrinsic.HandleOfObject(this)); internal void CallFinalizer(){} }
public abstract class ValueType{} public abstract class Enum:ValueType{} public struct Void{}
public struct Boolean{bool _value;} public struct Char{char _value;} public struct SByte{sbyte _value;} public struct Byte{byte _value;} public struct Int16{short _value;} public struct UInt16{ushort _value;}
public struct Int32{int _value;} public struct UInt32{uint _value;} public struct Int64{long _value;} public struct UInt64{ulong _value;} public struct IntPtr{nint _value;} public struct UIntPtr{nuint _value;} public struct Single{float _value;} public struct Double{double _value;}
public sealed class String { public int Length=>Intrinsic.LengthOf(this); [IndexerName("Chars")] public char this[int i]=>Intrinsic.CharAt(this,i);
 public static string Concat(string a,string b)=>a; public static string Concat(string a,string b,string c)=>a; public static string Concat(string a,string b,string c,string d)=>a; public static string Concat(params string[] a)=>a[0];
 public static bool operator==(string a,string b)=>(object)a==b; public static bool operator!=(string a,string b)=>(object)a!=b; public int IndexOf(char c)=>-1; public int LastIndexOf(char c,int i)=>-1; public string Substring(int i)=>this; }
public abstract class Array { public int Length=>Intrinsic.LengthOf(this); internal static unsafe Array Construct(nint t,int* a,int n)=>null; }
partial class Delegate { internal static void RequireStatic(nint f){} } public abstract class MulticastDelegate:Delegate{} public interface IAsyncResult{}
partial class Type { public static Type GetTypeFromHandle(RuntimeTypeHandle h)=>NativeType.TypeObject(h._value);} internal sealed class RuntimeType:Type{}
partial class Exception { public Exception(){} public Exception(string m){_message=m;} public Exception(string m,Exception i){_message=m;_inner=i;} public int HResult{get=>_result;set=>_result=value;} public override string ToString()=>_message; }
public class TypeInitializationException(string n,Exception i):SystemException(n,i); public class RuntimeWrappedException(object o):Exception;
partial struct Nullable<T>{ public Nullable(T v){_value=v;_hasValue=true;} public bool HasValue=>_hasValue; public T GetValueOrDefault()=>_value; }
public static class Activator{ public static object CreateInstance(Type t)=>NativeHeap.NewObject(t._handle);}
static class ThrowHelper{ public static void NullReference()=>throw new NullReferenceException(); }
}
namespace System.Collections{public interface IDictionary{}} namespace System.Globalization{class A{}} namespace System.Numerics{class A{}} namespace System.Text{class A{}}
namespace System.Threading{ public class Thread{ internal static object[] Statics; internal static T AddStatic<T>(int i,T b)=>b; internal void Run(){} } public static class Monitor{ public static void Enter(object o){} public static void Exit(object o){} } }
