//! The numbers of the metadata tables (ECMA-335 II.22). `rows` gives their columns.

macro_rules! tables {
    ($($table:ident)*) => {
        /// In the order of their numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Table { $($table),* }

        impl Table {
            pub const ALL: &[Table] = &[$(Table::$table),*];
        }
    };
}

tables! {
    Module TypeRef TypeDef FieldPtr Field MethodPtr MethodDef ParamPtr Param InterfaceImpl MemberRef Constant
    CustomAttribute FieldMarshal DeclSecurity ClassLayout FieldLayout StandAloneSig EventMap EventPtr Event
    PropertyMap PropertyPtr Property MethodSemantics MethodImpl ModuleRef TypeSpec ImplMap FieldRva EncLog EncMap
    Assembly AssemblyProcessor AssemblyOs AssemblyRef AssemblyRefProcessor AssemblyRefOs File ExportedType
    ManifestResource NestedClass GenericParam MethodSpec GenericParamConstraint
}
