package schema

import (
	"fmt"
	"math"
	"reflect"

	"example.com/riposte/dice"
)

// A Record is a bound value whose keys can be read by name. The zero Record is a value that is not there.
type Record struct {
	key   *Key
	value reflect.Value
}

// RecordOf returns the record of a value that was bound with the key.
func RecordOf[T any](k *Key, v *T) Record { return Record{k, reflect.ValueOf(v).Elem()} }

// Get returns the value of one of a group's keys. For a list of items, that is the first one's.
func (r Record) Get(child *Key) Record {
	v := r.first()
	if !v.IsValid() {
		return Record{}
	}
	return Record{child, v.FieldByIndex(child.field)}
}

// first returns the plain value inside any list, pointer or Maybe. It is not valid if there is none.
func (r Record) first() reflect.Value {
	v := r.value
	for v.IsValid() && v.Type() != r.key.goType {
		switch {
		case v.Kind() == reflect.Slice && v.Len() > 0:
			v = v.Index(0)
		case v.Kind() == reflect.Pointer:
			v = v.Elem()
		case v.Kind() == reflect.Struct && v.Field(1).Bool():
			v = v.Field(0)
		default:
			return reflect.Value{}
		}
	}
	return v
}

// Number returns a number rounded down, or else 1 for a truth or an item that is there, and 0 otherwise.
func (r Record) Number() int {
	switch v := r.first(); {
	case !v.IsValid():
		return 0
	case v.CanInt():
		return int(v.Int())
	case v.CanFloat():
		return int(math.Floor(v.Float()))
	case v.Kind() == reflect.Bool && !v.Bool():
		return 0
	}
	return 1
}

// Word returns a text, a choice or a notation, or "" if there is none.
func (r Record) Word() string {
	switch v := r.first(); {
	case !v.IsValid():
		return ""
	case v.CanInt():
		return r.key.Choices[v.Int()]
	default:
		return fmt.Sprint(v.Interface())
	}
}

// Dice returns dice, which are the zero Expr if there are none.
func (r Record) Dice() (e dice.Expr) {
	if v := r.first(); v.IsValid() {
		e, _ = reflect.TypeAssert[dice.Expr](v)
	}
	return e
}

// Words returns the words of a list.
func (r Record) Words() []string {
	var words []string
	for i := 0; r.value.IsValid() && i < r.value.Len(); i++ {
		words = append(words, Record{r.key, r.value.Index(i)}.Word())
	}
	return words
}
