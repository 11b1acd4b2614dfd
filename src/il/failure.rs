//! Why a method has no register code.

use crate::types::{ErrorClass, LoadError, Method};

pub type Result<T> = std::result::Result<T, Failure>;

/// Boxed, since every step of the translator returns one.
pub struct Failure(Box<Cause>);

enum Cause {
    Invalid { offset: Option<u32>, reason: String },
    Load(LoadError),
}

/// The instruction being translated is at fault.
pub fn invalid<T>(reason: impl Into<String>) -> Result<T> {
    Err(Failure::new(Cause::Invalid { offset: None, reason: reason.into() }))
}

pub fn invalid_at<T>(offset: u32, reason: impl Into<String>) -> Result<T> {
    Err(Failure::new(Cause::Invalid { offset: Some(offset), reason: reason.into() }))
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        Failure::new(Cause::Load(error))
    }
}

impl Failure {
    #[cold]
    fn new(cause: Cause) -> Failure {
        Failure(Box::new(cause))
    }

    /// Gives it a place, unless it has one.
    pub fn at(mut self, place: u32) -> Failure {
        if let Cause::Invalid { offset, .. } = &mut *self.0 {
            offset.get_or_insert(place);
        }
        self
    }

    pub fn into_error(self, method: Method) -> LoadError {
        match *self.0 {
            Cause::Load(error) => error,
            Cause::Invalid { offset, reason } => {
                let offset = offset.unwrap_or(0);
                let line = method.source_location(offset).map(|at| format!(" ({}:{})", at.file.display(), at.line));
                let message =
                    format!("Invalid IL in {method} at IL_{offset:04x}{}: {reason}.", line.unwrap_or_default());
                LoadError::new(ErrorClass::InvalidProgram, message)
            }
        }
    }
}
