//! Keeping what may never be read again in a fraction of its size.
//!
//! Most methods of a large program are lowered once and then only run. Translating one again might not give the same
//! registers and blocks, as more assemblies may have been loaded by then; unpacking does.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

/// It names types, methods and fields by their numbers, and so means nothing to another process.
pub struct Packed<T>(Box<[u8]>, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Packed<T> {
    /// None if the value has a part that is marked `serde(skip)`.
    pub fn new(value: &T) -> Option<Self> {
        const USUAL_SIZE: usize = 1024;
        let bytes = postcard::to_extend(value, Vec::with_capacity(USUAL_SIZE)).ok()?;
        Some(Packed(bytes.into(), PhantomData))
    }

    pub fn unpack(&self) -> T {
        postcard::from_bytes(&self.0).expect("these bytes were packed from such a value")
    }
}

pub(super) fn leaked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static [u16], D::Error> {
    Vec::deserialize(deserializer).map(|units| &*units.leak())
}
