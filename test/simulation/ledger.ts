const isSuccess = ({ status }) => status < 300;
const isFailure = ({ status }) => status >= 500;
/** Other refusals, such as of a deleted or suspended player, come before the game is looked at, and say nothing of it. */
const isVerdict = ({ status, isSuspended }) => [403, 409, 422].includes(status) && !isSuspended;

const verdictAfter = (attempts, earlier) =>
  attempts.some((attempt) => isVerdict(attempt) && attempt.startedAt > earlier.endedAt);

/** A request that failed may or may not have been applied, until a repeat of it is judged. */
function fateOf(attempts) {
  if (attempts.some(isSuccess)) return 'accepted';
  if (attempts.some((attempt) => isFailure(attempt) && !verdictAfter(attempts, attempt))) return 'doubtful';
  return attempts.length > 0 ? 'refused' : 'unsent';
}

/** Every change that was asked for and what the server answered, to be set against what the store holds. */
export class Ledger {
  #lines = new Map();
  #contradictions = [];

  /** A change is a line of text, such as `GAME PLAYER move e2e4`. The same one may rightly be done several times. */
  enter(change, attempts) {
    this.#lineFor(change)[fateOf(attempts)]++;
    if (attempts.some((attempt) => isSuccess(attempt) && verdictAfter(attempts, attempt))) {
      this.#contradictions.push({
        kind: 'refused',
        detail: `${change}: accepted, and then refused under the same key`,
      });
    }
  }

  wasAskedFor(change) {
    const { accepted = 0, doubtful = 0 } = this.#lines.get(change) ?? {};
    return accepted + doubtful > 0;
  }

  /** How many moves met each fate. */
  get moves() {
    const lines = [...this.#lines].flatMap(([change, line]) => (change.includes(' move ') ? [line] : []));
    const total = (fate) => lines.reduce((sum, line) => sum + line[fate], 0);
    return { accepted: total('accepted'), refused: total('refused'), doubtful: total('doubtful') };
  }

  *reconcile(storedChanges, isAutomatic) {
    yield* this.#contradictions;
    for (const change of storedChanges) this.#lineFor(change).stored++;
    for (const [change, { accepted, refused, doubtful, stored }] of this.#lines) {
      const detail = `${change}: accepted ${accepted}, refused ${refused}, in doubt ${doubtful}, stored ${stored}`;
      if (stored < accepted) yield { kind: 'lost', detail };
      if (stored <= accepted + doubtful || isAutomatic(change)) continue;
      yield { kind: refused > 0 ? 'refused' : 'doubled', detail };
    }
  }

  #lineFor(change) {
    if (!this.#lines.has(change))
      this.#lines.set(change, { accepted: 0, refused: 0, doubtful: 0, unsent: 0, stored: 0 });
    return this.#lines.get(change);
  }
}
