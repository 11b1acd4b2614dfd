//! Why an image cannot be read.

use std::fmt;

use super::Token;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotPe,
    Native,
    Truncated,
    /// A token that names no row, or a row of the wrong table.
    BadToken(Token),
    /// Completes the sentence "the image is corrupt: ...".
    Corrupt(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::NotPe => f.write_str("not a .NET assembly: the file is not a PE image"),
            Error::Native => f.write_str("not a .NET assembly: this is a native binary, with no IL in it"),
            Error::Truncated => f.write_str("the image is truncated: its headers describe more than the file holds"),
            Error::BadToken(token) => write!(f, "the image is corrupt: token {token} is not valid where it is used"),
            Error::Corrupt(what) => write!(f, "the image is corrupt: {what}"),
        }
    }
}

impl std::error::Error for Error {}
