// What passes between the library's C and its Go.

#ifndef BORDER_H
#define BORDER_H

#include <stdlib.h>
#include <string.h>

#include "tickhud.h"

typedef const char *Text;
typedef const void *Bytes;

// A Caller is who makes a call. The host's handles and users come to Go as integers,
// since Go stops the program if it meets a pointer that cannot be one.
typedef struct { uintptr_t hud, thread; } Caller;

// These mark where a thread starts to run Go, and stops. The first returns an error code if it cannot.
int borderEnter(void);
void borderLeave(void);
uintptr_t borderThread(void);

// Go calls the host through these.
typedef void (*SoundCallback)(void *, const char *);
typedef void (*SpeechCallback)(void *, const tickhud_speech *);
void hostAction(tickhud_callback callback, uintptr_t user, const tickhud_argument *arguments);
void hostSound(SoundCallback play, uintptr_t user, Text name);
void hostSpeech(SpeechCallback say, uintptr_t user, const tickhud_speech *speech);
void hostCopy(const tickhud_platform *p, Text text);
Text hostPaste(const tickhud_platform *p);
uint32_t hostKeycap(const tickhud_platform *p, int scancode);
void hostEditText(const tickhud_platform *p, tickhud_rect caret, int editing);
void hostClosePlatform(const tickhud_platform *p);
uintptr_t hostPlatformUser(const tickhud_platform *p);
Bytes hostRead(const tickhud_reader *r, Text name, size_t *size);
void hostRelease(const tickhud_reader *r, Bytes bytes);
int hostRender(const tickhud_renderer *r, const tickhud_frame *frame);
int hostMeasure(const tickhud_renderer *r, tickhud_texture *texture);
int hostReadTexture(const tickhud_renderer *r, const tickhud_texture *texture, void *pixels);
void hostCloseRenderer(const tickhud_renderer *r);

#endif
