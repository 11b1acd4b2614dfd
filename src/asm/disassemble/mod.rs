//! An image as ILAsm text that assembles to the same program, with the same IL offsets.
//!
//! The image first becomes a [`Listing`], which keeps just enough structure for the reducer to edit it.

mod code;
mod declarations;
mod keywords;
pub mod listing;
mod references;
pub mod spelling;

use crate::metadata::{Image, Result, Token};
use listing::Listing;
use references::References;

pub fn disassemble(image: &Image) -> Result<Listing> {
    declarations::list(image)
}

/// The types of a method's parameters.
pub fn method_parameters(image: &Image, method: Token) -> Result<Vec<String>> {
    Ok(References(image).method(method)?.parameters)
}

/// The offset and the text of each instruction of a method. It has none if its body can't be read.
pub fn method_listing(image: &Image, method: Token) -> Vec<(u32, String)> {
    let Ok(Some(body)) = image.method_body(method) else { return Vec::new() };
    let lines = code::instructions(References(image), body.code).into_iter();
    lines.map(|(offset, line)| (offset, line.to_string())).collect()
}
