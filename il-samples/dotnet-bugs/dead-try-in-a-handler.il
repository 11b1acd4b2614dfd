// A catch that is never entered holds a try that is never reached. The method just returns.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'dead-try-in-a-handler' {}

.class public Prog extends [System.Runtime]System.Object {
  .method public static int32 Nothing() noinlining {
    .locals init (int32 zero)
  Try:
    leave Done
  Catch:
    pop
    ldc.i4.0
    stloc zero
    ldloc zero
    ldc.i4.0
    bge Skip
  Inner:
    ldnull
    ldlen
    pop
    leave Skip
  Finally:
    ldnull
    ldlen
    pop
    endfinally
  Skip:
    leave Done
  Filter:
    pop
    ldc.i4.0
    endfilter
  Filtered:
    pop
    leave Done
  Done:
    ldc.i4.1
    ret
    .try Inner to Finally finally handler Finally to Skip
    .try Try to Catch catch [System.Runtime]System.ArithmeticException handler Catch to Filter
    .try Try to Catch filter Filter handler Filtered to Done
  }

  .method public static int32 Main() {
    .entrypoint
    call int32 Prog::Nothing()
    dup
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4 1
    beq Right
    ldc.i4.1
    ret
  Right:
    ldc.i4 100
    ret
  }
}
