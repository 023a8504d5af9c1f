//! Puts parser.rs behind the conformance suite's protocol: one JSON request on each line, and one reply.
//!
//!     mtgr-conform run -- cargo run --quiet

mod parser;

use serde_json::{json, Value};
use std::error::Error;
use std::{io, panic};

fn answer(op: &str, record: &[u8]) -> Value {
    match op {
        "hello" => json!({
            "name": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            // To certify another operation, name it here and give it an arm below.
            "ops": ["parse"],
        }),
        "parse" => match parser::parse(record) {
            Ok(document) => json!({ "document": document }),
            Err(refusal) => json!({
                "problems": [{ "line": refusal.line, "check": 1, "message": refusal.message }],
            }),
        },
        _ => json!({ "error": format!("unknown operation {op}") }),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let op = request["op"].as_str().unwrap_or_default();
        let record = base64::decode(request["base64"].as_str().unwrap_or_default())?;
        // A panic is a fault of the parser, never a rejection. Its place is on standard error.
        let mut reply = panic::catch_unwind(|| answer(op, &record))
            .unwrap_or_else(|_| json!({ "error": "the parser panicked" }));
        reply["id"] = request["id"].clone();
        println!("{reply}"); // Rust flushes standard output at the end of each line.
    }
    Ok(())
}
