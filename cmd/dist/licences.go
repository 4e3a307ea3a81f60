package main

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceName matches LICENSE, COPYING.LIB, OFL.txt, Lato-LICENCE.md and the like.
var licenceName = regexp.MustCompile(`(?i)(^|[-_. ])(licen[cs]e|unlicense|copying|copyright|notice|patents|ofl|ufl)($|[-_. 0-9])`)

// licencesIn returns the licence files of one folder.
func licencesIn(folder string) (files []string) {
	entries, _ := os.ReadDir(folder) // one that cannot be read has none
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(folder, name)
		if licenceName.MatchString(name) && isTextName(name) && isFile(path) {
			files = append(files, path)
		}
	}
	return files
}

func isTextName(name string) bool {
	others := []string{".go", ".c", ".h", ".s", ".sh", ".py", ".pdf", ".png", ".jpg", ".ogg", ".wav", ".json", ".xml"}
	return !isFont(name) && !slices.Contains(others, strings.ToLower(filepath.Ext(name)))
}

// licencesOf finds those of a font or a library: in its package if it is installed, or else near it.
func licencesOf(ctx context.Context, file string) []string {
	if files := installedLicences(ctx, file); len(files) > 0 {
		return files
	}
	if files := nearbyLicences(file); len(files) > 0 {
		return files
	}
	if real, err := filepath.EvalSymlinks(file); err == nil {
		return nearbyLicences(real)
	}
	return nil
}

// installedLicences asks the package managers.
func installedLicences(ctx context.Context, file string) []string {
	real, err := filepath.EvalSymlinks(file)
	if err != nil {
		return nil
	}
	if files := condaLicences(real); len(files) > 0 {
		return files
	}
	return debianLicences(ctx, real)
}

// nearbyLicences looks beside a file, and above it in the layouts in which fonts and SDL come.
func nearbyLicences(file string) []string {
	folder := filepath.Dir(file)
	if files := licencesIn(folder); len(files) > 0 {
		return files
	}
	// These lie inside a download or an installation. Above any other folder may be the licence of something else.
	inner := []string{"bin", "lib", "lib64", "x86_64-linux-gnu", "x86_64-w64-mingw32", "ttf", "otf", "static", "truetype", "opentype"}
	for slices.Contains(inner, strings.ToLower(filepath.Base(folder))) {
		folder = filepath.Dir(folder)
		if files := sharedLicences(folder, filepath.Base(file)); len(files) > 0 {
			return files
		}
		if files := licencesIn(folder); len(files) > 0 && !exists(filepath.Join(folder, "go.mod")) {
			return files
		}
	}
	return nil
}

var libraryStem = regexp.MustCompile(`(?i)^(?:lib)?([a-z0-9_+]+)`)

// sharedLicences looks in a prefix's share/licenses, where CMake, MSYS2, Arch and Fedora put them.
func sharedLicences(prefix, library string) []string {
	stem := libraryStem.FindStringSubmatch(library)
	if stem == nil {
		return nil
	}
	folder := filepath.Join(prefix, "share", "licenses")
	entries, _ := os.ReadDir(folder) // most prefixes have none
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), "lib"), "-compat")
		if strings.EqualFold(name, stem[1]) {
			return filesUnder(filepath.Join(folder, entry.Name()))
		}
	}
	return nil
}

func filesUnder(folder string) (files []string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // what cannot be read is not found
		if isFile(path) {
			files = append(files, path)
		}
		return nil
	})
	return files
}

// condaLicences finds the package that owns a file in a conda environment. Its licences are where it was unpacked.
func condaLicences(file string) []string {
	prefix := filepath.Dir(file)
	for !isFolder(filepath.Join(prefix, "conda-meta")) {
		if filepath.Dir(prefix) == prefix {
			return nil
		}
		prefix = filepath.Dir(prefix)
	}
	name, _ := within(prefix, file)
	for _, record := range filesUnder(filepath.Join(prefix, "conda-meta")) {
		var installed struct {
			Files    []string `json:"files"`
			Unpacked string   `json:"extracted_package_dir"`
		}
		data, _ := os.ReadFile(record)
		if json.Unmarshal(data, &installed) == nil && installed.Unpacked != "" && slices.Contains(installed.Files, name) {
			return filesUnder(filepath.Join(installed.Unpacked, "info", "licenses"))
		}
	}
	return nil
}

var commonLicence = regexp.MustCompile(`/usr/share/common-licenses/[\w.-]*\w`)

// debianLicences returns the copyright file of the package that owns a file, and the common licences to which that refers.
func debianLicences(ctx context.Context, file string) []string {
	// dpkg may know a file in /usr/lib as one in /lib.
	for _, path := range []string{file, strings.TrimPrefix(file, "/usr")} {
		pattern := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(path)
		said, _ := exec.CommandContext(ctx, "dpkg-query", "--search", pattern).Output() // it fails if there is no dpkg, or no owner
		for line := range strings.Lines(string(said)) {
			owner := line[:max(strings.IndexAny(line, ":,"), 0)]
			copyright := filepath.Join("/usr/share/doc", owner, "copyright")
			text, err := os.ReadFile(copyright)
			if err != nil {
				continue
			}
			common := slices.DeleteFunc(commonLicence.FindAllString(string(text), -1), func(path string) bool { return !isFile(path) })
			slices.Sort(common)
			return append([]string{copyright}, slices.Compact(common)...)
		}
	}
	return nil
}
