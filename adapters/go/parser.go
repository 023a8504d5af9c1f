package main

import (
	"encoding/json"
	"unicode/utf8"
)

// To switch on another operation, add "validate", "replay" or "write" to this line.
var ops = []string{"parse"}

// A Refusal says why a record is not valid.
type Refusal struct {
	Line    int    `json:"line,omitempty"`  // The first line is 1, and 0 means no line.
	Check   int    `json:"check,omitempty"` // The number of the check that failed. Syntax is check 1.
	Message string `json:"message"`
}

func (refusal *Refusal) Error() string { return refusal.Message }

// parse returns the record's document, {"games": [{"tags": {...}, "body": [...], "result": "*"}]}, or a *Refusal.
//
// `mtgr-conform cases show file/shortest` prints a record and its document. Use maps or structs. A member that is nil,
// false or an empty list counts as absent, but 0 and "" do not: make an optional number or string a pointer, since
// `omitempty` would drop a real 0.
func parse(record []byte) (any, error) {
	// Bytes that are not UTF-8 must be refused, and string(record) lets them through.
	if !utf8.Valid(record) {
		return nil, &Refusal{Check: 1, Message: "not UTF-8"}
	}

	// Text that is not in Normalization Form C must be refused too, and the standard library cannot tell.
	// Call isNFC(string(record)), from nfc.go.

	// Split with strings.Split(string(record), "\n"): bufio.Scanner drops a CR, which must be refused.

	return nil, &Refusal{Line: 1, Check: 1, Message: "there is no parser here yet"}
}

// validate returns a *Refusal for the record's first problem, or nil if the record is valid.
func validate(record []byte) error {
	if _, err := parse(record); err != nil {
		return err
	}

	// Run the checks here, and refuse like this: &Refusal{Line: 20, Check: 5, Message: "the line has no cause"}

	return nil
}

// replay returns the state at the end of each game. It is only sent valid records.
func replay(record []byte) ([]any, error) {
	if _, err := parse(record); err != nil {
		return nil, err
	}

	// Apply each game's lines here. `mtgr-conform show --state FILE` prints the states of a record.

	return []any{}, nil
}

// write returns the text of a record that parses to the document.
func write(document json.RawMessage) (string, error) {
	return "", nil
}
