// Chains of explicit overrides. Each line gives, for each new slot, the level of the class whose method a call reaches.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'override-chains' {}

.class Siblings0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class Siblings1 extends Siblings0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override Siblings0::F0 ldc.i4.1 ret }
}
.class Siblings2 extends Siblings1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override Siblings0::F0 ldc.i4.2 ret }
}

.class Preserved0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class Preserved1 extends Preserved0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override Preserved0::F0
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor()
    ldc.i4.1 ret }
}
.class Preserved2 extends Preserved1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override Preserved0::F0 ldc.i4.2 ret }
}
.class Preserved3 extends Preserved2 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F3() { .override Preserved0::F0 ldc.i4.3 ret }
}

.class Late0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class Late1 extends Late0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override Late0::F0 ldc.i4.1 ret }
}
.class Late2 extends Late1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override Late0::F0 ldc.i4.2 ret }
}
.class Late3 extends Late2 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F3() { .override Late0::F0
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor()
    ldc.i4.3 ret }
}

.class Follows0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class Follows1 extends Follows0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override Follows0::F0 ldc.i4.1 ret }
}
.class Follows2 extends Follows1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override Follows1::F1 ldc.i4.2 ret }
}
.class Follows3 extends Follows2 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F3() { .override Follows1::F1 ldc.i4.3 ret }
}

.class FollowsPreserved0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class FollowsPreserved1 extends FollowsPreserved0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override FollowsPreserved0::F0 ldc.i4.1 ret }
}
.class FollowsPreserved2 extends FollowsPreserved1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override FollowsPreserved1::F1
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor()
    ldc.i4.2 ret }
}
.class FollowsPreserved3 extends FollowsPreserved2 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F3() { .override FollowsPreserved1::F1 ldc.i4.3 ret }
}

.class Named0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class Named1 extends Named0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override Named0::F0
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.PreserveBaseOverridesAttribute::.ctor()
    ldc.i4.1 ret }
}
.class Named2 extends Named1 {
  .method public instance void .ctor() { ret }
  .method public virtual instance int32 F0() { ldc.i4.2 ret }
}
.class Named3 extends Named2 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F3() { .override Named0::F0 ldc.i4.3 ret }
}

.class NamedLater0 { .method public instance void .ctor() { ret } .method public newslot virtual instance int32 F0() { ldc.i4.0 ret } }
.class NamedLater1 extends NamedLater0 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F1() { .override NamedLater0::F0 ldc.i4.1 ret }
}
.class NamedLater2 extends NamedLater1 {
  .method public instance void .ctor() { ret }
  .method public newslot virtual instance int32 F2() { .override NamedLater1::F1 ldc.i4.2 ret }
}
.class NamedLater3 extends NamedLater2 {
  .method public instance void .ctor() { ret }
  .method public virtual instance int32 F1() { ldc.i4.3 ret }
}

.method static int32 Main()
{
  .entrypoint
  newobj instance void Siblings2::.ctor() callvirt instance int32 Siblings0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void Siblings2::.ctor() callvirt instance int32 Siblings1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void Siblings2::.ctor() callvirt instance int32 Siblings2::F2() call void [System.Console]System.Console::Write(int32)
  ldstr " Siblings" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void Preserved3::.ctor() callvirt instance int32 Preserved0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void Preserved3::.ctor() callvirt instance int32 Preserved1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void Preserved3::.ctor() callvirt instance int32 Preserved2::F2() call void [System.Console]System.Console::Write(int32)
  newobj instance void Preserved3::.ctor() callvirt instance int32 Preserved3::F3() call void [System.Console]System.Console::Write(int32)
  ldstr " Preserved" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void Late3::.ctor() callvirt instance int32 Late0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void Late3::.ctor() callvirt instance int32 Late1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void Late3::.ctor() callvirt instance int32 Late2::F2() call void [System.Console]System.Console::Write(int32)
  newobj instance void Late3::.ctor() callvirt instance int32 Late3::F3() call void [System.Console]System.Console::Write(int32)
  ldstr " Late" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void Follows3::.ctor() callvirt instance int32 Follows0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void Follows3::.ctor() callvirt instance int32 Follows1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void Follows3::.ctor() callvirt instance int32 Follows2::F2() call void [System.Console]System.Console::Write(int32)
  newobj instance void Follows3::.ctor() callvirt instance int32 Follows3::F3() call void [System.Console]System.Console::Write(int32)
  ldstr " Follows" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void FollowsPreserved3::.ctor() callvirt instance int32 FollowsPreserved0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void FollowsPreserved3::.ctor() callvirt instance int32 FollowsPreserved1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void FollowsPreserved3::.ctor() callvirt instance int32 FollowsPreserved2::F2() call void [System.Console]System.Console::Write(int32)
  newobj instance void FollowsPreserved3::.ctor() callvirt instance int32 FollowsPreserved3::F3() call void [System.Console]System.Console::Write(int32)
  ldstr " FollowsPreserved" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void Named3::.ctor() callvirt instance int32 Named0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void Named3::.ctor() callvirt instance int32 Named1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void Named3::.ctor() callvirt instance int32 Named3::F3() call void [System.Console]System.Console::Write(int32)
  ldstr " Named" call void [System.Console]System.Console::WriteLine(string)
  newobj instance void NamedLater3::.ctor() callvirt instance int32 NamedLater0::F0() call void [System.Console]System.Console::Write(int32)
  newobj instance void NamedLater3::.ctor() callvirt instance int32 NamedLater1::F1() call void [System.Console]System.Console::Write(int32)
  newobj instance void NamedLater3::.ctor() callvirt instance int32 NamedLater2::F2() call void [System.Console]System.Console::Write(int32)
  ldstr " NamedLater" call void [System.Console]System.Console::WriteLine(string)
  ldc.i4.s 100
  ret
}
