// The division comes first in the loop, so it throws first, and the field of null is never read.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'null-check-before-division' {}

.class public Cell extends [System.Runtime]System.Object {
  .field public int32 item
}

.class public Prog extends [System.Runtime]System.Object {
  .field public static initonly int32[] items

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.1
    newarr [System.Runtime]System.Int32
    stsfld int32[] Prog::items
    ret
  }

  .method public static void Spin(class Cell cell, int32& address) noinlining {
  Loop:
    ldc.i4.1
    ldarg address
    ldsfld int32[] Prog::items
    ldc.i4.0
    ldelema [System.Runtime]System.Int32
    ceq
    div
    pop
    ldarg cell
    ldfld int32 Cell::item
    brtrue Loop
    ret
  }

  .method public static int32 DividesByZero() {
    .locals init (int32 number)
  Try:
    ldnull
    ldloca number
    call void Prog::Spin(class Cell, int32&)
    leave No
  Catch:
    isinst [System.Runtime]System.DivideByZeroException
    brfalse Other
    leave Yes
  Other:
    leave No
  No:
    ldc.i4.0
    ret
  Yes:
    ldc.i4.1
    ret
    .try Try to Catch catch [System.Runtime]System.Exception handler Catch to No
  }

  .method public static int32 Main() {
    .entrypoint
    call int32 Prog::DividesByZero()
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
