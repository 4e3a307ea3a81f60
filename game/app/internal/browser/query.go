package browser

import (
	"flag"
	"net/url"
)

// Flags turns a query such as "seed=1&autoplay" into arguments for a set of flags. It
// leaves out the names that the set lacks, as hosts and links add some of their own.
func Flags(flags *flag.FlagSet, query string) (arguments []string) {
	values, _ := url.ParseQuery(query) // it keeps the pairs that are well formed
	flags.VisitAll(func(f *flag.Flag) {
		for _, value := range values[f.Name] {
			if value == "" && isSwitch(f) {
				value = "true"
			}
			arguments = append(arguments, "-"+f.Name+"="+value)
		}
	})
	return arguments
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}
