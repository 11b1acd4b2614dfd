// An array and a string, as the library of .NET sees them.
.class public sequential RawArray extends [System.Runtime]System.Object {
  .field public int64 length
  .field public uint8 first
}

.class public sequential RawString extends [System.Runtime]System.Object {
  .field public int32 length
  .field public char first
}
