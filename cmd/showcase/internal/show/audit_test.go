package show_test

import (
	"runtime"
	"testing"

	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/state"
)

func TestTheFiveHUDsAuditClean(t *testing.T) {
	// Each plays for as long as its samples take to show all that they have.
	for name, seconds := range map[string]state.Ticks{"adventure.xml": 16, "arpg.xml": 8, "options.xml": 1, "racer.xml": 30, "shooter.xml": 6} {
		t.Run(name, func(t *testing.T) {
			if name == "options.xml" && runtime.GOOS != "linux" {
				t.Skip("its Japanese and Arabic are as large as the installed fonts make them")
			}
			report, err := review.Run(t.Context(), huds.FS, name, review.Options{Length: seconds * state.Second})
			if err != nil || len(report.Lacking) > 0 {
				t.Fatal(err, report.Lacking)
			}
			for _, f := range report.Findings {
				t.Error(f)
			}
		})
	}
}
