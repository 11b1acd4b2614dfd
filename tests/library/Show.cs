// Prints an expression beside its value, or beside what it throws. Every program here is compiled with this file.

global using System;
global using System.Collections.Generic;
global using System.Globalization;
global using System.Text;
global using static Showing;
using System.Collections;
using System.Runtime.CompilerServices;

static class Showing
{
    public static void Show(object value, [CallerArgumentExpression(nameof(value))] string source = null) => Console.WriteLine(source + " = " + Text(value));
    public static void Try(Func<object> compute, [CallerArgumentExpression(nameof(compute))] string source = null) => Console.WriteLine(source[6..] + " = " + Outcome(compute));

    public static void Fails(Action act, [CallerArgumentExpression(nameof(act))] string source = null) =>
        Console.WriteLine(source[6..] + " = " + Outcome(() => { act(); return "nothing"; }));

    public static string Outcome(Func<object> compute)
    {
        try { return Text(compute()); }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message.Replace("\n", " / "); }
    }

    public static string Text(object value)
    {
        if (value is string or not IEnumerable) return value?.ToString() ?? "null";
        var parts = new List<string>();
        foreach (object item in (IEnumerable)value) parts.Add(Text(item));
        return "[" + string.Join("|", parts) + "]";
    }
}
