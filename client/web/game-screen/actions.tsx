import type { JSX } from 'preact';
import type { Action, Game } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { Confirmed } from '../parts/dialog.tsx';
import { Button } from '../parts/form.tsx';
import { isInvited, isMyTurn, isOver, nameAt } from '../wording.ts';
import type { LiveGame } from './use-game.ts';

interface Props {
  readonly live: LiveGame;
}

type Offer = Game['offers'][number];

const isInPlay = ({ mySeats, seats }: Game): boolean => mySeats.some((seat) => !seats[seat]?.dropped);

const awaitsMyAnswer = (game: Game, { type }: Offer): boolean =>
  isInPlay(game) && game.mySeats.some((seat) => !game.offers.some((each) => each.seat === seat && each.type === type));

export const Offers = ({ live: { game, act } }: Props): JSX.Element => (
  <div class="stack offers" aria-live="polite">
    {game.offers.map((offer) => (
      <div class="offer" key={`${offer.seat} ${offer.type}`}>
        <p>
          <bdi>{nameAt(game, offer.seat)}</bdi> {offer.type === 'draw' ? 'offers a draw' : 'asks to take back a move'}
        </p>
        {awaitsMyAnswer(game, offer) && (
          <div class="buttons">
            <Button primary onClick={() => act(`accept-${offer.type}`)}>
              Accept
            </Button>
            <Button onClick={() => act(`decline-${offer.type}`)}>Decline</Button>
          </div>
        )}
      </div>
    ))}
  </div>
);

function PlayAgain({ game }: { game: Game }): JSX.Element {
  const [rival, ...others] = game.seats.filter((_, seat) => !game.mySeats.includes(seat));
  const invited = (others.length === 0 && rival?.player) || undefined;
  return (
    <a class="button primary" href={ADDRESSES.newGame(game.kind, invited)}>
      {invited ? 'Rematch' : 'Play again'}
    </a>
  );
}

export function Actions({ live: { game, act } }: Props): JSX.Element | null {
  if (game.mySeats.length > 0 && isOver(game)) return <PlayAgain game={game} />;
  if (!isInPlay(game) || isInvited(game)) return null;
  const has = (action: Action) => !uiOf(game.kind).lacks?.includes(action);
  const mayOffer = (type: Offer['type']) =>
    game.status === 'active' &&
    game.seats.length > 1 &&
    has(`offer-${type}`) &&
    !game.offers.some((offer) => offer.type === type);
  const mayAbort = game.moveCount < game.seats.length;
  return (
    <div class="buttons quiet">
      {Boolean(game.state.claimable) && isMyTurn(game) && (
        <Button primary onClick={() => act('claim-draw')}>
          Claim a draw
        </Button>
      )}
      {mayOffer('draw') && <Button onClick={() => act('offer-draw')}>Offer a draw</Button>}
      {mayOffer('takeback') && !game.rated && game.moveCount > 0 && (
        <Button onClick={() => act('offer-takeback')}>Take back</Button>
      )}
      {mayAbort && <Confirmed label="Abort" question="Call this game off?" onConfirm={() => act('abort')} />}
      {game.status === 'active' && has('resign') && (
        <Confirmed label="Resign" question="Resign this game?" onConfirm={() => act('resign')} />
      )}
    </div>
  );
}
