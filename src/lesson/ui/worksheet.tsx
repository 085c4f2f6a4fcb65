import type { VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import { parseSeed } from '../../cards/seed.ts';
import { CardRow } from '../../cards/ui/card-face.tsx';
import { dealFrom, type Game, playGame } from '../../colours/game.ts';
import { answerWith } from '../../colours/links/challenge.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { oddsOf } from '../../colours/odds/odds.ts';
import { coloursOf, parseSequence } from '../../colours/sequence.ts';
import { type LessonWords, useWords } from './languages/words.ts';
import { Paper, type WorksheetQuestion } from './paper.tsx';
import { PickChips } from './pictures.tsx';
import { cardNamer } from './wording.ts';

// The questions are worded for this pick and its best reply, BBR. Only their numbers are computed.
const USER = parseSequence('BRR');
const SEED = parseSeed('worksheet');
const MANY_GAMES = 300;

export function Worksheet(): VNode {
  const words = useWords();
  const game = playGame(
    { user: USER, computer: bestReply(USER, 'tricks'), scoring: 'tricks' },
    dealFrom(SEED),
  );
  return (
    <>
      <nav class="actions notranslate" aria-label={words.say('page.language')}>
        {Object.entries(words.language.choices).map(([code, name]) => (
          <a
            key={code}
            href={`?lang=${code}`}
            lang={code}
            aria-current={code === words.language.code}
          >
            {name}
          </a>
        ))}
      </nav>
      <p class="actions">{words.say('sheet.print')}</p>
      <Paper
        title={words.say('game.title')}
        labels={{ name: words.say('sheet.name'), key: words.say('sheet.key') }}
        intro={
          <>
            <p>{words.show('sheet.how', picksOf(game))}</p>
            <CardRow cards={game.deck} nameOf={cardNamer(words)} />
          </>
        }
        keyIntro={<Piles game={game} />}
        questions={questionsOn(game, words)}
      />
    </>
  );
}

function picksOf({ user, computer }: Game): Record<'user' | 'computer', VNode> {
  return { user: <PickChips of={user} />, computer: <PickChips of={computer} /> };
}

function Piles({ game }: { readonly game: Game }): VNode {
  const words = useWords();
  const pile = (name: string, cards: readonly Card[], marked: number): VNode => (
    <li key={cards[0]}>
      <p>{name}</p>
      <CardRow cards={cards} marked={marked} nameOf={cardNamer(words)} />
    </li>
  );
  return (
    <ol class="piles">
      {game.tricks.map(({ winner, cards }) =>
        pile(words.say(`game.${winner}`), cards, USER.length),
      )}
      {pile(words.say('sheet.leftOver'), game.leftover, 0)}
    </ol>
  );
}

/** The chance of drawing each colour of the user's pick in turn from a full pack, as fractions. */
function drawingChances({ user, deck }: Game): [number, number][] {
  return coloursOf(user).map((colour, place, all) => [
    deck.length / 2 - all.slice(0, place).filter((it) => it === colour).length,
    deck.length - place,
  ]);
}

function questionsOn(game: Game, words: LessonWords): WorksheetQuestion[] {
  const picks = picksOf(game);
  const wins = oddsOf(game).probability.user;
  const draws = drawingChances(game);
  const reply = bestReply(game.computer, game.scoring);
  const { score } = answerWith(reply, game);
  const product = draws.map((fraction) => fraction.map((it) => words.number(it)).join('/'));
  return [
    {
      ask: words.say('sheet.deal.question'),
      answer: words.say('sheet.deal.answer', { ...game.score, left: game.leftover.length }),
    },
    {
      ask: words.show('sheet.likely.question', picks),
      answer: words.show('sheet.likely.answer', {
        product: <bdi dir="ltr">{product.join(' × ')}</bdi>,
        chance: words.percent(
          draws.reduce((chance, [top, bottom]) => (chance * top) / bottom, 1),
          1,
        ),
      }),
      lines: 3,
    },
    {
      ask: words.show('sheet.start.question', {
        start: <PickChips of={game.computer.slice(0, -1)} />,
      }),
      answer: words.show('sheet.start.answer', picks),
      lines: 3,
    },
    {
      ask: words.say('sheet.expect.question', {
        chance: words.percent(wins, 1),
        games: MANY_GAMES,
      }),
      answer: words.say('sheet.expect.answer', { wins: Math.round(MANY_GAMES * wins) }),
    },
    {
      ask: words.show('sheet.reply.question', picks),
      answer: words.show('sheet.reply.answer', {
        reply: <PickChips of={reply} />,
        rule: words.say('lesson.rule'),
        user: words.say('game.count.tricks', { count: score.user }),
        computer: score.computer,
      }),
    },
    { ask: words.say('sheet.best.question'), answer: words.say('sheet.best.answer'), lines: 3 },
  ];
}
