package main

/*
#include "border.h"
*/
import "C"

import (
	"strings"
	"unicode"
	"unsafe"
)

// texts turns the host's bytes into strings, and allocates only for those that it has not seen of late.
type texts struct {
	young, old map[string]text
	advances   int
}

type text struct{ raw, valid string }

// advancesPerAge is at least how long an unused text is kept.
const advancesPerAge = 256

func (t *texts) of(raw []byte) string {
	if len(raw) == 0 {
		return ""
	}
	found, ok := t.young[string(raw)]
	if ok {
		return found.valid
	}
	found, ok = t.old[string(raw)]
	if !ok {
		found.raw = string(raw)
		found.valid = validText(found.raw)
	}
	if t.young == nil {
		t.young = map[string]text{}
	}
	t.young[found.raw] = found
	return found.valid
}

// age is called in each advance.
func (t *texts) age() {
	t.advances++
	if t.advances%advancesPerAge == 0 {
		clear(t.old)
		t.young, t.old = t.old, t.young
	}
}

// nameAt is [nameOf] for what a host may call in every frame.
func (s *instance) nameAt(text C.Text) (string, error) {
	name := s.texts.of(bytesAt(unsafe.Pointer(text)))
	if name == "" || strings.ContainsRune(name, unicode.ReplacementChar) {
		return nameOf(text)
	}
	return name, nil
}
