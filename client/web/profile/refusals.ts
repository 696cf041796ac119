import { ApiError } from '../../sdk/errors.ts';

/** For a removal that is repeated: if the reply to the first was lost, the next finds it gone. */
export const unlessGone = (error: unknown): Promise<void> =>
  error instanceof ApiError && error.code === 'not-found' ? Promise.resolve() : Promise.reject(error);

export const aboutName = ({ message }: Error): string =>
  message.startsWith('name:') ? 'Please pick a name that others can see, such as a word or two' : message;
