import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { UNRATED } from '../../../shared/match/rating.ts';
import type { NewSeek, Player } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { Dialog } from '../parts/dialog.tsx';
import { type Answers, Button, type Choices, ErrorText, Select, Submit, submitting } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { savedStore, useStore } from '../store.ts';
import { KindSelect } from './kind-select.tsx';
import { clocksFor, QUICK_CLOCKS, seekFrom } from './terms.ts';
import { useCreating } from './use-creating.ts';

const SPREADS = [100, 200, 400];

const lastChoices = savedStore<{ kind?: string; isRated?: boolean }>('localStorage', 'pairing', {});

/** Each value is a range as JSON. */
function rangesAround(rating: number): Choices {
  const ranges = SPREADS.map((spread) => [rating - spread, rating + spread]);
  return [['null', 'Any rating'], ...ranges.map((range) => [JSON.stringify(range), range.join(' to ')] as const)];
}

function OwnTerms({ kind, player }: { kind: string; player: Player }): JSX.Element {
  const { Options } = uiOf(kind);
  const { rating } = player.ratings[kind] ?? UNRATED;
  return (
    <div class="fields terms">
      <Select label="Clock" name="clock" choices={clocksFor(kind)} />
      <Select label="Opponent" name="range" choices={rangesAround(rating)} />
      {Options && <Options players={2} />}
    </div>
  );
}

export function QuickPairing({ player }: { player: Player }): JSX.Element | null {
  const { client, catalog } = useSession();
  const choices = useStore(lastChoices);
  const [isAsking, setAsking] = useState(false);
  const { create, isBusy, error } = useCreating((seek: NewSeek, key) => client.seek(seek, key));
  const kinds = catalog.games.filter(({ seats }) => seats.min <= 2 && seats.max >= 2).map(({ kind }) => kind);
  const kind = kinds.find((each) => each === choices.kind) ?? kinds[0];
  const { isRated = false } = choices;
  if (!kind) return null;

  function seek(kind: string, answers: Answers, options?: NewSeek['options']): void {
    const wanted = { ...seekFrom(kind, answers), options, rated: isRated };
    create(wanted, wanted);
  }

  return (
    <section class="card stack quick-pairing" aria-label="Quick pairing" aria-busy={isBusy}>
      <header>
        <h2>Quick pairing</h2>
        <KindSelect
          label="Game to be paired for"
          kinds={kinds}
          kind={kind}
          onChoice={(chosen) => lastChoices.set({ ...choices, kind: chosen })}
        />
      </header>
      <div class="clocks">
        {QUICK_CLOCKS.map(({ clock, figure, unit }) => (
          <Button key={clock} disabled={isBusy} onClick={() => seek(kind, { clock })}>
            <b>{figure}</b> <small>{unit}</small>
          </Button>
        ))}
      </div>
      <footer>
        <label class="choice">
          <input
            type="checkbox"
            checked={isRated}
            onChange={() => lastChoices.set({ ...choices, isRated: !isRated })}
          />
          Rated
        </label>
        <Button onClick={() => setAsking(true)}>Other terms…</Button>
      </footer>
      {!isAsking && <ErrorText text={error?.message} />}
      {isAsking && (
        <Dialog title={`${uiOf(kind).title}, ${isRated ? 'rated' : 'unrated'}`} onCancel={() => setAsking(false)}>
          <form
            class="stack"
            onSubmit={submitting((answers) => seek(kind, answers, uiOf(kind).optionsFrom?.(answers)))}
          >
            <OwnTerms kind={kind} player={player} />
            <ErrorText text={error?.message} />
            <Submit disabled={isBusy}>Find an opponent</Submit>
          </form>
        </Dialog>
      )}
    </section>
  );
}
