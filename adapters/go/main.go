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
	ID       int             `json:"id"`
	Op       string          `json:"op"`
	Record   []byte          `json:"base64"` // encoding/json decodes base64 into a []byte.
	Document json.RawMessage `json:"document"`
}

func perform(req request) (map[string]any, error) {
	switch req.Op {
	case "hello":
		return map[string]any{"name": "my-parser", "version": "0.1", "ops": ops}, nil
	case "parse":
		document, err := parse(req.Record)
		return map[string]any{"document": document}, err
	case "validate":
		return map[string]any{"problems": []any{}}, validate(req.Record)
	case "replay":
		states, err := replay(req.Record)
		return map[string]any{"states": states}, err
	case "write":
		text, err := write(req.Document)
		return map[string]any{"text": text}, err
	}
	return nil, errors.New("unknown operation " + req.Op)
}

// Only a Refusal is a rejection. A panic or any other error is a fault of the parser.
func answer(req request) (reply map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack()
			reply = map[string]any{"error": fmt.Sprint("panic: ", cause)}
		}
	}()
	reply, err := perform(req)
	var refusal *Refusal
	if errors.As(err, &refusal) {
		return map[string]any{"problems": []any{refusal}}
	}
	if err != nil {
		return map[string]any{"error": err.Error()}
	}
	return reply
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
