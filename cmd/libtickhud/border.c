// Keeps the host's signals and Go's runtime apart, and holds each thread's error message.
//
// Go runs on small stacks of its own, which a host's signal handler would overflow. So no signal
// that can wait is delivered while Go runs: its own threads block them for good, and a host's
// thread does for the length of a call. The handlers of those that Go cannot block get SA_ONSTACK.

#include "border.h"

static __thread char threadMark;

uintptr_t borderThread(void) { return (uintptr_t)&threadMark; }

// Go needs the usual rounding, and no traps. Other processors are left as the host has them.
#ifdef __x86_64__
static __thread unsigned hostArithmetic;

static void takeArithmetic(void) {
	enum { usual = 0x1f80 };
	hostArithmetic = __builtin_ia32_stmxcsr();
	__builtin_ia32_ldmxcsr(usual);
}

static void returnArithmetic(void) { __builtin_ia32_ldmxcsr(hostArithmetic); }
#else
static void takeArithmetic(void) {}
static void returnArithmetic(void) {}
#endif

#ifdef _WIN32

#include <windows.h>

static DWORD messageKey;

static void WINAPI freeMessage(void *message) { free(message); }
__attribute__((constructor)) static void start(void) { messageKey = FlsAlloc(freeMessage); }
static char *message(void) { return FlsGetValue(messageKey); }
static void keepMessage(char *text) { FlsSetValue(messageKey, text); }

int borderEnter(void) {
	takeArithmetic();
	return 0;
}

void borderLeave(void) { returnArithmetic(); }

#else

#include <pthread.h>
#include <signal.h>
#include <time.h>

static const int unblockable[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT, SIGURG};
// Go's threads take these two whatever mask they start with.
static const int alsoOnGoThreads[] = {SIGCHLD, SIGPROF};

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

static pthread_key_t messageKey;
static sigset_t goMask;
static int forked;
static __thread sigset_t hostMask;
static __thread int64_t lastCheck;

static char *message(void) { return pthread_getspecific(messageKey); }
static void keepMessage(char *text) { pthread_setspecific(messageKey, text); }
static void noteFork(void) { forked = 1; }

// These two run before and after the constructor that starts Go's first thread, from which the others take their mask.
__attribute__((constructor(101))) static void beforeGoStarts(void) {
	pthread_key_create(&messageKey, free);
	pthread_atfork(NULL, NULL, noteFork);
	sigfillset(&goMask);
	for (size_t i = 0; i < COUNT(unblockable); i++) sigdelset(&goMask, unblockable[i]);
	pthread_sigmask(SIG_SETMASK, &goMask, &hostMask);
	takeArithmetic();
}

__attribute__((constructor)) static void afterGoStarts(void) { borderLeave(); }

static void moveToSignalStack(int signal) {
	struct sigaction action;
	if (sigaction(signal, NULL, &action) != 0 || action.sa_flags & SA_ONSTACK) return;
	if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) return;
	action.sa_flags |= SA_ONSTACK;
	sigaction(signal, &action, NULL);
}

// A host may install a handler at any time, so this looks again about once a frame.
static void checkHandlers(void) {
	enum { interval = 10 }; // milliseconds
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
	if (lastCheck != 0 && now - lastCheck < interval) return;
	lastCheck = now;
	for (size_t i = 0; i < COUNT(unblockable); i++) moveToSignalStack(unblockable[i]);
	for (size_t i = 0; i < COUNT(alsoOnGoThreads); i++) moveToSignalStack(alsoOnGoThreads[i]);
}

int borderEnter(void) {
	if (forked) return tickhud_fail(TICKHUD_FAILED, "the library cannot be used in the child of a fork, which lacks its threads");
	pthread_sigmask(SIG_SETMASK, &goMask, &hostMask);
	checkHandlers();
	takeArithmetic();
	return 0;
}

void borderLeave(void) {
	returnArithmetic();
	pthread_sigmask(SIG_SETMASK, &hostMask, NULL);
}

#endif

const char *tickhud_error(void) { return message() ? message() : ""; }

int tickhud_fail(int code, const char *text) {
	char *old = message(); // which may be the text
	keepMessage(strdup(text ? text : ""));
	free(old);
	return code;
}
