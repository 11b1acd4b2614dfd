//! What the pages of the lab share.

/// Without a `<`, nothing in the JSON can end its element.
pub fn data_element(id: &str, json: &str) -> String {
    format!("<script type=\"application/json\" id=\"{id}\">{}</script>\n", json.replace('<', "\\u003c"))
}
