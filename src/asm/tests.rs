//! The bytes that text becomes, read back from the image.

use std::path::Path;

use super::{Assembled, assemble};
use crate::metadata::{ClauseKind, Image, MethodBody, Table, Token, rows};

const FIRST_METHOD: Token = Token::new(Table::MethodDef, 1);

fn assembled(text: &str) -> Assembled {
    assemble(Path::new("test.il"), text.into()).unwrap_or_else(|errors| panic!("{errors}"))
}

fn image(text: &str) -> Image {
    Image::parse(assembled(text).image.leak()).unwrap()
}

fn first_row<R: rows::Row<'static>>(image: &Image) -> R {
    image.row(Token::new(R::TABLE, 1)).unwrap()
}

fn body(text: &str) -> MethodBody<'static> {
    image(&format!(".method static void M(int32 a, int32 b) {{ {text} }}")).method_body(FIRST_METHOD).unwrap().unwrap()
}

#[test]
fn instructions_are_encoded_as_written() {
    let cases: &[(&str, &[u8])] = &[
        ("ldarg b  ldarg.s b  ldc.i4 1", &[0xfe, 9, 1, 0, 0x0e, 1, 0x20, 1, 0, 0, 0]),
        ("ldc.i4.s 10000", &[0x1f, 0x10]),
        ("ldc.i8 0x1FFFFFFFFFFFFFFFE", &[0x21, 0xfe, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]),
        ("ldc.r4 float32(0x7FA00001)", &[0x22, 1, 0, 0xa0, 0x7f]),
        ("ldc.r4 -0.0  ldc.r4 -inf", &[0x22, 0, 0, 0, 0x80, 0x22, 0, 0, 0x80, 0xff]),
        ("ldc.r8 -nan(ind)", &[0x23, 0, 0, 0, 0, 0, 0, 0xf8, 0xff]),
        ("A: br.s A  br B  B:", &[0x2b, 0xfe, 0x38, 0, 0, 0, 0]),
        ("A: switch (A, 3)", &[0x45, 2, 0, 0, 0, 0xf3, 0xff, 0xff, 0xff, 3, 0, 0, 0]),
        (".locals ([2] int8 c)  ldloca.s c  .emitbyte 0xA6", &[0x12, 2, 0xa6]),
        ("tail. call void M(int32, int32)", &[0xfe, 0x14, 0x28, 1, 0, 0, 6]),
        ("", &[0x2a]),
    ];
    for &(text, code) in cases {
        assert_eq!(body(text).code, code, "{text}");
    }
}

#[test]
fn types_become_their_signatures() {
    let cases: &[(&str, &[u8])] = &[
        ("native unsigned int*[]&", &[0x10, 0x1d, 0x0f, 0x19]),
        ("class [mscorlib]System.String", &[0x0e]),
        ("int32[-3...3, 5,]", &[0x14, 8, 3, 2, 7, 5, 2, 0x7b, 0]),
        ("int32 modreq([a]B)", &[0x1f, 5, 8]),
        ("int32[] modopt(class [a]B<!0>)& modreq([a]B)", &[0x1f, 5, 0x10, 0x20, 6, 0x1d, 8]),
        ("method invalid-flags void *()", &[0x1b, 9, 0, 1]),
        ("valuetype [a]B`2<int8[], !0>[]", &[0x1d, 0x15, 0x11, 5, 2, 0x1d, 4, 0x13, 0]),
        ("method instance void* *(int8 a, bool)", &[0x1b, 0x20, 2, 0x0f, 1, 4, 2]),
        ("[mscorlib]System.DayOfWeek", &[0x11, 5]),
        ("[mscorlib]System.Enum", &[0x12, 5]),
    ];
    for &(text, signature) in cases {
        assert_eq!(&first_row::<rows::Field>(&image(&format!(".field {text} x"))).signature[1..], signature, "{text}");
    }
}

#[test]
fn a_modifier_may_hold_a_modifier_and_a_parameter_not_yet_declared() {
    let image = image(".method static void modopt(int8 modreq(!!U[])*) M<T, U>() {}");
    let spec = |row| image.row::<rows::TypeSpec>(Token::new(Table::TypeSpec, row)).unwrap().signature;
    assert_eq!((spec(1), spec(2)), (&[0x1d, 0x1e, 1][..], &[0x0f, 0x1f, 6, 4][..]));
    assert_eq!(first_row::<rows::MethodDef>(&image).signature, [0x10, 2, 0, 0x20, 10, 1]);
}

#[test]
fn escapes_become_their_units() {
    let cases: &[(&str, &[u16])] = &[
        (r"\u001b\u00A0\ud83c\udf32\udc00", &[0x1b, 0xa0, 0xd83c, 0xdf32, 0xdc00]),
        (r"\u00411", &[0x41, 0x31]),
        (r"\\u0041", &[0x5c, 0x75, 0x30, 0x30, 0x34, 0x31]),
        (r"\u12\?", &[0x75, 0x31, 0x32, 0x3f]),
        (r"\0\01\101\12", &[0, 0, 0x31, 0x41, 0x0a]),
        ("\u{fffd}", &[0xfffd]),
        ("a\\\r\n  b", &[0x61, 0x62]),
    ];
    for &(text, units) in cases {
        let image = image(&format!(".field static literal string x = \"{text}\""));
        let bytes = Vec::from_iter(units.iter().flat_map(|unit| unit.to_le_bytes()));
        assert_eq!(first_row::<rows::Constant>(&image).value, bytes, "{text}");
    }
    assert_eq!(first_row::<rows::Field>(&image(r".field int8 'a\u00a0\ud83c\udf32'")).name, "a\u{a0}\u{1f332}");
}

#[test]
fn a_name_may_lack_its_quotes() {
    for name in ["3C09AB", "1E5F", "0x1G", "74", "<>9__1_0", "<<M>b__0>d", "<M>g__L|1_0", "A.I<T,B.C<T[]>>.Get"] {
        let text =
            format!(".field int8 {name} .method static void M() {{ call void [a]B/{name}<int8>::{name}<bool>() }}");
        let image = image(&text);
        let nested = image.row::<rows::TypeRef>(Token::new(Table::TypeRef, 2)).unwrap();
        assert_eq!(
            [first_row::<rows::Field>(&image).name, first_row::<rows::MemberRef>(&image).name, nested.name],
            [name; 3]
        );
        assert_eq!(first_row::<rows::MethodSpec>(&image).instantiation, [0x0a, 1, 2]);
    }
}

#[test]
fn an_exported_type_finds_the_nested_one_that_encloses_it() {
    let image = image(
        ".class extern forwarder A { .assembly extern a } .class extern B { .class extern A } .class extern C { .class extern B }",
    );
    let innermost = image.row::<rows::ExportedType>(Token::new(Table::ExportedType, 3)).unwrap();
    assert_eq!(innermost.implementation, Token::new(Table::ExportedType, 2));
}

#[test]
fn native_types_become_their_descriptors() {
    let cases: &[(&str, &[u8])] = &[
        ("safearray", &[0x1d]),
        ("safearray unsigned int8", &[0x1d, 17]),
        (r#"safearray record, "A""#, &[0x1d, 36, 1, b'A']),
        ("iunknown(iidparam = 2)", &[0x19, 2]),
        ("48", &[0x30]),
    ];
    for &(text, descriptor) in cases {
        let image = image(&format!(".field marshal({text}) object x"));
        assert_eq!(first_row::<rows::FieldMarshal>(&image).native_type, descriptor, "{text}");
    }
}

#[test]
fn clauses_come_innermost_first() {
    let clauses = body(".try { .try { nop } fault { nop } } filter { nop } { nop } finally { nop }").clauses;
    let found: Vec<_> = clauses.into_iter().map(|clause| (clause.kind, clause.protected, clause.handler)).collect();
    let expected =
        [(ClauseKind::Fault, 0..1, 1..2), (ClauseKind::Filter(2), 0..2, 3..4), (ClauseKind::Finally, 0..2, 4..5)];
    assert_eq!(found, expected);
}

#[test]
fn an_attribute_may_be_spelled_out() {
    let arguments = "int16(2) string[2]('a' nullref) object(bool(true)) type([b]C/D) property enum E P = int8(3)";
    let image = image(&format!(".custom instance void [a]A::.ctor() = {{ {arguments} }}"));
    let value = b"\x01\0\x02\0\x02\0\0\0\x01a\xff\x02\x01\x06C+D, b\x01\0\x54\x55\x01E\x01P\x03";
    assert_eq!(first_row::<rows::CustomAttribute>(&image).value, value);
}

#[test]
fn an_attribute_belongs_to_the_field_before_it() {
    let image = image(".class A { .field int32 x = int32(7)  .custom instance void [a]B::.ctor() }");
    assert_eq!(first_row::<rows::CustomAttribute>(&image).parent, Token::new(Table::Field, 1));
    assert_eq!(first_row::<rows::Constant>(&image).value, [7, 0, 0, 0]);
}

#[test]
fn a_reopened_class_keeps_its_first_flags() {
    let image = image(".class public A {} .class beforefieldinit A { .field int32 x }");
    let class = Token::new(Table::TypeDef, 2);
    assert_eq!((image.row::<rows::TypeDef>(class).unwrap().flags, image.fields(class).unwrap().len()), (1, 1));
}

#[test]
fn native_imports_and_variable_arguments_reach_the_image() {
    let image = image(
        r#".method static pinvokeimpl("libc" cdecl) vararg int32 printf(string marshal(lpstr) format) preservesig {}
           .method static void M() { call vararg int32 printf(string, ..., int32) }"#,
    );
    let (import, call) = (first_row::<rows::ImplMap>(&image), first_row::<rows::MemberRef>(&image));
    assert_eq!((import.import_name, import.flags), ("printf", 0x200));
    assert_eq!(first_row::<rows::FieldMarshal>(&image).native_type, [0x14]);
    assert_eq!((call.parent, call.signature), (FIRST_METHOD, &[5, 2, 8, 0x0e, 0x41, 8][..]));
}

#[test]
fn large_tables_and_heaps_get_wide_indices() {
    let image =
        image(&(0..70_000).map(|i| format!(".method static void Method{i}(int8 a) {{}}\n")).collect::<String>());
    let last = Token::new(Table::MethodDef, 70_000);
    assert_eq!(image.row::<rows::MethodDef>(last).unwrap().name, "Method69999");
    assert_eq!(image.params(last).unwrap().collect::<Vec<_>>(), [Token::new(Table::Param, 70_000)]);
}

#[test]
fn an_offset_leads_back_to_its_line_and_column() {
    let text = ".class A { .method void First() { ret } }\n.method static void 'é'() { ldc.i4 1\n\tpop }";
    let map = assembled(text).source_map;
    let place = |offset| map.locate(FIRST_METHOD, offset).unwrap().to_string();
    assert_eq!([0, 4, 5].map(place), ["test.il:2:29", "test.il:2:29", "test.il:3:2"]);
}

#[test]
fn depth_costs_no_native_stack() {
    let deep = |open: &str, middle: &str, close: &str, n| [&open.repeat(n), middle, &close.repeat(n)].concat();
    let in_method = |body: String| format!(".method static void M() {{ {body} }}");
    let texts = [
        in_method(deep("ldc.i4.1 ", "ldc.i4.1 ", "add ", 100_000)),
        in_method(deep(".try {", "nop", "} finally { endfinally }", 9_000)),
        in_method(format!("box {}", deep("class [a]B<", "int8", ">[]", 2_000))),
        in_method(format!("box {}", deep("method void *(", "int8", ")", 2_000))),
        in_method(format!("box {}", deep("int8 modopt(", "int8", ")", 2_000))),
        in_method(format!("box [a]B{}", "/C".repeat(250))),
        format!(".custom instance void [a]B::.ctor() = {{ {} }}", deep("object[1](", "int8(1)", ")", 2_000)),
        deep(".class A {", "", "}", 250),
        deep(".namespace A {", ".class B {}", "}", 2_000),
    ];
    let small_stack = corosensei::stack::DefaultStack::new(64 << 10).unwrap();
    corosensei::on_stack(small_stack, || {
        texts.iter().for_each(|text| assert!(assembled(text).image.starts_with(b"MZ")))
    });
}
