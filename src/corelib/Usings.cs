// The names that every file of the library may use.

global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Globalization;
global using System.Numerics;
global using System.Runtime;
global using System.Runtime.CompilerServices;
global using System.Runtime.InteropServices;
global using System.Text;
global using static System.Runtime.CompilerServices.MethodImplOptions;
global using static System.Runtime.Intrinsic;
global using static System.Runtime.Scheduling;

[assembly: System.Reflection.AssemblyVersion("10.0.0.0")]
