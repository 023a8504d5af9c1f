//! Puts parser.rs behind the conformance suite's protocol: one JSON request on each line, and one reply.
//!
//!     mtgr-conform run -- cargo run --quiet

mod parser;

use serde_json::{json, Value};
use std::error::Error;
use std::{io, panic};

fn perform(op: &str, record: &[u8], document: &Value) -> Result<Value, parser::Refusal> {
    Ok(match op {
        "hello" => json!({
            "name": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            "ops": parser::OPS,
        }),
        "parse" => json!({ "document": parser::parse(record)? }),
        "validate" => parser::validate(record).map(|()| json!({ "problems": [] }))?,
        "replay" => json!({ "states": parser::replay(record)? }),
        "write" => json!({ "text": parser::write(document) }),
        _ => json!({ "error": format!("unknown operation {op}") }),
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let op = request["op"].as_str().unwrap_or_default();
        let record = base64::decode(request["base64"].as_str().unwrap_or_default())?;
        let mut reply = match panic::catch_unwind(|| perform(op, &record, &request["document"])) {
            Ok(Ok(reply)) => reply,
            Ok(Err(refusal)) => json!({
                "problems": [{ "line": refusal.line, "check": refusal.check, "message": refusal.message }],
            }),
            // A panic is a fault of the parser, never a rejection. Its message goes to standard error.
            Err(_) => json!({ "error": "the parser panicked" }),
        };
        reply["id"] = request["id"].clone();
        println!("{reply}"); // Rust flushes standard output at the end of each line.
    }
    Ok(())
}
