package view3d

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// jointSize is the side of a dot, in pixels.
const jointSize = 5

// A skeleton draws bones as lines, and their joints as dots.
type skeleton struct {
	gl                           *glapi.Context
	program, vertexArray, buffer glapi.Object
	toClip                       glapi.Uniform
	ends                         []mgl32.Vec3
}

func newSkeleton(gl *glapi.Context) (*skeleton, error) {
	program, err := gl.Link(fmt.Sprintf(boneShader, jointSize), boneColorShader)
	if err != nil {
		return nil, err
	}
	s := &skeleton{
		gl: gl, program: program, vertexArray: gl.Create(glapi.VertexArray), buffer: gl.Create(glapi.Buffer),
		toClip: gl.Uniform(program, "toClip"),
	}
	gl.BindVertexArray(s.vertexArray)
	gl.BindBuffer(glapi.ARRAY_BUFFER, s.buffer)
	attribute(gl, 0, 3, glapi.FLOAT, 0, 0)
	return s, nil
}

func (s *skeleton) draw(figures []sortedFigure, toClip *mgl32.Mat4) {
	s.ends = s.ends[:0]
	for _, f := range figures {
		first := len(s.ends)
		s.ends = poseOf(f.Figure).AppendBones(s.ends)
		for i := first; i < len(s.ends); i++ {
			s.ends[i] = f.Place.Mul4x1(s.ends[i].Vec4(1)).Vec3()
		}
	}
	if len(s.ends) == 0 {
		return
	}
	s.gl.BindBuffer(glapi.ARRAY_BUFFER, s.buffer)
	s.gl.BufferData(glapi.ARRAY_BUFFER, glapi.Bytes(s.ends), glapi.STREAM_DRAW)
	s.gl.SetEnabled(glapi.DEPTH_TEST, false)
	s.gl.UseProgram(s.program)
	s.gl.UniformMatrix4fv(s.toClip, toClip)
	s.gl.BindVertexArray(s.vertexArray)
	s.gl.DrawArrays(glapi.LINES, len(s.ends))
	s.gl.DrawArrays(glapi.POINTS, len(s.ends))
}

func (s *skeleton) free() {
	s.gl.DeleteProgram(s.program)
	s.gl.Delete(glapi.VertexArray, s.vertexArray)
	s.gl.Delete(glapi.Buffer, s.buffer)
}
