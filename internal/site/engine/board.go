//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"example.com/riposte/internal/team"
)

// A board is this worker's way to js/board.js, where it meets the others who work on its question.
type board struct {
	request js.Value
	stop    context.CancelFunc
}

// Next stops the work if the page no longer needs this worker's part in it.
func (b board) Next(loop string, jobs int) (news team.News) {
	text, err := await(b.request.Call("next", loop, jobs))
	if err != nil || text.IsUndefined() {
		b.stop()
		return team.News{Disbanded: true}
	}
	if err := json.Unmarshal([]byte(text.String()), &news); err != nil {
		panic(err) // board.js wrote it
	}
	return news
}

func (b board) Post(loop string, r team.Result) { b.request.Call("post", loop, r.Job, r.Value) }

func (b board) Disband() { b.request.Call("disband") }
