//! One line of IR text, a word at a time.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

pub type Result<T> = std::result::Result<T, String>;

const MARKS: &str = "()[],:=?*+";

pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Words(line.trim_start())
    }

    /// A mark, a quoted name, or a run of other letters. Empty at the end of the line, or at its comment.
    pub fn peek(&self) -> &'a str {
        let mut is_escaped = false;
        let mut closes = |letter: char| {
            let closes = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            closes
        };
        let ends_word = |letter: char| letter.is_whitespace() || letter == ';' || MARKS.contains(letter);
        let length = match self.0.chars().next() {
            Some('"') => self.0[1..].find(&mut closes).map(|end| end + 2),
            Some(mark) if MARKS.contains(mark) => Some(1),
            _ => self.0.find(ends_word),
        };
        &self.0[..length.unwrap_or(self.0.len())]
    }

    pub fn take(&mut self) -> &'a str {
        let word = self.peek();
        self.0 = self.0[word.len()..].trim_start();
        word
    }

    pub fn accept(&mut self, word: &str) -> bool {
        self.peek() == word && self.take() == word
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        if self.accept(word) { Ok(()) } else { Err(unexpected(self.peek(), &format!("`{word}`"))) }
    }

    pub fn is_done(&self) -> bool {
        self.peek().is_empty()
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Result<T> {
        let word = self.take();
        word.parse().map_err(|_| unexpected(word, "a number in range"))
    }

    pub fn quoted(&mut self) -> Result<String> {
        let word = self.take();
        serde_json::from_str(word).map_err(|_| unexpected(word, "a name in quotes"))
    }

    pub fn variant<T: DeserializeOwned>(&mut self) -> Result<T> {
        variant(self.take())
    }
}

/// The variant of an enum that has this name.
pub fn variant<T: DeserializeOwned>(name: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).map_err(|error| error.to_string())
}

pub fn unexpected(found: &str, wanted: &str) -> String {
    match found {
        "" => format!("the line ends where {wanted} is needed"),
        _ => format!("`{found}` stands where {wanted} is needed"),
    }
}
