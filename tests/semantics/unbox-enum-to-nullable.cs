// Unboxing to Nullable<T> needs a box of exactly T: an enum does not pass for its integer there.
using System;
using System.Runtime.CompilerServices;
enum Colour { Red, Green }
enum Size { Small, Large }
class P
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool Refuses<T>(object box)
    {
        try { Console.WriteLine((T)box); return false; }
        catch (InvalidCastException) { Console.WriteLine("InvalidCastException"); return true; }
    }
    static int Main() => Refuses<int?>(Colour.Green) & Refuses<Colour?>(1) & Refuses<Size?>(Colour.Green) & !Refuses<int>(Colour.Green) ? 100 : 1;
}
