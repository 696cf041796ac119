import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shuffled } from '../../../../shared/random.ts';
import { writeTiles } from '../../../../shared/words/spelling.ts';
import { BLANK, FULL_RACK_BONUS, RACK_SIZE, type TileSet } from '../../../../shared/words/tiles.ts';
import { Confirmed } from '../../parts/dialog.tsx';
import { Button } from '../../parts/form.tsx';
import { pointsIn } from '../../phrases.ts';
import type { BoardProps } from '../game-ui.ts';
import { ExchangeDialog } from './dialogs.tsx';
import { type Draft, laidIn, recall } from './draft.ts';
import { moveOf } from './notation.ts';
import { useHint, usePreview } from './preview.ts';
import type { Drafting } from './use-draft.ts';

const HOW_TO = 'Drag tiles, or tap a square and then tiles or keys.';

interface Props extends BoardProps<'crossword'> {
  readonly set: TileSet;
  readonly drafting: Drafting;
  /** Plays the laid tiles. Absent while they make no move. */
  commit?(): void;
}

const shuffle = ({ held, cursor, down }: Draft): Draft => ({
  held: shuffled(held, (below) => Math.floor(Math.random() * below)),
  cursor,
  down,
});

function lackIn({ lacking, held }: Draft): string | undefined {
  if (!lacking) return undefined;
  if (lacking === BLANK) return 'You have no blank';
  const hasBlank = held.some(({ tile, laid }) => tile === BLANK && !laid);
  return `You have no ${lacking}${hasBlank ? `. Shift and ${lacking} uses your blank` : ''}`;
}

/** On a phone the full account of the last move is out of sight below, so its gist is given here. */
function idleRemark({ shown: { lastMove, moveCount, seats }, names, mayMove }: Props): string {
  if (mayMove && moveCount < seats.length) return HOW_TO;
  const [word] = lastMove?.words ?? [];
  return lastMove && word ? `${names[lastMove.seat]}: ${word}, ${pointsIn(lastMove.score ?? 0)}` : '';
}

const Remark = ({ text, tone = '' }: { text: string; tone?: string }): JSX.Element => (
  <p class={`preview ${tone}`} aria-live="polite">
    {text}
  </p>
);

export const OutPlayControls = ({ mayMove, play }: BoardProps<'crossword'>): JSX.Element => (
  <>
    <Remark
      text={
        mayMove
          ? 'That was their last tile. Accept the word, or challenge it.'
          : 'The game ends unless the last word is challenged off.'
      }
    />
    {mayMove && (
      <div class="buttons">
        <Button primary onClick={() => play('pass')}>
          Accept the word
        </Button>
        <Button onClick={() => play('challenge')}>Challenge</Button>
      </div>
    )}
  </>
);

export function TurnControls(props: Props): JSX.Element {
  const { game, mayMove, play, set, drafting, commit } = props;
  const { challenge, hints, rackSize = RACK_SIZE, bingoBonus = FULL_RACK_BONUS } = game.options;
  const { draft, board, edit } = drafting;
  const laid = laidIn(draft.held);
  const { move, flaw = lackIn(draft) } = moveOf(board, laid);
  const preview = usePreview(game, mayMove ? move : undefined, laid.length === rackSize ? bingoBonus : 0);
  const [hint, askHint] = useHint(game);
  const [exchangingAt, setExchangingAt] = useState<number>();

  function playInstead(text: string): void {
    setExchangingAt(undefined);
    edit(recall);
    play(text);
  }

  const tone = flaw || (preview && preview.score === undefined) ? 'bad' : preview && 'good';
  return (
    <>
      <Remark text={flaw ?? preview?.text ?? hint ?? (move ? '' : idleRemark(props))} tone={tone} />
      <div class="buttons">
        <Button primary disabled={!commit} onClick={commit}>
          Play
        </Button>
        <Button onClick={() => edit(laid.length > 0 ? recall : shuffle)}>
          {laid.length > 0 ? 'Recall' : 'Shuffle'}
        </Button>
        <Button disabled={!mayMove || game.state.bagCount < rackSize} onClick={() => setExchangingAt(game.moveCount)}>
          Exchange
        </Button>
        <Confirmed label="Pass" question="Pass this turn?" disabled={!mayMove} onConfirm={() => playInstead('pass')} />
        {challenge !== 'void' && (
          <Button disabled={!mayMove || !game.state.challengeable} onClick={() => play('challenge')}>
            Challenge
          </Button>
        )}
        {!game.rated && hints !== false && (
          <Button disabled={!mayMove} onClick={askHint}>
            Hint
          </Button>
        )}
      </div>
      {mayMove && exchangingAt === game.moveCount && (
        <ExchangeDialog
          rack={draft.held.map(({ tile }) => tile)}
          set={set}
          onChoice={(tiles) => playInstead(`-${writeTiles(tiles)}`)}
          onCancel={() => setExchangingAt(undefined)}
        />
      )}
    </>
  );
}
