package sheet

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/assets/internal/document"
)

// readAsepriteMeta adds the tags and slices of the frames that have been read.
func (r *reader) readAsepriteMeta(file string, meta *document.Node) {
	var tags []aseprite.Tag
	for tag := range meta.Get("frameTags").Children() {
		tag.Check(r.store.Count(1, "clips"))
		tags = append(tags, readTag(tag))
	}
	var all []aseprite.Slice
	for node := range meta.Get("slices").Children() {
		slice := aseprite.Slice{Name: node.Get("name").Text()}
		for key := range node.Get("keys").Children() {
			slice.Keys = append(slice.Keys, readSliceKey(key))
		}
		all = append(all, slice)
	}
	if len(r.Frames) == 0 || meta == nil || meta.Err() != nil {
		return
	}
	if len(tags) > 0 && !meta.Get("frameTags").Check(r.addExportedTags(file, tags)) {
		return
	}
	if len(all) > 0 {
		meta.Get("slices").Check(r.addSlices(file, all))
	}
}

func readTag(node *document.Node) aseprite.Tag {
	tag := aseprite.Tag{Name: node.Get("name").Text(), From: node.Need("from").Count(0), To: node.Need("to").Count(0), Repeat: node.Get("repeat").Count(0)}
	direction := node.Get("direction")
	if word := strings.ToLower(strings.TrimSpace(direction.Text())); word != "" {
		tag.Direction = slices.Index([]string{"forward", "reverse", "pingpong", "pingpong_reverse"}, word)
	}
	if tag.Direction < 0 {
		direction.Failf("the direction %.40q is not forward, reverse, pingpong or pingpong_reverse", direction.Text())
	}
	if tag.From > tag.To {
		node.Failf("tag %.80q runs from frame %d back to %d", tag.Name, tag.From, tag.To)
	}
	return tag
}

func readSliceKey(node *document.Node) aseprite.SliceKey {
	key := aseprite.SliceKey{Frame: node.Get("frame").Count(0), Bounds: readBox(node.Need("bounds"))}
	if center := node.Get("center"); center != nil {
		key.Center = new(readBox(center))
	}
	if pivot := node.Get("pivot"); pivot != nil {
		size := key.Bounds.Size()
		key.Pivot = &[2]float64{pivot.Get("x").Float(float64(size.X) / 2), pivot.Get("y").Float(float64(size.Y) / 2)}
	}
	return key
}

// addExportedTags takes tags that count the frames of the sprite. The sheet may have
// only some of those, or have them tag by tag, and then only their names can tell.
func (r *reader) addExportedTags(file string, tags []aseprite.Tag) error {
	if named := r.framesByTag(tags); named != nil {
		for _, tag := range tags {
			if err := r.addClip(file, tag, named[tag.Name]); err != nil {
				return err
			}
		}
		return nil
	}
	if !inOrderOfOneSprite(r.Frames) {
		r.files.Warn(file, "the frames are out of order or from several sprites or layers, so tags may show the wrong ones")
	}
	first := 0
	if slices.ContainsFunc(tags, func(tag aseprite.Tag) bool { return tag.To >= len(r.Frames) }) {
		first = firstNumber(r.Frames)
	}
	return r.addTags(file, tags, first)
}

// framesByTag goes by names such as "hero #jump 0.aseprite". It returns nil
// unless every frame has such a name, and the tags' own numbers disagree.
func (r *reader) framesByTag(tags []aseprite.Tag) map[string][]int {
	named, numbered := map[string][]int{}, map[string]image.Point{}
	agree := true
	for _, tag := range tags {
		span, repeated := numbered[tag.Name]
		if !repeated {
			span.X = tag.From
		}
		numbered[tag.Name] = image.Pt(min(span.X, tag.From), max(span.Y, tag.To))
		agree = agree && tag.To < len(r.Frames)
	}
	for i, frame := range r.Frames {
		_, name, marked := strings.Cut(Bare(frame.Name), " #")
		if before, number, after := cutNumber(name); number != "" && after == "" {
			if _, isTag := numbered[strings.TrimSuffix(before, " ")]; isTag && strings.HasSuffix(before, " ") {
				name = strings.TrimSuffix(before, " ")
			}
		}
		span, isTag := numbered[name]
		if !marked || !isTag {
			return nil
		}
		named[name] = append(named[name], i)
		agree = agree && span.X <= i && i <= span.Y
	}
	if agree {
		return nil
	}
	return named
}

// firstNumber returns the sprite's number for the first frame, if the names are
// Aseprite's own and count up from it, as after an export of a range. Otherwise it returns 0.
func firstNumber(frames []Picture) (first int) {
	for i, frame := range frames {
		_, digits, _ := cutNumber(frame.Name)
		number, err := strconv.Atoi(digits)
		if i == 0 {
			first = number
		}
		if err != nil || number != first+i || !strings.HasSuffix(frame.Name, fmt.Sprint(" ", number, path.Ext(frame.Name))) || !hasDefaultName(frame) {
			return 0
		}
	}
	return first
}

// hasDefaultName knows names such as "hero 12.aseprite".
func hasDefaultName(frame Picture) bool {
	extension := path.Ext(frame.Name)
	return (extension == ".aseprite" || extension == ".ase") && !strings.Contains(frame.Name, " #")
}

// inOrderOfOneSprite goes by Aseprite's default names, and trusts any others.
// Tags count frames, so a tool that sorts keys breaks them.
func inOrderOfOneSprite(frames []Picture) bool {
	for i, frame := range frames[1:] {
		if !hasDefaultName(frame) {
			return true
		}
		if before := frames[i].Name; Stem(before) != Stem(frame.Name) || CompareNaturally(before, frame.Name) > 0 {
			return false
		}
	}
	return true
}
