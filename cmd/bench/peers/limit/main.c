// The workload as one instanced draw from a flat array: about the least work that it can take.
#include "../harness.h"

typedef struct { float x, y, angle, vx, vy; } Body;

static const char *VERTEX =
    "#version 330 core\nlayout(location=0) in vec3 body; out vec2 uv;"
    "void main(){ uv=vec2(gl_VertexID&1,gl_VertexID>>1); vec2 p=(uv-.5)*16.; float c=cos(body.z),s=sin(body.z);"
    "gl_Position=vec4((vec2(c*p.x-s*p.y,s*p.x+c*p.y)+body.xy)/vec2(512,384)-1.,0,1);}";
static const char *FRAGMENT =
    "#version 330 core\nin vec2 uv; uniform sampler2D image; out vec4 color; void main(){color=texture(image,uv);}";

static Body *bodies;
static int n;

static void draw(int frame) {
  (void)frame;
  for (Body *b = bodies, *end = bodies + n; b < end; b++) {
    b->x += b->vx, b->y += b->vy;
    b->angle += 0.0175f;
    if (b->x < 0 || b->x > WIDTH) b->vx = -b->vx;
    if (b->y < 0 || b->y > HEIGHT) b->vy = -b->vy;
  }
  glClear(GL_COLOR_BUFFER_BIT);
  glBufferData(GL_ARRAY_BUFFER, n * sizeof *bodies, bodies, GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, n);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  n = atoi(argv[1]);
  SDL_Window *window = open_window();
  use_shaders(VERTEX, FRAGMENT);
  GLuint array, buffer, texture, pixels[256];
  for (int i = 0; i < 256; i++) pixels[i] = 0xc0ff8040;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Body), 0);
  glVertexAttribDivisor(0, 1);
  bodies = malloc(n * sizeof *bodies);
  for (int i = 0; i < n; i++)
    bodies[i] = (Body){drand48() * 1024, drand48() * 768, drand48() * 6.28, drand48() * 4 - 2, drand48() * 4 - 2};
  measure(window, atoi(argv[2]), draw);
}
