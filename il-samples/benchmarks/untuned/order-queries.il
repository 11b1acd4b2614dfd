
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'order-queries'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'order-queries.dll'
// MVID: {EB785C06-C333-4F93-AE40-664FA6003AB5}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Order
       extends [System.Runtime]System.Object
       implements class [System.Runtime]System.IEquatable`1<class Order>
{
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Customer>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly string '<Region>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly float64 '<Price>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32[] '<Items>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Id,
                               int32 Customer,
                               string Region,
                               float64 Price,
                               int32[] Items) cil managed
  {
    // Code size       44 (0x2c)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Order::'<Id>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      int32 Order::'<Customer>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  ldarg.3
    IL_0010:  stfld      string Order::'<Region>k__BackingField'
    IL_0015:  ldarg.0
    IL_0016:  ldarg.s    Price
    IL_0018:  stfld      float64 Order::'<Price>k__BackingField'
    IL_001d:  ldarg.0
    IL_001e:  ldarg.s    Items
    IL_0020:  stfld      int32[] Order::'<Items>k__BackingField'
    IL_0025:  ldarg.0
    IL_0026:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_002b:  ret
  } // end of method Order::.ctor

  .method family hidebysig newslot specialname virtual 
          instance class [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldtoken    Order
    IL_0005:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Order::get_EqualityContract

  .method public hidebysig specialname instance int32 
          get_Id() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Order::'<Id>k__BackingField'
    IL_0006:  ret
  } // end of method Order::get_Id

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Id(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Order::'<Id>k__BackingField'
    IL_0007:  ret
  } // end of method Order::set_Id

  .method public hidebysig specialname instance int32 
          get_Customer() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Order::'<Customer>k__BackingField'
    IL_0006:  ret
  } // end of method Order::get_Customer

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Customer(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Order::'<Customer>k__BackingField'
    IL_0007:  ret
  } // end of method Order::set_Customer

  .method public hidebysig specialname instance string 
          get_Region() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Order::'<Region>k__BackingField'
    IL_0006:  ret
  } // end of method Order::get_Region

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Region(string 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      string Order::'<Region>k__BackingField'
    IL_0007:  ret
  } // end of method Order::set_Region

  .method public hidebysig specialname instance float64 
          get_Price() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      float64 Order::'<Price>k__BackingField'
    IL_0006:  ret
  } // end of method Order::get_Price

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Price(float64 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      float64 Order::'<Price>k__BackingField'
    IL_0007:  ret
  } // end of method Order::set_Price

  .method public hidebysig specialname instance int32[] 
          get_Items() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32[] Order::'<Items>k__BackingField'
    IL_0006:  ret
  } // end of method Order::get_Items

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Items(int32[] 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32[] Order::'<Items>k__BackingField'
    IL_0007:  ret
  } // end of method Order::set_Items

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       64 (0x40)
    .maxstack  2
    .locals init (class [System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Order"
    IL_000c:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Order::PrintMembers(class [System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Order::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers(class [System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       174 (0xae)
    .maxstack  2
    .locals init (int32 V_0,
             float64 V_1)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Id = "
    IL_000b:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance int32 Order::get_Id()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. [System.Runtime]System.Int32
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", Customer = "
    IL_0032:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  call       instance int32 Order::get_Customer()
    IL_003f:  stloc.0
    IL_0040:  ldloca.s   V_0
    IL_0042:  constrained. [System.Runtime]System.Int32
    IL_0048:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004d:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0052:  pop
    IL_0053:  ldarg.1
    IL_0054:  ldstr      ", Region = "
    IL_0059:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_005e:  pop
    IL_005f:  ldarg.1
    IL_0060:  ldarg.0
    IL_0061:  call       instance string Order::get_Region()
    IL_0066:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_006b:  pop
    IL_006c:  ldarg.1
    IL_006d:  ldstr      ", Price = "
    IL_0072:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0077:  pop
    IL_0078:  ldarg.1
    IL_0079:  ldarg.0
    IL_007a:  call       instance float64 Order::get_Price()
    IL_007f:  stloc.1
    IL_0080:  ldloca.s   V_1
    IL_0082:  constrained. [System.Runtime]System.Double
    IL_0088:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_008d:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0092:  pop
    IL_0093:  ldarg.1
    IL_0094:  ldstr      ", Items = "
    IL_0099:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_009e:  pop
    IL_009f:  ldarg.1
    IL_00a0:  ldarg.0
    IL_00a1:  call       instance int32[] Order::get_Items()
    IL_00a6:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(object)
    IL_00ab:  pop
    IL_00ac:  ldc.i4.1
    IL_00ad:  ret
  } // end of method Order::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Order left,
                              class Order right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Order::op_Equality(class Order,
                                                 class Order)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Order::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Order left,
                            class Order right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0011

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Order::Equals(class Order)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
  } // end of method Order::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       132 (0x84)
    .maxstack  3
    IL_0000:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance class [System.Runtime]System.Type Order::get_EqualityContract()
    IL_000b:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<class [System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      int32 Order::'<Id>k__BackingField'
    IL_0021:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      int32 Order::'<Customer>k__BackingField'
    IL_0038:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ldc.i4     0xa5555529
    IL_0043:  mul
    IL_0044:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0049:  ldarg.0
    IL_004a:  ldfld      string Order::'<Region>k__BackingField'
    IL_004f:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::GetHashCode(!0)
    IL_0054:  add
    IL_0055:  ldc.i4     0xa5555529
    IL_005a:  mul
    IL_005b:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<float64>::get_Default()
    IL_0060:  ldarg.0
    IL_0061:  ldfld      float64 Order::'<Price>k__BackingField'
    IL_0066:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<float64>::GetHashCode(!0)
    IL_006b:  add
    IL_006c:  ldc.i4     0xa5555529
    IL_0071:  mul
    IL_0072:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32[]>::get_Default()
    IL_0077:  ldarg.0
    IL_0078:  ldfld      int32[] Order::'<Items>k__BackingField'
    IL_007d:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32[]>::GetHashCode(!0)
    IL_0082:  add
    IL_0083:  ret
  } // end of method Order::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Order
    IL_0007:  callvirt   instance bool Order::Equals(class Order)
    IL_000c:  ret
  } // end of method Order::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Order other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       155 (0x9b)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq        IL_0099

    IL_0007:  ldarg.1
    IL_0008:  brfalse    IL_0097

    IL_000d:  ldarg.0
    IL_000e:  callvirt   instance class [System.Runtime]System.Type Order::get_EqualityContract()
    IL_0013:  ldarg.1
    IL_0014:  callvirt   instance class [System.Runtime]System.Type Order::get_EqualityContract()
    IL_0019:  call       bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type,
                                                                       class [System.Runtime]System.Type)
    IL_001e:  brfalse.s  IL_0097

    IL_0020:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0025:  ldarg.0
    IL_0026:  ldfld      int32 Order::'<Id>k__BackingField'
    IL_002b:  ldarg.1
    IL_002c:  ldfld      int32 Order::'<Id>k__BackingField'
    IL_0031:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0036:  brfalse.s  IL_0097

    IL_0038:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_003d:  ldarg.0
    IL_003e:  ldfld      int32 Order::'<Customer>k__BackingField'
    IL_0043:  ldarg.1
    IL_0044:  ldfld      int32 Order::'<Customer>k__BackingField'
    IL_0049:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_004e:  brfalse.s  IL_0097

    IL_0050:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::get_Default()
    IL_0055:  ldarg.0
    IL_0056:  ldfld      string Order::'<Region>k__BackingField'
    IL_005b:  ldarg.1
    IL_005c:  ldfld      string Order::'<Region>k__BackingField'
    IL_0061:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<string>::Equals(!0,
                                                                                                                         !0)
    IL_0066:  brfalse.s  IL_0097

    IL_0068:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<float64>::get_Default()
    IL_006d:  ldarg.0
    IL_006e:  ldfld      float64 Order::'<Price>k__BackingField'
    IL_0073:  ldarg.1
    IL_0074:  ldfld      float64 Order::'<Price>k__BackingField'
    IL_0079:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<float64>::Equals(!0,
                                                                                                                          !0)
    IL_007e:  brfalse.s  IL_0097

    IL_0080:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32[]>::get_Default()
    IL_0085:  ldarg.0
    IL_0086:  ldfld      int32[] Order::'<Items>k__BackingField'
    IL_008b:  ldarg.1
    IL_008c:  ldfld      int32[] Order::'<Items>k__BackingField'
    IL_0091:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32[]>::Equals(!0,
                                                                                                                          !0)
    IL_0096:  ret

    IL_0097:  ldc.i4.0
    IL_0098:  ret

    IL_0099:  ldc.i4.1
    IL_009a:  ret
  } // end of method Order::Equals

  .method public hidebysig newslot virtual 
          instance class Order  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Order::.ctor(class Order)
    IL_0006:  ret
  } // end of method Order::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Order original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    // Code size       67 (0x43)
    .maxstack  2
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      int32 Order::'<Id>k__BackingField'
    IL_000d:  stfld      int32 Order::'<Id>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      int32 Order::'<Customer>k__BackingField'
    IL_0019:  stfld      int32 Order::'<Customer>k__BackingField'
    IL_001e:  ldarg.0
    IL_001f:  ldarg.1
    IL_0020:  ldfld      string Order::'<Region>k__BackingField'
    IL_0025:  stfld      string Order::'<Region>k__BackingField'
    IL_002a:  ldarg.0
    IL_002b:  ldarg.1
    IL_002c:  ldfld      float64 Order::'<Price>k__BackingField'
    IL_0031:  stfld      float64 Order::'<Price>k__BackingField'
    IL_0036:  ldarg.0
    IL_0037:  ldarg.1
    IL_0038:  ldfld      int32[] Order::'<Items>k__BackingField'
    IL_003d:  stfld      int32[] Order::'<Items>k__BackingField'
    IL_0042:  ret
  } // end of method Order::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] int32& Id,
                      [out] int32& Customer,
                      [out] string& Region,
                      [out] float64& Price,
                      [out] int32[]& Items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       43 (0x2b)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Order::get_Id()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance int32 Order::get_Customer()
    IL_000f:  stind.i4
    IL_0010:  ldarg.3
    IL_0011:  ldarg.0
    IL_0012:  call       instance string Order::get_Region()
    IL_0017:  stind.ref
    IL_0018:  ldarg.s    Price
    IL_001a:  ldarg.0
    IL_001b:  call       instance float64 Order::get_Price()
    IL_0020:  stind.r8
    IL_0021:  ldarg.s    Items
    IL_0023:  ldarg.0
    IL_0024:  call       instance int32[] Order::get_Items()
    IL_0029:  stind.ref
    IL_002a:  ret
  } // end of method Order::Deconstruct

  .property instance class [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance class [System.Runtime]System.Type Order::get_EqualityContract()
  } // end of property Order::EqualityContract
  .property instance int32 Id()
  {
    .get instance int32 Order::get_Id()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Order::set_Id(int32)
  } // end of property Order::Id
  .property instance int32 Customer()
  {
    .get instance int32 Order::get_Customer()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Order::set_Customer(int32)
  } // end of property Order::Customer
  .property instance string Region()
  {
    .get instance string Order::get_Region()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Order::set_Region(string)
  } // end of property Order::Region
  .property instance float64 Price()
  {
    .get instance float64 Order::get_Price()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Order::set_Price(float64)
  } // end of property Order::Price
  .property instance int32[] Items()
  {
    .get instance int32[] Order::get_Items()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Order::set_Items(int32[])
  } // end of property Order::Items
} // end of class Order

.class private abstract auto ansi sealed beforefieldinit OrderQueries
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static class [System.Runtime]System.Func`2<int32,class Order> '<0>__RandomOrder'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class OrderQueries/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`2<int32,int32> '<>9__2_0'
    .field public static class [System.Runtime]System.Func`2<class Order,int32> '<>9__3_1'
    .field public static class [System.Runtime]System.Func`2<class Order,float64> '<>9__3_6'
    .field public static class [System.Runtime]System.Func`2<class [System.Linq]System.Linq.IGrouping`2<int32,class Order>,valuetype [System.Runtime]System.ValueTuple`2<int32,float64>> '<>9__3_2'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                          54 6F 74 61 6C 00 00 )                            // Total..
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> '<>9__3_3'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                          54 6F 74 61 6C 00 00 )                            // Total..
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,int32> '<>9__3_4'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                          54 6F 74 61 6C 00 00 )                            // Total..
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> '<>9__3_5'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                          54 6F 74 61 6C 00 00 )                            // Total..
    .field public static class [System.Runtime]System.Func`2<class Order,class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> '<>9__4_0'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 03 00 00 00 00 00 01 00 00 ) 
    .field public static class [System.Runtime]System.Func`2<class Order,int32> '<>9__4_2'
    .field public static class [System.Runtime]System.Func`2<class Order,string> '<>9__4_3'
    .field public static class [System.Runtime]System.Func`2<class Order,bool> '<>9__4_4'
    .field public static class [System.Runtime]System.Func`3<class Order,class Order,int32> '<>9__4_5'
    .field public static class [System.Runtime]System.Func`3<int32,int32,int32> '<>9__4_6'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void OrderQueries/'<>c'::.ctor()
      IL_0005:  stsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance int32 
            '<RandomOrder>b__2_0'(int32 _) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.s   100
      IL_0002:  call       int32 OrderQueries::Below(int32)
      IL_0007:  ret
    } // end of method '<>c'::'<RandomOrder>b__2_0'

    .method assembly hidebysig instance int32 
            '<BestCustomers>b__3_1'(class Order order) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Order::get_Customer()
      IL_0006:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_1'

    .method assembly hidebysig instance valuetype [System.Runtime]System.ValueTuple`2<int32,float64> 
            '<BestCustomers>b__3_2'(class [System.Linq]System.Linq.IGrouping`2<int32,class Order> group) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                            54 6F 74 61 6C 00 00 )                            // Total..
      // Code size       49 (0x31)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 class [System.Linq]System.Linq.IGrouping`2<int32,class Order>::get_Key()
      IL_0006:  ldarg.1
      IL_0007:  ldsfld     class [System.Runtime]System.Func`2<class Order,float64> OrderQueries/'<>c'::'<>9__3_6'
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0026

      IL_000f:  pop
      IL_0010:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
      IL_0015:  ldftn      instance float64 OrderQueries/'<>c'::'<BestCustomers>b__3_6'(class Order)
      IL_001b:  newobj     instance void class [System.Runtime]System.Func`2<class Order,float64>::.ctor(object,
                                                                                                   native int)
      IL_0020:  dup
      IL_0021:  stsfld     class [System.Runtime]System.Func`2<class Order,float64> OrderQueries/'<>c'::'<>9__3_6'
      IL_0026:  call       float64 [System.Linq]System.Linq.Enumerable::Sum<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                         class [System.Runtime]System.Func`2<!!0,float64>)
      IL_002b:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,float64>::.ctor(!0,
                                                                                                   !1)
      IL_0030:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_2'

    .method assembly hidebysig instance float64 
            '<BestCustomers>b__3_6'(class Order order) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance float64 Order::get_Price()
      IL_0006:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_6'

    .method assembly hidebysig instance float64 
            '<BestCustomers>b__3_3'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64> customer) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                            54 6F 74 61 6C 00 00 )                            // Total..
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !1 valuetype [System.Runtime]System.ValueTuple`2<int32,float64>::Item2
      IL_0006:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_3'

    .method assembly hidebysig instance int32 
            '<BestCustomers>b__3_4'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64> customer) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                            54 6F 74 61 6C 00 00 )                            // Total..
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !0 valuetype [System.Runtime]System.ValueTuple`2<int32,float64>::Item1
      IL_0006:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_4'

    .method assembly hidebysig instance float64 
            '<BestCustomers>b__3_5'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64> customer) cil managed
    {
      .param [1]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 08 43 75 73 74 6F 6D 65 72 05   // .......Customer.
                                                                                                                            54 6F 74 61 6C 00 00 )                            // Total..
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !1 valuetype [System.Runtime]System.ValueTuple`2<int32,float64>::Item2
      IL_0006:  ret
    } // end of method '<>c'::'<BestCustomers>b__3_5'

    .method assembly hidebysig instance class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> 
            '<Main>b__4_0'(class Order order) cil managed
    {
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32[] Order::get_Items()
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_0'

    .method assembly hidebysig instance int32 
            '<Main>b__4_2'(class Order order) cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32[] Order::get_Items()
      IL_0006:  call       int32 [System.Linq]System.Linq.Enumerable::Max(class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_000b:  ldarg.1
      IL_000c:  callvirt   instance int32[] Order::get_Items()
      IL_0011:  call       int32 [System.Linq]System.Linq.Enumerable::Sum(class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0016:  add
      IL_0017:  ret
    } // end of method '<>c'::'<Main>b__4_2'

    .method assembly hidebysig instance string 
            '<Main>b__4_3'(class Order order) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance string Order::get_Region()
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_3'

    .method assembly hidebysig instance bool 
            '<Main>b__4_4'(class Order order) cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Order::get_Id()
      IL_0006:  ldc.i4.3
      IL_0007:  rem
      IL_0008:  ldc.i4.0
      IL_0009:  ceq
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__4_4'

    .method assembly hidebysig instance int32 
            '<Main>b__4_5'(class Order a,
                           class Order b) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 Order::get_Customer()
      IL_0006:  ldarg.2
      IL_0007:  callvirt   instance int32 Order::get_Customer()
      IL_000c:  sub
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__4_5'

    .method assembly hidebysig instance int32 
            '<Main>b__4_6'(int32 a,
                           int32 b) cil managed
    {
      // Code size       4 (0x4)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  xor
      IL_0003:  ret
    } // end of method '<>c'::'<Main>b__4_6'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public float64 leastPrice
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_0'::.ctor

    .method assembly hidebysig instance bool 
            '<BestCustomers>b__0'(class Order order) cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance float64 Order::get_Price()
      IL_0006:  ldarg.0
      IL_0007:  ldfld      float64 OrderQueries/'<>c__DisplayClass3_0'::leastPrice
      IL_000c:  cgt
      IL_000e:  ret
    } // end of method '<>c__DisplayClass3_0'::'<BestCustomers>b__0'

  } // end of class '<>c__DisplayClass3_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 round
    .field public class [System.Runtime]System.Func`2<int32,bool> '<>9__7'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

    .method assembly hidebysig instance bool 
            '<Main>b__1'(class Order order) cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  4
      .locals init (class [System.Runtime]System.Func`2<int32,bool> V_0)
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32[] Order::get_Items()
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Func`2<int32,bool> OrderQueries/'<>c__DisplayClass4_0'::'<>9__7'
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0025

      IL_000f:  pop
      IL_0010:  ldarg.0
      IL_0011:  ldarg.0
      IL_0012:  ldftn      instance bool OrderQueries/'<>c__DisplayClass4_0'::'<Main>b__7'(int32)
      IL_0018:  newobj     instance void class [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001d:  dup
      IL_001e:  stloc.0
      IL_001f:  stfld      class [System.Runtime]System.Func`2<int32,bool> OrderQueries/'<>c__DisplayClass4_0'::'<>9__7'
      IL_0024:  ldloc.0
      IL_0025:  call       bool [System.Linq]System.Linq.Enumerable::Any<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                class [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__1'

    .method assembly hidebysig instance bool 
            '<Main>b__7'(int32 item) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
      IL_0007:  ceq
      IL_0009:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__7'

  } // end of class '<>c__DisplayClass4_0'

  .field private static uint32 state
  .method private hidebysig static int32 
          Below(int32 bound) cil managed
  {
    // Code size       32 (0x20)
    .maxstack  8
    IL_0000:  ldsfld     uint32 OrderQueries::state
    IL_0005:  ldc.i4     0x19660d
    IL_000a:  mul
    IL_000b:  ldc.i4     0x3c6ef35f
    IL_0010:  add
    IL_0011:  stsfld     uint32 OrderQueries::state
    IL_0016:  ldsfld     uint32 OrderQueries::state
    IL_001b:  ldc.i4.8
    IL_001c:  shr.un
    IL_001d:  ldarg.0
    IL_001e:  rem
    IL_001f:  ret
  } // end of method OrderQueries::Below

  .method private hidebysig static class Order 
          RandomOrder(int32 id) cil managed
  {
    // Code size       142 (0x8e)
    .maxstack  5
    .locals init (string[] V_0,
             int32[] V_1)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.String
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldstr      "north"
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  ldstr      "south"
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.2
    IL_0018:  ldstr      "east"
    IL_001d:  stelem.ref
    IL_001e:  dup
    IL_001f:  ldc.i4.3
    IL_0020:  ldstr      "west"
    IL_0025:  stelem.ref
    IL_0026:  stloc.0
    IL_0027:  ldc.i4.0
    IL_0028:  ldc.i4.6
    IL_0029:  call       int32 OrderQueries::Below(int32)
    IL_002e:  ldc.i4.1
    IL_002f:  add
    IL_0030:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_0035:  ldsfld     class [System.Runtime]System.Func`2<int32,int32> OrderQueries/'<>c'::'<>9__2_0'
    IL_003a:  dup
    IL_003b:  brtrue.s   IL_0054

    IL_003d:  pop
    IL_003e:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_0043:  ldftn      instance int32 OrderQueries/'<>c'::'<RandomOrder>b__2_0'(int32)
    IL_0049:  newobj     instance void class [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_004e:  dup
    IL_004f:  stsfld     class [System.Runtime]System.Func`2<int32,int32> OrderQueries/'<>c'::'<>9__2_0'
    IL_0054:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0059:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_005e:  stloc.1
    IL_005f:  ldarg.0
    IL_0060:  ldc.i4     0x1f4
    IL_0065:  call       int32 OrderQueries::Below(int32)
    IL_006a:  ldloc.0
    IL_006b:  ldc.i4.4
    IL_006c:  call       int32 OrderQueries::Below(int32)
    IL_0071:  ldelem.ref
    IL_0072:  ldc.i4     0x2710
    IL_0077:  call       int32 OrderQueries::Below(int32)
    IL_007c:  conv.r8
    IL_007d:  ldc.r8     100
    IL_0086:  div
    IL_0087:  ldloc.1
    IL_0088:  newobj     instance void Order::.ctor(int32,
                                                    int32,
                                                    string,
                                                    float64,
                                                    int32[])
    IL_008d:  ret
  } // end of method OrderQueries::RandomOrder

  .method private hidebysig static float64 
          BestCustomers(class [System.Collections]System.Collections.Generic.List`1<class Order> orders,
                        float64 leastPrice) cil managed
  {
    // Code size       219 (0xdb)
    .maxstack  3
    .locals init (class OrderQueries/'<>c__DisplayClass3_0' V_0)
    IL_0000:  newobj     instance void OrderQueries/'<>c__DisplayClass3_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      float64 OrderQueries/'<>c__DisplayClass3_0'::leastPrice
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance bool OrderQueries/'<>c__DisplayClass3_0'::'<BestCustomers>b__0'(class Order)
    IL_0015:  newobj     instance void class [System.Runtime]System.Func`2<class Order,bool>::.ctor(object,
                                                                                              native int)
    IL_001a:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                               class [System.Runtime]System.Func`2<!!0,bool>)
    IL_001f:  ldsfld     class [System.Runtime]System.Func`2<class Order,int32> OrderQueries/'<>c'::'<>9__3_1'
    IL_0024:  dup
    IL_0025:  brtrue.s   IL_003e

    IL_0027:  pop
    IL_0028:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_002d:  ldftn      instance int32 OrderQueries/'<>c'::'<BestCustomers>b__3_1'(class Order)
    IL_0033:  newobj     instance void class [System.Runtime]System.Func`2<class Order,int32>::.ctor(object,
                                                                                               native int)
    IL_0038:  dup
    IL_0039:  stsfld     class [System.Runtime]System.Func`2<class Order,int32> OrderQueries/'<>c'::'<>9__3_1'
    IL_003e:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<class [System.Linq]System.Linq.IGrouping`2<!!1,!!0>> [System.Linq]System.Linq.Enumerable::GroupBy<class Order,int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                 class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0043:  ldsfld     class [System.Runtime]System.Func`2<class [System.Linq]System.Linq.IGrouping`2<int32,class Order>,valuetype [System.Runtime]System.ValueTuple`2<int32,float64>> OrderQueries/'<>c'::'<>9__3_2'
    IL_0048:  dup
    IL_0049:  brtrue.s   IL_0062

    IL_004b:  pop
    IL_004c:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_0051:  ldftn      instance valuetype [System.Runtime]System.ValueTuple`2<int32,float64> OrderQueries/'<>c'::'<BestCustomers>b__3_2'(class [System.Linq]System.Linq.IGrouping`2<int32,class Order>)
    IL_0057:  newobj     instance void class [System.Runtime]System.Func`2<class [System.Linq]System.Linq.IGrouping`2<int32,class Order>,valuetype [System.Runtime]System.ValueTuple`2<int32,float64>>::.ctor(object,
                                                                                                                                                                                        native int)
    IL_005c:  dup
    IL_005d:  stsfld     class [System.Runtime]System.Func`2<class [System.Linq]System.Linq.IGrouping`2<int32,class Order>,valuetype [System.Runtime]System.ValueTuple`2<int32,float64>> OrderQueries/'<>c'::'<>9__3_2'
    IL_0062:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<class [System.Linq]System.Linq.IGrouping`2<int32,class Order>,valuetype [System.Runtime]System.ValueTuple`2<int32,float64>>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                                                                               class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0067:  ldsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> OrderQueries/'<>c'::'<>9__3_3'
    IL_006c:  dup
    IL_006d:  brtrue.s   IL_0086

    IL_006f:  pop
    IL_0070:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_0075:  ldftn      instance float64 OrderQueries/'<>c'::'<BestCustomers>b__3_3'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64>)
    IL_007b:  newobj     instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64>::.ctor(object,
                                                                                                                                        native int)
    IL_0080:  dup
    IL_0081:  stsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> OrderQueries/'<>c'::'<>9__3_3'
    IL_0086:  call       class [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderByDescending<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                               class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_008b:  ldsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,int32> OrderQueries/'<>c'::'<>9__3_4'
    IL_0090:  dup
    IL_0091:  brtrue.s   IL_00aa

    IL_0093:  pop
    IL_0094:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_0099:  ldftn      instance int32 OrderQueries/'<>c'::'<BestCustomers>b__3_4'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64>)
    IL_009f:  newobj     instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,int32>::.ctor(object,
                                                                                                                                      native int)
    IL_00a4:  dup
    IL_00a5:  stsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,int32> OrderQueries/'<>c'::'<>9__3_4'
    IL_00aa:  call       class [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::ThenBy<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,int32>(class [System.Linq]System.Linq.IOrderedEnumerable`1<!!0>,
                                                                                                                                                                                  class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_00af:  ldc.i4.s   10
    IL_00b1:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                                                     int32)
    IL_00b6:  ldsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> OrderQueries/'<>c'::'<>9__3_5'
    IL_00bb:  dup
    IL_00bc:  brtrue.s   IL_00d5

    IL_00be:  pop
    IL_00bf:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_00c4:  ldftn      instance float64 OrderQueries/'<>c'::'<BestCustomers>b__3_5'(valuetype [System.Runtime]System.ValueTuple`2<int32,float64>)
    IL_00ca:  newobj     instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64>::.ctor(object,
                                                                                                                                        native int)
    IL_00cf:  dup
    IL_00d0:  stsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>,float64> OrderQueries/'<>c'::'<>9__3_5'
    IL_00d5:  call       float64 [System.Linq]System.Linq.Enumerable::Sum<valuetype [System.Runtime]System.ValueTuple`2<int32,float64>>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                              class [System.Runtime]System.Func`2<!!0,float64>)
    IL_00da:  ret
  } // end of method OrderQueries::BestCustomers

  .method private hidebysig static int32 
          Main() cil managed
  {
    .entrypoint
    // Code size       433 (0x1b1)
    .maxstack  5
    .locals init (class [System.Collections]System.Collections.Generic.List`1<class Order> V_0,
             int64 V_1,
             class OrderQueries/'<>c__DisplayClass4_0' V_2,
             int32 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  ldc.i4     0x4e20
    IL_0006:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_000b:  ldsfld     class [System.Runtime]System.Func`2<int32,class Order> OrderQueries/'<>O'::'<0>__RandomOrder'
    IL_0010:  dup
    IL_0011:  brtrue.s   IL_0026

    IL_0013:  pop
    IL_0014:  ldnull
    IL_0015:  ldftn      class Order OrderQueries::RandomOrder(int32)
    IL_001b:  newobj     instance void class [System.Runtime]System.Func`2<int32,class Order>::.ctor(object,
                                                                                               native int)
    IL_0020:  dup
    IL_0021:  stsfld     class [System.Runtime]System.Func`2<int32,class Order> OrderQueries/'<>O'::'<0>__RandomOrder'
    IL_0026:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                      class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_002b:  call       class [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0030:  stloc.0
    IL_0031:  ldc.i4.0
    IL_0032:  conv.i8
    IL_0033:  stloc.1
    IL_0034:  newobj     instance void OrderQueries/'<>c__DisplayClass4_0'::.ctor()
    IL_0039:  stloc.2
    IL_003a:  ldloc.2
    IL_003b:  ldc.i4.0
    IL_003c:  stfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
    IL_0041:  br         IL_0188

    IL_0046:  ldloc.1
    IL_0047:  ldloc.0
    IL_0048:  ldloc.2
    IL_0049:  ldfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
    IL_004e:  ldc.i4.s   50
    IL_0050:  rem
    IL_0051:  conv.r8
    IL_0052:  call       float64 OrderQueries::BestCustomers(class [System.Collections]System.Collections.Generic.List`1<class Order>,
                                                             float64)
    IL_0057:  conv.i8
    IL_0058:  add
    IL_0059:  stloc.1
    IL_005a:  ldloc.1
    IL_005b:  ldloc.0
    IL_005c:  ldsfld     class [System.Runtime]System.Func`2<class Order,class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> OrderQueries/'<>c'::'<>9__4_0'
    IL_0061:  dup
    IL_0062:  brtrue.s   IL_007b

    IL_0064:  pop
    IL_0065:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_006a:  ldftn      instance class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> OrderQueries/'<>c'::'<Main>b__4_0'(class Order)
    IL_0070:  newobj     instance void class [System.Runtime]System.Func`2<class Order,class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>>::.ctor(object,
                                                                                                                                                         native int)
    IL_0075:  dup
    IL_0076:  stsfld     class [System.Runtime]System.Func`2<class Order,class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>> OrderQueries/'<>c'::'<>9__4_0'
    IL_007b:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::SelectMany<class Order,int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                          class [System.Runtime]System.Func`2<!!0,class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>>)
    IL_0080:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Distinct<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0085:  call       int32 [System.Linq]System.Linq.Enumerable::Count<int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_008a:  conv.i8
    IL_008b:  add
    IL_008c:  stloc.1
    IL_008d:  ldloc.1
    IL_008e:  ldloc.0
    IL_008f:  ldloc.2
    IL_0090:  ldftn      instance bool OrderQueries/'<>c__DisplayClass4_0'::'<Main>b__1'(class Order)
    IL_0096:  newobj     instance void class [System.Runtime]System.Func`2<class Order,bool>::.ctor(object,
                                                                                              native int)
    IL_009b:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                       class [System.Runtime]System.Func`2<!!0,bool>)
    IL_00a0:  conv.i8
    IL_00a1:  add
    IL_00a2:  stloc.1
    IL_00a3:  ldloc.1
    IL_00a4:  ldloc.0
    IL_00a5:  ldsfld     class [System.Runtime]System.Func`2<class Order,int32> OrderQueries/'<>c'::'<>9__4_2'
    IL_00aa:  dup
    IL_00ab:  brtrue.s   IL_00c4

    IL_00ad:  pop
    IL_00ae:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_00b3:  ldftn      instance int32 OrderQueries/'<>c'::'<Main>b__4_2'(class Order)
    IL_00b9:  newobj     instance void class [System.Runtime]System.Func`2<class Order,int32>::.ctor(object,
                                                                                               native int)
    IL_00be:  dup
    IL_00bf:  stsfld     class [System.Runtime]System.Func`2<class Order,int32> OrderQueries/'<>c'::'<>9__4_2'
    IL_00c4:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     class [System.Runtime]System.Func`2<!!0,int32>)
    IL_00c9:  conv.i8
    IL_00ca:  add
    IL_00cb:  stloc.1
    IL_00cc:  ldloc.1
    IL_00cd:  ldloc.0
    IL_00ce:  ldsfld     class [System.Runtime]System.Func`2<class Order,string> OrderQueries/'<>c'::'<>9__4_3'
    IL_00d3:  dup
    IL_00d4:  brtrue.s   IL_00ed

    IL_00d6:  pop
    IL_00d7:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_00dc:  ldftn      instance string OrderQueries/'<>c'::'<Main>b__4_3'(class Order)
    IL_00e2:  newobj     instance void class [System.Runtime]System.Func`2<class Order,string>::.ctor(object,
                                                                                                native int)
    IL_00e7:  dup
    IL_00e8:  stsfld     class [System.Runtime]System.Func`2<class Order,string> OrderQueries/'<>c'::'<>9__4_3'
    IL_00ed:  call       class [System.Linq]System.Linq.ILookup`2<!!1,!!0> [System.Linq]System.Linq.Enumerable::ToLookup<class Order,string>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                       class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_00f2:  ldstr      "east"
    IL_00f7:  callvirt   instance class [System.Runtime]System.Collections.Generic.IEnumerable`1<!1> class [System.Linq]System.Linq.ILookup`2<string,class Order>::get_Item(!0)
    IL_00fc:  ldsfld     class [System.Runtime]System.Func`2<class Order,bool> OrderQueries/'<>c'::'<>9__4_4'
    IL_0101:  dup
    IL_0102:  brtrue.s   IL_011b

    IL_0104:  pop
    IL_0105:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_010a:  ldftn      instance bool OrderQueries/'<>c'::'<Main>b__4_4'(class Order)
    IL_0110:  newobj     instance void class [System.Runtime]System.Func`2<class Order,bool>::.ctor(object,
                                                                                              native int)
    IL_0115:  dup
    IL_0116:  stsfld     class [System.Runtime]System.Func`2<class Order,bool> OrderQueries/'<>c'::'<>9__4_4'
    IL_011b:  call       int32 [System.Linq]System.Linq.Enumerable::Count<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                       class [System.Runtime]System.Func`2<!!0,bool>)
    IL_0120:  conv.i8
    IL_0121:  add
    IL_0122:  stloc.1
    IL_0123:  ldloc.1
    IL_0124:  ldloc.0
    IL_0125:  ldloc.0
    IL_0126:  ldc.i4.1
    IL_0127:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Skip<class Order>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                              int32)
    IL_012c:  ldsfld     class [System.Runtime]System.Func`3<class Order,class Order,int32> OrderQueries/'<>c'::'<>9__4_5'
    IL_0131:  dup
    IL_0132:  brtrue.s   IL_014b

    IL_0134:  pop
    IL_0135:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_013a:  ldftn      instance int32 OrderQueries/'<>c'::'<Main>b__4_5'(class Order,
                                                                           class Order)
    IL_0140:  newobj     instance void class [System.Runtime]System.Func`3<class Order,class Order,int32>::.ctor(object,
                                                                                                           native int)
    IL_0145:  dup
    IL_0146:  stsfld     class [System.Runtime]System.Func`3<class Order,class Order,int32> OrderQueries/'<>c'::'<>9__4_5'
    IL_014b:  call       class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!2> [System.Linq]System.Linq.Enumerable::Zip<class Order,class Order,int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                               class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1>,
                                                                                                                                                               class [System.Runtime]System.Func`3<!!0,!!1,!!2>)
    IL_0150:  ldc.i4.0
    IL_0151:  ldsfld     class [System.Runtime]System.Func`3<int32,int32,int32> OrderQueries/'<>c'::'<>9__4_6'
    IL_0156:  dup
    IL_0157:  brtrue.s   IL_0170

    IL_0159:  pop
    IL_015a:  ldsfld     class OrderQueries/'<>c' OrderQueries/'<>c'::'<>9'
    IL_015f:  ldftn      instance int32 OrderQueries/'<>c'::'<Main>b__4_6'(int32,
                                                                           int32)
    IL_0165:  newobj     instance void class [System.Runtime]System.Func`3<int32,int32,int32>::.ctor(object,
                                                                                               native int)
    IL_016a:  dup
    IL_016b:  stsfld     class [System.Runtime]System.Func`3<int32,int32,int32> OrderQueries/'<>c'::'<>9__4_6'
    IL_0170:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<int32,int32>(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                         !!1,
                                                                                         class [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_0175:  conv.i8
    IL_0176:  add
    IL_0177:  stloc.1
    IL_0178:  ldloc.2
    IL_0179:  ldfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
    IL_017e:  stloc.3
    IL_017f:  ldloc.2
    IL_0180:  ldloc.3
    IL_0181:  ldc.i4.1
    IL_0182:  add
    IL_0183:  stfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
    IL_0188:  ldloc.2
    IL_0189:  ldfld      int32 OrderQueries/'<>c__DisplayClass4_0'::round
    IL_018e:  ldc.i4     0x96
    IL_0193:  blt        IL_0046

    IL_0198:  ldstr      "total: "
    IL_019d:  ldloca.s   V_1
    IL_019f:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_01a4:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01a9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01ae:  ldc.i4.s   100
    IL_01b0:  ret
  } // end of method OrderQueries::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     uint32 OrderQueries::state
    IL_0006:  ret
  } // end of method OrderQueries::.cctor

} // end of class OrderQueries


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
