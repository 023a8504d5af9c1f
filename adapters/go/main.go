// Puts parser.go behind the conformance suite's protocol: one JSON request on each line, and one reply.
//
//	mtgr-conform run -- go run .
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"
)

type request struct {
	ID     int    `json:"id"`
	Op     string `json:"op"`
	Record []byte `json:"base64"` // encoding/json decodes base64 into a []byte.
}

func answer(req request) (reply map[string]any) {
	// A panic, or any error but a Refusal, is a fault of the parser and never a rejection.
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack()
			reply = map[string]any{"error": fmt.Sprint("panic: ", cause)}
		}
	}()
	switch req.Op {
	case "hello":
		// To certify another operation, name it here and give it a case below.
		return map[string]any{"name": "my-parser", "version": "0.1", "ops": []string{"parse"}}
	case "parse":
		document, err := parse(req.Record)
		var refusal *Refusal
		if errors.As(err, &refusal) {
			return map[string]any{"problems": []any{problem(refusal)}}
		}
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"document": document}
	}
	return map[string]any{"error": "unknown operation " + req.Op}
}

func problem(refusal *Refusal) map[string]any {
	problem := map[string]any{"check": 1, "message": refusal.Message}
	if refusal.Line > 0 {
		problem["line"] = refusal.Line
	}
	return problem
}

func main() {
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // What the parser prints must not land among the replies.
	for {
		var req request
		if err := requests.Decode(&req); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		reply := answer(req)
		reply["id"] = req.ID
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}
