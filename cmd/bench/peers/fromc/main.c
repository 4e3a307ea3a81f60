// The board of gauges and buttons as a HUD file, driven through the C library up to finished vertices.
// Usage: fromc N FRAMES rest|move|all|repeat
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tickhud.h>
#include <time.h>

enum { WARM_UP = 20 };

typedef struct { int gauge, button; } Pair;

#define GAUGE(value) "<gauge width='88' height='20' max='100' value='{" value "}' text='Item {" value "}'/>"
#define BUTTON(value) "<button width='88' height='20' text='Item {" value "}'/>"
#define PLACED "gap='4' anchor='top left' pos='0 {slide}'"

// Written out, it is the tree of the Go benchmark. A repeat puts each pair in a row, within a row of its own.
static char *write_board(int pairs, int repeats) {
  char *text;
  size_t size;
  FILE *file = open_memstream(&text, &size);
  fputs("<hud version='2'><theme fade='0s'/>", file);
  if (repeats) {
    fputs("<repeat each='{pairs}' as='p' layout='grid' columns='10' " PLACED "><row gap='4'>" GAUGE("p.gauge") BUTTON("p.button") "</row></repeat>", file);
  } else {
    fputs("<grid columns='20' " PLACED ">", file);
    for (int i = 0; i < pairs; i++) fprintf(file, GAUGE("pairs[%d].gauge") BUTTON("pairs[%d].button"), i, i, i);
    fputs("</grid>", file);
  }
  fputs("</hud>", file);
  fclose(file);
  return text;
}

static const void *read_board(void *board, const char *name, size_t *size) {
  (void)name;
  *size = strlen(board);
  return board;
}

static int count_vertices(void *count, const tickhud_frame *frame) {
  *(int *)count = frame->vertex_count;
  return 0;
}

static void check(int result) {
  if (result < 0) fprintf(stderr, "%s\n", tickhud_error()), exit(1);
}

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) { return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b); }

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: fromc N FRAMES rest|move|all|repeat\n", stderr), 2;
  const int n = atoi(argv[1]) / 2 * 2, frames = atoi(argv[2]), stride = strcmp(argv[3], "all") ? 100 : 1, moves = !strcmp(argv[3], "move");
  const int width = 20 * 92 + 24, height = n / 20 * 24 + 100;
  int *values = calloc(n, sizeof *values), pair_count = n / 2, slide = 0, vertices = 0;
  double *times = calloc(frames, sizeof *times);
  for (int i = 0; i < n; i++) values[i] = i % 97;

  tickhud *hud = tickhud_open(TICKHUD_VERSION, NULL);
  int pair = tickhud_struct(hud, sizeof(Pair));
  TICKHUD_FIELD(hud, pair, "gauge", TICKHUD_INT, Pair, gauge);
  TICKHUD_FIELD(hud, pair, "button", TICKHUD_INT, Pair, button);
  TICKHUD_BIND(hud, "pairs", tickhud_pointer(hud, pair, sizeof(Pair), "pair-count"), values);
  TICKHUD_BIND(hud, "pair-count", TICKHUD_INT, pair_count);
  TICKHUD_BIND(hud, "slide", TICKHUD_INT, slide);
  check(tickhud_resize(hud, width, height, 1));
  check(tickhud_set_renderer(hud, &(tickhud_renderer){.size = sizeof(tickhud_renderer), .user = &vertices, .render = count_vertices}));
  char *board = write_board(pair_count, !strcmp(argv[3], "repeat"));
  check(tickhud_load_with(hud, "board.xml", &(tickhud_reader){.size = sizeof(tickhud_reader), .user = board, .read = read_board}));

  for (int frame = 0; frame < frames + WARM_UP; frame++) {
    const double start = now();
    for (int i = frame % stride; i < n; i += stride) values[i] = (values[i] + 1) % 100;
    if (moves) slide = frame % 50;
    check(tickhud_handle(hud, &(tickhud_input){.size = sizeof(tickhud_input), .kind = TICKHUD_MOUSE_MOVE, .x = frame * 7 % 1800, .y = frame * 3 % 1100}));
    check(tickhud_advance(hud, 5));
    check(tickhud_draw(hud, width, height));
    if (frame >= WARM_UP) times[frame - WARM_UP] = now() - start;
  }
  if (vertices < n * 4 * 6) return fprintf(stderr, "%d vertices are too few for each widget's letters\n", vertices), 1;
  qsort(times, frames, sizeof *times, ascending);
  printf("{\"ms\": %f, \"p99\": %f}\n", times[frames / 2], times[frames * 99 / 100]);
}
