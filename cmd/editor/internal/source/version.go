package source

// A version is all that is needed to bring a file back to how it was.
type version struct {
	raw    string
	parsed string // the last bytes that were well-formed, or ""
	ids    []ID   // of the elements of those
}

func (f *File) version() version {
	v := version{raw: f.text.raw, ids: idsOf(f.elements)}
	if f.parsed != nil {
		v.parsed = f.parsed.raw
	}
	return v
}

// restore gives a file a version that it has had.
func (p *Project) restore(f *File, v version) {
	parsed := newText(v.parsed)
	elements, _ := scan(parsed)
	p.setTree(f, parsed, elements, v.ids)
	if v.raw != v.parsed || len(elements) == 0 {
		p.replaceText(f, newText(v.raw))
	}
}

// replaceText gives a file any text, and finds out which elements are still there.
func (p *Project) replaceText(f *File, t *text) {
	elements, err := scan(t)
	if err == nil {
		p.setTree(f, t, elements, matchIDs(f.elements, elements))
		return
	}
	err.File = f.Name
	p.setText(f, t, err)
}

// setTree gives a file a well-formed text. Each element takes the place of the one that had its ID; 0 is for a new one.
func (p *Project) setTree(f *File, t *text, scanned []*Element, ids []ID) {
	f.elements = make([]*Element, len(scanned))
	for i, id := range ids {
		if id == 0 {
			id = ID(len(p.elements) + 1)
			p.elements[id] = new(Element)
		}
		scanned[i].ID = id
		f.elements[i] = p.elements[id]
	}
	f.Root = nil
	for i, e := range f.elements {
		*e = *scanned[i]
		e.File = f
		for j, child := range e.Children {
			e.Children[j] = f.elements[child.Index]
		}
		if e.Parent == nil {
			f.Root = e
		} else {
			e.Parent = f.elements[e.Parent.Index]
		}
	}
	f.parsed = t
	p.setText(f, t, nil)
}

func (p *Project) setText(f *File, t *text, err *SyntaxError) {
	f.text = t
	f.Err = err
	f.touch()
	p.revision++
}
