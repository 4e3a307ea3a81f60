package main

import (
	"fmt"
	"go/constant"
	"go/format"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/txtar"
)

const preface = `The public API, as Go without bodies, and the programs' flags. "make api" writes this file.
A blank field stands for a struct's unexported ones, and has their comparability.

`

// record writes the exported declarations, and the hidden types that show through them.
func (l library) record() (*txtar.Archive, error) {
	w := &writer{module: l.module, sources: map[string]*source{}}
	for _, p := range l.public {
		w.sourceOf(p)
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				w.declare(object)
			}
		}
	}
	record := &txtar.Archive{Comment: []byte(preface)}
	for _, path := range slices.Sorted(maps.Keys(w.sources)) {
		text, err := w.sources[path].text()
		if err != nil {
			return nil, fmt.Errorf("recording %s: %w", path, err)
		}
		record.Files = append(record.Files, txtar.File{Name: strings.TrimPrefix(path, l.module+"/"), Data: text})
	}
	return record, l.checkFaithful(record)
}

// checkFaithful fails if apidiff can tell the record from the packages themselves.
func (l library) checkFaithful(record *txtar.Archive) error {
	module, err := l.read(record)
	if err != nil {
		return fmt.Errorf("the new record does not compile: %w", err)
	}
	module.Packages = slices.DeleteFunc(module.Packages, func(p *types.Package) bool { return isInternal(p.Path()) })
	if report := apidiff.ModuleChanges(&apidiff.Module{Path: l.module, Packages: l.public}, module); len(report.Changes) > 0 {
		return fmt.Errorf("the new record is not true to the packages:\n%v", report)
	}
	return nil
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

type writer struct {
	module  string
	sources map[string]*source
}

type source struct {
	pkg          *types.Package
	imports      map[string]bool
	declarations map[string]string // by name
}

func (w *writer) sourceOf(p *types.Package) *source {
	if w.sources[p.Path()] == nil {
		w.sources[p.Path()] = &source{p, map[string]bool{}, map[string]string{}}
	}
	return w.sources[p.Path()]
}

func (s *source) qualify(p *types.Package) string {
	if p.Path() == s.pkg.Path() {
		return ""
	}
	s.imports[p.Path()] = true
	return p.Name()
}

func (s *source) text() ([]byte, error) {
	text := fmt.Appendf(nil, "package %s\n", s.pkg.Name())
	for _, path := range slices.Sorted(maps.Keys(s.imports)) {
		text = fmt.Appendf(text, "import %q\n", path)
	}
	for _, name := range slices.Sorted(maps.Keys(s.declarations)) {
		text = fmt.Appendln(text, s.declarations[name])
	}
	return format.Source(text)
}

func (w *writer) declare(object types.Object) {
	if object.Pkg() == nil || !strings.HasPrefix(object.Pkg().Path(), w.module+"/") {
		return
	}
	s, name := w.sourceOf(object.Pkg()), object.Name()
	if _, begun := s.declarations[name]; begun {
		return
	}
	s.declarations[name] = ""
	switch object := object.(type) {
	case *types.Const:
		s.declarations[name] = w.constant(s, object)
	case *types.Var:
		s.declarations[name] = "var " + name + " " + w.spell(s, object.Type())
	case *types.Func:
		s.declarations[name] = "func " + name + w.signature(s, object)
	case *types.TypeName:
		s.declarations[name] = w.typeDeclaration(s, object)
	}
}

func (w *writer) constant(s *source, c *types.Const) string {
	value, kind := c.Val().ExactString(), w.spell(s, c.Type())
	switch {
	case c.Val().Kind() == constant.Float:
		value = fmt.Sprintf("%v.0 / %v", constant.Num(c.Val()).ExactString(), constant.Denom(c.Val()).ExactString())
	case kind == "untyped rune":
		code, _ := constant.Int64Val(c.Val())
		value = strconv.QuoteRuneToASCII(rune(code))
	}
	if strings.HasPrefix(kind, "untyped ") {
		kind = ""
	}
	return fmt.Sprintf("const %s %s = %s", c.Name(), kind, value)
}

func (w *writer) signature(s *source, f *types.Func) string {
	text := strings.TrimPrefix(w.spell(s, f.Type()), "func")
	if f.Signature().TypeParams().Len()+f.Signature().RecvTypeParams().Len() > 0 {
		text += " {}" // a generic function must have a body
	}
	return text
}

func (w *writer) typeDeclaration(s *source, name *types.TypeName) string {
	head := "type " + types.TypeString(name.Type(), s.qualify) // with its type parameters
	if alias, ok := name.Type().(*types.Alias); ok {
		w.reachParameters(alias.TypeParams())
		return head + " = " + w.spell(s, alias.Rhs())
	}
	named := name.Type().(*types.Named)
	w.reachParameters(named.TypeParams())
	lines := []string{head + " " + w.underlying(s, named.Underlying())}
	for _, method := range slices.SortedFunc(named.Methods(), func(a, b *types.Func) int { return strings.Compare(a.Name(), b.Name()) }) {
		if method.Exported() || seals(method) {
			lines = append(lines, fmt.Sprintf("func (%s) %s%s", w.spell(s, method.Signature().Recv().Type()), method.Name(), w.signature(s, method)))
		}
	}
	return strings.Join(lines, "\n")
}

// seals reports whether an exported interface asks for an unexported method.
func seals(method *types.Func) bool {
	scope := method.Pkg().Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		object := scope.Lookup(name)
		asked, _, _ := types.LookupFieldOrMethod(object.Type(), false, method.Pkg(), method.Name())
		return object.Exported() && types.IsInterface(object.Type()) && asked != nil
	})
}

func (w *writer) underlying(s *source, t types.Type) string {
	structure, ok := t.(*types.Struct)
	if !ok {
		return w.spell(s, t)
	}
	var fields strings.Builder
	blank := ""
	for i := range structure.NumFields() {
		switch field := structure.Field(i); {
		case field.Exported() || field.Embedded() && promotes(field.Type()):
			if !field.Embedded() {
				fields.WriteString(field.Name() + " ")
			}
			fields.WriteString(w.spell(s, field.Type()))
			if tag := structure.Tag(i); tag != "" {
				fmt.Fprintf(&fields, " %#q", tag)
			}
			fields.WriteString("\n")
		case !types.Comparable(field.Type()):
			blank = "_ func()\n"
		case blank == "":
			blank = "_ int\n"
		}
	}
	return "struct {\n" + fields.String() + blank + "}"
}

// promotes reports whether embedding a type may add to the API.
func promotes(t types.Type) bool {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() || seals(f) {
			return true
		}
	}
	structure, ok := t.Underlying().(*types.Struct)
	return types.IsInterface(t) || ok && slices.ContainsFunc(slices.Collect(structure.Fields()), func(f *types.Var) bool { return f.Exported() || f.Embedded() })
}

// spell writes a type, and declares those of the module that it names.
func (w *writer) spell(s *source, t types.Type) string {
	w.reach(t)
	return types.TypeString(t, s.qualify)
}

func (w *writer) reach(t types.Type) {
	switch t := t.(type) {
	case interface { // a named type or an alias
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		w.declare(t.Obj())
		for argument := range t.TypeArgs().Types() {
			w.reach(argument)
		}
	case *types.Map:
		w.reach(t.Key())
		w.reach(t.Elem())
	case interface{ Elem() types.Type }:
		w.reach(t.Elem())
	case *types.Signature:
		w.reachParameters(t.TypeParams())
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			w.reach(v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			w.reach(field.Type())
		}
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			w.reach(method.Type())
		}
		for embedded := range t.EmbeddedTypes() {
			w.reach(embedded)
		}
	case *types.Union:
		for term := range t.Terms() {
			w.reach(term.Type())
		}
	}
}

func (w *writer) reachParameters(parameters *types.TypeParamList) {
	for parameter := range parameters.TypeParams() {
		w.reach(parameter.Constraint())
	}
}
