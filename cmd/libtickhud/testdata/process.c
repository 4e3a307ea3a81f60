/* Tests what the library means for the process that it is in, on Linux. Usage: process [CASE] */
#define _GNU_SOURCE
#include <fenv.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static volatile sig_atomic_t caught, on_strange_stack;
static char *stack_low, *stack_high;

/* It takes more stack than one of Go's has. */
static void count_signal(int signal) {
	volatile char room[20000];
	char *frame = __builtin_frame_address(0);
	stack_t own;
	for (size_t i = 0; i < sizeof room; i++) room[i] = (char)signal;
	sigaltstack(NULL, &own);
	if (!(own.ss_flags & SS_ONSTACK) && (frame < stack_low || frame > stack_high)) on_strange_stack = 1;
	caught = caught + 1;
}

static volatile int sending;

static void *send_signals(void *unused) {
	sigset_t all;
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, NULL);
	while (sending) {
		kill(getpid(), SIGUSR1);
		kill(getpid(), SIGCHLD);
		usleep(200);
	}
	return unused;
}

static void handlers_run_on_a_safe_stack_while_go_works(void) {
	pthread_attr_t attributes;
	pthread_t sender;
	size_t size;
	char text[32] = "";
	pthread_getattr_np(pthread_self(), &attributes);
	pthread_attr_getstack(&attributes, (void **)&stack_low, &size);
	pthread_attr_destroy(&attributes);
	stack_high = stack_low + size;
	signal(SIGUSR1, count_signal);
	signal(SIGCHLD, count_signal);
	usleep(20000);
	tickhud *hud = open_plain();
	TICKHUD_BIND(hud, "text", TICKHUD_CHARS, text);
	sending = 1;
	pthread_create(&sender, NULL, send_signals, NULL);
	for (int i = 0; i < 20 || caught < 500; i++) {
		int file = load(hud, "<repeat each='{100}' layout='wrap'><button text='{text} {index}'/></repeat>");
		sprintf(text, "%d", i);
		CHECK(tickhud_advance(hud, 5) == 0 && tickhud_unload(hud, file) == 0);
	}
	sending = 0;
	pthread_join(sender, NULL);
	CHECK(!on_strange_stack);
	signal(SIGCHLD, SIG_DFL);
	tickhud_close(hud);
}

static int blocks(int signal) {
	sigset_t mask;
	pthread_sigmask(SIG_BLOCK, NULL, &mask);
	return sigismember(&mask, signal);
}

static void check_mask(void *calls, const tickhud_argument *arguments) {
	count_call(calls, arguments);
	CHECK(blocks(SIGTERM) && !blocks(SIGINT));
}

/* Were it to reach one of Go's threads, it would end the process. */
static void a_signal_that_the_host_blocks_waits_for_it(void) {
	sigset_t term;
	int calls = 0, got = 0;
	sigemptyset(&term);
	sigaddset(&term, SIGTERM);
	CHECK(!blocks(SIGTERM));
	pthread_sigmask(SIG_BLOCK, &term, NULL);
	tickhud *hud = open_plain();
	tickhud_action(hud, "check", check_mask, &calls);
	kill(getpid(), SIGTERM);
	CHECK(load(hud, "<button id='b' text='x' on-click='check'/>") > 0 && click(hud, "b") && calls == 1);
	CHECK(blocks(SIGTERM) && !blocks(SIGINT) && sigwait(&term, &got) == 0);
	pthread_sigmask(SIG_UNBLOCK, &term, NULL);
	tickhud_close(hud);
}

static void a_pointer_to_nowhere_is_an_error(void) {
	const char *text = "fine";
	char *gone = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	tickhud *hud = open_plain();
	TICKHUD_BIND(hud, "text", TICKHUD_STRING, text);
	CHECK(load(hud, "<label id='l' text='{text}'/>") > 0);
	text = gone;
	FAILS(tickhud_advance(hud, 5), TICKHUD_FAILED, "cannot be read or written");
	text = "fine again";
	CHECK(shows(hud, "l") && tickhud_close(hud) == 0);
}

static sigjmp_buf recovery;

static void recover(int signal) { siglongjmp(recovery, signal); }

static void the_hosts_crash_handler_gets_its_crashes(void) {
	struct sigaction own = {.sa_handler = recover}, earlier;
	volatile char *gone = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	sigaction(SIGSEGV, &own, &earlier);
	tickhud *hud = open_plain();
	CHECK(load(hud, "<label id='l' text='x'/>") > 0);
	if (sigsetjmp(recovery, 1) == 0) CHECK(*gone && !"reached");
	CHECK(shows(hud, "l") && tickhud_close(hud) == 0);
	sigaction(SIGSEGV, &earlier, NULL);
}

static void the_hosts_traps_on_arithmetic_stay_its_own(void) {
	static char pixels[40][40][4];
	tickhud *hud = open_plain();
	CHECK(load(hud, "<button text='x' angle='10'/>") > 0);
	feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
	CHECK(tickhud_advance(hud, 5) == 0 && tickhud_paint(hud, pixels, 40, 40, sizeof *pixels) == 0);
	CHECK(fedisableexcept(FE_ALL_EXCEPT) == (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));
	tickhud_close(hud);
}

static void the_child_of_a_fork_gets_an_error(void) {
	int status = -1;
	tickhud *hud = open_plain();
	pid_t child = fork();
	if (child == 0) _exit(tickhud_advance(hud, 1) == TICKHUD_FAILED && strstr(tickhud_error(), "fork") ? 0 : 1);
	CHECK(waitpid(child, &status, 0) == child && status == 0 && system("exit 0") == 0 && tickhud_close(hud) == 0);
}

static void *intrude(void *hud) {
	float frames[2];
	FAILS(tickhud_status(hud), TICKHUD_BUSY, "another thread");
	CHECK(tickhud_mix(hud, frames, 1) == 0);
	return NULL;
}

static void let_intrude(void *hud, const tickhud_argument *arguments) {
	pthread_t other;
	(void)arguments;
	tickhud_fail(0, "this thread's");
	pthread_create(&other, NULL, intrude, hud);
	pthread_join(other, NULL);
	CHECK(strcmp(tickhud_error(), "this thread's") == 0);
}

static void *take_over(void *hud) {
	CHECK(click(hud, "b"));
	return NULL;
}

static void threads_take_turns(void) {
	pthread_t other;
	tickhud *hud = open_plain();
	tickhud_action(hud, "go", let_intrude, hud);
	CHECK(load(hud, "<button id='b' text='x' on-click='go'/>") > 0);
	pthread_create(&other, NULL, take_over, hud);
	pthread_join(other, NULL);
	CHECK(click(hud, "b") && tickhud_close(hud) == 0);
}

int main(int argc, char **argv) {
	static const Case cases[] = {
		CASE(a_signal_that_the_host_blocks_waits_for_it), CASE(handlers_run_on_a_safe_stack_while_go_works), CASE(a_pointer_to_nowhere_is_an_error),
		CASE(the_hosts_crash_handler_gets_its_crashes), CASE(the_child_of_a_fork_gets_an_error), CASE(threads_take_turns),
		CASE(the_hosts_traps_on_arithmetic_stay_its_own),
	};
	(void)argc;
	return run_cases(cases, sizeof cases / sizeof *cases, argv[1]);
}
