// Calls the host's callbacks, with its own signal mask. One that is NULL does nothing.

#include "border.h"

#define IN_HOST(callback, statement) \
	if (callback) { \
		borderLeave(); \
		statement; \
		borderEnter(); \
	}

// ASK is the rest of a function that returns what a callback does. It sees that a failure has a message of its own.
#define ASK(callback, call) \
	const char *before = tickhud_error(); \
	int result = 0; \
	IN_HOST(callback, result = call) \
	return result < 0 && tickhud_error() == before ? tickhud_fail(result, "the renderer has failed, and has not said why with tickhud_fail") : result

void hostAction(tickhud_callback callback, uintptr_t user, const tickhud_argument *arguments) {
	IN_HOST(callback, callback((void *)user, arguments))
}

void hostSound(SoundCallback play, uintptr_t user, Text name) { IN_HOST(play, play((void *)user, name)) }

void hostSpeech(SpeechCallback say, uintptr_t user, const tickhud_speech *speech) { IN_HOST(say, say((void *)user, speech)) }

void hostCopy(const tickhud_platform *p, Text text) { IN_HOST(p->copy, p->copy(p->user, text)) }

Text hostPaste(const tickhud_platform *p) {
	Text text = NULL;
	IN_HOST(p->paste, text = p->paste(p->user))
	return text;
}

uint32_t hostKeycap(const tickhud_platform *p, int scancode) {
	uint32_t character = 0;
	IN_HOST(p->keycap, character = p->keycap(p->user, scancode))
	return character;
}

void hostEditText(const tickhud_platform *p, tickhud_rect caret, int editing) {
	IN_HOST(p->edit_text, p->edit_text(p->user, editing ? &caret : NULL))
}

void hostClosePlatform(const tickhud_platform *p) { IN_HOST(p->close, p->close(p->user)) }

uintptr_t hostPlatformUser(const tickhud_platform *p) { return (uintptr_t)p->user; }

Bytes hostRead(const tickhud_reader *r, Text name, size_t *size) {
	Bytes bytes = NULL;
	IN_HOST(r->read, bytes = r->read(r->user, name, size))
	return bytes;
}

void hostRelease(const tickhud_reader *r, Bytes bytes) { IN_HOST(r->release, r->release(r->user, bytes)) }

int hostRender(const tickhud_renderer *r, const tickhud_frame *frame) { ASK(r->render, r->render(r->user, frame)); }

int hostMeasure(const tickhud_renderer *r, tickhud_texture *texture) { ASK(r->measure, r->measure(r->user, texture)); }

int hostReadTexture(const tickhud_renderer *r, const tickhud_texture *texture, void *pixels) { ASK(r->read, r->read(r->user, texture, pixels)); }

void hostCloseRenderer(const tickhud_renderer *r) { IN_HOST(r->close, r->close(r->user)) }
