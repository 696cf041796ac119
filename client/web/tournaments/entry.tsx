import type { JSX } from 'preact';
import type { Standing } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { SignIn } from '../home/welcome.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { Button } from '../parts/form.tsx';
import { ordinal, shortened } from '../phrases.ts';
import { useSession } from '../session.ts';
import type { LiveTournament } from './use-tournament.ts';
import { isOpen, nameOf, progressOf } from './wording.ts';

/** More who share first place than this are counted, and not named. */
const MOST_NAMED = 3;

function winnersOf({ standings }: LiveTournament): string {
  const names = standings.filter(({ rank }) => rank === 1).map(({ name }) => shortened(nameOf(name)));
  const named = names.length > MOST_NAMED ? `${names.length} players` : new Intl.ListFormat('en-GB').format(names);
  return `${named} ${names.length === 1 ? 'won' : 'shared first place'}.`;
}

/** Where an entrant stands who has no game running. */
function situationOf({ tournament, round }: LiveTournament, me: Standing): string | undefined {
  if (tournament.status === 'cancelled') return undefined;
  if (tournament.status === 'finished') return `You came ${ordinal(me.rank)}.`;
  if (me.withdrawn) return 'You are withdrawn.';
  if (!round) return 'You are entered. Your first game starts when the director pairs round 1.';
  const next = round.round === tournament.rounds ? 'This is the last round.' : 'The next round is not paired yet.';
  if (round.games.some(({ players }) => players.includes(me.player))) return `Your game is over. ${next}`;
  const hasBye = round.bye === me.player && tournament.system === 'swiss';
  return `${hasBye ? 'You have the bye, and its point' : 'You sit this round out'}. ${next}`;
}

/** How the tournament stands, and the viewer's own part in it. */
export function Entry({ live }: { live: LiveTournament }): JSX.Element {
  const { tournament, round, standings, isBusy, change } = live;
  const { client, player } = useSession();
  const me = standings.find((row) => row.player === player?.id);
  const board = round?.games.find(({ players, status }) => me && players.includes(me.player) && status === 'active');
  const rival = board?.names.find((_, seat) => board.players[seat] !== me?.player);
  const isIn = me !== undefined && !me.withdrawn;
  const hasRoundsToCome = isOpen(tournament) && tournament.round !== tournament.rounds;
  const isDirector = player?.id === tournament.director;
  const mayEnter = hasRoundsToCome && !isIn && (me !== undefined || tournament.system === 'swiss' || !round);
  return (
    <section class="card stack" aria-label="How the tournament stands">
      <div role="status">
        <h2>{progressOf(tournament)}</h2>
        {tournament.status === 'finished' && <p>{winnersOf(live)}</p>}
        {me && !board && <p>{situationOf(live, me)}</p>}
      </div>
      {board?.game && isOpen(tournament) && (
        <a class="button primary" href={ADDRESSES.game(board.game)}>
          Play <bdi>{shortened(nameOf(rival))}</bdi> on board {board.board}
        </a>
      )}
      {mayEnter && !player && (
        <details>
          <summary>Sign in to enter</summary>
          <SignIn />
        </details>
      )}
      {mayEnter && player && (
        <Button
          primary={!isDirector}
          disabled={isBusy}
          onClick={() => change(() => client.enterTournament(tournament))}
        >
          {me ? 'Enter again' : isDirector ? 'Enter as a player' : 'Enter'}
        </Button>
      )}
      {isIn && hasRoundsToCome && (
        <div class="buttons quiet">
          <Confirmed
            label="Withdraw"
            question="Withdraw from the rounds to come?"
            disabled={isBusy}
            onConfirm={() => change(() => client.withdrawEntrant(tournament))}
          />
        </div>
      )}
    </section>
  );
}
