// What other features may use of players.
export { accountFor, isValidName } from './creation.ts';
