// Package team shares the work on one question among members who have no memory in common, as a browser's workers.
//
// Every member runs the whole question. As a seed decides all, they come to the same loops in the same order.
// At a loop, each takes jobs from a [Board] and posts their results, until all have every result.
// So no job is ever described or sent, a member who comes late catches up from the board,
// and whoever is left alone just goes on. With no team, a loop is the caller's to do as usual.
package team

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// A Board is where one member meets the others. A loop is known by its name.
type Board interface {
	// Next waits for results that the member has not had, or for a job that nobody has taken.
	Next(loop string, jobs int) News
	// Post gives the result of a job to all members, also to this one.
	Post(loop string, r Result)
	// Disband leaves every member to go on alone.
	Disband()
}

// News is what a board has for a member.
type News struct {
	Results   []Result `json:"results"`
	Job       *int     `json:"job"` // the member's to do, or nil
	Disbanded bool     `json:"disbanded"`
}

// A Result is that of one job, as JSON.
type Result struct {
	Job   int    `json:"job"`
	Value string `json:"value"`
}

// A series is some loops that every member comes to in the same order. It serves one goroutine.
type series struct {
	board   Board
	members int
	name    string
	loops   int  // so far
	inJob   bool // the loops within a job are not shared, as only one member comes to them
}

type key struct{}

// Join returns the context of one member of a team, which may have up to so many.
func Join(ctx context.Context, board Board, members int) context.Context {
	return context.WithValue(ctx, key{}, &series{board: board, members: members})
}

// seriesOf returns nil where nothing can be shared.
func seriesOf(ctx context.Context) *series {
	s, _ := ctx.Value(key{}).(*series)
	if s == nil || s.inJob {
		return nil
	}
	return s
}

// next returns a name for the next loop.
func (s *series) next(about any) string {
	s.loops++
	return fmt.Sprintf("%s/%d %v", s.name, s.loops, about)
}

// Apart returns the context for work that some members may skip, or do with other data.
// Its loops are named apart from the others, and only members who give the same about share them.
func Apart(ctx context.Context, about any) context.Context {
	s := seriesOf(ctx)
	if s == nil {
		return ctx
	}
	return context.WithValue(ctx, key{}, &series{board: s.board, members: s.members, name: s.next(about)})
}

// Share has the team do some jobs, and calls keep with the result of each, in any order.
// It returns the jobs that are left for the caller: all of them if there is no team, and some if a job has failed.
// A single job is left too, so that every member does it and they share the loops within it.
func Share[T any](ctx context.Context, jobs int, do func(job int) (T, error), keep func(job int, result T)) (left []int) {
	return share(ctx, jobs, jobs, do, keep)
}

func share[T any](ctx context.Context, about any, jobs int, do func(int) (T, error), keep func(int, T)) (left []int) {
	for job := range jobs {
		left = append(left, job)
	}
	s := seriesOf(ctx)
	if s == nil || jobs < 2 {
		return left
	}
	mustSurviveJSON(reflect.TypeFor[T](), map[reflect.Type]bool{})
	loop := s.next(about)
	s.inJob = true
	defer func() { s.inJob = false }()
	isKept := make([]bool, jobs)
	for kept := 0; kept < jobs && ctx.Err() == nil; {
		news := s.board.Next(loop, jobs)
		if news.Disbanded {
			break
		}
		for _, r := range news.Results {
			var result T
			if err := json.Unmarshal([]byte(r.Value), &result); err != nil {
				panic(err) // a member wrote it from the same type
			}
			keep(r.Job, result)
			isKept[r.Job] = true
			kept++
		}
		if news.Job == nil {
			continue
		}
		if value, err := encoded(do(*news.Job)); err == nil {
			s.board.Post(loop, Result{*news.Job, value})
		} else {
			s.board.Disband() // each then comes to the error by themselves, as one alone would
		}
	}
	return slices.DeleteFunc(left, func(job int) bool { return isKept[job] })
}

func encoded[T any](result T, err error) (string, error) {
	if err != nil {
		return "", err
	}
	value, err := json.Marshal(result)
	return string(value), err
}

// partsPerMember lets a quick core do more than a slow one.
const partsPerMember = 4

// Split does many small jobs in parts, and calls keep with the result of each part, in any order.
// With no team, there is one part. do may stop early if ctx ends.
func Split[T any](ctx context.Context, jobs int, do func(from, to int) T, keep func(from int, result T)) {
	s := seriesOf(ctx)
	if s == nil || jobs < 2 {
		keep(0, do(0, jobs))
		return
	}
	parts := min(jobs, partsPerMember*s.members)
	start := func(part int) int { return jobs * part / parts }
	doPart := func(part int) (T, error) { return do(start(part), start(part+1)), ctx.Err() }
	keepPart := func(part int, result T) { keep(start(part), result) }
	for _, part := range share(ctx, jobs, parts, doPart, keepPart) {
		keepPart(part, do(start(part), start(part+1)))
	}
}

// mustSurviveJSON panics if a result has a field that JSON would drop in silence. The tag "-" says that it may.
func mustSurviveJSON(t reflect.Type, seen map[reflect.Type]bool) {
	if seen[t] || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		mustSurviveJSON(t.Elem(), seen)
	case reflect.Struct:
		for i := range t.NumField() {
			switch field := t.Field(i); {
			case field.Tag.Get("json") == "-":
			case field.IsExported():
				mustSurviveJSON(field.Type, seen)
			default:
				panic(fmt.Sprintf("a team cannot share %v, as its field %s is not exported", t, field.Name))
			}
		}
	}
}
