import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ApiError } from '../../sdk/errors.ts';
import type { WebBoard } from '../../sdk/web-board.ts';
import { refusals } from '../network/outbox.ts';
import { useLoaded } from '../network/requests.ts';
import { notify, useNotice } from '../notices.ts';
import type { BoardProps } from './game-ui.ts';

type Refusal = NonNullable<Awaited<ReturnType<Parameters<WebBoard>[2]>>>;

const LOADING_MS = 20_000;

/** The page names the script of each kind that has a board. */
const addresses = new Map<string, string>(
  Object.entries(JSON.parse(document.getElementById('client')?.dataset.webBoards ?? '{}')),
);

async function load(address: string): Promise<WebBoard> {
  const timeout = new Promise((_, reject) => setTimeout(reject, LOADING_MS, new Error(`${address} did not arrive`)));
  return (await Promise.race([import(address), timeout])).default;
}

/** Why a move is not even sent. */
function obstacleTo({ game, shown }: BoardProps, isSending: boolean): Refusal | undefined {
  if (shown !== game)
    return { code: 'earlier-position', detail: 'This is an earlier position. Step to the last to move' };
  if (game.status !== 'active') return { code: 'game-not-active', detail: 'The game is not being played' };
  if (isSending) return { code: 'move-on-its-way', detail: 'Your last move is still on its way' };
  const isMine = game.toMove.some((seat) => game.mySeats.includes(seat));
  return isMine ? undefined : { code: 'not-your-turn', detail: 'It is not your turn' };
}

/** A board may keep its way to move from an earlier drawing, so this always goes by the latest. */
function useMove(props: BoardProps): (text: string) => Promise<Refusal | null> {
  const latest = useRef(props);
  latest.current = props;
  return async (text) => {
    const obstacle = obstacleTo(latest.current, latest.current.sending !== undefined);
    if (obstacle) {
      notify({ topic: 'refusal', kind: 'news', text: obstacle.detail });
      return obstacle;
    }
    // A second move may come before the screen is drawn again.
    latest.current = { ...latest.current, sending: text };
    if (await latest.current.play(text)) return null;
    const error = refusals.value;
    return { code: error instanceof ApiError ? error.code : 'internal-error', detail: error?.message ?? '' };
  };
}

/** The board that a game brings, if it does. `Plain` stands in for one that is missing or fails. */
export function webBoardOr(Plain: ComponentType<BoardProps>, kind: string): ComponentType<BoardProps> {
  const address = addresses.get(kind);
  if (!address) return Plain;

  return function OwnBoard(props: BoardProps): JSX.Element {
    const { shown, sending } = props;
    const element = useRef<HTMLDivElement>(null);
    const move = useMove(props);
    const [hasFailed, setFailed] = useState(false);
    const script = useLoaded(address, () => load(address));
    useNotice({
      topic: 'web-board',
      kind: 'error',
      text: hasFailed ? "This game's own board failed, so here is a plain one. Reload to try it again" : undefined,
    });

    async function draw(): Promise<void> {
      if (script.error) throw script.error;
      // It gets a copy, so that nothing it does to the game reaches the rest of the screen.
      if (element.current && script.isCurrent)
        await (script.value as WebBoard)(element.current, structuredClone(shown), move);
    }
    useLayoutEffect(() => {
      if (hasFailed) return;
      draw().catch((error) => {
        console.error(`The web board of ${kind} failed:`, error);
        setFailed(true);
      });
    }, [script.isCurrent, shown]);

    if (hasFailed) return <Plain {...props} />;
    return (
      <div class="board web-board" aria-busy={!script.isCurrent || sending !== undefined}>
        <div ref={element} />
      </div>
    );
  };
}
