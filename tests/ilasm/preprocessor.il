// Macros, conditions, an included file and `.typedef`.
.assembly extern mscorlib {}
.assembly preprocessor {}
#include "shorthand.inc"
#define VERBOSE
#undef VERBOSE

.typedef field int32 Program::total as Total
.typedef .custom instance void [mscorlib]System.ObsoleteAttribute::.ctor(string) = { string('old') } as Old

.class Program {
  Old
  .field static int32 total
  .method static int32 Main() {
    .entrypoint
    .locals init (Numbers numbers)
#ifdef VERBOSE
  #ifndef QUIET
    this is not IL
  #else
    nor is this
  #endif
#else
    ldstr "ok"  call Say
#endif
    newobj instance void Numbers::.ctor()  stloc numbers
    ldloc numbers  ANSWER  callvirt instance void Numbers::Add(!0)
    ldloc numbers  ldc.i4.0  callvirt instance !0 Numbers::get_Item(int32)  stsfld Total
    ldsfld Total  ret
  }
}
