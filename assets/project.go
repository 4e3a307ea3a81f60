package assets

import (
	"github.com/tickhud/tickhud/assets/internal/ldtk"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// ProjectKind is the kind of file that [Library.Project] loads.
const ProjectKind Kind = "project"

// Project returns all the levels of an LDtk project, which share their tiles.
// Clone a level before play changes it. To load only one, see [Library.Map].
func (l *Library) Project(name string) (*tilemap.Project, error) {
	return load(l, l.projectKind(), name)
}

func (l *Library) projectKind() kind[tilemap.Project] {
	return kind[tilemap.Project]{
		name: ProjectKind, limit: l.limits.DataBytes, replace: replaceProject, recognizes: ldtk.RecognizesProject,
		read: func(files *source.Files, name string, data []byte) (func() *tilemap.Project, error) {
			project, err := ldtk.ReadProject(files, name, data)
			return func() *tilemap.Project {
				l.addPictures(project.Pictures)
				return &tilemap.Project{Levels: project.Levels}
			}, err
		},
	}
}
