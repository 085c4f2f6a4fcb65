/**
 * A stand-in for a browser's translator, whose other language is capitals. Like the real ones, it goes
 * on with any new text. Chrome's and Edge's swap a run of text for a `font`; Firefox's rewords it in place.
 */
export function translate(page, manner: 'swapping' | 'rewording') {
  return page.evaluate((how) => {
    function runOf(first) {
      const run = [first];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      return run;
    }
    function translateRun([first, ...rest]) {
      const text = [first, ...rest].map(({ data }) => data).join('');
      if (text === text.toUpperCase() && (how === 'rewording' || !text.trim())) return;
      if (how === 'rewording') first.data = text.toUpperCase();
      else {
        const font = document.createElement('font');
        font.textContent = text.toUpperCase();
        first.before(font);
        first.remove();
      }
      for (const node of rest) node.remove();
    }
    function translateAll() {
      const elements = document.querySelectorAll('main *:not(font, svg *, option, textarea)');
      const starts = [...elements]
        .filter((element) => !element.closest('.notranslate'))
        .flatMap((element) => [...element.childNodes])
        .filter((node) => node instanceof Text && !(node.previousSibling instanceof Text));
      for (const first of starts) translateRun(runOf(first));
    }
    translateAll();
    setInterval(translateAll, 30);
  }, manner);
}
