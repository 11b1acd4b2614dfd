//! A file's text, without what terminals and word processors add, and without the comments that span lines.

const BLOCK_COMMENTS: [(&str, &str); 3] = [("<!--", "-->"), ("<#", "#>"), ("/*", "*/")];

/// Lines end in `\n`, and keep their numbers.
pub fn text_of(bytes: &[u8]) -> String {
    let decoded = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let mut pieces = decoded.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let uncoloured = pieces.map(|piece| piece.split_once(char::is_alphabetic).map_or(piece, |(_, rest)| rest));
    let plain = [first].into_iter().chain(uncoloured).flat_map(str::chars).filter_map(|c| match c {
        // No variable can hold a NUL, and /proc/PID/environ separates them by one.
        '\r' | '\0' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{200b}' | '\u{feff}' => None,
        _ => Some(if c != '\n' && c.is_whitespace() { ' ' } else { c }),
    });
    let text = BLOCK_COMMENTS.into_iter().fold(plain.collect(), |text: String, marks| without_comments(&text, marks));
    // A method list in a project file needs these two.
    text.replace("&lt;", "<").replace("&gt;", ">")
}

fn without_comments(text: &str, (open, close): (&str, &str)) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((comment, after)) = opened.split_once(close)
    {
        kept += before;
        // In `bin/*`, it is a pattern.
        if open == "/*" && kept.ends_with(|c: char| !" \n{,".contains(c)) {
            kept += open;
            rest = opened;
        } else {
            kept.extend(comment.matches('\n').chain([" "]));
            rest = after;
        }
    }
    kept + rest
}
