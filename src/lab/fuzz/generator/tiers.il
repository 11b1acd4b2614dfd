// .NET promotes methods on a thread of its own, in the order in which they got hot. So once a method that got hot last is
// optimized, all others are. Nothing here reaches the checksum.
.class public Tiers extends [System.Runtime]System.Object {
  .field private static initonly int32 waits

  // Optimized code takes the field for a constant.
  .method private static int32 Waits() noinlining { ldsfld int32 Tiers::waits  ret }

  .method public static void Await() nooptimization {
    .locals init (int32 i)
    ldstr "DOTNET_TC_BackgroundWorkerTimeoutMs"
    call string [System.Runtime]System.Environment::GetEnvironmentVariable(string)  brfalse End
  Next: ldloc.0  ldc.i4.1  add  dup  stloc.0  stsfld int32 Tiers::waits
    call int32 Tiers::Waits()  ldloc.0  bne.un End
    ldloc.0  ldc.i4.4  blt Next
    ldc.i4.1  call void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
    ldloc.0  ldc.i4 3000  blt Next
  End: ret
  }
}
