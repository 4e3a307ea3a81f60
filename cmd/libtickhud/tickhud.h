/* tickhud: a game's HUD, made in a file and driven from C or C++.
 *
 * This header is all of the library, which links neither SDL nor OpenGL. Most programs
 * include tickhud_sdl2.h or tickhud_sdl3.h, which feed it events and draw its frames.
 * The manual's page "C and C++" has examples, and what Go's runtime means for a host.
 *
 * Errors   A function that returns an int returns one of the negative codes below if it
 *          fails. tickhud_error then says why.
 * Pointers The library copies what it is given, and what it passes to a callback is good
 *          until that returns. The exceptions are marked "Kept".
 * Text     is UTF-8. A name that is not is refused; in a value, bad bytes show as U+FFFD.
 * Threads  Any thread may use a HUD, but one at a time: a second gets TICKHUD_BUSY. Callbacks
 *          run on the caller's thread, and must return: no exception or longjmp may leave them.
 *          An action may call what is not marked "Not in an action". Other callbacks get TICKHUD_BUSY.
 * Structs  that start with `size` may gain fields. Zero yours, and set that to its sizeof.
 */
#ifndef TICKHUD_H
#define TICKHUD_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It goes up when something is added. A library serves the headers of its own version and all earlier ones. */
#define TICKHUD_VERSION 1
int tickhud_version(void);

enum {
	TICKHUD_BAD_HANDLE = -1,   /* the HUD is NULL or closed */
	TICKHUD_BAD_ARGUMENT = -2,
	TICKHUD_BAD_FILE = -3,     /* the message has a line "name:line: cause" for each mistake */
	TICKHUD_BUSY = -4,         /* another call is under way */
	TICKHUD_FAILED = -5
};

/* Returns why this thread's last failed call failed, or "". Kept until its next failure. */
const char *tickhud_error(void);
/* Sets that message, for a callback or a header that fails, and returns code. */
int tickhud_fail(int code, const char *message);

/* Opening and closing ------------------------------------------------------------------- */

typedef struct tickhud tickhud;
typedef struct tickhud_rect { float x, y, width, height; } tickhud_rect;

/* What a HUD needs of a window system. Any callback may be NULL. Kept: user, until close is called. */
typedef struct tickhud_platform {
	size_t size;
	void *user;
	int tag; /* any number that tells this kind of platform from others */
	void (*copy)(void *user, const char *text);
	const char *(*paste)(void *user);                         /* the clipboard, which is copied at once */
	uint32_t (*keycap)(void *user, int scancode);             /* the key's character in the player's layout, or 0 */
	void (*edit_text)(void *user, const tickhud_rect *caret); /* often while a field is edited, and then once with NULL */
	void (*close)(void *user);
} tickhud_platform;

/* Returns an empty HUD, or NULL. version is TICKHUD_VERSION, and platform may be NULL. */
tickhud *tickhud_open(int version, const tickhud_platform *platform);
/* Ends its recording, and closes its renderer and its platform. Not in an action. */
int tickhud_close(tickhud *hud);
/* Returns the user of a platform that has that tag, or NULL. */
void *tickhud_platform_user(tickhud *hud, int tag);

enum {
	TICKHUD_SCALE = 1,    /* makes everything so many times as large; at first 1 */
	TICKHUD_SAFE_LEFT,    /* these keep widgets from the edges; at first 12 */
	TICKHUD_SAFE_TOP,
	TICKHUD_SAFE_RIGHT,
	TICKHUD_SAFE_BOTTOM,
	TICKHUD_VOLUME,       /* from 0 to 1; at first 1 */
	TICKHUD_SWAP_CONFIRM, /* 1: the pad's right-hand button confirms */
	TICKHUD_STAND_INS,    /* 1: later loads take what is not bound from the file's <sample>, or make it up */
	TICKHUD_LIVE_RELOAD,  /* 1: reload four times a second; mistakes come as warnings */
	TICKHUD_INSPECTOR     /* 1: open it; 0: close it. After either, F3 does so too. */
};
int tickhud_set(tickhud *hud, int setting, double value);

/* Values and actions: declare them, and then load the files that name them -------------- */

/* Types. Where one is used, so is the size of the variable, which is checked against it. */
enum {
	TICKHUD_INT = 1, /* a signed integer or an enum of any size */
	TICKHUD_UINT,
	TICKHUD_FLOAT,   /* float or double */
	TICKHUD_BOOL,    /* bool, or an integer that is true unless it is 0 */
	TICKHUD_CHARS,   /* char[N]; what a file writes is cut to fit, with its NUL */
	TICKHUD_STRING,  /* const char *, which may be NULL; a file cannot write it */
	TICKHUD_COLOR,   /* the bytes red, green, blue and alpha, as SDL_Color */
	TICKHUD_POINT,   /* two floats, as SDL_FPoint */
	TICKHUD_TEXTURE, /* one of the renderer's, such as an SDL_Texture * or a GLuint; 0 for none */
	TICKHUD_COUNTER  /* an integer, as an event with no details that fires when it goes up */
};

/* Gives files a variable. They read it, and all that it leads to, whenever they load, advance or take
 * input, and their controls and statements write it. Kept: at, until those files are unloaded: binding
 * the name again is only for later loads. For what moves, bind a pointer to it: see tickhud_pointer. */
int tickhud_bind(tickhud *hud, const char *name, int type, void *at, size_t size);
#define TICKHUD_BIND(hud, name, type, variable) tickhud_bind(hud, name, type, &(variable), sizeof(variable))

/* Returns a new type of struct, with no fields yet. */
int tickhud_struct(tickhud *hud, size_t size);
int tickhud_field(tickhud *hud, int of, const char *name, int type, size_t offset, size_t size);
#define TICKHUD_FIELD(hud, of, name, type, Struct, member) \
	tickhud_field(hud, of, name, type, offsetof(Struct, member), sizeof(((Struct *)0)->member))

/* These return the type of an array of items, and of a pointer to them. count names an integer that says how
 * many there are: a field of the same struct, or else a bound variable. Files cannot write that one.
 * With a NULL count an array is full, and a pointer leads to one item. What is behind NULL reads as zero.
 * A pointer has at most 1,048,576 items. Both may change at any time, in an action too. */
int tickhud_array(tickhud *hud, int item, size_t item_size, const char *count);
int tickhud_pointer(tickhud *hud, int item, size_t item_size, const char *count);

/* Declares an event, whose details are of a type; with 0 and 0 it has none. */
int tickhud_event(tickhud *hud, const char *name, int type, size_t size);
/* Says that it has happened. Strings in the details are copied. Kept: what other pointers in
 * them lead to, until the event has fired 64 more times. The copies move each time that it fires. */
int tickhud_fire(tickhud *hud, const char *name, const void *details, size_t size);

typedef union tickhud_argument {
	int64_t integer;  /* for TICKHUD_INT, TICKHUD_UINT and TICKHUD_BOOL */
	double number;    /* TICKHUD_FLOAT */
	const char *text; /* TICKHUD_STRING */
	uint8_t color[4];
	float point[2];
	void *pointer;    /* a struct: the program's own, and never NULL */
} tickhud_argument;
typedef void (*tickhud_callback)(void *user, const tickhud_argument *arguments);

/* Declares an action. Kept: user, until the files that use it are unloaded. */
int tickhud_action(tickhud *hud, const char *name, tickhud_callback callback, void *user);
/* Gives an action one more parameter. A file that passes anything else does not load. */
int tickhud_parameter(tickhud *hud, const char *action, int type);

/* Says which controls do something, for a file's binding= and <prompt>: "Space PadX". player is 0 for all. */
int tickhud_controls(tickhud *hud, int player, const char *name, const char *controls);
/* Keeps a control, such as "Tab", for the host even under a dialog, or gives it back. */
int tickhud_reserve(tickhud *hud, const char *control, int reserved);

/* Files ---------------------------------------------------------------------------------- */

/* Shows a HUD file above those that are there, and returns its number. Its pictures, fonts,
 * sounds and translations come from its folder. */
int tickhud_load(tickhud *hud, const char *path);

/* Files from an archive or from memory. Kept: user, until the file is unloaded. */
typedef struct tickhud_reader {
	size_t size;
	void *user;
	const void *(*read)(void *user, const char *name, size_t *size); /* NULL if there is no such file */
	void (*release)(void *user, const void *bytes);                  /* called once they are copied; may be NULL */
} tickhud_reader;
int tickhud_load_with(tickhud *hud, const char *name, const tickhud_reader *reader);

int tickhud_unload(tickhud *hud, int file);
/* Loads again whatever has changed, and returns 1 if anything has. What has a mistake stays
 * as it was, and fails once. It does nothing during a recording. Not in an action. */
int tickhud_reload(tickhud *hud);
/* Returns the next mistake that has not stopped anything, or NULL. Kept until the next call of it. */
const char *tickhud_warning(tickhud *hud);
/* Records input and values to a file, for the editor and the audit. Start before any time has
 * passed. A NULL path ends it, and fails if a write has. Not in an action. */
int tickhud_record(tickhud *hud, const char *path);

/* Input and time. Positions are in the host's units, such as a window's points ------------- */

/* density is the pixels in one unit. */
int tickhud_resize(tickhud *hud, float width, float height, float density);

enum {
	TICKHUD_KEY_PRESS = 1, /* code is an SDL scancode; character, mods; count is 1 for a repeat */
	TICKHUD_KEY_RELEASE,
	TICKHUD_TEXT_INPUT,    /* text, which may end in the middle of a character */
	TICKHUD_TEXT_EDIT,     /* an input method's text so far; cursor and length, in characters */
	TICKHUD_MOUSE_MOVE,    /* x, y */
	TICKHUD_MOUSE_PRESS,   /* x, y, mods; code is 1 left, 2 middle, 3 right; count is the clicks */
	TICKHUD_MOUSE_RELEASE,
	TICKHUD_MOUSE_LEAVE,
	TICKHUD_MOUSE_WHEEL,   /* x and y are notches, to the right and away from the user; mods */
	TICKHUD_TOUCH_PRESS,   /* x, y; device is the finger */
	TICKHUD_TOUCH_MOVE,
	TICKHUD_TOUCH_RELEASE,
	TICKHUD_PAD_ADDED,     /* device */
	TICKHUD_PAD_REMOVED,
	TICKHUD_PAD_PRESS,     /* device; code is SDL's number for the button */
	TICKHUD_PAD_RELEASE,
	TICKHUD_PAD_MOVE,      /* device; code is SDL's number for the axis; x is from -1 to 1 */
	TICKHUD_FOCUS_LOST,
	TICKHUD_FOCUS_GAINED,
	TICKHUD_KEYMAP_CHANGED
};
enum { TICKHUD_SHIFT = 1, TICKHUD_CTRL = 2, TICKHUD_ALT = 4, TICKHUD_SUPER = 8 };

typedef struct tickhud_input {
	size_t size;
	int kind, code, mods, count;
	uint32_t character;
	float x, y;
	int64_t device;
	const char *text;
	int cursor, length;
} tickhud_input;

/* Returns 1 if the HUD has consumed the input, and 0 if it is the host's. Not in an action. */
int tickhud_handle(tickhud *hud, const tickhud_input *input);
/* Reads the values, and lets up to an hour of ticks pass, 300 to the second. Not in an action. */
int tickhud_advance(tickhud *hud, int64_t ticks);
/* Does so for wall time that has gone by, and carries over what is less than a tick. Not in an action. */
int tickhud_elapse(tickhud *hud, int64_t nanoseconds);

enum {
	TICKHUD_WANTS_KEYBOARD = 1, /* for hosts that poll: keys and pads are the HUD's just now */
	TICKHUD_WANTS_POINTER = 2,
	TICKHUD_MODAL = 4,          /* something keeps all input from the host */
	TICKHUD_NEEDS_REDRAW = 8
};
/* Returns those that hold. */
int tickhud_status(tickhud *hud);
/* Makes TICKHUD_NEEDS_REDRAW hold until the next drawing, as for a window that has been uncovered. */
int tickhud_redraw(tickhud *hud);
/* Returns the milliseconds, up to a minute, until the HUD changes by itself. */
int tickhud_timeout(tickhud *hud);
/* Returns 1 if a press there would be consumed. */
int tickhud_covers(tickhud *hud, float x, float y);
/* Returns 1, with its area, if a widget with that id shows. */
int tickhud_find(tickhud *hud, const char *id, tickhud_rect *area);

/* Sound and narration. Kept: user, until it is replaced ------------------------------------ */

/* Writes what plays next: count frames at 48,000 a second, each a left and a right sample. Any thread
 * may call it at any time, such as an audio callback. If it fails it writes silence. */
int tickhud_mix(tickhud *hud, float *frames, int count);
/* For a host that plays sounds itself: name is as the file has it. */
int tickhud_on_sound(tickhud *hud, void (*play)(void *user, const char *name), void *user);

typedef struct tickhud_speech {
	size_t size;
	const char *text;     /* plain words */
	const char *language; /* such as "pt-BR", or "" */
	int player;           /* 0 for everybody */
	int interrupts;       /* it takes the place of what is being said */
} tickhud_speech;
/* Turns narration on, or off with NULL. say should not wait for the speech. */
int tickhud_on_speech(tickhud *hud, void (*say)(void *user, const tickhud_speech *speech), void *user);

/* Drawing. Each pixel is the texel times the vertex colour, blended --------------------------- */

enum {
	TICKHUD_NEAREST = 1,       /* it is not filtered */
	TICKHUD_CANVAS = 2,        /* passes draw into it */
	TICKHUD_PREMULTIPLIED = 4,
	TICKHUD_UPSIDE_DOWN = 8,   /* its bottom row comes first, as when OpenGL has drawn into it */
	TICKHUD_BORROWED = 16      /* it is the host's own, from a TICKHUD_TEXTURE */
};

/* Those to make have bytes of red, green, blue and alpha, are not sRGB, and are clamped at their edges. */
typedef struct tickhud_texture {
	size_t size;
	struct tickhud_texture *next;
	uintptr_t handle; /* the renderer sets it as it makes one; 0 until then */
	int width, height, flags;
} tickhud_texture;

typedef struct tickhud_update {
	size_t size;
	const struct tickhud_update *next;
	const tickhud_texture *texture;
	int x, y, width, height, pitch; /* pitch is the bytes from one row to the next */
	const void *pixels;
} tickhud_update;

/* With their factors for glBlendFuncSeparate. The second and third come only with borrowed textures. */
enum {
	TICKHUD_BLEND_PREMULTIPLIED, /* ONE, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA */
	TICKHUD_BLEND_STRAIGHT,      /* SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA */
	TICKHUD_BLEND_ADD,           /* SRC_ALPHA, ONE, ZERO, ONE */
	TICKHUD_BLEND_MULTIPLY       /* DST_COLOR, ONE_MINUS_SRC_ALPHA, ZERO, ONE */
};

/* One draw call of triangles, wound either way. Its indices count from its first vertex. */
typedef struct tickhud_batch {
	size_t size;
	const struct tickhud_batch *next;
	const tickhud_texture *texture;
	int blend, first_vertex, vertex_count, first_index, index_count;
} tickhud_batch;

/* Drawing on one target, in pixels from its top left. */
typedef struct tickhud_pass {
	size_t size;
	const struct tickhud_pass *next;
	const tickhud_texture *target; /* NULL for the output, which comes last */
	int width, height;
	int clears; /* all of the target is first set to backdrop */
	uint8_t backdrop[4];
	int scissor[4]; /* x, y, width and height */
	const tickhud_batch *batches;
} tickhud_pass;

typedef struct tickhud_vertex { float x, y; uint8_t color[4]; float u, v; } tickhud_vertex;

/* A renderer goes through the four lists in this order, and does all of the first even if it then fails. */
typedef struct tickhud_frame {
	size_t size;
	const tickhud_texture *drop; /* one that was never made has no handle */
	tickhud_texture *make;
	const tickhud_update *updates;
	const tickhud_pass *passes;
	const tickhud_vertex *vertices;
	const uint32_t *indices;
	int vertex_count, index_count;
	int kept; /* the vertices and the indices are as in the last frame */
} tickhud_frame;

/* Callbacks that fail return tickhud_fail(...). Any may be NULL. Kept: user, until close is called. */
typedef struct tickhud_renderer {
	size_t size;
	void *user;
	/* After a failure all textures are dropped and made again. Without it, the host calls tickhud_paint. */
	int (*render)(void *user, const tickhud_frame *frame);
	/* Fills in the width, height and flags of a borrowed texture, when it is first seen. */
	int (*measure)(void *user, tickhud_texture *texture);
	/* For tickhud_paint: copies a borrowed texture, in rows with no gaps. */
	int (*read)(void *user, const tickhud_texture *texture, void *pixels);
	void (*close)(void *user); /* after a last frame, which only drops */
} tickhud_renderer;

/* Closes any earlier renderer. Not in an action. */
int tickhud_set_renderer(tickhud *hud, const tickhud_renderer *renderer);
/* Has the renderer draw the HUD over all of an output of so many pixels. Not in an action. */
int tickhud_draw(tickhud *hud, int width, int height);
/* Draws it in software, over pixels that are bytes of red, green, blue and alpha. Not in an action. */
int tickhud_paint(tickhud *hud, void *pixels, int width, int height, int pitch);
/* Has the next frame drop all textures and make them again, as after a device reset. Not in an action. */
int tickhud_reset(tickhud *hud);

/* Says that one of the host's textures is TICKHUD_PREMULTIPLIED or TICKHUD_UPSIDE_DOWN. */
int tickhud_texture_flags(tickhud *hud, uintptr_t handle, int flags);
/* Call it before destroying or resizing a texture that has been shown. The library keeps its handle until then. */
int tickhud_forget_texture(tickhud *hud, uintptr_t handle);

#ifdef __cplusplus
}
#endif

#endif
