package markup_test

import (
	"image"
	"testing"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
)

type countingView struct{ renders int }

func (v *countingView) Render(*model.Scene, image.Point) (*sprite.Texture, error) {
	v.renders++
	return nil, nil
}

func TestEachModelViewHasAPictureOfItsOwn(t *testing.T) {
	var views []*countingView
	load(t, `<row><model-view/><model-view/></row>`, markup.Options{NewView3D: func() sprite.View3D {
		views = append(views, new(countingView))
		return views[len(views)-1]
	}}).Screenshot()
	if len(views) != 2 || views[0].renders != 1 || views[1].renders != 1 {
		t.Errorf("the views are %+v", views)
	}
}
