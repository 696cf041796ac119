import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 20;

/** 100 bits, in letters that survive being read aloud or pasted into a chat. */
const spell = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, ID_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const newId = (): string => spell(randomBytes(ID_LENGTH));

export const derivedId = (secret: string, key: string): string =>
  spell(createHmac('sha256', secret).update(key).digest());

export const isId = (text: string): boolean => text.length === ID_LENGTH && /^[0-9a-z]+$/.test(text);

export const newSecret = (): string => randomBytes(24).toString('base64url');

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

export const hashOf = (secret: string): string => sha256(secret).toString('base64url');

export const digestOf = (text: string, bytes: number): number => sha256(text).readUIntBE(0, bytes);

export const isSameSecret = (one: string, other: string): boolean => timingSafeEqual(sha256(one), sha256(other));

/** A token carries its player's id, so the player is found with no index. */
export const newToken = (player: string): string => `ym_${player}_${newSecret()}`;

export const ownerOfToken = (token: string): string | undefined => /^ym_([0-9a-z]{20})_[\w-]{32}$/.exec(token)?.[1];
