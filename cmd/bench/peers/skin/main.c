// The models workload in plain C: each character is posed, skinned on the CPU, uploaded and drawn.
#include <math.h>

#include "../harness.h"

enum { JOINTS = 60, INFLUENCES = 4, KEYS = 31, RINGS = 100, AROUND = 50, VERTICES = RINGS * AROUND, INDICES = 6 * (RINGS - 1) * AROUND };
static const float TALL = 3, RADIUS = 0.25f;

typedef struct { float m[12]; } Matrix; // three rows of four
typedef struct { float x, y, z, w; } Quat;
typedef struct { float pos[3], normal[3]; } Vertex;
typedef struct { Vertex rest; int joints[INFLUENCES]; float weights[INFLUENCES]; } Bound;

static const char *VERTEX =
    "#version 330 core\nlayout(location=0) in vec3 pos; layout(location=1) in vec3 normal; out vec3 facing;"
    "void main(){ facing=normal; gl_Position=vec4(pos.x/12., (pos.y-pos.z*.5)/9., -pos.z/50., 1);}";
static const char *FRAGMENT =
    "#version 330 core\nin vec3 facing; out vec4 color;"
    "void main(){ color=vec4(vec3(.9,.55,.25)*(.4+.6*max(normalize(facing).z,0.)),1);}";

static Bound mesh[VERTICES];
static Vertex skinned[VERTICES];
static Quat keys[JOINTS][KEYS];
static Matrix inverse_binds[JOINTS];
static int n;

static Matrix translation(float x, float y, float z) { return (Matrix){{1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z}}; }

static Matrix multiply(const Matrix *a, const Matrix *b) {
  Matrix out;
  for (int row = 0; row < 12; row += 4) {
    for (int c = 0; c < 4; c++) out.m[row + c] = a->m[row] * b->m[c] + a->m[row + 1] * b->m[4 + c] + a->m[row + 2] * b->m[8 + c];
    out.m[row + 3] += a->m[row + 3];
  }
  return out;
}

// local is a joint's place in its parent, a fraction t of the way between two keys.
static Matrix local(Quat a, Quat b, float t) {
  float x = a.x + (b.x - a.x) * t, y = a.y + (b.y - a.y) * t, z = a.z + (b.z - a.z) * t, w = a.w + (b.w - a.w) * t;
  float s = 2 / (x * x + y * y + z * z + w * w);
  return (Matrix){{1 - s * (y * y + z * z), s * (x * y - w * z), s * (x * z + w * y), 0,
                   s * (x * y + w * z), 1 - s * (x * x + z * z), s * (y * z - w * x), TALL / JOINTS,
                   s * (x * z - w * y), s * (y * z + w * x), 1 - s * (x * x + y * y), 0}};
}

static void pose(Matrix palette[JOINTS], Matrix world, float seconds) {
  float place = fmodf(seconds, 1) * (KEYS - 1);
  int key = (int)place % (KEYS - 1);
  for (int j = 0; j < JOINTS; j++) {
    Matrix step = local(keys[j][key], keys[j][key + 1], place - key);
    world = multiply(&world, &step);
    palette[j] = multiply(&world, &inverse_binds[j]);
  }
}

static void skin(const Matrix palette[JOINTS]) {
  for (int v = 0; v < VERTICES; v++) {
    float m[12] = {0};
    for (int i = 0; i < INFLUENCES; i++)
      for (int k = 0; k < 12; k++) m[k] += mesh[v].weights[i] * palette[mesh[v].joints[i]].m[k];
    const float *p = mesh[v].rest.pos, *d = mesh[v].rest.normal;
    for (int axis = 0; axis < 3; axis++) {
      const float *row = m + 4 * axis;
      skinned[v].pos[axis] = row[0] * p[0] + row[1] * p[1] + row[2] * p[2] + row[3];
      skinned[v].normal[axis] = row[0] * d[0] + row[1] * d[1] + row[2] * d[2];
    }
  }
}

static void draw(int frame) {
  int side = (int)ceil(sqrt(n));
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  for (int i = 0; i < n; i++) {
    Matrix palette[JOINTS];
    pose(palette, translation(2 * (i % side) - side + 1, 0, 2 * (i / side) - side + 1), frame / 60.f + (float)i / n);
    skin(palette);
    glBufferData(GL_ARRAY_BUFFER, sizeof skinned, skinned, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, INDICES, GL_UNSIGNED_SHORT, 0);
  }
}

static void build_character(GLushort *index) {
  for (int j = 0; j < JOINTS; j++) {
    inverse_binds[j] = translation(0, -TALL / JOINTS * (j + 1), 0);
    for (int key = 0; key < KEYS; key++) {
      float half = 0.02f * sinf(2 * M_PI * key / (KEYS - 1) + j / 10.f);
      keys[j][key] = (Quat){0.6f * sinf(half), 0, 0.8f * sinf(half), cosf(half)};
    }
  }
  for (int v = 0; v < VERTICES; v++) {
    int ring = v / AROUND, next = ring * AROUND + (v + 1) % AROUND;
    float x = sinf(2 * M_PI * (v % AROUND) / AROUND), z = cosf(2 * M_PI * (v % AROUND) / AROUND);
    mesh[v].rest = (Vertex){{x * RADIUS, TALL * ring / RINGS, z * RADIUS}, {x, 0, z}};
    for (int i = 0; i < INFLUENCES; i++)
      mesh[v].joints[i] = ring * (JOINTS - INFLUENCES + 1) / RINGS + i, mesh[v].weights[i] = 1.f / INFLUENCES;
    int corners[6] = {v, next, next + AROUND, v, next + AROUND, v + AROUND};
    for (int i = 0; i < 6 && ring + 1 < RINGS; i++) *index++ = corners[i];
  }
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  n = atoi(argv[1]);
  static GLushort indices[INDICES];
  build_character(indices);
  SDL_Window *window = open_window();
  use_shaders(VERTEX, FRAGMENT);
  GLuint array, buffers[2];
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
  for (int i = 0; i < 2; i++) {
    glEnableVertexAttribArray(i);
    glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)(i * 3 * sizeof(float)));
  }
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  measure(window, atoi(argv[2]), draw);
}
