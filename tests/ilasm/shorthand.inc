#define ANSWER "ldc.i4 HUNDRED"
#define HUNDRED "100"
.typedef [mscorlib]System.Console as Terminal
.typedef class [mscorlib]System.Collections.Generic.List`1<int32> as Numbers
.typedef method void Terminal::WriteLine(string) as Say
