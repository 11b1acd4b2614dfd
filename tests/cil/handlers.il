// The order of filters, faults and finally blocks, and static constructors that fail.
.assembly extern mscorlib {}
.assembly handlers {}

.method static void Say(string) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }
.method static void Fail() { newobj instance void [mscorlib]System.ArgumentException::.ctor()  throw }

.method static void Inner() {
    .try {
        .try { call void Fail()  leave Done }
        filter { pop  ldstr "inner filter"  call void Say(string)  ldc.i4.0  endfilter } { pop  leave Done }
    }
    fault { ldstr "fault"  call void Say(string)  endfault }
Done:
    ret
}

.method static void Filters() {
    .locals init (int32 seen)
    .try {
        .try { call void Inner()  leave Done }
        filter { pop  ldc.i4.7  stloc seen  call void Fail()  ldc.i4.1  endfilter } { pop  leave Done }
    }
    filter { pop  ldloc seen  ldc.i4.7  ceq  endfilter } { pop  ldstr "outer handler"  call void Say(string)  leave Done }
Done:
    ret
}

// One finally, with a region of its own, and four ways out of its try.
.method static void Exits(int32 way) {
    .try {
        .try {
            ldarg way  switch (A, B, C)  call void Fail()
        A:  leave One
        B:  leave Two
        C:  leave Done
        }
        finally {
            .try { call void Fail()  leave End } catch [mscorlib]System.Object { pop  leave End }
        End: ldstr "finally"  call void Say(string)  endfinally
        }
    One: ldstr "one"  call void Say(string)
    Two: ldstr "two"  call void Say(string)  leave Done
    }
    catch [mscorlib]System.ArgumentException { pop  ldstr "caught"  call void Say(string)  leave Done }
Done:
    ret
}

.method static void BackIntoTry() {
    .try {
        call void Fail()
    Again: ldstr "again"  call void Say(string)  leave Done
    }
    catch [mscorlib]System.Exception { pop  leave Again }
Done:
    ret
}

// The constructor runs on entry, so the method's own try does not see it fail.
.class Precise {
    .method static specialname rtspecialname void .cctor() { ldstr "cctor"  call void Say(string)  call void Fail()  ret }
    .method public static void Use() {
        .try { leave Done } filter { pop  ldstr "wrong"  call void Say(string)  ldc.i4.1  endfilter } { pop  leave Done }
    Done:
        ret
    }
}
.method static void UsePrecise() {
    .try { call void Precise::Use()  leave Done }
    catch [mscorlib]System.TypeInitializationException { pop  ldstr "not initialized"  call void Say(string)  leave Done }
Done:
    ret
}

.method static int32 Main() {
    .entrypoint
    call void Filters()
    ldc.i4.0  call void Exits(int32)  ldc.i4.1  call void Exits(int32)
    ldc.i4.2  call void Exits(int32)  ldc.i4.3  call void Exits(int32)
    call void BackIntoTry()
    call void UsePrecise()  call void UsePrecise()
    ldc.i4 100  ret
}
