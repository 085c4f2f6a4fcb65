import type { BotView } from '../match/bot-view.ts';

/**
 * Writes one seat's views as JSON, in the order that they are played. Every view repeats the game's
 * events, so the text of those that are settled is kept, and not made again.
 */
export class ViewWriter {
  #settledText = '';
  #settled = 0;

  write(view: BotView): string {
    const { events } = view;
    let text = this.#settledText;
    for (const event of events.slice(this.#settled)) {
      text += `${text && ','}${JSON.stringify(event)}`;
      if (!event.settled) break;
      this.#settledText = text;
      this.#settled++;
    }
    if (view.status === 'finished') [this.#settledText, this.#settled] = ['', 0];
    return `${JSON.stringify({ ...view, events: undefined }).slice(0, -1)},"events":[${text}]}`;
  }
}
