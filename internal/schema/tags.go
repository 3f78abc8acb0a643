package schema

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file makes keys from the tags of a struct.

// Of returns the group of keys that the struct T declares.
func Of[T any](name string) *Key {
	k := &Key{Name: name, words: map[string]string{}}
	k.readType(reflect.TypeFor[T]())
	k.setPath(nil)
	return k
}

func (k *Key) setPath(parent []string) {
	k.path = append(slices.Clip(parent), k.Name)
	for _, child := range k.Keys {
		child.setPath(k.path)
	}
}

func newKey(f reflect.StructField) *Key {
	names := strings.Split(f.Tag.Get("key"), ",")
	k := &Key{
		Name: names[0], Aliases: names[1:], Doc: f.Tag.Get("doc"), Shelf: f.Tag.Get("shelf"),
		Default: f.Tag.Get("default"), Unset: f.Tag.Get("unset"), Each: f.Tag.Get("each"), field: f.Index,
		Unless: f.Tag.Get("unless"), words: map[string]string{},
	}
	k.readFlags(f.Tag.Get("is"))
	if _, err := fmt.Sscanf(cmp.Or(f.Tag.Get("range"), "-1000..1000"), "%d..%d", &k.Min, &k.Max); err != nil {
		panic(fmt.Sprintf("schema: the range of %s: %v", k.Name, err))
	}
	for choice := range strings.FieldsFuncSeq(f.Tag.Get("of"), func(r rune) bool { return r == '|' }) {
		names := strings.Split(choice, ",")
		k.Choices = append(k.Choices, names[0])
		for _, alias := range names[1:] {
			k.words[spelling.Letters(alias)] = names[0]
		}
	}
	k.readType(f.Type)
	if k.Default != "" {
		var c Checker
		k.fallback = c.Check(k, tree.NewText(k.Default), k.Name)
		if k.fallback == nil {
			panic(fmt.Sprintf("schema: a bad default: %v", c.Problems.Err()))
		}
	}
	return k
}

func (k *Key) readFlags(words string) {
	flags := map[string]*bool{
		"required": &k.Required, "main": &k.Main, "bare": &k.Bare, "skill": &k.Skill, "weight": &k.Weight,
		"score": &k.Score, "fighter": &k.Fighter, "gear": &k.Gear, "open": &k.Open,
	}
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ',' }) {
		if flags[word] == nil {
			panic(fmt.Sprintf("schema: %s cannot be %q", k.Name, word))
		}
		*flags[word] = true
	}
}

func isMaybe(t reflect.Type) bool { return t.Implements(reflect.TypeFor[interface{ optional() }]()) }

func (k *Key) readType(t reflect.Type) {
	k.goType = t
	switch {
	case t == reflect.TypeFor[dice.Expr]():
		k.Type = Dice
	case t == reflect.TypeFor[RollTable]():
		k.Type = Ranges
	case t == reflect.TypeFor[Tallies]():
		k.Type = Counts
	case t == reflect.TypeFor[Mix]():
		k.Type, k.Mixed = Choice, true
	case t == reflect.TypeFor[TraitEntry]():
		k.Type = Trait
	case t.Kind() == reflect.Slice:
		k.List = true
		k.readType(t.Elem())
	case t.Kind() == reflect.Pointer:
		k.readType(t.Elem())
	case isMaybe(t):
		k.readType(t.Field(0).Type)
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		k.Type = Notation
	case t.Kind() == reflect.Struct:
		k.readFields(t)
	case k.Choices != nil:
		k.Type = Choice
	default:
		k.Type = plainTypes[t.Kind()]
	}
}

var plainTypes = map[reflect.Kind]Type{
	reflect.Int: Integer, reflect.Float64: Decimal, reflect.Bool: Boolean, reflect.String: Words,
}

func (k *Key) readFields(t reflect.Type) {
	k.Type = Group
	if k.Shelf != "" {
		k.Type = Item
	}
	k.byName = map[string]*Key{}
	for _, f := range reflect.VisibleFields(t) {
		if f.Tag.Get("key") == "" {
			continue
		}
		child := newKey(f)
		k.Keys = append(k.Keys, child)
		maps.Copy(k.words, child.words)
		k.byName[child.Name], k.byName[spelling.Letters(child.Name)] = child, child
		for _, alias := range child.Aliases {
			k.byName[spelling.Letters(alias)] = child
		}
	}
	for _, child := range k.Keys {
		if k.byName[child.Unless] != nil {
			child.Unset = "the " + child.Unless + "'s"
		}
	}
}
