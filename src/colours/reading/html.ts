import { Tokenizer } from 'htmlparser2';
import { namesCard } from './tokens.ts';

const BLOCKS =
  'br|p|div|li|tr|table|pre|ol|ul|hr|h[1-6]|section|article|body|html|dt|caption|summary|header|footer';
const INLINES = 'span|b|i|em|strong|font|td|code|img|a';
/** Only known tags count, because Python prints an object as `<Card QD>`. */
const LOOKS_LIKE_HTML = new RegExp(
  `</?(${BLOCKS}|${INLINES})[\\s/>]|&(#\\d{2,6}|#x[\\da-f]{2,5}|[a-z]{2,8});`,
  'i',
);
const IS_BLOCK = new RegExp(`^(${BLOCKS})$`);
/** A browser does not show the contents of these as the page's text. */
const UNSEEN = ['script', 'style', 'title', 'select', 'button', 'template'];

/**
 * Extracts the text of HTML. A block ends with a vertical tab, which starts a new row but leaves
 * line numbers alone. No tree is built, so deep nesting costs nothing.
 */
export function unwrapHtml(html: string): string {
  if (!LOOKS_LIKE_HTML.test(html)) return html;
  let text = '';
  let read = 0;
  let attribute = '';
  let picture: Record<string, string> | undefined;
  let hiddenBy: string | undefined;

  /** Appends text, with the line ends of any markup skipped since the last call. */
  function write(shown: string, start: number, end: number): void {
    text +=
      html.slice(read, start).replace(/[^\n]/g, '') +
      (hiddenBy ? shown.replace(/[^\n]/g, '') : shown);
    read = end;
  }

  function tag(start: number, end: number): string {
    const name = html.slice(start, end).toLowerCase();
    write(IS_BLOCK.test(name) ? '\v' : ' ', start, end);
    return name;
  }

  function addToAttribute(value: string): void {
    if (picture && (attribute === 'alt' || attribute === 'src')) picture[attribute] += value;
  }

  function endTag(): void {
    if (picture) write(`${describe(picture).replaceAll('\n', ' ')} `, read, read);
    picture = undefined;
  }

  const skip = (): void => undefined;
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => write(html.slice(start, end), start, end),
      ontextentity: (point, end) => write(String.fromCodePoint(point), end, end),
      onopentagname(start, end) {
        const name = tag(start, end);
        if (UNSEEN.includes(name)) hiddenBy ??= name;
        if (name === 'img') picture = { alt: '', src: '' };
      },
      onclosetag(start, end) {
        if (tag(start, end) === hiddenBy) hiddenBy = undefined;
      },
      onattribname(start, end) {
        attribute = html.slice(start, end).toLowerCase();
      },
      onattribdata: (start, end) => addToAttribute(html.slice(start, end)),
      onattribentity: (point) => addToAttribute(String.fromCodePoint(point)),
      onattribend: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onend: skip,
      onopentagend: endTag,
      onprocessinginstruction: skip,
      onselfclosingtag: endTag,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return text;
}

const LONGEST_PATH = 200;

/** A picture is read by its description, or by its file's name if only that is a card's. */
function describe({ alt = '', src = '' }: Readonly<Record<string, string>>): string {
  if (src.length > LONGEST_PATH || src.startsWith('data:') || namesCard(alt)) return alt;
  const steps = src
    .replace(/[?#].*/, '')
    .replace(/\.\w+$/, '')
    .replace(/%20/g, ' ')
    .replace(/([a-z]{3}(?=[A-Z\d])|\d(?=[a-zA-Z]{3}))/g, '$1 ')
    .split(/[/\\]/);
  const [name = '', withFolder = ''] = [1, 2].map((count) => steps.slice(-count).join(' '));
  return [name, withFolder].find(namesCard) ?? (alt || name);
}
