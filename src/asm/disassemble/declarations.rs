//! The manifest, the classes and their members.

use std::collections::{BTreeMap, HashMap};

use super::listing::{Class, Entry, Listing, Member, Method};
use super::references::{GLOBAL_TYPE, References};
use super::{code, keywords, spelling};
use crate::asm::parser::size_of_number;
use crate::metadata::signature::{Element, Signature};
use crate::metadata::{Image, Result, Table, Token, rows};

/// What osrjit never reads. The text says so if the image has any.
const LEFT_OUT: [(Table, &str); 4] = [
    (Table::FieldMarshal, "marshalling descriptors"),
    (Table::DeclSecurity, "permission sets"),
    (Table::ManifestResource, "resources"),
    (Table::ExportedType, "exported types"),
];
/// How many bytes of data the last field gets if the image does not state its size.
const UNSTATED_DATA_SIZE: usize = 1024;

struct Lister<'a> {
    image: &'a Image,
    references: References<'a>,
    /// The `PropertyMap` and `EventMap` rows of each type. Those tables need not be sorted.
    maps: HashMap<Token, Vec<Token>>,
    /// The addresses that fields map to, each with its number and the size of its largest field.
    data: BTreeMap<u32, (usize, usize)>,
    entries: Vec<Entry>,
}

pub fn list(image: &Image) -> Result<Listing> {
    let references = References(image);
    let mut lister = Lister { image, references, maps: HashMap::new(), data: BTreeMap::new(), entries: Vec::new() };
    for map in image.tokens(Table::PropertyMap) {
        lister.maps.entry(image.row::<rows::PropertyMap>(map)?.parent).or_default().push(map);
    }
    for map in image.tokens(Table::EventMap) {
        lister.maps.entry(image.row::<rows::EventMap>(map)?.parent).or_default().push(map);
    }
    lister.manifest()?;
    lister.find_data()?;
    lister.classes()?;
    lister.data()?;
    Ok(Listing(lister.entries))
}

impl Lister<'_> {
    fn directive(&mut self, text: String) {
        self.entries.push(Entry::Directive(text));
    }

    /// Starts a declaration, with its attributes.
    fn open(&mut self, head: Entry, owner: Token) -> Result<()> {
        self.entries.push(head);
        self.attributes(owner)
    }

    fn close(&mut self) {
        self.entries.push(Entry::Close);
    }

    fn attribute_lines(&self, owner: Token) -> Result<Vec<String>> {
        let lines = self.image.rows_of::<rows::CustomAttribute>(owner).map(|row| {
            let row = row?;
            let value = if row.value.is_empty() { String::new() } else { format!(" = {}", spelling::bytes(row.value)) };
            Ok(format!(".custom {}{value}", self.references.method(row.constructor)?))
        });
        lines.collect()
    }

    fn attributes(&mut self, owner: Token) -> Result<()> {
        self.entries.extend(self.attribute_lines(owner)?.into_iter().map(Entry::Directive));
        Ok(())
    }

    /// A directive that the attributes after it belong to. They stay on its line, so that none is ever parted from it.
    fn attributed(&self, text: String, owner: Token) -> Result<String> {
        Ok(Vec::from_iter([text].into_iter().chain(self.attribute_lines(owner)?)).join("  "))
    }

    fn with_attributes(&mut self, text: String, owner: Token) -> Result<()> {
        self.attributed(text, owner).map(|text| self.directive(text))
    }

    fn has_attributes(&self, owner: Token) -> bool {
        self.image.tokens_of(Table::CustomAttribute, owner).len() > 0
    }

    fn manifest(&mut self) -> Result<()> {
        let image = self.image;
        for (_, what) in LEFT_OUT.iter().filter(|(table, _)| image.row_count(*table) > 0) {
            self.directive(format!("// The image also has {what}, which are left out here."));
        }
        for token in image.tokens(Table::ModuleRef) {
            self.directive(format!(".module extern {}", spelling::name(image.row::<rows::ModuleRef>(token)?.name)));
        }
        for token in image.tokens(Table::AssemblyRef) {
            const WHOLE_KEY: u32 = 1;
            let row = image.row::<rows::AssemblyRef>(token)?;
            let mut details = String::new();
            if !row.public_key.is_empty() {
                let directive = if row.flags & WHOLE_KEY == 0 { "publickeytoken" } else { "publickey" };
                details += &format!(" .{directive} = {}", spelling::bytes(row.public_key));
            }
            details += &format!(" .ver {}:{}:{}:{}", row.major, row.minor, row.build, row.revision);
            self.directive(format!(".assembly extern {} {{{details} }}", spelling::name(row.name)));
        }
        for token in image.tokens(Table::Assembly) {
            let row = image.row::<rows::Assembly>(token)?;
            self.open(Entry::Open(format!(".assembly {}", spelling::name(row.name))), token)?;
            self.directive(format!(".ver {}:{}:{}:{}", row.major, row.minor, row.build, row.revision));
            self.close();
        }
        let module = Token::new(Table::Module, 1);
        self.with_attributes(format!(".module {}", spelling::name(image.row::<rows::Module>(module)?.name)), module)
    }

    fn classes(&mut self) -> Result<()> {
        let mut nested: HashMap<Option<Token>, Vec<Token>> = HashMap::new();
        for class in self.image.tokens(Table::TypeDef).skip(1) {
            nested.entry(self.image.enclosing_type(class)?).or_default().push(class);
        }
        if self.image.row_count(Table::TypeDef) > 0 {
            self.members(GLOBAL_TYPE)?;
        }
        let mut open = vec![nested.remove(&None).unwrap_or_default().into_iter()];
        while let Some(siblings) = open.last_mut() {
            if let Some(class) = siblings.next() {
                self.class_head(class)?;
                self.members(class)?;
                open.push(nested.remove(&Some(class)).unwrap_or_default().into_iter());
            } else {
                open.pop();
                self.entries.extend((!open.is_empty()).then_some(Entry::Close));
            }
        }
        Ok(())
    }

    fn class_head(&mut self, class: Token) -> Result<()> {
        let row = self.image.row::<rows::TypeDef>(class)?;
        let name = spelling::type_name(row.namespace, row.name);
        let mut head = format!(".class {}{name}", keywords::class(row.flags));
        let generics = self.generic_parameters(class)?;
        if !generics.is_empty() {
            head += &format!("<{}>", generics.join(", "));
        }
        if let Some(base) = row.extends.non_nil() {
            head += &format!(" extends {}", self.references.type_token(base)?);
        }
        let interfaces = self.image.rows_of::<rows::InterfaceImpl>(class);
        let interfaces = interfaces.map(|row| self.references.type_token(row?.interface)).collect::<Result<_>>()?;
        self.open(Entry::Class(Class { path: self.references.type_token(class)?, head, interfaces }), class)?;
        if let Some(layout) = self.image.row_of::<rows::ClassLayout>(class)? {
            self.directive(format!(".pack {}  .size {}", layout.packing_size, layout.class_size));
        }
        self.generic_parameter_attributes(class)
    }

    fn generic_parameters(&self, owner: Token) -> Result<Vec<String>> {
        let mut parameters = Vec::new();
        for token in self.image.tokens_of(Table::GenericParam, owner) {
            let row = self.image.row::<rows::GenericParam>(token)?;
            let constraints = self.image.rows_of::<rows::GenericParamConstraint>(token);
            let constraints = constraints.map(|row| self.references.type_token(row?.constraint));
            let constraints = match constraints.collect::<Result<Vec<_>>>()?.join(", ") {
                none if none.is_empty() => none,
                list => format!("({list}) "),
            };
            parameters.push(keywords::generic_parameter(row.flags) + &constraints + &spelling::name(row.name));
        }
        Ok(parameters)
    }

    fn generic_parameter_attributes(&mut self, owner: Token) -> Result<()> {
        for (index, token) in self.image.tokens_of(Table::GenericParam, owner).enumerate() {
            if self.has_attributes(token) {
                self.with_attributes(format!(".param type [{}]", index + 1), token)?;
            }
        }
        Ok(())
    }

    fn members(&mut self, class: Token) -> Result<()> {
        for field in self.image.fields(class)? {
            self.field(field)?;
        }
        let mut overridden: BTreeMap<Token, Vec<String>> = BTreeMap::new();
        for row in self.image.rows_of::<rows::MethodImpl>(class) {
            let row = row?;
            let declaration = self.references.method(row.declaration)?;
            overridden.entry(row.body).or_default().push(format!(".override method {declaration}"));
        }
        for method in self.image.methods(class)? {
            self.method(class, method, overridden.remove(&method).unwrap_or_default())?;
        }
        for (body, overrides) in overridden {
            let body = self.references.method(body)?;
            overrides.iter().for_each(|start| self.directive(format!("{start} with method {body}")));
        }
        for map in self.maps.remove(&class).unwrap_or_default() {
            let is_of_events = map.is(Table::EventMap);
            for member in if is_of_events { self.image.events(map)? } else { self.image.properties(map)? } {
                self.property_or_event(member)?;
            }
        }
        Ok(())
    }

    /// ` = value`, if the field or the parameter has one.
    fn initializer(&self, owner: Token) -> Result<String> {
        let constant = self.image.row_of::<rows::Constant>(owner)?;
        constant.map_or(Ok(String::new()), |constant| Ok(format!(" = {}", spelling::constant(&constant)?)))
    }

    fn field(&mut self, field: Token) -> Result<()> {
        let row = self.image.row::<rows::Field>(field)?;
        let mut text = ".field ".to_owned();
        if let Some(layout) = self.image.row_of::<rows::FieldLayout>(field)? {
            text += &format!("[{}] ", layout.offset);
        }
        text += &keywords::field(row.flags);
        text += &format!("{} {}", self.references.field_type(row.signature)?, spelling::name(row.name));
        if let Some(mapped) = self.image.row_of::<rows::FieldRva>(field)? {
            text += &format!(" at D_{}", self.data[&mapped.rva].0);
        }
        let text = self.attributed(text + &self.initializer(field)?, field)?;
        self.entries.push(Entry::Field { name: spelling::name(row.name), text });
        Ok(())
    }

    fn method(&mut self, class: Token, method: Token, overrides: Vec<String>) -> Result<()> {
        let row = self.image.row::<rows::MethodDef>(method)?;
        let signature = self.references.method_signature(row.signature)?;
        let mut declared_parameters = signature.parameters.clone();
        let (mut parameters, result) = (signature.parameters.clone(), signature.result.clone());
        if signature.header.has_this() && !signature.header.explicit_this() {
            parameters.insert(0, self.references.type_token(class)?);
        }
        for token in self.image.params(method)? {
            let row = self.image.row::<rows::Param>(token)?;
            if let Some(text) = declared_parameters.get_mut(usize::from(row.sequence).wrapping_sub(1)) {
                text.insert_str(0, &keywords::parameter(row.flags));
                text.extend((!row.name.is_empty()).then(|| format!(" {}", spelling::name(row.name))));
            }
        }

        let mut flags = keywords::method(row.flags);
        if let Some(import) = self.image.row_of::<rows::ImplMap>(method)? {
            let library = spelling::quoted(self.image.row::<rows::ModuleRef>(import.import_scope)?.name, '"');
            let (name, options) = (spelling::quoted(import.import_name, '"'), keywords::platform_invoke(import.flags));
            flags += &format!("pinvokeimpl({library} as {name} {options}) ");
        }
        let owner = if class == GLOBAL_TYPE { String::new() } else { self.references.type_token(class)? };
        let generics = self.generic_parameters(method)?;
        let signature = Member { owner, generics, ..signature.named(spelling::method_name(row.name)) };
        let implementation = keywords::implementation(row.impl_flags);
        self.open(Entry::Method(Method { flags, signature, declared_parameters, implementation }), method)?;

        overrides.into_iter().for_each(|text| self.directive(text));
        if self.image.entry_point() == Some(method) {
            self.directive(".entrypoint".to_owned());
        }
        self.generic_parameter_attributes(method)?;
        for token in self.image.params(method)? {
            let initializer = self.initializer(token)?;
            if !initializer.is_empty() || self.has_attributes(token) {
                let number = self.image.row::<rows::Param>(token)?.sequence;
                self.with_attributes(format!(".param [{number}]{initializer}"), token)?;
            }
        }
        if let Some(body) = self.image.method_body(method)? {
            self.entries.push(Entry::Body(code::body(self.references, &body, parameters, result)?));
        }
        self.close();
        Ok(())
    }

    fn property_or_event(&mut self, member: Token) -> Result<()> {
        let head = if member.is(Table::Event) {
            let row = self.image.row::<rows::Event>(member)?;
            let ty = row.event_type.non_nil().map(|ty| self.references.type_token(ty)).transpose()?.unwrap_or_default();
            format!(".event {}{ty} {}", keywords::property_or_event(row.flags), spelling::name(row.name))
        } else {
            let row = self.image.row::<rows::Property>(member)?;
            let signature = self.references.method_signature(row.signature)?;
            let declaration = signature.named(spelling::name(row.name));
            format!(".property {}{declaration}", keywords::property_or_event(row.flags))
        };
        self.open(Entry::Open(head), member)?;
        for row in self.image.rows_of::<rows::MethodSemantics>(member) {
            let row = row?;
            self.directive(keywords::accessor(row.semantics) + &self.references.method(row.method)?.to_string());
        }
        self.close();
        Ok(())
    }

    fn find_data(&mut self) -> Result<()> {
        for token in self.image.tokens(Table::FieldRva) {
            let row = self.image.row::<rows::FieldRva>(token)?;
            let mut signature = Signature::new(self.image.row::<rows::Field>(row.field)?.signature);
            signature.field_header()?;
            let size = match signature.element()? {
                Element::ValueType(ty) => {
                    let stated = self.image.row_of::<rows::ClassLayout>(ty)?.map(|layout| layout.class_size as usize);
                    stated.filter(|&size| size > 0).unwrap_or(UNSTATED_DATA_SIZE)
                }
                Element::Primitive(primitive) => size_of_number(primitive).unwrap_or(size_of::<u64>()),
                _ => size_of::<u64>(),
            };
            let (_, largest) = self.data.entry(row.rva).or_default();
            *largest = size.max(*largest);
        }
        self.data.values_mut().enumerate().for_each(|(index, (number, _))| *number = index);
        Ok(())
    }

    /// Each run of data reaches to the next, or to the end of a section of data, as a program may index past a field.
    fn data(&mut self) -> Result<()> {
        let mut runs = std::mem::take(&mut self.data).into_iter().peekable();
        while let Some((address, (number, size))) = runs.next() {
            let size = if self.image.shares_section_with_metadata(address) { size } else { usize::MAX };
            let size = runs.peek().map_or(size, |(next, _)| (next - address) as usize);
            let bytes = self.image.data_at(address)?;
            self.directive(format!(
                ".data D_{number} = bytearray {}",
                spelling::bytes(&bytes[..size.min(bytes.len())])
            ));
        }
        Ok(())
    }
}
