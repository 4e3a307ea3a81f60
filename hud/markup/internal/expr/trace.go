package expr

// A Trace is the parts of a value that expressions have named. Reading them costs
// no more for it. The zero Trace is that of all the values of a file.
type Trace struct {
	Name string
	// Fields are in the order in which they were first named.
	Fields []*Trace
	// Item is nil unless it is a list whose items have been named.
	Item *Trace
	// Compared is set for a record whose address is compared with another's.
	Compared bool
	// Changes counts those of the trace and of all under it.
	Changes int

	parent *Trace
	byName map[string]*Trace
}

// Field returns the trace of a field, and adds it if need be.
func (t *Trace) Field(name string) *Trace {
	if t.byName[name] == nil {
		if t.byName == nil {
			t.byName = map[string]*Trace{}
		}
		t.byName[name] = &Trace{Name: name, parent: t}
		t.Fields = append(t.Fields, t.byName[name])
		t.noteChange()
	}
	return t.byName[name]
}

func (t *Trace) item() *Trace {
	if t.Item == nil {
		t.Item = &Trace{parent: t}
		t.noteChange()
	}
	return t.Item
}

// noteCompared takes nil for a record that is not followed.
func (t *Trace) noteCompared() {
	if t != nil && !t.Compared {
		t.Compared = true
		t.noteChange()
	}
}

func (t *Trace) noteChange() {
	for ; t != nil; t = t.parent {
		t.Changes++
	}
}

// Follow returns v, whose parts are added to the trace as they are named.
func (t *Trace) Follow(v Value) Value {
	switch v.Kind {
	case RecordKind:
		v.Record = t.followRecord(v.Record)
	case ListKind:
		v.List = t.followList(v.List)
	}
	return v
}

func (t *Trace) followRecord(record *Record) *Record {
	followed := *record
	followed.trace = t
	followed.Field = func(name string) Value { return t.Field(name).Follow(record.Field(name)) }
	return &followed
}

func (t *Trace) followList(list *List) *List {
	if list.Texts != nil { // which reads them all
		t.item()
	}
	followed := *list
	followed.At = func(index func() int) Value { return t.item().Follow(list.At(index)) }
	if list.fixed != nil {
		followed.fixed = func(index int) Value { return t.item().Follow(list.fixed(index)) }
	}
	followed.pinned = func() (Value, func(int)) {
		item, moveTo := list.Cursor()
		return t.item().Follow(item), moveTo
	}
	return &followed
}

// Address tells one of the program's records from others. It is 0 for any other.
func (r *Record) Address() uintptr {
	if !r.isStruct() {
		return 0
	}
	return uintptr(r.address.get())
}
