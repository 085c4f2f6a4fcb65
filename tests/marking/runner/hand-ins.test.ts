import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskEntryAt, entryOf } from '../../../src/marking/runner/files.ts';
import { submissionsIn } from '../../../src/marking/runner/hand-ins.ts';
import { useFolders, zipOf } from '../../support/marking.ts';

const folderOf = useFolders();
const zipFile = async (files) => join(folderOf({ 'all.zip': await zipOf(files) }), 'all.zip');

/** Each submission's name and number, with its files or its refusal. */
async function handIns(all, path = []) {
  const found = {};
  for (const { name, id, open } of await submissionsIn(entryOf(diskEntryAt(all)), path)) {
    found[id ? `${name} #${id}` : name] = await open().then(
      (files) => files.map((file) => file.name),
      (error) => error.message,
    );
  }
  return found;
}

const OWN_ZIP = await zipOf({
  'lab/game.py': '',
  'lab/parts/cards.py': '',
  '__MACOSX/lab/._game.py': '',
  'lab/venv/a.py': '',
});
const OWN = ['game.py', 'parts/cards.py'];

test.each([
  [
    'folders, files and zips',
    { 'ana/game.py': '', 'bo.py': '', 'cy.zip': OWN_ZIP, '.DS_Store': '' },
    { ana: ['game.py'], 'bo.py': ['bo.py'], 'cy.zip': OWN },
  ],
  [
    'a wrapping folder',
    { 'lab 9/ana/game.py': '', 'lab 9/bo.py': '' },
    { ana: ['game.py'], 'bo.py': ['bo.py'] },
  ],
  [
    'one student alone',
    { 'ana/game.py': 'import cards', 'ana/cards.py': '' },
    { ana: ['cards.py', 'game.py'] },
  ],
  [
    'Moodle’s folders',
    {
      'Ana Öz_71_assignsubmission_file/work.zip': OWN_ZIP,
      'Ana Öz_71_assignsubmission_onlinetext/onlinetext.html': '',
      'Ana Öz_72_assignsubmission_file_/game.py': '',
      'Default group_assignsubmission_file/game.py': '',
    },
    {
      'Ana Öz #71': ['work.zip/game.py', 'work.zip/parts/cards.py', 'onlinetext.html'],
      'Ana Öz #72': ['game.py'],
      'Default group': ['game.py'],
    },
  ],
  [
    'Moodle’s flat files',
    { 'Bo_5_assignsubmission_file_game.php': '', 'Bo_5_assignsubmission_file_my_form.html': '' },
    { 'Bo #5': ['game.php', 'my_form.html'] },
  ],
  [
    'Canvas’s files',
    {
      'ozana_LATE_71_880_game-1.php': '',
      'ozana_LATE_71_881_form.html': '<form action="game.php">',
      'libo_72_882_lab-9.php': '',
      'libo_72_883_form.html': '<form action="lab-9.php">',
      'ngcy_73_884_game.py': '',
      'ngcy_73_885_game-1.py': '',
      'wudi_74_886_work.zip': OWN_ZIP,
      'xied_75_text.html': '',
      'LATE_anon_Xy3Ab_887_game.py': '',
    },
    {
      'ozana #71': ['game.php', 'form.html'],
      'libo #72': ['lab-9.php', 'form.html'],
      'ngcy #73': ['game.py', 'game-1.py'],
      'wudi #74': OWN,
      'xied #75': ['xied_75_text.html'],
      'anon_Xy3Ab #anon_Xy3Ab': ['game.py'],
    },
  ],
  [
    'names that only look like Canvas’s',
    { 'lab_1_2_ana.py': '', 'lab_1_2_bo.py': '' },
    { 'lab_1_2_ana.py': ['lab_1_2_ana.py'], 'lab_1_2_bo.py': ['lab_1_2_bo.py'] },
  ],
])('%s, in a folder or a zip', async (_, files, expected) => {
  expect(await handIns(folderOf(files))).toEqual(expected);
  expect(await handIns(await zipFile(files))).toEqual(expected);
});

test('a zip may have PowerShell’s backslashes, or UTF-8 names with no flag as from macOS', async () => {
  const files = { 'Zoë\\game.py': '', 'bo\\lab\\game.py': '' };
  const all = join(
    folderOf({ 'all.zip': await zipOf(files, { useUnicodeFileNames: false }) }),
    'all.zip',
  );
  expect(await handIns(all)).toEqual({ Zoë: ['game.py'], bo: ['lab/game.py'] });
});

test('of a home folder, only the path is opened, and never through a link', async () => {
  const homes = folderOf({
    'ana/web/Lab9/game.php': '',
    'ana/diary.py': '',
    'bo/web/lab8/game.php': '',
    'cy/notes.py': '',
  });
  symlinkSync(join(homes, 'ana/web'), join(homes, 'cy/web'));
  const lacking = expect.stringContaining('It has no "web/lab9"');
  expect(await handIns(homes, ['web', 'lab9'])).toEqual({
    ana: ['game.php'],
    bo: lacking,
    cy: lacking,
  });
});

test('a broken archive, or one past a limit, is refused in its own row', async () => {
  const nested = async (depth) =>
    zipOf(depth > 1 ? { 'in.zip': await nested(depth - 1) } : { 'game.py': '' });
  const bomb = await zipOf({ 'game.py': Buffer.alloc(65 * 2 ** 20) });
  const liar = Buffer.from(bomb);
  liar.writeUInt32LE(100, liar.lastIndexOf('PK\x01\x02') + 24);
  const damaged = await zipOf({ 'game.py': 'print(1)' }, { level: 0 });
  damaged.write('2', damaged.indexOf('1)'));
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`many/${n}`, '']));
  const all = folderOf({
    ...many,
    'bomb.zip': bomb,
    'cut.zip': OWN_ZIP.subarray(0, 200),
    'damaged.zip': damaged,
    'deep.zip': await nested(4),
    'escape.zip': await zipOf({ '../game.py': '' }),
    'liar.zip': liar,
    'locked.zip': await zipOf({ 'game.py': 'a' }, { password: 'secret' }),
    'whole.zip': await nested(3),
  });
  const broken = expect.stringContaining('cannot be unpacked');
  expect(await handIns(all)).toEqual({
    'bomb.zip': 'It unpacks to over 64 MiB.',
    'cut.zip': broken,
    'damaged.zip': broken,
    'deep.zip': 'It has zips inside zips, over 3 deep.',
    'escape.zip': broken,
    'liar.zip': broken,
    'locked.zip': expect.stringContaining('encrypted'),
    many: 'It has over 5,000 files.',
    'whole.zip': ['game.py'],
  });
});
