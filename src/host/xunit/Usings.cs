global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Globalization;
global using System.IO;
global using System.Reflection;
global using System.Threading;
global using System.Threading.Tasks;
