package source

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

const threeLines = "<hud>\n<a/>\n<b/>\n</hud>\n"

func edited(t *testing.T, others ...string) *rig {
	r := open(t, threeLines, others...)
	check(t, r.SetAttribute(r.find("a"), "x", "1"))
	return r
}

func (r *rig) count() int { return len(must(os.ReadDir(r.folder))) }

func TestSaveKeepsTheModeAndFollowsALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege, and there are no modes")
	}
	r := edited(t, "real/hud.xml", threeLines)
	check(t, os.Remove(r.path("hud.xml")))
	check(t, os.Symlink("real/hud.xml", r.path("hud.xml")))
	check(t, os.Chmod(r.path("real/hud.xml"), 0o664))
	check(t, r.Save())
	want(t, "the target", r.onDisk("real/hud.xml"), r.raw())
	want(t, "the mode", must(os.Stat(r.path("hud.xml"))).Mode(), 0o664)
	want(t, "anything is left", r.Dirty() || r.Poll() || len(must(os.ReadDir(r.path("real")))) > 1, false)

	check(t, os.Remove(r.path("real/hud.xml")))
	r.settle()
	check(t, r.Save())
	want(t, "the target that was deleted", r.onDisk("real/hud.xml"), r.raw())
	want(t, "the link", must(os.Readlink(r.path("hud.xml"))), "real/hud.xml")
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	const main = `<hud><include src="part.xml"/></hud>`
	for cause, spoil := range map[string]func(*rig){
		"read-only": func(r *rig) { check(t, os.Chmod(r.path("part.xml"), 0o444)) },
		"outside":   func(r *rig) { r.put("part.xml", "<hud> </hud>") },
		"no space": func(r *rig) {
			r.write = func(draft *os.File, data string) (int, error) {
				return must(draft.WriteString(data[:3])), errors.New("no space left on device")
			}
		},
	} {
		r := open(t, main, "part.xml", "<hud/>")
		for _, f := range r.Files() {
			check(t, r.SetAttribute(f.Root, "x", "1"))
		}
		spoil(r)
		part := r.onDisk("part.xml")
		if err := r.Save(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		want(t, "the disk", []any{r.onDisk("hud.xml"), r.onDisk("part.xml"), r.count()}, []any{main, part, 2})
		want(t, "the edits are kept", r.Files()[0].Dirty() && r.Files()[1].Dirty(), true)
		check(t, os.Chmod(r.path("part.xml"), 0o644))
	}
}

func TestSaveSeesAChangeThatKeepsSizeAndTime(t *testing.T) {
	r := edited(t)
	old := time.Now().Add(-time.Hour)
	check(t, os.Chtimes(r.path("hud.xml"), old, old))
	r.Poll()
	r.put("hud.xml", strings.Replace(threeLines, "b", "c", 1))
	check(t, os.Chtimes(r.path("hud.xml"), old, old))
	want(t, "a poll reads a file that looks the same", r.Poll(), false)
	want(t, "it is a conflict", errors.Is(r.Save(), ErrConflict), true)
	want(t, "the next poll merges", r.Poll(), true)
	check(t, r.Save())
	want(t, "the disk", r.onDisk("hud.xml"), "<hud>\n<a x=\"1\"/>\n<c/>\n</hud>\n")
}

func TestSaveSeesAChangeWhileItWrites(t *testing.T) {
	r := edited(t)
	r.write = func(draft *os.File, data string) (int, error) {
		r.put("hud.xml", "<theirs/>")
		return draft.WriteString(data)
	}
	want(t, "it is a conflict", errors.Is(r.Save(), ErrConflict), true)
	want(t, "the disk", []any{r.onDisk("hud.xml"), r.count()}, []any{"<theirs/>", 1})
}

func TestPollBearsTheWaysOfEditors(t *testing.T) {
	const theirs = "<hud>\n<a/>\n<c/>\n</hud>\n"
	for name, stages := range map[string][]func(*rig){
		"truncate": {func(r *rig) { r.put("hud.xml", "") }, func(r *rig) { r.put("hud.xml", theirs[:9]) }, func(r *rig) { r.put("hud.xml", theirs) }},
		"rename": {
			func(r *rig) { r.put("new", theirs) },
			func(r *rig) { check(t, os.Rename(r.path("hud.xml"), r.path("old"))) },
			func(r *rig) { check(t, os.Rename(r.path("new"), r.path("hud.xml"))) },
		},
	} {
		r := open(t, threeLines)
		for i, stage := range stages {
			stage(r)
			want(t, name+": changed", r.Poll(), i == len(stages)-1)
			want(t, name+": dirty", r.Dirty(), false)
		}
		want(t, name, r.raw(), theirs)
		r.Undo()
		want(t, name+", undone", []any{r.raw(), r.Dirty(), r.Poll(), r.Undo()}, []any{threeLines, true, false, false})
	}
}

func TestPollBelievesInABrokenOrAMissingFileInTheEnd(t *testing.T) {
	r := open(t, threeLines)
	r.put("hud.xml", "<hud>\n<a")
	want(t, "it has changed", r.settle(), true)
	want(t, "the line of the mistake", r.main.Err.Line, 2)
	check(t, os.Remove(r.path("hud.xml")))
	check(t, r.ReplaceLine(r.main, 2, "</hud>"))
	want(t, "a deletion is a conflict", errors.Is(r.Save(), ErrConflict), true)
	r.Undo()
	r.settle()
	want(t, "it is dirty", r.Dirty(), true)
	check(t, r.Save())
	want(t, "the disk", r.onDisk("hud.xml"), "<hud>\n<a")
}

func TestPollMergesOtherLines(t *testing.T) {
	for theirs, merged := range map[string]string{
		"<hud>\n<a/>\n<b y='2'/>\n</hud>\n":         "<hud>\n<a x=\"1\"/>\n<b y='2'/>\n</hud>\n",
		"<!---->\n<hud>\n<n/>\n<a/>\n</hud>":        "<!---->\n<hud>\n<n/>\n<a x=\"1\"/>\n</hud>",
		"\ufeff<hud>\r\n<a/>\r\n<b/>\r\n</hud>\r\n": "\ufeff<hud>\r\n<a x=\"1\"/>\r\n<b/>\r\n</hud>\r\n",
		"<hud>\n<a x=\"1\"/>\n<b/>\n</hud>":         "<hud>\n<a x=\"1\"/>\n<b/>\n</hud>",
	} {
		r := edited(t)
		r.put("hud.xml", theirs)
		r.Poll()
		want(t, "the merge", r.raw(), merged)
		check(t, r.Save())
		want(t, "the disk", r.onDisk("hud.xml"), merged)
	}
}

func TestAConflictIsTheUsersToResolve(t *testing.T) {
	const theirs = "<hud>\n<a x='2'/>\n<b/>\n</hud>\n"
	r := edited(t, "hud.mine.xml", "earlier")
	ours := r.raw()
	for _, text := range []string{"<hud>\n<a/>\n<b>\n</hud>\n", theirs} {
		r.put("hud.xml", text)
		want(t, "it has changed", r.settle(), false)
		want(t, "it is a conflict", r.main.Conflict() && errors.Is(r.Save(), ErrConflict), true)
	}
	want(t, "the copy's path", must(r.SaveCopy(r.main)), r.path("hud.mine-2.xml"))
	want(t, "the disk", []string{r.onDisk("hud.xml"), r.onDisk("hud.mine.xml"), r.onDisk("hud.mine-2.xml")}, []string{theirs, "earlier", ours})
	want(t, "theirs is taken", []any{r.raw(), r.Dirty(), r.main.Conflict()}, []any{theirs, false, false})
	r.Undo()
	check(t, r.Save())
	want(t, "the disk after keeping ours", r.onDisk("hud.xml"), ours)

	r = edited(t)
	r.put("hud.xml", theirs)
	r.Poll()
	r.Undo()
	r.Poll()
	want(t, "undoing the edit ends it", []any{r.raw(), r.main.Conflict()}, []any{theirs, false})
}

func TestOpenNamesTheCause(t *testing.T) {
	r := open(t, "")
	check(t, os.Truncate(r.path("hud.xml"), mostBytes+1))
	for name, cause := range map[string]string{"hud.xml": "more than the limit", ".": "not a plain file", "none.xml": "none.xml: "} {
		if _, err := Open(r.path(name)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
