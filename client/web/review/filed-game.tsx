import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Review } from '../../sdk/types.ts';
import { History } from '../game-screen/history.tsx';
import { Steps } from '../game-screen/steps.tsx';
import { inRounds, type Stepping } from '../game-screen/use-history.ts';
import { uiOf } from '../games/catalog.ts';
import { BackLink } from '../parts/back-link.tsx';
import { Button, ErrorText } from '../parts/form.tsx';
import type { FiledGame } from './read-file.ts';
import { ReviewCard } from './review-card.tsx';
import { useStudy } from './use-study.ts';

/** Steps through a game from a file, and reviews it on request. The children are the file's own controls. */
export function FiledGameScreen({ game, children }: { game: FiledGame; children: ComponentChildren }): JSX.Element {
  const { kind, names, entries, news, adjustments, fault } = game;
  const { title, canFlip } = uiOf(kind);
  const [at, setAt] = useState(entries.length);
  const [nearSeat, setNearSeat] = useState(0);
  const [{ review, error, isBusy }, setAsked] = useState<{ review?: Review; error?: Error; isBusy?: boolean }>({});
  const history: Stepping = {
    rounds: inRounds(entries, names.length, game.firstMoveNumber),
    length: entries.length,
    at,
    stepTo: (count) => setAt(Math.max(0, Math.min(entries.length, count))),
  };
  const study = useStudy(review, history, async (index) => game.sceneAt(index, true));
  const scene = useMemo(() => game.sceneAt(at, false), [at]);

  function ask(): void {
    setAsked({ isBusy: true });
    game.review().then(
      (done) => setAsked({ review: done }),
      (refusal: Error) => setAsked({ error: refusal }),
    );
  }

  return (
    <div class={`game-screen ${kind}-screen`}>
      <header>
        <BackLink />
        <h1>{title}</h1>
        <small>From a file</small>
      </header>
      <div class="file-controls">{children}</div>
      {study.draw(nearSeat) ?? scene.draw({ nearSeat, reviewed: study.reviewed })}
      <div class="panel">
        {review ? (
          <ReviewCard kind={kind} names={names} review={review} history={history} study={study} />
        ) : (
          <section class="card stack status" aria-label="How the game stands">
            <div>
              <Steps history={history} />
              <div role="status">
                <h2>{at > 0 ? `Move ${at} of ${entries.length}` : 'The start'}</h2>
                <p>{news[at - 1]}</p>
              </div>
            </div>
            <ErrorText text={error?.message ?? (fault && `The game stops early. ${fault}`)} />
            <Button primary disabled={isBusy || entries.length === 0} onClick={ask}>
              {isBusy ? 'Reviewing…' : 'Review'}
            </Button>
          </section>
        )}
        <History history={history} names={names} news={news} adjustments={adjustments} review={review} />
        {canFlip && (
          <div class="buttons quiet">
            <Button onClick={() => setNearSeat(1 - nearSeat)}>Flip board</Button>
          </div>
        )}
      </div>
    </div>
  );
}
