import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

const keyFrom = (secret: string): Buffer => createHmac('sha256', 'cursor').update(secret).digest();

export function sealed(cursor: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFrom(secret), nonce);
  const text = Buffer.concat([cipher.update(cursor, 'base64url'), cipher.final()]);
  return Buffer.concat([nonce, text, cipher.getAuthTag()]).toString('base64url');
}

/** One that was not sealed with this secret is given back as it is, to be read as a plain cursor or refused. */
export function unsealed(cursor: string, secret: string): string {
  const bytes = Buffer.from(cursor, 'base64url');
  try {
    const decipher = createDecipheriv(CIPHER, keyFrom(secret), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([text, decipher.final()]).toString('base64url');
  } catch {
    return cursor;
  }
}
