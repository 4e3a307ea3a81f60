package view3d

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// matricesPerRow is a power of two, for the shader's sake.
const matricesPerRow, texelsPerMatrix = 512, 3

// A matrixTexture hands a plan's matrices to the vertex shader.
type matrixTexture struct {
	gl             *glapi.Context
	name           glapi.Object
	rows, mostRows int
}

// load leaves the texture bound to matrixUnit.
func (t *matrixTexture) load(matrices []mgl32.Mat3x4) error {
	if most := t.mostRows * matricesPerRow; len(matrices) > most {
		return fmt.Errorf("the scene needs %d matrices, and the device holds %d", len(matrices), most)
	}
	t.gl.ActiveTexture(matrixUnit)
	t.gl.BindTexture(t.name)
	t.gl.BindSampler(matrixUnit, glapi.Object{})
	fullRows, rest := len(matrices)/matricesPerRow, len(matrices)%matricesPerRow
	if needed := fullRows + min(rest, 1); needed > t.rows {
		t.resize(min(needed+needed/4, t.mostRows))
	}
	t.write(image.Rect(0, 0, matricesPerRow*texelsPerMatrix, fullRows), matrices)
	t.write(image.Rect(0, fullRows, rest*texelsPerMatrix, fullRows+1), matrices[len(matrices)-rest:])
	return nil
}

func (t *matrixTexture) resize(rows int) {
	t.rows = rows
	t.gl.TexImage2D(glapi.RGBA32F, image.Pt(matricesPerRow*texelsPerMatrix, rows), glapi.Pixels{Type: glapi.FLOAT})
	// With any other filter the texture is incomplete, and reads as black.
	t.gl.TexParameter(glapi.TEXTURE_MIN_FILTER, glapi.NEAREST)
	t.gl.TexParameter(glapi.TEXTURE_MAG_FILTER, glapi.NEAREST)
}

func (t *matrixTexture) write(area image.Rectangle, matrices []mgl32.Mat3x4) {
	t.gl.TexSubImage2D(area, glapi.Pixels{Data: glapi.Bytes(matrices), Type: glapi.FLOAT})
}

func (t *matrixTexture) free() { t.gl.Delete(glapi.Texture, t.name) }
