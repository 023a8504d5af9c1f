// An adapter in Go's plainest style, in front of another adapter: relay COMMAND...
//
// Each reply passes through one struct with no omitempty, so it goes out with every unset member that
// encoding/json gives: "problems":null, "error":"" and "document":{"games":null}.
package main

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
)

type Game struct {
	Tags   map[string]string `json:"tags"`
	Body   []map[string]any  `json:"body"`
	Result string            `json:"result"`
}

type Document struct {
	Games []Game `json:"games"`
}

type Problem struct {
	Line    int    `json:"line"`
	Check   int    `json:"check"`
	Message string `json:"message"`
}

type Reply struct {
	ID       int              `json:"id"`
	Name     string           `json:"name"`
	Version  string           `json:"version"`
	Ops      []string         `json:"ops"`
	Formats  []string         `json:"formats"`
	Document Document         `json:"document"`
	Problems []Problem        `json:"problems"`
	States   []map[string]any `json:"states"`
	Text     string           `json:"text"`
	Error    string           `json:"error"`
}

func main() {
	parser := exec.Command(os.Args[1], os.Args[2:]...)
	parser.Stdin, parser.Stderr = os.Stdin, os.Stderr
	output, err := parser.StdoutPipe()
	if err == nil {
		err = parser.Start()
	}
	replies, encoder := json.NewDecoder(output), json.NewEncoder(os.Stdout)
	for err == nil && replies.More() {
		var reply Reply
		if err = replies.Decode(&reply); err == nil {
			// A parser in Go appends to a nil slice, which stays nil for a valid record.
			reply.Problems = append([]Problem(nil), reply.Problems...)
			err = encoder.Encode(reply)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}
