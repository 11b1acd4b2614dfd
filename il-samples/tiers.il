// Which number below 100,000 has the longest Collatz sequence?
//
// Every method starts in Tier0. Main is called only once, so it can reach optimized code only from the middle of
// its loop, by on-stack replacement. Length is called often, so its later calls start in Tier1.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly tiers {}

.class Collatz extends [System.Runtime]System.Object
{
  .method static int64 Next(int64 n)
  {
          ldarg n  ldc.i8 1  and  brtrue odd
          ldarg n  ldc.i8 2  div  ret
    odd:  ldarg n  ldc.i8 3  mul  ldc.i8 1  add  ret
  }

  .method static int32 Length(int64 n) noinlining
  {
    .locals init (int32 steps)
          br test
    body: ldarg n  call int64 Collatz::Next(int64)  starg n
          ldloc steps  ldc.i4.1  add  stloc steps
    test: ldarg n  ldc.i8 1  bgt body
          ldloc steps  ret
  }

  .method static void Main()
  {
    .entrypoint
    .locals init (int32 n, int32 steps, int32 best, int32 most)
    body: ldloc n  conv.i8  call int32 Collatz::Length(int64)  stloc steps
          ldloc steps  ldloc most  ble next
          ldloc n  stloc best
          ldloc steps  stloc most
    next: ldloc n  ldc.i4.1  add  stloc n
          ldloc n  ldc.i4 100000  blt body

          ldloc best  call void [System.Console]System.Console::Write(int32)
          ldstr " takes "  call void [System.Console]System.Console::Write(string)
          ldloc most  call void [System.Console]System.Console::Write(int32)
          ldstr " steps"  call void [System.Console]System.Console::WriteLine(string)
          ret
  }
}
