//! The page: fixed text around JSON. Its script parses a version only when that is shown, and puts whatever came from
//! the program into text nodes, never into markup.

use crate::lab::html::data_element;

const MARKUP: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// One script, in which each file uses only those before it.
const SCRIPTS: [&str; 14] = [
    include_str!("dom.js"),
    include_str!("data.js"),
    include_str!("address.js"),
    include_str!("ending.js"),
    include_str!("search.js"),
    include_str!("timeline.js"),
    include_str!("panels.js"),
    include_str!("il.js"),
    include_str!("code.js"),
    include_str!("layout.js"),
    include_str!("graph.js"),
    include_str!("passes.js"),
    include_str!("calls.js"),
    include_str!("page.js"),
];

/// Takes the JSON of the run, and that of each version's detail with the version's number.
pub fn assemble(run: &str, details: &[(usize, String)]) -> String {
    let mut page = format!("{MARKUP}<style>\n{STYLE}</style>\n{}", data_element("run", run));
    page.extend(details.iter().map(|(number, json)| data_element(&format!("detail-{number}"), json)));
    page + &format!("<script>\n{}</script>\n", SCRIPTS.join("\n"))
}
