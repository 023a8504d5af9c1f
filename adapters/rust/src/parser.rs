//! Your parser. Log with `eprintln!` or `dbg!`, since standard output is for replies.

use serde_json::Value;

/// To switch on another operation, add "validate", "replay" or "write" to this line.
pub const OPS: &[&str] = &["parse"];

/// Why a record is not valid.
#[derive(Debug)]
pub struct Refusal {
    /// The first line is 1.
    pub line: Option<usize>,
    /// The number of the check that failed. Syntax is check 1.
    pub check: u8,
    pub message: String,
}

/// Returns the record's document: `{"games": [{"tags": {...}, "body": [...], "result": "*"}]}`.
///
/// `mtgr-conform cases show file/shortest` prints a record and its document.
pub fn parse(record: &[u8]) -> Result<Value, Refusal> {
    // Bytes that are not UTF-8 must be refused, so `from_utf8_lossy` will not do.
    let text = std::str::from_utf8(record).map_err(|error| Refusal {
        line: None,
        check: 1,
        message: error.to_string(),
    })?;

    // Text that is not in Normalization Form C must be refused too, and the standard library cannot
    // tell. Run `cargo add unicode-normalization`, and call its `is_nfc`.

    // Split with `split('\n')`: `lines()` drops a CR, which must be refused.
    let _lines = text.split('\n');

    Err(Refusal {
        line: Some(1),
        check: 1,
        message: "there is no parser here yet".into(),
    })
}

/// Returns a refusal for the record's first problem, if it has one.
pub fn validate(record: &[u8]) -> Result<(), Refusal> {
    let _document = parse(record)?;

    // Run the checks here, and refuse like this:
    // return Err(Refusal { line: Some(20), check: 5, message: "the line has no cause".into() });

    Ok(())
}

/// Returns the state at the end of each game. It is only sent valid records.
pub fn replay(record: &[u8]) -> Result<Vec<Value>, Refusal> {
    let _document = parse(record)?;

    // Apply each game's lines here. `mtgr-conform show --state FILE` prints the states of a record.

    Ok(Vec::new())
}

/// Returns the text of a record that parses to the document.
pub fn write(_document: &Value) -> String {
    String::new()
}
