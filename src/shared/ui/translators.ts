import { options } from 'preact';

// A browser's translator swaps our text nodes for its own, and Preact would go on writing to the old
// ones unseen. So each goes back in, empty, to keep its place. When Preact next changes an element, it
// gets its own text back, which the translator takes for new. Everything else stays translated.

interface TranslatedNodes {
  /** Our nodes that were taken out, moved or reworded, and what each said. */
  readonly ours: Map<Node, string | null>;
  readonly theirs: Set<Node>;
}

const translated = new WeakMap<Node, TranslatedNodes>();
let observer: MutationObserver | undefined;

/** Runs a render. From then on, any change of text that Preact did not make is taken for a translator's. */
export function guardedRender(render: () => void): void {
  observer ??= watch();
  notice(observer.takeRecords());
  render();
  restore(observer.takeRecords());
  observer.takeRecords();
}

function watch(): MutationObserver {
  const watcher = new MutationObserver(notice);
  watcher.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render) => queueMicrotask(() => guardedRender(render));
  return watcher;
}

function parentIn({ target }: MutationRecord): Node {
  return target instanceof Text ? (target.parentNode ?? target) : target;
}

function notice(changes: MutationRecord[]): void {
  for (const change of changes) {
    const isText = [change.target, ...change.removedNodes].some((node) => node instanceof Text);
    if (isText && !translated.has(parentIn(change)))
      translated.set(parentIn(change), { ours: new Map(), theirs: new Set() });
  }
  for (const change of changes) sortOut(change, translated.get(parentIn(change)));
  // Backwards, so that each node finds its neighbour in place.
  for (const change of changes.reverse()) keepPlaces(change);
  observer?.takeRecords();
}

function sortOut(change: MutationRecord, known: TranslatedNodes | undefined): void {
  if (!known) return;
  const { ours, theirs } = known;
  const { target, oldValue, removedNodes, addedNodes } = change;
  for (const node of oldValue === null ? removedNodes : [target]) {
    if (!theirs.has(node) && !ours.has(node)) ours.set(node, oldValue ?? node.nodeValue);
  }
  for (const node of addedNodes) {
    // "Show original" may put back the very node that was emptied.
    if (ours.has(node)) node.nodeValue ||= ours.get(node) ?? null;
    else theirs.add(node);
  }
}

function keepPlaces({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of removedNodes) {
    if (node.isConnected || !node.nodeValue || !translated.get(target)?.ours.has(node)) continue;
    node.nodeValue = '';
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function restore(changes: MutationRecord[]): void {
  const written = new Set(changes.map(({ target }) => target));
  for (const parent of changes.map(parentIn)) {
    const { ours = [], theirs = [] } = translated.get(parent) ?? {};
    translated.delete(parent);
    for (const [node, text] of ours) if (!written.has(node)) node.nodeValue = text;
    const own = [...ours].map(([node]) => node);
    for (const node of theirs)
      (node as ChildNode).replaceWith(...own.filter((it) => node.contains(it)));
  }
}
