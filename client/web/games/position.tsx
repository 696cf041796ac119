import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { useSession } from '../session.ts';
import type { BoardProps } from './game-ui.ts';

/** A private game's picture needs the token, and the policy lets an `img` show nothing that a script has fetched. */
function Picture({ image }: { image: ImageBitmap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, image.width, image.height);
    context?.drawImage(image, 0, 0);
  }, [image]);
  return <canvas ref={canvas} width={image.width} height={image.height} role="img" aria-label="The board" />;
}

/** A game's picture if it has one, and its text board. */
export function Position({ game, shown }: Pick<BoardProps, 'game' | 'shown'>): JSX.Element {
  const { client, catalog } = useSession();
  const offer = catalog.games.find(({ kind }) => kind === game.kind);
  const after = shown === game ? undefined : shown.moveCount;
  const question = `${game.version} ${after}`;
  const text = useLoaded(question, () => client.boardText(game, { after }));
  const picture = useLoaded(question, async () => {
    if (!offer?.picture) return undefined;
    return createImageBitmap(new Blob([new Uint8Array(await client.boardPng(game, { after }))]));
  });
  useErrorNotice('board', text.error ?? picture.error);

  if (!picture.value) return <pre class="board text-board">{text.value}</pre>;
  // A picture is public, so only the text shows a hand.
  return (
    <div class="board picture-board">
      <Picture image={picture.value} />
      <details open={offer?.secrets && game.mySeats.length > 0}>
        <summary>As text</summary>
        <pre class="text-board">{text.value}</pre>
      </details>
    </div>
  );
}
