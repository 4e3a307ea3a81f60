package markup_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
)

// complaint returns what xmllint says against a file, or "".
func complaint(t *testing.T, schema, source []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hud.xsd")
	want(t, "the error of writing", os.WriteFile(path, schema, 0o600), nil)
	lint := exec.Command("xmllint", "--noout", "--schema", path, "-")
	lint.Stdin = bytes.NewReader(bytes.TrimSpace(source))
	said, err := lint.CombinedOutput()
	if err == nil {
		return ""
	}
	return fmt.Sprint(err, ": ", string(said))
}

func needXMLLint(t *testing.T) {
	if _, err := exec.LookPath("xmllint"); err != nil && runtime.GOOS != "linux" {
		t.Skip("xmllint is not installed")
	}
}

func TestTheSchemaTakesTheManualsExamplesAndTheSamples(t *testing.T) {
	needXMLLint(t)
	open := markup.Schema()
	for _, source := range append(examples(t), must(os.ReadFile("testdata/hud-1.xml")), must(os.ReadFile("testdata/hud-2.xml"))) {
		want(t, "the complaint", complaint(t, open, source), "")
	}
	for _, source := range examples(t) {
		own := markup.Schema(loadSource(t, source, markup.Options{StandIns: true}).file)
		want(t, "the complaint", complaint(t, own, source), "")
	}
	for _, name := range must(fs.Glob(huds.FS, "*.xml")) {
		own := markup.Schema(must(markup.Load(hudtest.New(t).HUD, huds.FS, name, markup.Options{StandIns: true})))
		want(t, "the complaint against "+name, complaint(t, own, must(huds.FS.ReadFile(name))), "")
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	needXMLLint(t)
	schema := markup.Schema(load2(t, `<template name="card"><label/></template>`, nil).file)
	for body, culprit := range map[string]string{
		`<label txet="a"/>`: "txet", `<lable/>`: "lable", `<label role="titel"/>`: "titel", `<label><button/></label>`: "button",
		`<card><row gpa="1"/></card>`: "gpa", `<theme><skin name="knbo"/></theme>`: "knbo", `<label><hover colour="red"/></label>`: "colour",
	} {
		want(t, body+" is refused", strings.Contains(complaint(t, schema, second(body)), "'"+culprit+"'"), true)
	}
}

func TestTheManualNamesEveryElementAndAttribute(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/hud-files.md")))
	for _, match := range regexp.MustCompile(`<xs:(?:element|attribute) name="([^"]+)"`).FindAllSubmatch(markup.Schema(), -1) {
		name := string(match[1])
		if !regexp.MustCompile("[`< ]" + name + "[`> =/]").MatchString(manual) {
			t.Errorf("the manual lacks %q", name)
		}
	}
}
