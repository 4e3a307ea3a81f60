package sdlhud_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud/sdlhud"
)

func TestAZeroHUDSaysWhatToCall(t *testing.T) {
	for method := range reflect.TypeFor[*sdlhud.HUD]().Methods() {
		call := reflect.ValueOf(new(sdlhud.HUD)).Method(method.Index)
		var args []reflect.Value
		for in := range call.Type().Ins() {
			args = append(args, reflect.Zero(in))
		}
		check := func(complaint string) {
			if !strings.Contains(complaint, "OnRenderer") {
				t.Errorf("%s: %s", method.Name, complaint)
			}
		}
		func() {
			defer func() {
				if cause := recover(); cause != nil {
					check(fmt.Sprint(cause))
				}
			}()
			for _, result := range call.Call(args) {
				if err, failed := reflect.TypeAssert[error](result); failed {
					check(err.Error())
				}
			}
		}()
	}
}
