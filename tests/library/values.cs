// Enums, tuples, records, nullables, delegates and exceptions.

using System.Runtime.ExceptionServices;

IAsyncResult started = System.Threading.Tasks.Task.Factory.StartNew(_ => { }, "state");
Show((started.AsyncWaitHandle.WaitOne(), started.IsCompleted, started.AsyncState, default(System.Threading.Tasks.ValueTask).Equals(default)));
Show((System.Collections.Comparer.Default.Compare(new Rune('a'), new Rune('c')), System.Collections.Comparer.Default.Compare((Half)2f, (Half)1f)));
Show(new object[] { Colour.Green, (Colour)9, Colour.Dark, Access.Read | Access.Run, Access.Read | Access.Write, (Access)0, (Access)17, $"{Access.Run:X} {(Colour)3:F} {Colour.Dark:D}" });
Show((Text(Enum.GetNames<Colour>()), Text(Enum.GetValues(typeof(Access))), Enum.IsDefined((Colour)2), Enum.GetUnderlyingType(typeof(Colour)), Access.Both.HasFlag(Access.Write)));
Show((Enum.Parse<Access>("read, RUN", true), Enum.Parse<Colour>("2"), Enum.TryParse("Mauve", out Colour _), Colour.Red.CompareTo(Colour.Dark), Colour.Dark.GetHashCode()));
Try(() => Enum.Parse<Colour>("Mauve"));

var wide = (1, 2, 3, 4, 5, 6, 7, "eight", 9.5);
Show((wide, wide.Equals(wide with { Item9 = 0 }), (1, "b").CompareTo((1, "a")), Tuple.Create(1, (string)null), Tuple.Create(1, 2).Equals(Tuple.Create(1, 2)), KeyValuePair.Create("k", 1)));
var (left, right) = Tuple.Create("l", 'r');
Show((left, right, (1, 2).ToTuple()));

var point = new Point(1, 2.5);
Show((point, point with { X = 3 } == point, point == new Point(1, 2.5), point.GetHashCode() == new Point(1, 2.5).GetHashCode(), new Named("n", point, null), new Size(1, 2)));
Show((new Plain { A = 1, B = "x" }.Equals(new Plain { A = 1, B = new string(['x']) }), new Plain().Equals(new Plain { A = 1 }), new Plain(), new object(), new int[0][,]));
Show(HashCode.Combine(1, "a") == HashCode.Combine(1, "a") && HashCode.Combine(1, 2) != HashCode.Combine(2, 1));

Show((new ObsoleteAttribute("a").Equals(new ObsoleteAttribute("a")), new ObsoleteAttribute("a").Equals(new ObsoleteAttribute("b"))));

int? none = null;
Show((none ?? 4, none.GetValueOrDefault(), Nullable.Compare(none, 1), none.Equals(null), Nullable.GetUnderlyingType(typeof(int?)), ^2, 1..^1));
Try(() => none.Value);

string calls = "";
Action a = () => calls += "a", b = () => calls += "b", all = a + b + a;
all();
(all - a)();
(all - (a + b))();
Show((calls, all.GetInvocationList().Length, a + b == a + b, a - a == null));
var lazy = new Lazy<string>(() => calls += "!");
Show((lazy.IsValueCreated, lazy.Value, lazy.Value));

Exception[] exceptions =
[
    new Exception(), new ArgumentException(), new ArgumentNullException("p"), new ArgumentOutOfRangeException("p", 3, "No."), new ArithmeticException(), new DivideByZeroException(),
    new FormatException(), new IndexOutOfRangeException(), new InvalidCastException(), new InvalidOperationException(), new InvalidProgramException(), new KeyNotFoundException(),
    new MissingFieldException(), new MissingMethodException(), new MissingMethodException("C", "M"), new NotImplementedException(), new NotSupportedException(), new NullReferenceException(),
    new ObjectDisposedException("o"), new OutOfMemoryException(), new OverflowException(), new RankException(), new TimeoutException(), new TypeLoadException(),
    new TypeInitializationException("T", null), new AggregateException(new Exception("1"), new Exception("2")), new NotFiniteNumberException("Odd.", 1.0), new System.IO.FileNotFoundException("Gone.", "f"),
];
foreach (Exception exception in exceptions) Console.WriteLine($"{exception.GetType()} {exception.HResult:X} {exception.Message}");
Show(new InvalidOperationException("outer", new FormatException("inner")));
Fails(() => ExceptionDispatchInfo.Throw(new FormatException("again")));
Fails(() => ArgumentNullException.ThrowIfNull(exceptions[0].InnerException));
Fails(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(point.X, 0));
Fails(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(-1.5));
Try(() => point.X switch { 0 => "zero" });
Try(() => (string)(object)point);
Try(() => { try { return Activator.CreateInstance(typeof(Action), null, IntPtr.Zero); } catch (Exception e) { return e.InnerException.GetType(); } });

enum Colour : sbyte { Red = 1, Green, Dark = -1 }
[Flags] enum Access { Read = 1, Write = 2, Both = 3, Run = 8 }
record Point(int X, double Y);
record Named(string Name, Point At, int? Rank);
readonly record struct Size(int Width, int Height);
struct Plain { public int A; public string B; }
