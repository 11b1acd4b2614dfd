// A member that may not be used throws when the instruction runs, and not before.
.assembly extern mscorlib {}
.assembly access {}

.class public Base {
    .field private static int32 secret
    .method family static void Inherited() { ret }
    .class nested private Hidden {
        .method public static void Peek() { ldsfld int32 Base::secret  pop  ret }
    }
    .method public static void UseHidden() { call void Base/Hidden::Peek()  ret }
}
.class public Derived extends Base {
    .method public static void UseInherited() { call void Base::Inherited()  ret }
    .method public static void UseSecret() { ldsfld int32 Base::secret  pop  ret }
}
.class public Stranger {
    .method public static void UseInherited() {
        ldstr "begun"  call void [mscorlib]System.Console::WriteLine(string)  call void Base::Inherited()  ret
    }
    .method public static void UseHidden() { call void Base/Hidden::Peek()  ret }
}

.method static void Try(native int action) {
    .try { ldarg action  calli void()  ldstr "allowed"  call void [mscorlib]System.Console::WriteLine(string)  leave Done }
    catch [mscorlib]System.MemberAccessException {
        call instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
        call void [mscorlib]System.Console::WriteLine(object)  leave Done
    }
Done:
    ret
}

.method static int32 Main() {
    .entrypoint
    ldftn void Base::UseHidden()  call void Try(native int)
    ldftn void Derived::UseInherited()  call void Try(native int)
    ldftn void Derived::UseSecret()  call void Try(native int)
    ldftn void Stranger::UseInherited()  call void Try(native int)
    ldftn void Stranger::UseHidden()  call void Try(native int)
    ldc.i4 100  ret
}
