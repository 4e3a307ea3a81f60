package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/tickhud/tickhud/assets"
)

// A catalogsReport gives languages as the file writes them. It counts the keys that have a translation into any.
type catalogsReport struct {
	Kind      assets.Kind     `json:"kind"`
	Language  *string         `json:"language,omitempty"` // if there is only one
	Languages []string        `json:"languages"`
	Messages  int             `json:"messages"`
	Catalogs  []catalogReport `json:"catalogs"`
}

type catalogReport struct {
	Tag         string `json:"tag"`
	RightToLeft bool   `json:"right_to_left"`
	Messages    int    `json:"messages"`
	Plurals     int    `json:"plurals"`
}

func describeCatalogs(library *assets.Library, name string) (report, error) {
	catalogs, err := library.Catalogs(name)
	if err != nil {
		return nil, err
	}
	r := catalogsReport{Kind: assets.CatalogKind}
	keys := map[[2]string]bool{}
	for _, c := range catalogs {
		one := catalogReport{Tag: c.Language, RightToLeft: c.RightToLeft}
		for m := range c.Messages() {
			keys[[2]string{m.Context, m.ID}] = true
			one.Messages++
			if m.PluralID != "" {
				one.Plurals++
			}
		}
		r.Languages = append(r.Languages, c.Label)
		r.Catalogs = append(r.Catalogs, one)
	}
	r.Messages = len(keys)
	if len(catalogs) == 1 {
		r.Language = &r.Languages[0]
	}
	return r, nil
}

func (r catalogsReport) print(w io.Writer) {
	fmt.Fprintf(w, "a catalog of %d messages\n", r.Messages)
	for _, c := range r.Catalogs {
		language := cmp.Or(c.Tag, "an unknown language")
		if c.RightToLeft {
			language += ", right to left"
		}
		fmt.Fprintf(w, "  %s: %d translated, %d with plural forms\n", language, c.Messages, c.Plurals)
	}
}
