// A game that pauses between cards would take an hour to play 96 times, so its pauses are skipped.

const PYTHON = `import time
time.sleep = lambda seconds: None
`;

/** Timers are shortened and not dropped, so that they still fire in order. */
const NODE = `const shorten = (owner, name, place) => {
  owner[name] = new Proxy(owner[name], {
    apply: (wait, self, args) => wait.apply(self, Object.assign(args, { [place]: args[place] / 500 })),
  });
};
shorten(globalThis, 'setTimeout', 1);
shorten(globalThis, 'setInterval', 1);
shorten(require('timers/promises'), 'setTimeout', 0);
shorten(Atomics, 'wait', 3);
`;

const PHP = `<?php
function sleep($seconds) { return 0; }
function usleep($microseconds) {}
`;

/** Nearly every C program seeds from `time`, so that runs fast too, and gives each game its own pack. */
const C = `#include <stdio.h>
#include <sys/time.h>
#define WEAK __attribute__((weak))
WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }
WEAK int nanosleep(const struct timespec *wanted, struct timespec *left) { return 0; }
WEAK time_t time(time_t *out) {
  struct timeval now;
  gettimeofday(&now, NULL);
  time_t fast = now.tv_sec + now.tv_sec % 86400 * 1000 + now.tv_usec / 1000;
  return out ? *out = fast : fast;
}
__attribute__((constructor)) static void show_prompts(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;

/** The files that skip pauses, by the names that they have in the sandbox. */
export const PAUSE_FILES = {
  'sitecustomize.py': PYTHON,
  'pauses.cjs': NODE,
  'pauses.php': PHP,
  'pauses.c': C,
};

/** Java has no such hook, so its copy of the source is changed, with every line where it was. */
export function withoutJavaPauses(text: string): string {
  return text.replace(/\b(Thread|[A-Z]*SECONDS)\.sleep\((?!\s*[\w.]*Duration)/g, '$&true ? 0 : ');
}
