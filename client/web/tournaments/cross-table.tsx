import type { JSX } from 'preact';
import { ADDRESSES } from '../address.ts';
import { Download } from '../parts/download.tsx';
import { useSession } from '../session.ts';
import { Cell, cellsOf } from './cells.tsx';
import type { LiveTournament } from './use-tournament.ts';
import { inHalves, nameOf, TIE_BREAK_NAMES } from './wording.ts';

/** The standings, with each entrant's rounds. Before the start it is the list of entrants. */
export function CrossTable({ live }: { live: LiveTournament }): JSX.Element {
  const { tournament, standings } = live;
  const { client, player: me } = useSession();
  const hasStarted = tournament.round > 0;
  const title = hasStarted ? 'Standings' : 'Entrants';
  const names = new Map(standings.map(({ number, name }) => [number, nameOf(name)]));
  const cells = cellsOf(live);
  const tieBreaks = tournament.tieBreaks.flatMap((name) => {
    const [short, full] = TIE_BREAK_NAMES[name] ?? [];
    return hasStarted && short ? [{ name, short, full }] : [];
  });
  return (
    <section class="card stack" aria-label={title}>
      <header class="row apart">
        <h2>{title}</h2>
        {hasStarted && (
          <Download name={tournament.name} extension="trf" read={() => client.tournamentRecord(tournament)} />
        )}
      </header>
      {standings.length === 0 ? (
        <p>Nobody has entered yet.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do
        <section class="cross-table" aria-label="Cross-table" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {hasStarted && <th scope="col">Rank</th>}
                <th scope="col" class="name">
                  Player
                </th>
                {hasStarted && <th scope="col">Points</th>}
                {Array.from({ length: tournament.round }, (_, index) => (
                  <th key={index} scope="col" aria-label={`Round ${index + 1}`}>
                    R{index + 1}
                  </th>
                ))}
                {tieBreaks.map(({ name, short, full }) => (
                  <th key={name} scope="col">
                    <abbr title={full}>{short}</abbr>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.map((row) => (
                <tr key={row.player} aria-current={row.player === me?.id || undefined}>
                  {hasStarted && <td>{row.rank}</td>}
                  <th scope="row" class="name">
                    <span class="who">
                      <a href={row.name === null ? undefined : ADDRESSES.player(row.player)}>
                        <bdi>{nameOf(row.name)}</bdi>
                      </a>
                      <small>
                        No. {row.number} · {row.withdrawn ? 'withdrawn' : row.rating}
                      </small>
                    </span>
                  </th>
                  {hasStarted && <td class="points">{inHalves(row.points)}</td>}
                  {cells(row).map((cell, index) => (
                    <Cell key={index} cell={cell} kind={tournament.kind} names={names} />
                  ))}
                  {tieBreaks.map(({ name }) => (
                    <td key={name}>{row.tieBreaks[name]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      {hasStarted && (
        <small>
          Under each result is the opponent's number, and + or − is a forfeit. Points and ranks count complete rounds.
        </small>
      )}
    </section>
  );
}
