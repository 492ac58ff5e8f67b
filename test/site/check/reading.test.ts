import { strToU8, zipSync } from 'fflate';
import { MAX_ENTRIES, MAX_FILE_MB, MAX_ZIP_MB, MEGABYTE } from '../../../site/check/limits';
import { linkWithSave } from '../../../site/shared/save-link';
import { REFUSAL, resultOf, submissionsOf } from './support';

// The site asks the browser for its language.
jest.mock('../../../site/shared/language', () => ({ defineTexts: (texts) => () => texts.en }));

const WIN = resultOf('D U L L');
const linkTo = (save) => linkWithSave('https://example.org/fifteen.html', save);
const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n');

function zipOf(files, name = 'class.zip') {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return new File([zipSync(Object.fromEntries(entries))], name);
}

/** Each submission as its name and its moves, or its name and its problem. */
async function read(...inputs) {
  const submissions = await submissionsOf(...inputs);
  return submissions.map(({ name, result, problem }) => [name, result?.moveCount ?? problem]);
}

describe('a result', () => {
  const indented = JSON.stringify(JSON.parse(WIN), null, 2);

  test.each([
    ['as it was saved', WIN],
    ['with a byte-order mark and Windows line ends', `\uFEFF${indented.replaceAll('\n', '\r\n')}`],
    ['in a letter', `Hello,\n\nHere it is {at last}:\n${WIN}\n\nThanks`],
    ['wrapped by mail', WIN.replaceAll(' ', '\n')],
    ['quoted in a reply', indented.replace(/^/gm, '> ')],
    ['with curly quotes and hard spaces', WIN.replace(/"(.*?)"/g, '“$1”').replaceAll(' ', '\xA0')],
    ['in a cell of a CSV file', `"${WIN.replaceAll('"', '""')}"`],
    ['in a code fence', `\`\`\`json\n${WIN}\n\`\`\``],
  ])('is read %s', async (_, text) => {
    expect(await read(text)).toEqual([['', 4]]);
  });

  test('is read from a link, however mail has treated it', async () => {
    const link = await linkTo(WIN);
    const [page, packed] = link.split('=');
    const filtered = `https://filter.example/?url=${encodeURIComponent(link)}&data=1`;
    const broken = `${page}=${wrapped(packed, 50)}`;
    for (const text of [link, `<${link}>.`, `${link}\nAlice`, filtered, broken, `${broken}\nAl`]) {
      expect(await read(text)).toEqual([['', 4]]);
    }
  });

  test.each([
    ['', 'empty'],
    ['I did not finish.', 'noResult'],
    [WIN.slice(0, -20), 'cutOff'],
    [WIN.replace(',"redo"', '"redo"'), 'notJson'],
    ['{"game":"chess"}', 'unknownGame'],
    [resultOf('R'), REFUSAL],
    [`${WIN}\n`.repeat(MAX_ENTRIES + 1), 'tooManyResults'],
  ])('that cannot be read has its reason (%#)', async (text, problem) => {
    expect(await read(new File([text], 'Ann.json'))).toEqual([['Ann', problem]]);
  });

  test('that is bad spoils no other in its text', async () => {
    const link = await linkTo(WIN);
    const lines = [
      `Al: ${WIN.slice(0, -20)}`,
      `Bo\t${WIN}`,
      `Cy ${link.slice(0, -9)}`,
      `Di, ${link}`,
    ];
    expect(await read(lines.join('\n'))).toEqual([
      ['Al', 'cutOff'],
      ['Bo', 4],
      ['Cy', 'incompleteLink'],
      ['Di', 4],
    ]);
  });
});

describe('the name', () => {
  test.each([
    ['Zoé Martin.json', 'Zoé Martin'],
    ['Zoe\u0301_Martin.json.txt', 'Zoé Martin'],
    ['fifteen-puzzle - J. Martin (2).json', 'J. Martin'],
    ['fifteen-puzzle (3).json', ''],
    ['Zoé Martin_123_assignsubmission_file_fifteen-puzzle.json', 'Zoé Martin'],
  ])('of the file %s is "%s"', async (file, name) => {
    expect(await read(new File([WIN], file))).toEqual([[name, 4]]);
  });

  test('that a student typed beats that of the file, and is kept as it is', async () => {
    const name = '<b>Zoé</b> } "Z" علی\u200Cرضا';
    expect(await read(new File([resultOf('L', { name })], 'work.json'))).toEqual([[name, 1]]);
  });

  test('comes from a zip’s folders, without those that all share', async () => {
    const zip = zipOf({
      '4B/week 1/Ann Lee/work.json': WIN,
      '4B/week 1/Bob.json': WIN,
      '4B/.DS_Store': '',
      '__MACOSX/4B/._Bob.json': '',
    });
    expect(await read(zip)).toEqual([
      ['Ann Lee', 4],
      ['Bob', 4],
    ]);
  });

  test('that Moodle gives beats the typed one, which is noted if it is somebody else’s', async () => {
    const zip = zipOf({
      'Zoé Martin_11_assignsubmission_file_/a.json': resultOf('L', { name: 'MARTIN zoe' }),
      'Bob O’Neil_12_assignsubmission_file/a.json': resultOf('L', { name: 'Zoé Martin' }),
    });
    const names = (await submissionsOf(zip)).map(({ name, signedAs }) => [name, signedAs]);
    expect(names).toEqual([
      ['Zoé Martin', undefined],
      ['Bob O’Neil', 'Zoé Martin'],
    ]);
  });
});

describe('a zip', () => {
  test('gives each bad file its own reason', async () => {
    const zip = zipOf({
      'damaged.json': WIN,
      'good.json': WIN,
      'large.json': ' '.repeat(MAX_FILE_MB * MEGABYTE + 1),
      'nested.zip': '',
    });
    const bytes = new Uint8Array(await zip.arrayBuffer());
    bytes[30 + 'damaged.json'.length] = 0xff;
    expect(await read(new File([bytes], 'class.zip'))).toEqual([
      ['damaged', 'badZipEntry'],
      ['good', 4],
      ['large', 'fileTooLarge'],
      ['nested', 'zipInZip'],
    ]);
  });

  const many = (count, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.json`, text]));

  test('is read up to its limit of files, and refused whole past it', async () => {
    expect(await read(zipOf(many(MAX_ENTRIES, WIN)))).toHaveLength(MAX_ENTRIES);
    expect(await read(zipOf(many(MAX_ENTRIES + 1, '')))).toEqual([['class', 'zipTooFull']]);
  });

  test('is refused whole if it is too large, packed or not, or cut off', async () => {
    const heavy = new File([new Uint8Array(MAX_ZIP_MB * MEGABYTE + 1)], 'class.zip');
    const swelling = zipOf(many(26, ' '.repeat(4 * MEGABYTE)));
    const cut = new File([zipOf(many(2, WIN)).slice(0, 200)], 'class.zip');
    const problems = (await read(heavy, swelling, cut)).map(([, problem]) => problem);
    expect(problems).toEqual(['zipTooLarge', 'zipUnpacksTooLarge', 'badZip']);
  });
});
