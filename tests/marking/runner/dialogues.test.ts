import { resolve } from 'node:path';
import { describe, expect } from 'vitest';
import { fixtureText } from '../../support/fixtures.ts';
import { mark, markingTest, PYTHON, slowMarkingTest, useFolders } from '../../support/marking.ts';
import { compilerPath, javacPath, phpPath } from '../../support/programs.ts';

const HABITS = resolve('tests/fixtures/habits');
const folderOf = useFolders();
/** The system's Python, if it has one, starts sooner than one with many packages. */
const env = { PATH: `/usr/bin:${process.env.PATH}` };
const habit = async (name, ...args) => (await mark([name, ...args], { cwd: HABITS, env })).rows[0];
const marked = async (files, ...args) => (await mark([folderOf(files), ...args], { env })).rows[0];
const python = (text, ...args) => marked({ 'game.py': text }, ...args);
/** Enough games for every check but the verdict's, which needs a draw. */
const SOME = ['--games', '16'];
const PLAYS = {
  runs: { result: 'pass' },
  obeys: { result: 'pass' },
  trick: { result: 'pass' },
  score: { result: 'pass' },
};
const indented = (text) => text.replace(/^/gm, '    ');

markingTest()('a menu is found', async () => {
  expect(await habit('right-menu', ...SOME)).toMatchObject({
    ...PLAYS,
    runs: { message: expect.stringContaining('"1", "1", "2" and "1"') },
  });
});

describe('the cases in fixtures/habits', () => {
  slowMarkingTest().each(['asks-again', 'drawn-cards', 'enter-for-each-card', 'slow'])(
    'right-%s',
    async (name) => {
      expect(await habit(`right-${name}`, ...SOME)).toMatchObject(PLAYS);
    },
  );

  slowMarkingTest(javacPath).each(['java-many-scanners', 'java-two-files'])(
    'right-%s',
    async (name) => {
      expect(await habit(`right-${name}`, ...SOME)).toMatchObject(PLAYS);
    },
  );

  slowMarkingTest().each([
    ['wrong-menu-no-draw', 'wrong outcome', 'it is a draw'],
    ['wrong-pick-printed-backwards', 'wrong trick', 'print it backwards'],
    ['wrong-totals-swapped', 'wrong score', '🧑'],
    ['wrong-typo', 'wrong runs', `no attribute 'shufle'.* at line 16 of game.py`],
    ['unsure-two-versions', 'unsure', 'game-1.py \\(right\\) or game.py \\(wrong\\)'],
  ])('%s', async (name, result, words) => {
    const row = await habit(name, ...(name === 'wrong-totals-swapped' ? SOME : []));
    expect([
      row.result,
      row.checks.find((it) => it.result !== 'pass' && !/until/.test(it.message)).message,
    ]).toEqual([result, expect.stringMatching(words)]);
  });

  markingTest(phpPath)('in PHP', async () => {
    const { results, rows } = await mark(
      ['right-on-windows', 'right-no-form', 'right-tricks-by-side'],
      { cwd: HABITS },
    );
    expect(Object.values(results)).toEqual(['right', 'unsure', 'unsure']);
    expect([rows[1].obeys.message, rows[2].trick.message]).toEqual([
      expect.stringContaining('--form'),
      expect.stringContaining('each side’s tricks apart'),
    ]);
    expect((await habit('right-no-form', '--form', '../given-form.html')).result).toBe('right');
  });
});

slowMarkingTest().each([
  [
    'a name, a page of rules and a lettered menu',
    `name = input('Name? ')\ninput('Press Enter')\nwhile input('[P]lay or [Q]uit: ').upper() != 'P': pass\n${PYTHON}`,
  ],
  [
    'a pick that must be confirmed',
    PYTHON.replace('comp = user\n', "if input('Sure? ') != 'y': exit()\n$&"),
  ],
  [
    'all its input at once',
    PYTHON.replace(/user = \[.*/, 'import sys; user = sys.stdin.read().split()'),
  ],
  [
    'a terminal',
    `import os\nos.get_terminal_size()\n${PYTHON.replace('input(', "(lambda text: open('/dev/tty').readline().strip())(")}`,
  ],
  [
    'one slow start',
    `import os\nif not os.path.exists('warm'):\n    open('warm', 'w')\n    while True: pass\n${PYTHON}`,
  ],
])('a right program that wants %s plays', async (_, text) => {
  expect(await python(text, ...SOME, '--timeout', '2')).toMatchObject(PLAYS);
});

// "Me" beside a 6 can pass for a total. It takes the usual number of games to show that it is none.
slowMarkingTest()('a right program whose last question crashes on Enter plays', async () => {
  const asking = `${PYTHON}\nprint(int(input('Rate me from 6 to 10: ')[0:2] + 'x'))`;
  expect(await python(asking, '--timeout', '2')).toMatchObject(PLAYS);
});

slowMarkingTest()('JavaScript that asks one question at a time, and pauses, plays', async () => {
  const asking = fixtureText('habits/wrong-totals-swapped/game.js')
    .replace(/(🧑 ..)b(. : ..)a/u, '$1a$2b')
    .replace('answer => {', 'async answer => {')
    .replace('run += card.c;', 'await new Promise((done) => setTimeout(done, 400)); $&');
  expect(await marked({ 'game.js': asking }, ...SOME)).toMatchObject(PLAYS);
});

slowMarkingTest()(
  'a program that pauses in a way that is not skipped is given the time',
  async () => {
    const pausing = PYTHON.replace(
      '    print(c, end=" ");',
      '    import select; select.select([], [], [], 0.03); print(c, end=" ", flush=True);',
    );
    expect((await python(pausing, '--games', '2', '--timeout', '1')).runs.result).toBe('pass');
  },
);

slowMarkingTest().each([
  [
    'hangs for some picks',
    PYTHON.replace('comp = user\n', "while user[1] == 'red': pass\n$&"),
    'wrong runs',
  ],
  [
    'wants a word that we do not know',
    `while input('Password? ') != 'swordfish': pass\n${PYTHON}`,
    'unsure',
  ],
  ['crashes on all that we type', "print({'heads': 1}[input('Side? ')])", 'unsure'],
  [
    'crashes on our answers to a menu',
    `while input('Option? ')[0] != '7': pass\n${PYTHON}`,
    'unsure',
  ],
  [
    'asks before it shows its results',
    PYTHON.replace('print()\n', "if input('Results? ') != 'show': exit()\n"),
    'unsure',
  ],
  ['needs a module', `import no_such_module\n${PYTHON}`, 'unsure'],
  [
    'never leaves a card in place',
    PYTHON.replace('randint(0,i)', 'randint(0,i-1)'),
    'wrong shuffle',
  ],
  [
    'does not reset for a second game',
    `u = k = 0\nwhile True:\n${indented(PYTHON.replace('u = k = 0; ', ''))}\n    if input('Again? ') != 'y': break`,
    'wrong again',
  ],
  [
    'resets for a second game',
    `while True:\n${indented(PYTHON)}\n    if input('Again? ') != 'y': break`,
    'right',
  ],
])('one that %s', async (_, text, result) => {
  expect((await python(text, '--timeout', '3')).result).toBe(result);
});

slowMarkingTest(phpPath)(
  'a page that keeps its totals in a session fails the second game',
  async () => {
    const page = fixtureText('habits/right-on-windows/game.php')
      .replace(
        '$you = $computer = 0;',
        '$you = &$_SESSION["you"]; $computer = &$_SESSION["computer"]; $you += 0; $computer += 0;',
      )
      .replace('require', 'session_start(); require');
    const files = Object.fromEntries(
      ['game.html', 'Pack.php'].map((name) => [
        name,
        fixtureText(`habits/right-on-windows/${name}`),
      ]),
    );
    expect((await marked({ ...files, 'game.php': page })).result).toBe('wrong again');
    const resetting = {
      'game.php': `${page} echo '<a href="new.php">Again</a>';`,
      'new.php': '<?php session_start(); session_destroy();',
    };
    expect((await marked({ ...files, ...resetting })).result).toBe('right');
  },
);

const C = {
  'src/main.c': `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include "Pack.h"
int main(void) {
  char picks[2][4] = {0}, seen[53] = {0};
  int pack[52], score[2] = {0}, size = 0;
  srand(time(NULL));
  printf("Three of R and B: ");
  scanf("%3s", picks[0]);
  do for (int i = 0; i < 3; i++) picks[1][i] = "RB"[rand() % 2]; while (!strcmp(picks[0], picks[1]));
  printf("You chose %s\\nComputer chose %s\\n", picks[0], picks[1]);
  mix(pack);
  for (int i = 0; i < 52; i++) {
    sleep(1);
    printf("%c%c ", "A23456789TJQK"[pack[i] % 13], "HDSC"[pack[i] / 13]);
    seen[size++] = pack[i] < 26 ? 'R' : 'B';
    for (int side = 0; side < 2; side++)
      if (size > 2 && !strncmp(seen + size - 3, picks[side], 3)) { size = 0; score[side]++; puts(side ? "Computer wins the trick" : "You win the trick"); }
  }
  printf("\\nYou: %d, computer: %d\\n%s\\n", score[0], score[1], score[0] > score[1] ? "You win" : score[0] < score[1] ? "You lose" : "A draw");
}`,
  'src/pack.h': 'void mix(int *pack);',
  'src/pack.c': `#include <stdlib.h>
void mix(int *pack) { for (int i = 0; i < 52; i++) { int j = rand() % (i + 1); pack[i] = pack[j]; pack[j] = i; } }`,
};

markingTest(compilerPath)(
  'C is compiled from several files, seeded from the clock and not kept waiting',
  async () => {
    expect((await marked(C)).result).toBe('right');
  },
);

slowMarkingTest(compilerPath)('so is C++, and what does not compile is unsure', async () => {
  const asCpp = Object.entries(C).map(([name, text]) => [name.replace(/\.c$/, '.cpp'), text]);
  expect((await marked(Object.fromEntries(asCpp))).result).toBe('right');
  expect((await marked({ 'game.c': '#include <conio.h>\nint main() {}' })).runs).toMatchObject({
    result: 'unsure',
    message: expect.stringMatching(/does not compile here: "game.c:1:.*conio.h/),
  });
});

slowMarkingTest(javacPath)(
  'Java may have a package, a renamed file and pauses, and its crash has a line',
  async () => {
    const [game, pack] = ['Game', 'Pack'].map(
      (name) => `package lab.nine; ${fixtureText(`habits/right-java-two-files/${name}.java`)}`,
    );
    const pausing = game
      .replace('args) {', 'args) throws Exception {')
      .replace('seen +=', 'Thread.sleep(500); $&');
    expect(await marked({ 'game (1).java': pausing, 'Pack.java': pack }, ...SOME)).toMatchObject(
      PLAYS,
    );
    const { runs } = await marked({
      'Game.java': game,
      'Pack.java': pack.replace('return pack;', 'pack.get(52); $&'),
    });
    expect(runs).toMatchObject({
      result: 'fail',
      message: expect.stringMatching(/IndexOutOfBounds.* at line 7 of Pack.java/),
    });
  },
);
