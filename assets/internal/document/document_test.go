package document_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets/internal/document"
)

// scalars returns the text of each value in the tree that is not null, in order.
func scalars(node *document.Node) (found []string) {
	if !node.IsArray() && !node.IsObject() {
		return slices.DeleteFunc([]string{node.Text()}, func(text string) bool { return text == "null" })
	}
	for child := range node.Children() {
		found = append(found, scalars(child)...)
	}
	return found
}

// FuzzJSON checks the walk over a file against encoding/json, which must find each value that it does.
func FuzzJSON(f *testing.F) {
	f.Add(`{"a": [1, {"b\"": "]\\"}, [ ], null ] , "c" :true,"d":{}}`)
	f.Add(`{"a": [[[` + strings.Repeat(`{"b": ["]", 1]}, `, 20) + `2], 3], 4], "c": 5}`)
	f.Fuzz(func(t *testing.T, data string) {
		document.Glance([]byte(data))
		root, err := document.Parse([]byte(data), 64)
		if err != nil || root.IsXML() || !json.Valid([]byte(data)) || !utf8.ValidString(data) {
			return
		}
		var tokens []string
		decoder := json.NewDecoder(strings.NewReader(data))
		decoder.UseNumber()
		for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
			tokens = append(tokens, fmt.Sprint(token))
		}
		for _, value := range scalars(root) {
			i := slices.Index(tokens, value)
			if i < 0 {
				t.Fatalf("%q is not next in the file", value)
			}
			tokens = tokens[i+1:]
		}
	})
}

func TestMembersKeepTheirOrderAndTheFirstFaultItsLine(t *testing.T) {
	root, err := document.Parse([]byte("{\"z\": [1, \"}\"], \"n\": null,\r\n\"a\": 2.5,\r\"b\": \"x\"}"), 2)
	if err != nil {
		t.Fatal(err)
	}
	if got := scalars(root); !slices.Equal(got, []string{"1", "}", "2.5", "x"}) || root.Get("n").Get("deeper").Int(7) != 7 {
		t.Error(got)
	}
	root.Get("b").Int(0)
	root.Get("a").Int(0)
	if want := `line 3: b "x" is not a number`; root.Err() == nil || root.Err().Error() != want {
		t.Error(root.Err())
	}
}
