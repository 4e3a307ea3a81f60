package source

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// longestTail is how many of a reference's last components a search tries.
const longestTail = 16

// Find returns the name of the file that the file from refers to. It takes
// either kind of slash and any letter case. Where the reference leads nowhere,
// as a path on the artist's machine does, it looks for ever shorter tails of it
// from that file's folder and those above, and last for the bare name beside the
// file. The result is always inside the root. The error is an [fs.ErrNotExist].
func (f *Files) Find(from, reference string) (name string, err error) {
	written := path.Clean(strings.TrimPrefix(strings.ReplaceAll(reference, `\`, "/"), "file://"))
	folder := path.Dir(from)
	absolute := path.IsAbs(written) || len(written) > 1 && written[1] == ':'
	stated := path.Join(folder, written)
	if !absolute {
		if name, ok := f.match(stated); ok {
			return name, nil
		}
	}
	parts := slices.DeleteFunc(strings.Split(written, "/"), func(part string) bool { return part == "" || part == ".." })
	for tail := parts[max(len(parts)-longestTail, 0):]; len(tail) > 0; tail = tail[1:] {
		for base := folder; ; base = path.Dir(base) {
			if name, ok := f.match(path.Join(base, path.Join(tail...))); ok {
				f.warnOfStandIn(from, reference, name)
				return name, nil
			}
			if base == "." || len(tail) == 1 {
				break
			}
		}
	}
	if !absolute && !fs.ValidPath(stated) {
		return "", fmt.Errorf("%.200q leads out of the root: %w", reference, fs.ErrNotExist)
	}
	return "", fmt.Errorf("%.200q: %w", reference, fs.ErrNotExist)
}

// FindImage is [Files.Find] for an image, which the library's user may name instead.
func (f *Files) FindImage(from, reference string) (name string, err error) {
	if f.Substitute != nil {
		if name := f.Substitute(from, reference); name != "" {
			return Clean(name)
		}
	}
	if reference == "" {
		return "", fmt.Errorf("no image is named: %w", fs.ErrNotExist)
	}
	return f.Find(from, reference)
}

// FindOnlyImage is [Files.FindImage] for a file that has one image. Its last
// resort is the PNG with that file's own name.
func (f *Files) FindOnlyImage(from, reference string) (name string, err error) {
	name, err = f.FindImage(from, reference)
	if err == nil {
		return name, nil
	}
	name, ok := f.match(strings.TrimSuffix(from, path.Ext(from)) + ".png")
	if !ok {
		return "", err
	}
	if reference != "" {
		f.warnOfStandIn(from, reference, name)
	}
	return name, nil
}

func (f *Files) warnOfStandIn(from, reference, name string) {
	f.Warn(from, fmt.Sprintf("%s stands in for %.200q", name, reference))
}

// match returns the file with that name, in whichever letter case it is stored.
func (f *Files) match(name string) (stored string, ok bool) {
	if !fs.ValidPath(name) {
		return "", false
	}
	info, err := fs.Stat(f.Root, name)
	if err == nil {
		return name, !info.IsDir()
	}
	f.note(name, nil)
	stored = "."
	for part := range strings.SplitSeq(name, "/") {
		if _, err := fs.Stat(f.Root, path.Join(stored, part)); err != nil {
			if part, ok = f.listing(stored)[fold(part)]; !ok {
				return "", false
			}
		}
		stored = path.Join(stored, part)
	}
	info, err = fs.Stat(f.Root, stored)
	return stored, err == nil && !info.IsDir()
}

func (f *Files) listing(folder string) map[string]string {
	if names, ok := f.listings[folder]; ok {
		return names
	}
	names := map[string]string{}
	if info, err := fs.Stat(f.Root, folder); err == nil && info.IsDir() {
		entries, _ := fs.ReadDir(f.Root, folder) // what cannot be listed cannot be found
		for _, entry := range slices.Backward(entries) {
			names[fold(entry.Name())] = entry.Name()
		}
	}
	if f.listings == nil {
		f.listings = map[string]map[string]string{}
	}
	f.listings[folder] = names
	return names
}

// fold also composes accents, which macOS stores apart from their letters.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }
