/**
 * Arrow keys for a grid that is one tab stop. It moves focus to the link or button in the
 * next item, and steps over items that have none.
 */
export function moveFocus(event: KeyboardEvent, items: readonly Element[], perRow: number): void {
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -perRow,
    ArrowDown: perRow,
  };
  const step = steps[event.key];
  const start = items.findIndex((item) => item.contains(document.activeElement));
  if (!step || start < 0) return;
  event.preventDefault();
  for (let index = start + step; items[index]; index += step) {
    const target = items[index]?.querySelector<HTMLElement>('a, button');
    if (target) {
      target.focus();
      return;
    }
  }
}
