//! The order in which types are laid out, and what a layout tells.
//!
//! A layout depends only on those of the base class and of the fields that are values. That graph must have no
//! cycle, and is walked depth first. Loading is the wider walk, over all that a type's name mentions; it may well
//! come back to where it began, as in `class Node : Base<Node>`.

use rustc_hash::FxHashSet;

use super::error::Result;
use super::identity::Head;
use super::placement::{self, InstanceField, Shape};
use super::world::leak;
use super::{LoadError, Type, TypeKind, core, layout, rules};

/// A type whose layout waits for those of its `base` and `fields`.
struct Waiting {
    ty: Type,
    base: Option<Type>,
    fields: Vec<InstanceField>,
    fields_ready: usize,
}

impl Waiting {
    fn new(ty: Type) -> Result<Waiting> {
        let (base, fields) = match ty.head() {
            Head::Missing(missing) => return Err(missing.error.clone()),
            Head::Named(definition) => {
                let base = definition.base()?;
                if let Some(base) = base.filter(|base| base.is_generic_parameter() || base.element().is_some()) {
                    return Err(LoadError::type_load(
                        definition,
                        format_args!("it extends '{base}', which is no class"),
                    ));
                }
                (base.map(|base| ty.close(base)).transpose()?, placement::instance_fields(ty, definition)?)
            }
            Head::SzArray | Head::Array { .. } => (Some(core().named("System", "Array")), Vec::new()),
            _ => (None, Vec::new()),
        };
        Ok(Waiting { ty, base, fields, fields_ready: 0 })
    }

    /// The next type that must be laid out before this one.
    fn obstacle(&mut self) -> Result<Option<Type>> {
        let is_ready = |ty: Type| ty.0.shape.get().cloned().transpose().map(|shape| shape.is_some());
        if let Some(base) = self.base
            && !is_ready(base)?
        {
            return Ok(Some(base));
        }
        while let Some(field) = self.fields.get(self.fields_ready) {
            if field.ty.kind() == TypeKind::Struct && !is_ready(field.ty)? {
                return Ok(Some(field.ty));
            }
            self.fields_ready += 1;
        }
        Ok(None)
    }
}

/// On failure, `path` keeps the types that were waiting.
fn lay_out(root: Type, path: &mut Vec<Waiting>) -> Result<()> {
    path.push(Waiting::new(root)?);
    while let Some(waiting) = path.last_mut() {
        waiting.ty.0.is_being_laid_out.set(true);
        // A resolver that runs meanwhile may load the same types, so the flag alone proves no cycle.
        let (base, obstacle) = (waiting.base, waiting.obstacle()?);
        match obstacle {
            Some(next) if next.0.is_being_laid_out.get() && path.iter().any(|outer| outer.ty == next) => {
                let reason = if Some(next) == base { "it inherits from itself" } else { "it contains itself" };
                return Err(LoadError::type_load(next, reason));
            }
            Some(next) => path.push(Waiting::new(next)?),
            None => {
                let waiting = &path[path.len() - 1];
                let shape = placement::place(waiting.ty, waiting.base, &waiting.fields)?;
                waiting.ty.0.shape.get_or_init(|| Ok(leak(shape)));
                path.pop();
            }
        }
    }
    Ok(())
}

impl Type {
    /// Lays out the type and all that its name mentions, and checks that they are well formed.
    pub fn load(self) -> Result<Type> {
        if self.0.is_loaded.get() {
            return Ok(self);
        }
        let mut seen = FxHashSet::default();
        let mut pending = vec![self];
        while let Some(ty) = pending.pop() {
            if ty.0.is_loaded.get() || !seen.insert(ty) {
                continue;
            }
            pending.extend(ty.try_shape()?.base);
            rules::check_type(ty)?;
            if !matches!(ty.head(), Head::Function { .. }) {
                pending.extend(ty.parts());
            }
        }
        seen.into_iter().for_each(|ty| ty.0.is_loaded.set(true));
        Ok(self)
    }

    /// A reference or a pointer can be passed and stored whatever it points to.
    pub(super) fn load_if_value(self) -> Result<Type> {
        if self.is_value_type() { self.load() } else { Ok(self) }
    }

    pub(super) fn try_shape(self) -> Result<&'static Shape> {
        if self.0.shape.get().is_none() {
            let mut path = Vec::new();
            if let Err(error) = lay_out(self, &mut path) {
                if error.is_transient() {
                    return Err(error);
                }
                for ty in path.iter().map(|waiting| waiting.ty).chain([self]) {
                    ty.0.shape.get_or_init(|| Err(error.clone()));
                }
            }
        }
        self.0.shape.get().expect("it was laid out, or failed").clone()
    }

    /// That of a type without base or fields, if it cannot be loaded.
    pub(super) fn shape(self) -> &'static Shape {
        match self.0.shape.get() {
            Some(Ok(shape)) => shape,
            _ => self.try_shape().unwrap_or(const { &Shape::EMPTY }),
        }
    }

    pub fn parent(self) -> Option<Type> {
        self.shape().base
    }

    /// The type itself, and then its base classes.
    pub fn lineage(self) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(self), |ty| ty.parent())
    }

    /// How many base classes it has.
    pub fn depth(self) -> u32 {
        self.shape().depth
    }

    /// As a value: 8 for a reference.
    pub fn size(self) -> u32 {
        match self.kind() {
            TypeKind::Struct => self.shape().size,
            TypeKind::Void => 1,
            TypeKind::Scalar(primitive) => placement::scalar_size(primitive),
            TypeKind::Reference | TypeKind::ByRef | TypeKind::Pointer => 8,
        }
    }

    pub fn align(self) -> u32 {
        if self.kind() == TypeKind::Struct { self.shape().align } else { self.size() }
    }

    /// On the heap, with the header: a multiple of 8. For an array or a string, the offset of its first element.
    pub fn instance_size(self) -> u32 {
        match self.head() {
            Head::SzArray => layout::ELEMENTS,
            Head::Array { rank } => layout::ELEMENTS + 8 * rank,
            _ if self.is_string() => layout::STRING_CHARS,
            _ if self.is_reference() => self.shape().size.next_multiple_of(8),
            _ => layout::FIELDS + self.size().next_multiple_of(8),
        }
    }

    /// Ascending offsets of object references: within the value for a value type, within the object for a class.
    /// Empty for an array: ask its element.
    pub fn ref_offsets(self) -> &'static [u32] {
        self.shape().refs
    }

    /// Whether a *value* of this type is or holds an object reference.
    pub fn has_refs(self) -> bool {
        !self.refs_as_value().is_empty()
    }

    /// The same, or a managed pointer.
    pub fn has_pointers(self) -> bool {
        self.has_refs() || !self.byrefs_as_value().is_empty()
    }

    pub(super) fn refs_as_value(self) -> &'static [u32] {
        match self.kind() {
            TypeKind::Reference => &[0],
            TypeKind::Struct => self.shape().refs,
            _ => &[],
        }
    }

    pub(super) fn byrefs_as_value(self) -> &'static [u32] {
        match self.kind() {
            TypeKind::ByRef => &[0],
            TypeKind::Struct => self.shape().byrefs,
            _ => &[],
        }
    }

    /// A struct's fields, flattened, by ascending offset: if they are few, do not overlap, and hold all its data.
    /// An empty struct has one byte.
    pub fn leaves(self) -> Option<&'static [(u32, Type)]> {
        self.shape().leaves
    }

    /// Whether it is a struct that one vector register holds. Such a struct is a leaf, though it is no scalar.
    pub fn is_simd(self) -> bool {
        self.kind() == TypeKind::Struct && self.leaves() == Some(&[(0, self)])
    }
}
