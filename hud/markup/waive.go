package markup

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// readWaivers reads the checks of the audit that do not apply to o and all under it. Those
// of a template's use, the template and the classes add up.
func (e *Element) readWaivers(o *hud.Object) {
	if !e.has("waive") {
		return
	}
	for _, a := range e.written {
		if a.Name != "waive" {
			continue
		}
		a, _ = a.substituted()
		waived, err := parseChecks(a.Value)
		if err != nil {
			e.failIn(a, err)
		}
		seam.TagOf(o).Waived |= waived
	}
}

func parseChecks(text string) (checks uint16, err error) {
	names := seam.CheckNames()
	for name := range strings.FieldsSeq(text) {
		index := slices.Index(names, name)
		if index < 0 {
			hint := cmp.Or(spelling.Suggest(name, names), "; the checks are "+strings.Join(names, ", "))
			return 0, fmt.Errorf("the audit has no check %.80q%s", name, hint)
		}
		checks |= 1 << index
	}
	return checks, nil
}

func waiveAll(o *hud.Object) { seam.TagOf(o).Waived = math.MaxUint16 }
