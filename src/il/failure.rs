//! Why a method has no register code.

use crate::types::{ErrorClass, LoadError, Method};

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Invalid { offset: Option<u32>, reason: String },
    Load(LoadError),
}

/// The instruction being translated is at fault.
pub fn invalid<T>(reason: impl Into<String>) -> Result<T> {
    Err(Failure::Invalid { offset: None, reason: reason.into() })
}

pub fn invalid_at<T>(offset: u32, reason: impl Into<String>) -> Result<T> {
    Err(Failure::Invalid { offset: Some(offset), reason: reason.into() })
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        Failure::Load(error)
    }
}

impl Failure {
    /// Gives it a place, unless it has one.
    pub fn at(self, place: u32) -> Failure {
        match self {
            Failure::Invalid { offset, reason } => Failure::Invalid { offset: offset.or(Some(place)), reason },
            load => load,
        }
    }

    pub fn into_error(self, method: Method) -> LoadError {
        match self {
            Failure::Load(error) => error,
            Failure::Invalid { offset, reason } => {
                let offset = offset.unwrap_or(0);
                let line = method.source_location(offset).map(|at| format!(" ({}:{})", at.file.display(), at.line));
                let message =
                    format!("Invalid IL in {method} at IL_{offset:04x}{}: {reason}.", line.unwrap_or_default());
                LoadError::new(ErrorClass::InvalidProgram, message)
            }
        }
    }
}
