/* Tests tickhud_gl3.h. Usage: gl [CASE] */
#define GL_GLEXT_PROTOTYPES
#include "check.h"
#include "either.h"

#include <GL/gl.h>
#include <tickhud_gl3.h>

enum { W = 400, H = 300 };
typedef Uint8 Picture[H][W][4];

static SDL_Window *window;
static GLuint map;
static Picture want, got;

static SDL_GLContext open_context(int profile) {
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, profile == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
	SDL_GLContext context = SDL_GL_CreateContext(window);
	if (!CHECK(context)) exit(puts(SDL_GetError()));
	return context;
}

static tickhud *with_widgets(tickhud *hud) {
	TICKHUD_BIND(hud, "map", TICKHUD_TEXTURE, map);
	CHECK(load(hud, "<button anchor='top left' text='Go'/><gauge value='0.4' width='200' angle='10' opacity='0.7'/>"
		"<image anchor='bottom left' src='{map}' width='40' height='40'/>") > 0 && tickhud_advance(hud, 300) == 0);
	return hud;
}

static void clear(void) {
	glClearColor(0, 0.4f, 0, 1);
	glClear(GL_COLOR_BUFFER_BIT);
}

static void shoot(Picture into) {
	for (int y = 0; y < H; y++) glReadPixels(0, H - 1 - y, W, 1, GL_RGBA, GL_UNSIGNED_BYTE, into[y]);
}

static void check_picture(void) {
	tickhud *painter = with_widgets(open_plain());
	for (int i = 0; i < W * H; i++) memcpy(want[i / W][i % W], (Uint8[]){0, 102, 0, 255}, 4);
	CHECK(tickhud_paint(painter, want, W, H, 4 * W) == 0);
	tickhud_close(painter);
	shoot(got);
	CHECK(differing(want, got, W * H, 6) < 20 && got[20][20][1] != 102 && glGetError() == GL_NO_ERROR);
}

static void set_awkward_state(int compatible) {
	static const GLenum switches[] = {GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART};
	GLuint buffer, sampler, array;
	for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) glEnable(switches[i]);
	if (compatible) glEnable(GL_ALPHA_TEST);
	if (compatible) glAlphaFunc(GL_NEVER, 0);
	glGenBuffers(1, &buffer);
	glBindBuffer(GL_ARRAY_BUFFER, buffer);
	glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
	glGenVertexArrays(1, &array);
	glBindVertexArray(array);
	glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
	glGenSamplers(1, &sampler);
	glBindSampler(0, sampler);
	glActiveTexture(GL_TEXTURE3);
	glPixelStorei(GL_UNPACK_SKIP_ROWS, 5);
	glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
	glBlendFunc(GL_DST_COLOR, GL_ZERO);
	glBlendEquation(GL_MIN);
	glColorMask(1, 0, 1, 0);
	glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
	glViewport(1, 2, 3, 4);
	glScissor(4, 3, 2, 1);
}

static void read_state(GLint state[][4]) {
	static const GLenum names[32] = {
		GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART,
		GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_VERTEX_ARRAY_BINDING, GL_ACTIVE_TEXTURE,
		GL_CURRENT_PROGRAM, GL_UNPACK_SKIP_ROWS, GL_UNPACK_ROW_LENGTH, GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB,
		GL_COLOR_WRITEMASK, GL_POLYGON_MODE, GL_VIEWPORT, GL_SCISSOR_BOX, GL_DRAW_FRAMEBUFFER_BINDING, GL_COLOR_CLEAR_VALUE};
	for (int i = 0; names[i]; i++) glGetIntegerv(names[i], state[i]);
}

static void the_hosts_state_neither_counts_nor_changes(void) {
	for (int compatible = 0; compatible < 2; compatible++) {
		GLint before[32][4] = {{0}}, after[32][4] = {{0}};
		SDL_GLContext context = open_context(compatible ? SDL_GL_CONTEXT_PROFILE_COMPATIBILITY : SDL_GL_CONTEXT_PROFILE_CORE);
		clear();
		set_awkward_state(compatible);
		read_state(before);
		tickhud *hud = with_widgets(tickhud_sdl_open(window, NULL));
		CHECK(tickhud_gl3_attach(hud, SDL_GL_GetProcAddress) == 0 && tickhud_sdl_draw(hud) == 0 && tickhud_close(hud) == 0);
		read_state(after);
		CHECK(memcmp(before, after, sizeof before) == 0 && (!compatible || glIsEnabled(GL_ALPHA_TEST)));
		check_picture();
		SDL_GL_DestroyContext(context);
	}
}

static void a_lost_context_is_an_error_until_the_new_one_is_attached(void) {
	GLuint hosts;
	SDL_GLContext context = open_context(SDL_GL_CONTEXT_PROFILE_CORE);
	tickhud *hud = with_widgets(tickhud_sdl_open(window, NULL));
	CHECK(tickhud_gl3_attach(hud, SDL_GL_GetProcAddress) == 0 && tickhud_sdl_draw(hud) == 0);
	SDL_GL_DestroyContext(context);
	FAILS(tickhud_sdl_draw(hud), TICKHUD_FAILED, "has been lost");
	context = open_context(SDL_GL_CONTEXT_PROFILE_CORE);
	glGenTextures(1, &hosts); /* which has the number that the HUD's had */
	glBindTexture(GL_TEXTURE_2D, hosts);
	CHECK(tickhud_gl3_attach(hud, SDL_GL_GetProcAddress) == 0 && glIsTexture(hosts));
	for (int frame = 0; frame < 2; frame++) { /* the second uploads nothing */
		clear();
		CHECK(tickhud_sdl_draw(hud) == 0);
		check_picture();
	}
	tickhud_close(hud);
	SDL_GL_DestroyContext(context);
}

static void the_hosts_texture_shows_its_stored_values(void) {
	static const Uint8 texel[4] = {200, 100, 50, 255};
	SDL_GLContext context = open_context(SDL_GL_CONTEXT_PROFILE_CORE);
	tickhud *hud = tickhud_sdl_open(window, NULL);
	tickhud_gl3_attach(hud, SDL_GL_GetProcAddress);
	with_widgets(hud);
	for (int srgb = 0; srgb < 2; srgb++) {
		glGenTextures(1, &map);
		glBindTexture(GL_TEXTURE_2D, map);
		glTexImage2D(GL_TEXTURE_2D, 0, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
		clear();
		CHECK(tickhud_sdl_frame(hud) == 0);
		shoot(got);
		CHECK(differing(got[268][32], texel, 1, 2) == 0);
	}
	map = 0;
	tickhud_close(hud);
	SDL_GL_DestroyContext(context);
}

static void a_canvas_multiplies_the_output(void) {
	SDL_GLContext context = open_context(SDL_GL_CONTEXT_PROFILE_CORE);
	thgl *gl = calloc(1, sizeof *gl);
	CHECK(thgl_load(gl, (thgl_loader)(thgl_function)SDL_GL_GetProcAddress) == 0 && thgl_make_programs(gl) == 0);
	thgl_make_buffers(gl);
	render_lights(thgl_render, gl, W, H);
	shoot(got);
	CHECK(differing(got[10][10], (Uint8[]){200, 0, 100, 0}, 1, 2) == 0 && differing(got[H - 10][W - 10], (Uint8[]){0, 0, 100, 0}, 1, 2) == 0);
	thgl_close(gl);
	SDL_GL_DestroyContext(context);
}

static void no_context_is_an_error(void) {
	tickhud *hud = tickhud_sdl_open(window, NULL);
	FAILS(tickhud_gl3_attach(hud, SDL_GL_GetProcAddress), TICKHUD_FAILED, "no OpenGL context");
	CHECK(tickhud_gl3_attach(NULL, SDL_GL_GetProcAddress) == TICKHUD_BAD_HANDLE);
	tickhud_close(hud);
}

int main(int argc, char **argv) {
	static const Case cases[] = {
		CASE(the_hosts_state_neither_counts_nor_changes), CASE(a_lost_context_is_an_error_until_the_new_one_is_attached),
		CASE(the_hosts_texture_shows_its_stored_values), CASE(a_canvas_multiplies_the_output), CASE(no_context_is_an_error),
	};
	(void)argc;
	SDL_Init(SDL_INIT_VIDEO);
	window = open_window(W, H, SDL_WINDOW_OPENGL);
	int status = run_cases(cases, sizeof cases / sizeof *cases, argv[1]);
	SDL_Quit();
	return status;
}
