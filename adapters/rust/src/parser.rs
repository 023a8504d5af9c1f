//! Your parser. Log with `eprintln!` or `dbg!`, since standard output is for replies.

use serde_json::Value;

/// Why a record is not .mtgr.
#[derive(Debug)]
pub struct Refusal {
    /// The first line is 1.
    pub line: Option<usize>,
    pub message: String,
}

/// Gives the record's document: `{"games": [{"tags": {...}, "body": [...], "result": "*"}]}`.
///
/// `mtgr-conform cases show file/shortest` prints a record and its document.
pub fn parse(record: &[u8]) -> Result<Value, Refusal> {
    // Bytes that are not UTF-8 must be refused, so `from_utf8_lossy` will not do.
    let text = std::str::from_utf8(record).map_err(|error| Refusal {
        line: None,
        message: error.to_string(),
    })?;

    // Text that is not in Normalization Form C must be refused too, and the standard library cannot
    // tell. Run `cargo add unicode-normalization`, and ask its `is_nfc`.

    // Split with `split('\n')`: `lines()` drops a CR, which must be refused.
    let _lines = text.split('\n');

    Err(Refusal {
        line: Some(1),
        message: "there is no parser here yet".into(),
    })
}
