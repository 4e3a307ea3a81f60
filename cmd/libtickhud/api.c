// The functions of tickhud.h. Each brings its structs up to this version's, and crosses into Go.

#include "_cgo_export.h"

// CROSS is the rest of a function that returns what a call of Go does. That may name caller.
#define CROSS(call) \
	Caller caller = {(uintptr_t)hud, borderThread()}; \
	int result = borderEnter(); \
	if (result < 0) return result; \
	result = call; \
	borderLeave(); \
	return result

// Whatever is this low has been worked out from NULL, as &player->score is.
static void *orNull(const void *p) { return (uintptr_t)p < 4096 ? NULL : (void *)p; }

// COPY declares a whole struct, with as much as the host's has. last is its last field in version 1.
#define COPY(type, copy, given, last) \
	type copy; \
	if (!copySized(&copy, sizeof copy, given, offsetof(type, last) + sizeof copy.last)) \
	return tickhud_fail(TICKHUD_BAD_ARGUMENT, "the " #type " is NULL, or its size is not set to its sizeof")

static int copySized(void *to, size_t size, const void *from, size_t least) {
	enum { most = 4096 }; // more is a size that was never set
	size_t given = orNull(from) ? *(const size_t *)from : 0;
	if (given < least || given > most) return 0;
	memset(to, 0, size);
	memcpy(to, from, given < size ? given : size);
	return 1;
}

int tickhud_version(void) { return TICKHUD_VERSION; }

static int openInto(uintptr_t *opened, int version, const tickhud_platform *platform) {
	const tickhud_platform none = {.size = sizeof none};
	const tickhud *hud = NULL;
	COPY(tickhud_platform, copy, platform ? platform : &none, close);
	CROSS(goOpen(caller, version, &copy, opened));
}

tickhud *tickhud_open(int version, const tickhud_platform *platform) {
	uintptr_t opened = 0;
	openInto(&opened, version, platform);
	return (tickhud *)opened;
}

int tickhud_close(tickhud *hud) { CROSS(goClose(caller)); }

static int platformUserInto(tickhud *hud, int tag, uintptr_t *user) { CROSS(goPlatformUser(caller, tag, user)); }

void *tickhud_platform_user(tickhud *hud, int tag) {
	uintptr_t user = 0;
	platformUserInto(hud, tag, &user);
	return (void *)user;
}

int tickhud_set(tickhud *hud, int setting, double value) { CROSS(goSet(caller, setting, value)); }

int tickhud_bind(tickhud *hud, const char *name, int type, void *at, size_t size) {
	CROSS(goBind(caller, orNull(name), type, orNull(at), size));
}

int tickhud_struct(tickhud *hud, size_t size) { CROSS(goStruct(caller, size)); }

int tickhud_field(tickhud *hud, int of, const char *name, int type, size_t offset, size_t size) {
	CROSS(goField(caller, of, orNull(name), type, offset, size));
}

int tickhud_array(tickhud *hud, int item, size_t item_size, const char *count) { CROSS(goArray(caller, item, item_size, orNull(count))); }

int tickhud_pointer(tickhud *hud, int item, size_t item_size, const char *count) { CROSS(goPointer(caller, item, item_size, orNull(count))); }

int tickhud_event(tickhud *hud, const char *name, int type, size_t size) { CROSS(goEvent(caller, orNull(name), type, size)); }

int tickhud_fire(tickhud *hud, const char *name, const void *details, size_t size) {
	CROSS(goFire(caller, orNull(name), orNull(details), size));
}

int tickhud_action(tickhud *hud, const char *name, tickhud_callback callback, void *user) {
	CROSS(goAction(caller, orNull(name), callback, (uintptr_t)user));
}

int tickhud_parameter(tickhud *hud, const char *action, int type) { CROSS(goParameter(caller, orNull(action), type)); }

int tickhud_controls(tickhud *hud, int player, const char *name, const char *controls) {
	CROSS(goControls(caller, player, orNull(name), orNull(controls)));
}

int tickhud_reserve(tickhud *hud, const char *control, int reserved) { CROSS(goReserve(caller, orNull(control), reserved)); }

int tickhud_load(tickhud *hud, const char *path) { CROSS(goLoad(caller, orNull(path))); }

int tickhud_load_with(tickhud *hud, const char *name, const tickhud_reader *reader) {
	COPY(tickhud_reader, copy, reader, release);
	CROSS(goLoadWith(caller, orNull(name), &copy));
}

int tickhud_unload(tickhud *hud, int file) { CROSS(goUnload(caller, file)); }

int tickhud_reload(tickhud *hud) { CROSS(goReload(caller)); }

static int warningInto(tickhud *hud, char **warning) { CROSS(goWarning(caller, warning)); }

const char *tickhud_warning(tickhud *hud) {
	char *warning = NULL;
	warningInto(hud, &warning);
	return warning;
}

int tickhud_record(tickhud *hud, const char *path) { CROSS(goRecord(caller, orNull(path))); }

int tickhud_resize(tickhud *hud, float width, float height, float density) { CROSS(goResize(caller, width, height, density)); }

int tickhud_handle(tickhud *hud, const tickhud_input *input) {
	COPY(tickhud_input, copy, input, length);
	copy.text = orNull(copy.text);
	CROSS(goHandle(caller, &copy));
}

int tickhud_advance(tickhud *hud, int64_t ticks) { CROSS(goAdvance(caller, ticks)); }

int tickhud_elapse(tickhud *hud, int64_t nanoseconds) { CROSS(goElapse(caller, nanoseconds)); }

int tickhud_status(tickhud *hud) { CROSS(goStatus(caller)); }

int tickhud_redraw(tickhud *hud) { CROSS(goRedraw(caller)); }

int tickhud_timeout(tickhud *hud) { CROSS(goTimeout(caller)); }

int tickhud_covers(tickhud *hud, float x, float y) { CROSS(goCovers(caller, x, y)); }

int tickhud_find(tickhud *hud, const char *id, tickhud_rect *area) { CROSS(goFind(caller, orNull(id), orNull(area))); }

int tickhud_mix(tickhud *hud, float *frames, int count) {
	if (orNull(frames) && count > 0) memset(frames, 0, (size_t)count * 2 * sizeof *frames);
	CROSS(goMix(caller, orNull(frames), count));
}

int tickhud_on_sound(tickhud *hud, SoundCallback play, void *user) { CROSS(goOnSound(caller, play, (uintptr_t)user)); }

int tickhud_on_speech(tickhud *hud, SpeechCallback say, void *user) { CROSS(goOnSpeech(caller, say, (uintptr_t)user)); }

int tickhud_set_renderer(tickhud *hud, const tickhud_renderer *renderer) {
	COPY(tickhud_renderer, copy, renderer, close);
	CROSS(goSetRenderer(caller, &copy));
}

int tickhud_draw(tickhud *hud, int width, int height) { CROSS(goDraw(caller, width, height)); }

int tickhud_paint(tickhud *hud, void *pixels, int width, int height, int pitch) {
	CROSS(goPaint(caller, orNull(pixels), width, height, pitch));
}

int tickhud_reset(tickhud *hud) { CROSS(goReset(caller)); }

int tickhud_texture_flags(tickhud *hud, uintptr_t handle, int flags) { CROSS(goTextureFlags(caller, handle, flags)); }

int tickhud_forget_texture(tickhud *hud, uintptr_t handle) { CROSS(goForgetTexture(caller, handle)); }
