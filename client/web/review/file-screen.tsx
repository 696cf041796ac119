import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import { useTitle } from '../address.ts';
import { BackLink } from '../parts/back-link.tsx';
import { Button, ErrorText, Select, Submit, submitting } from '../parts/form.tsx';
import { FiledGameScreen } from './filed-game.tsx';
import { type FiledGame, readFile, type Upload } from './read-file.ts';
import { patientClient } from './use-study.ts';

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) throw new Error(`A file may have at most ${LIMITS.fileBytes / 2 ** 20} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

function FileForm({ onRead }: { onRead(games: FiledGame[]): void }): JSX.Element {
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: Error }>({});
  async function open(file: Upload | File): Promise<void> {
    setState({ isBusy: true });
    try {
      onRead(await readFile(patientClient, file instanceof File ? await bytesOf(file) : file));
    } catch (refusal) {
      setState({ error: refusal as Error });
    }
  }
  return (
    <div class="column">
      <BackLink />
      <h1>Review a game</h1>
      <p class="lead">
        Step through a chess game in PGN or a crossword game in GCG, and see where it was won and lost.
      </p>
      <form class="card stack" onSubmit={submitting(({ text = '' }) => open(text))}>
        <label>
          Choose a file
          <input type="file" onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0])} />
        </label>
        <label>
          Or paste the game
          <textarea name="text" rows={8} required spellcheck={false} placeholder="1. e4 e5 2. Nf3 Nc6" />
        </label>
        <ErrorText text={error?.message} />
        <Submit disabled={isBusy}>Open</Submit>
      </form>
    </div>
  );
}

/** It needs no player, and the server keeps nothing of the file. */
export function FileScreen(): JSX.Element {
  const [games, setGames] = useState<readonly FiledGame[]>([]);
  const [chosen, choose] = useState(0);
  useTitle('Review a game');
  const game = games[chosen];
  if (!game) return <FileForm onRead={setGames} />;

  function close(): void {
    setGames([]);
    choose(0);
  }
  const choices = games.map(({ names }, index) => [`${index}`, `${index + 1}. ${names.join(' – ')}`] as const);
  return (
    <FiledGameScreen key={chosen} game={game}>
      {games.length > 1 && (
        <Select
          label="Game"
          name="game"
          choices={choices}
          value={`${chosen}`}
          onChoice={(value) => choose(Number(value))}
        />
      )}
      <Button onClick={close}>Open another file</Button>
    </FiledGameScreen>
  );
}
