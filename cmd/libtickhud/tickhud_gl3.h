/* Draws tickhud in an OpenGL 3.3 context, core or compatible. It is compiled into the program, needs none
 * of OpenGL's headers, and goes with any loader and any window system.
 *
 *     tickhud *hud = tickhud_sdl_open(window, NULL);
 *     tickhud_gl3_attach(hud, SDL_GL_GetProcAddress);
 *
 * It draws on the framebuffer that is bound, whatever other state is set, and puts that state back.
 * The context must be current whenever the HUD is called. A TICKHUD_TEXTURE is the name of a GL_TEXTURE_2D.
 */
#ifndef TICKHUD_GL3_H
#define TICKHUD_GL3_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tickhud.h"

/* Makes the current context the HUD's renderer. After losing a context, call it again in the new one.
 * get_proc_address is such as SDL_GL_GetProcAddress or glfwGetProcAddress, whose types differ. */
#define tickhud_gl3_attach(hud, get_proc_address) thgl_attach(hud, (thgl_loader)(thgl_function)(get_proc_address))

/* All below is private. -------------------------------------------------------------------------------- */

typedef void (*thgl_function)(void);
typedef thgl_function (*thgl_loader)(const char *name);

#ifdef _WIN32
#define THGL_CALL __stdcall
#else
#define THGL_CALL
#endif

#define THGL_FUNCTIONS(F) \
	F(void, ActiveTexture, (unsigned)) \
	F(void, AttachShader, (unsigned, unsigned)) \
	F(void, BindBuffer, (unsigned, unsigned)) \
	F(void, BindFramebuffer, (unsigned, unsigned)) \
	F(void, BindSampler, (unsigned, unsigned)) \
	F(void, BindTexture, (unsigned, unsigned)) \
	F(void, BindVertexArray, (unsigned)) \
	F(void, BlendEquationSeparate, (unsigned, unsigned)) \
	F(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned)) \
	F(void, BufferData, (unsigned, ptrdiff_t, const void *, unsigned)) \
	F(unsigned, CheckFramebufferStatus, (unsigned)) \
	F(void, Clear, (unsigned)) \
	F(void, ClearColor, (float, float, float, float)) \
	F(void, ColorMask, (uint8_t, uint8_t, uint8_t, uint8_t)) \
	F(void, CompileShader, (unsigned)) \
	F(unsigned, CreateProgram, (void)) \
	F(unsigned, CreateShader, (unsigned)) \
	F(void, DeleteBuffers, (int, const unsigned *)) \
	F(void, DeleteFramebuffers, (int, const unsigned *)) \
	F(void, DeleteProgram, (unsigned)) \
	F(void, DeleteShader, (unsigned)) \
	F(void, DeleteTextures, (int, const unsigned *)) \
	F(void, DeleteVertexArrays, (int, const unsigned *)) \
	F(void, Disable, (unsigned)) \
	F(void, DrawElementsBaseVertex, (unsigned, int, unsigned, const void *, int)) \
	F(void, Enable, (unsigned)) \
	F(void, EnableVertexAttribArray, (unsigned)) \
	F(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int)) \
	F(void, GenBuffers, (int, unsigned *)) \
	F(void, GenFramebuffers, (int, unsigned *)) \
	F(void, GenTextures, (int, unsigned *)) \
	F(void, GenVertexArrays, (int, unsigned *)) \
	F(void, GetFloatv, (unsigned, float *)) \
	F(void, GetIntegerv, (unsigned, int *)) \
	F(void, GetProgramInfoLog, (unsigned, int, int *, char *)) \
	F(void, GetProgramiv, (unsigned, unsigned, int *)) \
	F(const char *, GetString, (unsigned)) \
	F(void, GetTexLevelParameteriv, (unsigned, int, unsigned, int *)) \
	F(int, GetUniformLocation, (unsigned, const char *)) \
	F(uint8_t, IsEnabled, (unsigned)) \
	F(uint8_t, IsProgram, (unsigned)) \
	F(uint8_t, IsTexture, (unsigned)) \
	F(void, LinkProgram, (unsigned)) \
	F(void, PixelStorei, (unsigned, int)) \
	F(void, PolygonMode, (unsigned, unsigned)) \
	F(void, Scissor, (int, int, int, int)) \
	F(void, ShaderSource, (unsigned, int, const char *const *, const int *)) \
	F(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *)) \
	F(void, TexParameteri, (unsigned, unsigned, int)) \
	F(void, TexSubImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *)) \
	F(void, Uniform4f, (int, float, float, float, float)) \
	F(void, UseProgram, (unsigned)) \
	F(void, VertexAttribPointer, (unsigned, int, unsigned, uint8_t, int, const void *)) \
	F(void, Viewport, (int, int, int, int))

enum {
	THGL_ZERO = 0, THGL_ONE = 1, THGL_TRIANGLES = 4, THGL_SRC_ALPHA = 0x302, THGL_ONE_MINUS_SRC_ALPHA = 0x303, THGL_DST_COLOR = 0x306,
	THGL_FRONT = 0x404, THGL_BACK = 0x405, THGL_FRONT_AND_BACK = 0x408, THGL_POLYGON_MODE = 0xB40, THGL_VIEWPORT = 0xBA2,
	THGL_BLEND = 0xBE2, THGL_SCISSOR_BOX = 0xC10, THGL_SCISSOR_TEST = 0xC11, THGL_COLOR_CLEAR_VALUE = 0xC22, THGL_COLOR_WRITEMASK = 0xC23,
	THGL_UNPACK_ROW_LENGTH = 0xCF2, THGL_UNPACK_ALIGNMENT = 0xCF5, THGL_MAX_TEXTURE_SIZE = 0xD33, THGL_TEXTURE_2D = 0xDE1,
	THGL_TEXTURE_WIDTH = 0x1000, THGL_TEXTURE_HEIGHT = 0x1001, THGL_TEXTURE_INTERNAL_FORMAT = 0x1003,
	THGL_UNSIGNED_BYTE = 0x1401, THGL_UNSIGNED_INT = 0x1405, THGL_FLOAT = 0x1406, THGL_RGBA = 0x1908,
	THGL_FILL = 0x1B02, THGL_VERSION = 0x1F02, THGL_NEAREST = 0x2600, THGL_LINEAR = 0x2601, THGL_TEXTURE_MAG_FILTER = 0x2800,
	THGL_TEXTURE_MIN_FILTER = 0x2801, THGL_TEXTURE_WRAP_S = 0x2802, THGL_TEXTURE_WRAP_T = 0x2803, THGL_COLOR_BUFFER_BIT = 0x4000, THGL_FUNC_ADD = 0x8006,
	THGL_BLEND_EQUATION_RGB = 0x8009, THGL_RGBA8 = 0x8058, THGL_TEXTURE_BINDING_2D = 0x8069, THGL_BLEND_DST_RGB = 0x80C8,
	THGL_BLEND_SRC_RGB = 0x80C9, THGL_BLEND_DST_ALPHA = 0x80CA, THGL_BLEND_SRC_ALPHA = 0x80CB, THGL_CLAMP_TO_EDGE = 0x812F,
	THGL_TEXTURE0 = 0x84C0, THGL_ACTIVE_TEXTURE = 0x84E0, THGL_VERTEX_ARRAY_BINDING = 0x85B5, THGL_BLEND_EQUATION_ALPHA = 0x883D,
	THGL_ARRAY_BUFFER = 0x8892, THGL_ELEMENT_ARRAY_BUFFER = 0x8893, THGL_ARRAY_BUFFER_BINDING = 0x8894, THGL_STREAM_DRAW = 0x88E0,
	THGL_PIXEL_UNPACK_BUFFER = 0x88EC, THGL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF, THGL_SAMPLER_BINDING = 0x8919,
	THGL_FRAGMENT_SHADER = 0x8B30, THGL_VERTEX_SHADER = 0x8B31, THGL_LINK_STATUS = 0x8B82, THGL_CURRENT_PROGRAM = 0x8B8D,
	THGL_FIRST_SRGB = 0x8C40, THGL_LAST_SRGB = 0x8C4F, THGL_SRGB_BPTC = 0x8E8D, THGL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
	THGL_DRAW_FRAMEBUFFER = 0x8CA9, THGL_FRAMEBUFFER_COMPLETE = 0x8CD5, THGL_COLOR_ATTACHMENT0 = 0x8CE0,
	THGL_CONTEXT_PROFILE_MASK = 0x9126, THGL_COMPATIBILITY_PROFILE_BIT = 2
};

/* The capabilities that could spoil the drawing. Only a compatible context has the last two. */
static const unsigned thgl_switches[] = {
	THGL_BLEND, THGL_SCISSOR_TEST, 0xB44 /* CULL_FACE */, 0xB71 /* DEPTH_TEST */, 0xB90 /* STENCIL_TEST */, 0xB41 /* POLYGON_SMOOTH */,
	0xBF2 /* COLOR_LOGIC_OP */, 0x8C89 /* RASTERIZER_DISCARD */, 0x8DB9 /* FRAMEBUFFER_SRGB */, 0x8F9D /* PRIMITIVE_RESTART */,
	0x809E /* SAMPLE_ALPHA_TO_COVERAGE */, 0x809F /* SAMPLE_ALPHA_TO_ONE */, 0x80A0 /* SAMPLE_COVERAGE */, 0x8E51 /* SAMPLE_MASK */,
	0x3000 /* CLIP_DISTANCE0, and the other seven */, 0x3001, 0x3002, 0x3003, 0x3004, 0x3005, 0x3006, 0x3007,
	0xBC0 /* ALPHA_TEST */, 0xB42 /* POLYGON_STIPPLE */
};
/* THGL_UNPACK_ROW_LENGTH is followed by the rows and the pixels to skip, and then by the alignment. */
enum { THGL_SWITCHES = sizeof thgl_switches / sizeof *thgl_switches, THGL_UNPACKS = 4 };

typedef struct thgl_saved {
	uint8_t on[THGL_SWITCHES];
	float clear_color[4];
	int unpack[THGL_UNPACKS], viewport[4], scissor[4], color_mask[4], polygon_mode[2];
	int program, vertex_array, framebuffer, array_buffer, unpack_buffer, active_texture, texture, sampler;
	int source_rgb, destination_rgb, source_alpha, destination_alpha, equation_rgb, equation_alpha;
} thgl_saved;

typedef struct thgl_program {
	unsigned name;
	int to_clip; /* its uniform */
} thgl_program;

typedef struct thgl {
#define THGL_FIELD(result, name, parameters) result (THGL_CALL *name) parameters;
	THGL_FUNCTIONS(THGL_FIELD)
	thgl_program plain, srgb;
	unsigned vertex_array, buffers[2], framebuffer;
	int switches; /* how many this context has */
	int largest_side;
} thgl;

/* The host's state ---------------------------------------------------------------------------------------- */

static inline void thgl_enter(const thgl *gl, thgl_saved *h) {
	memset(h, 0, sizeof *h);
	gl->GetIntegerv(THGL_ACTIVE_TEXTURE, &h->active_texture);
	gl->ActiveTexture(THGL_TEXTURE0);
	gl->GetIntegerv(THGL_TEXTURE_BINDING_2D, &h->texture);
	gl->GetIntegerv(THGL_SAMPLER_BINDING, &h->sampler);
	gl->GetIntegerv(THGL_CURRENT_PROGRAM, &h->program);
	gl->GetIntegerv(THGL_VERTEX_ARRAY_BINDING, &h->vertex_array);
	gl->GetIntegerv(THGL_DRAW_FRAMEBUFFER_BINDING, &h->framebuffer);
	gl->GetIntegerv(THGL_ARRAY_BUFFER_BINDING, &h->array_buffer);
	gl->GetIntegerv(THGL_PIXEL_UNPACK_BUFFER_BINDING, &h->unpack_buffer);
	gl->GetIntegerv(THGL_BLEND_SRC_RGB, &h->source_rgb);
	gl->GetIntegerv(THGL_BLEND_DST_RGB, &h->destination_rgb);
	gl->GetIntegerv(THGL_BLEND_SRC_ALPHA, &h->source_alpha);
	gl->GetIntegerv(THGL_BLEND_DST_ALPHA, &h->destination_alpha);
	gl->GetIntegerv(THGL_BLEND_EQUATION_RGB, &h->equation_rgb);
	gl->GetIntegerv(THGL_BLEND_EQUATION_ALPHA, &h->equation_alpha);
	gl->GetIntegerv(THGL_VIEWPORT, h->viewport);
	gl->GetIntegerv(THGL_SCISSOR_BOX, h->scissor);
	gl->GetIntegerv(THGL_COLOR_WRITEMASK, h->color_mask);
	gl->GetIntegerv(THGL_POLYGON_MODE, h->polygon_mode);
	gl->GetFloatv(THGL_COLOR_CLEAR_VALUE, h->clear_color);
	for (int i = 0; i < gl->switches; i++) {
		h->on[i] = gl->IsEnabled(thgl_switches[i]);
		if (h->on[i]) gl->Disable(thgl_switches[i]);
	}
	for (unsigned i = 0; i < THGL_UNPACKS; i++) {
		gl->GetIntegerv(THGL_UNPACK_ROW_LENGTH + i, &h->unpack[i]);
		gl->PixelStorei(THGL_UNPACK_ROW_LENGTH + i, THGL_UNPACK_ROW_LENGTH + i == THGL_UNPACK_ALIGNMENT ? 4 : 0);
	}
	gl->Enable(THGL_BLEND);
	gl->BindBuffer(THGL_PIXEL_UNPACK_BUFFER, 0);
	gl->BindSampler(0, 0);
	gl->BlendEquationSeparate(THGL_FUNC_ADD, THGL_FUNC_ADD);
	gl->PolygonMode(THGL_FRONT_AND_BACK, THGL_FILL);
	gl->ColorMask(1, 1, 1, 1);
}

static inline void thgl_leave(const thgl *gl, const thgl_saved *h) {
	gl->Disable(THGL_BLEND);
	gl->Disable(THGL_SCISSOR_TEST);
	for (int i = 0; i < gl->switches; i++)
		if (h->on[i]) gl->Enable(thgl_switches[i]);
	for (unsigned i = 0; i < THGL_UNPACKS; i++) gl->PixelStorei(THGL_UNPACK_ROW_LENGTH + i, h->unpack[i]);
	gl->UseProgram(gl->IsProgram((unsigned)h->program) ? (unsigned)h->program : 0); /* one that was deleted while in use has gone by now */
	gl->BindVertexArray((unsigned)h->vertex_array);
	gl->BindFramebuffer(THGL_DRAW_FRAMEBUFFER, (unsigned)h->framebuffer);
	gl->BindBuffer(THGL_ARRAY_BUFFER, (unsigned)h->array_buffer);
	gl->BindBuffer(THGL_PIXEL_UNPACK_BUFFER, (unsigned)h->unpack_buffer);
	gl->BindTexture(THGL_TEXTURE_2D, (unsigned)h->texture);
	gl->BindSampler(0, (unsigned)h->sampler);
	gl->ActiveTexture((unsigned)h->active_texture);
	gl->BlendFuncSeparate((unsigned)h->source_rgb, (unsigned)h->destination_rgb, (unsigned)h->source_alpha, (unsigned)h->destination_alpha);
	gl->BlendEquationSeparate((unsigned)h->equation_rgb, (unsigned)h->equation_alpha);
	gl->Viewport(h->viewport[0], h->viewport[1], h->viewport[2], h->viewport[3]);
	gl->Scissor(h->scissor[0], h->scissor[1], h->scissor[2], h->scissor[3]);
	gl->ClearColor(h->clear_color[0], h->clear_color[1], h->clear_color[2], h->clear_color[3]);
	gl->ColorMask(h->color_mask[0] != 0, h->color_mask[1] != 0, h->color_mask[2] != 0, h->color_mask[3] != 0);
	if (h->polygon_mode[1] == 0 || h->polygon_mode[1] == h->polygon_mode[0]) { /* only a compatible context has a mode for each face */
		gl->PolygonMode(THGL_FRONT_AND_BACK, (unsigned)h->polygon_mode[0]);
	} else {
		gl->PolygonMode(THGL_FRONT, (unsigned)h->polygon_mode[0]);
		gl->PolygonMode(THGL_BACK, (unsigned)h->polygon_mode[1]);
	}
}

/* Drawing ----------------------------------------------------------------------------------------------- */

static inline int thgl_make(const thgl *gl, tickhud_texture *t) {
	int filter = t->flags & TICKHUD_NEAREST ? THGL_NEAREST : THGL_LINEAR;
	unsigned texture = 0;
	if (t->width > gl->largest_side || t->height > gl->largest_side) return tickhud_fail(TICKHUD_FAILED, "a picture is larger than the device allows");
	gl->GenTextures(1, &texture);
	gl->BindTexture(THGL_TEXTURE_2D, texture);
	gl->TexParameteri(THGL_TEXTURE_2D, THGL_TEXTURE_MIN_FILTER, filter);
	gl->TexParameteri(THGL_TEXTURE_2D, THGL_TEXTURE_MAG_FILTER, filter);
	gl->TexParameteri(THGL_TEXTURE_2D, THGL_TEXTURE_WRAP_S, THGL_CLAMP_TO_EDGE);
	gl->TexParameteri(THGL_TEXTURE_2D, THGL_TEXTURE_WRAP_T, THGL_CLAMP_TO_EDGE);
	gl->TexImage2D(THGL_TEXTURE_2D, 0, THGL_RGBA8, t->width, t->height, 0, THGL_RGBA, THGL_UNSIGNED_BYTE, NULL);
	t->handle = texture;
	return 0;
}

static inline void thgl_draw_batch(const thgl *gl, const tickhud_pass *p, const tickhud_batch *b) {
	float down = p->target ? 1.0f : -1.0f;
	const thgl_program *program = &gl->plain;
	int format = 0;
	gl->BindTexture(THGL_TEXTURE_2D, (unsigned)b->texture->handle);
	if (b->texture->flags & TICKHUD_BORROWED) gl->GetTexLevelParameteriv(THGL_TEXTURE_2D, 0, THGL_TEXTURE_INTERNAL_FORMAT, &format);
	if ((format >= THGL_FIRST_SRGB && format <= THGL_LAST_SRGB) || format == THGL_SRGB_BPTC) program = &gl->srgb;
	gl->UseProgram(program->name);
	gl->Uniform4f(program->to_clip, 2 / (float)p->width, 2 * down / (float)p->height, -1, -down);
	if (b->blend == TICKHUD_BLEND_ADD) gl->BlendFuncSeparate(THGL_SRC_ALPHA, THGL_ONE, THGL_ZERO, THGL_ONE);
	else if (b->blend == TICKHUD_BLEND_MULTIPLY) gl->BlendFuncSeparate(THGL_DST_COLOR, THGL_ONE_MINUS_SRC_ALPHA, THGL_ZERO, THGL_ONE);
	else gl->BlendFuncSeparate(b->blend == TICKHUD_BLEND_STRAIGHT ? THGL_SRC_ALPHA : THGL_ONE, THGL_ONE_MINUS_SRC_ALPHA, THGL_ONE, THGL_ONE_MINUS_SRC_ALPHA);
	gl->DrawElementsBaseVertex(THGL_TRIANGLES, b->index_count, THGL_UNSIGNED_INT, (const void *)((size_t)b->first_index * sizeof(uint32_t)), b->first_vertex);
}

/* Rows count from the bottom on the output, and from the top on a canvas, which is then sampled like any picture. */
static inline int thgl_draw_pass(const thgl *gl, const tickhud_pass *p, unsigned output) {
	gl->BindFramebuffer(THGL_DRAW_FRAMEBUFFER, p->target ? gl->framebuffer : output);
	if (p->target) {
		gl->FramebufferTexture2D(THGL_DRAW_FRAMEBUFFER, THGL_COLOR_ATTACHMENT0, THGL_TEXTURE_2D, (unsigned)p->target->handle, 0);
		if (gl->CheckFramebufferStatus(THGL_DRAW_FRAMEBUFFER) != THGL_FRAMEBUFFER_COMPLETE) return tickhud_fail(TICKHUD_FAILED, "the device cannot draw into a texture");
	}
	gl->Viewport(0, 0, p->width, p->height);
	gl->Disable(THGL_SCISSOR_TEST);
	gl->ClearColor((float)p->backdrop[0] / 255, (float)p->backdrop[1] / 255, (float)p->backdrop[2] / 255, (float)p->backdrop[3] / 255);
	if (p->clears) gl->Clear(THGL_COLOR_BUFFER_BIT);
	gl->Enable(THGL_SCISSOR_TEST);
	gl->Scissor(p->scissor[0], p->target ? p->scissor[1] : p->height - p->scissor[1] - p->scissor[3], p->scissor[2], p->scissor[3]);
	for (const tickhud_batch *b = p->batches; b; b = b->next)
		if (!(b->texture->flags & TICKHUD_BORROWED) || gl->IsTexture((unsigned)b->texture->handle)) thgl_draw_batch(gl, p, b);
	if (p->target) gl->FramebufferTexture2D(THGL_DRAW_FRAMEBUFFER, THGL_COLOR_ATTACHMENT0, THGL_TEXTURE_2D, 0, 0);
	return 0;
}

/* In another context, the same numbers may be somebody else's objects. */
static inline int thgl_lives(const thgl *gl) {
	int linked = 0;
	if (gl->IsProgram(gl->plain.name)) gl->GetProgramiv(gl->plain.name, THGL_LINK_STATUS, &linked);
	return linked && gl->GetUniformLocation(gl->plain.name, "tickhudToClip") >= 0;
}

static inline int thgl_render(void *user, const tickhud_frame *f) {
	thgl *gl = (thgl *)user;
	thgl_saved saved;
	int status = 0;
	if (!thgl_lives(gl)) return tickhud_fail(TICKHUD_FAILED, "the HUD's OpenGL context is not current, or has been lost");
	for (const tickhud_texture *t = f->drop; t; t = t->next) {
		unsigned texture = (unsigned)t->handle;
		gl->DeleteTextures(1, &texture);
	}
	thgl_enter(gl, &saved);
	for (tickhud_texture *t = f->make; t && status == 0; t = t->next) status = thgl_make(gl, t);
	for (const tickhud_update *u = f->updates; u && status == 0; u = u->next) {
		gl->BindTexture(THGL_TEXTURE_2D, (unsigned)u->texture->handle);
		gl->PixelStorei(THGL_UNPACK_ROW_LENGTH, u->pitch / 4);
		gl->TexSubImage2D(THGL_TEXTURE_2D, 0, u->x, u->y, u->width, u->height, THGL_RGBA, THGL_UNSIGNED_BYTE, u->pixels);
	}
	gl->BindVertexArray(gl->vertex_array);
	if (!f->kept) {
		gl->BindBuffer(THGL_ARRAY_BUFFER, gl->buffers[0]);
		gl->BufferData(THGL_ARRAY_BUFFER, f->vertex_count * (ptrdiff_t)sizeof *f->vertices, f->vertices, THGL_STREAM_DRAW);
		gl->BufferData(THGL_ELEMENT_ARRAY_BUFFER, f->index_count * (ptrdiff_t)sizeof *f->indices, f->indices, THGL_STREAM_DRAW);
	}
	for (const tickhud_pass *p = f->passes; p && status == 0; p = p->next) status = thgl_draw_pass(gl, p, (unsigned)saved.framebuffer);
	thgl_leave(gl, &saved);
	return status;
}

static inline int thgl_measure(void *user, tickhud_texture *t) {
	const thgl *gl = (const thgl *)user;
	int bound = 0;
	if (!gl->IsTexture((unsigned)t->handle)) return tickhud_fail(TICKHUD_FAILED, "the current context has no such texture");
	gl->GetIntegerv(THGL_TEXTURE_BINDING_2D, &bound);
	gl->BindTexture(THGL_TEXTURE_2D, (unsigned)t->handle);
	gl->GetTexLevelParameteriv(THGL_TEXTURE_2D, 0, THGL_TEXTURE_WIDTH, &t->width);
	gl->GetTexLevelParameteriv(THGL_TEXTURE_2D, 0, THGL_TEXTURE_HEIGHT, &t->height);
	gl->BindTexture(THGL_TEXTURE_2D, (unsigned)bound);
	return 0;
}

/* Setting up -------------------------------------------------------------------------------------------- */

static inline void thgl_close(void *user) {
	thgl *gl = (thgl *)user;
	if (thgl_lives(gl)) {
		gl->DeleteProgram(gl->plain.name);
		gl->DeleteProgram(gl->srgb.name);
		gl->DeleteVertexArrays(1, &gl->vertex_array);
		gl->DeleteBuffers(2, gl->buffers);
		gl->DeleteFramebuffers(1, &gl->framebuffer);
	}
	free(gl);
}

static inline void thgl_add_shader(const thgl *gl, unsigned program, unsigned kind, const char *constants, const char *source) {
	const char *parts[] = {"#version 330 core\n", constants, source};
	unsigned shader = gl->CreateShader(kind);
	gl->ShaderSource(shader, 3, parts, NULL);
	gl->CompileShader(shader);
	gl->AttachShader(program, shader);
	gl->DeleteShader(shader); /* it lives on until the program goes */
}

static inline int thgl_link(const thgl *gl, thgl_program *p, const char *constants) {
	char log[1024] = "";
	int linked = 0;
	p->name = gl->CreateProgram();
	thgl_add_shader(gl, p->name, THGL_VERTEX_SHADER, constants,
		"uniform vec4 tickhudToClip;\n"
		"layout(location = 0) in vec2 pos; layout(location = 1) in vec4 color; layout(location = 2) in vec2 texel;\n"
		"out vec2 uv; out vec4 tint;\n"
		"void main() { gl_Position = vec4(pos * tickhudToClip.xy + tickhudToClip.zw, 0, 1); uv = texel; tint = color; }\n");
	/* Stored values are blended, so a texel that has been decoded from sRGB is encoded again. */
	thgl_add_shader(gl, p->name, THGL_FRAGMENT_SHADER, constants,
		"uniform sampler2D page;\n"
		"in vec2 uv; in vec4 tint; out vec4 color;\n"
		"void main() {\n"
		"  vec4 t = texture(page, uv);\n"
		"  if (decoded) t.rgb = mix(1.055 * pow(t.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * t.rgb, lessThan(t.rgb, vec3(0.0031308)));\n"
		"  color = t * tint;\n"
		"}\n");
	gl->LinkProgram(p->name);
	gl->GetProgramiv(p->name, THGL_LINK_STATUS, &linked);
	if (!linked) {
		gl->GetProgramInfoLog(p->name, sizeof log, NULL, log);
		gl->DeleteProgram(p->name);
		return tickhud_fail(TICKHUD_FAILED, log);
	}
	p->to_clip = gl->GetUniformLocation(p->name, "tickhudToClip");
	return 0;
}

/* There are two, since a software driver runs both sides of a branch, and every pixel would pay for sRGB. */
static inline int thgl_make_programs(thgl *gl) {
	int status = thgl_link(gl, &gl->plain, "const bool decoded = false;\n");
	if (status < 0) return status;
	status = thgl_link(gl, &gl->srgb, "const bool decoded = true;\n");
	if (status < 0) gl->DeleteProgram(gl->plain.name);
	return status;
}

static inline void thgl_make_buffers(thgl *gl) {
	thgl_saved saved;
	thgl_enter(gl, &saved);
	gl->GenFramebuffers(1, &gl->framebuffer);
	gl->GenBuffers(2, gl->buffers);
	gl->GenVertexArrays(1, &gl->vertex_array);
	gl->BindVertexArray(gl->vertex_array);
	gl->BindBuffer(THGL_ARRAY_BUFFER, gl->buffers[0]);
	gl->BindBuffer(THGL_ELEMENT_ARRAY_BUFFER, gl->buffers[1]);
	for (unsigned i = 0; i < 3; i++) gl->EnableVertexAttribArray(i);
	gl->VertexAttribPointer(0, 2, THGL_FLOAT, 0, sizeof(tickhud_vertex), (const void *)offsetof(tickhud_vertex, x));
	gl->VertexAttribPointer(1, 4, THGL_UNSIGNED_BYTE, 1, sizeof(tickhud_vertex), (const void *)offsetof(tickhud_vertex, color));
	gl->VertexAttribPointer(2, 2, THGL_FLOAT, 0, sizeof(tickhud_vertex), (const void *)offsetof(tickhud_vertex, u));
	thgl_leave(gl, &saved);
}

static inline int thgl_load(thgl *gl, thgl_loader load) {
	const char *version = NULL;
	char message[200];
	int missing = 0, profile = 0;
#define THGL_LOAD(result, name, parameters) \
	gl->name = (result (THGL_CALL *) parameters)load("gl" #name); \
	missing += !gl->name;
	THGL_FUNCTIONS(THGL_LOAD)
	if (gl->GetString) version = gl->GetString(THGL_VERSION);
	if (!version) return tickhud_fail(TICKHUD_FAILED, "tickhud_gl3_attach: no OpenGL context is current on this thread");
	if (missing || version[0] > '9' || strncmp(version, "3.3", 3) < 0) { /* OpenGL ES puts its name first */
		snprintf(message, sizeof message, "tickhud_gl3_attach: OpenGL 3.3 is needed, and the context is \"%.100s\"", version);
		return tickhud_fail(TICKHUD_FAILED, message);
	}
	gl->GetIntegerv(THGL_CONTEXT_PROFILE_MASK, &profile);
	gl->GetIntegerv(THGL_MAX_TEXTURE_SIZE, &gl->largest_side);
	gl->switches = profile & THGL_COMPATIBILITY_PROFILE_BIT ? THGL_SWITCHES : THGL_SWITCHES - 2;
	return 0;
}

static inline int thgl_attach(tickhud *hud, thgl_loader load) {
	tickhud_renderer renderer;
	thgl *gl;
	int status;
	if (!load) return tickhud_fail(TICKHUD_BAD_ARGUMENT, "tickhud_gl3_attach: get_proc_address is NULL");
	memset(&renderer, 0, sizeof renderer);
	renderer.size = sizeof renderer;
	status = tickhud_set_renderer(hud, &renderer); /* an earlier one goes first, or it might take the new objects for its own */
	if (status < 0) return status;
	gl = (thgl *)calloc(1, sizeof *gl);
	status = gl ? thgl_load(gl, load) : tickhud_fail(TICKHUD_FAILED, "tickhud_gl3_attach: there is no memory");
	if (status == 0) status = thgl_make_programs(gl);
	if (status < 0) {
		free(gl);
		return status;
	}
	thgl_make_buffers(gl);
	renderer.user = gl;
	renderer.render = thgl_render;
	renderer.measure = thgl_measure;
	renderer.close = thgl_close;
	status = tickhud_set_renderer(hud, &renderer);
	if (status < 0) thgl_close(gl);
	return status;
}

#endif
