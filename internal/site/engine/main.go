//go:build js && wasm

// Command engine answers the page's requests inside a browser's worker. js/worker.js runs it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/url"
	"syscall/js"
	"time"

	"example.com/riposte/internal/api"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/team"
)

func main() {
	host := js.Global().Get("riposte")
	service := &api.Service{Fights: fight.Service{Store: store.New(medium{host.Get("storage")})}}
	operations := service.Operations()
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(operations, args[0]) // a callback must not wait for the storage
		return nil
	}))
	select {}
}

// serve answers one request of worker.js.
func serve(operations []*api.Operation, request js.Value) {
	err := answer(operations, request)
	if err == nil {
		request.Call("succeed")
		return
	}
	failure, _ := json.Marshal(api.FailureOf(err)) // it is plain data
	request.Call("fail", string(failure))
}

func answer(operations []*api.Operation, request js.Value) error {
	ctx, stop := context.WithCancel(context.Background()) // only the board cancels it; the page stops other work by ending the worker
	defer stop()
	address, err := url.Parse("/" + request.Get("path").String())
	if err != nil {
		return err
	}
	op, values, err := api.Find(operations, request.Get("method").String(), address.EscapedPath(), address.Query())
	if err != nil {
		return err
	}
	var reported time.Time
	progress := func(done float64) {
		if time.Since(reported) > 100*time.Millisecond {
			reported = time.Now()
			request.Call("progress", done)
		}
	}
	draft := func(answer any) {
		text, _ := json.Marshal(answer) // if it fails, so does the whole answer
		request.Call("draft", string(text))
	}
	call := api.Call{Values: values, Body: &body{request: request}, Progress: progress, Draft: draft}
	if given := request.Get("team"); given.Truthy() {
		ctx = team.Join(ctx, board{request, stop}, given.Get("size").Int())
		call.Seed = new(uint64(given.Get("seed").Int()))
	}
	work, err := op.Prepare(call)
	if err != nil {
		return err
	}
	result, err := work(ctx)
	if err != nil {
		return err
	}
	return api.Write(ctx, reply{request}, result)
}

// A body reads a request's body, one chunk at a time.
type body struct {
	request js.Value
	chunk   bytes.Reader
}

func (b *body) Read(p []byte) (int, error) {
	for b.chunk.Len() == 0 {
		next, err := await(b.request.Call("read"))
		if err != nil {
			return 0, err
		}
		if next.IsUndefined() {
			return 0, io.EOF
		}
		data := make([]byte, next.Length())
		js.CopyBytesToGo(data, next)
		b.chunk.Reset(data)
	}
	return b.chunk.Read(p)
}

// A reply takes the answer to a request.
type reply struct{ request js.Value }

func (r reply) Write(p []byte) (int, error) {
	chunk := js.Global().Get("Uint8Array").New(len(p))
	js.CopyBytesToJS(chunk, p)
	r.request.Call("write", chunk)
	return len(p), nil
}

// await waits for a promise.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = storageError(args[0])
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}
