package browser

import (
	"flag"
	"slices"
	"testing"
)

func TestAQueryGivesOnlyTheFlagsThatThereAre(t *testing.T) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.Bool("autoplay", false, "")
	flags.Int("seed", 0, "")
	flags.String("hud", "", "")
	for query, want := range map[string][]string{
		"":                                  nil,
		"v=1700000000&utm_source=x&help&h":  nil,
		"seed=7&autoplay":                   {"-autoplay=true", "-seed=7"},
		"autoplay=false&hud":                {"-autoplay=false", "-hud="},
		"hud=a+b%20-seed%3D1&seed=%zz&x;y=": {"-hud=a b -seed=1"},
	} {
		if got := Flags(flags, query); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", query, got, want)
		}
	}
}
