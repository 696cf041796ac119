import type { JSX } from 'preact';
import type { Action, Game } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useNotice } from '../notices.ts';
import { Confirmed } from '../parts/dialog.tsx';
import { Button } from '../parts/form.tsx';
import { isInvited, isOver, offerNews } from '../wording.ts';
import { Directing } from './directing.tsx';
import type { LiveGame } from './use-game.ts';

type OfferType = Game['offers'][number]['type'];

/** Offers and invitations are answered where they are shown. What cannot be undone is asked about first. */
const BUTTONS: readonly (readonly [action: Action, label: string, question?: string])[] = [
  ['claim-draw', 'Claim a draw'],
  ['offer-draw', 'Offer a draw'],
  ['offer-takeback', 'Take back'],
  ['abort', 'Abort', 'Call this game off?'],
  ['resign', 'Resign', 'Resign this game?'],
];

function useOffer({ game, act }: LiveGame, type: OfferType): void {
  const offer = game.offers.find((each) => each.type === type);
  const mayAnswer = game.allowedActions.includes(`accept-${type}`);
  const text = offer && offerNews(game, offer);
  const choices = [
    ['Accept', () => act(`accept-${type}`)],
    ['Decline', () => act(`decline-${type}`)],
  ] as const;
  useNotice({ topic: type, kind: 'question', text: mayAnswer ? text : undefined, choices });
}

export function Actions({ live }: { live: LiveGame }): JSX.Element {
  const { game, isActing, act } = live;
  useOffer(live, 'draw');
  useOffer(live, 'takeback');
  const hidden = [...(uiOf(game.kind).hides ?? []), ...game.offers.map(({ type }) => `offer-${type}`)];
  // A waiting seek has a button of its own, which asks no question.
  if (game.seek && game.status === 'waiting') hidden.push('abort');
  const isOffered = (action: Action) =>
    game.allowedActions.includes(action) && !hidden.includes(action) && !isInvited(game);
  const awaited = game.offers.filter(({ type }) => !game.allowedActions.includes(`accept-${type}`));
  return (
    <>
      {awaited.map((offer) => (
        <p class="offer" key={`${offer.seat} ${offer.type}`}>
          {offerNews(game, offer)}
        </p>
      ))}
      <div class="buttons quiet">
        {BUTTONS.filter(([action]) => isOffered(action)).map(([action, label, question]) =>
          question ? (
            <Confirmed
              key={action}
              label={label}
              question={question}
              disabled={isActing}
              onConfirm={() => act(action)}
            />
          ) : (
            <Button key={action} primary={action === 'claim-draw'} disabled={isActing} onClick={() => act(action)}>
              {label}
            </Button>
          ),
        )}
        <Directing game={game} />
      </div>
      {game.tournament && (
        <a class={isOver(game) ? 'button primary' : undefined} href={ADDRESSES.tournament(game.tournament.id)}>
          Tournament: round {game.tournament.round}, board {game.tournament.board}
        </a>
      )}
    </>
  );
}
