import { type Entry, needsToken } from './document.ts';

/** A command that runs a route with the document's own examples. */
export function curlExample(entry: Entry): string {
  const { method, path, parameters, requestBody, responses } = entry;
  const examplesIn = (place: string) =>
    parameters.flatMap(({ name, example, ...parameter }) =>
      parameter.in === place && example ? [[name, example]] : [],
    );
  const filledIn = examplesIn('path').reduce(
    (text, [name, example = '']) => text.replace(`{${name}}`, () => example),
    path,
  );
  const query = String(new URLSearchParams(examplesIn('query')));
  const body = requestBody?.content['application/json']?.example;
  const file = requestBody?.content['application/octet-stream']?.example;
  const token = entry['x-example-token'] ?? (needsToken(entry) && '$TOKEN');
  const usualMethod = body || file ? 'POST' : 'GET';
  return [
    `curl ${method === usualMethod ? '' : `-X ${method} `}"$URL${filledIn}${query && `?${query}`}"`,
    token && `-H "Authorization: Bearer ${token}"`,
    body && '-H "Content-Type: application/json"',
    body && `-d '${JSON.stringify(body)}'`,
    file && `--data-binary '${file}'`,
    responses[200]?.content?.['image/png'] && '-o board.png',
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}
