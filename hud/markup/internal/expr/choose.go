package expr

import "slices"

// NewRecord returns a record of those fields.
func NewRecord(names []string, fields []Value) Value {
	return Value{Kind: RecordKind, Record: &Record{
		Names:  names,
		Field:  func(name string) Value { return fields[slices.Index(names, name)] },
		Exists: always,
	}}
}

// Choose returns whichever of the options index names when it is read, or zero.
// There must be some, all of one kind. Of records, it has the fields that any has.
func (c *Checker) Choose(options []Value, index func() int) Value {
	if !slices.ContainsFunc(options, func(v Value) bool { return v.Kind != UnknownKind }) {
		c.Note(options...)
		return options[0]
	}
	options = c.alike(options...)
	chosen := choose(options, index)
	if chosen.Kind == "" {
		c.Failf("{%.80s} is no value to choose", options[0].Name)
	}
	return chosen
}

// choose takes options of which some may be lacking. It returns a value of no kind if their kinds differ.
func choose(options []Value, index func() int) Value {
	var like Value
	for _, option := range options {
		switch {
		case like.Kind == "":
			like = option
		case option.Kind != "" && option.Kind != like.Kind:
			return Value{}
		}
	}
	switch like.Kind {
	case RecordKind:
		return chooseRecord(options, index)
	case ListKind:
		return chooseList(options, index)
	case UnknownKind:
		return like
	}
	if s := like.Kind.scalar(); s != nil {
		chosen := s.choose(options, index)
		chosen.Kind = like.Kind
		chosen.Bits.Get = chooseBits(options, index)
		return chosen
	}
	return Value{}
}

func chooseRecord(options []Value, index func() int) Value {
	chosen := new(Record)
	records := make([]*Record, len(options))
	known := map[string]bool{}
	for i, option := range options {
		records[i] = option.Record
		if option.Record == nil {
			continue
		}
		for _, name := range option.Record.Names {
			if !known[name] {
				known[name] = true
				chosen.Names = append(chosen.Names, name)
			}
		}
	}
	chosen.Field = func(name string) Value {
		fields := make([]Value, len(records))
		for i, record := range records {
			if record != nil && slices.Contains(record.Names, name) {
				fields[i] = record.Field(name)
			}
		}
		return choose(fields, index)
	}
	chosen.Exists = func() bool {
		record := item(records, index())
		return record != nil && record.Exists()
	}
	return Value{Kind: RecordKind, Record: chosen}
}

func chooseList(options []Value, index func() int) Value {
	lists := make([]*List, len(options))
	for i, option := range options {
		lists[i] = option.List
	}
	length := func() int {
		if list := item(lists, index()); list != nil {
			return list.Len()
		}
		return 0
	}
	at := func(within func() int) Value {
		items := make([]Value, len(lists))
		for i, list := range lists {
			if list != nil {
				items[i] = list.At(within)
			}
		}
		return choose(items, index)
	}
	return Value{Kind: ListKind, List: &List{Len: length, At: at, Fired: chooseFired(lists, index)}}
}

// chooseFired returns nil unless the lists are all events.
func chooseFired(lists []*List, index func() int) func() int {
	for _, list := range lists {
		if list != nil && list.Fired == nil {
			return nil
		}
	}
	return func() int {
		if list := item(lists, index()); list != nil {
			return list.Fired()
		}
		return 0
	}
}

// chooseBits returns nil unless all of the options have them.
func chooseBits(options []Value, index func() int) func() int64 {
	if slices.ContainsFunc(options, func(v Value) bool { return v.Bits.Get == nil }) {
		return nil
	}
	return func() int64 {
		if i := index(); i >= 0 && i < len(options) {
			return options[i].Bits.Get()
		}
		return 0
	}
}
