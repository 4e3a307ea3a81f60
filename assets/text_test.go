package assets_test

import (
	"testing"

	"github.com/tickhud/tickhud/assets"
)

func TestDecodeTextTrustsTheBytesBeforeTheFallback(t *testing.T) {
	for name, c := range map[string]struct{ data, fallback, want string }{
		"empty":              {"", "latin1", ""},
		"UTF-8":              {"a€", "latin1", "a€"},
		"marked UTF-8":       {"\ufeffa€", "", "a€"},
		"marked UTF-16LE":    {"\xff\xfea\x00\xac\x20", "latin1", "a€"},
		"marked UTF-16BE":    {"\xfe\xff\x00a\x20\xac", "", "a€"},
		"bare UTF-16LE":      {"a\x00\xac\x20", "", "a€"},
		"bare UTF-16BE":      {"\x00a\x20\xac", "latin1", "a€"},
		"UTF-32LE":           {"\xff\xfe\x00\x00\xac\x20\x00\x00", "", "€"},
		"UTF-32BE":           {"\x00\x00\xfe\xff\x00\x00\x20\xac", "", "€"},
		"Windows-1252":       {"a\x80", "Windows-1252", "a€"},
		"Shift-JIS":          {"\x95\x5c", "shift_jis", "表"},
		"no fallback":        {"a\x80", "", "a\x80"},
		"unknown fallback":   {"a\x80", "runes", "a\x80"},
		"UTF-8 as fallback":  {"a\x80", "UTF-8", "a\x80"},
		"UTF-16 as fallback": {"a\x80", "utf-16", "a\x80"},
	} {
		if got := assets.DecodeText([]byte(c.data), c.fallback); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
