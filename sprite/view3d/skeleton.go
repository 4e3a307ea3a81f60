package view3d

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// A skeleton draws bones as lines, and their joints as dots.
type skeleton struct {
	program, vertexArray, buffer uint32
	toClip                       int32
	ends                         []mgl32.Vec3
}

func newSkeleton() (*skeleton, error) {
	program, err := glhost.Link(boneShader, boneColorShader)
	if err != nil {
		return nil, err
	}
	s := &skeleton{program: program, toClip: glhost.Uniform(program, "toClip")}
	gl.GenBuffers(1, &s.buffer)
	gl.GenVertexArrays(1, &s.vertexArray)
	gl.BindVertexArray(s.vertexArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	attribute(0, 3, gl.FLOAT, 0, 0)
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
	fill(s.buffer, s.ends, gl.STREAM_DRAW)
	gl.Disable(gl.DEPTH_TEST)
	gl.UseProgram(s.program)
	gl.UniformMatrix4fv(s.toClip, 1, false, &toClip[0])
	gl.BindVertexArray(s.vertexArray)
	gl.PointSize(5)
	gl.DrawArrays(gl.LINES, 0, int32(len(s.ends)))
	gl.DrawArrays(gl.POINTS, 0, int32(len(s.ends)))
}

func (s *skeleton) free() {
	gl.DeleteProgram(s.program)
	gl.DeleteVertexArrays(1, &s.vertexArray)
	gl.DeleteBuffers(1, &s.buffer)
}
