//! Why a type or a member cannot be used, as the exception that .NET would throw.

use std::fmt;
use std::rc::Rc;

use crate::metadata;

pub type Result<T> = std::result::Result<T, LoadError>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadError {
    pub class: ErrorClass,
    pub message: Rc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorClass {
    TypeLoad,
    /// An emitted type that its builder has not created yet.
    UnfinishedType,
    MissingMethod,
    MissingField,
    BadImageFormat,
    FileNotFound,
    FileLoad,
    InvalidProgram,
    NotSupported,
    PlatformNotSupported,
    AmbiguousImplementation,
    AmbiguousMatch,
    EntryPointNotFound,
    Verification,
}

impl ErrorClass {
    /// The namespace and the name of the exception's class.
    pub fn exception(self) -> (&'static str, &'static str) {
        match self {
            ErrorClass::TypeLoad | ErrorClass::UnfinishedType => ("System", "TypeLoadException"),
            ErrorClass::MissingMethod => ("System", "MissingMethodException"),
            ErrorClass::MissingField => ("System", "MissingFieldException"),
            ErrorClass::BadImageFormat => ("System", "BadImageFormatException"),
            ErrorClass::FileNotFound => ("System.IO", "FileNotFoundException"),
            ErrorClass::FileLoad => ("System.IO", "FileLoadException"),
            ErrorClass::InvalidProgram => ("System", "InvalidProgramException"),
            ErrorClass::NotSupported => ("System", "NotSupportedException"),
            ErrorClass::PlatformNotSupported => ("System", "PlatformNotSupportedException"),
            ErrorClass::AmbiguousImplementation => ("System.Runtime", "AmbiguousImplementationException"),
            ErrorClass::AmbiguousMatch => ("System.Reflection", "AmbiguousMatchException"),
            ErrorClass::EntryPointNotFound => ("System", "EntryPointNotFoundException"),
            ErrorClass::Verification => ("System.Security", "VerificationException"),
        }
    }
}

impl LoadError {
    /// Whether the same step may succeed later, once the program has loaded an assembly, added a resolver or created a type.
    pub fn is_transient(&self) -> bool {
        matches!(self.class, ErrorClass::FileNotFound | ErrorClass::FileLoad | ErrorClass::UnfinishedType)
    }

    /// The first name that the message quotes: the member or the assembly that was not found.
    pub fn subject(&self) -> Option<&str> {
        self.message.split('\'').nth(1)
    }

    pub fn new(class: ErrorClass, message: impl Into<Rc<str>>) -> LoadError {
        LoadError { class, message: message.into() }
    }

    pub(super) fn bad_image(what: &'static str) -> LoadError {
        metadata::Error::Corrupt(what).into()
    }

    /// `reason` completes "... because".
    pub(super) fn type_load(ty: impl fmt::Display, reason: impl fmt::Display) -> LoadError {
        LoadError::new(ErrorClass::TypeLoad, format!("Could not load type '{ty}' because {reason}."))
    }
}

impl From<metadata::Error> for LoadError {
    fn from(error: metadata::Error) -> LoadError {
        LoadError::new(ErrorClass::BadImageFormat, error.to_string())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (namespace, name) = self.class.exception();
        write!(f, "{namespace}.{name}: {}", self.message)
    }
}

impl std::error::Error for LoadError {}
