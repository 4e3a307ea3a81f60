package hudtest

import "github.com/tickhud/tickhud/state/input"

// Replay plays a file from hud.HUD.Record into the HUD, which must have been
// built as the recorded one was. Where hud.HUD.Replay compares hashes, the test
// ends at the first tick whose hash differs. host, unless it is nil, gets the
// events that the HUD does not consume.
func (d *Driver) Replay(path, version string, host func(input.Event)) {
	d.mustBeMade()
	d.t.Helper()
	recording, err := input.LoadRecording(path)
	if err != nil {
		d.t.Fatal(err)
	}
	if recording.CutShort {
		d.t.Logf("%s is cut short", path)
	}
	if recording.Version != version {
		d.t.Logf("%s is of version %q, not %q, so hashes are not compared", path, recording.Version, version)
	}
	if recording.Rules != input.CurrentRules {
		d.t.Logf("%s is from another release of tickhud, so hashes are not compared: record it again", path)
	}
	if err := d.HUD.Replay(recording, version, host); err != nil {
		d.t.Fatalf("%s: %v", path, err)
	}
}
