// Exits 100 if every method gives what it should.
.assembly extern System.Runtime {}
.assembly allocation {}

.class Cases extends [System.Runtime]System.Object {
    // The loop's values stay in place from one trip to the next.
    .method static int32 Hash(int32 hash, int32 count) noinlining {
        again: ldarg hash  ldarg count  xor  ldc.i4 1000  mul  starg hash
               ldarg count  ldc.i4.1  sub  dup  starg count  brtrue again
               ldarg hash  ret
    }

    // The divisor arrives in rdx, which the division takes; the count must be in rcx.
    .method static int32 Divides(int32 count, int32 dividend, int32 divisor) noinlining {
        ldarg dividend  ldarg divisor  ldc.i4.1  or  ldc.i4 255  and  div  ldarg count  shl  ldarg divisor  add  ret
    }

    .method static int32 Minus(int32, int32) noinlining { ldarg.0  ldarg.1  sub  ret }

    // The first argument must be read before the second is moved to its register.
    .method static int32 OutlivesCall(int32 a, int32 b, int32 c) noinlining {
        ldarg b  ldarg c  call int32 Cases::Minus(int32, int32)  ldarg a  add  ret
    }

    .method static int32 Trades(int32 a, int32 b) noinlining {
        ldarg b  ldarg a  call int32 Cases::Minus(int32, int32)  ldc.i4.1  add  ret
    }

    // No float register survives a call.
    .method static float64 FloatOutlivesCall(float64 x) noinlining {
        ldc.i4.5  ldc.i4.3  call int32 Cases::Minus(int32, int32)  conv.r8  ldarg x  mul  ret
    }

    // The same in a loop, where the spills would be felt.
    .method static float64 SpillsInLoop(float64 x, float64 y) noinlining {
        .locals init (int32 i)
        next: ldloc i  ldc.i4.1  call int32 Cases::Minus(int32, int32)  conv.r8  ldarg y  mul  ldarg x  add  starg x
        ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 100  blt next
        ldarg x  ret
    }

    .method static int32 Main() {
        .entrypoint
        ldc.i4.1  ldc.i4.2  call int32 Cases::Hash(int32, int32)  ldc.i4 3001000  bne.un wrong
        ldc.i4.2  ldc.i4 -50  ldc.i4.6  call int32 Cases::Divides(int32, int32, int32)  ldc.i4 -22  bne.un wrong
        ldc.i4 100  ldc.i4 20  ldc.i4.3  call int32 Cases::OutlivesCall(int32, int32, int32)  ldc.i4 117  bne.un wrong
        ldc.i4.3  ldc.i4 10  call int32 Cases::Trades(int32, int32)  ldc.i4.8  bne.un wrong
        ldc.r8 1.5  call float64 Cases::FloatOutlivesCall(float64)  ldc.r8 3.0  bne.un wrong
        ldc.r8 1.0  ldc.r8 2.0  call float64 Cases::SpillsInLoop(float64, float64)  ldc.r8 9701.0  bne.un wrong
        ldc.i4 100  ret
        wrong: ldc.i4.1  ret
    }
}
