package main

import "unicode/utf8"

// A Refusal says why a record is not .mtgr.
type Refusal struct {
	Line    int // The first line is 1, and 0 is none.
	Message string
}

func (refusal *Refusal) Error() string { return refusal.Message }

// parse gives the record's document, {"games": [{"tags": {...}, "body": [...], "result": "*"}]}, or a *Refusal.
//
// `mtgr-conform cases show file/shortest` prints a record and its document. Maps will do, and so will structs. A member
// that is nil, false or an empty list counts as absent, but 0 and "" do not: make an optional number or string a
// pointer, since `omitempty` would drop a real 0.
func parse(record []byte) (any, error) {
	// Bytes that are not UTF-8 must be refused, and string(record) lets them through.
	if !utf8.Valid(record) {
		return nil, &Refusal{Message: "not UTF-8"}
	}

	// Text that is not in Normalization Form C must be refused too, and the standard library cannot tell.
	// Run `go get golang.org/x/text/unicode/norm`, and ask norm.NFC.IsNormal(record).

	// Split with strings.Split(string(record), "\n"): bufio.Scanner drops a CR, which must be refused.

	return nil, &Refusal{Line: 1, Message: "there is no parser here yet"}
}
