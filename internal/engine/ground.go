package engine

import (
	"fmt"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// A Ground says where a fighter fights (G11).
type Ground struct {
	Way  GroundWay
	Cell grid.Cell // of HoldCell
}

// A GroundWay is a kind of [Ground].
type GroundWay uint8

// The kinds of ground.
const (
	Advance GroundWay = iota
	Hold
	KeepAway
	Wary
	Slow
	HoldCell
)

var groundWords = []string{"advance", "hold", "keep away", "advance warily", "advance slowly"}

// Advances reports whether the ground takes a fighter to the foe, at any pace.
func (g Ground) Advances() bool { return g.Way == Advance || g.IsWary() }

// IsWary reports whether the ground has a fighter advance, but not ahead of their side.
func (g Ground) IsWary() bool { return g.Way == Wary || g.Way == Slow }

// Ground reads an instruction of the GroundTactic.
func (i Instruction) Ground() Ground { return Ground{GroundWay(i.Value), i.cell} }

// ReadGround reads a ground as a sheet writes it.
func ReadGround(n *tree.Node) (Ground, error) {
	var words []string
	for _, item := range schema.Items(n) {
		words = append(words, item.Text)
	}
	written := strings.Join(words, ",")
	if way := spelling.Find(written, groundWords); way >= 0 {
		return Ground{Way: GroundWay(way)}, nil
	}
	if len(words) == 2 {
		col, notCol := spelling.Whole(words[0], -maxCoordinate, maxCoordinate)
		row, notRow := spelling.Whole(words[1], -maxCoordinate, maxCoordinate)
		if notCol == nil && notRow == nil {
			return Ground{HoldCell, grid.Cell{Col: col, Row: row}}, nil
		}
	}
	return Ground{}, fmt.Errorf("ground cannot be %.40q; give advance, advance warily, advance slowly, hold, keep away, or a cell such as [6, 3]", written)
}

// maxCoordinate is far off any map, so that such a cell is refused for that.
const maxCoordinate = 1_000_000

// Node returns the ground as a sheet writes it.
func (g Ground) Node() *tree.Node {
	if g.Way == HoldCell {
		return tree.NewList(tree.NewInt(g.Cell.Col), tree.NewInt(g.Cell.Row))
	}
	return tree.NewText(groundWords[g.Way])
}

func (s scope) bindGround(written trait.Line) (line, value) {
	ground, err := ReadGround(written.Use)
	if err != nil {
		at := fault.Place{File: written.At.File, Line: written.Use.At.Line, Column: written.Use.Column}
		s.problems.Add(at, written.Path, "%v", err)
	}
	return line{cell: ground.Cell}, expr.ConstantNumber[frame](int(ground.Way))
}
