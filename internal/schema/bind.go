package schema

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"

	"example.com/riposte/internal/tree"
)

// Bind returns the T that a checked node describes, with the defaults filled in.
// The key must be the one that [Of] made for T.
func Bind[T any](k *Key, n *tree.Node) T {
	var v T
	bind(k, n, reflect.ValueOf(&v).Elem())
	return v
}

func bind(k *Key, n *tree.Node, v reflect.Value) {
	if n == nil || k.Each != "" && n.HoldsMaps() {
		n = k.fallback
	}
	switch t := v.Type(); {
	case t == k.goType && k.Keys != nil:
		for _, child := range k.Keys {
			bind(child, n.Get(child.Name), v.FieldByIndex(child.field))
		}
	case n == nil:
	case t == k.goType:
		bindScalar(k, n, v)
	case t.Kind() == reflect.Slice:
		for i, item := range n.Each() {
			v.Set(reflect.Append(v, reflect.Zero(t.Elem())))
			bind(k, item, v.Index(i))
		}
	case t.Kind() == reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		bind(k, n, v.Elem())
	default: // a Maybe
		bind(k, n, v.Field(0))
		v.Field(1).SetBool(true)
	}
}

// bindScalar ignores errors, as the text is what Check wrote.
func bindScalar(k *Key, n *tree.Node, v reflect.Value) {
	if k.Mixed {
		v.Set(reflect.ValueOf(MixOf(n)))
		return
	}
	switch k.Type {
	case Integer:
		v.SetInt(int64(n.Int()))
	case Decimal:
		f, _ := strconv.ParseFloat(n.Text, 64)
		v.SetFloat(f)
	case Boolean:
		v.SetBool(n.Text == "true")
	case Ranges:
		v.Set(reflect.ValueOf(bindRollTable(k, n)))
	case Counts:
		v.Set(reflect.ValueOf(bindTallies(n)))
	case Trait:
		v.Set(reflect.ValueOf(TraitEntry{n}))
	case Dice, Notation:
		_ = v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(n.Text))
	default:
		if v.CanInt() { // an enumeration, in the order of its words
			v.SetInt(int64(slices.Index(k.Choices, n.Text)))
		} else {
			v.SetString(n.Text)
		}
	}
}
