package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

const (
	maxForms     = 16
	maxRuleBytes = 2048 // also bounds the depth of the parser and the work of each evaluation
)

// A Rule chooses a plural form for a count.
type Rule struct {
	count  int // of forms
	choose func(n uint64) uint64
}

// Form returns the index of the form for count, among as many as a message has.
func (r Rule) Form(count, forms int) int {
	n := uint64(count)
	if count < 0 {
		n = -n
	}
	return int(min(r.choose(n), uint64(forms-1)))
}

// usualRule is for a file that states none. Its forms are the CLDR categories
// that whole numbers have, in the order zero, one, two, few, many, other. A
// language that CLDR lacks has those of English.
func usualRule(tag string) Rule {
	lang := language.English
	if isCommon(tag) {
		lang = language.Make(tag)
	}
	category := func(n uint64) plural.Form {
		const period = 10_000_000 // no rule looks at higher digits
		if n >= period {
			n = period + n%period
		}
		return plural.Cardinal.MatchPlural(lang, int(n), 0, 0, 0, 0)
	}
	used := map[plural.Form]bool{category(1_000_000): true}
	for n := range uint64(120) {
		used[category(n)] = true
	}
	order := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	order = slices.DeleteFunc(order, func(form plural.Form) bool { return !used[form] })
	return Rule{len(order), func(n uint64) uint64 { return uint64(slices.Index(order, category(n))) }}
}

// parseRule reads gettext's "nplurals=2; plural=n != 1;".
func parseRule(text string) (Rule, error) {
	if len(text) > maxRuleBytes {
		return Rule{}, fmt.Errorf("the plural rule is longer than the limit of %d bytes", maxRuleBytes)
	}
	settings := map[string]string{}
	for setting := range strings.SplitSeq(text, ";") {
		name, value, _ := strings.Cut(setting, "=")
		settings[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
	}
	if settings["nplurals"] == "" || settings["plural"] == "" {
		return Rule{}, errors.New(`the plural rule is not of the form "nplurals=2; plural=n != 1;"`)
	}
	count, err := strconv.Atoi(settings["nplurals"])
	if err != nil || count < 1 || count > maxForms {
		return Rule{}, fmt.Errorf("nplurals is %.20q, and must be from 1 to %d", settings["nplurals"], maxForms)
	}
	choose, err := parseExpression(settings["plural"])
	if err != nil {
		return Rule{}, fmt.Errorf("the plural rule %w", err)
	}
	return Rule{count, choose}, nil
}
