package catalog

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Tag returns the BCP 47 tag of a language that is written as a tag, as a POSIX
// locale ("sr_RS.UTF-8@latin"), by a common name, or as "French (fr)". It
// returns "" for anything else.
func Tag(label string) string {
	const longest = 80
	if len(label) > longest {
		return ""
	}
	label = strings.TrimSpace(label)
	if tag := tagOfName(label); tag != "" {
		return tag
	}
	if open := strings.LastIndexByte(label, '('); open >= 0 && strings.HasSuffix(label, ")") {
		label = label[open+1 : len(label)-1]
	}
	label, modifier, _ := strings.Cut(strings.ReplaceAll(label, "_", "-"), "@")
	label, _, _ = strings.Cut(label, ".")
	base, rest, _ := strings.Cut(label, "-")
	switch strings.ToLower(modifier) {
	case "latin":
		label = base + "-Latn-" + rest
	case "cyrillic":
		label = base + "-Cyrl-" + rest
	case "valencia":
		label += "-valencia"
	}
	tag, err := language.Parse(strings.TrimSuffix(label, "-"))
	switch {
	case err == nil && len(base) > 1 && tag != language.Und:
		return tag.String()
	case len(base) == 2 && onlyLetters(base) && len(rest) <= 4 && onlyLetters(rest):
		// Games use codes that no standard has, such as "jp", or "pr" for pirates.
		return strings.ToLower(base) + label[len(base):]
	}
	return ""
}

func onlyLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}

// names has the languages that games are most often sold in: a tag, then what columns call it.
const names = `ar,arabic,العربية;bg,bulgarian,български;cs,czech,čeština;da,danish,dansk;de,german,deutsch;` +
	`el,greek,ελληνικά;en,english;es,spanish,español;fa,persian,فارسی;fi,finnish,suomi;fr,french,français;` +
	`he,hebrew,עברית;hi,hindi,हिन्दी;hu,hungarian,magyar;id,indonesian;it,italian,italiano;ja,japanese,日本語;` +
	`ko,korean,한국어;nl,dutch,nederlands;no,norwegian,norsk;pl,polish,polski;pt,portuguese,português;` +
	`pt-BR,brazilian,brazilian portuguese,portuguese (brazil);ro,romanian,română;ru,russian,русский;` +
	`sv,swedish,svenska;th,thai,ไทย;tr,turkish,türkçe;uk,ukrainian,українська;vi,vietnamese,tiếng việt;zh,chinese,中文;` +
	`zh-Hans,simplified chinese,chinese (simplified),简体中文;zh-Hant,traditional chinese,chinese (traditional),繁體中文`

func tagOfName(label string) string {
	for entry := range strings.SplitSeq(names, ";") {
		tag, rest, _ := strings.Cut(entry, ",")
		for name := range strings.SplitSeq(rest, ",") {
			if strings.EqualFold(name, label) {
				return tag
			}
		}
	}
	return ""
}

// tagOfFile finds the language in names such as de.po, menus.pt_BR.po, ar/game.po and pl/LC_MESSAGES/game.po.
func tagOfFile(name string) string {
	folder := path.Dir(name)
	if path.Base(folder) == "LC_MESSAGES" {
		return Tag(path.Base(path.Dir(folder)))
	}
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	for {
		if tag := Tag(stem); isCommon(tag) && !strings.Contains(stem, ".") {
			return tag
		}
		at := strings.IndexAny(stem, "._-")
		if at < 0 {
			break
		}
		stem = stem[at+1:]
	}
	if tag := Tag(path.Base(folder)); isCommon(tag) {
		return tag
	}
	return ""
}

// isCommon reports whether CLDR has a language. Most words of three letters are the code of some rare one.
func isCommon(tag string) bool {
	index, _ := language.CompactIndex(language.Make(tag))
	return index != 0
}

// RightToLeft reports whether a language is written from right to left, in the
// script that its tag names or else in its usual one.
func RightToLeft(tag string) bool {
	script, _ := language.Make(tag).Script()
	switch script.String() {
	case "Adlm", "Arab", "Aran", "Hebr", "Mand", "Mend", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa":
		return true
	}
	return false
}

// Match returns the index of the tag that best serves a reader of want, or -1.
func Match(tags []string, want string) int {
	if want == "" {
		return -1
	}
	if i := slices.Index(tags, want); i >= 0 {
		return i
	}
	// The matcher would also offer another language that the reader may know, so it chooses only among kin.
	wanted := language.Make(want)
	var kin []language.Tag
	var indexes []int
	for i, tag := range tags {
		if offered := language.Make(tag); sameLanguage(offered, wanted) {
			kin = append(kin, offered)
			indexes = append(indexes, i)
		}
	}
	if len(kin) == 0 {
		return -1
	}
	_, best, _ := language.NewMatcher(kin).Match(wanted)
	return indexes[best]
}

func sameLanguage(a, b language.Tag) bool {
	base := func(t language.Tag) string {
		base, _, _ := t.Raw()
		if base.String() == "no" {
			return "nb" // Norwegian is written as Bokmål unless it says otherwise
		}
		return base.String()
	}
	return base(a) == base(b) && base(a) != "und"
}
