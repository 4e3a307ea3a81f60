// What the C programs share: a window with OpenGL 3.3, a shader, and the clock.
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 1024, HEIGHT = 768, WARM_UP = 20 };

static SDL_Window *open_window(void) {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_Window *window = SDL_CreateWindow("peer", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
  if (!window || !SDL_GL_CreateContext(window)) fprintf(stderr, "%s\n", SDL_GetError()), exit(1);
  SDL_GL_SetSwapInterval(0);
  return window;
}

static void attach(GLuint program, GLenum kind, const char *source) {
  GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static void use_shaders(const char *vertex, const char *fragment) {
  GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, vertex);
  attach(program, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  glUseProgram(program);
  if (glGetError()) fputs("the shaders do not link\n", stderr), exit(1);
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

// measure calls draw for each frame, and prints the figures.
static void measure(SDL_Window *window, int frames, void (*draw)(int frame)) {
  double *times = malloc((WARM_UP + frames) * sizeof *times);
  for (int frame = 0; frame < WARM_UP + frames; frame++) {
    Uint64 start = SDL_GetPerformanceCounter();
    SDL_PumpEvents();
    draw(frame);
    SDL_GL_SwapWindow(window);
    times[frame] = 1000.0 * (SDL_GetPerformanceCounter() - start) / SDL_GetPerformanceFrequency();
  }
  times += WARM_UP;
  qsort(times, frames, sizeof *times, ascending);
  printf("{\"ms\": %f, \"p99\": %f}\n", times[frames / 2], times[frames * 99 / 100]);
}
