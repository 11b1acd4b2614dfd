// Prints more than the page holds, calls a method that is invalid, and dies deep in a recursion. Its names and strings
// would run as a script if the page took them for markup.
.assembly extern mscorlib {}
.assembly crash {}

.class '<img src=x>' {
  .method static int32 '<script>'(int32 depth) noinlining {
            ldarg.0  brtrue deeper
            ldnull  ldlen  conv.i4  ret
    deeper: ldarg.0  ldc.i4.1  sub  call int32 '<img src=x>'::'<script>'(int32)  ldc.i4.1  add  ret
  }

  .method static void Invalid() { ldc.i4 12345  add  ret }

  .method public static int32 Start(string[] arguments) {
    .locals init (int32 n)
          ldstr "</script><!--<script>console.error('ran')</script>"  call void [mscorlib]System.Console::WriteLine(string)
    more: ldstr "ünïcödé ünïcödé ünïcödé ünïcödé ünïcödé"  call void [mscorlib]System.Console::WriteLine(string)
          ldloc n  ldc.i4.1  add  dup  stloc n  ldc.i4 2000  blt more
          ldstr "the last line"  call void [mscorlib]System.Console::WriteLine(string)
          .try { call void '<img src=x>'::Invalid()  leave on } catch [mscorlib]System.Exception { pop  leave on }
    on:   ldc.i4 990  call int32 '<img src=x>'::'<script>'(int32)  ret
  }
}
