// Package glhost holds what it takes to be a guest in an OpenGL 3.3 context.
package glhost

import (
	"errors"
	"fmt"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Check loads OpenGL's functions, and makes sure that the current context will do.
func Check() error {
	if err := gl.InitWithProcAddrFunc(address); err != nil {
		return fmt.Errorf("OpenGL 3.3 is needed, and there is no function %w", err)
	}
	text := gl.GetString(gl.VERSION)
	if text == nil {
		return errors.New("no OpenGL context is current on this thread")
	}
	// OpenGL ES puts its name before the numbers, and so fails to scan.
	var major, minor int
	if _, err := fmt.Sscanf(gl.GoStr(text), "%d.%d", &major, &minor); err != nil || major*10+minor < 33 {
		return fmt.Errorf("OpenGL 3.3 is needed, and the context is %q", gl.GoStr(text))
	}
	return nil
}

// Link compiles and links two shaders.
func Link(vertexShader, fragmentShader string) (program uint32, err error) {
	program = gl.CreateProgram()
	attachShader(program, gl.VERTEX_SHADER, vertexShader)
	attachShader(program, gl.FRAGMENT_SHADER, fragmentShader)
	gl.LinkProgram(program)
	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		log := make([]byte, 1024)
		gl.GetProgramInfoLog(program, int32(len(log)), nil, &log[0])
		gl.DeleteProgram(program)
		return 0, fmt.Errorf("the driver refused a shader: %s", gl.GoStr(&log[0]))
	}
	return program, nil
}

func attachShader(program, kind uint32, source string) {
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader) // it lives on until the program goes
}

// Uniform returns the location of a uniform, or -1.
func Uniform(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}
