package glapi

import "syscall/js"

// functions are the methods of a WebGL context that a frame calls, bound to it. A call by
// name would decode the name each time, which takes longer than most of them do.
type functions struct {
	create, delete [kinds]js.Value

	activeTexture         js.Value
	bindBuffer            js.Value
	bindFramebuffer       js.Value
	bindSampler           js.Value
	bindTexture           js.Value
	bindVertexArray       js.Value
	blendFuncSeparate     js.Value
	blitFramebuffer       js.Value
	bufferData            js.Value
	bufferSubData         js.Value
	clear                 js.Value
	clearBufferfv         js.Value
	clearColor            js.Value
	depthFunc             js.Value
	depthMask             js.Value
	disable               js.Value
	drawArrays            js.Value
	drawArraysInstanced   js.Value
	drawElementsInstanced js.Value
	enable                js.Value
	framebufferTexture2D  js.Value
	frontFace             js.Value
	pixelStorei           js.Value
	scissor               js.Value
	texSubImage2D         js.Value
	uniform1f             js.Value
	uniform1i             js.Value
	uniform2f             js.Value
	uniform3f             js.Value
	uniform3fv            js.Value
	uniform3i             js.Value
	uniform4f             js.Value
	uniform4fv            js.Value
	uniformMatrix4fv      js.Value
	useProgram            js.Value
	vertexAttribPointer   js.Value
	viewport              js.Value
}

func bindFunctions(webGL js.Value) functions {
	bind := func(name string) js.Value { return webGL.Get(name).Call("bind", webGL) }
	f := functions{
		activeTexture:         bind("activeTexture"),
		bindBuffer:            bind("bindBuffer"),
		bindFramebuffer:       bind("bindFramebuffer"),
		bindSampler:           bind("bindSampler"),
		bindTexture:           bind("bindTexture"),
		bindVertexArray:       bind("bindVertexArray"),
		blendFuncSeparate:     bind("blendFuncSeparate"),
		blitFramebuffer:       bind("blitFramebuffer"),
		bufferData:            bind("bufferData"),
		bufferSubData:         bind("bufferSubData"),
		clear:                 bind("clear"),
		clearBufferfv:         bind("clearBufferfv"),
		clearColor:            bind("clearColor"),
		depthFunc:             bind("depthFunc"),
		depthMask:             bind("depthMask"),
		disable:               bind("disable"),
		drawArrays:            bind("drawArrays"),
		drawArraysInstanced:   bind("drawArraysInstanced"),
		drawElementsInstanced: bind("drawElementsInstanced"),
		enable:                bind("enable"),
		framebufferTexture2D:  bind("framebufferTexture2D"),
		frontFace:             bind("frontFace"),
		pixelStorei:           bind("pixelStorei"),
		scissor:               bind("scissor"),
		texSubImage2D:         bind("texSubImage2D"),
		uniform1f:             bind("uniform1f"),
		uniform1i:             bind("uniform1i"),
		uniform2f:             bind("uniform2f"),
		uniform3f:             bind("uniform3f"),
		uniform3fv:            bind("uniform3fv"),
		uniform3i:             bind("uniform3i"),
		uniform4f:             bind("uniform4f"),
		uniform4fv:            bind("uniform4fv"),
		uniformMatrix4fv:      bind("uniformMatrix4fv"),
		useProgram:            bind("useProgram"),
		vertexAttribPointer:   bind("vertexAttribPointer"),
		viewport:              bind("viewport"),
	}
	for kind, name := range [kinds]string{
		Buffer: "Buffer", Framebuffer: "Framebuffer", Renderbuffer: "Renderbuffer",
		Sampler: "Sampler", Texture: "Texture", VertexArray: "VertexArray",
	} {
		f.create[kind] = bind("create" + name)
		f.delete[kind] = bind("delete" + name)
	}
	return f
}
