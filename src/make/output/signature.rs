//! Tells our files from other people's, which a file that nobody asked for by name must not replace.

use serde::Deserialize;

#[derive(Deserialize)]
struct Labelled {
    format: String,
}

/// Whether these are the contents of a PDF, SVG, PNG or pack file that Boardpress wrote.
pub fn is_ours(file: &[u8]) -> bool {
    let has = |part: &[u8], mark: &[u8]| part.windows(mark.len()).any(|here| here == mark);
    let head = &file[..file.len().min(300)];
    match file {
        [b'%', b'P', b'D', b'F', ..] => has(file, b"/Creator(Boardpress)"),
        [0x89, b'P', b'N', b'G', ..] => has(head, b"tEXtSoftware\0Boardpress"),
        // No editor that saved it again would keep these attributes as they are.
        [b'<', ..] => has(head, b" style=\"background-color:white\" viewBox=\"0 0 "),
        _ => serde_json::from_slice(file)
            .is_ok_and(|json: Labelled| json.format == "boardpress-pack"),
    }
}
