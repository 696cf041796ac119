export { serveSockets as createHandler } from '../features/realtime/connections.ts';
