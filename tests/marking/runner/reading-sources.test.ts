import { expect, test } from 'vitest';
import { checkForbidden } from '../../../src/marking/runner/forbidden.ts';
import { formsIn } from '../../../src/marking/runner/form.ts';
import { programsIn } from '../../../src/marking/runner/sources.ts';

const three = (write) => [1, 2, 3].map(write).join('');
const select = (name, ...values) =>
  `<select name="${name}">${values.map((it) => `<option>${it}`).join('')}</select>`;

test.each([
  [
    'radios, black first',
    three((n) => `<input type=radio name=c${n} value=B><input type=radio name=c${n} value=R>`),
    ['c1=R&c2=R&c3=B'],
  ],
  [
    'lists of one name',
    three(() => select('c[]', 'Schwarz', 'Rot')),
    ['c[]=Rot&c[]=Rot&c[]=Schwarz'],
  ],
  ['one list of picks', select('p', ...'BBB BBR BRB BRR RBB RBR RRB RRR'.split(' ')), ['p=RRB']],
  [
    'values that name no colour',
    three((n) => select(`c${n}`, 0, 1)),
    ['c1=0&c2=0&c3=1', 'c1=1&c2=1&c3=0'],
  ],
  ['checkboxes', three((n) => `<input type=checkbox name=c${n}>`), ['c3=on', 'c1=on&c2=on']],
  [
    'a name, a hidden field and a button',
    `<input name=who><input type=hidden name=h value=1>${three((n) => select(`c${n}`, 'red', 'black'))}<button name=go value=Play>`,
    ['c1=red&c2=red&c3=black&h=1&who=User&go=Play'],
  ],
  ['one box', '<input name=p>', expect.arrayContaining(['p=RRB', 'p=red red black'])],
  [
    'three boxes',
    three((n) => `<input name=c${n}>`),
    expect.arrayContaining(['c1=red&c2=red&c3=black']),
  ],
])('a form with %s is filled in', (_, controls, sent) => {
  const [{ method, action, fillings }] = formsIn(
    `<form method=post action="a.php">${controls}</form>`,
  );
  expect([method, action]).toEqual(['POST', 'a.php']);
  expect(
    fillings.map((fill) =>
      fill('RRB')
        .map((field) => field.join('='))
        .join('&'),
    ),
  ).toEqual(sent);
});

test.each([
  ['a.php', '<?php\nSHUFFLE ($pack);', 'Line 2'],
  [
    'a.php',
    '<?php class Pack {\n  function shuffle() {\n    shuffle($this->cards);\n  }\n}',
    'Line 3',
  ],
  ['a.py', 'import random\ndef shuffle(pack):\n    random.shuffle(pack)', 'Line 3'],
  ['a.py', 'from random import shuffle as mix', 'Line 1'],
  ['A.java', 'void play() {\n  Collections.shuffle(pack);\n}', 'Line 2'],
  [
    'a.php',
    "<p>We don't shuffle(cards)</p><?php // shuffle($a);\nmy_shuffle($a); echo 'shuffle()';",
    undefined,
  ],
  ['a.php', '<?php class Pack {\n  function shuffle() {}\n}\n$pack->shuffle();', undefined],
  ['a.py', '"""No random.shuffle(pack)."""\ndef shuffle(pack): pass\nshuffle(pack)', undefined],
  ['a.js', 'const shuffle = (pack) => pack;\nshuffle(pack);', undefined],
  ['A.java', 'static void shuffle(int[] pack) {\n}\nshuffle(pack);', undefined],
])('--forbid shuffle, in %s: %j', (name, text, line) => {
  expect(checkForbidden([{ name, text }], ['shuffle'])).toMatchObject(
    line ? { result: 'fail', message: expect.stringContaining(line) } : { result: 'pass' },
  );
});

test('the program is the file that nothing loads, and no test', () => {
  const files = {
    'lab/cards.py': '',
    'lab/play.py': 'from cards import pack',
    'test_play.py': 'import play',
  };
  const sources = Object.entries(files).map(([name, text]) => ({ name, text }));
  expect(programsIn(sources, /\.py$/).map(({ name }) => name)).toEqual(['lab/play.py']);
});
