import type { JSX } from 'preact';
import type { Standing } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import type { LiveTournament } from './use-tournament.ts';
import { inHalves, isUnplayed, pointsAt } from './wording.ts';

/** What a round held for an entrant. It has no points while their game is running. */
type RoundCell = Omit<NonNullable<Standing['rounds']>[number], 'points'> & { readonly points: number | undefined };

const UNPAIRED = { opponent: null, seat: null, game: null };

/** Gives an entrant's cells. The standings have the complete rounds, and the one in play is taken from its boards. */
export function cellsOf({ tournament, round, standings }: LiveTournament): (row: Standing) => RoundCell[] {
  const numbers = new Map(standings.map(({ player, number }) => [player, number]));
  function inPlay({ player, byes }: Standing): RoundCell {
    const board = round?.games.find(({ players }) => players.includes(player));
    if (!board) {
      if (round?.bye === player && tournament.system === 'swiss') return { ...UNPAIRED, kind: 'bye', points: 1 };
      return { ...UNPAIRED, kind: 'absence', points: byes.find((bye) => bye.round === round?.round)?.points ?? 0 };
    }
    const seat = board.players.indexOf(player);
    const opponent = numbers.get(board.players[1 - seat] ?? '') ?? null;
    return {
      kind: isUnplayed(board) ? 'forfeit' : 'game',
      points: pointsAt(board, seat),
      opponent,
      seat,
      game: board.game,
    };
  }
  return (row) => Array.from({ length: tournament.round }, (_, index) => row.rounds?.[index] ?? inPlay(row));
}

function resultIn({ kind, points }: RoundCell): [sign: string, words: string] {
  if (points === undefined) return ['…', 'Playing'];
  if (kind === 'forfeit') return points === 1 ? ['+', 'Won by forfeit against'] : ['−', 'Forfeited against'];
  return [inHalves(points), ['Lost to', 'Drew with', 'Beat'][points * 2] ?? ''];
}

interface Props {
  readonly cell: RoundCell;
  readonly kind: string;
  /** By pairing number. */
  readonly names: ReadonlyMap<number, string>;
}

export function Cell({ cell, kind, names }: Props): JSX.Element {
  const { opponent, seat, game, points } = cell;
  const [sign, words] = resultIn(cell);
  if (opponent === null) {
    return (
      <td>
        {sign} <small>{points ? 'bye' : 'out'}</small>
      </td>
    );
  }
  const side = seat === null ? undefined : uiOf(kind).sides?.[seat];
  const title = `${words} ${names.get(opponent)}${side ? `, as ${side}` : ''}`;
  const against = `${opponent}${side?.charAt(0).toLowerCase() ?? ''}`;
  const face = (
    <>
      {sign} <small>{against}</small>
    </>
  );
  return (
    <td data-points={points} title={title}>
      {game ? (
        <a href={ADDRESSES.game(game)} aria-label={`${sign} ${against}: ${title}`}>
          {face}
        </a>
      ) : (
        face
      )}
    </td>
  );
}
